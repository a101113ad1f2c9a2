//! Where a monster is in its graphs.

use aggrod_content::internals::{Label, Node};
use aggrod_content::{Duty, Key};
use aggrod_graph::Kind;

use crate::messages::{EntityId, Mode, Role, Time};
use crate::senses::Mind;
use crate::store::{Graphs, TaskId};
use crate::zone::Zone;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphStanding {
    pub id: Key,
    pub duty: Duty,
    /// Why it is getting no ticks, if it is not.
    pub why_paused: Option<String>,
    /// The running nodes, each after its parent.
    pub active: Vec<ActiveNode>,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ActiveNode {
    /// As in the graph's Mermaid diagram.
    pub number: u32,
    /// The root is at 0.
    pub depth: u32,
    pub text: Key,
    /// Where it is written, which for a subtree is another graph.
    pub graph: Key,
    pub line: u32,
    /// For a state machine: its state, and when it entered that.
    pub state: Option<(Key, Time)>,
}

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
}

impl Zone {
    /// The whole of each of a monster's graphs, in the order in which they run. A row comes after its parent.
    pub fn outlines(&self, id: EntityId) -> Vec<Vec<OutlineRow>> {
        let Some((mind, graphs)) =
            self.mind(id).and_then(|mind| mind.brain.graphs.as_deref().map(|graphs| (mind, graphs)))
        else {
            return Vec::new();
        };
        let outline = |number: usize| {
            let mut outline = Outline { active: graph_standing(&mind, number, graphs).active, rows: Vec::new() };
            outline.add_node(mind.kind.graphs[number].1.nodes.root(), 0, "");
            outline.rows
        };
        (0..graphs.runs.len()).map(outline).collect()
    }
}

struct Outline {
    active: Vec<ActiveNode>,
    rows: Vec<OutlineRow>,
}

impl Outline {
    fn add(&mut self, label: &Label, depth: u32, lead: &str, is_active: bool) {
        let Label { text, graph, line, .. } = *label;
        self.rows.push(OutlineRow { depth, text: format!("{lead}{text}"), is_active, graph, line });
    }

    fn add_node(&mut self, node: &Node, depth: u32, lead: &str) {
        let own = self.active.iter().find(|active| active.number == node.number()).copied();
        self.add(&node.label, depth, lead, own.is_some());
        if let Kind::Plan(planner, children) = &node.kind {
            return children
                .iter()
                .enumerate()
                .for_each(|(at, child)| self.add_node(child, depth + 1, &format!("{}: ", planner.role_of(at))));
        }
        let Kind::Machine(states) = &node.kind else {
            return node.children().into_iter().for_each(|child| self.add_node(child, depth + 1, ""));
        };
        for state in states {
            let is_current = own.and_then(|own| own.state).is_some_and(|(name, _)| name == state.label.text);
            self.add(&state.label, depth + 1, "state ", is_current);
            if let Some(entry) = &state.entry {
                self.add_node(entry, depth + 2, "on entry: ");
            }
            if let Some(node) = &state.node {
                self.add_node(node, depth + 2, "");
            }
            for transition in &state.transitions {
                self.add(&transition.label, depth + 2, &format!("to {}: ", states[transition.to].label.text), false);
                if let Some(action) = &transition.action {
                    self.add_node(action, depth + 3, "");
                }
            }
        }
    }
}

pub(super) fn graph_standing(mind: &Mind, number: usize, graphs: &Graphs) -> GraphStanding {
    let ((duty, graph), run) = (&mind.kind.graphs[number], &graphs.runs[number]);
    let is_cut_short =
        |node: u32| graphs.cut_short == Some(TaskId { run: number as u32, node }) && mind.body.held_by().is_some();
    // A cast that a stun has ended is over, although its node learns of that only when the stun is.
    let steps = graph.nodes.active(&run.place).into_iter().filter(|step| !is_cut_short(step.node.number()));
    let active = steps.map(|step| {
        let Label { text, graph, line, .. } = step.node.label;
        ActiveNode {
            number: step.node.number(),
            depth: step.depth,
            text,
            graph,
            line,
            state: step.state.map(|(state, since)| (state.label.text, since)),
        }
    });
    let why_paused = match (mind.body.mode, mind.body.held_by()) {
        (mode @ (Mode::Dead | Mode::Returning), _) => Some(format!("it is {mode}")),
        _ if !mind.wants_graph(number) && *duty == Duty::Errand => Some("no rule has started it".to_owned()),
        _ if !mind.wants_graph(number) => Some("it runs only in fights".to_owned()),
        (_, Some(effect)) => Some(format!("it is under {effect}")),
        (Mode::Idle, _) if !mind.is_kept_awake() && mind.body.role != Role::Pet => {
            Some("it sleeps, as no player is near".to_owned())
        }
        _ => None,
    };
    GraphStanding { id: graph.id, duty: *duty, why_paused, active: active.collect() }
}
