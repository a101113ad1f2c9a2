//! The rows of the ledger. A kill and its respawn timer are one row, so they are committed together.

use std::time::Duration;

use sqlx::{AssertSqlSafe, PgConnection};

use super::ledgers::{END, LEDGERS};
use super::owners::{Lease, Owner};
use crate::runtime::KillRow;

/// A `KillRow` as JSON, from a row called `kills`.
const AS_JSON: &str = "json_build_object('zone', kills.zone, 'sequence', kills.sequence, 'entity_id', entity_id,
    'host_id', host_id, 'monster', monster, 'credit', credit, 'listed', listed,
    'details', to_jsonb(kills)->'details',
    'killed_at_ms', (extract(epoch FROM killed_at) * 1000)::bigint,
    'respawn', CASE WHEN spawn IS NOT NULL THEN json_build_object('spawn', spawn, 'ordinal', ordinal, 'lives', lives,
        'at_ms', (extract(epoch FROM respawn_at) * 1000)::bigint) END)::text";
/// The other way: rows called `new`, from the JSON in `$1`. They have the table's columns, migrated or not.
const FROM_JSON: &str = "new AS (SELECT stored.* FROM jsonb_array_elements($1::jsonb) AS told,
    jsonb_populate_record(NULL::kills, told || COALESCE(NULLIF(told->'respawn', 'null'), '{}') || jsonb_build_object(
        'killed_at', to_timestamp((told->>'killed_at_ms')::bigint / 1000.0),
        'respawn_at', to_timestamp((told->'respawn'->>'at_ms')::bigint / 1000.0))) AS stored)";
/// A kill that is dated further ahead than this was made under a wrong clock.
const CLOCK_SLACK: &str = "interval '1 minute'";
const PRUNED_AT_ONCE_MAX: i64 = 50_000;
/// Of the kills in one statement.
pub const BYTES_AT_ONCE_MAX: usize = 2 << 20;

/// Writes kills of any zones in one transaction, and gives the zones whose kills it has written: those that are still
/// this server's, and whose ledger is in no doubt and ends at the sequence beside their lease.
pub async fn append(
    db: &mut PgConnection,
    owner: Owner,
    ends: &[(Lease, u64)],
    kills: &[&KillRow],
) -> anyhow::Result<Vec<String>> {
    let query = format!(
        "WITH {FROM_JSON},
        own AS (SELECT zone FROM zone_owners
            JOIN unnest($3::text[], $4::bigint[], $5::bigint[]) AS held(zone, lease, expected_end) USING (zone, lease)
            WHERE owner = $2 AND to_jsonb(zone_owners)->>'doubted_through' IS NULL AND {END} = expected_end
            FOR SHARE OF zone_owners),
        added AS (INSERT INTO kills SELECT * FROM new JOIN own USING (zone) ON CONFLICT (zone, sequence) DO NOTHING)
        SELECT zone FROM own"
    );
    let (zones, numbers, ends): (Vec<_>, Vec<_>, Vec<_>) =
        ends.iter().map(|&(lease, end)| (lease.zone, lease.number, end as i64)).collect();
    let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(serde_json::to_string(kills)?).bind(owner);
    Ok(query.bind(zones).bind(numbers).bind(ends).fetch_all(db).await?)
}

/// Writes again those of a zone's confirmed kills that are missing, and gives how many.
pub(super) async fn put_back(db: &mut PgConnection, zone: &str, kills: &[KillRow]) -> anyhow::Result<usize> {
    let find = "SELECT place FROM unnest($2::bigint[]) WITH ORDINALITY AS known(sequence, place)
        WHERE NOT EXISTS (SELECT FROM kills WHERE zone = $1 AND kills.sequence = known.sequence)";
    let sequences: Vec<_> = kills.iter().map(|kill| kill.sequence as i64).collect();
    let places: Vec<i64> = sqlx::query_scalar(find).bind(zone).bind(sequences).fetch_all(&mut *db).await?;
    let missing: Vec<_> = places.iter().map(|&place| kills[place as usize - 1].clone()).collect();
    let insert =
        format!("WITH {FROM_JSON} INSERT INTO kills SELECT * FROM new ON CONFLICT (zone, sequence) DO NOTHING");
    for batch in KillRow::batches(&missing, BYTES_AT_ONCE_MAX) {
        sqlx::query(AssertSqlSafe(&*insert)).bind(serde_json::to_string(batch)?).execute(&mut *db).await?;
    }
    Ok(missing.len())
}

fn parse(rows: &[String]) -> anyhow::Result<Vec<KillRow>> {
    Ok(rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<_, _>>()?)
}

pub(super) async fn last(db: &mut PgConnection, zone: &str) -> anyhow::Result<Option<KillRow>> {
    let query = format!("SELECT {AS_JSON} FROM kills WHERE zone = $1 ORDER BY sequence DESC LIMIT 1");
    Ok(parse(&sqlx::query_scalar(AssertSqlSafe(query)).bind(zone).fetch_all(db).await?)?.pop())
}

