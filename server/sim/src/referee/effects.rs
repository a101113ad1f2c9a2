//! Which statuses take hold, for how long, and their pulses.

use aggrod_content::internals::Qualities;
use aggrod_content::tables::StatusRow;
use aggrod_content::{Effect, Key, Millis};

use super::blows;
use crate::body::movement::Gait;
use crate::body::{motions, movement, statuses};
use crate::facts::Blow;
use crate::messages::{EntityId, EventKind, Mode, Outcome, Role, Status, Value, Word};
use crate::port;
use crate::store::{Caster, Moment, Side};
use crate::words::Occasion;
use crate::world::World;

/// A frightened player runs round one corner at most.
const FRIGHT_SEARCH_WORK_MAX: u32 = 2000;

/// `side` is that of a source who may be gone.
pub(super) fn apply(
    world: &mut World,
    source: EntityId,
    row: &StatusRow,
    target: EntityId,
    stacks: u16,
    side: Option<Side>,
) {
    let (scene, body) = (world.scene(), &world.state.bodies[target]);
    let old = body.statuses.iter().find(|status| status.id == row.id);
    let Some(duration) = scene.duration_on(body, row).filter(|_| body.has_room_for(row.id)) else { return };
    let blank = statuses::blank(world, target, row.id, row.effect, source);
    let (stacks, side) =
        (stacks.saturating_add(old.map_or(0, |old| old.stacks)).min(row.max_stacks as u16), side.unwrap_or(blank.side));
    let shield = blank.has_moments.then(|| world.catalog.status_effects(row.id)?.absorb.as_ref()).flatten();
    let occasion = Occasion { scene, caster: Caster::plain(source, side), other: body, stacks, hits: 1, middle: None };
    let status = Status {
        // A shorter repeat never cuts short what is there.
        until: (world.now + duration).max(old.map_or(0, |old| old.until)),
        amount: row.amount.or(row.factor.map(|factor| factor.0)).unwrap_or(0),
        interval: row.interval,
        pulse_at: row.amount.map_or(blank.pulse_at, |_| statuses::next_pulse(world, old, row.interval)),
        stacks,
        side,
        absorbs: shield.map_or(0, |amount| occasion.number(amount, 0) as u32),
        ..blank
    };
    port::transcribe(world, |names| names.status(target, status));
    statuses::put_on(world, target, status);
    if status.effect == Effect::Fear {
        frighten_player(world, target, status);
    }
}

pub(super) fn remove(world: &mut World, id: EntityId, name: Key, stacks: u16) {
    let Some(&status) = world.state.bodies[id].statuses.iter().find(|status| status.id == name) else { return };
    if stacks >= status.stacks {
        statuses::end_at(world, id, Moment::Remove, |status| status.id == name);
    } else if stacks > 0 {
        let status = Status { stacks: status.stacks - stacks, ..status };
        port::transcribe(world, |names| names.status(id, status));
        statuses::put_on(world, id, status);
    }
}

/// The oldest shield goes first. Returns the damage that is left.
pub(super) fn absorb(world: &mut World, id: EntityId, mut damage: u32) -> u32 {
    let is_shield = |status: &&Status| Qualities::from_bits_truncate(status.qualities).contains(Qualities::ABSORBS);
    while let Some(&shield) = world.state.bodies[id].statuses.iter().find(is_shield).filter(|_| damage > 0) {
        let taken = damage.min(shield.absorbs);
        damage -= taken;
        world.emit(
            id,
            EventKind::Word(Word::of(
                "absorb",
                [("status", Value::Name(shield.id)), ("amount", Value::Number(taken.into()))],
            )),
        );
        match shield.absorbs - taken {
            0 => statuses::end_at(world, id, Moment::Remove, |status| status.id == shield.id),
            absorbs => statuses::weaken(world, id, Status { absorbs, ..shield }),
        }
    }
    damage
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
    statuses::note_moment(world, id, status, Moment::Pulse);
    let (body, amount) = (&world.state.bodies[id], status.amount.saturating_mul(status.stacks.into()));
    if world.state.is_hosted() {
        return;
    }
    if status.effect == Effect::HealOverTime {
        blows::give_healing(world, Some(status.source), id, amount, 1.0);
    } else if status.effect == Effect::DamageOverTime && body.mode != Mode::Returning {
        let damage = body.factors(Effect::DamageTaken).fold(amount, |damage, factor| factor.of(damage));
        let blow = Blow { source: Some(status.source), skill: status.id, is_direct: false, threat_factor: 1.0 };
        blows::strike(world, blow, id, Outcome::Hit, damage);
    }
}
