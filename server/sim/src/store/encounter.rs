//! The state that the monsters of an encounter share.

use aggrod_content::Key;
use strum::{EnumString, IntoStaticStr};
use thin_vec::ThinVec;

use crate::messages::{Contribution, EntityId, PlayerId, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    #[default]
    Waiting,
    Running,
    /// Until its monsters respawn.
    Won,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Encounter {
    pub stage: Stage,
    /// The living, with their summons, in order of id.
    pub members: Vec<EntityId>,
    /// All whom they fight.
    pub raid: Vec<EntityId>,
    /// Those of its spawn rows who have died or left in this fight.
    pub fallen: Vec<Fallen>,
    pub tally: ThinVec<Contribution>,
    pub last_blow: Option<PlayerId>,
    /// The shared ones that have been set.
    pub variables: Vec<(Key, f64)>,
    /// By the verb `win`.
    pub is_granted: bool,
    pub review_at: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fallen {
    pub entity: EntityId,
    pub monster: Key,
    pub spawn: Key,
    pub ordinal: u32,
}
