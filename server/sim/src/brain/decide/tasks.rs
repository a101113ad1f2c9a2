//! What a task that has the body wants next, and whose turn it is among a monster's graphs.

use aggrod_content::internals::{Deed, Goal, Task};
use aggrod_content::{Action, Aim, Millis, Rule, Target};
use glam::Vec3;

use super::rules::{Blocker, check_act, check_target};
use super::{Intent, attack, calm, escort, flight, notice, targets};
use crate::brain::Mind;
use crate::state::{Body, Mode, Reach};
use crate::{EntityId, Time};

pub(crate) enum Move<'a> {
    /// The task is over, with success or not.
    End(bool),
    Go(Option<Intent>),
    /// It stands until then.
    Until(Time),
    BackOff(Vec3),
    Perform(&'a Rule, EntityId),
}

/// Each graph has one tick in a thought. When all have had it, a body that no task wants is let go.
pub(super) fn next_graph(mind: &Mind) -> Option<Intent> {
    let (graphs, now) = (mind.brain.graphs.as_deref()?, Some(mind.scene.now));
    let is_due = |(number, run): (usize, &crate::state::Run)| {
        if mind.wants_graph(number) { run.ticked_at != now } else { run.place.is_running() }
    };
    // What it was doing before its graph took over must end too.
    let is_astir = mind.is_led_by_graph() && mind.body.route.is_some() && mind.body.swing.is_none();
    let is_left = graphs.mover.is_some() || (is_astir && matches!(mind.body.mode, Mode::Idle | Mode::Fighting));
    let release = (is_left && graphs.body_taken_at != now).then_some(Intent::FreeBody);
    graphs.runs.iter().enumerate().position(is_due).map(Intent::RunGraph).or(release)
}

/// A calm monster's task that needs an enemy starts a fight, as its temperament allows.
pub(crate) fn fight_for(mind: &Mind, deed: &Deed) -> Option<Intent> {
    let needs_enemy = match deed {
        Deed::Act(rule) => rule.skill.is_some_and(|skill| mind.skill(skill).aim == Aim::Enemy),
        _ => matches!(deed, Deed::Attack | Deed::Fight | Deed::Chase(_) | Deed::Idle),
    };
    (needs_enemy && mind.body.mode == Mode::Idle && mind.brain.may_start_fight(mind.scene.now))
        .then(|| notice::enemy(mind))?
}

pub(crate) fn enemy_to_fixate(mind: &Mind, target: Target) -> Option<EntityId> {
    let can_be_hit = |enemy: &Body| mind.fight.entry(enemy.id).is_some_and(|entry| entry.reach.can_be_hit());
    targets::pick(mind, target, can_be_hit).filter(|enemy| can_be_hit(enemy)).map(|enemy| enemy.id)
}

/// `memo` starts at 0.
pub(crate) fn decide<'a>(mind: &Mind, task: &'a Task, memo: &mut u64) -> Move<'a> {
    let (body, is_calm) = (mind.body, mind.body.mode == Mode::Idle);
    let target = targets::pick(mind, Target::Current, |_| true);
    let reach = body.target.and_then(|target| mind.fight.entry(target)).map(|entry| entry.reach);
    match (&task.deed, target) {
        (Deed::Act(rule), _) => cast_or_flee(mind, rule),
        (Deed::Fight, _) if !is_calm => Move::Go(attack::back_off(mind).or_else(|| attack::decide(mind))),
        (Deed::Attack, _) if mind.kind.attack.is_some() && reach.is_some_and(Reach::can_be_hit) => {
            Move::Go(attack::decide(mind))
        }
        (Deed::Idle, _) if is_calm => Move::Go(calm::move_about(mind)),
        (Deed::Chase(within), Some(target)) => close_to(mind, target, within.unwrap_or(mind.attack_range())),
        (Deed::BackOff(distance), Some(target)) => {
            back_off(mind, target, distance.unwrap_or(mind.kind.keep_distance), memo)
        }
        (Deed::MoveTo(goal, within), _) => {
            place_of(mind, *goal, memo).map_or(Move::End(false), |to| go_near(mind, to, *within))
        }
        (Deed::Patrol | Deed::Wander, _) if !mind.can_move() || body.route.is_some() || mind.brain.is_holding() => {
            Move::Go(None)
        }
        (Deed::Patrol, _) => Move::Go(calm::patrol_or_wander(mind)),
        (Deed::Wander, _) => Move::Go(calm::wander(mind)),
        (Deed::Advance, _) => advance(mind, memo),
        (Deed::Stand(None), _) => Move::Go(None),
        (Deed::Stand(Some(time)), _) => stand(mind, *time, memo),
        _ => Move::End(false),
    }
}

/// `memo` is one more than the waypoint that it is bound for, as the way round a wall may pass nearer to another leg.
fn advance<'a>(mind: &Mind, memo: &mut u64) -> Move<'a> {
    const WAYPOINT_METRES: f32 = 0.5;
    let Some(spawn) = mind.spawn().filter(|spawn| !spawn.waypoints.is_empty()) else { return Move::End(false) };
    if *memo == 0 {
        *memo = escort::locate(mind, mind.body.position).0 as u64 + 1;
    }
    while let Some(&to) = spawn.waypoints.get(*memo as usize - 1) {
        match go_near(mind, to, WAYPOINT_METRES) {
            Move::End(true) => *memo += 1,
            other => return other,
        }
    }
    Move::End(true)
}

fn stand<'a>(mind: &Mind, time: Millis, memo: &mut u64) -> Move<'a> {
    if *memo == 0 {
        *memo = mind.scene.now + time;
    }
    if mind.scene.now >= *memo { Move::End(true) } else { Move::Until(*memo) }
}

