//! Lives begin and end here: spawns, summons, pets and players.

use std::cmp::Reverse;

use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Key, Millis, Spawn, Style};
use glam::Vec3;

use crate::brain::{aggro, graphs, triggers};
use crate::catalog::{Pin, Side};
use crate::phase::THINK_PERIOD_MS;
use crate::state::{Body, Brain, Dice, Graphs, Mode, NEVER, Player, Role};
use crate::world::{Scene, World};
use crate::{EntityId, EventKind, Joiner, PlayerId, Refusal, Removal, Time, movement};

const PLAYERS_MAX: usize = 100_000;
/// The notice distance of a summon or pet, which has no spawn row.
const SUMMON_NOTICE_METRES: f32 = 10.0;

pub(crate) fn spawn_due(world: &mut World) {
    while let Some(&Reverse((_, number))) = world.index.respawns.peek().filter(|entry| entry.0.0 <= world.now) {
        world.index.respawns.pop();
        if world.state.slots[number as usize].due_at <= world.now {
            fill_slot(world, number);
        }
    }
}

fn fill_slot(world: &mut World, number: u32) {
    if let Some(corpse) = world.state.slots[number as usize].occupant {
        remove(world, corpse, Removal::Corpse);
    }
    let slot = &world.state.slots[number as usize];
    let spawn = &world.zone.spawns[slot.row as usize];
    let mut dice = Dice::new(world.state.seed, &spawn.id, [slot.ordinal.into(), slot.lives.into()]);
    let centre = if slot.lives == 0 { spawn.centre } else { spawn.regen_centre };
    let position = choose_spot(world.scene(), spawn, centre, &mut dice);
    let kind = world.catalog.find_monster(world.catalog.current_version(), spawn.monster);
    let Some(id) = kind.and_then(|kind| add_monster(world, kind, Role::Monster, position, dice, Some(spawn))) else {
        return book_respawn(world, number, world.now + Millis(1000));
    };
    let brain = &mut world.state.brains[id];
    (brain.slot, brain.fade_until) = (Some(number), world.now + world.settings.fade_in);
    let slot = &mut world.state.slots[number as usize];
    (slot.occupant, slot.due_at, slot.lives) = (Some(id), NEVER, slot.lives.wrapping_add(1));
}

fn choose_spot(scene: Scene, spawn: &Spawn, centre: Vec3, dice: &mut Dice) -> Vec3 {
    let mut spots = dice.scatter(scene.map, centre, spawn.spread);
    if !spawn.out_of_sight {
        return spots.next().unwrap_or(centre);
    }
    let watchers: Vec<_> =
        scene.state.players.values().map(|player| scene.state.bodies[player.body].position).collect();
    scene.map.out_of_sight(spots, &watchers, scene.settings.view_range).unwrap_or(centre)
}

pub(crate) fn book_respawn(world: &mut World, slot: u32, time: Time) {
    world.state.slots[slot as usize].due_at = time;
    world.index.respawns.push(Reverse((time, slot)));
}

/// Rolls when the slot of a monster, which is gone at `gone_at`, is filled again.
pub(crate) fn roll_respawn(world: &mut World, id: EntityId, gone_at: Time) {
    let Some(slot) = world.state.brains[id].slot else { return };
    let spawn = &world.zone.spawns[world.state.slots[slot as usize].row as usize];
    let (time, spread) = (spawn.regen_time.0, spawn.regen_spread.0);
    let wait =
        world.state.bodies[id].dice.between(Millis(time.saturating_sub(spread)), Millis(time.saturating_add(spread)));
    book_respawn(world, slot, gone_at + wait);
}

