//! Planners. The host keeps the plan, and the node's one word is its running child or, with none, the count of its children.

use super::Runner;
use crate::node::{Kind, Node, Vocabulary};
use crate::plan::Set;
use crate::{Direction, Host, News, Status, Time};

impl<V: Vocabulary, H: Host<V>> Runner<'_, V, H> {
    pub(super) fn plan(&mut self, node: &Node<V>, children: &[Node<V>], is_new: bool) -> Status {
        let at = node.at as usize;
        let mut running = Some(self.words[at] as usize).filter(|&child| !is_new && child < children.len());
        let mut news = running.map_or(News::Idle, News::Running);
        loop {
            let direction = self.host.direct(node, news, node.cooling_steps(self.words, self.now));
            if let Some(child) = running.filter(|&child| direction != Direction::Run(child)) {
                self.abort(&children[child]);
            }
            self.words[at] = children.len() as u64;
            let child = match direction {
                Direction::Run(child) => child,
                Direction::Wait => return Status::Running,
                Direction::End(status) => return status,
            };
            match self.run(&children[child], running != Some(child)) {
                Status::Running => {
                    self.words[at] = child as u64;
                    return Status::Running;
                }
                status => (news, running) = (News::Ended(child, status), None),
            }
        }
    }
}

impl<V: Vocabulary> Node<V> {
    #[inline]
    pub(crate) fn cooling_steps(&self, words: &[u64], now: Time) -> Set {
        match &self.kind {
            Kind::Selector(steps) if self.remembers => {
                (0..steps.len().min(Set::SIZE)).filter(|&at| steps[at].first_cooldown(words) > now).collect()
            }
            _ => Set::EMPTY,
        }
    }

    /// When the last cooldown ends that keeps it from starting.
    fn first_cooldown(&self, words: &[u64]) -> Time {
        match &self.kind {
            _ if !self.remembers => 0,
            Kind::Gate(gate, child) if gate.cooldown > 0 => words[self.at as usize].max(child.first_cooldown(words)),
            Kind::Gate(_, child) => child.first_cooldown(words),
            Kind::Sequence(children) => children.first().map_or(0, |first| first.first_cooldown(words)),
            _ => 0,
        }
    }
}
