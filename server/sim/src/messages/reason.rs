//! Why a decision was made. A reason is data; words are made of it only when somebody asks.

use std::num::NonZeroU32;

use aggrod_content::Key;
use aggrod_content::internals::{Label, On};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{Decision, EntityId, Time};

/// What led to a decision. [`Reason::describe`] shows which values each cause carries.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    Noticed,
    Attacked,
    HealedEnemy,
    KinAttacked,
    KinFighting,
    HelpCalled,
    GroupEngaged,
    OwnerFights,
    ThreatPassed,
    Taunted,
    Fixated,
    TargetLost,
    TargetOutOfReach,
    HpBelow,
    FightTime,
    Listed,
    TargetBeyond,
    AllyHpBelow,
    Phase,
    SummonsBelow,
    CannotReach,
    HasStatus,
    TargetHasStatus,
    OnSpawn,
    OnEngage,
    OnKill,
    OnReset,
    OnDeath,
    Signal,
    HitBy,
    HitFromRange,
    Ready,
    TargetTooFar,
    TooFarFromHome,
    NobodyLeft,
    NobodyInReach,
    CannotAttack,
    Unwatched,
    Spared,
    Arrived,
    ReturnTimeUp,
    EnemyTooNear,
    Cornered,
    FlightOver,
    StruckWhileBegging,
    Held,
    Recovering,
    HoldingPlace,
    AwaitingPath,
    AwaitingReferee,
    Compared,
    Holds,
    Scripted,
    Pattern,
    Graph,
    StateTime,
    HeldFor,
    NodeEnded,
    Aborted,
    Ordered,
    Recruited,
    Dismissed,
    LeaderLeft,
    LeaderFights,
    FirstAble,
    SharedTarget,
    Guards,
    AwaitingTurn,
    GroupReset,
    UnderOrders,
    InState,
    HitInMelee,
    After,
    Teleported,
    BudgetSpent,
    NowhereUnseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub cause: Cause,
    /// For [`Cause::Holds`]: the measure that settled it, as it is written, or the event. For any other cause: a [`Detail`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<Key>,
    /// The rule that fired or, with a `graph_line`, the graph whose node acted.
    pub rule: Option<Key>,
    pub graph_line: Option<NonZeroU32>,
    /// The other entity that the cause speaks of.
    pub other: Option<EntityId>,
    /// What was measured, in metres, seconds, percent, threat or a count.
    pub value: f32,
    /// What it was compared with.
    pub limit: f32,
}

/// A finer cause. [`Cause`] is part of release 1, and cannot grow.
#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Detail {
    LandsNothing,
    Unplanned,
    StepFailed,
    PlanBroken,
    Outranks,
    BestOutcome,
    BeyondLeash,
    Asleep,
    EasierTarget,
    FarFromOwner,
    OwnerIsSafe,
    KinFled,
    EncounterEngaged,
    EncounterWiped,
    EncounterWon,
    OutsideArena,
    NotChasing,
    ChangedSides,
    Glimpsed,
    LostTrack,
    AtClue,
    FoundNobody,
    OnItsWay,
    NoLongerEnemy,
    NoSight,
    OutOfRange,
    NoPath,
    HandedOver,
}

impl Reason {
    pub(crate) fn with(self, detail: Detail) -> Reason {
        Reason { word: Some(<&str>::from(detail).into()), ..self }
    }

    pub(crate) fn of(cause: Cause) -> Reason {
        Reason::comparing(cause, 0.0, 0.0)
    }

    pub(crate) fn comparing(cause: Cause, value: f32, limit: f32) -> Reason {
        Reason { cause, word: None, rule: None, graph_line: None, other: None, value, limit }
    }

    pub(crate) fn at(self, label: &Label) -> Reason {
        Reason { rule: Some(label.graph), graph_line: NonZeroU32::new(label.line), ..self }
    }

    pub(crate) fn about(self, other: EntityId) -> Reason {
        Reason { other: Some(other), ..self }
    }

