//! Decisions in the debug log.

use aggrod_sim::Zone;
use aggrod_sim::internals::{Decision, EventKind};
use aggrod_wire as wire;

pub(super) fn log_decisions(zone_id: &str, zone: &Zone) {
    if !tracing::enabled!(tracing::Level::DEBUG) {
        return;
    }
    let name_of = |id| wire::name_of(zone, id);
    for event in zone.all_events() {
        if let EventKind::Decided { ref decision, reason, .. } = event.kind
            && *decision != Decision::Wait
        {
            let (entity_id, host_id) = (event.entity.to_string(), zone.host_id(event.entity).map(|id| id.to_string()));
            let (zone, tick, id) = (zone_id, event.tick, event.entity.to_bits());
            tracing::debug!(
                zone,
                tick,
                id,
                // As text too, since JavaScript rounds such numbers.
                entity_id,
                host_id,
                monster = name_of(event.entity),
                decision = decision.name(),
                reason = reason.describe(name_of),
                "decided"
            );
        }
    }
}
