//! What a graph is made of. Lengths of time are in milliseconds.

use std::any::Any;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::AssertUnwindSafe;

use crate::Status;

/// The words that a graph is written in.
pub trait Vocabulary: Debug {
    type Condition: Clone + Debug;
    type Score: Debug;
    type Task: Debug;
    /// What a node, state or transition is called. The interpreter never reads it.
    type Label: Debug;
}

#[derive(Debug)]
pub struct Node<V: Vocabulary> {
    pub kind: Kind<V>,
    pub label: V::Label,
    pub(crate) number: u32,
    /// Its first word of a place.
    pub(crate) at: u32,
    /// The gates at or under it that abort lower priorities.
    pub(crate) watchers: Range<u32>,
    /// It or a node under it keeps something from one run to the next.
    pub(crate) remembers: bool,
    /// [`Kind`] and [`Vocabulary`] are part of release 1, and cannot grow to hold it.
    planner: Option<AssertUnwindSafe<Box<dyn Any + Send + Sync>>>,
}

#[derive(Debug)]
pub enum Kind<V: Vocabulary> {
    Task(V::Task),
    /// Succeeds or fails at once.
    Check(V::Condition),
    WaitUntil(V::Condition),
    Wait {
        least: u32,
        most: u32,
    },
    /// Stops at the first child that succeeds.
    Selector(Vec<Node<V>>),
    /// Stops at the first child that fails.
    Sequence(Vec<Node<V>>),
    /// Reports the result of the first. The second repeats meanwhile, and is then aborted or, if delayed, waited for.
    Parallel {
        both: Box<[Node<V>; 2]>,
        is_delayed: bool,
    },
    /// Repeats every child side by side, and never ends.
    Layers(Vec<Node<V>>),
    /// Runs one child, by weight, of those whose gates are open.
    Random(Vec<(u32, Node<V>)>),
    /// Runs the child that scores most, until another beats it by more than the margin.
    Utility {
        choices: Vec<Choice<V>>,
        margin: f64,
    },
    /// Starts in its first state.
    Machine(Vec<State<V>>),
    Gate(Gate<V>, Box<Node<V>>),
    /// So many times or for ever, whatever the results. It reports the last.
    Loop(Option<u32>, Box<Node<V>>),
    /// Aborts its child and fails when the time is up.
    TimeLimit(u32, Box<Node<V>>),
    Invert(Box<Node<V>>),
    /// Succeeds however its child ends.
    Optional(Box<Node<V>>),
    /// Runs the first, which must take no time, on entry and at this interval for as long as the second runs.
    Service(u32, Box<[Node<V>; 2]>),
}

/// Lets its child start only while its condition holds and its cooldown is over.
#[derive(Debug)]
pub struct Gate<V: Vocabulary> {
    pub condition: Option<V::Condition>,
    /// From when the child ends or is aborted.
    pub cooldown: u32,
    /// The child is aborted when the condition stops holding.
    pub aborts_self: bool,
    /// When the gate opens, it aborts the later branches of each selector above it.
    pub aborts_lower: bool,
}

#[derive(Debug)]
pub struct Choice<V: Vocabulary> {
    pub score: V::Score,
    pub node: Node<V>,
}

#[derive(Debug)]
pub struct State<V: Vocabulary> {
    pub label: V::Label,
    /// Runs once on entry, and must take no time.
    pub entry: Option<Node<V>>,
    /// Repeats for as long as the state lasts.
    pub node: Option<Node<V>>,
    /// The first that holds is taken.
    pub transitions: Vec<Transition<V>>,
    /// Entering this state ends the machine with this result.
    pub end: Option<Status>,
}

/// All that it names must hold.
#[derive(Debug)]
pub struct Transition<V: Vocabulary> {
    pub label: V::Label,
    /// A place among the machine's states.
    pub to: usize,
    pub condition: Option<V::Condition>,
    /// How long the condition must have held, within this state.
    pub held_for: u32,
    /// How long the state must have lasted.
    pub after: u32,
    /// The state's node has just ended with one of these. Empty asks nothing of it.
    pub results: Vec<Status>,
    /// Runs between the two states, and must take no time.
    pub action: Option<Node<V>>,
}

/// One body for both the shared and the mutable list of a node's children.
macro_rules! children {
    ($kind:expr, $iter:ident, $($reference:tt)+) => {
        match $kind {
            Kind::Task(_) | Kind::Check(_) | Kind::WaitUntil(_) | Kind::Wait { .. } => Vec::new(),
            Kind::Selector(nodes) | Kind::Sequence(nodes) | Kind::Layers(nodes) => {
                nodes.$iter().collect()
            }
            Kind::Parallel { both, .. } | Kind::Service(_, both) => both.$iter().collect(),
            Kind::Random(weighted) => weighted.$iter().map(|(_, node)| node).collect(),
            Kind::Utility { choices, .. } => choices.$iter().map(|choice| $($reference)+ choice.node).collect(),
            Kind::Machine(states) => {
                let mut nodes = Vec::new();
                for state in states {
                    nodes.extend(state.entry.$iter().chain($($reference)+ state.node));
                    nodes.extend(state.transitions.$iter().flat_map(|transition| $($reference)+ transition.action));
                }
                nodes
            }
            Kind::Gate(_, node)
            | Kind::Loop(_, node)
            | Kind::TimeLimit(_, node)
            | Kind::Invert(node)
            | Kind::Optional(node) => vec![$($reference)+ **node],
        }
    };
}

impl<V: Vocabulary> Node<V> {
    pub fn new(kind: Kind<V>, label: V::Label) -> Node<V> {
        Node { kind, label, number: 0, at: 0, watchers: 0..0, remembers: false, planner: None }
    }

    /// A selector whose children run one at a time, as [`crate::Host::direct`] says. `planner` is what the host needs for that.
    pub fn planned(planner: impl Any + Send + Sync, children: Vec<Node<V>>, label: V::Label) -> Node<V> {
        Node { planner: Some(AssertUnwindSafe(Box::new(planner))), ..Node::new(Kind::Selector(children), label) }
    }

    pub fn is_planned(&self) -> bool {
        self.planner.is_some()
    }

    /// Of a [planned](Node::planned) node, with its children.
    pub fn planner<P: Any>(&self) -> Option<(&P, &[Node<V>])> {
        let Kind::Selector(children) = &self.kind else { return None };
        Some((self.planner.as_ref()?.0.downcast_ref()?, children))
    }

    /// Tells it from the others of its graph. The root is 0, and a parent comes before its children.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn children(&self) -> Vec<&Node<V>> {
        children!(&self.kind, iter, &)
    }

    pub(crate) fn children_mut(&mut self) -> Vec<&mut Node<V>> {
        children!(&mut self.kind, iter_mut, &mut)
    }

    /// Whether it can be left running at the end of a tick. `lasts` says that of a task.
    pub fn can_take_time(&self, lasts: &impl Fn(&V::Task) -> bool) -> bool {
        match &self.kind {
            Kind::Task(task) => lasts(task),
            Kind::Wait { most, .. } => *most > 0,
            Kind::WaitUntil(_) | Kind::Layers(_) | Kind::Loop(None, _) => true,
            _ if self.is_planned() => true,
            Kind::Machine(states) => states.first().is_some_and(|state| state.end.is_none()),
            _ => self.children().into_iter().any(|child| child.can_take_time(lasts)),
        }
    }
}
