//! The actions of the vocabulary.

use aggrod_content::{Action, Millis, Rule, Share, Trigger};

use super::{jumps, modes};
use crate::brain::decide::rules::{Firing, assess};
use crate::brain::{Mind, graphs, record, triggers};
use crate::phase::THINK_PERIOD_MS;
use crate::state::{Body, Call, Delay, Mode};
use crate::world::World;
use crate::{Decision, EntityId, EventKind, Reason, doors, population, referee, swing};

/// A chance is rolled once in this time, whatever the tick rate.
const ROLL_PERIOD: Millis = Millis(1000);

pub(super) fn fire(world: &mut World, id: EntityId, firing: Firing) {
    let rule = &world.kind_of(id).rules[firing.rule];
    let is_wound_up = std::mem::take(&mut world.state.brains[id].fight.rules[firing.rule].is_wound_up);
    if !is_wound_up && !spend(world, id, firing.rule, rule) {
        return;
    }
    start_cooldowns(world, id, firing.rule);
    if let Some(wind_up) = rule.wind_up.filter(|_| !is_wound_up) {
        return swing::start(world, id, world.state.brains[id].kind.skill(wind_up), id);
    }
    [Some(rule.name), rule.cooldown_group]
        .into_iter()
        .flatten()
        .for_each(|name| triggers::raise(world, id, Trigger::After(name)));
    perform(world, id, rule, firing.target, firing.reason);
}

/// Those of a rule's group, and its own again at the end of its `cast_time`.
fn start_cooldowns(world: &mut World, id: EntityId, fired: usize) {
    let rules = &world.kind_of(id).rules;
    for (index, (rule, state)) in rules.iter().zip(&mut world.state.brains[id].fight.rules).enumerate() {
        let is_shared = rule.cooldown_group.is_some() && rule.cooldown_group == rules[fired].cooldown_group;
        if (is_shared || index == fired) && state.ready_at < world.now + rule.cooldown.0 {
            (state.ready_at, state.delay) = (world.now + rule.cooldown.0, Delay::Cooldown);
        }
    }
}

/// For a rule or a task that is free to act.
pub(in crate::brain) fn perform(world: &mut World, id: EntityId, rule: &Rule, target: EntityId, reason: Reason) {
    if let Some(emote) = rule.emote {
        world.emit(id, EventKind::Emoted { emote });
    }
    let decision = match rule.action {
        Action::Flee | Action::Hide => return modes::flee(world, id, rule, reason),
        Action::Beg => return modes::beg(world, id, rule, reason),
        Action::Heal | Action::Buff | Action::Debuff | Action::Skill => return cast(world, id, rule, target, reason),
        Action::Summon => return summon(world, id, rule, reason),
        Action::CallHelp => call_help(world, id, rule),
        Action::Signal => signal(world, id, rule),
        Action::SetPhase => {
            world.state.brains[id].fight.phases_on = rule.phase - 1;
            Decision::SetPhase { phase: rule.phase }
        }
        Action::Run => {
            let Some(errand) = rule.errand else { return };
            graphs::call(world, id, errand);
            Decision::Run { graph: world.kind_of(id).graphs[errand].1.id }
        }
        Action::Say => Decision::Say,
        Action::Emote => Decision::Emote,
        Action::Teleport => return jumps::teleport(world, id, rule, reason),
        Action::Recall => return jumps::recall(world, id, rule, reason),
        Action::OpenDoor | Action::CloseDoor => return move_door(world, id, rule, reason),
    };
    record(world, id, decision, reason, rule.line);
}

/// If the rule's chance passes, counts a use and starts the cooldown.
fn spend(world: &mut World, id: EntityId, index: usize, rule: &Rule) -> bool {
    // This roll comes first and always, as a random target was picked with a copy of it.
    let cooldown = world.state.bodies[id].dice.between(rule.cooldown.0, rule.cooldown.1);
    if !roll(world, id, index) {
        return false;
    }
    lapse(world, id, index);
    let state = &mut world.state.brains[id].fight.rules[index];
    state.uses = state.uses.saturating_add(1);
    (state.ready_at, state.delay) = (state.next_roll_at.max(world.now + cooldown), Delay::Cooldown);
    true
}

/// Whether the rule's chance has passed. It is rolled once for an event, and otherwise once a second.
pub(super) fn roll(world: &mut World, id: EntityId, index: usize) -> bool {
    let rule = &world.kind_of(id).rules[index];
    let (dice, state) = (&mut world.state.bodies[id].dice, &mut world.state.brains[id].fight.rules[index]);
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
        lapse(world, id, index);
        return false;
    }
    true
}

pub(super) fn lapse(world: &mut World, id: EntityId, index: usize) {
    let state = &mut world.state.brains[id].fight.rules[index];
    (state.is_triggered, state.crossed_at, state.has_won_roll, state.is_wound_up) = (false, None, false, false);
}

