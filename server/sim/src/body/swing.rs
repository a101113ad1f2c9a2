//! An attack or cast from wind-up to recovery, for monsters and players alike. What it does is up to the referee.

use aggrod_content::internals::{Shape, direction_of};
use aggrod_content::{Aim, Delivery, Millis, Skill};
use glam::Vec2;

use super::{casting, effort, facing, marks, movement, resources, triggers};
use crate::body::movement::Gait;
use crate::messages::{EntityId, EventKind, NEVER, Time};
use crate::port;
use crate::senses::Mind;
use crate::store::{Aiming, Arrival, Body, Caster, Landing, MarkKind, Payload, Pin, Swing, TaskId};
use crate::world::{Scene, World};

/// A charge runs this far past where its target stood.
const CHARGE_OVERSHOOT_METRES: f32 = 1.0;

/// A target may get this far beyond a skill's range during the wind-up and still be hit.
pub(crate) const RANGE_SLACK_METRES: f32 = 1.5;

/// Whether a skill that is aimed at someone gets to them, as things stand.
pub(crate) fn connects(scene: Scene, user: &Body, skill: &Skill, target: &Body) -> bool {
    user.position.distance(target.position) <= user.range_to(target, skill.range) + RANGE_SLACK_METRES
        && scene.map.sees(user.position, target.position)
}

/// Whether a monster can run after its target while it uses this. It stands for any other spell.
pub(crate) fn is_usable_on_the_run(skill: &Skill) -> bool {
    let is_quick = skill.is_basic || matches!(skill.delivery, Delivery::Strike | Delivery::Shot);
    is_quick
        && skill.is_hostile
        && skill.aim == Aim::Enemy
        && !skill.telegraph
        && (skill.is_plain || (skill.channel.is_none() && !skill.outline().is_directed()))
}

/// `task` is the node of a graph that makes the swing, if one does.
pub(crate) fn start(world: &mut World, id: EntityId, pin: Pin, target: EntityId, task: Option<TaskId>) {
    let skill = world.catalog.skill(pin);
    match skill.is_plain && !skill.telegraph {
        true => start_at(world, id, pin, target, &[], task),
        false => start_at(world, id, pin, target, &[marks::aim(world.scene(), id, skill, target)], task),
    }
}

/// With no aims, it simply goes for its target.
pub(crate) fn start_at(
    world: &mut World,
    id: EntityId,
    pin: Pin,
    target: EntityId,
    aims: &[Aiming],
    task: Option<TaskId>,
) {
    let skill = world.catalog.skill(pin);
    let (wind_up, recovery) =
        (skill.delay_before_atk, Millis(skill.delay_after_atk.0 + skill.channel.unwrap_or_default().0));
    let body = &world.state.bodies[id];
    let is_giving_chase = !body.is_player()
        && body.target == Some(target)
        && world.state.fights[id].anchor.is_some()
        && is_usable_on_the_run(skill)
        && (world.state.bodies[target].is_on_the_move() || Mind::of(world.scene(), id).is_thwarted());
    let must_stand = if body.is_player() { wind_up > Millis(0) || skill.channel.is_some() } else { !is_giving_chase };
    if must_stand {
        movement::stop(world, id);
    }
    let lands_at = world.now + wind_up;
    if !aims.is_empty() {
        take_aim(world, id, pin, aims, lands_at + recovery);
    }
    let spot = aims.first().and_then(|aiming| aiming.spot);
    let area = spot.filter(|_| skill.telegraph && skill.shape == Shape::Circle).map(|spot| (spot.position, skill.area));
    if let Some(graphs) = &mut world.state.brains[id].graphs {
        (graphs.swinger, graphs.cut_short) = (task, graphs.cut_short.filter(|&cut| Some(cut) != task));
    }
    // Once its area is marked, nothing that becomes of its target stops it.
    world.state.bodies[id].swing = Some(Swing {
        skill: pin,
        target: if spot.is_some() || aims.len() > 1 { id } else { target },
        lands_at,
        ends_at: lands_at + recovery,
    });
    world.emit(id, EventKind::Swung { skill: skill.id, target, motion: skill.motion, wind_up, recovery, area });
    let cast_time = Millis(wind_up.0 + skill.channel.unwrap_or_default().0);
    if !(skill.is_basic && skill.is_hostile) && cast_time > Millis(0) {
        casting::begin(world, id, Some(target), cast_time);
    }
    advance(world, id);
}

