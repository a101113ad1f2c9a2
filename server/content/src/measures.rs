//! Lengths of time, and proportions.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A length of time. Content gives it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    pub fn from_seconds(seconds: f64) -> Millis {
        Millis((seconds * 1000.0).round() as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

impl std::ops::Add<Millis> for u64 {
    type Output = u64;

    fn add(self, length: Millis) -> u64 {
        self + u64::from(length.0)
    }
}

/// A proportion in ten-thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Share(pub u32);

impl Share {
    pub const ALL: Share = Share(10_000);

    pub fn fraction(self) -> f32 {
        self.0 as f32 / 10_000.0
    }

    pub fn percent(self) -> f32 {
        self.0 as f32 / 100.0
    }

    /// This share of `amount`, rounded down.
    pub fn of(self, amount: u32) -> u32 {
        u32::try_from(u64::from(amount) * u64::from(self.0) / 10_000).unwrap_or(u32::MAX)
    }

    /// Whether `part` is at or below this share of `whole`, compared without rounding.
    pub fn covers(self, part: u32, whole: u32) -> bool {
        u64::from(part) * 10_000 <= u64::from(self.0) * u64::from(whole)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}%", f64::from(self.0) / 100.0)
    }
}
