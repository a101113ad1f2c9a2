//! Which graphs and hooks each monster has, and the variables that come with them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::graphs::{Graphs, VARIABLES_MAX, acts_at_every_thought};
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::tables::{GraphRow, HookRow, MonsterRow, PatternRow};
use crate::{Condition, Duty, Formula, Graph, Key, Rule, Tables, Test, Trigger, Type, Variable};

/// A monster's graphs, in the order in which they run.
#[derive(Default)]
pub(super) struct Duties {
    pub graphs: Vec<(Duty, Arc<Graph>)>,
    pub hooks: Vec<Key>,
    pub variables: Vec<Variable>,
    pub asks_about_states: bool,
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

    /// `rules` are the monster's, each with its row. Those that run a graph are given its place among the duties.
    pub fn duties(
        &self,
        monster: (&MonsterRow, &Place),
        rules: &mut [(Rule, Place)],
        problems: &mut Problems,
    ) -> Duties {
        let ((row, place), mut duties) = (monster, Duties::default());
        for (rule, place) in rules.iter_mut() {
            if let Some(Trigger::Scripted(id)) = rule.trigger {
                self.add_script(id, &mut duties, place, problems);
            }
            let own = rule.pattern.and_then(|fsm| self.pattern(row, fsm, place, "conditions", problems)).or(rule.graph);
            let graph = own.and_then(|id| self.graph(id, place, "graph", problems));
            rule.errand = graph.is_some().then_some(duties.graphs.len());
            duties.graphs.extend(graph.map(|graph| (Duty::Errand, graph)));
        }
        if row.graph.is_some() && row.fsm.is_some() {
            problems.error(place.problem("fsm", "give a graph or an fsm, not both; a graph can `use` a pattern's"));
        }
        let main = row.graph.and_then(|id| self.graph(id, place, "graph", problems));
        let pattern = row.fsm.and_then(|fsm| self.pattern(row, fsm, place, "fsm", problems));
        if let Some(graph) = main.or_else(|| self.graphs.by_id.get(&pattern?).cloned()) {
            if acts_at_every_thought(graph.nodes.root()) {
                let message = format!("{} repeats and takes no time, so it acts ten times a second", graph.id);
                problems.warn(place.problem(if pattern.is_some() { "fsm" } else { "graph" }, message));
            }
            duties.graphs.push((Duty::Main, graph));
        }
        duties.variables = variables_of(&duties.graphs, place, problems);
        for (rule, place) in rules.iter() {
            for message in rule.formulas.iter().filter_map(|formula| formula.check(Type::Flag, &duties.variables).err())
            {
                problems.error(place.problem("conditions", message));
            }
        }
        duties.asks_about_states = check_states(&duties.graphs, place, rules, problems);
        duties
    }

    fn add_script(&self, id: Key, duties: &mut Duties, place: &Place, problems: &mut Problems) {
        let is_added = duties.graphs.iter().any(|(duty, graph)| *duty == Duty::Script && graph.id == id);
        if is_added || duties.hooks.contains(&id) {
            return;
        }
        if self.tables.has(GraphRow::TABLE.name, &id) {
            duties.graphs.extend(self.graph(id, place, "conditions", problems).map(|graph| (Duty::Script, graph)));
        } else if self.tables.has(HookRow::TABLE.name, &id) {
            duties.hooks.push(id);
        } else {
            let hint =
                did_you_mean(&id, self.tables.ids(GraphRow::TABLE.name).chain(self.tables.ids(HookRow::TABLE.name)));
            problems
                .error(place.problem("conditions", format!("{} is in neither graphs nor hooks{hint}", quoted(&id))));
        }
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
fn check_states(
    graphs: &[(Duty, Arc<Graph>)],
    place: &Place,
    rules: &[(Rule, Place)],
    problems: &mut Problems,
) -> bool {
    let mut asked: Vec<_> =
        graphs.iter().flat_map(|(_, graph)| &graph.states_asked).map(|&state| (state, place, "graph")).collect();
    for (rule, place) in rules {
        let own = rule.tests.iter().map(|&(test, _)| Condition::Is(test));
        for condition in own.chain(rule.formulas.iter().flat_map(Formula::conditions)) {
            if let Condition::Is(Test::InState(state)) = condition {
                asked.push((state, place, "conditions"));
            }
        }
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

fn variables_of(graphs: &[(Duty, Arc<Graph>)], place: &Place, problems: &mut Problems) -> Vec<Variable> {
    let mut variables = BTreeMap::new();
    for (_, graph) in graphs {
        for variable in &graph.variables {
            let (first, in_graph) = *variables.entry(variable.name).or_insert((*variable, graph.id));
            if first != *variable {
                let message = format!("its graphs {in_graph} and {} start {} differently", graph.id, variable.name);
                problems.error(place.problem("id", message));
            }
        }
    }
    if variables.len() > VARIABLES_MAX {
        problems.error(place.problem("id", format!("a monster can have at most {VARIABLES_MAX} variables")));
    }
    variables.into_values().map(|(variable, _)| variable).collect()
}
