use std::time::{Duration, UNIX_EPOCH};

use aggrod_proto::v1::{Contribution, Kill, KillCursor, StreamKillsRequest};
use serde_json::json;

use super::remote::{Admin, AdminArgs, Client, refused};
use crate::output::Report;
use crate::rpc::describe_gap;

/// List confirmed kills from the ledger, oldest first
#[derive(clap::Args)]
pub struct Args {
    /// Of this zone only
    #[arg(long)]
    zone: Option<String>,
    /// Those after this sequence number
    #[arg(long, requires = "zone", value_name = "SEQUENCE")]
    after: Option<u64>,
    /// The most to list
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    limit: u32,
    #[command(flatten)]
    admin: AdminArgs,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let (mut admin, zone, limit) = (Admin::new(args.admin)?, args.zone.unwrap_or_default(), args.limit as usize);
    let after =
        args.after.map(|sequence| KillCursor { zone: zone.clone(), sequence, killed_at_ms: 0 }).into_iter().collect();
    let request = StreamKillsRequest { zone, after, follow: false, report_gaps: true };
    let (mut stream, mut kills, mut gaps) = (admin.call(request, Client::stream_kills).await?, Vec::new(), Vec::new());
    while kills.len() <= limit
        && let Some(page) = stream.message().await.map_err(refused)?
    {
        kills.extend(page.kills);
        gaps.extend(page.gaps);
    }
    let has_more = kills.len() > limit;
    kills.truncate(limit);
    let time = |ms| humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(ms)).to_string();
    let line = |kill: &Kill| {
        format!(
            "{}  {:20} {:>8}  {:24} {}{}{}\n",
            time(kill.killed_at_ms),
            kill.zone,
            kill.sequence,
            kill.monster,
            kill.credit,
            if kill.win { format!("  wins {}", kill.encounter) } else { String::new() },
            if kill.host_id == 0 { String::new() } else { format!("  (its host called it {})", kill.host_id) }
        )
    };
    let mut text: String =
        kills.iter().map(line).chain(gaps.iter().map(|gap| format!("Gap: {}.\n", describe_gap(gap)))).collect();
    text += if kills.is_empty() {
        "No kills."
    } else if has_more {
        "There are more; --limit, or --zone with --after, shows them."
    } else {
        ""
    };
    let row = |kill: &Kill| {
        let amounts = |of: fn(&Contribution) -> u64| -> Vec<_> {
            kill.contributions
                .iter()
                .filter(|own| of(own) > 0)
                .map(|own| json!({ "name": own.player, "amount": of(own) }))
                .collect()
        };
        json!({
            "host_id": kill.host_id.to_string(), "tagged_by": kill.tagged_by, "encounter": kill.encounter, "win": kill.win,
            "damage": amounts(|own| own.damage), "healing": amounts(|own| own.healing),
            "zone": kill.zone, "sequence": kill.sequence, "id": kill.entity_id.to_string(), "monster": kill.monster,
            "spawn": kill.spawn, "credit": kill.credit, "listed": kill.listed, "killed_at": time(kill.killed_at_ms),
            "respawn_at": (kill.respawn_at_ms > 0).then(|| time(kill.respawn_at_ms)),
        })
    };
    let (kills, listed_gaps): (Vec<_>, Vec<_>) =
        (kills.iter().map(row).collect(), gaps.iter().map(super::ledger::gap_json).collect());
    let mut report = Report::good(text, json!({ "kills": kills, "more": has_more, "gaps": listed_gaps }));
    // A script that follows the ledger must not miss a gap.
    if let Some(gap) = gaps.first().filter(|_| args.after.is_some()) {
        (report.is_good, report.json["error"]) = (false, describe_gap(gap).into());
    }
    Ok(report)
}