/// For a death or a reset, after which there is no next thought to fire in.
pub(in crate::brain) fn fire_at_once(world: &mut World, id: EntityId, trigger: Trigger) {
    triggers::raise(world, id, trigger);
    for (index, _) in world.kind_of(id).rules.iter().enumerate().filter(|(_, rule)| rule.trigger == Some(trigger)) {
        if let Ok(firing) = assess(&Mind::of(world.scene(), id), index) {
            fire(world, id, firing);
        }
    }
}

fn cast(world: &mut World, id: EntityId, rule: &Rule, target: EntityId, reason: Reason) {
    let Some(pin) = rule.skill.map(|skill| world.state.brains[id].kind.skill(skill)) else { return };
    let decision = Decision::Cast { skill: world.catalog.skill(pin).id, target };
    record(world, id, decision, reason, rule.line);
    if world.catalog.skill(pin).is_hostile && target != id {
        world.state.brains[id].fight.stuck_ms = 0;
    }
    if world.state.bodies[id].is_alive() {
        swing::start(world, id, pin, target);
    } else {
        referee::ask_use(world, id, pin, target);
    }
}

fn summon(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let version = world.state.brains[id].kind.version;
    let (body, settings) = (&world.state.bodies[id], world.settings);
    let own_room =
        settings.summons_per_owner.saturating_sub(if body.is_alive() { body.summons.len() as u32 } else { 0 });
    let count = rule.count.min(own_room).min(settings.summons_per_zone.saturating_sub(world.state.summons_alive));
    // With too few for every type, which come is left to chance.
    let kinds = rule.summon.len() as u32;
    let first = if count < kinds && kinds > 1 { world.state.bodies[id].dice.below(kinds) } else { 0 };
    for turn in 0..count.max(1).min(kinds) {
        let (monster, count) = (rule.summon[((first + turn) % kinds) as usize], (count - turn).div_ceil(kinds));
        let Some(kind) = world.catalog.find_monster(version, monster) else { continue };
        record(world, id, Decision::Summon { monster, count }, reason, rule.line.filter(|_| turn == 0));
        (0..count).for_each(|_| population::summon(world, id, kind, rule.radius, rule.duration));
    }
}

fn call_help(world: &mut World, id: EntityId, rule: &Rule) -> Decision {
    let mind = Mind::of(world.scene(), id);
    let scene = mind.scene;
    let Some(enemy) = mind.body.target.or(mind.fight.aggro.first().map(|entry| entry.id)) else {
        return Decision::HelpCall { helpers: 0, radius: rule.radius };
    };
    let can_help = |kin: &Body| {
        let brain = &scene.state.brains[kin.id];
        let is_free = kin.mode == Mode::Idle && brain.call.is_none() && brain.may_start_fight(scene.now);
        is_free && mind.is_kin(kin) && mind.sees(kin) && Mind::of(scene, kin.id).would_pursue(mind.other(enemy))
    };
    let mut helpers = scene.gather(scene.catalog.allies_of(mind.body.side), mind.body.position, rule.radius, can_help);
    helpers.truncate(rule.count as usize);
    let call = Call { caller: id, enemy, join_at: world.now + rule.duration.unwrap_or_default() };
    for &helper in &helpers {
        world.state.brains[helper].call = Some(call.into());
        world.wake_at(helper, call.join_at);
    }
    Decision::HelpCall { helpers: helpers.len() as u32, radius: rule.radius }
}

fn signal(world: &mut World, id: EntityId, rule: &Rule) -> Decision {
    let (name, body) = (rule.signal.unwrap_or_default(), &world.state.bodies[id]);
    let listens =
        |ally: &Body| ally.id != id && !ally.is_player() && !matches!(ally.mode, Mode::Dead | Mode::Returning);
    let mut hearers = world.scene().gather(world.catalog.allies_of(body.side), body.position, rule.radius, listens);
    let directors = world
        .state
        .directors
        .iter()
        .map(|&director| &world.state.bodies[director])
        .filter(|director| listens(director));
    hearers.extend(
        directors
            .filter(|director| director.position.distance(body.position) <= rule.radius)
            .map(|director| director.id),
    );
    for ally in hearers {
        triggers::raise(world, ally, Trigger::Signal(name));
        world.wake(ally);
    }
    Decision::Signal { name }
}

fn move_door(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let (door, is_open) = (rule.door.unwrap_or_default(), rule.action == Action::OpenDoor);
    record(
        world,
        id,
        if is_open { Decision::OpenDoor { door } } else { Decision::CloseDoor { door } },
        reason,
        rule.line,
    );
    let is_part_of_fight = world.state.bodies[id].mode.is_engaged() && rule.trigger != Some(Trigger::Reset);
    match world.zone.level.door_number(&door) {
        Some(door) if is_part_of_fight => doors::hold(world, door, is_open, id),
        Some(door) => doors::set(world, door, is_open),
        None => {}
    }
}
