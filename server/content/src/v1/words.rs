//! Release 1's words. Their parsers still read the short forms of the `conditions` and `first_target` columns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::cell::{FromValue, from_value, read_choice, read_id, read_one};
use crate::choices::choices;
use crate::schema::{Column, METRES_MAX, SECONDS_MAX, id, metres, seconds, share, whole};
use crate::{Formula, Key, Millis, Share};

choices! {
    /// What a rule does.
    Action { Flee, CallHelp, Heal, Buff, Debuff, Skill, Beg, Summon, Hide, Say, Signal, SetPhase, OpenDoor, CloseDoor, Run,
        Teleport, Recall, Emote
    }
    /// Whom a rule acts on.
    Target {
        #[strum(serialize = "self")] Itself,
        Current, Attacker, Random, Second, Nearest, Farthest, WeakestAlly, Owner,
        Leader, Adjacent, NearestLeader, BehindLeader
    }
}

impl Action {
    /// Whether the action uses a skill, with its wind-up and recovery.
    pub fn casts(self) -> bool {
        matches!(self, Action::Heal | Action::Buff | Action::Debuff | Action::Skill)
    }

    /// Whether the monster stops fighting for a while.
    pub fn changes_mode(self) -> bool {
        matches!(self, Action::Flee | Action::Hide | Action::Beg)
    }
}

impl Target {
    /// Whether it means the monster itself, or someone on its side.
    pub fn is_friend(self) -> bool {
        matches!(self, Target::Itself | Target::WeakestAlly | Target::Owner | Target::Leader)
    }
}

/// One way to narrow down whom an aggressive monster attacks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTarget {
    LowestLevel,
    LowestHp,
    Nearest,
    Sitting,
    Character,
    Summon,
    Class(Key),
}

impl FirstTarget {
    const WORDS: [(&'static str, FirstTarget); 6] = [
        ("lowest_level", FirstTarget::LowestLevel),
        ("lowest_hp", FirstTarget::LowestHp),
        ("nearest", FirstTarget::Nearest),
        ("sitting", FirstTarget::Sitting),
        ("character", FirstTarget::Character),
        ("summon", FirstTarget::Summon),
    ];
}

impl FromStr for FirstTarget {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':') {
            Some((word, class)) if word.trim().eq_ignore_ascii_case("class") => {
                Ok(FirstTarget::Class(Key::from(&read_id(class.trim())?)))
            }
            _ => {
                let word = read_choice(text, &Self::WORDS.map(|(word, _)| word)).map_err(|e| e + " (or class:ID)")?;
                Ok(Self::WORDS.iter().find(|(known, _)| *known == word).map_or(FirstTarget::Nearest, |entry| entry.1))
            }
        }
    }
}

impl fmt::Display for FirstTarget {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FirstTarget::Class(class) => write!(out, "class:{class}"),
            _ => out.write_str(Self::WORDS.iter().find(|(_, rule)| rule == self).map_or("", |entry| entry.0)),
        }
    }
}

/// Something that happens to a monster, which a rule can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    Spawn,
    Engage,
    Kill,
    Reset,
    Death,
    Signal(Key),
    HitBy(Key),
    HitFromRange,
    HitInMelee,
    /// A rule with this name or `cooldown_group` has fired.
    After(Key),
    /// The graph or hook with this id says that it is time.
    Scripted(Key),
}

/// Something that is so or not at any moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    HpBelow(Share),
    FightTime(Millis),
    Listed(u32),
    TargetBeyond(f32),
    AllyHpBelow(Share),
    Phase(u32),
    SummonsBelow(u32),
    CannotReach,
    HasStatus(Key),
    TargetHasStatus(Key),
    InState(Key),
}

/// One item of a rule's conditions.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    On(Trigger),
    Is(Test),
    Not(Test),
    Formula(Formula),
    Pattern(u32),
}

