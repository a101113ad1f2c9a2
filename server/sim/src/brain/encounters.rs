//! The course of an encounter: its start, keeping all its monsters in the fight, and deciding that it is over.

use aggrod_content::{Key, Millis};

use super::reset::{self, Wish};
use crate::body::{aggro, doors};
use crate::messages::{Cause, Detail, EntityId, Mode, Reason, Role};
use crate::population::encounters;
use crate::senses::Mind;
use crate::store::{Body, Encounter, Stage};
use crate::world::{Ids, Scene, World};

/// A running one looks this often for players who have come into its arena or left it.
const REVIEW_PERIOD: Millis = Millis(250);

pub(crate) fn review_all(world: &mut World) {
    let is_due = |encounter: &Encounter| encounter.review_at.is_some_and(|time| time <= world.now);
    let due: Vec<_> =
        world.state.encounters.iter().filter(|(_, encounter)| is_due(encounter)).map(|(&name, _)| name).collect();
    due.into_iter().for_each(|name| review(world, name));
}

fn review(world: &mut World, name: Key) {
    let Some(encounter) = world.state.encounters.get_mut(&name) else { return };
    let is_on = encounter.stage == Stage::Running || !encounter.raid.is_empty() || !encounter.fallen.is_empty();
    encounter.review_at = is_on.then_some(world.now + REVIEW_PERIOD);
    if !is_on {
        return;
    }
    let is_new = std::mem::replace(&mut encounter.stage, Stage::Running) == Stage::Waiting;
    if is_new {
        start(world, name);
    }
    let (encounter, bodies) = (&world.state.encounters[&name], &world.state.bodies);
    let stands =
        |&id: &EntityId| bodies[id].role == Role::Monster && encounter.fallen.iter().all(|fallen| fallen.entity != id);
    let (is_any_left, raid) = (encounter.members.iter().any(stands), raid_of(world.scene(), name, is_new));
    // One that an operator or a host has taken away was not beaten.
    let is_cleared = !is_any_left && encounter.fallen.len() >= encounters::size(world, name);
    if encounter.is_granted || is_cleared {
        encounters::win(world, name);
    } else if !is_any_left || raid.is_empty() {
        wipe(world, name, None);
    } else {
        engage(world, name, raid);
    }
}

fn start(world: &mut World, name: Key) {
    encounters::announce(world, name, "encounter_start");
    for door in world
        .catalog
        .encounter(name)
        .iter()
        .flat_map(|row| &row.doors)
        .filter_map(|door| world.zone.level.door_number(door))
    {
        doors::hold(world, door, false, None);
    }
}

/// With an arena, all the players in it and whoever else they fight there. With none, all whom any of them lists.
/// At the start nobody may list them yet, as the first blow can kill.
fn raid_of(scene: Scene, name: Key, is_new: bool) -> Vec<EntityId> {
    let (encounter, bodies) = (&scene.state.encounters[&name], &scene.state.bodies);
    let known = encounter.raid.iter().filter_map(|&id| bodies.living(id));
    let Some(arena) = scene.catalog.encounter(name).and_then(|row| row.arena) else {
        let is_member = |id: &EntityId| bodies[*id].encounter() == Some(name);
        return known.filter(|enemy| is_new || enemy.listed_by.iter().any(is_member)).map(|enemy| enemy.id).collect();
    };
    let mut raid: Vec<_> =
        known.filter(|enemy| scene.is_in_area(arena, enemy.position)).map(|enemy| enemy.id).collect();
    for marker in scene.zone.markers_called(arena) {
        for player in scene.players_near(marker.position, marker.outline.reach()) {
            raid.extend(
                (player.is_targetable()
                    && marker.contains(player.position)
                    && encounter.members.first().is_none_or(|&own| scene.meets(&bodies[own], player))
                    && !raid.contains(&player.id))
                .then_some(player.id),
            );
        }
    }
    raid
}

fn engage(world: &mut World, name: Key, raid: Vec<EntityId>) {
    let Some(encounter) = world.state.encounters.get_mut(&name) else { return };
    encounter.raid.clone_from(&raid);
    for id in encounter.members.clone() {
        let is_free = world
            .state
            .bodies
            .living(id)
            .is_some_and(|body| body.mode.is_engaged() || world.state.brains[id].truce_until <= world.now);
        let mut listed: Ids = world.state.fights[id].aggro.iter().map(|entry| entry.id).collect();
        listed.sort_unstable();
        for &enemy in raid.iter().filter(|enemy| is_free && listed.binary_search(enemy).is_err()) {
            // It would give up at once, which is a wipe.
            let Some(mind) = world.state.bodies.living(id).map(|_| Mind::of(world.scene(), id)) else { break };
            let is_too_far = |enemy: &Body| mind.breach_by(enemy, mind.distance_to(enemy.position)).is_some();
            if !mind.body.mode.is_engaged() && world.state.bodies.living(enemy).is_none_or(is_too_far) {
                continue;
            }
            aggro::add_threat(
                world,
                id,
                enemy,
                0.0,
                Reason::of(Cause::GroupEngaged).about(enemy).with(Detail::EncounterEngaged),
            );
        }
    }
}

/// `but` is one that has reset already.
pub(super) fn wipe(world: &mut World, name: Key, but: Option<EntityId>) {
    encounters::announce(world, name, "encounter_wipe");
    for id in encounters::end(world, name, Stage::Waiting).members {
        if Some(id) != but && world.state.bodies.living(id).is_some_and(|body| body.mode != Mode::Returning) {
            reset::reset(world, id, Reason::of(Cause::GroupReset).with(Detail::EncounterWiped), Wish::OfOthers);
            world.wake(id);
        }
    }
    encounters::bring_back(world, name);
    // Those who were dead have had no reset.
    for (_, row) in world.zone.spawns.iter().zip(0..).filter(|(spawn, _)| spawn.encounter == Some(name)) {
        crate::population::rows::revive_followers_of(world, row);
    }
}
