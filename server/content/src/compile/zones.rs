use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use aggrod_nav::{Map, Spread};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::calls::Names;
use super::skills::Skills;
use super::variants::{changes_of, types_of};
use crate::content::variant_key;
use crate::parse::{TypedRow, defaults_of};
use crate::problem::{Place, Problems};
use crate::tables::{EncounterRow, MarkerRow, PoolRow, Settings, SpawnRow, TeamRow, ZoneRow};
use crate::{Grouping, Key, Level, Monster, Spawn, Tables, Zone};

const MONSTERS_PER_ZONE_MAX: u64 = 500_000;
const GROUP_SIZE_MAX: u32 = 64;
/// A point is put on the floor without a warning if that moves it no farther than this: sideways, and up or down.
const UNNOTICED_SHIFT: Vec2 = Vec2::new(0.01, 1.0);

/// All that is compiled before the zones.
pub(super) struct Parts<'a> {
    pub tables: &'a Tables,
    pub names: &'a Names,
    pub skills: &'a Skills,
    pub monsters: &'a [Monster],
    pub variants: &'a [Monster],
    pub pools: &'a BTreeMap<Key, Vec<PoolRow>>,
}

impl<'a> Parts<'a> {
    fn monster(&self, id: Key, changes: Option<Key>) -> Option<&'a Monster> {
        let (list, key) =
            (if changes.is_some() { self.variants } else { self.monsters }, variant_key(id, changes, None));
        list.binary_search_by(|monster| monster.key.as_str().cmp(&key)).ok().map(|at| &list[at])
    }

    /// Each type that a row can bring needs floor of its own kind there.
    fn check_ground(&self, (row, place): &(SpawnRow, &Place), ways: &BTreeMap<Key, Map>, problems: &mut Problems) {
        for monster in types_of(row, self.pools).filter_map(|id| self.monster(id, changes_of(row))) {
            let has_none = |map: &Map| map.nearest_beside_doors(Vec3::new(row.x, row.y, row.z)).is_none();
            if let Some(movement) = monster.movement.filter(|_| ways.get(&monster.way.key).is_some_and(has_none)) {
                let why = format!(
                    "{} has the movement {movement}, for which there is no floor here; water needs a row of terrain",
                    monster.id
                );
                problems.error(place.problem(if monster.id == row.monster { "monster" } else { "pool" }, why));
            }
        }
    }

    /// The map of each way of moving that the monsters of these rows have, or those whom they bring or become. None is then
    /// built in a tick.
    fn ways(&self, level: &Level, rows: &[(SpawnRow, &Place)], problems: &mut Problems) -> BTreeMap<Key, Map> {
        let of_row = |(row, place): &(SpawnRow, _)| {
            let (changes, place) = (changes_of(row), *place);
            types_of(row, self.pools).map(move |id| (id, changes, place))
        };
        let (mut open, mut seen, mut ways): (Vec<(_, _, &Place)>, _, _) =
            (rows.iter().flat_map(of_row).collect(), BTreeSet::new(), BTreeMap::new());
        while let Some((id, changes, place)) = open.pop() {
            let Some(monster) = seen.insert((id, changes)).then(|| self.monster(id, changes)).flatten() else {
                continue;
            };
            let others = monster.calls().flat_map(|call| [call.names("summon"), call.names("monster")]).flatten();
            open.extend(others.map(|&other| (other, None, place)));
            match (!ways.contains_key(&monster.way.key)).then(|| level.map_for(&monster.way)) {
                Some(Ok(map)) => ways.extend(map.map(|map| (monster.way.key, map))),
                Some(Err(why)) => problems.error(place.problem("monster", format!("for the movement of {id}, {why}"))),
                None => {}
            }
        }
        rows.iter().for_each(|row| self.check_ground(row, &ways, problems));
        ways
    }
}

