//! Who goes by which id in a hosted zone, and what that zone is waiting to hear.

use std::collections::BTreeMap;

use glam::Vec3;

use super::{Body, Column, State};
use crate::messages::host::{HostId, Terms};
use crate::messages::{EntityId, Record, Time};

/// Set in the ids of the zone's own monsters, which keeps them clear of a host that counts from 1.
const ISSUED_BIT: u64 = 1 << 63;

/// Twice the minute for which a host is told to list its corpses.
const KILLED_MEMORY_MS: Time = 120_000;
const KILLED_PER_SWEEP: usize = 256;

#[derive(Debug, Default)]
pub(crate) struct Hosting {
    pub terms: Terms,
    pub entities: BTreeMap<HostId, EntityId>,
    pub ids: BTreeMap<EntityId, HostId>,
    pub open: BTreeMap<u64, OpenRequest>,
    pub movements: BTreeMap<EntityId, HostMovement>,
    /// Of the decisions that a monster's history has no more room for, the latest of each name. A request may yet come of one.
    pub old_decisions: BTreeMap<EntityId, Vec<Record>>,
    /// Who has died lately, and when. A sync may list them as corpses, and must not kill them again.
    pub killed: BTreeMap<HostId, Time>,
}

/// A request with no answer yet. Of a monster's walks, only the latest is kept.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenRequest {
    pub by: EntityId,
    pub about: RequestKind,
    /// Of a use.
    pub target: Option<EntityId>,
    pub made_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RequestKind {
    Use,
    Restore,
    Walk,
    Word,
    Question,
}

pub(crate) fn issued(id: EntityId) -> HostId {
    HostId::new(id.to_bits() | ISSUED_BIT).unwrap_or(HostId::MAX)
}

impl Hosting {
    pub fn id_of(&self, bodies: &Column<Body>, id: EntityId) -> Option<HostId> {
        bodies.get(id).map(|_| self.ids.get(&id).copied().unwrap_or(issued(id)))
    }

    pub fn find(&self, bodies: &Column<Body>, id: HostId) -> Option<EntityId> {
        self.entities.get(&id).copied().or_else(|| {
            let mut candidates = [id.get(), id.get() & !ISSUED_BIT].into_iter().filter_map(EntityId::from_bits);
            candidates.find(|&entity| self.id_of(bodies, entity) == Some(id))
        })
    }

    pub fn has_entered(&self, id: EntityId) -> bool {
        self.ids.contains_key(&id)
    }

    pub fn entered(&self) -> impl Iterator<Item = EntityId> {
        self.ids.keys().copied()
    }

    pub fn bind(&mut self, id: HostId, entity: EntityId) {
        self.entities.insert(id, entity);
        self.ids.insert(entity, id);
    }

    pub fn note_killed(&mut self, id: HostId, now: Time) {
        self.killed.insert(id, now);
        if self.killed.len().is_multiple_of(KILLED_PER_SWEEP) {
            self.killed.retain(|_, &mut time| now < time + KILLED_MEMORY_MS);
        }
    }

    pub fn was_killed(&self, id: HostId, now: Time) -> bool {
        self.killed.get(&id).is_some_and(|&time| now < time + KILLED_MEMORY_MS)
    }

    pub fn close(&mut self, request: u64) -> Option<OpenRequest> {
        self.open.remove(&request)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HostMovement {
    pub request: u64,
    /// Where it was when it last made progress or set off, and since when it has waited there.
    pub mark: Vec3,
    pub waiting_since: Option<Time>,
    /// Failures since it last made progress.
    pub failed_moves: u8,
    pub rests_until: Time,
}

impl State {
    pub(crate) fn is_hosted(&self) -> bool {
        self.hosting.is_some()
    }

    /// In a standalone zone, the host owns nothing.
    pub(crate) fn terms(&self) -> Terms {
        self.hosting.as_ref().map_or(Terms::default(), |hosting| hosting.terms)
    }

    /// Whether the host has entered this entity, as opposed to the zone having brought it.
    pub(crate) fn is_entered(&self, id: EntityId) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.has_entered(id))
    }

    pub(crate) fn movement_of(&self, id: EntityId) -> Option<&HostMovement> {
        self.hosting.as_ref()?.movements.get(&id)
    }

    /// Whether the host has lately failed to move it, so that it must not ask again yet.
    pub(crate) fn is_resting(&self, id: EntityId) -> bool {
        self.movement_of(id).is_some_and(|moves| self.now() < moves.rests_until)
    }

    /// Whether it has got nowhere since the host last failed to move it.
    pub(crate) fn has_failed_to_move(&self, id: EntityId) -> bool {
        self.movement_of(id).is_some_and(|moves| moves.failed_moves > 0)
    }
}
