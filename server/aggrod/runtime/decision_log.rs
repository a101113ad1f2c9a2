//! Decisions in the debug log.

use aggrod_sim::Zone;
use aggrod_sim::internals::{Decision, EventKind};

use crate::wire;

pub(super) fn log_decisions(zone_id: &str, zone: &Zone) {
    if !tracing::enabled!(tracing::Level::DEBUG) {
        return;
    }
    let name_of = |id| wire::name_of(zone, id);
    for event in zone.all_events() {
        if let EventKind::Decided { ref decision, reason, .. } = event.kind
            && *decision != Decision::Wait
        {
            let (zone, tick, id) = (zone_id, event.tick, event.entity.to_bits());
            tracing::debug!(
                zone,
                tick,
                id,
                monster = name_of(event.entity),
                decision = decision.name(),
                reason = reason.describe(name_of),
                "decided"
            );
        }
    }
}
