//! How a calm monster gets about: following, patrolling and wandering.

use aggrod_content::Formation;
use aggrod_nav::DIRECTIONS;
use glam::Vec3;

use super::{Intent, search, team};
use crate::messages::{Mode, Role};
use crate::senses::{Mind, PET_LEASH_METRES};
use crate::store::Body;

/// A follower stands about this far from its leader, beyond their bodies.
const FOLLOW_GAP_METRES: f32 = 1.0;

/// It sets off when its place is farther than this, and runs when it is farther than twice this.
const FOLLOW_SLACK_METRES: f32 = 2.0;

pub(crate) fn move_about(mind: &Mind) -> Option<Intent> {
    if !mind.can_move() || mind.body.swing.is_some() || mind.brain.is_holding() {
        return None;
    }
    if let Some(suspicion) = mind.body.suspicion() {
        return search::look_into(mind, suspicion);
    }
    if let Some(leader) = mind.leader() {
        return follow(mind, leader);
    }
    mind.body.route.is_none().then(|| patrol_or_wander(mind))?
}

pub(crate) fn patrol_or_wander(mind: &Mind) -> Option<Intent> {
    match mind.brain.has_route.then(|| mind.patrol()).flatten() {
        Some(route) if route.stops.is_empty() => patrol(mind, route.waypoints),
        Some(route) => walk_round(mind, route.waypoints),
        None => wander(mind),
    }
}

pub(crate) fn wander(mind: &Mind) -> Option<Intent> {
    if mind.is_astray() {
        return Some(Intent::Stroll { to: mind.brain.home });
    }
    (mind.kind.wander > 0.0 && mind.scene.now >= mind.brain.pause_until).then_some(Intent::Wander)
}

fn follow(mind: &Mind, leader: &Body) -> Option<Intent> {
    let map = mind.scene.map;
    // One with a way of moving of its own comes as near as that lets it.
    let near = Some(leader.position)
        .filter(|&at| map.is_walkable(at))
        .or_else(|| map.nearest_beside_doors(leader.position))?;
    let is_cut_off = !map.connects(mind.body.position, near);
    if mind.body.role == Role::Pet && (is_cut_off || mind.distance_to(near) > PET_LEASH_METRES) {
        return Some(Intent::Teleport { to: near });
    }
    if is_cut_off || leader.mode != Mode::Idle {
        return None;
    }
    if let Some(team) = mind.team().filter(|team| team.formation != Formation::Loose) {
        return team::keep_formation(mind, leader, team);
    }
    let rank =
        mind.brain.slot.map(|slot| slot as usize).or_else(|| leader.summons.iter().position(|&id| id == mind.body.id));
    // Five is coprime with twelve, so neighbours in rank stand far apart.
    let direction = DIRECTIONS[rank.unwrap_or(0) * 5 % DIRECTIONS.len()];
    let gap = FOLLOW_GAP_METRES + leader.radius + mind.body.radius;
    let to = map.advance(near, near + direction * gap);
    let heading = mind.body.route.as_ref().map_or(mind.body.position, |route| route.end());
    let is_far_behind = mind.distance_to(to) > 2.0 * FOLLOW_SLACK_METRES || mind.body.role == Role::Pet;
    let intent = if is_far_behind { Intent::Run { to } } else { Intent::Stroll { to } };
    (heading.distance(to) > FOLLOW_SLACK_METRES).then_some(intent)
}

/// On a route with stops, coming to a waypoint is a step of its own. Past the last of one that is walked once, it wanders.
fn walk_round(mind: &Mind, waypoints: &[Vec3]) -> Option<Intent> {
    let waypoint = mind.brain.waypoint;
    match waypoints.get(waypoint as usize) {
        None => wander(mind),
        Some(_) if mind.scene.now < mind.brain.pause_until => None,
        Some(&to) if mind.distance_to(to) <= mind.arrival_metres() => Some(Intent::Pass { is_there: true }),
        Some(&to) if !mind.scene.map.connects(mind.body.position, to) => Some(Intent::Pass { is_there: false }),
        Some(&to) => Some(Intent::Patrol { waypoint, to }),
    }
}

/// Heads for its present waypoint or, once there, for the next that can be reached.
fn patrol(mind: &Mind, waypoints: &[Vec3]) -> Option<Intent> {
    let mut ahead = waypoints.iter().zip(0..).cycle().skip(mind.brain.waypoint as usize).take(waypoints.len());
    let is_worth_a_walk =
        |to| mind.distance_to(to) > mind.arrival_metres() && mind.scene.map.connects(mind.body.position, to);
    ahead.find(|&(&to, _)| is_worth_a_walk(to)).map(|(&to, waypoint)| Intent::Patrol { waypoint, to })
}
