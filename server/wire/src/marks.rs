//! Shapes, and the skills that are under way in them.

use aggrod_proto::v1 as pb;
use aggrod_sim::{Area, Mark, Zone};

use super::{entities, id_or_zero, vec3};

pub(super) fn shape(area: Area) -> pb::Shape {
    let Area { shape, origin, facing, size, inner_radius, arc, width, .. } = area;
    pb::Shape { kind: shape.to_owned(), origin: Some(vec3(origin)), facing, size, inner_radius, arc, width }
}

pub(super) fn mark(zone: &Zone, mark: Mark) -> pb::Mark {
    pb::Mark {
        id: mark.id,
        kind: mark.kind.to_owned(),
        skill: mark.skill.to_string(),
        source_id: mark.source.to_bits(),
        relation: entities::relation(zone.content(), mark.faction).into(),
        hostile: mark.is_hostile,
        shape: Some(shape(mark.area)),
        growth: mark.growth,
        carrier_id: id_or_zero(mark.carrier),
        from: Some(vec3(mark.from)),
        length_ms: (mark.ends_at - mark.began_at) as u32,
        remaining_ms: mark.ends_at.saturating_sub(zone.now()) as u32,
        pulse_ms: mark.pulse.0,
    }
}
