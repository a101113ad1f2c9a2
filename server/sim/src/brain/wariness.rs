//! The course of a suspicion, and losing track of an enemy.

use aggrod_content::Millis;
use aggrod_content::internals::{On, direction_of};

use super::notice;
use crate::body::suspicion::{self, WALK_TIME_MAX};
use crate::body::{aggro, facing, modes, movement, record, triggers};
use crate::messages::{Cause, Decision, Detail, EntityId, EventKind, Mode, Reason, Time, Word};
use crate::senses::Mind;
use crate::store::{Body, Occurrence, SearchStage, Sighting, Suspicion, THINK_PERIOD_MS};
use crate::tactics::search::{self, THERE_METRES};
use crate::world::World;

/// It keeps someone in sight from so many times as far as it notices or attacks them.
const FIGHT_SIGHT_FACTOR: f32 = 2.0;
/// It hears steps, and turns by a quarter while it looks around, once in this time.
const BEAT: Millis = Millis(1000);

pub(super) fn keep_watch(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    if mind.body.mode != Mode::Idle || !mind.is_kept_awake() {
        if world.state.bodies[id].extras.as_mut().and_then(|extras| extras.suspicion.take()).is_some() {
            facing::let_go(world, id);
            world.emit(id, EventKind::Renewed);
        }
    } else if suspicion::can_be_aroused(mind.body) {
        if !glimpse(world, id) {
            listen(world, id);
        }
        match world.state.bodies[id].suspicion() {
            Some(suspicion) => go_on(world, id, suspicion),
            None => face_front(world, id),
        }
    }
}

/// Returns whether it has an enemy in sight whom it has yet to be sure of.
fn glimpse(world: &mut World, id: EntityId) -> bool {
    let mind = Mind::of(world.scene(), id);
    let seen =
        (mind.kind.suspicion_time.is_some() && mind.brain.may_start_fight(world.now)).then(|| notice::in_sight(&mind));
    let seen = seen.flatten().map(|(enemy, reason)| (enemy.id, enemy.position, reason));
    if let Some((enemy, at, reason)) = seen
        && suspicion::arouse(world, id, at, Some(enemy), true)
    {
        record(world, id, suspicion::word_for(at), reason.with(Detail::Glimpsed), None);
    }
    if let Some(own) = world.state.bodies[id].extras.as_mut().and_then(|extras| extras.suspicion.as_mut()) {
        let elapsed_ms =
            (world.now - std::mem::replace(&mut own.checked_at, world.now)).min(2 * THINK_PERIOD_MS) as u32;
        own.seen_ms = if seen.is_some() {
            own.seen_ms.saturating_add(elapsed_ms)
        } else {
            own.seen_ms.saturating_sub(elapsed_ms)
        };
    }
    seen.is_some()
}

fn listen(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    let is_deaf = mind.body.suspicion().is_some_and(|suspicion| world.now < suspicion.deaf_until);
    let Some(hearing) = mind.kind.hearing.filter(|_| !is_deaf && mind.brain.may_start_fight(world.now)) else { return };
    let is_heard = |enemy: &Body| {
        enemy.is_on_the_move()
            && enemy.is_targetable()
            && mind.distance_to(enemy.position) < hearing * mind.keenness_for(enemy)
            && mind.is_enemy(enemy)
            && mind.scene.meets(mind.body, enemy)
    };
    if let Some(enemy) = mind.scene.nearest(mind.enemy_sides(), mind.body.position, hearing, is_heard) {
        suspicion::hear(world, id, enemy.position, Some(enemy.id));
        if let Some(own) = &mut world.state.bodies[id].extras_mut().suspicion {
            own.deaf_until = world.now + BEAT;
        }
    }
}

