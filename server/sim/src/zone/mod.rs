//! A zone, and the list of phases that is its tick.

mod hooks;
mod hosting;
mod inspect;
mod kills;
mod living;
mod release_1;
mod reload;
mod save;
mod view;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use aggrod_content::{self as content, Content, Key};
use aggrod_nav::Map;
pub use hooks::Situation;
pub use inspect::{
    ActiveNode, Cast, Census, Cooldown, Entity, Explanation, GraphStanding, Mark, OutlineKind, OutlineRow,
    PlanStanding, RuleStanding,
};
pub use living::Clock;
pub use release_1::Batch;
pub use view::{Crowd, EventBatch, Update, View};

use crate::index::Index;
use crate::messages::{EntityId, Event, Input, Reply, Time};
use crate::population::{directors, versions};
use crate::store::{Budget, Catalog, DoorState, State};
use crate::world::{Hooks, Leavers, Output, Scene, World};
use crate::{phase, v1};

/// The ticks a second at which a zone can run.
pub const TICK_RATES: RangeInclusive<u32> = 10..=100;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ZoneOptions {
    pub seed: u64,
    /// Give each start of a zone its own. Its low 20 bits go into every id, so that none is issued twice.
    pub epoch: u64,
    pub tick_rate: u32,
    /// For a zone that takes another's place, so that its clients see time go on.
    pub tick: u64,
    /// A game's own server is its referee. See [`crate::host`].
    pub is_hosted: bool,
    /// A row of `difficulties`, in place of the zone's own.
    pub difficulty: Option<Key>,
}

impl Default for ZoneOptions {
    fn default() -> ZoneOptions {
        ZoneOptions { seed: 0, epoch: 0, tick_rate: 20, tick: 0, is_hosted: false, difficulty: None }
    }
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error("the content has no zone {0:?}")]
    UnknownZone(String),
    #[error("a tick rate of {0} is outside {min} to {max}", min = TICK_RATES.start(), max = TICK_RATES.end())]
    TickRate(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    Travel,
    Inputs,
    Timers,
    Think,
    Resolve,
}

/// Counts that are the same on any machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub thoughts: u64,
    pub searches: u64,
    /// Those who were measured against a radius.
    pub neighbours: u64,
}

#[derive(Debug)]
pub struct Zone {
    pub(crate) catalog: Catalog,
    pub(crate) state: State,
    pub(crate) index: Index,
    pub(crate) output: Output,
    hooks: Hooks,
    /// The events in the form of release 1, once a caller has asked for that.
    pub(crate) v1_events: OnceLock<Vec<v1::Event>>,
    /// Who is awake in this tick.
    due: Vec<EntityId>,
    /// For each old content version, a monster that ran it when last looked at. While it does, nobody else is looked at.
    pinners: Vec<EntityId>,
}

impl Zone {
    /// A zone with its monsters just spawned.
    pub fn open(content: Arc<Content>, id: &str, options: ZoneOptions) -> Result<Zone, OpenError> {
        Zone::open_part(content, id, options, |_| true)
    }

    /// The same, as if it had only the rows of spawns that `has_row` picks. It can be neither restored nor reloaded so.
    #[doc(hidden)]
    pub fn open_part(
        content: Arc<Content>,
        id: &str,
        options: ZoneOptions,
        has_row: impl Fn(Key) -> bool,
    ) -> Result<Zone, OpenError> {
        Zone::open_with(content, id, options, |world| world.state.slots.retain(|slot| has_row(slot.spawn)))
    }

    /// `prepare` is called before any monster appears.
    fn open_with(
        content: Arc<Content>,
        id: &str,
        options: ZoneOptions,
        prepare: impl FnOnce(&mut World),
    ) -> Result<Zone, OpenError> {
        let ZoneOptions { seed, epoch, tick_rate, tick, is_hosted, difficulty } = options;
        if !TICK_RATES.contains(&tick_rate) {
            return Err(OpenError::TickRate(tick_rate));
        }
        let catalog =
            Catalog::new(id, vec![content], 0, Vec::new()).ok_or_else(|| OpenError::UnknownZone(id.into()))?;
        let (doors, hosting) = (DoorState::at_start(&catalog.zone().level), is_hosted.then(Default::default));
        let state = State { seed, epoch, tick_rate, tick, doors, hosting, difficulty, ..State::default() };
        let mut zone = Zone::assemble(catalog, state);
        let world = &mut zone.world();
        versions::match_slots(world);
        prepare(world);
        *world.index = Index::build(world.state, world.catalog, tick + 1);
        crate::population::spawn_due(world);
        crate::body::zone_state::review_spawns(world);
        Ok(zone)
    }

    pub(crate) fn assemble(catalog: Catalog, state: State) -> Zone {
        let index = Index::build(&state, &catalog, state.tick + 1);
        Zone {
            catalog,
            state,
            index,
            output: Output::default(),
            hooks: Hooks::default(),
            v1_events: OnceLock::new(),
            due: Vec::new(),
            pinners: Vec::new(),
        }
    }

    /// Runs one tick. Its [`Zone::events`] and [`Zone::replies`] can be read until the next.
    pub fn tick(&mut self, inputs: &[Input]) {
        self.tick_with(inputs, |_| {});
    }

