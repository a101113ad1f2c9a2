//! Where to run.

use aggrod_nav::nearest_on_segment;
use glam::Vec3;

use super::Intent;
use crate::messages::{AggroEntry, Cause, Reason};
use crate::senses::Mind;
use crate::store::Body;

/// A flight is made of runs of this length at most.
const RUN_METRES: f32 = 12.0;
/// Kin nearer than this is reached already.
pub(crate) const BESIDE_KIN_METRES: f32 = 2.5;
/// Beside its kin, or with nowhere left to run, it stays put until an enemy is this near or hits it.
const PRESSED_METRES: f32 = 6.0;
const UNDER_FIRE_MS: u64 = 200;

pub(crate) fn keep_running(mind: &Mind) -> Option<Intent> {
    // A root only pauses the flight.
    if mind.body.route.is_some() || mind.body.is_pinned() {
        return None;
    }
    let is_under_fire = mind.scene.now <= mind.body.attacked_at + UNDER_FIRE_MS;
    let is_pressed = nearest_enemy(mind)?.distance <= PRESSED_METRES || is_under_fire;
    let is_in_cover = || marked_cover(mind, BESIDE_KIN_METRES).is_some();
    if !is_pressed && (nearest_kin(mind, BESIDE_KIN_METRES, |_| true).is_some() || is_in_cover()) {
        return None;
    }

    let last_stand = (is_pressed && !mind.body.is_concealed).then_some(Intent::FightOn(Reason::of(Cause::Cornered)));
    escape(mind).map(|to| Intent::Run { to }).or(last_stand)
}

fn nearest_kin<'a>(mind: &Mind<'a>, radius: f32, fits: impl Fn(&Body) -> bool) -> Option<&'a Body> {
    let (scene, from) = (mind.scene, mind.body.position);
    let is_refuge =
        |kin: &Body| mind.is_kin(kin) && kin.is_alive() && fits(kin) && scene.map.is_clear(from, kin.position);
    scene.nearest(scene.catalog.allies_of(mind.body.side), from, radius, is_refuge)
}

fn nearest_enemy<'a>(mind: &Mind<'a>) -> Option<&'a AggroEntry> {
    mind.fight.aggro.iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// The best cover from its nearest enemy, if a designer has marked it.
fn marked_cover(mind: &Mind, radius: f32) -> Option<Vec3> {
    let (map, danger) = (mind.scene.map, mind.other(nearest_enemy(mind)?.id).position);
    let cover = (!map.objects().cover.is_empty()).then(|| map.cover(mind.body.position, danger, radius))??;
    cover.is_marked.then_some(cover.position)
}

/// The end of its next run: beside kin, or else in cover, where that leads away from its enemies; or else as far from
/// them as it can get.
pub(crate) fn escape(mind: &Mind) -> Option<Vec3> {
    let danger = mind.other(nearest_enemy(mind)?.id).position;
    let (from, range) = (mind.body.position, mind.scene.settings.ally_range);
    let away = (from - danger).normalize_or_zero();
    let leads_away =
        |to: Vec3| from.distance(to) > BESIDE_KIN_METRES && (to - from).normalize_or_zero().dot(away) > -0.1;
    let beside = |kin: &Body| mind.scene.map.advance(kin.position, kin.position.move_towards(from, 1.0));
    let refuge = nearest_kin(mind, range, |kin| leads_away(kin.position)).map(beside);
    let refuge = refuge.or_else(|| marked_cover(mind, range).filter(|&cover| leads_away(cover)));
    refuge.filter(|_| mind.can_move()).or_else(|| away_from(mind, danger))
}

/// It would rather not pass another enemy, nor leave its home range, which would end the fight.
pub(crate) fn away_from(mind: &Mind, danger: Vec3) -> Option<Vec3> {
    let strayed = |place: Vec3| mind.kind.home_range_limit.map_or(0.0, |limit| place.distance(mind.brain.home) - limit);
    let from = mind.body.position;
    let exposure = |place: Vec3| {
        let nearness = |enemy: &AggroEntry| {
            let enemy = mind.other(enemy.id).position;
            let passing = nearest_on_segment(from, place, enemy);
            (PRESSED_METRES.min(from.distance(enemy)) - passing.distance(enemy)).max(0.0)
        };
        mind.fight.aggro.iter().map(nearness).fold(0.0, f32::max)
    };
    let bonus = |place| -2.0 * (strayed(place).max(0.0) + exposure(place));
    mind.can_move().then(|| mind.scene.map.retreat(mind.body.position, danger, RUN_METRES, bonus))?
}
