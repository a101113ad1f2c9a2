//! Events and decisions as release 1 had them. Its enums are exhaustive and cannot grow, so they are derived from those
//! of `messages`, and leave out what is newer.

use std::num::NonZeroU32;

use aggrod_content::{Key, Line, Millis, Order};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::messages;
use crate::messages::{Cause, EntityId, Outcome, Removal, Route, Stance, Status, Time};

/// Something that happened to one entity.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    pub tick: u64,
    pub entity: EntityId,
    /// The entity was hidden at the time, so no other player may learn of this.
    pub is_hidden: bool,
    pub kind: EventKind,
}

/// Each gives the new value and not the change, so applying one twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum EventKind {
    Spawned {
        kind: Key,
        position: Vec3,
    },
    /// It has shown itself again or taken new content, so viewers need all of it again.
    Renewed,
    Removed(Removal),
    Moved(Route),
    Stopped {
        position: Vec3,
    },
    Teleported {
        position: Vec3,
    },
    Stance(Stance),
    /// The wind-up of an attack or cast has begun.
    Swung {
        skill: Key,
        target: EntityId,
        motion: Key,
        wind_up: Millis,
        recovery: Millis,
        /// The centre and radius of where a telegraphed skill will land.
        area: Option<(Vec3, f32)>,
    },
    Emoted {
        emote: Key,
    },
    /// The attack or cast was cut short.
    Interrupted,
    /// The entity is the victim. `is_direct` is false for damage over time, where `skill` is the status.
    Hit {
        source: Option<EntityId>,
        skill: Key,
        outcome: Outcome,
        damage: u32,
        hp: u32,
        is_direct: bool,
        motion: Option<Key>,
    },
    Healed {
        source: Option<EntityId>,
        amount: u32,
        hp: u32,
    },
    StatusGained {
        status: Status,
        duration: Millis,
        motion: Option<Key>,
    },
    StatusLost {
        status: Key,
    },
    /// `credit` is the player who has earned the kill.
    Died {
        killer: Option<EntityId>,
        credit: Option<EntityId>,
        motion: Key,
        corpse: Millis,
    },
    Decided {
        decision: Decision,
        reason: Reason,
        line: Option<Line>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Decision {
    /// It has a new target.
    Chase {
        target: EntityId,
    },
    Flee {
        to: Vec3,
        duration: Millis,
    },
    Hide {
        duration: Millis,
    },
    Beg {
        duration: Millis,
    },
    Summon {
        monster: Key,
        count: u32,
    },
    HelpCall {
        helpers: u32,
        radius: f32,
    },
    Cast {
        skill: Key,
        target: EntityId,
    },
    Say,
    Signal {
        name: Key,
    },
    SetPhase {
        phase: u32,
    },
    OpenDoor {
        door: Key,
    },
    CloseDoor {
        door: Key,
    },
    /// It starts a graph, which it runs once through.
    Run {
        graph: Key,
    },
    Finish {
        graph: Key,
        has_succeeded: bool,
    },
    /// One of its state machines enters a state.
    Enter {
        from: Option<Key>,
        to: Key,
    },
    /// It ends its fight with no reset.
    StandDown,
    BackOff {
        to: Vec3,
    },
    /// A flight or plea is over.
    FightOn,
    /// It resets.
    GoHome,
    /// It is home, and as a fresh one.
    Settle,
    Wait,
    Emote,
    Teleport,
    /// It brings so many of its summons to its side.
    Recall {
        count: u32,
    },
    /// A player has recruited it.
    Follow {
        leader: EntityId,
    },
    /// It is no longer a player's companion.
    Part,
    /// It takes the lead of its team.
    Lead,
    Place {
        monster: Key,
        count: u32,
    },
    Withdraw {
        group: Option<Key>,
        count: u32,
    },
    Order {
        order: Order,
        group: Option<Key>,
        count: u32,
    },
}

impl Decision {
    /// Such as `help_call`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Such as "chases Ada".
    pub fn describe(&self, name_of: impl Fn(EntityId) -> String) -> String {
        self.widen().describe(name_of)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    pub cause: Cause,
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

impl Reason {
    /// Such as "HP 28% is at or below 30% (rule flee)".
    pub fn describe(&self, name_of: impl Fn(EntityId) -> String) -> String {
        self.widen().describe(name_of)
    }

    fn of(&messages::Reason { cause, rule, graph_line, other, value, limit, .. }: &messages::Reason) -> Reason {
        Reason { cause, rule, graph_line, other, value, limit }
    }

    pub(crate) fn widen(self) -> messages::Reason {
        let Reason { cause, rule, graph_line, other, value, limit } = self;
        messages::Reason { cause, word: None, rule, graph_line, other, value, limit }
    }
}

/// A decision that a monster remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    pub time: Time,
    pub decision: Decision,
    pub reason: Reason,
}

impl Record {
    pub(crate) fn of(record: &messages::Record) -> Option<Record> {
        Some(Record {
            time: record.time,
            decision: Decision::narrow(record.decision.clone())?,
            reason: Reason::of(&record.reason),
        })
    }
}

impl Event {
    /// `None` for what release 1 did not have.
    #[doc(hidden)]
    pub fn of(&messages::Event { tick, entity, is_hidden, ref kind }: &messages::Event) -> Option<Event> {
        Some(Event { tick, entity, is_hidden, kind: EventKind::narrow(kind.clone())? })
    }

    pub(crate) fn widen(&self) -> messages::Event {
        messages::Event {
            tick: self.tick,
            entity: self.entity,
            is_hidden: self.is_hidden,
            kind: self.kind.clone().widen(),
        }
    }
}

/// Converts both ways between an old enum and the new one of its name. The listed variants are the same in both.
macro_rules! same_variants {
    ($name:ident: $($variant:ident $fields:tt),+; $($narrow:pat => $narrowed:expr),+; $($wide:pat => $widened:expr)?) => {
        impl $name {
            fn narrow(new: messages::$name) -> Option<$name> {
                match new {
                    $(messages::$name::$variant $fields => Some($name::$variant $fields),)+
                    $($narrow => $narrowed,)+
                }
            }

            pub(crate) fn widen(self) -> messages::$name {
                match self {
                    $($name::$variant $fields => messages::$name::$variant $fields,)+
                    $($wide => $widened,)?
                }
            }
        }
    };
}

same_variants! {
    Decision: Chase { target }, Flee { to, duration }, Hide { duration }, Beg { duration }, Summon { monster, count },
        HelpCall { helpers, radius }, Cast { skill, target }, Say {}, Signal { name }, SetPhase { phase }, OpenDoor { door },
        CloseDoor { door }, Run { graph }, Finish { graph, has_succeeded }, Enter { from, to }, StandDown {}, BackOff { to },
        FightOn {}, GoHome {}, Settle {}, Wait {}, Emote {}, Teleport {}, Recall { count }, Follow { leader }, Part {}, Lead {},
        Place { monster, count }, Withdraw { group, count }, Order { order, group, count };
    messages::Decision::Word(_) => None;
}

same_variants! {
    EventKind: Spawned { kind, position }, Renewed {}, Removed(why), Moved(route), Stopped { position }, Teleported { position },
        Stance(stance), Swung { skill, target, motion, wind_up, recovery, area }, Emoted { emote }, Interrupted {},
        Hit { source, skill, outcome, damage, hp, is_direct, motion }, Healed { source, amount, hp },
        StatusGained { status, duration, motion }, StatusLost { status }, Died { killer, credit, motion, corpse };
    messages::EventKind::Decided { decision, reason, line } =>
        Some(EventKind::Decided { decision: Decision::narrow(decision)?, reason: Reason::of(&reason), line }),
    messages::EventKind::Turned { .. } | messages::EventKind::Resource(_) | messages::EventKind::Word(_) => None;
    EventKind::Decided { decision, reason, line } =>
        messages::EventKind::Decided { decision: decision.widen(), reason: reason.widen(), line }
}
