//! The built-in referee's rulings on verbs that have no request of their own.

use aggrod_content::internals::verbs::{Die, SetMaxHp};
use aggrod_content::internals::{EffectKind, Qualities};

use crate::body::encounters::CHANGE_HP;
use crate::body::statuses;
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Outcome, Value, Word};
use crate::world::World;
use crate::{facts, port};

/// Returns whether it is done. As a host would, it refuses a word that it does not know.
pub(super) fn rule_on(world: &mut World, id: EntityId, word: &Word) -> bool {
    match (word.number("hp"), word.number("amount")) {
        _ if world.state.bodies.living(id).is_none() => return false,
        _ if word.name == Die::WORD.name => return die(world, id, word.subject),
        (Some(hp), _) if word.name == SetMaxHp::WORD.name => set_max_hp(world, id, hp as u32),
        (_, Some(amount)) if word.name == CHANGE_HP => change_hp(world, id, amount),
        _ if word.name == EffectKind::RemoveStatus.name => statuses::end_where(world, id, |status| {
            word.values().iter().any(|(_, value)| *value == Value::Name(status.id))
        }),
        _ => return false,
    }
    true
}

pub(super) fn set_max_hp(world: &mut World, id: EntityId, max_hp: u32) {
    let body = &world.state.bodies[id];
    let hp = (u64::from(body.hp) * u64::from(max_hp)).div_ceil(body.max_hp.into()) as u32;
    facts::set_vitals(world, id, hp, max_hp);
    world.emit(id, EventKind::Renewed);
}

fn change_hp(world: &mut World, id: EntityId, amount: f64) {
    let body = &world.state.bodies[id];
    let (was, max_hp, wanted) = (body.hp, body.max_hp, f64::from(body.hp) + amount);
    let hp = wanted.clamp(body.is(Qualities::CANNOT_DIE).into(), max_hp.into()) as u32;
    let event = match was.checked_sub(hp) {
        Some(damage) => EventKind::Hit {
            source: None,
            skill: CHANGE_HP.into(),
            outcome: Outcome::Hit,
            damage,
            hp,
            is_direct: false,
            motion: None,
        },
        None => EventKind::Healed { source: None, amount: hp - was, hp },
    };
    if hp != was {
        world.emit(id, event);
        facts::set_vitals(world, id, hp, max_hp);
    }
    if wanted < 1.0 && hp > 0 {
        facts::death_prevented(world, id, None);
    }
}

fn die(world: &mut World, id: EntityId, killer: Option<EntityId>) -> bool {
    let Some(damage) = world.state.bodies.living(id).map(|body| body.hp) else { return false };
    // Clients learn of HP from hits. This one is nobody's, so it makes no threat.
    let (skill, outcome) = (Die::WORD.name.into(), Outcome::Hit);
    world.emit(id, EventKind::Hit { source: None, skill, outcome, damage, hp: 0, is_direct: false, motion: None });
    let killer = killer.filter(|&killer| world.state.bodies.get(killer).is_some());
    port::transcribe(world, |names| {
        Some(Fact::Death { id: names.of(id)?, killer: killer.and_then(|killer| names.of(killer)) })
    });
    facts::died(world, id, killer);
    true
}
