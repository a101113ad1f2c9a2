//! A monster that changes its type or its side, and goes back to its own at a reset.

use aggrod_content::Key;
use aggrod_content::internals::verbs::SetMaxHp;

use super::{set_side, take_kind};
use crate::body::{aggro, facing, modes, movement, resources, runs, swing, triggers};
use crate::messages::{Cause, Detail, EntityId, EventKind, Reason, Value, Word};
use crate::port;
use crate::senses::Mind;
use crate::store::{Fight, Pin, Restraints, RuleState, Side, Wanted};
use crate::world::{Ids, World};

/// Only the referee can change HP.
pub(crate) fn ask_max_hp(world: &mut World, id: EntityId, hp: u32) -> Word {
    let word = Word::of(SetMaxHp::WORD.name, [("hp", Value::Number(hp.into()))]);
    port::tell(world, id, Wanted::Word(word.clone()));
    word
}

/// It has waited for the end of the graph that asked for this, which is a part of the old type.
pub(crate) fn take_next_type(world: &mut World, id: EntityId) {
    world.state.brains[id].restraints.remove(Restraints::CHANGING);
    let (old, version) = (world.kind_of(id), world.state.brains[id].kind.version);
    let extras = world.state.bodies[id].extras_mut();
    let Some(pin) = extras.next_type.take().and_then(|name| world.catalog.find_monster(version, name)) else { return };
    extras.first_type.get_or_insert(old.id);
    extras.private_as = old.ai.exists_for.as_ref().map(|_| old.id).or(extras.private_as);
    let variables = world.state.variables[id].clone();
    change_type(world, id, pin);
    for (variable, value) in old.variables.iter().zip(variables) {
        runs::store_own(world, id, variable.name, value);
    }
    if world.kind_of(id).hp != old.hp {
        ask_max_hp(world, id, world.kind_of(id).hp);
    }
    triggers::spawned(world, id);
    if world.state.bodies[id].mode.is_engaged() {
        triggers::start_first_delays(world, id);
    }
    take_side(world, id, world.state.bodies[id].side);
}

/// For one that a host has just entered, and given a difficulty or overrides.
pub(crate) fn take_changes(world: &mut World, id: EntityId) {
    change_type(world, id, world.state.brains[id].kind);
    let (hp, body) = (world.kind_of(id).hp, &mut world.state.bodies[id]);
    (body.hp, body.max_hp) = (hp, hp);
    triggers::spawned(world, id);
}

/// For one that a host has just entered, and that had become another type before that.
pub(crate) fn resume_type(world: &mut World, id: EntityId, present: Key) {
    let old = world.kind_of(id);
    let Some(pin) = world.catalog.find_monster(world.state.brains[id].kind.version, present) else { return };
    let (level, extras) = (world.state.bodies[id].level, world.state.bodies[id].extras_mut());
    extras.first_type = Some(old.id);
    extras.private_as = old.ai.exists_for.as_ref().map(|_| old.id).or(extras.private_as);
    change_type(world, id, pin);
    world.state.bodies[id].level = level;
    world.emit(id, EventKind::Renewed);
}

fn change_type(world: &mut World, id: EntityId, pin: Pin) {
    swing::cancel(world, id);
    movement::stop(world, id);
    aggro::release_place(world, id);
    let (fight, body) = (std::mem::take(&mut world.state.fights[id]), &world.state.bodies[id]);
    let (vitals, row) =
        ((body.hp, body.max_hp), world.state.brains[id].slot.map(|slot| world.state.slots[slot as usize].row));
    let is_outdated = world.state.brains[id].is_outdated;
    take_kind(world, id, pin, row.map(|row| &world.zone.spawns[row as usize]));
    world.state.brains[id].is_outdated |= is_outdated;
    // Its overrides may have added rules.
    let (rules, body) = (world.kind_of(id).ai.rules.iter(), &mut world.state.bodies[id]);
    (body.hp, body.max_hp) = vitals;
    world.state.fights[id] =
        Fight { rules: rules.map(|_| RuleState::default()).collect(), is_backing_off: false, ..fight };
    world.state.brains[id].style = None;
    super::find_ground(world, id);
    world.wake(id);
}

/// With its summons. Whoever is now its ally is no longer its enemy, either way round.
pub(crate) fn take_side(world: &mut World, id: EntityId, side: Side) {
    let had_enemies = !world.state.fights[id].aggro.is_empty();
    set_side(world, id, side);
    world.index.grid.set_alarmed(id.index(), world.state.bodies[id].mode.is_engaged());
    for monster in Ids::from_slice(&world.state.bodies[id].listed_by).into_iter().chain([id]) {
        aggro::forget_allies(world, monster);
    }
    if had_enemies && world.state.fights[id].aggro.is_empty() {
        modes::stand_down(world, id, Reason::of(Cause::NobodyLeft).with(Detail::ChangedSides));
    }
    world.emit(id, EventKind::Renewed);
    for summon in Ids::from_slice(&world.state.bodies[id].summons) {
        if world.state.bodies[summon].side != side {
            take_side(world, summon, side);
        }
    }
}

/// For a reset, which has ended its fight already.
pub(crate) fn revert(world: &mut World, id: EntityId) {
    let brain = &mut world.state.brains[id];
    (brain.style, brain.temperament, brain.restraints) = Default::default();
    let version = brain.kind.version;
    facing::let_go(world, id);
    let Some(extras) = &mut world.state.bodies[id].extras else { return };
    (extras.memories, extras.locks, extras.last_seen, extras.next_type) = Default::default();
    let (first, has_changed_sides) = (extras.first_type.take(), std::mem::take(&mut extras.has_changed_sides));
    if let Some(pin) = first.and_then(|name| world.catalog.find_monster(version, name)) {
        change_type(world, id, pin);
    }
    if first.is_some() || has_changed_sides {
        let mind = Mind::of(world.scene(), id);
        let side = mind.body.owner.map_or(world.catalog.side_of(mind.kind.faction), |owner| mind.other(owner).side);
        take_side(world, id, side);
    }
    resources::refill(world, id);
}
