//! Writing checkpoints, and pruning the kills that they have made needless.

use std::time::{Duration, Instant};

use sqlx::PgConnection;

use super::{DbWriter, OwnedZone, is_closed, pause_after};
use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::server::db_connection::{DbConnection, Purpose};
use crate::store;

pub(super) const TIMEOUT: Duration = Duration::from_secs(60);
const PRUNE_PERIOD: Duration = Duration::from_secs(60);

pub(super) async fn run(writer: &DbWriter, service: &Service, mut connection: DbConnection) {
    let mut prune_at = Instant::now();
    loop {
        let round = async {
            let mut db = connection.take().await?;
            write(writer, &connection, &mut db).await?;
            if Instant::now() >= prune_at {
                prune_at = Instant::now() + PRUNE_PERIOD;
                prune(writer, service, &connection, &mut db).await?;
            }
            connection.put_back(db);
            Ok(())
        };
        pause_after(service, Purpose::Checkpoints, round.await).await;
    }
}

/// One zone's failure is told only once the others have had their turn.
async fn write(writer: &DbWriter, connection: &DbConnection, db: &mut PgConnection) -> anyhow::Result<()> {
    let mut outcome = Ok(());
    for OwnedZone { lease, buffer, .. } in writer.all() {
        let Some(checkpoint) = buffer.checkpoint_to_write() else { continue };
        let state = checkpoint.state.clone();
        let packed = tokio::task::spawn_blocking(move || store::packing::pack(&state)).await??;
        match connection.within(store::checkpoints::write(db, lease, &checkpoint, &packed)).await {
            Ok(true) => {
                buffer.note_written(&checkpoint);
                METRICS.checkpoints_written.inc();
                METRICS.checkpoint_bytes.inc_by(packed.len() as u64);
            }
            // The roll call finds out whether the zone is lost, or the database has gone back.
            Ok(false) => {}
            Err(error) if store::is_about_data(&error) => {
                outcome = Err(error.context(format!("it refuses the checkpoint of {}", lease.zone)))
            }
            Err(error) => return Err(error),
        }
    }
    outcome
}

async fn prune(
    writer: &DbWriter,
    service: &Service,
    connection: &DbConnection,
    db: &mut PgConnection,
) -> anyhow::Result<()> {
    for ledger in connection.within(store::ledgers::read(db, None, &[])).await? {
        if ledger.end > 1 && (writer.zones.contains_key(&*ledger.zone) || is_closed(&ledger, service)) {
            connection.within(store::kills::prune(db, &ledger.zone, writer.kill_age_max)).await?;
        }
    }
    Ok(())
}
