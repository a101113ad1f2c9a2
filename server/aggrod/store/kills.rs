//! The ledger. A kill and its respawn timer are one row, so they are committed together.

use std::time::Duration;

use sqlx::{AssertSqlSafe, PgConnection};

use super::owners::{Lease, Owner};
use crate::runtime::KillRow;

/// A `KillRow` as JSON, from a row called `kills`.
const AS_JSON: &str = "json_build_object('zone', kills.zone, 'sequence', kills.sequence, 'entity_id', entity_id,
    'host_id', host_id, 'monster', monster, 'credit', credit, 'listed', listed,
    'killed_at_ms', (extract(epoch FROM killed_at) * 1000)::bigint,
    'respawn', CASE WHEN spawn IS NOT NULL THEN json_build_object('spawn', spawn, 'ordinal', ordinal, 'lives', lives,
        'at_ms', (extract(epoch FROM respawn_at) * 1000)::bigint) END)::text";
const PRUNED_AT_ONCE_MAX: i64 = 50_000;

/// Writes kills of any zones in one transaction, and gives the zones that are still this server's. Writing one twice
/// does no harm, so a commit whose answer was lost can be tried again.
pub async fn write(
    db: &mut PgConnection,
    owner: Owner,
    leases: &[Lease],
    kills: &[KillRow],
) -> anyhow::Result<Vec<String>> {
    let query =
        "WITH new AS (SELECT * FROM json_to_recordset($2::json) AS new(zone text, sequence bigint, entity_id bigint,
            host_id bigint, monster text, credit text, listed text[], killed_at_ms bigint, respawn json)),
        own AS (SELECT zone FROM zone_owners JOIN unnest($3::text[], $4::bigint[]) AS held(zone, lease) USING (zone, lease)
            WHERE owner = $1 FOR SHARE OF zone_owners),
        added AS (INSERT INTO kills SELECT zone, sequence, entity_id, host_id, monster, credit, listed,
            to_timestamp(killed_at_ms / 1000.0), respawn->>'spawn', (respawn->>'ordinal')::bigint,
            (respawn->>'lives')::bigint, to_timestamp((respawn->>'at_ms')::bigint / 1000.0)
            FROM new JOIN own USING (zone) ON CONFLICT DO NOTHING)
        SELECT zone FROM own";
    let (zones, numbers): (Vec<_>, Vec<_>) = leases.iter().map(|lease| (lease.zone, lease.number)).unzip();
    let query = sqlx::query_scalar(query).bind(owner).bind(serde_json::to_string(kills)?);
    Ok(query.bind(zones).bind(numbers).fetch_all(db).await?)
}

fn parse(rows: &[String]) -> anyhow::Result<Vec<KillRow>> {
    Ok(rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<_, _>>()?)
}

/// In order: those after a checkpoint's, those whose timers still run, and the last of all.
pub async fn that_still_count(
    db: &mut PgConnection,
    zone: &str,
    after: Option<u64>,
    now_ms: u64,
) -> anyhow::Result<Vec<KillRow>> {
    let query = format!(
        "SELECT {AS_JSON} FROM kills WHERE zone = $1 AND (sequence > $2 OR respawn_at > to_timestamp($3 / 1000.0)
        OR sequence = (SELECT max(sequence) FROM kills WHERE zone = $1)) ORDER BY sequence"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(zone).bind(after.map_or(i64::MAX, |after| after as i64));
    parse(&query.bind(now_ms as i64).fetch_all(db).await?)
}

/// Up to `limit` of each zone, or of the one, after that zone's cursor if it has one.
pub async fn page(
    db: &mut PgConnection,
    only: Option<&str>,
    cursors: impl Iterator<Item = (&String, &u64)>,
    limit: i64,
) -> anyhow::Result<Vec<KillRow>> {
    let (zones, sequences): (Vec<_>, Vec<_>) =
        cursors.map(|(zone, &after)| (zone.clone(), i64::try_from(after).unwrap_or(i64::MAX))).unzip();
    let query = format!("SELECT {AS_JSON} FROM zone_owners LEFT JOIN unnest($2::text[], $3::bigint[]) AS cursors(zone, after) USING (zone),
        LATERAL (SELECT * FROM kills WHERE kills.zone = zone_owners.zone AND sequence > COALESCE(after, 0) ORDER BY sequence LIMIT $4) AS kills
        WHERE zone_owners.zone = COALESCE($1, zone_owners.zone) ORDER BY kills.zone, kills.sequence");
    parse(
        &sqlx::query_scalar(AssertSqlSafe(query))
            .bind(only)
            .bind(zones)
            .bind(sequences)
            .bind(limit)
            .fetch_all(db)
            .await?,
    )
}

/// Removes the oldest of a zone, up to the first that is young, has a timer running, is needed by a checkpoint or is the
/// last. So there is never a gap, and no sequence is given twice.
pub async fn prune(db: &mut PgConnection, lease: Lease, age: Duration) -> sqlx::Result<u64> {
    let query = "WITH own AS (SELECT FROM zone_owners WHERE zone = $1 AND owner = $4 AND lease = $5 FOR SHARE)
        DELETE FROM kills WHERE zone = $1 AND EXISTS (SELECT FROM own) AND sequence < LEAST(
        (SELECT sequence FROM kills WHERE zone = $1 AND (killed_at > now() - make_interval(secs => $2) OR respawn_at > now())
            ORDER BY sequence LIMIT 1),
        (SELECT min(last_kill) + 1 FROM checkpoints WHERE zone = $1),
        (SELECT LEAST(max(sequence), min(sequence) + $3) FROM kills WHERE zone = $1))";
    Ok(sqlx::query(query)
        .bind(lease.zone)
        .bind(age.as_secs_f64())
        .bind(PRUNED_AT_ONCE_MAX)
        .bind(lease.owner)
        .bind(lease.number)
        .execute(db)
        .await?
        .rows_affected())
}
