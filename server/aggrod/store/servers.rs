//! The servers that are running on a database, and what each of them can run.

use aggrod_content::Content;
use aggrod_content::internals::CONTENT_LEVEL;
use aggrod_proto::v1::GetStatusResponse;
use anyhow::{Context, bail};
use prost::Message;
use sqlx::PgConnection;

use super::owners::Owner;
use crate::memory::Estimate;
use crate::runtime::template_of;

struct Server {
    name: String,
    content_level: u32,
    /// 0 where it has not said.
    memory_max: u64,
    zones: Vec<String>,
    is_node: bool,
}

/// What a server's connections are called. By a node's name, the others end its writes once its lease has run out.
/// A lone server has no row in `nodes`, so its name says what it can run.
pub fn name_of_server(owner: Owner, is_node: bool, memory_max: u64) -> String {
    match is_node {
        true => format!("aggrod {}", owner.0),
        false => format!("aggrod {} reads {CONTENT_LEVEL} in {} MiB", owner.0, memory_max >> 20),
    }
}

async fn running(db: &mut PgConnection) -> sqlx::Result<Vec<Server>> {
    let nodes =
        "SELECT address, report FROM nodes WHERE expires_at > clock_timestamp() AND NOT is_leaving ORDER BY address";
    let nodes: Vec<(String, Vec<u8>)> = sqlx::query_as(nodes).fetch_all(&mut *db).await?;
    let nodes = nodes.into_iter().map(|(address, report)| {
        let GetStatusResponse { nodes, zones, .. } = GetStatusResponse::decode(&report[..]).unwrap_or_default();
        let own = nodes.into_iter().next().unwrap_or_default();
        Server {
            name: format!("the node {address}"),
            content_level: own.content_level.max(1),
            memory_max: own.memory_max,
            zones: zones.into_iter().map(|zone| zone.id).collect(),
            is_node: true,
        }
    });
    let lone = r"SELECT COALESCE(part[2]::integer, 1), COALESCE(part[3]::bigint, 0), array_agg(zone ORDER BY zone)
        FROM (SELECT DISTINCT regexp_match(application_name, '^aggrod (-?\d+)(?: reads (\d{1,9}) in (\d{1,12}) MiB)?$') AS part
            FROM pg_stat_activity WHERE datname = current_database()) AS names
        JOIN zone_owners ON owner::text = part[1] WHERE owner NOT IN (SELECT owner FROM nodes) GROUP BY part";
    let lone: Vec<(i32, i64, Vec<String>)> = sqlx::query_as(lone).fetch_all(db).await?;
    let lone = lone.into_iter().map(|(level, mib, zones)| Server {
        name: format!("the server that runs {}", zones.first().map_or("", String::as_str)),
        content_level: level.unsigned_abs(),
        memory_max: mib.unsigned_abs() << 20,
        zones,
        is_node: false,
    });
    Ok(nodes.chain(lone).collect())
}

/// Fails if a running server is too old for this content. Memory is only an estimate, so too little of it only warns.
pub(super) async fn require_all_can_run(db: &mut PgConnection, content: &Content) -> anyhow::Result<()> {
    const WAY_ROUND: &str = "to publish all the same, give --ignore-servers";
    let servers = running(db).await.with_context(|| format!("cannot see which servers are running; {WAY_ROUND}"))?;
    let (estimate, is_alone) = (Estimate::of(content), servers.len() == 1);
    for Server { name, content_level, memory_max, zones, is_node } in servers {
        if let Some(word) = content.newer_than(content_level) {
            bail!("{name} is of an older aggrod, which lacks {word}. Upgrade it first or, {WAY_ROUND}");
        }
        let needed = match is_alone && !is_node {
            true => estimate.for_zones(estimate.zones.keys().copied()),
            false => estimate.for_node(zones.iter().map(|zone| template_of(zone))),
        };
        if let Some(lack) = estimate.require_room(needed, memory_max).err().filter(|_| memory_max > 0) {
            tracing::warn!("{name} may refuse this release: {lack}");
        }
    }
    Ok(())
}
