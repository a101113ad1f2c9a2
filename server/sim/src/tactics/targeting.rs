//! Who on the aggro list is the target.

use std::cmp::Ordering;

use aggrod_content::Position;

use super::{Intent, team};
use crate::messages::{AggroEntry, Cause, Reach, Reason};
use crate::senses::Mind;

pub(crate) fn change_of_target(mind: &Mind) -> Option<Intent> {
    let (aggro, target) = (&mind.fight.aggro, mind.body.target);
    let heeds_others = mind.brain.ties.is_some() || mind.kind.role == Position::Front;
    if aggro.len() == 1 && target.is_some() && !heeds_others {
        return None;
    }
    let anyone_can_be_hit = aggro.iter().any(|entry| entry.reach.can_be_hit());
    let counts = |entry: &&AggroEntry| entry.reach.can_be_hit() || (!anyone_can_be_hit && entry.reach != Reach::Unseen);
    let retarget = |entry: &AggroEntry, reason| Intent::Retarget { target: entry.id, reason };

    let hold = mind.fight.hold.filter(|hold| hold.until > mind.scene.now);
    if let Some((hold, holder)) = hold.and_then(|hold| Some((hold, mind.fight.entry(hold.on).filter(counts)?))) {
        let cause = if hold.is_fixation { Cause::Fixated } else { Cause::Taunted };
        return (target != Some(hold.on)).then(|| retarget(holder, Reason::of(cause).about(hold.on)));
    }
    if let Some((enemy, reason)) = heeds_others.then(|| team::called_target(mind)).flatten() {
        return (target != Some(enemy)).then_some(Intent::TakeOn { enemy, reason });
    }
    let Some(current) = target.and_then(|target| mind.fight.entry(target)).filter(counts) else {
        let best = aggro.iter().filter(counts).min_by(|a, b| by_threat(a, b))?;
        let lost = Reason::comparing(Cause::TargetLost, best.threat as f32, 0.0).about(best.id);
        return Some(retarget(best, target.map_or(lost, |old| Reason::of(Cause::TargetOutOfReach).about(old))));
    };
    let rivals = aggro.iter().filter(counts).filter(|rival| rival.id != current.id);
    let rival = rivals.filter(|rival| rival.threat > needed(mind, current, rival)).min_by(|a, b| by_threat(a, b))?;
    let reason = Reason::comparing(Cause::ThreatPassed, rival.threat as f32, needed(mind, current, rival) as f32);
    Some(retarget(rival, reason.about(current.id)))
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
