//! The compiled form of the nodes that plan.

use std::sync::Arc;

use aggrod_graph::Kind;
use aggrod_graph::plan::Set;
use aggrod_graph::plan::tasks::{Network, Part};

use super::Node;
use crate::formula::Term;
use crate::words::{Call, Destination, Measure, Question, Reads};
use crate::{Formula, Key, Problem, SkillIndex};

/// Its node's children are its steps, in order, and then its `otherwise` if it has one.
#[derive(Debug)]
pub struct Planner {
    pub planning: Planning,
    pub steps: Vec<PlanStep>,
    pub imaginable: Imaginable,
    /// The values whose change may call for a new plan.
    pub inputs: Vec<Term>,
    /// Those that are numbers which steps change. Whether some steps add up to enough depends on how they start.
    pub amounts: Set,
    /// What its inputs and its goals read.
    pub reads: Reads,
}

#[derive(Debug)]
pub enum Planning {
    Tasks { network: Network, methods: Vec<Method> },
    Goals { goals: Vec<Goal>, margin: f64 },
    Prediction(Prediction),
}

#[derive(Debug)]
pub struct PlanStep {
    pub text: Key,
    pub cost: Option<Formula>,
    /// Its effects on measures, which are only imagined. Those on variables are a `set` in its node.
    pub expects: Vec<(Question, Formula)>,
    /// The places that `chosen` can stand for, if it has that word. Empty leaves them to the monster.
    pub among: Option<Vec<Destination>>,
    /// Those of its tasks that are imagined.
    pub calls: Vec<Arc<Call>>,
    /// What must hold for it to start.
    pub needs: Vec<Term>,
    /// Of the planner's `inputs`.
    pub inputs: Set,
    /// Of what is imaginable.
    pub reads: Set,
    pub changes: Set,
    /// Those that it changes before it has ended, which its `effects` do not.
    pub changes_early: Set,
    /// Its last call sets the variables of its `effects`.
    pub(crate) ends_with_effects: bool,
}

#[derive(Debug)]
pub struct Method {
    /// Its task's name, and its own.
    pub title: Key,
    pub condition: Option<Formula>,
    pub inputs: Set,
}

#[derive(Debug)]
pub struct Goal {
    pub name: Key,
    pub want: Formula,
    pub condition: Option<Formula>,
    pub priority: Option<Formula>,
    /// What `and` joins in its `want`, each with no more than it costs to make that true. The sum of these is never too much either.
    pub parts: Vec<(Term, f64)>,
    /// The steps that can be of use to it.
    pub steps: Set,
    pub inputs: Set,
    pub(crate) place: Problem,
}

#[derive(Debug)]
pub struct Prediction {
    pub outcome: Formula,
    pub ahead: usize,
    pub futures: usize,
    pub at_least: Option<f64>,
    /// One of its formulas has a roll.
    pub has_luck: bool,
}

/// What a planner's steps can change. An imagined state is a row of numbers: the variables, the measures, the seconds that are left of
/// each cooldown, and then each [`Slot`] that it has.
#[derive(Debug, Default)]
pub struct Imaginable {
    pub variables: Vec<Key>,
    pub measures: Vec<Question>,
    pub cooldowns: Vec<SkillIndex>,
    pub has_position: bool,
    /// Without it, equal states are told apart neither by their time nor by their damage, and enemies stand still.
    pub has_tally: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    X,
    Y,
    Z,
    Seconds,
    Hits,
    Damage,
}

/// The children that a planner looks into. What the others do, it knows only from a step's `effects`.
#[inline]
pub fn imagined_children(node: &Node) -> &[Node] {
    match &node.kind {
        _ if node.is_planned() => &[],
        Kind::Sequence(children) | Kind::Selector(children) => children,
        Kind::Gate(_, child)
        | Kind::Loop(_, child)
        | Kind::TimeLimit(_, child)
        | Kind::Invert(child)
        | Kind::Optional(child) => std::slice::from_ref(child),
        Kind::Parallel { both, .. } => &both[..1],
        Kind::Service(_, both) => &both[1..],
        Kind::Task(_) | Kind::Check(_) | Kind::WaitUntil(_) | Kind::Wait { .. } => &[],
        Kind::Layers(_) | Kind::Random(_) | Kind::Utility { .. } | Kind::Machine(_) => &[],
    }
}

impl Planner {
    /// What one of its node's children is to it, for diagrams.
    pub fn role_of(&self, child: usize) -> Key {
        match &self.planning {
            _ if child == self.steps.len() => "otherwise".into(),
            Planning::Tasks { network, methods } => {
                let own = network.methods.iter().position(|parts| parts.contains(&Part::Step(child)));
                own.map_or_else(Key::default, |own| methods[own].title)
            }
            Planning::Goals { .. } => "step".into(),
            Planning::Prediction(_) => "option".into(),
        }
    }
}

impl Imaginable {
    /// In a [`Set`], beside the places of variables and measures. Time stands for cooldowns and the tally too.
    pub(crate) const POSITION: usize = Set::SIZE - 1;
    pub(crate) const TIME: usize = Set::SIZE - 2;
    pub(crate) const VALUES_MAX: usize = 100;

    #[inline]
    pub fn variable(&self, name: Key) -> Option<usize> {
        self.variables.iter().position(|&own| own == name)
    }

    #[inline]
    pub fn measure(&self, question: &Question) -> Option<usize> {
        Some(self.variables.len() + self.measures.iter().position(|own| own.asks_the_same_as(question))?)
    }

    #[inline]
    pub fn first_cooldown(&self) -> usize {
        self.variables.len() + self.measures.len()
    }

    #[inline]
    pub fn slot(&self, slot: Slot) -> Option<usize> {
        let (first, is_position) =
            (self.first_cooldown() + self.cooldowns.len(), (slot as usize) < Slot::Seconds as usize);
        match (is_position, self.has_position) {
            (true, has_it) => has_it.then_some(first + slot as usize),
            (false, true) => self.has_tally.then_some(first + slot as usize),
            (false, false) => self.has_tally.then_some(first + slot as usize - Slot::Seconds as usize),
        }
    }

    /// Which of its parts a term depends on.
    pub fn read_by(&self, term: &Term) -> Set {
        let of = |term: &Term| match term {
            Term::Variable(name) => self.variable(*name).into_iter().collect(),
            // Whom a pick means can depend on anything.
            Term::Measure(question) if question.picks().any(|pick| pick.formulas().next().is_some()) => Set::ALL,
            Term::Measure(question) => {
                let of_place = question.measure.is_of_position().then_some([Imaginable::POSITION, Imaginable::TIME]);
                let of_time =
                    (question.measure.is_tally() || question.measure == Measure::Resource).then_some(Imaginable::TIME);
                self.measure(question).into_iter().chain(of_place.into_iter().flatten()).chain(of_time).collect()
            }
            Term::Number(_) | Term::Flag(_) | Term::Event(_) | Term::Apply(..) => Set::EMPTY,
        };
        term.all().map(of).collect()
    }
}
