//! Measures: the values that a formula can read.

use super::{Pick, Reads, words};
use crate::schema::{Column, Kind, METRES_MAX, SECONDS_MAX, id, metres, reference, seconds, share, whole};
use crate::{Key, Type};

/// The distance to nobody.
const FAR_METRES: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Flag,
    Count,
    Percent,
    Metres,
    Seconds,
    Degrees,
}

/// What follows the colon of a word, as in `phase:2`.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// What the reference pages show in its place.
    pub shown: &'static str,
    pub kind: Kind,
}

impl Operand {
    pub(super) const fn new(shown: &'static str, column: Column) -> Operand {
        Operand { shown, kind: column.kind }
    }
}

/// What a measure gives where its subject is nobody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absent {
    Number(f64),
    /// The monster's own value.
    Own,
}

pub struct MeasureWord {
    pub name: &'static str,
    pub about: &'static str,
    pub unit: Unit,
    pub operand: Option<Operand>,
    /// `None` for a measure that a monster can only ask of itself.
    pub absent: Option<Absent>,
    /// When it is asked of the monster itself.
    pub reads: Reads,
    /// What `why` says where a rule needs it and it does not hold. The simulator fills in the braces.
    pub why_not: Option<&'static str>,
}

/// A measure that can have any subject, as in `target.hp`.
const fn of_anyone(name: &'static str, unit: Unit, reads: Reads) -> MeasureWord {
    MeasureWord { absent: Some(Absent::Number(0.0)), ..of_itself(name, unit, reads) }
}

const fn of_itself(name: &'static str, unit: Unit, reads: Reads) -> MeasureWord {
    MeasureWord { name, about: "", unit, operand: None, absent: None, reads, why_not: None }
}

impl MeasureWord {
    const fn or(self, number: f64) -> MeasureWord {
        MeasureWord { absent: Some(Absent::Number(number)), ..self }
    }

    const fn or_own(self) -> MeasureWord {
        MeasureWord { absent: Some(Absent::Own), ..self }
    }

    const fn with(self, shown: &'static str, column: Column) -> MeasureWord {
        MeasureWord { operand: Some(Operand::new(shown, column)), ..self }
    }

    const fn or_else(self, why_not: &'static str) -> MeasureWord {
        MeasureWord { why_not: Some(why_not), ..self }
    }

    pub fn kind(&self) -> Type {
        if self.unit == Unit::Flag { Type::Flag } else { Type::Number }
    }
}

use Unit::{Count, Degrees, Flag, Metres, Percent, Seconds};
const SELF: Reads = Reads::SELF;
const AGGRO: Reads = Reads::AGGRO;
const OTHERS: Reads = Reads::OTHERS;
const CLOCK: Reads = Reads::CLOCK;
const COUNT: Column = whole(0, 10_000);

