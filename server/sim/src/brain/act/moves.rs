//! A monster's walks.

use aggrod_content::Millis;
use aggrod_nav::DIRECTIONS;
use glam::Vec3;

use crate::brain::{Mind, aggro, record};
use crate::movement::{self, Gait, NoWalk};
use crate::world::World;
use crate::{Decision, EntityId, Reach, Reason};

/// An attacker stands at this share of its reach, so that a small step does not take its target out of it.
const STANDING_SHARE: f32 = 0.8;
/// It does not bother to walk less than this.
const STEP_METRES_MIN: f32 = 0.1;

/// Returns whether it set off. One that is denied a search joins the queue for one.
fn walk(world: &mut World, id: EntityId, to: Vec3, speed: f32) -> bool {
    let gait = Gait { speed, motion: world.kind_of(id).move_motion };
    let result = movement::walk(world, id, to, gait, u32::MAX);
    if result == Err(NoWalk::NoBudget) && !std::mem::replace(&mut world.state.brains[id].is_queued_for_path, true) {
        world.state.path_queue.push_back(id);
    }
    result.is_ok()
}

pub(super) fn run(world: &mut World, id: EntityId, to: Vec3) -> bool {
    walk(world, id, to, world.kind_of(id).speed)
}

pub(super) fn stroll(world: &mut World, id: EntityId, to: Vec3) {
    let kind = world.kind_of(id);
    walk(world, id, to, kind.wander_speed.min(kind.speed));
}

pub(super) fn wander(world: &mut World, id: EntityId) {
    let (kind, home, pause) = (world.kind_of(id), world.state.brains[id].home, world.settings.wander_pause.0);
    let body = &mut world.state.bodies[id];
    let to = world.map.advance(body.position, body.dice.place_near(world.map, home, kind.wander));
    let walking = Millis::from_seconds((body.position.distance(to) / kind.wander_speed.min(kind.speed)).into());
    world.state.brains[id].pause_until =
        world.now + walking + body.dice.between(Millis(pause / 2), Millis(pause / 2 * 3));
    stroll(world, id, to);
}

pub(super) fn back_off(world: &mut World, id: EntityId, to: Vec3, reason: Reason) {
    record(world, id, Decision::BackOff { to }, reason, None);
    let (is_backing_off, ready_at) = (run(world, id, to), world.now + world.kind_of(id).kite_cooldown);
    let fight = &mut world.state.brains[id].fight;
    (fight.is_backing_off, fight.kite_ready_at) = (is_backing_off, ready_at);
}

pub(super) fn approach(world: &mut World, id: EntityId) {
    let Some(target) = world.state.bodies[id].target else { return };
    aggro::release_place(world, id);
    let mind = Mind::of(world.scene(), id);
    let anchor = mind.other(target).position;
    let (place, to) = if mind.fights_close() { place_beside(&mind, target) } else { (None, anchor) };
    let is_in_range = mind.fight.entry(target).is_some_and(|entry| entry.reach == Reach::InRange);
    let is_there = is_in_range && mind.body.route.is_none() && mind.distance_to(to) < STEP_METRES_MIN;
    if is_there || run(world, id, to) {
        let fight = &mut world.state.brains[id].fight;
        (fight.anchor, fight.place) = (Some(anchor), place);
        world.state.bodies[target].places_taken |= place.map_or(0, |place| 1 << place);
    }
}

/// The free place around the target that is nearest its own side. With none left, it overlaps rather than waits.
fn place_beside(mind: &Mind, target: EntityId) -> (Option<u8>, Vec3) {
    const TURNS: [usize; 12] = [0, 1, 11, 2, 10, 3, 9, 4, 8, 5, 7, 6];
    let (target, map) = (mind.other(target), mind.scene.map);
    let (bearing, radius) =
        (mind.body.position - target.position, mind.attack_range().min(mind.kind.reach) * STANDING_SHARE);
    let facing = |place: &usize| DIRECTIONS[*place].dot(bearing);
    let nearest = (0..DIRECTIONS.len()).max_by(|a, b| facing(a).total_cmp(&facing(b))).unwrap_or(0);
    let free = TURNS.iter().map(|turn| (nearest + turn) % 12).filter(|place| target.places_taken & (1 << place) == 0);
    let mut points = free.map(|place| (Some(place as u8), target.position + DIRECTIONS[place] * radius));
    let overlapping = || (None, map.advance(target.position, target.position + bearing.normalize_or_zero() * radius));
    points.find(|&(_, point)| map.is_clear(target.position, point)).unwrap_or_else(overlapping)
}
