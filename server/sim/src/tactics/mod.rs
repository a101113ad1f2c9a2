//! The built-in ways to fight, flee, follow and roam. Each only reads, and gives an [`Intent`] that [`act`] carries out.

pub(crate) mod attack;
pub(crate) mod escort;
pub(crate) mod flight;
pub(crate) mod moves;
pub(crate) mod orders;
mod places;
mod pursuit;
pub(crate) mod roam;
pub(crate) mod search;
pub(crate) mod sight;
pub(crate) mod targeting;
mod team;

use aggrod_content::internals::{Manner, On};
use aggrod_content::{Millis, SkillIndex};
use glam::Vec3;

use crate::body::{aggro, facing, modes, movement, record, runs, seats, swing, triggers};
use crate::messages::{Cause, Decision, EntityId, EventKind, Reason, Removal};
use crate::population::versions;
use crate::senses::Mind;
use crate::store::{HelpCall, Occurrence, Seat, TaskId};
use crate::world::World;
use crate::{population, port};

/// An engaged monster that has done nothing for this long says why.
pub(crate) const SILENCE_MS_MAX: u64 = 1600;

pub(crate) fn wait(mind: &Mind, reason: Reason) -> Option<Intent> {
    (mind.scene.now >= mind.fight.active_at + SILENCE_MS_MAX).then_some(Intent::Wait(reason))
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Intent {
    Engage {
        enemy: EntityId,
        reason: Reason,
    },
    Retarget {
        target: EntityId,
        reason: Reason,
    },
    /// Make an enemy of its group's its target, listed or not.
    TakeOn {
        enemy: EntityId,
        reason: Reason,
    },
    Attack {
        skill: SkillIndex,
        target: EntityId,
    },
    /// Head for the target, or for a free place beside it.
    Approach,
    BackOff {
        to: Vec3,
        reason: Reason,
    },
    Run {
        to: Vec3,
    },
    Stroll {
        to: Vec3,
    },
    /// Keep its place in a formation.
    March {
        to: Vec3,
        speed: f32,
    },
    Wander,
    Patrol {
        waypoint: u32,
        to: Vec3,
    },
    /// Be done with its waypoint, which it has come to or is cut off from.
    Pass {
        is_there: bool,
    },
    Reserve(Seat),
    /// Give up the thing that it has used to the end.
    Vacate,
    Teleport {
        to: Vec3,
    },
    Stop,
    Wait(Reason),
    FightOn(Reason),
    /// End the walk of a task that no longer wants the body.
    FreeBody,
    Settle(Reason),
    AskRestore,
    HeedCall(HelpCall),
    IgnoreCall,
    TakeNewContent,
    Become,
    Vanish(Removal),
}

/// A monster that acts and, if a graph has it do so, which task that is and how it moves.
#[derive(Clone, Copy)]
pub(crate) struct Agent {
    pub id: EntityId,
    pub task: Option<TaskId>,
    pub manner: Manner,
}

impl Agent {
    pub fn of(id: EntityId) -> Agent {
        Agent { id, task: None, manner: Manner::default() }
    }
}

impl Intent {
    /// A monster that has done no more than this may doze.
    pub fn is_routine(&self) -> bool {
        matches!(self, Intent::Attack { .. } | Intent::Wait(_))
    }
}

/// Whether a monster decides again in the same thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Again,
    /// It decides again, and what it has just done is no cause to stay awake.
    Unchanged,
    Done,
}

