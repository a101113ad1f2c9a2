//! Writing kills, so that none holds up another.

use std::time::{Duration, Instant};

use sqlx::PgConnection;

use super::roll_call::RollCall;
use super::{DbWriter, OwnedZone, pause_after};
use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::KillRow;
use crate::server::db_connection::{DbConnection, Purpose};
use crate::store::kills::BYTES_AT_ONCE_MAX;
use crate::{output, store};

pub(super) const TIMEOUT: Duration = Duration::from_secs(5);
/// How often it compares the database with its memory, which also shows an outage with nothing to write.
const ROLL_CALL_PERIOD: Duration = Duration::from_secs(1);
/// At each roll call, so many of a zone's refused kills are tried again.
const RETRIED_AT_ONCE_MAX: usize = 4;
/// For one zone in one round, while it looks for the kills that are refused.
const STATEMENTS_MAX: usize = 64;

pub(super) async fn run(writer: &DbWriter, service: &Service, connection: DbConnection) {
    let mut kills = KillWriter { writer, connection, call_at: Instant::now(), rounds: 0 };
    let mut roll_call = RollCall::default();
    loop {
        let round = async {
            let mut db = kills.connection.take().await?;
            kills.write_all(&mut db).await?;
            if Instant::now() >= kills.call_at {
                roll_call.hold(writer, service, &kills.connection, &mut db).await?;
                kills.call_at = Instant::now() + ROLL_CALL_PERIOD;
                METRICS.kills_refused.set(writer.kills_refused() as i64);
                if !service.stop.is_cancelled() {
                    writer.zones.iter().for_each(|owned| owned.buffer.try_refused_again(RETRIED_AT_ONCE_MAX));
                }
            }
            kills.connection.put_back(db);
            Ok(())
        };
        let result = round.await;
        roll_call.is_thorough |= result.is_err();
        pause_after(service, Purpose::Kills, result).await;
    }
}

struct KillWriter<'a> {
    writer: &'a DbWriter,
    connection: DbConnection,
    call_at: Instant,
    rounds: usize,
}

impl KillWriter<'_> {
    async fn write_all(&mut self, db: &mut PgConnection) -> anyhow::Result<()> {
        let (mut zones, mut room, mut batches) = (self.writer.all(), BYTES_AT_ONCE_MAX, Vec::new());
        // Each is first in its turn, so that one zone's backlog leaves room for the others.
        self.rounds += 1;
        let first = self.rounds % zones.len().max(1);
        zones.rotate_left(first);
        for owned in &zones {
            let kills = owned.buffer.oldest_kills(room);
            room = room.saturating_sub(kills.iter().map(KillRow::bytes).sum());
            batches.extend((!kills.is_empty()).then_some((owned, kills)));
        }
        match self.append(db, &batches).await {
            Err(error) if store::is_about_data(&error) => {
                for (owned, _) in batches {
                    self.write_around_refusals(db, owned).await?;
                }
                Ok(())
            }
            appended => appended.map(drop),
        }
    }

    /// Returns whether all were written. If not, the roll call is to find out why.
    async fn append(&mut self, db: &mut PgConnection, batches: &[(&OwnedZone, Vec<KillRow>)]) -> anyhow::Result<bool> {
        if batches.is_empty() {
            return Ok(false);
        }
        let ends: Vec<_> = batches.iter().map(|(owned, _)| (owned.lease, owned.buffer.ledger_end())).collect();
        let kills: Vec<_> = batches.iter().flat_map(|(_, kills)| kills).collect();
        let written = self.connection.within(store::kills::append(db, self.writer.owner, &ends, &kills)).await;
        if written.as_ref().is_err_and(|error| !store::is_about_data(error)) {
            batches.iter().for_each(|(owned, kills)| owned.buffer.note_unanswered(kills.len()));
        }
        let written = written?;
        for (owned, kills) in batches.iter().filter(|(owned, _)| written.iter().any(|zone| zone == owned.lease.zone)) {
            self.writer.recent.lock().add(owned.buffer.confirm(kills.len()));
            METRICS.kills_confirmed.inc_by(kills.len() as u64);
        }
        if written.len() < batches.len() {
            self.call_at = Instant::now();
        }
        Ok(written.len() == batches.len())
    }

    /// Halves a batch until the kill that is refused stands alone.
    async fn write_around_refusals(&mut self, db: &mut PgConnection, owned: &OwnedZone) -> anyhow::Result<()> {
        let mut count = usize::MAX;
        for _ in 0..STATEMENTS_MAX {
            let mut kills = owned.buffer.oldest_kills(BYTES_AT_ONCE_MAX);
            kills.truncate(count);
            let Some((oldest, tried)) = kills.first().cloned().map(|kill| (kill, kills.len())) else { break };
            match self.append(db, &[(owned, kills)]).await {
                Ok(true) => count = tried * 2,
                Ok(false) => break,
                Err(error) if !store::is_about_data(&error) => return Err(error),
                Err(_) if tried > 1 => count = tried / 2,
                Err(error) => {
                    if !oldest.was_refused {
                        let (kill, why) = (serde_json::to_string(&oldest)?, output::describe(&error));
                        tracing::error!(
                            zone = owned.lease.zone,
                            kill,
                            why,
                            "the database refuses a kill, which waits aside"
                        );
                    }
                    owned.buffer.set_oldest_aside();
                }
            }
        }
        Ok(())
    }
}
