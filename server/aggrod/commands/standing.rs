use aggrod_proto::v1::{ChangeStandingRequest, Standing};
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client};
use crate::output::Report;

/// Show a player's standing in a running zone, or change it until they leave
#[derive(clap::Args)]
pub struct Args {
    zone: String,
    player: String,
    /// Such as fame=20
    #[arg(value_name = "NAME=NUMBER", value_parser = number)]
    numbers: Vec<(String, f64)>,
    /// Move them to this faction
    #[arg(long)]
    faction: Option<String>,
    /// Give them this tag
    #[arg(long = "tag", value_parser = word)]
    tags: Vec<String>,
    /// Take this tag away
    #[arg(long = "untag", value_name = "TAG")]
    remove_tags: Vec<String>,
    #[command(flatten)]
    admin: AdminArgs,
}

/// As content can name it.
pub(super) fn word(text: &str) -> Result<String, String> {
    let is_id = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-.@".contains(c));
    if is_id { Ok(text.to_owned()) } else { Err("use letters, digits and _ - . @".to_owned()) }
}

pub(super) fn number(text: &str) -> Result<(String, f64), String> {
    let pair = text.split_once('=').and_then(|(name, number)| Some((name.to_owned(), number.parse::<f64>().ok()?)));
    pair.filter(|(name, number)| number.is_finite() && word(name).is_ok()).ok_or_else(|| "write NAME=NUMBER".to_owned())
}

pub async fn run(Args { zone, player, numbers, faction, tags, remove_tags, admin }: Args) -> anyhow::Result<Report> {
    let give = Some(Standing { faction: faction.unwrap_or_default(), tags, numbers: numbers.into_iter().collect() });
    let request = ChangeStandingRequest { zone, player, give, remove_tags };
    let Standing { faction, tags, numbers } =
        Admin::new(admin)?.call(request, Client::change_standing).await?.standing.unwrap_or_default();
    let faction = if faction.is_empty() { aggrod_content::tables::PLAYERS_FACTION } else { &faction };
    let numbers = std::collections::BTreeMap::from_iter(numbers);
    let of_numbers = numbers.iter().map(|(name, number)| format!("{name} = {number}"));
    let lines =
        [format!("faction {faction}")].into_iter().chain(tags.iter().map(|tag| format!("tag {tag}"))).chain(of_numbers);
    let text = lines.map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n");
    Ok(Report::good(text, json!({ "faction": faction, "tags": tags, "numbers": numbers })))
}
