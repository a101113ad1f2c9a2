//! What each status does, and which skills give it how often.

use aggrod_content::tables::StatusRow;

use super::damage::best_blow;
use crate::draft::{Draft, Row, seconds};
use crate::rathena::mobs::Mob;
use crate::rathena::skills::Skill;

const DURATION_MS_MAX: i64 = 86_400_000;
/// Those that a condition means by `anybad`.
pub(in crate::rathena) const AILMENTS: [&str; 8] =
    ["stone", "freeze", "stun", "sleep", "poison", "curse", "silence", "blind"];

#[derive(Clone)]
pub(in crate::rathena) struct Status {
    name: &'static str,
    cells: Row,
    duration_ms: i64,
    /// With this duration its id is its name, which is what a condition asks for.
    usual_ms: i64,
    pub is_harmful: bool,
    /// In percent: what it makes of the damage that its bearer deals.
    pub boost: Option<i64>,
}

fn bane(name: &'static str, effect: &str, seconds: i64) -> Status {
    let (cells, usual_ms) = ([("effect", effect)].into(), seconds * 1000);
    Status { name, cells, duration_ms: usual_ms, usual_ms, is_harmful: true, boost: None }
}

fn boon(name: &'static str, effect: &str, seconds: i64) -> Status {
    Status { is_harmful: false, ..bane(name, effect, seconds) }
}

fn boost(name: &'static str, percent: i64) -> Status {
    Status { boost: Some(percent), ..boon(name, "damage_dealt", 10).factor(percent) }
}

fn guard(name: &'static str, percent: i64, seconds: i64) -> Status {
    boon(name, "damage_taken", seconds).factor(percent)
}

pub(in crate::rathena) fn named(name: &str) -> Option<Status> {
    Some(match name {
        "stun" => bane("stun", "stun", 5),
        // A hit ends these two.
        "freeze" => bane("freeze", "sleep", 12),
        "stone" => bane("stone", "sleep", 20),
        "sleep" => bane("sleep", "sleep", 30),
        "silence" => bane("silence", "silence", 30),
        "blind" => bane("blind", "marker", 30),
        "poison" => bane("poison", "marker", 60).with("on_pulse", "damage(2 + it.max_hp * 0.015, if = it.hp > 25%)"),
        "bleeding" => bane("bleeding", "damage_over_time", 120).with("amount", 500).with("interval", 10),
        "curse" => bane("curse", "slow", 30).factor(25),
        "held" => bane("held", "root", 15),
        "hiding" => boon("hiding", "hidden", 30),
        _ => return None,
    })
}

/// The name of the common status that a skill gives, and its chance in percent before any resistance.
fn ailment(skill: &str, level: i64) -> Option<(&'static str, i64)> {
    Some(match skill {
        "NPC_STUNATTACK" | "NPC_LICK" => ("stun", 20 * level),
        "NPC_PETRIFYATTACK" => ("stone", 20 * level),
        "NPC_SLEEPATTACK" => ("sleep", 20 * level),
        "NPC_SILENCEATTACK" => ("silence", 20 * level),
        "NPC_BLINDATTACK" => ("blind", 20 * level),
        "NPC_POISON" => ("poison", 20 * level),
        "NPC_BLEEDING" => ("bleeding", 20 * level),
        "NPC_CURSEATTACK" => ("curse", 20 * level),
        "NPC_WIDESTUN" => ("stun", 100),
        "NPC_WIDEFREEZE" | "WZ_STORMGUST" | "HT_FREEZINGTRAP" => ("freeze", 100),
        "NPC_WIDESTONE" => ("stone", 100),
        "NPC_WIDESLEEP" => ("sleep", 100),
        "NPC_WIDESILENCE" | "PR_LEXDIVINA" => ("silence", 100),
        "NPC_GRANDDARKNESS" | "HT_FLASHER" => ("blind", 100),
        "AS_VENOMDUST" => ("poison", 100),
        "NPC_WIDEBLEEDING" => ("bleeding", 100),
        "NPC_WIDECURSE" | "NPC_HELLJUDGEMENT" => ("curse", 100),
        "NPC_STOP" | "HT_ANKLESNARE" | "PF_SPIDERWEB" | "RG_CLOSECONFINE" | "LK_SPIRALPIERCE" => ("held", 100),
        "AS_SONICBLOW" => ("stun", 10 + 2 * level),
        "BS_HAMMERFALL" => ("stun", (20 + 10 * level).min(50 + 5 * level)),
        "CR_SHIELDCHARGE" => ("stun", 15 + 5 * level),
        "WZ_METEOR" => ("stun", 3 * level),
        "TF_THROWSTONE" => ("stun", 5),
        "HT_LANDMINE" => ("stun", 10),
        "NPC_DRAGONFEAR" => ("stun", 25),
        "MG_FROSTDIVER" | "WZ_FROSTNOVA" => ("freeze", (35 + 3 * level).min(60 + level)),
        "MG_STONECURSE" => ("stone", 20 + 4 * level),
        "HT_SANDMAN" => ("sleep", 40 + 10 * level),
        "WZ_VERMILION" => ("blind", (4 * level).min(40)),
        "CR_HOLYCROSS" | "NPC_DARKCROSS" => ("blind", 3 * level),
        "NPC_EVILLAND" => ("blind", 5 * level),
        "TF_SPRINKLESAND" => ("blind", 15),
        "TF_POISON" => ("poison", 10 + 4 * level),
        "NPC_ACIDBREATH" => ("poison", 70),
        "AM_ACIDTERROR" => ("bleeding", 3 * level),
        "HW_NAPALMVULCAN" => ("curse", 5 * level),
        _ => return None,
    })
}

