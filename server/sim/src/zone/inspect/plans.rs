//! What each of a monster's planners means to do, and what it has passed over.

use aggrod_content::Key;
use aggrod_content::internals::{Node, Planner, Planning};
use aggrod_graph::plan::tasks::Item;

use crate::messages::EntityId;
use crate::senses::Mind;
use crate::store::{Graphs, TaskId};
use crate::words::imagined::Imagination;
use crate::words::{Reading, planning};
use crate::zone::Zone;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlanStanding {
    /// What the planner's node is called, and where it is written.
    pub text: Key,
    pub graph: Key,
    pub line: u32,
    /// The goal of its plan, or the methods that it has taken.
    pub aims: Vec<Key>,
    /// Empty with no plan.
    pub steps: Vec<Key>,
    /// How many of those are done.
    pub done: usize,
    /// Each other goal, method or option, and why it loses as things are now.
    pub rivals: Vec<(Key, String)>,
}

impl Zone {
    /// For each planner in a living monster's graphs. It makes each of their searches again.
    pub fn plans(&self, id: EntityId) -> Vec<PlanStanding> {
        let Some(mind) = self.mind(id).filter(|mind| mind.body.is_alive()) else { return Vec::new() };
        let Some(graphs) = mind.brain.graphs.as_deref() else { return Vec::new() };
        let nodes = mind
            .kind
            .graphs
            .iter()
            .enumerate()
            .flat_map(|(run, (_, graph))| graph.nodes.nodes().map(move |node| (run, node)));
        let of_node = |(run, node): (usize, &Node)| Some(standing(&mind, graphs, run, node, node.planner()?.0));
        nodes.filter_map(of_node).collect()
    }

    /// Has a monster's first planner search anew, and gives the cost or outcome of its plan. For benchmarks and tests.
    #[doc(hidden)]
    pub fn plan_anew(&self, id: EntityId) -> Option<f64> {
        let mind = self.mind(id)?;
        let node = mind.kind.graphs.last()?.1.nodes.root();
        let (planner, _) = node.planner::<Planner>()?;
        Some(
            planning::search(&mut Imagination::new(Reading::of(&mind), node, planner, Default::default()), None)
                .0?
                .worth,
        )
    }
}

fn standing(mind: &Mind, graphs: &Graphs, run: usize, node: &Node, planner: &Planner) -> PlanStanding {
    let (me, now) = (TaskId { run: run as u32, node: node.number() }, mind.scene.now);
    let own = graphs.plans.iter().find(|plan| plan.node == me);
    let barred =
        graphs.runs[run].place.cooling_steps(node, now) | own.map(|plan| plan.failed_at(now)).unwrap_or_default();
    let plan = own.filter(|plan| !plan.items.is_empty());
    let (mut aims, mut steps, mut done) = (Vec::new(), Vec::new(), 0);
    for (at, item) in plan.iter().flat_map(|plan| plan.items.iter().enumerate()) {
        match (*item, &planner.planning) {
            (Item::Method(method), Planning::Tasks { methods, .. }) => aims.push(methods[usize::from(method)].title),
            (Item::Method(_), _) => {}
            (Item::Step(step), _) => {
                steps.push(planner.steps[usize::from(step)].text);
                done += usize::from(plan.is_some_and(|plan| at < plan.done));
            }
        }
    }
    if let (Planning::Goals { goals, .. }, Some(plan)) = (&planner.planning, plan) {
        aims.push(goals[plan.goal].name);
    }
    let rivals = planning::rivals(&mut Imagination::new(Reading::of(mind), node, planner, barred), plan);
    PlanStanding { text: node.label.text, graph: node.label.graph, line: node.label.line, aims, steps, done, rivals }
}
