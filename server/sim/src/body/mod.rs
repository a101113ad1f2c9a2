//! The few operations that change an entity: its walks, swings, threat, statuses, mode and ties.

pub(crate) mod aggro;
pub(crate) mod casting;
pub(crate) mod denials;
pub(crate) mod doors;
pub(crate) mod effort;
pub(crate) mod encounters;
pub(crate) mod facing;
mod history;
pub(crate) mod marks;
pub(crate) mod modes;
mod motions;
pub(crate) mod movement;
pub(crate) mod questions;
pub(crate) mod resources;
pub(crate) mod runs;
pub(crate) mod seats;
pub(crate) mod statuses;
pub(crate) mod suspicion;
pub(crate) mod swing;
pub(crate) mod threat;
pub(crate) mod ties;
pub(crate) mod triggers;
pub(crate) mod wayfinding;
pub(crate) mod zone_state;

pub(crate) use history::record;
pub(crate) use motions::motions;
