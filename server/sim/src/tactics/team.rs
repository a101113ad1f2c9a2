//! Working in a group: a place in the formation, whom to take on, and whose turn it is to strike.

use aggrod_content::tables::TeamRow;
use aggrod_content::{Effect, Formation, Position};
use glam::Vec3;

use super::Intent;
use crate::messages::{Cause, EntityId, Mode, Reach, Reason, Time};
use crate::senses::Mind;
use crate::store::Body;

/// A follower heads for where its place will be this much later, and plans again with a third of that left.
const FORESIGHT_SECONDS: f32 = 1.5;
const PLACE_SLACK_METRES: f32 = 0.3;
/// One of the back counts as under attack for this long after a hit.
const ALARM_MS: Time = 1000;
/// A token that comes free is kept this long for whoever has waited longest.
const TURN_KEPT_MS: Time = 300;

pub(super) fn keep_formation(mind: &Mind, leader: &Body, team: &TeamRow) -> Option<Intent> {
    let (to, body) = (place_in(mind, leader, team), mind.body);
    let is_on_course = body.route.as_ref().is_some_and(|route| {
        let left = route.metres_left(body.position);
        let drift = route.end().distance(to);
        drift <= PLACE_SLACK_METRES
            || (left > route.speed * FORESIGHT_SECONDS / 3.0 && drift <= (left / 5.0).max(2.0 * team.spacing))
    });
    let distance = mind.distance_to(to);
    let is_there = body.route.is_none() && distance <= PLACE_SLACK_METRES.max(mind.arrival_metres());
    // Round a wall the way is longer than it looks.
    let wanted =
        if mind.scene.map.is_clear(body.position, to) { distance / FORESIGHT_SECONDS } else { mind.kind.speed };
    let speed = wanted.max(mind.kind.wander_speed / 2.0).min(mind.kind.speed);
    (!is_on_course && !is_there && !mind.brain.is_queued_for_path).then_some(Intent::March { to, speed })
}

/// Walls push a place in towards the leader's track, which is how a formation narrows for a doorway.
fn place_in(mind: &Mind, leader: &Body, team: &TeamRow) -> Vec3 {
    let standing = |member: &Body| (order_of(mind.role_of(member)), mind.scene.state.brains[member.id].slot);
    let rank = mind.group().filter(|member| member.id != leader.id && standing(member) < standing(mind.body)).count();
    let (row, hand) = ((rank / 2 + 1) as f32, if rank.is_multiple_of(2) { 1.0 } else { -1.0 });
    let (back, aside) = match team.formation {
        Formation::Line => (0.0, row * hand),
        Formation::Wedge => (row, row * hand),
        Formation::Column | Formation::Loose => (rank as f32 + 1.0, 0.0),
    };
    let ((point, heading), map) = (foresee(mind, leader), mind.scene.map);
    let behind = map.advance(point, point - heading * back * team.spacing);
    map.advance(behind, behind + heading.cross(Vec3::Y) * aside * team.spacing)
}

fn order_of(role: Position) -> u8 {
    match role {
        Position::Front => 0,
        Position::Any => 1,
        Position::Back => 2,
        Position::Healer => 3,
    }
}

/// Where the leader will be, and facing which way.
fn foresee(mind: &Mind, leader: &Body) -> (Vec3, Vec3) {
    let last_heading = mind.scene.state.brains[leader.id].ties.as_ref().map_or(Vec3::ZERO, |ties| ties.heading);
    let (mut point, mut heading) = (leader.position, last_heading.normalize_or(Vec3::X));
    let Some(route) = &leader.route else { return (point, heading) };
    let mut left = route.speed * FORESIGHT_SECONDS;
    for &corner in route.points_ahead() {
        heading = (corner - point).with_y(0.0).normalize_or(heading);
        if point.distance(corner) >= left {
            return (mind.scene.map.advance(point, point.move_towards(corner, left)), heading);
        }
        (left, point) = (left - point.distance(corner), corner);
    }
    (point, heading)
}

/// Whom its group needs it to fight, whatever their threat.
pub(super) fn called_target(mind: &Mind) -> Option<(EntityId, Reason)> {
    let is_fit = |&id: &EntityId| match mind.fight.entry(id) {
        _ if mind.scene.state.bodies.living(id).is_none_or(|enemy| enemy.has(Effect::Sleep)) => false,
        Some(entry) => entry.reach.can_be_hit() && mind.breach_by(mind.other(id), entry.distance).is_none(),
        None => mind.would_pursue(mind.other(id)),
    };
    let call =
        |enemy: Option<EntityId>, cause, mate: &Body| Some((enemy.filter(is_fit)?, Reason::of(cause).about(mate.id)));
    let guard = || {
        let in_need = |mate: &&Body| mind.role_of(mate).keeps_back() && mind.scene.now <= mate.attacked_at + ALARM_MS;
        mind.group().filter(in_need).find_map(|mate| call(mate.attacker, Cause::Guards, mate))
    };
    let share = || {
        let leader = mind.team().filter(|team| team.shared_target).and_then(|_| mind.leader())?;
        call(leader.target, Cause::SharedTarget, leader)
    };
    let rejoin = || {
        mind.team()
            .filter(|_| mind.fight.aggro.is_empty())
            .and_then(|_| mind.group().find_map(|mate| call(mate.target, Cause::GroupEngaged, mate)))
    };
    (mind.kind.role == Position::Front).then(guard).flatten().or_else(share).or_else(rejoin)
}

/// An attack holds one of the victim's tokens until its attack interval is over.
#[inline]
pub(super) fn has_turn(mind: &Mind, victim: EntityId) -> bool {
    let Some(tokens) = mind.team().and_then(|team| team.attack_tokens) else { return true };
    let (now, own) = (mind.scene.now, (mind.fight.attack_ready_at, mind.body.id));
    let is_on_victim = |mate: &&Body| mate.swing.map(|swing| swing.target).or(mate.target) == Some(victim);
    let (mut holders, mut before_it, mut freed_at) = (0, 0, own.0);
    for mate in mind.group().filter(|mate| mate.id != own.1 && mate.mode == Mode::Fighting).filter(is_on_victim) {
        let fight = &mind.scene.state.fights[mate.id];
        if fight.attack_ready_at > now || mate.swing.is_some() {
            holders += 1;
            continue;
        }
        let is_able =
            mate.held_by().is_none() && fight.entry(victim).is_some_and(|entry| entry.reach == Reach::InRange);
        before_it += u32::from(is_able && (fight.attack_ready_at, mate.id) < own);
        freed_at = freed_at.max(fight.attack_ready_at);
    }
    holders + if now < freed_at + TURN_KEPT_MS { before_it } else { 0 } < tokens
}
