//! One tick of one agent. A parent knows which of its children are running, and tells a child when it starts anew.

mod choosing;
mod decorators;
mod machines;
mod plans;
mod trees;

pub(crate) use machines::DOES_NOT_HOLD;
pub(crate) use trees::{CLOSED, OPEN};

use crate::layout::Layout;
use crate::node::{Kind, Node, Vocabulary};
use crate::{Host, Status, Time, path};

pub(crate) struct Runner<'a, V: Vocabulary, H> {
    layout: &'a Layout<V>,
    words: &'a mut [u64],
    host: &'a mut H,
    now: Time,
    steps: u32,
}

impl<'a, V: Vocabulary, H: Host<V>> Runner<'a, V, H> {
    pub fn new(layout: &'a Layout<V>, words: &'a mut [u64], host: &'a mut H) -> Self {
        Runner { layout, words, now: host.now(), host, steps: 0 }
    }

    pub fn run(&mut self, node: &Node<V>, is_new: bool) -> Status {
        let at = node.at as usize;
        self.steps += 1;
        self.host.count_step();
        match &node.kind {
            Kind::Task(task) => {
                if is_new {
                    self.words[at] = 0;
                }
                self.host.run(node, task, &mut self.words[at])
            }
            Kind::Check(condition) => Status::of(self.host.holds(condition)),
            Kind::WaitUntil(condition) if self.host.holds(condition) => Status::Success,
            Kind::WaitUntil(_) => Status::Running,
            Kind::Wait { least, most } => self.wait(at, *least, *most, is_new),
            Kind::Selector(children) if node.is_planned() => self.plan(node, children, is_new),
            Kind::Selector(children) => self.selector(node, children, is_new),
            Kind::Sequence(children) => self.sequence(at, children, is_new),
            Kind::Parallel { both, is_delayed } => self.parallel(at, both, *is_delayed, is_new),
            Kind::Layers(layers) => self.layers(at, layers, is_new),
            Kind::Random(weighted) => self.random(at, weighted, is_new),
            Kind::Utility { choices, margin } => self.utility(at, choices, *margin, is_new),
            Kind::Machine(states) => self.machine(at, states, is_new),
            Kind::Gate(gate, child) => self.gate(node, gate, child, is_new),
            Kind::Loop(times, child) => self.repeat_times(at, *times, child, is_new),
            Kind::TimeLimit(limit, child) => self.time_limit(at, *limit, child, is_new),
            Kind::Invert(child) => self.reinterpret(child, is_new, |status| Status::of(status == Status::Failure)),
            Kind::Optional(child) => self.reinterpret(child, is_new, |_| Status::Success),
            Kind::Service(interval, both) => self.service(at, *interval, both, is_new),
        }
    }

    /// Runs a node that starts again whenever it ends: at once if it took time, and otherwise at the next tick.
    /// Returns whether it is running.
    pub fn repeat(&mut self, node: &Node<V>, was_running: bool) -> bool {
        let events = self.host.events_read();
        self.run(node, !was_running) == Status::Running
            || (was_running && events == self.host.events_read() && self.run(node, true) == Status::Running)
    }

    /// Stops a running node and all under it.
    pub fn abort(&mut self, node: &Node<V>) {
        path::running_children(node, path::first_words(node, self.words), |child| self.abort(child));
        match &node.kind {
            Kind::Task(task) => self.host.stop(node, task),
            Kind::Selector(_) if node.is_planned() => self.host.drop_plan(node),
            Kind::Gate(gate, _) => self.start_cooldown(node, gate),
            _ => {}
        }
    }

    /// Whether `time` has come. If not, the host is told when it will.
    fn has_come(&mut self, time: Time) -> bool {
        if self.now < time {
            self.host.wake_at(time);
        }
        self.now >= time
    }

    fn wait(&mut self, at: usize, least: u32, most: u32, is_new: bool) -> Status {
        if is_new {
            let extra = if most > least { self.host.roll((most - least).saturating_add(1)) } else { 0 };
            self.words[at] = self.now + Time::from(least + extra);
        }
        if self.has_come(self.words[at]) { Status::Success } else { Status::Running }
    }
}
