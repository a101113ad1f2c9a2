//! Starting one zone: for the first time here, after a panic, or on a new map.

use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_content::Content;
use aggrod_sim::ZoneOptions;
use anyhow::Context;
use sqlx::PgConnection;

use super::ZoneSupervisor;
use crate::metrics::METRICS;
use crate::output;
use crate::refusal::TooNew;
use crate::runtime::{Instance, WriteBuffer, is_instance, template_of, wall_ms};
use crate::server::db_writer::{OwnedZone, report_skip};
use crate::server::restore;
use crate::store::owners::{self, Lease, Owner};
use crate::store::{instances, ledgers, recovery};

/// A zone that fails twice within this time may be failing on its checkpoint, so it starts afresh.
const RELAPSE_TIME: Duration = Duration::from_secs(60);

/// Each keeps a thread busy. With so many of one zone, it waits for other content.
const ABANDONED_MAX: usize = 2;
/// For a running zone to take another map. If it is in a long tick, it is asked again later.
const ANSWER_TIME: Duration = Duration::from_secs(1);

/// A release can have thousands of errors.
const REASON_WORDS_MAX: usize = 80;

pub(super) struct Start {
    pub owned: OwnedZone,
    pub instance: Option<Instance>,
}

impl ZoneSupervisor {
    pub(super) fn may_start(&mut self, id: &str, content: &Content) -> bool {
        let old = self.service.zones.get(id).filter(|zone| zone.is_stuck());
        if old.as_ref().is_some_and(|zone| zone.is_running()) {
            return false;
        }
        self.abandoned.retain(|zone| zone.is_stuck() && old.as_ref().is_none_or(|old| !Arc::ptr_eq(old, zone)));
        self.abandoned.extend(old);
        let on_this = self.abandoned.iter().filter(|zone| zone.id() == id && zone.content().hash == content.hash);
        // Two runners must not share a buffer.
        on_this.count() < ABANDONED_MAX && self.retiring.iter().all(|zone| zone.id() != id)
    }

