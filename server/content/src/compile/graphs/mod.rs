//! From the text of graphs to their compiled form. Every problem names its line and column.

mod decorators;
mod endless;
mod imaginable;
mod machines;
mod networks;
mod nodes;
mod planners;
mod reader;
mod tasks;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use aggrod_graph::Kind;
pub(super) use nodes::acts_at_every_thought;
use reader::{Found, Reader, Scope};

use super::calls::Names;
use super::skills::Skills;
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::graph::{Graph, Label, Manner, Node, Task, forms};
use crate::problem::{Problem, Problems};
use crate::tables::GraphRow;
use crate::words::Call;
use crate::{Key, Millis, Runs, Skill, Tables, v1};

/// With its subtrees in place. States, transitions, factors of a score and assignments count too.
const NODES_PER_GRAPH_MAX: usize = 2000;
const NODES_IN_ALL_MAX: usize = 1_000_000;
/// A subtree counts wherever it is used.
const BYTES_IN_ALL_MAX: usize = 32 << 20;
const PARAMETERS_MAX: usize = 64;
const DEPTH_MAX: usize = 64;
pub(super) const VARIABLES_MAX: usize = 64;

struct Source {
    id: Key,
    file: Arc<str>,
    yaml: Yaml,
    bytes: usize,
}

impl Source {
    /// One with a parameter that has no default can only be used by others.
    fn stands_alone(&self) -> bool {
        let parameters = self.yaml.get("parameters").map_or(&[][..], Yaml::entries);
        parameters.iter().all(|entry| !matches!(entry.value.data, Data::Nothing))
    }
}

fn problem_at(file: &str, spot: Spot, message: impl Into<String>) -> Problem {
    Problem::in_file(file, message).at_line(spot.line).at_column(spot.column.to_string())
}

#[derive(Default)]
pub(super) struct Graphs {
    pub by_id: BTreeMap<Key, Arc<Graph>>,
    /// Those that need parameters.
    pub subtrees: BTreeSet<Key>,
}

pub(super) fn compile(tables: &Tables, names: &Names, skills: &Skills, problems: &mut Problems) -> Graphs {
    let mut sources = BTreeMap::new();
    for (row, place) in tables.typed::<GraphRow>() {
        match Yaml::read(&row.source) {
            Ok(yaml) => {
                _ = sources
                    .insert(row.id, Source { id: row.id, file: place.file.clone(), yaml, bytes: row.source.len() })
            }
            Err((spot, message)) => problems.error(problem_at(&place.file, spot, message)),
        }
    }
    let (mut graphs, mut reader) = (Graphs::default(), Reader::new(&sources, tables, names, skills, problems));
    for source in sources.values() {
        if source.stands_alone() {
            graphs.by_id.insert(source.id, Arc::new(build(source, &mut reader)));
        } else {
            graphs.subtrees.insert(source.id);
        }
    }

    graphs
}

fn build<'a>(source: &'a Source, reader: &mut Reader<'a>) -> Graph {
    let scope = Scope::of(source);
    let root = reader.file(&scope, None);
    let runs = reader.field(&scope, &source.yaml, forms::FILE, "runs");
    let graph = assemble(source.id, root, std::mem::take(&mut reader.found), &reader.skills.list);
    Graph { runs_always: runs == Some(Runs::Always), ..graph }
}

/// What a rule runs for a verb that has steps. Its reasons name the rule, as it is written on no line of a graph.
pub(super) fn of_one_task(rule: Key, call: Call, time_limit: Option<Millis>) -> Graph {
    let label = |text: &str, part| Label { text: text.into(), graph: rule, line: 0, key: key_of(part) };
    let (mut found, verb) = (Found::default(), call.word.name);
    found.states_asked.extend(call.formulas().into_iter().flat_map(|formula| formula.states()));
    let task = Task { call: Arc::new(call), manner: Manner::default(), guard: None };
    found.add_task(&task);
    let mut root = Node::new(Kind::Task(task), label(verb, "node"));
    if let Some(limit) = time_limit {
        root = Node::new(
            Kind::TimeLimit(limit.0, root.into()),
            label(&format!("for {} s", limit.seconds()), "time_limit"),
        );
    }
    assemble(rule, root, found, &[])
}

/// What a rule runs for its `random_skill`.
pub(super) fn of_random_task(rule: Key, calls: Vec<Call>) -> Graph {
    let label = |text: &str, part: &str| Label { text: text.into(), graph: rule, line: 0, key: key_of(part) };
    let mut found = Found::default();
    let child = |(number, call): (usize, Call)| {
        let task = Task { call: Arc::new(call), manner: Manner::default(), guard: None };
        found.add_task(&task);
        (1, Node::new(Kind::Task(task), label("skill", &format!("node {number}"))))
    };
    let root = Node::new(Kind::Random(calls.into_iter().enumerate().map(child).collect()), label("random", "node"));
    assemble(rule, root, found, &[])
}

fn assemble(id: Key, root: Node, found: Found, skills: &[Skill]) -> Graph {
    let nodes = aggrod_graph::Graph::new(root);
    Graph {
        id,
        runs_always: false,
        variables: found.variables,
        acts: found.calls.iter().filter_map(|call| v1::task_of(call, skills)).map(Arc::new).collect(),
        events: found.triggers.iter().copied().filter_map(v1::trigger_of).collect(),
        triggers: found.triggers,
        needs_body: found.calls.iter().any(|call| call.needs_body()),
        calls: found.calls,
        keys: nodes.nodes().map(|node| node.label.key).collect(),
        states: found.states,
        states_asked: found.states_asked,
        formulas: found.formulas,
        mentions: found.mentions,
        speed_max: found.speed_max,
        footing: found.footing.unwrap_or_default(),
        nodes,
    }
}

fn key_of(text: &str) -> u64 {
    let mut bytes = [0; 8];
    blake3::Hasher::new().update(text.as_bytes()).finalize_xof().fill(&mut bytes);
    u64::from_le_bytes(bytes)
}