fn take_aim(world: &mut World, id: EntityId, pin: Pin, aims: &[Aiming], ends_at: Time) {
    let (skill, mut aims, body) = (world.catalog.skill(pin), aims.to_vec(), &world.state.bodies[id]);
    let (position, is_player) = (body.position, body.is_player());
    if let [Aiming { spot: Some(spot), .. }] = &mut aims[..]
        && skill.outline().is_directed()
        && spot.position == position
        && !is_player
    {
        // The shape turns no faster than its user.
        let turn = direction_of(skill.direction);
        let heading = spot.direction.rotate(turn * Vec2::new(1.0, -1.0));
        let facing = facing::hold(world, id, heading, skill.delay_before_atk, ends_at);
        (spot.direction, world.state.bodies[id].extras_mut().heading) = (facing.rotate(turn), facing);
    }
    if skill.telegraph && skill.delay_before_atk > Millis(0) {
        let caster = world.scene().caster(&world.state.bodies[id]);
        aims.iter()
            .for_each(|&aiming| marks::add(world, MarkKind::Telegraph, caster, pin, aiming, skill.delay_before_atk));
    }
    world.state.bodies[id].extras_mut().aims = aims;
}

/// At the end of a wind-up, or as the last act of the dead.
pub(crate) fn let_loose(world: &mut World, id: EntityId, pin: Pin, target: EntityId, aims: &[Aiming]) {
    let skill = world.catalog.skill(pin);
    resources::pay(world, id, skill);
    if skill.noise > 0.0
        && let Some(at) = aims.first().and_then(|aim| Some(aim.spot?.position)).or(world
            .state
            .bodies
            .get(target)
            .map(|body| body.position))
    {
        match world.state.bodies[id].is_player() {
            true => world.output.noises.push((at, skill.noise, id)),
            false => super::suspicion::make_noise(world, at, skill.noise, Some(id)),
        }
    }
    match aims {
        [] if skill.is_plain => return port::ask_use(world, id, pin, target, None),
        [Aiming { spot: Some(spot), .. }] if skill.is_plain && skill.telegraph => {
            return port::ask_use(world, id, pin, id, Some(spot.position));
        }
        _ if skill.delivery == Delivery::Charge => return port::ask_use(world, id, pin, target, None),
        _ => {}
    }
    if let Some(time) = skill.channel {
        world.state.bodies[id].extras_mut().channel_until = world.now + time;
    }
    let amount = world.state.bodies[id].extras.as_mut().map_or(0.0, |extras| std::mem::take(&mut extras.amount));
    let (caster, own) =
        (Caster { amount, ..world.scene().caster(&world.state.bodies[id]) }, [Aiming { target, spot: None }]);
    for (number, &aiming) in if aims.is_empty() { &own[..] } else { aims }.iter().enumerate() {
        let payload = Payload::Skill { skill: pin, arrival: Arrival::Swing, growth: 0.0 };
        match number == 0 && marks::lands_at_once(skill) && world.state.bodies[id].is_alive() {
            true => port::ask_landing(world, Landing { caster, payload, aiming }),
            false => marks::release(world, caster, pin, aiming, Arrival::Swing),
        }
    }
}

fn take_aims(world: &mut World, id: EntityId, skill: &Skill) -> Vec<Aiming> {
    // A basic attack has none, and need not look.
    let extras = (!skill.is_basic || !skill.is_plain).then(|| world.state.bodies[id].extras.as_mut()).flatten();
    extras.map_or(Vec::new(), |extras| std::mem::take(&mut extras.aims))
}

/// Lands the swing or ends it, if its time has come.
pub(crate) fn advance(world: &mut World, id: EntityId) {
    let Some(mut swing) = world.state.bodies[id].swing else { return };
    if swing.lands_at <= world.now {
        let skill = world.catalog.skill(swing.skill);
        let target = world.state.bodies.living(swing.target);
        if target.is_none_or(|target| skill.is_hostile && target.id != id && target.is_hidden()) {
            return cancel(world, id);
        }
        if skill.delivery == Delivery::Charge {
            swing.ends_at = swing.ends_at + dash(world, id, skill, swing.target);
        }
        swing.lands_at = NEVER;
        note_outcome(world, id, skill, swing.target);
        match skill.is_basic && !skill.is_hostile {
            true => triggers::wound_up(world, id, swing.skill.index),
            false => {
                let aims = take_aims(world, id, skill);
                let_loose(world, id, swing.skill, swing.target, &aims);
            }
        }
    }
    let goes_on = swing.ends_at > world.now;
    world.state.bodies[id].swing = goes_on.then_some(swing);
    if goes_on {
        world.schedule(id, swing.lands_at.min(swing.ends_at));
    } else {
        end(world, id, swing);
    }
}