/// Whether a cast or flight in a fight would fail at once, and so is not worth breaking off another task for.
pub(crate) fn is_hopeless(mind: &Mind, task: &Task) -> bool {
    let can_be_judged = mind.body.mode == Mode::Fighting && task.deed.is_bodily();
    let closes_in = mind.can_move() && !task.manner.holds_ground;
    matches!(&task.deed, Deed::Act(rule) if can_be_judged && matches!(prospect(mind, rule, closes_in), Prospect::None))
}

enum Prospect<'a> {
    None,
    Now(EntityId),
    WhenFree,
    /// From within this range of someone.
    Nearer(&'a Body, f32),
}

fn prospect<'a>(mind: &Mind<'a>, rule: &Rule, closes_in: bool) -> Prospect<'a> {
    let skill = rule.skill.map(|index| (index, mind.skill(index)));
    let mut cooldowns = mind.brain.graphs.iter().flat_map(|graphs| &graphs.cooldowns);
    let is_barred = skill.is_some_and(|(index, skill)| {
        mind.is_silenced_for(skill) || cooldowns.any(|&(other, ready_at)| other == index && ready_at > mind.scene.now)
    });
    match (check_act(mind, rule, 1), skill) {
        _ if is_barred || (rule.action == Action::Flee && flight::escape(mind).is_none()) => Prospect::None,
        (Ok(target), _) => Prospect::Now(target),
        (Err(Blocker::Busy | Blocker::AwaitingReferee), _) => Prospect::WhenFree,
        (Err(_), Some((_, skill))) if closes_in => {
            let is_only_far = |other: &Body| {
                matches!(check_target(mind, rule, skill, other), Err(Blocker::OutOfRange(..) | Blocker::NoSightLine))
            };
            let target = targets::pick(mind, rule.target, is_only_far).filter(|target| is_only_far(target));
            target.map_or(Prospect::None, |target| Prospect::Nearer(target, skill.range))
        }
        _ => Prospect::None,
    }
}

fn cast_or_flee<'a>(mind: &Mind, rule: &'a Rule) -> Move<'a> {
    match prospect(mind, rule, mind.can_close_in()) {
        Prospect::None => Move::End(false),
        Prospect::Now(target) => Move::Perform(rule, target),
        Prospect::WhenFree => Move::Go(None),
        // In range and in sight, a charge can still have no clear run.
        Prospect::Nearer(target, range) => match close_to(mind, target, range) {
            Move::Go(intent) => Move::Go(intent),
            _ => Move::End(false),
        },
    }
}

/// Until someone is within a distance and in sight.
fn close_to<'a>(mind: &Mind, other: &Body, within: f32) -> Move<'a> {
    let entry = mind.fight.entry(other.id).filter(|_| mind.body.target == Some(other.id));
    match entry {
        _ if mind.distance_to(other.position) <= within && mind.sees(other) => Move::End(true),
        Some(entry) if entry.reach == Reach::Reachable => Move::Go(attack::close_in(mind, entry)),
        _ if !mind.can_close_in() => Move::End(false),
        _ => go_near(mind, other.position, 0.0),
    }
}

/// `memo` keeps whom a word has picked, or `random` and `nearest` would pick anew on the way.
fn place_of(mind: &Mind, goal: Goal, memo: &mut u64) -> Option<Vec3> {
    match goal {
        Goal::Home => Some(mind.brain.home),
        Goal::Cover => escort::shelter(mind).map(|shelter| shelter.position),
        // The look for one is costly, so the task keeps to the first that it has set off for.
        Goal::Peek if *memo != 0 => Some(mind.body.route.as_ref().map_or(mind.body.position, |route| route.end())),
        Goal::Peek => escort::peek(mind).inspect(|_| *memo = 1),
        Goal::BeforeLeader => escort::before_leader(mind, targets::pick(mind, Target::NearestLeader, |_| true)?),
        Goal::Point(point) => mind.scene.map.footing(point),
        Goal::Someone(target) => {
            let picked = EntityId::from_bits(*memo).or_else(|| Some(targets::pick(mind, target, |_| true)?.id))?;
            *memo = picked.to_bits();
            mind.scene.state.bodies.living(picked).filter(|body| !body.is_hidden()).map(|body| body.position)
        }
    }
}

fn go_near<'a>(mind: &Mind, to: Vec3, within: f32) -> Move<'a> {
    if mind.distance_to(to) <= within.max(mind.arrival_metres()) {
        return Move::End(true);
    }
    if mind.kind.speed == 0.0 || !mind.has_way_to(to) {
        return Move::End(false);
    }
    let is_on_course =
        mind.body.route.as_ref().is_some_and(|route| attack::is_on_course(mind, route, route.end().distance(to)));
    let may_go = mind.can_move() && !mind.brain.is_holding() && !mind.brain.is_queued_for_path;
    Move::Go((may_go && !is_on_course).then_some(Intent::Run { to }))
}

/// One run, which has worked if it could be begun.
fn back_off<'a>(mind: &Mind, target: &Body, distance: f32, memo: &mut u64) -> Move<'a> {
    /// A shorter run would not count as a way out.
    const RUN_METRES_MIN: f32 = 1.5;
    let lack = distance - mind.distance_to(target.position);
    match std::mem::replace(memo, 1) {
        0 if lack <= 0.0 => Move::End(true),
        0 => attack::retreat(mind, target.position, lack.max(RUN_METRES_MIN)).map_or(Move::End(false), Move::BackOff),
        _ if mind.body.route.is_some() => Move::Go(None),
        _ => Move::End(true),
    }
}
