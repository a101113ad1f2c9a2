//! The built-in referee's rulings on verbs that have no request of their own.

use crate::messages::{EntityId, Word};
use crate::world::World;

/// Returns whether it is done. As a host would, it refuses a word that it does not know.
pub(super) fn rule_on(_: &mut World, _: EntityId, _: &Word) -> bool {
    false
}