pub(crate) fn act(world: &mut World, agent: Agent, intent: Intent) -> Flow {
    let id = agent.id;
    match intent {
        Intent::Engage { enemy, reason } => aggro::add_threat(world, id, enemy, 0.0, reason),
        Intent::Retarget { target, reason } => {
            if reason.cause == Cause::TargetOutOfReach {
                world.state.fights[id].effort.steady_until = world.now + targeting::STEADY_TIME;
            }
            aggro::set_target(world, id, target, reason);
        }
        Intent::TakeOn { enemy, reason } => aggro::take_on(world, id, enemy, reason),
        Intent::Attack { skill, target } => {
            let ready_at = world.now + world.kind_of(id).attack_interval;
            let fight = &mut world.state.fights[id];
            (fight.attack_ready_at, fight.active_at) = (ready_at, world.now);
            swing::start(world, id, world.state.brains[id].kind.skill(skill), target, agent.task);
        }
        Intent::Approach => moves::approach(world, agent),
        Intent::BackOff { to, reason } => moves::back_off(world, agent, to, reason),
        Intent::Run { to } => _ = moves::run(world, agent, to),
        Intent::Stroll { to } => moves::stroll(world, agent, to),
        Intent::March { to, speed } => _ = moves::walk(world, agent, to, None, speed),
        Intent::Wander => moves::wander(world, agent),
        Intent::Patrol { waypoint, to } => {
            let last = std::mem::replace(&mut world.state.brains[id].waypoint, waypoint);
            if last != waypoint && world.catalog.awaits(On::ReachedWaypoint) {
                note_waypoint(world, id, last);
            }
            moves::stroll(world, agent, to);
        }
        Intent::Pass { is_there } => pass_waypoint(world, id, is_there),
        Intent::Reserve(seat) => take_seat(world, id, seat),
        Intent::Vacate => {
            let used = world.state.bodies[id].seat().filter(|seat| seat.since.is_some());
            if let Some(marker) =
                used.and_then(|seat| world.zone.markers.iter().find(|marker| marker.id == seat.marker))
            {
                seats::tell_of(world, id, On::Used, marker);
            }
            seats::release(world, id);
        }
        Intent::Teleport { to } => movement::teleport(world, id, to),
        Intent::Stop => movement::stop(world, id),
        Intent::Wait(reason) => {
            world.state.fights[id].active_at = world.now;
            record(world, id, Decision::Wait, reason, None);
        }
        Intent::FightOn(reason) => modes::fight_on(world, id, reason),
        Intent::FreeBody => runs::free_body(world, id),
        Intent::Settle(reason) => modes::settle(world, id, reason),
        Intent::AskRestore => port::ask_restore(world, id),
        Intent::HeedCall(call) => {
            world.state.brains[id].call = Some(call.into());
            world.wake_at(id, call.join_at);
        }
        Intent::IgnoreCall => world.state.brains[id].call = None,
        Intent::TakeNewContent => versions::renew_monster(world, id),
        Intent::Become => population::forms::take_next_type(world, id),
        Intent::Vanish(removal) => population::remove(world, id, removal),
    }
    flow_after(intent)
}

pub(crate) fn pass_waypoint(world: &mut World, id: EntityId, is_there: bool) {
    let (Some(route), at) = (Mind::of(world.scene(), id).patrol(), world.state.brains[id].waypoint) else { return };
    let count = route.waypoints.len().max(1) as u32;
    let (next, stop) = (if route.is_once { at + 1 } else { (at + 1) % count }, route.stops.get(at as usize).copied());
    world.state.brains[id].waypoint = next;
    let Some(stop) = stop.filter(|_| is_there) else { return };
    world.state.brains[id].pause_until = world.now + stop.pause;
    if let Some(heading) = stop.heading {
        facing::hold(world, id, heading, Millis(0), world.now + stop.pause);
    }
    for trigger in
        stop.names.into_iter().flatten().map(|name| On::Reached.with(name)).chain([On::ReachedWaypoint.into()])
    {
        triggers::raise(world, id, Occurrence::of(trigger).with(stop.number.into()));
    }
}

/// It does so once from afar, and again when it has come there.
fn take_seat(world: &mut World, id: EntityId, seat: Seat) {
    seats::reserve(world, id, seat);
    if let Some(marker) =
        world.zone.markers.iter().find(|marker| marker.id == seat.marker).filter(|_| seat.since.is_some())
    {
        movement::stop(world, id);
        facing::hold(world, id, marker.direction, Millis(0), world.now + Millis(1000));
        world.emit(id, EventKind::Renewed);
        seats::tell_of(world, id, On::Reached, marker);
    }
}

/// It may also have passed over one that is cut off.
fn note_waypoint(world: &mut World, id: EntityId, number: u32) {
    const THERE_METRES: f32 = 1.0;
    let mind = Mind::of(world.scene(), id);
    if mind
        .patrol()
        .and_then(|route| route.waypoints.get(number as usize))
        .is_some_and(|&point| mind.distance_to(point) <= THERE_METRES)
    {
        triggers::raise(world, id, Occurrence::of(On::ReachedWaypoint).with((number + 1).into()));
    }
}

fn flow_after(intent: Intent) -> Flow {
    use Intent::*;
    match intent {
        Engage { .. } | Retarget { .. } | TakeOn { .. } | BackOff { .. } | FightOn(_) => Flow::Again,
        FreeBody | AskRestore | HeedCall(_) | IgnoreCall => Flow::Again,
        Attack { .. } | Approach | Run { .. } | Stroll { .. } | March { .. } | Wander | Patrol { .. } => Flow::Done,
        Pass { .. } | Reserve(_) | Vacate => Flow::Done,
        Teleport { .. } | Stop | Wait(_) | Settle(_) | TakeNewContent | Become | Vanish(_) => Flow::Done,
    }
}