/// Only the referee knows whom a charge or a marked area hits. A projectile counts when it arrives.
fn note_outcome(world: &mut World, id: EntityId, skill: &Skill, target: EntityId) {
    let bodies = &world.state.bodies;
    let is_known_now = skill.delivery != Delivery::Charge && skill.projectile.is_none();
    if skill.is_hostile && target != id && is_known_now && !bodies[id].is_player() {
        // With nothing at stake, a sight line is not worth its cost.
        let fight = &world.state.fights[id];
        let is_at_ease = fight.stuck_ms == 0 && !fight.effort.is_behind();
        match is_at_ease || connects(world.scene(), &bodies[id], skill, &bodies[target]) {
            true => effort::note_landing(world, id, false),
            false => effort::note_miss(world, id, target),
        }
    }
}

/// Runs straight at the target as far as the way is clear, and returns how long that takes.
fn dash(world: &mut World, id: EntityId, skill: &Skill, target: EntityId) -> Millis {
    let (body, aim) = (&world.state.bodies[id], world.state.bodies[target].position);
    if body.is_pinned() {
        return Millis(0);
    }
    let from = body.position;
    let length = from.distance(aim).min(skill.range) + CHARGE_OVERSHOOT_METRES;
    let to = world.map_of(id).advance(from, from + (aim - from).normalize_or_zero() * length);
    let Some(path) = world.map_of(id).straight(from, to) else { return Millis(0) };
    let seconds = aggrod_nav::length_of(&path) / (skill.charge_speed * body.pace());
    movement::follow(world, id, path, Gait { speed: skill.charge_speed, motion: skill.motion });
    Millis(Millis::from_seconds(seconds.into()).0 + 1)
}

pub(crate) fn cancel(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    if body.is_player() && world.scene().is_casting(body) {
        casting::begin(world, id, None, Millis(0));
    }
    let Some(swing) = world.state.bodies[id].swing.take() else { return };
    end(world, id, swing);
    let is_unfinished = swing.lands_at != NEVER || world.state.bodies[id].is_channelling(world.now);
    if let Some(extras) = &mut world.state.bodies[id].extras {
        (extras.aims, extras.amount, extras.channel_until) = Default::default();
        marks::end_where(world, |mark| {
            mark.caster.id == id && matches!(mark.kind, MarkKind::Telegraph | MarkKind::Channel)
        });
        if world.catalog.skill(swing.skill).outline().is_directed() {
            facing::let_go(world, id);
        }
    }
    if let Some(graphs) = world.state.brains[id].graphs.as_mut().filter(|_| is_unfinished) {
        graphs.cut_short = graphs.swinger;
    }
    world.emit(id, EventKind::Interrupted);
    world.cancel_sleep(id);
}

/// For a skill that the host has cut short after it was let loose.
pub(crate) fn cut_recovery(world: &mut World, id: EntityId) {
    if world.state.bodies[id].swing.is_none_or(|swing| swing.lands_at == NEVER) {
        cancel(world, id);
        if let Some(graphs) = &mut world.state.brains[id].graphs {
            graphs.cut_short = graphs.swinger;
        }
        world.wake(id);
    }
}

fn end(world: &mut World, id: EntityId, swing: Swing) {
    if world.state.bodies[id].mode.is_engaged() {
        world.state.fights[id].active_at = world.now;
    }
    // A dash that a slow has drawn out must not outlast its charge.
    if world.catalog.skill(swing.skill).delivery == Delivery::Charge {
        movement::stop(world, id);
    }
}

/// Cancels a swing that is still winding up or channelling, if `applies` to it.
pub(crate) fn cancel_wind_up(world: &mut World, id: EntityId, applies: impl Fn(&Swing, &Skill) -> bool) {
    let body = &world.state.bodies[id];
    let winding_up = body.swing.filter(|swing| swing.lands_at != NEVER || (body.is_channelling(world.now)));
    if winding_up.is_some_and(|swing| applies(&swing, world.catalog.skill(swing.skill))) {
        cancel(world, id);
    }
}
