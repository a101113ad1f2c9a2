//! Players' lives.

use aggrod_content::Key;
use glam::Vec3;

use super::{add_body, remove, rows, set_max_hp, set_side, standing};
use crate::body::{movement, resources, zone_state};
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Joiner, NEVER, PlayerId, Refusal, Removal, Role};
use crate::port;
use crate::store::{Dice, Pin, Player};
use crate::world::World;

const PLAYERS_MAX: usize = 100_000;

pub(crate) fn join(world: &mut World, joiner: &Joiner) -> Result<(), Refusal> {
    if world.state.is_hosted() {
        return Err(Refusal::NotJoined);
    }
    let class = world.catalog.find_class(&joiner.class).ok_or(Refusal::UnknownClass)?;
    let is_same = |known: &Player| world.catalog.class(known.class).id == *joiner.class && known.stats == joiner.stats;
    if joiner.resumes && world.state.players.get(&joiner.player).is_some_and(is_same) {
        standing::grant(world, joiner.player, &joiner.standing);
        standing::take_effect(world, world.state.players[&joiner.player].body);
        return Ok(());
    }
    leave(world, joiner.player);
    standing::grant(world, joiner.player, &joiner.standing);
    add_player(world, joiner, class).map(drop).ok_or(Refusal::ZoneFull)
}

/// For a host's player, whose class is only a name.
pub(crate) fn admit(world: &mut World, player: PlayerId, name: &str, class: Key, at: Vec3) -> Option<EntityId> {
    let known = world
        .catalog
        .find_class(&class)
        .or_else(|| world.catalog.find_class(&world.catalog.content().classes.first()?.id))?;
    let id = add_player(world, &Joiner { position: Some(at), ..Joiner::new(player, name, "") }, known)?;
    world.state.bodies[id].kind = class;
    movement::place(world, id, at);
    Some(id)
}

fn add_player(world: &mut World, joiner: &Joiner, class: Pin) -> Option<EntityId> {
    if world.state.players.len() >= PLAYERS_MAX {
        return None;
    }
    if world.state.players.is_empty() && !world.zone.conditional.is_empty() {
        // What has come or gone in the empty zone does so before anyone can see it.
        rows::review(world);
        zone_state::review_spawns(world);
    }
    let (body, name, stats) =
        (add_player_body(world, joiner.player, 0, joiner.position)?, joiner.name.as_str().into(), joiner.stats);
    let player =
        Player { name, class, stats, body, lives: 1, revive_at: NEVER, searches_paid_until: 0, cooldowns: Vec::new() };
    world.state.players.insert(joiner.player, player);
    begin_life(world, joiner.player);
    Some(body)
}

pub(crate) fn leave(world: &mut World, player: PlayerId) {
    if let Some(body) = world.state.players.get(&player).map(|player| player.body) {
        port::transcribe(world, |names| names.of(body).map(Fact::Leave));
        remove(world, body, Removal::Left);
        world.state.players.remove(&player);
        standing::forget(world, player);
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
    let side = standing::side_of(world, id);
    set_side(world, body, side);
    movement::watch_from(world, position);
    Some(body)
}

fn begin_life(world: &mut World, player: PlayerId) {
    let Some(id) = take_class(world, player) else { return };
    let body = &mut world.state.bodies[id];
    body.hp = body.max_hp;
    let (kind, position) = (body.kind, body.position);
    world.emit(id, EventKind::Spawned { kind, position });
    port::transcribe(world, |names| names.entry(id));
}

pub(crate) fn renew_player(world: &mut World, player: PlayerId) {
    if !world.state.is_hosted()
        && let Some(id) = take_class(world, player)
    {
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
    let id = player.body;
    resources::equip(world, id, &class.resources);
    Some(id)
}
