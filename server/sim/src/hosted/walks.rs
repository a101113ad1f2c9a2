//! Monsters that the host moves. A route is then only what a monster wants, and the host may not oblige.

use aggrod_content::Millis;
use glam::Vec3;

use crate::body::movement;
use crate::messages::EntityId;
use crate::messages::host::Verdict;
use crate::port;
use crate::store::HostMovement;
use crate::world::World;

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
    end_walk(world, id, verdict == Verdict::Done);
}

/// Whatever the host says, a walk that ends far from its goal has failed, or the monster would ask again at once.
fn end_walk(world: &mut World, id: EntityId, may_have_arrived: bool) {
    let body = &mut world.state.bodies[id];
    let Some(route) = body.route.take() else { return };
    let position = body.position;
    movement::end_crossing(world, id);
    world.index.walkers.remove(id.index());
    if may_have_arrived && route.end().distance(position) <= port::arrival_metres(world.state) {
        if let Some(moves) = port::movement_of(world, id) {
            moves.waiting_since = None;
        }
    } else {
        world.state.fights[id].anchor = None;
        port::note_failed_move(world, id);
    }
}
