//! Invariants on the order of events: one action at a time, statuses that forbid, cooldowns and limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_content::internals::{Amount, Traits};
use aggrod_content::{Content, Effect, Key, Monster};
use aggrod_sim::internals::{Decision, Event, EventKind, Reason};
use aggrod_sim::{Cause, EntityId, Mode, Outcome, Stance, Time, Zone};

use super::{Findings, Life};

#[derive(Debug, Default)]
pub(super) struct Log {
    /// As last announced.
    pub stance: Option<Stance>,
    pub chased: Option<EntityId>,
    /// When it last attacked or decided anything.
    pub active_at: Time,
    /// It has spawned or settled, and nothing has happened to it since.
    pub is_fresh: bool,
    /// It has chosen a new home by a teleport, in this tick.
    pub has_moved_home: bool,
    statuses: Vec<(Key, Effect)>,
    busy_until: Time,
    has_died: bool,
    /// It has said that it will take another type, or has taken one.
    pub has_become: bool,
    /// The same, since it last settled.
    pub has_become_in_fight: bool,
    last_attack: Option<Time>,
    /// For each rule that has fired in this fight: how often, and when last.
    firings: Vec<(Key, u32, Time)>,
}

impl Log {
    fn is_held(&self) -> bool {
        self.statuses.iter().any(|(_, effect)| matches!(effect, Effect::Stun | Effect::Sleep | Effect::Fear))
    }
}

pub(super) fn check_event(found: &mut Findings, lives: &mut BTreeMap<EntityId, Life>, event: &Event) {
    let (id, now) = (event.entity, found.zone.now());
    if let EventKind::Hit { source: Some(source), skill, is_direct: true, outcome: Outcome::Hit, .. } = event.kind {
        let is_held =
            lives.get(&source).is_some_and(|life| life.actions.is_held()) && needs_body(found.zone, source, skill);
        found.require(8, source, !is_held, "landed a hit while held");
    }
    let Some(log) = lives.get_mut(&id).map(|life| &mut life.actions) else {
        return found.require(3, id, false, "has an event outside its life");
    };
    log.is_fresh =
        matches!(event.kind, EventKind::Spawned { .. } | EventKind::Decided { decision: Decision::Settle, .. });
    match event.kind {
        EventKind::Stance(stance) => log.stance = Some(stance),
        EventKind::StatusGained { status, .. } => {
            // It replaces one with its id, whose effect older content may have made another.
            log.statuses.retain(|(known, _)| *known != status.id);
            log.statuses.push((status.id, status.effect));
        }
        EventKind::StatusLost { status } => log.statuses.retain(|(known, _)| *known != status),
        EventKind::Interrupted => log.busy_until = 0,
        EventKind::Died { .. } => found.require(2, id, !std::mem::replace(&mut log.has_died, true), "died twice"),
        EventKind::Swung { skill, wind_up, recovery, .. } => {
            check_swing(found, id, log, skill);
            (log.busy_until, log.active_at) = (now + wind_up + recovery, now);
        }
        EventKind::Decided { ref decision, reason, .. } => {
            log.active_at = now;
            match reason.graph_line {
                Some(_) => found.require(8, id, !log.is_held(), "ran a graph while held"),
                // The end of a rule's verb is no firing, and nor are its steps.
                None if matches!(reason.cause, Cause::NodeEnded | Cause::Graph | Cause::AwaitingReferee) => {}
                None => check_rule(found, id, log, decision, reason),
            }
            match *decision {
                Decision::Chase { target } => log.chased = Some(target),
                Decision::GoHome => (log.firings, log.last_attack) = (Vec::new(), None),
                Decision::StandDown => log.firings.clear(),
                Decision::Word(ref word) if word.name == "become" => {
                    (log.has_become, log.has_become_in_fight) = (true, true)
                }
                Decision::Settle => log.has_become_in_fight = false,
                Decision::Teleport => log.has_moved_home = true,
                _ => {}
            }
        }
        // New content starts a calm monster's rules afresh.
        EventKind::Renewed if log.has_become || log.stance.is_none_or(|stance| stance.mode == Mode::Idle) => {
            (log.firings, log.last_attack) = (Vec::new(), None)
        }
        _ => {}
    }
}

