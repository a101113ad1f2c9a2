//! Keeps a monster out of the streams of those for whom it does not exist, even as a source or a target.

use super::{EventBatch, Update};
use crate::messages::{EntityId, Event, EventKind, Value};
use crate::store::Body;
use crate::world::Scene;

fn names_any(event: &Event, is_veiled: impl Fn(EntityId) -> bool) -> bool {
    let is_named = |id: Option<EntityId>| id.is_some_and(&is_veiled);
    is_veiled(event.entity)
        || match &event.kind {
            EventKind::Hit { source, .. } | EventKind::Healed { source, .. } => is_named(*source),
            EventKind::Died { killer, .. } => is_named(*killer),
            EventKind::Swung { target, .. } => is_veiled(*target),
            EventKind::Stance(stance) => is_named(stance.target),
            EventKind::Word(word) => is_named(word.subject),
            EventKind::Decided { decision, reason, line } => {
                let mut is_any =
                    is_named(reason.other) || is_named(line.and_then(|line| EntityId::from_bits(line.named)));
                decision.visit_values(|_, value| is_any |= matches!(value, Some(Value::Entity(id)) if is_veiled(id)));
                is_any
            }
            _ => false,
        }
}

/// Whoever is in view and has lost an event so is sent whole, as their HP or stance may have changed.
pub(super) fn strike_out(scene: Scene, eye: &Body, batch: &EventBatch, known: &[EntityId], update: &mut Update) {
    let is_veiled = |id| scene.state.bodies.get(id).is_some_and(|body| !scene.meets(eye, body));
    update.events.retain(|&at| {
        let event = &batch.events()[at as usize];
        let is_struck = names_any(event, is_veiled);
        let changes_state = !matches!(event.kind, EventKind::Swung { .. } | EventKind::Decided { .. });
        if is_struck && changes_state && !update.renewed.contains(&event.entity) && known.contains(&event.entity) {
            update.renewed.push(event.entity);
        }
        !is_struck
    });
}
