//! Carries zones' kills and checkpoints to Postgres, and waits out its absence.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use dashmap::DashMap;

use super::db_connection::{DbConnection, Purpose, note_outcome};
use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::Ending;
use crate::runtime::WriteBuffer;
use crate::settings::{Settings, Source};
use crate::store;
use crate::store::owners::{Lease, Owner};

const WRITE_PERIOD: Duration = Duration::from_millis(100);
const RETRY_DELAY: Duration = Duration::from_millis(500);
/// How often it asks which zones are still this server's, which also shows an outage with nothing to write.
const ROLL_CALL_PERIOD: Duration = Duration::from_secs(1);
const PRUNE_PERIOD: Duration = Duration::from_secs(60);
const KILLS_TIMEOUT: Duration = Duration::from_secs(5);
const CHECKPOINT_TIMEOUT: Duration = Duration::from_secs(60);
const KILLS_AT_ONCE_MAX: usize = 10_000;

pub(super) struct DbWriter {
    pub url: Option<String>,
    pub owner: Owner,
    pub zones: DashMap<&'static str, OwnedZone>,
    kill_age_max: Duration,
}

/// What is kept of a zone that this server has.
#[derive(Clone)]
pub(super) struct OwnedZone {
    pub lease: Lease,
    pub buffer: Arc<WriteBuffer>,
}

impl DbWriter {
    pub fn new(settings: &Settings) -> anyhow::Result<DbWriter> {
        let owner = Owner(getrandom::u64().ok().context("there are no random numbers")?.cast_signed() | 1);
        let url = if let Source::Database(url) = &settings.source { Some(url.clone()) } else { None };
        Ok(DbWriter { url, owner, zones: DashMap::new(), kill_age_max: settings.kill_age_max })
    }

    fn all(&self) -> Vec<OwnedZone> {
        self.zones.iter().map(|entry| entry.clone()).collect()
    }

    /// Never returns. Kills have a connection of their own, so that no large checkpoint holds them up.
    pub async fn run(&self, service: &Service) {
        let Some(url) = &self.url else { return std::future::pending().await };
        let kills = async {
            let (mut connection, mut called_at) = (DbConnection::new(url, self.owner, KILLS_TIMEOUT), None);
            loop {
                let result = self.write_kills(service, &mut connection, &mut called_at).await;
                pause_after(service, Purpose::Kills, result).await;
            }
        };
        let checkpoints = async {
            let (mut connection, mut pruned_at) = (DbConnection::new(url, self.owner, CHECKPOINT_TIMEOUT), None);
            loop {
                let result = self.write_checkpoints(service, &mut connection, &mut pruned_at).await;
                pause_after(service, Purpose::Checkpoints, result).await;
            }
        };
        tokio::join!(kills, checkpoints);
    }

    async fn write_kills(
        &self,
        service: &Service,
        connection: &mut DbConnection,
        called_at: &mut Option<Instant>,
    ) -> anyhow::Result<()> {
        let (zones, mut kills, mut writers) = (self.all(), Vec::new(), Vec::new());
        for OwnedZone { lease, buffer } in &zones {
            METRICS
                .queue_depth
                .get_or_create(&[("zone", lease.zone), ("queue", "kills")])
                .set(buffer.kills_waiting() as i64);
            let own = buffer.oldest_kills(KILLS_AT_ONCE_MAX - kills.len());
            writers.extend((!own.is_empty()).then_some((*lease, buffer, own.len())));
            kills.extend(own);
        }
        let mut db = connection.take().await?;
        if !kills.is_empty() {
            let leases: Vec<_> = writers.iter().map(|&(lease, ..)| lease).collect();
            let owned = connection.within(store::kills::write(&mut db, self.owner, &leases, &kills)).await?;
            for (lease, buffer, count) in writers {
                if owned.iter().any(|own| own == lease.zone) {
                    buffer.confirm(count);
                    METRICS.kills_confirmed.inc_by(count as u64);
                } else {
                    self.give_up(service, lease);
                }
            }
        }
        if called_at.is_none_or(|time| time.elapsed() > ROLL_CALL_PERIOD) {
            let held: HashMap<_, _> =
                connection.within(store::owners::leases_of(&mut db, self.owner)).await?.into_iter().collect();
            let leases = zones.iter().map(|owned| owned.lease);
            leases
                .filter(|lease| held.get(lease.zone) != Some(&lease.number))
                .for_each(|lease| self.give_up(service, lease));
            *called_at = Some(Instant::now());
        }
        connection.put_back(db);
        Ok(())
    }

    async fn write_checkpoints(
        &self,
        service: &Service,
        connection: &mut DbConnection,
        pruned_at: &mut Option<Instant>,
    ) -> anyhow::Result<()> {
        let (mut db, prunes) = (connection.take().await?, pruned_at.is_none_or(|time| time.elapsed() > PRUNE_PERIOD));
        for OwnedZone { lease, buffer } in self.all() {
            if let Some(checkpoint) = buffer.checkpoint_to_write() {
                if connection.within(store::checkpoints::write(&mut db, lease, &checkpoint)).await? {
                    buffer.note_written(&checkpoint);
                    METRICS.checkpoints_written.inc();
                    METRICS.checkpoint_bytes.inc_by(checkpoint.state.len() as u64);
                } else {
                    self.give_up(service, lease);
                }
            }
            if prunes {
                connection.within(store::kills::prune(&mut db, lease, self.kill_age_max)).await?;
            }
        }
        connection.put_back(db);
        *pruned_at = if prunes { Some(Instant::now()) } else { *pruned_at };
        Ok(())
    }

    /// A newer lease of the same zone is left alone.
    pub fn give_up(&self, service: &Service, lease: Lease) {
        if let Some((zone, OwnedZone { buffer, .. })) =
            self.zones.remove_if(lease.zone, |_, owned| owned.lease == lease)
        {
            tracing::error!(
                zone,
                unconfirmed_kills = buffer.kills_waiting(),
                "another server has taken the zone, so this one stops it"
            );
            METRICS.zones_lost.inc();
            service.zones.remove(zone, Ending::unavailable("another server has taken the zone"));
        }
    }

    /// For zones that have stopped, while [`DbWriter::run`] goes on.
    pub async fn wait_until_written(&self, is_meant: impl Fn(&str) -> bool, patience: Duration) -> anyhow::Result<()> {
        let buffers = || self.all().into_iter().filter(|owned| is_meant(owned.lease.zone)).map(|owned| owned.buffer);
        let written = async {
            while !buffers().all(|buffer| buffer.is_written()) {
                tokio::time::sleep(WRITE_PERIOD / 5).await;
            }
        };
        tokio::time::timeout(patience, written).await.map_err(|_| {
            let kills: usize = buffers().map(|buffer| buffer.kills_waiting()).sum();
            anyhow::anyhow!("Postgres has not taken the last checkpoints, nor {kills} unconfirmed kills")
        })
    }
}

async fn pause_after(service: &Service, purpose: Purpose, result: anyhow::Result<()>) {
    note_outcome(service, purpose, &result);
    tokio::time::sleep(if result.is_ok() { WRITE_PERIOD } else { RETRY_DELAY }).await;
}
