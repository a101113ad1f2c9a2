//! Which server runs each zone.

use anyhow::Context;
use sqlx::PgConnection;

const LOCK_NOT_AVAILABLE: &str = "55P03";

/// One start of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Owner(pub i64);

impl Owner {
    /// That of a closed instance.
    pub const NOBODY: Owner = Owner(0);
    /// No server, as their numbers are odd, so any node may claim its zones. Unlike 0, it leaves an instance open.
    pub const VACANT: Owner = Owner(2);
}

/// One owner's hold on one zone. Every write is fenced by it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lease {
    pub zone: &'static str,
    pub owner: Owner,
    pub number: i64,
}

#[derive(sqlx::FromRow)]
pub struct Holding {
    pub zone: String,
    pub owner: Owner,
    /// Of an instance.
    pub template: Option<String>,
}

/// Takes a zone from whoever has it. It waits for the old owner's writes that are under way, and none can follow.
pub async fn seize(db: &mut PgConnection, zone: &str, owner: Owner) -> anyhow::Result<()> {
    let query = "INSERT INTO zone_owners VALUES ($1, $2, 1) ON CONFLICT (zone) DO UPDATE SET owner = $2, lease = zone_owners.lease + 1";
    loop {
        let seized = sqlx::query(query).bind(zone).bind(owner).execute(&mut *db).await.context("cannot claim the zone");
        if !seized.as_ref().is_err_and(|error| super::code_of(error).is_some_and(|code| code == LOCK_NOT_AVAILABLE)) {
            return seized.map(drop);
        }
    }
}

/// Takes up to `count` of these zones that no node has, and gives how many.
pub async fn claim(db: &mut PgConnection, zones: &[&str], count: usize, owner: Owner) -> sqlx::Result<u64> {
    let add =
        "INSERT INTO zone_owners SELECT zone FROM unnest($1::text[]) AS zone ORDER BY zone ON CONFLICT DO NOTHING";
    sqlx::query(add).bind(zones).execute(&mut *db).await?;
    // An array and not a join: only that is tested again on a row that another node has just claimed.
    let claim = "WITH free AS MATERIALIZED (SELECT zone FROM zone_owners WHERE zone = ANY($1)
            AND owner <> ALL (ARRAY(SELECT owner FROM nodes)) ORDER BY zone LIMIT $2 FOR UPDATE SKIP LOCKED)
        UPDATE zone_owners SET owner = $3, lease = lease + 1 WHERE zone IN (SELECT zone FROM free)";
    Ok(sqlx::query(claim).bind(zones).bind(count as i64).bind(owner).execute(db).await?.rows_affected())
}

/// Does nothing if the lease is lost already.
pub async fn hand_over(db: &mut PgConnection, lease: Lease, heir: Owner) -> sqlx::Result<()> {
    let query = "UPDATE zone_owners SET owner = $4, lease = lease + 1 WHERE zone = $1 AND owner = $2 AND lease = $3";
    sqlx::query(query).bind(lease.zone).bind(lease.owner).bind(lease.number).bind(heir).execute(db).await.map(drop)
}

/// Gives an epoch that no earlier start has had, unless the zone is not this server's. `known` is the last that this
/// server has used, which a restored database may lack.
pub async fn count_start(
    db: &mut PgConnection,
    zone: &'static str,
    owner: Owner,
    known: u64,
) -> anyhow::Result<Option<(u64, Lease)>> {
    let query =
        "UPDATE zone_owners SET epoch = GREATEST(epoch, $3) + 1 WHERE zone = $1 AND owner = $2 RETURNING epoch, lease";
    let row: Option<(i64, i64)> = sqlx::query_as(query)
        .bind(zone)
        .bind(owner)
        .bind(known as i64)
        .fetch_optional(db)
        .await
        .context("cannot count the zone's start")?;
    Ok(row.map(|(epoch, number)| (epoch.unsigned_abs(), Lease { zone, owner, number })))
}

/// All but those of nobody, which no open instance is.
pub async fn holdings(db: &mut PgConnection) -> sqlx::Result<Vec<Holding>> {
    let query = "SELECT zone, owner, template FROM zone_owners LEFT JOIN instances USING (zone) WHERE owner <> 0";
    sqlx::query_as(query).fetch_all(db).await
}
