//! What must outlast a crash.

use aggrod_content::Key;
use smallvec::SmallVec;

use super::{EntityId, PlayerId, Time};

/// The death of a monster that is no summon or pet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kill {
    pub entity: EntityId,
    pub monster: Key,
    /// Who dealt the last blow, or whose pet or companion did.
    pub credit: Option<PlayerId>,
    pub timer: Option<Timer>,
    pub(crate) listed: SmallVec<[PlayerId; 4]>,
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
