//! Whatever has come due: statuses, revivals, answers, respawns and swings.

use crate::state::NEVER;
use crate::world::World;
use crate::{EntityId, directors, population, prefetch, referee, swing};

/// Leaves in `due` everyone who is awake in this tick.
pub(crate) fn timers(world: &mut World, due: &mut Vec<EntityId>) {
    referee::run_timers(world);
    referee::deliver_answers(world);
    population::spawn_due(world);
    directors::muster(world);
    due.clear();
    let (now, bodies, booked) = (world.now, &mut world.state.bodies, world.index.agenda.take(world.state.tick));
    for (at, &index) in booked.iter().enumerate() {
        booked.get(at + prefetch::FAR).into_iter().for_each(|&ahead| prefetch::head(bodies.at(ahead as usize)));
        let body = bodies.at_mut(index as usize);
        if body.is_present && body.wake_at <= now {
            body.wake_at = NEVER;
            due.push(body.id);
        }
    }
    for (at, &id) in due.iter().enumerate() {
        look_ahead(world, &due[at..]);
        if world.state.bodies.get(id).is_some() {
            swing::advance(world, id);
        }
    }
    if world.output.transcript.is_some() {
        let players: Vec<_> = world.state.players.values().map(|player| player.body).collect();
        players.into_iter().for_each(|id| world.transcribe(|names| names.whereabouts(id)));
    }
}

fn look_ahead(world: &World, due: &[EntityId]) {
    let body = |ahead: usize| due.get(ahead).map(|&id| &world.state.bodies[id]);
    body(prefetch::FAR).into_iter().for_each(prefetch::head);
    if let Some((id, swing)) = body(prefetch::NEAR).and_then(|body| Some((body.id, body.swing?))) {
        prefetch::link(&world.state.brains[id]);
        world.state.bodies.place_of(swing.target).into_iter().for_each(prefetch::head);
    }
}
