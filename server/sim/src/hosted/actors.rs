//! Those whom the host enters.

use std::collections::BTreeSet;

use aggrod_content::Millis;
use aggrod_nav::Map;
use glam::Vec3;

use super::{newcomers, places, reports};
use crate::body::{movement, statuses};
use crate::facts::{self, Blow};
use crate::hosted::reports::{Fault, find};
use crate::messages::host::{Actor, Flaw, Kind, Patrol, WarningKind};
use crate::messages::{Decision, EntityId, Mode, Outcome, Record, Removal, Role};
use crate::population::{self, standing};
use crate::senses::Mind;
use crate::store::HostPatrol;
use crate::world::World;
use crate::{format, port};

/// A monster that the zone moves is left to its walk unless the host has it farther away than this.
const DRIFT_METRES_MAX: f32 = 1.0;
const WAYPOINTS_MAX: usize = 1000;
/// More than a zone goes back in a restart.
const UNCLAIMED_TIME: Millis = Millis(30_000);

pub(super) fn sync(world: &mut World, actors: &[Actor], is_complete: bool) -> Vec<Fault> {
    let mut named: BTreeSet<_> = actors.iter().filter_map(|actor| find(world, Some(actor.id))).collect();
    if is_complete {
        let entered = world.state.hosting.iter().flat_map(|hosting| hosting.entered());
        for id in entered.filter(|id| !named.contains(id)).collect::<Vec<_>>() {
            leave(world, id);
        }
    }
    // Owners come before what they own, whatever the host's order.
    let mut waiting: Vec<_> = actors.iter().filter(|actor| !is_known_dead(world, actor)).collect();
    let (mut entered, mut faults, mut must_go) = (Vec::new(), Vec::new(), false);
    while !waiting.is_empty() {
        let before = waiting.len();
        waiting.retain(|&actor| {
            let is_ready = must_go || actor.owner.is_none() || find(world, actor.owner).is_some();
            let is_new = find(world, Some(actor.id)).is_none();
            match is_ready.then(|| admit(world, actor, &named)) {
                Some(Ok(id)) => {
                    named.insert(id);
                    entered.push((id, actor));
                    if is_new && actor.mind.is_empty() {
                        note_if_unclaimed(world, id, actor);
                    }
                }
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
            !is_ready
        });
        must_go = waiting.len() == before;
    }
    // Only now is every killer here, and a dead player must not leave a fight before it has its credit.
    entered.sort_by_key(|&(id, _)| world.state.bodies[id].is_player());
    faults.extend(entered.into_iter().filter_map(|(id, actor)| update(world, id, actor).err()));
    faults
}

pub(super) fn enter(world: &mut World, actor: &Actor) -> Result<(), Fault> {
    let id = admit(world, actor, &BTreeSet::new())?;
    update(world, id, actor)
}

fn is_corpse(actor: &Actor) -> bool {
    matches!(actor.vitals, Some((0, _)))
}

/// A corpse that the zone has let go already.
fn is_known_dead(world: &World, actor: &Actor) -> bool {
    let was_killed = world.state.hosting.as_ref().is_some_and(|hosting| hosting.was_killed(actor.id, world.now));
    is_corpse(actor) && was_killed && find(world, Some(actor.id)).is_none()
}

/// For a newcomer of a sync. Unless its owner has just asked for it, a restart has lost the moment at which that did.
fn note_if_unclaimed(world: &mut World, id: EntityId, actor: &Actor) {
    let Some(owner) = find(world, actor.owner).filter(|&owner| !world.state.bodies[owner].is_player()) else { return };
    let kind = world.state.bodies[id].kind;
    let is_asked_for = |record: &Record| {
        matches!(record.decision, Decision::Summon { monster, .. } | Decision::Place { monster, .. } if monster == kind)
            && world.now < record.time + port::PATIENCE
    };
    if !world.state.terms().host_spawns || !world.state.histories[owner].iter().any(is_asked_for) {
        world.state.bodies[id].host_extras_mut().unclaimed_until = world.now + UNCLAIMED_TIME;
    }
}

/// Finds someone, or begins their life. A newcomer with a spawn row may take the place of one of the zone's own monsters,
/// but of none in `spared`.
fn admit(world: &mut World, actor: &Actor, spared: &BTreeSet<EntityId>) -> Result<EntityId, Fault> {
    let (known, fault) = (find(world, Some(actor.id)), |flaw| (Some(actor.id), flaw));
    if actor.difficulty.is_some_and(|own| !world.catalog.content().difficulties.contains(&own)) {
        return Err(fault(Flaw::UnknownName));
    }
    actor.standing.iter().try_for_each(|standing| reports::check_standing(world, standing)).map_err(fault)?;
    if known.is_some_and(|id| world.state.bodies[id].is_player() != matches!(actor.kind, Kind::Player { .. })) {
        return Err(fault(Flaw::WrongKind));
    }
    let living = known.filter(|&id| world.state.bodies[id].is_alive() || world.state.bodies[id].is_bodiless);
    let (kind, overrides) =
        if living.is_some() { (None, None) } else { newcomers::type_of(world, actor).map_err(fault)? };
    let map = match (living, kind) {
        (Some(id), _) => world.map_of(id),
        (None, Some(kind)) => world.map_for(kind),
        (None, None) => &world.index.map,
    };
    let at = places::ground(map, actor.id, actor.position)?;
    let patrol = actor.patrol.as_ref().map(|patrol| grounded(map, actor, patrol)).transpose()?;
    let id = match (known, living) {
        (Some(id), _) if world.state.bodies[id].is_bodiless => return Ok(id),
        (Some(corpse), None) if is_corpse(actor) => return Ok(corpse),
        (_, Some(id)) => {
            follow(world, id, actor, at);
            id
        }
        (corpse, None) => {
            let mind = (kind.is_some() && !actor.mind.is_empty()).then(|| format::open_mind(&actor.mind));
            let mind = mind.transpose().map_err(|_| fault(Flaw::BadNumber))?;
            if let Some(corpse) = corpse {
                remove(world, corpse, Removal::Corpse);
            }
            let id = newcomers::begin_life(world, actor, at, spared).map_err(fault)?;
            if let Some(hosting) = &mut world.state.hosting {
                hosting.bind(actor.id, id);
            }
            if kind.is_some() {
                newcomers::fit_out(world, id, actor, overrides, mind);
            }
            id
        }
    };
    places::warn_if_far(world, actor.id, actor.position, at);
    if let Some(patrol) = patrol.filter(|_| !world.state.bodies[id].is_player()) {
        set_patrol(world, id, patrol);
    }
    Ok(id)
}

fn grounded(map: &Map, actor: &Actor, patrol: &Patrol) -> Result<Option<HostPatrol>, Fault> {
    if patrol.waypoints.len() > WAYPOINTS_MAX {
        return Err((Some(actor.id), Flaw::Full));
    }
    let waypoints = patrol.waypoints.iter().map(|&(point, pause)| Ok((places::ground(map, actor.id, point)?, pause)));
    // A loop of one point would come to it at every thought.
    Ok(HostPatrol::new(waypoints.collect::<Result<_, _>>()?, patrol.is_once || patrol.waypoints.len() == 1))
}

fn set_patrol(world: &mut World, id: EntityId, patrol: Option<HostPatrol>) {
    if world.state.bodies[id].host_extras().and_then(|extras| extras.patrol.as_ref()) == patrol.as_ref() {
        return;
    }
    world.state.bodies[id].host_extras_mut().patrol = patrol;
    let has_route = Mind::of(world.scene(), id).patrol().is_some_and(|route| !route.waypoints.is_empty());
    let brain = &mut world.state.brains[id];
    (brain.has_route, brain.waypoint, brain.pause_until) = (has_route, 0, 0);
    if world.state.bodies[id].mode == Mode::Idle {
        movement::stop(world, id);
    }
    world.wake(id);
}

/// For someone who is here, and alive.
fn follow(world: &mut World, id: EntityId, actor: &Actor, at: Vec3) {
    let body = &world.state.bodies[id];
    let (kind, first_type) = (body.kind, body.extras.as_ref().and_then(|extras| extras.first_type));
    if body.is_player() || world.state.terms().host_moves || body.position.distance(at) > DRIFT_METRES_MAX {
        reports::place(world, id, at, false);
    }
    if matches!(actor.kind, Kind::Monster { monster, .. } if monster != kind && Some(monster) != first_type) {
        reports::warn(world, actor.id, WarningKind::OtherType(kind));
    }
}

/// All that can change in a life.
fn update(world: &mut World, id: EntityId, actor: &Actor) -> Result<(), Fault> {
    let Some(body) = world.state.bodies.living(id) else { return Ok(()) };
    if let (Role::Player(player), Some(given)) = (body.role, &actor.standing) {
        standing::grant(world, player, given);
        standing::take_effect(world, id);
    }
    let body = &mut world.state.bodies[id];
    body.level = actor.level.unwrap_or(body.level);
    statuses::end_where(world, id, |own| actor.statuses.iter().all(|told| told.id != own.id));
    let afflicted = actor.statuses.iter().try_for_each(|status| reports::afflict(world, id, status));
    let body = &world.state.bodies[id];
    let killer = find(world, actor.killer).or(body.attacker.filter(|&last| world.state.bodies.get(last).is_some()));
    match actor.vitals {
        // As a blow, so that it counts for credit however the zone gives that.
        Some((0, _)) if killer.is_some() && !body.is_player() => {
            let blow = Blow { source: killer, skill: "attack".into(), is_direct: true, threat_factor: 1.0 };
            facts::struck(world, blow, id, Outcome::Hit, body.hp, 0);
        }
        Some((hp, max_hp)) => reports::set_vitals(world, id, hp, max_hp),
        None => {}
    }
    afflicted.map_err(|flaw| (Some(actor.id), flaw))
}

pub(crate) fn leave(world: &mut World, id: EntityId) {
    // An owner's leaving takes its summons along.
    let Some(body) = world.state.bodies.get(id) else { return };
    let why = if body.is_player() { Removal::Left } else { Removal::Dismissed };
    if body.is_alive() {
        population::roll_respawn(world, id, world.now);
    }
    remove(world, id, why);
}

fn remove(world: &mut World, id: EntityId, why: Removal) {
    let role = world.state.bodies[id].role;
    population::remove(world, id, why);
    if let Role::Player(player) = role {
        world.state.players.remove(&player);
        if why == Removal::Left {
            standing::forget(world, player);
        }
    }
}
