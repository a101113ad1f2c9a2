use aggrod_content::Content;
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::event::Kind;
use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{EntityId, Removal, Zone};

use super::{decisions, entities, id_or_zero, same_names, text_or_empty, vec3};

fn about(id: EntityId, tick: u64) -> pb::Event {
    pb::Event { entity_id: id.to_bits(), tick, ..pb::Event::default() }
}

/// The entity as it is now, or `None` if it is gone.
pub fn appearance(zone: &Zone, id: EntityId) -> Option<pb::Event> {
    let mut entity = zone.entity(id)?;
    // These bytes go to all who see it, and not all of them have its opponent.
    if !zone.is_private(id) {
        entity.stance.target.take_if(|target| zone.is_private(*target));
        entity.cast.iter_mut().filter(|cast| zone.is_private(cast.target)).for_each(|cast| cast.target = id);
    }
    let kind = Kind::Appeared(entities::entity(zone, entity).into());
    Some(pb::Event { kind: Some(kind), ..about(id, zone.current_tick()) })
}

pub fn removal(zone: &Zone, id: EntityId, why: Removal) -> pb::Event {
    let why = same_names!(why, Removal: Corpse | Left | Dismissed | OutOfView | Hidden).into();
    pb::Event { kind: Some(Kind::Removed(pb::Removed { why })), ..about(id, zone.current_tick()) }
}

pub fn event(zone: &Zone, event: &Event) -> Option<pb::Event> {
    match event.kind {
        // It may have hidden again since, and where it is now must not leak.
        EventKind::Renewed if zone.entity(event.entity)?.is_hidden => None,
        EventKind::Renewed => appearance(zone, event.entity),
        _ => change(event, zone.content(), |id| entities::name_of(zone, id)),
    }
}

/// `None` for a wait, which is nothing but its reason.
pub(super) fn without_reason(mut event: pb::Event) -> Option<pb::Event> {
    if let Some(Kind::Decision(decision)) = &mut event.kind {
        decision.reason = None;
        if matches!(decision.kind, Some(pb::decision::Kind::Wait(_))) {
            return None;
        }
    }
    Some(event)
}

/// `None` for an entity's coming and going, which a view decides.
pub(super) fn change(event: &Event, content: &Content, name_of: impl Fn(EntityId) -> String) -> Option<pb::Event> {
    let head = about(event.entity, event.tick);
    let kind = match event.kind {
        EventKind::Turned { facing, hold } => {
            return Some(pb::Event { turned: Some(pb::Facing { degrees: facing, hold_ms: hold.0 }), ..head });
        }
        EventKind::Resource(bar) => return Some(pb::Event { resource: Some(entities::resource(bar)), ..head }),
        // A frame has its marks apart, as they outlast their users.
        EventKind::Word(ref word) if word.name == "mark" => return None,
        EventKind::Word(ref word) => return Some(pb::Event { word: Some(decisions::word(word)), ..head }),
        EventKind::Spawned { .. } | EventKind::Removed(_) | EventKind::Renewed => return None,
        EventKind::Moved(ref route) => Kind::Moved(entities::route(route)),
        EventKind::Stopped { position } => {
            Kind::Stopped(pb::Stopped { position: Some(vec3(position)), teleported: false })
        }
        EventKind::Teleported { position } => {
            Kind::Stopped(pb::Stopped { position: Some(vec3(position)), teleported: true })
        }
        EventKind::Stance(stance) => Kind::Stance(entities::stance(stance)),
        EventKind::Swung { skill, target, motion, wind_up, recovery, area } => {
            let row = (skill != "attack").then(|| content.skill(&skill)).flatten();
            Kind::Swung(pb::Swung {
                skill: skill.to_string(),
                target_id: target.to_bits(),
                motion: motion.to_string(),
                wind_up_ms: wind_up.0,
                recovery_ms: recovery.0,
                area: area.map(|(centre, radius)| pb::Circle { centre: Some(vec3(centre)), radius }),
                channel_ms: row.and_then(|row| row.channel).map_or(0, |time| time.0.min(recovery.0)),
                interruptible: row.is_some_and(|row| row.interruptible || row.school.is_some()),
            })
        }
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
        EventKind::Decided { ref decision, reason, line } => Kind::Decision(decisions::decision(
            decision,
            reason,
            line.map(|line| decisions::line(line, content, name_of)),
        )),
    };
    Some(pb::Event { kind: Some(kind), ..head })
}
