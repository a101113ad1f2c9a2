//! Skills apart from their users: marked ground, areas that last, projectiles, and what is about to land.

use aggrod_content::Key;
use glam::{Vec2, Vec3};
use strum::{EnumString, IntoStaticStr};

use super::{Pin, Side};
use crate::messages::{EntityId, Time};

/// A place, and the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub position: Vec3,
    pub direction: Vec2,
}

/// What a skill goes for. With no spot, it lands wherever its target is by then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aiming {
    pub target: EntityId,
    pub spot: Option<Spot>,
}

/// As much of a skill's user as it needs once they are gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caster {
    pub id: EntityId,
    pub side: Side,
    /// For the skill's `power`.
    pub damage: u32,
    pub encounter: Option<Key>,
    /// What the verb has given the skill, for its effects.
    pub amount: f32,
}

impl Caster {
    /// One that brings nothing to a skill but its side.
    pub fn plain(id: EntityId, side: Side) -> Caster {
        Caster { id, side, damage: 0, encounter: None, amount: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MarkKind {
    /// It only shows a wind-up, and ends with that.
    Telegraph,
    /// The wind-up of a skill that needs no body.
    Fuse,
    Area,
    Channel,
    Projectile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub id: u64,
    pub kind: MarkKind,
    pub caster: Caster,
    pub skill: Pin,
    pub target: EntityId,
    /// For one that follows, where it last was.
    pub spot: Spot,
    pub follows: bool,
    /// Where a projectile has started.
    pub from: Vec3,
    pub began_at: Time,
    /// Its next pulse, or its end.
    pub next_at: Time,
    pub ends_at: Time,
}

/// When a status has effects. It is a place in `StatusEffects::moments`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Moment {
    Start,
    Pulse,
    End,
    Remove,
}

/// How a skill has come to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Arrival {
    /// At the end of a wind-up. Its target may have got out of range.
    Swing,
    /// It can still be dodged or blocked.
    Flight,
    Sure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Payload {
    /// `growth` is what its area has grown by.
    Skill {
        skill: Pin,
        arrival: Arrival,
        growth: f32,
    },
    Status {
        id: Key,
        moment: Moment,
        stacks: u16,
    },
}

/// For the referee to rule on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub caster: Caster,
    pub payload: Payload,
    pub aiming: Aiming,
}
