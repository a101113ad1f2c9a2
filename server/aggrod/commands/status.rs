use aggrod_proto::v1::{Hosting, Pace, ZoneStatus};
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
    text += &format!(
        "{:24} {:>7} {:>10} {:>8} {:>10} {:>8}\n",
        "ZONE", "PLAYERS", "TICK", "TICK MS", "LATE TICKS", "LOST MS"
    );
    let (mut zones, fault) = (Vec::new(), Some(&status.content_fault).filter(|fault| !fault.is_empty()));
    for zone in &status.zones {
        let (ZoneStatus { id, players, tick, tick_ms_mean, late_ticks, lost_ms, .. }, pace) =
            (zone, zone.pace.unwrap_or_default());
        let note = match pace {
            _ if !zone.why_still.is_empty() => format!("  stands still: {}", zone.why_still),
            _ if zone.hosting() == Hosting::Away => "  waits for its host".to_owned(),
            _ if zone.hosting() == Hosting::Attached => "  hosted".to_owned(),
            Pace { paused: true, .. } => "  paused".to_owned(),
            Pace { speed: 1.0, .. } => String::new(),
            Pace { speed, .. } => format!("  at {speed} times the speed"),
        };
        text += &format!("{id:24} {players:7} {tick:10} {tick_ms_mean:8.2} {late_ticks:10} {lost_ms:8}{note}\n");
        zones.push(json!({
            "name": zone.id,
            "address": admin.url,
            "players": zone.players,
            "epoch": zone.epoch,
            "tick": zone.tick,
            "late_ticks": zone.late_ticks,
            "lost_ms": zone.lost_ms,
            "tick_ms": { "mean": zone.tick_ms_mean, "max": zone.tick_ms_max },
            "paused": pace.paused,
            "speed": pace.speed, "kills_waiting": zone.kills_waiting,
            "why_still": Some(&zone.why_still).filter(|why| !why.is_empty()),
            "host_attached": (zone.hosting() != Hosting::Unspecified).then(|| zone.hosting() == Hosting::Attached),
        }));
    }
    let outage = Some(&status.database_fault).filter(|fault| !fault.is_empty());
    let waiting: u32 = status.zones.iter().map(|zone| zone.kills_waiting).sum();
    text.extend(outage.map(|fault| format!("Checkpoints and {waiting} kills wait for the database: {fault}\n")));
    text.extend(fault.map(|fault| format!("Newer content has not been taken: {fault}")));
    Ok(Report::good(
        text,
        json!({ "release": status.release, "hash": status.content_hash, "content_fault": fault, "database_fault": outage, "zones": zones }),
    ))
}
