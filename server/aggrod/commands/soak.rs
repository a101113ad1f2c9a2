use std::path::PathBuf;

use aggrod_lab::soak::{Options, soak};
use serde_json::json;

use crate::output::{Report, progress_bar};
use crate::sources::Reading;

/// Set random players on content in virtual time, checking the invariants after every tick
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook
    path: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Only this zone
    #[arg(long)]
    zone: Option<String>,
    /// Simulated seconds in each zone
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(1..=31_536_000))]
    seconds: u64,
    /// The same seed gives the same run
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Random players in each zone
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=1000))]
    players: u32,
    /// Make the referee late, refusing or silent now and then
    #[arg(long)]
    unreliable_referee: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let content = args.reading.load(&args.path)?;
    let all = || content.zones.iter().map(|zone| zone.id.as_str()).collect();
    let ids: Vec<&str> = args.zone.as_deref().map_or_else(all, |zone| vec![zone]);
    let mut options = Options::default();
    (options.seconds, options.seed, options.players) = (args.seconds, args.seed, args.players);
    options.unreliable_referee = args.unreliable_referee;

    let bar = progress_bar(args.seconds * ids.len() as u64, "s");
    let outcomes = ids.iter().map(|id| soak(&content, id, &options, || bar.inc(1))).collect::<Result<Vec<_>, _>>();
    bar.finish_and_clear();
    let outcomes = outcomes?;

    let violations: Vec<_> = outcomes.iter().flat_map(|outcome| &outcome.violations).collect();
    let state_hash = blake3::hash(outcomes.iter().map(|outcome| &*outcome.state_hash).collect::<String>().as_bytes());
    let mut text = String::new();
    for outcome in &outcomes {
        let (decisions, monsters, players) =
            (outcome.decisions.values().sum::<u64>(), outcome.monster_deaths, outcome.player_deaths);
        text +=
            &format!("{}: {decisions} decisions, {monsters} monster deaths, {players} player deaths\n", outcome.zone);
    }
    text.extend(violations.iter().map(|violation| format!("{violation}\n")));
    text += &format!("Violations: {}. State hash: {state_hash}", violations.len());
    let json = json!({
        "zones": outcomes.len(),
        "violations": violations.len(),
        "state_hash": state_hash.to_string(),
        "violation_details": violations,
        "zone_details": outcomes,
    });
    Ok(Report { is_good: violations.is_empty(), text, json })
}
