//! Going along with a leader: who is ahead on the route, whom to fight for them, and where there is cover.

use aggrod_content::Temperament;
use aggrod_nav::nearest_on_segment;
use glam::Vec3;

use super::Intent;
use crate::messages::{Cause, Reach, Reason};
use crate::senses::Mind;
use crate::store::{Body, Shelter};

/// How far before its leader it steps, at most.
const SHIELD_METRES: f32 = 2.0;
/// It takes cover this much nearer to its enemy, at most.
const COVER_AHEAD_METRES: f32 = 4.0;
const PEEK_METRES_MAX: f32 = 6.0;

/// The leg of its route that is nearest to a point, and the metres along the route to there. Leg 0 ends at the first waypoint.
pub(crate) fn locate(mind: &Mind, point: Vec3) -> (usize, f32) {
    let Some(route) = mind.patrol() else { return (0, 0.0) };
    let (mut from, mut behind, mut best) = (route.start, 0.0, (f32::INFINITY, 0, 0.0));
    for (leg, &to) in route.waypoints.iter().enumerate() {
        let nearest = nearest_on_segment(from, to, point);
        if nearest.distance(point) < best.0 {
            best = (nearest.distance(point), leg, behind + from.distance(nearest));
        }
        (behind, from) = (behind + from.distance(to), to);
    }
    // Whoever has passed the end is farther along the farther they go.
    (best.1, if best.2 >= behind && behind > 0.0 { behind + best.0 } else { best.2 })
}

pub(crate) fn progress(mind: &Mind, body: &Body) -> f32 {
    locate(mind, body.position).1
}

/// With no leader, ahead of the monster itself.
pub(crate) fn is_ahead(mind: &Mind, enemy: &Body) -> bool {
    progress(mind, enemy) > progress(mind, mind.leader().unwrap_or(mind.body))
}

pub(crate) fn enemies_in_sight<'a>(mind: &Mind<'a>) -> impl Iterator<Item = &'a Body> {
    let near =
        mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen && entry.distance <= mind.brain.sight);
    near.map(|entry| mind.other(entry.id)).filter(|enemy| mind.sees(enemy))
}

pub(crate) fn shooters_at(mind: &Mind, leader: &Body) -> usize {
    let shoots = |enemy: Mind| {
        enemy.body.target == Some(leader.id)
            && enemy
                .fight
                .entry(leader.id)
                .is_some_and(|entry| entry.reach == Reach::InRange && !enemy.is_in_melee(entry.distance))
    };
    leader.listed_by.iter().filter(|&&id| shoots(Mind::of(mind.scene, id))).count()
}

/// A companion lists whoever fights its leader and, if it is aggressive, every enemy in sight, to choose among them all.
pub(crate) fn assist(mind: &Mind) -> Option<Intent> {
    let (scene, leader) = (mind.scene, (mind.is_companion() && mind.is_kept_awake()).then(|| mind.leader())??);
    let is_new =
        |enemy: &Body| mind.fight.entry(enemy.id).is_none() && enemy.is_targetable() && mind.would_pursue(enemy);
    let is_near = |enemy: &&Body| mind.distance_to(enemy.position) <= mind.brain.sight;
    if let Some(enemy) = leader
        .listed_by
        .iter()
        .map(|&id| mind.other(id))
        .filter(is_near)
        .filter(|enemy| is_new(enemy))
        .min_by_key(|enemy| enemy.id)
    {
        return Some(Intent::Engage { enemy: enemy.id, reason: Reason::of(Cause::LeaderFights).about(leader.id) });
    }
    let looks = mind.temperament() == Temperament::Aggressive && mind.brain.may_start_fight(scene.now);
    let enemies = if looks { scene.catalog.enemies_of(mind.body.side) } else { 0 };
    let enemy =
        scene.nearest(enemies, mind.body.position, mind.brain.sight, |enemy| mind.sees(enemy) && is_new(enemy))?;
    let reason = Reason::comparing(Cause::Noticed, mind.distance_to(enemy.position), mind.brain.sight).about(enemy.id);
    Some(Intent::Engage { enemy: enemy.id, reason })
}

pub(crate) fn before_leader(mind: &Mind, enemy: &Body) -> Option<Vec3> {
    let from = mind.leader().filter(|leader| !leader.is_hidden())?.position;
    Some(
        mind.scene
            .map
            .advance(from, from.move_towards(enemy.position, SHIELD_METRES.min(from.distance(enemy.position) / 2.0))),
    )
}

fn threat(mind: &Mind) -> Option<Vec3> {
    mind.body.target.map(|target| mind.other(target).position)
}

pub(crate) fn find_cover(mind: &Mind, radius: f32) -> Option<Shelter> {
    let (map, threat, from) = (mind.scene.map, threat(mind)?, mind.body.position);
    let ahead = map.advance(from, from.move_towards(threat, COVER_AHEAD_METRES.min(from.distance(threat) / 3.0)));
    let cover = map.cover(ahead, threat, radius).filter(|cover| cover.position.distance(from) <= radius);
    let cover = cover.or_else(|| map.cover(from, threat, radius))?;
    Some(Shelter { position: cover.position, is_low: cover.is_low })
}

pub(crate) fn shelter(mind: &Mind) -> Option<Shelter> {
    mind.brain.graphs.as_ref()?.shelter
}

pub(crate) fn has_cover(mind: &Mind) -> bool {
    let Some((Shelter { position, is_low }, threat)) = shelter(mind).zip(threat(mind)) else { return false };
    !mind.scene.map.sees(position, threat) || (is_low && mind.scene.map.is_screened(position, threat))
}

/// Over low cover it only has to stand up.
pub(crate) fn peek(mind: &Mind) -> Option<Vec3> {
    let (map, from, threat) = (mind.scene.map, shelter(mind)?.position, threat(mind)?);
    let aside =
        || map.vantage(from, threat, mind.attack_range()).filter(|place| place.distance(from) <= PEEK_METRES_MAX);
    if map.sees(from, threat) { Some(from) } else { aside() }
}
