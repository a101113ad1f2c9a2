//! Directors, and the monsters that graphs place out of sight.

use aggrod_content::Key;
use aggrod_nav::Spread;
use glam::Vec3;

use super::{add_monster, spawns};
use crate::messages::{EntityId, Role};
use crate::port;
use crate::port::Doer;
use crate::store::{Pin, Placing};
use crate::world::{LINGER, Scene, World};

/// Those of one placing stand this near to the first of them, where they can.
const HUDDLE_METRES: f32 = 3.0;

/// What to place, and where.
pub(crate) struct Placement {
    pub monster: Key,
    pub group: Option<Key>,
    /// With none, around the placer.
    pub centre: Option<Vec3>,
    pub radius: f32,
    /// From every player.
    pub clearance: f32,
}

pub(crate) fn add_director(world: &mut World, kind: Pin, at: Vec3) -> Option<EntityId> {
    let dice = spawns::dice_for_newcomer(world, kind);
    let id = add_monster(world, kind, Role::Director, at, dice, None)?;
    world.state.directors.push(id);
    Some(id)
}

pub(crate) fn is_seen(scene: Scene, point: Vec3) -> bool {
    scene.players_near(point, scene.settings.view_range * LINGER).any(|player| scene.map.sees(player.position, point))
}

/// How many placed monsters are alive and how many may be: of its own or of the zone, whichever leaves less room.
pub(crate) fn tighter_budget(scene: Scene, by: EntityId) -> (u32, u32) {
    let own = scene.state.brains[by].ties.as_ref().map_or(0, |ties| ties.placed.len() as u32);
    let budgets =
        ((own, scene.settings.placed_per_director), (scene.state.placed_alive, scene.settings.placed_per_zone));
    std::cmp::min_by_key(budgets.0, budgets.1, |(alive, budget)| budget.saturating_sub(*alive))
}

/// Up to `count` places that no player sees, within the budgets.
fn spots(world: &mut World, by: EntityId, kind: Pin, placement: &Placement, count: u32) -> Vec<Vec3> {
    world.map_for(kind);
    let map = world.index.map_for(&world.catalog.monster(kind).way);
    let (mut dice, scene) = (world.state.dice[by].fork(), Scene { map, ..world.scene() });
    let (alive, budget) = tighter_budget(scene, by);
    let centre =
        placement.centre.map_or(Some(scene.state.bodies[by].position), |point| scene.map.nearest_walkable(point));
    let Some(centre) = centre else { return Vec::new() };
    let range = scene.settings.view_range * LINGER;
    let players: Vec<_> = scene
        .players_near(centre, placement.radius + range.max(placement.clearance))
        .map(|player| player.position)
        .collect();
    let fits = |&spot: &Vec3| {
        let notices = |player: &Vec3| {
            player.distance(spot) < placement.clearance
                || (player.distance(spot) <= range && scene.map.sees(*player, spot))
        };
        spot.distance(centre) <= placement.radius && !scene.map.is_safe(spot) && !players.iter().any(notices)
    };
    let mut found: Vec<Vec3> = Vec::new();
    for _ in 0..count.min(budget.saturating_sub(alive)) {
        let near =
            found.first().and_then(|&first| dice.scatter(scene.map, first, Spread::Radius(HUDDLE_METRES)).find(fits));
        match near.or_else(|| dice.scatter(scene.map, centre, Spread::Radius(placement.radius)).find(fits)) {
            Some(spot) => found.push(spot),
            None => break,
        }
    }
    found
}

/// Returns how many it has placed, or has asked the host for.
pub(crate) fn place_unseen(world: &mut World, by: EntityId, placement: &Placement, count: u32) -> u32 {
    let Some(kind) = world.catalog.find_monster(world.state.brains[by].kind.version, placement.monster) else {
        return 0;
    };
    let spots = spots(world, by, kind, placement, count);
    for &at in &spots {
        if port::spawn(world, by, placement.monster, at, None) == Doer::Zone {
            adopt_placed(world, by, kind, at, placement.group);
        }
    }
    spots.len() as u32
}

pub(crate) fn adopt_placed(
    world: &mut World,
    by: EntityId,
    kind: Pin,
    at: Vec3,
    group: Option<Key>,
) -> Option<EntityId> {
    let id = spawns::place_at(world, kind, at)?;
    let brain = &mut world.state.brains[id];
    // Nobody has seen it appear.
    brain.fade_until = 0;
    brain.ties_mut().placing = Some(Placing { by, group, is_withdrawn: false });
    world.state.brains[by].ties_mut().placed.push(id);
    world.state.placed_alive += 1;
    Some(id)
}

/// Those whom a life has placed or ordered see for themselves that it has ended.
pub(super) fn untie(world: &mut World, id: EntityId) {
    if world.state.bodies[id].is_bodiless {
        world.state.directors.retain(|&director| director != id);
    }
    // A dead player's strain still counts for the party.
    if world.state.bodies[id].is_player() {
        return;
    }
    let Some(ties) = world.state.brains[id].ties.take() else { return };
    if let Some(placing) = ties.placing {
        world.state.placed_alive -= 1;
        if world.state.bodies.get(placing.by).is_some()
            && let Some(ties) = &mut world.state.brains[placing.by].ties
        {
            ties.placed.retain(|&own| own != id);
        }
    }
}
