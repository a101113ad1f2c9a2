//! Watches one try, and says what was unfair in it. Like the invariant checker, it shares no logic with the monsters.

use aggrod_content::{Key, Monster, Style};
use aggrod_sim::internals::{Body, Decision, Event, EventKind};
use aggrod_sim::{Cause, EntityId, Mode, Outcome, Role, Time, Zone};
use glam::Vec3;
use serde::Serialize;

use super::script::{Quarry, Someone};
use crate::Checker;
use crate::invariants::{fights_plainly, has_a_chance};

/// Someone who has been there for the taking for this long has not earned a reset.
const AT_HAND_MS: Time = 2500;
const MARGIN_METRES: f32 = 1.5;
/// Nor has anyone, so soon after a pull.
const FIRST_MOMENTS_MS: Time = 1500;
/// A monster that is so many times as fast as a runner must hit them in two of every three of its attack intervals.
pub(super) const SPEED_MARGIN: f32 = 1.3;
const INTERVALS_MIN: Time = 10;
/// In a shorter chase, catching up counts for too much.
const CHASE_MS_MIN: Time = 15_000;
const CATCHING_UP_MS: Time = 4000;
/// Whatever `unreachable_time` says, to be held off for so long and killed is a free kill.
const FREE_KILL_MS: Time = 20_000;
const STALEMATE_MS_MIN: Time = 25_000;
/// A shorter fight in which a monster lands nothing is only a quick one.
const UNTOUCHED_MS_MIN: Time = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    FreeKill,
    MissesRunner,
    UnearnedReset,
    PetFromSafety,
    Flapping,
    EndlessFight,
    /// Any other invariant is broken.
    Stuck,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub fault: Fault,
    pub monster: Key,
    /// What follows the monster's name.
    pub sentence: String,
    pub who: Someone,
    /// When it began, and when it was certain.
    pub span: (Time, Time),
    /// How many the monster landed in that time, for [`Fault::MissesRunner`].
    pub hits: Time,
}

/// What is known of one monster in its present fight.
#[derive(Clone, Default)]
struct Watch {
    pulled_at: Option<Time>,
    at_hand_ms: Time,
    /// When it first was at a runner's heels, for how long in all, and its hits since then.
    chased_at: Option<Time>,
    chasing_ms: Time,
    /// When it last did something other than chase and attack.
    busy_at: Option<Time>,
    hits: Time,
    landed_at: Time,
    stalemate_ms: Time,
    fight_ms: Time,
    held_ms: Time,
    /// Since its last hit, how long it has been free to act, with no attacker in its range or at the end of a straight run.
    held_off_ms: Time,
}

pub(super) struct Judge {
    quarry: Key,
    checker: Checker,
    watches: Vec<(usize, Watch)>,
    /// For each player, when they last hurt a monster.
    attacks: Vec<(EntityId, Time)>,
    /// What the content has chosen to allow.
    pub note: Option<String>,
}

impl Judge {
    /// For a zone that has just been opened.
    pub fn new(zone: &Zone, quarry: &Quarry) -> Judge {
        let watches = quarry.slots(zone).into_iter().map(|slot| (slot, Watch::default())).collect();
        Judge { quarry: quarry.monster, checker: Checker::new(zone), watches, attacks: Vec::new(), note: None }
    }

    /// To be called after every tick.
    pub fn look(&mut self, zone: &Zone) -> Option<Finding> {
        let (now, first) = (zone.now(), Someone::Monster(self.watches.first()?.0));
        let monster = self.quarry;
        let at_once =
            |fault, sentence| Some(Finding { fault, monster, sentence, who: first, span: (now, now), hits: 0 });
        if let Some(violation) = self.checker.check(zone).into_iter().next() {
            let fault = match violation.invariant {
                18 => Fault::FreeKill,
                19 => Fault::Flapping,
                _ => Fault::Stuck,
            };
            return at_once(fault, format!("breaks invariant {}: {}", violation.invariant, violation.message));
        }
        for event in zone.all_events() {
            let EventKind::Hit { source: Some(source), is_direct: true, .. } = event.kind else { continue };
            match zone.state().bodies.get(source) {
                Some(pet) if is_pet_in_safety(zone, pet) => {
                    return at_once(
                        Fault::PetFromSafety,
                        "is attacked by a pet that is on safe floor, or whose owner is".to_owned(),
                    );
                }
                Some(player) if player.is_player() => {
                    self.attacks.retain(|&(other, _)| other != source);
                    self.attacks.push((source, now));
                }
                _ => {}
            }
        }
        for (slot, watch) in &mut self.watches {
            let Some(body) = zone.state().slots[*slot].occupant.and_then(|id| zone.state().bodies.get(id)) else {
                continue;
            };
            let Some(kind) = zone.monster_type(body.id) else { continue };
            let subject = Subject { zone, body, kind, attacks: &self.attacks };
            self.note = self.note.take().or_else(|| subject.choice_of_content(watch));
            if let Some((fault, sentence, lasted_ms)) = subject.judge(watch) {
                return Some(Finding {
                    fault,
                    sentence,
                    monster: kind.id,
                    who: Someone::Monster(*slot),
                    span: (now.saturating_sub(lasted_ms), now),
                    hits: watch.hits,
                });
            }
        }
        None
    }
}

