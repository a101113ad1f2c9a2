//! Walks, teleports and summons, which are a host's to carry out if its terms say so.

use aggrod_content::{Key, Millis};
use glam::Vec3;

use super::host::ask_host;
use crate::messages::host::Ask;
use crate::messages::{EntityId, EventKind, Route};
use crate::store::{HostMovement, State};
use crate::world::World;

/// The rest after a move has failed. Each failure in a row doubles it, twice at most.
const REST: Millis = Millis(1000);
const DOUBLINGS_MAX: u8 = 2;

/// This near to a point counts as there. A host has its own idea of the ground.
pub(crate) fn arrival_metres(state: &State) -> f32 {
    if state.terms().host_moves { 0.5 } else { 0.05 }
}

pub(crate) fn movement_of<'w>(world: &'w mut World, id: EntityId) -> Option<&'w mut HostMovement> {
    world.state.hosting.as_mut().map(|hosting| hosting.movements.entry(id).or_default())
}

/// For an entity that has just been given this route.
pub(crate) fn set_off(world: &mut World, id: EntityId, route: Route) {
    if !world.state.terms().host_moves {
        return world.emit(id, EventKind::Moved(route));
    }
    let (now, position) = (world.now, world.state.bodies[id].position);
    // A chaser plans again and again, and must not restart its wait each time.
    if let Some(moves) = movement_of(world, id).filter(|moves| moves.waiting_since.is_none()) {
        (moves.mark, moves.waiting_since) = (position, Some(now));
    }
    ask_host(world, id, Ask::Walk { points: route.points().to_vec(), speed: route.speed, motion: route.motion });
}

/// For an entity whose route has just been taken away.
pub(crate) fn halt(world: &mut World, id: EntityId) {
    if !world.state.terms().host_moves {
        return world.emit(id, EventKind::Stopped { position: world.state.bodies[id].position });
    }
    if let Some(moves) = movement_of(world, id) {
        moves.waiting_since = None;
    }
    ask_stop(world, id);
}

pub(crate) fn ask_stop(world: &mut World, id: EntityId) {
    ask_host(world, id, Ask::Stop);
}

/// Who carries something out.
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub(crate) enum Doer {
    /// The caller does it, now.
    Zone,
    /// The host has been asked, and will report it.
    Host,
}

/// With a host, it counts as failed until that reports the monster elsewhere.
pub(crate) fn teleport(world: &mut World, id: EntityId, to: Vec3) -> Doer {
    if !world.state.terms().host_moves || world.state.bodies[id].is_player() {
        return Doer::Zone;
    }
    note_failed_move(world, id);
    ask_host(world, id, Ask::Teleport { to });
    Doer::Host
}

pub(crate) fn spawn(world: &mut World, by: EntityId, monster: Key, at: Vec3, stay: Option<Millis>) -> Doer {
    if !world.state.terms().host_spawns {
        return Doer::Zone;
    }
    ask_host(world, by, Ask::Spawn { monster, at, stay });
    Doer::Host
}

pub(crate) fn note_failed_move(world: &mut World, id: EntityId) {
    let (now, position) = (world.now, world.state.bodies[id].position);
    if let Some(moves) = movement_of(world, id) {
        moves.rests_until = now + Millis(REST.0 << moves.failed_moves.min(DOUBLINGS_MAX));
        (moves.mark, moves.waiting_since, moves.failed_moves) = (position, None, moves.failed_moves.saturating_add(1));
    }
}
