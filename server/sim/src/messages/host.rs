//! Hosted zones, in which a game's own server takes the referee's place.
//!
//! Open a zone with [`crate::ZoneOptions::is_hosted`], give it [`Fact`]s as inputs, and after each tick carry out its
//! [`Zone::requests`]. `examples/embedded.rs` is a whole host.

use std::num::{NonZeroU32, NonZeroU64};

pub use ThreatChange as Sway;
use aggrod_content::{Effect, Key, Millis, Share};
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Area, Outcome, Standing, Word};

/// What a host calls someone. It chooses the ids of those whom it enters, and the zone those of its own monsters.
pub type HostId = NonZeroU64;

/// What the host owns besides combat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// Monsters ask to move, and are wherever the host says.
    pub host_moves: bool,
    /// Spawn rows bring nobody, and monsters ask for their summons.
    pub host_spawns: bool,
}

impl Terms {
    pub fn new(host_moves: bool, host_spawns: bool) -> Terms {
        Terms { host_moves, host_spawns }
    }
}

/// Something that is so in the host's world. One about the dead changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fact {
    Terms(Terms),
    /// Someone who is here already is brought up to date, and keeps their fights.
    Enter(Box<Actor>),
    /// Enters all of these. If it `is_complete`, whoever else the host has entered leaves.
    Sync {
        actors: Vec<Actor>,
        is_complete: bool,
    },
    Leave(HostId),
    /// The nearest walkable point is meant.
    Move {
        id: HostId,
        to: Vec3,
        is_walking: bool,
    },
    Sit {
        id: HostId,
        is_sitting: bool,
    },
    /// `hp` is what is left, and 0 is a death. Threat is the damage times `threat_factor`.
    Hit {
        source: Option<HostId>,
        target: HostId,
        skill: Key,
        outcome: Outcome,
        damage: u32,
        hp: u32,
        is_direct: bool,
        threat_factor: f32,
    },
    /// What counts for threat is how far `hp` has risen.
    Heal {
        source: Option<HostId>,
        target: HostId,
        hp: u32,
        threat_factor: f32,
    },
    /// A change with nobody to blame or thank. A `max_hp` of 0 leaves that as it is.
    Vitals {
        id: HostId,
        hp: u32,
        max_hp: u32,
    },
    Death {
        id: HostId,
        killer: Option<HostId>,
    },
    /// With no monster, it applies to each that lists the enemy.
    Threat {
        monster: Option<HostId>,
        enemy: HostId,
        sway: ThreatChange,
    },
    Status {
        target: HostId,
        status: Affliction,
    },
    StatusEnd {
        target: HostId,
        status: Key,
    },
    /// With no monster, all hear it.
    Signal {
        monster: Option<HostId>,
        name: Key,
    },
    /// Cuts short a monster's attack or cast.
    Interrupt(HostId),
    Answer {
        request: u64,
        verdict: Verdict,
    },
    /// Makes a monster give up and go home.
    Reset(HostId),
    /// Of a monster's graphs; a flag is 1 or 0.
    Variable {
        id: HostId,
        name: Key,
        value: f64,
    },
    /// Makes a `recruitable` monster the companion of a player, or of nobody.
    Lead {
        id: HostId,
        leader: Option<HostId>,
    },
    /// What someone has now. A monster pays its own costs.
    Resource {
        id: HostId,
        resource: Key,
        value: f64,
    },
    /// They cannot use the skills of this school for a time.
    Lock {
        id: HostId,
        school: Key,
        time: Millis,
    },
    /// The effect `cast`. The zone asks for the skill when it lands.
    Cast {
        monster: HostId,
        skill: Key,
        target: HostId,
    },
    /// A player has begun a wind-up of this length or, with 0, has broken it off.
    Casting {
        id: HostId,
        target: Option<HostId>,
        time: Millis,
    },
    /// A player has turned, in degrees from x towards z. Otherwise they face where they last went or struck.
    Face {
        id: HostId,
        facing: f32,
    },
    Interact {
        player: HostId,
        monster: HostId,
        emote: Option<Key>,
    },
    /// The effect `cannot_die` has saved a monster.
    DeathPrevented {
        id: HostId,
        source: Option<HostId>,
    },
    /// Such as `zone.alarm`, or `zone.hour`.
    ZoneVariable {
        name: Key,
        value: f64,
    },
    /// In place of all that the player had.
    Standing {
        id: HostId,
        standing: Standing,
    },
    /// Calm monsters with `hearing` within `radius` look into it, unless it is an ally's.
    Noise {
        at: Vec3,
        radius: f32,
        source: Option<HostId>,
    },
    /// A signal whose source is `sender`, with up to 16 numbers.
    SignalFrom {
        monster: Option<HostId>,
        name: Key,
        sender: Option<HostId>,
        values: Vec<(Key, f64)>,
    },
    /// The answer to a question, with up to 16 numbers.
    AnswerWith {
        request: u64,
        verdict: Verdict,
        values: Vec<(Key, f64)>,
    },
    /// A monster and its summons leave once this tick's facts are in, and [`crate::Zone::taken`] has them.
    TakeOut(HostId),
    /// The host may have lost what it was asked, so each walk that is under way is asked for again.
    Reattached,
}

