//! How hard each skill hits, before any defence or element.

use crate::rathena::mobs::Mob;
use crate::rathena::skills::Skill;

/// Of one landing, with all its hits.
#[derive(Clone, Default)]
pub(in crate::rathena) struct Damage {
    /// Of the user's attack.
    pub percent: i64,
    pub points: i64,
    /// In place of both. A divisor may follow it.
    pub formula: Option<String>,
    /// In percent, unless it is sure.
    pub chance: Option<f64>,
}

pub(in crate::rathena) const DRAINS: [&str; 3] = ["NPC_BLOODDRAIN", "NPC_ENERGYDRAIN", "NPC_VAMPIRE_GIFT"];
const ELEMENTS: [&str; 10] =
    ["WATER", "GROUND", "FIRE", "WIND", "POISON", "HOLY", "DARKNESS", "UNDEAD", "TELEKINESIS", "RANDOM"];

pub(in crate::rathena) fn is_elemental(name: &str) -> bool {
    name.strip_prefix("NPC_").and_then(|rest| rest.strip_suffix("ATTACK")).is_some_and(|word| ELEMENTS.contains(&word))
}

/// In percent of the user's attack, for each hit.
fn weapon_ratio(name: &str, level: i64) -> Option<i64> {
    Some(match name {
        _ if is_elemental(name) => 100 * level,
        "NPC_FIREBREATH" | "NPC_ICEBREATH" | "NPC_THUNDERBREATH" | "NPC_ACIDBREATH" | "NPC_DARKNESSBREATH" => {
            100 * level
        }
        "NPC_BLOODDRAIN" | "NPC_HELLJUDGEMENT" | "NPC_PULSESTRIKE" | "ASC_BREAKER" => 100 * level,
        "NPC_STUNATTACK" | "NPC_CURSEATTACK" | "NPC_BLINDATTACK" | "NPC_SILENCEATTACK" | "NPC_SLEEPATTACK" => 100,
        "NPC_PETRIFYATTACK" | "NPC_POISON" | "NPC_BLEEDING" | "NPC_CRITICALWOUND" | "NPC_MENTALBREAKER" => 100,
        "NPC_ARMORBRAKE" | "NPC_HELMBRAKE" | "NPC_SHIELDBRAKE" | "NPC_CHANGEUNDEAD" | "NPC_GUIDEDATTACK" => 100,
        "NPC_RANGEATTACK" | "NPC_SPLASHATTACK" | "TF_POISON" | "LK_SPIRALPIERCE" | "HT_FREEZINGTRAP" => 100,
        "NPC_PIERCINGATT" => 75,
        "NPC_COMBOATTACK" => 100 + 25 * level,
        "NPC_VAMPIRE_GIFT" => 200 + 100 * ((level - 1) % 5),
        "NPC_EARTHQUAKE" => 200 + 100 * (level + level / 2 + i64::from(level > 4)),
        "KN_PIERCE" => 100 + 10 * level,
        "SM_MAGNUM" | "KN_SPEARSTAB" | "AS_GRIMTOOTH" | "CR_SHIELDCHARGE" | "AM_DEMONSTRATION" => 100 + 20 * level,
        "SM_BASH" | "RG_INTIMIDATE" => 100 + 30 * level,
        "CR_HOLYCROSS" | "NPC_DARKCROSS" => 100 + 35 * level,
        "KN_BOWLINGBASH" | "CR_GRANDCROSS" | "NPC_GRANDDARKNESS" => 100 + 40 * level,
        "MC_MAMMONITE" | "KN_SPEARBOOMERANG" => 100 + 50 * level,
        "KN_BRANDISHSPEAR" => (100 + 20 * level) * [8, 12, 14, 15][((level - 1) / 3).min(3) as usize] / 8,
        "AS_SONICBLOW" => 300 + 50 * level,
        "ASC_METEORASSAULT" => 40 + 40 * level,
        "AC_DOUBLE" => 90 + 10 * level,
        "AC_SHOWER" => 75 + 5 * level,
        "AC_CHARGEARROW" => 150,
        "SN_SHARPSHOOTING" => 140 * level,
        "AM_ACIDTERROR" => 50 + 50 * level,
        "TF_SPRINKLESAND" => 130,
        _ => return None,
    })
}

