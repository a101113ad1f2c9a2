//! Monsters that the host moves. A route is then only what a monster wants, and the host may not oblige.

use aggrod_content::Millis;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Ask, Verdict};
use crate::state::{Route, State};
use crate::world::World;
use crate::{EntityId, Time, movement};

/// The host has its own idea of the ground, so this near to a point counts as there.
pub(crate) const ARRIVAL_METRES: f32 = 0.5;
/// A walk has failed when the monster has not come this far in this time.
const PROGRESS_METRES: f32 = 0.1;
const PROGRESS_TIME: Millis = Millis(2000);
/// The rest after a failure. Each in a row doubles it, twice at most.
const REST: Millis = Millis(1000);
const DOUBLINGS_MAX: u8 = 2;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Legs {
    pub(super) request: u64,
    /// Where it was when it last made progress or set off, and since when it has waited there.
    mark: Vec3,
    waiting_since: Option<Time>,
    /// Failures since it last made progress.
    balks: u8,
    rests_until: Time,
}

fn of<'w>(world: &'w mut World, id: EntityId) -> Option<&'w mut Legs> {
    world.state.hosting.as_mut().map(|hosting| hosting.legs.entry(id).or_default())
}

impl State {
    fn legs_of(&self, id: EntityId) -> Option<&Legs> {
        self.hosting.as_ref()?.legs.get(&id)
    }

    /// Whether the host has lately failed to move it, so that it must not ask again yet.
    pub(crate) fn is_resting(&self, id: EntityId) -> bool {
        self.legs_of(id).is_some_and(|legs| self.now() < legs.rests_until)
    }

    /// Whether it has got nowhere since the host last failed to move it.
    pub(crate) fn is_balked(&self, id: EntityId) -> bool {
        self.legs_of(id).is_some_and(|legs| legs.balks > 0)
    }
}

pub(crate) fn ask_walk(world: &mut World, id: EntityId, route: &Route) {
    let (now, position) = (world.now, world.state.bodies[id].position);
    // A chaser plans again and again, and must not restart its wait each time.
    if let Some(legs) = of(world, id).filter(|legs| legs.waiting_since.is_none()) {
        (legs.mark, legs.waiting_since) = (position, Some(now));
    }
    world.ask_host(id, Ask::Walk { points: route.points().to_vec(), speed: route.speed, motion: route.motion });
}

pub(crate) fn ask_stop(world: &mut World, id: EntityId) {
    of(world, id).into_iter().for_each(|legs| legs.waiting_since = None);
    world.ask_host(id, Ask::Stop);
}

/// It counts as failed until the host reports the monster elsewhere.
pub(crate) fn ask_teleport(world: &mut World, id: EntityId, to: Vec3) {
    rest(world, id);
    world.ask_host(id, Ask::Teleport { to });
}

fn rest(world: &mut World, id: EntityId) {
    let (now, position) = (world.now, world.state.bodies[id].position);
    if let Some(legs) = of(world, id) {
        legs.rests_until = now + Millis(REST.0 << legs.balks.min(DOUBLINGS_MAX));
        (legs.mark, legs.waiting_since, legs.balks) = (position, None, legs.balks.saturating_add(1));
    }
}

/// In place of a step, for a monster with a route.
pub(crate) fn check_progress(world: &mut World, id: EntityId) {
    let since = world.state.legs_of(id).and_then(|legs| legs.waiting_since);
    if since.is_some_and(|since| world.now >= since + PROGRESS_TIME) {
        world.ask_host(id, Ask::Stop);
        end_walk(world, id, true);
    }
}

pub(super) fn moved(world: &mut World, id: EntityId, to: Vec3) {
    const THERE_METRES: f32 = 0.05;
    movement::place(world, id, to);
    let (now, route) = (world.now, world.state.bodies[id].route.as_mut());
    let has_arrived = route.map(|route| route.catch_up(to).distance(to) <= THERE_METRES);
    if let Some(legs) = of(world, id).filter(|legs| legs.mark.distance(to) >= PROGRESS_METRES) {
        *legs = Legs { request: legs.request, mark: to, waiting_since: has_arrived.map(|_| now), ..Legs::default() };
    }
    if has_arrived == Some(true) {
        end_walk(world, id, true);
    }
}

pub(super) fn answered(world: &mut World, id: EntityId, verdict: Verdict) {
    end_walk(world, id, verdict == Verdict::Done);
}

/// Whatever the host says, a walk that ends far from its goal has failed, or the monster would ask again at once.
fn end_walk(world: &mut World, id: EntityId, may_have_arrived: bool) {
    let body = &mut world.state.bodies[id];
    let Some(route) = body.route.take() else { return };
    world.index.walkers.remove(id.index());
    if may_have_arrived && route.end().distance(body.position) <= ARRIVAL_METRES {
        of(world, id).into_iter().for_each(|legs| legs.waiting_since = None);
    } else {
        world.state.brains[id].fight.anchor = None;
        rest(world, id);
    }
}
