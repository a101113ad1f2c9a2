//! How much each skill heals.

use crate::rathena::mobs::Mob;

pub(in crate::rathena) const ALL_HP: i64 = 2_000_000_000;

/// The mean, for each landing.
pub(in crate::rathena) fn amount(name: &str, level: i64, mob: &Mob) -> Option<i64> {
    Some(match name {
        "AL_HEAL" if level > 10 => 9999,
        "AL_HEAL" => ((mob.stat("Level") + mob.stat("Int")) / 8 * (4 + 8 * level)).max(1),
        "PR_SANCTUARY" if level > 6 => 777,
        "PR_SANCTUARY" => 100 * level,
        "AM_POTIONPITCHER" => {
            let potion = [45, 105, 175, 325][(level - 1).min(3) as usize] + 10 * level;
            potion * (150 + 10 * level) * (100 + 2 * mob.stat("Vit")) / 10_000
        }
        "NPC_ALLHEAL" => ALL_HP,
        _ => return None,
    })
}
