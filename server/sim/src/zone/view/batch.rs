//! What all the views of one frame share.

use crate::messages::{EntityId, Event, EventKind, Removal};

const END: u32 = u32::MAX;

/// The events of one frame, found by entity.
#[derive(Debug, Default)]
pub struct EventBatch {
    events: Vec<Event>,
    /// For each entity's slot its latest event, and for each event the one before it in that slot.
    latest: Vec<u32>,
    earlier: Vec<u32>,
}

impl EventBatch {
    /// Adds a tick's events.
    pub fn extend(&mut self, events: &[Event]) {
        for event in events {
            let slot = event.entity.index();
            if self.latest.len() <= slot {
                self.latest.resize(slot + 1, END);
            }
            self.earlier.push(std::mem::replace(&mut self.latest[slot], self.events.len() as u32));
            self.events.push(event.clone());
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// For once every view has had its update.
    pub fn clear(&mut self) {
        for event in self.events.drain(..) {
            self.latest[event.entity.index()] = END;
        }
        self.earlier.clear();
    }

    /// Adds an entity's events that `eye` may learn of to `out`, and returns its removal if that is among them.
    #[inline]
    pub(super) fn collect(&self, id: EntityId, eye: EntityId, out: &mut Vec<u32>) -> Option<Removal> {
        let (mut at, mut removal) = (self.latest.get(id.index()).copied().unwrap_or(END), None);
        while let Some(event) = self.events.get(at as usize) {
            match event.kind {
                _ if event.entity != id => {}
                EventKind::Removed(cause) => removal = Some(cause),
                EventKind::Spawned { .. } => {}
                _ => out.extend((!event.is_hidden || id == eye).then_some(at)),
            }
            at = self.earlier[at as usize];
        }
        removal
    }
}
