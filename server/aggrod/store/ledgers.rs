//! Each zone's ledger as a whole: where it begins and ends, and where it has gaps.

use sqlx::{AssertSqlSafe, PgConnection};

use super::owners::Owner;

/// The last sequence that is used up, in SQL, from a row of `zone_owners`.
pub(super) const END: &str = "GREATEST((SELECT max(sequence) FROM kills WHERE kills.zone = zone_owners.zone),
    (to_jsonb(zone_owners)->>'sequence_floor')::bigint, 0)";

/// `zone_owners` as a table called `ledgers`, which reads the same before migration 4 as after it. For 5 s after a
/// disturbance, servers may still be putting kills back.
pub(super) const LEDGERS: &str = "(SELECT zone, owner, lease, row ? 'sequence_floor' AS is_migrated,
    row->>'database_id' AS database_id, (row->>'doubted_through')::bigint AS doubted_through,
    COALESCE((row->>'disturbed_at')::timestamptz > clock_timestamp() - interval '5 seconds', false) AS is_disturbed,
    COALESCE((row->>'accepted_through')::bigint, 0) AS accepted_through,
    COALESCE((row->>'pruned_through')::bigint, (SELECT min(sequence) - 1 FROM kills WHERE kills.zone = zone_owners.zone
        AND COALESCE((row->>'sequence_floor')::bigint, 0) = 0), 0) AS pruned_through,
    GREATEST((SELECT max(sequence) FROM kills WHERE kills.zone = zone_owners.zone), (row->>'sequence_floor')::bigint, 0) AS end
    FROM zone_owners, to_jsonb(zone_owners) AS row) AS ledgers";

/// A raised floor is the time in seconds since 1970, times this. So it is beyond any sequence of any earlier history.
pub const SEQUENCES_PER_SECOND: u64 = 1_000_000;

#[derive(sqlx::FromRow)]
pub struct Ledger {
    pub zone: String,
    pub owner: Owner,
    pub lease: i64,
    pub is_migrated: bool,
    pub database_id: Option<String>,
    pub doubted_through: Option<i64>,
    pub is_disturbed: bool,
    #[sqlx(try_from = "i64")]
    pub accepted_through: u64,
    #[sqlx(try_from = "i64")]
    pub pruned_through: u64,
    #[sqlx(try_from = "i64")]
    pub end: u64,
    /// The first kill after the cursor that it was read with, or else one past its end.
    #[sqlx(try_from = "i64")]
    pub next: u64,
}

impl Ledger {
    /// Whether kills that are missing may yet be put back.
    pub fn is_unsettled(&self) -> bool {
        self.is_disturbed || self.doubted_through.is_some()
    }

    /// Whether servers may be about to put kills back below a floor that has just been raised.
    pub fn has_just_skipped(&self) -> bool {
        self.is_disturbed && Gap { first: self.end, last: self.end }.is_skip()
    }

    pub fn has_moved_from(&self, database_id: &str) -> bool {
        self.database_id.as_ref().is_some_and(|known| known != database_id)
    }
}

/// Sequences that have no kill.
#[derive(Clone, Copy)]
pub struct Gap {
    pub first: u64,
    pub last: u64,
}

impl Gap {
    /// Whether it holds a raised floor. Then nobody knows how many of its sequences ever had a kill.
    pub fn is_skip(&self) -> bool {
        const FLOOR_MIN: u64 = 1_000_000_000;
        self.last / SEQUENCES_PER_SECOND > (self.first.saturating_sub(1) / SEQUENCES_PER_SECOND).max(FLOOR_MIN)
    }
}

/// Those of all zones, or of `only` these. A zone with no cursor is read from its oldest kill that is not pruned.
pub async fn read(db: &mut PgConnection, only: Option<&[&str]>, cursors: &[(&str, u64)]) -> sqlx::Result<Vec<Ledger>> {
    let query = format!(
        "SELECT ledgers.*, COALESCE((SELECT min(sequence) FROM kills
            WHERE kills.zone = ledgers.zone AND sequence > COALESCE(after, pruned_through)), ledgers.end + 1) AS next
        FROM {LEDGERS} LEFT JOIN unnest($2::text[], $3::bigint[]) AS cursors(zone, after) USING (zone)
        WHERE $1::text[] IS NULL OR zone = ANY($1) ORDER BY zone"
    );
    let (zones, cursors): (Vec<_>, Vec<_>) =
        cursors.iter().map(|&(zone, cursor)| (zone, i64::try_from(cursor).unwrap_or(i64::MAX))).unzip();
    sqlx::query_as(AssertSqlSafe(query)).bind(only).bind(zones).bind(cursors).fetch_all(db).await
}

pub async fn of_zone(db: &mut PgConnection, zone: &str) -> sqlx::Result<Option<Ledger>> {
    Ok(read(db, Some(&[zone]), &[]).await?.pop())
}

/// If kills up to `sequence` were made after `killed_at_ms`, the last sequence before those.
pub async fn last_before_reuse(
    db: &mut PgConnection,
    zone: &str,
    sequence: u64,
    killed_at_ms: u64,
) -> sqlx::Result<Option<u64>> {
    let query = "SELECT COALESCE(older, 0) FROM (SELECT
        (SELECT max(sequence) FROM kills WHERE zone = $1 AND sequence <= $2) AS last,
        (SELECT max(sequence) FROM kills WHERE zone = $1 AND sequence <= $2
            AND extract(epoch FROM killed_at) * 1000 < $3 + 1) AS older) AS found WHERE last > COALESCE(older, 0)";
    let [sequence, time] = [sequence, killed_at_ms].map(|number| number.min(1 << 62) as i64);
    let older: Option<i64> = sqlx::query_scalar(query).bind(zone).bind(sequence).bind(time).fetch_optional(db).await?;
    Ok(older.map(i64::unsigned_abs))
}

/// Every gap that is not pruned, with its zone and whether it is accepted.
pub async fn losses(db: &mut PgConnection) -> sqlx::Result<Vec<(String, Gap, bool)>> {
    let query = format!(
        "SELECT zone, first, last, last <= accepted_through FROM {LEDGERS}, LATERAL (
            SELECT COALESCE(lag(sequence) OVER (ORDER BY sequence), pruned_through) + 1 AS first, sequence - 1 AS last
            FROM (SELECT sequence FROM kills WHERE kills.zone = ledgers.zone AND sequence > pruned_through
                UNION ALL SELECT ledgers.end + 1) AS used) AS gaps
        WHERE first <= last ORDER BY zone, first"
    );
    let rows: Vec<(String, i64, i64, bool)> = sqlx::query_as(AssertSqlSafe(query)).fetch_all(db).await?;
    let gap = |first: i64, last: i64| Gap { first: first.unsigned_abs(), last: last.unsigned_abs() };
    Ok(rows.into_iter().map(|(zone, first, last, is_accepted)| (zone, gap(first, last), is_accepted)).collect())
}

/// Lets readers that do not ask for gaps pass a zone's losses up to this sequence.
pub async fn accept(db: &mut PgConnection, zone: &str, through: u64) -> sqlx::Result<()> {
    let query = "UPDATE zone_owners SET accepted_through = GREATEST(accepted_through, $2) WHERE zone = $1";
    sqlx::query(query).bind(zone).bind(through as i64).execute(db).await.map(drop)
}
