//! The leaves that do something: a verb with its arguments.

use std::sync::Arc;

use super::nodes::Written;
use super::reader::{Found, Reader, Scope};
use crate::compile::calls::{Given, Text};
use crate::graph::forms::Shape;
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::graph::{Footing, Task};
use crate::lint::Mention;
use crate::words::{Takes, VerbWord};

impl Reader<'_> {
    pub fn task(&mut self, scope: &Scope, written: &Written, verb: &'static VerbWord) -> Option<Task> {
        let errors = self.found.errors;
        let given = self.arguments_of(scope, written, verb);
        (self.found.errors == errors).then_some(())?;
        self.task_of(scope, written.map.spot, verb, &given)
    }

    pub fn task_of(
        &mut self,
        scope: &Scope,
        spot: Spot,
        verb: &'static VerbWord,
        given: &[Given<Spot>],
    ) -> Option<Task> {
        let call = self.with_calls(scope, |reader| reader.call(verb, given, |_| spot))?;
        call.formulas().into_iter().for_each(|formula| self.note_formula(scope, spot, formula));
        self.mention(scope, spot, Mention::all_of(&call));
        if call.is_at_chosen() && !scope.is_in_option {
            self.warn(scope, spot, "`chosen` is what a `predict` has chosen, and this is no option of one");
        }
        let task = Task { call: Arc::new(call), manner: scope.manner, guard: scope.guard.clone() };
        self.found.add_task(&task);
        Some(task)
    }

    fn arguments_of(&mut self, scope: &Scope, written: &Written, verb: &VerbWord) -> Vec<Given<Spot>> {
        let own = verb.parameters.first().map(|parameter| (parameter.name, &written.form.0));
        let mut given = Vec::new();
        for (name, field) in own.into_iter().chain(written.form.1.iter().map(|field| (field.name, field))) {
            let is_given = |yaml: &&Yaml| field.is_required || !matches!(yaml.data, Data::Nothing);
            let Some(yaml) = written.map.get(field.name).filter(is_given) else { continue };
            let text = match field.shape {
                Shape::Argument(Takes::Assignments | Takes::Values) => {
                    given.extend(self.assignments(scope, yaml));
                    continue;
                }
                Shape::Argument(Takes::Destination) => self.joined(scope, yaml, " "),
                Shape::Argument(Takes::Amount(_) | Takes::Formula) => self.joined(scope, yaml, ".."),
                Shape::Argument(Takes::Names(_)) => self.joined(scope, yaml, ";"),
                _ => self.text(scope, yaml),
            };
            given.extend(text.map(|text| Given { name: name.to_owned(), text: Text::Plain(text), at: yaml.spot }));
        }
        given
    }

    /// One value, or the items of a list with a separator between them.
    pub fn joined(&mut self, scope: &Scope, yaml: &Yaml, separator: &str) -> Option<String> {
        let Data::List(items) = &yaml.data else { return self.text(scope, yaml) };
        Some(items.iter().map(|item| self.text(scope, item)).collect::<Option<Vec<_>>>()?.join(separator))
    }

    pub fn assignments(&mut self, scope: &Scope, yaml: &Yaml) -> Vec<Given<Spot>> {
        let entries = self.named(scope, Some(yaml));
        let assignment = |entry: &crate::graph::yaml::Entry| {
            self.count(scope, entry.spot)?;
            let name = self.fill_in(scope, entry.spot, &entry.key)?;
            Some(Given { name, text: Text::Assignment(self.text(scope, &entry.value)?), at: entry.spot })
        };
        entries.iter().filter_map(assignment).collect()
    }
}

impl Found {
    pub fn add_task(&mut self, task: &Task) {
        let footing = task.footing(Footing::Free);
        if task.call.is_offence() && (footing == Footing::Free || self.footing.is_none()) {
            self.footing = Some(footing);
        }
        self.calls.push(task.call.clone());
    }
}
