//! Whether anything has changed that a search has looked at.

use aggrod_content::internals::{Call, Foreseen, Pick, Planner, Planning};
use aggrod_graph::plan::Set;

use super::{priority_of, unmet_goals};
use crate::messages::{NEVER, Resource, Time};
use crate::senses::Mind;
use crate::store::Plan;
use crate::words::verbs::{Attempt, cooldown_left, is_cooling_down};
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

/// Until when the steps that a search has found blocked stay as they are, if nothing happens to the monster or its enemies.
pub(crate) fn blocked_until(mind: &Mind, planner: &Planner, plan: &Plan) -> Time {
    let calls = plan.basis.blocked.iter().filter_map(|step| planner.steps.get(step)).flat_map(|step| &step.calls);
    calls.map(|call| readiness_lasts(mind, call).saturating_add(mind.scene.now)).min().unwrap_or(NEVER)
}

/// In milliseconds, and never too many.
fn readiness_lasts(mind: &Mind, call: &Call) -> Time {
    let index = match (call.foreseen(), call.skill, call.target) {
        (Foreseen::Cast { at: None, .. }, Some(index), Some(Pick::Current | Pick::Itself)) => index,
        (Foreseen::Cast { .. } | Foreseen::Occupy(..) | Foreseen::Walk(..) | Foreseen::Blink(_), ..) => return 0,
        _ => return NEVER,
    };
    let (skill, now) = (mind.skill(index), mind.scene.now);
    let to_next_cast = |bar: Resource| match skill.prices.iter().find(|&&(id, _)| id == bar.id) {
        Some(&(_, price)) if bar.regen != 0.0 => {
            let lack = f64::from(price) - bar.value % f64::from(price);
            ((lack / f64::from(bar.regen) * 1000.0) as Time).saturating_sub(1)
        }
        _ => NEVER,
    };
    let by_resources = || mind.body.extras.iter().flat_map(|extras| extras.resources_at(now)).map(to_next_cast).min();
    let waits = [Some(cooldown_left(mind, index)).filter(|&left| left > 0), mind.body.lock_on(skill.school, now)];
    waits.into_iter().flatten().min().or_else(by_resources).unwrap_or(NEVER)
}
