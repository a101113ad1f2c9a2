use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Content, Key, Millis};
use aggrod_proto::v1 as pb;
use aggrod_sim::{AggroEntry, Entity, EntityId, Role, Route, Stance, Status, Zone};

use super::{id_or_zero, same_names, text_or_empty, vec3};

pub(super) const GONE: &str = "someone who is gone";

pub fn entity(zone: &Zone, entity: Entity) -> pb::Entity {
    let remaining = |status: &Status| Millis(status.until.saturating_sub(zone.now()).try_into().unwrap_or(u32::MAX));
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
        statuses: entity.statuses.iter().map(|own| status(own, remaining(own))).collect(),
        fade_in_ms: entity.fade_in.0,
        motion: entity.motion.to_string(),
        spawn: String::new(),
        hidden: entity.is_hidden,
        leader_id: id_or_zero(entity.leader),
        recruitable: entity.is_recruitable,
    }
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
    pb::Status { id: status.id.to_string(), effect: status.effect.to_string(), remaining_ms: remaining.0 }
}

pub fn name_of(zone: &Zone, id: EntityId) -> String {
    zone.entity(id).map_or(GONE, |entity| entity.name).to_owned()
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
