//! The attack styles: where to stand, and when to use the basic attack.

use aggrod_content::Style;
use glam::Vec3;

use super::pursuit;
use super::{Intent, team, wait};
use crate::body::swing;
use crate::messages::Detail;
use crate::messages::{AggroEntry, Cause, Reach, Reason, Route};
use crate::senses::Mind;
use crate::store::{Body, Restraints};

/// A chaser plans again when its target has moved this far, or a fifth of the way still to go if that is more.
const REPLAN_METRES: f32 = 0.75;
/// An attacker steps back into its place when a standing target is this far from where it was.
const SHUFFLE_METRES: f32 = 0.25;
/// A kiter runs this far past its keep-distance.
const KITE_EXTRA_METRES: f32 = 2.0;
/// A `support` monster moves when it is this far off its distance.
const SUPPORT_SLACK_METRES: f32 = 1.0;
/// Those of the back stand this share of their distance to either side.
const BACK_SPREAD: f32 = 0.45;

pub(crate) fn decide(mind: &Mind) -> Option<Intent> {
    if mind.body.swing.is_some() || mind.fight.is_backing_off {
        return None;
    }
    let Some(target) = mind.body.target.and_then(|target| mind.fight.entry(target)) else {
        return stand(mind, time_out_of_reach(mind));
    };
    if let Some(front) = mind.own_front() {
        return keep_back(mind, front, target);
    }
    if let Some(ally) = mind.front_liner() {
        return support(mind, ally, target);
    }
    match target.reach {
        _ if mind.is_harmless() => stand(mind, time_out_of_reach(mind)),
        Reach::InRange => strike(mind, target).or_else(|| between_attacks(mind, target)),
        Reach::Reachable => close_in(mind, target),
        _ if mind.body.is_pinned() => wait(mind, Reason::of(Cause::Held)),
        _ if mind.brain.restraints.contains(Restraints::NO_CHASE) => {
            stand(mind, Reason::of(Cause::Held).with(Detail::NotChasing))
        }
        _ if let Some(standing) = mind.brain.order().filter(|_| mind.brain.is_holding()) => {
            stand(mind, Reason::of(Cause::UnderOrders).about(standing.by))
        }
        _ => stand(mind, time_out_of_reach(mind)),
    }
}

/// In the middle of an attack: whether to run on after its target, or to stop.
pub(crate) fn during_swing(mind: &Mind) -> Option<Intent> {
    let swing = mind.body.swing.filter(|swing| swing::is_usable_on_the_run(mind.scene.catalog.skill(swing.skill)))?;
    let target = mind.target().filter(|target| target.id == swing.target && mind.front_liner().is_none());
    match target {
        Some(target)
            if target.reach == Reach::Reachable
                && (mind.other(target.id).is_on_the_move() || mind.body.route.is_some()) =>
        {
            close_in(mind, target)
        }
        Some(target) if target.reach == Reach::InRange && pursuit::must_follow(mind, target) => close_in(mind, target),
        _ => mind.body.route.is_some().then_some(Intent::Stop),
    }
}

fn stand(mind: &Mind, reason: Reason) -> Option<Intent> {
    if mind.body.route.is_some() { Some(Intent::Stop) } else { wait(mind, reason) }
}

fn strike(mind: &Mind, target: &AggroEntry) -> Option<Intent> {
    let is_ready = mind.scene.now >= mind.fight.attack_ready_at && mind.brain.link.may_ask(mind.scene.now);
    let skill = (is_ready && team::has_turn(mind, target.id)).then(|| mind.weapon(target.distance))??;
    Some(Intent::Attack { skill, target: target.id })
}

fn between_attacks(mind: &Mind, target: &AggroEntry) -> Option<Intent> {
    if pursuit::must_follow(mind, target) {
        return close_in(mind, target);
    }
    let may_ask = mind.brain.link.may_ask(mind.scene.now);
    let reason = Reason::of(match may_ask {
        true if !team::has_turn(mind, target.id) && mind.scene.now >= mind.fight.attack_ready_at => Cause::AwaitingTurn,
        true => Cause::Recovering,
        false => Cause::AwaitingReferee,
    });
    let enemy = mind.other(target.id);
    if !mind.fights_close() || (enemy.is_on_the_move() && mind.fight.is_anchor_passing) {
        return stand(mind, reason);
    }
    let may_shuffle = !enemy.is_on_the_move() && !mind.brain.is_queued_for_path;
    if may_shuffle && is_out_of_place(mind, enemy) { Some(Intent::Approach) } else { wait(mind, reason) }
}

/// Whether it would step back into its place beside an enemy who stands.
pub(crate) fn is_out_of_place(mind: &Mind, enemy: &Body) -> bool {
    let is_off = mind.fight.is_anchor_passing
        || mind.fight.anchor.is_none_or(|anchor| anchor.distance(enemy.position) > SHUFFLE_METRES);
    is_off && mind.fights_close() && mind.can_close_in() && mind.has_way_to(enemy.position)
}

pub(crate) fn close_in(mind: &Mind, target: &AggroEntry) -> Option<Intent> {
    if mind.brain.is_queued_for_path {
        return wait(mind, Reason::of(Cause::AwaitingPath));
    }
    let enemy = mind.other(target.id);
    let is_leading = mind.fight.is_anchor_passing && pursuit::is_within_lead(mind, enemy);
    if is_leading && mind.scene.map.is_clear(mind.body.position, enemy.position) {
        return (!pursuit::is_on_course(mind, enemy)).then_some(Intent::Approach);
    }
    let drift = mind.fight.anchor.map(|anchor| anchor.distance(enemy.position));
    let keeps_on = mind.body.route.as_ref().zip(drift).is_some_and(|(route, drift)| is_on_course(mind, route, drift));
    (!keeps_on).then_some(Intent::Approach)
}

