use aggrod_proto::v1::{Hosting, NodeStatus, Pace, ZoneStatus};
use serde_json::{Value, json};

use super::remote::{Admin, AdminArgs};
use crate::output::Report;

/// List the zones of a running server or its whole cluster, and how each is keeping up
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    admin: AdminArgs,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let mut admin = Admin::new(args.admin)?;
    let status = admin.status().await?;
    let is_cluster = !status.address.is_empty();
    let source =
        if status.release == 0 { "Unpublished content".to_owned() } else { format!("Release {}", status.release) };
    let mut text = format!("{source}, hash {}\n", status.content_hash);
    text += &node_table(&status.nodes);
    text += &format!(
        "{:24} {:>7} {:>10} {:>8} {:>10} {:>8}",
        "ZONE", "PLAYERS", "TICK", "TICK MS", "LATE TICKS", "LOST MS"
    );
    text += if is_cluster { "  NODE\n" } else { "\n" };
    text.extend(status.zones.iter().map(zone_line));
    let (fault, outage) = (given(&status.content_fault), given(&status.database_fault));
    let own = status.zones.iter().filter(|zone| zone.address == status.address);
    let waiting: u32 = own.map(|zone| zone.kills_waiting).sum();
    text.extend(outage.map(|fault| format!("Checkpoints and {waiting} kills wait for the database: {fault}\n")));
    text.extend(outage.filter(|_| is_cluster).map(|_| "The other nodes' figures are from before that.\n"));
    text.extend(fault.map(|fault| format!("Keeping the content in use: {fault}")));
    let zones = status.zones.iter().map(|zone| zone_json(zone, if is_cluster { &zone.address } else { &admin.url }));
    let json = json!({
        "release": status.release, "hash": status.content_hash, "content_fault": fault, "database_fault": outage,
        "zones": zones.collect::<Vec<_>>(), "nodes": status.nodes.iter().map(node_json).collect::<Vec<_>>(),
    });
    Ok(Report::good(text, json))
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

fn node_table(nodes: &[NodeStatus]) -> String {
    let Some(width) = nodes.iter().map(|node| node.address.len()).max() else { return String::new() };
    let line = |node: &NodeStatus| {
        let NodeStatus { address, zones, capacity, players, release, version, .. } = node;
        let note = if node.silent {
            "  silent"
        } else if node.leaving {
            "  leaving"
        } else {
            ""
        };
        format!(
            "{address:width$} {zones:6} {capacity:8} {players:7} {:4.0}% {release:7}  {version}{note}\n",
            node.load * 100.0
        )
    };
    format!(
        "{:width$}  ZONES CAPACITY PLAYERS  LOAD RELEASE  VERSION\n{}\n",
        "NODE",
        nodes.iter().map(line).collect::<String>()
    )
}

fn zone_line(zone: &ZoneStatus) -> String {
    let note = match zone.pace.unwrap_or_default() {
        _ if !zone.why_still.is_empty() => format!("  stands still: {}", zone.why_still),
        _ if zone.hosting() == Hosting::Away => "  waits for its host".to_owned(),
        _ if zone.hosting() == Hosting::Attached => "  hosted".to_owned(),
        Pace { paused: true, .. } => "  paused".to_owned(),
        Pace { speed: 1.0, .. } => String::new(),
        Pace { speed, .. } => format!("  at {speed} times the speed"),
    };
    let ZoneStatus { id, players, tick, tick_ms_mean, late_ticks, lost_ms, .. } = zone;
    let node = given(&zone.address).map(|address| format!("  {address}")).unwrap_or_default();
    format!("{id:24} {players:7} {tick:10} {tick_ms_mean:8.2} {late_ticks:10} {lost_ms:8}{node}{note}\n")
}

fn node_json(node: &NodeStatus) -> Value {
    let NodeStatus {
        address,
        capacity,
        zones,
        players,
        load,
        release,
        version,
        leaving,
        silent,
        checkpoint_format,
        zones_given_up,
        content_level,
        memory_max,
    } = node;
    json!({
        "address": address, "capacity": capacity, "zones": zones, "players": players, "load": load, "release": release,
        "version": version, "leaving": leaving, "silent": silent, "checkpoint_format": checkpoint_format,
        "zones_given_up": zones_given_up, "content_level": content_level, "memory_max": memory_max,
    })
}

fn zone_json(zone: &ZoneStatus, address: &str) -> Value {
    let pace = zone.pace.unwrap_or_default();
    json!({
        "name": zone.id,
        "address": given(address),
        "instance_of": given(&zone.instance_of),
        "players": zone.players,
        "epoch": zone.epoch,
        "tick": zone.tick,
        "late_ticks": zone.late_ticks,
        "lost_ms": zone.lost_ms,
        "tick_ms": { "mean": zone.tick_ms_mean, "max": zone.tick_ms_max },
        "load": zone.load,
        "paused": pace.paused,
        "speed": pace.speed,
        "kills_waiting": zone.kills_waiting,
        "why_still": given(&zone.why_still),
        "host_attached": (zone.hosting() != Hosting::Unspecified).then(|| zone.hosting() == Hosting::Attached),
    })
}
