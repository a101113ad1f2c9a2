//! Statuses beginning and ending, whoever has ruled so.

use aggrod_content::internals::{EffectKind, Qualities};
use aggrod_content::{Delivery, Effect, Key, Millis, Share};

use super::{aggro, facing, marks, motions, movement, swing};
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Mode, NEVER, Status, Time, Value, Word};
use crate::port;
use crate::store::{Aiming, Caster, Moment, Payload, Repeat, Wanted};
use crate::world::{Ids, World};

/// A host's fear may have no end, and a monster's patience must.
const FRIGHT_TIME_MAX: Millis = Millis(60_000);
/// A host's clock and the zone's may be this far apart.
pub(crate) const SYNC_SLACK_MS: Time = 200;

/// One with no numbers yet. Its row, if it has one, gives its lasting effects and its pulses.
pub(crate) fn blank(world: &World, bearer: EntityId, id: Key, effect: Effect, source: EntityId) -> Status {
    let (row, effects) = (world.catalog.find(|content| content.status(&id)), world.catalog.status_effects(id));
    let old = world.state.bodies[bearer].statuses.iter().find(|status| status.id == id);
    let pulses = effects.is_some_and(|effects| !effects.moments[Moment::Pulse as usize].is_empty());
    let interval = row.map_or(Millis(0), |row| row.interval);
    Status {
        id,
        effect,
        source,
        until: NEVER,
        amount: 0,
        interval,
        pulse_at: if pulses { next_pulse(world, old, interval) } else { NEVER },
        stacks: 1,
        is_marker: row.is_some_and(|row| row.is_marker() && row.effect == effect),
        absorbs: 0,
        qualities: effects.map_or(0, |effects| effects.qualities.bits()),
        has_moments: effects.is_some(),
        side: world
            .state
            .bodies
            .get(source)
            .map(|source| source.side)
            .or(old.map(|old| old.side))
            .unwrap_or(world.state.bodies[bearer].side),
    }
}

/// A repeat keeps the beat.
pub(crate) fn next_pulse(world: &World, old: Option<&Status>, interval: Millis) -> Time {
    old.map(|old| old.pulse_at).filter(|&time| time != NEVER).unwrap_or(world.now + interval)
}

/// Has the referee rule on the effects that a status has at this moment, if it has any.
pub(crate) fn note_moment(world: &mut World, bearer: EntityId, status: Status, moment: Moment) {
    let effects = status.has_moments.then(|| world.catalog.status_effects(status.id)).flatten();
    let is_in_play = !matches!(world.state.bodies[bearer].mode, Mode::Dead | Mode::Returning);
    if is_in_play && effects.is_some_and(|effects| !effects.moments[moment as usize].is_empty()) {
        let id = if status.source == EntityId::NOBODY { bearer } else { status.source };
        let gone = Caster::plain(id, status.side);
        let caster = world.state.bodies.get(id).map_or(gone, |source| world.scene().caster(source));
        let payload = Payload::Status { id: status.id, moment, stacks: status.stacks };
        marks::land(world, caster, payload, Aiming { target: bearer, spot: None });
    }
}

/// Ends those that have run out, or that something removes.
pub(crate) fn end_at(world: &mut World, id: EntityId, moment: Moment, ends: impl Fn(&Status) -> bool) {
    while let Some(&status) = world.state.bodies[id].statuses.iter().find(|status| ends(status)) {
        end_where(world, id, |own| own.id == status.id);
        note_moment(world, id, status, moment);
    }
}

/// For a shield that has less to absorb.
pub(crate) fn weaken(world: &mut World, id: EntityId, status: Status) {
    if let Some(own) = world.state.bodies[id].statuses.iter_mut().find(|own| own.id == status.id) {
        *own = status;
    }
    let duration = Millis(status.until.saturating_sub(world.now).try_into().unwrap_or(u32::MAX));
    world.emit(id, EventKind::StatusGained { status, duration, motion: None });
}

pub(crate) fn put_on(world: &mut World, target: EntityId, status: Status) {
    let old = world.state.bodies[target].statuses.iter().find(|old| old.id == status.id);
    // A host tells of one again in each sync, and as it loses stacks.
    let is_news = old.is_none_or(|old| {
        status.stacks > old.stacks
            || (status.stacks == old.stacks && status.until > old.until.saturating_add(SYNC_SLACK_MS))
    });
    if is_news {
        note_moment(world, target, status, Moment::Start);
    }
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
    if status.effect.controls() {
        facing::keep(world, id);
    }
    let body = &mut world.state.bodies[id];
    body.statuses.retain(|old| old.id != status.id);
    // Most have one at a time.
    body.statuses.reserve_exact(1);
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
    if Qualities::from_bits_truncate(status.qualities).contains(Qualities::UNTARGETABLE) {
        aggro::lose_sight_of(world, id);
    } else if status.qualities != 0 {
        movement::alert_listers(world, id);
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
        _ => {}
    }
    movement::alert_listers(world, id);
    world.wake(id);
}

/// Only the referee can end a status that hides it.
pub(crate) fn ask_to_show(world: &mut World, id: EntityId) {
    ask_to_remove(world, id, |status| status.effect == Effect::Hidden);
}

/// With no effects at their end.
pub(crate) fn ask_to_remove(world: &mut World, id: EntityId, is_meant: impl Fn(&Status) -> bool) {
    for at in 0..world.state.bodies[id].statuses.len() {
        let status = &mut world.state.bodies[id].statuses[at];
        if is_meant(status) {
            status.has_moments = false;
            let word = Word::of(EffectKind::RemoveStatus.name, [("status", Value::Name(status.id))]);
            port::tell(world, id, Wanted::Word(word));
        }
    }
}
