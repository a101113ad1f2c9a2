//! The whole of a monster's graphs, with why each branch that it could come to is passed over.

use aggrod_content::internals::{Factor, Label, Node, Planner, Words};
use aggrod_content::{Formula, Key};
use aggrod_graph::{Choice, Kind, Place, State, Status, Transition};

use super::graphs::{ActiveNode, graph_standing};
use crate::messages::{EntityId, Time, rounded};
use crate::senses::Mind;
use crate::store::Delay;
use crate::words::verbs::{self, Attempt};
use crate::words::{Blocker, Reading};
use crate::zone::Zone;

/// A node, a state or a transition.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OutlineRow {
    pub depth: u32,
    pub text: String,
    pub is_active: bool,
    /// Where it is written.
    pub graph: Key,
    pub line: u32,
    /// For a branch that is passed over or a transition that is not taken: why, as things are now.
    pub why_not: Option<String>,
    #[doc(hidden)]
    pub kind: OutlineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineKind {
    Branch,
    Condition,
    Action,
    State(Key),
    /// To this state.
    Transition(Key),
}

impl Zone {
    /// The whole of each of a monster's graphs, in the order in which they run. A row comes after its parent.
    pub fn outlines(&self, id: EntityId) -> Vec<Vec<OutlineRow>> {
        let Some((mind, graphs)) = self.graphs_of(id) else { return Vec::new() };
        let outline = |number: usize| {
            let (standing, root) = (graph_standing(&mind, number, graphs), mind.kind.graphs[number].1.nodes.root());
            let mut outline =
                Outline { mind: &mind, place: &graphs.runs[number].place, active: standing.active, rows: Vec::new() };
            let has_failed = outline.active.is_empty() && standing.why_paused.is_none();
            outline.add_node(root, 0, "", outline.blocker(root).filter(|_| has_failed));
            outline.rows
        };
        (0..graphs.runs.len()).map(outline).collect()
    }
}

struct Outline<'a> {
    mind: &'a Mind<'a>,
    place: &'a Place,
    active: Vec<ActiveNode>,
    rows: Vec<OutlineRow>,
}

