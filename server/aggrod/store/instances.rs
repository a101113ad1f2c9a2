//! The private copies of zones that are open.

use std::time::Duration;

use sqlx::PgConnection;

use super::owners::{Lease, Owner};
use crate::runtime::Instance;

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
        INSERT INTO instances SELECT zone, $3, $4, $5, (SELECT COALESCE(max(sequence), 0) FROM kills WHERE kills.zone = owned.zone)
        FROM owned RETURNING zone";
    let query = sqlx::query_scalar(query).bind(ids).bind(owner).bind(instance.template.as_str()).bind(&instance.party);
    query.bind(instance.idle_time.as_secs() as i32).fetch_optional(db).await
}

/// With the last kill of the parties before.
pub async fn read(db: &mut PgConnection, zone: &str) -> sqlx::Result<Option<(Instance, u64)>> {
    let query = "SELECT template, party, idle_seconds, kills_before FROM instances WHERE zone = $1";
    let row: Option<(String, Vec<String>, i32, i64)> = sqlx::query_as(query).bind(zone).fetch_optional(db).await?;
    Ok(row.map(|(template, party, idle_seconds, kills_before)| {
        let idle_time = Duration::from_secs(idle_seconds.unsigned_abs().into());
        (Instance { template: template.into(), party, idle_time }, kills_before.unsigned_abs())
    }))
}

/// For one that a restore has taken away, or has given to an earlier party.
pub(super) async fn put_back(
    db: &mut PgConnection,
    zone: &str,
    instance: &Instance,
    kills_before: u64,
) -> sqlx::Result<()> {
    let query = "INSERT INTO instances VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (zone) DO UPDATE SET party = $3, idle_seconds = $4, kills_before = $5";
    let query = sqlx::query(query).bind(zone).bind(instance.template.as_str()).bind(&instance.party);
    query.bind(instance.idle_time.as_secs() as i32).bind(kills_before as i64).execute(db).await.map(drop)
}

/// Its kills stay in the ledger. Does nothing if the lease is lost.
pub async fn close(db: &mut PgConnection, lease: Lease) -> sqlx::Result<()> {
    let query = "WITH own AS (UPDATE zone_owners SET owner = 0, lease = lease + 1 WHERE zone = $1 AND owner = $2 AND lease = $3 RETURNING zone),
        emptied AS (DELETE FROM checkpoints WHERE zone IN (SELECT zone FROM own))
        DELETE FROM instances WHERE zone IN (SELECT zone FROM own)";
    sqlx::query(query).bind(lease.zone).bind(lease.owner).bind(lease.number).execute(db).await.map(drop)
}
