//! Where each zone of a cluster runs, as this node last read it.

use std::collections::BTreeMap;

use aggrod_content::{Content, quoted};
use aggrod_proto::v1 as pb;
use aggrod_sim::internals::CHECKPOINT_FORMAT;
use prost::Message;
use tonic::Status;

use crate::runtime::template_of;
use crate::store::nodes::NodeRow;
use crate::store::owners::{Holding, Owner};

pub struct Directory {
    pub own_address: String,
    pub nodes: Vec<Node>,
    /// Every zone of the content and every open instance, with its place in `nodes` if it has one.
    pub zones: BTreeMap<String, Option<usize>>,
}

pub struct Node {
    pub owner: Owner,
    /// Without its zones' figures.
    pub status: pb::NodeStatus,
    /// Those that it last said it ran.
    pub zones: BTreeMap<String, pb::ZoneStatus>,
}

impl Node {
    pub fn can_read_our_checkpoints(&self) -> bool {
        self.status.checkpoint_format >= CHECKPOINT_FORMAT.into() && self.status.zones_given_up.is_empty()
    }

    fn of(row: NodeRow) -> Node {
        let report = pb::GetStatusResponse::decode(&row.report[..]).unwrap_or_default();
        let status = pb::NodeStatus {
            address: row.address,
            capacity: row.capacity.unsigned_abs(),
            leaving: row.is_leaving,
            silent: row.is_silent,
            ..report.nodes.into_iter().next().unwrap_or_default()
        };
        Node { owner: row.owner, status, zones: report.zones.into_iter().map(|zone| (zone.id.clone(), zone)).collect() }
    }
}

impl Directory {
    pub fn new(own: &NodeRow, rows: Vec<NodeRow>, holdings: Vec<Holding>, content: &Content) -> Directory {
        let places: BTreeMap<_, _> = rows.iter().enumerate().map(|(place, row)| (row.owner, place)).collect();
        let mut zones: BTreeMap<_, _> = content.zones.iter().map(|zone| (zone.id.to_string(), None)).collect();
        for Holding { zone, owner, template } in holdings {
            if template.is_some() || zones.contains_key(&zone) {
                zones.insert(zone, places.get(&owner).copied());
            }
        }
        let nodes = rows.into_iter().map(Node::of).collect();
        Directory { own_address: own.address.clone(), nodes, zones }
    }

    pub fn node_of(&self, zone: &str) -> Option<&Node> {
        self.nodes.get((*self.zones.get(zone)?)?)
    }

    pub fn zones_of(&self, owner: Owner) -> impl Iterator<Item = &str> {
        let is_theirs = move |place: &Option<usize>| place.is_some_and(|place| self.nodes[place].owner == owner);
        self.zones.iter().filter(move |(_, place)| is_theirs(place)).map(|(zone, _)| zone.as_str())
    }

    pub fn free_zones(&self) -> impl Iterator<Item = &str> {
        self.zones.iter().filter(|(_, place)| place.is_none()).map(|(zone, _)| zone.as_str())
    }

    /// A node that has just restarted finds its own address on the leases of its last life, which runs nothing.
    fn other_node_of(&self, zone: &str) -> Option<&Node> {
        self.node_of(zone).filter(|node| node.status.address != self.own_address)
    }

    fn is_full(&self) -> bool {
        self.nodes.iter().all(|node| self.zones_of(node.owner).count() >= node.status.capacity as usize)
    }

    /// For a zone that does not run here, unless the cluster has no such zone.
    pub(super) fn referral(&self, zone: &str) -> Option<Status> {
        self.zones.contains_key(zone).then(|| match self.other_node_of(zone).map(|node| &node.status.address) {
            Some(address) => aggrod_proto::redirect(format!("the zone {} runs at {address}", quoted(zone)), address),
            None if self.node_of(zone).is_none() && self.is_full() => Status::unavailable(format!(
                "no node has room for the zone {}; add one, or raise --capacity",
                quoted(zone)
            )),
            None => Status::unavailable(format!("the zone {} is between nodes; try again", quoted(zone))),
        })
    }

    /// Of a zone that does not run here.
    pub(super) fn status_of(&self, zone: &str) -> pb::ZoneStatus {
        self.other_node_of(zone).and_then(|node| node.zones.get(zone).cloned()).unwrap_or_else(|| pb::ZoneStatus {
            id: zone.to_owned(),
            instance_of: Some(template_of(zone)).filter(|&template| template != zone).unwrap_or_default().to_owned(),
            why_still: if self.node_of(zone).is_some() { "it is between nodes" } else { "no node has claimed it" }
                .to_owned(),
            ..pb::ZoneStatus::default()
        })
    }
}
