//! The last few saved states of each zone.

use sqlx::PgConnection;

use super::owners::Lease;
use crate::runtime::Checkpoint;

/// So many are kept, in case the newest is damaged.
pub const KEPT: i64 = 3;

/// Returns false if another server has taken the zone. Writing one twice does no harm.
pub async fn write(db: &mut PgConnection, lease: Lease, checkpoint: &Checkpoint) -> sqlx::Result<bool> {
    let query = "WITH own AS (SELECT zone FROM zone_owners WHERE zone = $1 AND owner = $2 AND lease = $9 FOR SHARE),
        added AS (INSERT INTO checkpoints SELECT zone, $3, $4, to_timestamp($5 / 1000.0), $6, $7 FROM own ON CONFLICT DO NOTHING),
        pruned AS (DELETE FROM checkpoints WHERE (zone, epoch, tick) IN (
            SELECT zone, epoch, tick FROM checkpoints JOIN own USING (zone) WHERE (epoch, tick) < ($3, $4)
            ORDER BY epoch DESC, tick DESC OFFSET $8 - 1))
        SELECT EXISTS (SELECT FROM own)";
    let numbers = [checkpoint.epoch, checkpoint.tick, checkpoint.taken_at_ms, checkpoint.last_kill];
    let query = numbers
        .into_iter()
        .fold(sqlx::query_scalar(query).bind(lease.zone).bind(lease.owner), |query, number| query.bind(number as i64));
    query.bind(&checkpoint.state[..]).bind(KEPT).bind(lease.number).fetch_one(db).await
}

/// The newest but `skip`, with no content.
pub async fn read(db: &mut PgConnection, zone: &str, skip: i64) -> sqlx::Result<Option<Checkpoint>> {
    let query = "SELECT epoch, tick, (extract(epoch FROM taken_at) * 1000)::bigint, last_kill, state FROM checkpoints
        WHERE zone = $1 ORDER BY epoch DESC, tick DESC LIMIT 1 OFFSET $2";
    let row: Option<(i64, i64, i64, i64, Vec<u8>)> =
        sqlx::query_as(query).bind(zone).bind(skip).fetch_optional(db).await?;
    Ok(row.map(|(epoch, tick, taken_at_ms, last_kill, state)| {
        let [epoch, tick, taken_at_ms, last_kill] = [epoch, tick, taken_at_ms, last_kill].map(i64::unsigned_abs);
        Checkpoint { epoch, tick, taken_at_ms, last_kill, state: state.into(), contents: Vec::new() }
    }))
}
