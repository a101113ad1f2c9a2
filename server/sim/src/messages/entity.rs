//! Parts of an entity that callers see as the zone holds them.

use aggrod_content::{Effect, Key, Millis};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{EntityId, PlayerId, Time};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    /// Standing, wandering or patrolling. A living player is always in this mode.
    Idle,
    Fighting,
    Fleeing,
    Begging,
    /// On the way home after a reset, and immune.
    Returning,
    Dead,
}

impl Mode {
    pub fn is_engaged(self) -> bool {
        matches!(self, Mode::Fighting | Mode::Fleeing | Mode::Begging)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Player(PlayerId),
    /// From a spawn row.
    Monster,
    /// Brought by a monster.
    Summon,
    /// Brought by a player.
    Pet,
    /// It paces one party's play, and has no body: clients draw nothing for it.
    Director,
}

/// A status on an entity. It holds its own numbers, so it outlasts the content that defined it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    pub id: Key,
    pub effect: Effect,
    pub source: EntityId,
    pub until: Time,
    /// HP at each pulse, or a factor in ten-thousandths.
    pub(crate) amount: u32,
    pub(crate) interval: Millis,
    pub(crate) pulse_at: Time,
}

/// One enemy on an aggro list. Distance and reach are as of the monster's last thought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AggroEntry {
    pub id: EntityId,
    pub threat: f64,
    pub distance: f32,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    /// It can be hit from here.
    InRange,
    /// It can be walked to.
    Reachable,
    OutOfReach,
    /// Hidden, or in a safe area.
    Unseen,
}

impl Reach {
    pub fn can_be_hit(self) -> bool {
        self <= Reach::Reachable
    }
}

/// A state machine's change of state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transition {
    pub time: Time,
    pub from: Key,
    pub to: Key,
    /// What it waited for, as written.
    pub when: Key,
    /// Where it is written.
    pub graph: Key,
    pub line: u32,
}
