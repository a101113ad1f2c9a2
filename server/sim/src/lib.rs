//! One zone's world and its tick: a pure function of content, seed and inputs.
//!
//! Make a [`Zone`], call [`Zone::tick`] with that tick's [`Input`]s, and read its [`Event`]s. A [`View`] narrows the
//! events down to what one player can see.

mod brain;
mod catalog;
mod directors;
mod doors;
mod event;
mod hooks;
pub mod host;
mod index;
mod input;
mod inspect;
mod kills;
mod movement;
mod output;
mod phase;
mod population;
mod prefetch;
mod reason;
mod referee;
mod save;
mod state;
mod swing;
mod versions;
mod view;
mod wayfinding;
mod world;
mod zone;

pub use event::{Event, EventKind, Outcome, Removal, Stance};
pub use hooks::Situation;
pub use input::{Command, Conduct, Input, Joiner, Refusal, Reply, Stats};
pub use inspect::{ActiveNode, Census, Cooldown, Entity, Explanation, GraphStanding, OutlineRow, RuleStanding};
pub use kills::{Kill, Timer};
pub use reason::{Cause, Decision, Reason, Record};
pub use save::RestoreError;
pub use state::{AggroEntry, EntityId, Mode, PlayerId, Reach, Role, Route, Status, Time, Transition};
pub use view::{Batch, Update, View};
pub use zone::{OpenError, Phase, TICK_RATES, Zone, ZoneOptions};

/// Raised whenever the same content, seed and inputs may lead to other events or another state.
pub const VERSION: u32 = 1;

/// The raw state, for the invariant checker. It is no part of the crate's interface, and any release may change it.
#[doc(hidden)]
pub mod internals {
    pub use crate::state::{Body, Brain, Dice, Fight, NEVER, State};
    pub use crate::zone::Work;
}
