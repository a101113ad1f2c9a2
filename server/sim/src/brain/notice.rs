//! What draws a calm monster into a fight.

use aggrod_content::{FirstTarget, Temperament};
use smallvec::SmallVec;

use crate::index::Layers;
use crate::messages::{Cause, Decision, Mode, Reach, Reason, Record, rounded};
use crate::senses::Mind;
use crate::store::{Body, HelpCall, Stage};
use crate::tactics::flight::BESIDE_KIN_METRES;
use crate::tactics::{Intent, orders, sight};
use crate::words::Reading;
use crate::words::picks::{self, Picked};

/// Kin counts as under attack for this long after a hit.
const ALARM_MS: u64 = 500;
/// How far an explanation looks for an enemy: as far as any sight can be.
const LOOK_METRES: f32 = 200.0;

pub(super) fn enemy(mind: &Mind) -> Option<Intent> {
    let seen_ms = || mind.body.suspicion().map_or(0, |suspicion| suspicion.seen_ms);
    let is_sure = mind.kind.suspicion_time.is_none_or(|time| seen_ms() >= time.0);
    is_sure.then(|| in_sight(mind))?.map(|(enemy, reason)| Intent::Engage { enemy: enemy.id, reason })
}

/// The one with whom it would start a fight, and why.
pub(super) fn in_sight<'a>(mind: &'a Mind<'a>) -> Option<(&'a Body, Reason)> {
    // Far from any player, a companion would only give its fight up again.
    if mind.temperament() != Temperament::Aggressive || (mind.is_companion() && !mind.is_kept_awake()) {
        return None;
    }
    let (scene, position, sight) = (mind.scene, mind.body.position, mind.brain.sight);
    let enemies = mind.enemy_sides();
    let is_noticed = |enemy: &Body| sight::is_noticed(mind, enemy);
    let enemy = if let Some(pick) = mind.kind.ai.notices {
        mind.other(picks::target(Reading::of(mind), pick, &|enemy| mind.would_pursue(enemy))?.id)
    } else if mind.kind.first_target == [FirstTarget::Nearest] {
        scene.nearest(enemies, position, sight, is_noticed)?
    } else {
        let in_sight = scene.gather(enemies, position, sight, is_noticed);
        let mut candidates: SmallVec<[&Body; 32]> = in_sight.iter().map(|&id| mind.other(id)).collect();
        for formula in &mind.kind.ai.first_target {
            let rank = |body| Reading::of(mind).about(Picked::of(body)).value(formula);
            let best = candidates.iter().map(|body| rank(body)).fold(f64::INFINITY, f64::min);
            candidates.retain(|body| rank(body) == best);
        }
        *candidates.first()?
    };
    Some((
        enemy,
        Reason::comparing(Cause::Noticed, mind.distance_to(enemy.position), mind.notice_range(enemy, sight))
            .about(enemy.id),
    ))
}

pub(super) fn kin_in_trouble(mind: &Mind) -> Option<Intent> {
    if !mind.kind.kin_response || mind.is_companion() {
        return None;
    }
    let scene = mind.scene;
    // There are far fewer enemies than kin to look through.
    let strangers = !scene.catalog.allies_of(mind.body.side);
    if mind.kind.target_distance_limit.is_some_and(|limit| !scene.has_anyone(strangers, mind.body.position, limit)) {
        return None;
    }
    let trouble_of = |kin: &Body| {
        let attacker = kin.attacker.filter(|_| scene.now <= kin.attacked_at + ALARM_MS && kin.mode != Mode::Returning);
        let target = kin.target.filter(|_| scene.settings.helpers_call_on);
        let (enemy, cause) =
            attacker.map(|id| (id, Cause::KinAttacked)).or(target.map(|id| (id, Cause::KinFighting)))?;
        scene.state.bodies.living(enemy).filter(|enemy| mind.would_pursue(enemy)).map(|enemy| (enemy.id, cause))
    };
    let needs_help = |kin: &Body| mind.is_kin(kin) && trouble_of(kin).is_some() && mind.sees(kin);
    let range = mind.kind.kin_range;
    let kin = scene.nearest_in(
        Layers::alarmed(scene.catalog.allies_of(mind.body.side)),
        mind.body.position,
        range,
        needs_help,
    )?;
    let (enemy, cause) = trouble_of(kin)?;
    Some(Intent::Engage {
        enemy,
        reason: Reason::comparing(cause, mind.distance_to(kin.position), range).about(kin.id),
    })
}

/// For one that could not join its group's fight when that began.
pub(super) fn group_at_war(mind: &Mind) -> Option<Intent> {
    mind.group().filter(|mate| mate.mode == Mode::Fighting && mind.scene.meets(mind.body, mate)).find_map(|mate| {
        let enemy = mind.other(mate.target?);
        let reason = Reason::of(Cause::GroupEngaged).about(mate.id);
        let is_stood_down = |record: &Record| record.decision == Decision::StandDown && record.reason.rule.is_some();
        // Content that has lately taken it out of the fight would only do so again.
        let may_join = mind.would_pursue(enemy) && !mind.scene.state.histories[mind.body.id].iter().any(is_stood_down);
        may_join.then_some(Intent::Engage { enemy: enemy.id, reason })
    })
}

