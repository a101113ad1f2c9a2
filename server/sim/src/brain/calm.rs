//! A monster that is in no fight.

use super::{Choice, graphs, notice, rules};
use crate::messages::{Cause, Detail, Mode, Reason, Role};
use crate::senses::Mind;
use crate::store::HelpCall;
use crate::tactics::{Intent, escort, orders, roam};

pub(super) fn decide(mind: &Mind) -> Option<Choice> {
    let (scene, brain) = (mind.scene, mind.brain);
    if brain.is_outdated {
        return Some(Choice::Act(Intent::TakeNewContent));
    }
    if mind.body.is_bodiless {
        return graphs::next(mind);
    }
    if orders::is_retiring(mind) {
        return orders::retire(mind).map(Choice::Act);
    }
    if let Some(&call) = brain.call.as_deref() {
        return (scene.now >= call.join_at).then(|| Choice::Act(answer(mind, call)));
    }
    let duty = || stand_by_owner(mind).or_else(|| escort::assist(mind)).or_else(|| orders::attack(mind));
    if let Some(choice) = rules::due(mind).or_else(|| duty().map(Choice::Act)) {
        return Some(choice);
    }
    if !mind.is_kept_awake() && mind.body.role != Role::Pet && !mind.is_companion() {
        // With nobody to see it, it need not walk.
        let is_astray = mind.is_astray() && !scene.state.is_resting(mind.body.id);
        return is_astray.then_some(Choice::Act(Intent::Teleport { to: brain.home }));
    }
    let enemy = || (!mind.is_led_by_graph()).then(|| notice::enemy(mind))?;
    let fight = brain
        .may_start_fight(scene.now)
        .then(|| {
            enemy()
                .or_else(|| notice::kin_in_trouble(mind))
                .or_else(|| notice::group_at_war(mind))
                .or_else(|| notice::fleeing_kin(mind))
        })
        .flatten();
    let own_way = || mind.has_own_way().then(|| roam::move_about(mind))?.map(Choice::Act);
    fight.map(Choice::Act).or_else(|| graphs::next(mind)).or_else(own_way)
}

fn answer(mind: &Mind, call: HelpCall) -> Intent {
    let bodies = &mind.scene.state.bodies;
    let enemies = [bodies.living(call.caller).and_then(|caller| caller.target), Some(call.enemy)];
    let enemy = enemies.into_iter().filter_map(|enemy| bodies.living(enemy?)).find(|enemy| mind.would_pursue(enemy));
    let reason = Reason::of(Cause::HelpCalled).about(call.caller);
    let has_fled = mind.scene.settings.kin_join_fleeing
        && bodies.get(call.caller).is_some_and(|caller| caller.mode == Mode::Fleeing);
    let reason = if has_fled { reason.with(Detail::KinFled) } else { reason };
    enemy.map_or(Intent::IgnoreCall, |enemy| Intent::Engage { enemy: enemy.id, reason })
}

fn stand_by_owner(mind: &Mind) -> Option<Intent> {
    if mind.body.role == Role::Monster {
        return None;
    }
    let owner = mind.other(mind.body.owner?);
    let enemy = mind.scene.state.bodies.living(owner.target?).filter(|enemy| mind.would_pursue(enemy))?;
    Some(Intent::Engage { enemy: enemy.id, reason: Reason::of(Cause::OwnerFights).about(owner.id) })
}
