//! How this server and its cluster are doing.

use aggrod_content::internals::CONTENT_LEVEL;
use aggrod_proto::v1 as pb;
use aggrod_sim::internals::CHECKPOINT_FORMAT;

use super::{Edition, Service};

impl Service {
    fn own_zones(&self) -> Vec<pb::ZoneStatus> {
        self.zones
            .all()
            .iter()
            .map(|zone| pb::ZoneStatus { address: self.advertised.clone(), ..zone.status() })
            .collect()
    }

    /// In the order of their ids. In a cluster, those of every node and those of none.
    pub(super) fn all_zones(&self) -> Vec<pb::ZoneStatus> {
        let mut zones = self.own_zones();
        if let Some(directory) = self.directory() {
            let elsewhere = directory.zones.keys().filter(|&id| zones.binary_search_by(|own| own.id.cmp(id)).is_err());
            zones.extend(elsewhere.map(|id| directory.status_of(id)).collect::<Vec<_>>());
        }
        for (&id, why) in &*self.zones_given_up.lock() {
            if zones.iter().all(|zone| zone.id != id) {
                zones.push(pb::ZoneStatus { id: id.to_owned(), ..pb::ZoneStatus::default() });
            }
            for zone in zones.iter_mut().filter(|zone| zone.id == id && zone.address.is_empty()) {
                zone.why_still = format!("given up: {why}");
            }
        }
        zones.sort_by(|a, b| a.id.cmp(&b.id));
        zones
    }

    /// What it tells the other nodes.
    pub fn own_status(&self) -> pb::GetStatusResponse {
        let zones = self.own_zones();
        let nodes = vec![self.own_row(&zones, pb::NodeStatus::default())];
        pb::GetStatusResponse { zones, nodes, ..pb::GetStatusResponse::default() }
    }

    fn own_row(&self, zones: &[pb::ZoneStatus], lease: pb::NodeStatus) -> pb::NodeStatus {
        pb::NodeStatus {
            zones: zones.len() as u32,
            players: zones.iter().map(|zone| zone.players).sum(),
            load: zones.iter().fold(0.0, |sum, zone| sum + zone.load) / self.threads as f32,
            release: self.edition().release,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            checkpoint_format: CHECKPOINT_FORMAT.into(),
            content_level: CONTENT_LEVEL,
            memory_max: self.memory_max,
            zones_given_up: self.zones_given_up.lock().keys().map(|&id| id.to_owned()).collect(),
            ..lease
        }
    }

    pub(super) fn status(&self) -> pb::GetStatusResponse {
        let Edition { release, content, fault, .. } = self.edition();
        pb::GetStatusResponse {
            release,
            content_hash: content.hash.to_string(),
            zones: self.all_zones(),
            content_fault: fault.unwrap_or_default(),
            database_fault: self.database_faults.lock().iter().flatten().next().cloned().unwrap_or_default(),
            nodes: self
                .directory()
                .iter()
                // A node that has restarted has the lease of its last life too, until that runs out.
                .flat_map(|directory| directory.nodes.chunk_by(|a, b| a.status.address == b.status.address))
                .map(|lives| lives[0].status.clone())
                // The copy in Postgres stands still in an outage.
                .map(|row| if row.address == self.advertised { self.own_row(&self.own_zones(), row) } else { row })
                .collect(),
            address: self.advertised.clone(),
        }
    }
}