/// In percent of the user's magic attack, for each hit.
fn magic_ratio(name: &str, level: i64) -> Option<i64> {
    Some(match name {
        "MG_FIREBOLT" | "MG_COLDBOLT" | "MG_LIGHTNINGBOLT" | "MG_SOULSTRIKE" | "WZ_EARTHSPIKE" | "WZ_JUPITEL" => 100,
        "WZ_METEOR" | "WZ_HEAVENDRIVE" | "NPC_DARKSTRIKE" | "NPC_DARKTHUNDER" | "NPC_MAGICALATTACK" => 100,
        "MG_FIREWALL" => 50,
        "MG_THUNDERSTORM" => 80,
        "HW_NAPALMVULCAN" => 125,
        "MG_FIREBALL" | "MG_NAPALMBEAT" => 70 + 10 * level,
        "MG_FROSTDIVER" => 100 + 10 * level,
        "WZ_FROSTNOVA" => (100 + 10 * level) * 2 / 3,
        "WZ_FIREPILLAR" => 40 + 20 * level,
        "WZ_VERMILION" => 80 + 20 * level,
        "WZ_SIGHTRASHER" => 100 + 20 * level,
        "WZ_WATERBALL" => 100 + 30 * level,
        "WZ_STORMGUST" | "CR_GRANDCROSS" | "NPC_GRANDDARKNESS" => 100 + 40 * level,
        "NPC_ENERGYDRAIN" => 100 + 100 * level,
        _ => return None,
    })
}

/// What each hit takes beside any ratio.
fn points(name: &str, level: i64, mob: &Mob) -> Option<i64> {
    let trap = |force: i64| level * force * (100 + mob.stat("Int")) / 100;
    Some(match name {
        "TF_THROWSTONE" => 30,
        "TF_POISON" => 15 * level,
        "WZ_FIREPILLAR" => 100 + 50 * level,
        "NPC_EVILLAND" if level > 6 => 666,
        "NPC_EVILLAND" => 100 * level,
        "LK_SPIRALPIERCE" => (mob.stat("Str") / 10).pow(2),
        "ASC_BREAKER" => 750 + 5 * level * mob.stat("Int"),
        "HT_LANDMINE" => trap(mob.stat("Dex") + 75),
        "HT_BLASTMINE" => trap(mob.stat("Dex") / 2 + 50),
        "HT_CLAYMORETRAP" => trap(mob.stat("Dex") / 2 + 75),
        _ => return None,
    })
}

/// For those that go by someone's HP.
fn by_formula(name: &str, level: i64) -> Option<Damage> {
    let (formula, chance) = match name {
        "NPC_SELFDESTRUCTION" => ("hp_points".to_owned(), None),
        "NPC_DARKBREATH" => (format!("it.hp_points * {} / 100", 50 / (6 - level.min(5))), Some(50.0)),
        "NPC_DARKBLESSING" => ("(it.hp_points - 1)".to_owned(), Some((50 + 5 * level).min(100) as f64)),
        _ => return None,
    };
    Some(Damage { formula: Some(formula), chance, ..Damage::default() })
}

/// A formula for the SP that it takes, in percent of the most that its target can have.
pub(in crate::rathena) fn sp_taken(name: &str, level: i64) -> Option<String> {
    Some(match name {
        "NPC_MENTALBREAKER" => [12, 16, 25, 50, 100].get(level as usize - 1).unwrap_or(&level).to_string(),
        "NPC_WIDESOULDRAIN" => format!("it.resource:sp * {} / 5", (level - 1) % 5 + 1),
        "HT_SHOCKWAVE" => (5 + 15 * level).to_string(),
        _ => return None,
    })
}

fn hits(skill: &Skill, level: i64) -> i64 {
    match skill.name() {
        // By the target's size, and a player's is medium.
        "KN_PIERCE" => 2,
        // A monster needs no water, so each cell around it gives a ball.
        "WZ_WATERBALL" => (2 * skill.unit_at(level, "Layout").clamp(0, 7) + 1).pow(2),
        // A negative count only divides the damage for show.
        _ => skill.at(level, "HitCount").clamp(1, 100),
    }
}

/// `None` for a skill that does no damage, or is not known.
pub(in crate::rathena) fn known(skill: &Skill, level: i64, mob: &Mob) -> Option<Damage> {
    let (name, hits) = (skill.name(), hits(skill, level));
    let weapon = if name == "NPC_CRITICALSLASH" { Some(best_blow(mob)) } else { weapon_ratio(name, level) };
    let magic = magic_ratio(name, level).map(|ratio| (mob.magic_attack() * ratio / 100).max(1));
    match [weapon, magic, points(name, level, mob)] {
        [None, None, None] => by_formula(name, level),
        parts => {
            let [percent, magic, points] = parts.map(|part| hits * part.unwrap_or(0));
            Some(Damage { percent, points: magic + points, ..Damage::default() })
        }
    }
}

/// For a skill of which only the database says that it does damage.
pub(in crate::rathena) fn guessed(skill: &Skill, level: i64, mob: &Mob) -> Damage {
    match skill.is("Type", "Magic") {
        true => Damage { points: hits(skill, level) * mob.magic_attack().max(1), ..Damage::default() },
        false => Damage { percent: hits(skill, level) * 100, ..Damage::default() },
    }
}

/// Its highest attack in percent of its mean, to the nearest ten so that types can share a skill.
pub(in crate::rathena) fn best_blow(mob: &Mob) -> i64 {
    let [mean, most] = mob.attack().map(|figure| figure.max(1));
    ((most * 100 / mean + 5) / 10 * 10).min(200)
}
