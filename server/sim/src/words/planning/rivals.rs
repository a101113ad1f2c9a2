//! Why each other method, goal or option loses, as things are now.

use aggrod_content::Key;
use aggrod_content::internals::{Goal, Planning, Prediction};
use aggrod_graph::plan::NoPlan;
use aggrod_graph::plan::tasks::{self, ITEMS_MAX, Item};

use super::reach::Reach;
use super::{SEARCH_WORK_MAX, plan_for, prediction, priority_of};
use crate::messages::rounded;
use crate::store::Plan;
use crate::words::imagined::{Imagination, as_a_planner};

/// Each by its name. `plan` is the one that it follows.
pub(crate) fn rivals(imagination: &mut Imagination, plan: Option<&Plan>) -> Vec<(Key, String)> {
    let start = imagination.start();
    match &imagination.planner.planning {
        Planning::Tasks { .. } => of_methods(imagination, plan.map_or(&[], |plan| &plan.items), &start),
        Planning::Goals { goals, .. } => {
            let own = plan.map(|plan| &goals[plan.goal]);
            let others = goals.iter().filter(|goal| own.is_none_or(|own| !std::ptr::eq(own, *goal)));
            others.map(|goal| (goal.name, of_goal(imagination, goal, own, &start))).collect()
        }
        Planning::Prediction(prediction) => of_options(imagination, prediction, plan.and_then(Plan::step), &start),
    }
}

fn too_hard() -> String {
    format!("no plan: none is found in {SEARCH_WORK_MAX} tries")
}

fn of_methods(imagination: &mut Imagination, taken: &[Item], start: &[f64]) -> Vec<(Key, String)> {
    let Planning::Tasks { network, methods } = &imagination.planner.planning else { return Vec::new() };
    imagination.losers = Some(Vec::new());
    let found = tasks::first_plan(imagination, network, start, &mut { SEARCH_WORK_MAX });
    let (losers, is_in) = (imagination.losers.take().unwrap_or_default(), |items: &[Item], method| {
        items.contains(&Item::Method(method as u8))
    });
    let why = |(method, siblings): (usize, &std::ops::Range<usize>)| {
        let (title, winner) = (methods[method].title, siblings.clone().find(|&other| is_in(taken, other)));
        let why = match losers.iter().find(|&&(loser, _)| loser == method) {
            _ if is_in(taken, method) => return None,
            _ if let Some(winner) = winner.filter(|&winner| winner < method) => {
                format!("{} comes first", methods[winner].title)
            }
            Some(&(_, Some((part, hitch)))) if part == title => hitch.to_string(),
            Some(&(_, Some((part, hitch)))) => format!("at `{part}`, {hitch}"),
            Some((_, None)) => format!("its plan would have over {ITEMS_MAX} methods and steps"),
            None if found == Err(NoPlan::TooHard) => too_hard(),
            None if found.as_ref().is_ok_and(|items| is_in(items, method)) && !taken.is_empty() => {
                "it would do now, but did not as the plan was made".to_owned()
            }
            None => return None,
        };
        Some((title, why))
    };
    network
        .tasks
        .iter()
        .flat_map(|siblings| siblings.clone().map(move |method| (method, siblings)))
        .filter_map(why)
        .collect()
}

fn of_goal<'a>(imagination: &mut Imagination<'a>, goal: &'a Goal, own: Option<&Goal>, start: &[f64]) -> String {
    let real = imagination.real;
    let priority = priority_of(&real, goal, false);
    let margin = match imagination.planner.planning {
        Planning::Goals { margin, .. } if margin > 0.0 => format!(" and a margin of {margin}"),
        _ => String::new(),
    };
    match goal.condition.as_ref().filter(|condition| !as_a_planner(&real, |reading| reading.holds(condition))) {
        Some(condition) => format!("`{condition}` does not hold"),
        None if real.holds(&goal.want) => "it is met".to_owned(),
        None if priority <= 0.0 => format!("its priority is {}", rounded(priority as f32)),
        None => match (plan_for(imagination, goal, start, &mut 0), own) {
            (Err(NoPlan::TooHard), _) => too_hard(),
            (Err(NoPlan::Impossible), _) => {
                let all = (0..imagination.planner.steps.len()).collect();
                format!("no plan: {}", Reach::of(imagination, all, start, |_| true).obstacle(goal))
            }
            (Ok(_), Some(own)) => format!(
                "its priority is {}, against {}{margin}",
                rounded(priority as f32),
                rounded(priority_of(&real, own, true) as f32)
            ),
            (Ok(found), None) => format!("a plan would cost {}", rounded(found.worth as f32)),
        },
    }
}

fn of_options<'a>(
    imagination: &mut Imagination<'a>,
    prediction: &'a Prediction,
    taken: Option<usize>,
    start: &[f64],
) -> Vec<(Key, String)> {
    let options = prediction::options(imagination, prediction, start, &mut 0);
    let why = |(step, found): (usize, Option<super::Found>)| {
        let why = match (found, prediction.at_least) {
            (Some(found), Some(least)) if found.worth < least => {
                format!("its outcome would be {}, short of {least}", rounded(found.worth as f32))
            }
            (Some(found), _) => format!("its outcome would be {}", rounded(found.worth as f32)),
            (None, _) => {
                imagination.chosen = imagination.chosen.or(Some(imagination.real.position()));
                imagination
                    .take(step, &mut start.to_vec())
                    .err()
                    .map_or("no place suits it".to_owned(), |hitch| hitch.to_string())
            }
        };
        (imagination.planner.steps[step].text, why)
    };
    options.into_iter().enumerate().filter(|&(step, _)| Some(step) != taken).map(why).collect()
}
