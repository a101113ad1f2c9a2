//! Whatever has come due: statuses, revivals, answers, respawns and swings.

use crate::body::{marks, swing};
use crate::messages::{EntityId, NEVER};
use crate::population::directors;
use crate::world::{World, prefetch};
use crate::{brain, population, port, referee};

/// Leaves in `due` everyone who is awake in this tick.
pub(crate) fn timers(world: &mut World, due: &mut Vec<EntityId>) {
    referee::run_timers(world);
    port::deliver_answers(world);
    if !world.state.encounters.is_empty() {
        brain::encounters::review_all(world);
    }
    if world.state.review_spawns_at.is_some_and(|time| time <= world.now) {
        population::rows::review(world);
    }
    population::spawn_due(world);
    marks::run(world);
    directors::assign(world);
    due.clear();
    let (now, bodies, scheduled) = (world.now, &mut world.state.bodies, world.index.wakeups.take(world.state.tick));
    for (at, &index) in scheduled.iter().enumerate() {
        if let Some(&ahead) = scheduled.get(at + prefetch::FAR) {
            prefetch::head(bodies.at(ahead as usize));
        }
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
        players.into_iter().for_each(|id| port::transcribe(world, |names| names.whereabouts(id)));
    }
}

fn look_ahead(world: &World, due: &[EntityId]) {
    let body = |ahead: usize| due.get(ahead).map(|&id| &world.state.bodies[id]);
    if let Some(body) = body(prefetch::FAR) {
        prefetch::head(body);
    }
    if let Some((id, swing)) = body(prefetch::NEAR).and_then(|body| Some((body.id, body.swing?))) {
        prefetch::swinger(world, id);
        if let Some(body) = world.state.bodies.place_of(swing.target) {
            prefetch::head(body);
        }
    }
}
