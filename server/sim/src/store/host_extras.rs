//! What a monster has from its dealings with a host. Most have none of it.

use aggrod_content::internals::Stop;
use aggrod_content::{Key, Millis};
use glam::Vec3;

use super::Occurrence;
use crate::messages::{EntityId, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostExtras {
    /// For its first type, in place of those of its spawn row.
    pub overrides: Option<Key>,
    pub patrol: Option<HostPatrol>,
    pub denials: Vec<Denial>,
    /// Oldest first.
    pub questions: Vec<Question>,
    /// A sync has brought this summon, which its owner does not remember. Until then it stands for one that the owner summons.
    pub unclaimed_until: Time,
}

impl HostExtras {
    pub fn has_deadlines(&self) -> bool {
        !self.denials.is_empty() || self.questions.iter().any(Question::is_open)
    }
}

/// It has at least one waypoint.
#[derive(Clone, Debug, PartialEq)]
pub struct HostPatrol {
    pub waypoints: Vec<Vec3>,
    pub stops: Vec<Stop>,
    pub is_once: bool,
}

impl HostPatrol {
    pub fn new(waypoints: Vec<(Vec3, Millis)>, is_once: bool) -> Option<HostPatrol> {
        let stop = |(&(_, pause), number)| Stop { number, pause, ..Stop::default() };
        let stops = waypoints.iter().zip(1..).map(stop).collect();
        let waypoints: Vec<_> = waypoints.into_iter().map(|(point, _)| point).collect();
        (!waypoints.is_empty()).then_some(HostPatrol { waypoints, stops, is_once })
    }
}

/// What the host's refusals have shown about one enemy, which the map does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Denial {
    pub enemy: EntityId,
    /// The most between their centres at which it tries again.
    pub range: f32,
    pub has_no_path: bool,
    /// How often in a row it was refused from as near as it can come. The enemy is then out of reach until this, or it is 0.
    pub bars: u32,
    pub barred_until: Time,
    pub until: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// That of its request.
    pub id: u64,
    pub name: Key,
    pub subject: Option<EntityId>,
    pub until: Time,
    /// The event that has closed it, which a graph's task may have yet to see.
    pub outcome: Option<Occurrence>,
}

impl Question {
    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }
}