    /// Such as "HP 28% is at or below 30% (rule flee)".
    pub fn describe(&self, name_of: impl Fn(EntityId) -> String) -> String {
        let other = self.other.map(name_of).unwrap_or_default();
        let (value, limit) = (rounded(self.value), rounded(self.limit));
        let detail = self.word.filter(|_| self.cause != Cause::Holds).and_then(|word| word.parse().ok());
        let text = match self.cause {
            _ if let Some(detail) = detail => match detail {
                Detail::LandsNothing => format!("it is being hurt, and has been held off for {value} s of {limit} s"),
                Detail::Unplanned => "it had none".to_owned(),
                Detail::StepFailed => "a step of its last plan has failed".to_owned(),
                Detail::PlanBroken => "its last plan would no longer do".to_owned(),
                Detail::Outranks => "this ranks higher than its last plan".to_owned(),
                Detail::BestOutcome => format!("that has the best outcome, {value}"),
                Detail::BeyondLeash => format!("{other} is beyond what its chase rule allows"),
                Detail::Asleep => format!("{other} is asleep, and it will not wake them"),
                Detail::EasierTarget => format!("it has landed nothing on {other}, and can hit another"),
                Detail::FarFromOwner => format!("it is {value} m from its owner, beyond its limit of {limit} m"),
                Detail::OwnerIsSafe => format!("its owner {other} is on safe floor"),
                Detail::KinFled => format!("its kin {other} has fled to it"),
                Detail::EncounterEngaged => format!("its encounter is under way, and {other} is in it"),
                Detail::EncounterWiped => "its encounter has ended in a wipe".to_owned(),
                Detail::EncounterWon => "its encounter is won".to_owned(),
                Detail::OutsideArena => format!("{other} is outside its arena"),
                Detail::Glimpsed => format!("it has glimpsed {other} at {value} m, within its sight of {limit} m"),
                Detail::LostTrack => format!("it has not seen {other} for {limit} s"),
                Detail::AtClue => "it is as near as it can get to where it suspects someone".to_owned(),
                Detail::FoundNobody => format!("it has found nobody in {limit} s"),
                Detail::OnItsWay => "that is on its way".to_owned(),
                Detail::NoLongerEnemy => format!("{other} is no longer its enemy"),
                Detail::NoSight => format!("its host says that it has no sight of {other} from {value} m"),
                Detail::OutOfRange => format!("its host says that {other} is out of range at {value} m"),
                Detail::NoPath => format!("its host says that there is no path to {other}"),
                Detail::HandedOver => format!("it was fighting {other} when it left its last zone"),
                Detail::NotChasing => "it has stopped chasing".to_owned(),
                Detail::ChangedSides => "it has changed sides, and has no enemy left".to_owned(),
            },
            Cause::Noticed => format!("saw {other} at {value} m, within its sight of {limit} m"),
            Cause::Attacked => format!("{other} attacked it"),
            Cause::HealedEnemy => format!("{other} healed an enemy"),
            Cause::KinAttacked => format!("its kin {other} was attacked {value} m away, within {limit} m"),
            Cause::KinFighting => format!("its kin {other} is fighting {value} m away, within {limit} m"),
            Cause::HelpCalled => format!("{other} called for help"),
            Cause::GroupEngaged => format!("{other} of its group is in a fight"),
            Cause::OwnerFights => format!("its owner {other} is in a fight"),
            Cause::ThreatPassed => format!("threat {value} passed the {limit} needed to take it from {other}"),
            Cause::Taunted => format!("{other} taunted it"),
            Cause::Fixated => format!("it is fixated on {other}"),
            Cause::TargetLost => format!("it had no target, and {other} has most threat, {value}"),
            Cause::TargetOutOfReach => format!("{other} is out of reach"),
            Cause::HpBelow => format!("HP {value}% is at or below {limit}%"),
            Cause::FightTime => format!("the fight has lasted {value} s, at least {limit} s"),
            Cause::Listed => format!("{value} are on its aggro list, at least {limit}"),
            Cause::TargetBeyond => format!("its target is {value} m away, beyond {limit} m"),
            Cause::AllyHpBelow => format!("an ally's HP {value}% is at or below {limit}%"),
            Cause::Phase => format!("it is in phase {value}"),
            Cause::SummonsBelow => format!("it has {value} summons, fewer than {limit}"),
            Cause::CannotReach => "it cannot reach its attacker".to_owned(),
            Cause::HasStatus => "it has the status".to_owned(),
            Cause::TargetHasStatus => "its target has the status".to_owned(),
            Cause::OnSpawn => "it has spawned".to_owned(),
            Cause::OnEngage => "its fight has begun".to_owned(),
            Cause::OnKill => "it has killed".to_owned(),
            Cause::OnReset => "it is giving up".to_owned(),
            Cause::OnDeath => "it is dying".to_owned(),
            Cause::Signal => "it received the signal".to_owned(),
            Cause::HitBy => "the skill hit it".to_owned(),
            Cause::HitFromRange => "it was hit from range".to_owned(),
            Cause::Ready => "the rule is ready".to_owned(),
            Cause::TargetTooFar => format!("{other} is {value} m away, beyond its limit of {limit} m"),
            Cause::TooFarFromHome => format!("it is {value} m from home, beyond its limit of {limit} m"),
            Cause::NobodyLeft => "nobody is left on its aggro list".to_owned(),
            Cause::NobodyInReach => format!("it could reach nobody for {value} s of {limit} s"),
            Cause::CannotAttack => {
                format!("it has nothing to attack with, and was left alone for {value} s of {limit} s")
            }
            Cause::Unwatched => "no player is in its fight, or near".to_owned(),
            Cause::Spared => "it was left alone while it begged".to_owned(),
            Cause::Arrived => "it is home".to_owned(),
            Cause::ReturnTimeUp => format!("it was not home within {limit} s, and was teleported"),
            Cause::EnemyTooNear => format!("{other} is {value} m away, inside its keep-distance of {limit} m"),
            Cause::Cornered => "it is cornered".to_owned(),
            Cause::FlightOver => "its flight is over".to_owned(),
            Cause::StruckWhileBegging => format!("{other} struck it while it begged"),
            Cause::Held => "a status holds it".to_owned(),
            Cause::Recovering => "no attack is ready".to_owned(),
            Cause::HoldingPlace => format!("it keeps its distance from its ally {other}"),
            Cause::AwaitingPath => "it is in the queue for a path".to_owned(),
            Cause::AwaitingReferee => "the referee has refused or not answered".to_owned(),
            Cause::Compared => format!("its formula holds, with {value} against {limit}"),
            Cause::Holds if let Some(says) = self.word.and_then(|word| On::named(&word)?.says) => {
                says.replace("{value}", &value.to_string()).replace("{other}", &other)
            }
            Cause::Holds => format!("{} holds", self.word.as_deref().unwrap_or("its formula")),
            Cause::Scripted => "its script says that it is time".to_owned(),
            Cause::Pattern => format!("pattern {value} gives the order of its skills"),
            Cause::Graph => "its graph has come to this".to_owned(),
            Cause::StateTime => format!("its state has lasted {value} s, at least {limit} s"),
            Cause::HeldFor => format!("the condition has held for {limit} s"),
            Cause::NodeEnded => "the node has ended".to_owned(),
            Cause::Aborted => "the node was aborted".to_owned(),
            Cause::Ordered => "it was told to".to_owned(),
            Cause::Recruited => format!("{other} has recruited it"),
            Cause::Dismissed => "it was dismissed".to_owned(),
            Cause::LeaderLeft => "its leader has left the zone".to_owned(),
            Cause::LeaderFights => format!("its leader {other} is in a fight"),
            Cause::FirstAble => "it is the first of its team that can".to_owned(),
            Cause::SharedTarget => format!("that is the target of its leader {other}"),
            Cause::Guards => format!("it guards {other}, who is under attack"),
            Cause::AwaitingTurn => "others of its team have the attack tokens".to_owned(),
            Cause::GroupReset => format!("{other} of its team has given up"),
            Cause::UnderOrders => format!("it is under orders from {other}"),
            Cause::HitInMelee => "it was hit in melee".to_owned(),
            Cause::After => "the rule that it follows has fired".to_owned(),
            Cause::Teleported => "it has teleported".to_owned(),
            Cause::InState => "it is in that state".to_owned(),
            Cause::BudgetSpent => {
                format!("it can place no more, as {value} placed are alive and the budget is {limit}")
            }
            Cause::NowhereUnseen => format!("it found no spot within {limit} m to place on that no player sees"),
        };
        match (self.rule, self.graph_line) {
            (Some(graph), Some(line)) => format!("{text} (graph {graph}, line {line})"),
            (Some(rule), None) => format!("{text} (rule {rule})"),
            (None, _) => text,
        }
    }
}

/// To two decimals, for reading.
pub(crate) fn rounded(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

/// A decision that a monster remembers.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub time: Time,
    pub decision: Decision,
    pub reason: Reason,
}
