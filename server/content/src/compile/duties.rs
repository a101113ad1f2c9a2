//! Which graphs and hooks each monster has, and the variables that come with them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::graphs::{Graphs, VARIABLES_MAX, acts_at_every_thought};
use super::rules::Draft;
use crate::graph::yaml::{Data, Yaml};
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::rule::Rule;
use crate::tables::{GraphRow, HookRow, MonsterRow, PatternRow, split_named};
use crate::{Duty, Formula, Graph, Key, Tables, Variable};

#[derive(Default)]
pub(super) struct Duties {
    /// One for each of its rules.
    pub of_rules: Vec<RuleGraphs>,
    pub main: Option<Arc<Graph>>,
    pub hooks: Vec<Key>,
    pub variables: Vec<Variable>,
}

pub(super) struct RuleGraphs {
    /// The one that says when it is due.
    pub script: Option<Arc<Graph>>,
    /// The one that it runs.
    pub errand: Option<Arc<Graph>>,
}

pub(super) struct Roster<'a> {
    tables: &'a Tables,
    graphs: &'a Graphs,
    patterns: BTreeMap<(Key, u32), Key>,
}

impl<'a> Roster<'a> {
    pub fn new(tables: &'a Tables, graphs: &'a Graphs, problems: &mut Problems) -> Roster<'a> {
        for (_, place) in tables.typed::<HookRow>().filter(|(hook, _)| tables.has(GraphRow::TABLE.name, &hook.id)) {
            problems.error(place.problem("id", "a graph has this id too"));
        }
        let mut roster = Roster { tables, graphs, patterns: BTreeMap::new() };
        for (row, place) in tables.typed::<PatternRow>() {
            roster.graph(row.graph, place, "graph", problems);
            roster.patterns.insert((row.asset, row.fsm), row.graph);
        }
        roster
    }

    /// The graphs and hooks that a monster's rules and columns name, and its variables.
    pub fn duties(&self, (row, place): (&MonsterRow, &Place), drafts: &[Draft], problems: &mut Problems) -> Duties {
        let mut duties = Duties::default();
        for draft in drafts {
            let script = draft.script().and_then(|id| self.script(id, &mut duties, &draft.place, problems));
            let pattern = draft.pattern().and_then(|fsm| self.pattern(row, fsm, &draft.place, "conditions", problems));
            let errand = pattern.or(draft.graph()).and_then(|id| self.graph(id, &draft.place, "graph", problems));
            duties.of_rules.push(RuleGraphs { script, errand });
        }
        if row.graph.is_some() && row.fsm.is_some() {
            problems.error(place.problem("fsm", "give a graph or an fsm, not both; a graph can `use` a pattern's"));
        }
        let main = row.graph.and_then(|id| self.graph(id, place, "graph", problems));
        let pattern = row.fsm.and_then(|fsm| self.pattern(row, fsm, place, "fsm", problems));
        duties.main = main.or_else(|| self.graphs.by_id.get(&pattern?).cloned());
        if let Some(graph) = duties.main.as_ref().filter(|graph| acts_at_every_thought(graph.nodes.root())) {
            let message = format!("{} repeats and takes no time, so it acts ten times a second", graph.id);
            problems.warn(place.problem(if pattern.is_some() { "fsm" } else { "graph" }, message));
        }
        let of_rules = duties.of_rules.iter().flat_map(|graphs| graphs.script.iter().chain(&graphs.errand));
        duties.variables = variables_of(row, of_rules.chain(&duties.main), place, problems);
        duties
    }

    /// Gives the graph with this id, unless an earlier rule has it or it is a hook.
    fn script(&self, id: Key, duties: &mut Duties, place: &Place, problems: &mut Problems) -> Option<Arc<Graph>> {
        let is_added = duties.of_rules.iter().filter_map(|graphs| graphs.script.as_ref()).any(|graph| graph.id == id);
        if is_added || duties.hooks.contains(&id) {
            return None;
        }
        if self.tables.has(GraphRow::TABLE.name, &id) {
            return self.graph(id, place, "conditions", problems);
        }
        if self.tables.has(HookRow::TABLE.name, &id) {
            duties.hooks.push(id);
        } else {
            let hint =
                did_you_mean(&id, self.tables.ids(GraphRow::TABLE.name).chain(self.tables.ids(HookRow::TABLE.name)));
            problems
                .error(place.problem("conditions", format!("{} is in neither graphs nor hooks{hint}", quoted(&id))));
        }
        None
    }

    /// One that is missing or broken has been reported already.
    fn graph(&self, id: Key, place: &Place, column: &str, problems: &mut Problems) -> Option<Arc<Graph>> {
        if self.graphs.subtrees.contains(&id) {
            problems.error(place.problem(column, format!("{id} needs parameters, so only another graph can use it")));
        }
        self.graphs.by_id.get(&id).cloned()
    }

    fn pattern(&self, row: &MonsterRow, fsm: u32, place: &Place, column: &str, problems: &mut Problems) -> Option<Key> {
        let graph = row.asset.and_then(|asset| self.patterns.get(&(asset, fsm))).copied();
        let message = match row.asset {
            _ if graph.is_some() => return graph,
            None => format!("a pattern is chosen by asset and number, and {} has no asset", row.id),
            Some(asset) => {
                let own = self.patterns.range((asset, 0)..=(asset, u32::MAX)).map(|((_, fsm), _)| fsm.to_string());
                format!("patterns has no {fsm} for the asset {asset}; it has [{}]", own.collect::<Vec<_>>().join(", "))
            }
        };
        problems.error(place.problem(column, message));
        None
    }
}

