//! The composites of a behaviour tree, and layers.

use std::ops::Range;

use super::Runner;
use crate::layout::{bits_of, progress};
use crate::node::{Node, Vocabulary};
use crate::{Host, Status};

/// A watcher's two bits. It watches only once a tick has come to its gate.
const NOT_REACHED: u64 = 0;
pub(crate) const CLOSED: u64 = 1;
pub(crate) const OPEN: u64 = 2;

impl<V: Vocabulary, H: Host<V>> Runner<'_, V, H> {
    pub(super) fn sequence(&mut self, at: usize, children: &[Node<V>], is_new: bool) -> Status {
        let first = if is_new { 0 } else { self.words[at] as usize };
        self.run_while(Status::Success, at, children, first, is_new)
    }

    pub(super) fn selector(&mut self, node: &Node<V>, children: &[Node<V>], is_new: bool) -> Status {
        let at = node.at as usize;
        if is_new {
            self.forget(node.watchers.clone());
            return self.run_while(Status::Failure, at, children, 0, true);
        }
        let running = self.words[at] as usize;
        let earlier = node.watchers.start..children[running].watchers.start;
        let Some(opened) = earlier.into_iter().find(|&watcher| self.has_opened(watcher)) else {
            return self.run_while(Status::Failure, at, children, running, false);
        };
        self.abort(&children[running]);
        let first = children.partition_point(|child| child.watchers.end <= opened);
        self.forget(children[first].watchers.start..node.watchers.end);
        self.run_while(Status::Failure, at, children, first, true)
    }

    /// Runs children from `first` on, for as long as they end with `goes_on`.
    #[inline]
    fn run_while(&mut self, goes_on: Status, at: usize, children: &[Node<V>], first: usize, is_new: bool) -> Status {
        for (number, child) in children.iter().enumerate().skip(first) {
            let status = self.run(child, is_new || number > first);
            if status != goes_on {
                self.words[at] = number as u64;
                return status;
            }
        }
        goes_on
    }

    /// Only a change aborts. A gate that stayed open over a branch that fails would otherwise do so on every tick.
    fn has_opened(&mut self, number: u32) -> bool {
        let (word, shift) = bits_of(number);
        let last = self.words[word] >> shift & 3;
        if last == NOT_REACHED {
            return false;
        }
        let watcher = &self.layout.watchers[number as usize];
        let is_open = self.is_open(watcher.condition.as_ref(), watcher.ready_at);
        self.note_gate(number, is_open);
        is_open && last == CLOSED
    }

    pub(super) fn note_gate(&mut self, watcher: u32, is_open: bool) {
        self.set_bits(watcher, if is_open { OPEN } else { CLOSED });
    }

    fn forget(&mut self, watchers: Range<u32>) {
        watchers.for_each(|watcher| self.set_bits(watcher, NOT_REACHED));
    }

    fn set_bits(&mut self, watcher: u32, bits: u64) {
        let (word, shift) = bits_of(watcher);
        self.words[word] = self.words[word] & !(3 << shift) | bits << shift;
    }

    pub(super) fn parallel(&mut self, at: usize, both: &[Node<V>; 2], is_delayed: bool, is_new: bool) -> Status {
        let [main, background] = both;
        if is_new || self.words[at] == progress::RUNNING {
            self.words[at] = progress::of(self.run(main, is_new));
        }
        let was_running = !is_new && self.words[at + 1] == progress::RUNNING;
        let is_running = match self.words[at] {
            progress::RUNNING => self.repeat(background, was_running),
            _ if is_delayed => (is_new || was_running) && self.run(background, is_new) == Status::Running,
            _ => {
                if was_running {
                    self.abort(background);
                }
                false
            }
        };
        self.words[at + 1] = if is_running { progress::RUNNING } else { progress::NOT_STARTED };
        if is_running || self.words[at] == progress::RUNNING {
            return Status::Running;
        }
        Status::of(self.words[at] == progress::of(Status::Success))
    }

    pub(super) fn layers(&mut self, at: usize, layers: &[Node<V>], is_new: bool) -> Status {
        let were_running = if is_new { 0 } else { self.words[at] };
        let mut running = 0;
        for (layer, bit) in layers.iter().zip(0..u64::BITS) {
            running |= u64::from(self.repeat(layer, were_running >> bit & 1 != 0)) << bit;
        }
        self.words[at] = running;
        Status::Running
    }
}
