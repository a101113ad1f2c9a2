//! A monster's walks.

use aggrod_content::Millis;
use glam::Vec3;

use super::pursuit;
use super::{Agent, places};
use crate::body::movement::Gait;
use crate::body::wayfinding::{NoWay, PathQuery};
use crate::body::{aggro, movement, record};
use crate::messages::{Decision, EntityId, Reach, Reason};
use crate::senses::Mind;
use crate::world::World;

/// It does not bother to walk less than this.
const STEP_METRES_MIN: f32 = 0.1;
/// The most work that one monster's search may do. It matters only on a grid with too many corners for a quick one.
const SEARCH_WORK_MAX: u32 = 250_000;
/// After a search that was too hard it tries no other until it has had time to give up, and this much more.
const LOST_EXTRA: Millis = Millis(1000);

/// Returns whether it set off. One that is denied a search joins the queue for one.
pub(crate) fn walk(world: &mut World, agent: Agent, to: Vec3, quarry: Option<EntityId>, speed: f32) -> bool {
    let id = agent.id;
    let is_lost = Mind::of(world.scene(), id).is_lost();
    let query = PathQuery { to, quarry, work_max: if is_lost { 0 } else { SEARCH_WORK_MAX } };
    let motion = agent.manner.motion.unwrap_or(world.kind_of(id).move_motion);
    let result = movement::walk(world, id, query, Gait { speed: speed * agent.manner.speed.fraction(), motion });
    let brain = &mut world.state.brains[id];
    match result {
        Err(NoWay::NoBudget) if !is_lost && !brain.is_queued_for_path => {
            brain.is_queued_for_path = true;
            world.state.path_queue.push_back(id);
        }
        Err(NoWay::TooHard) => brain.no_search_until = world.now + world.settings.unreachable_time + LOST_EXTRA,
        _ => {}
    }
    result.is_ok()
}

pub(crate) fn run(world: &mut World, agent: Agent, to: Vec3) -> bool {
    let id = agent.id;
    walk(world, agent, to, None, world.kind_of(id).speed)
}

pub(crate) fn stroll(world: &mut World, agent: Agent, to: Vec3) {
    let id = agent.id;
    let kind = world.kind_of(id);
    walk(world, agent, to, None, kind.wander_speed.min(kind.speed));
}

pub(crate) fn wander(world: &mut World, agent: Agent) {
    let id = agent.id;
    let (kind, home, pause) = (world.kind_of(id), world.state.brains[id].home, world.settings.wander_pause.0);
    let (body, dice, map) = (&world.state.bodies[id], &mut world.state.dice[id], world.index.map_for(&kind.way));
    let to = map.advance(body.position, dice.place_near(map, home, kind.wander));
    let walking = Millis::from_seconds((body.position.distance(to) / kind.wander_speed.min(kind.speed)).into());
    world.state.brains[id].pause_until = world.now + walking + dice.between(Millis(pause / 2), Millis(pause / 2 * 3));
    stroll(world, agent, to);
}

pub(crate) fn back_off(world: &mut World, agent: Agent, to: Vec3, reason: Reason) {
    let id = agent.id;
    record(world, id, Decision::BackOff { to }, reason, None);
    let (is_backing_off, ready_at) = (run(world, agent, to), world.now + world.kind_of(id).kite_cooldown);
    let fight = &mut world.state.fights[id];
    (fight.is_backing_off, fight.kite_ready_at) = (is_backing_off, ready_at);
}

pub(crate) fn approach(world: &mut World, agent: Agent) {
    let id = agent.id;
    let Some(target) = world.state.bodies[id].target else { return };
    aggro::release_place(world, id);
    let mind = Mind::of(world.scene(), id);
    let (enemy, map) = (mind.other(target), mind.scene.map);
    let (anchor, is_anchor_passing) = (enemy.position, enemy.is_on_the_move());
    let (to, claim) = match map.connects(mind.body.position, anchor) {
        true if mind.fights_close() => places::beside(&mind, enemy),
        true => (anchor, None),
        false => (map.vantage(mind.body.position, anchor, mind.range_to(enemy)).unwrap_or(anchor), None),
    };
    let is_in_range = mind.fight.entry(target).is_some_and(|entry| entry.reach == Reach::InRange);
    let is_there = is_in_range && mind.body.route.is_none() && mind.distance_to(to) < STEP_METRES_MIN;
    let plan = pursuit::plan(&mind, enemy, mind.fights_close().then_some(to - anchor));
    let (to, speed, anchor) =
        plan.as_ref().map_or((to, mind.kind.speed, anchor), |plan| (plan.to, plan.speed, plan.meeting));
    if (is_there && plan.is_none()) || walk(world, agent, to, Some(target), speed) {
        let fight = &mut world.state.fights[id];
        (fight.anchor, fight.is_anchor_passing, fight.has_claim) = (Some(anchor), is_anchor_passing, claim.is_some());
        world.state.bodies[target].claims.extend(claim);
    }
}