/// In order: those after a checkpoint's, those whose timers still run, and those of the last 10,000 that have set zone variables.
pub async fn that_still_count(
    db: &mut PgConnection,
    zone: &str,
    after: Option<u64>,
    now_ms: u64,
) -> anyhow::Result<Vec<KillRow>> {
    let query = format!(
        "SELECT {AS_JSON} FROM kills WHERE zone = $1 AND (sequence > $2 OR respawn_at > to_timestamp($3 / 1000.0)
            OR (sequence > (SELECT max(sequence) FROM kills WHERE zone = $1) - 10000
                AND (to_jsonb(kills) -> 'details' ? 'variables' OR ($4 AND host_id IS NOT NULL))))
        ORDER BY sequence"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(zone).bind(after.map_or(i64::MAX, |after| after as i64));
    parse(&query.bind(now_ms as i64).bind(after.is_none()).fetch_all(db).await?)
}

/// Starts the timer of each kill that is dated in the future from now. It then ends before its kill, so this happens once.
pub async fn restart_future_timers(db: &mut PgConnection, zone: &str, now_ms: u64) -> sqlx::Result<u64> {
    let query = format!(
        "UPDATE kills SET respawn_at = LEAST(now + (respawn_at - killed_at), killed_at - interval '1 millisecond')
        FROM to_timestamp($2 / 1000.0) AS now
        WHERE zone = $1 AND respawn_at > now AND killed_at > now + {CLOCK_SLACK} AND respawn_at >= killed_at"
    );
    Ok(sqlx::query(AssertSqlSafe(query)).bind(zone).bind(now_ms as i64).execute(db).await?.rows_affected())
}

/// For each zone and cursor, up to so many kills after it. They are in order.
pub async fn after(db: &mut PgConnection, wanted: &[(&str, u64, u64)]) -> anyhow::Result<Vec<KillRow>> {
    let query = format!(
        "SELECT {AS_JSON} FROM unnest($1::text[], $2::bigint[], $3::bigint[]) AS wanted(zone, after, count),
        LATERAL (SELECT * FROM kills WHERE kills.zone = wanted.zone AND sequence > after ORDER BY sequence LIMIT count) AS kills
        ORDER BY kills.zone, kills.sequence"
    );
    let (zones, cursors, counts): (Vec<_>, Vec<_>, Vec<_>) =
        wanted.iter().map(|&(zone, cursor, count)| (zone, cursor as i64, count as i64)).collect();
    parse(&sqlx::query_scalar(AssertSqlSafe(query)).bind(zones).bind(cursors).bind(counts).fetch_all(db).await?)
}

/// Removes a zone's old kills, but for those whose timers still run, those that a checkpoint needs, and the last, from
/// which release 1 takes the next sequence.
pub async fn prune(db: &mut PgConnection, zone: &str, age: Duration) -> sqlx::Result<()> {
    // The timers of a closed instance, or of an earlier party, do not count.
    let has_timer = "COALESCE(respawn_at > now()
        AND (position('~' IN $1) = 0 OR sequence > (SELECT kills_before FROM instances WHERE zone = $1)), false)";
    // A table with no `pruned_through` can only lose its oldest rows, or readers would take the others for lost.
    let find = format!(
        "SELECT is_migrated, GREATEST(pruned_through, (SELECT max(sequence) FROM kills
            WHERE zone = $1 AND killed_at <= old AND NOT {has_timer} AND sequence < LEAST(
                (SELECT min(sequence) FROM kills WHERE zone = $1 AND (killed_at BETWEEN old AND now() + {CLOCK_SLACK}
                    OR (NOT is_migrated AND {has_timer}))),
                (SELECT min(last_kill) + 1 FROM checkpoints WHERE zone = $1),
                (SELECT max(sequence) FROM kills WHERE zone = $1)))), pruned_through
        FROM {LEDGERS}, (SELECT now() - make_interval(secs => $2) AS old) AS times WHERE zone = $1"
    );
    let found = sqlx::query_as(AssertSqlSafe(find)).bind(zone).bind(age.as_secs_f64()).fetch_optional(&mut *db).await?;
    let (is_migrated, through, before): (bool, i64, i64) = found.unwrap_or_default();
    if is_migrated && through > before {
        let mark = "UPDATE zone_owners SET pruned_through = GREATEST(pruned_through, $2) WHERE zone = $1";
        sqlx::query(mark).bind(zone).bind(through).execute(&mut *db).await?;
    }
    let delete = format!(
        "DELETE FROM kills WHERE zone = $1 AND sequence IN (SELECT sequence FROM kills
        WHERE zone = $1 AND sequence <= $2 AND NOT {has_timer} ORDER BY sequence LIMIT $3)"
    );
    sqlx::query(AssertSqlSafe(delete)).bind(zone).bind(through).bind(PRUNED_AT_ONCE_MAX).execute(db).await.map(drop)
}
