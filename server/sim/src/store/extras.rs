//! What only some have: resources, memories, an encounter, and the aims of a cast. The others pay one pointer for it.

use aggrod_content::Key;
use glam::{Vec2, Vec3};

use super::{Aiming, HostExtras, Seat, Sighting, Suspicion};
use crate::messages::{EntityId, Resource, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    /// Of the swing under way, unless that simply goes for its target.
    pub aims: Vec<Aiming>,
    /// What the verb has given that swing's skill.
    pub amount: f32,
    /// The end of a player's wind-up, which a host reports, and that of anyone's channel.
    pub casting_until: Time,
    pub channel_until: Time,
    /// Each as it was at its time.
    pub resources: Vec<(Resource, Time)>,
    /// Schools, each until when.
    pub locks: Vec<(Key, Time)>,
    /// It wants to face `heading` until then.
    pub facing_until: Time,
    pub heading: Vec2,
    /// For one with a `turn_rate`.
    pub turned_at: Option<Time>,
    pub encounter: Option<Key>,
    /// What it goes back to at a reset, and what it becomes at its next decision.
    pub first_type: Option<Key>,
    /// The type whose `exists_for` it has from its summoner or its first form.
    pub private_as: Option<Key>,
    pub next_type: Option<Key>,
    pub has_changed_sides: bool,
    pub memories: Vec<Memory>,
    /// Of its target.
    pub last_seen: Option<Vec3>,
    /// Who was in each area that it watches, at its last thought.
    pub visitors: Vec<(Key, EntityId)>,
    pub suspicion: Option<Suspicion>,
    pub sightings: Vec<Sighting>,
    /// Those on its list for whom its `hostile_to` held at its last thought.
    pub foes: Vec<EntityId>,
    pub seat: Option<Seat>,
    /// The end of the link that it is on.
    pub landing: Option<Vec3>,
    /// A host has entered it at this one.
    pub difficulty: Option<Key>,
    pub hosted: Option<Box<HostExtras>>,
}

/// Someone, or a marker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub name: Key,
    pub entity: Option<EntityId>,
    pub marker: Option<Key>,
    pub last_seen: Vec3,
}

impl Extras {
    pub fn resources_at(&self, now: Time) -> impl Iterator<Item = Resource> {
        self.resources.iter().map(move |&(bar, since)| {
            let gained = f64::from(bar.regen) * now.saturating_sub(since) as f64 / 1000.0;
            Resource { value: (bar.value + gained).clamp(0.0, bar.maximum.into()), ..bar }
        })
    }
}

/// A direction in x and z, in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facing(pub [i16; 2]);

impl Facing {
    /// `direction` has length 1.
    pub fn of(direction: Vec2) -> Facing {
        Facing(direction.to_array().map(|part| (part * f32::from(i16::MAX)) as i16))
    }

    pub fn direction(self) -> Vec2 {
        Vec2::from_array(self.0.map(f32::from)).normalize_or(Vec2::X)
    }
}
