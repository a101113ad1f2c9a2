//! Tasks and their methods.

use aggrod_graph::plan::Set;
use aggrod_graph::plan::tasks::{Network, Part};

use super::planners::Steps;
use super::reader::{Reader, Scope};
use crate::graph::forms::{EFFECTS, METHOD, SUBTASK};
use crate::graph::plan::{Method, Planning};
use crate::graph::yaml::{Entry, Yaml};
use crate::problem::{did_you_mean, quoted};
use crate::{Key, Type};

const METHODS_MAX: usize = Set::SIZE;

impl<'a> Reader<'a> {
    pub fn network(&mut self, scope: &Scope<'a>, yaml: &Yaml, steps: &mut Steps) -> Option<Planning> {
        let errors = self.found.errors;
        let (tasks, mut network, mut methods) = (self.named(scope, Some(yaml)), Network::default(), Vec::new());
        for task in tasks {
            let (first, written) = (methods.len(), task.value.items());
            if written.is_empty() {
                self.error(scope, task.spot, format!("the task {} has no method", quoted(&task.key)));
            }
            for (yaml, number) in written.iter().zip(1..) {
                if methods.len() == METHODS_MAX {
                    return self.fail(scope, yaml.spot, format!("a planner can have at most {METHODS_MAX} methods"));
                }
                self.count(scope, yaml.spot)?;
                self.check_keys(scope, yaml, "a method", METHOD);
                let condition = yaml.get("if").and_then(|condition| self.formula(scope, condition, Type::Flag));
                let inner = Scope { guard: condition.clone().or(scope.guard.clone()), ..scope.clone() };
                let parts = yaml.get("do").map_or(&[][..], Yaml::items).iter();
                network.methods.push(parts.filter_map(|part| self.part(&inner, part, tasks, steps)).collect());
                let title = match self.field::<Key>(scope, yaml, METHOD, "name") {
                    Some(name) => format!("{}/{name}", task.key),
                    None if written.len() == 1 => task.key.clone(),
                    None => format!("{}/{number}", task.key),
                };
                methods.push(Method { title: title.into(), condition, inputs: Set::EMPTY });
            }
            network.tasks.push(first..methods.len());
        }
        if self.found.errors == errors && !tasks.is_empty() {
            self.check_network(scope, tasks, &network);
        }
        (!tasks.is_empty()).then_some(Planning::Tasks { network, methods })
    }

    fn part(&mut self, scope: &Scope<'a>, yaml: &Yaml, tasks: &[Entry], steps: &mut Steps) -> Option<Part> {
        let Some(name) = yaml.get(SUBTASK.name) else {
            return self.step(scope, yaml, &[EFFECTS], steps).map(Part::Step);
        };
        self.count(scope, yaml.spot)?;
        self.check_keys(scope, yaml, "`task`", &[SUBTASK]);
        let text = self.text(scope, name)?;
        tasks.iter().position(|task| task.key == text).map(Part::Task).or_else(|| {
            let hint = did_you_mean(&text, tasks.iter().map(|task| task.key.as_str()));
            self.fail(scope, name.spot, format!("this planner has no task {}{hint}", quoted(&text)))
        })
    }

    fn check_network(&mut self, scope: &Scope, tasks: &[Entry], network: &Network) {
        let methods_of = |task: usize| &network.methods[network.tasks[task].clone()];
        let with_a_method_of = |is_fit: &dyn Fn(Part, Set) -> bool| {
            Set::EMPTY.grown(|known| {
                let has_one =
                    |&task: &usize| methods_of(task).iter().any(|parts| parts.iter().all(|&part| is_fit(part, known)));
                (0..tasks.len()).filter(has_one).collect()
            })
        };
        let finite = with_a_method_of(&|part, known| task_in(part).is_none_or(|task| known.has(task)));
        let stepless = with_a_method_of(&|part, known| task_in(part).is_some_and(|task| known.has(task)));
        let within = |outer: Set, is_before_any_step: bool| -> Set {
            let of_method = |parts: &[Part]| -> Set {
                let first = parts.iter().position(|&part| task_in(part).is_none_or(|task| !stepless.has(task)));
                let end = first.filter(|_| is_before_any_step).map_or(parts.len(), |first| first + 1);
                parts[..end].iter().filter_map(|&part| task_in(part)).collect()
            };
            outer.iter().flat_map(methods_of).map(|parts| of_method(parts)).collect()
        };
        let used = Set::of(0).grown(|known| within(known, false));
        for (number, task) in tasks.iter().enumerate() {
            let comes_back = |is_before_any_step| {
                within(Set::of(number), is_before_any_step).grown(|known| within(known, is_before_any_step)).has(number)
            };
            let name = quoted(&task.key);
            if !finite.has(number) && comes_back(false) {
                self.error(
                    scope,
                    task.spot,
                    format!(
                        "the task {name} never ends: each of its methods leads to a task that comes back to itself"
                    ),
                );
            } else if comes_back(true) {
                self.error(
                    scope,
                    task.spot,
                    format!("the task {name} comes back to itself before any step, and would do so without end"),
                );
            } else if !used.has(number) {
                self.warn(scope, task.spot, format!("nothing leads from the first task to {name}"));
            }
        }
    }
}

fn task_in(part: Part) -> Option<usize> {
    if let Part::Task(task) = part { Some(task) } else { None }
}
