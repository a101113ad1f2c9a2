//! Whatever has come due: statuses, revivals, answers, respawns and swings.

use crate::state::NEVER;
use crate::world::World;
use crate::{EntityId, directors, population, referee, swing};

/// Leaves in `due` everyone who is awake in this tick.
pub(crate) fn timers(world: &mut World, due: &mut Vec<EntityId>) {
    referee::run_timers(world);
    referee::deliver_answers(world);
    population::spawn_due(world);
    directors::muster(world);
    due.clear();
    let (now, bodies) = (world.now, &mut world.state.bodies);
    world.index.agenda.take(world.state.tick, |index| {
        let body = bodies.at_mut(index);
        if body.is_present && body.wake_at <= now {
            body.wake_at = NEVER;
            due.push(body.id);
        }
    });
    for &id in due.iter() {
        if world.state.bodies.get(id).is_some() {
            swing::advance(world, id);
        }
    }
    if world.output.transcript.is_some() {
        let players: Vec<_> = world.state.players.values().map(|player| player.body).collect();
        players.into_iter().for_each(|id| world.transcribe(|names| names.whereabouts(id)));
    }
}
