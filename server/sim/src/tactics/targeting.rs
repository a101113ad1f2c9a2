//! Who on the aggro list is the target.

use std::cmp::Ordering;

use aggrod_content::{Effect, Millis, Position};

use super::{Intent, team};
use crate::messages::{AggroEntry, Cause, Detail, Reach, Reason};
use crate::senses::Mind;

/// Having turned from someone whom it could not hit, it does not turn back for this long.
pub(super) const STEADY_TIME: Millis = Millis(1000);

/// It fights someone of the best kind that it has, whatever the threat of the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    Fit,
    Asleep,
    /// Its chase rule forbids them, but it has yet to reach the end of its leash.
    BeyondLeash,
    OutOfReach,
    Unfit,
}

fn fitness(mind: &Mind, entry: &AggroEntry) -> Fitness {
    let enemy = mind.other(entry.id);
    let is_forbidden = mind.breach_by(enemy, entry.distance).is_some();
    let is_tolerated = mind.body.target == Some(entry.id) || mind.scene.now < mind.fight.leash_from;
    match entry.reach {
        Reach::Unseen => Fitness::Unfit,
        _ if is_forbidden && !is_tolerated => Fitness::Unfit,
        Reach::OutOfReach => Fitness::OutOfReach,
        _ if is_forbidden => Fitness::BeyondLeash,
        _ if enemy.has(Effect::Sleep) => Fitness::Asleep,
        _ => Fitness::Fit,
    }
}

pub(crate) fn change_of_target(mind: &Mind) -> Option<Intent> {
    let (aggro, target) = (&mind.fight.aggro, mind.body.target);
    let heeds_others = mind.brain.ties.is_some() || mind.kind.role == Position::Front;
    if aggro.len() == 1 && target.is_some() && !heeds_others {
        return None;
    }
    let best = aggro.iter().map(|entry| fitness(mind, entry)).min().filter(|&best| best != Fitness::Unfit);
    let counts = |entry: &&AggroEntry| Some(fitness(mind, entry)) == best;
    let retarget = |entry: &AggroEntry, reason| Intent::Retarget { target: entry.id, reason };

    let hold = mind.fight.hold.as_deref().filter(|hold| hold.until > mind.scene.now);
    if let Some((hold, holder)) = hold.and_then(|hold| Some((hold, mind.fight.entry(hold.on).filter(counts)?))) {
        let cause = if hold.is_fixation { Cause::Fixated } else { Cause::Taunted };
        return (target != Some(hold.on)).then(|| retarget(holder, Reason::of(cause).about(hold.on)));
    }
    let is_steady =
        mind.scene.now < mind.fight.effort.steady_until || (mind.is_thwarted() && best == Some(Fitness::Fit));
    if let Some((enemy, reason)) = (heeds_others && !is_steady).then(|| team::called_target(mind)).flatten() {
        return (target != Some(enemy)).then_some(Intent::TakeOn { enemy, reason });
    }
    let Some(current) = mind.target().filter(counts) else {
        let best = aggro.iter().filter(counts).min_by(|a, b| by_threat(a, b))?;
        let lost = Reason::comparing(Cause::TargetLost, best.threat as f32, 0.0).about(best.id);
        return Some(retarget(best, mind.target().map_or(lost, |old| why_not(mind, old))));
    };
    let rivals = aggro.iter().filter(|rival| rival.id != current.id);
    if is_steady {
        let may_turn = mind.scene.now >= mind.fight.effort.steady_until;
        let easier = rivals.filter(|rival| may_turn && ease(mind, rival) > ease(mind, current)).filter(counts);
        let reason = Reason::of(Cause::TargetOutOfReach).about(current.id).with(Detail::EasierTarget);
        return easier.min_by(|a, b| a.distance.total_cmp(&b.distance)).map(|rival| retarget(rival, reason));
    }
    let rivals = rivals.filter(|rival| rival.threat > needed(mind, current, rival)).filter(counts);
    let rival = rivals.min_by(|a, b| by_threat(a, b))?;
    let reason = Reason::comparing(Cause::ThreatPassed, rival.threat as f32, needed(mind, current, rival) as f32);
    Some(retarget(rival, reason.about(current.id)))
}

fn why_not(mind: &Mind, old: &AggroEntry) -> Reason {
    let reason = Reason::of(Cause::TargetOutOfReach).about(old.id);
    match fitness(mind, old) {
        Fitness::BeyondLeash => reason.with(Detail::BeyondLeash),
        _ if mind.other(old.id).has(Effect::Sleep) => reason.with(Detail::Asleep),
        _ => reason,
    }
}

/// Best is someone who stands in its range, and then someone at whom it has a straight run.
fn ease(mind: &Mind, entry: &AggroEntry) -> (bool, bool) {
    let (enemy, is_in_range) = (mind.other(entry.id), entry.reach == Reach::InRange);
    (is_in_range && !enemy.is_on_the_move(), is_in_range || mind.scene.map.is_clear(mind.body.position, enemy.position))
}

/// Never less than the target's own threat, or two enemies would take the monster from each other without end.
fn needed(mind: &Mind, current: &AggroEntry, rival: &AggroEntry) -> f64 {
    let settings = mind.scene.settings;
    let margin = if mind.is_in_melee(rival.distance) { settings.melee_margin } else { settings.ranged_margin };
    current.threat * f64::from(margin.0.max(10_000)) / 10_000.0
}

/// Most threat first, then the nearest, then the lowest id.
pub(crate) fn by_threat(a: &AggroEntry, b: &AggroEntry) -> Ordering {
    b.threat.total_cmp(&a.threat).then(a.distance.total_cmp(&b.distance)).then(a.id.cmp(&b.id))
}
