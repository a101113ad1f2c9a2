//! The referee's own deadlines: pulses, the ends of statuses, and revivals.

use super::effects;
use crate::body::statuses;
use crate::messages::Role;
use crate::population;
use crate::store::Moment;
use crate::world::{Ids, World};

/// It comes straight after a tick's inputs, which is where a host would report the same things.
pub(crate) fn run_timers(world: &mut World) {
    let (now, state, mut due) = (world.now, &*world.state, Ids::new());
    world.index.status_timers.take(state.tick).iter().for_each(|&index| {
        // What it was scheduled for may have ended early, and then it is only scheduled again.
        due.extend(Some(state.bodies.at(index as usize)).filter(|body| body.is_present).map(|body| body.id));
    });
    for &id in &due {
        match world.state.bodies.get(id).map(|body| (body.role, world.state.revival_of(body))) {
            Some((Role::Player(player), time)) if time <= now => population::revive(world, player),
            Some(_) => effects::run_pulses(world, id),
            None => {}
        }
    }
    for id in due {
        if world.state.bodies.get(id).is_some() {
            statuses::end_at(world, id, Moment::End, |status| status.until <= now);
            statuses::set_timer(world, id);
        }
    }
}
