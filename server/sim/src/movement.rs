//! Starting, changing and ending walks, for monsters and players alike.

use aggrod_content::Key;
use glam::Vec3;

use crate::brain::aggro;
use crate::catalog::Sides;
use crate::index::Watch;
use crate::state::{Mode, Path, Role, Route};
use crate::world::{Ids, World};
use crate::{EntityId, EventKind, phase};

/// Why a walk did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoWalk {
    NoPath,
    /// This tick's path searches are used up.
    NoBudget,
}

#[derive(Clone, Copy)]
pub(crate) struct Gait {
    pub speed: f32,
    pub motion: Key,
}

/// Goes straight where the line is clear, and searches only where it is not.
pub(crate) fn walk(world: &mut World, id: EntityId, to: Vec3, gait: Gait, search_max: u32) -> Result<(), NoWalk> {
    let from = world.state.bodies[id].position;
    let path = if world.map.is_clear(from, to) {
        Path::from_buf([from, to])
    } else if !world.map.connects(from, to) {
        return Err(NoWalk::NoPath);
    } else if world.search_budget == 0 {
        return Err(NoWalk::NoBudget);
    } else {
        let search = world.map.find_path(from, to, search_max);
        world.search_budget = world.search_budget.saturating_sub(search.work);
        if search.points.is_empty() {
            return Err(NoWalk::NoPath);
        }
        [from].into_iter().chain(search.points).collect()
    };
    follow(world, id, path, gait);
    Ok(())
}

/// `path` starts at the entity's position, and every leg of it is clear.
pub(crate) fn follow(world: &mut World, id: EntityId, path: Path, gait: Gait) {
    let body = &mut world.state.bodies[id];
    let route = Route::new(path, gait.speed, body.pace(), world.state.tick, gait.motion);
    body.route = Some(route.clone());
    world.state.brains[id].fight.anchor = None;
    world.index.walkers.grow_and_insert(id.index());
    world.emit(id, EventKind::Moved(route));
}

pub(crate) fn stop(world: &mut World, id: EntityId) {
    if halt(world, id) {
        world.emit(id, EventKind::Stopped { position: world.state.bodies[id].position });
    }
}

fn halt(world: &mut World, id: EntityId) -> bool {
    let was_walking = world.state.bodies[id].route.take().is_some();
    if was_walking {
        world.index.walkers.remove(id.index());
        world.state.brains[id].fight.anchor = None;
    }
    was_walking
}

/// Announces the rest of a walk again, at the speed that statuses now allow.
pub(crate) fn retime(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    let Some(route) = &body.route else { return };
    let path = [body.position].into_iter().chain(route.points_ahead().iter().copied()).collect();
    follow(world, id, path, Gait { speed: route.base_speed, motion: route.motion });
}

pub(crate) fn teleport(world: &mut World, id: EntityId, to: Vec3) {
    halt(world, id);
    world.emit(id, EventKind::Teleported { position: to });
    place(world, id, to);
    world.wake(id);
}

/// Puts a body somewhere, and keeps everything that depends on positions in step.
pub(crate) fn place(world: &mut World, id: EntityId, to: Vec3) {
    let body = &mut world.state.bodies[id];
    let from = std::mem::replace(&mut body.position, to);
    world.index.grid.relocate(id.index(), body.side, to);
    if body.is_player() && world.index.watch.cell(from) != world.index.watch.cell(to) {
        watch_from(world, to);
        world.index.watch.remove(from);
    }
    note_safe_area(world, id);
}

pub(crate) fn note_safe_area(world: &mut World, id: EntityId) {
    let body = &mut world.state.bodies[id];
    if matches!(body.role, Role::Player(_) | Role::Pet) {
        let was_safe = std::mem::replace(&mut body.is_in_safe_area, world.map.is_safe(body.position));
        if body.is_in_safe_area && !was_safe {
            aggro::lose_sight_of(world, id);
        }
    }
}

/// Counts a player in at `position`, and wakes the monsters that had nobody near.
pub(crate) fn watch_from(world: &mut World, position: Vec3) {
    let (grid, bodies, mut sleepers) = (&world.index.grid, &world.state.bodies, Ids::new());
    world.index.watch.add(position, |centre| {
        // Three quarters of a side reaches the corners of the cell.
        grid.visit(Sides::MAX, centre, Watch::CELL_METRES * 0.75, |index| sleepers.push(bodies.at(index).id));
    });
    for id in sleepers {
        if world.state.bodies[id].mode == Mode::Idle && !world.state.bodies[id].is_player() {
            world.wake_at(id, phase::next_thought(&world.state.brains[id], world.now));
        }
    }
}
