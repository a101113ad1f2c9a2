use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_nav::{Area, BakeOptions, Door, Layout, Map, Objects};
use glam::Vec3;

use crate::problem::{Place, Problem, Problems};
use crate::read::maps::problem_in;
use crate::tables::{MapObjectRow, MapOptions, MapRow, TerrainRow};
use crate::{Key, Level, ObjectKind, Tables};

type Located<'a, T> = (T, &'a Place);

pub(crate) fn compile(tables: &Tables, known: &[Arc<Level>], problems: &mut Problems) -> BTreeMap<Key, Arc<Level>> {
    let mut objects = BTreeMap::<Key, Vec<_>>::new();
    for (row, place) in tables.typed::<MapObjectRow>() {
        objects.entry(row.map).or_default().push((row, place));
    }
    let mut terrain = BTreeMap::<Key, Vec<_>>::new();
    for (row, place) in tables.typed::<TerrainRow>() {
        terrain.entry(row.map).or_default().push((row, place));
    }
    let options: BTreeMap<_, _> = tables.typed::<MapOptions>().map(|located| (located.0.map, located)).collect();
    let compile = |(row, place): Located<MapRow>| {
        let (objects, options) = (objects.remove(&row.id).unwrap_or_default(), options.get(&row.id));
        if let Some((_, place)) = options.filter(|_| row.grid.is_some()) {
            problems.error(place.problem("map", "these options are for geometry, and this map is a grid"));
        }
        let options = options.map_or_else(BakeOptions::default, |(options, _)| bake_options(options));
        let rows = terrain.remove(&row.id).unwrap_or_default();
        let terrain = super::terrain::read(&rows, problems);
        let source = source_of(&row, &objects, &terrain, &options);
        let level = match known.iter().find(|level| level.source == source) {
            Some(level) => level.clone(),
            None => {
                build(&row, place, &objects, terrain, &options).map_err(|problem| problems.error(problem)).ok()?.into()
            }
        };
        warn_of_idle_objects(&level, &objects, problems);
        super::terrain::warn_of_idle_rows(&level, &rows, row.grid.is_some(), problems);
        Some((row.id, level))
    };
    tables.typed::<MapRow>().filter_map(compile).collect()
}

/// A hash of all that a level is built from.
fn source_of(
    row: &MapRow,
    objects: &[Located<MapObjectRow>],
    terrain: &Objects,
    options: &BakeOptions,
) -> blake3::Hash {
    let objects: Vec<_> = objects.iter().map(|(object, _)| object).collect();
    let mut hasher = blake3::Hasher::new();
    hasher.update(format!("{objects:?} {terrain:?} {options:?} {}", row.grid.is_some()).as_bytes());
    row.grid.iter().chain(&row.geometry).for_each(|text| _ = hasher.update(text.as_bytes()));
    hasher.finalize()
}

fn bake_options(row: &MapOptions) -> BakeOptions {
    let mut options = BakeOptions::default();
    (options.scale, options.voxel, options.slope_degrees) = (row.scale, row.voxel, row.slope);
    (options.walker_radius, options.walker_height) = (row.walker_radius, row.walker_height);
    options.step_height = row.step_height;
    options
}

fn area_of(row: &MapObjectRow) -> Area {
    Area::new(Vec3::new(row.x, row.y, row.z), Vec3::new(row.width, row.height, row.depth), row.angle)
}

fn build(
    row: &MapRow,
    place: &Place,
    rows: &[Located<MapObjectRow>],
    terrain: Objects,
    options: &BakeOptions,
) -> Result<Level, Problem> {
    let layout = match (&row.grid, &row.geometry) {
        (Some(grid), None) => Layout::from_grid(grid),
        (None, Some(geometry)) => Layout::from_obj(geometry),
        (None, None) => return Err(Problem::in_file(&*place.file, "the map is empty")),
        _ => return Err(Problem::in_file(&*place.file, "a map has either a grid or geometry, not both")),
    };
    let layout = layout.map_err(|error| problem_in(&place.file, error))?;
    let of_kind = |kind| rows.iter().filter(move |(row, _)| row.kind == kind);
    let (source, mut objects) = (source_of(row, rows, &terrain, options), terrain);
    objects.doors = of_kind(ObjectKind::Door).map(|(row, _)| Door::new(area_of(row), row.open)).collect();
    objects.safe_areas = of_kind(ObjectKind::Safe).map(|(row, _)| area_of(row)).collect();
    objects.cover = of_kind(ObjectKind::Cover).map(|(row, _)| area_of(row).base()).collect();
    let map = Map::new(layout, objects, options).map_err(|error| {
        match error.door.and_then(|door| of_kind(ObjectKind::Door).nth(door)) {
            Some((_, place)) => place.problem("x", error.message),
            None => Problem::in_file(&*place.file, error.message),
        }
    })?;
    Ok(Level {
        map,
        source,
        fittings: Default::default(),
        doors: of_kind(ObjectKind::Door).map(|(row, _)| row.clone()).collect(),
    })
}

fn warn_of_idle_objects(level: &Level, rows: &[Located<MapObjectRow>], problems: &mut Problems) {
    for (row, place) in rows.iter().filter(|(row, _)| row.kind != ObjectKind::Door) {
        let base = area_of(row).base();
        let has_floor = match row.kind {
            ObjectKind::Cover => level.footing(base).is_some(),
            _ => level.nearest_walkable(base).is_some_and(|floor| level.is_safe(floor)),
        };
        if !has_floor {
            problems.warn(place.problem("x", "there is no floor here, so this does nothing"));
        }
        for (column, _) in [("open", row.open), ("locked", row.locked)].into_iter().filter(|(_, is_set)| *is_set) {
            problems.error(place.problem(column, "only a door uses a value here"));
        }
    }
}
