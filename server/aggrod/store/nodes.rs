//! The members of a cluster. Only the database's clock says when a lease has run out.

use std::time::Duration;

use sqlx::PgConnection;

use super::owners::Owner;

#[derive(sqlx::FromRow)]
pub struct NodeRow {
    pub owner: Owner,
    pub address: String,
    pub capacity: i32,
    pub is_leaving: bool,
    /// It has not renewed for a third of its lease, and may be dead.
    pub is_silent: bool,
    pub report: Vec<u8>,
}

/// When a lease was renewed. Only a database that has not gone back still has a node's last.
#[derive(Clone, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Stamp(String);

/// Gives the stamp that it has replaced, and the new one.
pub async fn renew(db: &mut PgConnection, node: &NodeRow, lease: Duration) -> sqlx::Result<(Option<Stamp>, Stamp)> {
    let query = "WITH old AS (SELECT renewed_at::text FROM nodes WHERE owner = $1)
        INSERT INTO nodes VALUES ($1, $2, $3, $4, clock_timestamp(), clock_timestamp() + make_interval(secs => $5), $6)
        ON CONFLICT (owner) DO UPDATE SET capacity = $3, is_leaving = $4, renewed_at = excluded.renewed_at, expires_at = excluded.expires_at, report = $6
        RETURNING (TABLE old), renewed_at::text";
    let query = sqlx::query_as(query).bind(node.owner).bind(&node.address).bind(node.capacity).bind(node.is_leaving);
    query.bind(lease.as_secs_f64()).bind(&node.report).fetch_one(db).await
}

pub async fn has_stamp(db: &mut PgConnection, stamp: &Stamp) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT FROM nodes WHERE renewed_at::text = $1)").bind(stamp).fetch_one(db).await
}

/// Frees the zones of the nodes whose leases have run out, and gives their addresses. In a backup all leases have run
/// out, so it does nothing unless the database has `stamp`.
pub async fn evict(db: &mut PgConnection, stamp: &Stamp) -> sqlx::Result<Vec<String>> {
    // A node that froze in the middle of a write still has its lock, and no timeout of Postgres 16 covers all of a write.
    let unlock = "SELECT pg_terminate_backend(pid) FROM (SELECT pid FROM pg_stat_activity JOIN nodes ON application_name = 'aggrod ' || owner
        WHERE expires_at < clock_timestamp() AND xact_start IS NOT NULL AND usename = current_user OFFSET 0) AS stuck";
    sqlx::query(unlock).execute(&mut *db).await?;
    let evict = "DELETE FROM nodes WHERE owner IN (SELECT owner FROM nodes WHERE expires_at < clock_timestamp() FOR UPDATE SKIP LOCKED)
        AND EXISTS (SELECT FROM nodes WHERE renewed_at::text = $1) RETURNING address";
    sqlx::query_scalar(evict).bind(stamp).fetch_all(db).await
}

/// Frees all of its zones at once or, if there are `heirs`, deals them out among those.
pub async fn leave(db: &mut PgConnection, owner: Owner, heirs: &[Owner]) -> sqlx::Result<()> {
    if !heirs.is_empty() {
        let deal =
            "UPDATE zone_owners SET lease = lease + 1, owner = ($2::bigint[])[(place % cardinality($2) + 1)::integer]
            FROM (SELECT zone, row_number() OVER (ORDER BY zone) AS place FROM zone_owners WHERE owner = $1) AS own
            WHERE zone_owners.zone = own.zone AND owner = $1";
        let heirs: Vec<_> = heirs.iter().map(|heir| heir.0).collect();
        sqlx::query(deal).bind(owner).bind(heirs).execute(&mut *db).await?;
    }
    sqlx::query("DELETE FROM nodes WHERE owner = $1").bind(owner).execute(db).await.map(drop)
}

pub async fn all(db: &mut PgConnection) -> sqlx::Result<Vec<NodeRow>> {
    let query = "SELECT owner, address, capacity, is_leaving, report,
        clock_timestamp() > renewed_at + (expires_at - renewed_at) / 3 AS is_silent FROM nodes ORDER BY address, renewed_at DESC";
    sqlx::query_as(query).fetch_all(db).await
}

/// The node with the most of its capacity free, if any has room.
pub async fn least_full(db: &mut PgConnection) -> sqlx::Result<Option<Owner>> {
    let query = "SELECT owner FROM nodes, LATERAL (SELECT count(*) AS held FROM zone_owners WHERE zone_owners.owner = nodes.owner) AS own
        WHERE held < capacity AND NOT is_leaving AND clock_timestamp() < renewed_at + (expires_at - renewed_at) / 3
        ORDER BY held::float / capacity, random() LIMIT 1";
    sqlx::query_scalar(query).fetch_optional(db).await
}
