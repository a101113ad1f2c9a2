//! Carries zones' kills and checkpoints to Postgres, and waits out its absence.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use dashmap::{DashMap, DashSet};
use sqlx::PgConnection;
use tonic::Status;

use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::Vault;
use crate::settings::{Settings, Source};
use crate::store::owners::Owner;
use crate::{output, store};

const WRITE_PERIOD: Duration = Duration::from_millis(100);
const RETRY_DELAY: Duration = Duration::from_millis(500);
/// How often it asks which zones are still this server's, which also shows an outage with nothing to write.
const ROLL_CALL_PERIOD: Duration = Duration::from_secs(1);
const PRUNE_PERIOD: Duration = Duration::from_secs(60);
/// A connection that is frozen reports no error.
const KILLS_TIMEOUT: Duration = Duration::from_secs(5);
const CHECKPOINT_TIMEOUT: Duration = Duration::from_secs(60);
const KILLS_AT_ONCE_MAX: usize = 10_000;

pub(super) struct Keeper {
    pub url: Option<String>,
    pub owner: Owner,
    pub vaults: DashMap<&'static str, Arc<Vault>>,
    /// Zones that another server has taken. This one never takes them back.
    pub lost: DashSet<&'static str>,
    kill_age_max: Duration,
}

/// A connection that is kept only for as long as it answers.
struct Line<'a> {
    url: &'a str,
    db: Option<PgConnection>,
    timeout: Duration,
}

impl Line<'_> {
    async fn connect(&mut self) -> anyhow::Result<PgConnection> {
        if let Some(db) = self.db.take() { Ok(db) } else { store::connect(self.url).await }
    }

    async fn within<T, E: Into<anyhow::Error>>(&self, work: impl Future<Output = Result<T, E>>) -> anyhow::Result<T> {
        tokio::time::timeout(self.timeout, work).await.context("Postgres does not answer")?.map_err(Into::into)
    }
}

impl Keeper {
    pub fn new(settings: &Settings) -> anyhow::Result<Keeper> {
        let owner = Owner(getrandom::u64().ok().context("there are no random numbers")?.cast_signed());
        let url = if let Source::Database(url) = &settings.source { Some(url.clone()) } else { None };
        Ok(Keeper { url, owner, vaults: DashMap::new(), lost: DashSet::new(), kill_age_max: settings.kill_age_max })
    }

    fn all(&self) -> Vec<(&'static str, Arc<Vault>)> {
        self.vaults.iter().map(|entry| (*entry.key(), entry.value().clone())).collect()
    }

    /// Never returns. Kills have a connection of their own, so that no large checkpoint holds them up.
    pub async fn run(&self, service: &Service) {
        let Some(url) = &self.url else { return std::future::pending().await };
        let kills = async {
            let (mut line, mut called_at) = (Line { url, db: None, timeout: KILLS_TIMEOUT }, None);
            loop {
                let result = self.write_kills(service, &mut line, &mut called_at).await;
                pause_after(service, 0, result).await;
            }
        };
        let checkpoints = async {
            let (mut line, mut pruned_at) = (Line { url, db: None, timeout: CHECKPOINT_TIMEOUT }, None);
            loop {
                let result = self.write_checkpoints(service, &mut line, &mut pruned_at).await;
                pause_after(service, 1, result).await;
            }
        };
        tokio::join!(kills, checkpoints);
    }

    async fn write_kills(
        &self,
        service: &Service,
        line: &mut Line<'_>,
        called_at: &mut Option<Instant>,
    ) -> anyhow::Result<()> {
        let (vaults, mut kills, mut counts) = (self.all(), Vec::new(), Vec::new());
        for (zone, vault) in &vaults {
            METRICS.queue_depth.get_or_create(&[("zone", zone), ("queue", "kills")]).set(vault.kills_waiting() as i64);
            let own = vault.oldest_kills(KILLS_AT_ONCE_MAX - kills.len());
            counts.push(own.len());
            kills.extend(own);
        }
        let mut db = line.connect().await?;
        if !kills.is_empty() {
            let owned = line.within(store::kills::write(&mut db, self.owner, &kills)).await?;
            for ((zone, vault), count) in vaults.iter().zip(counts).filter(|&(_, count)| count > 0) {
                if owned.iter().any(|own| own == zone) {
                    vault.confirm(count);
                    METRICS.kills_confirmed.inc_by(count as u64);
                } else {
                    self.give_up(service, zone);
                }
            }
        }
        if called_at.is_none_or(|time| time.elapsed() > ROLL_CALL_PERIOD) {
            let owned: BTreeSet<_> =
                line.within(store::owners::zones_of(&mut db, self.owner)).await?.into_iter().collect();
            vaults.iter().filter(|(zone, _)| !owned.contains(*zone)).for_each(|(zone, _)| self.give_up(service, zone));
            *called_at = Some(Instant::now());
        }
        line.db = Some(db);
        Ok(())
    }

    async fn write_checkpoints(
        &self,
        service: &Service,
        line: &mut Line<'_>,
        pruned_at: &mut Option<Instant>,
    ) -> anyhow::Result<()> {
        let (mut db, prunes) = (line.connect().await?, pruned_at.is_none_or(|time| time.elapsed() > PRUNE_PERIOD));
        for (zone, vault) in self.all() {
            if let Some(checkpoint) = vault.checkpoint_to_write() {
                if line.within(store::checkpoints::write(&mut db, zone, self.owner, &checkpoint)).await? {
                    vault.note_written(&checkpoint);
                    METRICS.checkpoints_written.inc();
                } else {
                    self.give_up(service, zone);
                }
            }
            if prunes {
                line.within(store::kills::prune(&mut db, zone, self.kill_age_max)).await?;
            }
        }
        (line.db, *pruned_at) = (Some(db), if prunes { Some(Instant::now()) } else { *pruned_at });
        Ok(())
    }

    pub fn give_up(&self, service: &Service, zone: &'static str) {
        self.lost.insert(zone);
        if let Some((_, vault)) = self.vaults.remove(zone) {
            tracing::error!(
                zone,
                unconfirmed_kills = vault.kills_waiting(),
                "another server has taken the zone, so this one stops it"
            );
            service.zones.remove(zone, Status::unavailable("another server has taken the zone"));
        }
    }

    /// For the end, while [`Keeper::run`] goes on.
    pub async fn wait_until_written(&self, patience: Duration) -> anyhow::Result<()> {
        let written = async {
            while !self.all().iter().all(|(_, vault)| vault.is_written()) {
                tokio::time::sleep(WRITE_PERIOD / 5).await;
            }
        };
        tokio::time::timeout(patience, written).await.map_err(|_| {
            let kills: usize = self.all().iter().map(|(_, vault)| vault.kills_waiting()).sum();
            anyhow::anyhow!("Postgres has not taken the last checkpoints, nor {kills} unconfirmed kills")
        })
    }
}

/// An outage is logged as it begins and ends.
async fn pause_after(service: &Service, line: usize, result: anyhow::Result<()>) {
    let delay = if result.is_ok() { WRITE_PERIOD } else { RETRY_DELAY };
    {
        let mut faults = service.database_faults.lock();
        let was_up = faults.iter().all(Option::is_none);
        faults[line] = result.err().map(|error| output::describe(&error));
        match faults.iter().flatten().next() {
            Some(fault) if was_up => tracing::error!("kills and checkpoints wait for the database: {fault}"),
            None if !was_up => tracing::info!("the database is back"),
            _ => {}
        }
        METRICS.database_up.set(faults.iter().all(Option::is_none).into());
    }
    tokio::time::sleep(delay).await;
}
