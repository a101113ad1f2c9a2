//! Goals that no plan can ever reach.

use std::collections::BTreeSet;

use aggrod_graph::plan::Set;

use crate::formula::{Facts, Term};
use crate::graph::plan::{Goal, Planner, Planning};
use crate::problem::{Problem, Problems};
use crate::tables::Settings;
use crate::words::{Assignment, Call, Foreseen, Question, Trigger};
use crate::{Content, Graph, Key};

fn assignments(call: &Call) -> &[Assignment] {
    if let Foreseen::Set(values) = call.foreseen() { values } else { &[] }
}

pub(super) fn lint(content: &Content, problems: &mut Problems) {
    let by_hosts: Vec<_> = content.tables.typed::<Settings>().flat_map(|(row, _)| row.host_variables).collect();
    let mut reported = BTreeSet::new();
    for (monster, graph) in
        content.monsters.iter().flat_map(|monster| monster.graphs.iter().map(move |(_, graph)| (monster, graph)))
    {
        for node in graph.nodes.nodes() {
            let Some((planner, _)) = node.planner::<Planner>() else { continue };
            let Planning::Goals { goals, .. } = &planner.planning else { continue };
            let is_a_step =
                |call: &Call| planner.steps.iter().flat_map(|step| &step.calls).any(|own| std::ptr::eq(&**own, call));
            let by_others =
                monster.calls().filter(|call| !is_a_step(call)).flat_map(assignments).map(|value| value.variable);
            let shared = content.tables.typed::<crate::tables::EncounterRow>().flat_map(|(row, _)| row.variables);
            let reach = Reach {
                graph,
                planner,
                set_elsewhere: by_others.chain(shared).chain(by_hosts.iter().copied()).collect(),
            };
            let usable = Set::EMPTY.grown(|known| {
                (0..planner.steps.len())
                    .filter(|&step| reach.lack(&planner.steps[step].needs, known).is_none())
                    .collect()
            });
            for goal in goals {
                let problem = reach.obstacle(goal, usable).map(|why| Problem {
                    message: format!("no plan can reach this goal: {why}"),
                    ..goal.place.clone()
                });
                problem
                    .filter(|problem| reported.insert(problem.to_string()))
                    .into_iter()
                    .for_each(|problem| problems.warn(problem));
            }
        }
    }
}

/// It supposes the best of every measure, and of every variable that something else sets.
struct Reach<'a> {
    graph: &'a Graph,
    planner: &'a Planner,
    set_elsewhere: BTreeSet<Key>,
}

impl Reach<'_> {
    fn obstacle(&self, goal: &Goal, usable: Set) -> Option<String> {
        let parts: Vec<_> = goal.parts.iter().map(|(part, _)| part.clone()).collect();
        let Some(lack) = self.lack(&parts, usable) else {
            return (!goal.steps.meets(usable)).then(|| format!("no step changes anything in {}", goal.want));
        };
        let read = self.planner.imaginable.read_by(lack);
        let stuck = self
            .planner
            .steps
            .iter()
            .filter(|step| step.changes.meets(read))
            .find_map(|step| Some((step.text, self.lack(&step.needs, usable)?)));
        Some(match stuck {
            Some((step, need)) => format!(
                "`{step}` needs `{need}`, and nothing makes that true; if a host does, add it to the setting host_variables"
            ),
            None => format!("nothing makes `{lack}` true"),
        })
    }

    /// The first that is false at the start, and stays so after any of these steps.
    fn lack<'t>(&self, needs: &'t [Term], steps: Set) -> Option<&'t Term> {
        let calls = || steps.iter().flat_map(|step| &self.planner.steps[step].calls);
        let stays_false = |need: &&Term| {
            let is_known = |term: &Term| match term {
                Term::Variable(name) => {
                    !self.set_elsewhere.contains(name) && self.graph.variables.iter().any(|own| own.name == *name)
                }
                Term::Measure(_) | Term::Event(_) => false,
                Term::Number(_) | Term::Flag(_) | Term::Apply(..) => true,
            };
            let names: BTreeSet<_> = need
                .all()
                .filter_map(|term| if let Term::Variable(name) = term { Some(*name) } else { None })
                .collect();
            let may_help = |value: &Assignment| match *value.value.term {
                _ if !names.contains(&value.variable) => false,
                Term::Number(_) | Term::Flag(_) if names.len() == 1 => {
                    need.value(&Start { graph: self.graph, but: Some(value) }) != 0.0
                }
                _ => true,
            };
            need.all().all(is_known)
                && need.value(&Start { graph: self.graph, but: None }) == 0.0
                && !calls().flat_map(|call| assignments(call)).any(may_help)
        };
        needs.iter().find(stays_false)
    }
}

/// The variables as they are at a spawn, but for one that is given a constant.
struct Start<'a> {
    graph: &'a Graph,
    but: Option<&'a Assignment>,
}

impl Facts for Start<'_> {
    fn variable(&self, name: Key) -> f64 {
        let start = || self.graph.variables.iter().find(|own| own.name == name).map_or(0.0, |own| own.start);
        self.but.filter(|but| but.variable == name).map_or_else(start, |but| but.value.value(self))
    }

    fn measure(&self, _: &Question) -> f64 {
        0.0
    }

    fn has_happened(&self, _: Trigger) -> bool {
        false
    }
}
