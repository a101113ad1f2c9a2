use aggrod_proto::v1::SetDoorRequest;
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client};
use crate::output::Report;

/// Open or close a door in a running zone, locked or not
#[derive(clap::Args)]
pub struct Args {
    action: Action,
    zone: String,
    door: String,
    #[command(flatten)]
    admin: AdminArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Action {
    Open,
    Close,
}

pub async fn run(Args { action, zone, door, admin }: Args) -> anyhow::Result<Report> {
    let (mut admin, open) = (Admin::new(admin)?, action == Action::Open);
    let request = SetDoorRequest { zone: zone.clone(), door: door.clone(), open };
    admin.call(request, Client::set_door).await?;
    let text = format!("{} {door} in {zone}", if open { "Opened" } else { "Closed" });
    Ok(Report::good(text, json!({ "zone": zone, "door": door, "open": open })))
}
