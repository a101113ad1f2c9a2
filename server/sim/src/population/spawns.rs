//! Monsters that come from spawn rows, or are placed from outside.

use std::cmp::Reverse;

use aggrod_content::{Key, Millis, Spawn};
use glam::Vec3;
use smallvec::SmallVec;

use super::{APPEARS, add_monster, remove, rows};
use crate::body::{encounters, movement, triggers};
use crate::messages::{EntityId, NEVER, Removal, Role, Time};
use crate::store::{Dice, Pin, Stage};
use crate::world::World;

/// Those who appear together are taken square by square, so that a thought finds its neighbours near in memory.
const SQUARE_METRES: f32 = 64.0;

pub(crate) fn spawn_due(world: &mut World) {
    // One that appears can bring those that are linked to it.
    while world.index.respawns.peek().is_some_and(|entry| entry.0.0 <= world.now) {
        spawn_batch(world);
    }
}

fn spawn_batch(world: &mut World) {
    let mut due = SmallVec::<[u32; 16]>::new();
    while let Some(&Reverse((_, number))) = world.index.respawns.peek().filter(|entry| entry.0.0 <= world.now) {
        world.index.respawns.pop();
        due.push(number);
    }
    due.sort_by_cached_key(|&number| {
        let slot = &world.state.slots[number as usize];
        let square = (world.zone.spawns[slot.row as usize].centre / SQUARE_METRES).floor();
        // Not in the heap's order: that has entries for times since changed, which a restored zone lacks.
        (square.z as i32, square.x as i32, slot.due_at, number)
    });
    for number in due {
        let (is_for_host, slot) = (world.state.terms().host_spawns, &world.state.slots[number as usize]);
        if slot.due_at > world.now {
            continue;
        }
        if is_for_host || rows::hindrance(world.scene(), &world.zone.spawns[slot.row as usize]).is_some() {
            let slot = &mut world.state.slots[number as usize];
            (slot.due_at, slot.is_waiting) = (NEVER, !is_for_host);
        } else {
            fill_slot(world, number, None);
        }
    }
}

/// For a monster that the host enters. Whoever had the place is gone.
pub(crate) fn take_slot(world: &mut World, number: u32, monster: Key, at: Vec3) -> Option<EntityId> {
    let id = fill_slot(world, number, Some((monster, at)))?;
    // It may be in the middle of a fight that the zone knows nothing of.
    world.state.brains[id].fade_until = 0;
    Some(id)
}

fn fill_slot(world: &mut World, number: u32, entered: Option<(Key, Vec3)>) -> Option<EntityId> {
    if let Some(old) = world.state.slots[number as usize].occupant {
        remove(world, old, if world.state.bodies[old].is_alive() { Removal::Dismissed } else { Removal::Corpse });
    }
    if let Some(last) = world.state.slots[number as usize].predecessor.take() {
        world.state.release(last);
    }
    let slot = &world.state.slots[number as usize];
    let (row, life, spawn) = (slot.row, [slot.ordinal, slot.lives], &world.zone.spawns[slot.row as usize]);
    let monster = entered.map_or_else(|| rows::draw(world.scene(), spawn, slot), |(monster, _)| monster);
    let added = world.catalog.find_monster(world.catalog.current_version(), monster).and_then(|kind| {
        let (position, dice) =
            choose_spot(world, super::variant_for(world, kind, Role::Monster, Some(spawn), None), spawn, life);
        add_monster(world, kind, Role::Monster, position, dice, Some(spawn))
    });
    let Some(id) = added else {
        schedule_respawn(world, number, world.now + Millis(1000));
        return None;
    };
    // Its home stays where the row puts it.
    if let Some((_, at)) = entered {
        movement::place(world, id, at);
    }
    let brain = &mut world.state.brains[id];
    (brain.slot, brain.fade_until) = (Some(number), world.now + world.settings.fade_in);
    let slot = &mut world.state.slots[number as usize];
    (slot.occupant, slot.due_at, slot.lives, slot.is_waiting) = (Some(id), NEVER, slot.lives.wrapping_add(1), false);
    rows::bring_followers(world, row);
    if let Some(encounter) = encounters::of(world, id).filter(|encounter| encounter.stage == Stage::Won) {
        encounter.stage = Stage::Waiting;
    }
    triggers::tell_allies(world, id, APPEARS);
    Some(id)
}

