//! Whether anything has changed that a search has looked at.

use aggrod_content::internals::{Call, Foreseen, Pick, Planner, Planning};
use aggrod_graph::plan::Set;

use super::{priority_of, unmet_goals};
use crate::store::Plan;
use crate::words::verbs::{Attempt, is_cooling_down};
use crate::words::{Reading, picks, places};

/// A prediction that has found nothing good enough is made again this often, as it reads where everyone is.
const PREDICTION_PERIOD_MS: u64 = 500;
/// With no plan, methods that have lost a roll are rolled for again this often.
const ROLL_PERIOD_MS: u64 = 2000;
/// A resource is watched by how many times it would pay for a skill, up to this.
const CASTS_MAX: f64 = 8.0;

/// A hash of how all that stands now. Checkpoints hold it, but another hash would only make each monster plan once more.
pub(crate) fn stamp(reading: &Reading, planner: &Planner, plan: &Plan, barred: Set) -> u64 {
    let mut hash = 0_u64;
    let mut add = |value: u64| hash = (hash.rotate_left(26) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    plan.basis
        .inputs
        .iter()
        .filter_map(|input| planner.inputs.get(input))
        .for_each(|input| add(input.value(reading).to_bits()));
    for (number, step) in plan.basis.blocked.iter().filter_map(|step| Some((step, planner.steps.get(step)?))) {
        add(barred.has(number).into());
        step.calls.iter().for_each(|call| add(readiness(&Attempt::now(*reading, call, true))));
    }
    match &planner.planning {
        Planning::Tasks { methods, .. } => {
            let rolls =
                || methods.iter().flat_map(|method| &method.condition).any(|condition| condition.term.is_luck());
            add(if plan.items.is_empty() && rolls() { reading.mind.scene.now / ROLL_PERIOD_MS } else { 0 });
        }
        Planning::Goals { goals, margin } => {
            let present = (!plan.items.is_empty()).then_some((plan.goal, *margin));
            add(unmet_goals(reading, goals, present).map(|(goal, _)| 1 << goal).sum());
            add(present.is_some_and(|(goal, _)| priority_of(reading, &goals[goal], true) > 0.0).into());
        }
        Planning::Prediction(_) => add(reading.mind.scene.now / PREDICTION_PERIOD_MS),
    }
    hash
}

/// It differs whenever something that can keep this verb from starting does.
fn readiness(attempt: &Attempt) -> u64 {
    let (call, mind): (&Call, _) = (attempt.call, attempt.reading.mind);
    let target = |pick| picks::target(attempt.reading, pick, &|_| true);
    match call.foreseen() {
        Foreseen::Nothing | Foreseen::Set(_) | Foreseen::Phase(_) | Foreseen::Stand(_) => 0,
        Foreseen::Occupy(thing, _) => mind.free_slots(thing).any(|(marker, _)| mind.has_way_to(marker.position)).into(),
        Foreseen::Walk(to, _) | Foreseen::Blink(to) => {
            places::ground(attempt, to).map_or(0, |to| 1 + u64::from(mind.has_way_to(to)))
        }
        Foreseen::Chase(_) | Foreseen::BackOff(_) | Foreseen::Strike => {
            target(Pick::Current).and(mind.target()).map_or(0, |target| 1 + target.reach as u64)
        }
        Foreseen::Cast { at, .. } => {
            let Some((index, pick)) = call.skill.zip(call.target) else { return 0 };
            let (skill, now) = (mind.skill(index), mind.scene.now);
            if is_cooling_down(mind, index)
                || mind.is_silenced_for(skill)
                || mind.body.lock_on(skill.school, now).is_some()
            {
                return 0;
            }
            let casts =
                skill.prices.iter().filter_map(|&(id, price)| Some(mind.body.resource(id, now)? / f64::from(price)));
            let aim = at.map_or_else(|| target(pick).map(|target| target.position), |at| places::ground(attempt, at));
            let reach = aim.map_or(0, |aim| {
                1 + u64::from(mind.distance_to(aim) <= skill.range || mind.has_way_to(aim))
                    + u64::from(mind.distance_to(aim) <= skill.range)
            });
            1 + reach + 4 * casts.fold(CASTS_MAX, f64::min) as u64
        }
    }
}
