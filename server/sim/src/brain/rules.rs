//! Whether each rule can fire now and, if not, what stands in its way.

use aggrod_content::internals::{Call, Condition, On, Rule, Traits, Trigger, Verb};
use aggrod_content::{Fires, Share};

use super::Choice;
use crate::messages::{Cause, EntityId, Reason};
use crate::senses::Mind;
use crate::store::{Budget, Occurrence, RuleState};
use crate::words::verbs::{self, Attempt};
use crate::words::{Blocker, Reading, reason_of_event, unless};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Firing {
    pub rule: usize,
    pub target: EntityId,
    pub reason: Reason,
}

pub(super) fn due(mind: &Mind) -> Option<Choice> {
    let mut is_cast_owed = false;
    for (index, (rule, state)) in mind.kind.ai.rules.iter().zip(&mind.fight.rules).enumerate() {
        if state.is_wound_up {
            let fallback =
                rule.trigger.map_or(Reason::of(Cause::Ready), |trigger| reason_of_event(&Occurrence::of(trigger)));
            let reason = Reason { rule: Some(rule.name), ..check_conditions(mind, rule, state).unwrap_or(fallback) };
            let checked = Attempt::now(Reading::of(mind), &rule.call, false).check();
            return Some(checked.map_or(Choice::Lapse { rule: index, is_for_all: true }, |target| {
                Choice::Fire(Firing { rule: index, target, reason })
            }));
        }
        // Thresholds that one hit has crossed fire in order, even where the higher must wait for a swing to end.
        if is_dormant(mind, rule, state) || (is_cast_owed && rule.threshold.is_some()) {
            continue;
        }
        match assess(mind, index) {
            Ok(firing) => return Some(Choice::Fire(firing)),
            Err(Blocker::Busy) if rule.chance != Share::ALL && !state.has_won_roll => {
                return Some(Choice::Roll { rule: index });
            }
            Err(Blocker::Busy) => is_cast_owed |= state.crossed_at.is_some(),
            Err(Blocker::Delayed(..)) if rule.counts_each_event() => {}
            Err(blocker) if state.is_owed() && !blocker.will_pass() => {
                return Some(Choice::Lapse { rule: index, is_for_all: !blocker.may_lie_with_event() });
            }
            Err(_) => {}
        }
    }
    None
}

/// A quick look, which passes over most rules: only an event, a hit or the end of its cooldown can make it due.
#[inline]
pub(super) fn is_dormant(mind: &Mind, rule: &Rule, state: &RuleState) -> bool {
    // Which of these holds differs from one monster to the next, so branches would be guessed wrong.
    let is_above = !rule.threshold.unwrap_or(Share::ALL).covers(mind.body.hp, mind.body.max_hp);
    let waits = (state.ready_at > mind.scene.now)
        | rule.trigger.is_some()
        | (is_above & rule.threshold.is_some() & !has_outlasted_threshold(rule, state))
        | (rule.uses.is_some() & (state.uses >= rule.uses.unwrap_or(0)));
    waits & !(state.is_owed() | state.is_wound_up)
}

pub(crate) fn assess(mind: &Mind, index: usize) -> Result<Firing, Blocker> {
    let (rule, state) = (&mind.kind.ai.rules[index], &mind.fight.rules[index]);
    unless(rule.uses.is_some_and(|uses| state.uses >= uses), Blocker::UsedUp(state.uses))?;
    let reason = check_conditions(mind, rule, state)?;
    let left_ms = state.ready_at.saturating_sub(mind.scene.now);
    unless(left_ms > 0, Blocker::Delayed(state.delay, left_ms as f32 / 1000.0))?;
    mind.body.held_by().map_or(Ok(()), |effect| Err(Blocker::Under(effect)))?;
    if mind.brain.held_up_by == Some(Budget::Signals) && is_signal(&rule.call) {
        // After a death or a reset there is no next thought to wait for.
        unless(!rule.is_on(On::Death) && !rule.is_on(On::Reset), Blocker::OverBudget)?;
    }
    let target = Attempt::now(reading(mind, state), &rule.call, state.uses > 0).check()?;
    if let Some(wind_up) = rule.wind_up {
        verbs::check_caster(mind, mind.skill(wind_up))?;
    }
    Ok(Firing { rule: index, target, reason: Reason { rule: Some(rule.name), ..reason } })
}

/// The oldest event that waits is the one that it answers.
fn reading<'a>(mind: &'a Mind<'a>, state: &'a RuleState) -> Reading<'a> {
    Reading { event: state.events.first(), ..Reading::of(mind) }
}

pub(super) fn is_signal(call: &Call) -> bool {
    matches!(call.verb, Verb::Signal(_))
}

/// Gives the reason that says most: the threshold, or else the event, or else the first condition.
fn check_conditions(mind: &Mind, rule: &Rule, state: &RuleState) -> Result<Reason, Blocker> {
    let mut reason = None;
    if let Some(trigger) = rule.trigger {
        if let Trigger { on: On::Scripted, name: Some(id) } = trigger {
            unless(mind.kind.hooks.contains(&id) && !mind.scene.hooks.has(id), Blocker::NoHook(id))?;
        }
        reason = Some(reason_of_event(state.events.first().ok_or(Blocker::NoEvent(trigger))?));
    }
    if let Some(share) = rule.threshold {
        let below = |percent| Some(Reason::comparing(Cause::HpBelow, percent, share.percent()));
        reason = match state.crossed_at {
            _ if share.covers(mind.body.hp, mind.body.max_hp) => below(mind.body.hp_percent()),
            Some(percent) => below(percent),
            None if has_outlasted_threshold(rule, state) => reason,
            None => return Err(Blocker::Above(mind.body.hp_percent(), share)),
        };
    }
    match (rule.fires, mind.body.mode.is_engaged()) {
        (Fires::InFights, false) => return Err(Blocker::NotFighting),
        (Fires::WhenCalm, true) => return Err(Blocker::InFight),
        (_, false) => unless(rule.trigger.is_none() && !mind.is_kept_awake(), Blocker::Unwatched)?,
        _ => {}
    }
    for condition in &rule.conditions {
        let own = check_condition(reading(mind, state), condition)?;
        reason = reason.or(own);
    }
    let pattern = rule.pattern.map(|fsm| Reason::comparing(Cause::Pattern, fsm as f32, 0.0));
    Ok(reason.or(pattern).unwrap_or(Reason::of(Cause::Ready)))
}

fn has_outlasted_threshold(rule: &Rule, state: &RuleState) -> bool {
    rule.verb.is(Traits::OUTLASTS_THRESHOLD) & (state.uses > 0)
}

/// That something does not hold is no reason to act.
fn check_condition(reading: Reading, condition: &Condition) -> Result<Option<Reason>, Blocker> {
    let Some((question, must_hold)) = condition.as_short() else {
        let reason = reading.reason(&condition.formula);
        return unless(!reading.holds(&condition.formula), Blocker::Unmet(condition.formula.text, reason))
            .map(|()| Some(reason));
    };
    let measured = reading.ask(question);
    match (measured.value != 0.0, must_hold) {
        (true, true) => Ok(Some(measured.reason(question))),
        (false, false) => Ok(None),
        (false, true) => Err(Blocker::Fails(*question, measured)),
        (true, false) => Err(Blocker::Holds(question.text)),
    }
}
