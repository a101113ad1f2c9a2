//! What a monster keeps to itself.

use aggrod_content::{Key, Order};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::Display;
use thin_vec::ThinVec;

use super::{Bond, EntityId, Graphs, Placing, PlayerId, Standing, Ties, Time};
use crate::Record;
use crate::catalog::Pin;
use crate::referee::Link;

/// The fields that every thought reads come first, here and in `Fight`, to share cache lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
    /// The deadline of a flight, plea, return or corpse.
    pub mode_until: Time,
    /// When a summon leaves.
    pub expires_at: Time,
    pub(crate) link: Link,
    pub fade_until: Time,
    /// Having been spared, it starts no fight before this.
    pub truce_until: Time,
    pub call: Option<Box<Call>>,
    pub graphs: Option<Box<Graphs>>,
    pub ties: Option<Box<Ties>>,
    pub sight: f32,
    pub waypoint: u32,
    /// It neither strolls nor settles before this.
    pub pause_until: Time,
    pub group: Option<Key>,
    pub fight: Fight,
    pub slot: Option<u32>,
    /// A search was too hard, so until this it goes only where the line is clear.
    pub no_search_until: Time,
    /// Where its latest telegraphed skill lands. Players have this too.
    pub marked_spot: Vec3,
    /// Its last decisions, oldest first.
    pub history: Box<[Record]>,
}

impl Brain {
    pub fn bond(&self) -> Option<Bond> {
        self.ties.as_ref()?.bond
    }

    pub fn placing(&self) -> Option<Placing> {
        self.ties.as_ref()?.placing
    }

    pub fn order(&self) -> Option<Standing> {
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

    pub fn may_start_fight(&self, now: Time) -> bool {
        now >= self.fade_until.max(self.truce_until)
    }
}

/// Everything that a reset forgets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// Where its target stood when it last planned a way there.
    pub anchor: Option<Vec3>,
    /// How long it has been able to act and to reach nobody.
    pub stuck_ms: u32,
    /// It has a [`super::Claim`] on its target.
    pub has_claim: bool,
    /// Its target was on the move when it last planned a way there.
    pub is_anchor_passing: bool,
    /// It could reach nobody at its last thought.
    pub was_stuck: bool,
    pub is_backing_off: bool,
    pub is_helper: bool,
    pub has_begged: bool,
    /// Counts from 0, so that the first phase is the default.
    pub phases_on: u32,
    pub started_at: Time,
    pub kite_ready_at: Time,
    pub hold: Option<Hold>,
    /// The threat of dead players, where that outlives them.
    pub grudges: ThinVec<(PlayerId, f64)>,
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

/// A taunt or a fixation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub on: EntityId,
    pub until: Time,
    pub is_fixation: bool,
}

/// A call for help that it has heard and will answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Call {
    pub caller: EntityId,
    pub enemy: EntityId,
    pub join_at: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleState {
    pub ready_at: Time,
    /// Why it is not ready before then.
    pub delay: Delay,
    pub uses: u32,
    /// Its chance has passed, and it fires as soon as the monster is free.
    pub has_won_roll: bool,
    pub next_roll_at: Time,
    /// Its event has happened, and it has neither fired nor lapsed since.
    pub is_triggered: bool,
    /// Its `cast_time` is over, and only its action is left.
    pub is_wound_up: bool,
    /// The HP, in percent, of a hit that crossed its threshold. The rule is owed even if HP has risen again.
    pub crossed_at: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delay {
    #[default]
    First,
    Cooldown,
    NextRoll,
}
