//! Moving monsters, players and spawn slots to the current content version.

use std::collections::BTreeMap;

use aggrod_content::internals::Rule;
use aggrod_content::{Monster, Spawn};

use crate::body::{aggro, movement, swing, triggers};
use crate::index::Index;
use crate::messages::{EntityId, EventKind, Mode, NEVER, Removal, Role, Timer};
use crate::population::kills;
use crate::store::{Body, Fight, Pin, Slot};
use crate::world::World;
use crate::{population, port};

/// Gives a monster its type of the current version as it stands, in a fight or not.
pub(crate) fn transplant(world: &mut World, id: EntityId) {
    let (old, slot) = (world.kind_of(id), world.state.brains[id].slot);
    let spawn = slot.map(|slot| &world.zone.spawns[world.state.slots[slot as usize].row as usize]);
    let has_place = has_place(world, id, spawn);
    let Some(pin) = world.catalog.find_monster(world.catalog.current_version(), old.id).filter(|_| has_place) else {
        world.state.brains[id].is_outdated = true;
        return world.wake(id);
    };
    let (was, Body { hp, max_hp, .. }) = (world.state.brains[id].clone(), world.state.bodies[id].clone());
    let (fight, variables) = (world.state.fights[id].clone(), world.state.variables[id].clone());
    population::take_kind(world, id, pin, spawn);
    let (new, body, brain) = (world.kind_of(id), &mut world.state.bodies[id], &mut world.state.brains[id]);
    body.hp = (u64::from(hp) * u64::from(body.max_hp)).div_ceil(max_hp.into()) as u32;
    let state_of = |(at, rule): (usize, &Rule)| {
        let is_same = |other: &Rule| other.name == rule.name;
        let from =
            if old.ai.rules.get(at).is_some_and(is_same) { Some(at) } else { old.ai.rules.iter().position(is_same) };
        from.map_or(Default::default(), |from| fight.rules[from].clone())
    };
    world.state.fights[id] = Fight { rules: new.ai.rules.iter().enumerate().map(state_of).collect(), ..fight.clone() };
    let shape = |kind: &Monster| {
        let graphs: Vec<_> = kind.graphs.iter().map(|(duty, graph)| (*duty, graph.to_mermaid())).collect();
        (graphs, kind.variables.iter().map(|variable| variable.name).collect::<Vec<_>>())
    };
    if shape(old) == shape(new) {
        (brain.graphs, world.state.variables[id]) = (was.graphs, variables);
        let skills = &world.catalog.content().skills;
        if let Some(graphs) = &mut brain.graphs {
            graphs.cooldowns.retain_mut(|(skill, _)| {
                let name = world.catalog.skill(was.kind.skill(*skill)).id;
                skills.iter().position(|known| known.id == name).map(|at| *skill = at as u32).is_some()
            });
        }
    }
}

/// Or the pet that a player is calling would be of the old content.
pub(crate) fn transplant_swing(world: &mut World, id: EntityId) {
    let catalog = world.catalog;
    if let Some(swing) = &mut world.state.bodies[id].swing
        && let Some(index) = catalog.content().skills.iter().position(|skill| skill.id == catalog.skill(swing.skill).id)
    {
        swing.skill = Pin { version: catalog.current_version(), index: index as u32 };
    }
}

/// Brings slots, players and aggro lists in line with the current content, and has every monster look at itself.
/// `next_tick` is the first tick whose timers have not run.
pub(crate) fn match_content(world: &mut World, next_tick: u64) {
    match_slots(world);
    let ids: Vec<_> = world.state.bodies.iter().map(|body| body.id).collect();
    for id in ids {
        match world.state.bodies[id].role {
            Role::Player(player) => population::renew_player(world, player),
            _ => aggro::forget_allies(world, id),
        }
        world.state.brains[id].is_outdated = true;
        world.wake(id);
    }
    *world.index = Index::build(world.state, world.catalog, next_tick);
    population::spawn_due(world);
}

