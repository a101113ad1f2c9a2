//! Finding plans, and telling whether one is due. All of it only reads, so `why` can ask the same.

mod basis;
mod prediction;
mod reach;
mod rivals;

use aggrod_content::internals::{Goal, Method, Planning, Term};
use aggrod_graph::plan::tasks::{self, Item};
use aggrod_graph::plan::{NoPlan, goals};
pub(crate) use basis::{blocked_until, stamp};
use glam::Vec3;
use reach::Reach;
pub(crate) use rivals::rivals;
use smallvec::SmallVec;

use super::Reading;
use super::imagined::{Hitch, Imagination, as_a_planner, holds_with_luck};
use crate::store::{Booking, Plan};

/// The steps that one search may try: for one goal, one network of tasks or one prediction.
pub(crate) const SEARCH_WORK_MAX: usize = 10_000;

#[derive(Default)]
pub(crate) struct Found {
    pub items: Vec<Item>,
    pub goal: usize,
    /// Its cost, or its outcome.
    pub worth: f64,
    pub chosen: Option<Vec3>,
}

/// The best plan there is, or with a `present` one only a plan that ranks higher. The second value is the work that it took.
pub(crate) fn search(imagination: &mut Imagination, present: Option<&Plan>) -> (Option<Found>, usize) {
    let (start, mut work) = (imagination.start(), 0);
    let found = match &imagination.planner.planning {
        Planning::Tasks { network, .. } => {
            let mut left = SEARCH_WORK_MAX;
            let items = tasks::first_plan(imagination, network, &start, &mut left).ok();
            work = SEARCH_WORK_MAX - left;
            if imagination.falls_short {
                imagination.basis.inputs |= imagination.planner.amounts;
            }
            let takes_over = |items: &[Item], old: &Plan| {
                tasks::outranks(items, &old.items) && !is_its_own_doing(imagination, items, old)
            };
            items
                .filter(|items| present.is_none_or(|old| takes_over(items, old)))
                .map(|items| Found { items, ..Found::default() })
        }
        Planning::Goals { goals, margin } => {
            let mut pressing: SmallVec<[_; 8]> =
                unmet_goals(&imagination.real, goals, present.map(|plan| (plan.goal, *margin))).collect();
            pressing.sort_by(|a, b| b.1.total_cmp(&a.1));
            pressing.into_iter().find_map(|(goal, _)| {
                Some(Found { goal, ..plan_for(imagination, &goals[goal], &start, &mut work).ok()? })
            })
        }
        Planning::Prediction(prediction) => {
            let best = prediction::options(imagination, prediction, &start, &mut work).into_iter().flatten();
            let best = best.reduce(|best, other| if other.worth > best.worth { other } else { best });
            best.filter(|best| prediction.at_least.is_none_or(|least| best.worth >= least))
        }
    };
    (found, work)
}

/// Whether the method that wins holds only because of the walk that the old plan is on.
fn is_its_own_doing(imagination: &Imagination, items: &[Item], old: &Plan) -> bool {
    let Planning::Tasks { methods, .. } = &imagination.planner.planning else { return false };
    let (Some((&Item::Method(winner), _)), Some(route)) =
        (items.iter().zip(&old.items).find(|(new, old)| new != old), &imagination.real.mind.body.route)
    else {
        return false;
    };
    let [start, end] = [route.points[0], route.points[route.points.len() - 1]];
    let condition = methods[usize::from(winner)].condition.as_ref().filter(|condition| !condition.term.is_luck());
    condition.is_some_and(|condition| !imagination.holds_at(start, condition) && imagination.holds_at(end, condition))
}

/// 0 or less for one that does not count just now. One that it has taken up is not rolled for again.
fn priority_of(real: &Reading, goal: &Goal, is_its_own: bool) -> f64 {
    match (&goal.condition, goal.priority.as_ref().map(|priority| &*priority.term)) {
        (None, None) => return 1.0,
        (None, Some(&Term::Number(priority))) => return priority,
        _ => {}
    }
    as_a_planner(real, |reading| {
        let holds = |condition| if is_its_own { holds_with_luck(reading, condition) } else { reading.holds(condition) };
        let priority = || goal.priority.as_ref().map_or(1.0, |priority| reading.value(priority));
        if goal.condition.as_ref().is_none_or(holds) { priority() } else { 0.0 }
    })
}

/// With their priorities. With a present goal and a margin, only those that beat that.
fn unmet_goals(reading: &Reading, goals: &[Goal], present: Option<(usize, f64)>) -> impl Iterator<Item = (usize, f64)> {
    let least = present.map_or(0.0, |(goal, margin)| priority_of(reading, &goals[goal], true).max(0.0) + margin);
    let others = (0..goals.len()).filter(move |&goal| present.is_none_or(|(own, _)| own != goal));
    let ranked = others.map(|goal| (goal, priority_of(reading, &goals[goal], false)));
    ranked.filter(move |&(goal, priority)| priority > least && !reading.holds(&goals[goal].want))
}

