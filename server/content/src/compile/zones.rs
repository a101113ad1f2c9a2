use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_nav::Map;
use glam::Vec3;

use crate::parse::{TypedRow, defaults_of};
use crate::problem::{Place, Problem, Problems};
use crate::tables::{MapRow, Settings, SpawnRow, ZoneRow};
use crate::{Grouping, Key, Monster, Spawn, Tables, Zone};

const MONSTERS_PER_ZONE_MAX: u64 = 500_000;
const GROUP_SIZE_MAX: u32 = 64;

pub(super) fn compile(tables: &Tables, monsters: &[Monster], problems: &mut Problems) -> Vec<Zone> {
    let maps = compile_maps(tables, problems);
    let settings = super::by_id(tables, |settings: &Settings| settings.id);
    let defaults = Settings::from_values(&defaults_of(Settings::TABLE));
    let mut spawns = BTreeMap::<Key, Vec<_>>::new();
    for (row, place) in tables.typed::<SpawnRow>() {
        spawns.entry(row.zone).or_default().push((row, place));
    }
    let compile = |(row, place): (ZoneRow, &Place)| {
        let level = maps.get(&row.map)?.clone();
        let tuning = settings.get(&row.settings.unwrap_or("default".into())).or(defaults.as_ref())?.clone();
        let entry = settle(&level, Vec3::new(row.entry_x, row.entry_y, row.entry_z), place, "entry_x", problems);
        let mut zone = Zone { row, level, entry, tuning, spawns: Vec::new() };
        let mut census = Census::default();
        for (row, place) in spawns.remove(&zone.id).unwrap_or_default() {
            let spawn = compile_spawn(row, place, &zone, monsters, problems);
            census.count(&spawn, place, problems);
            zone.spawns.push(spawn);
        }
        Some(zone)
    };
    tables.typed::<ZoneRow>().filter_map(compile).collect()
}

fn compile_maps(tables: &Tables, problems: &mut Problems) -> BTreeMap<Key, Arc<Map>> {
    let compile = |(row, place): (MapRow, &Place)| match Map::from_text(&row.grid) {
        Ok(map) => Some((row.id, Arc::new(map))),
        Err(error) => {
            let problem = Problem::in_file(&*place.file, error.message);
            problems.error(problem.at_row(error.line).at_column(error.column.to_string()));
            None
        }
    };
    tables.typed::<MapRow>().filter_map(compile).collect()
}

fn compile_spawn(row: SpawnRow, place: &Place, zone: &Zone, monsters: &[Monster], problems: &mut Problems) -> Spawn {
    let given = Vec3::new(row.x, row.y, row.z);
    let centre = settle(&zone.level, given, place, "x", problems);
    let limit = zone.tuning.regen_distance;
    let regen_centre = match row.regen_position {
        Some(point) if point.distance(given) <= limit => settle(&zone.level, point, place, "regen_position", problems),
        Some(_) => {
            problems.warn(place.problem("regen_position", format!("this is over {limit} m away, so it is not used")));
            centre
        }
        None => centre,
    };
    let waypoints: Vec<_> =
        row.route.iter().map(|&point| settle(&zone.level, point, place, "route", problems)).collect();
    if waypoints.iter().any(|&point| !zone.level.connects(centre, point)) {
        problems.warn(place.problem("route", "a point cannot be reached from the spawn, so it is skipped"));
    }
    let monster = monsters.binary_search_by_key(&row.monster, |monster| monster.id).ok();
    let is_group = monster.is_some_and(|index| monsters[index].grouping == Grouping::Group);
    let group = row.group_name.or(is_group.then_some(row.id));
    Spawn { row, centre, regen_centre, waypoints, group }
}

/// Puts a point on walkable ground.
fn settle(map: &Map, point: Vec3, place: &Place, column: &str, problems: &mut Problems) -> Vec3 {
    let (given, size) = (format!("x {}, z {}", point.x, point.z), map.size());
    let Some(settled) = map.nearest_walkable(point) else {
        let message = format!("{given} is off the map of {} by {} m, or far from any floor", size.x, size.y);
        problems.error(place.problem(column, message));
        return point;
    };
    if !map.is_walkable(point) {
        problems.warn(place.problem(column, format!("{given} is blocked; x {}, z {} is used", settled.x, settled.z)));
    }
    settled
}

/// Holds a zone to its limits, reporting the row that passes each.
#[derive(Default)]
struct Census {
    monsters: u64,
    groups: BTreeMap<Key, u64>,
}

impl Census {
    fn count(&mut self, spawn: &Spawn, place: &Place, problems: &mut Problems) {
        let mut add = |total: &mut u64, limit: u64, what: &str| {
            let was_within = *total <= limit;
            *total += u64::from(spawn.count);
            if was_within && *total > limit {
                problems.error(place.problem("count", format!("a {what} can hold at most {limit} monsters")));
            }
        };
        add(&mut self.monsters, MONSTERS_PER_ZONE_MAX, "zone");
        if let Some(group) = spawn.group {
            add(self.groups.entry(group).or_default(), GROUP_SIZE_MAX.into(), "group");
        }
    }
}