fn go_on(world: &mut World, id: EntityId, suspicion: Suspicion) {
    let (mind, now) = (Mind::of(world.scene(), id), world.now);
    let (is_time_up, search_time) = (now >= suspicion.until, mind.kind.search_time);
    let is_too_far = !search::is_worth_a_walk(&mind, suspicion.clue);
    let is_at = |point, metres| mind.distance_to(point) <= metres || !mind.can_move() || !mind.has_way_to(point);
    let decide = |world: &mut World, name, detail| {
        let reason = Reason::comparing(Cause::Ready, 0.0, search_time.seconds()).with(detail);
        record(world, id, Decision::Word(Word::of(name, [])), reason, None);
    };
    let next: Option<(SearchStage, Time)> = match suspicion.stage {
        SearchStage::Staring if is_time_up => Some((SearchStage::Approaching, now + WALK_TIME_MAX)),
        SearchStage::Approaching if is_time_up || is_too_far || is_at(suspicion.clue, THERE_METRES) => {
            decide(world, "search", Detail::AtClue);
            Some((SearchStage::LookingAround, now + search_time))
        }
        SearchStage::LookingAround if is_time_up => {
            decide(world, "end_search", Detail::FoundNobody);
            facing::let_go(world, id);
            world.emit(id, EventKind::Renewed);
            triggers::raise(world, id, Occurrence::of(On::SearchOver));
            Some((SearchStage::GoingBack, now + WALK_TIME_MAX))
        }
        SearchStage::LookingAround
            if mind.body.route.is_none()
                && mind.body.extras.as_ref().is_some_and(|extras| extras.facing_until <= now) =>
        {
            let heading = mind.scene.facing_of(mind.body).perp();
            facing::hold(world, id, heading, Millis(0), now + BEAT);
            return;
        }
        // A chase has led it down a ledge.
        SearchStage::GoingBack if mind.can_move() && !mind.scene.map.connects(mind.body.position, mind.brain.home) => {
            movement::teleport(world, id, mind.brain.home);
            None
        }
        SearchStage::GoingBack if is_time_up || mind.body.seat().is_some() || is_at(mind.brain.home, THERE_METRES) => {
            None
        }
        _ => return,
    };
    world.state.bodies[id].extras_mut().suspicion = next.map(|(stage, until)| Suspicion { stage, until, ..suspicion });
}

/// One that stands at a post must not be left with its back to the gate.
fn face_front(world: &mut World, id: EntityId) {
    let (mind, now) = (Mind::of(world.scene(), id), world.now);
    let stands =
        mind.kind.wander == 0.0 && !mind.brain.has_route && mind.body.route.is_none() && mind.body.seat().is_none();
    let is_free = mind.body.extras.as_ref().is_none_or(|extras| extras.facing_until <= now);
    if let Some(front) = mind
        .spawn()
        .filter(|_| mind.kind.sight_arc < 360.0 && stands && is_free)
        .map(|spawn| direction_of(spawn.facing))
        && front.dot(mind.body.facing.direction()) < 0.999
    {
        facing::hold(world, id, front, Millis(0), now + BEAT);
    }
}

/// One that has been hurt forgets nobody, or it could be worn down between two searches.
pub(super) fn keep_track(world: &mut World, id: EntityId, patience: Millis) {
    let (mind, now) = (Mind::of(world.scene(), id), world.now);
    let is_bound = mind.fight.effort.hurt_at > 0 || mind.body.owner.is_some() || mind.body.encounter().is_some();
    let known = mind.body.extras.as_ref().map_or(&[][..], |extras| &extras.sightings);
    let sighting = |enemy: &Body| {
        let has_in_sight = |own: &Body| {
            let own = Mind::of(mind.scene, own.id);
            own.distance_to(enemy.position) <= FIGHT_SIGHT_FACTOR * own.brain.sight.max(own.range_to(enemy))
                && own.sees(enemy)
        };
        let is_seen = enemy.is_targetable() && mind.group().chain([mind.body]).any(has_in_sight);
        let old = known.iter().find(|old| old.of == enemy.id && old.at >= mind.fight.start()).filter(|_| !is_seen);
        old.copied().unwrap_or(Sighting { of: enemy.id, at: now, position: enemy.position })
    };
    let (lost, kept): (Vec<_>, _) = mind
        .fight
        .aggro
        .iter()
        .map(|entry| sighting(mind.other(entry.id)))
        .partition(|last| !is_bound && now >= last.at + patience);
    world.state.bodies[id].extras_mut().sightings = kept;
    lost.iter().for_each(|last| aggro::unlist(world, id, last.of));
    if let Some(last) = lost.last().filter(|_| world.state.fights[id].aggro.is_empty()) {
        let reason =
            Reason::comparing(Cause::TargetLost, 0.0, patience.seconds()).about(last.of).with(Detail::LostTrack);
        modes::stand_down(world, id, reason);
        suspicion::arouse(world, id, last.position, Some(last.of), false);
        record(world, id, suspicion::word_for(last.position), reason, None);
    }
}
