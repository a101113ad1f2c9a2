//! What keeps a verb from starting, or a rule from firing, and how `why` says it.

use std::fmt;

use aggrod_content::internals::{Pick, Question, Trigger};
use aggrod_content::{Effect, Key, Share};

use crate::messages::{Cause, Mode, Reason, rounded};
use crate::store::Delay;
use crate::words::measures::Measured;

/// A flight is repeated only with an enemy this near. Each one suspends the chase rule, so endless flights from an
/// enemy who has long gone would keep that enemy in combat for ever.
pub(super) const DANGER_METRES: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Blocker {
    UsedUp(u32),
    NoEvent(Trigger),
    NotFighting,
    /// Its HP in percent, and the threshold.
    Above(f32, Share),
    Fails(Question, Measured),
    Holds(Key),
    Delayed(Delay, f32),
    Under(Effect),
    In(Mode),
    Busy,
    TooManyQuestions,
    AwaitingReferee,
    NoTarget(Pick),
    OutOfRange(f32, f32),
    NoSightLine,
    HasStatus(Key),
    Immune(Key),
    FullHp,
    IsHelper,
    HasBegged,
    NoDanger,
    SummonLimit(&'static str),
    NoDoor(Key),
    Unmet(Key, Reason),
    NoHook(Key),
    StillRunning,
    InFight,
    Unwatched,
    NoStrays,
    Sleeper,
    OnSafeFloor,
    OverBudget,
    /// The resource, what it has, and what the skill takes.
    Lacks((Key, f32, f32)),
    Locked(Key, f32),
    NoPlace,
    NoSummons,
    NoSlot(Key),
    NoWay,
    NoEncounter,
    NoSpawn(Key),
    NoPlayer(Pick),
    /// Its graph has been called, and has yet to have its tick.
    JustStarted,
}

impl Blocker {
    /// Whether a rule that is owed stays owed. Otherwise its moment has passed.
    pub fn will_pass(&self) -> bool {
        use Blocker::*;
        matches!(
            self,
            Delayed(Delay::First, _)
                | Under(_)
                | In(_)
                | Busy
                | AwaitingReferee
                | OutOfRange(..)
                | NoSightLine
                | OverBudget
                | JustStarted
        )
    }

    /// Whether another event that waits might fare better.
    pub fn may_lie_with_event(&self) -> bool {
        matches!(
            self,
            Blocker::Fails(..)
                | Blocker::Holds(_)
                | Blocker::Unmet(..)
                | Blocker::NoTarget(_)
                | Blocker::NoPlace
                | Blocker::NoPlayer(_)
        )
    }
}

impl fmt::Display for Blocker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Blocker::UsedUp(1) => write!(out, "its one use in this fight is spent"),
            Blocker::UsedUp(uses) => write!(out, "all {uses} uses are spent"),
            Blocker::NoEvent(trigger) => write!(out, "it waits for {trigger}"),
            Blocker::NotFighting => write!(out, "it is not in a fight"),
            Blocker::Above(hp, share) => write!(out, "HP {}% is above {}%", rounded(hp), rounded(share.percent())),
            Blocker::Fails(question, measured) => out.write_str(&measured.why_not(&question)),
            Blocker::Holds(test) => write!(out, "{test} holds, and must not"),
            Blocker::Delayed(Delay::First, left) => write!(out, "{} s of its first delay are left", rounded(left)),
            Blocker::Delayed(Delay::Cooldown, left) => write!(out, "{} s of its cooldown are left", rounded(left)),
            Blocker::Delayed(Delay::NextRoll, left) => {
                write!(out, "its chance failed; it rolls again in {} s", rounded(left))
            }
            Blocker::Under(effect) => write!(out, "it is under {effect}"),
            Blocker::In(mode) => write!(out, "it is {mode}"),
            Blocker::NoDoor(door) => write!(out, "this map has no door {door}"),
            Blocker::Unmet(formula, Reason { cause: Cause::Compared, value, limit, .. }) => {
                write!(out, "{formula} does not hold, with {} against {}", rounded(value), rounded(limit))
            }
            Blocker::Unmet(formula, _) => write!(out, "{formula} does not hold"),
            Blocker::NoHook(hook) => write!(out, "this program has registered no hook {hook}"),
            Blocker::InFight => write!(out, "it is in a fight"),
            Blocker::Unwatched => write!(out, "no player is near"),
            Blocker::Sleeper => write!(out, "it would wake a sleeper"),
            Blocker::OnSafeFloor => write!(out, "it is on safe floor"),
            Blocker::OverBudget => write!(out, "it waits its turn, as the zone's budget for signals is spent"),
            Blocker::NoStrays => write!(out, "none of its summons is away from it"),
            Blocker::Lacks((resource, own, price)) => {
                write!(out, "it has {} {resource} of the {} that it needs", rounded(own), rounded(price))
            }
            Blocker::Locked(school, left) => write!(out, "the school {school} is locked for {} s more", rounded(left)),
            Blocker::NoPlace => write!(out, "its place is not to be found"),
            Blocker::NoSlot(thing) => write!(out, "{thing} has no free slot that it can reach"),
            Blocker::NoWay => write!(out, "it has no way there"),
            Blocker::NoSpawn(spawn) => write!(out, "this zone has no spawn {spawn}"),
            Blocker::NoPlayer(target) => write!(out, "no player fits the target {target}"),
            Blocker::TooManyQuestions => write!(out, "it has too many questions open"),
            Blocker::NoSummons => write!(out, "it has no such summons"),
            Blocker::NoEncounter => write!(out, "it is in no encounter that is under way"),
            Blocker::StillRunning | Blocker::JustStarted => write!(out, "its graph is still running"),
            Blocker::Busy => write!(out, "it is busy with another action"),
            Blocker::AwaitingReferee => write!(out, "it waits for the referee"),
            Blocker::NoTarget(target) => write!(out, "nobody fits the target {target}"),
            Blocker::OutOfRange(distance, range) => {
                write!(out, "its target is {} m away, beyond the skill's {} m", rounded(distance), rounded(range))
            }
            Blocker::NoSightLine => write!(out, "it has no clear line to its target"),
            Blocker::HasStatus(status) => write!(out, "{status} still lasts"),
            Blocker::Immune(status) => write!(out, "{status} would not take hold"),
            Blocker::FullHp => write!(out, "HP is full"),
            Blocker::IsHelper => write!(out, "it came as a helper, and helpers do not call on"),
            Blocker::NoDanger => write!(out, "no enemy is within {DANGER_METRES} m to flee from again"),
            Blocker::HasBegged => write!(out, "it has begged in this fight already"),
            Blocker::SummonLimit(setting) => write!(out, "the limit {setting} is reached"),
        }
    }
}

pub(crate) fn unless(is_blocked: bool, blocker: Blocker) -> Result<(), Blocker> {
    if is_blocked { Err(blocker) } else { Ok(()) }
}
