//! Marks the rules that an event or a hit has made due. They fire at the monster's next thought.

use aggrod_content::internals::{Call, On, Rule, Traits};
use aggrod_content::{Key, SkillIndex};

use super::{encounters, runs};
use crate::messages::host::Fact;
use crate::messages::{EntityId, Mode, Time};
use crate::port;
use crate::senses::Mind;
use crate::store::{Body, Delay, Occurrence, RuleState};
use crate::world::{Ids, World};

/// So many events of one kind can wait for a rule or a graph. Later ones are dropped.
const WAITING_MAX: usize = 64;

fn each_rule(world: &mut World, id: EntityId, mut visit: impl FnMut(&Rule, &mut RuleState)) {
    let rules = &world.kind_of(id).ai.rules;
    rules.iter().zip(&mut world.state.fights[id].rules).for_each(|(rule, state)| visit(rule, state));
}

pub(crate) fn raise(world: &mut World, id: EntityId, event: Occurrence) {
    each_rule(world, id, |rule, state| {
        if rule.trigger == Some(event.trigger) && state.events.len() < WAITING_MAX {
            state.events.push(event.clone());
        }
    });
    world.cancel_sleep(id);
    tell_graphs(world, id, &event);
}

/// For a monster that may be calm and asleep.
pub(crate) fn wake_for(world: &mut World, id: EntityId, event: Occurrence) {
    raise(world, id, event);
    world.wake(id);
}

/// Tells a monster's owner, its encounter and the allies near it that it has appeared, or has died.
pub(crate) fn tell_allies(world: &mut World, id: EntityId, [of_summon, of_ally]: [On; 2]) {
    let (scene, body) = (world.scene(), &world.state.bodies[id]);
    let listens = |other: &Body| {
        other.id != id
            && !other.is_player()
            && !matches!(other.mode, Mode::Dead | Mode::Returning)
            && scene.meets(body, other)
    };
    let owner = body.owner.filter(|&owner| world.catalog.awaits(of_summon) && listens(&scene.state.bodies[owner]));
    let mut allies = Ids::new();
    if world.catalog.awaits(of_ally) && !body.is_bodiless {
        allies = scene.gather(world.catalog.allies_of(body.side), body.position, world.settings.ally_range, listens);
        let members = encounters::sharers(world, id, |_| true).into_iter();
        let far: Ids =
            members.filter(|member| !allies.contains(member) && listens(&scene.state.bodies[*member])).collect();
        allies.extend(far);
    }
    for (hearer, on) in
        owner.map(|owner| (owner, of_summon)).into_iter().chain(allies.into_iter().map(|ally| (ally, of_ally)))
    {
        wake_for(world, hearer, Occurrence::of(on).from(id));
    }
}

/// Tells those of a victim's allies who see the attacker.
pub(crate) fn tell_witnesses(world: &mut World, victim: EntityId, attacker: EntityId) {
    let (scene, body, attacker_body) = (world.scene(), &world.state.bodies[victim], &world.state.bodies[attacker]);
    let sees = |other: &Body| {
        other.id != victim && !other.is_player() && !matches!(other.mode, Mode::Dead | Mode::Returning) && {
            let (mind, sight) = (Mind::of(scene, other.id), scene.state.brains[other.id].sight);
            mind.distance_to(attacker_body.position) <= sight
                && mind.makes_out(attacker_body, sight)
                && mind.sees(attacker_body)
                && scene.meets(body, other)
        }
    };
    for witness in scene.gather(world.catalog.allies_of(body.side), body.position, world.settings.ally_range, sees) {
        wake_for(world, witness, Occurrence::of(On::AllyAttacked).from(attacker));
    }
}

/// A player talks to a monster, or shows it an emote.
pub(crate) fn interact(world: &mut World, player: EntityId, id: EntityId, emote: Option<Key>) {
    port::transcribe(world, |names| Some(Fact::Interact { player: names.of(player)?, monster: names.of(id)?, emote }));
    if world.state.bodies[id].mode != Mode::Returning {
        let trigger = emote.map_or(On::Interacted.into(), |emote| On::Emoted.with(emote));
        wake_for(world, id, Occurrence::of(trigger).from(player));
    }
}

/// Keeps an event for the next tick of each graph that asks about it.
fn tell_graphs(world: &mut World, id: EntityId, event: &Occurrence) {
    for (number, (_, graph)) in world.kind_of(id).graphs.iter().enumerate() {
        let is_heard = graph.triggers.contains(&event.trigger) && Mind::of(world.scene(), id).wants_graph(number);
        if let Some(run) = runs::of(world, id).map(|graphs| &mut graphs.runs[number]).filter(|_| is_heard)
            && run.events.iter().filter(|earlier| earlier.trigger == event.trigger).count() < WAITING_MAX
        {
            run.events.push(event.clone());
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
    let delay = first_delays(world, id);
    each_rule(world, id, |rule, state| {
        if rule.is_on(On::Spawn) && applies(&rule.call) {
            (state.events, state.ready_at) = ([Occurrence::of(On::Spawn)].into(), delay(rule));
        }
    });
}

/// When each rule's would end, if it began now.
fn first_delays(world: &World, id: EntityId) -> impl Fn(&Rule) -> Time + use<> {
    let (now, dice) = (world.now, world.state.dice[id].clone());
    move |rule| match rule.first_delay {
        (least, most) if least == most => now + least,
        (least, most) => now + dice.steady_stream(now, &rule.key).between(least, most),
    }
}

pub(crate) fn start_first_delays(world: &mut World, id: EntityId) {
    let delay = first_delays(world, id);
    each_rule(world, id, |rule, state| {
        if !rule.is_on(On::Spawn) && delay(rule) > state.ready_at {
            (state.ready_at, state.delay) = (delay(rule), Delay::First);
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
