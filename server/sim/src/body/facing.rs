//! Turning. Most monsters face what they walk to or fight, and need none of this but [`keep`].

use aggrod_content::Millis;
use aggrod_content::internals::direction_of;
use glam::Vec2;

use crate::messages::{EntityId, EventKind, Time, degrees_of};
use crate::store::Facing;
use crate::world::World;

/// For when whatever it has faced is about to go.
pub(crate) fn keep(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    // A player's is always stored, and storing it again would round it again.
    if !body.is_player() {
        world.state.bodies[id].facing = Facing::of(world.scene().facing_of(body));
    }
}

/// Turns as far as it can in `time`, and goes on wanting to face that way until then. Gives the way that it faces.
pub(crate) fn hold(world: &mut World, id: EntityId, heading: Vec2, time: Millis, until: Time) -> Vec2 {
    let extras = world.state.bodies[id].extras_mut();
    (extras.heading, extras.facing_until) = (heading, until);
    turn(world, id, heading, time.seconds())
}

pub(crate) fn let_go(world: &mut World, id: EntityId) {
    if let Some(extras) = world.state.bodies[id].extras.as_mut().filter(|extras| extras.facing_until > world.now) {
        extras.facing_until = 0;
        announce(world, id);
    }
}

/// At each thought of one with a `turn_rate`.
pub(crate) fn turn_on(world: &mut World, id: EntityId) {
    /// After a sleep it has not been turning all along.
    const ELAPSED_MS_MAX: Time = 200;
    const SLACK: f32 = 1e-4;
    let (wanted, now) = (world.scene().wanted_facing(&world.state.bodies[id]), world.now);
    let body = &mut world.state.bodies[id];
    let (facing, is_held) = (body.facing.direction(), body.held_by().is_some());
    let extras = body.extras_mut();
    let elapsed_ms = (now - extras.turned_at.replace(now).unwrap_or(now)).min(ELAPSED_MS_MAX);
    let wanted = if extras.facing_until > now { Some(extras.heading) } else { wanted };
    if let Some(wanted) = wanted.filter(|wanted| wanted.dot(facing) < 1.0 - SLACK && !is_held && elapsed_ms > 0) {
        turn(world, id, wanted, elapsed_ms as f32 / 1000.0);
    }
}

fn turn(world: &mut World, id: EntityId, wanted: Vec2, seconds: f32) -> Vec2 {
    let body = &world.state.bodies[id];
    let (facing, rate) = (body.facing.direction(), if body.is_player() { None } else { world.kind_of(id).turn_rate });
    let needed = degrees_of(Vec2::new(facing.dot(wanted), facing.perp_dot(wanted)));
    let direction = match rate.map(|rate| rate * seconds) {
        Some(most) if most < needed.abs() => facing.rotate(direction_of(most.copysign(needed))),
        _ => wanted,
    };
    world.state.bodies[id].facing = Facing::of(direction);
    announce(world, id);
    direction
}

fn announce(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    let hold = Millis(body.extras.as_ref().map_or(0, |extras| extras.facing_until.saturating_sub(world.now)) as u32);
    world.emit(id, EventKind::Turned { facing: degrees_of(body.facing.direction()), hold });
}