impl Condition {
    /// Each condition as it is written, and what it means.
    pub const WORDS: [(&'static str, &'static str); 25] = [
        ("hp_below:SHARE", "Its HP is at or below this share. The `hp_below` column says the same."),
        ("fight_time:SECONDS", "The fight has lasted this long."),
        ("listed:N", "At least this many are on its aggro list."),
        ("target_beyond:METRES", "Its target is farther than this."),
        ("ally_hp_below:SHARE", "An ally in sight, within the `ally_range` setting, is at or below this share of HP."),
        ("phase:N", "It is in this phase. Every fight starts in phase 1."),
        ("summons_below:N", "Fewer than this many of its summons are alive."),
        ("cannot_reach", "It cannot reach whoever hit it last."),
        ("has_status:ID", "It has this status."),
        ("target_has_status:ID", "Its target has this status."),
        ("in_state:NAME", "One of its state machines is in this state."),
        ("on_spawn", "Event: it has spawned. `summon`, `buff`, `set_phase` and `run` rules fire again after a reset."),
        ("always", "Event: the same as `on_spawn`."),
        ("on_engage", "Event: its fight has begun."),
        ("on_combat", "Event: the same as `on_engage`."),
        ("on_kill", "Event: it has killed someone."),
        ("on_reset", "Event: it gives up. Only `say`, `emote`, `signal` and the moving of a door can follow."),
        ("on_death", "Event: it dies. A skill lands at once, and summons outlive it by the `orphan_time` setting."),
        ("signal:NAME", "Event: an ally has sent this signal."),
        ("hit_by:SKILL", "Event: this skill has hit it."),
        ("hit_from_range", "Event: it was hit from more than 1 m beyond its `reach`."),
        ("hit_in_melee", "Event: it was hit from no farther than that."),
        ("after:NAME", "Event: a rule of its own with this `name` or `cooldown_group` has fired."),
        ("scripted:ID", "Event: in a fight, this graph has succeeded or this hook has said yes."),
        ("pattern:N", "For a `skill` rule with no skill: this pattern of its asset gives the order of skills."),
    ];

    /// The words without their values.
    fn heads() -> impl Iterator<Item = &'static str> {
        Self::WORDS.into_iter().map(|(form, _)| form.split(':').next().unwrap_or(form))
    }

    /// Checks a condition, and gives its one spelling.
    pub(crate) fn spell(text: &str) -> Result<String, String> {
        text.parse::<Condition>().map(|condition| condition.to_string())
    }

    fn positive(text: &str) -> Result<Condition, String> {
        use Condition::{Is, On};
        let (word, value) = text.split_once(':').map_or((text, None), |(word, value)| (word, Some(value.trim())));
        let word = read_choice(word, &Self::heads().collect::<Vec<_>>())?;
        let count = whole(0, 10_000);
        Ok(match (word, value) {
            ("hp_below", Some(value)) => Is(Test::HpBelow(argument(share(), value)?)),
            ("fight_time", Some(value)) => Is(Test::FightTime(argument(seconds(0.0, SECONDS_MAX), value)?)),
            ("listed", Some(value)) => Is(Test::Listed(argument(count, value)?)),
            ("target_beyond", Some(value)) => Is(Test::TargetBeyond(argument(metres(0.0, METRES_MAX), value)?)),
            ("ally_hp_below", Some(value)) => Is(Test::AllyHpBelow(argument(share(), value)?)),
            ("phase", Some(value)) => Is(Test::Phase(argument(count, value)?)),
            ("summons_below", Some(value)) => Is(Test::SummonsBelow(argument(count, value)?)),
            ("cannot_reach", None) => Is(Test::CannotReach),
            ("has_status", Some(value)) => Is(Test::HasStatus(argument(id(), value)?)),
            ("target_has_status", Some(value)) => Is(Test::TargetHasStatus(argument(id(), value)?)),
            ("in_state", Some(value)) => Is(Test::InState(argument(id(), value)?)),
            ("on_spawn" | "always", None) => On(Trigger::Spawn),
            ("on_engage" | "on_combat", None) => On(Trigger::Engage),
            ("on_kill", None) => On(Trigger::Kill),
            ("on_reset", None) => On(Trigger::Reset),
            ("on_death", None) => On(Trigger::Death),
            ("signal", Some(value)) => On(Trigger::Signal(argument(id(), value)?)),
            ("hit_by", Some(value)) => On(Trigger::HitBy(argument(id(), value)?)),
            ("hit_from_range", None) => On(Trigger::HitFromRange),
            ("hit_in_melee", None) => On(Trigger::HitInMelee),
            ("after", Some(value)) => On(Trigger::After(argument(id(), value)?)),
            ("scripted", Some(value)) => On(Trigger::Scripted(argument(id(), value)?)),
            ("pattern", Some(value)) => Condition::Pattern(argument(crate::tables::fsm(), value)?),
            (_, Some(_)) => return Err(format!("{word} takes no value")),
            (_, None) => return Err(format!("{word} needs a value, as in {word}:VALUE")),
        })
    }
}

