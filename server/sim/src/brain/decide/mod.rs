//! What to do next. Nothing here changes anything, so the same code can say why a monster is not doing something.

mod attack;
mod calm;
mod conditions;
pub(crate) mod doze;
pub(crate) mod escort;
mod fight;
pub(crate) mod flight;
pub(crate) mod formulas;
pub(crate) mod notice;
mod orders;
pub(crate) mod rules;
mod targets;
pub(crate) mod tasks;
mod team;
mod threat;

use aggrod_content::{Effect, SkillIndex};
use glam::Vec3;

use super::Mind;
use crate::state::Mode;
use crate::{Cause, EntityId, Reason, Removal};

/// An engaged monster that has done nothing for this long says why.
const SILENCE_MS_MAX: u64 = 1600;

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
    Fire(rules::Firing),
    /// Roll the chance of a rule that must wait for a swing, or its chance would not be per second.
    Roll {
        rule: usize,
    },
    /// Forget the event or crossing that made this rule due.
    Lapse {
        rule: usize,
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
    Teleport {
        to: Vec3,
    },
    Stop,
    Wait(Reason),
    FightOn(Reason),
    GiveUp(Reason),
    StandDown(Reason),
    /// Give this one of its graphs its tick.
    RunGraph(usize),
    /// End the walk of a task that no longer wants the body.
    FreeBody,
    Settle(Reason),
    AskRestore,
    IgnoreCall,
    TakeNewContent,
    Vanish(Removal),
}

pub(crate) fn decide(mind: &Mind) -> Option<Intent> {
    let (now, brain) = (mind.scene.now, mind.brain);
    match mind.body.mode {
        Mode::Dead => (now >= brain.mode_until).then_some(Intent::Vanish(Removal::Corpse)),
        _ if now >= brain.expires_at => Some(Intent::Vanish(Removal::Dismissed)),
        _ if brain.link.wants_restore && brain.link.may_ask(now) => Some(Intent::AskRestore),
        Mode::Returning => go_home(mind),
        mode if mode.is_engaged() && fight::is_unwatched(mind) => Some(Intent::GiveUp(Reason::of(Cause::Unwatched))),
        _ if mind.body.held_by().is_some() => endure(mind),
        Mode::Idle => calm::decide(mind),
        Mode::Fighting | Mode::Fleeing | Mode::Begging => fight::decide(mind),
    }
}

fn go_home(mind: &Mind) -> Option<Intent> {
    let (now, brain) = (mind.scene.now, mind.brain);
    let is_home = mind.distance_to(brain.home) <= mind.arrival_metres();
    if now >= brain.mode_until && !is_home {
        let limit = mind.scene.settings.return_time.seconds();
        return Some(Intent::Settle(Reason::comparing(Cause::ReturnTimeUp, limit, limit)));
    }
    if is_home {
        let awaits_healing = brain.link.wants_restore && now < brain.pause_until.min(brain.mode_until);
        return (!awaits_healing).then_some(Intent::Settle(Reason::of(Cause::Arrived)));
    }
    (mind.body.route.is_none() && mind.can_move()).then_some(Intent::Run { to: brain.home })
}

/// Stunned, asleep or afraid: no rule fires and no clock runs.
fn endure(mind: &Mind) -> Option<Intent> {
    // A taunt that ran out during a stun would otherwise be lost.
    if let Some(change) = (mind.body.mode == Mode::Fighting).then(|| threat::change_of_target(mind)).flatten() {
        return Some(change);
    }
    let fear = mind.body.statuses.iter().find(|status| status.effect == Effect::Fear);
    let danger = fear.and_then(|fear| mind.scene.state.bodies.get(fear.source)).filter(|_| mind.body.route.is_none());
    let run = danger.and_then(|danger| flight::away_from(mind, danger.position)).map(|to| Intent::Run { to });
    run.or_else(|| wait(mind, Reason::of(Cause::Held)).filter(|_| mind.body.mode.is_engaged()))
}

fn wait(mind: &Mind, reason: Reason) -> Option<Intent> {
    (mind.scene.now >= mind.fight.active_at + SILENCE_MS_MAX).then_some(Intent::Wait(reason))
}
