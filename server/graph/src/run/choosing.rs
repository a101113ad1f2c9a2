//! Nodes that choose one child: by chance, or by score.

use super::Runner;
use crate::node::{Choice, Node, Vocabulary};
use crate::{BRANCHES_MAX, Host, Status, Time};

/// A choice that has failed is left out for this long, or it would take the place of the next best on every tick.
const FAILURE_REST_MS: Time = 1000;

impl<V: Vocabulary, H: Host<V>> Runner<'_, V, H> {
    pub(super) fn random(&mut self, at: usize, weighted: &[(u32, Node<V>)], is_new: bool) -> Status {
        if is_new {
            let (mut ends, mut total) = ([0; BRANCHES_MAX], 0_u32);
            for ((weight, child), end) in weighted.iter().zip(&mut ends) {
                total = total.saturating_add(if self.may_start(child) { *weight } else { 0 });
                *end = total;
            }
            if total == 0 {
                return Status::Failure;
            }
            let roll = self.host.roll(total);
            self.words[at] = ends.iter().position(|&end| roll < end).unwrap_or(0) as u64;
        }
        self.run(&weighted[self.words[at] as usize].1, is_new)
    }

    /// Its words are the running choice, a bit for each that has failed, and when those are tried again.
    pub(super) fn utility(&mut self, at: usize, choices: &[Choice<V>], margin: f64, is_new: bool) -> Status {
        let mut running = (!is_new).then(|| self.words[at] as usize);
        if is_new || self.now >= self.words[at + 2] {
            (self.words[at + 1], self.words[at + 2]) = (0, 0);
        }
        loop {
            let best = self.best(choices, running, margin, self.words[at + 1]);
            if let Some(running) = running.filter(|&running| Some(running) != best) {
                self.abort(&choices[running].node);
            }
            let Some(best) = best else { return Status::Failure };
            self.words[at] = best as u64;
            match self.run(&choices[best].node, running != Some(best)) {
                Status::Failure => self.words[at + 1] |= 1 << best,
                status => return status,
            }
            (self.words[at + 2], running) = (self.now + FAILURE_REST_MS, None);
        }
    }

    /// Of those that score above 0 and can run. The first wins a tie.
    fn best(&mut self, choices: &[Choice<V>], running: Option<usize>, margin: f64, failed: u64) -> Option<usize> {
        let mut best: Option<(usize, f64)> = None;
        for (number, choice) in choices.iter().enumerate().take(BRANCHES_MAX) {
            let is_running = running == Some(number);
            if failed >> number & 1 != 0 || !(is_running || self.may_start(&choice.node)) {
                continue;
            }
            let score = self.host.score(&choice.score);
            let standing = if is_running { score + margin } else { score };
            if score > 0.0 && best.is_none_or(|(_, most)| standing > most || (is_running && standing == most)) {
                best = Some((number, standing));
            }
        }
        best.map(|(number, _)| number)
    }
}
