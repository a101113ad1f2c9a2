//! When a monster's next thoughts can come to nothing. Most of a fight is standing in place between two blows.
//!
//! Whatever could change that wakes it, or stirs it to its next thought: a hit, threat, a status, an event, a door, or a
//! step by anyone on its list. So it does the same as if it had gone on thinking.

use aggrod_content::{Action, Fires, Position, Rule, Share, Style};

use super::{SILENCE_MS_MAX, attack};
use crate::Time;
use crate::brain::Mind;
use crate::phase::next_thought;
use crate::state::{Mode, Reach, RuleState};

/// Its next thought that can come to something, other than at a deadline of its own. It has just had one in which it did
/// no more than attack or wait.
pub(crate) fn until(mind: &Mind) -> Option<Time> {
    let (body, fight, now) = (mind.body, mind.fight, mind.scene.now);
    let stands = body.mode == Mode::Fighting && body.route.is_none() && body.held_by().is_none() && !body.is_pinned();
    if !stands || fight.attack_ready_at <= now || !has_plain_ways(mind) || !is_fight_steady(mind) {
        return None;
    }
    let is_settled = mind.kind.rules.iter().zip(&fight.rules).all(|(rule, state)| is_settled(mind, rule, state));
    let says_why_at = fight.active_at + SILENCE_MS_MAX;
    let first = if fight.leash_from > now { says_why_at.min(fight.leash_from) } else { says_why_at };
    is_settled.then(|| next_thought(mind.brain, (first - 1).max(now)))
}

/// The rest go by time, or by others than their enemies.
fn has_plain_ways(mind: &Mind) -> bool {
    let (kind, brain) = (mind.kind, mind.brain);
    let is_moved_by_host = mind.scene.state.hosting.as_ref().is_some_and(|hosting| hosting.terms.host_moves);
    brain.graphs.is_none()
        && brain.ties.is_none()
        && kind.hooks.is_empty()
        && kind.role == Position::Any
        && kind.threat_decay == Share(0)
        && !matches!(kind.style, Style::RangedKite | Style::MagicKite | Style::Support)
        && !(is_moved_by_host || brain.is_queued_for_path || mind.is_lost())
}

fn is_fight_steady(mind: &Mind) -> bool {
    let fight = mind.fight;
    let enemies = || fight.aggro.iter().map(|entry| (entry, mind.other(entry.id)));
    let target =
        mind.body.target.and_then(|target| fight.entry(target)).filter(|target| target.reach == Reach::InRange);
    fight.stuck_ms == 0
        && !fight.was_stuck
        && fight.hold.is_none_or(|hold| hold.until <= mind.scene.now)
        && target.is_some_and(|target| !attack::is_out_of_place(mind, mind.other(target.id)))
        && enemies().all(|(entry, enemy)| entry.reach != Reach::Unseen && !enemy.is_on_the_move())
        && enemies().any(|(_, enemy)| enemy.is_player())
        && mind.body.swing.is_none_or(|swing| {
            Some(swing.skill.index) == mind.kind.attack || Some(swing.skill.index) == mind.kind.strike
        })
}

/// It cannot fire before a hit, an event or the end of its cooldown.
fn is_settled(mind: &Mind, rule: &Rule, state: &RuleState) -> bool {
    let is_owed = state.is_triggered || state.has_won_roll || state.crossed_at.is_some() || state.is_wound_up;
    let keeps_healing = rule.action == Action::Heal && state.uses > 0;
    let is_above = rule.threshold.is_some_and(|share| !share.covers(mind.body.hp, mind.body.max_hp) && !keeps_healing);
    let is_used_up = rule.uses.is_some_and(|uses| state.uses >= uses);
    !is_owed
        && (rule.trigger.is_some()
            || rule.fires == Fires::WhenCalm
            || is_above
            || is_used_up
            || state.ready_at > mind.scene.now)
}
