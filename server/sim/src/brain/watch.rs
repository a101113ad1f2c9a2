//! What only some types keep track of: their turning, where they last saw someone, who is in an area, and who is an enemy.

use aggrod_content::Key;
use aggrod_content::internals::On;

use super::wariness;
use crate::body::{aggro, doors, facing, record, seats, triggers};
use crate::messages::{Cause, Decision, Detail, EntityId, Mode, Reason};
use crate::senses::Mind;
use crate::store::{Body, Occurrence, Sides};
use crate::world::{Ids, World};

pub(super) fn look_around(world: &mut World, id: EntityId) {
    let kind = world.kind_of(id);
    if kind.turn_rate.is_some() {
        facing::turn_on(world, id);
    }
    if kind.ai.remembers_sight {
        note_sightings(world, id);
    }
    if !kind.ai.watched_areas.is_empty() && world.state.bodies[id].mode != Mode::Returning {
        note_visitors(world, id, &kind.ai.watched_areas);
    }
    if world.state.bodies[id].held_by().is_some() {
        seats::release_all(world, id);
    } else if kind.way.opens_doors {
        doors::open_ahead(world, id);
    }
    if kind.ai.hostile_to.is_some() {
        note_pardons(world, id);
    }
    if let Some(patience) = kind.loses_track.filter(|_| world.state.bodies[id].mode == Mode::Fighting) {
        wariness::keep_track(world, id, patience);
    }
    wariness::keep_watch(world, id);
}

/// It lets go of someone for whom its `hostile_to` has ceased to hold. One for whom that never held has attacked it, and stays.
fn note_pardons(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    let listed = mind.fight.aggro.iter().map(|entry| entry.id);
    let (foes, others): (Vec<_>, Vec<_>) =
        listed.partition(|&enemy| mind.scene.verdict_on(mind.body, mind.other(enemy)) == Some(true));
    let before = std::mem::replace(&mut world.state.bodies[id].extras_mut().foes, foes);
    others.into_iter().filter(|enemy| before.contains(enemy)).for_each(|enemy| let_off(world, id, enemy));
}

/// For a monster that does not exist for all.
pub(super) fn forget_strangers(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    let strangers: Ids = mind
        .fight
        .aggro
        .iter()
        .map(|entry| entry.id)
        .filter(|&enemy| !mind.scene.meets(mind.body, mind.other(enemy)))
        .collect();
    strangers.into_iter().for_each(|enemy| let_off(world, id, enemy));
}

fn let_off(world: &mut World, id: EntityId, enemy: EntityId) {
    aggro::unlist(world, id, enemy);
    record(world, id, Decision::Wait, Reason::of(Cause::TargetLost).about(enemy).with(Detail::NoLongerEnemy), None);
}

fn note_sightings(world: &mut World, id: EntityId) {
    let mut extras = world.state.bodies[id].extras.take().unwrap_or_default();
    let mind = Mind::of(world.scene(), id);
    let seen = |other: Option<EntityId>| {
        mind.scene
            .state
            .bodies
            .living(other?)
            .filter(|other| !other.is_hidden() && mind.sees(other))
            .map(|other| other.position)
    };
    extras.last_seen = seen(mind.body.target).or(extras.last_seen);
    for memory in &mut extras.memories {
        memory.last_seen = seen(memory.entity).unwrap_or(memory.last_seen);
    }
    world.state.bodies[id].extras = Some(extras);
}

fn note_visitors(world: &mut World, id: EntityId, areas: &[Key]) {
    let (scene, mut inside) = (world.scene(), Vec::new());
    let enemies = scene.catalog.enemies_of(scene.state.bodies[id].side);
    for (name, marker) in
        areas.iter().flat_map(|&name| scene.zone.markers_called(name).map(move |marker| (name, marker)))
    {
        let counts = |body: &Body| {
            (body.is_player() || enemies >> body.side & 1 != 0)
                && body.is_alive()
                && !body.is_hidden()
                && scene.meets(&scene.state.bodies[id], body)
        };
        let found = scene.gather(Sides::MAX, marker.position, marker.outline.reach(), |body| {
            counts(body) && marker.contains(body.position)
        });
        inside.extend(found.into_iter().map(|visitor| (name, visitor)));
    }
    inside.sort_unstable();
    inside.dedup();
    let before = std::mem::replace(&mut world.state.bodies[id].extras_mut().visitors, inside.clone());
    for (name, visitor) in inside.into_iter().filter(|pair| before.binary_search(pair).is_err()) {
        triggers::raise(world, id, Occurrence::of(On::Entered.with(name)).from(visitor));
    }
}
