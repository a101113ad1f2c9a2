//! Which statuses take hold, for how long, and their pulses.

use aggrod_content::tables::StatusRow;
use aggrod_content::{Effect, Millis};

use super::blows;
use crate::body::movement::Gait;
use crate::body::{motions, movement, statuses};
use crate::facts::Blow;
use crate::messages::{EntityId, Mode, NEVER, Outcome, Role, Status};
use crate::port;
use crate::world::World;

/// A frightened player runs round one corner at most.
const FRIGHT_SEARCH_WORK_MAX: u32 = 2000;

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
    port::transcribe(world, |names| names.status(target, status));
    statuses::put_on(world, target, status);
    if status.effect == Effect::Fear {
        frighten_player(world, target, status);
    }
}

/// A player is made to run.
fn frighten_player(world: &mut World, id: EntityId, status: Status) {
    let (body, duration) = (&world.state.bodies[id], Millis((status.until - world.now).try_into().unwrap_or(u32::MAX)));
    let Role::Player(player) = body.role else { return };
    let speed = world.catalog.class(world.state.players[&player].class).speed;
    let danger = world.state.bodies.get(status.source).filter(|_| !body.is_pinned());
    let run = |danger| world.index.map.retreat(body.position, danger, speed * duration.seconds(), |_| 0.0);
    let to = danger.and_then(|danger| run(danger.position));
    if let Some(path) = to.and_then(|to| world.index.map.find_path(body.position, to, FRIGHT_SEARCH_WORK_MAX).path) {
        movement::follow(world, id, path, Gait { speed, motion: motions().run });
    }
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
