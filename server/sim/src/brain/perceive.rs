//! What a monster brings up to date before it decides.

use aggrod_content::Share;
use aggrod_content::internals::On;

use crate::body::{ties, triggers};
use crate::messages::{EntityId, Mode, Reach};
use crate::senses::Mind;
use crate::store::Occurrence;
use crate::world::World;

/// Time out of reach runs back this much faster than it ran on. Were it wiped at once, an enemy could hop off a ledge
/// for an instant every few seconds and kill at no risk.
const FORGIVENESS: u32 = 5;
/// It looks for a place to hit them from only for its target and so many others that it cannot walk to.
const VANTAGE_LOOKS_MAX: usize = 8;

pub(crate) fn perceive(world: &mut World, id: EntityId) {
    if world.state.brains[id].ties.is_some() && world.state.bodies[id].is_alive() {
        ties::review(world, id);
    }
    match world.state.bodies[id].mode {
        Mode::Idle => carry_home_along(world, id),
        Mode::Fighting | Mode::Fleeing | Mode::Begging => {
            size_up_fight(world, id);
            ask_hooks(world, id);
        }
        Mode::Returning | Mode::Dead => {}
    }
}

fn ask_hooks(world: &mut World, id: EntityId) {
    for &hook in &world.kind_of(id).hooks {
        if world.hooks.says_yes(hook, world.scene(), id) {
            triggers::raise(world, id, Occurrence::of(On::Scripted.with(hook)));
        }
    }
}

/// A patroller or follower is at home wherever it last was calm.
fn carry_home_along(world: &mut World, id: EntityId) {
    let mind = Mind::of(world.scene(), id);
    // The route of a companion is the way that it escorts along, and no patrol.
    let roams = mind.leader().is_some() || (mind.brain.has_route && !mind.kind.recruitable);
    if roams && !mind.brain.is_falling_back() && !mind.scene.map.is_in_doorway(mind.body.position) {
        world.state.brains[id].home = mind.body.position;
    }
}

fn size_up_fight(world: &mut World, id: EntityId) {
    let mut can_hit_anyone = false;
    for at in 0..world.state.fights[id].aggro.len() {
        let mind = Mind::of(world.scene(), id);
        let enemy = mind.other(mind.fight.aggro[at].id);
        let distance = mind.distance_to(enemy.position);
        let is_worth_a_look = at < VANTAGE_LOOKS_MAX || mind.body.target == Some(enemy.id);
        let reach = if is_worth_a_look { mind.reach_of(enemy, distance) } else { mind.plain_reach_of(enemy, distance) };
        // A graph that never gives chase must not keep someone who has long gone in combat.
        let is_left_behind =
            distance > mind.scene.settings.view_range && mind.is_led_by_graph() && mind.fight.anchor.is_none();
        can_hit_anyone |= reach == Reach::InRange
            || (reach.can_be_hit() && !is_left_behind && !mind.scene.state.has_failed_to_move(id));
        can_hit_anyone |=
            mind.brain.is_holding() && reach != Reach::Unseen && distance <= mind.scene.settings.view_range;
        let entry = &mut world.state.fights[id].aggro[at];
        (entry.distance, entry.reach) = (distance, reach);
    }
    let mind = Mind::of(world.scene(), id);
    let is_of_use = can_hit_anyone && (!mind.is_harmless() || mind.front_liner().is_some());
    let body = mind.body;
    let is_able = body.mode == Mode::Fighting && body.held_by().is_none() && !body.is_pinned();
    let (is_walking, decay) = (body.route.is_some(), mind.kind.threat_decay);

    let fight = &mut world.state.fights[id];
    let elapsed_ms = (world.now - std::mem::replace(&mut fight.perceived_at, world.now)) as u32;
    if is_of_use {
        fight.stuck_ms = fight.stuck_ms.saturating_sub(elapsed_ms * FORGIVENESS);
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
}