fn add_body(world: &mut World, role: Role, position: Vec3, dice: Dice) -> Option<EntityId> {
    let id = world.state.bodies.insert(world.state.epoch, |id| Body::blank(id, role, position, dice))?;
    // A door could close on a home in its way.
    let home = world.index.map.is_in_doorway(position).then(|| world.index.map.nearest_beside_doors(position));
    world
        .state
        .brains
        .put(id, Brain { home: home.flatten().unwrap_or(position), expires_at: NEVER, ..Brain::default() });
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
    let id = add_body(world, role, at, dice)?;
    take_kind(world, id, kind, spawn);
    let (body, brain) = (&mut world.state.bodies[id], &mut world.state.brains[id]);
    body.hp = body.max_hp;
    brain.think_offset_ms = body.dice.below(THINK_PERIOD_MS as u32) as u8;
    brain.pause_until = world.now + body.dice.between(Millis(0), world.settings.wander_pause);
    let kind = body.kind;
    world.emit(id, EventKind::Spawned { kind, position: at });
    triggers::spawned(world, id);
    world.wake(id);
    Some(id)
}

/// Gives a monster everything that follows from its type and spawn row.
pub(crate) fn take_kind(world: &mut World, id: EntityId, pin: Pin, spawn: Option<&Spawn>) {
    let kind = world.catalog.monster(pin);
    let (body, brain) = (&mut world.state.bodies[id], &mut world.state.brains[id]);
    (body.kind, body.kin, body.level, body.radius) = (kind.id, kind.kin, kind.level, kind.radius);
    set_max_hp(body, kind.hp);
    let share = if kind.style == Style::Melee { world.settings.melee_sight } else { world.settings.ranged_sight };
    let notice = spawn.map_or(SUMMON_NOTICE_METRES, |spawn| spawn.notice_distance);
    brain.sight = kind.sight.unwrap_or(notice * share.percent() / 100.0);
    (brain.kind, brain.is_outdated) = (pin, pin.version != world.catalog.current_version());
    brain.fight.clear(kind.rules.len());
    brain.graphs = Graphs::fresh(kind);
    if let Some(spawn) = spawn {
        (brain.stays_awake, brain.group) = (spawn.stay_awake, spawn.group);
    }
    let owner_side = body.owner.map(|owner| world.state.bodies[owner].side);
    set_side(world, id, owner_side.unwrap_or_else(|| world.catalog.side_of(kind.faction)));
}

fn set_max_hp(body: &mut Body, max_hp: u32) {
    body.max_hp = max_hp.max(1);
    body.hp = body.hp.min(body.max_hp);
}

fn set_side(world: &mut World, id: EntityId, side: Side) {
    let body = &mut world.state.bodies[id];
    world.index.grid.remove(id.index(), std::mem::replace(&mut body.side, side));
    world.index.grid.insert(id.index(), side, body.position);
}

