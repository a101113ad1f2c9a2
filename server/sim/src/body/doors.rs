//! Opening and closing doors, and what that does to those who walk.

use aggrod_nav::{Area, Path, nearest_on_segment};

use super::{movement, swing};
use crate::body::movement::Gait;
use crate::messages::{Cause, Decision, Detail, EntityId, Reason};
use crate::store::{Body, DoorHold, Sides};
use crate::world::World;

/// A door blocks no floor farther than this from its box: from a corner of the widest body to its middle, and a cell.
const REACH_METRES: f32 = 16.0;

/// A change for good, which ends any monster's hold on the door.
pub(crate) fn set(world: &mut World, door: usize, is_open: bool) {
    change(world, door, is_open, None);
}

fn change(world: &mut World, door: usize, is_open: bool, hold: Option<DoorHold>) {
    let state = &mut world.state.doors[door];
    let has_moved = std::mem::replace(&mut state.is_open, is_open) != is_open;
    // A hold matters to those who open doors.
    let is_held_anew = std::mem::replace(&mut state.hold, hold).is_some() != hold.is_some();
    if !has_moved && !is_held_anew {
        return;
    }
    if has_moved {
        state.changed_at = Some(world.now);
        world.index.map.set_doors(|door| world.state.doors[door].is_open);
    }
    world.index.ways.set_doors(&world.zone.level, &world.state.doors);
    let opens_doors = |body: &Body| !body.is_player() && world.kind_of(body.id).way.opens_doors;
    if !has_moved && !world.state.bodies.iter().any(opens_doors) {
        return;
    }
    world.state.trails.clear();
    let dozers: Vec<_> = world.state.bodies.iter().filter(|body| body.doze_until > 0).map(|body| body.id).collect();
    dozers.into_iter().for_each(|id| world.cancel_sleep(id));
    let walkers: Vec<_> = world.index.walkers.ones().map(|index| world.state.bodies.at(index).id).collect();
    if is_open {
        // There may be a shorter way now, so every chaser plans again.
        walkers.into_iter().for_each(|id| world.state.fights[id].anchor = None);
    } else {
        let area = world.index.map.objects().doors[door].area;
        clear_doorway(world, area);
        walkers.into_iter().for_each(|id| cut_route(world, id, area));
    }
}

/// A change that lasts as long as a monster's fight, so that no fight can end with its players locked in or out.
pub(crate) fn hold(world: &mut World, door: usize, is_open: bool, by: Option<EntityId>) {
    let state = world.state.doors[door];
    let was_open = state.hold.map_or(state.is_open, |hold| hold.was_open);
    change(world, door, is_open, Some(DoorHold { by, was_open }));
}

pub(crate) fn let_go(world: &mut World, id: EntityId) {
    for door in 0..world.state.doors.len() {
        if let Some(hold) = world.state.doors[door].hold.filter(|hold| hold.by == Some(id)) {
            set(world, door, hold.was_open);
        }
    }
}

/// For one that opens doors: the closed one that it stands in or would come to before its next thought.
pub(crate) fn open_ahead(world: &mut World, id: EntityId) {
    const STEP_METRES: f32 = 0.2;
    const AHEAD_SECONDS: f32 = 0.25;
    let (body, map) = (&world.state.bodies[id], world.map_of(id));
    if map.open_doors().iter().all(|&is_open| is_open) {
        return;
    }
    let (mut point, mut ahead) = (body.position, body.route.iter().flat_map(|route| route.points_ahead()).peekable());
    let steps = body.route.as_ref().map_or(0.0, |route| (1.0 + route.speed * AHEAD_SECONDS) / STEP_METRES) as usize;
    let on_its_way = (0..steps).map(|_| {
        ahead.next_if(|&&corner| corner == point);
        point = ahead.peek().map_or(point, |&&corner| point.move_towards(corner, STEP_METRES));
        point
    });
    let mut doors = [body.position]
        .into_iter()
        .chain(on_its_way)
        .filter(|&point| map.is_walkable(point))
        .filter_map(|point| map.door_at(point));
    if let Some(door) = doors.find(|&door| !map.open_doors()[door]) {
        let decision = Decision::OpenDoor { door: world.zone.level.doors[door].id };
        super::record(world, id, decision, Reason::of(Cause::Ready).with(Detail::OnItsWay), None);
        set(world, door, true);
    }
}

fn radius_of(area: Area) -> f32 {
    area.size().length() + REACH_METRES
}

/// A door always closes: whoever stands in it, living or dead, is put beside it.
fn clear_doorway(world: &mut World, area: Area) {
    // A hosted zone does this itself, and must not hear of it before the door has closed.
    let transcript = world.output.transcript.take();
    let scene = world.scene();
    for id in scene.gather(Sides::MAX, area.base(), radius_of(area), |body| {
        !scene.map_of(body).is_walkable(body.position) && body.landing().is_none()
    }) {
        let beside = world.map_of(id).nearest_beside_doors(world.state.bodies[id].position);
        swing::cancel(world, id);
        world.state.bodies[id].is_driven = false;
        movement::teleport(world, id, beside.unwrap_or(world.zone.entry));
    }
    world.output.transcript = transcript;
}

/// A player walks on up to the door. A monster stops, and thinks again.
fn cut_route(world: &mut World, id: EntityId, area: Area) {
    let (body, map) = (&world.state.bodies[id], world.map_of(id));
    let Some(route) = body.route.as_ref().filter(|_| body.landing().is_none()) else { return };
    let rest = route.rest_from(body.position);
    let is_near = |leg: &[_]| nearest_on_segment(leg[0], leg[1], area.base()).distance(area.base()) <= radius_of(area);
    let Some(blocked) = rest.windows(2).position(|leg| is_near(leg) && !map.is_clear(leg[0], leg[1])) else { return };
    let last_leg = map.straight(rest[blocked], map.advance(rest[blocked], rest[blocked + 1]));
    match last_leg.filter(|_| body.is_player()) {
        Some(last_leg) => {
            let path: Path = rest[..blocked].iter().copied().chain(last_leg).collect();
            movement::follow(world, id, path, Gait { speed: route.base_speed, motion: route.motion });
        }
        None => {
            movement::stop(world, id);
            world.wake(id);
        }
    }
}
