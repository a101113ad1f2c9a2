use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use serde::{Deserialize, Serialize};

/// What the world thinks of a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Standing {
    /// Absent, or not in the content: `players`.
    pub faction: Option<Key>,
    pub tags: BTreeSet<Key>,
    pub numbers: BTreeMap<Key, f64>,
}

impl Standing {
    /// The most tags of one player, and the most numbers.
    pub const ITEMS_MAX: usize = 256;

    /// Whether it keeps to that limit, and has only finite numbers.
    pub fn is_sound(&self) -> bool {
        self.tags.len().max(self.numbers.len()) <= Standing::ITEMS_MAX
            && self.numbers.values().all(|number| number.is_finite())
    }
}
