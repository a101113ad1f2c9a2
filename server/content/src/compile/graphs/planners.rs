//! The nodes that plan, and their steps.

use aggrod_graph::Kind;
use aggrod_graph::plan::Set;

use super::nodes::Written;
use super::reader::{Reader, Scope};
use super::{imaginable, problem_at};
use crate::compile::calls::Given;
use crate::formula::Term;
use crate::graph::Node;
use crate::graph::forms::{self, Field, GOAL};
use crate::graph::plan::{Goal, Imaginable, PlanStep, Planner, Planning, Prediction};
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::words::{Destination, Measure, Question, verbs};
use crate::{Formula, Key, Type};

const STEPS_MAX: usize = Set::SIZE;
const GOALS_MAX: usize = 16;
const OPTIONS_MAX: usize = 32;

/// The children of a planner, as they are read.
#[derive(Default)]
pub(super) struct Steps {
    pub nodes: Vec<Node>,
    pub steps: Vec<PlanStep>,
}

impl<'a> Reader<'a> {
    pub fn planner(&mut self, scope: &Scope<'a>, written: &Written) -> Option<(Planner, Vec<Node>)> {
        let (Written { form, map, value }, mut steps, errors) = (written, Steps::default(), self.found.errors);
        if value.items().is_empty() {
            return self.fail(scope, value.spot, format!("`{}` cannot be empty", form.0.name));
        }
        let planning = match form.0.name {
            "tasks" => self.network(scope, value, &mut steps),
            "goals" => {
                let list = map.get("steps")?;
                list.items()
                    .iter()
                    .for_each(|item| _ = self.step(scope, item, &[forms::EFFECTS, forms::COST], &mut steps));
                self.limit(scope, value, GOALS_MAX, "goals");
                let goals = value.items().iter().filter_map(|item| self.goal(scope, item)).collect();
                Some(Planning::Goals { goals, margin: self.field(scope, map, form.1, "margin").unwrap_or(0.0) })
            }
            _ => {
                self.limit(scope, value, OPTIONS_MAX, "options");
                let inner = Scope { is_in_option: true, ..scope.clone() };
                value
                    .items()
                    .iter()
                    .for_each(|item| _ = self.step(&inner, item, &[forms::EFFECTS, forms::AMONG], &mut steps));
                let [ahead, futures] = [("ahead", 1), ("futures", 8)]
                    .map(|(key, usual)| self.field::<u32>(scope, map, form.1, key).unwrap_or(usual) as usize);
                let (outcome, at_least) = (
                    self.formula(scope, map.get("outcome")?, Type::Number)?,
                    self.field(scope, map, form.1, "at_least"),
                );
                Some(Planning::Prediction(Prediction { outcome, ahead, futures, at_least, has_luck: false }))
            }
        };
        let otherwise = map.get("otherwise").map(|yaml| (self.node(scope, yaml, &[]), yaml.spot));
        otherwise.iter().for_each(|(node, spot)| self.warn_of_spinning(scope, node, *spot));
        (self.found.errors == errors).then_some(())?;
        let Some(planner) = imaginable::complete(planning?, steps.steps, &steps.nodes, &self.skills.list) else {
            let message = format!(
                "a planner's steps can change at most {} values, and its conditions ask {} things",
                Imaginable::VALUES_MAX,
                Set::SIZE
            );
            return self.fail(scope, map.spot, message);
        };
        steps.nodes.extend(otherwise.map(|(node, _)| node));
        Some((planner, steps.nodes))
    }

    fn limit(&mut self, scope: &Scope, list: &Yaml, most: usize, what: &str) {
        if let Some(item) = list.items().get(most) {
            self.error(scope, item.spot, format!("a planner can have at most {most} {what}"));
        }
    }

    fn goal(&mut self, scope: &Scope, yaml: &Yaml) -> Option<Goal> {
        self.count(scope, yaml.spot)?;
        self.check_keys(scope, yaml, "a goal", GOAL);
        let [want, condition, priority] = [("want", Type::Flag), ("if", Type::Flag), ("priority", Type::Number)]
            .map(|(key, kind)| self.formula(scope, yaml.get(key)?, kind));
        let (name, place) = (self.field(scope, yaml, GOAL, "name"), problem_at(&scope.source.file, yaml.spot, ""));
        let (want, (parts, steps, inputs)) = (want?, Default::default());
        Some(Goal { name: name.unwrap_or(want.text), want, condition, priority, parts, steps, inputs, place })
    }

