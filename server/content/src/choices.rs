//! The fixed choices of columns and keys.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::cell::from_value;
use crate::words::Qualities;

macro_rules! choices {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[$spelling:meta])? $variant:ident),+ })+) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[derive(Display, EnumString, IntoStaticStr, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($(#[$spelling])? $variant),+ }

        from_value! { $name: Text(text) => $crate::v1::stand_in(text).parse().ok(); }
    )+};
}
pub(crate) use choices;

choices! {
    Temperament { Passive, Aggressive }
    /// How a monster attacks.
    Style { Melee, Ranged, RangedSwitch, RangedKite, Magic, MagicKite, Debuff, Support }
    /// When a monster gives up.
    ChaseRule { TargetDistance, HomeRange, ToTheEnd }
    Grouping { Alone, Group }
    /// Its part in a group.
    Position { Any, Front, Back, Healer }
    /// How a calm team stands around its leader.
    Formation { Loose, Column, Line, Wedge }
    /// What monsters can be told to do.
    Order { Hold, Attack, FallBack, AtWill }
    /// When a rule applies.
    Fires { InFights, WhenCalm, Always }
    Up { Y, Z }
    Handedness { Right, Left }
    ObjectKind { Door, Safe, Cover }
    /// How a skill is delivered. Silence stops spells.
    Delivery { Strike, Shot, Spell, Charge }
    /// Whom a skill can be used on.
    Aim { Enemy, Ally, #[strum(serialize = "self")] Itself }
    ThreatEffect { Taunt, Fixate, Drop, Transfer }
    /// When a graph steers its monster.
    Runs { InFights, Always }
    /// What a change in a node's condition aborts.
    Abort { None, #[strum(serialize = "self")] Itself, LowerPriority, Both }
    /// What becomes of a parallel's background when its main node ends.
    Finish { Immediate, Delayed }
    Ending { Success, Failure, Any }
    /// The shape of a response curve.
    Curve { Linear, Square, Root, Smooth, Step }
    Shape { Circle, Ring, Cone, Line, Box }
    /// Whom a skill's area takes in.
    Affects { Enemies, Allies }
    /// What a projectile flies at.
    Flight { Homing, Straight, Leading }
    /// Who gets a kill.
    Credit { LastBlow, FirstTag, MostDamage }
    PickSource { Aggro, Sight, Allies, Summons, Encounter, Markers, Memory }
    Take { Highest, Lowest, Random }
    /// What a spawn row goes by in the row that it is linked to.
    LinkBy { Life, Timer }
    PatrolMode { Loop, BackAndForth, Once }
    /// A way of getting about.
    Mobility { Walk, Swim, Fly, Jump, Drop, Climb }
    TerrainKind { Water, Gap, Rough, Jump, Drop, Climb }
    /// What a status does.
    Effect {
        Stun, Sleep, Root, Silence, Fear, Hidden, Slow, Haste, DamageOverTime, HealOverTime, DamageDealt, DamageTaken
    }
}

impl Position {
    pub fn keeps_back(self) -> bool {
        matches!(self, Position::Back | Position::Healer)
    }
}

impl Effect {
    /// Whether the effect takes control from its bearer. Repeats of these last less.
    pub fn controls(self) -> bool {
        matches!(self, Effect::Stun | Effect::Sleep | Effect::Root | Effect::Silence | Effect::Fear)
    }
}

/// A bit for each effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EffectSet(u64);

const _: () = assert!(Effect::VARIANTS.len() <= u32::BITS as usize, "EffectSet needs more bits");

impl EffectSet {
    #[inline]
    pub fn contains(self, effect: Effect) -> bool {
        self.0 & (1 << effect as u32) != 0
    }

    /// Those that are no [`Effect`], which cannot grow, have the upper bits.
    #[inline]
    pub fn has_any(self, qualities: Qualities) -> bool {
        self.0 & (u64::from(qualities.bits()) << u32::BITS) != 0
    }

    pub fn with(self, qualities: Qualities) -> EffectSet {
        EffectSet(self.0 | (u64::from(qualities.bits()) << u32::BITS))
    }
}

impl FromIterator<Effect> for EffectSet {
    fn from_iter<I: IntoIterator<Item = Effect>>(effects: I) -> EffectSet {
        EffectSet(effects.into_iter().fold(0, |bits, effect| bits | (1 << effect as u32)))
    }
}
