use aggrod_proto::v1::variable::Value;
use aggrod_proto::v1::{SetVariablesRequest, Variable};
use anyhow::ensure;
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client};
use crate::output::Report;

/// Set variables of live monsters' graphs, until their next reset
#[derive(clap::Args)]
pub struct Args {
    /// An entity id, or a monster type's id or name
    monster: String,
    /// Such as lean=3.5 or alarmed=yes
    #[arg(required = true, value_name = "NAME=VALUE", value_parser = variable)]
    variables: Vec<Variable>,
    /// In this zone only
    #[arg(long)]
    zone: Option<String>,
    #[command(flatten)]
    admin: AdminArgs,
}

pub(super) fn variable(text: &str) -> Result<Variable, String> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    let value = match value {
        "yes" | "true" => Value::Flag(true),
        "no" | "false" => Value::Flag(false),
        _ => Value::Number(value.parse().map_err(|_| "a value is a number, yes or no")?),
    };
    Ok(Variable { name: name.to_owned(), value: Some(value) })
}

pub async fn run(Args { monster, variables, zone, admin }: Args) -> anyhow::Result<Report> {
    let (mut admin, mut matches) = (Admin::new(admin)?, 0);
    for zone in admin.zones(zone).await? {
        let request = SetVariablesRequest { zone, query: monster.clone(), variables: variables.clone() };
        matches += admin.call(request, Client::set_variables).await?.matches;
    }
    ensure!(matches > 0, "no living monster there has the entity id, type or name {monster:?}");
    Ok(Report::good(
        format!("Set in {matches} monster{}", if matches == 1 { "" } else { "s" }),
        json!({ "matches": matches }),
    ))
}
