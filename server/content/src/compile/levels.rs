use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_nav::{Area, BakeOptions, Door, Layout, Map, Objects};
use glam::Vec3;

use crate::choices::{Handedness, Up};
use crate::problem::{Place, Problem, Problems, quoted};
use crate::read::maps::problem_in;
use crate::tables::{MapObjectRow, MapOptions, MapRow, TerrainRow, ZoneRow};
use crate::{Key, Level, ObjectKind, Tables};

const AREAS_SHOWN_MAX: usize = 20;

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
    let maps: BTreeMap<_, _> = tables.typed::<MapRow>().map(|located| (located.0.id, located)).collect();
    let is_only_for_sight = |id: Key| {
        options.values().any(|(own, _)| own.sight == Some(id) && own.map != id)
            && !tables.typed::<ZoneRow>().any(|(zone, _)| zone.map == id)
    };
    let compile = |map @ (row, _): &Located<MapRow>| {
        let (objects, options) = (objects.remove(&row.id).unwrap_or_default(), options.get(&row.id));
        let rows = terrain.remove(&row.id).unwrap_or_default();
        let sight = options.and_then(|(options, _)| maps.get(&options.sight?));
        let parts = Parts { map, sight, options, objects: &objects, terrain: super::terrain::read(&rows, problems) };
        let source = parts.hash();
        let level = match known.iter().find(|level| level.source == source) {
            Some(level) => level.clone(),
            None => parts.build(source).map_err(|problem| problems.error(problem)).ok()?.into(),
        };
        level.doubts().iter().for_each(|doubt| problems.warn(Problem::in_file(&*map.1.file, doubt)));
        warn_of_idle_objects(&level, &objects, problems);
        super::terrain::warn_of_idle_rows(&level, &rows, row.grid.is_some(), problems);
        Some((row.id, level))
    };
    maps.values().filter(|(row, _)| !is_only_for_sight(row.id)).filter_map(compile).collect()
}

/// All that a level is built from.
struct Parts<'a> {
    map: &'a Located<'a, MapRow>,
    sight: Option<&'a Located<'a, MapRow>>,
    options: Option<&'a Located<'a, MapOptions>>,
    objects: &'a [Located<'a, MapObjectRow>],
    terrain: Objects,
}

impl Parts<'_> {
    fn hash(&self) -> blake3::Hash {
        let objects: Vec<_> = self.objects.iter().map(|(object, _)| object).collect();
        let areas = self.options.map(|(own, _)| [&own.water_areas[..], &own.blocked_areas]).unwrap_or_default();
        let mut hasher = blake3::Hasher::new();
        hasher.update(format!("{objects:?} {:?} {:?} {areas:?}", self.terrain, self.bake_options()).as_bytes());
        for (row, _) in [self.map].into_iter().chain(self.sight) {
            hasher.update(&[0, row.grid.is_some().into()]);
            row.grid.iter().chain(&row.geometry).for_each(|text| _ = hasher.update(text.as_bytes()));
        }
        hasher.finalize()
    }

    fn bake_options(&self) -> BakeOptions {
        let mut options = BakeOptions::default();
        if let Some((row, _)) = self.options {
            (options.scale, options.voxel, options.slope_degrees) = (row.scale, row.voxel, row.slope);
            (options.walker_radius, options.walker_height) = (row.walker_radius, row.walker_height);
            (options.step_height, options.is_navmesh, options.is_two_sided) =
                (row.step_height, row.navmesh, row.two_sided);
            (options.is_z_up, options.is_left_handed) = (row.up == Up::Z, row.handedness == Handedness::Left);
        }
        options
    }

    fn layout(&self) -> Result<Layout, Problem> {
        let mut layout = layout_of(self.map)?;
        let Some((options, place)) = self.options else { return Ok(layout) };
        if self.map.0.grid.is_some() && self.bake_options() != BakeOptions::default() {
            return Err(place.problem("map", "these options are for geometry, and this map is a grid"));
        }
        let areas = [("water_areas", &options.water_areas), ("blocked_areas", &options.blocked_areas)];
        let used = areas.iter().filter(|(_, names)| !names.is_empty()).map(|&(column, _)| column);
        if let Some(column) = used.chain(options.sight.map(|_| "sight")).next() {
            if !layout.is_navmesh() && options.navmesh != Some(true) {
                return Err(
                    place.problem(column, "this is for a finished navmesh; if the map is one, set `navmesh` to yes")
                );
            }
            let known = layout.area_names();
            let mut named = areas.iter().flat_map(|&(column, names)| names.iter().map(move |name| (column, name)));
            if let Some((column, name)) = named.find(|(_, name)| !known.contains(name.as_str())) {
                let known: Vec<_> = known.into_iter().take(AREAS_SHOWN_MAX).map(quoted).collect();
                return Err(place
                    .problem(column, format!("the map has no area {}, among [{}]", quoted(name), known.join(", "))));
            }
            let [is_water, is_blocked] =
                areas.map(|(_, names)| move |area: &str| names.iter().any(|name| name == area));
            layout.set_areas(is_blocked, is_water);
        }
        match self.sight {
            Some((sight, _)) if sight.grid.is_some() => {
                return Err(place.problem("sight", "this is a grid, and no geometry"));
            }
            Some(sight) => layout.set_sight(layout_of(sight)?),
            None => {}
        }
        Ok(layout)
    }

    fn build(self, source: blake3::Hash) -> Result<Level, Problem> {
        let (layout, options, mut objects) = (self.layout()?, self.bake_options(), self.terrain);
        let of_kind = |kind| self.objects.iter().filter(move |(row, _)| row.kind == kind);
        objects.doors = of_kind(ObjectKind::Door).map(|(row, _)| Door::new(area_of(row), row.open)).collect();
        objects.safe_areas = of_kind(ObjectKind::Safe).map(|(row, _)| area_of(row)).collect();
        objects.cover = of_kind(ObjectKind::Cover).map(|(row, _)| area_of(row).base()).collect();
        let map = Map::new(layout, objects, &options).map_err(|error| {
            match error.door.and_then(|door| of_kind(ObjectKind::Door).nth(door)) {
                Some((_, place)) => place.problem("x", error.message),
                None => Problem::in_file(&*self.map.1.file, error.message),
            }
        })?;
        let doors = of_kind(ObjectKind::Door).map(|(row, _)| row.clone()).collect();
        Ok(Level { map, source, fittings: Default::default(), doors })
    }
}

fn layout_of((row, place): &Located<MapRow>) -> Result<Layout, Problem> {
    let layout = match (&row.grid, &row.geometry) {
        (Some(grid), None) => Layout::from_grid(grid),
        (None, Some(geometry)) => Layout::from_obj(geometry),
        (None, None) => return Err(Problem::in_file(&*place.file, "the map is empty")),
        _ => return Err(Problem::in_file(&*place.file, "a map has either a grid or geometry, not both")),
    };
    layout.map_err(|error| problem_in(&place.file, error))
}

fn area_of(row: &MapObjectRow) -> Area {
    Area::new(Vec3::new(row.x, row.y, row.z), Vec3::new(row.width, row.height, row.depth), row.angle)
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
