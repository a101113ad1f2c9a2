//! States and transitions.

use aggrod_graph::{State, Status, Transition};

use super::endless::never_succeeds;
use super::nodes::takes_time;
use super::reader::{Reader, Scope};
use crate::formula::Term;
use crate::graph::Words;
use crate::graph::forms::{STATE, TRANSITION};
use crate::graph::yaml::{Entry, Yaml};
use crate::problem::{did_you_mean, quoted};
use crate::schema::Kind;
use crate::{Ending, Key, Millis, Type, cell};

impl<'a> Reader<'a> {
    pub fn states(&mut self, scope: &Scope<'a>, yaml: &Yaml) -> Vec<State<Words>> {
        let errors = self.found.errors;
        let entries = self.named(scope, Some(yaml));
        if entries.is_empty() && self.found.errors == errors {
            self.error(scope, yaml.spot, "this needs one or more states");
        }
        let states: Vec<_> = entries.iter().filter_map(|entry| self.state(scope, entry, entries)).collect();
        if self.found.errors == errors {
            self.check_ways(scope, entries, &states);
        }
        states
    }

    fn state(&mut self, scope: &Scope<'a>, entry: &Entry, all: &[Entry]) -> Option<State<Words>> {
        let yaml = &entry.value;
        self.count(scope, entry.spot)?;
        if let Err(message) = cell::read_one(Kind::Id, &entry.key) {
            self.error(scope, entry.spot, message);
        }
        self.check_keys(scope, yaml, "a state", STATE);
        self.found.states.push(Key::from(&entry.key));
        let end = self.field(scope, yaml, STATE, "end");
        if end == Some(Ending::Any) || (end.is_some() && yaml.get("do").or(yaml.get("next")).is_some()) {
            self.error(
                scope,
                entry.spot,
                "a state that ends its machine has success or failure, and no `do` or `next`",
            );
        }
        let next = yaml.get("next").map_or(&[][..], Yaml::items);
        let state = State {
            label: scope.label(entry.spot, "state", &entry.key),
            entry: yaml.get("enter").map(|yaml| self.instant(scope, yaml)),
            node: yaml.get("do").map(|yaml| self.node(scope, yaml, &[])),
            transitions: next.iter().filter_map(|yaml| self.transition(scope, yaml, all)).collect(),
            end: end.map(|end| Status::of(end == Ending::Success)),
        };
        if let Some((node, yaml)) = state.node.as_ref().zip(yaml.get("do"))
            && !state.transitions.iter().any(|transition| is_taken_at_once(&state, transition))
        {
            self.warn_of_spinning(scope, node, yaml.spot);
        }
        Some(state)
    }

    fn transition(&mut self, scope: &Scope<'a>, yaml: &Yaml, states: &[Entry]) -> Option<Transition<Words>> {
        self.count(scope, yaml.spot)?;
        self.check_keys(scope, yaml, "a transition", TRANSITION);
        let condition = yaml.get("if").and_then(|yaml| self.formula(scope, yaml, Type::Flag));
        let [held_for, after] = ["for", "after"].map(|key| self.field::<Millis>(scope, yaml, TRANSITION, key));
        if let Some(yaml) = yaml.get("for").filter(|_| yaml.get("if").is_none()) {
            self.error(scope, yaml.spot, "`for` needs an `if`; for time in the state alone, write `after`");
        }
        let is_event = condition.as_ref().is_some_and(|condition| matches!(*condition.term, Term::Event(_)));
        if let Some(yaml) = yaml.get("for").filter(|_| is_event) {
            self.error(scope, yaml.spot, "an event holds for one tick, so it cannot hold `for` a time");
        }
        let result = self.field(scope, yaml, TRANSITION, "result");
        let name: Key = self.field(scope, yaml, TRANSITION, "to")?;
        let Some(to) = states.iter().position(|state| state.key == *name) else {
            let hint = did_you_mean(&name, states.iter().map(|state| state.key.as_str()));
            return self.fail(
                scope,
                yaml.get("to")?.spot,
                format!("this machine has no state {}{hint}", quoted(&name)),
            );
        };
        let parts = [
            result.map(|result: Ending| format!("result {result}")),
            after.map(|after| format!("after {} s", after.seconds())),
            condition.as_ref().map(|condition| condition.to_string()),
            held_for.map(|held_for| format!("for {} s", held_for.seconds())),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let results = match result {
            None => Vec::new(),
            Some(Ending::Any) => vec![Status::Success, Status::Failure],
            Some(result) => vec![Status::of(result == Ending::Success)],
        };
        let label = scope.label(yaml.spot, "transition", if text.is_empty() { "at once" } else { &text });
        let [held_for, after] = [held_for, after].map(|time| time.unwrap_or_default().0);
        let action =
            yaml.get("do").map(|yaml| self.instant(&Scope { guard: condition.clone(), ..scope.clone() }, yaml));
        Some(Transition { label, to, condition, held_for, after, results, action })
    }

    fn check_ways(&mut self, scope: &Scope, entries: &[Entry], states: &[State<Words>]) {
        let mut is_reached = vec![false; states.len()];
        let mut open = vec![0];
        while let Some(at) = open.pop() {
            if !std::mem::replace(&mut is_reached[at], true) {
                open.extend(ways_out(&states[at]));
            }
        }
        for (entry, _) in entries.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached) {
            self.error(scope, entry.spot, format!("no transition can lead to {} from the first state", entry.key));
        }
        let onward = |&at: &usize| {
            states[at]
                .transitions
                .iter()
                .find(|transition| is_taken_at_once(&states[at], transition))
                .map(|next| next.to)
        };
        // A walk as long as the machine ends inside a ring, if it ends at all.
        let inside = (0..states.len()).find_map(|start| std::iter::successors(Some(start), onward).nth(states.len()));
        if let Some(start) = inside {
            let others = std::iter::successors(onward(&start), onward).take_while(|&at| at != start);
            let ring: Vec<_> = [start].into_iter().chain(others).chain([start]).map(|at| &*entries[at].key).collect();
            let message = format!("this loop takes no time: {}; add an `after` or an `if`", ring.join(" to "));
            self.error(scope, entries[start].spot, message);
        }
    }
}

/// Where the transitions lead that can ever be taken.
fn ways_out(state: &State<Words>) -> impl Iterator<Item = usize> {
    let sure = state.transitions.iter().zip(0..).filter(|(way, _)| way.condition.is_none() && way.results.is_empty());
    // The state is left by then at the latest.
    let last = sure.map(|(way, number)| (way.after, number)).min().unwrap_or((u32::MAX, 0));
    let awaits_in_vain =
        |way: &Transition<Words>| way.results == [Status::Success] && state.node.as_ref().is_some_and(never_succeeds);
    let ways = state.transitions.iter().zip(0..);
    ways.filter(move |&(way, number)| (way.after.max(way.held_for), number) <= last && !awaits_in_vain(way))
        .map(|(way, _)| way.to)
}

fn is_unconditional(transition: &Transition<Words>) -> bool {
    transition.condition.is_none() && transition.after == 0
}

fn is_taken_at_once(state: &State<Words>, transition: &Transition<Words>) -> bool {
    is_unconditional(transition) && (transition.results.is_empty() || !state.node.as_ref().is_some_and(takes_time))
}
