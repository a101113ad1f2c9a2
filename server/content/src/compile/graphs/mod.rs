//! From the text of graphs to their compiled form. Every problem names its line and column.

mod decorators;
mod endless;
mod machines;
mod nodes;
mod reader;
mod tasks;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use reader::{Reader, Scope};

use super::rules::Actions;
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::graph::{Graph, forms};
use crate::problem::{Problem, Problems};
use crate::tables::GraphRow;
use crate::{Key, Runs, Tables};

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

pub(super) fn compile(tables: &Tables, actions: &Actions, problems: &mut Problems) -> Graphs {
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
    let (mut graphs, mut reader) = (Graphs::default(), Reader::new(&sources, tables, actions, problems));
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
    let found = std::mem::take(&mut reader.found);
    Graph {
        id: source.id,
        runs_always: runs == Some(Runs::Always),
        variables: found.variables,
        acts: found.acts,
        events: found.events,
        states: found.states,
        states_asked: found.states_asked,
        needs_body: found.needs_body,
        speed_max: found.speed_max,
        footing: found.footing.unwrap_or_default(),
        nodes: aggrod_graph::Graph::new(root),
    }
}

pub(super) use nodes::acts_at_every_thought;