impl Outline<'_> {
    fn add(&mut self, label: &Label, depth: u32, lead: &str, kind: OutlineKind) -> &mut OutlineRow {
        let (Label { text, graph, line, .. }, at) = (*label, self.rows.len());
        let text = format!("{lead}{text}");
        self.rows.push(OutlineRow { depth, text, is_active: false, graph, line, why_not: None, kind });
        &mut self.rows[at]
    }

    fn running(&self, node: &Node) -> Option<ActiveNode> {
        self.active.iter().find(|active| active.number == node.number()).copied()
    }

    fn add_node(&mut self, node: &Node, depth: u32, lead: &str, why_not: Option<String>) {
        let (own, children) = (self.running(node), node.children());
        let is_reached = own.is_some() || why_not.is_some();
        let kind = match node.kind {
            Kind::Task(_) | Kind::Wait { .. } => OutlineKind::Action,
            Kind::Check(_) | Kind::WaitUntil(_) | Kind::Gate(..) => OutlineKind::Condition,
            _ => OutlineKind::Branch,
        };
        let row = self.add(&node.label, depth, lead, kind);
        (row.is_active, row.why_not) = (own.is_some(), why_not);
        if let Kind::Machine(states) = &node.kind {
            let current = own.and_then(|own| own.state);
            return states.iter().for_each(|state| self.add_state(state, states, depth + 1, current));
        }
        let running = children.iter().position(|child| self.running(child).is_some());
        for (at, child) in children.into_iter().enumerate() {
            let lead = if let Some((planner, _)) = node.planner::<Planner>() {
                format!("{}: ", planner.role_of(at))
            } else {
                String::new()
            };
            let why_not = (is_reached && running != Some(at)).then(|| self.why_passed_over(node, child, at, running));
            self.add_node(child, depth + 1, &lead, why_not.flatten());
        }
    }

    fn add_state(&mut self, state: &State<Words>, all: &[State<Words>], depth: u32, current: Option<(Key, Time)>) {
        let since = current.filter(|&(name, _)| name == state.label.text).map(|(_, since)| since);
        self.add(&state.label, depth, "state ", OutlineKind::State(state.label.text)).is_active = since.is_some();
        if let Some(entry) = &state.entry {
            self.add_node(entry, depth + 1, "on entry: ", None);
        }
        if let Some(node) = &state.node {
            let has_failed = since.is_some() && self.running(node).is_none();
            self.add_node(node, depth + 1, "", self.blocker(node).filter(|_| has_failed));
        }
        for transition in &state.transitions {
            let (to, why_not) =
                (all[transition.to].label.text, since.map(|since| self.why_not_taken(transition, since)));
            self.add(&transition.label, depth + 1, &format!("to {to}: "), OutlineKind::Transition(to)).why_not =
                why_not;
            if let Some(action) = &transition.action {
                self.add_node(action, depth + 2, "", None);
            }
        }
    }

    /// `running` is the place of the child that runs in its stead.
    fn why_passed_over(&self, parent: &Node, child: &Node, at: usize, running: Option<usize>) -> Option<String> {
        let otherwise = match (&parent.kind, running) {
            _ if parent.is_planned() => return None,
            (Kind::Selector(_), Some(running)) if at < running => Some("it failed when it was last tried".to_owned()),
            (Kind::Selector(_), Some(_)) => Some("an earlier branch is running".to_owned()),
            (Kind::Random(_), Some(_)) => Some("chance has chosen another".to_owned()),
            (Kind::Utility { choices, .. }, _) => Some(self.why_outscored(choices, at, running)),
            (Kind::Selector(_) | Kind::Random(_) | Kind::Layers(_), _) => None,
            _ => return None,
        };
        self.blocker(child).or(otherwise)
    }

    fn why_outscored(&self, choices: &[Choice<Words>], at: usize, running: Option<usize>) -> String {
        let weigh = |factor: &Factor| factor.weigh(Reading::of(self.mind).value(&factor.of));
        let score = |at: usize| (choices[at].score.iter().map(weigh).product::<f64>() * 100.0).round() / 100.0;
        format!("it scores {}{}", score(at), running.map_or(String::new(), |best| format!(", against {}", score(best))))
    }

    fn why_not_taken(&self, transition: &Transition<Words>, since: Time) -> String {
        let seconds = |ms: Time| rounded(ms as f32 / 1000.0);
        let left = Time::from(transition.after).saturating_sub(self.mind.scene.now.wrapping_sub(since));
        let unmet = transition.condition.as_ref().and_then(|condition| self.unmet(condition));
        match (unmet, &transition.results[..]) {
            _ if left > 0 => format!("{} s are left", seconds(left)),
            (Some(unmet), _) => unmet,
            (_, [Status::Success]) => "the state's node has yet to succeed".to_owned(),
            (_, [Status::Failure]) => "the state's node has not failed".to_owned(),
            (_, [_, ..]) => "the state's node has yet to end".to_owned(),
            _ if transition.held_for > 0 => {
                format!("it has not yet held for {} s", seconds(transition.held_for.into()))
            }
            _ => "it is due at the next thought".to_owned(),
        }
    }

    fn unmet(&self, condition: &Formula) -> Option<String> {
        let reading = Reading::of(self.mind);
        (!reading.holds(condition)).then(|| Blocker::Unmet(condition.text, reading.reason(condition)).to_string())
    }

    /// What would make the node fail at once.
    fn blocker(&self, node: &Node) -> Option<String> {
        let cooling = |left: Time| Blocker::Delayed(Delay::Cooldown, left as f32 / 1000.0).to_string();
        match &node.kind {
            Kind::Gate(gate, child) => {
                let left = self.place.ready_at(node).unwrap_or(0).saturating_sub(self.mind.scene.now);
                let unmet = gate.condition.as_ref().and_then(|condition| self.unmet(condition));
                unmet.or_else(|| (left > 0).then(|| cooling(left))).or_else(|| self.blocker(child))
            }
            Kind::Check(condition) => self.unmet(condition),
            Kind::Sequence(children) => {
                let checks = children.iter().take_while(|child| matches!(child.kind, Kind::Check(_))).count();
                children.iter().take(checks + 1).find_map(|child| self.blocker(child))
            }
            Kind::Selector(children) if !node.is_planned() => {
                (children.iter().all(|child| self.blocker(child).is_some()))
                    .then(|| "none of its branches can start".to_owned())
            }
            Kind::TimeLimit(_, child) => self.blocker(child),
            Kind::Task(task) => {
                let attempt = Attempt::now(Reading::of(self.mind), &task.call, true);
                verbs::is_hopeless(self.mind, &attempt, task.manner).then(|| {
                    let left = task.call.skill.map_or(0, |skill| verbs::cooldown_left(self.mind, skill));
                    let blocker = attempt.check().err().map(|blocker| blocker.to_string());
                    (left > 0).then(|| cooling(left)).or(blocker).unwrap_or_else(|| "it cannot start".to_owned())
                })
            }
            _ => None,
        }
    }
}
