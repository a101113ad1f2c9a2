//! The three searches against naive ones, on random domains of four counters from 0 to 2.

use std::collections::BTreeMap;

use aggrod_graph::plan::goals::{Goal, cheapest};
use aggrod_graph::plan::lookahead::{Futures, Horizon, outcomes};
use aggrod_graph::plan::tasks::{ITEMS_MAX, Item, Methods, Network, Part, first_plan, outranks};
use aggrod_graph::plan::{Model, NoPlan, Set};
use proptest::collection::vec;
use proptest::prelude::*;

/// Counters, each with the value that it must have.
type Needs = Vec<(usize, u8)>;
type State = [u8; 4];

#[derive(Clone, Debug)]
struct Step {
    needs: Needs,
    /// What it adds to counters, which wrap.
    adds: Needs,
    cost: u8,
}

impl Step {
    fn after(&self, mut state: State) -> Option<State> {
        holds(&self.needs, state).then_some(())?;
        self.adds.iter().for_each(|&(at, more)| state[at] = (state[at] + more) % 3);
        Some(state)
    }
}

fn holds(needs: &Needs, state: State) -> bool {
    needs.iter().all(|&(at, value)| state[at] == value)
}

fn read(state: &[f64]) -> State {
    std::array::from_fn(|at| state[at] as u8)
}

#[derive(Debug)]
struct Domain {
    steps: Vec<Step>,
    methods: Vec<Needs>,
}

impl Model for Domain {
    fn apply(&mut self, step: usize, state: &mut [f64]) -> Option<f64> {
        let after = self.steps[step].after(read(state));
        state.copy_from_slice(&after.unwrap_or([9; 4]).map(f64::from));
        after.map(|_| self.steps[step].cost.into())
    }
}

impl Methods for Domain {
    fn allows(&mut self, method: usize, state: &[f64]) -> bool {
        holds(&self.methods[method], read(state))
    }
}

struct Want(Needs);

impl Goal<Domain> for Want {
    fn cost_left(&self, domain: &Domain, state: &[f64]) -> Option<f64> {
        (!holds(&self.0, read(state)))
            .then(|| domain.steps.iter().map(|step| step.cost).min().expect("a domain has a step").into())
    }
}

/// In future `n`, the step does nothing on turn `n`.
impl Futures for Domain {
    fn play(&mut self, choice: usize, future: usize, turn: usize, state: &mut [f64]) -> bool {
        let after = self.steps[choice].after(read(state));
        after.iter().filter(|_| future != turn).for_each(|after| state.copy_from_slice(&after.map(f64::from)));
        after.is_some()
    }

    fn outcome(&mut self, _: usize, state: &[f64]) -> f64 {
        state[0] * 4.0 + state[1] - state[2]
    }
}

fn needs(most: usize) -> impl Strategy<Value = Needs> {
    vec((0..4_usize, 0..3_u8), 0..=most)
}

fn steps(count: usize) -> impl Strategy<Value = Vec<Step>> {
    vec((needs(1), needs(2), 0..9_u8).prop_map(|(needs, adds, cost)| Step { needs, adds, cost }), count)
}

/// Lowers the cost of every state until nothing changes.
fn least_cost(steps: &[Step], want: &Needs) -> Option<u32> {
    let mut costs = BTreeMap::from([([0; 4], 0)]);
    loop {
        let before = costs.clone();
        for ((&state, cost), step) in before.iter().flat_map(|known| steps.iter().map(move |step| (known, step))) {
            if let Some(known) = step.after(state).map(|after| costs.entry(after).or_insert(u32::MAX)) {
                *known = (cost + u32::from(step.cost)).min(*known);
            }
        }
        if costs == before {
            return costs.into_iter().filter(|&(state, _)| holds(want, state)).map(|(_, cost)| cost).min();
        }
    }
}

/// Writes out all that is left to do at each choice.
fn naive_plan(domain: &Domain, network: &Network, state: State, left: &[Part], room: usize) -> Option<Vec<Item>> {
    let Some((&first, rest)) = left.split_first() else { return Some(Vec::new()) };
    let then =
        |item, state, left: &[Part]| Some([vec![item], naive_plan(domain, network, state, left, room - 1)?].concat());
    match first {
        _ if room == 0 => None,
        Part::Step(step) => then(Item::Step(step as u8), domain.steps[step].after(state)?, rest),
        Part::Task(task) => {
            let mut allowed = network.tasks[task].clone().filter(|&method| holds(&domain.methods[method], state));
            allowed
                .find_map(|method| then(Item::Method(method as u8), state, &[&network.methods[method], rest].concat()))
        }
    }
}

