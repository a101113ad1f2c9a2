//! Runs random graphs beside a naive interpreter, and compares every call that each makes.

mod naive;
mod plans;

use std::collections::BTreeSet;

use aggrod_graph::{
    Choice, Gate, Graph, Host, Kind, Node, STEPS_PER_TICK_MAX, State, Status, Time, Transition, Vocabulary,
};
use proptest::prelude::*;

#[derive(Debug)]
struct Words;

impl Vocabulary for Words {
    type Condition = u64;
    type Score = u64;
    /// It ends with this result on its nth tick after the first.
    type Task = (u64, bool);
    type Label = u32;
}

#[derive(Debug, PartialEq)]
enum Call {
    Start(u32),
    Continue(u32),
    Stop(u32),
    Enter(u32),
}

/// Conditions and scores depend on the time alone, so it does not matter how often they are asked.
#[derive(Default)]
struct Agent {
    now: Time,
    dice: u64,
    calls: Vec<Call>,
    running: BTreeSet<u32>,
}

fn noise(a: u64, b: u64) -> u64 {
    let mixed = (a.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ b).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ mixed >> 29).wrapping_mul(0x94d0_49bb_1331_11eb) >> 33
}

impl Host<Words> for Agent {
    fn now(&self) -> Time {
        self.now
    }

    fn holds(&mut self, condition: &u64) -> bool {
        noise(*condition, self.now / (100 + condition % 5 * 200)).is_multiple_of(2)
    }

    fn score(&mut self, score: &u64) -> f64 {
        (noise(*score, self.now / 400) % 5) as f64
    }

    fn roll(&mut self, count: u32) -> u32 {
        self.dice += 1;
        (noise(self.dice, 0) % u64::from(count)) as u32
    }

    fn run(&mut self, node: &Node<Words>, &(ticks, succeeds): &(u64, bool), memo: &mut u64) -> Status {
        let number = node.number();
        assert_eq!(self.running.remove(&number), *memo > 0, "a task starts only when it is not running");
        self.calls.push(if *memo == 0 { Call::Start(number) } else { Call::Continue(number) });
        *memo += 1;
        if *memo > ticks {
            return Status::of(succeeds);
        }
        self.running.insert(number);
        Status::Running
    }

    fn stop(&mut self, node: &Node<Words>, _: &(u64, bool)) {
        assert!(self.running.remove(&node.number()), "only a running task is stopped");
        self.calls.push(Call::Stop(node.number()));
    }

    fn enter(&mut self, state: &State<Words>, _: Option<(&State<Words>, &Transition<Words>, Time)>) {
        self.calls.push(Call::Enter(state.label));
    }
}

/// Makes a graph from a seed.
struct Author(Agent);

impl Author {
    fn below(&mut self, count: u32) -> u32 {
        self.0.roll(count)
    }

    fn flag(&mut self) -> bool {
        self.below(2) == 0
    }

    fn condition(&mut self) -> u64 {
        self.below(1000).into()
    }

    /// Half of the time none, and not always a whole number of ticks.
    fn time(&mut self) -> u32 {
        self.below(2) * self.below(12) * 70
    }

    fn several<T>(&mut self, mut one: impl FnMut(&mut Author) -> T) -> Vec<T> {
        (0..1 + self.below(4)).map(|_| one(self)).collect()
    }

    fn instant(&mut self) -> Node<Words> {
        Node::new(Kind::Task((0, self.flag())), 0)
    }

    fn node(&mut self, depth: u32) -> Node<Words> {
        let below = depth.saturating_sub(1);
        let kind = match self.below(if depth == 0 { 8 } else { 28 }) {
            0..5 => Kind::Task(((self.below(2) * self.below(9)).into(), self.flag())),
            5 => Kind::Check(self.condition()),
            6 => Kind::WaitUntil(self.condition()),
            7 => Kind::Wait { least: self.time(), most: self.time() },
            8..12 => Kind::Selector(
                self.several(|author| if author.flag() { author.gate(below) } else { author.node(below) }),
            ),
            12..15 => Kind::Sequence(self.several(|author| author.node(below))),
            15 | 16 => Kind::Parallel { both: [self.node(below), self.node(below)].into(), is_delayed: self.flag() },
            17 => Kind::Layers(self.several(|author| author.node(below))),
            18 => Kind::Random(self.several(|author| (1 + author.below(5), author.node(below)))),
            19 => {
                let choices = self.several(|author| Choice { score: author.condition(), node: author.node(below) });
                Kind::Utility { choices, margin: self.below(3).into() }
            }
            20 | 21 => {
                let count = 1 + self.below(4);
                Kind::Machine((0..count).map(|_| self.state(count, below)).collect())
            }
            22 => return self.gate(below),
            23 => Kind::Loop(self.flag().then(|| 1 + self.below(3)), self.node(below).into()),
            24 => Kind::TimeLimit(100 + self.time(), self.node(below).into()),
            25 => Kind::Invert(self.node(below).into()),
            26 => Kind::Optional(self.node(below).into()),
            _ => Kind::Service(100 + self.time(), [self.instant(), self.node(below)].into()),
        };
        Node::new(kind, 0)
    }

