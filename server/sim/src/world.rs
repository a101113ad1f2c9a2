//! What the phases of a tick work on: [`World`] to change it, and [`Scene`] to read it.

use aggrod_content::internals::Manner;
use aggrod_content::tables::{PLAYERS_FACTION, Settings, StatusRow};
use aggrod_content::{self as content, Millis, Monster};
use aggrod_nav::Map;
use glam::Vec3;
use smallvec::SmallVec;

use crate::catalog::{Catalog, Sides};
use crate::event::{Event, EventKind, Stance};
use crate::index::{Index, Layers};
use crate::output::Output;
use crate::state::{Body, EntityId, State, TaskId, Time};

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
    /// The graph's task that is acting just now, and how it moves.
    pub task: Option<TaskId>,
    pub manner: Manner,
}

impl<'a> World<'a> {
    pub fn new(catalog: &'a Catalog, state: &'a mut State, index: &'a mut Index, output: &'a mut Output) -> Self {
        let zone = catalog.zone();
        let (settings, now) = (&zone.tuning, state.now());
        World {
            catalog,
            zone,
            settings,
            now,
            state,
            index,
            output,
            search_budget: 0,
            search_work: 0,
            task: None,
            manner: Manner::default(),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let World { catalog, zone, settings, now, .. } = *self;
        Scene { catalog, zone, map: &self.index.map, settings, now, state: self.state, index: self.index }
    }

    /// The type of a monster, summon or pet.
    pub fn kind_of(&self, id: EntityId) -> &'a Monster {
        self.catalog.monster(self.state.brains[id].kind)
    }

    pub fn emit(&mut self, entity: EntityId, kind: EventKind) {
        let is_hidden = self.state.bodies[entity].is_hidden();
        self.output.events.push(Event { tick: self.state.tick, entity, is_hidden, kind });
    }

    /// Tells viewers of a change in mode, target, sitting or combat.
    pub fn announce(&mut self, id: EntityId) {
        self.emit(id, EventKind::Stance(Stance::of(&self.state.bodies[id])));
    }

    /// Makes sure that an entity wakes no later than the first tick at or after `time`.
    pub fn wake_at(&mut self, id: EntityId, time: Time) {
        let body = &mut self.state.bodies[id];
        body.doze_until = body.doze_until.min(time);
        self.book(id, time);
    }

    /// For a monster that dozes, when something that it goes by has changed: it has the next thought that it would have had anyway.
    pub fn stir(&mut self, id: EntityId) {
        if std::mem::take(&mut self.state.bodies[id].doze_until) > 0 {
            let last_tick_thought = self.index.agenda.next_tick().saturating_sub(1);
            let since = last_tick_thought * 1000 / u64::from(self.state.tick_rate);
            self.book(id, crate::phase::next_thought(&self.state.brains[id], since));
        }
    }

    /// The same as [`World::wake_at`], but one that dozes has no thought then.
    pub fn book(&mut self, id: EntityId, time: Time) {
        let body = &mut self.state.bodies[id];
        if time < body.wake_at {
            body.wake_at = time;
            self.index.agenda.add(id.index(), self.state.tick_at(time));
        }
    }

    pub fn wake(&mut self, id: EntityId) {
        self.wake_at(id, self.now);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub catalog: &'a Catalog,
    pub zone: &'a content::Zone,
    pub map: &'a Map,
    pub settings: &'a Settings,
    pub now: Time,
    pub state: &'a State,
    pub index: &'a Index,
}

impl<'a> Scene<'a> {
    pub fn new(catalog: &'a Catalog, state: &'a State, index: &'a Index) -> Scene<'a> {
        let zone = catalog.zone();
        Scene { catalog, zone, map: &index.map, settings: &zone.tuning, now: state.now(), state, index }
    }

    /// How long a status would last on someone, or `None` if they are immune or have had it too often.
    pub fn duration_on(&self, body: &Body, status: &StatusRow) -> Option<Millis> {
        const DURATION_MIN: Millis = Millis(100);
        let kind = (!body.is_player()).then(|| self.catalog.monster(self.state.brains[body.id].kind));
        let duration = Millis(body.repeat_share(status.effect, self.now).of(status.duration.0));
        (duration >= DURATION_MIN && kind.is_none_or(|kind| !kind.immune.contains(&status.effect))).then_some(duration)
    }

    /// Visits everyone of `sides` within `radius`, the dead too, in no set order.
    pub fn visit(&self, sides: Sides, centre: Vec3, radius: f32, mut each: impl FnMut(&'a Body)) {
        self.visit_layers(Layers::of(sides), centre, radius, |body| {
            if !body.is_bodiless {
                each(body)
            }
        });
    }

    /// Directors too.
    pub fn visit_layers(&self, layers: Layers, centre: Vec3, radius: f32, mut each: impl FnMut(&'a Body)) {
        let bodies = &self.state.bodies;
        self.index.grid.visit(layers, centre, radius, |index, _| {
            // The grid knows nothing of height.
            let body = bodies.at(index);
            if body.position.y == centre.y || body.position.distance_squared(centre) <= radius * radius {
                each(body);
            }
        });
    }

    /// Whether anyone of `sides` may be within `radius`. It reads no body, and so takes no account of height.
    pub fn has_anyone(&self, sides: Sides, centre: Vec3, radius: f32) -> bool {
        const ROUNDING_METRES: f32 = 0.01;
        let mut is_found = false;
        self.index.grid.visit(Layers::of(sides), centre, radius + ROUNDING_METRES, |_, _| is_found = true);
        is_found
    }

    /// Players within `radius`, the dead too, nearest first. A host's pets are left out.
    pub fn players_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &'a Body> + use<'a> {
        let (sides, bodies) = (1 << self.catalog.side_of(PLAYERS_FACTION.into()), &self.state.bodies);
        self.gather(sides, centre, radius, |body| body.is_player() && !body.is_pet())
            .into_iter()
            .map(move |id| &bodies[id])
    }

    /// The nearest who `fits`; of two as near, the one with the lower id. `fits` is asked only where it matters.
    pub fn nearest(&self, sides: Sides, centre: Vec3, radius: f32, fits: impl Fn(&Body) -> bool) -> Option<&'a Body> {
        self.nearest_in(Layers::of(sides), centre, radius, fits)
    }

    pub fn nearest_in(
        &self,
        layers: Layers,
        centre: Vec3,
        radius: f32,
        fits: impl Fn(&Body) -> bool,
    ) -> Option<&'a Body> {
        let mut best: Option<((f32, EntityId), &'a Body)> = None;
        self.visit_layers(layers, centre, radius, |body| {
            let rank = (body.position.distance_squared(centre), body.id);
            if best.is_none_or(|(best, _)| rank < best) && !body.is_bodiless && fits(body) {
                best = Some((rank, body));
            }
        });
        best.map(|(_, body)| body)
    }

    /// Everyone who `fits`, nearest first and then by id.
    pub fn gather(&self, sides: Sides, centre: Vec3, radius: f32, fits: impl Fn(&Body) -> bool) -> Ids {
        let mut found = Ids::new();
        self.visit(sides, centre, radius, |body| found.extend(fits(body).then_some(body.id)));
        let distance = |id: EntityId| self.state.bodies[id].position.distance_squared(centre);
        found.sort_unstable_by(|&a, &b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b)));
        found
    }
}