/// For the place with this ordinal, when it has held so many. With it come the new monster's dice.
pub(super) fn choose_spot(world: &mut World, kind: Pin, spawn: &Spawn, [ordinal, lives]: [u32; 2]) -> (Vec3, Dice) {
    let mut dice = Dice::new(world.state.seed, &spawn.id, [ordinal.into(), lives.into()]);
    let players = world.state.players.values().filter(|_| spawn.out_of_sight);
    let watchers: Vec<_> = players.map(|player| world.state.bodies[player.body].position).collect();
    let (range, map) = (world.settings.view_range, world.map_for(kind));
    let centre = if lives == 0 { spawn.centre } else { spawn.regen_centre };
    // One from a pool may move in another way than the row's own monster.
    let centre = (!map.is_walkable(centre)).then(|| map.nearest_beside_doors(centre)).flatten().unwrap_or(centre);
    let spot = map.out_of_sight(dice.scatter(map, centre, spawn.spread), &watchers, range);
    (spot.unwrap_or(centre), dice)
}

pub(crate) fn schedule_respawn(world: &mut World, slot: u32, time: Time) {
    let own = &mut world.state.slots[slot as usize];
    (own.due_at, own.is_waiting) = (time, false);
    world.index.respawns.push(Reverse((time, slot)));
}

/// Rolls when the slot of a monster, which is gone at `gone_at`, is filled again.
pub(crate) fn roll_respawn(world: &mut World, id: EntityId, gone_at: Time) {
    let Some(slot) = world.state.brains[id].slot else { return };
    // One that has outlived the win of its encounter keeps the timer of that.
    if encounters::of(world, id).is_some_and(|encounter| encounter.stage == Stage::Won) {
        return;
    }
    let spawn = &world.zone.spawns[world.state.slots[slot as usize].row as usize];
    if rows::returns_with_master(spawn) {
        return;
    }
    let (time, spread) = (spawn.regen_time.0, spawn.regen_spread.0);
    let wait = world.state.dice[id].between(Millis(time.saturating_sub(spread)), Millis(time.saturating_add(spread)));
    schedule_respawn(world, slot, gone_at + wait);
}

pub(crate) fn place(world: &mut World, monster: &str, at: Vec3, radius: f32, stay: Option<Millis>) -> Option<EntityId> {
    let index = world.catalog.content().monster_index(monster)?;
    let kind =
        world.catalog.find_monster(world.catalog.current_version(), world.catalog.content().monsters[index].id)?;
    let centre = (at.is_finite() && radius.is_finite()).then(|| world.map_for(kind).nearest_walkable(at))??;
    let position = dice_for_newcomer(world, kind).place_near(world.map_for(kind), centre, radius.max(0.0));
    let id = place_at(world, kind, position)?;
    world.state.brains[id].expires_at = stay.map_or(NEVER, |stay| world.now + stay);
    Some(id)
}

pub(crate) fn place_at(world: &mut World, kind: Pin, at: Vec3) -> Option<EntityId> {
    let dice = dice_for_newcomer(world, kind);
    let id = add_monster(world, kind, Role::Monster, at, dice, None)?;
    let brain = &mut world.state.brains[id];
    (brain.is_placed, brain.fade_until) = (true, world.now + world.settings.fade_in);
    triggers::tell_allies(world, id, APPEARS);
    Some(id)
}

pub(super) fn dice_for_newcomer(world: &mut World, kind: Pin) -> Dice {
    world.state.placed += 1;
    Dice::new(world.state.seed, &world.catalog.monster(kind).id, [u64::MAX, world.state.placed])
}

/// For when the host takes the spawning over, or gives it back.
pub(crate) fn hand_over_spawns(world: &mut World) {
    for number in 0..world.state.slots.len() {
        let slot = &world.state.slots[number];
        match (slot.occupant.filter(|&id| world.state.bodies.living(id).is_some()), world.state.terms().host_spawns) {
            (Some(id), true) if !world.state.is_entered(id) => remove(world, id, Removal::Dismissed),
            (None, false) if slot.due_at == NEVER => schedule_respawn(world, number as u32, world.now),
            _ => {}
        }
    }
}

/// The timer of a monster that has died runs on, so that switching off and on brings no boss back early.
pub(crate) fn switch_spawn(world: &mut World, spawn: &str, is_on: bool) {
    let Some(row) = world.zone.spawn_number(spawn) else { return };
    let spawn = &world.zone.spawns[row as usize];
    let is_in_fight = spawn
        .encounter
        .and_then(|name| world.state.encounters.get(&name))
        .is_some_and(|own| own.stage == Stage::Running);
    let (spawn, waits_for_others) = (spawn.id, is_in_fight || rows::returns_with_master(spawn));
    _ = if is_on { world.state.off_spawns.remove(&spawn) } else { world.state.off_spawns.insert(spawn) };
    for number in world.state.slots_of(row) {
        let slot = &world.state.slots[number];
        match slot.occupant.filter(|&id| world.state.bodies.living(id).is_some()) {
            Some(id) if !is_on => rows::withhold(world, id),
            None if is_on && slot.due_at == NEVER && (slot.is_waiting || !waits_for_others) => {
                schedule_respawn(world, number as u32, world.now)
            }
            _ => {}
        }
    }
}
