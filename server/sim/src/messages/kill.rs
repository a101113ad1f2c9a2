//! What must outlast a crash.

use std::sync::Arc;

use aggrod_content::Key;
use smallvec::SmallVec;

use super::{EntityId, PlayerId, Time};

/// The death of a monster that is no summon or pet. The monsters of an encounter each have one as it is won, dead or not.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kill {
    pub entity: EntityId,
    pub monster: Key,
    /// As the `credit` setting says. What a pet or a companion does counts for its player.
    pub credit: Option<PlayerId>,
    pub timer: Option<Timer>,
    pub(crate) listed: SmallVec<[PlayerId; 4]>,
    /// In the order in which they took part. Of an encounter's kills, only the win has these.
    pub contributions: Vec<Contribution>,
    pub encounter: Option<Key>,
    /// True for the last of an encounter's kills.
    pub is_win: bool,
    /// The zone variables that its death has set.
    #[doc(hidden)]
    pub variables: Vec<(Key, f64)>,
}

/// What one player has done in a fight, over all their lives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contribution {
    pub player: PlayerId,
    /// They may have left since.
    pub name: Arc<str>,
    pub damage: u64,
    /// Of those whom the monster had on its list.
    pub healing: u64,
    /// They were the first to attack it.
    pub has_tagged: bool,
}

impl Kill {
    /// The players on its aggro list.
    pub fn listed(&self) -> &[PlayerId] {
        &self.listed
    }
}

/// When one place of a spawn row is filled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub spawn: Key,
    pub ordinal: u32,
    /// How many the place has held, on which the next one's rolls depend.
    pub lives: u32,
    pub due_at: Time,
}
