//! `mob_db.yml`, and the bits of a monster's mode.

use std::collections::{BTreeMap, BTreeSet};

use super::Mode;
use super::database::{self, Entry, Form};
use super::folder::Folder;
use crate::draft::id_from;
use crate::report::{ImportError, Report};

pub(super) mod bits {
    pub const CAN_MOVE: u32 = 0x1;
    pub const LOOTER: u32 = 0x2;
    pub const AGGRESSIVE: u32 = 0x4;
    pub const ASSIST: u32 = 0x8;
    pub const SENSES_CASTS_IDLE: u32 = 0x10;
    pub const NO_RANDOM_WALK: u32 = 0x20;
    pub const NO_CAST: u32 = 0x40;
    pub const CAN_ATTACK: u32 = 0x80;
    pub const SENSES_CASTS_CHASING: u32 = 0x200;
    pub const ANGRY: u32 = 0x800;
    pub const TARGET_WEAK: u32 = 0x4000;
    pub const RANDOM_TARGET: u32 = 0x8000;
    /// One for each kind of attack that takes only 1 HP: melee, magic, ranged and any other.
    pub const IGNORES_ALL: u32 = 0x17_0000;
    pub const DETECTOR: u32 = 0x200_0000;
    pub const STATUS_IMMUNE: u32 = 0x400_0000;
}

/// All count, as a mode change is told from a return to the monster's own mode by comparing them.
const MODES: [(&str, u32); 26] = [
    ("CanMove", bits::CAN_MOVE),
    ("Looter", bits::LOOTER),
    ("Aggressive", bits::AGGRESSIVE),
    ("Assist", bits::ASSIST),
    ("CastSensorIdle", bits::SENSES_CASTS_IDLE),
    ("NoRandomWalk", bits::NO_RANDOM_WALK),
    ("NoCast", bits::NO_CAST),
    ("CanAttack", bits::CAN_ATTACK),
    ("CastSensorChase", bits::SENSES_CASTS_CHASING),
    ("ChangeChase", 0x400),
    ("Angry", bits::ANGRY),
    ("ChangeTargetMelee", 0x1000),
    ("ChangeTargetChase", 0x2000),
    ("TargetWeak", bits::TARGET_WEAK),
    ("RandomTarget", bits::RANDOM_TARGET),
    ("IgnoreMelee", 0x1_0000),
    ("IgnoreMagic", 0x2_0000),
    ("IgnoreRanged", 0x4_0000),
    ("Mvp", 0x8_0000),
    ("IgnoreMisc", 0x10_0000),
    ("KnockBackImmune", 0x20_0000),
    ("TeleportBlock", 0x40_0000),
    ("FixedItemDrop", 0x100_0000),
    ("Detector", bits::DETECTOR),
    ("StatusImmune", bits::STATUS_IMMUNE),
    ("SkillImmune", 0x800_0000),
];
/// The modes that each adds.
const CLASSES: [(&str, u32); 4] =
    [("Boss", 0x620_0000), ("Guardian", 0x400_0000), ("Battlefield", 0xC00_0000), ("Event", 0x100_0000)];

const ATTACK_MS_MAX: i64 = 8000;
const USUAL_STEP_MS: i64 = 150;
const ATTACK_MAX: i64 = 2_000_000_000;

const FORM: Form = Form {
    file: "mob_db.yml",
    kind: "MOB_DB",
    required: &["AegisName", "Name"],
    numbers: &[
        "Level",
        "Hp",
        "Attack",
        "Attack2",
        "Int",
        "AttackRange",
        "SkillRange",
        "ChaseRange",
        "WalkSpeed",
        "AttackDelay",
        "AttackMotion",
        "ClientAttackMotion",
    ],
};

pub(super) struct Mob {
    /// In the content.
    pub id: String,
    pub entry: Entry,
    pub mode: u32,
    pub is_renewal: bool,
}

pub(super) type Mobs = BTreeMap<i64, Mob>;

impl Mob {
    pub fn is(&self, bit: u32) -> bool {
        self.mode & bit != 0
    }

