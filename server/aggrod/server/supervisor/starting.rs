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
use crate::server::db_writer::OwnedZone;
use crate::server::restore;
use crate::store::instances;
use crate::store::owners::{self, Lease, Owner};

/// A zone that fails twice within this time may be failing on its checkpoint, so it starts afresh.
const RELAPSE_TIME: Duration = Duration::from_secs(60);

/// A release can have thousands of errors.
const REASON_WORDS_MAX: usize = 80;

pub(super) struct Start {
    pub epoch: u64,
    pub owned: OwnedZone,
    pub instance: Option<Instance>,
}

impl ZoneSupervisor {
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
        if let Some((_, lease)) = owners::count_start(db, id, self.writer.owner).await? {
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
        let new = || OwnedZone { lease: Lease { zone, owner: self.writer.owner, number: 0 }, buffer: Arc::default() };
        Start { epoch: wall_ms(), owned: self.writer.zones.entry(zone).or_insert_with(new).clone(), instance }
    }

    /// Gives nothing if the zone is not this server's after all.
    async fn prepare_from(
        &mut self,
        db: &mut PgConnection,
        id: &'static str,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<Option<Start>> {
        let (writer, old) = (&self.writer, self.writer.zones.get(id).map(|owned| owned.clone()));
        if self.settings.cluster.is_none() && !self.seized.contains(id) {
            // A newer server may be running it, and must not lose it to one that cannot.
            restore::read_restore_point(db, id, known).await?;
            owners::seize(db, id, writer.owner).await?;
        }
        let counted = owners::count_start(db, id, writer.owner).await?;
        // Another owner has been in between, so what is in memory is out of date.
        if let Some(old) = old.as_ref().filter(|old| counted.is_none_or(|(_, lease)| lease != old.lease)) {
            writer.give_up(&self.service, old.lease);
        }
        let Some((epoch, lease)) = counted else { return Ok(None) };
        let (instance, kills_before) = match is_instance(id) {
            true => match instances::read(db, id).await? {
                Some((instance, kills_before)) => (Some(instance), kills_before),
                None => return Ok(None),
            },
            false => (None, 0),
        };
        let owned = match old.filter(|old| old.lease == lease) {
            Some(owned) => owned,
            None => {
                let mut restore_point = restore::read_restore_point(db, id, known).await?;
                restore_point
                    .kills
                    .iter_mut()
                    .filter(|kill| kill.sequence <= kills_before)
                    .for_each(|kill| kill.respawn = None);
                let owned = OwnedZone {
                    lease,
                    buffer: WriteBuffer::for_database(restore_point, self.settings.kills_waiting_max).into(),
                };
                writer.zones.insert(id, owned.clone());
                owned
            }
        };
        self.seized.insert(id);
        Ok(Some(Start { epoch, owned, instance }))
    }

    pub(super) async fn open(
        &mut self,
        Start { epoch, owned, instance }: Start,
        content: Arc<Content>,
    ) -> anyhow::Result<()> {
        let (OwnedZone { lease, buffer }, id) = (owned.clone(), owned.lease.zone);
        let (options, level) = (self.options(id, epoch)?, content.zone(template_of(id)).map(|zone| zone.level.clone()));
        tokio::task::spawn_blocking(move || level.iter().for_each(|level| level.prepare())).await?;
        let old = self.service.zones.get(id);
        if let Some(running) = old.as_ref().filter(|zone| zone.is_running()) {
            running.ask(move |runner| runner.start_again(content, options)).await??;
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
