//! Firing a rule: its chance, its cooldowns and its wind-up.

use aggrod_content::internals::{On, Rule};
use aggrod_content::{Millis, Share};
use thin_vec::ThinVec;

use super::{reset, rules};
use crate::body::{swing, triggers};
use crate::brain::reset::Wish;
use crate::brain::rules::Firing;
use crate::messages::EntityId;
use crate::senses::Mind;
use crate::store::{Delay, Occurrence, THINK_PERIOD_MS};
use crate::tactics::Agent;
use crate::words::verbs::{Start, Started};
use crate::world::World;

/// A chance is rolled once in this time, whatever the tick rate.
const ROLL_PERIOD: Millis = Millis(1000);

/// Returns whether its chance has passed.
pub(super) fn fire(world: &mut World, id: EntityId, firing: Firing) -> bool {
    let rule = &world.kind_of(id).ai.rules[firing.rule];
    let is_wound_up = std::mem::take(&mut world.state.fights[id].rules[firing.rule].is_wound_up);
    let event = world.state.fights[id].rules[firing.rule].events.first().cloned();
    if !is_wound_up && !spend(world, id, firing.rule, rule) {
        return false;
    }
    start_cooldowns(world, id, firing.rule);
    let (state, follows_itself) = (
        &mut world.state.fights[id].rules[firing.rule],
        rule.is_on(On::After)
            && [Some(rule.name), rule.cooldown_group].contains(&rule.trigger.and_then(|own| own.name)),
    );
    if state.is_triggered() && rule.counts_each_event() && !follows_itself {
        // The next that waits is answered in this same thought.
        state.ready_at = world.now;
    }
    if let Some(wind_up) = rule.wind_up.filter(|_| !is_wound_up) {
        swing::start(world, id, world.state.brains[id].kind.skill(wind_up), id, None);
        return true;
    }
    for name in [Some(rule.name), rule.cooldown_group].into_iter().flatten() {
        triggers::raise(world, id, Occurrence::of(On::After.with(name)));
    }
    world.output.firings.push((id, world.state.bodies[id].kind, rule.name));
    let Firing { target, reason, .. } = firing;
    let start = Start {
        agent: Agent::of(id),
        call: &rule.call,
        target,
        reason,
        events: &[],
        event: event.as_ref(),
        trigger: rule.trigger,
    };
    if start.run(world) == Started::GivesUp {
        reset::give_up(world, id, reason, Wish::OfContent);
    }
    true
}

/// Those of a rule's group, and its own again at the end of its `cast_time`.
fn start_cooldowns(world: &mut World, id: EntityId, fired: usize) {
    let rules = &world.kind_of(id).ai.rules;
    for (index, (rule, state)) in rules.iter().zip(&mut world.state.fights[id].rules).enumerate() {
        let is_shared = rule.cooldown_group.is_some() && rule.cooldown_group == rules[fired].cooldown_group;
        if (is_shared || index == fired) && state.ready_at < world.now + rule.cooldown.0 {
            (state.ready_at, state.delay) = (world.now + rule.cooldown.0, Delay::Cooldown);
        }
    }
}

/// If the rule's chance passes, counts a use and starts the cooldown.
fn spend(world: &mut World, id: EntityId, index: usize, rule: &Rule) -> bool {
    // This roll comes first and always, as a random target was picked with a copy of it.
    let cooldown = world.state.dice[id].between(rule.cooldown.0, rule.cooldown.1);
    if !roll(world, id, index) {
        return false;
    }
    lapse(world, id, index, !rule.counts_each_event());
    let state = &mut world.state.fights[id].rules[index];
    state.uses = state.uses.saturating_add(1);
    (state.ready_at, state.delay) = (state.next_roll_at.max(world.now + cooldown), Delay::Cooldown);
    true
}

/// Whether the rule's chance has passed. It is rolled once for an event, and otherwise once a second.
pub(super) fn roll(world: &mut World, id: EntityId, index: usize) -> bool {
    let rule = &world.kind_of(id).ai.rules[index];
    let (dice, state) = (&mut world.state.dice[id], &mut world.state.fights[id].rules[index]);
    if rule.chance == Share::ALL || state.has_won_roll {
        return true;
    }
    if rule.trigger.is_none() {
        // Counting from when the roll was due keeps the tick rate from stretching the second.
        let was_on_time = state.next_roll_at > 0 && world.now < state.next_roll_at + THINK_PERIOD_MS;
        state.next_roll_at = if was_on_time { state.next_roll_at } else { world.now } + ROLL_PERIOD;
    }
    state.has_won_roll = dice.passes(rule.chance);
    if !state.has_won_roll {
        (state.ready_at, state.delay) = (state.next_roll_at, Delay::NextRoll);
        lapse(world, id, index, !rule.counts_each_event());
        return false;
    }
    true
}

pub(super) fn lapse(world: &mut World, id: EntityId, index: usize, is_for_all: bool) {
    let state = &mut world.state.fights[id].rules[index];
    // An empty list keeps no memory, which every thought would have to fetch.
    if is_for_all || state.events.len() <= 1 {
        state.events = ThinVec::new();
    } else {
        state.events.remove(0);
    }
    (state.crossed_at, state.has_won_roll, state.is_wound_up) = (None, false, false);
}

/// For a death or a reset, after which there is no next thought to fire in.
pub(crate) fn fire_at_once(world: &mut World, id: EntityId, event: Occurrence) {
    let trigger = event.trigger;
    triggers::raise(world, id, event);
    for (index, _) in world.kind_of(id).ai.rules.iter().enumerate().filter(|(_, rule)| rule.trigger == Some(trigger)) {
        if let Ok(firing) = rules::assess(&Mind::of(world.scene(), id), index) {
            fire(world, id, firing);
        }
    }
}
