//! Behaviour graphs: how they are written, and their compiled form.

pub(crate) mod forms;
mod mermaid;
pub(crate) mod plan;
mod schema;
pub(crate) mod yaml;

use std::sync::Arc;

use aggrod_graph::Vocabulary;
pub use schema::graph_schema;

use crate::words::{Call, Trigger};
use crate::{Curve, Formula, Key, Share, SkillIndex, Variable, v1};

/// Compiled once, with its subtrees in place, and shared by all who run it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Graph {
    pub id: Key,
    /// It steers a calm monster too.
    pub runs_always: bool,
    pub variables: Vec<Variable>,
    /// Those of its tasks that are a [`crate::Action`].
    pub acts: Vec<Arc<v1::Rule>>,
    /// The events that its conditions ask about.
    pub events: Vec<v1::Trigger>,
    /// The same, as the simulator has them.
    #[doc(hidden)]
    pub triggers: Vec<Trigger>,
    /// Of all its tasks.
    #[doc(hidden)]
    pub calls: Vec<Arc<Call>>,
    /// The key of each node, by its number.
    #[doc(hidden)]
    pub keys: Vec<u64>,
    /// The names of its states, and those that its conditions ask about.
    pub(crate) states: Vec<Key>,
    pub(crate) states_asked: Vec<Key>,
    /// Those of its conditions, scores and tasks.
    pub(crate) formulas: Vec<Formula>,
    /// What it names that may be missing from the rest of the content, each with its place.
    pub(crate) mentions: Vec<(crate::lint::Mention, crate::Problem)>,
    /// One of its tasks walks, strikes or summons, which a director cannot.
    pub(crate) needs_body: bool,
    /// The most that any of its tasks makes of a monster's speed.
    pub speed_max: Share,
    /// That of its first attack, unless any of them closes in.
    #[doc(hidden)]
    pub footing: Footing,
    #[doc(hidden)]
    pub nodes: aggrod_graph::Graph<Words>,
}

/// Why a monster has a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Duty {
    /// It is its `graph` or its pattern, which repeats in place of its style.
    Main,
    /// A rule runs it once through.
    Errand,
    /// It repeats in fights, and each success is the event `scripted`.
    Script,
}

#[derive(Debug)]
pub struct Words;

impl Vocabulary for Words {
    type Condition = Formula;
    type Score = Vec<Factor>;
    type Task = Task;
    type Label = Label;
}

pub type Node = aggrod_graph::Node<Words>;

/// What a node, state or transition is called, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub text: Key,
    pub graph: Key,
    pub line: u32,
    /// What a checkpoint calls a node. It is a hash of where the node is written, so it does not depend on the compiler.
    pub key: u64,
}

#[derive(Debug)]
pub struct Task {
    pub call: Arc<Call>,
    pub manner: Manner,
    /// The nearest `if` above it, which is its reason for acting.
    pub guard: Option<Formula>,
}

impl Task {
    /// The footing of a monster that takes up this task, and had `last`.
    pub fn footing(&self, last: Footing) -> Footing {
        match self.call.is_offence() {
            _ if !self.manner.holds_ground => Footing::Free,
            true => self.call.skill.map_or(Footing::Strikes, Footing::Casts),
            false if last == Footing::Free => Footing::Strikes,
            false => last,
        }
    }
}

/// Whether a monster moves into range or, if not, what its reach is measured by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footing {
    #[default]
    Free,
    Strikes,
    Casts(SkillIndex),
}

/// How a task moves.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    pub motion: Option<Key>,
    pub speed: Share,
    /// It attacks from where it stands, and does not move into range.
    pub holds_ground: bool,
}

impl Default for Manner {
    fn default() -> Manner {
        Manner { motion: None, speed: Share::ALL, holds_ground: false }
    }
}

/// A score is the product of these.
#[derive(Debug)]
pub struct Factor {
    pub of: Formula,
    /// The values that give 0 and 1, and the shape between them. Without it, the value counts as it is.
    pub response: Option<(f64, f64, Curve)>,
}

impl Factor {
    pub fn weigh(&self, value: f64) -> f64 {
        let Some((from, to, curve)) = self.response else { return value.max(0.0) };
        let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
        match curve {
            Curve::Linear => share,
            Curve::Square => share * share,
            Curve::Root => share.sqrt(),
            Curve::Smooth => share * share * (3.0 - 2.0 * share),
            Curve::Step => share.floor(),
        }
    }
}
