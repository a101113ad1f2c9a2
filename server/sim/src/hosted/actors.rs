//! Those whom the host enters.

use std::collections::BTreeSet;

use aggrod_content::Key;
use glam::Vec3;

use super::reports;
use crate::body::statuses;
use crate::hosted::reports::{Fault, find};
use crate::messages::host::{Actor, Flaw, Kind};
use crate::messages::{EntityId, PlayerId, Removal, Role};
use crate::population::{self, standing};
use crate::world::World;

/// A monster that the zone moves is left to its walk unless the host has it farther away than this.
const DRIFT_METRES_MAX: f32 = 1.0;
const OWNERS_MAX: u8 = 16;

pub(super) fn sync(world: &mut World, actors: &[Actor], is_complete: bool) -> Vec<Fault> {
    let mut named: BTreeSet<_> = actors.iter().filter_map(|actor| find(world, Some(actor.id))).collect();
    if is_complete {
        let entered = world.state.hosting.iter().flat_map(|hosting| hosting.entered());
        for id in entered.filter(|id| !named.contains(id)).collect::<Vec<_>>() {
            leave(world, id);
        }
    }
    // Owners come before what they own, whatever the host's order.
    let (mut waiting, mut faults): (Vec<_>, _) = (actors.iter().collect(), Vec::new());
    let mut must_go = false;
    while !waiting.is_empty() {
        let before = waiting.len();
        waiting.retain(|actor| {
            let is_ready = must_go || actor.owner.is_none() || find(world, actor.owner).is_some();
            match is_ready.then(|| enter(world, actor, &named)) {
                Some(Ok(id)) => _ = named.insert(id),
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
            !is_ready
        });
        must_go = waiting.len() == before;
    }
    faults
}

/// A newcomer with a spawn row may take the place of one of the zone's own monsters, but of none in `spared`.
pub(super) fn enter(world: &mut World, actor: &Actor, spared: &BTreeSet<EntityId>) -> Result<EntityId, Fault> {
    let map = match (find(world, Some(actor.id)), &actor.kind) {
        (Some(known), _) => world.map_of(known),
        (None, &Kind::Monster { monster, .. })
            if let Some(kind) = world.catalog.find_monster(world.catalog.current_version(), monster) =>
        {
            world.map_for(kind)
        }
        (None, _) => &world.index.map,
    };
    let (at, fault) = (reports::ground(map, actor.id, actor.position)?, |flaw| (Some(actor.id), flaw));
    if actor.difficulty.is_some_and(|own| !world.catalog.content().difficulties.contains(&own)) {
        return Err(fault(Flaw::UnknownName));
    }
    actor.standing.iter().try_for_each(|standing| reports::check_standing(world, standing)).map_err(fault)?;
    if matches!(actor.vitals, Some((_, 0))) {
        return Err(fault(Flaw::BadNumber));
    }
    let known = find(world, Some(actor.id)).map(|id| &world.state.bodies[id]);
    if known.is_some_and(|body| body.is_player() != matches!(actor.kind, Kind::Player { .. })) {
        return Err(fault(Flaw::WrongKind));
    }
    if let Some(director) = known.filter(|body| body.is_bodiless) {
        return Ok(director.id);
    }
    let id = match known.map(|body| (body.id, body.is_alive(), body.position)) {
        Some((corpse, false, _)) if matches!(actor.vitals, Some((0, _))) => return Ok(corpse),
        Some((id, true, was_at)) => {
            if world.state.bodies[id].is_player()
                || world.state.terms().host_moves
                || was_at.distance(at) > DRIFT_METRES_MAX
            {
                reports::place(world, id, at, false);
            }
            id
        }
        corpse => {
            if let Some((corpse, ..)) = corpse {
                remove(world, corpse, Removal::Corpse);
            }
            let id = begin_life(world, actor, at, spared).map_err(fault)?;
            if let Some(hosting) = &mut world.state.hosting {
                hosting.bind(actor.id, id);
            }
            id
        }
    };
    if let (Role::Player(player), Some(given)) = (world.state.bodies[id].role, &actor.standing) {
        standing::grant(world, player, given);
        standing::take_effect(world, id);
    }
    let body = &mut world.state.bodies[id];
    body.level = actor.level.unwrap_or(body.level);
    statuses::end_where(world, id, |own| actor.statuses.iter().all(|told| told.id != own.id));
    let afflicted = actor.statuses.iter().try_for_each(|status| reports::afflict(world, id, status));
    if let Some((hp, max_hp)) = actor.vitals {
        crate::facts::set_vitals(world, id, hp, max_hp);
    }
    afflicted.map(|()| id).map_err(fault)
}

fn begin_life(world: &mut World, actor: &Actor, at: Vec3, spared: &BTreeSet<EntityId>) -> Result<EntityId, Flaw> {
    let owner = actor.owner.map(|owner| find(world, Some(owner)).ok_or(Flaw::UnknownId)).transpose()?;
    match actor.kind {
        Kind::Player { ref name, class } => {
            let id = population::admit(world, PlayerId(actor.id.get()), name, class, at).ok_or(Flaw::Full)?;
            world.state.bodies[id].owner = owner;
            if let Some(side) = owner
                .map(|owner| &world.state.bodies[owner])
                .filter(|owner| owner.is_player())
                .map(|owner| owner.side)
                .filter(|&side| side != world.state.bodies[id].side)
            {
                population::forms::take_side(world, id, side);
            }
            Ok(id)
        }
        Kind::Monster { monster, spawn } => {
            let kind = world.catalog.find_monster(world.catalog.current_version(), monster).ok_or(Flaw::UnknownName)?;
            // Removing an owner goes down the whole chain, on the stack.
            if owner.is_some_and(|owner| world.state.brains[owner].depth >= OWNERS_MAX) {
                return Err(Flaw::Full);
            }
            let slot = spawn.map(|spawn| choose_slot(world, spawn, monster, spared)).transpose()?.flatten();
            let id = match (owner, slot) {
                (Some(by), _) if world.state.bodies[by].is_bodiless => {
                    population::adopt_placed(world, by, kind, at, None)
                }
                (Some(owner), _) => population::adopt_summon(world, owner, kind, at),
                (None, Some(slot)) => population::take_slot(world, slot, monster, at),
                (None, None) => population::place_at(world, kind, at),
            };
            let id = id.ok_or(Flaw::Full)?;
            if let Some(difficulty) = actor.difficulty {
                population::forms::take_difficulty(world, id, difficulty);
            }
            Ok(id)
        }
    }
}

/// A place whose monster the host does not know, or else an empty one. That is how a host, after the zone has started
/// afresh, puts its wounded boss in the place of the new one.
fn choose_slot(world: &World, spawn: Key, monster: Key, spared: &BTreeSet<EntityId>) -> Result<Option<u32>, Flaw> {
    let row = world
        .zone
        .spawns
        .iter()
        .position(|row| row.id == spawn && world.catalog.content().types_of(row).any(|own| own == monster));
    let (row, slots) = (row.ok_or(Flaw::UnknownName)? as u32, &world.state.slots);
    let own = || world.state.slots_of(row);
    let occupant = |at: usize| world.state.bodies.living(slots[at].occupant?).map(|body| body.id);
    let unknown = own().find(|&at| occupant(at).is_some_and(|id| !world.state.is_entered(id) && !spared.contains(&id)));
    Ok(unknown.or_else(|| own().find(|&at| occupant(at).is_none())).map(|at| at as u32))
}

pub(super) fn leave(world: &mut World, id: EntityId) {
    // An owner's leaving takes its summons along.
    let Some(body) = world.state.bodies.get(id) else { return };
    let why = if body.is_player() { Removal::Left } else { Removal::Dismissed };
    if body.is_alive() {
        population::roll_respawn(world, id, world.now);
    }
    remove(world, id, why);
}

fn remove(world: &mut World, id: EntityId, why: Removal) {
    let role = world.state.bodies[id].role;
    population::remove(world, id, why);
    if let Role::Player(player) = role {
        world.state.players.remove(&player);
        if why == Removal::Left {
            standing::forget(world, player);
        }
    }
}
