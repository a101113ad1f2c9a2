//! One reactive tree of 15 nodes for 10,000 agents, beside `bonsai-bt`. A time is for one agent's tick.
//!
//! The tree is a selector over four guarded branches and a fallback. Each tick looks at the guards again, and each
//! agent's situation changes every few ticks. Both runs are checked to choose the same actions.

use std::alloc::System;
use std::hint::black_box;

use aggrod_graph::{Gate, Graph, Host, Kind, Node, Place, Status, Time, Vocabulary};
use bonsai_bt::{ActionArgs, BT, Behavior, Event};
use criterion::{Criterion, criterion_group, criterion_main};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const AGENTS: usize = 10_000;
const BRANCHES: u8 = 4;
/// An agent's situation lasts this many ticks.
const SPELL_TICKS: u32 = 16;

#[derive(Clone, Copy, Debug)]
enum Leaf {
    /// Holds while this bit of the situation is set.
    Guard(u8),
    /// Never ends.
    Action(u8),
}

#[derive(Clone, Copy)]
struct Agent {
    clock: u32,
    last_action: u8,
}

impl Agent {
    /// Each guard holds a quarter of the time.
    fn is_so(&self, guard: u8) -> bool {
        (self.clock / SPELL_TICKS).wrapping_mul(0x9e37_79b9) >> (24 + 2 * guard) & 3 == 0
    }

    fn answer(&mut self, leaf: Leaf) -> Status {
        match leaf {
            Leaf::Guard(guard) => Status::of(self.is_so(guard)),
            Leaf::Action(action) => {
                self.last_action = action;
                Status::Running
            }
        }
    }
}

#[derive(Debug)]
struct Words;

impl Vocabulary for Words {
    type Condition = u8;
    type Score = ();
    type Task = Leaf;
    type Label = ();
}

impl Host<Words> for Agent {
    fn now(&self) -> Time {
        self.clock.into()
    }

    fn holds(&mut self, guard: &u8) -> bool {
        self.is_so(*guard)
    }

    fn score(&mut self, (): &()) -> f64 {
        0.0
    }

    fn roll(&mut self, _count: u32) -> u32 {
        0
    }

    fn run(&mut self, _node: &Node<Words>, leaf: &Leaf, _memo: &mut u64) -> Status {
        self.answer(*leaf)
    }

    fn stop(&mut self, _node: &Node<Words>, _leaf: &Leaf) {}
}

/// 1 selector, 4 branches of 3 nodes, and a fallback of 2.
fn ours() -> Graph<Words> {
    let node = |kind| Node::new(kind, ());
    let steps = |leaves: &[Leaf]| node(Kind::Sequence(leaves.iter().map(|&leaf| node(Kind::Task(leaf))).collect()));
    let branch = |number: u8| {
        let gate = Gate { condition: Some(number), cooldown: 0, aborts_self: true, aborts_lower: true };
        node(Kind::Gate(gate, steps(&[Leaf::Action(number)]).into()))
    };
    Graph::new(node(Kind::Selector((0..BRANCHES).map(branch).chain([steps(&[Leaf::Action(BRANCHES)])]).collect())))
}

/// The same count: a guard is a leaf here, in a sequence that starts again on every tick.
fn theirs() -> Behavior<Leaf> {
    let steps =
        |leaves: &[Leaf]| Behavior::Sequence(leaves.iter().copied().map(Behavior::Action).collect()).memory(false);
    let branch = |number: u8| steps(&[Leaf::Guard(number), Leaf::Action(number)]);
    Behavior::Select((0..BRANCHES).map(branch).chain([steps(&[Leaf::Action(BRANCHES)])]).collect()).memory(false)
}

fn tick_theirs(tree: &mut BT<Leaf, ()>, agent: &mut Agent, event: &Event) {
    tree.tick(event, &mut |args: ActionArgs<Event, Leaf>, ()| match agent.answer(*args.action) {
        Status::Running => (bonsai_bt::Running, 0.0),
        Status::Success => (bonsai_bt::Success, args.dt),
        Status::Failure => (bonsai_bt::Failure, args.dt),
    });
}

/// Each agent's state, with how many bytes one takes after it has run, heap included.
fn crowd<S>(make: impl Fn() -> S, tick: impl Fn(&mut S, &mut Agent)) -> (Vec<S>, Vec<Agent>, usize) {
    let mut agents: Vec<_> = (0..AGENTS as u32).map(|number| Agent { clock: number * 7919, last_action: 0 }).collect();
    let heap = Region::new(ALLOCATOR);
    let mut states: Vec<_> = agents.iter().map(|_| make()).collect();
    for _ in 0..100 {
        for (state, agent) in states.iter_mut().zip(&mut agents) {
            agent.clock += 1;
            tick(state, agent);
        }
    }
    (states, agents, (heap.change().bytes_allocated - heap.change().bytes_deallocated) / AGENTS)
}

fn measure<S>(
    criterion: &mut Criterion,
    name: &str,
    make: impl Fn() -> S,
    tick: impl Fn(&mut S, &mut Agent),
) -> Vec<u8> {
    let (mut states, mut agents, bytes) = crowd(make, &tick);
    let actions = agents.iter().map(|agent| agent.last_action).collect();
    println!("tree/{name}: {bytes} bytes an agent");
    let mut turn = 0;
    criterion.bench_function(&format!("tree/{name}"), |bencher| {
        bencher.iter(|| {
            turn = if turn + 1 == AGENTS { 0 } else { turn + 1 };
            agents[turn].clock = agents[turn].clock.wrapping_add(1);
            tick(&mut states[turn], &mut agents[turn]);
            black_box(agents[turn].last_action)
        });
    });
    actions
}

fn trees(criterion: &mut Criterion) {
    let (graph, behavior, event) = (ours(), theirs(), Event::zero_dt_args());
    let ours = measure(criterion, "aggrod", || graph.place(), |place: &mut Place, agent| graph.repeat(place, agent));
    let theirs = measure(
        criterion,
        "bonsai-bt",
        || BT::new(behavior.clone(), ()),
        |tree, agent| tick_theirs(tree, agent, &event),
    );
    assert!(ours == theirs && (0..=BRANCHES).all(|action| ours.contains(&action)), "the two trees must do the same");
}

criterion_group!(benches, trees);
criterion_main!(benches);
