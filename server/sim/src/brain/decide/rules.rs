//! Whether each rule can fire now and, if not, what stands in its way.

use std::fmt;

use aggrod_content::{Action, Delivery, Effect, Fires, Key, Rule, Share, Skill, Target, Test, Trigger};

use super::formulas::Reading;
use super::{Intent, conditions, targets};
use crate::brain::Mind;
use crate::reason::rounded;
use crate::state::{Body, Delay, Mode, RuleState};
use crate::{Cause, EntityId, Reason};

/// A flight is repeated only with an enemy this near. Each one suspends the chase rule, so endless flights from an
/// enemy who has long gone would keep that enemy in combat for ever.
const DANGER_METRES: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Firing {
    pub rule: usize,
    pub target: EntityId,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Blocker {
    UsedUp(u32),
    NoEvent(Trigger),
    NotFighting,
    Fails(Test, Reason),
    Holds(Test),
    Delayed(Delay, f32),
    Under(Effect),
    In(Mode),
    Busy,
    AwaitingReferee,
    NoTarget(Target),
    OutOfRange(f32, f32),
    NoSightLine,
    HasStatus(Key),
    Immune(Key),
    FullHp,
    IsHelper,
    HasBegged,
    NoDanger,
    SummonLimit(&'static str),
    NoDoor(Key),
    Unmet(Key, Reason),
    NoHook(Key),
    StillRunning,
    InFight,
    Unwatched,
    NoStrays,
}

impl Blocker {
    /// Whether a rule that is owed stays owed. Otherwise its moment has passed.
    fn will_pass(&self) -> bool {
        use Blocker::*;
        matches!(
            self,
            Delayed(Delay::First, _) | Under(_) | In(_) | Busy | AwaitingReferee | OutOfRange(..) | NoSightLine
        )
    }
}

impl fmt::Display for Blocker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Blocker::UsedUp(1) => write!(out, "its one use in this fight is spent"),
            Blocker::UsedUp(uses) => write!(out, "all {uses} uses are spent"),
            Blocker::NoEvent(trigger) => write!(out, "it waits for {trigger}"),
            Blocker::NotFighting => write!(out, "it is not in a fight"),
            Blocker::Fails(test, measured) => out.write_str(&conditions::describe_failure(test, measured)),
            Blocker::Holds(test) => write!(out, "{test} holds, and must not"),
            Blocker::Delayed(Delay::First, left) => write!(out, "{} s of its first delay are left", rounded(left)),
            Blocker::Delayed(Delay::Cooldown, left) => write!(out, "{} s of its cooldown are left", rounded(left)),
            Blocker::Delayed(Delay::NextRoll, left) => {
                write!(out, "its chance failed; it rolls again in {} s", rounded(left))
            }
            Blocker::Under(effect) => write!(out, "it is under {effect}"),
            Blocker::In(mode) => write!(out, "it is {mode}"),
            Blocker::NoDoor(door) => write!(out, "this map has no door {door}"),
            Blocker::Unmet(formula, Reason { cause: Cause::Compared, value, limit, .. }) => {
                write!(out, "{formula} does not hold, with {} against {}", rounded(value), rounded(limit))
            }
            Blocker::Unmet(formula, _) => write!(out, "{formula} does not hold"),
            Blocker::NoHook(hook) => write!(out, "this program has registered no hook {hook}"),
            Blocker::InFight => write!(out, "it is in a fight"),
            Blocker::Unwatched => write!(out, "no player is near"),
            Blocker::NoStrays => write!(out, "none of its summons is away from it"),
            Blocker::StillRunning => write!(out, "its graph is still running"),
            Blocker::Busy => write!(out, "it is busy with another action"),
            Blocker::AwaitingReferee => write!(out, "it waits for the referee"),
            Blocker::NoTarget(target) => write!(out, "nobody fits the target {target}"),
            Blocker::OutOfRange(distance, range) => {
                write!(out, "its target is {} m away, beyond the skill's {} m", rounded(distance), rounded(range))
            }
            Blocker::NoSightLine => write!(out, "it has no clear line to its target"),
            Blocker::HasStatus(status) => write!(out, "{status} still lasts"),
            Blocker::Immune(status) => write!(out, "{status} would not take hold"),
            Blocker::FullHp => write!(out, "HP is full"),
            Blocker::IsHelper => write!(out, "it came as a helper, and helpers do not call on"),
            Blocker::NoDanger => write!(out, "no enemy is within {DANGER_METRES} m to flee from again"),
            Blocker::HasBegged => write!(out, "it has begged in this fight already"),
            Blocker::SummonLimit(setting) => write!(out, "the limit {setting} is reached"),
        }
    }
}