words! {
    /// A value about the monster, or about someone whom it picks.
    Measure: MeasureWord {
        /// Its HP in percent, so `hp <= 30%` and `hp <= 30` are the same.
        Hp = of_anyone("hp", Percent, SELF).or(100.0),
        /// Its HP in points.
        HpPoints = of_anyone("hp_points", Count, SELF),
        /// Its HP is at or below this share.
        HpBelow = of_anyone("hp_below", Flag, SELF).with("SHARE", share()).or_else("{whose}HP {value}% is above {limit}%"),
        /// It has this status.
        HasStatus = of_anyone("has_status", Flag, SELF).with("ID", reference("statuses")).or_else("{who} does not have {name}"),
        /// Its level.
        Level = of_anyone("level", Count, SELF).or_own(),
        /// It is a player, and no pet.
        IsPlayer = of_anyone("is_player", Flag, SELF),
        /// It is a player's pet.
        IsPet = of_anyone("is_pet", Flag, SELF),
        /// It is a player of this class.
        Class = of_anyone("class", Flag, SELF).with("ID", reference("classes")),
        /// Where it is on the map.
        X = of_anyone("x", Metres, SELF).or_own(),
        /// Its height on the map.
        Y = of_anyone("y", Metres, SELF).or_own(),
        /// Where it is on the map.
        Z = of_anyone("z", Metres, SELF).or_own(),
        /// It is on the move.
        Moving = of_anyone("moving", Flag, SELF),
        /// It is sitting.
        Sitting = of_anyone("sitting", Flag, SELF),
        /// Players cannot see it.
        Hidden = of_anyone("hidden", Flag, SELF),
        /// It has just spawned, and is still translucent.
        Fading = of_anyone("fading", Flag, CLOCK),
        /// It is fighting, fleeing or begging. A player is in a fight while a monster lists them.
        InFight = of_anyone("in_fight", Flag, SELF),
        /// How many are on its aggro list.
        Listed = of_anyone("listed", Count, SELF),
        /// At least this many are on its aggro list.
        ListedAtLeast = of_itself("listed", Flag, AGGRO).with("N", COUNT).or_else("{value} on its aggro list is fewer than {limit}"),
        /// How many of its summons are alive.
        Summons = of_anyone("summons", Count, SELF.union(OTHERS)),
        /// Fewer than this many of its summons are alive.
        SummonsBelow = of_itself("summons_below", Flag, OTHERS).with("N", COUNT).or_else("it has {value} summons, not fewer than {limit}"),
        /// Its phase. Every fight starts in phase 1.
        Phase = of_anyone("phase", Count, SELF).or(1.0),
        /// It is in this phase.
        InPhase = of_itself("phase", Flag, SELF).with("N", COUNT).or_else("it is in phase {value}, not {limit}"),
        /// Metres from the monster that asks.
        Distance = of_anyone("distance", Metres, AGGRO).or(FAR_METRES),
        /// Metres from whoever this pick means, or from the marker that it picks.
        DistanceTo = of_anyone("distance_to", Metres, OTHERS).with("PICK", id()).or(FAR_METRES),
        /// Metres from the leader of the monster that asks or, with no leader, from that monster.
        DistanceToLeader = of_anyone("distance_to_leader", Metres, OTHERS).or(FAR_METRES),
        /// It is no more than 1 m beyond the `reach` of the monster that asks.
        InMelee = of_anyone("in_melee", Flag, AGGRO),
        /// It is the target of the monster that asks.
        IsTarget = of_anyone("is_target", Flag, AGGRO),
        /// Its threat on the aggro list of the monster that asks.
        Threat = of_anyone("threat", Count, AGGRO),
        /// Metres along the route of the monster that asks, to the point that is nearest to it; 0 with no route.
        Progress = of_anyone("progress", Metres, SELF).or_own(),

        /// It is a monster of this type.
        Kind = of_anyone("type", Flag, SELF).with("ID", reference("monsters")),
        /// Its type or class has this among its `tags`, or it is a player with this tag in their [standing](world.md#standing).
        Tag = of_anyone("tag", Flag, SELF.union(CLOCK)).with("NAME", id()),
        /// This number of a player's standing, or 0.
        Standing = of_anyone("standing", Count, SELF).with("NAME", id()),
        /// It is of this faction.
        Faction = of_anyone("faction", Flag, SELF).with("ID", reference("factions")),
        /// The highest `stealth` among its statuses.
        Stealth = of_anyone("stealth", Percent, SELF),
        /// It is [looking into](world.md#senses) something that it has heard or glimpsed, or searching for someone.
        Suspicious = of_anyone("suspicious", Flag, SELF.union(CLOCK)),
        /// It has come to this thing, or to one of this set, and occupies it.
        Using = of_anyone("using", Flag, SELF).with("MARKER", id()),
        /// It is somebody, and alive.
        Alive = of_anyone("alive", Flag, SELF),
        /// Its maximum HP.
        MaxHp = of_anyone("max_hp", Count, SELF),
        /// How many stacks of this status it has.
        Stacks = of_anyone("stacks", Count, SELF).with("ID", reference("statuses")),
        /// What it has of this resource.
        Resource = of_anyone("resource", Count, SELF.union(CLOCK)).with("ID", reference("resources")),
        /// It is winding up or channelling a skill, other than a basic attack.
        Casting = of_anyone("casting", Flag, SELF.union(CLOCK)),
        /// An interrupt has locked this school.
        Locked = of_anyone("locked", Flag, SELF.union(CLOCK)).with("SCHOOL", id()),
        /// How far it is off the way that the monster that asks faces: 0 is straight ahead, and 180 behind.
        Bearing = of_anyone("bearing", Degrees, OTHERS),
        /// Its bearing is 45 or less.
        InFront = of_anyone("in_front", Flag, OTHERS),
        /// Its bearing is between 45 and 135.
        AtFlank = of_anyone("at_flank", Flag, OTHERS),
        /// Its bearing is 135 or more.
        Behind = of_anyone("behind", Flag, OTHERS),
        /// The monster that asks is in front of it.
        Facing = of_anyone("facing", Flag, OTHERS),
        /// It is in the area of this marker, or of one of this set.
        InArea = of_anyone("in_area", Flag, SELF).with("MARKER", id()),
        /// It would be in this skill's shape, if the monster that asks cast that now with no target named.
        InShape = of_anyone("in_shape", Flag, OTHERS).with("SKILL", reference("skills")),
        /// A marker's number in its set.
        Number = of_anyone("number", Count, SELF),
        /// Written `event.amount`: the damage of a hit, or what the event says.
        Amount = of_anyone("amount", Count, SELF),
        /// Written `event.value:NAME`: a number that came with a signal or an answer, or else 0.
        Value = of_anyone("value", Count, SELF).with("NAME", id()),

        /// The hour of the zone's clock, from 0 to 24.
        ZoneHour = of_itself("zone.hour", Count, CLOCK),
        /// The day of that clock, from 1.
        ZoneDay = of_itself("zone.day", Count, CLOCK),
        /// That clock is between the zone's `dusk` and `dawn`.
        ZoneNight = of_itself("zone.night", Flag, CLOCK),
        /// How many players are in the zone.
        ZonePlayers = of_itself("zone.players", Count, OTHERS),
        /// How many of this row of `spawns` are alive.
        ZoneAlive = of_itself("zone.alive", Count, OTHERS).with("SPAWN", id()),
        /// The zone was opened at this difficulty.
        ZoneDifficulty = of_itself("zone.difficulty", Flag, OTHERS).with("ID", reference("difficulties")),
        /// How many slots of this thing, or of this set, nobody has reserved.
        FreeSlots = of_itself("free_slots", Count, OTHERS).with("MARKER", id()),

        /// How many pass the filter of this pick.
        Count = of_itself("count", Count, OTHERS).with("PICK", id()),
        /// Its target is farther than this.
        TargetBeyond = of_itself("target_beyond", Flag, AGGRO)
            .with("METRES", metres(0.0, METRES_MAX))
            .or_else("its target is {value} m away, not beyond {limit} m"),
        /// Its basic attack would reach its target from here.
        TargetInRange = of_itself("target_in_range", Flag, AGGRO),
        /// It cannot reach whoever hit it last.
        CannotReach = of_itself("cannot_reach", Flag, AGGRO).or_else("no attacker is out of its reach"),
        /// Someone has hit it directly in this fight.
        Provoked = of_itself("provoked", Flag, SELF),
        /// An enemy is within its `sight`, with nothing between. In a fight that is someone on its list, and otherwise
        /// someone with whom it could start one.
        SeesEnemy = of_itself("sees_enemy", Flag, OTHERS),
        /// Metres to the nearest enemy that it sees; 1,000,000 with none.
        EnemyDistance = of_itself("enemy_distance", Metres, OTHERS),
        /// Metres to its home.
        HomeDistance = of_itself("home_distance", Metres, SELF),
        /// Seconds since its fight began.
        FightTime = of_itself("fight_time", Seconds, CLOCK),
        /// Its fight has lasted this long.
        FightHasLasted = of_itself("fight_time", Flag, CLOCK)
            .with("SECONDS", seconds(0.0, SECONDS_MAX))
            .or_else("the fight has lasted {value} s of {limit} s"),
        /// One of its state machines is in this state.
        InState = of_itself("in_state", Flag, SELF).with("NAME", id()).or_else("it is not in the state {name}"),
        /// From 0 to 100, new at each thought: `roll < 30%` holds in three thoughts of ten.
        Roll = of_itself("roll", Percent, CLOCK),

        /// It has a leader: the player who has recruited it, its owner, or the leader of its group.
        HasLeader = of_itself("has_leader", Flag, OTHERS),
        /// Its leader is alive and not hidden, and it can walk to them.
        LeaderInReach = of_itself("leader_in_reach", Flag, OTHERS),
        /// How many have its leader as their target, and in range from beyond melee.
        LeaderShooters = of_itself("leader_shooters", Count, OTHERS),
        /// How many that it sees on its aggro list are farther along its route than its leader.
        EnemiesAhead = of_itself("enemies_ahead", Count, OTHERS),
        /// How many of them are not.
        EnemiesBehind = of_itself("enemies_behind", Count, OTHERS),
        /// The place from its last `find_cover` still shelters it from its target.
        HasCover = of_itself("has_cover", Flag, AGGRO),
        /// One must crouch there.
        CoverIsLow = of_itself("cover_is_low", Flag, SELF),

        /// How many living players are within the `party_range` setting.
        PartySize = of_itself("party_size", Count, OTHERS),
        /// The highest [strain](teamwork.md#strain) among players within that range, from 0 to 100.
        Strain = of_itself("strain", Percent, OTHERS.union(CLOCK)),
        /// How many that it has placed are alive.
        Placed = of_itself("placed", Count, OTHERS),
        /// In a [planner](planning.md#what-a-monster-imagines): how long the steps so far would take. Elsewhere 0, as are the next two.
        ExpectedTime = of_itself("expected_time", Seconds, CLOCK),
        /// How many enemies their attacks and skills would hit.
        ExpectedHits = of_itself("expected_hits", Count, CLOCK),
        /// The HP that those hits would take.
        ExpectedDamage = of_itself("expected_damage", Count, CLOCK),
    }
}

