//! One zone's world and its tick: a pure function of content, seed and inputs.
//!
//! Make a [`Zone`], call [`Zone::tick`] with that tick's [`Input`]s, and read its [`Event`]s. A [`View`] narrows the
//! events down to what one player can see.

// The layers are listed in `tests/integration/layers.rs` at the root, which fails on an import that runs up.
mod body;
mod brain;
mod facts;
mod format;
mod hosted;
mod index;
mod messages;
mod phase;
mod population;
mod port;
mod referee;
mod senses;
mod store;
mod tactics;
mod v1;
mod words;
mod world;
mod zone;

pub use format::RestoreError;
pub use messages::{
    AggroEntry, Area, Cause, Command, Conduct, Contribution, EntityId, Input, Joiner, Kill, Mode, Outcome, PlayerId,
    Reach, Refusal, Removal, Reply, Resource, Role, Route, Stance, Standing, Stats, Status, Time, Timer, Transition,
    Value, Word, host,
};
pub use v1::{Decision, Event, EventKind, Reason, Record};
pub use zone::{
    ActiveNode, Batch, Cast, Census, Clock, Cooldown, Entity, Explanation, GraphStanding, Mark, OpenError, OutlineRow,
    Phase, PlanStanding, RuleStanding, Situation, TICK_RATES, Update, View, Zone, ZoneOptions,
};

/// Raised whenever the same content, seed and inputs may lead to other events or another state hash.
pub const VERSION: u32 = 2;

/// For aggrod's own crates. It is no part of this crate's interface, and any release may change it.
#[doc(hidden)]
pub mod internals {
    pub use crate::format::{FORMAT as CHECKPOINT_FORMAT, names_in_mind};
    pub use crate::messages::{Decision, Event, EventKind, NEVER, Reason, Record};
    pub use crate::store::{Body, Brain, Budget, Dice, Fight, Stage, State};
    pub use crate::world::Leavers;
    pub use crate::zone::{Crowd, EventBatch, OutlineKind, Work};
}
