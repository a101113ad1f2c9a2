//! Carries out intents.

mod directing;
mod jumps;
mod modes;
mod moves;
mod rules;

pub(super) use directing::{give_order, place, withdraw};
pub(super) use modes::{fight_on, reveal};
pub(super) use rules::{fire_at_once, perform};

use super::decide::Intent;
use super::{aggro, graphs, record};
use crate::world::World;
use crate::{Cause, Decision, EntityId, Mode, Reason, movement, population, referee, swing, versions};

/// Whether a monster decides again in the same thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Again,
    Done,
}

pub(crate) fn act(world: &mut World, id: EntityId, intent: Intent) -> Flow {
    match intent {
        Intent::Engage { enemy, reason } => aggro::add_threat(world, id, enemy, 0.0, reason),
        Intent::Retarget { target, reason } => aggro::set_target(world, id, target, reason),
        Intent::TakeOn { enemy, reason } => aggro::take_on(world, id, enemy, reason),
        Intent::Fire(firing) => {
            let is_teleport = world.kind_of(id).rules[firing.rule].action == aggrod_content::Action::Teleport;
            rules::fire(world, id, firing);
            // Or one that lands in sight of its enemy could start a fight and leave it many times in one thought.
            if is_teleport {
                return Flow::Done;
            }
        }
        Intent::Roll { rule } => _ = rules::roll(world, id, rule),
        Intent::Lapse { rule } => rules::lapse(world, id, rule),
        Intent::Attack { skill, target } => {
            let ready_at = world.now + world.kind_of(id).attack_interval;
            let brain = &mut world.state.brains[id];
            (brain.fight.attack_ready_at, brain.fight.active_at, brain.fight.stuck_ms) = (ready_at, world.now, 0);
            let skill = brain.kind.skill(skill);
            swing::start(world, id, skill, target);
        }
        Intent::Approach => moves::approach(world, id),
        Intent::BackOff { to, reason } => moves::back_off(world, id, to, reason),
        Intent::Run { to } => _ = moves::run(world, id, to),
        Intent::Stroll { to } => moves::stroll(world, id, to),
        Intent::March { to, speed } => _ = moves::walk(world, id, to, None, speed),
        Intent::Wander => moves::wander(world, id),
        Intent::Patrol { waypoint, to } => {
            world.state.brains[id].waypoint = waypoint;
            moves::stroll(world, id, to);
        }
        Intent::Teleport { to } => movement::teleport(world, id, to),
        Intent::Stop => movement::stop(world, id),
        Intent::Wait(reason) => {
            world.state.brains[id].fight.active_at = world.now;
            record(world, id, Decision::Wait, reason, None);
        }
        Intent::FightOn(reason) => modes::fight_on(world, id, reason),
        Intent::GiveUp(reason) => modes::give_up(world, id, reason),
        Intent::StandDown(reason) => modes::stand_down(world, id, reason),
        Intent::RunGraph(number) => graphs::run(world, id, number),
        Intent::FreeBody => graphs::free_body(world, id),
        Intent::Settle(reason) => modes::settle(world, id, reason),
        Intent::AskRestore => referee::ask_restore(world, id),
        Intent::IgnoreCall => world.state.brains[id].call = None,
        Intent::TakeNewContent => versions::renew_monster(world, id),
        Intent::Vanish(removal) => population::remove(world, id, removal),
    }
    flow_after(intent)
}

/// From an operator or a host.
pub(crate) fn order_reset(world: &mut World, id: EntityId) {
    if world.state.bodies.living(id).is_some_and(|body| !body.is_player() && body.mode != Mode::Returning) {
        modes::give_up(world, id, Reason::of(Cause::Ordered));
        world.wake(id);
    }
}

fn flow_after(intent: Intent) -> Flow {
    use Intent::*;
    match intent {
        Engage { .. }
        | Retarget { .. }
        | TakeOn { .. }
        | Fire(_)
        | Roll { .. }
        | Lapse { .. }
        | BackOff { .. }
        | FightOn(_)
        | GiveUp(_)
        | RunGraph(_)
        | FreeBody
        | AskRestore
        | IgnoreCall => Flow::Again,
        _ => Flow::Done,
    }
}
