//! How long a zone's ticks take.

use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Load {
    /// Over the last whole window in which there were ticks.
    pub mean: Duration,
    pub max: Duration,
    window: Option<Window>,
}

struct Window {
    start: Instant,
    ticks: u32,
    total: Duration,
    max: Duration,
}

impl Load {
    pub fn add(&mut self, now: Instant, took: Duration) {
        if let Some(past) = self.window.take_if(|window| now >= window.start + WINDOW) {
            (self.mean, self.max) = (past.total / past.ticks, past.max);
        }
        let window =
            self.window.get_or_insert(Window { start: now, ticks: 0, total: Duration::ZERO, max: Duration::ZERO });
        (window.ticks, window.total, window.max) = (window.ticks + 1, window.total + took, window.max.max(took));
    }
}