/// Brings a summon or pet to a spot within `radius` of its owner, on the owner's side.
pub(crate) fn summon(
    world: &mut World,
    owner: EntityId,
    kind: Pin,
    radius: f32,
    stay: Option<Millis>,
) -> Option<EntityId> {
    let (map, maker) = (&world.index.map, &mut world.state.bodies[owner]);
    let mut dice = maker.dice.fork();
    let position = map.advance(maker.position, dice.place_near(map, maker.position, radius));
    let (side, role) = (maker.side, if maker.is_player() { Role::Pet } else { Role::Summon });
    let id = add_monster(world, kind, role, position, dice, None)?;
    set_side(world, id, side);
    world.state.summons_alive += u32::from(role == Role::Summon);
    let Brain { depth, stays_awake, fade_until, truce_until, .. } = world.state.brains[owner];
    let brain = &mut world.state.brains[id];
    (brain.depth, brain.stays_awake) = (depth + 1, stays_awake);
    // Or it would start a fight, and draw in an owner who may start none.
    (brain.fade_until, brain.truce_until) = (fade_until, truce_until);
    brain.expires_at = stay.map_or(NEVER, |stay| world.now + stay);
    if world.state.bodies[owner].is_alive() {
        world.state.bodies[owner].summons.push(id);
        world.state.bodies[id].owner = Some(owner);
    } else {
        orphan(world, id);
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

/// Cuts every tie between a life that ends and those that go on.
pub(crate) fn sever(world: &mut World, id: EntityId) {
    aggro::drop_from_all(world, id);
    aggro::end_fight(world, id);
    graphs::restart(world, id);
    dismiss_summons(world, id);
    let body = &world.state.bodies[id];
    world.state.summons_alive -= u32::from(body.role == Role::Summon);
    if let Some(owner) = body.owner.filter(|&owner| world.state.bodies.get(owner).is_some()) {
        world.state.bodies[owner].summons.retain(|&summon| summon != id);
    }
}

pub(crate) fn remove(world: &mut World, id: EntityId, removal: Removal) {
    if world.state.bodies[id].is_alive() {
        sever(world, id);
    }
    world.emit(id, EventKind::Removed(removal));
    if let Some(slot) = world.state.brains[id].slot {
        world.state.slots[slot as usize].occupant = None;
    }
    let body = &mut world.state.bodies[id];
    (body.route, body.mode) = (None, Mode::Dead);
    world.index.grid.remove(id.index(), body.side);
    if id.index() < world.index.walkers.len() {
        world.index.walkers.remove(id.index());
    }
    if body.is_player() {
        world.index.watch.remove(body.position);
    }
    world.state.bodies.remove(id);
}

pub(crate) fn join(world: &mut World, joiner: &Joiner) -> Result<(), Refusal> {
    let class = world.catalog.find_class(&joiner.class).ok_or(Refusal::UnknownClass)?;
    leave(world, joiner.player);
    if world.state.players.len() >= PLAYERS_MAX {
        return Err(Refusal::ZoneFull);
    }
    let body = add_player_body(world, joiner.player, 0, joiner.position).ok_or(Refusal::ZoneFull)?;
    let (name, stats) = (joiner.name.clone(), joiner.stats);
    let player =
        Player { name, class, stats, body, lives: 1, revive_at: NEVER, searches_paid_until: 0, cooldowns: Vec::new() };
    world.state.players.insert(joiner.player, player);
    begin_life(world, joiner.player);
    Ok(())
}

pub(crate) fn leave(world: &mut World, player: PlayerId) {
    if let Some(body) = world.state.players.get(&player).map(|player| player.body) {
        remove(world, body, Removal::Left);
        world.state.players.remove(&player);
    }
}

pub(crate) fn revive(world: &mut World, id: PlayerId) {
    let Some((corpse, lives)) = world.state.players.get(&id).map(|player| (player.body, player.lives)) else { return };
    remove(world, corpse, Removal::Corpse);
    // The corpse has just made room, so a body can always be had.
    let Some((body, player)) = add_player_body(world, id, lives, None).zip(world.state.players.get_mut(&id)) else {
        return;
    };
    (player.body, player.lives, player.revive_at) = (body, lives.wrapping_add(1), NEVER);
    begin_life(world, id);
}

fn add_player_body(world: &mut World, id: PlayerId, lives: u32, position: Option<Vec3>) -> Option<EntityId> {
    let mut dice = Dice::new(world.state.seed, "", [id.0, lives.into()]);
    let (map, zone) = (&world.index.map, world.zone);
    let position = position.and_then(|point| map.footing(point));
    let position = position.unwrap_or_else(|| dice.place_near(map, zone.entry, zone.entry_radius));
    let body = add_body(world, Role::Player(id), position, dice)?;
    set_side(world, body, world.catalog.side_of(Key::from(PLAYERS_FACTION)));
    movement::watch_from(world, position);
    Some(body)
}

fn begin_life(world: &mut World, player: PlayerId) {
    let Some(id) = take_class(world, player) else { return };
    let body = &mut world.state.bodies[id];
    body.hp = body.max_hp;
    let (kind, position) = (body.kind, body.position);
    world.emit(id, EventKind::Spawned { kind, position });
}

pub(crate) fn renew_player(world: &mut World, player: PlayerId) {
    if let Some(id) = take_class(world, player) {
        world.emit(id, EventKind::Renewed);
    }
}

/// A player whose class is gone from the content keeps the old one.
fn take_class(world: &mut World, player: PlayerId) -> Option<EntityId> {
    let player = world.state.players.get_mut(&player)?;
    player.class = world.catalog.find_class(&world.catalog.class(player.class).id).unwrap_or(player.class);
    let (class, body) = (world.catalog.class(player.class), &mut world.state.bodies[player.body]);
    (body.kind, body.level) = (class.id, player.stats.level.unwrap_or(class.level));
    set_max_hp(body, player.stats.hp.unwrap_or(class.hp));
    Some(player.body)
}