/// A slot whose row and ordinal are still there keeps its monster and its timer. The timers of the others run on.
pub(crate) fn match_slots(world: &mut World) {
    world.state.off_spawns.retain(|&off| world.zone.spawns.iter().any(|spawn| spawn.id == off));
    let old = std::mem::take(&mut world.state.slots);
    let mut old: BTreeMap<_, _> = old.into_iter().map(|slot| ((slot.spawn, slot.ordinal), slot)).collect();
    let now = world.now;
    for Timer { spawn, ordinal, lives, due_at } in std::mem::take(&mut world.state.stray_timers) {
        let slot = Slot { spawn, row: 0, ordinal, lives, occupant: None, predecessor: None, due_at: due_at.max(now) };
        old.insert((spawn, ordinal), slot);
    }
    let count = world.zone.spawns.iter().map(|spawn| spawn.count as usize).sum::<usize>();
    world.state.slots.reserve_exact(count);
    world.state.reserve(count.saturating_sub(old.len()));
    for (spawn, row) in world.zone.spawns.iter().zip(0..) {
        for ordinal in 0..spawn.count {
            let fresh =
                Slot { spawn: spawn.id, row, ordinal, lives: 0, occupant: None, predecessor: None, due_at: world.now };
            let slot = Slot { row, ..old.remove(&(spawn.id, ordinal)).unwrap_or(fresh) };
            if let Some(occupant) = slot.occupant {
                world.state.brains[occupant].slot = Some(world.state.slots.len() as u32);
            }
            world.state.slots.push(slot);
        }
    }
    world.state.stray_timers = old.values().filter_map(kills::timer_of).filter(|timer| timer.due_at > now).collect();
    old.values().filter_map(|slot| slot.predecessor).for_each(|id| world.state.release(id));
    for occupant in old.into_values().filter_map(|slot| slot.occupant) {
        world.state.brains[occupant].slot = None;
    }
}

/// Moves a calm monster to the current version, or takes it away if that has no place for it.
pub(crate) fn renew_monster(world: &mut World, id: EntityId) {
    debug_assert_eq!(world.state.bodies[id].mode, Mode::Idle);
    let kind = world.state.bodies[id].kind;
    let slot = world.state.brains[id].slot;
    let spawn = slot.map(|slot| &world.zone.spawns[world.state.slots[slot as usize].row as usize]);
    let has_place = has_place(world, id, spawn);
    let Some(pin) = world.catalog.find_monster(world.catalog.current_version(), kind).filter(|_| has_place) else {
        if let Some(slot) = slot.filter(|&slot| world.state.slots[slot as usize].due_at == NEVER) {
            population::schedule_respawn(world, slot, world.now);
        }
        return population::remove(world, id, Removal::Dismissed);
    };
    if world.state.brains[id].graphs.is_some() {
        // What its old graph had it do must not outlast that graph.
        swing::cancel(world, id);
        movement::stop(world, id);
    }
    population::dismiss_summons(world, id);
    // It may be about to change sides.
    aggro::drop_from_all(world, id);
    population::take_kind(world, id, pin, spawn);
    world.emit(id, EventKind::Renewed);
    if world.state.bodies[id].is_bodiless {
        world.state.bodies[id].hp = world.state.bodies[id].max_hp;
    } else {
        port::ask_restore(world, id);
    }
    triggers::rearm(world, id);
}

fn has_place(world: &World, id: EntityId, spawn: Option<&Spawn>) -> bool {
    let body = &world.state.bodies[id];
    match body.role {
        Role::Monster => {
            world.state.brains[id].is_placed
                || spawn.is_some_and(|spawn| {
                    spawn.monster == body.extras.as_ref().and_then(|extras| extras.first_type).unwrap_or(body.kind)
                })
        }
        Role::Director => world.zone.director == Some(body.kind),
        _ => true,
    }
}
