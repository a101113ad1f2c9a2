//! Starting, changing and ending walks, for monsters and players alike.

use aggrod_content::Key;
use aggrod_nav::{LinkKind, Path};
use glam::Vec3;

use super::swing;
use super::{aggro, facing, wayfinding};
use crate::body::wayfinding::{NoWay, PathQuery};
use crate::index::{Layers, Watch};
use crate::messages::Time;
use crate::messages::{Cause, Decision, Detail, EntityId, EventKind, Mode, Reason, Role, Route, Value, Word};
use crate::port;
use crate::port::Doer;
use crate::store::{Body, Facing, Sides};
use crate::world::{Ids, World, direction_to};

#[derive(Clone, Copy)]
pub(crate) struct Gait {
    pub speed: f32,
    pub motion: Key,
}

pub(crate) fn walk(world: &mut World, id: EntityId, query: PathQuery, gait: Gait) -> Result<(), NoWay> {
    let (path, link) = wayfinding::find(world, id, query)?;
    let landing = link.map(|link| announce_crossing(world, id, link, path[1]));
    follow(world, id, path, gait);
    if landing.is_some() || world.state.bodies[id].extras.is_some() {
        world.state.bodies[id].extras_mut().landing = landing;
    }
    Ok(())
}

fn announce_crossing(world: &mut World, id: EntityId, link: LinkKind, to: Vec3) -> Vec3 {
    let word = Word::of("cross", [("link", Value::Name(link.name().into())), ("to", Value::Point(to))]);
    super::record(world, id, Decision::Word(word), Reason::of(Cause::Ready).with(Detail::OnItsWay), None);
    to
}

/// `path` starts at the entity's position, and every leg of it is clear.
pub(crate) fn follow(world: &mut World, id: EntityId, path: Path, gait: Gait) {
    if world.state.is_resting(id) {
        return;
    }
    let body = &mut world.state.bodies[id];
    body.start_moving();
    let route = Route::new(path, gait.speed, body.pace(), world.state.tick, gait.motion);
    body.route = Some(route.clone());
    world.state.fights[id].anchor = None;
    world.index.walkers.grow_and_insert(id.index());
    alert_listers(world, id);
    port::set_off(world, id, route);
}

/// One who is on a link cannot stay in the air, and is put at its end.
pub(crate) fn stop(world: &mut World, id: EntityId) {
    if let Some(landing) = world.state.bodies[id].landing() {
        teleport(world, id, landing);
    } else if drop_route(world, id) {
        port::halt(world, id);
    }
}

fn drop_route(world: &mut World, id: EntityId) -> bool {
    let was_walking = world.state.bodies[id].route.is_some();
    if was_walking {
        facing::keep(world, id);
        world.state.bodies[id].route = None;
        end_crossing(world, id);
        world.index.walkers.remove(id.index());
        world.state.fights[id].anchor = None;
    }
    was_walking
}

pub(crate) fn end_crossing(world: &mut World, id: EntityId) {
    if let Some(extras) = &mut world.state.bodies[id].extras {
        extras.landing = None;
    }
}

/// Announces the rest of a walk again, at the speed that statuses now allow.
pub(crate) fn retime(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    let Some(route) = &body.route else { return };
    follow(world, id, route.rest_from(body.position), Gait { speed: route.base_speed, motion: route.motion });
}

pub(crate) fn teleport(world: &mut World, id: EntityId, to: Vec3) {
    let (body, map) = (&world.state.bodies[id], world.map_of(id));
    // Such as a pet that swims, whose owner is on land.
    let own_floor = || (!body.is_player()).then(|| map.nearest_beside_doors(to).unwrap_or(body.position));
    let to = if map.is_walkable(to) { to } else { body.landing().or_else(own_floor).unwrap_or(to) };
    put_down(world, id, to);
}

/// A teleport to exactly there, whatever the ground.
pub(crate) fn put_down(world: &mut World, id: EntityId, to: Vec3) {
    drop_route(world, id);
    if port::teleport(world, id, to) == Doer::Zone {
        world.emit(id, EventKind::Teleported { position: to });
        place(world, id, to);
    }
    world.wake(id);
}

/// Puts a body somewhere, and keeps everything that depends on positions in step.
pub(crate) fn place(world: &mut World, id: EntityId, to: Vec3) {
    let body = &mut world.state.bodies[id];
    let from = std::mem::replace(&mut body.position, to);
    if body.is_player() && from != to {
        note_stride(body, from, world.now);
    }
    world.index.grid.relocate(id.index(), to);
    if body.is_player() && world.index.watch.cell(from) != world.index.watch.cell(to) {
        watch_from(world, to);
        world.index.watch.remove(from);
    }
    if from != to {
        alert_listers(world, id);
    }
    port::transcribe(world, |names| names.whereabouts(id));
    note_safe_area(world, id);
}

pub(crate) fn alert_listers(world: &mut World, id: EntityId) {
    (0..world.state.bodies[id].listed_by.len()).for_each(|at| world.cancel_sleep(world.state.bodies[id].listed_by[at]));
}

fn note_stride(body: &mut Body, from: Vec3, now: Time) {
    /// A longer pause means that it has only just set off, and a higher speed that it has jumped.
    const PAUSE_MS_MAX: Time = 1000;
    const SPEED_MAX: f32 = 100.0;
    /// A longer step is a push or a teleport, which turns nobody.
    const STEP_METRES_MAX: f32 = 2.0;
    if let Some(way) = direction_to(from, body.position)
        .filter(|_| from.distance_squared(body.position) <= STEP_METRES_MAX * STEP_METRES_MAX)
    {
        body.facing = Facing::of(way);
    }
    let stride = body.stride.get_or_insert_default();
    let elapsed_ms = now - std::mem::replace(&mut stride.at, now);
    if elapsed_ms > 0 {
        let velocity = (body.position - from) * (1000.0 / elapsed_ms as f32);
        stride.velocity =
            if elapsed_ms <= PAUSE_MS_MAX && velocity.length() <= SPEED_MAX { velocity } else { Vec3::ZERO };
    }
}

pub(crate) fn note_safe_area(world: &mut World, id: EntityId) {
    let body = &mut world.state.bodies[id];
    if matches!(body.role, Role::Player(_) | Role::Pet) {
        let was_safe = std::mem::replace(&mut body.is_in_safe_area, world.index.map.is_safe(body.position));
        if body.is_in_safe_area && !was_safe {
            aggro::lose_sight_of(world, id);
            // Nor may a pet finish the attack that it has begun.
            for pet in Ids::from_slice(&world.state.bodies[id].summons).into_iter().chain([id]) {
                if world.state.bodies[pet].role == Role::Pet {
                    swing::cancel_wind_up(world, pet, |_, skill| skill.is_hostile);
                    world.wake(pet);
                }
            }
        }
    }
}

/// Counts a player in at `position`, and wakes the monsters that had nobody near.
pub(crate) fn watch_from(world: &mut World, position: Vec3) {
    let (grid, bodies, mut sleepers) = (&world.index.grid, &world.state.bodies, Ids::new());
    world.index.watch.add(position, |centre| {
        // Three quarters of a side reaches the corners of the cell.
        grid.visit(Layers::of(Sides::MAX), centre, Watch::CELL_METRES * 0.75, |index, _| {
            sleepers.push(bodies.at(index).id)
        });
    });
    for id in sleepers {
        if world.state.bodies[id].mode == Mode::Idle && !world.state.bodies[id].is_player() {
            world.wake_at(id, world.state.brains[id].next_thought(world.now));
        }
    }
}
