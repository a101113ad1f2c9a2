//! Each monster that is awake perceives, decides and acts. All three run for one monster before the next, so that
//! its data is fetched from memory once.

use crate::brain::act::{Flow, act};
use crate::brain::decide::decide;
use crate::brain::{Mind, perceive};
use crate::state::{Brain, Mode, NEVER};
use crate::world::World;
use crate::{EntityId, Time};

pub(crate) const THINK_PERIOD_MS: u64 = 100;
/// Intents in one thought, beyond two for each rule and each graph. Whatever is left waits for the next thought.
const INTENTS_MAX: usize = 8;
/// The work that monsters' path searches may start in one tick, beyond two units for each monster that is awake.
const SEARCH_BUDGET: u32 = 10_000;

pub(crate) fn think(world: &mut World, due: &[EntityId]) {
    world.search_budget = SEARCH_BUDGET + 2 * due.len() as u32;
    while world.search_budget > 0
        && let Some(id) = world.state.path_queue.pop_front()
    {
        if world.state.bodies.get(id).is_some() {
            world.state.brains[id].is_queued_for_path = false;
            think_once(world, id);
        }
    }
    for &id in due {
        if world.state.bodies.get(id).is_some_and(|body| !body.is_player()) {
            think_once(world, id);
        }
    }
}

fn think_once(world: &mut World, id: EntityId) {
    perceive::perceive(world, id);
    let kind = world.kind_of(id);
    for _ in 0..INTENTS_MAX + 2 * (kind.rules.len() + kind.graphs.len()) {
        let Some(intent) = decide(&Mind::of(world.scene(), id)) else { break };
        if act(world, id, intent) == Flow::Done {
            break;
        }
    }
    if world.state.bodies.get(id).is_some() {
        world.wake_at(id, next_wake(&Mind::of(world.scene(), id)));
    }
}

/// Its next thought, or a deadline before that, so that a timer is never late by more than a tick.
fn next_wake(mind: &Mind) -> Time {
    let (body, brain, now) = (mind.body, mind.brain, mind.scene.now);
    if body.mode == Mode::Dead {
        return brain.mode_until;
    }
    let is_asleep = body.mode == Mode::Idle && body.route.is_none() && !mind.is_kept_awake();
    let deadlines = [
        brain.mode_until,
        brain.expires_at,
        brain.fight.attack_ready_at,
        if is_asleep { NEVER } else { brain.fade_until.max(brain.truce_until) },
        brain.call.map_or(NEVER, |call| call.join_at),
        brain.link.retry_at(),
    ];
    let deadlines = deadlines.into_iter().chain(brain.fight.rules.iter().map(|rule| rule.ready_at));
    let thought = if is_asleep && !mind.has_business() { NEVER } else { next_thought(brain, now) };
    deadlines.filter(|&time| time > now).fold(thought, Time::min)
}

/// Thoughts fall on a grid of game time, which is the same at any tick rate.
pub(crate) fn next_thought(brain: &Brain, now: Time) -> Time {
    let offset = u64::from(brain.think_offset_ms);
    now + THINK_PERIOD_MS - (now + THINK_PERIOD_MS - offset) % THINK_PERIOD_MS
}
