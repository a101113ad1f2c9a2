use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Content, Key, Millis, Share};
use aggrod_proto::v1 as pb;
use aggrod_sim::{AggroEntry, Cast, Entity, EntityId, Resource, Role, Route, Stance, Status, Zone};

use super::{id_or_zero, same_names, text_or_empty, vec3};

pub(super) const GONE: &str = "someone who is gone";
pub(super) const MARKER: &str = "marker";

pub fn entity(zone: &Zone, entity: Entity) -> pb::Entity {
    pb::Entity {
        id: entity.id.to_bits(),
        role: role(entity.role).into(),
        kind: entity.kind.to_string(),
        name: entity.name.to_owned(),
        asset: text_or_empty(entity.asset),
        faction: entity.faction.to_string(),
        relation: relation(zone.content(), entity.faction).into(),
        level: entity.level,
        hp: entity.hp,
        max_hp: entity.max_hp,
        radius: entity.radius,
        position: Some(vec3(entity.position)),
        route: entity.route.map(route),
        stance: Some(stance(entity.stance)),
        owner_id: id_or_zero(entity.owner),
        statuses: statuses(zone, &entity),
        fade_in_ms: entity.fade_in.0,
        motion: entity.motion.to_string(),
        spawn: String::new(),
        hidden: entity.is_hidden,
        leader_id: id_or_zero(entity.leader),
        recruitable: entity.is_recruitable,
        facing: zone.facing(entity.id).map(|(degrees, hold)| pb::Facing { degrees, hold_ms: hold.0 }),
        turn_rate: entity.turn_rate,
        cast: entity.cast.map(cast),
        resources: zone.resources(entity.id).map(resource).collect(),
        encounter: text_or_empty(entity.encounter),
        altitude: entity.altitude,
        using: text_or_empty(entity.using),
        suspicious: entity.is_suspicious,
    }
}

pub(super) fn cast(cast: Cast) -> pb::Cast {
    pb::Cast {
        skill: cast.skill.to_string(),
        target_id: cast.target.to_bits(),
        channel: cast.is_channel,
        length_ms: cast.length.0,
        remaining_ms: cast.remaining.0,
        interruptible: cast.can_be_interrupted,
    }
}

pub(super) fn resource(Resource { id, value, maximum, regen, .. }: Resource) -> pb::Resource {
    pb::Resource { id: id.to_string(), value, maximum, regen }
}

pub(super) fn statuses(zone: &Zone, entity: &Entity) -> Vec<pb::Status> {
    let remaining = |status: &Status| Millis(status.until.saturating_sub(zone.now()).try_into().unwrap_or(u32::MAX));
    entity.statuses.iter().map(|own| status(own, remaining(own))).collect()
}

pub(super) fn role(role: Role) -> pb::Role {
    match role {
        Role::Player(_) => pb::Role::Player,
        Role::Monster => pb::Role::Monster,
        Role::Summon => pb::Role::Summon,
        Role::Pet => pb::Role::Pet,
        Role::Director => pb::Role::Director,
    }
}

pub(super) fn relation(content: &Content, faction: Key) -> pb::Relation {
    match content.factions.iter().find(|known| known.id == PLAYERS_FACTION) {
        Some(players) if players.allies.contains(&faction) => pb::Relation::Ally,
        Some(players) if players.enemies.contains(&faction) => pb::Relation::Enemy,
        _ => pb::Relation::Neutral,
    }
}

pub(super) fn route(route: &Route) -> pb::Route {
    let points = route.points().iter().copied().map(vec3).collect();
    pb::Route { points, speed: route.speed, start_tick: route.start_tick, motion: route.motion.to_string() }
}

pub(super) fn stance(stance: Stance) -> pb::Stance {
    let mode = same_names!(stance.mode, Mode: Idle | Fighting | Fleeing | Begging | Returning | Dead);
    pb::Stance {
        mode: mode.into(),
        target_id: id_or_zero(stance.target),
        sitting: stance.is_sitting,
        in_combat: stance.is_in_combat,
    }
}

pub(super) fn status(status: &Status, remaining: Millis) -> pb::Status {
    pb::Status {
        id: status.id.to_string(),
        effect: if status.is_marker { MARKER.to_owned() } else { status.effect.to_string() },
        remaining_ms: remaining.0,
        stacks: status.stacks.into(),
        factor: status.factor().map(Share::fraction),
        lasting_effects: status.lasting_effects().map(str::to_owned).collect(),
        absorbs: status.absorbs,
    }
}

pub fn name_of(zone: &Zone, id: EntityId) -> String {
    zone.name_of(id).unwrap_or(GONE).to_owned()
}

pub fn aggro_list(zone: &Zone, monster: EntityId) -> Vec<pb::AggroEntry> {
    let entry = |entry: AggroEntry| pb::AggroEntry {
        entity_id: entry.id.to_bits(),
        name: name_of(zone, entry.id),
        threat: entry.threat,
        can_be_hit: entry.reach.can_be_hit(),
    };
    zone.aggro_list(monster).into_iter().map(entry).collect()
}

/// As a player may know it.
pub fn aggro_list_in_view(
    zone: &Zone,
    monster: EntityId,
    is_in_view: impl Fn(EntityId) -> bool,
) -> Vec<pb::AggroEntry> {
    let mut entries = aggro_list(zone, monster);
    for entry in entries.iter_mut().filter(|entry| !EntityId::from_bits(entry.entity_id).is_some_and(&is_in_view)) {
        (entry.entity_id, entry.name) = (0, String::new());
    }
    entries
}