    /// The same, with a call after each phase, for whoever times them.
    pub fn tick_with(&mut self, inputs: &[Input], mut after: impl FnMut(Phase)) {
        self.output.clear();
        let rulings = inputs.iter().take_while(|input| matches!(input, Input::Ruling(_))).count();
        phase::inputs(&mut self.world(), &inputs[..rulings], 0);
        after(Phase::Inputs);
        self.state.tick += 1;
        phase::travel(&mut self.world());
        after(Phase::Travel);
        for input in inputs {
            if let Input::Content(content) = input {
                reload::adopt(self, content);
            }
        }
        let world = &mut World::new(&self.catalog, &mut self.state, &mut self.index, &mut self.output, &self.hooks);
        phase::inputs(world, &inputs[rulings..], rulings);
        save::take_in_minds(world);
        save::take_out_minds(world);
        after(Phase::Inputs);
        phase::timers(world, &mut self.due);
        after(Phase::Timers);
        phase::think(world, &self.due);
        after(Phase::Think);
        phase::resolve(world);
        reload::free_old_versions(self);
        after(Phase::Resolve);
    }

    /// Those of the last tick, with the decisions that [`Zone::events`] has no variant for.
    #[doc(hidden)]
    pub fn all_events(&self) -> &[Event] {
        &self.output.events
    }

    /// The rules that have fired in the last tick, each after its monster and the type that this had then.
    #[doc(hidden)]
    pub fn firings(&self) -> &[(EntityId, Key, Key)] {
        &self.output.firings
    }

    #[doc(hidden)]
    pub fn leavers(&self) -> &Leavers {
        &self.output.leavers
    }

    /// A checkpoint does not hold them.
    #[doc(hidden)]
    pub fn set_leavers(&mut self, leavers: Leavers) {
        self.output.leavers = leavers;
    }

    pub fn replies(&self) -> &[Reply] {
        &self.output.replies
    }

    /// How many of the coming ticks would do nothing, given no input. `u64::MAX` means all of them.
    pub fn quiet_ticks(&self) -> u64 {
        let is_queued = !self.state.path_queue.is_empty() || !self.state.budget_queue.is_empty();
        let is_reviewed = self.state.encounters.values().any(|encounter| encounter.review_at.is_some());
        if is_reviewed
            || !self.state.marks.is_empty()
            || !self.index.walkers.is_clear()
            || !self.state.requests.is_clear()
            || is_queued
        {
            return 0;
        }
        let respawn = self.index.respawns.peek().map(|entry| self.state.tick_at(entry.0.0));
        let directors = directors::next_assignment(self.scene()).map(|time| self.state.tick_at(time));
        let review = self.state.review_spawns_at.map(|time| self.state.tick_at(time));
        let next = [self.index.wakeups.first(), self.index.status_timers.first(), respawn, directors, review]
            .into_iter()
            .flatten()
            .min();
        next.map_or(u64::MAX, |tick| tick.saturating_sub(self.state.tick + 1))
    }

    /// Passes over up to `ticks` quiet ticks at no cost, and returns how many that was.
    pub fn skip(&mut self, ticks: u32) -> u32 {
        let ticks = self.quiet_ticks().min(ticks.into());
        self.state.tick += ticks;
        self.index.wakeups.resume_at(self.state.tick + 1);
        self.index.status_timers.resume_at(self.state.tick + 1);
        ticks as u32
    }

    /// Whether the zone can take this content as it runs. If its map has changed, it must be opened again instead.
    pub fn accepts(&self, content: &Arc<Content>) -> bool {
        reload::catalog_with(self, content).is_some()
    }

    /// The newest content version.
    pub fn content(&self) -> &Arc<Content> {
        self.catalog.content()
    }

    /// This zone's row, map and settings in the newest content.
    pub fn definition(&self) -> &content::Zone {
        self.catalog.zone()
    }

    /// The level, with its doors as they are now.
    pub fn map(&self) -> &Map {
        &self.index.map
    }

    /// The same as someone moves on it.
    #[doc(hidden)]
    pub fn map_of(&self, id: EntityId) -> &Map {
        self.state.bodies.get(id).map_or(&self.index.map, |body| self.scene().map_of(body))
    }

    /// Since the zone was opened, was restored or took new content.
    #[doc(hidden)]
    pub fn work(&self) -> Work {
        Work { thoughts: self.index.thoughts, searches: self.index.searches, neighbours: self.index.grid.visits() }
    }

    /// How often a budget has held a monster up in the last tick.
    #[doc(hidden)]
    pub fn waits_for(&self, budget: Budget) -> u32 {
        self.output.spending.waits[budget as usize]
    }

    /// By the numbers that its state has for them.
    #[doc(hidden)]
    pub fn numbered_versions(&self) -> &[Arc<Content>] {
        self.catalog.versions()
    }

    #[doc(hidden)]
    pub fn keep_thinking(&mut self) {
        self.output.keeps_thinking = true;
    }

    /// The last tick that was run.
    pub fn current_tick(&self) -> u64 {
        self.state.tick
    }

    pub fn now(&self) -> Time {
        self.state.now()
    }

    pub fn tick_rate(&self) -> u32 {
        self.state.tick_rate
    }

    pub fn epoch(&self) -> u64 {
        self.state.epoch
    }

    #[doc(hidden)]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// For showing that the invariant checker catches a broken state.
    #[doc(hidden)]
    pub fn state_mut(&mut self) -> &mut State {
        &mut self.state
    }

    pub(crate) fn world(&mut self) -> World<'_> {
        self.v1_events.take();
        World::new(&self.catalog, &mut self.state, &mut self.index, &mut self.output, &self.hooks)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.catalog, &self.state, &self.index, &self.hooks)
    }
}
