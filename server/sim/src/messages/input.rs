//! Everything that enters a zone from outside.

use std::sync::Arc;

use aggrod_content::{Content, Key, Millis, Share};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{EntityId, PlayerId, Standing};
use crate::messages::host::Fact;

// Recordings hold these by the names of their variants and fields. A new field needs `#[serde(default)]`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// Answered by a [`Reply`]. A player who is here already starts a new life, unless the joiner `resumes`.
    Join(Joiner),
    Leave(PlayerId),
    /// Answered by a [`Reply`]. With an `actor`, it is refused unless that is the player's present life.
    Command {
        player: PlayerId,
        sequence: u32,
        actor: Option<EntityId>,
        command: Command,
    },
    /// A new version. It is ignored unless [`crate::Zone::accepts`] it.
    Content(#[serde(with = "apart")] Arc<Content>),
    /// Keeps every monster thinking with no player near.
    StayAwake(bool),
    /// A direct hit that needs no range and cannot be dodged, as from a game master or a test.
    Damage {
        source: Option<EntityId>,
        target: EntityId,
        amount: u32,
    },
    Heal {
        source: Option<EntityId>,
        target: EntityId,
        amount: u32,
    },
    /// Ignored unless the point can be walked.
    Teleport {
        entity: EntityId,
        to: Vec3,
    },
    /// Takes a monster away without a death. Its slot respawns as after one.
    Remove(EntityId),
    /// Hurts or heals someone by the difference, with no source.
    SetHp {
        entity: EntityId,
        hp: u32,
    },
    /// Makes a monster give up and go home.
    Reset(EntityId),
    /// Adds a monster that belongs to no spawn row, near a point. It is ignored if there is no such type.
    Spawn {
        monster: String,
        at: Vec3,
        radius: f32,
        /// It leaves after this long.
        stay: Option<Millis>,
    },
    /// Takes a spawn row's monsters away and lets no more come, or lets them come again.
    SwitchSpawn {
        spawn: String,
        is_on: bool,
    },
    /// Opens or closes a door, locked or not. It is ignored if the map has no such door.
    Door {
        door: String,
        is_open: bool,
    },
    /// Sets a variable of a monster's graphs; a flag is 1 or 0. It is ignored if the monster has no such variable.
    SetVariable {
        entity: EntityId,
        name: String,
        value: f64,
    },
    Referee(Conduct),
    /// From the host of a hosted zone. Such a zone takes no join, command, damage or healing but through these.
    Fact(Fact),
    /// A fact that came of the last tick's requests. Those that open a tick's inputs count as of that last tick, as
    /// the built-in referee's rulings do.
    Ruling(Fact),
    /// So many milliseconds have passed with the zone stopped. Respawn timers and the clock run on by that, and nothing else does.
    Downtime(u64),
    /// Makes a `recruitable` monster the companion of a player, from any distance and past any limit, or of nobody.
    Lead {
        entity: EntityId,
        leader: Option<EntityId>,
    },
    /// Such as `zone.alarm`, or `zone.hour`. It is ignored if the content has no such variable.
    SetZoneVariable {
        name: String,
        value: f64,
    },
    /// In place of all that the player had. It is ignored unless it [is sound](Standing::is_sound).
    SetStanding {
        player: PlayerId,
        standing: Standing,
    },
    /// Answers a monster's open questions of this name, as a host would. It is for trying content that has no host.
    Answer {
        entity: EntityId,
        question: String,
        is_yes: bool,
        values: Vec<(Key, f64)>,
    },
}

/// Content is too large to go with each input, so whoever stores inputs must store it apart.
mod apart {
    const WHY: &str = "content is stored apart from inputs";

    pub fn serialize<T, S: serde::Serializer>(_: &T, _: S) -> Result<S::Ok, S::Error> {
        Err(serde::ser::Error::custom(WHY))
    }

    pub fn deserialize<'de, T, D: serde::Deserializer<'de>>(_: D) -> Result<T, D::Error> {
        Err(serde::de::Error::custom(WHY))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Joiner {
    pub player: PlayerId,
    pub name: String,
    pub class: String,
    pub stats: Stats,
    /// The zone's entry is used where this is absent or cannot be walked.
    pub position: Option<Vec3>,
    /// A player who is here with this class and these stats goes on with the same life.
    pub resumes: bool,
    #[serde(default)]
    pub standing: Standing,
}

impl Joiner {
    pub fn new(player: PlayerId, name: impl Into<String>, class: impl Into<String>) -> Joiner {
        Joiner {
            player,
            name: name.into(),
            class: class.into(),
            stats: Stats::default(),
            position: None,
            resumes: false,
            standing: Standing::default(),
        }
    }
}

/// One player's own figures, each in place of that of the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stats {
    pub level: Option<u32>,
    pub hp: Option<u32>,
    pub damage: Option<u32>,
    pub block_rate: Option<Share>,
    pub miss_rate: Option<Share>,
}

/// What a player asks to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// In a straight line, or with `find_path` around walls.
    Move {
        to: Vec3,
        find_path: bool,
    },
    Stop,
    Attack(EntityId),
    /// With no target, on the player.
    UseSkill {
        skill: String,
        target: Option<EntityId>,
    },
    Sit,
    /// Opens or closes a door nearby.
    Door {
        door: String,
        is_open: bool,
    },
    /// Takes a `recruitable` monster nearby along as a companion.
    Recruit(EntityId),
    /// Sends a companion home, or a pet away.
    Dismiss(EntityId),
    /// Talks to a monster nearby or, with an emote, shows that to one in view.
    Interact {
        target: EntityId,
        emote: Option<String>,
    },
    /// Walks in a direction for 2 s, sliding along any wall. A length under 1 is slower, and 0 stops.
    Steer {
        x: f32,
        z: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    pub player: PlayerId,
    /// Absent in the reply to a join.
    pub sequence: Option<u32>,
    /// A refused command has changed nothing.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotJoined,
    UnknownClass,
    ZoneFull,
    NotYourEntity,
    Dead,
    /// Stunned, asleep or afraid.
    Held,
    Rooted,
    /// Or the skill's school is locked.
    Silenced,
    /// Winding up or recovering.
    Busy,
    NotANumber,
    /// The point or the way to it cannot be walked.
    Blocked,
    /// The player, or the zone, has had too many path searches just now; or the door has only just moved.
    TryAgain,
    UnknownSkill,
    /// Or the player cannot pay its costs.
    OnCooldown,
    /// There is no such living entity in view.
    UnknownTarget,
    /// An ally for an attack, or someone else for help.
    WrongTarget,
    OutOfRange,
    NoSightLine,
    /// Or too many companions.
    TooManyPets,
    /// Nobody attacks from where they cannot be attacked.
    InSafeArea,
    UnknownDoor,
    /// The door is locked, or a monster holds it.
    Locked,
}

/// How the built-in referee treats monsters' requests. All but `Prompt` are for tests of what a game's server may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Conduct {
    #[default]
    Prompt,
    Late(Millis),
    Refusing,
    Silent,
}
