//! The order of an engaged monster's concerns.

use super::{Choice, graphs, rules};
use crate::messages::{Cause, Mode, Reason};
use crate::senses::Mind;
use crate::tactics::{Intent, attack, escort, flight, orders, targeting, wait};

pub(super) fn decide(mind: &Mind) -> Option<Choice> {
    let is_time_up = mind.scene.now >= mind.brain.mode_until;
    let rules_or_end = || rules::due(mind).or_else(|| nobody_left(mind)).or_else(|| graphs::next(mind));
    // A task that had the body at the last thought will want it again.
    let has_style = mind.brain.graphs.as_ref().is_none_or(|graphs| graphs.mover.is_none() && mind.has_own_way());
    let attack = || if mind.has_own_way() { attack::decide(mind) } else { wait_for_graph(mind) };
    match mind.body.mode {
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
    if mind.fight.stuck_ms >= mind.scene.settings.unreachable_time.0 {
        return Some(attack::time_out_of_reach(mind));
    }

    if mind.scene.now < mind.fight.leash_from || mind.body.is_pinned() || orders::is_attacking(mind) {
        return None;
    }
    let beyond =
        |cause, distance: f32, limit: f32| (distance > limit).then(|| Reason::comparing(cause, distance, limit));
    let from_home = |limit| beyond(Cause::TooFarFromHome, mind.distance_to(mind.brain.home), limit);
    let from_target = |limit| {
        let target = mind.fight.entry(mind.body.target?)?;
        beyond(Cause::TargetTooFar, target.distance, limit).map(|reason| reason.about(target.id))
    };
    mind.kind.home_range_limit.and_then(from_home).or_else(|| mind.kind.target_distance_limit.and_then(from_target))
}
