//! The referee's own deadlines: pulses, the ends of statuses, and revivals.

use super::statuses;
use crate::state::{Body, NEVER, Role, State};
use crate::world::{Ids, World};
use crate::{EntityId, Time, population};

fn revival_of(state: &State, body: &Body) -> Time {
    match body.role {
        Role::Player(player) if !body.is_alive() => state.players.get(&player).map_or(NEVER, |player| player.revive_at),
        _ => NEVER,
    }
}

pub(crate) fn next_business(state: &State, body: &Body) -> Option<Time> {
    let times = body.statuses.iter().map(|status| status.until.min(status.pulse_at)).chain([revival_of(state, body)]);
    times.min().filter(|&time| time != NEVER)
}

pub(crate) fn book(world: &mut World, id: EntityId) {
    if let Some(time) = next_business(world.state, &world.state.bodies[id]) {
        world.index.docket.add(id.index(), world.state.tick_at(time));
    }
}

/// It comes straight after a tick's inputs, which is where a host would report the same things.
pub(crate) fn run_timers(world: &mut World) {
    let (now, state, mut due) = (world.now, &*world.state, Ids::new());
    world.index.docket.take(state.tick).iter().for_each(|&index| {
        // What it was booked for may have ended early, and then it is only booked again.
        due.extend(Some(state.bodies.at(index as usize)).filter(|body| body.is_present).map(|body| body.id));
    });
    for &id in &due {
        match world.state.bodies.get(id).map(|body| (body.role, revival_of(world.state, body))) {
            Some((Role::Player(player), time)) if time <= now => population::revive(world, player),
            Some(_) => statuses::run_pulses(world, id),
            None => {}
        }
    }
    for id in due {
        if world.state.bodies.get(id).is_some() {
            statuses::end_where(world, id, |status| status.until <= now);
            book(world, id);
        }
    }
}
