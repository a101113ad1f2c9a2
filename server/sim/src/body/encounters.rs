//! Who belongs to an encounter, and what they share.

use aggrod_content::Key;
use aggrod_content::tables::EncounterRow;

use super::runs;
use crate::messages::{EntityId, Mode, Role, Value, Word};
use crate::port;
use crate::store::{Encounter, Stage, Wanted};
use crate::world::{Ids, World};

/// What a referee is asked, so that monsters with shared HP keep the same.
pub(crate) const CHANGE_HP: &str = "change_hp";

pub(crate) fn of<'w>(world: &'w mut World, id: EntityId) -> Option<&'w mut Encounter> {
    world.state.encounters.get_mut(&world.state.bodies[id].encounter()?)
}

/// With `None` it belongs to none.
pub(crate) fn join(world: &mut World, id: EntityId, name: Option<Key>) {
    if world.state.bodies[id].encounter() != name {
        leave(world, id);
        world.state.bodies[id].extras_mut().encounter = name;
    }
    let Some(encounter) = name.map(|name| world.state.encounters.entry(name).or_default()) else { return };
    if let Err(at) = encounter.members.binary_search(&id) {
        encounter.members.insert(at, id);
    }
    for (name, value) in encounter.variables.clone() {
        runs::store_own(world, id, name, value);
    }
    review_soon(world, id);
}

pub(crate) fn leave(world: &mut World, id: EntityId) {
    review_soon(world, id);
    if let Some(encounter) = of(world, id) {
        encounter.members.retain(|&member| member != id);
    }
}

pub(crate) fn review_soon(world: &mut World, id: EntityId) {
    if let Some(encounter) = of(world, id) {
        encounter.review_at = Some(0);
    }
}

/// One of its monsters has listed an enemy, whom the others will hear of.
pub(super) fn note_enemy(world: &mut World, id: EntityId, enemy: EntityId) {
    if let Some(encounter) =
        of(world, id).filter(|encounter| encounter.stage != Stage::Won && !encounter.raid.contains(&enemy))
    {
        encounter.raid.push(enemy);
        encounter.review_at = Some(0);
    }
}

/// The others of its encounter, if that `shares` something.
pub(crate) fn sharers(world: &World, id: EntityId, shares: impl Fn(&EncounterRow) -> bool) -> Ids {
    let name = world.state.bodies[id].encounter().filter(|&name| world.catalog.encounter(name).is_some_and(&shares));
    let members =
        name.and_then(|name| world.state.encounters.get(&name)).map_or(&[][..], |encounter| &encounter.members);
    members.iter().copied().filter(|&member| member != id).collect()
}

pub(super) fn share_variable(world: &mut World, id: EntityId, name: Key, value: f64) {
    let is_shared = |row: &EncounterRow| row.variables.contains(&name);
    if !world.state.bodies[id].encounter().and_then(|own| world.catalog.encounter(own)).is_some_and(is_shared) {
        return;
    }
    for member in sharers(world, id, |_| true) {
        runs::store_own(world, member, name, value);
        world.cancel_sleep(member);
    }
    if let Some(encounter) = of(world, id) {
        encounter.variables.retain(|&(own, _)| own != name);
        encounter.variables.push((name, value));
    }
}

/// Changes go as differences, so two that cross on their way both count.
pub(crate) fn share_hp(world: &mut World, id: EntityId, change: f64) {
    let takes_part = |world: &World, id: EntityId| {
        world.state.bodies[id].role == Role::Monster && world.state.bodies[id].mode != Mode::Returning
    };
    if change != 0.0 && world.state.bodies[id].extras.is_some() && takes_part(world, id) {
        for member in sharers(world, id, |row| row.shared_hp) {
            if takes_part(world, member) {
                port::tell(world, member, Wanted::Word(Word::of(CHANGE_HP, [("amount", Value::Number(change))])));
            }
        }
    }
}
