//! Recruiting and parting, and keeping a monster's ties true to the world before each thought.

use aggrod_content::Order;

use super::{movement, record};
use crate::messages::host::Fact;
use crate::messages::{Cause, Decision, EntityId, EventKind, Mode, PlayerId, Reason, Role};
use crate::port;
use crate::senses::Mind;
use crate::store::{Body, Bond, StandingOrder};
use crate::world::{Scene, World};

pub(crate) fn can_be_recruited(scene: Scene, body: &Body) -> bool {
    let is_at_hand = body.role == Role::Monster && !matches!(body.mode, Mode::Dead | Mode::Returning);
    is_at_hand && Mind::of(scene, body.id).kind.recruitable && scene.state.brains[body.id].placing().is_none()
}

pub(crate) fn companions_of(scene: Scene, player: PlayerId) -> usize {
    let follows = |body: &&Body| scene.state.brains[body.id].bond().is_some_and(|bond| bond.player == player);
    scene.state.bodies.iter().filter(|body| !body.is_bodiless).filter(follows).count()
}

/// Gives a companion a leader, or none. Nothing happens unless it can be recruited, and the leader is a player.
pub(crate) fn lead(world: &mut World, id: EntityId, leader: Option<EntityId>) {
    if !world.state.bodies.living(id).is_some_and(|body| can_be_recruited(world.scene(), body)) {
        return;
    }
    port::transcribe(world, |names| {
        let leader = leader.map_or(Some(None), |leader| names.of(leader).map(Some))?;
        Some(Fact::Lead { id: names.of(id)?, leader })
    });
    let Some(life) = leader else { return part(world, id, Reason::of(Cause::Dismissed)) };
    let Some(Role::Player(player)) = world.state.bodies.get(life).map(|body| body.role) else { return };
    let brain = &mut world.state.brains[id];
    if brain.bond().is_none_or(|bond| bond.player != player) {
        let old_home = brain.bond().map_or(brain.home, |bond| bond.old_home);
        let ties = brain.ties_mut();
        (ties.bond, ties.order) = (Some(Bond { player, life, old_home }), None);
        record(world, id, Decision::Follow { leader: life }, Reason::of(Cause::Recruited).about(life), None);
        world.emit(id, EventKind::Renewed);
        world.wake(id);
    }
}

pub(crate) fn part(world: &mut World, id: EntityId, reason: Reason) {
    let (brain, is_companion) = (&mut world.state.brains[id], !world.state.bodies[id].is_bodiless);
    let Some(bond) = brain.ties.as_mut().filter(|_| is_companion).and_then(|ties| ties.bond.take()) else { return };
    brain.home = bond.old_home;
    if world.state.bodies[id].mode == Mode::Idle && world.state.bodies[id].swing.is_none() {
        movement::stop(world, id);
    }
    record(world, id, Decision::Part, reason, None);
    world.emit(id, EventKind::Renewed);
    world.wake(id);
}

pub(crate) fn review(world: &mut World, id: EntityId) {
    if !world.state.bodies[id].is_bodiless {
        review_bond(world, id);
        review_superiors(world, id);
        review_team(world, id);
    }
}

fn review_bond(world: &mut World, id: EntityId) {
    let Some(bond) = world.state.brains[id].bond() else { return };
    match world.state.players.get(&bond.player).map(|player| player.body) {
        None => part(world, id, Reason::of(Cause::LeaderLeft)),
        Some(_) if !world.kind_of(id).recruitable => part(world, id, Reason::of(Cause::Dismissed)),
        Some(life) if life != bond.life => {
            world.state.brains[id].ties_mut().bond = Some(Bond { life, ..bond });
            world.emit(id, EventKind::Renewed);
        }
        Some(_) => {}
    }
}

/// What a monster has placed or ordered lapses when it dies, resets or is left with no player near.
fn review_superiors(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    let is_in_charge = |by| {
        let is_up = |body: &Body| {
            !matches!(body.mode, Mode::Dead | Mode::Returning) && Mind::of(mind.scene, by).is_kept_awake()
        };
        mind.scene.state.bodies.get(by).is_some_and(|body| body.is_bodiless || is_up(body))
    };
    let order = mind.brain.order().filter(|standing| is_in_charge(standing.by));
    let is_forsaken = |by| !is_in_charge(by) || (order.is_none() && !mind.is_kept_awake());
    let is_withdrawn = mind.brain.placing().is_some_and(|placing| is_forsaken(placing.by));
    // One that is cut off holds where it is, until there is a way again.
    let home = mind.brain.home;
    let is_there =
        || mind.distance_to(home) <= mind.arrival_metres() || mind.kind.speed == 0.0 || !mind.has_way_to(home);
    let order = order.map(|standing| match standing.order {
        Order::FallBack if !mind.body.mode.is_engaged() => StandingOrder { has_arrived: is_there(), ..standing },
        _ => standing,
    });
    let ties = world.state.brains[id].ties_mut();
    ties.order = order;

    if let Some(placing) = &mut ties.placing {
        placing.is_withdrawn |= is_withdrawn;
    }
    // Or its fight with someone out of range would never end.
    if ties.placing.is_some_and(|placing| placing.is_withdrawn) {
        ties.order.take_if(|standing| standing.order == Order::Hold || standing.has_arrived);
    }
}

fn review_team(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    let Some(leader) = mind.team().and_then(|_| mind.group_leader()) else { return };
    let (leads, waypoint) = (leader.id == id, mind.scene.state.brains[leader.id].waypoint);
    let heading = mind
        .body
        .route
        .as_ref()
        .and_then(|route| (route.points_ahead()[0] - mind.body.position).with_y(0.0).try_normalize());
    let brain = &mut world.state.brains[id];
    // A successor walks on to where its leader was going.
    brain.waypoint = waypoint;
    let ties = brain.ties_mut();
    ties.heading = heading.unwrap_or(ties.heading);
    if !std::mem::replace(&mut ties.leads, leads) && leads {
        record(world, id, Decision::Lead, Reason::of(Cause::FirstAble), None);
    }
}
