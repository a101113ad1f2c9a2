//! Whether a spawn row brings monsters now, and which: its switch, condition, link and pool.

use aggrod_content::internals::LinkBy;
use aggrod_content::{Key, Millis, Spawn};

use super::{is_seen, remove, schedule_respawn};
use crate::body::zone_state;
use crate::messages::{EntityId, Mode, NEVER, Removal};
use crate::store::{Dice, Slot};
use crate::world::{Scene, World};

const REVIEW_PERIOD: Millis = Millis(1000);

/// What keeps a row from bringing monsters.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hindrance {
    Off,
    Condition(Key),
    /// The row that it is linked to has nobody alive.
    Link(Key),
}

impl std::fmt::Display for Hindrance {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Hindrance::Off => out.write_str("it is switched off"),
            Hindrance::Condition(formula) => write!(out, "{formula} does not hold"),
            Hindrance::Link(master) => write!(out, "it is linked to {master}, which has nobody alive"),
        }
    }
}

pub(crate) fn hindrance(scene: Scene, spawn: &Spawn) -> Option<Hindrance> {
    let unmet = || spawn.when.as_ref().filter(|when| scene.value_of(when, None, None) == 0.0);
    let missed =
        || spawn.link.filter(|_| spawn.master.is_some_and(|master| scene.state.living_of(master).next().is_none()));
    let off = scene.state.off_spawns.contains(&spawn.id).then_some(Hindrance::Off);
    off.or_else(|| unmet().map(|when| Hindrance::Condition(when.text))).or_else(|| missed().map(Hindrance::Link))
}

pub(crate) fn returns_with_master(spawn: &Spawn) -> bool {
    spawn.master.is_some() && spawn.link_by == LinkBy::Timer
}

/// The roll goes by the place and by how many it has held, so a restart comes to the same.
pub(super) fn draw(scene: Scene, spawn: &Spawn, slot: &Slot) -> Key {
    let Some(pool) = spawn.pool.and_then(|pool| scene.catalog.content().pools.get(&pool)) else { return spawn.monster };
    let alive = |kind: Key| {
        let rows = scene.zone.spawns.iter().zip(0..).filter(|(other, _)| other.pool == spawn.pool);
        let all = rows.flat_map(|(_, row)| scene.state.living_of(row));
        all.filter(|body| body.extras.as_ref().and_then(|extras| extras.first_type).unwrap_or(body.kind) == kind)
            .count()
    };
    let (mut dice, mut open) = (
        Dice::new(scene.state.seed, &format!("{}/pool", spawn.id), [slot.ordinal.into(), slot.lives.into()]),
        Vec::from_iter(pool),
    );
    // Those alive are counted only for a type that has come up.
    while !open.is_empty() {
        let mut left = i64::from(dice.below(open.iter().fold(0, |sum: u32, entry| sum.saturating_add(entry.weight))));
        let at = open.iter().position(|entry| {
            left -= i64::from(entry.weight);
            left < 0
        });
        let entry = open.remove(at.unwrap_or(0));
        if entry.limit.is_none_or(|limit| alive(entry.monster) < limit as usize) {
            return entry.monster;
        }
    }
    spawn.monster
}

/// With no player in the zone, it is done only when something has been set, so time costs nothing there.
pub(crate) fn review(world: &mut World) {
    let off = world.state.off_spawns.iter().filter_map(|id| world.zone.spawn_number(id));
    let (rows, mut has_leavers): (Vec<_>, _) = (world.zone.conditional.iter().copied().chain(off).collect(), false);
    for row in rows {
        match hindrance(world.scene(), &world.zone.spawns[row as usize]) {
            None => call_back(world, row, |slot| slot.is_waiting),
            Some(Hindrance::Link(_)) => {}
            Some(Hindrance::Off | Hindrance::Condition(_)) => has_leavers |= send_away(world, row),
        }
    }
    let is_watched = !world.state.players.is_empty() || world.state.stay_awake || world.zone.stay_awake;
    let goes_on = has_leavers || (is_watched && !world.zone.conditional.is_empty());
    world.state.review_spawns_at = goes_on.then_some(world.now + REVIEW_PERIOD);
}

/// Fills the empty places of a row that `is_due` picks, at the next chance.
fn call_back(world: &mut World, row: u32, is_due: impl Fn(&Slot) -> bool) {
    for number in world.state.slots_of(row) {
        let slot = &world.state.slots[number];
        if slot.occupant.is_none_or(|id| world.state.bodies.living(id).is_none()) && is_due(slot) {
            schedule_respawn(world, number as u32, world.now);
        }
    }
}

/// Returns whether any must stay for now.
fn send_away(world: &mut World, row: u32) -> bool {
    let is_own = |id: &EntityId| !world.state.is_entered(*id) && world.state.brains[*id].bond().is_none();
    let all: Vec<_> = world.state.living_of(row).map(|body| body.id).filter(is_own).collect();
    let mut has_stayers = false;
    for id in all {
        let body = &world.state.bodies[id];
        let scene = world.scene();
        let is_watched =
            || scene.players_near(body.position, scene.settings.view_range).any(|player| scene.meets(body, player));
        if body.mode == Mode::Idle
            && !(is_seen(scene, body.position) && (scene.privacy_of(body).is_none() || is_watched()))
        {
            withhold(world, id)
        } else {
            has_stayers = true
        }
    }
    has_stayers
}

/// Takes a monster away until nothing hinders its row.
pub(crate) fn withhold(world: &mut World, id: EntityId) {
    if let Some(slot) = world.state.brains[id].slot.map(|slot| &mut world.state.slots[slot as usize]) {
        slot.is_waiting = slot.due_at == NEVER;
    }
    remove(world, id, Removal::Dismissed);
}

/// For a row that has just got a monster.
pub(super) fn bring_followers(world: &mut World, row: u32) {
    let followers = &world.zone.spawns[row as usize].followers;
    if !followers.is_empty() && world.state.living_of(row).count() == 1 {
        for &follower in followers {
            let returns = returns_with_master(&world.zone.spawns[follower as usize]);
            call_back(world, follower, |slot| slot.is_waiting || returns);
        }
    }
}

/// For a monster that resets: a wipe undoes the deaths in the rows that are linked to its own.
pub(crate) fn revive_followers(world: &mut World, id: EntityId) {
    if let Some(row) = world.state.brains[id].slot.map(|slot| world.state.slots[slot as usize].row) {
        revive_followers_of(world, row);
    }
}

pub(crate) fn revive_followers_of(world: &mut World, row: u32) {
    world.zone.spawns[row as usize].followers.iter().for_each(|&follower| call_back(world, follower, |_| true));
}

pub(crate) fn switch_off_gently(world: &mut World, spawn: Key) {
    world.state.off_spawns.insert(spawn);
    zone_state::review_spawns(world);
}
