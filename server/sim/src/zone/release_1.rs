//! The calls of release 1 that take or give its own types.

use super::{Crowd, EventBatch, Update, View, Zone};
use crate::messages::EntityId;
use crate::v1;

impl Zone {
    /// Those of the last tick.
    pub fn events(&self) -> &[v1::Event] {
        self.v1_events.get_or_init(|| self.all_events().iter().filter_map(v1::Event::of).collect())
    }

    pub fn last_decision(&self, id: EntityId) -> Option<v1::Record> {
        self.history(id).iter().rev().find_map(v1::Record::of)
    }

    /// The same as [`Zone::remove_killed`].
    pub fn strike_out(&mut self, id: EntityId) {
        self.remove_killed(id);
    }
}

/// The events of one frame, found by entity.
#[derive(Debug, Default)]
pub struct Batch {
    events: Vec<v1::Event>,
    widened: EventBatch,
    crowd: Crowd,
}

impl Batch {
    /// Adds a tick's events.
    pub fn extend(&mut self, events: &[v1::Event]) {
        self.crowd.forget();
        self.events.extend_from_slice(events);
        self.widened.extend(&events.iter().map(v1::Event::widen).collect::<Vec<_>>());
    }

    pub fn events(&self) -> &[v1::Event] {
        &self.events
    }

    /// For once every view has had its update.
    pub fn clear(&mut self) {
        self.events.clear();
        self.widened.clear();
        self.crowd.forget();
    }
}

impl View {
    /// `batch` must hold every event since this view's last update.
    pub fn update(&mut self, zone: &Zone, batch: &mut Batch, update: &mut Update) {
        self.update_from(zone, &batch.widened, &mut batch.crowd, update);
    }
}
