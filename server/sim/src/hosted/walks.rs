//! Monsters that the host moves. A route is then only what a monster wants, and the host may not oblige.

use aggrod_content::Millis;
use glam::Vec3;

use crate::body::{denials, movement};
use crate::messages::host::Verdict;
use crate::messages::{EntityId, Mode};
use crate::store::HostMovement;
use crate::world::World;
use crate::{port, tactics};

/// A walk has failed when the monster has not come this far in this time.
const PROGRESS_METRES: f32 = 0.1;
const PROGRESS_TIME: Millis = Millis(2000);

/// In place of a step, for a monster with a route.
pub(crate) fn check_progress(world: &mut World, id: EntityId) {
    let since = world.state.movement_of(id).and_then(|moves| moves.waiting_since);
    if since.is_some_and(|since| world.now >= since + PROGRESS_TIME) {
        port::ask_stop(world, id);
        end_walk(world, id, true);
    }
}

pub(super) fn moved(world: &mut World, id: EntityId, to: Vec3) {
    const THERE_METRES: f32 = 0.05;
    movement::place(world, id, to);
    let (now, route) = (world.now, world.state.bodies[id].route.as_mut());
    let has_arrived = route.map(|route| route.catch_up(to).distance(to) <= THERE_METRES);
    if let Some(moves) = port::movement_of(world, id).filter(|moves| moves.mark.distance(to) >= PROGRESS_METRES) {
        *moves = HostMovement {
            request: moves.request,
            mark: to,
            waiting_since: has_arrived.map(|_| now),
            ..HostMovement::default()
        };
    }
    if has_arrived == Some(true) {
        end_walk(world, id, true);
    }
}

pub(super) fn answered(world: &mut World, id: EntityId, verdict: Verdict) {
    let body = &world.state.bodies[id];
    let is_barred = verdict == Verdict::NoPath && body.route.is_some();
    let (mode, is_chase) = (body.mode, body.mode == Mode::Fighting && world.state.fights[id].anchor.is_some());
    match body.target.filter(|_| is_barred && is_chase) {
        // It knows why, so it need not rest before it goes for another.
        Some(enemy) => {
            drop_walk(world, id);
            denials::note_no_path(world, id, enemy);
        }
        None => end_walk(world, id, verdict == Verdict::Done),
    }
    if is_barred && mode == Mode::Idle && world.state.brains[id].has_route {
        tactics::pass_waypoint(world, id, false);
    }
}

/// The time that the host was away is not held against any walk.
pub(super) fn ask_again(world: &mut World) {
    if !world.state.terms().host_moves {
        return;
    }
    for moves in world.state.hosting.iter_mut().flat_map(|hosting| hosting.movements.values_mut()) {
        *moves = HostMovement { request: moves.request, mark: moves.mark, ..HostMovement::default() };
    }
    let walkers: Vec<_> = world.index.walkers.ones().map(|index| world.state.bodies.at(index).id).collect();
    for id in walkers {
        // It is the same walk, and no cause to plan again.
        let anchor = world.state.fights[id].anchor;
        movement::retime(world, id);
        world.state.fights[id].anchor = anchor;
    }
}

/// Gives where it was to end.
fn drop_walk(world: &mut World, id: EntityId) -> Option<Vec3> {
    let route = world.state.bodies[id].route.take()?;
    movement::end_crossing(world, id);
    world.index.walkers.remove(id.index());
    if let Some(moves) = port::movement_of(world, id) {
        moves.waiting_since = None;
    }
    Some(route.end())
}

/// Whatever the host says, a walk that ends far from its goal has failed, or the monster would ask again at once.
fn end_walk(world: &mut World, id: EntityId, may_have_arrived: bool) {
    let Some(end) = drop_walk(world, id) else { return };
    if !may_have_arrived || end.distance(world.state.bodies[id].position) > port::arrival_metres(world.state) {
        world.state.fights[id].anchor = None;
        port::note_failed_move(world, id);
    }
}
