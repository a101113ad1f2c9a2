//! A monster's place in each of its graphs, and what they share.

use aggrod_content::internals::Footing;
use aggrod_content::{Duty, Key, Monster, SkillIndex};
use aggrod_graph::Place;
use glam::Vec3;

use super::{Occurrence, Plan};
use crate::messages::{Time, Transition};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graphs {
    /// One for each graph of its type.
    pub runs: Vec<Run>,
    /// When each skill that a task has cast is ready again.
    pub cooldowns: Vec<(SkillIndex, Time)>,
    /// The task whose walk is under way, or was last.
    pub mover: Option<TaskId>,
    /// When that task took the body, or last ended. Its ranges keep their values from then on.
    pub mover_since: Time,
    /// When a task last had the body. In one thought, only the first who wants it does.
    pub body_taken_at: Option<Time>,
    /// The task that began its latest swing, if one did.
    pub swinger: Option<TaskId>,
    /// The task whose swing was last cut short before it landed.
    pub cut_short: Option<TaskId>,
    pub footing: Footing,
    pub shelter: Option<Shelter>,
    /// The state of each running machine, with the number of its graph, if a condition asks about any.
    pub states: Vec<(u32, Key)>,
    /// The `say` tasks that it has only just come to, and when.
    pub said: Vec<(TaskId, Time)>,
    /// One for each planner that it has come to.
    pub plans: Vec<Plan>,
    /// What a prediction has last chosen.
    pub chosen: Option<Vec3>,
    /// When a planner last had to wait for its turn with nothing to do. In that thought the monster goes its own way.
    pub plan_awaited_at: Option<Time>,
    /// The last few, oldest first. They alone outlast a reset.
    pub transitions: Vec<Transition>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub place: Place,
    /// A rule has started this errand, and it has yet to end.
    pub is_called: bool,
    pub ticked_at: Option<Time>,
    /// What has happened since then, of what its conditions ask about.
    pub events: Vec<Occurrence>,
    /// The last that one of its conditions has held by, or else that of its rule.
    pub event: Option<Box<Occurrence>>,
}

/// What `find_cover` has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shelter {
    pub position: Vec3,
    pub is_low: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    pub run: u32,
    pub node: u32,
}

impl Graphs {
    /// As at the start of a life, if the type has any graph.
    pub fn fresh(kind: &Monster) -> Option<Box<Graphs>> {
        let run = |(_, graph): &(Duty, std::sync::Arc<aggrod_content::Graph>)| Run {
            place: graph.nodes.place(),
            ..Run::default()
        };
        let graphs = || Graphs {
            runs: kind.graphs.iter().map(run).collect(),
            // Or it would start fights that it would not go to.
            footing: kind
                .graphs
                .iter()
                .find(|(duty, _)| *duty == Duty::Main)
                .map_or(Footing::Free, |(_, graph)| graph.footing),
            ..Graphs::default()
        };
        (!kind.graphs.is_empty()).then(|| graphs().into())
    }
}