/// An area, a projectile, a status and a triggered skill all land whatever has become of their user.
fn needs_body(zone: &Zone, user: EntityId, id: Key) -> bool {
    let is_free = |content: &Arc<Content>| {
        let of_statuses = content.status_effects.values().flat_map(|effects| effects.moments.iter().flatten());
        let mut effects = content.skills.iter().flat_map(|skill| &skill.effect_calls).chain(of_statuses);
        let mut triggers = content.monsters.iter().flat_map(Monster::calls).filter(|call| !call.word.is_bodily());
        content.skill(&id).is_some_and(|skill| !skill.is_plain)
            || effects.any(|effect| effect.name == Some(id))
            || triggers.any(|call| call.skill.is_some_and(|skill| content.skills[skill as usize].id == id))
    };
    !zone.numbered_versions().iter().any(is_free)
        && zone.monster_type(user).is_some_and(|kind| kind.projectile.is_none())
}

fn check_swing(found: &mut Findings, id: EntityId, log: &mut Log, skill: Key) {
    let now = found.zone.now();
    found.require(1, id, now >= log.busy_until, "started an attack before its last had ended");
    found.require(8, id, !log.is_held(), "started an attack while held");
    let mode = log.stance.map_or(Mode::Idle, |stance| stance.mode);
    found.require(8, id, matches!(mode, Mode::Idle | Mode::Fighting), "started an attack in a mode that has none");
    if let Some(kind) = found.zone.monster_type(id).filter(|_| skill == "attack") {
        let is_due = log.last_attack.replace(now).is_none_or(|last| now >= last + kind.attack_interval);
        found.require(9, id, is_due, "attacked before its interval had passed");
    }
}

fn check_rule(found: &mut Findings, id: EntityId, log: &mut Log, decision: &Decision, reason: Reason) {
    let (now, Some((name, kind))) = (found.zone.now(), reason.rule.zip(found.zone.monster_type(id))) else { return };
    // A skill in the `skills` column may share its name with a rule, and then the two cannot be told apart.
    let mut named = kind.ai.rules.iter().filter(|rule| rule.name == name);
    let (Some(rule), None) = (named.next(), named.next()) else { return };
    // The rule may be one of content that the monster has given up since, in this same tick.
    let is_renewed = |event: &Event| event.entity == id && event.kind == EventKind::Renewed;
    let is_change =
        |event: &Event| matches!(&event.kind, EventKind::Decided { decision, .. } if decision.name() == "become");
    let may_have_changed =
        || found.zone.numbered_versions().len() > 1 || log.has_become || found.zone.all_events().iter().any(is_change);
    if found.zone.all_events().iter().any(is_renewed) && may_have_changed() {
        return;
    }
    // One firing can be several decisions, such as a line and a deed, or a summon of several types.
    let is_for_each = ["tag", "untag", "add_standing", "enlist"].contains(&rule.call.word.name);
    let is_several = is_for_each || rule.call.names("summon").len() > 1 || !rule.call.word.is(Traits::SPEAKS);
    if is_several && log.firings.iter().any(|&(other, _, time)| (other, time) == (name, now)) {
        return;
    }
    let last = log.firings.iter().position(|firing| firing.0 == name).map(|at| log.firings.swap_remove(at));
    let uses = last.map_or(1, |(_, uses, _)| uses + 1);
    log.firings.push((name, uses, now));
    found.require(9, id, rule.uses.is_none_or(|limit| uses <= limit), "fired a rule beyond its use limit");
    found.require(
        9,
        id,
        rule.counts_each_event() || last.is_none_or(|(.., time)| now >= time + rule.cooldown.0),
        "fired a rule on cooldown",
    );
    found.require(8, id, !log.is_held(), "fired a rule while held");
    if let Decision::HelpCall { helpers: count, .. } | Decision::Summon { count, .. } = *decision {
        let most = rule.call.amount("count").map_or(0.0, Amount::most);
        found.require(10, id, f64::from(count) <= most, "brought more than its rule's count");
    }
}
