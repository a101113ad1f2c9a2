//! What binds someone to a player, a team or a director. Most have none of it.

use aggrod_content::{Key, Order};
use glam::Vec3;

use crate::messages::{EntityId, PlayerId, Time};

#[derive(Clone, Debug, Default)]
pub struct Ties {
    pub bond: Option<Bond>,
    /// It is the leader of its team.
    pub leads: bool,
    /// The way that it last walked, by which a formation turns.
    pub heading: Vec3,
    pub placing: Option<Placing>,
    /// The living whom it has placed.
    pub placed: Vec<EntityId>,
    pub order: Option<StandingOrder>,
    /// A player's strain, as it was at `strained_at`.
    pub strain: f32,
    pub strained_at: Time,
}

/// Of a companion or a director with a player. It outlasts that player's deaths.
#[derive(Clone, Copy, Debug)]
pub struct Bond {
    pub player: PlayerId,
    /// The life of theirs that viewers were last told of.
    pub life: EntityId,
    /// Where a companion returns to.
    pub old_home: Vec3,
}

/// Of a monster that a graph has placed.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub by: EntityId,
    pub group: Option<Key>,
    pub is_withdrawn: bool,
}

/// An order that is in force.
#[derive(Clone, Copy, Debug)]
pub struct StandingOrder {
    pub order: Order,
    pub by: EntityId,
    /// One that falls back is home, and holds there.
    pub has_arrived: bool,
}