/// Any of a monster's graphs and rules may ask about a state of any other. Returns whether one does.
pub(super) fn check_states(
    graphs: &[(Duty, Arc<Graph>)],
    place: &Place,
    rules: &[(Rule, &Place)],
    problems: &mut Problems,
) -> bool {
    let mut asked: Vec<_> =
        graphs.iter().flat_map(|(_, graph)| &graph.states_asked).map(|&state| (state, place, "graph")).collect();
    for (rule, place) in rules {
        let formulas = rule.conditions.iter().map(|condition| &condition.formula).chain(rule.call.formulas());
        asked.extend(formulas.flat_map(Formula::states).map(|state| (state, *place, "conditions")));
    }
    let (known, mut reported) = (|| graphs.iter().flat_map(|(_, graph)| &graph.states), Vec::new());
    for &(state, place, column) in &asked {
        if !known().any(|&own| own == state) && !reported.contains(&state) {
            reported.push(state);
            let hint = did_you_mean(&state, known().map(Key::as_str));
            problems.error(
                place.problem(column, format!("in_state:{state} names no state of this monster's graphs{hint}")),
            );
        }
    }
    !asked.is_empty()
}

fn variables_of<'g>(
    row: &MonsterRow,
    graphs: impl Iterator<Item = &'g Arc<Graph>>,
    place: &Place,
    problems: &mut Problems,
) -> Vec<Variable> {
    let mut variables = BTreeMap::new();
    for item in &row.variables {
        let declared = split_named(item).and_then(|(name, start)| Variable::declare(name, &start));
        match declared.map(|variable| variables.insert(variable.name, (variable, None))) {
            Ok(None) => {}
            Ok(Some((first, _))) => problems.error(place.problem("variables", format!("{} is here twice", first.name))),
            Err(message) => problems.error(place.problem("variables", message)),
        }
    }
    for (graph, variable) in graphs.flat_map(|graph| graph.variables.iter().map(|variable| (graph.id, variable))) {
        let name = variable.name;
        match *variables.entry(name).or_insert((*variable, Some(graph))) {
            (first, _) if first == *variable => {}
            (_, Some(first)) => {
                problems.error(place.problem("id", format!("its graphs {first} and {graph} start {name} differently")))
            }
            (_, None) => {
                problems.error(place.problem("variables", format!("its graph {graph} starts {name} differently")))
            }
        }
    }
    if variables.len() > VARIABLES_MAX {
        problems.error(place.problem("id", format!("a monster can have at most {VARIABLES_MAX} variables")));
    }
    variables.into_values().map(|(variable, _)| variable).collect()
}

/// Those that any monster or graph declares. What is wrong with them is reported elsewhere.
pub(super) fn all_variables(tables: &Tables) -> Vec<Variable> {
    let mut all = BTreeMap::new();
    let mut add =
        |name: &str, start: &str| all.extend(Variable::declare(name, start).map(|variable| (variable.name, variable)));
    for (row, _) in tables.typed::<MonsterRow>() {
        row.variables.iter().filter_map(|item| split_named(item).ok()).for_each(|(name, start)| add(name, &start));
    }
    for yaml in tables.typed::<GraphRow>().filter_map(|(row, _)| Yaml::read(&row.source).ok()) {
        for entry in yaml.get("variables").map_or(&[][..], Yaml::entries) {
            add(
                &entry.key,
                match &entry.value.data {
                    Data::Text(start) if !start.contains('$') => start,
                    _ => "0",
                },
            );
        }
    }
    all.into_values().collect()
}