pub(super) fn compile(parts: &Parts, maps: &BTreeMap<Key, Arc<Level>>, problems: &mut Problems) -> Vec<Zone> {
    let Parts { tables, monsters, .. } = *parts;
    let settings = super::by_id(tables, |settings: &Settings| settings.id);
    let teams = super::by_id(tables, |team: &TeamRow| team.id);
    let defaults = Settings::from_values(&defaults_of(Settings::TABLE));
    let mut spawns = BTreeMap::<Key, Vec<_>>::new();
    for (row, place) in tables.typed::<SpawnRow>() {
        spawns.entry(row.zone).or_default().push((row, place));
    }
    let mut markers = BTreeMap::<Key, Vec<_>>::new();
    for (row, place) in tables.typed::<MarkerRow>() {
        markers.entry(row.zone).or_default().push((row, place));
    }
    let encounters = tables.typed::<EncounterRow>().map(|(row, place)| (row.id, (row, place))).collect();
    let compile = |(row, place): (ZoneRow, &Place)| {
        let level = maps.get(&row.map)?.clone();
        let tuning = settings.get(&row.settings.unwrap_or("default".into())).or(defaults.as_ref())?.clone();
        // Whatever a door can be opened to is not cut off.
        let mut open = Map::clone(&level);
        open.set_doors(|_| true);
        let entry = settle(&open, Vec3::new(row.entry_x, row.entry_y, row.entry_z), place, "entry_x", problems);
        let rows = spawns.remove(&row.id).unwrap_or_default();
        let ways = parts.ways(&level, &rows, problems);
        let markers = super::encounters::markers(&markers.remove(&row.id).unwrap_or_default(), &open, &ways, problems);
        let mut zone = Zone {
            row,
            level,
            entry,
            tuning,
            spawns: Vec::new(),
            markers,
            encounters: Vec::new(),
            conditional: Vec::new(),
        };
        let (mut census, mut places) = (Census::default(), Vec::new());
        for (row, place) in rows {
            let monster = parts.monster(row.monster, changes_of(&row));
            let map = monster.and_then(|monster| ways.get(&monster.way.key)).unwrap_or(&open);
            let spawn = compile_spawn(row, place, (&zone, map), monster, problems);
            census.count(&spawn, place, problems);
            super::teamwork::check_not_director(&zone, &spawn, place, problems);
            places.push(place);
            zone.spawns.push(spawn);
        }
        super::teamwork::form_teams(&mut zone.spawns, &places, &teams, problems);
        super::spawning::compile(&mut zone, &places, parts, problems);
        super::teamwork::check_director(&zone, place, monsters, problems);
        zone.encounters = super::encounters::encounters(&zone, &encounters, monsters, problems);
        Some(zone)
    };
    tables.typed::<ZoneRow>().filter_map(compile).collect()
}

fn compile_spawn(
    row: SpawnRow,
    place: &Place,
    (zone, map): (&Zone, &Map),
    monster: Option<&Monster>,
    problems: &mut Problems,
) -> Spawn {
    let given = Vec3::new(row.x, row.y, row.z);
    let centre = settle(map, given, place, "x", problems);
    let goes_where_players_do = monster.is_none_or(|monster| monster.movement.is_none());
    if goes_where_players_do
        && map.is_walkable(centre)
        && map.is_walkable(zone.entry)
        && !map.connects(zone.entry, centre)
    {
        problems.warn(place.problem("x", "this is cut off: no path leads here from the zone's entry"));
    }
    let limit = zone.tuning.regen_distance;
    let regen_centre = match row.regen_position {
        Some(point) if point.distance(given) <= limit => settle(map, point, place, "regen_position", problems),
        Some(_) => {
            problems.warn(place.problem("regen_position", format!("this is over {limit} m away, so it is not used")));
            centre
        }
        None => centre,
    };
    let (waypoints, stops) = super::routes::compile((&row, place), (zone, map), centre, problems);
    let is_group = monster.is_some_and(|monster| monster.grouping == Grouping::Group);
    let group = row.group_name.or((is_group || row.team.is_some()).then_some(row.id));
    let (spread, changes) = (spread_of(&row, place, problems), changes_of(&row));
    let (teamwork, when, master, followers) = Default::default();
    Spawn { spread, row, centre, regen_centre, waypoints, stops, group, changes, teamwork, when, master, followers }
}

fn spread_of(row: &SpawnRow, place: &Place, problems: &mut Problems) -> Spread {
    match (row.width, row.depth) {
        (None, None) if row.anywhere && row.radius == 0.0 => return Spread::Anywhere,
        _ if row.anywhere => {
            problems.error(place.problem("anywhere", "a spawn that is anywhere has no radius, width or depth"))
        }
        (None, None) => return Spread::Radius(row.radius),
        (Some(_), Some(_)) if row.radius == 0.0 => {}
        _ => problems.error(place.problem("width", "give either a radius, or both a width and a depth")),
    }
    Spread::Rectangle(Vec2::new(row.width.unwrap_or(0.0), row.depth.unwrap_or(0.0)))
}

/// Puts a point on floor that no door can close on.
pub(super) fn settle(map: &Map, point: Vec3, place: &Place, column: &str, problems: &mut Problems) -> Vec3 {
    let shown = |point: Vec3| {
        let [x, y, z] = point.to_array().map(|metres| (metres * 100.0).round() / 100.0);
        if y == 0.0 { format!("x {x}, z {z}") } else { format!("x {x}, y {y}, z {z}") }
    };
    let footing = map.footing(point);
    let Some(settled) = map.nearest_beside_doors(footing.unwrap_or(point)) else {
        let (low, high) = map.bounds();
        let extent = format!("x {:.0} to {:.0}, z {:.0} to {:.0}", low.x, high.x, low.y, high.y);
        problems
            .error(place.problem(column, format!("{} is off the map ({extent}), or far from any floor", shown(point))));
        return point;
    };
    let fault = match footing {
        Some(footing) if map.is_in_doorway(footing) => "is in a doorway",
        _ if settled.xz().distance(point.xz()) > UNNOTICED_SHIFT.x => "is blocked",
        _ if (settled.y - point.y).abs() > UNNOTICED_SHIFT.y => "is not at the height of a floor",
        _ => return settled,
    };
    problems.warn(place.problem(column, format!("{} {fault}; {} is used", shown(point), shown(settled))));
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