/// Other names for a measure of a subject.
pub(crate) const SHORT_FORMS: &[(&str, Pick, Measure)] = &[
    ("target_hp", Pick::Current, Measure::Hp),
    ("target_distance", Pick::Current, Measure::Distance),
    ("target_has_status", Pick::Current, Measure::HasStatus),
    ("ally_hp", Pick::WeakestAlly, Measure::Hp),
    ("ally_hp_below", Pick::WeakestAlly, Measure::HpBelow),
    ("leader_hp", Pick::Leader, Measure::Hp),
    ("leader_level", Pick::Leader, Measure::Level),
    ("leader_distance", Pick::Leader, Measure::Distance),
    ("leader_moving", Pick::Leader, Measure::Moving),
    ("leader_progress", Pick::Leader, Measure::Progress),
];

/// Whom a measure is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Picked(Pick),
    /// `it`: the one whom a pick is looking at.
    Candidate,
}

impl Subject {
    pub const ITSELF: Subject = Subject::Picked(Pick::Itself);
}

/// One use of a measure, such as `target.has_status:poisoned`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// As it is written.
    pub text: Key,
    pub subject: Subject,
    pub measure: Measure,
    /// The operand, if that is a number. A share is in ten-thousandths.
    pub number: f64,
    /// The operand, if that is a name.
    pub name: Option<Key>,
    /// The operand of `count` or `distance_to`.
    pub counted: Option<Pick>,
}

impl Question {
    /// Whether it can be answered from one body alone, with no look at any other.
    pub fn is_plain(&self) -> bool {
        use Measure::*;
        let is_of_body = matches!(
            self.measure,
            Hp | Level
                | IsPlayer
                | IsPet
                | Class
                | Kind
                | Tag
                | Standing
                | Faction
                | Moving
                | Sitting
                | InFight
                | HasStatus
                | Stacks
                | InArea
                | Stealth
                | Suspicious
                | Using
        );
        self.is_about_zone() || (is_of_body && matches!(self.subject, Subject::ITSELF | Subject::Candidate))
    }

    pub fn is_about_zone(&self) -> bool {
        self.measure.name.starts_with(crate::formula::ZONE_PREFIX)
    }

    pub fn reads(&self) -> Reads {
        let reads = self.counted.map_or(self.measure.reads, |pick| pick.reads() | OTHERS);
        let of_another = if reads.contains(SELF) { reads | OTHERS } else { reads };
        match self.subject {
            Subject::ITSELF => reads,
            Subject::Picked(pick) => pick.reads() | of_another,
            Subject::Candidate => of_another,
        }
    }
}
