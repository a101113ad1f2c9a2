//! When each tick is due.

use std::time::{Duration, Instant};

/// A zone catches up on this much lateness. Beyond it game time slows, as a burst of ticks would only add to the load.
const CATCH_UP_MAX: Duration = Duration::from_millis(250);

pub(super) struct Clock {
    /// When tick 0 was due, moved on by any time that has been lost.
    origin: Instant,
    period: Duration,
    pub late_ticks: u64,
    pub lost: Duration,
}

impl Clock {
    pub fn new(origin: Instant, tick_rate: u32) -> Clock {
        Clock { origin, period: Duration::from_secs(1) / tick_rate, late_ticks: 0, lost: Duration::ZERO }
    }

    pub fn due(&self, tick: u64) -> Instant {
        self.origin + Duration::from_nanos((self.period.as_nanos() as u64).saturating_mul(tick))
    }

    /// The last tick that is due by `now`.
    pub fn last_due(&self, now: Instant) -> u64 {
        (now.saturating_duration_since(self.origin).as_nanos() / self.period.as_nanos()) as u64
    }

    pub fn note_start(&mut self, tick: u64, now: Instant) {
        let lateness = now.saturating_duration_since(self.due(tick));
        let lost = lateness.saturating_sub(CATCH_UP_MAX);
        self.late_ticks += u64::from(lateness > self.period);
        self.lost += lost;
        self.origin += lost;
    }
}