    /// Gives its place among the steps.
    pub fn step(&mut self, scope: &Scope<'a>, yaml: &Yaml, extra: &[Field], all: &mut Steps) -> Option<usize> {
        if all.steps.len() == STEPS_MAX {
            return self.fail(scope, yaml.spot, format!("a planner can have at most {STEPS_MAX} steps"));
        }
        let (calls, mut node) = (self.found.calls.len(), self.node(scope, yaml, extra));
        let is_at_chosen = self.found.calls[calls..].iter().any(|call| call.is_at_chosen());
        let used = yaml.get("use").filter(|_| yaml.get("name").is_none()).and_then(|graph| self.text(scope, graph));
        let text = used.as_deref().map_or(core_of(&node).label.text, Key::from);
        let given = yaml.get("effects").map(|effects| self.assignments(scope, effects)).unwrap_or_default();
        let (mut assigned, mut expects) = (Vec::new(), Vec::new());
        for given in given {
            match self.measure_called(&given.name) {
                Some(question) => expects.extend(self.expectation(scope, question, &given)),
                None => assigned.push(given),
            }
        }
        if !assigned.is_empty() {
            let names: Vec<_> = assigned.iter().map(|given| given.name.as_str()).collect();
            let set = Kind::Task(self.task_of(scope, yaml.spot, verbs::Set::WORD, &assigned)?);
            let set = Node::new(set, scope.label(yaml.spot, "effects", format!("set {}", names.join(", "))));
            node = Node::new(Kind::Sequence(vec![node, set]), scope.label(yaml.spot, "step", text));
        }
        let cost = yaml.get("cost").and_then(|cost| self.formula(scope, cost, Type::Number));
        let among = match (yaml.get("among"), is_at_chosen && scope.is_in_option) {
            (Some(list), false) => self.fail(scope, list.spot, "nothing in this option goes to or aims at `chosen`"),
            (Some(list), true) => Some(self.places(scope, list)),
            (None, is_needed) => is_needed.then(Vec::new),
        };
        let (calls, needs, inputs, reads, changes, changes_early) = Default::default();
        all.steps.push(PlanStep {
            text,
            cost,
            expects,
            among,
            calls,
            needs,
            inputs,
            reads,
            changes,
            changes_early,
            ends_with_effects: !assigned.is_empty(),
        });
        all.nodes.push(node);
        Some(all.steps.len() - 1)
    }

    /// A variable wins over a measure of its name.
    fn measure_called(&self, name: &str) -> Option<Question> {
        let variables = [&self.found.variables[..], &self.names.zone_variables].concat();
        match *Formula::read(name, None, &variables, &self.names.picks).ok()?.0.term {
            Term::Measure(question) if question.measure != Measure::ZoneHour => Some(question),
            _ => None,
        }
    }

    fn expectation(&mut self, scope: &Scope, question: Question, given: &Given<Spot>) -> Option<(Question, Formula)> {
        let [name, value] = [given.name.clone(), given.text.to_string()]
            .map(|text| self.formula(scope, &Yaml { data: Data::Text(text), spot: given.at }, question.measure.kind()));
        name.and(value).map(|value| (question, value))
    }

    fn places(&mut self, scope: &Scope, list: &Yaml) -> Vec<Destination> {
        self.limit(scope, list, OPTIONS_MAX, "places for an option");
        let place = |(item, salt): (&Yaml, u32)| {
            let text = self.joined(scope, item, " ")?;
            let place = self.with_calls(scope, |reader| reader.destination(&text, salt, item.spot))?;
            place
                .amounts()
                .into_iter()
                .filter_map(|amount| amount.formula())
                .for_each(|formula| self.note_formula(scope, item.spot, formula));
            self.mention(scope, item.spot, crate::lint::Mention::of_place(&place).into_iter());
            Some(place)
        };
        list.items().iter().zip(0..).filter_map(place).collect()
    }
}

/// A node without its decorators.
fn core_of(node: &Node) -> &Node {
    match &node.kind {
        Kind::Gate(_, inner)
        | Kind::Loop(_, inner)
        | Kind::TimeLimit(_, inner)
        | Kind::Invert(inner)
        | Kind::Optional(inner) => core_of(inner),
        Kind::Service(_, both) => core_of(&both[1]),
        _ => node,
    }
}
