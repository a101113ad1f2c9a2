//! The verbs that steer the body from thought to thought, and the walk into range before one that does not.

use aggrod_content::internals::verbs::{Advance, Attack, BackOff, Chase, Fight, Idle, MoveTo, Patrol, Stand, Wander};
use aggrod_content::internals::{Call, Destination, Landmark, Manner, Source, Traits};
use aggrod_content::{Millis, SkillIndex};
use glam::Vec3;

use super::{Attempt, Behaviour, Start, Started, Step, behaviour, casts};
use crate::messages::{EntityId, Mode, Reach};
use crate::senses::Mind;
use crate::store::{Body, Restraints};
use crate::tactics::{Intent, attack, escort, roam};
use crate::words::{Blocker, picks, places};
use crate::world::World;

/// How near counts as there.
pub(in crate::words) fn arrival_metres(to: &Destination) -> f32 {
    if is_someone(to) { 1.5 } else { 0.1 }
}

/// A verb that has no start apart from its first step.
trait Steps {
    const SEEKS_ENEMY: bool = false;

    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step;
}

impl<V: Steps> Behaviour for V {
    fn start(&self, _: &mut World, _: EntityId, _: &Start) -> Started {
        Started::Done
    }

    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step {
        Steps::step(self, mind, attempt, memo)
    }

    fn seeks_enemy(&self, _: &Mind, call: &Call) -> bool {
        V::SEEKS_ENEMY || call.word.is(Traits::ATTACKS)
    }
}

fn target<'a>(mind: &Mind<'a>) -> Option<&'a Body> {
    mind.target().filter(|target| target.reach != Reach::Unseen).map(|target| mind.other(target.id))
}

impl Steps for Fight {
    fn step(&self, mind: &Mind, _: &Attempt, _: &mut u64) -> Step {
        if mind.body.mode == Mode::Idle {
            return Step::End(false);
        }
        Step::Go(attack::back_off(mind).or_else(|| attack::decide(mind)))
    }
}

impl Steps for Attack {
    fn step(&self, mind: &Mind, _: &Attempt, _: &mut u64) -> Step {
        let is_unarmed = mind.weapons().0.is_none() || mind.brain.restraints.contains(Restraints::NO_ATTACKS);
        if is_unarmed || !mind.target().is_some_and(|target| target.reach.can_be_hit()) {
            return Step::End(false);
        }
        match attack::decide(mind) {
            Some(swing @ Intent::Attack { .. }) => Step::Swing(swing),
            intent => Step::Go(intent),
        }
    }
}

impl Steps for Idle {
    const SEEKS_ENEMY: bool = true;

    fn step(&self, mind: &Mind, _: &Attempt, _: &mut u64) -> Step {
        if mind.body.mode == Mode::Idle { Step::Go(roam::move_about(mind)) } else { Step::End(false) }
    }
}

impl Steps for Chase {
    fn step(&self, mind: &Mind, attempt: &Attempt, _: &mut u64) -> Step {
        let Some(target) = target(mind) else { return Step::End(false) };
        close_to(
            mind,
            target,
            self.distance.as_ref().map_or_else(|| mind.range_to(target), |distance| attempt.metres(distance)),
        )
    }
}

/// One run, which has worked if it could be begun. `memo` is 1 from then on.
impl Steps for BackOff {
    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step {
        /// A shorter run would not count as a way out.
        const RUN_METRES_MIN: f32 = 1.5;
        let Some(target) = target(mind) else { return Step::End(false) };
        let distance = self.distance.as_ref().map_or(mind.kind.keep_distance, |distance| attempt.metres(distance));
        let lack = distance - mind.distance_to(target.position);
        match std::mem::replace(memo, 1) {
            0 if lack <= 0.0 => Step::End(true),
            0 => {
                attack::retreat(mind, target.position, lack.max(RUN_METRES_MIN)).map_or(Step::End(false), Step::BackOff)
            }
            _ if mind.body.route.is_some() => Step::Go(None),
            _ => Step::End(true),
        }
    }
}

impl Steps for MoveTo {
    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step {
        let within = self.within.as_ref().map_or(arrival_metres(&self.to), |within| attempt.metres(within));
        place_of(attempt, &self.to, memo).map_or(Step::End(false), |to| go_near(mind, to, within))
    }
}

