//! Parts of an entity that callers see as the zone holds them.

use aggrod_content::internals::{EffectKind, Outline, Qualities};
use aggrod_content::{Effect, Key, Millis, Share};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{EntityId, PlayerId, Time};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    /// Standing, wandering or patrolling. A living player is always in this mode.
    Idle,
    Fighting,
    Fleeing,
    Begging,
    /// On the way home after a reset, and immune.
    Returning,
    Dead,
}

impl Mode {
    pub fn is_engaged(self) -> bool {
        matches!(self, Mode::Fighting | Mode::Fleeing | Mode::Begging)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Player(PlayerId),
    /// From a spawn row.
    Monster,
    /// Brought by a monster.
    Summon,
    /// Brought by a player.
    Pet,
    /// It paces one party's play, and has no body: clients draw nothing for it.
    Director,
}

/// A status on an entity. It holds its own numbers, so it outlasts the content that defined it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    pub id: Key,
    pub effect: Effect,
    pub source: EntityId,
    pub until: Time,
    /// HP at each pulse, or a factor in ten-thousandths.
    pub(crate) amount: u32,
    pub(crate) interval: Millis,
    pub(crate) pulse_at: Time,
    pub stacks: u16,
    /// Its row has no `effect`. It then has one here that changes nothing.
    pub is_marker: bool,
    /// The damage that it can still take in its bearer's place.
    pub absorbs: u32,
    pub(crate) qualities: u8,
    /// Its row has effects at some moment. They are those of the newest content.
    pub(crate) has_moments: bool,
    /// That of its source, who may be gone by then.
    pub(crate) side: u8,
}

impl Status {
    /// With all its stacks, for an effect that scales something.
    pub fn factor(&self) -> Option<Share> {
        let scales = matches!(self.effect, Effect::Slow | Effect::Haste | Effect::DamageDealt | Effect::DamageTaken);
        let all = i64::from(Share::ALL.0);
        let factor = all + (i64::from(self.amount) - all) * i64::from(self.stacks);
        (scales && !self.is_marker).then(|| Share(factor.clamp(0, u32::MAX.into()) as u32))
    }

    /// Those of its lasting effects, such as `untargetable`.
    pub fn lasting_effects(&self) -> impl Iterator<Item = &'static str> + use<> {
        let own = Qualities::from_bits_truncate(self.qualities);
        EffectKind::ALL.iter().filter(move |kind| own.intersects(kind.qualities)).map(|kind| kind.name)
    }
}

/// A bar such as mana, as it is at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Resource {
    pub id: Key,
    pub value: f64,
    pub maximum: u32,
    /// What it gains each second from then on.
    pub regen: f32,
}

/// A shape on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Area {
    /// As in the table `skills`, such as `cone`.
    pub shape: &'static str,
    /// The middle of a circle, ring or box, and the start of a cone or line.
    pub origin: Vec3,
    /// In degrees from x towards z.
    pub facing: f32,
    /// Its radius or length.
    pub size: f32,
    pub inner_radius: f32,
    pub arc: f32,
    pub width: f32,
}

impl Area {
    #[doc(hidden)]
    pub fn of(Outline { shape, size, inner_radius, arc, width }: Outline, origin: Vec3, direction: Vec2) -> Area {
        Area { shape: shape.into(), origin, facing: degrees_of(direction), size, inner_radius, arc, width }
    }
}

/// From x towards z, between -180 and 180.
pub(crate) fn degrees_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x).to_degrees()
}

/// One enemy on an aggro list. Distance and reach are as of the monster's last thought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AggroEntry {
    pub id: EntityId,
    pub threat: f64,
    pub distance: f32,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    /// It can be hit from here.
    InRange,
    /// It can be walked to.
    Reachable,
    OutOfReach,
    /// Hidden, or in a safe area.
    Unseen,
}

impl Reach {
    pub fn can_be_hit(self) -> bool {
        self <= Reach::Reachable
    }
}

/// A state machine's change of state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transition {
    pub time: Time,
    pub from: Key,
    pub to: Key,
    /// What it waited for, as written.
    pub when: Key,
    /// Where it is written.
    pub graph: Key,
    pub line: u32,
}
