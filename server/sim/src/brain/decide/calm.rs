//! A monster that is in no fight.

use aggrod_content::Formation;
use aggrod_nav::DIRECTIONS;

use super::{Intent, escort, notice, orders, rules, tasks, team};
use crate::brain::Mind;
use crate::state::{Body, Call, Mode, Role};
use crate::{Cause, Reason};

/// A follower stands about this far from its leader, beyond their bodies.
const FOLLOW_GAP_METRES: f32 = 1.0;
/// It sets off when its place is farther than this, and runs when it is farther than twice this.
const FOLLOW_SLACK_METRES: f32 = 2.0;
/// A pet that has fallen this far behind is teleported.
const PET_LOST_METRES: f32 = 40.0;

pub(super) fn decide(mind: &Mind) -> Option<Intent> {
    let (scene, brain) = (mind.scene, mind.brain);
    if brain.is_outdated {
        return Some(Intent::TakeNewContent);
    }
    if mind.body.is_bodiless {
        return tasks::next_graph(mind);
    }
    if orders::is_retiring(mind) {
        return orders::retire(mind);
    }
    if let Some(&call) = brain.call.as_deref() {
        return (scene.now >= call.join_at).then(|| answer(mind, call));
    }
    let intent = rules::due(mind)
        .or_else(|| stand_by_owner(mind))
        .or_else(|| escort::assist(mind))
        .or_else(|| orders::attack(mind));
    if intent.is_some() {
        return intent;
    }
    if !mind.is_kept_awake() && mind.body.role != Role::Pet && !mind.is_companion() {
        // With nobody to see it, it need not walk.
        return (mind.is_astray() && !scene.state.is_resting(mind.body.id))
            .then_some(Intent::Teleport { to: brain.home });
    }
    let enemy = || (!mind.is_led_by_graph()).then(|| notice::enemy(mind))?;
    let fight = brain.may_start_fight(scene.now).then(|| enemy().or_else(|| notice::kin_in_trouble(mind))).flatten();
    fight.or_else(|| tasks::next_graph(mind)).or_else(|| mind.has_own_way().then(|| move_about(mind))?)
}

fn answer(mind: &Mind, call: Call) -> Intent {
    let bodies = &mind.scene.state.bodies;
    let enemies = [bodies.living(call.caller).and_then(|caller| caller.target), Some(call.enemy)];
    let enemy = enemies.into_iter().filter_map(|enemy| bodies.living(enemy?)).find(|enemy| mind.would_pursue(enemy));
    let reason = Reason::of(Cause::HelpCalled).about(call.caller);
    enemy.map_or(Intent::IgnoreCall, |enemy| Intent::Engage { enemy: enemy.id, reason })
}

fn stand_by_owner(mind: &Mind) -> Option<Intent> {
    if mind.body.role == Role::Monster {
        return None;
    }
    let owner = mind.other(mind.body.owner?);
    let enemy = mind.scene.state.bodies.living(owner.target?).filter(|enemy| mind.would_pursue(enemy))?;
    Some(Intent::Engage { enemy: enemy.id, reason: Reason::of(Cause::OwnerFights).about(owner.id) })
}

pub(super) fn move_about(mind: &Mind) -> Option<Intent> {
    if !mind.can_move() || mind.body.swing.is_some() || mind.brain.is_holding() {
        return None;
    }
    if let Some(leader) = mind.leader() {
        return follow(mind, leader);
    }
    mind.body.route.is_none().then(|| patrol_or_wander(mind))?
}

pub(super) fn patrol_or_wander(mind: &Mind) -> Option<Intent> {
    match mind.brain.has_route.then(|| mind.spawn()).flatten() {
        Some(spawn) => patrol(mind, &spawn.waypoints),
        None => wander(mind),
    }
}

pub(super) fn wander(mind: &Mind) -> Option<Intent> {
    if mind.is_astray() {
        return Some(Intent::Stroll { to: mind.brain.home });
    }
    (mind.kind.wander > 0.0 && mind.scene.now >= mind.brain.pause_until).then_some(Intent::Wander)
}

fn follow(mind: &Mind, leader: &Body) -> Option<Intent> {
    let map = mind.scene.map;
    let is_cut_off = !map.connects(mind.body.position, leader.position);
    if mind.body.role == Role::Pet && (is_cut_off || mind.distance_to(leader.position) > PET_LOST_METRES) {
        return Some(Intent::Teleport { to: leader.position });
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
    let to = map.advance(leader.position, leader.position + direction * gap);
    let heading = mind.body.route.as_ref().map_or(mind.body.position, |route| route.end());
    let is_far_behind = mind.distance_to(to) > 2.0 * FOLLOW_SLACK_METRES || mind.body.role == Role::Pet;
    let intent = if is_far_behind { Intent::Run { to } } else { Intent::Stroll { to } };
    (heading.distance(to) > FOLLOW_SLACK_METRES).then_some(intent)
}

/// Heads for its present waypoint or, once there, for the next that can be reached.
fn patrol(mind: &Mind, waypoints: &[glam::Vec3]) -> Option<Intent> {
    let mut ahead = waypoints.iter().zip(0..).cycle().skip(mind.brain.waypoint as usize).take(waypoints.len());
    let is_worth_a_walk =
        |to| mind.distance_to(to) > mind.arrival_metres() && mind.scene.map.connects(mind.body.position, to);
    ahead.find(|&(&to, _)| is_worth_a_walk(to)).map(|(&to, waypoint)| Intent::Patrol { waypoint, to })
}
