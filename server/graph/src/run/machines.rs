//! State machines. One takes at most one transition in a tick.
//!
//! Its words are its state, how that state's node stands, when it entered the state, and since when the condition of
//! each transition with a `held_for` has held.

use super::Runner;
use crate::layout::progress;
use crate::node::{State, Transition, Vocabulary};
use crate::{Host, Status, Time};

const PROGRESS: usize = 1;
const ENTERED_AT: usize = 2;
const TIMERS: usize = 3;
pub(crate) const DOES_NOT_HOLD: Time = Time::MAX;

/// A state that was entered on another clock, before this one began, has a time that wraps below 0.
fn later(entered_at: Time, after: u32) -> Time {
    entered_at.cast_signed().saturating_add(after.into()).max(0).cast_unsigned()
}

impl<V: Vocabulary, H: Host<V>> Runner<'_, V, H> {
    pub(super) fn machine(&mut self, at: usize, states: &[State<V>], is_new: bool) -> Status {
        if states.is_empty() {
            return Status::Failure;
        }
        // A node that ends after taking time is followed, in the same tick, by a transition or by itself.
        let mut has_read_event = false;
        loop {
            if is_new {
                self.enter(at, states, 0, None);
            } else if let Some(transition) = self.due_transition(at, &states[self.words[at] as usize]) {
                self.enter(at, states, transition.to, Some(transition));
            } else if has_read_event {
                return Status::Running;
            }
            let (state, was_running) =
                (&states[self.words[at] as usize], self.words[at + PROGRESS] == progress::RUNNING);
            if let Some(end) = state.end {
                return end;
            }
            let events = self.host.events_read();
            let status = state.node.as_ref().map_or(Status::Success, |node| self.run(node, !was_running));
            has_read_event = events != self.host.events_read();
            self.words[at + PROGRESS] = progress::of(status);
            if status == Status::Running || !was_running {
                return Status::Running;
            }
        }
    }

    fn enter(&mut self, at: usize, states: &[State<V>], to: usize, by: Option<&Transition<V>>) {
        let from =
            by.map(|by| (&states[self.words[at] as usize], by, self.now.wrapping_sub(self.words[at + ENTERED_AT])));
        let left = from.and_then(|(state, ..)| state.node.as_ref());
        if let Some(node) = left.filter(|_| self.words[at + PROGRESS] == progress::RUNNING) {
            self.abort(node);
        }
        let state = &states[to];
        self.words[at..at + TIMERS].copy_from_slice(&[to as u64, progress::NOT_STARTED, self.now]);
        self.host.enter(state, from);
        by.and_then(|by| by.action.as_ref()).into_iter().chain(&state.entry).for_each(|node| self.run_at_once(node));
        let timers = state.transitions.iter().filter(|transition| transition.held_for > 0).count();
        self.words[at + TIMERS..][..timers].fill(DOES_NOT_HOLD);
        // This starts the timers. What is due already waits for the next tick.
        self.due_transition(at, state);
    }

    fn due_transition<'g>(&mut self, at: usize, state: &'g State<V>) -> Option<&'g Transition<V>> {
        let (mut due, mut timer) = (None, at + TIMERS);
        for transition in &state.transitions {
            // A timer must see every tick, whatever else holds.
            let has_held = (transition.held_for > 0).then(|| self.has_held(transition, timer));
            timer += usize::from(has_held.is_some());
            let has_ended = |&status: &Status| self.words[at + PROGRESS] == progress::of(status);
            if due.is_none()
                && (transition.results.is_empty() || transition.results.iter().any(has_ended))
                && self.has_come(later(self.words[at + ENTERED_AT], transition.after))
                && has_held.unwrap_or_else(|| self.is_open(transition.condition.as_ref(), None))
            {
                due = Some(transition);
            }
        }
        due
    }

    fn has_held(&mut self, transition: &Transition<V>, timer: usize) -> bool {
        let holds = self.is_open(transition.condition.as_ref(), None);
        self.words[timer] = if holds { self.words[timer].min(self.now) } else { DOES_NOT_HOLD };
        holds && self.has_come(self.words[timer] + Time::from(transition.held_for))
    }
}
