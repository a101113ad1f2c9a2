//! The changes between fighting, fleeing, begging, returning and calm.

use aggrod_content::{Action, Millis, Rule, Trigger};

use super::{moves, rules};
use crate::brain::decide::flight;
use crate::brain::{Mind, aggro, graphs, record, ties, triggers};
use crate::state::{Mode, Role};
use crate::world::{Ids, World};
use crate::{Cause, Decision, EntityId, EventKind, Reason, Time, movement, population, referee, swing};

/// A monster that is home waits this long for its healing before it settles without.
const HEALING_WAIT: Millis = Millis(1000);

/// The old action ends before the new mode starts.
fn enter(world: &mut World, id: EntityId, mode: Mode, until: Time) {
    swing::cancel(world, id);
    movement::stop(world, id);
    aggro::release_place(world, id);
    reveal(world, id);
    world.state.bodies[id].mode = mode;
    let brain = &mut world.state.brains[id];
    (brain.mode_until, brain.fight.is_backing_off) = (until, false);
    world.announce(id);
}

pub(in crate::brain) fn reveal(world: &mut World, id: EntityId) {
    if std::mem::take(&mut world.state.bodies[id].is_concealed) {
        world.emit(id, EventKind::Renewed);
    }
}

pub(super) fn flee(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let mind = Mind::of(world.scene(), id);
    let Some(to) = flight::escape(&mind).or((rule.action == Action::Hide).then_some(mind.body.position)) else {
        return record(
            world,
            id,
            Decision::FightOn,
            Reason { cause: Cause::Cornered, value: 0.0, limit: 0.0, ..reason },
            None,
        );
    };
    let duration = rule.duration.unwrap_or_default();
    enter(world, id, Mode::Fleeing, world.now + duration);
    // It gets as long to come back as it ran, or its own flight would trip its chase rule.
    world.state.brains[id].fight.leash_from = world.now + duration + duration;
    if rule.action == Action::Hide {
        record(world, id, Decision::Hide { duration }, reason, rule.line);
        world.state.bodies[id].is_concealed = true;
        aggro::lose_sight_of(world, id);
    } else {
        record(world, id, Decision::Flee { to, duration }, reason, rule.line);
    }
    moves::run(world, id, to);
}

pub(super) fn beg(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let duration = rule.duration.unwrap_or_default();
    enter(world, id, Mode::Begging, world.now + duration);
    world.state.brains[id].fight.has_begged = true;
    record(world, id, Decision::Beg { duration }, reason, rule.line);
}

pub(in crate::brain) fn fight_on(world: &mut World, id: EntityId, reason: Reason) {
    enter(world, id, Mode::Fighting, 0);
    world.state.brains[id].fight.active_at = world.now;
    record(world, id, Decision::FightOn, reason, None);
}

pub(super) fn give_up(world: &mut World, id: EntityId, reason: Reason) {
    // A companion only stops fighting, unless its graph or an operator asks for the reset.
    let mind = Mind::of(world.scene(), id);
    if mind.is_companion() && reason.cause != Cause::Ordered && reason.graph_line.is_none() {
        return stand_down(world, id, reason);
    }
    let is_alone_in_it = matches!(reason.cause, Cause::NobodyLeft | Cause::Spared);
    let resets_all = !is_alone_in_it && mind.team().is_some_and(|team| team.reset_together);
    let mates: Ids = mind.group().filter(|mate| resets_all && mate.id != id).map(|mate| mate.id).collect();
    ties::part(world, id, reason);
    reset(world, id, reason);
    for mate in mates {
        if world.state.bodies[mate].mode.is_engaged() {
            reset(world, mate, Reason::of(Cause::GroupReset).about(id));
            world.wake(mate);
        }
    }
}

fn reset(world: &mut World, id: EntityId, reason: Reason) {
    rules::fire_at_once(world, id, Trigger::Reset);
    // A pet only stops fighting. Were it healed and immune too, every pause would make it whole.
    let is_pet = world.state.bodies[id].role == Role::Pet;
    enter(world, id, if is_pet { Mode::Idle } else { Mode::Returning }, world.now + world.settings.return_time);
    record(world, id, Decision::GoHome, reason, None);
    aggro::end_fight(world, id);
    graphs::restart(world, id);
    referee::withdraw_requests(world, id);
    // A graph that gives up at once would otherwise engage and reset at every thought.
    if reason.cause == Cause::Spared || reason.graph_line.is_some() {
        world.state.brains[id].truce_until = world.now + world.settings.truce_time;
    }
    world.state.bodies[id].attacker = None;
    world.index.grid.set_alarmed(id.index(), false);
    if !is_pet {
        aggro::drop_from_all(world, id);
        population::dismiss_summons(world, id);
        world.state.brains[id].pause_until = world.now + HEALING_WAIT;
        referee::ask_restore(world, id);
    }
}

pub(super) fn stand_down(world: &mut World, id: EntityId, reason: Reason) {
    enter(world, id, Mode::Idle, 0);
    record(world, id, Decision::StandDown, reason, None);
    // It may be in a new fight at once, and must not strike the sooner for that.
    let attack_ready_at = world.state.brains[id].fight.attack_ready_at;
    aggro::end_fight(world, id);
    world.state.brains[id].fight.attack_ready_at = attack_ready_at;
    referee::withdraw_requests(world, id);
    world.state.bodies[id].attacker = None;
    world.index.grid.set_alarmed(id.index(), false);
}

pub(super) fn settle(world: &mut World, id: EntityId, reason: Reason) {
    if reason.cause == Cause::ReturnTimeUp {
        movement::teleport(world, id, world.state.brains[id].home);
    }
    enter(world, id, Mode::Idle, 0);
    world.state.brains[id].pause_until = world.now + world.settings.wander_pause;
    record(world, id, Decision::Settle, reason, None);
    triggers::rearm(world, id);
}