/// `memo` keeps whom or what a pick has given, or `random` and `nearest` would pick anew on the way.
fn place_of(attempt: &Attempt, destination: &Destination, memo: &mut u64) -> Option<Vec3> {
    let mind = attempt.reading.mind;
    match *destination {
        // The look for one is costly, so the task keeps to the first that it has set off for.
        Destination::Landmark(Landmark::Peek) if *memo != 0 => {
            Some(mind.body.route.as_ref().map_or(mind.body.position, |route| route.end()))
        }
        Destination::Landmark(Landmark::Peek) => escort::peek(mind).inspect(|_| *memo = 1),
        Destination::Landmark(landmark) => places::landmark_of(attempt, landmark),
        Destination::Point(point) => mind.scene.map.footing(point),
        Destination::Someone(pick) if pick.source == Source::Memory => places::ground(attempt, destination),
        Destination::Someone(pick) if is_someone(destination) => {
            let picked =
                EntityId::from_bits(*memo).or_else(|| Some(picks::target(attempt.reading, pick, &|_| true)?.id))?;
            *memo = picked.to_bits();
            mind.scene.state.bodies.living(picked).filter(|body| !body.is_hidden()).map(|body| body.position)
        }
        _ if *memo != 0 => mind.scene.map.nearest_walkable(unpack(*memo)),
        _ => places::ground(attempt, destination).inspect(|&point| *memo = pack(point)),
    }
}

fn is_someone(destination: &Destination) -> bool {
    matches!(destination, Destination::Someone(pick) if !matches!(pick.source, Source::Markers(_)))
}

/// Any point of a map to the centimetre, in so many bits for each coordinate.
const COORDINATE_BITS: u32 = 21;
const ORIGIN: f32 = (1 << (COORDINATE_BITS - 1)) as f32;

fn pack(point: Vec3) -> u64 {
    point
        .to_array()
        .into_iter()
        .fold(0, |bits, metres| (bits << COORDINATE_BITS) | ((metres * 100.0).round() + ORIGIN) as u64)
}

fn unpack(bits: u64) -> Vec3 {
    Vec3::from_array(
        [2, 1, 0].map(|at| (((bits >> (at * COORDINATE_BITS)) % (1 << COORDINATE_BITS)) as f32 - ORIGIN) / 100.0),
    )
}

fn may_set_off(mind: &Mind) -> bool {
    mind.can_move() && mind.body.route.is_none() && !mind.brain.is_holding()
}

impl Steps for Patrol {
    fn step(&self, mind: &Mind, _: &Attempt, _: &mut u64) -> Step {
        Step::Go(may_set_off(mind).then(|| roam::patrol_or_wander(mind)).flatten())
    }
}

impl Steps for Wander {
    fn step(&self, mind: &Mind, _: &Attempt, _: &mut u64) -> Step {
        Step::Go(may_set_off(mind).then(|| roam::wander(mind)).flatten())
    }
}

/// `memo` is when it ends.
impl Steps for Stand {
    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step {
        let Some(duration) = &self.duration else { return Step::Go(None) };
        if *memo == 0 {
            *memo = mind.scene.now + Millis::from_seconds(attempt.number(duration));
        }
        if mind.scene.now >= *memo { Step::End(true) } else { Step::Until(*memo) }
    }
}

/// `memo` is one more than the waypoint that it is bound for, as the way round a wall may pass nearer to another leg.
impl Steps for Advance {
    fn step(&self, mind: &Mind, _: &Attempt, memo: &mut u64) -> Step {
        const WAYPOINT_METRES: f32 = 0.5;
        let Some(route) = mind.patrol().filter(|route| !route.waypoints.is_empty()) else { return Step::End(false) };
        if *memo == 0 {
            *memo = escort::locate(mind, mind.body.position).0 as u64 + 1;
        }
        while let Some(&to) = route.waypoints.get(*memo as usize - 1) {
            match go_near(mind, to, WAYPOINT_METRES) {
                Step::End(true) => *memo += 1,
                other => return other,
            }
        }
        Step::End(true)
    }
}

