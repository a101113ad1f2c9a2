//! A skill from the end of its wind-up to its landings. The zone keeps the time and the place of each, whoever rules on them.

use aggrod_content::internals::Flight;
use aggrod_content::{Millis, Skill};

use super::effort;
use crate::messages::{EntityId, EventKind, Time, Value, Word};
use crate::port;
use crate::senses::Mind;
use crate::store::{Aiming, Arrival, Budget, Caster, Landing, Mark, MarkKind, Payload, Pin, Spot, Wanted};
use crate::world::{Scene, World};

/// At the first of these a caster's oldest mark makes way, and at the second the new one is not made.
const PER_CASTER_MAX: usize = 200;
const PER_ZONE_MAX: usize = 4000;

/// Fixes the spot of a skill that must not follow its target through its wind-up.
pub(crate) fn aim(scene: Scene, user: EntityId, skill: &Skill, target: EntityId) -> Aiming {
    let is_fixed = (skill.telegraph || skill.outline().is_directed()) && !skill.follows;
    let bodies = &scene.state.bodies;
    Aiming { target, spot: is_fixed.then(|| scene.spot_for(skill, bodies.get(user), &bodies[target])) }
}

/// Casts with no body.
pub(crate) fn trigger(world: &mut World, caster: Caster, pin: Pin, aiming: Aiming) {
    match world.catalog.skill(pin).delay_before_atk {
        Millis(0) => release(world, caster, pin, aiming, Arrival::Sure),
        time => add(world, MarkKind::Fuse, caster, pin, aiming, time),
    }
}

/// Whether it lands as its wind-up ends, and only then.
pub(crate) fn lands_at_once(skill: &Skill) -> bool {
    skill.projectile.is_none() && skill.lasts.is_none() && skill.channel.is_none()
}

/// At the end of a wind-up.
pub(crate) fn release(world: &mut World, caster: Caster, pin: Pin, aiming: Aiming, arrival: Arrival) {
    let (skill, scene) = (world.catalog.skill(pin), world.scene());
    let (user, target) = (scene.state.bodies.get(caster.id), scene.state.bodies.get(aiming.target));
    let Some((flight, (user, target))) = skill.projectile.zip(user.zip(target)) else {
        return arrive(world, caster, pin, aiming, arrival);
    };
    let mut spot = aiming.spot.unwrap_or_else(|| scene.spot_for(skill, Some(user), target));
    let seconds_to = |spot: Spot| user.position.distance(spot.position) / skill.projectile_speed;
    if flight == Flight::Leading && aiming.spot.is_none() && !user.is_player() {
        // Each round comes nearer to where the two meet.
        for _ in 0..4 {
            spot.position = Mind::of(scene, user.id).foresee(target, seconds_to(spot));
        }
    }
    let aiming = Aiming { spot: aiming.spot.or((flight != Flight::Homing).then_some(spot)), ..aiming };
    add(world, MarkKind::Projectile, caster, pin, aiming, Millis::from_seconds(seconds_to(spot).into()));
}

fn arrive(world: &mut World, caster: Caster, pin: Pin, aiming: Aiming, arrival: Arrival) {
    let skill = world.catalog.skill(pin);
    match (skill.lasts, skill.channel) {
        (Some(time), _) => add(world, MarkKind::Area, caster, pin, aiming, time),
        (_, Some(time)) => add(world, MarkKind::Channel, caster, pin, aiming, time),
        (None, None) => land(world, caster, Payload::Skill { skill: pin, arrival, growth: 0.0 }, aiming),
    }
}

pub(crate) fn land(world: &mut World, caster: Caster, payload: Payload, aiming: Aiming) {
    port::tell(world, caster.id, Wanted::Land(Landing { caster, payload, aiming }.into()));
}

