//! Changes to aggro lists that come with no hit: taunts, fixations, and threat that is shed or passed on.

use aggrod_content::{Share, Skill, ThreatEffect};

use super::aggro;
use crate::messages::host::{Fact, ThreatChange};
use crate::messages::{Cause, EntityId, Reason, Role};
use crate::port;
use crate::store::Hold;
use crate::world::{Ids, World};

/// Applies a skill's effect on threat, between its user and the one that it has landed on.
pub(crate) fn by_skill(world: &mut World, user: EntityId, skill: &Skill, target: EntityId) {
    let Some((effect, body)) = skill.threat_effect.zip(world.state.bodies.living(user)) else { return };
    let (is_wild, shed) = (matches!(body.role, Role::Monster | Role::Summon), ThreatChange::Shed(skill.threat_share));
    match effect {
        ThreatEffect::Taunt => _ = apply(world, target, user, ThreatChange::Taunt(skill.threat_time)),
        ThreatEffect::Fixate if is_wild => _ = apply(world, user, target, ThreatChange::Fixate(skill.threat_time)),
        ThreatEffect::Fixate => _ = apply(world, target, user, ThreatChange::Fixate(skill.threat_time)),
        ThreatEffect::Drop if is_wild && skill.is_hostile => _ = apply(world, user, target, shed),
        ThreatEffect::Drop | ThreatEffect::Transfer => {
            for lister in Ids::from_slice(&body.listed_by) {
                let threat = apply(world, lister, user, shed);
                if effect == ThreatEffect::Transfer {
                    apply(world, lister, target, ThreatChange::Add(threat));
                }
            }
        }
    }
}

/// Returns how much threat was shed. Only added threat lists someone who is not listed.
pub(crate) fn apply(world: &mut World, id: EntityId, enemy: EntityId, change: ThreatChange) -> f64 {
    let is_listed = world.state.fights[id].entry(enemy).is_some();
    if !is_listed && !matches!(change, ThreatChange::Add(0.0..)) {
        return 0.0;
    }
    port::transcribe(world, |names| {
        Some(Fact::Threat { monster: Some(names.of(id)?), enemy: names.of(enemy)?, sway: change })
    });
    let fight = &mut world.state.fights[id];
    let (top, mut shed) = (fight.aggro.iter().map(|entry| entry.threat).fold(0.0, f64::max), 0.0);
    match (change, fight.entry_mut(enemy)) {
        (ThreatChange::Add(threat), _) => {
            aggro::add_threat(world, id, enemy, threat, Reason::of(Cause::Ordered).about(enemy))
        }
        (ThreatChange::Shed(share), Some(entry)) => {
            let kept = entry.threat * (1.0 - f64::from(share.0.min(Share::ALL.0)) / f64::from(Share::ALL.0));
            shed = std::mem::replace(&mut entry.threat, kept) - kept;
        }
        (ThreatChange::Taunt(time), Some(entry)) => {
            entry.threat = top;
            if fight.hold.as_ref().is_none_or(|old| !old.is_fixation || old.until <= world.now) {
                fight.hold = Some(Hold { on: enemy, until: world.now + time, is_fixation: false }.into());
            }
        }
        (ThreatChange::Fixate(time), _) => {
            fight.hold = Some(Hold { on: enemy, until: world.now + time, is_fixation: true }.into())
        }
        _ => {}
    }
    world.wake(id);
    shed
}
