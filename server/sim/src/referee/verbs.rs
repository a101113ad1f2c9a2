//! The built-in referee's rulings on verbs that have no request of their own.

use aggrod_content::internals::verbs::Die;

use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Outcome, Word};
use crate::world::World;
use crate::{facts, port};

/// Returns whether it is done. As a host would, it refuses a word that it does not know.
pub(super) fn rule_on(world: &mut World, id: EntityId, word: &Word) -> bool {
    word.name == Die::WORD.name && die(world, id, word.subject)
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
