//! The options of a prediction, each with its best place and its outcome.

use aggrod_content::internals::{Foreseen, PlanStep, Prediction};
use aggrod_graph::plan::lookahead::{self, Futures, Horizon};
use aggrod_graph::plan::tasks::Item;
use glam::Vec3;

use super::{Found, SEARCH_WORK_MAX};
use crate::messages::Reach;
use crate::words::imagined::Imagination;
use crate::words::places;

const PLACES_MAX: usize = 32;
/// With no `among`, a skill is tried on so many enemies, the nearest first, and between any two of them.
const ENEMIES_MAX: usize = 7;
/// With none, a walk is tried to where its target will be in each of so many half seconds.
const HALF_SECONDS: u8 = 10;

struct Game<'a, 'b> {
    imagination: &'b mut Imagination<'a>,
    prediction: &'a Prediction,
    moves: Vec<(usize, Option<Vec3>)>,
    /// For each turn and future.
    rolls: Vec<f64>,
    before: Vec<f64>,
    futures: usize,
    work: usize,
}

impl Futures for Game<'_, '_> {
    fn play(&mut self, choice: usize, future: usize, turn: usize, state: &mut [f64]) -> bool {
        let ((step, chosen), own) = (self.moves[choice], &mut *self.imagination);
        (own.future, own.chosen, own.roll) = (future, chosen, Some(self.rolls[turn * self.futures + future]));
        self.work += 1;
        self.before.copy_from_slice(state);
        // One that fails half way has been begun, and its cost counts.
        own.take(step, state).is_ok() || self.before != state
    }

    fn outcome(&mut self, future: usize, state: &[f64]) -> f64 {
        self.imagination.future = future;
        self.imagination.value(state, &self.prediction.outcome)
    }
}

/// One for each step, which is `None` if that cannot start.
pub(super) fn options<'a>(
    imagination: &mut Imagination<'a>,
    prediction: &'a Prediction,
    start: &[f64],
    work: &mut usize,
) -> Vec<Option<Found>> {
    let steps = &imagination.planner.steps;
    let moves: Vec<_> = steps
        .iter()
        .enumerate()
        .flat_map(|(number, step)| places_for(imagination, step, start).into_iter().map(move |place| (number, place)))
        .collect();
    let futures = if prediction.has_luck || imagination.courses.has_movers() { prediction.futures } else { 1 };
    let horizon = Horizon { moves: moves.len(), futures, turns: prediction.ahead }.within(SEARCH_WORK_MAX);
    let (rolls, mut best) = (rolls(imagination, horizon), Vec::from_iter(steps.iter().map(|_| None::<Found>)));
    let mut game = Game { imagination, prediction, moves, rolls, before: start.to_vec(), futures, work: 0 };
    let outcomes = lookahead::outcomes(&mut game, horizon, start);
    for (&(step, chosen), worth) in game.moves.iter().zip(outcomes).filter_map(|(own, worth)| Some((own, worth?))) {
        if best[step].as_ref().is_none_or(|best| worth > best.worth) {
            best[step] = Some(Found { items: vec![Item::Step(step as u8)], goal: 0, worth, chosen });
        }
    }
    *work += game.work;
    best
}

/// Each turn's are spread evenly from 0 to 100 and then shuffled, so that few futures give a fair picture.
fn rolls(imagination: &Imagination, Horizon { futures, turns, .. }: Horizon) -> Vec<f64> {
    let mind = imagination.real.mind;
    let (mut dice, mut rolls) =
        (mind.dice().steady_stream(mind.scene.now, "rolls"), Vec::with_capacity(futures * turns));
    for first in (0..turns).map(|turn| turn * futures) {
        let offset = f64::from(dice.below(1000)) / 1000.0;
        for future in 0..futures {
            rolls.push((future as f64 + offset) * 100.0 / futures as f64);
            rolls.swap(first + future, first + dice.below(future as u32 + 1) as usize);
        }
    }
    rolls
}

fn places_for(imagination: &Imagination, step: &PlanStep, start: &[f64]) -> Vec<Option<Vec3>> {
    let (Some(among), Some(call)) = (&step.among, step.calls.first()) else { return vec![None] };
    let all: Vec<_> = match among.is_empty() {
        true => likely_places(imagination, step),
        false => among
            .iter()
            .flat_map(|place| imagination.attempt(start, call, |attempt| places::spots(attempt, place)))
            .map(|spot| spot.position)
            .collect(),
    };
    let mut places = Vec::new();
    for place in all.into_iter().map(Some) {
        places.extend((places.len() < PLACES_MAX && !places.contains(&place)).then_some(place));
    }
    places
}

fn likely_places(imagination: &Imagination, step: &PlanStep) -> Vec<Vec3> {
    let (mind, courses) = (imagination.real.mind, &imagination.courses);
    let aimed = step.calls.iter().find(|call| {
        matches!(call.foreseen(), Foreseen::Cast { at: Some(_), .. } | Foreseen::Cast { towards: Some(_), .. })
    });
    let Some(skill) = aimed.and_then(|call| call.skill).map(|skill| mind.skill(skill)) else {
        let along =
            |target| (0..=HALF_SECONDS).map(move |half| courses.position(0, mind.other(target), f32::from(half) / 2.0));
        return mind
            .target()
            .filter(|target| target.reach != Reach::Unseen)
            .into_iter()
            .flat_map(|target| along(target.id))
            .collect();
    };
    let mut enemies: Vec<_> = mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen).collect();
    enemies.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    let landing = |distance: f32| {
        skill.delay_before_atk.seconds() + skill.projectile.map_or(0.0, |_| distance / skill.projectile_speed)
    };
    let spots: Vec<_> = enemies
        .iter()
        .take(ENEMIES_MAX)
        .map(|entry| courses.position(0, mind.other(entry.id), landing(entry.distance)))
        .collect();
    let pairs = spots.iter().enumerate().flat_map(|(at, &one)| spots[..at].iter().map(move |&other| (one, other)));
    let between =
        pairs.filter(|(one, other)| one.distance(*other) <= 2.0 * skill.area).map(|(one, other)| one.midpoint(other));
    spots.iter().copied().chain(between).collect()
}
