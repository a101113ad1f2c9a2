//! Dense arrays of bodies and brains, found by [`EntityId`].
//!
//! The list of free slots is saved too. `slotmap` rebuilds its list on loading, after which a restored zone would
//! issue other ids than the zone that was saved.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::id::ENTITIES_MAX;
use super::{Body, Brain, EntityId};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Bodies {
    all: Vec<Body>,
    free: Vec<u32>,
}

impl Bodies {
    /// Returns `None` when the zone is full.
    pub(crate) fn insert(&mut self, epoch: u64, make: impl FnOnce(EntityId) -> Body) -> Option<EntityId> {
        let index = self.free.pop().map_or(self.all.len(), |index| index as usize);
        if index >= ENTITIES_MAX {
            return None;
        }
        let id = EntityId::issue(epoch, index, self.all.get(index).map(|body| body.id));
        put(&mut self.all, index, make(id));
        Some(id)
    }

    pub(crate) fn remove(&mut self, id: EntityId) {
        self[id].is_present = false;
    }

    /// Lets the next newcomer have the place of someone who has been removed.
    pub(crate) fn release(&mut self, id: EntityId) {
        self.free.push(id.index() as u32);
    }

    pub fn get(&self, id: EntityId) -> Option<&Body> {
        self.all.get(id.index()).filter(|body| body.id == id && body.is_present)
    }

    /// Someone who can be hurt, helped or moved, as neither a corpse nor a director can.
    pub fn living(&self, id: EntityId) -> Option<&Body> {
        self.get(id).filter(|body| body.is_alive() && !body.is_bodiless)
    }

    /// The most that there have been at once.
    pub fn room(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Body> {
        self.all.iter().filter(|body| body.is_present)
    }

    /// Whatever is in the id's place, found without reading it.
    pub(crate) fn place_of(&self, id: EntityId) -> Option<&Body> {
        self.all.get(id.index())
    }

    pub(crate) fn at(&self, index: usize) -> &Body {
        &self.all[index]
    }

    pub(crate) fn at_mut(&mut self, index: usize) -> &mut Body {
        &mut self.all[index]
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.all.reserve_exact(more);
    }
}

/// A player's slot holds a brain too, which is never used.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Brains {
    all: Vec<Brain>,
}

impl Brains {
    pub(crate) fn put(&mut self, id: EntityId, brain: Brain) {
        put(&mut self.all, id.index(), brain);
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.all.reserve_exact(more);
    }
}

fn put<T>(all: &mut Vec<T>, index: usize, item: T) {
    if let Some(slot) = all.get_mut(index) {
        *slot = item;
        return;
    }
    // Doubling would leave half of a large zone's memory unused once the first player joins.
    if all.len() == all.capacity() {
        all.reserve_exact(all.len() / 8 + 16);
    }
    all.push(item);
}

/// Indexing is for an id that is known to be present. `Bodies::get` checks one.
macro_rules! indexed_by_id {
    ($($list:ty => $item:ty),+) => {$(
        impl Index<EntityId> for $list {
            type Output = $item;

            fn index(&self, id: EntityId) -> &$item {
                &self.all[id.index()]
            }
        }

        impl IndexMut<EntityId> for $list {
            fn index_mut(&mut self, id: EntityId) -> &mut $item {
                &mut self.all[id.index()]
            }
        }
    )+};
}

indexed_by_id!(Bodies => Body, Brains => Brain);
