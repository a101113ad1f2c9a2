//! The ends of an encounter: its kills and timers at a win, and what is cleared away after any fight.

use aggrod_content::{Key, Millis};

use super::{credit, kills, remove, schedule_respawn};
use crate::body::{doors, encounters, marks, modes, statuses};
use crate::messages::{Cause, Detail, EntityId, EventKind, Kill, NEVER, Reason, Removal, Role, Status, Value, Word};
use crate::store::{Dice, Encounter, Fallen, Stage};
use crate::world::World;

fn as_fallen(world: &World, entity: EntityId) -> Option<Fallen> {
    let slot = &world.state.slots[world.state.brains[entity].slot? as usize];
    Some(Fallen { entity, monster: world.state.bodies[entity].kind, spawn: slot.spawn, ordinal: slot.ordinal })
}

/// For one that dies or leaves. Returns whether its encounter sees to its kill and its respawn, as neither is certain yet.
pub(crate) fn note_fallen(world: &mut World, id: EntityId) -> bool {
    let fallen = world.state.bodies[id].encounter().and_then(|_| as_fallen(world, id));
    let Some((fallen, encounter)) = fallen.zip(encounters::of(world, id)) else { return false };
    if encounter.stage != Stage::Won && encounter.fallen.iter().all(|other| other.entity != id) {
        encounter.fallen.push(fallen);
        encounter.review_at = Some(0);
    }
    true
}

fn slots_of(world: &World, name: Key) -> Vec<u32> {
    let rows = world.zone.spawns.iter().zip(0..).filter(|(spawn, _)| spawn.encounter == Some(name));
    rows.flat_map(|(_, row)| world.state.slots_of(row)).map(|slot| slot as u32).collect()
}

/// How many must fall for a win: one for each of its places that is in use.
pub(crate) fn size(world: &World, name: Key) -> usize {
    let slots = slots_of(world, name).into_iter().map(|slot| &world.state.slots[slot as usize]);
    slots
        .filter(|slot| slot.lives > 0 && !slot.is_waiting && !world.state.off_spawns.contains(&slot.spawn))
        .count()
        .max(1)
}

/// Clients hear of it through one of its monsters.
pub(crate) fn announce(world: &mut World, name: Key, word: &str) {
    let Some(encounter) = world.state.encounters.get(&name) else { return };
    let of_rows = encounter.members.iter().copied().filter(|&id| world.state.bodies[id].role == Role::Monster);
    let mut all = of_rows.chain(encounter.fallen.iter().rev().map(|fallen| fallen.entity));
    if let Some(id) = all.find(|&id| world.state.bodies.get(id).is_some()) {
        world.emit(id, EventKind::Word(Word::of(word, [("encounter", Value::Name(name))])));
    }
}

/// Ends the fight in any way, and gives it as it was. Its summons, marks and statuses go, and its hold on doors.
pub(crate) fn end(world: &mut World, name: Key, stage: Stage) -> Encounter {
    let encounter = world.state.encounters.entry(name).or_default();
    let was =
        std::mem::replace(encounter, Encounter { stage, members: encounter.members.clone(), ..Encounter::default() });
    for &id in &was.raid {
        lift_statuses(world, id, &was);
    }
    for &id in &was.members {
        if world.state.bodies.living(id).is_some_and(|body| body.role == Role::Summon) {
            remove(world, id, Removal::Dismissed);
        }
    }
    marks::end_where(world, |mark| mark.caster.encounter == Some(name));
    // New content may have changed which doors are its own.
    let running = world.state.encounters.iter().filter(|(_, other)| other.stage == Stage::Running);
    let kept = running.filter_map(|(&other, _)| world.catalog.encounter(other)).flat_map(|row| &row.doors);
    let kept: Vec<_> = kept.filter_map(|door| world.zone.level.door_number(door)).collect();
    for door in (0..world.state.doors.len()).filter(|door| !kept.contains(door)) {
        if let Some(hold) = world.state.doors[door].hold.filter(|hold| hold.by.is_none()) {
            doors::set(world, door, hold.was_open);
        }
    }
    was
}

/// Or a bomb would go off after the win.
fn lift_statuses(world: &mut World, id: EntityId, encounter: &Encounter) {
    let Some(body) = world.state.bodies.living(id) else { return };
    let is_of_fight = |source| encounter.members.contains(&source) || world.state.bodies.living(source).is_none();
    let harms = |status: &&Status| is_of_fight(status.source) && !world.catalog.are_allies(status.side, body.side);
    let names: Vec<_> = body.statuses.iter().filter(harms).map(|status| status.id).collect();
    statuses::ask_to_remove(world, id, |status| names.contains(&status.id));
}

/// After a wipe.
pub(crate) fn bring_back(world: &mut World, name: Key) {
    for number in slots_of(world, name) {
        let slot = &world.state.slots[number as usize];
        let is_here = |id| world.state.bodies.living(id).is_some() && world.state.brains[id].expires_at == NEVER;
        if slot.due_at == NEVER && !slot.occupant.is_some_and(is_here) {
            schedule_respawn(world, number, world.now);
        }
    }
}

/// All its monsters return together, when the slowest of their rows says. Those who live stay until then.
pub(crate) fn win(world: &mut World, name: Key) {
    announce(world, name, "encounter_win");
    let Encounter { members, raid, mut fallen, tally, last_blow, .. } = end(world, name, Stage::Won);
    let (slots, mut dice) = (slots_of(world, name), Dice::new(world.state.seed, &name, [world.now, 0]));
    let wait = |&slot: &u32| {
        let spawn = &world.zone.spawns[world.state.slots[slot as usize].row as usize];
        let (time, spread) = (spawn.regen_time.0, spawn.regen_spread.0);
        (time, dice.between(Millis(time.saturating_sub(spread)), Millis(time.saturating_add(spread))))
    };
    let due_at = world.now
        + world.settings.corpse_time
        + slots.iter().map(wait).max_by_key(|&(time, _)| time).unwrap_or_default().1;
    slots.iter().for_each(|&slot| schedule_respawn(world, slot, due_at));
    for id in members {
        let Some(mode) = world.state.bodies.living(id).map(|body| body.mode) else { continue };
        if mode.is_engaged() {
            modes::stand_down(world, id, Reason::of(Cause::NobodyLeft).with(Detail::EncounterWon));
        }
        world.state.brains[id].truce_until = due_at;
        fallen.extend(as_fallen(world, id).filter(|_| fallen.iter().all(|other| other.entity != id)));
    }
    let mut listed: Vec<_> =
        raid.iter().filter_map(|&id| kills::player_of(world, id)).chain(tally.iter().map(|own| own.player)).collect();
    listed.sort_unstable();
    listed.dedup();
    let credit = credit::earner(world, &tally, last_blow);
    for (number, &Fallen { entity, monster, spawn, ordinal }) in fallen.iter().enumerate() {
        let mut own = slots.iter().map(|&slot| &world.state.slots[slot as usize]);
        let (timer, is_win) = (
            own.find(|slot| (slot.spawn, slot.ordinal) == (spawn, ordinal)).and_then(kills::timer_of),
            number + 1 == fallen.len(),
        );
        let contributions = if is_win { tally.to_vec() } else { Vec::new() };
        world.output.kills.push(Kill {
            entity,
            monster,
            credit,
            timer,
            listed: listed[..].into(),
            contributions,
            encounter: Some(name),
            is_win,
            variables: Vec::new(),
        });
    }
}