fn is_pet_in_safety(zone: &Zone, body: &Body) -> bool {
    let owner = body.owner.and_then(|owner| zone.state().bodies.get(owner));
    body.role == Role::Pet && [Some(body), owner].into_iter().flatten().any(|body| zone.map().is_safe(body.position))
}

struct Subject<'a> {
    zone: &'a Zone,
    body: &'a Body,
    kind: &'a Monster,
    attacks: &'a [(EntityId, Time)],
}

impl Subject<'_> {
    /// With how long it has gone on.
    fn judge(&self, watch: &mut Watch) -> Option<(Fault, String, Time)> {
        let (zone, body, now) = (self.zone, self.body, self.zone.now());
        let mut is_touched = false;
        for event in zone.all_events() {
            match event.kind {
                EventKind::Hit { source, outcome, .. } if source == Some(body.id) && outcome != Outcome::OutOfReach => {
                    (watch.landed_at, watch.held_off_ms, is_touched) = (now, 0, true);
                    watch.hits += Time::from(watch.chased_at.is_some());
                }
                EventKind::Hit { .. } if event.entity == body.id && body.mode != Mode::Dead => {
                    is_touched = true;
                    watch.pulled_at.get_or_insert(now);
                }
                // A player who is still up to something keeps a fight going by right.
                EventKind::StatusGained { .. }
                    if zone.state().bodies.get(event.entity).is_some_and(Body::is_player) =>
                {
                    is_touched = true
                }
                _ if let Some(why) = self.unearned_reset(event, watch) => return Some((Fault::UnearnedReset, why, 0)),
                _ => {}
            }
        }
        if !body.is_alive() && watch.landed_at == 0 && watch.held_off_ms >= FREE_KILL_MS && self.is_plain() {
            let sentence = format!(
                "is killed without landing a hit, after it has been held off for {} s",
                watch.held_off_ms / 1000
            );
            return Some((Fault::FreeKill, sentence, watch.fight_ms));
        }
        if !body.mode.is_engaged() {
            *watch = Watch::default();
            return None;
        }
        let (tick_ms, is_held) = (1000 / Time::from(zone.tick_rate()), body.held_by().is_some() || body.is_pinned());
        let is_able = body.mode == Mode::Fighting && !is_held;
        let lasting = |ms: Time, goes_on: bool| if goes_on { ms + tick_ms } else { 0 };
        (watch.fight_ms, watch.held_ms) = (watch.fight_ms + tick_ms, watch.held_ms + tick_ms * Time::from(is_held));
        watch.held_off_ms +=
            tick_ms * Time::from(is_able && watch.at_hand_ms == 0 && !has_a_chance(zone, body, self.kind));
        watch.at_hand_ms = lasting(watch.at_hand_ms, self.attackers().any(|player| self.is_at_hand(player)));
        let is_casting = body.swing.is_some_and(|swing| Some(swing.skill.index) != self.kind.attack);
        if !is_able || is_casting || zone.state().fights[body.id].is_backing_off {
            watch.busy_at = Some(now);
        }
        if watch.busy_at.is_none_or(|time| now > time + CATCHING_UP_MS) && self.has_runner_at_its_heels() {
            watch.chased_at.get_or_insert(now);
            watch.chasing_ms += tick_ms;
        }
        watch.stalemate_ms = lasting(
            watch.stalemate_ms,
            is_able
                && !is_touched
                && !is_casting
                && self.is_plain()
                && self.target().is_none_or(|target| !target.is_on_the_move()),
        );

        let interval_ms =
            Time::from(self.kind.attack_interval.0.max(self.kind.delay_before_atk.0 + self.kind.delay_after_atk.0));
        let chances = watch.chasing_ms / interval_ms.max(tick_ms).next_multiple_of(tick_ms);
        let is_long_enough = chances >= INTERVALS_MIN && watch.chasing_ms >= CHASE_MS_MIN;
        if let Some(chased_at) = watch.chased_at.filter(|_| is_long_enough && watch.hits * 3 < chances * 2) {
            let sentence =
                format!("is faster than a runner, and hits them {} times where it could have {chances}", watch.hits);
            return Some((Fault::MissesRunner, sentence, now - chased_at));
        }
        let patience_ms = Time::from(zone.definition().tuning.unreachable_time.0);
        let is_endless = watch.stalemate_ms > STALEMATE_MS_MIN + 4 * patience_ms + interval_ms && body.route.is_none();
        is_endless.then(|| {
            (
                Fault::EndlessFight,
                format!("stays in a fight for {} s in which nobody is hit", watch.stalemate_ms / 1000),
                watch.stalemate_ms,
            )
        })
    }

    fn is_plain(&self) -> bool {
        fights_plainly(self.zone, self.body, self.kind)
    }

    fn target(&self) -> Option<&Body> {
        self.zone.state().bodies.get(self.body.target?)
    }

    /// Those who have lately hurt it, or another of those that were pulled.
    fn attackers(&self) -> impl Iterator<Item = &Body> {
        let is_in_group = self.zone.state().brains[self.body.id].group.is_some();
        let lately = self.attacks.iter().filter(|&&(_, time)| self.zone.now() <= time + 2 * AT_HAND_MS);
        let players = lately.filter_map(|&(player, _)| self.zone.state().bodies.living(player));
        players.filter(move |player| is_in_group || player.listed_by.contains(&self.body.id))
    }

    /// Whether they stand in the open, well within its chase rule.
    fn is_at_hand(&self, player: &Body) -> bool {
        let (kind, home) = (self.kind, self.zone.state().brains[self.body.id].home);
        let is_within = |from: Vec3, limit: Option<f32>| {
            limit.is_none_or(|limit| from.distance(player.position) < limit - MARGIN_METRES)
        };
        player.is_targetable()
            && is_within(home, kind.home_range_limit)
            && is_within(self.body.position, kind.target_distance_limit)
            && (kind.speed > 0.0 && (!player.is_on_the_move() || self.zone.definition().tuning.kiting_allowed))
            && self.zone.map_of(self.body.id).is_clear(self.body.position, player.position)
    }

    fn unearned_reset(&self, event: &Event, watch: &Watch) -> Option<String> {
        let EventKind::Decided { decision: Decision::GoHome, reason, .. } = event.kind else { return None };
        let is_its_own =
            reason.rule.is_none() && !matches!(reason.cause, Cause::Spared | Cause::GroupReset | Cause::CannotAttack);
        let since_pull_ms = watch.pulled_at.map(|time| self.zone.now() - time);
        let when = match reason.cause {
            _ if event.entity != self.body.id || !is_its_own => return None,
            Cause::TargetTooFar
                if since_pull_ms.is_some_and(|ms| ms < FIRST_MOMENTS_MS) && watch.fight_ms < FIRST_MOMENTS_MS =>
            {
                "as soon as it is pulled"
            }
            // A long chase in and out of cover earns one.
            Cause::NobodyInReach
                if watch.held_off_ms * 2 >= Time::from(self.zone.definition().tuning.unreachable_time.0) =>
            {
                return None;
            }
            _ if watch.at_hand_ms >= AT_HAND_MS && self.is_plain() => {
                "while an attacker stands in the open, within its chase rule"
            }
            _ => return None,
        };
        let name_of = |id| self.zone.entity(id).map_or("someone", |entity| entity.name).to_owned();
        Some(format!("resets and heals {when}: {}", reason.describe(name_of)))
    }

    fn has_runner_at_its_heels(&self) -> bool {
        let (body, kind) = (self.body, self.kind);
        let Some((runner, route)) = self.target().and_then(|target| Some((target, target.route.as_ref()?))) else {
            return false;
        };
        let range = if kind.style == Style::Melee { kind.reach } else { kind.range };
        self.is_plain()
            && kind.speed * body.pace() >= SPEED_MARGIN * route.speed
            && body.position.distance(runner.position) <= range + body.radius + route.speed
            && self.zone.map_of(body.id).is_clear(body.position, runner.position)
    }

    /// Why it has just died without landing a hit, if that is what its tables ask for.
    fn choice_of_content(&self, watch: &Watch) -> Option<String> {
        let (kind, content) = (self.kind, self.zone.content());
        if self.body.is_alive() || watch.landed_at > 0 || watch.fight_ms < UNTOUCHED_MS_MIN || kind.attack.is_none() {
            return None;
        }
        let speeds = || {
            content.classes.iter().filter(|class| !class.id.starts_with(super::kit::PREFIX)).map(|class| class.speed)
        };
        Some(
            match () {
                _ if watch.held_ms * 2 > watch.fight_ms => {
                    "is immune to none of stun, root and fear, so it can be held until it dies"
                }
                _ if speeds().all(|speed| kind.speed <= speed) => "is slower than every class, so it can be kited",
                _ if speeds().any(|speed| kind.speed <= speed) => {
                    "is slower than the fastest class, so it can be kited"
                }
                _ if !self.is_plain() => {
                    "can be killed without landing a hit, as its graph, role or style holds it back"
                }
                _ => return None,
            }
            .to_owned(),
        )
    }
}