fn is_short_form(text: &str) -> bool {
    let word = text.split(':').next().unwrap_or(text).trim_start_matches("not ");
    read_choice(word, &Condition::heads().collect::<Vec<_>>()).is_ok()
}

fn argument<T: FromValue>(column: Column, text: &str) -> Result<T, String> {
    T::from_value(&read_one(column.kind, text)?).ok_or_else(|| format!("{text:?} does not fit here"))
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let negated =
            text.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("not")).map(|(_, rest)| rest.trim());
        match (Condition::positive(negated.unwrap_or(text)), negated) {
            (Ok(condition), None) => Ok(condition),
            (Ok(Condition::Is(test)), Some(_)) => Ok(Condition::Not(test)),
            (Ok(Condition::Pattern(_)), Some(_)) => Err("\"not\" cannot stand before a pattern".to_owned()),
            (Ok(event), Some(_)) => Err(format!("{event} is an event, and \"not\" cannot stand before one")),
            // For a lone word with a value, its own error says more.
            (Err(error), _)
                if text.contains(':')
                    && !text.contains(['<', '>', '=', '('])
                    && !text.contains(" and ")
                    && !text.contains(" or ") =>
            {
                text.parse().map(Condition::Formula).map_err(|newer| if is_short_form(text) { error } else { newer })
            }
            (Err(_), _) => text.parse().map(Condition::Formula),
        }
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trigger::Spawn => write!(out, "on_spawn"),
            Trigger::Engage => write!(out, "on_engage"),
            Trigger::Kill => write!(out, "on_kill"),
            Trigger::Reset => write!(out, "on_reset"),
            Trigger::Death => write!(out, "on_death"),
            Trigger::Signal(name) => write!(out, "signal:{name}"),
            Trigger::HitBy(skill) => write!(out, "hit_by:{skill}"),
            Trigger::HitFromRange => write!(out, "hit_from_range"),
            Trigger::HitInMelee => write!(out, "hit_in_melee"),
            Trigger::After(name) => write!(out, "after:{name}"),
            Trigger::Scripted(id) => write!(out, "scripted:{id}"),
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Test::HpBelow(share) => write!(out, "hp_below:{share}"),
            Test::FightTime(time) => write!(out, "fight_time:{}", f64::from(time.0) / 1000.0),
            Test::Listed(count) => write!(out, "listed:{count}"),
            Test::TargetBeyond(distance) => write!(out, "target_beyond:{distance}"),
            Test::AllyHpBelow(share) => write!(out, "ally_hp_below:{share}"),
            Test::Phase(phase) => write!(out, "phase:{phase}"),
            Test::SummonsBelow(count) => write!(out, "summons_below:{count}"),
            Test::CannotReach => write!(out, "cannot_reach"),
            Test::InState(state) => write!(out, "in_state:{state}"),
            Test::HasStatus(status) => write!(out, "has_status:{status}"),
            Test::TargetHasStatus(status) => write!(out, "target_has_status:{status}"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Condition::On(trigger) => trigger.fmt(out),
            Condition::Is(test) => test.fmt(out),
            Condition::Not(test) => write!(out, "not {test}"),
            Condition::Formula(formula) => formula.fmt(out),
            Condition::Pattern(fsm) => write!(out, "pattern:{fsm}"),
        }
    }
}

from_value! {
    Condition: Text(text) => text.parse().ok();
    FirstTarget: Text(text) => text.parse().ok();
}

impl FirstTarget {
    /// The formula that it is short for. Lower is better, and where nobody fits, all rank the same.
    pub(crate) fn rank(&self) -> Formula {
        Formula::built_in(&match self {
            FirstTarget::LowestLevel => "it.level".to_owned(),
            FirstTarget::LowestHp => "it.hp_points".to_owned(),
            FirstTarget::Nearest => "it.distance".to_owned(),
            FirstTarget::Sitting => "not it.sitting".to_owned(),
            FirstTarget::Character => "not it.is_player".to_owned(),
            FirstTarget::Summon => "not it.is_pet".to_owned(),
            FirstTarget::Class(class) => format!("not it.class:{class}"),
        })
    }
}