/// Whether a cast or flight in a fight would fail at once, and so is not worth breaking off another task for.
pub(crate) fn is_hopeless(mind: &Mind, attempt: &Attempt, manner: Manner) -> bool {
    let word = attempt.call.word;
    let can_be_judged = mind.body.mode == Mode::Fighting && word.is_bodily() && !word.has_steps();
    can_be_judged && matches!(prospect(mind, attempt, mind.can_move() && !manner.holds_ground), Prospect::None)
}

/// For a task. A rule has a cooldown of its own.
pub(crate) fn is_cooling_down(mind: &Mind, skill: SkillIndex) -> bool {
    cooldown_left(mind, skill) > 0
}

pub(crate) fn cooldown_left(mind: &Mind, skill: SkillIndex) -> crate::messages::Time {
    let own = mind.brain.graphs.iter().flat_map(|graphs| &graphs.cooldowns).filter(|&&(other, _)| other == skill);
    own.map(|&(_, ready_at)| ready_at.saturating_sub(mind.scene.now)).max().unwrap_or(0)
}

enum Prospect<'a> {
    None,
    Now(EntityId),
    WhenFree,
    /// From within this range of someone.
    Nearer(&'a Body, f32),
}

fn prospect<'a>(mind: &Mind<'a>, attempt: &Attempt<'a>, closes_in: bool) -> Prospect<'a> {
    let call = attempt.call;
    let is_barred = call.skill.is_some_and(|skill| {
        mind.is_silenced_for(mind.skill(skill))
            || casts::check_means(mind, mind.skill(skill)).is_err()
            || is_cooling_down(mind, skill)
    });
    if is_barred || behaviour(call).is_hopeless(mind) {
        return Prospect::None;
    }
    match (attempt.check(), call.skill.map(|skill| mind.skill(skill)).zip(call.target)) {
        (Ok(target), _) => Prospect::Now(target),
        (Err(Blocker::Busy | Blocker::AwaitingReferee), _) => Prospect::WhenFree,
        (Err(_), Some((skill, pick))) if closes_in => {
            let is_only_far = |other: &Body| {
                matches!(
                    casts::check_target(mind, call, skill, other),
                    Err(Blocker::OutOfRange(..) | Blocker::NoSightLine)
                )
            };
            let target = picks::target(attempt.reading, pick, &is_only_far).filter(|target| is_only_far(target));
            target.map_or(Prospect::None, |target| Prospect::Nearer(target, casts::range_of(mind, skill, target)))
        }
        (Err(_), _) => Prospect::None,
    }
}

/// It waits until it is free, and moves into range of its target.
pub(super) fn towards_start(mind: &Mind, attempt: &Attempt) -> Step {
    match prospect(mind, attempt, mind.can_close_in()) {
        Prospect::None => Step::End(false),
        Prospect::Now(target) => Step::Start(target),
        Prospect::WhenFree => Step::Go(None),
        // In range and in sight, a charge can still have no clear run.
        Prospect::Nearer(target, range) => match close_to(mind, target, range) {
            Step::Go(intent) => Step::Go(intent),
            _ => Step::End(false),
        },
    }
}

/// Until someone is within a distance and in sight.
fn close_to(mind: &Mind, other: &Body, within: f32) -> Step {
    let entry = mind.fight.entry(other.id).filter(|_| mind.body.target == Some(other.id));
    match entry {
        _ if mind.distance_to(other.position) <= within && mind.sees(other) => Step::End(true),
        Some(entry) if entry.reach == Reach::Reachable => Step::Go(attack::close_in(mind, entry)),
        _ if !mind.can_close_in() => Step::End(false),
        _ => go_near(mind, other.position, 0.0),
    }
}

pub(super) fn go_near(mind: &Mind, to: Vec3, within: f32) -> Step {
    if mind.distance_to(to) <= within.max(mind.arrival_metres()) {
        return Step::End(true);
    }
    if mind.kind.speed == 0.0 || !mind.has_way_to(to) {
        return Step::End(false);
    }
    let is_on_course =
        mind.body.route.as_ref().is_some_and(|route| attack::is_on_course(mind, route, route.end().distance(to)));
    let may_go = mind.can_move() && !mind.brain.is_holding() && !mind.brain.is_queued_for_path;
    Step::Go((may_go && !is_on_course).then_some(Intent::Run { to }))
}
