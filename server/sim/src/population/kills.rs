//! Noting kills, and running respawn timers on.

use std::cmp::Reverse;

use crate::messages::{EntityId, Kill, NEVER, Role, Timer};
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

/// Once its respawn is rolled, and while it still has its aggro list.
pub(crate) fn note(world: &mut World, entity: EntityId, credit: Option<EntityId>) {
    let (state, brain) = (&*world.state, &world.state.brains[entity]);
    let player = |id| match state.bodies.get(id).filter(|body| !body.is_pet())?.role {
        Role::Player(player) => Some(player),
        _ => None,
    };
    world.output.kills.push(Kill {
        entity,
        monster: state.bodies[entity].kind,
        credit: credit.and_then(player),
        timer: brain.slot.and_then(|slot| timer_of(&state.slots[slot as usize])),
        listed: state.fights[entity].aggro.iter().filter_map(|entry| player(entry.id)).collect(),
    });
}

pub(crate) fn run_timers_on(world: &mut World, ms: u64) {
    world.state.stray_timers.iter_mut().for_each(|timer| timer.due_at = timer.due_at.saturating_sub(ms));
    for (slot, number) in world.state.slots.iter_mut().zip(0..).filter(|(slot, _)| slot.due_at != NEVER) {
        slot.due_at = slot.due_at.saturating_sub(ms).max(world.now);
        world.index.respawns.push(Reverse((slot.due_at, number)));
    }
}
