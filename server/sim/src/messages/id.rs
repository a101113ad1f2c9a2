use std::fmt;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

const INDEX_BITS: u32 = 20;
const LIFE_BITS: u32 = 24;
const LIFE_MASK: u64 = (1 << LIFE_BITS) - 1;

pub(crate) const ENTITIES_MAX: usize = 1 << INDEX_BITS;

/// One life of a monster, pet or player.
///
/// It is made of the epoch that issued it, a count of the lives that its array slot has held, and that slot. So a
/// look-up is one comparison, and an id from an ended life or an earlier start finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(NonZeroU64);

impl EntityId {
    /// No life has it: its count of lives is 0.
    pub(crate) const NOBODY: EntityId = EntityId(NonZeroU64::MIN);

    /// Zero is no id.
    pub fn from_bits(bits: u64) -> Option<EntityId> {
        NonZeroU64::new(bits).map(EntityId)
    }

    pub fn to_bits(self) -> u64 {
        self.0.get()
    }

    pub(crate) fn issue(epoch: u64, index: usize, previous: Option<EntityId>) -> EntityId {
        let lives = previous.map_or(0, |id| (id.to_bits() >> INDEX_BITS) & LIFE_MASK);
        let life = lives % LIFE_MASK + 1;
        let bits = (epoch << (INDEX_BITS + LIFE_BITS)) | (life << INDEX_BITS) | index as u64;
        EntityId(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MAX))
    }

    pub(crate) fn index(self) -> usize {
        self.to_bits() as usize & (ENTITIES_MAX - 1)
    }
}

impl fmt::Display for EntityId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A player across all their lives. The caller chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);
