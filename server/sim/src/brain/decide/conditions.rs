//! The conditions of the vocabulary: how each is measured, and how it reads in a reason.

use aggrod_content::{Test, Trigger};

use super::targets;
use crate::brain::Mind;
use crate::reason::rounded;
use crate::{Cause, Reason};

/// Whether a test holds, and the numbers that it compared.
pub(super) fn measure(mind: &Mind, test: Test) -> (bool, Reason) {
    let (body, fight) = (mind.body, mind.fight);
    let target = || body.target.and_then(|target| fight.entry(target));
    let (holds, cause, value, limit) = match test {
        Test::HpBelow(share) => {
            (share.covers(body.hp, body.max_hp), Cause::HpBelow, body.hp_percent(), share.percent())
        }
        Test::FightTime(time) => {
            let lasted_ms = mind.fight_ms();
            (lasted_ms >= time.0.into(), Cause::FightTime, lasted_ms as f32 / 1000.0, time.seconds())
        }
        Test::Listed(count) => {
            (fight.aggro.len() >= count as usize, Cause::Listed, fight.aggro.len() as f32, count as f32)
        }
        Test::TargetBeyond(limit) => {
            let distance = target().map_or(0.0, |target| target.distance);
            (distance > limit, Cause::TargetBeyond, distance, limit)
        }
        Test::AllyHpBelow(share) => {
            let ally = targets::weakest_ally(mind, |_| true);
            let holds = ally.is_some_and(|ally| share.covers(ally.hp, ally.max_hp));
            (holds, Cause::AllyHpBelow, ally.map_or(NO_ALLY, |ally| ally.hp_percent()), share.percent())
        }
        Test::Phase(phase) => (fight.phase() == phase, Cause::Phase, fight.phase() as f32, phase as f32),
        Test::SummonsBelow(count) => {
            (body.summons.len() < count as usize, Cause::SummonsBelow, body.summons.len() as f32, count as f32)
        }
        Test::CannotReach => {
            let attacker = body.attacker.and_then(|attacker| fight.entry(attacker));
            (attacker.is_some_and(|attacker| !attacker.reach.can_be_hit()), Cause::CannotReach, 0.0, 0.0)
        }
        Test::InState(state) => {
            let mut states = mind.brain.graphs.iter().flat_map(|graphs| &graphs.states);
            (states.any(|&(_, own)| own == state), Cause::InState, 0.0, 0.0)
        }
        Test::HasStatus(status) => (body.has_status(status), Cause::HasStatus, 0.0, 0.0),
        Test::TargetHasStatus(status) => {
            (target().is_some_and(|target| mind.other(target.id).has_status(status)), Cause::TargetHasStatus, 0.0, 0.0)
        }
    };
    (holds, Reason::comparing(cause, value, limit))
}

const NO_ALLY: f32 = -1.0;

/// Words for a test that does not hold.
pub(super) fn describe_failure(test: Test, measured: Reason) -> String {
    let (value, limit) = (rounded(measured.value), rounded(measured.limit));
    match test {
        Test::HpBelow(_) => format!("HP {value}% is above {limit}%"),
        Test::FightTime(_) => format!("the fight has lasted {value} s of {limit} s"),
        Test::Listed(_) => format!("{value} on its aggro list is fewer than {limit}"),
        Test::TargetBeyond(_) => format!("its target is {value} m away, not beyond {limit} m"),
        Test::AllyHpBelow(_) if measured.value == NO_ALLY => "no ally is in sight".to_owned(),
        Test::AllyHpBelow(_) => format!("its weakest ally's HP {value}% is above {limit}%"),
        Test::Phase(_) => format!("it is in phase {value}, not {limit}"),
        Test::SummonsBelow(_) => format!("it has {value} summons, not fewer than {limit}"),
        Test::CannotReach => "no attacker is out of its reach".to_owned(),
        Test::InState(state) => format!("it is not in the state {state}"),
        Test::HasStatus(status) => format!("it does not have {status}"),
        Test::TargetHasStatus(status) => format!("its target does not have {status}"),
    }
}

pub(super) fn cause_of(trigger: Trigger) -> Cause {
    match trigger {
        Trigger::Spawn => Cause::OnSpawn,
        Trigger::Engage => Cause::OnEngage,
        Trigger::Kill => Cause::OnKill,
        Trigger::Reset => Cause::OnReset,
        Trigger::Death => Cause::OnDeath,
        Trigger::Signal(_) => Cause::Signal,
        Trigger::HitBy(_) => Cause::HitBy,
        Trigger::HitFromRange => Cause::HitFromRange,
        Trigger::HitInMelee => Cause::HitInMelee,
        Trigger::After(_) => Cause::After,
        Trigger::Scripted(_) => Cause::Scripted,
    }
}