/// Kin that has fled to its side counts as a call for help.
pub(super) fn fleeing_kin(mind: &Mind) -> Option<Intent> {
    const JOIN_MS: u64 = 1000;
    let scene = mind.scene;
    if !scene.settings.kin_join_fleeing || mind.is_companion() {
        return None;
    }
    let enemy_of = |kin: &Body| {
        let mut listed = kin.target.into_iter().chain(scene.state.fights[kin.id].aggro.iter().map(|entry| entry.id));
        listed.find(|&enemy| mind.would_pursue(mind.other(enemy)))
    };
    let has_fled =
        |kin: &Body| kin.mode == Mode::Fleeing && mind.is_kin(kin) && mind.sees(kin) && enemy_of(kin).is_some();
    let kin = scene.nearest_in(
        Layers::alarmed(scene.catalog.allies_of(mind.body.side)),
        mind.body.position,
        BESIDE_KIN_METRES,
        has_fled,
    )?;
    Some(Intent::HeedCall(HelpCall { caller: kin.id, enemy: enemy_of(kin)?, join_at: scene.now + JOIN_MS }))
}

/// Why a calm monster is starting no fight, for whoever asks.
pub(crate) fn why_not(mind: &Mind, name_of: impl Fn(&Body) -> String) -> String {
    let (scene, brain) = (mind.scene, mind.brain);
    let seconds_to = |time: u64| rounded((time - scene.now) as f32 / 1000.0);
    let nearest = scene.nearest(mind.enemy_sides(), mind.body.position, LOOK_METRES, |body| {
        body.is_alive() && scene.meets(mind.body, body) && (body.is_player() || mind.is_enemy(body))
    });
    let enemy = match nearest {
        _ if mind.body.is_bodiless => return "it is a director".to_owned(),
        _ if orders::is_retiring(mind) => return "it has been withdrawn, or told to fall back".to_owned(),
        _ if mind.temperament() == Temperament::Passive => return "it is passive".to_owned(),
        _ if scene.now < brain.fade_until => return format!("it fades in for {} s more", seconds_to(brain.fade_until)),
        _ if mind.encounter().is_some_and(|encounter| encounter.stage == Stage::Won) => {
            return "its encounter is won".to_owned();
        }
        _ if scene.now < brain.truce_until => {
            return format!("it was spared, and keeps the peace for {} s more", seconds_to(brain.truce_until));
        }
        _ if !mind.is_kept_awake() => return "it sleeps, as no player is near".to_owned(),
        _ if !mind.has_part_to_play() => return "it has nothing to attack with".to_owned(),
        None => return "no enemy is near".to_owned(),
        Some(enemy) => enemy,
    };
    let distance = mind.distance_to(enemy.position);
    let obstacle = match mind.reach_of(enemy, distance) {
        _ if let Some(formula) = mind.kind.ai.hostile_to.as_ref().filter(|_| !mind.is_enemy(enemy)) => {
            return format!("{formula} does not hold for {}, who is nearest", name_of(enemy));
        }
        _ if distance > brain.sight => format!("is beyond its sight of {} m", rounded(brain.sight)),
        Reach::Unseen => "is hidden, on safe floor or resetting".to_owned(),
        _ if !mind.sees(enemy) => "is behind a wall, floor or door".to_owned(),
        _ if !mind.has_in_cone(enemy) => format!("is outside its cone of {} degrees", mind.kind.sight_arc),
        _ if !mind.makes_out(enemy, brain.sight) => {
            let by = if mind.keenness_for(enemy) < 1.0 { "their stealth" } else { "its notice_range" };
            format!("is beyond the {} m that {by} leaves it", rounded(mind.notice_range(enemy, brain.sight)))
        }
        Reach::OutOfReach => "cannot be reached".to_owned(),
        _ if mind.shuns(enemy) => "has not moved since a fight that came to nothing".to_owned(),
        _ if !mind.would_pursue(enemy) => "is beyond what its chase rule allows".to_owned(),
        _ if let Some(pick) = mind.kind.ai.notices
            && picks::all(Reading::of(mind), pick, &|_| true).is_empty() =>
        {
            format!("does not fit the pick {pick}")
        }
        _ if let Some(time) = mind.kind.suspicion_time.filter(|_| self::enemy(mind).is_none()) => {
            let seen_ms = mind.body.suspicion().map_or(0, |suspicion| suspicion.seen_ms);
            format!(
                "has been in its sight for {} s of the {} s that it needs",
                rounded(seen_ms as f32 / 1000.0),
                time.seconds()
            )
        }
        _ if mind.is_led_by_graph() => "is left alone by its graph".to_owned(),
        _ => "will be noticed at the next thought".to_owned(),
    };
    format!("the nearest enemy, {} at {} m, {obstacle}", name_of(enemy), rounded(distance))
}
