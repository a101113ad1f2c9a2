//! What a node that never succeeds keeps from running.

use aggrod_graph::Kind;

use super::reader::{Reader, Scope};
use crate::graph::Node;
use crate::graph::yaml::Yaml;

/// It runs until it fails or is aborted.
pub(super) fn never_succeeds(node: &Node) -> bool {
    match &node.kind {
        Kind::Task(task) => task.call.never_succeeds(),
        Kind::Layers(_) | Kind::Loop(None, _) => true,
        Kind::Machine(states) => !states.is_empty() && states.iter().all(|state| state.end.is_none()),
        Kind::Sequence(steps) => steps.iter().any(never_succeeds),
        Kind::Gate(_, child) | Kind::TimeLimit(_, child) => never_succeeds(child),
        Kind::Service(_, both) => never_succeeds(&both[1]),
        _ => false,
    }
}

impl Reader<'_> {
    pub fn warn_of_unreached_steps(&mut self, scope: &Scope, steps: &[Node], list: &Yaml) {
        if let Some((at, next)) =
            steps.iter().position(never_succeeds).and_then(|at| Some((at, list.items().get(at + 1)?)))
        {
            self.warn(scope, next.spot, format!("this is never reached, as `{}` never succeeds", steps[at].label.text));
        }
    }

    /// A selector that rests in a branch without end looks at no earlier one again, unless that one aborts it.
    pub fn warn_of_unwatched_branches(&mut self, scope: &Scope, branches: &[Node], list: &Yaml) {
        let is_endless =
            |node: &Node| !matches!(node.kind, Kind::Gate(..) | Kind::TimeLimit(..)) && never_succeeds(node);
        let Some(endless) = branches.iter().position(is_endless) else { return };
        for branch in list.items()[..endless].iter().filter(|branch| branch.get("abort").is_none()) {
            if branch.get("if").or(branch.get("cooldown")).is_some() {
                let last = branches[endless].label.text;
                let message = format!("once `{last}` runs, this is not looked at again; add `abort: lower_priority`");
                self.warn(scope, branch.spot, message);
            }
        }
    }
}
