//! Marks the rules that an event or a hit has made due. They fire at the monster's next thought.

use aggrod_content::SkillIndex;
use aggrod_content::internals::{Call, On, Rule, Traits};

use super::runs;
use crate::messages::EntityId;
use crate::senses::Mind;
use crate::store::{Delay, Occurrence, RuleState};
use crate::world::World;

/// So many events of one kind can wait for a rule or a graph. Later ones are dropped.
const WAITING_MAX: usize = 64;

fn each_rule(world: &mut World, id: EntityId, mut visit: impl FnMut(&Rule, &mut RuleState)) {
    let rules = &world.kind_of(id).ai.rules;
    rules.iter().zip(&mut world.state.fights[id].rules).for_each(|(rule, state)| visit(rule, state));
}

pub(crate) fn raise(world: &mut World, id: EntityId, event: Occurrence) {
    each_rule(world, id, |rule, state| {
        if rule.trigger == Some(event.trigger) && state.events.len() < WAITING_MAX {
            state.events.push(event);
        }
    });
    world.cancel_sleep(id);
    tell_graphs(world, id, event);
}

/// Keeps an event for the next tick of each graph that asks about it.
fn tell_graphs(world: &mut World, id: EntityId, event: Occurrence) {
    for (number, (_, graph)) in world.kind_of(id).graphs.iter().enumerate() {
        let is_heard = graph.triggers.contains(&event.trigger) && Mind::of(world.scene(), id).wants_graph(number);
        if let Some(run) = runs::of(world, id).map(|graphs| &mut graphs.runs[number]).filter(|_| is_heard)
            && run.events.iter().filter(|earlier| earlier.trigger == event.trigger).count() < WAITING_MAX
        {
            run.events.push(event);
        }
    }
}

/// For the end of a rule's `cast_time`.
pub(crate) fn wound_up(world: &mut World, id: EntityId, skill: SkillIndex) {
    each_rule(world, id, |rule, state| state.is_wound_up |= rule.wind_up == Some(skill));
}

pub(crate) fn spawned(world: &mut World, id: EntityId) {
    raise_spawn(world, id, |_| true);
}

/// A fresh monster has the summons, buffs, phase and graphs of its on-spawn rules, so one that has reset gets them again.
pub(crate) fn rearm(world: &mut World, id: EntityId) {
    raise_spawn(world, id, |call| call.word.is(Traits::REARMS));
}

fn raise_spawn(world: &mut World, id: EntityId, applies: impl Fn(&Call) -> bool) {
    let now = world.now;
    each_rule(world, id, |rule, state| {
        if rule.is_on(On::Spawn) && applies(&rule.call) {
            (state.events, state.ready_at) = ([Occurrence::of(On::Spawn)].into(), now + rule.first_delay);
        }
    });
}

pub(super) fn start_first_delays(world: &mut World, id: EntityId) {
    let now = world.now;
    each_rule(world, id, |rule, state| {
        if !rule.is_on(On::Spawn) && now + rule.first_delay > state.ready_at {
            (state.ready_at, state.delay) = (now + rule.first_delay, Delay::First);
        }
    });
}

/// Notes each threshold that a hit has crossed, so that its rule fires even if a heal gets there first.
pub(crate) fn note_thresholds(world: &mut World, id: EntityId, hp_before: u32) {
    let body = &world.state.bodies[id];
    let (hp, max_hp, percent) = (body.hp, body.max_hp, body.hp_percent());
    each_rule(world, id, |rule, state| {
        let crossed = rule.threshold.is_some_and(|share| share.covers(hp, max_hp) && !share.covers(hp_before, max_hp));
        if crossed && state.uses == 0 && rule.trigger.is_none() {
            state.crossed_at = Some(percent);
        }
    });
}
