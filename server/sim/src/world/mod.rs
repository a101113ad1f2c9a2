//! What the phases of a tick work on: [`World`] to change it, and [`Scene`] to read it.

mod aiming;
mod budgets;
mod hooks;
mod leavers;
mod outlook;
mod output;
pub(crate) mod prefetch;
mod scene;
mod stances;

use aggrod_content::tables::Settings;
use aggrod_content::{self as content, Monster};
use aggrod_nav::Map;
pub(crate) use aiming::{direction_to, turned_for};
pub(crate) use hooks::Hooks;
pub use leavers::Leavers;
pub(crate) use output::{Output, Transcript};
pub(crate) use scene::{LINGER, Scene};
use smallvec::SmallVec;

use crate::index::Index;
use crate::messages::{EntityId, Event, EventKind, NEVER, Time};
use crate::store::{Catalog, Pin, State};

/// A list of entities that is usually short enough to need no allocation.
pub(crate) type Ids = SmallVec<[EntityId; 32]>;

pub(crate) struct World<'a> {
    pub catalog: &'a Catalog,
    pub zone: &'a content::Zone,
    pub settings: &'a Settings,
    pub now: Time,
    pub state: &'a mut State,
    pub index: &'a mut Index,
    pub output: &'a mut Output,
    /// The work that path searches may still start in this phase.
    pub search_budget: u32,
    /// The work that they have done in this tick.
    pub search_work: u32,
    pub hooks: &'a Hooks,
}

impl<'a> World<'a> {
    pub fn new(
        catalog: &'a Catalog,
        state: &'a mut State,
        index: &'a mut Index,
        output: &'a mut Output,
        hooks: &'a Hooks,
    ) -> Self {
        let zone = catalog.zone();
        let (settings, now) = (&zone.tuning, state.now());
        World { catalog, zone, settings, now, state, index, output, search_budget: 0, search_work: 0, hooks }
    }

    pub fn scene(&self) -> Scene<'_> {
        let World { catalog, zone, settings, now, hooks, .. } = *self;
        Scene { catalog, zone, map: &self.index.map, settings, now, state: self.state, index: self.index, hooks }
    }

    /// The type of a monster, summon or pet.
    pub fn kind_of(&self, id: EntityId) -> &'a Monster {
        self.catalog.monster(self.state.brains[id].kind)
    }

    /// The map that someone moves on.
    pub fn map_of(&self, id: EntityId) -> &Map {
        self.scene().map_of(&self.state.bodies[id])
    }

    /// The same for a type, of which none may have been here yet.
    pub fn map_for(&mut self, kind: Pin) -> &Map {
        let way = &self.catalog.monster(kind).way;
        self.index.ways.add(way, &self.zone.level, &self.state.doors);
        self.index.map_for(way)
    }

    pub fn emit(&mut self, entity: EntityId, kind: EventKind) {
        let is_hidden = self.state.bodies[entity].is_hidden();
        self.output.events.push(Event { tick: self.state.tick, entity, is_hidden, kind });
    }

    /// Tells viewers of a change in mode, target, sitting or combat.
    pub fn announce(&mut self, id: EntityId) {
        self.emit(id, EventKind::Stance(self.state.bodies[id].stance()));
    }

    /// Makes sure that an entity wakes no later than the first tick at or after `time`.
    pub fn wake_at(&mut self, id: EntityId, time: Time) {
        if time <= self.now {
            self.note_roused(id);
        }
        let body = &mut self.state.bodies[id];
        body.doze_until = body.doze_until.min(time);
        self.schedule(id, time);
    }

    /// For a monster that dozes, when something that it goes by has changed: it has the next thought that it would have had anyway.
    pub fn cancel_sleep(&mut self, id: EntityId) {
        if self.state.bodies[id].doze_until > 0 {
            self.note_roused(id);
            self.state.bodies[id].doze_until = 0;
            let since = self.state.time_of(self.index.wakeups.next_tick().saturating_sub(1));
            self.schedule(id, self.state.brains[id].next_thought(since));
        }
    }

    /// If it dozes until a later tick, it may yet be owed a thought in this one.
    fn note_roused(&mut self, id: EntityId) {
        if (self.now + 1..NEVER).contains(&self.state.bodies[id].doze_until) {
            self.index.roused.push(id);
        }
    }

    /// The same as [`World::wake_at`], but one that dozes has no thought then.
    pub fn schedule(&mut self, id: EntityId, time: Time) {
        let body = &mut self.state.bodies[id];
        if time < body.wake_at {
            body.wake_at = time;
            self.index.wakeups.add(id.index(), self.state.tick_at(time));
        }
    }

    pub fn wake(&mut self, id: EntityId) {
        self.wake_at(id, self.now);
    }
}
