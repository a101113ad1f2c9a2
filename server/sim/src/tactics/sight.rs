//! Which enemies a monster sees.

use crate::messages::Reach;
use crate::senses::Mind;
use crate::store::Body;

pub(crate) fn is_noticed(mind: &Mind, enemy: &Body) -> bool {
    enemy.is_targetable()
        && mind.is_enemy(enemy)
        && mind.makes_out(enemy, mind.brain.sight)
        && mind.sees(enemy)
        && mind.would_pursue(enemy)
}

/// To the nearest that it sees: in a fight, of those on its list; otherwise, of those with whom it could start one.
pub(crate) fn distance_to_enemy(mind: &Mind) -> Option<f32> {
    let (scene, sight) = (mind.scene, mind.brain.sight);
    if mind.body.mode.is_engaged() {
        let near = mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen && entry.distance <= sight);
        return near.filter(|entry| mind.sees(mind.other(entry.id))).map(|entry| entry.distance).reduce(f32::min);
    }
    let enemies = if mind.brain.may_start_fight(scene.now) { mind.enemy_sides() } else { 0 };
    scene
        .nearest(enemies, mind.body.position, sight, |enemy| is_noticed(mind, enemy))
        .map(|enemy| mind.distance_to(enemy.position))
}
