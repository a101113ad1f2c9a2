//! The order of an engaged monster's concerns.

use super::{Choice, graphs, rules};
use crate::messages::{AggroEntry, Cause, Mode, NEVER, Reach, Reason};
use crate::senses::Mind;
use crate::tactics::{Intent, attack, escort, flight, targeting, wait};

pub(super) fn decide(mind: &Mind) -> Option<Choice> {
    let is_time_up = mind.scene.now >= mind.brain.mode_until;
    let rules_or_end = || rules::due(mind).or_else(|| nobody_left(mind)).or_else(|| graphs::next(mind));
    // A task that had the body at the last thought will want it again.
    let has_style = mind.brain.graphs.as_ref().is_none_or(|graphs| graphs.mover.is_none() && mind.has_own_way());
    let attack = || {
        attack::during_swing(mind)
            .or_else(|| if mind.has_own_way() { attack::decide(mind) } else { wait_for_graph(mind) })
    };
    match mind.body.mode {
        _ if let Some(reason) = mind.pet_recall() => Some(Choice::GiveUp(reason)),
        Mode::Begging if is_time_up => Some(Choice::GiveUp(Reason::of(Cause::Spared))),
        Mode::Begging => rules_or_end(),
        Mode::Fleeing if is_time_up => Some(Choice::Act(Intent::FightOn(Reason::of(Cause::FlightOver)))),
        Mode::Fleeing => rules_or_end().or_else(|| flight::keep_running(mind).map(Choice::Act)),
        _ => escort::assist(mind)
            .or_else(|| targeting::change_of_target(mind))
            .or_else(|| has_style.then(|| attack::back_off(mind))?)
            .map(Choice::Act)
            .or_else(rules_or_end)
            .or_else(|| reason_to_give_up(mind).map(Choice::GiveUp))
            .or_else(|| attack().map(Choice::Act)),
    }
}

fn wait_for_graph(mind: &Mind) -> Option<Intent> {
    let is_still = mind.body.route.is_none() && mind.body.swing.is_none();
    let root = &mind.kind.graphs.last()?.1.nodes.root().label;
    let cause = if mind.brain.link.may_ask(mind.scene.now) { Cause::Graph } else { Cause::AwaitingReferee };
    wait(mind, Reason::of(cause).at(root)).filter(|_| is_still)
}

/// Two monsters that cannot kill each other, or one under a long stun, would keep an empty zone ticking.
pub(super) fn is_unwatched(mind: &Mind) -> bool {
    let aggro = &mind.fight.aggro;
    let is_ending = aggro.is_empty() && mind.body.held_by().is_none();
    !is_ending && !aggro.iter().any(|entry| mind.other(entry.id).is_player()) && !mind.is_kept_awake()
}

fn nobody_left(mind: &Mind) -> Option<Choice> {
    mind.fight.aggro.is_empty().then_some(Choice::GiveUp(Reason::of(Cause::NobodyLeft)))
}

fn reason_to_give_up(mind: &Mind) -> Option<Reason> {
    let is_winding_up = mind.body.swing.is_some_and(|swing| swing.lands_at != NEVER);
    if mind.fight.stuck_ms >= mind.scene.settings.unreachable_time.0 && !is_winding_up {
        return Some(attack::time_out_of_reach(mind));
    }
    end_of_leash(mind).filter(|_| !mind.is_leash_suspended())
}

/// It stays for as long as its chase rule leaves it anyone to fight, wherever it is itself.
fn end_of_leash(mind: &Mind) -> Option<Reason> {
    let breach_by = |entry: &AggroEntry| mind.breach_by(mind.other(entry.id), entry.distance);
    let seen = || mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen);
    let breach = breach_by(mind.target().or_else(|| seen().min_by(|a, b| a.distance.total_cmp(&b.distance)))?)?;
    // With no target, it waits for one who is hiding or out of reach for as long as it would if there were nobody else.
    let is_worth_staying_for = |entry: &&AggroEntry| entry.reach.can_be_hit() || mind.body.target.is_none();
    if mind.fight.aggro.iter().filter(is_worth_staying_for).any(|entry| breach_by(entry).is_none()) {
        return None;
    }
    if breach.cause == Cause::TargetTooFar || mind.body.target.is_none() {
        return Some(breach);
    }
    // It follows its target to the edge of its territory.
    let (centre, limit) = mind.territory()?;
    let distance = mind.distance_to(centre);
    (distance > limit).then(|| Reason::comparing(Cause::TooFarFromHome, distance, limit))
}
