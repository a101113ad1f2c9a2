//! What only some types keep track of: their turning, where they last saw someone, and who is in an area.

use aggrod_content::Key;
use aggrod_content::internals::On;

use crate::body::{facing, triggers};
use crate::messages::{EntityId, Mode};
use crate::senses::Mind;
use crate::store::{Body, Occurrence, Sides};
use crate::world::World;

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
        let counts =
            |body: &Body| (body.is_player() || enemies >> body.side & 1 != 0) && body.is_alive() && !body.is_hidden();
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