    pub(super) async fn start(
        &mut self,
        id: &'static str,
        content: Arc<Content>,
        db: Option<&mut PgConnection>,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<()> {
        let start = match db {
            Some(db) => match self.prepare_from(db, id, known).await {
                Err(error) if error.is::<TooNew>() => return self.give_up_too_new(db, id, &error).await,
                prepared => prepared?,
            },
            None => Some(self.prepare_in_memory(id, self.service.zones.get(id).and_then(|zone| zone.instance.clone()))),
        };
        match start {
            Some(start) => self.open(start, content).await,
            None => Ok(()),
        }
    }

    /// Leaves all that is stored of a zone as it is, for a newer version.
    async fn give_up_too_new(
        &self,
        db: &mut PgConnection,
        id: &'static str,
        why: &anyhow::Error,
    ) -> anyhow::Result<()> {
        if let Some((_, lease)) = owners::count_start(db, id, self.writer.owner, 0).await? {
            owners::hand_over(db, lease, Owner::VACANT).await?;
        }
        let why = output::describe(why).split_whitespace().take(REASON_WORDS_MAX).collect::<Vec<_>>().join(" ");
        tracing::error!(zone = id, "giving the zone up: {why}");
        let mut given_up = self.service.zones_given_up.lock();
        given_up.insert(id, why);
        METRICS.zones_given_up.set(given_up.len() as i64);
        Ok(())
    }

    /// With no database to count starts in, the clock gives the epoch.
    pub(super) fn prepare_in_memory(&self, zone: &'static str, instance: Option<Instance>) -> Start {
        let lease = Lease { zone, owner: self.writer.owner, number: 0 };
        let new = || OwnedZone { lease, epoch: 0, instance: None, buffer: Arc::default() };
        Start {
            owned: OwnedZone { epoch: wall_ms(), ..self.writer.zones.entry(zone).or_insert_with(new).clone() },
            instance,
        }
    }

    /// Gives nothing if the zone is not this server's after all, or not yet.
    async fn prepare_from(
        &mut self,
        db: &mut PgConnection,
        id: &'static str,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<Option<Start>> {
        let old = self.writer.zones.get(id).map(|owned| owned.clone());
        let owned = match old {
            Some(old) => Some(self.count_restart(db, old).await?),
            None => self.take_over(db, id, known).await?,
        };
        Ok(owned
            .map(|owned| Start { instance: owned.instance.as_deref().map(|(instance, _)| instance.clone()), owned }))
    }

    /// For a zone that goes on from memory.
    async fn count_restart(&self, db: &mut PgConnection, old: OwnedZone) -> anyhow::Result<OwnedZone> {
        let counted = owners::count_start(db, old.lease.zone, self.writer.owner, old.epoch).await?;
        // The writer finds out within a second whether the zone is lost, or the database has gone back.
        let (epoch, _) = counted.filter(|&(_, lease)| lease == old.lease).context("its lease is in doubt")?;
        self.writer.zones.alter(old.lease.zone, |_, owned| OwnedZone { epoch, ..owned });
        Ok(OwnedZone { epoch, ..old })
    }

    async fn take_over(
        &mut self,
        db: &mut PgConnection,
        id: &'static str,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<Option<OwnedZone>> {
        let writer = &self.writer;
        if self.settings.cluster.is_none() && !self.seized.contains(id) {
            // A newer server may be running it, and must not lose it to one that cannot.
            restore::read_restore_point(db, id, known).await?;
            owners::seize(db, id, writer.owner).await?;
        }
        // The first raises a doubt if kills are missing at the ledger's end, and the second puts those back.
        writer.salvage(db, id).await?;
        let Some(ledger_end) = self.settle_ledger(db, id).await? else { return Ok(None) };
        writer.salvage(db, id).await?;
        let Some((epoch, lease)) = owners::count_start(db, id, writer.owner, 0).await? else { return Ok(None) };
        let instance = if is_instance(id) { instances::read(db, id).await? } else { None };
        if is_instance(id) && instance.is_none() {
            return Ok(None);
        }
        let mut restore_point = restore::read_restore_point(db, id, known).await?;
        let kills_before = instance.as_ref().map_or(0, |&(_, kills_before)| kills_before);
        restore_point.kills.retain(|kill| kill.sequence > kills_before);
        let buffer = WriteBuffer::for_database(restore_point, ledger_end, self.settings.kills_waiting_max).into();
        let owned = OwnedZone { lease, epoch, instance: instance.map(Arc::new), buffer };
        writer.zones.insert(id, owned.clone());
        self.seized.insert(id);
        Ok(Some(owned))
    }

    /// Gives the ledger's end. If the database may have gone back, a node first waits for whoever remembers the zone.
    async fn settle_ledger(&self, db: &mut PgConnection, id: &'static str) -> anyhow::Result<Option<u64>> {
        let own = |ledger: &ledgers::Ledger| ledger.owner == self.writer.owner;
        let Some(ledger) = ledgers::of_zone(db, id).await?.filter(own) else { return Ok(None) };
        if !ledger.is_migrated {
            return Ok(Some(ledger.end));
        }
        let database_id = recovery::database_id(db).await?;
        let has_gone_back = self.writer.past_leases.remove(id).is_some_and(|(_, past)| ledger.lease <= past);
        let is_in_doubt = has_gone_back || ledger.has_moved_from(&database_id) || ledger.doubted_through.is_some();
        let is_news = match ledger.database_id {
            _ if is_in_doubt && self.settings.cluster.is_some() => {
                return Ok(recovery::doubt(db, id, 0).await.map(|()| None)?);
            }
            _ if is_in_doubt => recovery::skip(db, &[id], &database_id).await.map(|()| true)?,
            None if ledger.end == 0 => recovery::begin_ledger(db, id, &database_id).await?,
            None => recovery::vouch(db, &[id], &database_id).await.map(|()| false)?,
            // The zone would start without the timers of those kills.
            Some(_) if self.settings.cluster.is_some() && ledger.has_just_skipped() => return Ok(None),
            Some(_) => return Ok(Some(ledger.end)),
        };
        let end = ledgers::of_zone(db, id).await?.map(|ledger| ledger.end);
        if is_news {
            report_skip(id, end);
        }
        Ok(end)
    }

    pub(super) async fn open(&mut self, Start { owned, instance }: Start, content: Arc<Content>) -> anyhow::Result<()> {
        let (id, OwnedZone { lease, epoch, buffer, .. }) = (owned.lease.zone, owned);
        let (mut options, level) =
            (self.options(id, epoch)?, content.zone(template_of(id)).map(|zone| zone.level.clone()));
        options.difficulty = instance.as_ref().and_then(|instance| instance.difficulty);
        tokio::task::spawn_blocking(move || level.iter().for_each(|level| level.prepare())).await?;
        let old = self.service.zones.get(id);
        if let Some(running) = old.as_ref().filter(|zone| zone.is_running()) {
            let asked = running.ask(move |runner| runner.start_again(content, options));
            let Ok(answer) = tokio::time::timeout(ANSWER_TIME, asked).await else { return Ok(()) };
            answer??;
            tracing::info!(zone = id, "started again, as its map has changed");
        } else {
            let has_relapsed = old.is_some()
                && self.restored_at.insert(id, Instant::now()).is_some_and(|time| time.elapsed() < RELAPSE_TIME);
            if has_relapsed {
                tracing::error!(zone = id, "the zone has failed again, so it starts afresh and keeps only its timers");
            }
            let opening = tokio::task::spawn_blocking(move || {
                restore::reopen(id, instance, content, options, buffer, !has_relapsed)
            });
            let opening = opening.await??;
            // The lease may have been lost meanwhile. The entry is held, so that it cannot be lost unnoticed now.
            if let Some(_held) = self.writer.zones.get(id).filter(|owned| owned.lease == lease) {
                self.service.zones.open(opening);
            }
        }
        tracing::debug!(zone = id, epoch, seed = options.seed, "opened");
        Ok(())
    }

    fn options(&self, id: &str, epoch: u64) -> anyhow::Result<ZoneOptions> {
        let (settings, mut options) = (&self.settings, ZoneOptions::default());
        // Not the clock: frames carry that, and whoever knows the seed can foresee every roll.
        options.seed = settings.seed.or_else(|| getrandom::u64().ok()).context("there are no random numbers")?;
        (options.epoch, options.tick_rate) = (epoch, settings.tick_rate);
        options.is_hosted = self.service.is_hosted(id);
        Ok(options)
    }
}
