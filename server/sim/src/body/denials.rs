//! A host's level has things that the map lacks. When it says why it refuses, the monster takes that as true for a while.

use aggrod_content::Millis;

use super::{effort, record};
use crate::messages::{Cause, Decision, Detail, EntityId, Reason, Time, Word};
use crate::senses::Mind;
use crate::store::Denial;
use crate::world::World;

/// From the last refusal.
const MEMORY: Millis = Millis(10_000);
/// Of one monster. The oldest makes room.
const DENIALS_MAX: usize = 32;
/// It comes no nearer than this, beyond their bodies.
const GAP_METRES_MIN: f32 = 0.4;
/// Within so much of that, it has come as near as it can.
const SLACK_METRES: f32 = 0.1;
/// Then the enemy is out of reach for this long, and for twice as long each further time.
const FIRST_BAR_MS: Time = 1000;
const DOUBLINGS_MAX: u32 = 3;

/// It tries again from `share` of the distance.
pub(crate) fn note_too_far(world: &mut World, id: EntityId, enemy: EntityId, share: f32, why: Detail) {
    let (body, other) = (&world.state.bodies[id], &world.state.bodies[enemy]);
    let (distance, least) = (body.position.distance(other.position), body.radius + other.radius + GAP_METRES_MIN);
    let (can_come_nearer, now) =
        (distance > least + SLACK_METRES && Mind::of(world.scene(), id).can_close_in(), world.now);
    effort::take_back_landing(world, id);
    note(world, id, enemy, why, |denial| {
        if can_come_nearer {
            denial.range = (distance.min(denial.range) * share).max(least);
        } else {
            denial.barred_until = now + (FIRST_BAR_MS << denial.bars.min(DOUBLINGS_MAX));
            denial.bars = denial.bars.saturating_add(1);
        }
    });
}

/// The host has let something through, so its next refusal is a first one again.
pub(crate) fn note_done(world: &mut World, id: EntityId, enemy: EntityId) {
    if world.state.bodies[id].host_extras().is_some() {
        let denials = world.state.bodies[id].host_extras_mut().denials.iter_mut();
        denials.filter(|denial| denial.enemy == enemy).for_each(|denial| denial.bars = 0);
    }
}

pub(crate) fn note_no_path(world: &mut World, id: EntityId, enemy: EntityId) {
    note(world, id, enemy, Detail::NoPath, |denial| denial.has_no_path = true);
}

fn note(world: &mut World, id: EntityId, enemy: EntityId, why: Detail, change: impl FnOnce(&mut Denial)) {
    let distance = world.state.bodies[id].position.distance(world.state.bodies[enemy].position);
    let denials = &mut world.state.bodies[id].host_extras_mut().denials;
    let known = denials.iter().position(|denial| denial.enemy == enemy).map(|at| denials.remove(at));
    let mut denial =
        known.unwrap_or(Denial { enemy, range: f32::MAX, has_no_path: false, bars: 0, barred_until: 0, until: 0 });
    change(&mut denial);
    denials.drain(..(denials.len() + 1).saturating_sub(DENIALS_MAX));
    denials.push(Denial { until: world.now + MEMORY, ..denial });
    world.state.fights[id].anchor = None;
    let reason = Reason::comparing(Cause::AwaitingReferee, distance, 0.0).about(enemy).with(why);
    record(world, id, Decision::Word(Word::new("refused", Some(enemy), [])), reason, None);
    world.wake(id);
}

pub(crate) fn expire(world: &mut World, id: EntityId) {
    let now = world.now;
    let denials = &mut world.state.bodies[id].host_extras_mut().denials;
    denials.retain(|denial| now < denial.until);
    denials.iter_mut().filter(|denial| now >= denial.barred_until).for_each(|denial| denial.barred_until = 0);
}
