//! The verbs that use a skill.

use aggrod_content::internals::verbs::{self, Buff, Debuff, Heal, Trigger};
use aggrod_content::internals::{Call, Destination, Pick, Source, Verb};
use aggrod_content::{Aim, Delivery, Effect, Skill, SkillIndex};

use super::{Attempt, Behaviour, Start, Started};
use crate::body::{marks, resources, swing};
use crate::messages::{Decision, EntityId, Mode};
use crate::senses::Mind;
use crate::store::{Aiming, Body, Caster, Spot};
use crate::words::{Blocker, picks, places, unless};
use crate::world::{World, direction_to, turned_for};

macro_rules! casts {
    ($($verb:ty: $own:ident => $places:expr),+) => {$(
        impl Behaviour for $verb {
            fn check(&self, _: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
                let $own = self;
                check(attempt, self.skill, self.target, $places)
            }

            fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
                let $own = self;
                cast(world, id, self.skill, self.target, $places, start)
            }
        }
    )+};
}

/// `at` and `towards`.
type Places<'a> = [Option<&'a Destination>; 2];

casts!(
    verbs::Skill: own => [own.at.as_ref(), own.towards.as_ref()],
    Trigger: own => [own.at.as_ref(), own.towards.as_ref()],
    Heal: _own => [None; 2],
    Buff: _own => [None; 2],
    Debuff: _own => [None; 2]
);

fn check(attempt: &Attempt, skill: SkillIndex, pick: Pick, places: Places) -> Result<EntityId, Blocker> {
    let (mind, call) = (attempt.reading.mind, attempt.call);
    let skill = mind.skill(skill);
    let target = picks::target(attempt.reading, pick, &|other| check_target(mind, call, skill, other).is_ok());
    let target = target.ok_or(Blocker::NoTarget(pick))?;
    check_target(mind, call, skill, target)?;
    for (place, is_at) in places.into_iter().zip([true, false]).filter_map(|(place, is_at)| Some((place?, is_at))) {
        let nearest = places::spots(attempt, place).iter().map(|spot| mind.distance_to(spot.position)).reduce(f32::min);
        let distance = nearest.ok_or(Blocker::NoPlace)?;
        unless(is_at && call.word.is_bodily() && distance > skill.range, Blocker::OutOfRange(distance, skill.range))?;
    }
    if mind.body.is_alive() {
        check_means(mind, skill)?;
        if call.word.is_bodily() {
            check_caster(mind, skill)?;
        }
    }
    Ok(target.id)
}

pub(crate) fn is_cast(call: &Call) -> bool {
    matches!(call.verb, Verb::Skill(_) | Verb::Buff(_) | Verb::Debuff(_))
}

/// Whether a cast at its target, or on itself, cannot start until one of them moves or loses a status.
pub(crate) fn stays_blocked(mind: &Mind, call: &Call) -> bool {
    let target = match call.target {
        Some(Pick::Current) => mind.body.target.map(|target| mind.other(target)),
        Some(Pick::Itself) => Some(mind.body),
        _ => None,
    };
    target.zip(call.skill).filter(|_| is_cast(call)).is_some_and(|(target, skill)| {
        let checked = check_target(mind, call, mind.skill(skill), target);
        matches!(checked, Err(Blocker::HasStatus(_) | Blocker::OutOfRange(..) | Blocker::NoSightLine))
    })
}

pub(super) fn check_means(mind: &Mind, skill: &Skill) -> Result<(), Blocker> {
    if let Some((school, left_ms)) = skill.school.zip(mind.body.lock_on(skill.school, mind.scene.now)) {
        return Err(Blocker::Locked(school, left_ms as f32 / 1000.0));
    }
    mind.scene.unpaid(mind.body, skill).map_or(Ok(()), |lack| Err(Blocker::Lacks(lack)))
}

pub(crate) fn check_caster(mind: &Mind, skill: &Skill) -> Result<(), Blocker> {
    let body = mind.body;
    unless(matches!(body.mode, Mode::Fleeing | Mode::Begging), Blocker::In(body.mode))?;
    unless(skill.is_hostile && body.is_in_safe_area, Blocker::OnSafeFloor)?;
    unless(mind.is_silenced_for(skill), Blocker::Under(Effect::Silence))?;
    unless(skill.delivery == Delivery::Charge && body.is_pinned(), Blocker::Under(Effect::Root))?;
    unless(body.swing.is_some() || mind.fight.is_backing_off, Blocker::Busy)?;
    unless(!mind.brain.link.may_ask(mind.scene.now), Blocker::AwaitingReferee)
}

