//! Finding plans, and telling whether one is due. All of it only reads, so `why` can ask the same.

mod basis;
mod prediction;
mod reach;
mod rivals;

use aggrod_content::internals::{Goal, Planning, Term};
use aggrod_graph::plan::tasks::{self, Item, Methods};
use aggrod_graph::plan::{NoPlan, goals};
pub(crate) use basis::stamp;
use glam::Vec3;
use reach::Reach;
pub(crate) use rivals::rivals;
use smallvec::SmallVec;

use super::Reading;
use super::imagined::{Hitch, Imagination};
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
            items
                .filter(|items| present.is_none_or(|old| tasks::outranks(items, &old.items)))
                .map(|items| Found { items, ..Found::default() })
        }
        Planning::Goals { goals, margin } => {
            let pressing = pressing_goals(&imagination.real, goals, present.map(|plan| (plan.goal, *margin)));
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

/// 0 or less for one that does not count just now.
fn priority_of(reading: &Reading, goal: &Goal) -> f64 {
    let counts = goal.condition.as_ref().is_none_or(|condition| reading.holds(condition));
    if counts { goal.priority.as_ref().map_or(1.0, |priority| reading.value(priority)) } else { 0.0 }
}

/// Those that are not met, with their priorities, the highest first. With a present goal and a margin, only those that beat that.
fn pressing_goals(reading: &Reading, goals: &[Goal], present: Option<(usize, f64)>) -> SmallVec<[(usize, f64); 8]> {
    let least = present.map_or(0.0, |(goal, margin)| priority_of(reading, &goals[goal]).max(0.0) + margin);
    let others = (0..goals.len()).filter(|&goal| present.is_none_or(|(own, _)| own != goal));
    let ranked = others.map(|goal| (goal, priority_of(reading, &goals[goal])));
    let mut pressing: SmallVec<_> =
        ranked.filter(|&(goal, priority)| priority > least && !reading.holds(&goals[goal].want)).collect();
    pressing.sort_by(|a: &(usize, f64), b| b.1.total_cmp(&a.1));
    pressing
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
    if goal.is_some_and(|goal| real.holds(&goal.want)) {
        return Prospect::Needless;
    }
    imagination.basis.inputs |= goal.map(|goal| goal.inputs).unwrap_or_default();
    imagination.is_under_way = is_under_way;
    let works = plan.items[plan.done..].iter().all(|&item| match item {
        Item::Method(method) => is_left_to_luck(planning, method.into()) || imagination.allows(method.into(), &state),
        Item::Step(step) => (imagination.take(step.into(), &mut state).is_ok(), imagination.is_under_way = false).0,
    });
    let is_good =
        works && goal.is_none_or(|goal| priority_of(&real, goal) > 0.0 && imagination.value(&state, &goal.want) != 0.0);
    if is_good { Prospect::Good } else { Prospect::Broken }
}

/// Such a method is rolled for once, as the plan is made.
pub(crate) fn is_left_to_luck(planning: &Planning, method: usize) -> bool {
    matches!(planning, Planning::Tasks { methods, .. } if methods[method].condition.as_ref().is_some_and(|own| own.term.is_luck()))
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
