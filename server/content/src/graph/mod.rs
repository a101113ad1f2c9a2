//! Behaviour graphs: how they are written, and their compiled form.

pub(crate) mod forms;
mod mermaid;
mod schema;
pub(crate) mod yaml;

use std::sync::Arc;

use aggrod_graph::Vocabulary;
use glam::Vec3;
pub use schema::graph_schema;

use serde::{Deserialize, Serialize};

use crate::{Curve, Formula, Key, Millis, Order, Rule, Share, SkillIndex, Target, Trigger, Variable};

/// Compiled once, with its subtrees in place, and shared by all who run it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Graph {
    pub id: Key,
    /// It steers a calm monster too.
    pub runs_always: bool,
    pub variables: Vec<Variable>,
    /// The actions among its tasks.
    pub acts: Vec<Arc<Rule>>,
    /// The events that its conditions ask about.
    pub events: Vec<Trigger>,
    /// The names of its states, and those that its conditions ask about.
    pub(crate) states: Vec<Key>,
    pub(crate) states_asked: Vec<Key>,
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
}

#[derive(Debug)]
pub struct Task {
    pub deed: Deed,
    pub manner: Manner,
    /// The nearest `if` above it, which is its reason for acting.
    pub guard: Option<Formula>,
}

impl Task {
    pub(crate) fn is_offence(&self) -> bool {
        match &self.deed {
            Deed::Act(rule) => rule.skill.is_some() && !rule.target.is_friend(),
            deed => matches!(deed, Deed::Attack | Deed::Fight | Deed::Chase(_)),
        }
    }

    /// The footing of a monster that takes up this task, and had `last`.
    pub fn footing(&self, last: Footing) -> Footing {
        match &self.deed {
            _ if !self.manner.holds_ground => Footing::Free,
            _ if !self.is_offence() && last != Footing::Free => last,
            Deed::Act(rule) if self.is_offence() => rule.skill.map_or(Footing::Strikes, Footing::Casts),
            _ => Footing::Strikes,
        }
    }
}

/// Whether a monster moves into range or, if not, what its reach is measured by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    #[default]
    Free,
    Strikes,
    Casts(SkillIndex),
}

#[derive(Debug)]
pub enum Deed {
    /// An action of the rules, as a rule with no conditions.
    Act(Arc<Rule>),
    Attack,
    Fight,
    Idle,
    /// To within this distance, or else its range.
    Chase(Option<f32>),
    BackOff(Option<f32>),
    /// To within this distance.
    MoveTo(Goal, f32),
    Patrol,
    Wander,
    Stand(Option<Millis>),
    Fixate(Target, Millis),
    Set(Vec<(Key, Formula)>),
    StandDown,
    GiveUp,
    Advance,
    /// Within this distance.
    FindCover(f32),
    Part,
    Place(Box<Placement>),
    /// With the name of a group, only those.
    Withdraw(Option<Key>),
    Order(Order, Option<Key>),
}

#[derive(Debug)]
pub struct Placement {
    pub monster: Key,
    /// With none, it is one.
    pub count: Option<Formula>,
    pub group: Option<Key>,
    /// With none, around the placer.
    pub centre: Option<Vec3>,
    pub radius: f32,
    /// From every player.
    pub clearance: f32,
}

impl Deed {
    pub fn changes_mode(&self) -> bool {
        matches!(self, Deed::Act(rule) if rule.action.changes_mode())
    }

    /// Whether it needs the monster's body, and so takes time.
    pub fn is_bodily(&self) -> bool {
        match self {
            Deed::Act(rule) => rule.action.casts() || rule.action.changes_mode(),
            Deed::Fixate(..) | Deed::Set(_) | Deed::StandDown | Deed::GiveUp => false,
            Deed::FindCover(_) | Deed::Part | Deed::Place(_) | Deed::Withdraw(_) | Deed::Order(..) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Home,
    Point(Vec3),
    Someone(Target),
    Cover,
    /// From where it sees its enemy, beside its cover.
    Peek,
    /// Between its leader and the enemy nearest to them.
    BeforeLeader,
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
