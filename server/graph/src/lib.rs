//! One interpreter for behaviour trees, state machines, utility selection and planners, whose nodes nest freely.
//!
//! It knows nothing of monsters: a [`Vocabulary`] says what conditions and tasks are, and a [`Host`] answers for them.
//! A [`Graph`] is read-only and shared. All that an agent holds is its [`Place`], which is a few numbers.
//!
//! This crate serves aggrod's own crates, and any release may change it.

mod layout;
mod node;
mod path;
pub mod plan;
mod run;
mod saved;

use serde::{Deserialize, Serialize};

pub use node::{Choice, Gate, Kind, Node, State, Transition, Vocabulary};
pub use path::Step;
pub use saved::NodeState;

use layout::Layout;
use run::Runner;

/// Once a tick has entered this many nodes, every loop leaves its next round for the next tick.
pub const STEPS_PER_TICK_MAX: u32 = 1000;
/// The most children of a `Layers`, `Random` or `Utility` node.
pub const BRANCHES_MAX: usize = u64::BITS as usize;

/// Milliseconds.
pub type Time = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Success,
    Failure,
}

impl Status {
    pub fn of(has_succeeded: bool) -> Status {
        if has_succeeded { Status::Success } else { Status::Failure }
    }
}

/// How a planner's children stand. Each is named by its place among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// None is running.
    Idle,
    Running(usize),
    Ended(usize, Status),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// This child goes on if it is running. Otherwise it starts, and any other is aborted.
    Run(usize),
    /// No child runs until the next tick.
    Wait,
    End(Status),
}

/// The agent that a graph steers.
pub trait Host<V: Vocabulary> {
    fn now(&self) -> Time;

    fn holds(&mut self, condition: &V::Condition) -> bool;

    fn score(&mut self, score: &V::Score) -> f64;

    /// A number from 0 to `count`, which is left out.
    fn roll(&mut self, count: u32) -> u32;

    /// `memo` is the task's own until it ends, and is 0 when it starts.
    fn run(&mut self, node: &Node<V>, task: &V::Task, memo: &mut u64) -> Status;

    /// A running task is aborted. This comes before whatever takes its place starts.
    fn stop(&mut self, node: &Node<V>, task: &V::Task);

    /// False for a task that is sure to fail at once, which `Random` and `Utility` then leave out.
    fn can_start(&mut self, _task: &V::Task) -> bool {
        true
    }

    /// Goes up whenever a condition reads something that holds for this tick only. A node that has read such a thing
    /// starts again no sooner than the next tick, or it would answer one event twice.
    fn events_read(&self) -> u32 {
        0
    }

    /// A node is entered.
    fn count_step(&mut self) {}

    /// If not, a loop leaves its next round for the next tick.
    fn may_loop_on(&self) -> bool {
        true
    }

    /// Something is due at this time, so a tick then would be exact.
    fn wake_at(&mut self, _time: Time) {}

    /// Says what a planner does next. `cooling` has those of its steps whose cooldowns are not over.
    fn direct(&mut self, _node: &Node<V>, _news: News, _cooling: plan::Set) -> Direction {
        Direction::End(Status::Failure)
    }

    /// A planner is aborted. This comes after its step has been.
    fn drop_plan(&mut self, _node: &Node<V>) {}

    /// A machine enters a state: its first, or by a transition from one that it was in for so long.
    fn enter(&mut self, _state: &State<V>, _from: Option<(&State<V>, &Transition<V>, Time)>) {}
}

#[derive(Debug)]
pub struct Graph<V: Vocabulary> {
    root: Node<V>,
    layout: Layout<V>,
}

/// Where one agent is in a graph, with its timers and cooldowns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(Box<[u64]>);

impl Place {
    pub fn is_running(&self) -> bool {
        self.0.first().is_some_and(|flags| flags & layout::ROOT_RUNS != 0)
    }

    /// For telling whether a tick has changed it.
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// Those steps of a planner whose cooldowns are not over.
    pub fn cooling_steps<V: Vocabulary>(&self, planner: &Node<V>, now: Time) -> plan::Set {
        planner.cooling_steps(&self.0, now)
    }

    /// When the cooldown of a gate ends, if it has one.
    pub fn ready_at<V: Vocabulary>(&self, node: &Node<V>) -> Option<Time> {
        matches!(&node.kind, Kind::Gate(gate, _) if gate.cooldown > 0).then(|| self.0[node.at as usize])
    }

    /// A task that is running goes on as if it had just started.
    pub fn restart_task<V: Vocabulary>(&mut self, node: &Node<V>) {
        if matches!(node.kind, Kind::Task(_)) {
            self.0[node.at as usize] = 0;
        }
    }

    /// Makes it a new place. Nothing is told to stop.
    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    fn set_running(&mut self, is_running: bool) {
        self.0[0] = self.0[0] & !layout::ROOT_RUNS | u64::from(is_running);
    }
}

impl<V: Vocabulary> Graph<V> {
    pub fn new(mut root: Node<V>) -> Graph<V> {
        Graph { layout: Layout::of(&mut root), root }
    }

    pub fn root(&self) -> &Node<V> {
        &self.root
    }

    /// The place of an agent that has yet to start. Only this graph can be run with it.
    pub fn place(&self) -> Place {
        Place(vec![0; self.layout.words].into())
    }

    /// Goes on from `place`, or starts if it is not running.
    pub fn tick(&self, place: &mut Place, host: &mut impl Host<V>) -> Status {
        let is_new = !place.is_running();
        let status = Runner::new(&self.layout, &mut place.0, host).run(&self.root, is_new);
        place.set_running(status == Status::Running);
        status
    }

    /// As [`Graph::tick`], but a root that ends after taking time starts again at once.
    pub fn repeat(&self, place: &mut Place, host: &mut impl Host<V>) {
        let was_running = place.is_running();
        let is_running = Runner::new(&self.layout, &mut place.0, host).repeat(&self.root, was_running);
        place.set_running(is_running);
    }

    /// Stops every running task.
    pub fn abort(&self, place: &mut Place, host: &mut impl Host<V>) {
        if place.is_running() {
            Runner::new(&self.layout, &mut place.0, host).abort(&self.root);
            place.set_running(false);
        }
    }

    /// What is running, each after its parent.
    pub fn active(&self, place: &Place) -> Vec<Step<'_, V>> {
        let mut steps = Vec::new();
        if place.is_running() {
            path::trace(&self.root, &place.0, 0, &mut steps);
        }
        steps
    }
}
