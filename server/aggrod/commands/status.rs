use serde_json::json;

use super::remote::{Admin, AdminArgs};
use crate::output::Report;

/// List a running server's zones, and how each is keeping up
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    admin: AdminArgs,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let mut admin = Admin::connect(args.admin).await?;
    let status = admin.status().await?;
    let source =
        if status.release == 0 { "Content from files".to_owned() } else { format!("Release {}", status.release) };
    let mut text = format!("{source}, hash {}\n", status.content_hash);
    text += &format!("{:24} {:>7} {:>10} {:>10} {:>8}\n", "ZONE", "PLAYERS", "TICK", "LATE TICKS", "LOST MS");
    let mut zones = Vec::new();
    for zone in &status.zones {
        text +=
            &format!("{:24} {:7} {:10} {:10} {:8}\n", zone.id, zone.players, zone.tick, zone.late_ticks, zone.lost_ms);
        zones.push(json!({
            "name": zone.id,
            "address": admin.url,
            "players": zone.players,
            "epoch": zone.epoch,
            "tick": zone.tick,
            "late_ticks": zone.late_ticks,
            "lost_ms": zone.lost_ms,
        }));
    }
    Ok(Report::good(text, json!({ "release": status.release, "hash": status.content_hash, "zones": zones })))
}
