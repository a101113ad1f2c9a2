//! The zone's clock, players' standing, and what a calm monster is about.

use std::collections::BTreeMap;

use aggrod_content::Key;
use glam::Vec3;

use crate::messages::{EntityId, NEVER, Standing, Time};

/// The clock showed so many hours since the midnight before its first day, at this time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockSetting {
    pub hours: f64,
    pub at: Time,
}

/// A player's standing as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repute {
    /// What their token or host last gave.
    pub given: Standing,
    pub faction: Option<Key>,
    /// Each with its end.
    pub tags: BTreeMap<Key, Time>,
    pub numbers: BTreeMap<Key, f64>,
}

impl Repute {
    pub fn at(&self, now: Time) -> Standing {
        let tags = self.tags.iter().filter(|(_, until)| **until > now).map(|(&tag, _)| tag).collect();
        Standing { faction: self.faction, tags, numbers: self.numbers.clone() }
    }

    /// What outlasts a new token, or a player's leaving: nobody ends a penalty by logging out.
    pub fn running_tags(&self, now: Time) -> BTreeMap<Key, Time> {
        self.tags
            .iter()
            .map(|(&tag, &until)| (tag, until))
            .filter(|&(_, until)| until > now && until != NEVER)
            .collect()
    }
}

/// Of a calm monster that has heard, glimpsed or lost someone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Suspicion {
    pub clue: Vec3,
    pub stage: SearchStage,
    /// When the stage ends at the latest.
    pub until: Time,
    /// For how long it has seen an enemy, less the time for which it has not, as of `checked_at`.
    pub seen_ms: u32,
    pub checked_at: Time,
    /// It hears no more steps before this.
    pub deaf_until: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SearchStage {
    #[default]
    Staring,
    Approaching,
    LookingAround,
    GoingBack,
}

/// When and where it last saw someone on its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub of: EntityId,
    pub at: Time,
    pub position: Vec3,
}

/// A slot of a thing, which it has reserved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub marker: Key,
    pub slot: u32,
    /// When it came there.
    pub since: Option<Time>,
}
