//! Lives begin and end here: spawns, summons, pets and players.

pub(crate) mod credit;
pub(crate) mod directors;
pub(crate) mod encounters;
pub(crate) mod forms;
pub(crate) mod kills;
mod placing;
mod players;
pub(crate) mod rows;
mod spawns;
pub(crate) mod standing;
mod summons;
pub(crate) mod versions;

use aggrod_content::internals::{On, direction_of};
use aggrod_content::{Millis, Spawn, Style};
use aggrod_nav::Map;
use glam::Vec3;
pub(crate) use placing::{Placement, add_director, adopt_placed, is_seen, place_unseen, tighter_budget};
pub(crate) use players::{admit, join, leave, renew_player, revive};
pub(crate) use spawns::{
    hand_over_spawns, place, place_at, roll_respawn, schedule_respawn, spawn_due, switch_spawn, take_slot,
};
pub(crate) use summons::{adopt_summon, claim, dismiss_summons, is_unclaimed, summon};

use crate::body::{aggro, marks, movement, resources, runs, triggers};
use crate::messages::{EntityId, EventKind, Mode, Removal, Role};
use crate::port;
use crate::store::{Body, Dice, Extras, Facing, MarkKind, Pin, Side, THINK_PERIOD_MS};
use crate::world::World;

const APPEARS: [On; 2] = [On::Summon, On::AllySpawned];

/// The notice distance of a monster that has no spawn row.
const SUMMON_NOTICE_METRES: f32 = 10.0;

/// A door could close on a home in its way.
fn home_at(map: &Map, position: Vec3) -> Vec3 {
    map.is_in_doorway(position).then(|| map.nearest_beside_doors(position)).flatten().unwrap_or(position)
}

fn add_body(world: &mut World, role: Role, position: Vec3, dice: Dice) -> Option<EntityId> {
    let id = world.state.insert(role, position, dice)?;
    world.state.brains[id].home = home_at(&world.index.map, position);
    world.state.brains[id].fade_until = world.now;
    world.index.grid.insert(id.index(), 0, position);
    movement::note_safe_area(world, id);
    Some(id)
}

fn add_monster(
    world: &mut World,
    kind: Pin,
    role: Role,
    at: Vec3,
    dice: Dice,
    spawn: Option<&Spawn>,
) -> Option<EntityId> {
    // Whoever chose the place may move in another way.
    let map = world.map_for(variant_for(world, kind, role, spawn, None));
    let at = if role != Role::Director && !map.is_walkable(at) { map.nearest_beside_doors(at)? } else { at };
    let home = home_at(map, at);
    let id = add_body(world, role, at, dice)?;
    world.state.brains[id].home = home;
    take_kind(world, id, kind, spawn);
    let (body, brain) = (&mut world.state.bodies[id], &mut world.state.brains[id]);
    body.hp = body.max_hp;
    if let Some(spawn) = spawn.filter(|spawn| spawn.facing != 0.0) {
        body.facing = Facing::of(direction_of(spawn.facing));
    }
    brain.think_offset_ms = world.state.dice[id].below(THINK_PERIOD_MS as u32) as u8;
    brain.pause_until = world.now + world.state.dice[id].between(Millis(0), world.settings.wander_pause);
    let kind = body.kind;
    world.emit(id, EventKind::Spawned { kind, position: at });
    triggers::spawned(world, id);
    world.wake(id);
    Some(id)
}

fn variant_for(world: &World, pin: Pin, role: Role, spawn: Option<&Spawn>, extras: Option<&Extras>) -> Pin {
    let own_difficulty = extras.and_then(|extras| extras.difficulty);
    let difficulty = own_difficulty.or(world.scene().difficulty()).filter(|_| role != Role::Pet);
    let overrides =
        extras.filter(|extras| extras.first_type.is_none()).and_then(|extras| extras.hosted.as_ref()?.overrides);
    let adapted = overrides.and_then(|overrides| world.catalog.adapted(pin, overrides, difficulty));
    adapted.unwrap_or_else(|| world.catalog.variant(pin, spawn.and_then(|spawn| spawn.changes), difficulty))
}

/// For one whose new type cannot be where it is, or where its home is.
pub(crate) fn find_ground(world: &mut World, id: EntityId) {
    let (map, position, home) = (world.map_of(id), world.state.bodies[id].position, world.state.brains[id].home);
    let ground_by = |map: &Map, point| (!map.is_walkable(point)).then(|| map.nearest_beside_doors(point));
    // With no ground of its own nearby, it must at least be where players can get at it.
    let position = ground_by(map, position).and_then(|own| own.or_else(|| ground_by(&world.index.map, position)?));
    let home = ground_by(map, home).flatten();
    // A type that it has taken in a fight ends with that fight.
    if let Some(home) = home.filter(|_| !world.state.bodies[id].mode.is_engaged()) {
        world.state.brains[id].home = home;
    }
    position.into_iter().for_each(|to| movement::put_down(world, id, to));
}

