//! The private copies of zones that are open.

use std::time::Duration;

use serde_json::json;
use sqlx::PgConnection;

use super::owners::{Lease, Owner};
use crate::runtime::Instance;

/// As JSON, since a database that has not been migrated has no column for the difficulty.
fn cells_of(Instance { template, party, idle_time, difficulty }: &Instance) -> serde_json::Value {
    json!({ "template": template, "party": party, "idle_seconds": idle_time.as_secs(), "difficulty": difficulty })
}

/// Gives it the lowest of `ids` that is free. That fails as a unique violation if another node takes the same one.
pub async fn open(
    db: &mut PgConnection,
    ids: &[String],
    instance: &Instance,
    owner: Owner,
) -> sqlx::Result<Option<String>> {
    let query = "WITH free AS (SELECT zone FROM unnest($1::text[]) WITH ORDINALITY AS ids(zone, rank)
            WHERE zone NOT IN (SELECT zone FROM instances) ORDER BY rank LIMIT 1),
        owned AS (INSERT INTO zone_owners SELECT zone, $2, 1 FROM free
            ON CONFLICT (zone) DO UPDATE SET owner = $2, lease = zone_owners.lease + 1 RETURNING zone)
        INSERT INTO instances SELECT made.* FROM owned, jsonb_populate_record(NULL::instances, $3::jsonb || jsonb_build_object(
            'zone', owned.zone, 'kills_before', (SELECT COALESCE(max(sequence), 0) FROM kills WHERE kills.zone = owned.zone))) AS made
        RETURNING zone";
    sqlx::query_scalar(query).bind(ids).bind(owner).bind(cells_of(instance).to_string()).fetch_optional(db).await
}

/// With the last kill of the parties before.
pub async fn read(db: &mut PgConnection, zone: &str) -> sqlx::Result<Option<(Instance, u64)>> {
    let query = "SELECT template, party, idle_seconds, kills_before, to_jsonb(instances) ->> 'difficulty' FROM instances WHERE zone = $1";
    type Row = (String, Vec<String>, i32, i64, Option<String>);
    let row: Option<Row> = sqlx::query_as(query).bind(zone).fetch_optional(db).await?;
    Ok(row.map(|(template, party, idle_seconds, kills_before, difficulty)| {
        let idle_time = Duration::from_secs(idle_seconds.unsigned_abs().into());
        (
            Instance { template: template.into(), party, idle_time, difficulty: difficulty.map(Into::into) },
            kills_before.unsigned_abs(),
        )
    }))
}

/// For one that a restore has taken away, or has given to an earlier party.
pub(super) async fn put_back(
    db: &mut PgConnection,
    zone: &str,
    instance: &Instance,
    kills_before: u64,
) -> sqlx::Result<()> {
    let mut cells = cells_of(instance);
    (cells["zone"], cells["kills_before"]) = (zone.into(), kills_before.into());
    sqlx::query("DELETE FROM instances WHERE zone = $1").bind(zone).execute(&mut *db).await?;
    let query = "INSERT INTO instances SELECT * FROM jsonb_populate_record(NULL::instances, $1::jsonb)";
    sqlx::query(query).bind(cells.to_string()).execute(db).await.map(drop)
}

/// Its kills stay in the ledger. Does nothing if the lease is lost.
pub async fn close(db: &mut PgConnection, lease: Lease) -> sqlx::Result<()> {
    let query = "WITH own AS (UPDATE zone_owners SET owner = 0, lease = lease + 1 WHERE zone = $1 AND owner = $2 AND lease = $3 RETURNING zone),
        emptied AS (DELETE FROM checkpoints WHERE zone IN (SELECT zone FROM own))
        DELETE FROM instances WHERE zone IN (SELECT zone FROM own)";
    sqlx::query(query).bind(lease.zone).bind(lease.owner).bind(lease.number).execute(db).await.map(drop)
}
