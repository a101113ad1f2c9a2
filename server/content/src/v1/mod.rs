//! Release 1's types that the compiler no longer works with. They are derived from what it makes, and cannot grow.

mod limits;
mod rule;
mod words;

pub use limits::{CONTENT_LEVEL, is_column_since_release_1};
pub use rule::{Rule, RuleRow};
pub(crate) use rule::{rule_of, task_of, trigger_of};
pub use words::{Action, Condition, FirstTarget, Target, Test, Trigger};

/// Release 1 let these be compared with a number of any unit. What it accepted must still load, so that only warns.
pub(crate) fn takes_any_unit(measure: &str) -> bool {
    ["leader_distance", "leader_hp", "leader_progress", "progress", "roll", "strain"].contains(&measure)
}

/// The effect of a status that has none. [`crate::Effect`] cannot grow, so it is held as one that changes nothing.
pub(crate) const MARKER: &str = "marker";

pub(crate) fn stand_in(choice: &str) -> &str {
    if choice == MARKER { "damage_dealt" } else { choice }
}