/// Gives a monster everything that follows from its type, its spawn row and the difficulty.
pub(crate) fn take_kind(world: &mut World, id: EntityId, pin: Pin, spawn: Option<&Spawn>) {
    let body = &world.state.bodies[id];
    let pin = variant_for(world, pin, body.role, spawn, body.extras.as_deref());
    world.map_for(pin);
    let (kind, is_hosted) = (world.catalog.monster(pin), world.state.is_hosted());
    let (body, brain) = (&mut world.state.bodies[id], &mut world.state.brains[id]);
    (body.kind, body.kin, body.level, body.radius) = (kind.id, kind.kin, kind.level, kind.radius);
    // A host's figures stand until it changes them.
    if !is_hosted || body.max_hp == 0 {
        set_max_hp(body, kind.hp);
    }
    let share = if kind.style == Style::Melee { world.settings.melee_sight } else { world.settings.ranged_sight };
    let notice = spawn.map_or(SUMMON_NOTICE_METRES, |spawn| spawn.notice_distance);
    brain.sight = kind.sight.unwrap_or(notice * share.percent() / 100.0);
    (brain.kind, brain.is_outdated) = (pin, pin.version != world.catalog.current_version());
    world.state.fights[id].clear(kind.ai.rules.len());
    if let Some(spawn) = spawn {
        let has_own_route = body.host_extras().is_some_and(|extras| extras.patrol.is_some());
        (brain.stays_awake, brain.group, brain.has_route) =
            (spawn.stay_awake, spawn.group, has_own_route || !spawn.waypoints.is_empty());
        if spawn.teamwork.is_some() {
            brain.ties_mut();
        }
    }
    let owner_side = body.owner.map(|owner| world.state.bodies[owner].side);
    runs::start_afresh(world, id);
    let body = &mut world.state.bodies[id];
    if let Some(extras) = &mut body.extras {
        (extras.suspicion, extras.sightings, extras.foes) = Default::default();
    }
    if kind.turn_rate.is_some() || body.extras.is_some() {
        body.extras_mut().turned_at = kind.turn_rate.map(|_| world.now);
    }
    let encounter = spawn.map_or(body.encounter(), |spawn| spawn.encounter);
    if body.extras.as_ref().is_none_or(|extras| !extras.has_changed_sides) {
        set_side(world, id, owner_side.unwrap_or_else(|| world.catalog.side_of(kind.faction)));
    }
    crate::body::encounters::join(world, id, encounter);
    resources::equip(world, id, &kind.resources);
}

fn set_max_hp(body: &mut Body, max_hp: u32) {
    body.max_hp = max_hp.max(1);
    body.hp = body.hp.min(body.max_hp);
}

fn set_side(world: &mut World, id: EntityId, side: Side) {
    let body = &mut world.state.bodies[id];
    body.side = side;
    world.index.grid.remove(id.index());
    world.index.grid.insert(id.index(), side, body.position);
}

/// Cuts every tie between a life that ends and those that go on.
pub(crate) fn sever(world: &mut World, id: EntityId) {
    aggro::drop_from_all(world, id);
    aggro::end_fight(world, id);
    runs::restart(world, id);
    dismiss_summons(world, id);
    placing::untie(world, id);
    crate::body::encounters::leave(world, id);
    let body = &world.state.bodies[id];
    world.state.summons_alive -= u32::from(body.role == Role::Summon);
    if let Some(owner) = body.owner.filter(|&owner| world.state.bodies.get(owner).is_some()) {
        world.state.bodies[owner].summons.retain(|&summon| summon != id);
    }
}

pub(crate) fn remove(world: &mut World, id: EntityId, removal: Removal) {
    // With it gone, nothing would tell whom they exist for.
    if world.scene().privacy_of(&world.state.bodies[id]).is_some() {
        marks::end_where(world, |mark| mark.caster.id == id);
        world.state.requests.waiting.retain(|request| request.source != id);
    }
    if world.state.bodies[id].is_alive() {
        marks::end_where(world, |mark| {
            mark.caster.id == id && matches!(mark.kind, MarkKind::Telegraph | MarkKind::Channel)
        });
        sever(world, id);
    }
    world.emit(id, EventKind::Removed(removal));
    remember_name(world, id);
    port::forget(world, id);
    match world.state.brains[id].slot.map(|slot| &mut world.state.slots[slot as usize]) {
        Some(slot) => (slot.occupant, slot.predecessor) = (None, Some(id)),
        None => world.state.release(id),
    }
    let body = &mut world.state.bodies[id];
    (body.route, body.mode) = (None, Mode::Dead);
    world.index.grid.remove(id.index());
    if id.index() < world.index.walkers.len() {
        world.index.walkers.remove(id.index());
    }
    if body.is_player() {
        world.index.watch.remove(body.position);
    }
    body.is_present = false;
}

fn remember_name(world: &mut World, id: EntityId) {
    match world.state.bodies[id].role {
        Role::Player(player) if let Some(player) = world.state.players.get(&player) => {
            world.output.leavers.add_player(id, player.name.clone())
        }
        Role::Player(_) => {}
        _ => world.output.leavers.add_monster(id, world.kind_of(id).name),
    }
}
