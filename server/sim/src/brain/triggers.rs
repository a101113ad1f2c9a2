//! Marks the rules that an event or a hit has made due. They fire at the monster's next thought.

use aggrod_content::{Action, Rule, SkillIndex, Trigger};

use crate::EntityId;
use crate::state::{Delay, RuleState};
use crate::world::World;

fn each_rule(world: &mut World, id: EntityId, mut visit: impl FnMut(&Rule, &mut RuleState)) {
    let rules = &world.kind_of(id).rules;
    rules.iter().zip(&mut world.state.brains[id].fight.rules).for_each(|(rule, state)| visit(rule, state));
}

pub(crate) fn raise(world: &mut World, id: EntityId, trigger: Trigger) {
    each_rule(world, id, |rule, state| state.is_triggered |= rule.trigger == Some(trigger));
    world.stir(id);
    super::graphs::hear(world, id, trigger);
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
    raise_spawn(world, id, |action| matches!(action, Action::Summon | Action::Buff | Action::SetPhase | Action::Run));
}

fn raise_spawn(world: &mut World, id: EntityId, applies: impl Fn(Action) -> bool) {
    let now = world.now;
    each_rule(world, id, |rule, state| {
        if rule.trigger == Some(Trigger::Spawn) && applies(rule.action) {
            (state.is_triggered, state.ready_at) = (true, now + rule.first_delay);
        }
    });
}

pub(super) fn start_first_delays(world: &mut World, id: EntityId) {
    let now = world.now;
    each_rule(world, id, |rule, state| {
        if rule.trigger != Some(Trigger::Spawn) && now + rule.first_delay > state.ready_at {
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
