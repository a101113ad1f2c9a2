//! What draws a calm monster into a fight.

use aggrod_content::{FirstTarget, Temperament};
use smallvec::SmallVec;

use super::Intent;
use crate::brain::Mind;
use crate::state::{Body, Mode, Role};
use crate::{Cause, Reason};

/// Kin counts as under attack for this long after a hit.
const ALARM_MS: u64 = 500;

pub(super) fn enemy(mind: &Mind) -> Option<Intent> {
    if mind.kind.temperament != Temperament::Aggressive {
        return None;
    }
    let (scene, position, sight) = (mind.scene, mind.body.position, mind.brain.sight);
    let enemies = scene.catalog.enemies_of(mind.body.side);
    let is_noticed = |enemy: &Body| enemy.is_targetable() && mind.would_pursue(enemy) && mind.sees(enemy);
    let enemy = if mind.kind.first_target.first() == Some(&FirstTarget::Nearest) && mind.kind.first_target.len() == 1 {
        scene.nearest(enemies, position, sight, is_noticed)?
    } else {
        let in_sight = scene.gather(enemies, position, sight, is_noticed);
        let mut candidates: SmallVec<[&Body; 32]> = in_sight.iter().map(|&id| mind.other(id)).collect();
        for &rule in &mind.kind.first_target {
            let best = candidates.iter().map(|body| rank(mind, rule, body)).fold(f64::INFINITY, f64::min);
            candidates.retain(|body| rank(mind, rule, body) == best);
        }
        *candidates.first()?
    };
    let reason = Reason::comparing(Cause::Noticed, mind.distance_to(enemy.position), sight).about(enemy.id);
    Some(Intent::Engage { enemy: enemy.id, reason })
}

/// Lower is better. Where nobody fits a rule all rank the same, which skips it.
fn rank(mind: &Mind, rule: FirstTarget, body: &Body) -> f64 {
    let unless = |fits: bool| if fits { 0.0 } else { 1.0 };
    match rule {
        FirstTarget::LowestLevel => body.level.into(),
        FirstTarget::LowestHp => body.hp.into(),
        FirstTarget::Nearest => mind.distance_to(body.position).into(),
        FirstTarget::Sitting => unless(body.is_sitting),
        FirstTarget::Character => unless(body.is_player()),
        FirstTarget::Summon => unless(body.role == Role::Pet),
        FirstTarget::Class(class) => unless(body.is_player() && body.kind == class),
    }
}

pub(super) fn kin_in_trouble(mind: &Mind) -> Option<Intent> {
    if !mind.kind.kin_response {
        return None;
    }
    let scene = mind.scene;
    let trouble_of = |kin: &Body| {
        let attacker = kin.attacker.filter(|_| scene.now <= kin.attacked_at + ALARM_MS && kin.mode != Mode::Returning);
        let target = kin.target.filter(|_| scene.settings.helpers_call_on);
        let (enemy, cause) =
            attacker.map(|id| (id, Cause::KinAttacked)).or(target.map(|id| (id, Cause::KinFighting)))?;
        scene.state.bodies.living(enemy).filter(|enemy| mind.would_pursue(enemy)).map(|enemy| (enemy.id, cause))
    };
    let needs_help = |kin: &Body| mind.is_kin(kin) && trouble_of(kin).is_some() && mind.sees(kin);
    let range = mind.kind.kin_range;
    let kin = scene.nearest(scene.catalog.allies_of(mind.body.side), mind.body.position, range, needs_help)?;
    let (enemy, cause) = trouble_of(kin)?;
    Some(Intent::Engage {
        enemy,
        reason: Reason::comparing(cause, mind.distance_to(kin.position), range).about(kin.id),
    })
}
