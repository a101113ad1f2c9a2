//! Where each skill lands, and how often.

use crate::rathena::skills::Skill;

pub(in crate::rathena) const SCREEN_CELLS: i64 = 14;
/// The server first looks at what lies on the ground this long after the cast.
const FIRST_PULSE_MS: i64 = 100;
/// For an area that acts on whoever steps in.
const STEP_PULSE_MS: i64 = 500;
const PULSES_MAX: i64 = 300;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::rathena) enum Area {
    Single,
    /// So many cells to each side.
    Around(i64),
    /// From its user, in cells.
    Line {
        length: i64,
        width: i64,
    },
}

pub(in crate::rathena) fn area(skill: &Skill, level: i64) -> Area {
    let splash = Some(skill.at(level, "SplashArea")).filter(|&cells| cells >= 0).unwrap_or(SCREEN_CELLS);
    let line = |length, side: i64| Area::Line { length, width: 2 * side.min(SCREEN_CELLS) + 1 };
    // A negative layout is a shape of its own.
    let on_ground = skill.unit_at(level, "Layout").max(0) + skill.unit_at(level, "Range").max(0);
    match skill.name() {
        "WZ_WATERBALL" | "HP_ASSUMPTIO" | "MO_BODYRELOCATION" => Area::Single,
        "KN_SPEARSTAB" => line(4, 0),
        "KN_BRANDISHSPEAR" => line(2 + ((level - 1) / 3).min(3), splash),
        "SN_SHARPSHOOTING" => line(SCREEN_CELLS, splash),
        name if name.ends_with("BREATH") && splash > 0 => line(SCREEN_CELLS, splash),
        "CR_GRANDCROSS" | "NPC_GRANDDARKNESS" | "PR_SANCTUARY" => Area::Around(2),
        _ => match splash.max(on_ground).max(skill.is("TargetType", "Ground").into()) {
            0 => Area::Single,
            cells => Area::Around(cells.min(SCREEN_CELLS)),
        },
    }
}

/// It lies in wait, and lands once.
pub(in crate::rathena) fn is_trap(name: &str) -> bool {
    name.starts_with("HT_") || matches!(name, "WZ_FIREPILLAR" | "PF_SPIDERWEB")
}

/// For an area that stays: how often it lands, and the milliseconds between.
pub(in crate::rathena) fn pulses(skill: &Skill, level: i64) -> Option<(i64, i64)> {
    let interval_ms = match skill.unit_at(level, "Interval") {
        0 => return None,
        ..FIRST_PULSE_MS => STEP_PULSE_MS,
        interval_ms => interval_ms.min(10_000),
    };
    let count = match skill.name() {
        name if is_trap(name) => 1,
        // The third hit freezes, and the storm then passes over whoever is frozen.
        "WZ_STORMGUST" => 3,
        _ => (skill.at(level, "Duration1") - FIRST_PULSE_MS) / interval_ms + 1,
    };
    (count > 1).then_some((count.min(PULSES_MAX), interval_ms))
}

/// Each meteor falls at random in the splash. This is the percent of them that hit someone in the middle, unless all do.
pub(in crate::rathena) fn share_that_hits(skill: &Skill, level: i64) -> Option<f64> {
    let [one, all] =
        [skill.unit_at(level, "Range"), skill.at(level, "SplashArea")].map(|cells| 2 * cells.clamp(0, 99) + 1);
    (skill.name() == "WZ_METEOR" && one < all).then(|| (10_000 * one * one / (all * all)).max(1) as f64 / 100.0)
}

/// In cells.
pub(in crate::rathena) fn knock_back(skill: &Skill, level: i64) -> i64 {
    skill.at(level, "Knockback").clamp(0, 25)
}
