//! Moving monsters, players and spawn slots to the current content version.

use std::collections::BTreeMap;

use aggrod_content::internals::{Rule, direction_of};
use aggrod_content::{Monster, Spawn};

use crate::body::{aggro, movement, swing, triggers, zone_state};
use crate::index::Index;
use crate::messages::{EntityId, EventKind, Mode, NEVER, Removal, Role, Timer};
use crate::population::{kills, rows};
use crate::store::{Body, Facing, Fight, Pin, Slot};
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
    let (was, Body { hp, max_hp, extras, .. }) = (world.state.brains[id].clone(), world.state.bodies[id].clone());
    let (fight, variables) = (world.state.fights[id].clone(), world.state.variables[id].clone());
    population::take_kind(world, id, pin, spawn);
    if let Some((old, new)) = extras.zip(world.state.bodies[id].extras.as_mut()) {
        (new.suspicion, new.sightings, new.foes, new.seat) = (old.suspicion, old.sightings, old.foes, old.seat);
    }
    population::find_ground(world, id);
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
    zone_state::review_spawns(world);
}

/// A slot whose row and ordinal are still there keeps its monster and its timer. The timers of the others run on.
pub(crate) fn match_slots(world: &mut World) {
    world.state.off_spawns.retain(|&off| world.zone.spawns.iter().any(|spawn| spawn.id == off));
    let old = std::mem::take(&mut world.state.slots);
    let mut old: BTreeMap<_, _> = old.into_iter().map(|slot| ((slot.spawn, slot.ordinal), slot)).collect();
    let now = world.now;
    for Timer { spawn, ordinal, lives, due_at } in std::mem::take(&mut world.state.stray_timers) {
        let slot = Slot { lives, ..Slot::empty(spawn, 0, ordinal, due_at.max(now)) };
        old.insert((spawn, ordinal), slot);
    }
    let count = world.zone.spawns.iter().map(|spawn| spawn.count as usize).sum::<usize>();
    world.state.slots.reserve_exact(count);
    world.state.reserve(count.saturating_sub(old.len()));
    for (spawn, row) in world.zone.spawns.iter().zip(0..) {
        if spawn.off && !old.contains_key(&(spawn.id, 0)) {
            world.state.off_spawns.insert(spawn.id);
        }
        for ordinal in 0..spawn.count {
            let mut slot =
                Slot { row, ..old.remove(&(spawn.id, ordinal)).unwrap_or(Slot::empty(spawn.id, row, ordinal, now)) };
            // Whatever kept it empty may be gone from its row.
            let is_left_empty = slot.due_at == NEVER
                && slot.occupant.is_none_or(|id| world.state.bodies.living(id).is_none())
                && spawn.encounter.is_none()
                && !rows::returns_with_master(spawn);
            if std::mem::take(&mut slot.is_waiting) || is_left_empty {
                slot.due_at = now;
            }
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
    let earlier = world.catalog.versions()[world.state.brains[id].kind.version as usize].zone(&world.zone.id);
    population::take_kind(world, id, pin, spawn);
    if let Some((spawn, old)) =
        spawn.zip(earlier).and_then(|(spawn, zone)| Some((spawn, &zone.spawns[zone.spawn_number(&spawn.id)? as usize])))
    {
        follow_row(world, id, old, spawn);
    }
    population::find_ground(world, id);
    world.emit(id, EventKind::Renewed);
    if world.state.bodies[id].is_bodiless {
        world.state.bodies[id].hp = world.state.bodies[id].max_hp;
    } else {
        port::ask_restore(world, id);
    }
    triggers::rearm(world, id);
}

/// Puts a monster where its row would now, if that has moved.
fn follow_row(world: &mut World, id: EntityId, old: &Spawn, new: &Spawn) {
    let brain = &mut world.state.brains[id];
    if old.waypoints != new.waypoints || old.patrol_mode != new.patrol_mode {
        brain.waypoint = 0;
    }
    let Some(slot) = brain.slot.filter(|_| brain.bond().is_none()).map(|slot| &world.state.slots[slot as usize]) else {
        return;
    };
    let (kind, life) = (brain.kind, [slot.ordinal, slot.lives.wrapping_sub(1)]);
    let site = |spawn: &Spawn| (if life[1] == 0 { spawn.centre } else { spawn.regen_centre }, spawn.spread);
    if site(old) != site(new) {
        let (to, _) = super::spawns::choose_spot(world, kind, new, life);
        swing::cancel(world, id);
        movement::teleport(world, id, to);
        (world.state.brains[id].home, world.state.brains[id].waypoint) = (to, 0);
    } else if old.waypoints != new.waypoints {
        movement::stop(world, id);
    }
    if old.facing != new.facing {
        world.state.bodies[id].facing = Facing::of(direction_of(new.facing));
    }
}

fn has_place(world: &World, id: EntityId, spawn: Option<&Spawn>) -> bool {
    let body = &world.state.bodies[id];
    match body.role {
        Role::Monster => {
            world.state.brains[id].is_placed
                || spawn.is_some_and(|spawn| {
                    let kind = body.extras.as_ref().and_then(|extras| extras.first_type).unwrap_or(body.kind);
                    world.catalog.content().types_of(spawn).any(|own| own == kind)
                })
        }
        Role::Director => world.zone.director == Some(body.kind),
        _ => true,
    }
}
