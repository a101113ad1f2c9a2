use std::time::Duration;

use aggrod_proto::v1::{CloseInstanceRequest, OpenInstanceRequest};
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client};
use crate::output::Report;

/// Open a private copy of a zone for a party, or close one
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Open one, and print its id
    Open {
        /// The zone to copy
        zone: String,
        /// The names of those who may join
        players: Vec<String>,
        /// It closes once it has been empty for this long
        #[arg(long, default_value = "60s", value_parser = super::shared::duration)]
        idle: Duration,
        /// A row of difficulties [default: that of the zone]
        #[arg(long)]
        difficulty: Option<String>,
        #[command(flatten)]
        admin: AdminArgs,
    },
    /// Close one now, whoever is in it
    Close {
        /// Such as sunken_barrow~1
        instance: String,
        #[command(flatten)]
        admin: AdminArgs,
    },
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    match args.action {
        Action::Open { zone, players, idle, difficulty, admin } => {
            let request = OpenInstanceRequest {
                zone,
                party: players,
                idle_seconds: idle.as_secs_f64().ceil() as u32,
                difficulty: difficulty.unwrap_or_default(),
            };
            let mut admin = Admin::new(admin)?;
            let opened = admin.call(request, Client::open_instance).await?;
            let address = if opened.address.is_empty() { admin.url } else { opened.address };
            Ok(Report::good(
                format!("Opened {} at {address}", opened.zone),
                json!({ "zone": opened.zone, "address": address }),
            ))
        }
        Action::Close { instance, admin } => {
            Admin::new(admin)?.call(CloseInstanceRequest { zone: instance.clone() }, Client::close_instance).await?;
            Ok(Report::good(format!("Closed {instance}"), json!({ "zone": instance })))
        }
    }
}
