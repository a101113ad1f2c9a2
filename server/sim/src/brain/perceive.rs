//! What a monster brings up to date before it decides.

use aggrod_content::internals::{On, Qualities};
use aggrod_content::{Monster, Share};
use smallvec::SmallVec;

use super::watch;
use crate::body::{denials, effort, questions, statuses, ties, triggers};
use crate::messages::{EntityId, Mode, Reach, Time};
use crate::senses::{GRACE_TIME, Mind, TETHER_SLACK_METRES};
use crate::store::{Occurrence, Restraints};
use crate::world::World;

/// For a monster that is not being hurt, time out of reach runs back this much faster than it ran on.
const FORGIVENESS: u32 = 5;
/// A hidden monster that has been held off for this long shows itself, so that its fight can go on.
const HIDING_MS_MAX: u32 = 1000;
/// It looks for a place to hit them from only for its target and so many others that it cannot walk to.
const VANTAGE_LOOKS_MAX: usize = 8;
/// A gap that opens by this much at once, so soon after a hit, comes of a push.
const PUSH_METRES: std::ops::Range<f32> = 3.0..12.0;
const PUSH_MS: Time = 1000;

pub(crate) fn perceive(world: &mut World, id: EntityId) {
    if world.state.brains[id].ties.is_some() && world.state.bodies[id].is_alive() {
        ties::review(world, id);
    }
    if world.state.bodies[id].host_extras().is_some() {
        denials::expire(world, id);
        questions::expire(world, id);
    }
    let kind = world.kind_of(id);
    match world.state.bodies[id].mode {
        // In the air, nothing is within its reach.
        _ if world.state.bodies[id].landing().is_some() => return,
        Mode::Idle => carry_home_along(world, id),
        Mode::Fighting | Mode::Fleeing | Mode::Begging => {
            if world.catalog.has_private_types {
                watch::forget_strangers(world, id);
            }
            if let Some((before, gap)) = size_up_fight(world, id) {
                excuse_gap(world, id, kind, before, gap);
            }
            ask_hooks(world, id, kind);
        }
        Mode::Returning => {}
        Mode::Dead => return,
    }
    if kind.ai.has_more_senses {
        watch::look_around(world, id);
    }
}

fn ask_hooks(world: &mut World, id: EntityId, kind: &Monster) {
    for &hook in &kind.hooks {
        if world.hooks.says_yes(hook, world.scene(), id) {
            triggers::raise(world, id, Occurrence::of(On::Scripted.with(hook)));
        }
    }
}

/// A patroller or follower is at home wherever it last was calm.
fn carry_home_along(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    // The route of a companion is the way that it escorts along, and no patrol.
    let is_at_end = || {
        mind.patrol().is_some_and(|route| !route.stops.is_empty() && mind.brain.waypoint as usize >= route.stops.len())
    };
    let roams = mind.leader().is_some() || (mind.brain.has_route && !mind.kind.recruitable && !is_at_end());
    // Whoever leads a patrol next walks on to where the last was going.
    let waypoint = mind
        .leader()
        .filter(|_| mind.brain.has_route && !mind.is_companion())
        .map(|leader| mind.scene.state.brains[leader.id].waypoint);
    if roams
        && mind.body.suspicion().is_none()
        && !mind.brain.is_falling_back()
        && !mind.scene.map.is_in_doorway(mind.body.position)
    {
        world.state.brains[id].home = mind.body.position;
    }
    if let Some(waypoint) = waypoint {
        world.state.brains[id].waypoint = waypoint;
    }
}

/// A gap that is not its target's doing is no cause to give up. `before` is the gap at its last thought.
fn excuse_gap(world: &mut World, id: EntityId, kind: &Monster, before: f32, gap: f32) {
    let (last_hit, fight) = (world.state.bodies[id].attacked_at, &mut world.state.fights[id]);
    let is_pushed =
        PUSH_METRES.contains(&(gap - before)) && world.now <= last_hit.max(fight.effort.landed_at) + PUSH_MS;
    if is_pushed {
        fight.leash_from = fight.leash_from.max(world.now + GRACE_TIME);
    }
    let tether = kind.target_distance_limit.filter(|&limit| gap > limit).map_or(0.0, |limit| {
        let mind = Mind::of(world.scene(), id);
        let (tether, is_gradual) = (mind.fight.effort.tether, gap - before < PUSH_METRES.start);
        let is_excused =
            is_gradual && before <= limit.max(tether) && (mind.is_leash_suspended() || mind.is_giving_ground());
        if is_pushed || is_excused { gap + TETHER_SLACK_METRES } else { tether.min(gap + TETHER_SLACK_METRES) }
    });
    world.state.fights[id].effort.tether = tether;
}