/// A status that is one skill's own. The server adds to the time of a step, so 25% more is 80% of the speed.
fn own(skill: &str, level: i64, mob: &Mob) -> Option<Status> {
    Some(match skill {
        "AL_DECAGI" => bane("decrease_agi", "slow", 40).factor(80),
        "WZ_QUAGMIRE" => bane("quagmire", "slow", 1).factor(67),
        // The shield breaks at the first hit, and takes the status with it.
        "PR_LEXAETERNA" => bane("lex_aeterna", "damage_taken", 600).factor(200).with("effects", "absorb(1)"),
        "TF_HIDING" => named("hiding")?,
        "AS_CLOAKING" | "NPC_INVISIBLE" => boon("cloaking", "hidden", 10),
        "AL_INCAGI" => boon("increase_agi", "haste", 60).factor(133),
        "NPC_AGIUP" => boon("agility_up", "haste", 10).factor(200),
        "NPC_POWERUP" => boost("power_up", 300),
        "BS_MAXIMIZE" => boost("maximize", best_blow(mob)),
        "HP_ASSUMPTIO" => guard("assumptio", 50, 100),
        "NPC_BARRIER" | "NPC_INVINCIBLE" => guard("barrier", 0, 15),
        "NPC_STONESKIN" => guard("stone_skin", 80 - 20 * ((level - 1) % 5), 30),
        "CR_AUTOGUARD" => guard("guard", 100 - blocked_percent(level), 300),
        _ => return None,
    })
}

/// Of the blows on someone under Guard.
pub(in crate::rathena) fn blocked_percent(level: i64) -> i64 {
    (0..level.min(10)).map(|below| 5 - below / 2).sum()
}

/// The status that a skill gives, and its chance in percent.
pub(in crate::rathena) fn given_by(skill: &Skill, level: i64, mob: &Mob) -> Option<(Status, i64)> {
    let name = skill.name();
    let (status, percent) = match ailment(name, level) {
        Some((status, percent)) => (named(status)?, percent),
        None if name == "AL_DECAGI" => {
            (own(name, level, mob)?, 50 + 3 * level + (mob.stat("Level") + mob.stat("Int")) / 5)
        }
        None => (own(name, level, mob)?, 100),
    };
    let keys: &[_] = match name {
        // Their durations in the database are of something else.
        "AS_CLOAKING" | "BS_MAXIMIZE" | "WZ_QUAGMIRE" | "TF_THROWSTONE" | "NPC_DRAGONFEAR" => &[],
        _ => &["Duration2", "Duration1"],
    };
    let listed_ms = keys.iter().map(|key| skill.at(level, key)).find(|&ms| ms > 0);
    Some((status.lasting(listed_ms), percent.min(100)))
}

/// For a skill that is not known, of which only the database says what it gives.
pub(in crate::rathena) fn guessed(skill: &Skill, level: i64) -> Option<(Status, i64)> {
    let status = named(AILMENTS.into_iter().chain(["bleeding"]).find(|name| skill.is("Status", name))?)?;
    let listed_ms = Some(skill.at(level, "Duration2")).filter(|&ms| ms > 0);
    Some((status.lasting(listed_ms), if skill.does_damage() { 20 } else { 100 }))
}

impl Status {
    fn with(self, column: &'static str, value: impl ToString) -> Status {
        Status { cells: self.cells.with(column, value), ..self }
    }

    fn factor(self, percent: i64) -> Status {
        self.with("factor", format!("{percent}%"))
    }

    pub fn lasting(self, ms: Option<i64>) -> Status {
        Status { duration_ms: ms.unwrap_or(self.duration_ms).clamp(100, DURATION_MS_MAX), ..self }
    }

    /// Gives its id. A formula cannot name one that is numbered, so that tells its boost and duration.
    pub fn add(&self, draft: &mut Draft) -> String {
        let name = self.boost.map_or(self.name.to_owned(), |percent| format!("{}_{percent}", self.name));
        let stem = match self.duration_ms {
            ms if ms == self.usual_ms => name,
            ms if ms % 1000 == 0 => format!("{name}_{}s", ms / 1000),
            ms => format!("{name}_{ms}ms"),
        };
        draft.add_once(StatusRow::TABLE, &stem, self.cells.clone().with("duration", seconds(self.duration_ms)))
    }
}
