//! The cheapest order of steps that meets a goal, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::{Model, NoPlan, Set};

/// Most searches need no more room than this.
const USUAL_STATES: usize = 32;

pub trait Goal<M> {
    /// `None` if the state meets it. Otherwise no more than the cost that is still to come.
    fn cost_left(&self, model: &M, state: &[f64]) -> Option<f64>;
}

/// The cheapest way to one state that is known so far.
#[derive(Clone, Copy)]
struct Way {
    cost: f64,
    cost_left: Option<f64>,
    from: u32,
    step: u32,
    hash: u64,
}

impl Way {
    /// The bits of numbers that are not negative are in their order. Among equals the one that has come farthest is first.
    fn rank(&self, number: u32) -> Reverse<(u64, Reverse<u64>, u32)> {
        Reverse(((self.cost + self.cost_left.unwrap_or(0.0)).to_bits(), Reverse(self.cost.to_bits()), number))
    }
}

fn hash_of(state: &[f64]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    state.iter().for_each(|value| hasher.write_u64(value.to_bits()));
    hasher.finish()
}

/// The steps and their cost. `work` is what it may still do, and goes down by one for each step that is tried.
pub fn cheapest<M: Model>(
    model: &mut M,
    goal: &impl Goal<M>,
    steps: Set,
    start: &[f64],
    work: &mut usize,
) -> Result<(Vec<usize>, f64), NoPlan> {
    let (width, mut next) = (start.len(), start.to_vec());
    let (mut states, mut ways) = (Vec::with_capacity(USUAL_STATES * width), Vec::with_capacity(USUAL_STATES));
    let (mut open, mut known) = (BinaryHeap::with_capacity(USUAL_STATES), HashTable::with_capacity(USUAL_STATES));
    states.extend_from_slice(start);
    ways.push(Way { cost: 0.0, cost_left: goal.cost_left(model, start), from: 0, step: 0, hash: hash_of(start) });
    known.insert_unique(ways[0].hash, 0_u32, |_| ways[0].hash);
    open.push(ways[0].rank(0));
    while let Some(Reverse((_, Reverse(cost), from))) = open.pop() {
        let way = ways[from as usize];
        match way.cost_left {
            _ if way.cost.to_bits() != cost => continue,
            None => return Ok((steps_to(&ways, from), way.cost)),
            Some(_) => {}
        }
        for step in steps.iter() {
            *work = work.checked_sub(1).ok_or(NoPlan::TooHard)?;
            next.copy_from_slice(&states[from as usize * width..][..width]);
            let Some(cost) = model.apply(step, &mut next).map(|cost| way.cost + cost) else { continue };
            let (hash, step) = (hash_of(&next), step as u32);
            let is_same = |&other: &u32| states[other as usize * width..][..width] == next;
            let number = match known.entry(hash, is_same, |&other| ways[other as usize].hash) {
                Entry::Occupied(entry) if ways[*entry.get() as usize].cost <= cost => continue,
                Entry::Occupied(entry) => {
                    let old = &mut ways[*entry.get() as usize];
                    *old = Way { cost, from, step, ..*old };
                    *entry.get()
                }
                Entry::Vacant(entry) => {
                    let number = *entry.insert(ways.len() as u32).get();
                    ways.push(Way { cost, cost_left: goal.cost_left(model, &next), from, step, hash });
                    states.extend_from_slice(&next);
                    number
                }
            };
            open.push(ways[number as usize].rank(number));
        }
    }
    Err(NoPlan::Impossible)
}

fn steps_to(ways: &[Way], last: u32) -> Vec<usize> {
    let back = std::iter::successors(Some(last), |&number| Some(ways[number as usize].from));
    let mut steps: Vec<_> =
        back.take_while(|&number| number != 0).map(|number| ways[number as usize].step as usize).collect();
    steps.reverse();
    steps
}
