//! Release 1's types that the compiler no longer works with. They are derived from what it makes, and cannot grow.

mod limits;
mod rule;
mod words;

pub use limits::{COLUMNS_SINCE_RELEASE_1, CONTENT_LEVEL};
pub use rule::{Rule, RuleRow};
pub(crate) use rule::{rule_of, task_of, trigger_of};
pub use words::{Action, Condition, FirstTarget, Target, Test, Trigger};

/// Release 1 let these be compared with a number of any unit. What it accepted must still load, so that only warns.
pub(crate) fn takes_any_unit(measure: &str) -> bool {
    ["leader_distance", "leader_hp", "leader_progress", "progress", "roll", "strain"].contains(&measure)
}