/// The mean outcome of one order of moves. `None` if one of them can be begun in no future.
fn naive_outcome(domain: &mut Domain, order: &[usize]) -> Option<f64> {
    let mut states = [[0.0; 4]; 4];
    for (turn, &choice) in order.iter().enumerate() {
        let begun: Vec<_> = (0..4).map(|future| domain.play(choice, future, turn, &mut states[future])).collect();
        begun.contains(&true).then_some(())?;
    }
    Some(states.iter().map(|state| domain.outcome(0, state)).sum::<f64>() / 4.0)
}

fn naive_best(domain: &mut Domain, order: &[usize]) -> Option<f64> {
    let own = naive_outcome(domain, order)?;
    let longer = (0..4).filter(|_| order.len() < 3).filter_map(|next| naive_best(domain, &[order, &[next]].concat()));
    Some(longer.reduce(f64::max).unwrap_or(own))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_goal_gets_a_plan_of_the_least_cost(steps in steps(8), want in needs(3)) {
        let (least, mut domain) = (least_cost(&steps, &want), Domain { steps, methods: Vec::new() });
        let found = cheapest(&mut domain, &Want(want.clone()), (0..8).collect::<Set>(), &[0.0; 4], &mut 100_000);
        prop_assert_eq!(found.clone().map(|(_, cost)| cost as u32), least.ok_or(NoPlan::Impossible));
        if let Ok((plan, cost)) = found {
            let end = plan.iter().try_fold([0; 4], |state, &step| domain.steps[step].after(state));
            prop_assert!(end.is_some_and(|end| holds(&want, end)));
            prop_assert_eq!(plan.iter().map(|&step| f64::from(domain.steps[step].cost)).sum::<f64>(), cost);
        }
    }

    #[test]
    fn a_task_gets_the_first_plan(steps in steps(6), methods in vec((needs(1), vec(0..10_usize, 0..4)), 12)) {
        let part = |&number: &usize| if number < 6 { Part::Step(number) } else { Part::Task(number - 6) };
        let network = Network {
            tasks: (0..4).map(|task| task * 3..task * 3 + 3).collect(),
            methods: methods.iter().map(|(_, parts)| parts.iter().map(part).collect()).collect(),
        };
        let mut domain = Domain { steps, methods: methods.into_iter().map(|(needs, _)| needs).collect() };
        let found = first_plan(&mut domain, &network, &[0.0; 4], &mut 3000);
        // The naive search would not end either.
        prop_assume!(found != Err(NoPlan::TooHard));
        prop_assert_eq!(found.ok(), naive_plan(&domain, &network, [0; 4], &[Part::Task(0)], ITEMS_MAX));
    }

    #[test]
    fn a_move_is_worth_the_best_order_that_starts_with_it(steps in steps(4)) {
        let mut domain = Domain { steps, methods: Vec::new() };
        let found = outcomes(&mut domain, Horizon { moves: 4, futures: 4, turns: 3 }, &[0.0; 4]);
        prop_assert_eq!(found, (0..4).map(|first| naive_best(&mut domain, &[first])).collect::<Vec<_>>());
    }
}

#[test]
fn a_search_stops_when_its_work_is_done() {
    let steps = (0..4).map(|at| Step { needs: Vec::new(), adds: vec![(at, 1)], cost: 1 }).collect();
    let (mut domain, want) = (Domain { steps, methods: Vec::new() }, Want((0..4).map(|at| (at, 2)).collect()));
    let mut search = |mut work| cheapest(&mut domain, &want, (0..4).collect::<Set>(), &[0.0; 4], &mut work);
    assert_eq!((search(20), search(1000).map(|(_, cost)| cost)), (Err(NoPlan::TooHard), Ok(8.0)));
    assert_eq!(Horizon { moves: 10, futures: 8, turns: 4 }.within(1000).turns, 2);
}

#[test]
fn only_an_earlier_method_outranks() {
    let plan = |second| [Item::Method(0), Item::Step(3), Item::Method(second)];
    assert_eq!([1, 2, 3].map(|second| outranks(&plan(second), &plan(2))), [true, false, false]);
}
