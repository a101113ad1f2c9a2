//! The verbs that use a skill.

use aggrod_content::internals::verbs::{self, Buff, Debuff, Heal};
use aggrod_content::internals::{Call, Pick, Verb};
use aggrod_content::{Delivery, Effect, Skill, SkillIndex};

use super::{Attempt, Behaviour, Start, Started};
use crate::body::swing;
use crate::messages::{Decision, EntityId, Mode};
use crate::port;
use crate::senses::Mind;
use crate::store::Body;
use crate::words::{Blocker, picks, unless};
use crate::world::World;

macro_rules! casts {
    ($($verb:ty),+) => {$(
        impl Behaviour for $verb {
            fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
                check(mind, attempt.call, mind.skill(self.skill), self.target)
            }

            fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
                cast(world, id, self.skill, start)
            }
        }
    )+};
}

casts!(verbs::Skill, Heal, Buff, Debuff);

fn check(mind: &Mind, call: &Call, skill: &Skill, pick: Pick) -> Result<EntityId, Blocker> {
    let target = picks::target(mind, pick, &|other| check_target(mind, call, skill, other).is_ok());
    let target = target.ok_or(Blocker::NoTarget(pick))?;
    check_target(mind, call, skill, target)?;
    if mind.body.is_alive() {
        check_caster(mind, skill)?;
    }
    Ok(target.id)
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

fn cast(world: &mut World, id: EntityId, skill: SkillIndex, start: &Start) -> Started {
    let (pin, target) = (world.state.brains[id].kind.skill(skill), start.target);
    let started = start.announce(world, Decision::Cast { skill: world.catalog.skill(pin).id, target });

    if world.state.bodies[id].is_alive() {
        swing::start(world, id, pin, target, start.agent.task);
    } else {
        port::ask_use(world, id, pin, target);
    }
    started
}
