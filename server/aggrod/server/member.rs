//! A node's part in its cluster: renewing its leases, reading everyone's, and claiming what is free.

use std::sync::Arc;
use std::time::{Duration, Instant};

use prost::Message;
use sqlx::PgConnection;
use tokio_util::sync::CancellationToken;

use super::db_connection::{DbConnection, Purpose, note_outcome};
use super::shares::Shares;
use crate::metrics::METRICS;
use crate::rpc::{Directory, Service};
use crate::runtime::{is_instance, template_of};
use crate::store::nodes::{self, NodeRow, Stamp};
use crate::store::owners::{self, Owner};

const BEATS_PER_LEASE: u32 = 8;
const BEAT_MAX: Duration = Duration::from_secs(1);
/// Zones that are still free after so many beats go to any node with room, whatever its share. Nodes that are on
/// different releases do not agree on the shares.
const OVERDUE_BEATS: u32 = 4;

pub(super) struct Member {
    row: NodeRow,
    lease: Duration,
    connection: DbConnection,
    /// As it is set. Memory can make that of its row less.
    capacity: u32,
    /// Nothing, before its first beat.
    claims_from: Option<Instant>,
    /// The start of the present unbroken run of beats, and its last.
    in_touch: Option<(Instant, Instant, Stamp)>,
    beats_with_free_zones: u32,
}

impl Member {
    pub fn new(connection: DbConnection, owner: Owner, address: String, capacity: u32, lease: Duration) -> Member {
        let row = NodeRow {
            owner,
            address,
            capacity: capacity.cast_signed(),
            is_leaving: false,
            is_silent: false,
            report: Vec::new(),
        };
        Member { row, lease, connection, capacity, claims_from: None, in_touch: None, beats_with_free_zones: 0 }
    }

    /// Until `done`, so that the leases hold while the last checkpoints are written.
    pub async fn run(&mut self, service: &Service, done: &CancellationToken) {
        let period = (self.lease / BEATS_PER_LEASE).min(BEAT_MAX);
        while done.run_until_cancelled(tokio::time::sleep(period)).await.is_some() {
            let Some(result) = done.run_until_cancelled(self.beat(service)).await else { return };
            note_outcome(service, Purpose::Leases, &result);
        }
    }

    pub async fn beat(&mut self, service: &Service) -> anyhow::Result<()> {
        // Taken, so that a failure breaks the run.
        let (run, mut db) = (self.in_touch.take(), self.connection.take().await?);
        (self.row.is_leaving, self.row.report) = (service.stop.is_cancelled(), service.own_status().encode_to_vec());
        self.row.capacity = self.room_in_memory(service).min(self.capacity.into()) as i32;
        let (replaced, stamp) = self.connection.within(nodes::renew(&mut db, &self.row, self.lease)).await?;
        let now = Instant::now();
        // Loading a dump breaks no connection.
        let run = run.filter(|(_, last, own)| now - *last < self.lease / 2 && replaced.as_ref() == Some(own));
        let since = run.map_or(now, |(since, ..)| since);
        // After an outage every lease has run out, and its owner must have the time to renew it.
        if now - since >= self.lease {
            for address in self.connection.within(nodes::evict(&mut db, &stamp)).await? {
                tracing::warn!(node = address, "a node's lease has run out, so its zones are free");
            }
        }
        let mut directory = self.read(service, &mut db).await?;
        // After a restore, a zone may look free until its owner is back and has claimed it again.
        if since == now {
            self.claims_from = Some(self.claims_from.map_or(now, |_| now + self.lease / 2));
        }
        let may_claim = self.claims_from <= Some(now)
            && (directory.free_zones().next().is_none()
                || self.connection.within(nodes::has_stamp(&mut db, &stamp)).await?);
        if may_claim && self.claim(service, &directory, &mut db).await? > 0 {
            directory = self.read(service, &mut db).await?;
        }
        measure(&directory);
        *service.directory.lock() = Some(Arc::new(directory));
        self.connection.put_back(db);
        self.in_touch = Some((since, now, stamp));
        Ok(())
    }

    /// The zones that it has, and as many more of the largest other zone as fit.
    fn room_in_memory(&self, service: &Service) -> u64 {
        let (estimate, directory) = (service.edition().estimate, service.directory());
        let own: Vec<_> = directory.iter().flat_map(|directory| directory.zones_of(self.row.owner)).collect();
        let others = estimate.zones.iter().filter(|(zone, _)| own.binary_search(zone).is_err()).map(|(_, bytes)| bytes);
        let largest = others.max().or(estimate.zones.values().max()).copied().unwrap_or(1);
        let used = estimate.for_zones(own.iter().map(|id| template_of(id)));
        own.len() as u64 + service.memory_max.saturating_sub(used) / largest
    }

    async fn read(&self, service: &Service, db: &mut PgConnection) -> anyhow::Result<Directory> {
        let holdings = self.connection.within(owners::holdings(db)).await?;
        let rows = self.connection.within(nodes::all(db)).await?;
        Ok(Directory::new(&self.row, rows, holdings, &service.edition().content))
    }

    async fn claim(&mut self, service: &Service, directory: &Directory, db: &mut PgConnection) -> anyhow::Result<u64> {
        let free = directory.free_zones().filter(|zone| !service.zones_given_up.lock().contains_key(zone));
        let (instances, zones): (Vec<_>, Vec<_>) = free.partition(|zone| is_instance(zone));
        self.beats_with_free_zones = if zones.is_empty() { 0 } else { self.beats_with_free_zones.saturating_add(1) };
        let (shares, owner, mut claimed) = (Shares::of(directory), self.row.owner, 0);
        let room = shares.room_of(owner);
        let zone_count =
            zones.len().min(if self.beats_with_free_zones > OVERDUE_BEATS { room } else { shares.lack_of(owner) });
        let instance_count = instances.len().div_ceil(shares.nodes().max(1)).min(room - zone_count);
        for (free, count) in [(zones, zone_count), (instances, instance_count)] {
            if count > 0 {
                claimed += self.connection.within(owners::claim(db, &free, count, owner)).await?;
            }
        }
        if claimed > 0 {
            tracing::info!(zones = claimed, "claimed");
        }
        Ok(claimed)
    }

    /// Once everything is written. If this fails, the zones are free when the lease runs out.
    pub async fn leave(&mut self, service: &Service) -> anyhow::Result<()> {
        let (mut db, directory) = (self.connection.take().await?, service.directory());
        let others =
            directory.iter().flat_map(|directory| &directory.nodes).filter(|node| node.owner != self.row.owner);
        let staying = others.filter(|node| !node.status.leaving && !node.status.silent);
        let (able, older): (Vec<_>, Vec<_>) = staying.partition(|node| node.can_read_our_checkpoints());
        // A node of release 1 would claim a free zone, and start it afresh.
        let heirs: Vec<_> = able.iter().map(|node| node.owner).filter(|_| !older.is_empty()).collect();
        self.connection.within(nodes::leave(&mut db, self.row.owner, &heirs)).await
    }
}

fn measure(directory: &Directory) {
    let free = directory.free_zones().count();
    METRICS.cluster_nodes.set(directory.nodes.len() as i64);
    METRICS.cluster_capacity.set(directory.nodes.iter().map(|node| i64::from(node.status.capacity)).sum());
    for (state, count) in [("owned", directory.zones.len() - free), ("unowned", free)] {
        METRICS.cluster_zones.get_or_create(&[("state", state)]).set(count as i64);
    }
}