/// Someone as the host knows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actor {
    pub id: HostId,
    pub kind: Kind,
    pub position: Vec3,
    /// HP, and its maximum. Without them, or with a maximum of 0, a newcomer has those of its type or class.
    pub vitals: Option<(u32, u32)>,
    pub level: Option<u32>,
    /// Whose pet or summon it is.
    pub owner: Option<HostId>,
    /// All that it has.
    pub statuses: Vec<Affliction>,
    /// Of a player. Unless it differs from the last that they were entered with, what content has made of that stays.
    #[serde(default)]
    pub standing: Option<Standing>,
    /// For a new monster: the row of `difficulties` that changes its columns, in place of the zone's.
    #[serde(default)]
    pub difficulty: Option<Key>,
    /// For a new monster: changes to its columns, such as `speed *= 1.5`, in place of those of its spawn row.
    #[serde(default)]
    pub overrides: Vec<String>,
    /// For a new monster: it may start a fight at once.
    #[serde(default)]
    pub skips_fade_in: bool,
    /// Without one, a monster keeps what it has.
    #[serde(default)]
    pub patrol: Option<Patrol>,
    /// For a new monster: from [`crate::Zone::taken`].
    #[serde(default)]
    pub mind: Vec<u8>,
    /// Of one with no HP left. Without it, whoever last hit them.
    #[serde(default)]
    pub killer: Option<HostId>,
}

/// A route that a host gives a monster, in place of that of its spawn row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Patrol {
    /// Each with the pause there. With none, the monster has no such route any more.
    pub waypoints: Vec<(Vec3, Millis)>,
    /// It stays at the last.
    pub is_once: bool,
}

impl Actor {
    pub fn new(id: HostId, kind: Kind, position: Vec3) -> Actor {
        Actor {
            id,
            kind,
            position,
            vitals: None,
            level: None,
            owner: None,
            statuses: Vec::new(),
            standing: None,
            difficulty: None,
            overrides: Vec::new(),
            skips_fade_in: false,
            patrol: None,
            mind: Vec::new(),
            killer: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// Someone who has no brain here: a player or, with an owner, a pet that the host steers. The class need not be
    /// in the content.
    Player { name: String, class: Key },
    /// With a spawn row it takes one of that row's places, and has its route and group.
    Monster { monster: Key, spawn: Option<Key> },
}

/// A status, as far as it matters to a brain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Affliction {
    pub id: Key,
    pub effect: Effect,
    /// Without one, it lasts until the host ends it.
    pub remaining: Option<Millis>,
    /// What a slow or haste makes of speed.
    pub factor: Share,
    /// Whom the frightened run from.
    pub source: Option<HostId>,
    /// 0 counts as 1.
    #[serde(default)]
    pub stacks: u16,
}

impl Affliction {
    pub fn new(id: Key, effect: Effect, remaining: Option<Millis>) -> Affliction {
        Affliction { id, effect, remaining, factor: Share::ALL, source: None, stacks: 1 }
    }
}

/// A change to an aggro list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ThreatChange {
    /// It may be negative, and threat stops at 0. A calm monster starts a fight.
    Add(f64),
    /// Takes off a share.
    Shed(Share),
    /// Gives top threat, and holds the monster for a time.
    Taunt(Millis),
    /// Holds it through any taunt.
    Fixate(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// A miss is done too.
    Done,
    /// The monster waits a while before it asks again, as it does when no answer comes.
    Refused,
    /// It was begun and cut short. The monster goes on at once.
    Interrupted,
    /// Refused, as something is in the way. The monster comes to half the distance.
    NoSight,
    /// Refused, as the target is too far. It comes to three quarters of the distance.
    OutOfRange,
    /// Refused, as there is no way there. It takes another target, or the next waypoint.
    NoPath,
}

/// What a monster asks of its host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// 0 where no monster waits for the answer, as with a pulse or a projectile. The monster may then be dead or gone.
    pub id: u64,
    pub monster: HostId,
    pub ask: Ask,
    pub motive: Option<Motive>,
}

