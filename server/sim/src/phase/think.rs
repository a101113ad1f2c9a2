//! Each monster that is awake perceives, decides and acts. All three run for one monster before the next, so that
//! its data is fetched from memory once.

use std::ops::Range;

use crate::brain;
use crate::brain::{Choice, doze, perceive};
use crate::messages::{EntityId, Mode, NEVER, Time};
use crate::senses::Mind;
use crate::store::{Body, Budget};
use crate::tactics::Flow;
use crate::world::{World, prefetch};

/// Intents in one thought, beyond two for each rule and each graph. Whatever is left waits for the next thought.
const INTENTS_MAX: usize = 8;
/// So many more while events wait, each of which counts as so many steps of a graph.
const BACKLOG_INTENTS_MAX: usize = 128;
const BACKLOG_INTENT_STEPS: usize = 10;

/// The work that monsters' path searches may start in one tick, beyond two units for each monster that is awake.
const SEARCH_BUDGET: u32 = 10_000;

pub(crate) fn think(world: &mut World, due: &[EntityId]) {
    world.search_budget = SEARCH_BUDGET + 2 * due.len() as u32;
    world.start_counting_neighbours();
    world.index.roused.clear();
    resume_held_up(world);
    while world.search_budget > 0
        && !world.has_spent(Budget::Neighbours)
        && let Some(id) = world.state.path_queue.pop_front()
    {
        if world.state.bodies.get(id).is_some() {
            world.state.brains[id].is_queued_for_path = false;
            think_once(world, id);
        }
    }

    let mut thinkers = std::mem::take(&mut world.index.thinkers);
    let is_thinker = |body: &Body| body.doze_until <= world.now && !body.is_player();
    thinkers.extend(due.iter().filter(|&&id| world.state.bodies.get(id).is_some_and(is_thinker)));
    let (mut ahead, mut next_row) = (&thinkers[..], 0);
    for &id in due {
        if !world.index.roused.is_empty() {
            serve_roused(world, next_row..id.index());
        }
        next_row = id.index() + 1;
        if ahead.first() == Some(&id) {
            look_ahead(world, ahead);
            ahead = &ahead[1..];
        }
        take_turn(world, id);
    }
    serve_roused(world, next_row..usize::MAX);
    thinkers.clear();
    world.index.thinkers = thinkers;
}

#[inline]
fn take_turn(world: &mut World, id: EntityId) {
    match world.state.bodies.get(id) {
        Some(body) if body.doze_until > world.now => world.schedule(id, body.doze_until),
        Some(body) if body.is_player() => {}
        Some(_) if world.has_spent(Budget::Neighbours) => world.hold_up(id, Budget::Neighbours),
        Some(_) => think_once(world, id),
        None => {}
    }
}

/// A dozer whom another's thought has woken still has the turn in this tick that it would have had awake. `rows` are those
/// whose turn it is now. Earlier ones have had theirs.
#[cold]
fn serve_roused(world: &mut World, mut rows: Range<usize>) {
    let last_tick_at = world.state.time_of(world.state.tick - 1);
    loop {
        let (brains, now) = (&world.state.brains, world.now);
        world.index.roused.retain(|&id| id.index() >= rows.start && brains[id].next_thought(last_tick_at) <= now);
        let first = world.index.roused.iter().copied().min_by_key(|id| id.index());
        let Some(id) = first.filter(|id| id.index() < rows.end) else { return };
        rows.start = id.index() + 1;
        take_turn(world, id);
    }
}

/// Those who must go on waiting stay ahead of those who are held up again.
fn resume_held_up(world: &mut World) {
    let mut waiting = std::mem::take(&mut world.state.budget_queue);
    waiting.retain(|&id| {
        let Some(budget) = world.state.bodies.get(id).and_then(|_| world.state.brains[id].held_up_by) else {
            return false;
        };
        let waits_on = world.has_spent(budget) || world.has_spent(Budget::Neighbours);
        if !waits_on {
            world.state.brains[id].held_up_by = None;
            think_once(world, id);
        }
        waits_on
    });
    waiting.append(&mut world.state.budget_queue);
    world.state.budget_queue = waiting;
}

fn look_ahead(world: &World, thinkers: &[EntityId]) {
    if let Some(&id) = thinkers.get(prefetch::NEXT) {
        prefetch::thinker(world, id);
    }
    if let Some(&id) = thinkers.get(prefetch::LAST) {
        prefetch::thinkers_heap(world, &world.state.bodies[id]);
    }
    if let Some(&id) = thinkers.get(1) {
        prefetch::runs(world, id);
    }
}

fn think_once(world: &mut World, id: EntityId) {
    world.index.thoughts += 1;
    // Whatever wakes or cancels its sleep during this thought lowers this.
    world.state.bodies[id].doze_until = NEVER;
    perceive::perceive(world, id);
    // A graph has one tick at a time, so a second thought does not learn what it reads or waits for.
    let mut runs = world.state.brains[id].graphs.iter().flat_map(|graphs| &graphs.runs);
    let is_repeat = runs.any(|run| run.ticked_at == Some(world.now));
    let (kind, mut is_routine) = (world.kind_of(id), !world.output.keeps_thinking && !is_repeat);
    let usual = INTENTS_MAX + 2 * (kind.ai.rules.len() + kind.graphs.len());
    for count in 0..usual + BACKLOG_INTENTS_MAX {
        if count >= usual {
            if world.has_spent(Budget::GraphSteps) || !brain::has_backlog(&Mind::of(world.scene(), id)) {
                break;
            }
            world.spend(Budget::GraphSteps, BACKLOG_INTENT_STEPS);
        }
        let Some(choice) = brain::decide(&Mind::of(world.scene(), id)) else { break };
        let flow = brain::carry_out(world, id, choice);
        is_routine &= flow == Flow::Unchanged || matches!(choice, Choice::Act(intent) if intent.is_routine());
        if flow == Flow::Done {
            break;
        }
    }
    let graph_deadline = std::mem::replace(&mut world.index.graph_deadline, NEVER);
    if world.state.bodies.get(id).is_some() {
        let mind = Mind::of(world.scene(), id);
        let dozes_until = (is_routine && mind.body.doze_until > 0).then(|| doze::until(&mind)).flatten();
        world.wake_at(id, next_wake(&mind, dozes_until).min(graph_deadline));
        if dozes_until.is_none() {
            world.state.bodies[id].doze_until = 0;
        }
    }
}

/// Its next thought, or a deadline before that, so that a timer is never late by more than a tick.
fn next_wake(mind: &Mind, dozes_until: Option<Time>) -> Time {
    let (body, brain, now) = (mind.body, mind.brain, mind.scene.now);
    if body.mode == Mode::Dead {
        return brain.mode_until;
    }
    let is_asleep = body.mode == Mode::Idle && body.route.is_none() && !mind.is_kept_awake();
    let deadlines = [
        brain.mode_until,
        brain.expires_at,
        mind.fight.attack_ready_at,
        if is_asleep { NEVER } else { brain.fade_until.max(brain.truce_until) },
        brain.call.as_ref().map_or(NEVER, |call| call.join_at),
        brain.link.retry_at(),
    ];

    let thought =
        if is_asleep && !mind.has_business() { NEVER } else { dozes_until.unwrap_or_else(|| brain.next_thought(now)) };
    // One that has passed wraps round, and is later than any other.
    let sooner = |least: Time, time: Time| least.min(time.wrapping_sub(now + 1));
    let least = deadlines.into_iter().fold(thought - (now + 1), sooner);
    mind.fight.rules.iter().map(|rule| rule.ready_at).fold(least, sooner) + (now + 1)
}
