//! A monster's thought: it perceives, decides and acts. Deciding only reads, so the same code can say why a monster is
//! not doing something.

mod calm;
pub(crate) mod doze;
pub(crate) mod encounters;
mod fight;
mod firing;
pub(crate) mod graphs;
pub(crate) mod notice;
pub(crate) mod perceive;
mod reset;
pub(crate) mod rules;
mod wariness;
mod watch;

use aggrod_content::Effect;
use aggrod_content::internals::Traits;
pub(crate) use firing::fire_at_once;
pub(crate) use reset::order_reset;

use crate::brain::reset::Wish;
use crate::brain::rules::Firing;
use crate::messages::{Cause, EntityId, Mode, Reason, Removal};
use crate::senses::Mind;
use crate::store::{Budget, Restraints};
use crate::tactics;
use crate::tactics::{Agent, Flow, Intent, flight, targeting, wait};
use crate::world::World;

/// What a monster does next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Act(Intent),
    Fire(Firing),
    /// Roll the chance of a rule that must wait for a swing, or its chance would not be per second.
    Roll {
        rule: usize,
    },
    /// Forget the event or crossing that made this rule due.
    Lapse {
        rule: usize,
        /// Later events that wait are forgotten too.
        is_for_all: bool,
    },
    GiveUp(Reason),
    /// Give this one of its graphs its tick.
    RunGraph(usize),
}

pub(crate) fn carry_out(world: &mut World, id: EntityId, choice: Choice) -> Flow {
    match choice {
        Choice::Act(intent) => return tactics::act(world, Agent::of(id), intent),
        Choice::Fire(firing)
            if world.has_spent(Budget::Signals) && rules::is_signal(&world.kind_of(id).ai.rules[firing.rule].call) =>
        {
            world.hold_up(id, Budget::Signals);
            // Only then is the rule passed over, so that the monster can get on with its fight.
            if world.state.brains[id].held_up_by != Some(Budget::Signals) {
                return Flow::Done;
            }
        }
        Choice::Fire(firing) => {
            let word = world.kind_of(id).ai.rules[firing.rule].call.word;
            let has_fired = firing::fire(world, id, firing);
            // Or one that lands in sight of its enemy could start a fight and leave it many times in one thought.
            if word.is(Traits::ENDS_THOUGHT) {
                return Flow::Done;
            }
            if !has_fired {
                return Flow::Unchanged;
            }
        }
        Choice::Roll { rule } => {
            firing::roll(world, id, rule);
            return Flow::Unchanged;
        }
        Choice::Lapse { rule, is_for_all } => firing::lapse(world, id, rule, is_for_all),
        Choice::GiveUp(reason) => reset::give_up(world, id, reason, Wish::OfOthers),
        Choice::RunGraph(number) if let Some(budget) = graphs::spent_budget(world, id, number) => {
            world.hold_up(id, budget);
            return Flow::Done;
        }
        Choice::RunGraph(number) => return graphs::run(world, id, number),
    }
    Flow::Again
}

pub(crate) fn decide(mind: &Mind) -> Option<Choice> {
    let (now, brain) = (mind.scene.now, mind.brain);
    let intent = match mind.body.mode {
        Mode::Dead => (now >= brain.mode_until).then_some(Intent::Vanish(Removal::Corpse)),
        _ if now >= brain.expires_at => Some(Intent::Vanish(Removal::Dismissed)),
        _ if mind.body.landing().is_some() => None,
        _ if brain.restraints.contains(Restraints::CHANGING) => Some(Intent::Become),
        _ if now + 1 == brain.expires_at => None,
        _ if brain.link.wants_restore && brain.link.may_ask(now) => Some(Intent::AskRestore),
        Mode::Returning => go_home(mind),
        mode if mode.is_engaged() && fight::is_unwatched(mind) => {
            return Some(Choice::GiveUp(Reason::of(Cause::Unwatched)));
        }
        _ if mind.body.held_by().is_some() => endure(mind),
        Mode::Idle => return calm::decide(mind),
        Mode::Fighting | Mode::Fleeing | Mode::Begging => return fight::decide(mind),
    };
    intent.map(Choice::Act)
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
    if let Some(change) = (mind.body.mode == Mode::Fighting).then(|| targeting::change_of_target(mind)).flatten() {
        return Some(change);
    }
    let fear = mind.body.statuses.iter().find(|status| status.effect == Effect::Fear);
    let danger = fear.and_then(|fear| mind.scene.state.bodies.get(fear.source)).filter(|_| mind.body.route.is_none());
    let run = danger.and_then(|danger| flight::away_from(mind, danger.position)).map(|to| Intent::Run { to });
    run.or_else(|| wait(mind, Reason::of(Cause::Held)).filter(|_| mind.body.mode.is_engaged()))
}

/// Whether events wait that this thought could still answer.
pub(crate) fn has_backlog(mind: &Mind) -> bool {
    let mut runs = mind.brain.graphs.iter().flat_map(|graphs| &graphs.runs);
    mind.fight.rules.iter().any(|rule| rule.is_triggered() && rule.ready_at <= mind.scene.now)
        || runs.any(|run| run.ticked_at.is_none())
}
