//! Nodes that wrap one other.

use super::Runner;
use crate::layout::progress;
use crate::node::{Gate, Kind, Node, Vocabulary};
use crate::{Host, STEPS_PER_TICK_MAX, Status, Time};

impl<V: Vocabulary, H: Host<V>> Runner<'_, V, H> {
    pub(super) fn gate(&mut self, node: &Node<V>, gate: &Gate<V>, child: &Node<V>, is_new: bool) -> Status {
        if is_new || gate.aborts_self {
            let is_open = self.is_open(gate.condition.as_ref(), (is_new && gate.cooldown > 0).then_some(node.at));
            if gate.aborts_lower {
                self.note_gate(node.watchers.start, is_open);
            }
            if !is_open && !is_new {
                self.abort(node);
            }
            if !is_open {
                return Status::Failure;
            }
        }
        let status = self.run(child, is_new);
        if status != Status::Running {
            self.start_cooldown(node, gate);
        }
        status
    }

    #[inline]
    pub(super) fn is_open(&mut self, condition: Option<&V::Condition>, ready_at: Option<u32>) -> bool {
        ready_at.is_none_or(|word| self.has_come(self.words[word as usize]))
            && condition.is_none_or(|condition| self.host.holds(condition))
    }

    /// Whether the gates and the task that a node starts with would let it start.
    pub(super) fn may_start(&mut self, node: &Node<V>) -> bool {
        match &node.kind {
            Kind::Gate(gate, child) => {
                self.is_open(gate.condition.as_ref(), (gate.cooldown > 0).then_some(node.at)) && self.may_start(child)
            }
            Kind::Sequence(children) => children.first().is_none_or(|first| self.may_start(first)),
            Kind::Task(task) => self.host.can_start(task),
            _ => true,
        }
    }

    pub(super) fn start_cooldown(&mut self, node: &Node<V>, gate: &Gate<V>) {
        if gate.cooldown > 0 {
            self.words[node.at as usize] = self.now + Time::from(gate.cooldown);
            if gate.aborts_lower {
                self.note_gate(node.watchers.start, false);
            }
        }
    }

    pub(super) fn repeat_times(&mut self, at: usize, times: Option<u32>, child: &Node<V>, is_new: bool) -> Status {
        if is_new {
            (self.words[at], self.words[at + 1]) = (0, progress::NOT_STARTED);
        }
        loop {
            let (was_running, events) = (self.words[at + 1] == progress::RUNNING, self.host.events_read());
            let status = self.run(child, !was_running);
            self.words[at + 1] = progress::of(status);
            if status == Status::Running {
                return status;
            }
            self.words[at] += 1;
            if times.is_some_and(|times| self.words[at] >= times.into()) {
                return status;
            }
            if (times.is_none() && !was_running)
                || events != self.host.events_read()
                || self.steps >= STEPS_PER_TICK_MAX
                || !self.host.may_loop_on()
            {
                return Status::Running;
            }
        }
    }

    pub(super) fn time_limit(&mut self, at: usize, limit: u32, child: &Node<V>, is_new: bool) -> Status {
        if is_new {
            self.words[at] = self.now + Time::from(limit);
        }
        if self.has_come(self.words[at]) && !is_new {
            self.abort(child);
            return Status::Failure;
        }
        self.run(child, is_new)
    }

    pub(super) fn reinterpret(&mut self, child: &Node<V>, is_new: bool, result: impl Fn(Status) -> Status) -> Status {
        match self.run(child, is_new) {
            Status::Running => Status::Running,
            status => result(status),
        }
    }

    pub(super) fn service(&mut self, at: usize, interval: u32, [action, child]: &[Node<V>; 2], is_new: bool) -> Status {
        let due_at = if is_new { self.now } else { self.words[at] };
        if self.has_come(due_at) {
            self.run_at_once(action);
            // Counting from when it was due keeps late ticks from stretching the interval.
            let next = due_at + Time::from(interval);
            self.words[at] = if next > self.now { next } else { self.now + Time::from(interval) };
            self.host.wake_at(self.words[at]);
        }
        self.run(child, is_new)
    }

    /// For a node that should take no time, and gets none.
    pub(super) fn run_at_once(&mut self, node: &Node<V>) {
        if self.run(node, true) == Status::Running {
            self.abort(node);
        }
    }
}
