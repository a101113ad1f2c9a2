//! A whole zone for `Look`. The zone's own thread only copies it; a caller's turns the copy into a message.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use aggrod_content::{Content, Key};
use aggrod_proto::v1 as pb;
use aggrod_sim::internals::{Event, Leavers};
use aggrod_sim::{Area, Entity, EntityId, Role, Stance, Zone};
use glam::Vec3;

use super::{entities, happenings, living, maps, marks, vec3};

const FIGURES_MAX: usize = 50_000;
const POINTS_AHEAD_MAX: usize = 15;

pub struct Picture {
    pub status: pb::ZoneStatus,
    tick_rate: u32,
    content: Arc<Content>,
    figures: Vec<Figure>,
    left_out: usize,
    points: Vec<Vec3>,
    names: String,
    leavers: Leavers,
    happenings: Vec<Event>,
    pub breakpoints: Vec<pb::Breakpoint>,
    pub paused_by: Option<pb::Happening>,
    doors: Vec<pb::DoorState>,
    off_spawns: Vec<String>,
    marks: Vec<pb::Mark>,
    state: pb::ZoneState,
}

struct Figure {
    id: EntityId,
    role: Role,
    kind: Key,
    faction: Key,
    /// In `names`.
    name: Range<usize>,
    /// In `points`.
    path: Range<usize>,
    speed: f32,
    radius: f32,
    hp: u32,
    max_hp: u32,
    stance: Stance,
    is_asleep: bool,
    is_hidden: bool,
    leader: Option<EntityId>,
    is_recruitable: bool,
    facing: f32,
    /// Only what few have, such as a cast, resources and statuses.
    bars: Option<Box<pb::Marker>>,
}

impl Picture {
    pub fn of(zone: &Zone, status: pb::ZoneStatus, happenings: Vec<Event>) -> Picture {
        let (mut points, mut names, mut all) = (Vec::new(), String::new(), zone.entities());
        let copy = |entity: Entity| {
            let Entity { id, role, kind, faction, radius, hp, max_hp, stance, is_asleep, is_hidden, .. } = entity;
            let Entity { leader, is_recruitable, .. } = entity;
            let (first_point, first_byte) = (points.len(), names.len());
            points.push(entity.position);
            points.extend(entity.route.iter().flat_map(|route| route.points_ahead()).take(POINTS_AHEAD_MAX));
            names.push_str(entity.name);
            let (name, path) = (first_byte..names.len(), first_point..points.len());
            let speed = entity.route.map_or(0.0, |route| route.speed);
            let (cast, resources) =
                (entity.cast.map(entities::cast), zone.resources(id).map(entities::resource).collect());
            let standing = if let Role::Player(player) = role { Some(zone.standing(player)) } else { None };
            let bars = pb::Marker {
                cast,
                resources,
                statuses: entities::statuses(zone, &entity),
                altitude: entity.altitude,
                using: super::text_or_empty(entity.using),
                suspicious: entity.is_suspicious,
                private: zone.is_private(id),
                standing: standing.filter(|standing| *standing != Default::default()).as_ref().map(living::standing),
                ..pb::Marker::default()
            };
            Figure {
                facing: zone.facing(id).map_or(0.0, |(degrees, _)| degrees),
                bars: (bars != pb::Marker::default()).then(|| bars.into()),
                id,
                role,
                kind,
                faction,
                name,
                path,
                speed,
                radius,
                hp,
                max_hp,
                stance,
                is_asleep,
                is_hidden,
                leader,
                is_recruitable,
            }
        };
        let figures = all.by_ref().take(FIGURES_MAX).map(copy).collect();
        Picture {
            status,
            tick_rate: zone.tick_rate(),
            content: zone.content().clone(),
            figures,
            left_out: all.count(),
            points,
            names,
            leavers: zone.leavers().clone(),
            happenings,
            breakpoints: Vec::new(),
            paused_by: None,
            doors: (0..zone.map().open_doors().len()).map(|door| maps::door_state(zone, door)).collect(),
            marks: zone.marks().map(|mark| marks::mark(zone, mark)).collect(),
            state: living::zone_state(zone),
            off_spawns: zone.off_spawns().map(|spawn| spawn.to_string()).collect(),
        }
    }