    fn gate(&mut self, depth: u32) -> Node<Words> {
        let condition = (self.below(5) > 0).then(|| self.condition());
        let gate = Gate { condition, cooldown: self.time(), aborts_self: self.flag(), aborts_lower: self.below(4) > 0 };
        Node::new(Kind::Gate(gate, self.node(depth).into()), 0)
    }

    fn state(&mut self, states: u32, depth: u32) -> State<Words> {
        let transitions = self.several(|author| Transition {
            label: 0,
            to: author.below(states) as usize,
            condition: (author.below(4) > 0).then(|| author.condition()),
            held_for: author.time(),
            after: author.time(),
            results: [Status::Success, Status::Failure].into_iter().filter(|_| author.below(4) == 0).collect(),
            action: author.flag().then(|| author.instant()),
        });
        State {
            label: self.below(1 << 30),
            entry: self.flag().then(|| self.instant()),
            node: (self.below(8) > 0).then(|| self.node(depth)),
            transitions,
            end: (self.below(6) == 0).then(|| Status::of(self.flag())),
        }
    }
}

/// The seeds are fixed, so that a run cannot fail by chance.
fn config() -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases: 3000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_graphs_do_as_a_naive_interpreter_does(seed: u32, depth in 1..6_u32) {
        let graph = Graph::new(Author(Agent { dice: u64::from(seed) << 24, ..Agent::default() }).node(depth));
        let (mut place, mut naive) = (graph.place(), naive::Naive::default());
        let (mut ours, mut theirs) = (Agent::default(), Agent::default());
        for tick in 0..60 {
            (ours.now, theirs.now) = (tick * 100, tick * 100);
            match noise(seed.into(), tick) % 20 {
                0 => (graph.abort(&mut place, &mut ours), naive.abort(&mut theirs)).0,
                1..10 => (graph.repeat(&mut place, &mut ours), naive.repeat(graph.root(), &mut theirs)).0,
                _ => prop_assert_eq!(graph.tick(&mut place, &mut ours), naive.tick(graph.root(), &mut theirs)),
            }
            prop_assert_eq!(std::mem::take(&mut ours.calls), std::mem::take(&mut theirs.calls), "tick {} of {:?}", tick, graph);
            let tasks = graph.active(&place).into_iter().filter(|step| matches!(step.node.kind, Kind::Task(_)));
            prop_assert_eq!(&tasks.map(|step| step.node.number()).collect::<BTreeSet<_>>(), &ours.running);
        }
    }
}

#[test]
fn loops_that_would_pass_the_limit_of_a_tick_go_on_in_the_next() {
    let times = |count, node: Node<Words>| Node::new(Kind::Loop(Some(count), node.into()), 0);
    let graph = Graph::new(times(50, times(50, Node::new(Kind::Task((0, true)), 0))));
    let (mut place, mut agent) = (graph.place(), Agent::default());
    assert_eq!(graph.tick(&mut place, &mut agent), Status::Running);
    assert!((900..=STEPS_PER_TICK_MAX as usize).contains(&agent.calls.len()));
    while graph.tick(&mut place, &mut agent) == Status::Running {}
    assert_eq!(agent.calls.len(), 2500);
}

#[test]
fn the_fortieth_gate_of_a_selector_aborts_as_the_first_does() {
    let branch = |number: u32| {
        let gate = Gate { condition: None, cooldown: 100_000 - number * 1000, aborts_self: false, aborts_lower: true };
        Node::new(Kind::Gate(gate, Node::new(Kind::Task((0, false)), 0).into()), 0)
    };
    let fallback = Node::new(Kind::Task((u64::MAX, true)), 0);
    let graph = Graph::new(Node::new(Kind::Selector((1..=40).map(branch).chain([fallback]).collect()), 0));
    let (mut place, mut agent) = (graph.place(), Agent::default());
    graph.tick(&mut place, &mut agent);
    (agent.now, agent.calls) = (60_000, Vec::new());
    graph.tick(&mut place, &mut agent);
    assert_eq!(agent.calls, [Call::Stop(81), Call::Start(80), Call::Start(81)]);
}
