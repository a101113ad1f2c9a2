//! Comparing the database with what this server remembers: has it lost a zone, or has the database gone back?

use std::collections::HashMap;

use sqlx::PgConnection;

use super::{DbWriter, OwnedZone, is_closed};
use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::KillRow;
use crate::server::db_connection::DbConnection;
use crate::store;
use crate::store::ledgers::{self, Ledger};
use crate::store::recovery::{self, Memory, Reconciled, Writes};

#[derive(Default)]
pub(super) struct RollCall {
    /// At the last roll call that came to its end.
    database_id: Option<String>,
    /// Something that this server had committed has been missing since then.
    has_missed: bool,
    /// The next looks for every kill that it remembers. A zone's last proves nothing, as its next owner may have put it back.
    pub is_thorough: bool,
}

impl RollCall {
    pub async fn hold(
        &mut self,
        writer: &DbWriter,
        service: &Service,
        connection: &DbConnection,
        db: &mut PgConnection,
    ) -> anyhow::Result<()> {
        let (zones, id) = (writer.all(), connection.within(recovery::database_id(db)).await?);
        let of_owned = |OwnedZone { lease, buffer, .. }: &OwnedZone| Writes {
            zone: lease.zone,
            kills: None,
            checkpoint: buffer.last_checkpoint_written(),
        };
        let mut writes = writer.recent.lock().writes(self.is_thorough || self.database_id.as_ref() != Some(&id));
        writes.extend(zones.iter().map(of_owned));
        let lacking = connection.within(recovery::that_lack(db, &writes)).await?;
        let ledgers = connection.within(ledgers::read(db, None, &[])).await?;
        let by_zone: HashMap<_, _> = ledgers.iter().map(|ledger| (&*ledger.zone, ledger)).collect();
        for owned in &zones {
            let is_lacking = lacking.iter().any(|zone| zone == owned.lease.zone);
            match by_zone.get(owned.lease.zone) {
                Some(ledger) if recovery::is_taken(ledger, owned.lease) => writer.give_up(service, owned.lease),
                Some(ledger) if !is_lacking && agrees(ledger, owned, &id) => {}
                _ => match reconcile(writer, owned, connection, db, &id).await? {
                    Some(reconciled) => self.report(owned.lease.zone, &reconciled, is_lacking),
                    None => writer.give_up(service, owned.lease),
                },
            }
        }
        for zone in lacking.iter().filter(|&zone| zones.iter().all(|owned| owned.lease.zone != zone)) {
            self.has_missed = true;
            connection.at_length(writer.salvage(db, zone)).await?;
        }
        let others: Vec<_> = ledgers.iter().filter(|ledger| !writer.zones.contains_key(&*ledger.zone)).collect();
        self.settle(&others, writer, service, connection, db, &id).await?;
        *self = RollCall { database_id: Some(id), has_missed: false, is_thorough: !lacking.is_empty() };
        Ok(())
    }

    fn report(&mut self, zone: &str, reconciled: &Reconciled, is_lacking: bool) {
        let &Reconciled { end, put_back, has_reclaimed, has_skipped, .. } = reconciled;
        if is_lacking || has_reclaimed || put_back > 0 {
            self.has_missed = true;
            tracing::error!(zone, put_back, has_reclaimed, "the database has gone back, so the zone is written again");
            METRICS.database_rollbacks.inc();
            METRICS.kills_put_back.inc_by(put_back as u64);
        }
        if has_skipped {
            report_skip(zone, Some(end));
        }
    }