pub(super) fn due(mind: &Mind) -> Option<Intent> {
    let mut is_cast_owed = false;
    for (index, (rule, state)) in mind.kind.rules.iter().zip(&mind.fight.rules).enumerate() {
        if state.is_wound_up {
            let reason = check_conditions(mind, rule, state)
                .unwrap_or(Reason::of(rule.trigger.map_or(Cause::Ready, conditions::cause_of)));
            let firing =
                Firing { rule: index, target: mind.body.id, reason: Reason { rule: Some(rule.name), ..reason } };
            return Some(check_action(mind, rule, 0).map_or(Intent::Lapse { rule: index }, |()| Intent::Fire(firing)));
        }
        let is_owed = state.is_triggered || state.has_won_roll || state.crossed_at.is_some();
        // Thresholds that one hit has crossed fire in order, even where the higher must wait for a swing to end.
        if is_cast_owed && rule.threshold.is_some() {
            continue;
        }
        match assess(mind, index) {
            Ok(firing) => return Some(Intent::Fire(firing)),
            Err(Blocker::Busy) if rule.chance != Share::ALL && !state.has_won_roll => {
                return Some(Intent::Roll { rule: index });
            }
            Err(Blocker::Busy) => is_cast_owed |= state.crossed_at.is_some(),
            Err(blocker) if is_owed && !blocker.will_pass() => return Some(Intent::Lapse { rule: index }),
            Err(_) => {}
        }
    }
    None
}

pub(crate) fn assess(mind: &Mind, index: usize) -> Result<Firing, Blocker> {
    let (rule, state) = (&mind.kind.rules[index], &mind.fight.rules[index]);
    unless(rule.uses.is_some_and(|uses| state.uses >= uses), Blocker::UsedUp(state.uses))?;
    let reason = check_conditions(mind, rule, state)?;
    let left_ms = state.ready_at.saturating_sub(mind.scene.now);
    unless(left_ms > 0, Blocker::Delayed(state.delay, left_ms as f32 / 1000.0))?;
    mind.body.held_by().map_or(Ok(()), |effect| Err(Blocker::Under(effect)))?;
    let target = check_act(mind, rule, state.uses)?;
    if let Some(wind_up) = rule.wind_up {
        check_caster(mind, mind.skill(wind_up))?;
    }
    Ok(Firing { rule: index, target, reason: Reason { rule: Some(rule.name), ..reason } })
}

/// Whom the action of a rule or task would be on, if it can be done now. It has been done `uses` times in this fight.
pub(crate) fn check_act(mind: &Mind, rule: &Rule, uses: u32) -> Result<EntityId, Blocker> {
    match rule.skill {
        Some(skill) => check_cast(mind, rule, mind.skill(skill)),
        None => check_action(mind, rule, uses).map(|()| mind.body.id),
    }
}

fn unless(is_blocked: bool, blocker: Blocker) -> Result<(), Blocker> {
    if is_blocked { Err(blocker) } else { Ok(()) }
}

/// Gives the reason that says most: the threshold, or else the event, or else the first test.
fn check_conditions(mind: &Mind, rule: &Rule, state: &RuleState) -> Result<Reason, Blocker> {
    let mut reason = None;
    if let Some(trigger) = rule.trigger {
        if let Trigger::Scripted(id) = trigger {
            unless(mind.kind.hooks.contains(&id) && !mind.scene.catalog.hooks.has(id), Blocker::NoHook(id))?;
        }
        unless(!state.is_triggered, Blocker::NoEvent(trigger))?;
        reason = Some(Reason::of(conditions::cause_of(trigger)));
    }
    if let Some(share) = rule.threshold {
        let (holds, measured) = conditions::measure(mind, Test::HpBelow(share));
        let keeps_healing = rule.action == Action::Heal && state.uses > 0;
        reason = match state.crossed_at {
            _ if holds => Some(measured),
            Some(percent) => Some(Reason { value: percent, ..measured }),
            None if keeps_healing => reason,
            None => return Err(Blocker::Fails(Test::HpBelow(share), measured)),
        };
    }
    match (rule.fires, mind.body.mode.is_engaged()) {
        (Fires::InFights, false) => return Err(Blocker::NotFighting),
        (Fires::WhenCalm, true) => return Err(Blocker::InFight),
        (_, false) => unless(rule.trigger.is_none() && !mind.is_kept_awake(), Blocker::Unwatched)?,
        _ => {}
    }
    for &(test, must_hold) in &rule.tests {
        let (holds, measured) = conditions::measure(mind, test);
        unless(holds != must_hold, if must_hold { Blocker::Fails(test, measured) } else { Blocker::Holds(test) })?;
        reason = reason.or(must_hold.then_some(measured));
    }
    for formula in &rule.formulas {
        let (holds, measured) = Reading { mind, events: &[] }.measure(formula);
        unless(!holds, Blocker::Unmet(formula.text, measured))?;
        reason = reason.or(Some(measured));
    }
    let pattern = rule.pattern.map(|fsm| Reason::comparing(Cause::Pattern, fsm as f32, 0.0));
    Ok(reason.or(pattern).unwrap_or(Reason::of(Cause::Ready)))
}