/// Gives the gap to its target at its last thought, and now.
fn size_up_fight(world: &mut World, id: EntityId) -> Option<(f32, f32)> {
    let mind = Mind::of(world.scene(), id);
    let (mut can_hit_anyone, mut gaps, mut sightings) = (false, None, SmallVec::<[(f32, Reach); 8]>::new());
    for (at, entry) in mind.fight.aggro.iter().enumerate() {
        let enemy = mind.other(entry.id);
        let distance = mind.distance_to(enemy.position);
        if mind.body.target == Some(entry.id) {
            gaps = Some((entry.distance, distance));
        }
        let is_worth_a_look = at < VANTAGE_LOOKS_MAX || mind.body.target == Some(enemy.id);
        let reach = if is_worth_a_look { mind.reach_of(enemy, distance) } else { mind.plain_reach_of(enemy, distance) };
        // A graph that never gives chase must not keep someone who has long gone in combat.
        let is_left_behind =
            distance > mind.scene.settings.view_range && mind.is_led_by_graph() && mind.fight.anchor.is_none();
        let can_hit = reach == Reach::InRange
            || (reach.can_be_hit() && !is_left_behind && !mind.scene.state.has_failed_to_move(id));
        let is_allowed = || mind.body.target == Some(enemy.id) || mind.breach_by(enemy, distance).is_none();
        can_hit_anyone = can_hit_anyone || (can_hit && is_allowed());
        let stays_by_choice = mind.brain.is_holding()
            || mind.brain.restraints.contains(Restraints::NO_CHASE)
            || mind.body.is(Qualities::UNTARGETABLE);
        can_hit_anyone |= stays_by_choice && reach != Reach::Unseen && distance <= mind.scene.settings.view_range;
        sightings.push((distance, reach));
    }
    let is_harmless = mind.is_harmless();
    let is_of_use = can_hit_anyone && (!is_harmless || mind.front_liner().is_some());
    let is_backed_up = !is_of_use && mind.is_backed_up();
    let body = mind.body;
    let is_able = body.mode == Mode::Fighting && body.held_by().is_none() && !body.is_pinned();
    let is_flight_paused = body.mode == Mode::Fleeing && (body.is_pinned() || body.held_by().is_some());
    let (is_walking, decay) = (body.route.is_some(), mind.kind.threat_decay);

    let fight = &mut world.state.fights[id];
    fight.aggro.iter_mut().zip(&sightings).for_each(|(entry, &seen)| (entry.distance, entry.reach) = seen);
    let elapsed_ms = (world.now - std::mem::replace(&mut fight.perceived_at, world.now)) as u32;
    let was_patient = fight.stuck_ms < HIDING_MS_MAX;
    if is_backed_up {
        fight.stuck_ms = fight.stuck_ms.saturating_sub(elapsed_ms);
    } else if is_of_use {
        let forgiven_ms = if fight.effort.is_behind() && !is_harmless { 0 } else { elapsed_ms * FORGIVENESS };
        fight.stuck_ms = fight.stuck_ms.saturating_sub(forgiven_ms);
    } else if is_able && fight.was_stuck {
        fight.stuck_ms += elapsed_ms;
    }
    fight.was_stuck = !is_of_use;
    fight.is_backing_off &= is_walking;
    if is_walking {
        fight.active_at = world.now;
    }
    if decay != Share(0) {
        let kept = libm::pow(1.0 - f64::from(decay.0) / 10_000.0, f64::from(elapsed_ms) / 1000.0);
        fight.aggro.iter_mut().for_each(|entry| entry.threat *= kept);
    }
    if is_flight_paused {
        fight.leash_from += Time::from(elapsed_ms);
        world.state.brains[id].mode_until += Time::from(elapsed_ms);
    }
    if was_patient && world.state.fights[id].stuck_ms >= HIDING_MS_MAX {
        statuses::ask_to_show(world, id);
    }
    if is_of_use && is_able && (is_walking || world.state.fights[id].effort.metres_left > 0.0) {
        effort::note_chase(world, id, elapsed_ms);
    }
    gaps
}
