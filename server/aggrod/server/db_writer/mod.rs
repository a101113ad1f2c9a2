//! Carries zones' kills and checkpoints to Postgres, and waits out its absence.

mod checkpoints;
mod kills;
mod recent;
mod roll_call;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use dashmap::DashMap;
use parking_lot::Mutex;
use sqlx::PgConnection;

use self::recent::RecentKills;
pub(super) use self::roll_call::report_skip;
use super::db_connection::{DbConnection, Purpose, note_outcome};
use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::{Ending, Instance, WriteBuffer, template_of};
use crate::settings::{Settings, Source};
use crate::store;
use crate::store::ledgers::Ledger;
use crate::store::owners::{Lease, Owner};

const WRITE_PERIOD: Duration = Duration::from_millis(100);
const RETRY_DELAY: Duration = Duration::from_millis(500);

pub(super) struct DbWriter {
    pub url: Option<String>,
    pub owner: Owner,
    /// Of its connections.
    name: String,
    pub zones: DashMap<&'static str, OwnedZone>,
    /// The last lease of each zone that it has had and lost. A database that offers it that again has gone back.
    pub past_leases: DashMap<&'static str, i64>,
    /// Zones that it has lost to a claim for which no server answers.
    pub orphans: Mutex<Vec<&'static str>>,
    recent: Mutex<RecentKills>,
    kill_age_max: Duration,
}

/// What is kept of a zone that this server has.
#[derive(Clone)]
pub(super) struct OwnedZone {
    pub lease: Lease,
    pub epoch: u64,
    /// With the last kill of the parties before.
    pub instance: Option<Arc<(Instance, u64)>>,
    pub buffer: Arc<WriteBuffer>,
}

impl DbWriter {
    pub fn new(settings: &Settings) -> anyhow::Result<DbWriter> {
        let owner = Owner(getrandom::u64().ok().context("there are no random numbers")?.cast_signed() | 1);
        Ok(DbWriter {
            url: if let Source::Database(url) = &settings.source { Some(url.clone()) } else { None },
            owner,
            name: store::name_of_server(owner, settings.cluster.is_some(), settings.memory_max),
            zones: DashMap::new(),
            past_leases: DashMap::new(),
            orphans: Mutex::default(),
            recent: Mutex::default(),
            kill_age_max: settings.kill_age_max,
        })
    }

    /// One that is made when it is needed, and again after a failure.
    pub fn connection(&self, timeout: Duration) -> Option<DbConnection> {
        self.url.as_ref().map(|url| DbConnection::new(url, &self.name, timeout))
    }

    pub async fn connect(&self, timeout: Duration) -> anyhow::Result<Option<PgConnection>> {
        let Some(mut connection) = self.connection(timeout) else { return Ok(None) };
        connection.take().await.map(Some)
    }

    fn all(&self) -> Vec<OwnedZone> {
        self.zones.iter().map(|entry| entry.clone()).collect()
    }

    /// Never returns. Kills have a connection of their own, so that no large checkpoint holds them up.
    pub async fn run(&self, service: &Service) {
        let connections = self.connection(kills::TIMEOUT).zip(self.connection(checkpoints::TIMEOUT));
        let Some((for_kills, for_checkpoints)) = connections else { return std::future::pending().await };
        tokio::join!(kills::run(self, service, for_kills), checkpoints::run(self, service, for_checkpoints));
    }

    /// A newer lease of the same zone is left alone.
    fn give_up(&self, service: &Service, lease: Lease) {
        if let Some((zone, OwnedZone { buffer, .. })) =
            self.zones.remove_if(lease.zone, |_, owned| owned.lease == lease)
        {
            tracing::error!(
                zone,
                unconfirmed_kills = buffer.kills_waiting(),
                "another server has taken the zone, so this one stops it"
            );
            METRICS.zones_lost.inc();
            self.past_leases.insert(zone, lease.number);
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

    pub fn kills_refused(&self) -> usize {
        self.zones.iter().map(|owned| owned.buffer.kills_refused()).sum()
    }
}

/// Whether no server is to run the zone: it is a closed instance, or the content no longer has it.
fn is_closed(ledger: &Ledger, service: &Service) -> bool {
    ledger.owner == Owner::NOBODY || service.edition().content.zone(template_of(&ledger.zone)).is_none()
}

async fn pause_after(service: &Service, purpose: Purpose, result: anyhow::Result<()>) {
    note_outcome(service, purpose, &result);
    tokio::time::sleep(if result.is_ok() { WRITE_PERIOD } else { RETRY_DELAY }).await;
}
