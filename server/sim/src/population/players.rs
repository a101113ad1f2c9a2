//! Players' lives.

use aggrod_content::Key;
use aggrod_content::tables::PLAYERS_FACTION;
use glam::Vec3;

use super::{add_body, remove, set_max_hp, set_side};
use crate::state::{Dice, NEVER, Player, Role};
use crate::world::World;
use crate::{EntityId, EventKind, Joiner, PlayerId, Refusal, Removal, movement};

const PLAYERS_MAX: usize = 100_000;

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
