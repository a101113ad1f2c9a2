//! The start of a life that the host enters.

use std::collections::BTreeSet;

use aggrod_content::{Content, Key};
use glam::Vec3;

use super::reports::find;
use crate::format::pb;
use crate::messages::host::{Actor, Flaw, Kind};
use crate::messages::{EntityId, PlayerId};
use crate::population;
use crate::store::Pin;
use crate::world::World;

const OWNERS_MAX: u8 = 16;

/// Of a monster: its type with its overrides, and those as one name.
pub(super) fn type_of(world: &World, actor: &Actor) -> Result<(Option<Pin>, Option<Key>), Flaw> {
    let Kind::Monster { monster, .. } = actor.kind else { return Ok((None, None)) };
    let pin = world.catalog.find_monster(world.catalog.current_version(), monster).ok_or(Flaw::UnknownName)?;
    let text = Content::spell_overrides(&actor.overrides).map_err(|_| Flaw::UnknownName)?;
    if text.is_empty() {
        return Ok((Some(pin), None));
    }
    let difficulty = actor.difficulty.or(world.scene().difficulty());
    let adapted = world.catalog.content().adapt(&monster, &text, difficulty.as_ref().map(Key::as_str));
    Ok((Some(Pin { index: adapted.map_err(|_| Flaw::UnknownName)? as u32, ..pin }), Some(text.into())))
}

/// For a monster whose life has just begun.
pub(super) fn fit_out(world: &mut World, id: EntityId, actor: &Actor, overrides: Option<Key>, mind: Option<pb::Mind>) {
    if actor.difficulty.is_some() || overrides.is_some() {
        let body = &mut world.state.bodies[id];
        body.extras_mut().difficulty = actor.difficulty;
        if overrides.is_some() {
            body.host_extras_mut().overrides = overrides;
        }
        population::forms::take_changes(world, id);
    }
    if actor.skips_fade_in || mind.is_some() {
        world.state.brains[id].fade_until = 0;
    }
    world.output.arrivals.extend(mind.map(|mind| (id, 0, mind.into())));
}

pub(super) fn begin_life(
    world: &mut World,
    actor: &Actor,
    at: Vec3,
    spared: &BTreeSet<EntityId>,
) -> Result<EntityId, Flaw> {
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
            id.ok_or(Flaw::Full)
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
