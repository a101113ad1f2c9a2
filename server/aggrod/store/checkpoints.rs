//! The last few saved states of each zone.

use sqlx::{AssertSqlSafe, PgConnection};

use super::owners::Lease;
use crate::runtime::Checkpoint;

/// So many are kept, in case the newest is damaged.
pub const KEPT: i64 = 3;

/// From this bit up, the column `epoch` holds the checkpoint's format less one. Release 1 prunes whatever has a lower
/// epoch than its own, and so it leaves alone those that it cannot read.
const FORMAT_SHIFT: u32 = 40;
/// The epoch itself, in SQL.
pub(super) const EPOCH: &str = "(checkpoints.epoch % (1::bigint << 40))";

/// Returns false if the lease is not as the database has it. Writing one twice does no harm. `packed` is its state.
pub async fn write(db: &mut PgConnection, lease: Lease, checkpoint: &Checkpoint, packed: &[u8]) -> sqlx::Result<bool> {
    let query = format!(
        "WITH own AS (SELECT zone FROM zone_owners WHERE zone = $1 AND owner = $2 AND lease = $10 FOR SHARE),
        added AS (INSERT INTO checkpoints SELECT zone, $3 + $7, $4, to_timestamp($5 / 1000.0), $6, $8 FROM own
            ON CONFLICT (zone, epoch, tick) DO NOTHING),
        pruned AS (DELETE FROM checkpoints WHERE (zone, epoch, tick) IN (
            SELECT zone, epoch, tick FROM checkpoints JOIN own USING (zone) WHERE ({EPOCH}, tick) < ($3, $4)
            ORDER BY {EPOCH} DESC, tick DESC OFFSET $9 - 1))
        SELECT EXISTS (SELECT FROM own)"
    );
    let format = u64::from(aggrod_sim::internals::CHECKPOINT_FORMAT - 1) << FORMAT_SHIFT;
    let numbers = [checkpoint.epoch, checkpoint.tick, checkpoint.taken_at_ms, checkpoint.last_kill, format];
    let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(lease.zone).bind(lease.owner);
    let query = numbers.into_iter().fold(query, |query, number| query.bind(number as i64));
    query.bind(packed).bind(KEPT).bind(lease.number).fetch_one(db).await
}

/// The newest but `skip`, with no content.
pub async fn read(db: &mut PgConnection, zone: &str, skip: i64) -> sqlx::Result<Option<Checkpoint>> {
    let query = format!(
        "SELECT {EPOCH}, tick, (extract(epoch FROM taken_at) * 1000)::bigint, last_kill, state FROM checkpoints
        WHERE zone = $1 ORDER BY 1 DESC, 2 DESC LIMIT 1 OFFSET $2"
    );
    let row: Option<(i64, i64, i64, i64, Vec<u8>)> =
        sqlx::query_as(AssertSqlSafe(query)).bind(zone).bind(skip).fetch_optional(db).await?;
    Ok(row.map(|(epoch, tick, taken_at_ms, last_kill, state)| {
        let [epoch, tick, taken_at_ms, last_kill] = [epoch, tick, taken_at_ms, last_kill].map(i64::unsigned_abs);
        Checkpoint {
            epoch,
            tick,
            taken_at_ms,
            last_kill,
            state: super::packing::unpack(state).into(),
            contents: Vec::new(),
        }
    }))
}
