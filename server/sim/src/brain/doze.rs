//! When a monster's next thoughts can come to nothing. Most of a fight is standing in place between two blows.
//!
//! Each word declares what it reads. A monster dozes only while all that it would read is something whose change wakes it:
//! a hit, a heal, threat, a status, an event, a door, or a step by anyone on its list. So it does the same as if it had gone
//! on thinking.

use aggrod_content::internals::{Condition, Reads, Rule};
use aggrod_content::{Fires, Share};

use super::rules;
use crate::messages::{AggroEntry, Mode, NEVER, Reach, Time};
use crate::senses::Mind;
use crate::store::{HostExtras, RuleState, Swing, THINK_PERIOD_MS};
use crate::tactics::{SILENCE_MS_MAX, attack};
use crate::words::{Reading, verbs};

/// Every change in these wakes a monster, or cancels its sleep.
pub(super) const WATCHED: Reads = Reads::SELF.union(Reads::AGGRO);

/// Its next thought that can come to something, other than at a deadline of its own. It has just had one in which it did
/// no more than attack, wait, lose a roll, or tick a graph that stayed as it was.
pub(crate) fn until(mind: &Mind) -> Option<Time> {
    let (body, fight, now) = (mind.body, mind.fight, mind.scene.now);
    let stands = body.mode == Mode::Fighting && body.route.is_none() && body.held_by().is_none() && !body.is_pinned();
    if !stands || !is_fight_steady(mind) || !is_told_of_changes(mind) {
        return None;
    }
    let rules = mind.kind.ai.rules.iter().zip(&fight.rules);
    let mut unsettled = rules.filter(|(rule, state)| !is_settled(mind, rule, state)).peekable();
    let mut swing_turns_at = NEVER;
    if !is_at_ease(mind) || unsettled.peek().is_some() {
        let swing = body.swing?;
        if !unsettled.all(|(rule, state)| awaits_swing(rule, state)) {
            return None;
        }
        swing_turns_at = if is_weapon(mind, swing) { swing.ends_at } else { swing.lands_at.min(swing.ends_at) };
    }
    let says_why_at = fight.active_at + SILENCE_MS_MAX;
    let grace_ends_at = if fight.leash_from > now { fight.leash_from } else { NEVER };
    let kites_at = attack::too_near(mind).map_or(NEVER, |_| fight.kite_ready_at);
    let in_time = awake_for(mind, kites_at.min(grace_ends_at))?;
    Some(in_time.min(first_thought_from(mind, says_why_at)).min(swing_turns_at))
}

/// When to wake, if not now, so as to act on something at the same tick as if it had not dozed. That is a little early,
/// as one who is awake also thinks when its blows land and end.
pub(super) fn awake_for(mind: &Mind, time: Time) -> Option<Time> {
    let early = time.saturating_sub(2 * THINK_PERIOD_MS);
    (early > mind.scene.now).then(|| if time == NEVER { NEVER } else { first_thought_from(mind, early) })
}

/// A thought falls on the first tick at or after its time, so this may be one that is due a little before `time`.
fn first_thought_from(mind: &Mind, time: Time) -> Time {
    let state = mind.scene.state;
    let tick_before = state.time_of(state.tick_at(time).saturating_sub(1));
    mind.brain.next_thought(tick_before.max(mind.scene.now))
}

/// Whether a change in anything that it looks at in every thought would wake it.
fn is_told_of_changes(mind: &Mind) -> bool {
    let brain = mind.brain;
    // A leader, a team or a director is someone else, and a wait for a path or for a host's walk goes by the clock.
    let of_ties = if brain.ties.is_some() { Reads::OTHERS } else { Reads::empty() };
    let has_deadlines = mind.body.host_extras().is_some_and(HostExtras::has_deadlines);
    let is_waiting = mind.scene.state.terms().host_moves || brain.is_queued_for_path || mind.is_lost() || has_deadlines;
    // Whom it exists for can change with the clock.
    !is_waiting && mind.scene.privacy_of(mind.body).is_none() && WATCHED.contains(mind.kind.ai.reads | of_ties)
}

fn is_fight_steady(mind: &Mind) -> bool {
    let fight = mind.fight;
    let enemies = || fight.aggro.iter().map(|entry| (entry, mind.other(entry.id)));
    fight.stuck_ms == 0
        && !fight.was_stuck
        && fight.effort.steady_until <= mind.scene.now
        && fight.hold.as_ref().is_none_or(|hold| hold.until <= mind.scene.now)
        && mind.target().is_some_and(|target| target.reach.can_be_hit())
        && !mind.body.is_channelling(mind.scene.now)
        && enemies().all(|(entry, enemy)| entry.reach != Reach::Unseen && !enemy.is_on_the_move())
        && enemies().any(|(_, enemy)| enemy.is_player())
        && fight.effort.metres_left == 0.0
}

/// It is where it wants to be, and only waits for its next attack.
fn is_at_ease(mind: &Mind) -> bool {
    let is_placed =
        |target: &AggroEntry| target.reach == Reach::InRange && !attack::is_out_of_place(mind, mind.other(target.id));
    mind.fight.attack_ready_at > mind.scene.now
        && mind.target().is_some_and(is_placed)
        && mind.body.swing.is_none_or(|swing| is_weapon(mind, swing))
}

fn is_weapon(mind: &Mind, swing: Swing) -> bool {
    [mind.weapons().0, mind.weapons().1].contains(&Some(swing.skill.index))
}

/// It needs the body, and has no roll to make or event to lose meanwhile.
fn awaits_swing(rule: &Rule, state: &RuleState) -> bool {
    verbs::is_cast(&rule.call)
        && rule.call.word.is_bodily()
        && rule.chance == Share::ALL
        && !(state.is_owed() || state.is_wound_up)
}

/// It cannot fire before its cooldown ends, or before something happens that wakes the monster.
fn is_settled(mind: &Mind, rule: &Rule, state: &RuleState) -> bool {
    let stays_false =
        |condition: &Condition| WATCHED.contains(condition.reads) && !Reading::of(mind).holds(&condition.formula);
    let is_blocked = || {
        rule.fires == Fires::WhenCalm
            || rule.conditions.iter().any(stays_false)
            || verbs::stays_blocked(mind, &rule.call)
    };
    rules::is_dormant(mind, rule, state) || (!(state.is_owed() || state.is_wound_up) && is_blocked())
}
