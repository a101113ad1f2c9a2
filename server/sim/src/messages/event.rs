//! Everything that leaves a zone. Recordings hold these by the names of their variants and fields.

use aggrod_content::{Key, Line, Millis};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{Decision, EntityId, Mode, Reason, Resource, Route, Status, Word};

/// Something that happened to one entity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub tick: u64,
    pub entity: EntityId,
    /// The entity was hidden at the time, so no other player may learn of this.
    pub is_hidden: bool,
    pub kind: EventKind,
}

/// Each gives the new value and not the change, so applying one twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    Spawned {
        kind: Key,
        position: Vec3,
    },
    /// It has shown itself again or taken new content, so viewers need all of it again.
    Renewed,
    Removed(Removal),
    Moved(Route),
    Stopped {
        position: Vec3,
    },
    Teleported {
        position: Vec3,
    },
    Stance(Stance),
    /// The wind-up of an attack or cast has begun.
    Swung {
        skill: Key,
        target: EntityId,
        motion: Key,
        wind_up: Millis,
        recovery: Millis,
        /// The centre and radius of where a telegraphed skill will land.
        area: Option<(Vec3, f32)>,
    },
    Emoted {
        emote: Key,
    },
    /// The attack or cast was cut short.
    Interrupted,
    /// The entity is the victim. `is_direct` is false for damage over time, where `skill` is the status.
    Hit {
        source: Option<EntityId>,
        skill: Key,
        outcome: Outcome,
        damage: u32,
        hp: u32,
        is_direct: bool,
        motion: Option<Key>,
    },
    Healed {
        source: Option<EntityId>,
        amount: u32,
        hp: u32,
    },
    StatusGained {
        status: Status,
        duration: Millis,
        motion: Option<Key>,
    },
    StatusLost {
        status: Key,
    },
    /// `credit` is the player who has earned the kill.
    Died {
        killer: Option<EntityId>,
        credit: Option<EntityId>,
        motion: Key,
        corpse: Millis,
    },
    Decided {
        decision: Decision,
        reason: Reason,
        line: Option<Line>,
    },
    /// It faces so many degrees from x towards z, for this long whatever it does.
    Turned {
        facing: f32,
        hold: Millis,
    },
    Resource(Resource),
    /// One of [`EventKind::WORDS`].
    Word(Word),
}

impl EventKind {
    /// Each with the names of its values.
    pub const WORDS: [(&str, &[&str]); 7] = [
        ("mark", &["skill", "kind", "to", "duration"]),
        ("lock", &["school", "duration"]),
        ("absorb", &["status", "amount"]),
        ("encounter_start", &["encounter"]),
        ("encounter_win", &["encounter"]),
        ("encounter_wipe", &["encounter"]),
        // The names of its other values are content's own.
        ("signal_values", &["amount"]),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stance {
    pub mode: Mode,
    /// Only monsters have one.
    pub target: Option<EntityId>,
    pub is_sitting: bool,
    /// A player is in combat exactly while a monster lists them.
    pub is_in_combat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Hit,
    /// Dodged.
    Miss,
    Block,
    /// The victim is on its way home.
    Immune,
    /// The victim got away during the wind-up.
    OutOfReach,
}

/// Why an entity is gone from the zone, or from one view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Removal {
    /// Its corpse has faded, or the player has revived.
    Corpse,
    /// The player has left.
    Left,
    /// Its owner, time or spawn row has ended.
    Dismissed,
    OutOfView,
    Hidden,
}