    pub fn since(&self, tick: u64) -> pb::LookResponse {
        let (mut kinds, mut numbers) = (Vec::new(), HashMap::new());
        let marker = |figure: &Figure| {
            let (role, name) = (entities::role(figure.role), &self.names[figure.name.clone()]);
            let kind = *numbers.entry((role, figure.kind, figure.faction, name)).or_insert_with(|| {
                let (id, name, radius) = (figure.kind.to_string(), name.to_owned(), figure.radius);
                let relation = entities::relation(&self.content, figure.faction).into();
                kinds.push(pb::MarkerKind { role: role.into(), id, name, relation, radius });
                kinds.len() as u32 - 1
            });
            let stance = entities::stance(figure.stance);
            pb::Marker {
                id: figure.id.to_bits(),
                kind,
                mode: stance.mode,
                hp: figure.hp,
                max_hp: figure.max_hp,
                target_id: stance.target_id,
                path: self.points[figure.path.clone()].iter().flat_map(Vec3::to_array).collect(),
                speed: figure.speed,
                asleep: figure.is_asleep,
                hidden: figure.is_hidden,
                sitting: stance.sitting,
                leader_id: super::id_or_zero(figure.leader),
                recruitable: figure.is_recruitable,
                facing: figure.facing,
                ..figure.bars.as_deref().cloned().unwrap_or_default()
            }
        };
        pb::LookResponse {
            status: Some(self.status.clone()),
            tick_rate: self.tick_rate,
            content_hash: self.content.hash.to_string(),
            markers: self.figures.iter().map(marker).collect(),
            left_out: self.left_out as u32,
            kinds,
            happenings: self.happenings_since(tick),
            doors: self.doors.clone(),
            off_spawns: self.off_spawns.clone(),
            marks: self.marks.clone(),
            state: Some(self.state.clone()),
            breakpoints: self.breakpoints.clone(),
            paused_by: self.paused_by.clone(),
        }
    }

    fn happenings_since(&self, tick: u64) -> Vec<pb::Happening> {
        let names: HashMap<_, _> =
            self.figures.iter().map(|figure| (figure.id, &self.names[figure.name.clone()])).collect();
        let name_of = |id| names.get(&id).copied().or(self.leavers.name_of(id)).unwrap_or(entities::GONE).to_owned();
        let lately = self.happenings.iter().filter(|event| event.tick > tick);
        lately.map(|event| happenings::happening(event, &self.content, name_of)).collect()
    }
}

pub fn description(content: &Content, zone: &aggrod_content::Zone) -> pb::DescribeZoneResponse {
    let monster = |kind: &aggrod_content::Monster| pb::MonsterType {
        id: kind.id.to_string(),
        name: kind.name.to_string(),
        level: kind.level,
        is_director: content.zones.iter().any(|zone| zone.director == Some(kind.id)),
    };
    let row = |spawn: &aggrod_content::Spawn| pb::SpawnRow {
        id: spawn.id.to_string(),
        monster: spawn.monster.to_string(),
        count: spawn.count,
        centre: Some(vec3(spawn.centre)),
        route: spawn.waypoints.iter().copied().map(vec3).collect(),
    };
    let place = |marker: &aggrod_content::internals::Marker| {
        let shape = marks::shape(Area::of(marker.outline, marker.position, marker.direction));
        pb::Place { id: marker.id.to_string(), shape: Some(shape), slots: marker.slots }
    };
    pb::DescribeZoneResponse {
        monsters: content.monsters.iter().map(monster).collect(),
        spawns: zone.spawns.iter().map(row).collect(),
        places: zone.markers.iter().map(place).collect(),
    }
}
