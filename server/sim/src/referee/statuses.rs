//! Which statuses take hold, for how long, and their pulses.

use aggrod_content::tables::StatusRow;
use aggrod_content::{Effect, Share};

use super::blows;
use crate::brain::facts::{self, Blow};
use crate::host::Fact;
use crate::state::{Mode, NEVER, Repeat, Status};
use crate::world::World;
use crate::{EntityId, Outcome};

pub(super) fn apply(world: &mut World, source: EntityId, row: &StatusRow, target: EntityId) {
    let body = &world.state.bodies[target];

    let old = body.statuses.iter().find(|status| status.id == row.id).copied();

    let Some(duration) = world.scene().duration_on(body, row).filter(|_| body.has_room_for(row.id)) else { return };

    let status = Status {
        id: row.id,
        effect: row.effect,
        source,
        // A shorter repeat never cuts short what is there.
        until: (world.now + duration).max(old.map_or(0, |old| old.until)),
        amount: row.amount.or(row.factor.map(|factor| factor.0)).unwrap_or(0),
        interval: row.interval,
        pulse_at: row.amount.map_or(NEVER, |_| old.map_or(world.now + row.interval, |old| old.pulse_at)),
    };
    world.transcribe(|names| names.status(target, status));
    put_on(world, target, status);
}

pub(crate) fn put_on(world: &mut World, target: EntityId, status: Status) {
    if status.effect.controls() && status.until != NEVER {
        note_repeat(world, target, status);
    }
    facts::status_gained(world, target, status);
    super::book(world, target);
}

fn note_repeat(world: &mut World, target: EntityId, Status { effect, until, .. }: Status) {
    let body = &mut world.state.bodies[target];
    let share = Share(world.settings.repeat_share.of(body.repeat_share(effect, world.now).0));
    body.repeats.retain(|repeat| repeat.effect != effect);
    body.repeats.push(Repeat { effect, share, until: until + world.settings.repeat_time });
}

pub(super) fn run_pulses(world: &mut World, id: EntityId) {
    let now = world.now;
    let is_due = |status: &&mut Status| status.pulse_at <= now.min(status.until);
    while let Some(status) = world.state.bodies[id].statuses.iter_mut().find(is_due) {
        status.pulse_at = status.pulse_at + status.interval;
        let status = *status;
        pulse(world, id, status);
    }
}

fn pulse(world: &mut World, id: EntityId, status: Status) {
    let body = &world.state.bodies[id];
    if status.effect == Effect::HealOverTime {
        blows::give_healing(world, Some(status.source), id, status.amount, 1.0);
    } else if body.mode != Mode::Returning {
        let damage = body.factors(Effect::DamageTaken).fold(status.amount, |damage, factor| factor.of(damage));
        let blow = Blow { source: Some(status.source), skill: status.id, is_direct: false, threat_factor: 1.0 };
        blows::strike(world, blow, id, Outcome::Hit, damage);
    }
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
        world.transcribe(|names| {
            Some(Fact::StatusEnd { target: names.of(id).filter(|_| is_early)?, status: status.id })
        });
        facts::status_lost(world, id, status);
    }
}