    /// Such as `Level` or `Int`.
    pub fn stat(&self, key: &str) -> i64 {
        self.entry.number(key, 1).clamp(0, 10_000)
    }

    /// The mean and the most.
    pub fn attack(&self) -> [i64; 2] {
        let [first, second] = self.attack_figures();
        if self.is_renewal { [first, first * 6 / 5] } else { [(first + second.max(first)) / 2, second.max(first)] }
    }

    /// The mean. In Renewal the second figure of its attack is a part of it.
    pub fn magic_attack(&self) -> i64 {
        let int = self.stat("Int");
        match self.is_renewal {
            true => int + self.stat("Level") + self.attack_figures()[1],
            false => int + ((int / 7).pow(2) + (int / 5).pow(2)) / 2,
        }
    }

    fn attack_figures(&self) -> [i64; 2] {
        ["Attack", "Attack2"].map(|key| self.entry.number(key, 0).clamp(0, ATTACK_MAX))
    }

    /// From one cell to the next.
    pub fn step_ms(&self) -> i64 {
        self.entry.number("WalkSpeed", USUAL_STEP_MS).clamp(20, 1000)
    }

    /// Never less than the animation takes.
    pub fn attack_interval_ms(&self) -> i64 {
        self.entry.number("AttackDelay", 0).clamp(100, ATTACK_MS_MAX).max(self.attack_motion_ms())
    }

    pub fn attack_motion_ms(&self) -> i64 {
        self.entry.number("AttackMotion", 0).clamp(0, ATTACK_MS_MAX)
    }

    /// Half a cell more, which takes in the diagonal neighbour.
    pub fn attack_metres(&self) -> f64 {
        self.entry.number("AttackRange", 0).clamp(1, 40) as f64 + 0.5
    }
}

pub(super) fn read(folder: &Folder, report: &mut Report) -> Result<Mobs, ImportError> {
    let entries =
        database::load(folder, &FORM, report)?.ok_or_else(|| folder.missing(&folder.of_mode("db", FORM.file)))?;
    let mut taken = BTreeSet::new();
    let mob = |(number, entry): (i64, Entry)| {
        let mut id = id_from(entry.text("AegisName").unwrap_or("mob"));
        while !taken.insert(id.clone()) {
            id = format!("{id}.{}", number.unsigned_abs());
        }
        (number, Mob { id, mode: mode_of(&entry, report), is_renewal: folder.mode == Mode::Renewal, entry })
    };
    Ok(entries.into_iter().map(mob).collect())
}

/// `Ai` replaces all the bits so far, `Modes` then sets or clears some, and the class adds its own at the end.
fn mode_of(entry: &Entry, report: &mut Report) -> u32 {
    let mut mode = 0;
    for version in &entry.versions {
        if let Some(ai) = version.text_of("Ai") {
            mode = ai.parse().ok().and_then(mode_of_ai).unwrap_or_else(|| {
                report.warnings.push(entry.origin.note(format!("the Ai {ai:?} is unknown, and is taken as 06")));
                0
            });
        }
        for (name, value) in version.get("Modes").into_iter().flat_map(|modes| modes.entries()) {
            let bit = MODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map_or(0, |&(_, bit)| bit);
            mode = if value.is_true() { mode | bit } else { mode & !bit };
        }
    }
    let class = entry.text("Class").unwrap_or_default();
    mode | CLASSES.iter().find(|(known, _)| known.eq_ignore_ascii_case(class)).map_or(0, |&(_, bits)| bits)
}

fn mode_of_ai(ai: u32) -> Option<u32> {
    Some(match ai {
        1 => 0x81,
        2 => 0x83,
        3 => 0x1089,
        4 => 0x3885,
        5 | 12 => 0x2085,
        6 => 0,
        7 => 0x108B,
        8 => 0x7085,
        9 | 19 => 0x3095,
        10 | 11 => 0x84,
        13 => 0x308D,
        17 => 0x91,
        20 => 0x3295,
        21 => 0x3695,
        24 => 0xA1,
        25 => 0x1,
        26 => 0xB695,
        27 => 0x8084,
        _ => return None,
    })
}
