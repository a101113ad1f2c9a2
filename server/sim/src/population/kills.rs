//! Noting kills, and running respawn timers on.

use std::cmp::Reverse;

use crate::messages::{EntityId, Kill, NEVER, PlayerId, Role, Timer};
use crate::store::Slot;
use crate::world::World;

pub(crate) fn timer_of(slot: &Slot) -> Option<Timer> {
    (slot.due_at != NEVER).then_some(Timer {
        spawn: slot.spawn,
        ordinal: slot.ordinal,
        lives: slot.lives,
        due_at: slot.due_at,
    })
}

pub(super) fn player_of(world: &World, id: EntityId) -> Option<PlayerId> {
    match world.state.bodies.get(id).filter(|body| !body.is_pet())?.role {
        Role::Player(player) => Some(player),
        _ => None,
    }
}

/// Once its respawn is rolled, and while it still has its aggro list.
pub(crate) fn note(world: &mut World, entity: EntityId, credit: Option<PlayerId>) {
    let (state, fight) = (&*world.state, &world.state.fights[entity]);
    let kill = Kill {
        entity,
        monster: state.bodies[entity].kind,
        credit,
        timer: state.brains[entity].slot.and_then(|slot| timer_of(&state.slots[slot as usize])),
        listed: fight.aggro.iter().filter_map(|entry| player_of(world, entry.id)).collect(),
        contributions: fight.tally.to_vec(),
        encounter: None,
        is_win: false,
        variables: world.output.zone_variables.clone(),
    };
    world.output.kills.push(kill);
}

pub(crate) fn run_timers_on(world: &mut World, ms: u64) {
    world.state.stray_timers.iter_mut().for_each(|timer| timer.due_at = timer.due_at.saturating_sub(ms));
    for (slot, number) in world.state.slots.iter_mut().zip(0..).filter(|(slot, _)| slot.due_at != NEVER) {
        slot.due_at = slot.due_at.saturating_sub(ms).max(world.now);
        world.index.respawns.push(Reverse((slot.due_at, number)));
    }
}