pub(super) fn check_target(mind: &Mind, call: &Call, skill: &Skill, target: &Body) -> Result<(), Blocker> {
    unless(matches!(call.verb, Verb::Heal(_)) && target.hp == target.max_hp, Blocker::FullHp)?;
    if let (Verb::Buff(_) | Verb::Debuff(_), Some(status)) = (&call.verb, &skill.applies) {
        unless(target.has_status(status.id), Blocker::HasStatus(status.id))?;
        unless(mind.scene.duration_on(target, status).is_none(), Blocker::Immune(status.id))?;
    }
    // An event's source, or someone remembered, can be of either side.
    let is_on_wrong_side = mind.scene.catalog.are_allies(mind.body.side, target.side) == (skill.aim == Aim::Enemy);
    let is_amiss = is_on_wrong_side || (skill.aim == Aim::Enemy && !target.is_targetable());
    if let Some(pick) = call.target.filter(|pick| is_amiss && matches!(pick.source, Source::Event | Source::Memory)) {
        return Err(Blocker::NoTarget(pick));
    }
    if !call.word.is_bodily() {
        return Ok(());
    }
    let distance = mind.distance_to(target.position);
    let range = range_of(mind, skill, target);
    unless(distance > range, Blocker::OutOfRange(distance, range))?;
    let would_wake = skill.does_damage() && skill.is_hostile && target.has(Effect::Sleep);
    unless(would_wake && mind.has_enemy_awake(), Blocker::Sleeper)?;
    let is_clear = match skill.delivery {
        Delivery::Charge => mind.scene.map.is_clear(mind.body.position, target.position),
        Delivery::Strike | Delivery::Shot | Delivery::Spell => mind.sees(target),
    };
    unless(!is_clear, Blocker::NoSightLine)
}

/// From how far it starts a skill on someone. For a spell at a runner that is nearer, so that they are still in range at its end.
pub(super) fn range_of(mind: &Mind, skill: &Skill, target: &Body) -> f32 {
    let range = mind.body.range_to(target, skill.range);
    if !target.is_on_the_move() || skill.delivery != Delivery::Spell || skill.telegraph || target.id == mind.body.id {
        return range;
    }
    let gain =
        mind.distance_to(mind.foresee(target, skill.delay_before_atk.seconds())) - mind.distance_to(target.position);
    range - (gain - swing::RANGE_SLACK_METRES).clamp(0.0, range * 0.8)
}

/// Empty where it simply goes for its target.
fn aims(attempt: &Attempt, skill: &Skill, pick: Pick, [at, towards]: Places, target: EntityId) -> Vec<Aiming> {
    let (mind, scene) = (attempt.reading.mind, attempt.reading.mind.scene);
    if at.is_none() && towards.is_none() {
        let is_fit = |other: &Body| check_target(mind, attempt.call, skill, other).is_ok();
        let several = (pick.selection().count > 1).then(|| picks::all(attempt.reading, pick, &is_fit));
        let others = several.into_iter().flatten().filter(|one| one.marker.is_none());
        return others.map(|one| marks::aim(scene, mind.body.id, skill, one.body.id)).collect();
    }
    let own = || scene.spot_of(if skill.outline().is_directed() { mind.body } else { mind.other(target) });
    let origins = at.map_or_else(|| [own()].into_iter().collect(), |at| places::spots(attempt, at));
    let ends = towards.map(|towards| places::spots(attempt, towards)).unwrap_or_default();
    // Several of the one go with the first of the other, and several of both go in pairs.
    let aim = |number: usize| {
        let (origin, end) = (origins[number % origins.len()], ends.get(number % ends.len().max(1)));
        let direction = end.and_then(|end| direction_to(origin.position, end.position)).unwrap_or(origin.direction);
        Aiming { target, spot: Some(turned_for(skill, Spot { direction, ..origin })) }
    };
    (0..if origins.is_empty() { 0 } else { origins.len().max(ends.len()) }).map(aim).collect()
}

fn cast(world: &mut World, id: EntityId, skill: SkillIndex, pick: Pick, places: Places, start: &Start) -> Started {
    let (pin, target) = (world.state.brains[id].kind.skill(skill), start.target);
    let skill = world.catalog.skill(pin);
    let mut aims = start.read(world, |attempt| aims(&attempt, skill, pick, places, target));
    let amount = start.call.amount("amount").filter(|_| !skill.is_plain).map(|amount| start.metres(world, amount));
    let started = start.announce(world, Decision::Cast { skill: skill.id, target });
    if !start.call.word.is_bodily() {
        aims.extend(aims.is_empty().then(|| marks::aim(world.scene(), id, skill, target)));
        resources::pay(world, id, skill);
        let caster = Caster { amount: amount.unwrap_or(0.0), ..world.scene().caster(&world.state.bodies[id]) };
        aims.into_iter().for_each(|aiming| marks::trigger(world, caster, pin, aiming));
        return started;
    }
    if let Some(amount) = amount {
        world.state.bodies[id].extras_mut().amount = amount;
    }
    if !world.state.bodies[id].is_alive() {
        swing::let_loose(world, id, pin, target, &aims);
    } else if aims.is_empty() {
        swing::start(world, id, pin, target, start.agent.task);
    } else {
        swing::start_at(world, id, pin, target, &aims, start.agent.task);
    }
    started
}
