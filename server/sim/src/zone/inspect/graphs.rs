//! Where a monster is in its graphs.

use aggrod_content::internals::Label;
use aggrod_content::{Duty, Key};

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

impl Zone {
    /// Those that a monster's running machines are in, outermost first.
    #[doc(hidden)]
    pub fn states_of(&self, id: EntityId) -> Vec<Key> {
        let Some((mind, graphs)) = self.graphs_of(id) else { return Vec::new() };
        let steps =
            mind.kind.graphs.iter().zip(&graphs.runs).flat_map(|((_, graph), run)| graph.nodes.active(&run.place));
        steps.filter_map(|step| Some(step.state?.0.label.text)).collect()
    }

    pub(super) fn graphs_of(&self, id: EntityId) -> Option<(Mind<'_>, &Graphs)> {
        self.mind(id).and_then(|mind| mind.brain.graphs.as_deref().map(|graphs| (mind, graphs)))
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
