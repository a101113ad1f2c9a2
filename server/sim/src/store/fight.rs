//! What a monster knows of its present fight.

use std::num::NonZeroU32;
use std::sync::Arc;

use aggrod_content::Key;
use aggrod_content::internals::Trigger;
use glam::Vec3;
use smallvec::SmallVec;
use thin_vec::ThinVec;

use crate::messages::{AggroEntry, Contribution, EntityId, PlayerId, Time};

/// Everything that a reset forgets.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Fight {
    pub aggro: SmallVec<[AggroEntry; 2]>,
    /// One for each rule of its type.
    pub rules: ThinVec<RuleState>,
    pub perceived_at: Time,
    /// When it last attacked, moved, or said why it waits.
    pub active_at: Time,
    pub attack_ready_at: Time,
    /// The chase rule does not apply before this.
    pub leash_from: Time,
    /// Where its target stood, or was going to be, when it last planned a way there.
    pub anchor: Option<Vec3>,
    /// How long it has been held off since it last landed a hit.
    pub stuck_ms: u32,
    /// It has a `Claim` on its target.
    pub has_claim: bool,
    /// Its target was on the move when it last planned a way there.
    pub is_anchor_passing: bool,
    /// It could reach nobody at its last thought.
    pub was_stuck: bool,
    pub is_backing_off: bool,
    pub is_helper: bool,
    pub has_begged: bool,
    pub effort: Effort,
    /// Counts from 0, so that the first phase is the default.
    pub phases_on: u32,
    /// It wraps below 0 for a fight that began in another zone, before this one did.
    pub started_at: Time,
    pub kite_ready_at: Time,
    pub hold: Option<Box<Hold>>,
    /// The threat of dead players, where that outlives them.
    pub grudges: ThinVec<(PlayerId, f64)>,
    /// In an encounter, that has the tally.
    pub tally: ThinVec<Contribution>,
}

impl Fight {
    /// Makes it equal to a fresh one, but keeps its memory for the next fight.
    pub fn clear(&mut self, rule_count: usize) {
        let (mut aggro, mut rules) = (std::mem::take(&mut self.aggro), std::mem::take(&mut self.rules));
        aggro.clear();
        rules.clear();
        rules.resize(rule_count, RuleState::default());
        *self = Fight { aggro, rules, ..Fight::default() };
    }

    /// When it began, or else when the zone did.
    pub fn start(&self) -> Time {
        self.started_at.cast_signed().max(0).cast_unsigned()
    }

    pub fn phase(&self) -> u32 {
        self.phases_on + 1
    }

    pub fn entry(&self, id: EntityId) -> Option<&AggroEntry> {
        self.aggro.iter().find(|entry| entry.id == id)
    }

    pub fn entry_mut(&mut self, id: EntityId) -> Option<&mut AggroEntry> {
        self.aggro.iter_mut().find(|entry| entry.id == id)
    }
}

/// What a monster has got out of its fight so far. A time of 0 is never.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub hurt_at: Time,
    pub landed_at: Time,
    /// It keeps its target until then, having only just turned from one that it could not hit.
    pub steady_until: Time,
    /// The way to its target at its last thought; 0 if it was not chasing.
    pub metres_left: f32,
    /// How long it has been getting nearer. That time is lost if the way grows again.
    pub gained_ms: u32,
    /// One more than the `stuck_ms` before a hit that looked good, which the referee may yet rule out of reach.
    pub wiped_ms: Option<NonZeroU32>,
    /// Its target may be this far away, though that is beyond `target_distance`, as the gap is not the target's doing.
    pub tether: f32,
}

impl Effort {
    /// Whether it has taken damage since it last landed a hit.
    pub fn is_behind(&self) -> bool {
        self.hurt_at > self.landed_at
    }
}

/// A taunt or a fixation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub on: EntityId,
    pub until: Time,
    pub is_fixation: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleState {
    pub ready_at: Time,
    /// Why it is not ready before then.
    pub delay: Delay,
    pub uses: u32,
    /// Its chance has passed, and it fires as soon as the monster is free.
    pub has_won_roll: bool,
    pub next_roll_at: Time,
    /// Each time that its event has happened since it last fired or lapsed, oldest first.
    pub events: ThinVec<Occurrence>,
    /// Its `cast_time` is over, and only its action is left.
    pub is_wound_up: bool,
    /// The HP, in percent, of a hit that crossed its threshold. The rule is owed even if HP has risen again.
    pub crossed_at: Option<f32>,
}

impl RuleState {
    pub fn is_triggered(&self) -> bool {
        !self.events.is_empty()
    }

    /// Whether it is due for something that has happened, and not only for how things stand.
    pub fn is_owed(&self) -> bool {
        self.is_triggered() | self.has_won_roll | self.crossed_at.is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delay {
    #[default]
    First,
    Cooldown,
    NextRoll,
}

/// An event that has happened. Three in one tick are three.
#[derive(Clone, Debug, PartialEq)]
pub struct Occurrence {
    pub trigger: Trigger,
    /// Who hit it, signalled it, or was killed.
    pub source: Option<EntityId>,
    /// The damage of a hit.
    pub amount: f64,
    /// What came with a signal or an answer.
    pub values: Option<Arc<[(Key, f64)]>>,
}

impl Occurrence {
    pub(crate) fn of(trigger: impl Into<Trigger>) -> Occurrence {
        Occurrence { trigger: trigger.into(), source: None, amount: 0.0, values: None }
    }

    pub(crate) fn with(self, amount: f64) -> Occurrence {
        Occurrence { amount, ..self }
    }

    /// The one called `amount` is its amount too.
    pub(crate) fn carrying(self, values: &[(Key, f64)]) -> Occurrence {
        let carrying = Occurrence { values: (!values.is_empty()).then(|| values.into()), ..self };
        Occurrence { amount: carrying.value("amount"), ..carrying }
    }

    pub(crate) fn value(&self, name: &str) -> f64 {
        self.values
            .iter()
            .flat_map(|values| values.iter())
            .find(|(own, _)| *own == name)
            .map_or(0.0, |&(_, value)| value)
    }

    pub(crate) fn from(self, source: EntityId) -> Occurrence {
        Occurrence { source: Some(source), ..self }
    }
}