struct Wanted<'a>(&'a [(Term, f64)]);

impl goals::Goal<Imagination<'_>> for Wanted<'_> {
    fn cost_left(&self, imagination: &Imagination, state: &[f64]) -> Option<f64> {
        imagination.read(state, |reading| {
            self.0.iter().filter(|(part, _)| part.value(&reading) == 0.0).map(|&(_, cost)| cost).reduce(|a, b| a + b)
        })
    }
}

fn plan_for(imagination: &mut Imagination, goal: &Goal, start: &[f64], work: &mut usize) -> Result<Found, NoPlan> {
    let (wanted, mut left) = (Wanted(&goal.parts), SEARCH_WORK_MAX);
    imagination.basis.inputs |= goal.inputs;
    // Walks lead to ever new states, so a search for what cannot be had would run to its limit.
    let reach = Reach::of(imagination, goal.steps, start, Hitch::is_lasting);
    *work += goal.steps.iter().count();
    if reach.lack(goal).is_some() {
        return Err(NoPlan::Impossible);
    }
    let found = goals::cheapest(imagination, &wanted, reach.usable, start, &mut left);
    *work += SEARCH_WORK_MAX - left;
    if found.is_err() {
        imagination.basis.inputs |= imagination.planner.amounts;
    }
    found.map(|(steps, worth)| Found {
        items: steps.into_iter().map(|step| Item::Step(step as u8)).collect(),
        worth,
        ..Found::default()
    })
}

/// How a plan that has been begun stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prospect {
    Good,
    /// Its goal has come true without it.
    Needless,
    Broken,
}

/// Plays the rest of it from how things are. `is_under_way` is about its next step.
pub(crate) fn prospect(imagination: &mut Imagination, plan: &Plan, is_under_way: bool) -> Prospect {
    let (mut state, real, planning) = (imagination.start(), imagination.real, &imagination.planner.planning);
    let goal = if let Planning::Goals { goals, .. } = planning { goals.get(plan.goal) } else { None };
    imagination.basis.inputs |= goal.map(|goal| goal.inputs).unwrap_or_default();
    if let Some(goal) = goal.filter(|goal| real.holds(&goal.want)) {
        // A step that may have met the goal itself is seen to its end, and to its `effects`.
        let (planner, step) = (imagination.planner, plan.step().filter(|_| is_under_way));
        let read = planner.imaginable.read_by(&goal.want.term);
        let is_its_work = step.is_some_and(|step| planner.steps[step].changes_early.meets(read));
        return if is_its_work { Prospect::Good } else { Prospect::Needless };
    }
    imagination.is_under_way = is_under_way;
    let works = plan.items[plan.done..].iter().all(|&item| match item {
        Item::Method(method) => {
            let Planning::Tasks { methods, .. } = planning else { return false };
            let method = &methods[usize::from(method)];
            imagination.basis.inputs |= method.inputs;
            imagination.read(&state, |reading| still_allows(&reading, method))
        }
        Item::Step(step) => (imagination.take(step.into(), &mut state).is_ok(), imagination.is_under_way = false).0,
    });
    let is_good = works
        && goal.is_none_or(|goal| priority_of(&real, goal, true) > 0.0 && imagination.value(&state, &goal.want) != 0.0);
    if is_good { Prospect::Good } else { Prospect::Broken }
}

/// A roll in its condition is made once, as the plan is.
pub(crate) fn still_allows(reading: &Reading, method: &Method) -> bool {
    method.condition.as_ref().is_none_or(|condition| holds_with_luck(reading, condition))
}

/// The slots that a new plan would use.
pub(crate) fn bookings(imagination: &mut Imagination, found: &Found) -> Vec<Booking> {
    let steps = found
        .items
        .iter()
        .enumerate()
        .filter_map(|(at, item)| if let Item::Step(step) = *item { Some((at, usize::from(step))) } else { None });
    let uses_things = |(_, step): (usize, usize)| {
        imagination.planner.steps[step].calls.iter().any(|call| !call.names("thing").is_empty())
    };
    if !steps.clone().any(uses_things) {
        return Vec::new();
    }
    let (mut state, mut bookings) = (imagination.start(), Vec::new());
    (imagination.future, imagination.roll, imagination.chosen) = (0, None, found.chosen);
    for (item, step) in steps {
        imagination.slots = Some(Vec::new());
        _ = imagination.take(step, &mut state);
        bookings.extend(imagination.slots.take().into_iter().flatten().map(|(marker, slot)| Booking {
            item,
            marker,
            slot,
        }));
    }
    bookings
}