fn check_action(mind: &Mind, rule: &Rule, uses: u32) -> Result<(), Blocker> {
    let (body, settings) = (mind.body, mind.scene.settings);
    match rule.action {
        Action::Flee | Action::Hide | Action::Beg => {
            unless(!body.mode.is_engaged(), Blocker::NotFighting)?;
            unless(mind.fight.aggro.is_empty(), Blocker::NoTarget(Target::Current))?;
            if rule.action == Action::Beg {
                unless(mind.fight.has_begged, Blocker::HasBegged)?;
            } else {
                unless(body.mode != Mode::Fighting, Blocker::In(body.mode))?;
                unless(body.has(Effect::Root), Blocker::Under(Effect::Root))?;
                let is_safe = mind.fight.aggro.iter().all(|enemy| enemy.distance > DANGER_METRES);
                unless(uses > 0 && is_safe, Blocker::NoDanger)?;
            }
            // These break off a basic attack, but let a skill finish.
            unless(body.swing.is_some_and(|swing| !mind.scene.catalog.skill(swing.skill).is_basic), Blocker::Busy)
        }
        Action::OpenDoor | Action::CloseDoor => {
            let door = rule.door.unwrap_or_default();
            unless(mind.scene.zone.level.door_number(&door).is_none(), Blocker::NoDoor(door))
        }
        Action::Recall => unless(
            !body.summons.iter().any(|&summon| mind.distance_to(mind.other(summon).position) > rule.radius),
            Blocker::NoStrays,
        ),
        Action::Teleport => {
            unless(body.swing.is_some_and(|swing| !mind.scene.catalog.skill(swing.skill).is_basic), Blocker::Busy)
        }
        Action::Run => unless(rule.errand.is_none_or(|errand| mind.wants_graph(errand)), Blocker::StillRunning),
        Action::CallHelp => {
            unless(mind.fight.aggro.is_empty(), Blocker::NotFighting)?;
            unless(mind.fight.is_helper && !settings.helpers_call_on, Blocker::IsHelper)
        }
        Action::Summon => {
            unless(u32::from(mind.brain.depth) >= settings.summon_depth, Blocker::SummonLimit("summon_depth"))?;
            unless(
                body.is_alive() && body.summons.len() as u32 >= settings.summons_per_owner,
                Blocker::SummonLimit("summons_per_owner"),
            )?;
            unless(
                mind.scene.state.summons_alive >= settings.summons_per_zone,
                Blocker::SummonLimit("summons_per_zone"),
            )
        }
        _ => Ok(()),
    }
}

fn check_cast(mind: &Mind, rule: &Rule, skill: &Skill) -> Result<EntityId, Blocker> {
    let target = targets::pick(mind, rule.target, |other| check_target(mind, rule, skill, other).is_ok());
    let target = target.ok_or(Blocker::NoTarget(rule.target))?;
    check_target(mind, rule, skill, target)?;
    if mind.body.is_alive() {
        check_caster(mind, skill)?;
    }
    Ok(target.id)
}

fn check_caster(mind: &Mind, skill: &Skill) -> Result<(), Blocker> {
    let body = mind.body;
    unless(matches!(body.mode, Mode::Fleeing | Mode::Begging), Blocker::In(body.mode))?;
    unless(mind.is_silenced_for(skill), Blocker::Under(Effect::Silence))?;
    unless(skill.delivery == Delivery::Charge && body.is_pinned(), Blocker::Under(Effect::Root))?;
    unless(body.swing.is_some() || mind.fight.is_backing_off, Blocker::Busy)?;
    unless(!mind.brain.link.may_ask(mind.scene.now), Blocker::AwaitingReferee)
}

pub(super) fn check_target(mind: &Mind, rule: &Rule, skill: &Skill, target: &Body) -> Result<(), Blocker> {
    unless(rule.action == Action::Heal && target.hp == target.max_hp, Blocker::FullHp)?;
    if let (Action::Buff | Action::Debuff, Some(status)) = (rule.action, &skill.applies) {
        unless(target.has_status(status.id), Blocker::HasStatus(status.id))?;
        unless(mind.scene.duration_on(target, status).is_none(), Blocker::Immune(status.id))?;
    }
    let distance = mind.distance_to(target.position);
    unless(distance > skill.range, Blocker::OutOfRange(distance, skill.range))?;
    let is_clear = match skill.delivery {
        Delivery::Charge => mind.scene.map.is_clear(mind.body.position, target.position),
        _ => mind.sees(target),
    };
    unless(!is_clear, Blocker::NoSightLine)
}
