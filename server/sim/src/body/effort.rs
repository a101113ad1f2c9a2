//! The time for which a monster has been held off. Only a hit that lands takes it back to nothing.

use std::num::NonZeroU32;

use aggrod_content::Effect;

use crate::messages::{EntityId, Mode, Reach, Time};
use crate::senses::Mind;
use crate::store::Body;
use crate::world::World;

/// In hundredths of its patience: the most that one setback costs, and what each miss costs after the first.
const SETBACK_SHARE_MAX: u32 = 60;
const MISS_SHARE: u32 = 15;
/// It counts as being hurt for so many hundredths of its patience after any damage.
const HURT_SHARE: u32 = 80;
const TURN_BACK_MS: f32 = 1000.0;

fn share_of_patience(mind: &Mind, hundredths: u32) -> u32 {
    mind.scene.settings.unreachable_time.0 * hundredths / 100
}

fn is_being_hurt(mind: &Mind) -> bool {
    let effort = &mind.fight.effort;
    effort.is_behind() && mind.scene.now <= effort.hurt_at + Time::from(share_of_patience(mind, HURT_SHARE))
}

/// Whether nothing but speed keeps it from this enemy, and the zone has no quarrel with that.
fn is_fair_race(mind: &Mind, enemy: &Body) -> bool {
    let is_faster = || mind.top_speed() > mind.velocity_of(enemy).length();
    enemy.is_targetable()
        && mind.can_close_in()
        && (mind.scene.settings.kiting_allowed || is_faster())
        && mind.scene.map.is_clear(mind.body.position, enemy.position)
}

pub(crate) fn note_hurt(world: &mut World, id: EntityId) {
    if world.state.bodies[id].mode.is_engaged() {
        world.state.fights[id].effort.hurt_at = world.now;
    }
}

/// With `is_certain` false, the referee has yet to rule. A host need not report the hits that land.
pub(crate) fn note_landing(world: &mut World, id: EntityId, is_certain: bool) {
    if world.state.bodies.get(id).is_some_and(|body| body.mode.is_engaged()) {
        let fight = &mut world.state.fights[id];
        let wiped_ms = NonZeroU32::new(std::mem::take(&mut fight.stuck_ms).saturating_add(1)).filter(|_| !is_certain);
        // Damage of this same tick counts as later.
        (fight.effort.landed_at, fight.effort.gained_ms, fight.effort.wiped_ms) =
            (world.now.saturating_sub(1), 0, wiped_ms);
    }
}

/// The referee has ruled a hit out of reach.
pub(crate) fn note_denial(world: &mut World, id: EntityId) {
    if world.state.bodies.get(id).is_some() && take_back_landing(world, id) {
        count_miss(world, id);
    }
}

/// Gives whether there was one that had yet to be ruled on.
pub(super) fn take_back_landing(world: &mut World, id: EntityId) -> bool {
    let fight = &mut world.state.fights[id];
    let wiped_ms = fight.effort.wiped_ms.take();
    wiped_ms.inspect(|wiped_ms| (fight.stuck_ms, fight.effort.landed_at) = (wiped_ms.get() - 1, 0)).is_some()
}

/// Its target has got behind a wall, out of range or out of sight during a wind-up.
pub(crate) fn note_miss(world: &mut World, id: EntityId, target: EntityId) {
    world.state.fights[id].effort.wiped_ms = None;
    let mind = Mind::of(world.scene(), id);
    if !is_fair_race(&mind, mind.other(target)) {
        count_miss(world, id);
    }
}

/// The first is enough to make it try another way.
fn count_miss(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    if mind.body.mode == Mode::Fighting && mind.fight.effort.is_behind() && !mind.body.has(Effect::Root) {
        let stuck_ms = (mind.fight.stuck_ms + share_of_patience(&mind, MISS_SHARE)).max(share_of_patience(&mind, 50));
        world.state.fights[id].stuck_ms = stuck_ms;
        world.cancel_sleep(id);
    }
}

/// At each thought of a monster that can reach someone. A walk counts against it as far as it has brought it no nearer:
/// round and round a pillar, or to a door that has closed.
pub(crate) fn note_chase(world: &mut World, id: EntityId, elapsed_ms: u32) {
    let mind = Mind::of(world.scene(), id);
    if !is_being_hurt(&mind) {
        let effort = &mut world.state.fights[id].effort;
        (effort.metres_left, effort.gained_ms) = (0.0, 0);
        return;
    }
    let Some((enemy, left)) = way_to_target(&mind) else {
        // A door that closes stops it for a thought, and the new way must be held against the old.
        if mind.target().is_some_and(|target| target.reach == Reach::InRange) {
            world.state.fights[id].effort.metres_left = 0.0;
        }
        return;
    };
    let (effort, cap) = (mind.fight.effort, share_of_patience(&mind, SETBACK_SHARE_MAX));
    let nearer_ms = if effort.metres_left > 0.0 {
        (effort.metres_left - left) / mind.top_speed() * 1000.0
    } else {
        elapsed_ms as f32
    };
    let gained_ms = nearer_ms.clamp(0.0, elapsed_ms as f32) as u32;
    let setback_ms = ((-nearer_ms) as u32).min(effort.gained_ms);
    // No runner opens so wide a gap in one thought: a door has moved, or it has been drawn to another.
    let is_turned_back = -nearer_ms > TURN_BACK_MS;
    let counts = is_turned_back || !is_fair_race(&mind, enemy);
    // Ground that it has gained in the open was not gained by a trick.
    let gains_ms = if counts { (effort.gained_ms - setback_ms).saturating_add(gained_ms) } else { 0 };
    let fight = &mut world.state.fights[id];
    (fight.effort.metres_left, fight.effort.gained_ms) = (left, gains_ms);
    if counts {
        // Hosts report positions unevenly, so a little is forgiven at each thought.
        fight.stuck_ms += (elapsed_ms - gained_ms).saturating_sub(elapsed_ms / 4) + setback_ms.min(cap);
    }
}

/// The metres that it has yet to walk, while it chases someone who is out of its range.
fn way_to_target<'a>(mind: &Mind<'a>) -> Option<(&'a Body, f32)> {
    let target = mind.target().filter(|target| target.reach == Reach::Reachable && mind.fight.anchor.is_some())?;
    let (enemy, route, from) = (mind.other(target.id), mind.body.route.as_ref()?, mind.body.position);
    let by_route = || route.metres_left(from) + route.end().distance(enemy.position);
    Some((enemy, if mind.scene.map.is_clear(from, enemy.position) { target.distance } else { by_route() }))
}
