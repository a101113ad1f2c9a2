//! Everything that a zone remembers, as plain data. Whatever can be derived from it lives in `index`.

mod arena;
mod body;
mod brain;
mod dice;
mod door;
mod graphs;
mod id;
mod player;
mod route;
mod ties;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use aggrod_content::Key;
use aggrod_nav::Path;
use serde::{Deserialize, Serialize};

pub use arena::{Bodies, Brains};
pub use body::{Body, Claim, Mode, Repeat, Role, Status, Swing};
pub use brain::{AggroEntry, Brain, Call, Delay, Fight, Hold, Reach, RuleState};
pub use dice::Dice;
pub use door::{DoorHold, DoorState};
pub use graphs::{Graphs, Run, Shelter, TaskId, Transition};
pub use id::{EntityId, PlayerId};
pub use player::Player;
pub use route::Route;
pub use ties::{Bond, Placing, Standing, Ties};

use crate::host::Hosting;
use crate::referee::Desk;

/// Milliseconds of game time since the zone's tick 0. Deadlines are in these, so that they hold at any tick rate.
pub type Time = u64;
pub const NEVER: Time = Time::MAX;

#[derive(Debug, Serialize, Deserialize)]
pub struct State {
    pub seed: u64,
    pub epoch: u64,
    pub tick_rate: u32,
    pub tick: u64,
    pub stay_awake: bool,
    pub bodies: Bodies,
    pub brains: Brains,
    pub players: BTreeMap<PlayerId, Player>,
    pub slots: Vec<Slot>,
    pub off_spawns: BTreeSet<Key>,
    /// How many monsters have been placed from outside.
    pub placed: u64,
    pub summons_alive: u32,
    /// Of those that graphs have placed.
    pub placed_alive: u32,
    /// Oldest first.
    pub directors: Vec<EntityId>,
    /// When parties are next given their directors.
    pub muster_at: Time,
    /// Monsters that were denied a path search, in the order in which they get one.
    pub path_queue: VecDeque<EntityId>,
    /// The latest paths that were found to each target, newest first. They are forgotten when a door changes.
    pub trails: BTreeMap<EntityId, Vec<Path>>,
    /// In the order of the map's doors.
    pub doors: Vec<DoorState>,
    pub(crate) desk: Desk,
    pub(crate) hosting: Option<Box<Hosting>>,
}

impl State {
    pub fn now(&self) -> Time {
        self.tick * 1000 / u64::from(self.tick_rate)
    }

    /// The first tick at or after `time`.
    pub fn tick_at(&self, time: Time) -> u64 {
        time.saturating_mul(self.tick_rate.into()).div_ceil(1000)
    }
}

/// The place of one monster in a spawn row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub spawn: Key,
    /// Where `spawn` is among the zone's rows in the current content.
    pub row: u32,
    pub ordinal: u32,
    pub lives: u32,
    pub occupant: Option<EntityId>,
    /// The last, whose place in memory is kept for the next. So neighbours on the map stay neighbours there.
    pub predecessor: Option<EntityId>,
    /// When the next monster appears. It is rolled at the death of the last.
    pub due_at: Time,
}
