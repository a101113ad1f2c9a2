//! What the server's code, and not its data, says of each skill, with its default settings and before Renewal.

pub(super) mod areas;
pub(super) mod damage;
pub(super) mod gaps;
pub(super) mod healing;
pub(super) mod statuses;
