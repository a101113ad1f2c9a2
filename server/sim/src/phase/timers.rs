//! Whatever has come due: answers, respawns, statuses, swings and revivals.

use crate::state::{NEVER, Role};
use crate::world::World;
use crate::{EntityId, population, referee, swing};

/// Leaves in `due` everyone who is awake in this tick.
pub(crate) fn timers(world: &mut World, due: &mut Vec<EntityId>) {
    referee::deliver_answers(world);
    population::spawn_due(world);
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
        let Some(body) = world.state.bodies.get(id) else { continue };
        let role = body.role;
        if !body.statuses.is_empty() {
            referee::run_statuses(world, id);
        }
        swing::advance(world, id);
        if let Role::Player(player) = role {
            match world.state.players[&player].revive_at {
                revive_at if revive_at <= now => population::revive(world, player),
                revive_at => world.wake_at(id, revive_at),
            }
        }
    }
}
