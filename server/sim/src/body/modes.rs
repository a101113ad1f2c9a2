//! The changes between fighting, fleeing, begging, returning and calm.

use aggrod_content::internals::On;

use super::{aggro, movement, record, resources, swing, triggers};
use crate::messages::{Cause, Decision, EntityId, EventKind, Mode, Reason, Time};
use crate::port;
use crate::store::Occurrence;
use crate::world::World;

/// The old action ends before the new mode starts.
pub(crate) fn enter(world: &mut World, id: EntityId, mode: Mode, until: Time) {
    swing::cancel(world, id);
    movement::stop(world, id);
    aggro::release_place(world, id);
    reveal(world, id);
    world.state.bodies[id].mode = mode;
    resources::follow_mode(world, id);
    (world.state.brains[id].mode_until, world.state.fights[id].is_backing_off) = (until, false);
    world.announce(id);
}

pub(crate) fn reveal(world: &mut World, id: EntityId) {
    if std::mem::take(&mut world.state.bodies[id].is_concealed) {
        world.emit(id, EventKind::Renewed);
    }
}

pub(crate) fn fight_on(world: &mut World, id: EntityId, reason: Reason) {
    enter(world, id, Mode::Fighting, 0);
    world.state.fights[id].active_at = world.now;
    record(world, id, Decision::FightOn, reason, None);
}

pub(crate) fn stand_down(world: &mut World, id: EntityId, reason: Reason) {
    enter(world, id, Mode::Idle, 0);
    record(world, id, Decision::StandDown, reason, None);
    // It may be in a new fight at once, and must not strike the sooner for that.
    let attack_ready_at = world.state.fights[id].attack_ready_at;
    aggro::end_fight(world, id);
    world.state.fights[id].attack_ready_at = attack_ready_at;
    port::withdraw_requests(world, id);
    world.state.bodies[id].attacker = None;
    world.index.grid.set_alarmed(id.index(), false);
}

pub(crate) fn settle(world: &mut World, id: EntityId, reason: Reason) {
    if reason.cause == Cause::ReturnTimeUp {
        movement::teleport(world, id, world.state.brains[id].home);
    }
    enter(world, id, Mode::Idle, 0);
    world.state.brains[id].pause_until = world.now + world.settings.wander_pause;
    record(world, id, Decision::Settle, reason, None);
    triggers::rearm(world, id);
    triggers::raise(world, id, Occurrence::of(On::ReachedHome));
}
