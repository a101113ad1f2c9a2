//! When each tick is due.

use std::time::{Duration, Instant};

/// A zone catches up on this much lateness. Beyond it game time slows, as a burst of ticks would only add to the load.
const CATCH_UP_MAX: Duration = Duration::from_millis(250);

pub(super) struct Clock {
    /// When `first_tick` was due, moved on by any time that has been lost.
    origin: Instant,
    first_tick: u64,
    period: Duration,
    pub late_ticks: u64,
    pub lost: Duration,
}

impl Clock {
    /// `tick` is due at `origin`.
    pub fn new(origin: Instant, tick: u64, ticks_per_second: f64) -> Clock {
        let period = Duration::from_secs_f64(1.0 / ticks_per_second);
        Clock { origin, first_tick: tick, period, late_ticks: 0, lost: Duration::ZERO }
    }

    /// The time that has passed since the last tick counts for nothing, and is not lost.
    pub fn restart(&mut self, now: Instant, tick: u64, ticks_per_second: f64) {
        *self = Clock { late_ticks: self.late_ticks, lost: self.lost, ..Clock::new(now, tick, ticks_per_second) };
    }

    pub fn due(&self, tick: u64) -> Instant {
        let ticks = tick.saturating_sub(self.first_tick);
        self.origin + Duration::from_nanos((self.period.as_nanos() as u64).saturating_mul(ticks))
    }

    /// The last tick that is due by `now`.
    pub fn last_due(&self, now: Instant) -> u64 {
        self.first_tick + (now.saturating_duration_since(self.origin).as_nanos() / self.period.as_nanos()) as u64
    }

    pub fn note_start(&mut self, tick: u64, now: Instant) {
        let lateness = now.saturating_duration_since(self.due(tick));
        let lost = lateness.saturating_sub(CATCH_UP_MAX);
        self.late_ticks += u64::from(lateness > self.period);
        self.lost += lost;
        self.origin += lost;
    }
}

/// What moves a zone on just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Beat {
    Clock,
    /// One tick, whatever the time.
    Once,
    Still,
}
