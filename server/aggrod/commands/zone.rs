use std::collections::BTreeMap;

use aggrod_proto::v1::{GetZoneStateRequest, SetZoneVariablesRequest, Variable, ZoneState};
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client};
use super::why::value_of;
use crate::output::Report;

/// Show a running zone's clock and variables and why its spawns are empty, or set variables
#[derive(clap::Args)]
pub struct Args {
    zone: String,
    /// Such as alarm=yes or hour=21.5
    #[arg(value_name = "NAME=VALUE", value_parser = super::set::variable)]
    variables: Vec<Variable>,
    #[command(flatten)]
    admin: AdminArgs,
}

pub async fn run(Args { zone, variables, admin }: Args) -> anyhow::Result<Report> {
    let (mut admin, count) = (Admin::new(admin)?, variables.len());
    if count > 0 {
        admin.call(SetZoneVariablesRequest { zone: zone.clone(), variables }, Client::set_zone_variables).await?;
        return Ok(Report::good(format!("Set {count} in {zone}"), json!({ "zone": zone, "set": count })));
    }
    let state = admin.call(GetZoneStateRequest { zone: zone.clone() }, Client::get_zone_state).await?.state;
    let ZoneState { clock, difficulty, variables, idle_spawns } = state.unwrap_or_default();
    let (clock, difficulty) = (clock.unwrap_or_default(), Some(difficulty).filter(|id| !id.is_empty()));
    let variables: BTreeMap<_, _> = variables.iter().map(|variable| (&variable.name, value_of(variable))).collect();
    let (idle_spawns, minutes) = (BTreeMap::from_iter(idle_spawns), (clock.hour * 60.0) as u32);
    let mut lines = vec![format!("{zone}: day {}, {:02}:{:02}", clock.day, minutes / 60, minutes % 60)];
    lines.extend(difficulty.iter().map(|id| format!("  difficulty {id}")));
    lines.extend(variables.iter().map(|(name, value)| format!("  {name} = {value}")));
    lines.extend(idle_spawns.iter().map(|(id, why)| format!("  The spawn {id} brings nobody, as {why}.")));
    let report = json!({
        "zone": zone, "day": clock.day, "hour": clock.hour, "difficulty": difficulty, "variables": variables, "idle_spawns": idle_spawns
    });
    Ok(Report::good(lines.join("\n"), report))
}
