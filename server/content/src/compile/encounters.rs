//! A zone's markers and encounters.

use std::collections::BTreeMap;

use aggrod_nav::Map;
use glam::Vec3;

use super::zones::settle;
use crate::content::{Marker, Stop};
use crate::problem::{Place, Problems};
use crate::shape::{Outline, direction_of};
use crate::tables::{EncounterRow, MarkerRow};
use crate::{Key, Monster, Zone};

const MARKERS_PER_ZONE_MAX: usize = 2000;
const SET_SIZE_MAX: u32 = 100;
const MEMBERS_MAX: u32 = 64;

/// `ways` are the maps of those who can be where a player cannot.
pub(super) fn markers(
    rows: &[(MarkerRow, &Place)],
    map: &Map,
    ways: &BTreeMap<Key, Map>,
    problems: &mut Problems,
) -> Vec<Marker> {
    if let Some((_, place)) = rows.get(MARKERS_PER_ZONE_MAX) {
        problems.error(place.problem("id", format!("a zone can have at most {MARKERS_PER_ZONE_MAX} markers")));
        return Vec::new();
    }
    let (mut counts, mut rows) = (BTreeMap::new(), rows.to_vec());
    rows.sort_by_key(|(row, _)| row.order);
    let compile = |(row, place): (MarkerRow, &Place)| {
        let MarkerRow { id, set, x, y, z, facing, shape, size, inner_radius, arc, width, pause, slots, .. } = row;
        let (outline, count) =
            (Outline { shape, size, inner_radius, arc, width }, counts.entry(set.unwrap_or(id)).or_insert(0));
        *count += 1;
        if *count == SET_SIZE_MAX + 1 {
            problems.error(place.problem("set", format!("a set can have at most {SET_SIZE_MAX} markers")));
        }
        if let Some((column, why)) = outline.fault() {
            problems.error(place.problem(column, why));
        }
        // The middle of an area may well be a pillar.
        let given = Vec3::new(x, y, z);
        let position = if size > 0.0 && map.nearest_walkable(given).is_some() {
            given
        } else {
            let map = [map].into_iter().chain(ways.values()).find(|map| map.is_walkable(given)).unwrap_or(map);
            settle(map, given, place, "x", problems)
        };
        let (number, direction) = (*count, direction_of(facing));
        let stop = Stop { number, names: [Some(id), set], pause, heading: (facing != 0.0).then_some(direction) };
        Marker { id, set, number, position, direction, outline, slots, stop }
    };
    rows.into_iter().map(compile).collect()
}

/// Those that the zone's spawns name.
pub(super) fn encounters(
    zone: &Zone,
    all: &BTreeMap<Key, (EncounterRow, &Place)>,
    monsters: &[Monster],
    problems: &mut Problems,
) -> Vec<EncounterRow> {
    let mut members = BTreeMap::<Key, Vec<_>>::new();
    for spawn in &zone.spawns {
        let kind = monsters.binary_search_by_key(&spawn.monster, |monster| monster.id).ok();
        if let Some((id, kind)) = spawn.encounter.zip(kind) {
            members.entry(id).or_default().push((spawn, &monsters[kind]));
        }
    }
    let check = |(id, members): (Key, Vec<(&crate::Spawn, &Monster)>)| {
        let (row, place) = all.get(&id)?;
        let mut refuse =
            |column, message: String| problems.error(place.problem(column, format!("in {}, {message}", zone.id)));
        if members.iter().map(|(spawn, _)| spawn.count).sum::<u32>() > MEMBERS_MAX {
            refuse("id", format!("this has over {MEMBERS_MAX} monsters"));
        }
        if let Some(arena) = row.arena {
            let is_inside = |point| zone.markers_called(arena).any(|marker| marker.contains(point));
            if zone.markers_called(arena).all(|marker| marker.outline.size == 0.0) {
                refuse("arena", format!("there is no marker {arena} with a size"));
            } else if let Some((spawn, _)) = members.iter().find(|(spawn, _)| !is_inside(spawn.centre)) {
                refuse("arena", format!("the spawn {} is outside this", spawn.id));
            }
        }
        for door in row.doors.iter().filter(|door| zone.level.door_number(door).is_none()) {
            refuse("doors", format!("the map has no door {door}"));
        }
        let is_declared =
            |name: &&Key| monsters.iter().flat_map(|kind| &kind.variables).any(|variable| variable.name == **name);
        for name in row.variables.iter().filter(|name| !is_declared(name)) {
            refuse("variables", format!("no monster has a variable {name}"));
        }
        if row.shared_hp && members.iter().any(|(_, kind)| kind.hp != members[0].1.hp) {
            refuse("shared_hp", "its monsters must all have the same hp".to_owned());
        }
        Some(row.clone())
    };
    members.into_iter().filter_map(check).collect()
}
