//! Summons and pets.

use aggrod_content::{Key, Millis};
use glam::Vec3;

use super::{APPEARS, add_monster, remove, set_side, spawns};
use crate::body::{aggro, encounters, resources, triggers};
use crate::messages::{Cause, EntityId, EventKind, NEVER, Reason, Removal, Role, Time};
use crate::port;
use crate::port::Doer;
use crate::store::{Body, Brain, Dice, Pin};
use crate::world::{Ids, World};

/// Brings a summon or pet to a spot within `radius` of `centre`, or asks the host to.
pub(crate) fn summon(world: &mut World, owner: EntityId, kind: Pin, centre: Vec3, radius: f32, stay: Option<Millis>) {
    let is_pet = world.state.bodies[owner].is_player();
    let mut dice = world.state.dice[owner].fork();
    let map = world.map_for(kind);
    let centre = map.nearest_walkable(centre).filter(|_| !map.is_walkable(centre)).unwrap_or(centre);
    let at = map.advance(centre, dice.place_near(map, centre, radius));
    if port::spawn(world, owner, world.catalog.monster(kind).id, at, stay) == Doer::Host {
        return;
    }
    if is_pet {
        let pet = adopt_summon(world, owner, kind, at);
        port::transcribe(world, |names| names.entry(pet?));
    } else if let Some(id) = bring(world, owner, kind, at, dice) {
        let brain = &mut world.state.brains[id];
        brain.expires_at = brain.expires_at.min(stay.map_or(NEVER, |stay| world.now + stay));
    }
}

/// For one that a player or the host has brought.
pub(crate) fn adopt_summon(world: &mut World, owner: EntityId, kind: Pin, at: Vec3) -> Option<EntityId> {
    let dice = spawns::dice_for_newcomer(world, kind);
    let id = bring(world, owner, kind, at, dice);
    // One that finds no floor leaves the dice of later newcomers as they were.
    world.state.placed -= u64::from(id.is_none());
    id
}

/// It is on its owner's side and, unless it is a pet, in its owner's fight.
fn bring(world: &mut World, owner: EntityId, kind: Pin, at: Vec3, dice: Dice) -> Option<EntityId> {
    let maker = &world.state.bodies[owner];
    let (side, enemy, role) = (maker.side, maker.target, if maker.is_player() { Role::Pet } else { Role::Summon });
    let id = add_monster(world, kind, role, at, dice, None)?;
    set_side(world, id, side);
    if let Some(private) = world.scene().private_type_of(&world.state.bodies[owner]) {
        world.state.bodies[id].extras_mut().private_as = Some(private.id);
    }
    world.state.summons_alive += u32::from(role == Role::Summon);
    let Brain { depth, stays_awake, fade_until, truce_until, .. } = world.state.brains[owner];
    let brain = &mut world.state.brains[id];
    (brain.depth, brain.stays_awake) = (depth.saturating_add(1), stays_awake);
    // Or it would start a fight, and draw in an owner who may start none.
    (brain.fade_until, brain.truce_until) = (fade_until, truce_until);
    if world.state.bodies[owner].is_alive() {
        world.state.bodies[owner].summons.push(id);
        world.state.bodies[id].owner = Some(owner);
    } else {
        orphan(world, id);
    }
    if let Some(encounter) = world.state.bodies[owner].encounter() {
        encounters::join(world, id, Some(encounter));
        world.state.bodies[id].extras_mut().resources.clear();
        resources::equip(world, id, &world.kind_of(id).resources);
    }
    triggers::tell_allies(world, id, APPEARS);
    if role == Role::Summon {
        if let Some(enemy) = enemy {
            aggro::add_threat(world, id, enemy, 0.0, Reason::of(Cause::OwnerFights).about(owner));
        }
        aggro::learn_from_owner(world, id, owner);
    }
    Some(id)
}

fn orphan(world: &mut World, id: EntityId) {
    world.state.bodies[id].owner = None;
    let brain = &mut world.state.brains[id];
    (brain.expires_at, brain.stays_awake) = (brain.expires_at.min(world.now + world.settings.orphan_time), false);
    world.wake(id);
}

/// For when an owner dies, resets or leaves.
pub(crate) fn dismiss_summons(world: &mut World, owner: EntityId) {
    while let Some(&id) = world.state.bodies[owner].summons.last() {
        if world.settings.summons_outlive_owner && world.state.bodies[id].role == Role::Summon {
            world.state.bodies[owner].summons.pop();
            orphan(world, id);
            world.emit(id, EventKind::Renewed);
        } else {
            remove(world, id, Removal::Dismissed);
        }
    }
}

pub(crate) fn is_unclaimed(body: &Body, now: Time) -> bool {
    body.host_extras().is_some_and(|extras| now < extras.unclaimed_until)
}

/// A restart has taken the owner back to before it brought these. Up to `count` of them stand for those that it brings now.
pub(crate) fn claim(world: &mut World, owner: EntityId, kind: Key, count: u32) -> u32 {
    let body = &world.state.bodies[owner];
    let placed = world.state.brains[owner].ties.iter().flat_map(|ties| &ties.placed);
    let waits =
        |&id: &EntityId| world.state.bodies[id].kind == kind && is_unclaimed(&world.state.bodies[id], world.now);
    let claimed: Ids = body.summons.iter().chain(placed).copied().filter(waits).take(count as usize).collect();
    claimed.iter().for_each(|&id| world.state.bodies[id].host_extras_mut().unclaimed_until = 0);
    claimed.len() as u32
}
