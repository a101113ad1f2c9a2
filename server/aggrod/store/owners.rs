//! Which server runs each zone.

use anyhow::Context;
use sqlx::PgConnection;

/// One start of one server.
#[derive(Clone, Copy)]
pub struct Owner(pub i64);

/// Takes a zone from whoever has it, and gives an epoch that no earlier start has had. It waits for the old owner's
/// writes that are under way, and none can follow.
pub async fn claim(db: &mut PgConnection, zone: &str, owner: Owner) -> anyhow::Result<u64> {
    let query = "INSERT INTO zone_owners VALUES ($1, $2, 1) ON CONFLICT (zone) DO UPDATE SET owner = $2, epoch = zone_owners.epoch + 1 RETURNING epoch";
    let epoch: i64 =
        sqlx::query_scalar(query).bind(zone).bind(owner.0).fetch_one(db).await.context("cannot claim the zone")?;
    Ok(epoch.unsigned_abs())
}

/// A new epoch, unless another server has taken the zone.
pub async fn next_epoch(db: &mut PgConnection, zone: &str, owner: Owner) -> anyhow::Result<Option<u64>> {
    let query = "UPDATE zone_owners SET epoch = epoch + 1 WHERE zone = $1 AND owner = $2 RETURNING epoch";
    let epoch: Option<i64> = sqlx::query_scalar(query)
        .bind(zone)
        .bind(owner.0)
        .fetch_optional(db)
        .await
        .context("cannot count the zone's start")?;
    Ok(epoch.map(i64::unsigned_abs))
}

pub async fn zones_of(db: &mut PgConnection, owner: Owner) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar("SELECT zone FROM zone_owners WHERE owner = $1").bind(owner.0).fetch_all(db).await
}