/// The decision that has led to a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motive {
    /// That of the decision's event.
    pub tick: u64,
    /// Such as `cast`. For a walk that a graph's task takes, it is that task's verb.
    pub decision: &'static str,
    /// The rule that fired or, with a `graph_line`, the graph whose node acted.
    pub rule: Option<Key>,
    pub graph_line: Option<NonZeroU32>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ask {
    /// Its wind-up is over. A telegraphed skill lands on its `spot`, and a last act although its user is dead.
    #[non_exhaustive]
    Use {
        skill: Key,
        target: Option<HostId>,
        spot: Option<Vec3>,
        damage: u32,
        heal: u32,
        is_last_act: bool,
        /// The last three are empty for a skill that its other columns describe in full.
        area: Option<Area>,
        /// Whom it would land on, as far as the zone knows where everyone is.
        victims: Vec<HostId>,
        /// All that it does, in order, with `damage` and `heal` among them.
        effects: Vec<Word>,
    },
    /// Full HP and no statuses, as go with a reset. `max_hp` is that of its type.
    #[non_exhaustive]
    Restore {
        max_hp: u32,
    },
    /// Enter one with the asker as its owner.
    #[non_exhaustive]
    Spawn {
        monster: Key,
        at: Vec3,
        stay: Option<Millis>,
    },
    /// In place of any earlier walk. It is done on arrival.
    #[non_exhaustive]
    Walk {
        points: Vec<Vec3>,
        speed: f32,
        motion: Key,
    },
    Stop,
    #[non_exhaustive]
    Teleport {
        to: Vec3,
    },
    /// A verb that has no ask of its own, such as `die`. Refuse one that you do not know.
    Word(Word),
    /// Content's own, from the verb `ask`. Done is a yes, and anything else a no.
    #[non_exhaustive]
    Question {
        name: Key,
        subject: Option<HostId>,
        values: Vec<(Key, f64)>,
        deadline: Millis,
    },
}

/// A fact that was applied, although it looks like a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    /// Its place among the tick's inputs.
    pub input: usize,
    pub id: HostId,
    pub kind: WarningKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WarningKind {
    /// The position that was given is far from this one, which was taken.
    OffTheFloor { given: Vec3, taken: Vec3 },
    /// The zone knows the monster as this type, which it keeps.
    OtherType(Key),
    /// Its mind lists this enemy, who is not in the zone.
    UnknownEnemy(HostId),
    /// Some rules or graphs of its mind do not fit this zone's content, and start afresh.
    OtherContent,
}

/// A fact, or one actor of it, that changed nothing because something was wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ignored {
    /// Its place among the tick's inputs.
    pub input: usize,
    /// Whom it was about, where the fault lies there.
    pub id: Option<HostId>,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotHosted,
    UnknownId,
    /// The content has no such monster type, spawn row, door or variable, or an override does not fit it.
    UnknownName,
    /// A player where a monster is needed, or the other way round.
    WrongKind,
    /// NaN, infinite, or a mind that cannot be read.
    BadNumber,
    /// No walkable ground is within 64 m.
    OffTheMap,
    /// The zone or someone's list of statuses has no room, or a chain of owners, a patrol or a list of values is too long.
    Full,
}
