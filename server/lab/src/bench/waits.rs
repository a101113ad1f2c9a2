//! How long any monster has gone without a path that it needs.

use std::collections::BTreeMap;

use aggrod_sim::internals::Body;
use aggrod_sim::{EntityId, Reach, Time, Zone};

#[derive(Default)]
pub(super) struct Waits {
    /// For each who is waiting, the last time at which it was not.
    since: BTreeMap<EntityId, Time>,
    last_look: Time,
    pub longest_ms: Time,
}

impl Waits {
    /// Counts whoever is in the queue for a search and, with `looks_at_all`, any chaser who just stands there.
    pub fn note(&mut self, zone: &Zone, looks_at_all: bool) {
        let (state, now) = (zone.state(), zone.now());
        let is_stalled = |body: &&Body| {
            let target = body.target.and_then(|target| state.fights[body.id].entry(target));
            body.route.is_none() && body.swing.is_none() && target.is_some_and(|target| target.reach != Reach::InRange)
        };
        let stalled = state.bodies.iter().take(if looks_at_all { usize::MAX } else { 0 }).filter(is_stalled);
        let waiting = state.path_queue.iter().copied().chain(stalled.map(|body| body.id));
        self.since = waiting.map(|id| (id, self.since.get(&id).copied().unwrap_or(self.last_look))).collect();
        self.longest_ms = self.since.values().map(|since| now - since).fold(self.longest_ms, Time::max);
        self.last_look = now;
    }
}
