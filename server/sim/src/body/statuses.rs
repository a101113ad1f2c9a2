//! Statuses beginning and ending, whoever has ruled so.

use aggrod_content::{Delivery, Effect, Millis, Share};

use super::{aggro, motions, movement, swing};
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Mode, NEVER, Status};
use crate::port;
use crate::store::Repeat;
use crate::world::{Ids, World};

/// A host's fear may have no end, and a monster's patience must.
const FRIGHT_TIME_MAX: Millis = Millis(60_000);

pub(crate) fn put_on(world: &mut World, target: EntityId, status: Status) {
    if status.effect.controls() && status.until != NEVER {
        note_repeat(world, target, status);
    }
    status_gained(world, target, status);
    if world.settings.buffs_draw_into_fight
        && let Some(source) = world.state.bodies.living(status.source)
        && source.id != target
        && world.catalog.are_allies(source.side, world.state.bodies[target].side)
    {
        aggro::resent_help(world, status.source, target, 0.0);
    }
    set_timer(world, target);
}

fn note_repeat(world: &mut World, target: EntityId, Status { effect, until, .. }: Status) {
    let body = &mut world.state.bodies[target];
    let share = Share(world.settings.repeat_share.of(body.repeat_share(effect, world.now).0));
    body.repeats.retain(|repeat| repeat.effect != effect);
    body.repeats.push(Repeat { effect, share, until: until + world.settings.repeat_time });
}

pub(crate) fn end_effect(world: &mut World, id: EntityId, effect: Effect) {
    if world.state.bodies[id].has(effect) {
        end_where(world, id, |status| status.effect == effect);
    }
}

pub(crate) fn end_all(world: &mut World, id: EntityId) {
    end_where(world, id, |_| true);
    world.state.bodies[id].repeats.clear();
}

pub(crate) fn end_where(world: &mut World, id: EntityId, ends: impl Fn(&Status) -> bool) {
    while let Some(&status) = world.state.bodies[id].statuses.iter().find(|status| ends(status)) {
        // A hosted zone sees for itself when one has run out.
        let is_early = status.until > world.now;
        port::transcribe(world, |names| {
            Some(Fact::StatusEnd { target: names.of(id).filter(|_| is_early)?, status: status.id })
        });
        status_lost(world, id, status);
    }
}

pub(crate) fn set_timer(world: &mut World, id: EntityId) {
    if let Some(time) = world.state.next_status_timer(&world.state.bodies[id]) {
        world.index.status_timers.add(id.index(), world.state.tick_at(time));
    }
}

fn status_gained(world: &mut World, id: EntityId, status: Status) {
    let duration = Millis((status.until - world.now).try_into().unwrap_or(u32::MAX));
    let motion = (status.effect == Effect::Stun).then_some(motions().confused);
    world.emit(id, EventKind::StatusGained { status, duration, motion });
    let body = &mut world.state.bodies[id];
    body.statuses.retain(|old| old.id != status.id);
    body.statuses.push(status);
    body.recount_effects();
    match status.effect {
        Effect::Stun | Effect::Sleep | Effect::Fear => {
            swing::cancel(world, id);
            movement::stop(world, id);
        }
        Effect::Root => movement::stop(world, id),
        Effect::Silence => swing::cancel_wind_up(world, id, |_, skill| skill.delivery == Delivery::Spell),
        Effect::Slow | Effect::Haste => movement::retime(world, id),
        Effect::Hidden => aggro::lose_sight_of(world, id),
        _ => {}
    }
    if status.effect == Effect::Sleep {
        aggro::spare_sleeper(world, id);
    }
    if status.effect == Effect::Fear {
        // Whoever runs gets as long to come back, and their enemies as long to wait for that.
        let until = world.now + Millis(duration.0.min(FRIGHT_TIME_MAX.0) * 2);
        let body = &world.state.bodies[id];
        let chasers = body.listed_by.iter().copied().filter(|&lister| world.state.bodies[lister].target == Some(id));
        for monster in chasers.chain((!body.is_player()).then_some(id)).collect::<Ids>() {
            let fight = &mut world.state.fights[monster];
            fight.leash_from = fight.leash_from.max(until);
        }
    }
    world.wake(id);
}

fn status_lost(world: &mut World, id: EntityId, status: Status) {
    let body = &mut world.state.bodies[id];
    body.statuses.retain(|old| old.id != status.id);
    body.recount_effects();
    world.emit(id, EventKind::StatusLost { status: status.id });
    match status.effect {
        Effect::Slow | Effect::Haste => movement::retime(world, id),
        Effect::Fear if world.state.bodies[id].mode != Mode::Returning => movement::stop(world, id),
        Effect::Hidden => world.emit(id, EventKind::Renewed),
        Effect::Sleep => {
            Ids::from_slice(&world.state.bodies[id].listed_by).into_iter().for_each(|lister| world.cancel_sleep(lister))
        }
        _ => {}
    }
    world.wake(id);
}
