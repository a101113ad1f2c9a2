//! Decisions: publishing them, and remembering the last few.

use aggrod_content::Line;

use crate::messages::{Decision, EntityId, EventKind, Reason, Record};
use crate::world::World;

/// How many decisions a monster remembers.
const HISTORY_MAX: usize = 8;

/// Publishes a decision, and keeps it for whoever asks why later.
pub(crate) fn record(world: &mut World, id: EntityId, decision: Decision, reason: Reason, line: Option<Line>) {
    let repeats = |last: &Record| {
        last.decision == Decision::Wait && decision == Decision::Wait && last.reason.cause == reason.cause
    };
    let (record, history) =
        (Record { time: world.now, decision: decision.clone(), reason }, &mut world.state.histories[id]);
    match &mut history[..] {
        [.., last] if repeats(last) => *last = record,
        full if full.len() == HISTORY_MAX => {
            full.rotate_left(1);
            let oldest = std::mem::replace(&mut full[HISTORY_MAX - 1], record);
            if let Some(hosting) = world.state.hosting.as_mut().filter(|_| oldest.decision != Decision::Wait) {
                let old = hosting.old_decisions.entry(id).or_default();
                old.retain(|record| record.decision.name() != oldest.decision.name());
                old.push(oldest);
            }
        }
        // It holds no more room than it uses, as many never decide eight things.
        _ => *history = std::mem::take(history).into_iter().chain([record]).collect(),
    }
    world.emit(id, EventKind::Decided { decision, reason, line });
}