pub(super) fn add(world: &mut World, kind: MarkKind, caster: Caster, pin: Pin, aiming: Aiming, time: Millis) {
    let (skill, scene, now) = (world.catalog.skill(pin), world.scene(), world.now);
    let (user, target) = (scene.state.bodies.get(caster.id), scene.state.bodies.get(aiming.target));
    let Some(spot) = aiming.spot.or_else(|| Some(scene.spot_for(skill, user, target?))) else { return };
    let (from, is_present) = (user.map_or(spot.position, |user| user.position), user.is_some());
    let pulses = matches!(kind, MarkKind::Area | MarkKind::Channel);
    let follows = aiming.spot.is_none() && (!pulses || skill.follows || skill.area == 0.0);
    if !make_room(world, caster.id) {
        return;
    }
    world.state.last_mark += 1;
    let (id, ends_at) = (world.state.last_mark, now + time);
    let mut mark = Mark {
        id,
        kind,
        caster,
        skill: pin,
        target: aiming.target,
        spot,
        follows,
        from,
        began_at: now,
        next_at: ends_at,
        ends_at,
    };
    if pulses {
        pulse(world, &mut mark, now);
    }
    world.state.marks.push(mark);
    // The swing of a plain skill says all of this.
    if is_present && !(skill.is_plain && kind == MarkKind::Telegraph) {
        let (skill, kind) = (Value::Name(skill.id), Value::Name(<&str>::from(kind).into()));
        let values = [
            ("skill", skill),
            ("kind", kind),
            ("to", Value::Point(spot.position)),
            ("duration", Value::seconds(time.0.into())),
        ];
        world.emit(caster.id, EventKind::Word(Word::of("mark", values)));
    }
}

fn make_room(world: &mut World, caster: EntityId) -> bool {
    let marks = &mut world.state.marks;
    let mut own = marks.iter().enumerate().filter(|(_, mark)| mark.caster.id == caster);
    if let Some((oldest, _)) = own.next().filter(|_| own.count() + 1 >= PER_CASTER_MAX) {
        marks.remove(oldest);
    }
    let has_room = marks.len() < PER_ZONE_MAX;
    if !has_room && world.state.bodies.get(caster).is_some() {
        world.hold_up(caster, Budget::Areas);
    }
    has_room
}

/// The one that is due at `time`.
fn pulse(world: &mut World, mark: &mut Mark, time: Time) {
    let skill = world.catalog.skill(mark.skill);
    let (growth, is_area) = (skill.grows * (time - mark.began_at) as f32 / 1000.0, skill.area > 0.0);
    let arrival = if is_area { Arrival::Sure } else { Arrival::Swing };
    let aiming = Aiming { target: mark.target, spot: is_area.then_some(mark.spot) };
    land(world, mark.caster, Payload::Skill { skill: mark.skill, arrival, growth }, aiming);
    mark.next_at = (time + skill.pulse).min(mark.ends_at);
}

pub(crate) fn run(world: &mut World) {
    let (now, mut ended) = (world.now, Vec::new());
    for at in 0..world.state.marks.len() {
        let mut mark = world.state.marks[at];
        mark.spot = world.scene().spot_of_mark(&mark);
        if mark.next_at <= now && mark.next_at < mark.ends_at {
            let time = mark.next_at;
            pulse(world, &mut mark, time);
        }
        world.state.marks[at] = mark;
    }
    ended.extend(world.state.marks.extract_if(.., |mark| mark.ends_at <= now));
    for Mark { kind, caster, skill, target, spot, follows, .. } in ended {
        let is_there = follows && world.state.bodies.living(target).is_some_and(|body| !body.is_hidden());
        let aiming = Aiming { target, spot: (!is_there).then_some(spot) };
        match kind {
            MarkKind::Fuse => release(world, caster, skill, aiming, Arrival::Sure),
            MarkKind::Projectile => {
                note_arrival(world, caster.id, target);
                arrive(world, caster, skill, aiming, Arrival::Flight);
            }
            MarkKind::Telegraph | MarkKind::Area | MarkKind::Channel => {}
        }
    }
}

/// Or a player who hides from every arrow in the air would keep its archer in the fight for ever.
fn note_arrival(world: &mut World, id: EntityId, target: EntityId) {
    let (archer, victim) = (world.state.bodies.living(id), world.state.bodies.living(target));
    match archer.filter(|archer| archer.mode.is_engaged() && id != target).and(victim) {
        Some(victim) if victim.is_targetable() => effort::note_landing(world, id, false),
        Some(_) => effort::note_miss(world, id, target),
        None => {}
    }
}

pub(crate) fn end_where(world: &mut World, ends: impl Fn(&Mark) -> bool) {
    world.state.marks.retain(|mark| !ends(mark));
}
