//! Who goes by which id, and what a hosted zone is waiting to hear.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::legs::Legs;
use super::{Ask, HostId, Request, Terms};
use crate::state::Bodies;
use crate::world::World;
use crate::{EntityId, Time};

/// Set in the ids of the zone's own monsters, which keeps them clear of a host that counts from 1.
const ISSUED_BIT: u64 = 1 << 63;
/// A later answer changes nothing.
const ANSWER_TIME_MS: Time = 60_000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hosting {
    pub terms: Terms,
    entities: BTreeMap<HostId, EntityId>,
    ids: BTreeMap<EntityId, HostId>,
    open: BTreeMap<u64, Open>,
    pub(super) legs: BTreeMap<EntityId, Legs>,
}

/// A request with no answer yet. Of a monster's walks, only the latest is kept.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Open {
    pub by: EntityId,
    pub about: Matter,
    made_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Matter {
    Use,
    Restore,
    Walk,
}

pub(super) fn issued(id: EntityId) -> HostId {
    HostId::new(id.to_bits() | ISSUED_BIT).unwrap_or(HostId::MAX)
}

impl Hosting {
    pub fn id_of(&self, bodies: &Bodies, id: EntityId) -> Option<HostId> {
        bodies.get(id).map(|_| self.ids.get(&id).copied().unwrap_or(issued(id)))
    }

    pub fn find(&self, bodies: &Bodies, id: HostId) -> Option<EntityId> {
        self.entities.get(&id).copied().or_else(|| {
            let mut candidates = [id.get(), id.get() & !ISSUED_BIT].into_iter().filter_map(EntityId::from_bits);
            candidates.find(|&entity| self.id_of(bodies, entity) == Some(id))
        })
    }

    pub fn has_entered(&self, id: EntityId) -> bool {
        self.ids.contains_key(&id)
    }

    pub(super) fn entered(&self) -> impl Iterator<Item = EntityId> {
        self.ids.keys().copied()
    }

    pub(super) fn bind(&mut self, id: HostId, entity: EntityId) {
        self.entities.insert(id, entity);
        self.ids.insert(entity, id);
    }

    pub(super) fn close(&mut self, request: u64) -> Option<Open> {
        self.open.remove(&request)
    }
}

impl World<'_> {
    pub fn terms(&self) -> Terms {
        self.state.hosting.as_ref().map_or(Terms::default(), |hosting| hosting.terms)
    }

    pub fn is_hosted(&self) -> bool {
        self.state.hosting.is_some()
    }

    /// Also for someone who has left in this tick.
    pub fn host_id(&self, id: EntityId) -> Option<HostId> {
        self.state.hosting.as_ref()?.id_of(&self.state.bodies, id).or_else(|| self.output.departed.get(&id).copied())
    }

    /// For someone who is about to be removed. This tick's events still speak of them.
    pub fn strike_from_roll(&mut self, id: EntityId) {
        let (Some(host_id), Some(hosting)) = (self.host_id(id), &mut self.state.hosting) else { return };
        hosting.legs.remove(&id);
        hosting.ids.remove(&id).and_then(|own| hosting.entities.remove(&own));
        self.output.departed.insert(id, host_id);
    }

    pub fn send_request(&mut self, request: u64, by: EntityId, ask: Ask) {
        let (Some(monster), Some(hosting)) = (self.host_id(by), &mut self.state.hosting) else { return };
        while hosting.open.first_key_value().is_some_and(|(_, open)| open.made_at + ANSWER_TIME_MS < self.now) {
            hosting.open.pop_first();
        }
        let about = match ask {
            Ask::Use { .. } => Some(Matter::Use),
            Ask::Restore { .. } => Some(Matter::Restore),
            Ask::Walk { .. } => Some(Matter::Walk),
            Ask::Spawn { .. } | Ask::Stop | Ask::Teleport { .. } => None,
        };
        if about == Some(Matter::Walk) {
            hosting.open.remove(&std::mem::replace(&mut hosting.legs.entry(by).or_default().request, request));
        }
        hosting.open.extend(about.map(|about| (request, Open { by, about, made_at: self.now })));
        self.output.requests.push(Request { id: request, monster, ask });
    }

    /// For what goes out at once, and does not wait for the end of the tick as a blow does.
    pub fn ask_host(&mut self, by: EntityId, ask: Ask) {
        let request = self.state.desk.next_id();
        self.send_request(request, by, ask);
    }
}
