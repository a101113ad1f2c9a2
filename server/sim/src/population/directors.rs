//! Gives each party a director and keeps it among them, and measures the strain that it goes by.

use aggrod_content::Millis;
use glam::Vec3;

use crate::body::movement;
use crate::index::Layers;
use crate::messages::{EntityId, EventKind, Removal, Role, Time};
use crate::population;
use crate::store::{Body, Bond, Sides};
use crate::world::{Scene, World};

const ASSIGNMENT_PERIOD: Millis = Millis(1000);
/// A director catches up with its player from this far.
const LAG_METRES: f32 = 2.0;
const STRAIN_MAX: f32 = 100.0;
/// Strain does not ebb between the hits of one fight.
const STRAIN_LINGERS: Millis = Millis(3000);

pub(crate) fn next_assignment(scene: Scene) -> Option<Time> {
    let has_parties = scene.zone.director.is_some() && !scene.state.players.is_empty();
    (has_parties || !scene.state.directors.is_empty()).then_some(scene.state.assign_directors_at)
}

pub(crate) fn assign(world: &mut World) {
    if next_assignment(world.scene()).is_none_or(|time| time > world.now) {
        return;
    }
    let period = u64::from(ASSIGNMENT_PERIOD.0);
    world.state.assign_directors_at = (world.now / period + 1) * period;
    for (at, id) in world.state.directors.clone().into_iter().enumerate() {
        match player_for(world.scene(), id, at) {
            Some(player) => attend(world, id, player),
            None => population::remove(world, id, Removal::Dismissed),
        }
    }
    let kind = world.zone.director.and_then(|id| world.catalog.find_monster(world.catalog.current_version(), id));
    let Some(kind) = kind else { return };
    for player in world.state.players.values().map(|player| player.body).collect::<Vec<_>>() {
        let body = &world.state.bodies[player];
        let at = spot_by(world.scene(), body);
        if body.is_alive()
            && !body.is_pet()
            && !is_directed(world.scene(), at, world.settings.party_range, |_| true)
            && let Some(id) = population::add_director(world, kind, at)
        {
            attend(world, id, player);
        }
    }
}

fn is_directed(scene: Scene, point: Vec3, radius: f32, counts: impl Fn(EntityId) -> bool) -> bool {
    let mut is_found = false;
    scene.visit_layers(Layers::of(Sides::MAX), point, radius, |body| is_found |= body.is_bodiless && counts(body.id));
    is_found
}

/// Whom a director goes with: its own player while they live, or else another of the party. With none, it ends.
fn player_for(scene: Scene, id: EntityId, seniority: usize) -> Option<EntityId> {
    let (state, range) = (scene.state, scene.settings.party_range);
    let own = state.brains[id]
        .bond()
        .and_then(|bond| state.players.get(&bond.player))
        .map(|player| &state.bodies[player.body]);
    let other = || scene.players_near(state.bodies[id].position, range).find(|player| player.is_alive());
    let player = own.filter(|player| player.is_alive()).or_else(other).or(own)?;
    // Parties merge at half the range, so that two on its edge do not get a new director every second.
    let is_elder = |other| other != id && state.directors.iter().take(seniority).any(|&elder| elder == other);
    let is_wanted = scene.zone.director == Some(state.bodies[id].kind)
        && !is_directed(scene, player.position, range / 2.0, is_elder);
    is_wanted.then_some(player.id)
}

/// No door can close on it there.
fn spot_by(scene: Scene, player: &Body) -> Vec3 {
    let beside = scene.map.is_in_doorway(player.position).then(|| scene.map.nearest_beside_doors(player.position));
    beside.flatten().unwrap_or(player.position)
}

fn attend(world: &mut World, id: EntityId, life: EntityId) {
    let (body, to) = (&world.state.bodies[life], spot_by(world.scene(), &world.state.bodies[life]));
    let Role::Player(player) = body.role else { return };
    let old = world.state.brains[id].ties_mut().bond.replace(Bond { player, life, old_home: to });
    if old.is_some_and(|old| old.life != life) {
        world.emit(id, EventKind::Renewed);
    }
    if world.state.bodies[id].position.distance(to) > LAG_METRES {
        world.emit(id, EventKind::Teleported { position: to });
        movement::place(world, id, to);
    }
}

pub(crate) fn strain_of(scene: Scene, player: EntityId) -> f32 {
    let Some(ties) = &scene.state.brains[player].ties else { return 0.0 };
    (ties.strain
        - scene.now.saturating_sub(ties.strained_at + STRAIN_LINGERS) as f32 / 1000.0 * scene.settings.strain_decay)
        .max(0.0)
}

/// A player's strain rises by the percentage of their HP that they have lost, and to the top as they die.
pub(crate) fn note_loss(world: &mut World, id: EntityId, hp_lost: u32) {
    let body = &world.state.bodies[id];
    if world.zone.director.is_some() && body.is_player() && hp_lost > 0 {
        let strain = strain_of(world.scene(), id) + hp_lost as f32 / body.max_hp as f32 * STRAIN_MAX;
        let ties = world.state.brains[id].ties_mut();
        (ties.strain, ties.strained_at) = (strain.min(STRAIN_MAX), world.now);
    }
}