    /// Sees to the zones that no owner has answered for.
    async fn settle(
        &self,
        others: &[&Ledger],
        writer: &DbWriter,
        service: &Service,
        connection: &DbConnection,
        db: &mut PgConnection,
        id: &str,
    ) -> anyhow::Result<()> {
        // It has come through the change with nothing missing, so the database is most likely whole.
        let is_whole = !self.has_missed && self.database_id.as_ref().is_some_and(|old| old != id);
        for ledger in others {
            let is_unanswered = ledger.doubted_through.is_some() && !ledger.is_disturbed;
            let has_moved = ledger.doubted_through.is_none() && ledger.has_moved_from(id) && is_closed(ledger, service);
            if has_moved && is_whole {
                connection.within(recovery::vouch(db, &[&ledger.zone], id)).await?;
            } else if (has_moved || is_unanswered) && connection.within(recovery::skip_if_as(db, ledger, id)).await? {
                report_skip(&ledger.zone, None);
                writer.orphans.lock().extend(writer.past_leases.get(&*ledger.zone).map(|past| *past.key()));
            } else if writer.past_leases.contains_key(&*ledger.zone) && ledger.has_moved_from(id) {
                // The claim to which it has lost the zone may be from a backup. An owner that runs will answer.
                connection.within(recovery::doubt(db, &ledger.zone, 0)).await?;
            }
        }
        Ok(())
    }
}

pub(in crate::server) fn report_skip(zone: &str, goes_on_after: Option<u64>) {
    tracing::error!(
        zone,
        goes_on_after,
        "the database was restored or has failed over, and may have lost kills that nobody remembers; see `aggrod ledger`"
    );
    METRICS.ledger_gaps.inc();
}

fn agrees(ledger: &Ledger, owned: &OwnedZone, database_id: &str) -> bool {
    (ledger.lease, ledger.end, ledger.doubted_through) == (owned.lease.number, owned.buffer.ledger_end(), None)
        && (!ledger.is_migrated || ledger.database_id.as_deref() == Some(database_id))
}

async fn reconcile(
    DbWriter { recent, .. }: &DbWriter,
    OwnedZone { lease, epoch, instance, buffer }: &OwnedZone,
    connection: &DbConnection,
    db: &mut PgConnection,
    database_id: &str,
) -> anyhow::Result<Option<Reconciled>> {
    let mut confirmed: Vec<KillRow> = [recent.lock().of(lease.zone), buffer.kills_that_count()].concat();
    confirmed.sort_by_key(|kill| kill.sequence);
    confirmed.dedup_by_key(|kill| kill.sequence);
    let unanswered = buffer.unanswered_kills();
    let (instance, end) = (instance.as_deref(), buffer.ledger_end());
    let memory = Memory { lease: *lease, epoch: *epoch, instance, end, confirmed: &confirmed, unanswered: &unanswered };
    let reconciled = match connection.at_length(recovery::reconcile(db, &memory, database_id)).await {
        // A gap is better than a zone that can confirm nothing more.
        Err(error) if store::is_about_data(&error) => {
            recent.lock().forget(lease.zone);
            connection
                .at_length(recovery::reconcile(db, &Memory { confirmed: &[], unanswered: &[], ..memory }, database_id))
                .await?
        }
        reconciled => reconciled?,
    };
    if let Some(Reconciled { end, landed, .. }) = reconciled {
        recent.lock().add(buffer.confirm(landed));
        METRICS.kills_confirmed.inc_by(landed as u64);
        buffer.go_on_after(end);
    }
    Ok(reconciled)
}

impl DbWriter {
    /// Puts back what it remembers of a zone that it does not run.
    pub async fn salvage(&self, db: &mut PgConnection, zone: &str) -> anyhow::Result<()> {
        let kills = self.recent.lock().of(zone);
        if kills.is_empty() {
            return Ok(());
        }
        match recovery::salvage(db, zone, &kills).await {
            Ok(0) => {}
            Ok(put_back) => {
                tracing::error!(
                    zone,
                    put_back,
                    "the database has gone back, so kills of a former zone are written again"
                );
                METRICS.database_rollbacks.inc();
                METRICS.kills_put_back.inc_by(put_back as u64);
            }
            Err(error) if store::is_about_data(&error) => self.recent.lock().forget(zone),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
