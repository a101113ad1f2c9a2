//! A landing as its host is asked for it.

use aggrod_content::internals::EffectKind;

use crate::body::swing;
use crate::messages::Area;
use crate::messages::host::Ask;
use crate::port;
use crate::store::{Arrival, Budget, Landing, Payload};
use crate::words::{Occasion, victims_of};
use crate::world::{Ids, World};

/// `None` for what a player's own status does, which is all the host's business.
pub(super) fn ask_for(world: &mut World, Landing { caster, payload, aiming }: Landing) -> Option<Ask> {
    let scene = world.scene();
    let (user, target) = (scene.state.bodies.get(caster.id), scene.state.bodies.get(aiming.target));
    if user.is_some_and(|user| user.is_player()) {
        return None;
    }
    let (name, skill, calls, stacks, area, (victims, middle)) = match payload {
        Payload::Status { id, moment, stacks } => {
            let calls = &scene.catalog.status_effects(id)?.moments[moment as usize];
            (id, None, calls, stacks, None, (Ids::from_slice(&[scene.state.bodies.living(aiming.target)?.id]), None))
        }
        Payload::Skill { skill, arrival, growth } => {
            let skill = scene.catalog.skill(skill);
            let spot = aiming.spot.or_else(|| Some(scene.spot_for(skill, user, target?))).filter(|_| skill.area > 0.0);
            let area = spot.map(|spot| Area::of(skill.outline().grown(growth), spot.position, spot.direction));
            let is_too_far = arrival == Arrival::Swing
                && aiming.spot.is_none()
                && user.zip(target).is_some_and(|(user, target)| !swing::connects(scene, user, skill, target));
            let victims =
                if is_too_far { (Ids::new(), None) } else { victims_of(scene, caster, skill, growth, aiming) };
            (skill.id, Some(skill), &skill.effect_calls, 1, area, victims)
        }
    };
    let occasion = |other| Occasion { scene, caster, other, stacks, hits: victims.len(), middle };
    let mut effects = Vec::new();
    for victim in victims.iter().map(|&id| occasion(&scene.state.bodies[id])) {
        effects.extend(
            skill.into_iter().flat_map(|skill| victim.words_of_columns(skill)).chain(victim.words_of(calls, false)),
        );
    }
    // For a host that knows no effects: what the first victim takes.
    let total = |kind: EffectKind| {
        let own = effects.iter().filter(|word| word.name == kind.name && word.subject == victims.first().copied());
        own.filter_map(|word| word.number("amount")).sum::<f64>() as u32
    };
    let (damage, heal) = (total(EffectKind::Damage), total(EffectKind::Heal));
    if let Some(user) = user.filter(|user| user.is_alive()) {
        effects.extend(occasion(target.unwrap_or(user)).words_of(calls, true));
    }
    let ask = Ask::Use {
        skill: name,
        target: port::host_id(world, aiming.target),
        spot: aiming.spot.map(|spot| spot.position),
        damage,
        heal,
        is_last_act: user.is_none_or(|user| !user.is_alive()),
        area,
        victims: victims.iter().filter_map(|&id| port::host_id(world, id)).collect(),
        effects,
    };
    world.spend(Budget::Areas, victims.len().max(1));
    Some(ask)
}