/// Whether a route will still do, although what it leads to has moved by `drift`.
pub(crate) fn is_on_course(mind: &Mind, route: &Route, drift: f32) -> bool {
    drift <= REPLAN_METRES || drift <= route.metres_left(mind.body.position) / 5.0
}

/// The enemy from whom a kiter would back off, if it were free to.
pub(crate) fn too_near<'a>(mind: &Mind<'a>) -> Option<&'a AggroEntry> {
    if !matches!(mind.style(), Style::RangedKite | Style::MagicKite) {
        return None;
    }
    let is_too_near = |enemy: &&AggroEntry| enemy.distance < mind.kind.keep_distance && enemy.reach == Reach::InRange;
    mind.fight.aggro.iter().filter(is_too_near).min_by(|a, b| a.distance.total_cmp(&b.distance))
}

pub(crate) fn back_off(mind: &Mind) -> Option<Intent> {
    let (enemy, keep) = (too_near(mind)?, mind.kind.keep_distance);
    let is_free = mind.scene.now >= mind.fight.kite_ready_at && mind.body.swing.is_none() && mind.can_move();
    if !is_free || mind.fights_close() || mind.is_thwarted() {
        return None;
    }
    let danger = Some(mind.other(enemy.id)).filter(|enemy| mind.body.denial_of(enemy).is_none())?.position;
    let length = (keep + KITE_EXTRA_METRES).min(mind.kind.range) - enemy.distance;
    let to = retreat(mind, danger, length)?;
    Some(Intent::BackOff { to, reason: Reason::comparing(Cause::EnemyTooNear, enemy.distance, keep).about(enemy.id) })
}

/// It backs off to shoot, so any place from which it sees its enemy beats any other. It stays in its territory.
pub(crate) fn retreat(mind: &Mind, danger: Vec3, length: f32) -> Option<Vec3> {
    let is_outside = |place: Vec3| {
        mind.territory().is_some_and(|(centre, limit)| place.distance(centre) > limit.max(mind.distance_to(centre)))
    };
    let bonus = |place| {
        if is_outside(place) {
            -f32::from(u16::MAX)
        } else if mind.scene.map.sees(place, danger) {
            mind.kind.range
        } else {
            0.0
        }
    };
    mind.can_move()
        .then(|| mind.scene.map.retreat(mind.body.position, danger, length, bonus))?
        .filter(|&place| !is_outside(place))
}

fn support(mind: &Mind, ally: &Body, target: &AggroEntry) -> Option<Intent> {
    let (map, keep) = (mind.scene.map, mind.kind.keep_distance);
    let heading = mind.body.route.as_ref().map_or(mind.body.position, |route| route.end());
    if mind.can_move()
        && !mind.brain.is_holding()
        && (heading.distance(ally.position) - keep).abs() > SUPPORT_SLACK_METRES
    {
        let behind = (ally.position - mind.other(target.id).position).normalize_or(Vec3::X);
        let bearing = (mind.body.position - ally.position).normalize_or(behind);
        let to = map.advance(ally.position, ally.position + bearing * keep);
        if heading.distance(to) > SUPPORT_SLACK_METRES && mind.has_way_to(to) {
            return Some(Intent::Run { to });
        }
    }
    shoot_from_place(mind, ally, target)
}

/// Behind the front, each on a side of its own. Where a wall would leave it blind there, it comes up until it sees.
fn keep_back(mind: &Mind, front: &Body, target: &AggroEntry) -> Option<Intent> {
    let (map, danger) = (mind.scene.map, mind.other(target.id).position);
    let behind = (front.position - danger).with_y(0.0).normalize_or(Vec3::X);
    let aside = (mind.brain.slot.unwrap_or(0) % 3) as f32 - 1.0;
    let bearing = (behind + behind.cross(Vec3::Y) * aside * BACK_SPREAD).normalize_or(behind);
    let to = map.advance(front.position, front.position + bearing * mind.kind.keep_distance);
    let has_closed =
        mind.scene.state.fights[front.id].entry(target.id).is_some_and(|entry| entry.reach == Reach::InRange);
    if has_closed && !mind.fights_close() && !map.sees(to, danger) {
        return match target.reach {
            Reach::Reachable => close_in(mind, target),
            _ if mind.body.route.is_some() => Some(Intent::Stop),
            _ => shoot_from_place(mind, front, target),
        };
    }
    let heading = mind.body.route.as_ref().map_or(mind.body.position, |route| route.end());
    let may_go = mind.can_move() && !mind.brain.is_holding() && !mind.brain.is_queued_for_path && mind.has_way_to(to);
    if may_go && heading.distance(to) > SUPPORT_SLACK_METRES {
        Some(Intent::Run { to })
    } else {
        shoot_from_place(mind, front, target)
    }
}

fn shoot_from_place(mind: &Mind, ally: &Body, target: &AggroEntry) -> Option<Intent> {
    let may_shoot = mind.body.route.is_none() && target.reach == Reach::InRange;
    may_shoot
        .then(|| strike(mind, target))
        .flatten()
        .or_else(|| wait(mind, Reason::of(Cause::HoldingPlace).about(ally.id)))
}

pub(crate) fn time_out_of_reach(mind: &Mind) -> Reason {
    let limit = mind.scene.settings.unreachable_time.seconds();
    let cause = if mind.is_harmless() { Cause::CannotAttack } else { Cause::NobodyInReach };
    let reason = Reason::comparing(cause, mind.fight.stuck_ms as f32 / 1000.0, limit);
    let can_reach = mind.fight.aggro.iter().any(|entry| entry.reach.can_be_hit());
    if can_reach && mind.is_thwarted() { reason.with(Detail::LandsNothing) } else { reason }
}
