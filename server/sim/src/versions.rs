//! Taking a new content version between ticks. Calm monsters change at once, and fighting ones when their fight ends.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use aggrod_content::{Content, Monster, Rule};

use crate::brain::aggro;
use crate::catalog::Catalog;
use crate::index::Index;
use crate::state::{Body, Fight, Mode, NEVER, Role, Slot};
use crate::world::World;
use crate::{EntityId, EventKind, Removal, Zone, population, referee};

pub(crate) fn catalog_with(zone: &Zone, content: &Arc<Content>) -> Option<Catalog> {
    content.zone(&zone.definition().id).filter(|new| new.level == zone.definition().level)?;
    let state = &zone.state;
    let monsters = state.bodies.iter().filter(|body| !body.is_player()).map(|body| state.brains[body.id].kind);
    let swings = state.bodies.iter().filter_map(|body| Some(body.swing?.skill));
    let pins = monsters.chain(swings).chain(state.players.values().map(|player| player.class)).chain(state.desk.pins());
    let pinned: BTreeSet<_> = pins.map(|pin| pin.version).collect();
    zone.catalog.with(content.clone(), |version| pinned.contains(&version))
}

pub(crate) fn adopt(zone: &mut Zone, content: &Arc<Content>) {
    if let Some(catalog) = catalog_with(zone, content).filter(|_| content.hash != zone.content().hash) {
        zone.catalog = catalog;
        let tick = zone.state.tick;
        match_content(&mut zone.world(), tick);
    }
}

impl Zone {
    /// Puts other content under everyone as they stand, fights and all, to ask what would have happened with it. A monster
    /// that it does not change goes on exactly as before. Returns false unless the zone [`Zone::accepts`] it.
    pub fn substitute(&mut self, content: &Arc<Content>) -> bool {
        let Some(catalog) = catalog_with(self, content) else { return false };
        if content.hash == self.content().hash {
            return true;
        }
        self.catalog = catalog;
        let world = &mut self.world();
        match_slots(world);
        for (id, role) in world.state.bodies.iter().map(|body| (body.id, body.role)).collect::<Vec<_>>() {
            match role {
                Role::Player(player) => population::renew_player(world, player),
                _ => {
                    transplant(world, id);
                    world.stir(id);
                }
            }
        }
        *world.index = Index::build(world.state, world.catalog, world.state.tick + 1);
        true
    }
}

fn transplant(world: &mut World, id: EntityId) {
    let (old, slot) = (world.kind_of(id), world.state.brains[id].slot);
    let spawn = slot.map(|slot| &world.zone.spawns[world.state.slots[slot as usize].row as usize]);
    let has_place = has_place(world, id, spawn);
    let Some(pin) = world.catalog.find_monster(world.catalog.current_version(), old.id).filter(|_| has_place) else {
        world.state.brains[id].is_outdated = true;
        return world.wake(id);
    };
    let (was, Body { hp, max_hp, .. }) = (world.state.brains[id].clone(), world.state.bodies[id].clone());
    population::take_kind(world, id, pin, spawn);
    let (new, body, brain) = (world.kind_of(id), &mut world.state.bodies[id], &mut world.state.brains[id]);
    body.hp = (u64::from(hp) * u64::from(body.max_hp)).div_ceil(max_hp.into()) as u32;
    let state_of = |(at, rule): (usize, &Rule)| {
        let is_same = |other: &Rule| other.name == rule.name;
        let from = if old.rules.get(at).is_some_and(is_same) { Some(at) } else { old.rules.iter().position(is_same) };
        from.map_or(Default::default(), |from| was.fight.rules[from])
    };
    brain.fight = Fight { rules: new.rules.iter().enumerate().map(state_of).collect(), ..was.fight };
    let shape = |kind: &Monster| {
        let graphs: Vec<_> = kind.graphs.iter().map(|(duty, graph)| (*duty, graph.to_mermaid())).collect();
        (graphs, kind.variables.iter().map(|variable| variable.name).collect::<Vec<_>>())
    };
    if shape(old) == shape(new) {
        brain.graphs = was.graphs;
        let skills = &world.catalog.content().skills;
        brain.graphs.iter_mut().for_each(|graphs| {
            graphs.cooldowns.retain_mut(|(skill, _)| {
                let name = world.catalog.skill(was.kind.skill(*skill)).id;
                skills.iter().position(|known| known.id == name).map(|at| *skill = at as u32).is_some()
            })
        });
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

/// A slot whose row and ordinal are still there keeps its monster and its timer.
fn match_slots(world: &mut World) {
    world.state.off_spawns.retain(|&off| world.zone.spawns.iter().any(|spawn| spawn.id == off));
    let old = std::mem::take(&mut world.state.slots);
    let mut old: BTreeMap<_, _> = old.into_iter().map(|slot| ((slot.spawn, slot.ordinal), slot)).collect();
    let count = world.zone.spawns.iter().map(|spawn| spawn.count as usize).sum::<usize>();
    world.state.slots.reserve_exact(count);
    world.state.bodies.reserve(count.saturating_sub(old.len()));
    world.state.brains.reserve(count.saturating_sub(old.len()));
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
    old.values().filter_map(|slot| slot.predecessor).for_each(|id| world.state.bodies.release(id));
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
            population::book_respawn(world, slot, world.now);
        }
        return population::remove(world, id, Removal::Dismissed);
    };
    if world.state.brains[id].graphs.is_some() {
        // What its old graph had it do must not outlast that graph.
        crate::swing::cancel(world, id);
        crate::movement::stop(world, id);
    }
    population::dismiss_summons(world, id);
    // It may be about to change sides.
    aggro::drop_from_all(world, id);
    population::take_kind(world, id, pin, spawn);
    world.emit(id, EventKind::Renewed);
    if world.state.bodies[id].is_bodiless {
        world.state.bodies[id].hp = world.state.bodies[id].max_hp;
    } else {
        referee::ask_restore(world, id);
    }
    crate::brain::triggers::rearm(world, id);
}

fn has_place(world: &World, id: EntityId, spawn: Option<&aggrod_content::Spawn>) -> bool {
    let body = &world.state.bodies[id];
    match body.role {
        Role::Monster => world.state.brains[id].is_placed || spawn.is_some_and(|spawn| spawn.monster == body.kind),
        Role::Director => world.zone.director == Some(body.kind),
        _ => true,
    }
}
