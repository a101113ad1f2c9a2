//! Everything that a zone remembers, as plain data. Whatever can be derived from it lives in `index`.

mod body;
mod brain;
mod budget;
mod catalog;
mod columns;
mod dice;
mod door;
mod encounter;
mod extras;
mod fight;
mod graphs;
mod host_extras;
mod hosting;
mod living;
mod marks;
mod plans;
mod player;
mod requests;
mod ties;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use aggrod_content::Key;
use aggrod_nav::Path;
pub use body::{Body, Claim, Repeat, Stride, Swing};
pub use brain::{Brain, HelpCall, History, Restraints, THINK_PERIOD_MS, Variables};
pub use budget::Budget;
pub(crate) use catalog::Catalog;
pub use catalog::{Pin, Side, Sides};
pub use columns::Column;
pub(crate) use columns::Row;
pub use dice::Dice;
pub use door::{DoorHold, DoorState};
pub use encounter::{Encounter, Fallen, Stage};
pub use extras::{Extras, Facing, Memory};
pub use fight::{Delay, Effort, Fight, Hold, Occurrence, RuleState};
pub use graphs::{Graphs, Run, Shelter, TaskId};
pub use host_extras::{Denial, HostExtras, HostPatrol, Question};
pub(crate) use hosting::{HostMovement, Hosting, OpenRequest, RequestKind, issued};
pub use living::{ClockSetting, Repute, SearchStage, Seat, Sighting, Suspicion};
pub use marks::{Aiming, Arrival, Caster, Landing, Mark, MarkKind, Moment, Payload, Spot};
pub use plans::{Basis, Booking, Plan};
pub use player::Player;
pub(crate) use requests::{Answer, Link, Pending, RequestQueue, Wanted};
pub use ties::{Bond, Placing, StandingOrder, Ties};

use crate::messages::{EntityId, NEVER, PlayerId, Role, Time, Timer};

#[derive(Debug, Default)]
pub struct State {
    pub seed: u64,
    pub epoch: u64,
    pub tick_rate: u32,
    pub tick: u64,
    pub stay_awake: bool,
    pub bodies: Column<Body>,
    pub brains: Column<Brain>,
    pub fights: Column<Fight>,
    pub dice: Column<Dice>,
    pub variables: Column<Variables>,
    pub histories: Column<History>,
    /// The last is used first. A restored zone needs the same order, or it would issue other ids.
    pub(crate) free_rows: Vec<u32>,
    pub players: BTreeMap<PlayerId, Player>,
    pub slots: Vec<Slot>,
    /// Timers whose places the content does not have just now. A rollback must not bring a boss back early.
    pub stray_timers: Vec<Timer>,
    pub off_spawns: BTreeSet<Key>,
    /// How many monsters have been placed from outside.
    pub placed: u64,
    pub summons_alive: u32,
    /// Of those that graphs have placed.
    pub placed_alive: u32,
    /// Oldest first.
    pub directors: Vec<EntityId>,
    /// When parties are next given their directors.
    pub assign_directors_at: Time,
    /// Monsters that were denied a path search, in the order in which they get one.
    pub path_queue: VecDeque<EntityId>,
    /// Monsters that a spent [`Budget`] has held up, in the order in which they go on.
    pub budget_queue: VecDeque<EntityId>,
    /// The latest paths that were found to each target, newest first. They are forgotten when a door changes.
    pub trails: BTreeMap<EntityId, Vec<Path>>,
    /// In the order of the map's doors.
    pub doors: Vec<DoorState>,
    /// Oldest first.
    pub marks: Vec<Mark>,
    pub last_mark: u64,
    pub encounters: BTreeMap<Key, Encounter>,
    pub difficulty: Option<Key>,
    /// Those that have been set.
    pub zone_variables: BTreeMap<Key, f64>,
    /// Until it is first set or stopped, it has run from its `start_hour` since time 0.
    pub clock: Option<ClockSetting>,
    /// When the conditions of spawn rows are next looked at.
    pub review_spawns_at: Option<Time>,
    /// Of the players who have one, and of those who have left with a tag that has yet to end.
    pub reputes: BTreeMap<PlayerId, Repute>,
    /// Besides `players`, the sides that any player has been on.
    pub other_player_sides: Sides,
    pub(crate) requests: RequestQueue,
    pub(crate) hosting: Option<Box<Hosting>>,
}

impl State {
    pub fn now(&self) -> Time {
        self.time_of(self.tick)
    }

    pub fn time_of(&self, tick: u64) -> Time {
        tick * 1000 / u64::from(self.tick_rate)
    }

    /// The first tick at or after `time`.
    pub fn tick_at(&self, time: Time) -> u64 {
        time.saturating_mul(self.tick_rate.into()).div_ceil(1000)
    }

    /// The places in `slots` of one spawn row.
    pub fn slots_of(&self, row: u32) -> std::ops::Range<usize> {
        self.slots.partition_point(|slot| slot.row < row)..self.slots.partition_point(|slot| slot.row <= row)
    }

    pub fn living_of(&self, row: u32) -> impl Iterator<Item = &Body> {
        self.slots[self.slots_of(row)].iter().filter_map(|slot| self.bodies.living(slot.occupant?))
    }

    /// For a player who is dead, and who will not be revived by a host.
    pub(crate) fn revival_of(&self, body: &Body) -> Time {
        match body.role {
            Role::Player(player) if !body.is_alive() => {
                self.players.get(&player).map_or(NEVER, |player| player.revive_at)
            }
            _ => NEVER,
        }
    }

    /// When one of an entity's statuses next pulses or ends, or it is revived.
    pub(crate) fn next_status_timer(&self, body: &Body) -> Option<Time> {
        let times = body.statuses.iter().map(|status| status.until.min(status.pulse_at)).chain([self.revival_of(body)]);
        times.min().filter(|&time| time != NEVER)
    }
}

/// The place of one monster in a spawn row.
#[derive(Clone, Debug)]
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
    /// Its time has come, and its row's condition, switch or link keeps it empty.
    pub is_waiting: bool,
}

impl Slot {
    pub(crate) fn empty(spawn: Key, row: u32, ordinal: u32, due_at: Time) -> Slot {
        Slot { spawn, row, ordinal, lives: 0, occupant: None, predecessor: None, due_at, is_waiting: false }
    }
}
