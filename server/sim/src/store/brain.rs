//! What a monster keeps to itself.

use aggrod_content::{Key, Order, Style, Temperament};
use glam::Vec3;
use thin_vec::ThinVec;

use super::{Bond, Budget, Graphs, Link, Pin, Placing, StandingOrder, Ties};
use crate::messages::{EntityId, Record, Time};

pub const THINK_PERIOD_MS: u64 = 100;

/// One for each variable of its type. A flag is 1 or 0.
pub type Variables = ThinVec<f64>;

/// Its last decisions, oldest first.
pub type History = Box<[Record]>;

bitflags::bitflags! {
    /// What its own verbs keep it from.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Restraints: u8 {
        const NO_ATTACKS = 1;
        const NO_CHASE = 1 << 1;
        /// It does nothing more until it has become its `next_type`.
        const CHANGING = 1 << 2;
    }
}

/// The fields that every thought reads come first, here and in `Fight`, to share cache lines.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub struct Brain {
    /// Its type, in the content version that it keeps until its fight ends.
    pub kind: Pin,
    pub home: Vec3,
    /// Where in each tenth of a second it thinks, which spreads monsters over the ticks.
    pub think_offset_ms: u8,
    pub stays_awake: bool,
    pub is_queued_for_path: bool,
    /// New content has come since it took its type.
    pub is_outdated: bool,
    /// It was placed from outside, and needs no spawn row.
    pub is_placed: bool,
    /// Its spawn has a route. The row itself is far away in memory.
    pub has_route: bool,
    /// How many owners stand above a summon.
    pub depth: u8,
    /// It is in the zone's `budget_queue`, for this.
    pub held_up_by: Option<Budget>,
    /// The budget has held up its last area, and the referee has done nothing for it since.
    pub is_area_late: bool,
    /// In place of its type's, until it resets.
    pub style: Option<Style>,
    pub temperament: Option<Temperament>,
    pub restraints: Restraints,
    /// The deadline of a flight, plea, return or corpse.
    pub mode_until: Time,
    /// When a summon leaves.
    pub expires_at: Time,
    pub(crate) link: Link,
    /// For one with no fade-in, such as a player, it is when they appeared.
    pub fade_until: Time,
    /// Having been spared, it starts no fight before this.
    pub truce_until: Time,
    /// A fight has come to nothing. Until this, it starts no other with an enemy who has not moved since.
    pub shuns_until: Time,
    pub call: Option<Box<HelpCall>>,
    pub graphs: Option<Box<Graphs>>,
    pub ties: Option<Box<Ties>>,
    pub sight: f32,
    pub waypoint: u32,
    /// It neither strolls nor settles before this.
    pub pause_until: Time,
    pub group: Option<Key>,
    pub slot: Option<u32>,
    /// A search was too hard, so until this it goes only where the line is clear.
    pub no_search_until: Time,
}

impl Brain {
    pub fn bond(&self) -> Option<Bond> {
        self.ties.as_ref()?.bond
    }

    pub fn placing(&self) -> Option<Placing> {
        self.ties.as_ref()?.placing
    }

    pub fn order(&self) -> Option<StandingOrder> {
        self.ties.as_ref()?.order
    }

    pub(crate) fn ties_mut(&mut self) -> &mut Ties {
        self.ties.get_or_insert_default()
    }

    /// It is on its way back under orders, and takes no notice of any enemy.
    pub(crate) fn is_falling_back(&self) -> bool {
        self.order().is_some_and(|standing| standing.order == Order::FallBack && !standing.has_arrived)
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.order().is_some_and(|standing| standing.order == Order::Hold || standing.has_arrived)
    }

    /// Thoughts fall on a grid of game time, which is the same at any tick rate.
    pub(crate) fn next_thought(&self, now: Time) -> Time {
        let offset = u64::from(self.think_offset_ms);
        now + THINK_PERIOD_MS - (now + THINK_PERIOD_MS - offset) % THINK_PERIOD_MS
    }

    pub fn may_start_fight(&self, now: Time) -> bool {
        now >= self.fade_until.max(self.truce_until)
    }
}

/// A call for help that it has heard and will answer.
#[derive(Clone, Copy, Debug)]
pub struct HelpCall {
    pub caller: EntityId,
    pub enemy: EntityId,
    pub join_at: Time,
}
