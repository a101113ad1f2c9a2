//! Plain data that goes into a zone or comes out of it.

mod decision;
mod entity;
mod event;
pub mod host;
mod id;
mod input;
mod kill;
mod reason;
mod route;
mod standing;

pub use decision::{Decision, Value, Word};
pub(crate) use entity::degrees_of;
pub use entity::{AggroEntry, Area, Mode, Reach, Resource, Role, Status, Transition};
pub use event::{Event, EventKind, Outcome, Removal, Stance};
pub(crate) use id::ENTITIES_MAX;
pub use id::{EntityId, PlayerId};
pub use input::{Command, Conduct, Input, Joiner, Refusal, Reply, Stats};
pub use kill::{Contribution, Kill, Timer};
pub use reason::{Cause, Reason, Record};
pub(crate) use reason::{Detail, rounded};
pub use route::Route;
pub use standing::Standing;

/// Milliseconds of game time since the zone's tick 0. Deadlines are in these, so that they hold at any tick rate.
pub type Time = u64;

pub const NEVER: Time = Time::MAX;
