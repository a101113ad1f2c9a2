//! A monster's mode and figures, as the choices of its row.

use aggrod_content::tables::{MonsterRow, PickRow};

use crate::Report;
use crate::draft::{Draft, Row, seconds, text_from};
use crate::rathena::mobs::{Mob, Mobs, bits};

const HP_MAX: i64 = 2_000_000_000;
const ASSIST_CELLS: u32 = 11;
const WANDER_METRES: u32 = 7;
/// From more than three cells, an attack counts as a shot.
const MELEE_METRES_MAX: f64 = 3.5;

pub(in crate::rathena) fn monsters(mobs: &Mobs, draft: &mut Draft, report: &mut Report) {
    for (number, mob) in mobs {
        let is_plant = mob.mode & bits::IGNORES_ALL == bits::IGNORES_ALL;
        if mob.is(bits::LOOTER) {
            report.simplify("monsters do not loot");
        }
        if mob.is(bits::IGNORES_ALL) && !is_plant {
            report.simplify("monsters that ignore only some kinds of attack take full damage from all");
        }
        let row = Row::default()
            .with("id", &mob.id)
            .with("name", text_from(mob.entry.text("Name").unwrap_or_default()))
            .with("level", mob.entry.number("Level", 1).clamp(1, 10_000))
            .with("hp", mob.entry.number("Hp", 1).clamp(1, HP_MAX))
            .with_some(
                "immune",
                mob.is(bits::STATUS_IMMUNE).then_some("stun; sleep; root; silence; fear; slow; damage_over_time"),
            )
            .with_some("detection", mob.is(bits::DETECTOR).then_some("100%"))
            .with_some("damage_cap", is_plant.then_some(1))
            .with_some("notices", mob.is(bits::TARGET_WEAK).then(|| add_weak_prey(draft)))
            .with("notes", format!("Id {number}, {}", mob.entry.origin));
        draft.add(MonsterRow::TABLE, with_attack(with_temper(row, mob), mob));
    }
    report.monsters = mobs.len();
}

fn add_weak_prey(draft: &mut Draft) -> String {
    let cells = [("source", "sight"), ("filter", "it.level < level - 5"), ("rank", "it.distance"), ("take", "lowest")];
    draft.add_once(PickRow::TABLE, "weak_prey", cells.into())
}

fn with_temper(row: Row, mob: &Mob) -> Row {
    let sight = mob.entry.number("SkillRange", 0).clamp(0, 100);
    let speed = (100_000.0 / mob.step_ms() as f64).round() / 100.0;
    let wanders = mob.is(bits::CAN_MOVE) && !mob.is(bits::NO_RANDOM_WALK);
    row.with("temperament", if mob.is(bits::AGGRESSIVE) { "aggressive" } else { "passive" })
        .with("sight", sight)
        .with("chase", "target_distance")
        .with("target_distance", (mob.entry.number("ChaseRange", 0).clamp(sight, 200) as f64).max(mob.attack_metres()))
        .with_some("kin_response", mob.is(bits::ASSIST).then_some("yes"))
        .with_some("kin_range", mob.is(bits::ASSIST).then_some(ASSIST_CELLS))
        .with("speed", if mob.is(bits::CAN_MOVE) { speed } else { 0.0 })
        .with("wander_speed", speed)
        .with("wander", if wanders { WANDER_METRES } else { 0 })
}

fn with_attack(row: Row, mob: &Mob) -> Row {
    let [damage, _] = mob.attack();
    let motion_ms = mob.attack_motion_ms();
    let wind_up_ms = mob.entry.number("ClientAttackMotion", motion_ms).clamp(0, motion_ms);
    let row = match mob.attack_metres() {
        metres if metres > MELEE_METRES_MAX => row.with("style", "ranged").with("range", metres),
        metres => row.with("reach", metres),
    };
    row.with("damage", if mob.is(bits::CAN_ATTACK) { damage.max(1) } else { 0 })
        .with("attack_interval", seconds(mob.attack_interval_ms()))
        .with("delay_before_atk", seconds(wind_up_ms))
        .with("delay_after_atk", seconds(motion_ms - wind_up_ms))
}
