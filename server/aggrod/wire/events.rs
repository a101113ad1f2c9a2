use aggrod_proto::v1 as pb;
use aggrod_proto::v1::event::Kind;
use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{EntityId, Removal, Zone};

use super::{decisions, entities, id_or_zero, same_names, text_or_empty, vec3};

/// The entity as it is now, or `None` if it is gone.
pub fn appearance(zone: &Zone, id: EntityId) -> Option<pb::Event> {
    let kind = Kind::Appeared(entities::entity(zone, zone.entity(id)?).into());
    Some(pb::Event { entity_id: id.to_bits(), tick: zone.current_tick(), kind: Some(kind) })
}

pub fn removal(zone: &Zone, id: EntityId, why: Removal) -> pb::Event {
    let why = same_names!(why, Removal: Corpse | Left | Dismissed | OutOfView | Hidden).into();
    pb::Event { entity_id: id.to_bits(), tick: zone.current_tick(), kind: Some(Kind::Removed(pb::Removed { why })) }
}

pub fn event(zone: &Zone, event: &Event) -> Option<pb::Event> {
    match event.kind {
        // It may have hidden again since, and where it is now must not leak.
        EventKind::Renewed if zone.entity(event.entity)?.is_hidden => None,
        EventKind::Renewed => appearance(zone, event.entity),
        _ => change(event),
    }
}

/// `None` for an entity's coming and going, which a view decides.
pub(super) fn change(event: &Event) -> Option<pb::Event> {
    let kind = match event.kind {
        EventKind::Spawned { .. } | EventKind::Removed(_) | EventKind::Renewed => return None,
        EventKind::Moved(ref route) => Kind::Moved(entities::route(route)),
        EventKind::Stopped { position } => {
            Kind::Stopped(pb::Stopped { position: Some(vec3(position)), teleported: false })
        }
        EventKind::Teleported { position } => {
            Kind::Stopped(pb::Stopped { position: Some(vec3(position)), teleported: true })
        }
        EventKind::Stance(stance) => Kind::Stance(entities::stance(stance)),
        EventKind::Swung { skill, target, motion, wind_up, recovery, area } => Kind::Swung(pb::Swung {
            skill: skill.to_string(),
            target_id: target.to_bits(),
            motion: motion.to_string(),
            wind_up_ms: wind_up.0,
            recovery_ms: recovery.0,
            area: area.map(|(centre, radius)| pb::Circle { centre: Some(vec3(centre)), radius }),
        }),
        EventKind::Emoted { emote } => Kind::Emoted(pb::Emoted { emote: emote.to_string() }),
        EventKind::Interrupted => Kind::Interrupted(pb::Interrupted {}),
        EventKind::Hit { source, skill, outcome, damage, hp, is_direct, motion } => Kind::Hit(pb::Hit {
            source_id: id_or_zero(source),
            skill: skill.to_string(),
            outcome: same_names!(outcome, Outcome: Hit | Miss | Block | Immune | OutOfReach).into(),
            damage,
            hp,
            over_time: !is_direct,
            motion: text_or_empty(motion),
        }),
        EventKind::Healed { source, amount, hp } => {
            Kind::Healed(pb::Healed { source_id: id_or_zero(source), amount, hp })
        }
        EventKind::StatusGained { status, duration, motion } => Kind::StatusGained(pb::StatusGained {
            status: Some(entities::status(&status, duration)),
            motion: text_or_empty(motion),
        }),
        EventKind::StatusLost { status } => Kind::StatusLost(pb::StatusLost { status_id: status.to_string() }),
        EventKind::Died { killer, credit, motion, corpse } => Kind::Died(pb::Died {
            killer_id: id_or_zero(killer),
            credit_id: id_or_zero(credit),
            motion: motion.to_string(),
            corpse_ms: corpse.0,
        }),
        EventKind::Decided { ref decision, reason, line } => {
            Kind::Decision(decisions::decision(decision, reason, line))
        }
    };
    Some(pb::Event { entity_id: event.entity.to_bits(), tick: event.tick, kind: Some(kind) })
}
