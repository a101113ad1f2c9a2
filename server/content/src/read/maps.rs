//! From the file of a level to rows: one of `maps` and, for a Tiled map, those that its objects stand for.

use std::io;
use std::path::Path;

use aggrod_nav::{Layout, MapError, TiledMap, TiledObject, TiledShape};

use super::text::Decoder;
use super::{extension_of, read_bounded};
use crate::Tables;
use crate::problem::{Problem, quoted};
use crate::schema::{Table, squash};
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::tables::{MapObjectRow, MapRow, SpawnRow, ZoneRow};

pub(super) const EXTENSIONS: [&str; 4] = ["txt", "map", "tmx", "obj"];
/// Levels in forms that are not read. Other files beside the maps are taken for their tilesets, images and materials.
pub(super) const FOREIGN_EXTENSIONS: [&str; 6] = ["tmj", "fbx", "gltf", "glb", "dae", "blend"];
pub(super) const ADVICE: &str = "a map is text (.txt), Moving AI (.map), Tiled (.tmx) or Wavefront (.obj)";
/// What The Mana World's maps call two columns of `spawns`.
const ALIASES: [(&str, &str); 2] = [("monsterid", "monster"), ("maxbeings", "count")];

type Cells = Vec<(&'static str, String)>;

impl Sheets {
    /// Adds a level's file as the map `id`, with its doors, safe areas and cover but not its spawns.
    pub fn add_map_file(&mut self, path: &Path, id: &str) {
        let spawns = self.map_spawns.len();
        add(self, &path.display().to_string(), id, read_bounded(path));
        self.map_spawns.truncate(spawns);
    }
}

impl MapRow {
    /// A sheet that holds one map. One of `grid` and `geometry` is empty.
    pub fn sheet(origin: &str, id: &str, grid: &str, geometry: &str) -> Sheet {
        let header = SheetRow::new(None, ["id", "grid", "geometry"]);
        Sheet::new(MapRow::TABLE, origin, header, vec![SheetRow::new(None, [id, grid, geometry])])
    }
}

pub(super) fn add(sheets: &mut Sheets, name: &str, id: &str, bytes: io::Result<Vec<u8>>) {
    let text = |bytes| Decoder::default().decode(name, bytes, &mut Vec::new());
    let added = match &*extension_of(name) {
        "txt" | "map" => text(bytes).map(|grid| sheets.push(MapRow::sheet(name, id, &grid, ""))),
        "obj" => text(bytes).map(|geometry| sheets.push(MapRow::sheet(name, id, "", &geometry))),
        "tmx" => text(bytes).and_then(|text| add_tiled(sheets, name, id, &text)),
        _ => Err(Problem::in_file(name, format!("the name does not say what this file is; {ADVICE}"))),
    };
    if let Err(problem) = added {
        sheets.fail(MapRow::TABLE, problem);
    }
}

pub(crate) fn problem_in(file: &str, error: MapError) -> Problem {
    Problem::in_file(file, error.message).at_row(error.line).at_column(error.column.to_string())
}

fn add_tiled(sheets: &mut Sheets, name: &str, id: &str, text: &str) -> Result<(), Problem> {
    let map = TiledMap::read(text).map_err(|error| problem_in(name, error))?;
    sheets.push(MapRow::sheet(name, id, &Layout::to_text(&map.layout).unwrap_or_default(), ""));
    let (mut objects, mut spawns) = (empty_sheet(MapObjectRow::TABLE, name), empty_sheet(SpawnRow::TABLE, name));
    for (object, place) in map.objects.iter().zip(1..) {
        // Old files give their objects no ids.
        let number = if object.id == 0 { place } else { object.id };
        let (sheet, cells) = match &*squash(&object.class) {
            "spawn" => (&mut spawns, spawn_cells(object, number, &map.objects)),
            "door" => (&mut objects, object_cells(object, number, id, "door")),
            "safe" | "safearea" => (&mut objects, object_cells(object, number, id, "safe")),
            "cover" => (&mut objects, object_cells(object, number, id, "cover")),
            _ => continue,
        };
        match cells {
            Ok(cells) => sheet.rows.push(row_of(sheet.table, object, cells)),
            Err(message) => sheets.errors.push(Problem::in_file(name, message).at_row(object.line)),
        }
    }
    sheets.push(objects);
    sheets.map_spawns.push((id.to_owned(), spawns));
    Ok(())
}

fn empty_sheet(table: &'static Table, origin: &str) -> Sheet {
    Sheet::new(table, origin, SheetRow::new(None, table.columns.iter().map(|column| column.name)), Vec::new())
}

/// A property named as a column fills it, unless `cells` do. Any other property is the game's own.
fn row_of(table: &Table, object: &TiledObject, cells: Cells) -> SheetRow {
    let mut row = vec![String::new(); table.columns.len()];
    let name = (table.name == SpawnRow::TABLE.name).then_some(("monster", &object.name));
    let properties = object.properties.iter().map(|(name, value)| (name.as_str(), value));
    for (name, value) in name.into_iter().chain(properties).chain(cells.iter().map(|(name, value)| (*name, value))) {
        let name = squash(name);
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(&*name, |(_, column)| column);
        if let Some(at) = table.position(name) {
            row[at].clone_from(value);
        }
    }
    SheetRow::new(Some(object.line), row)
}

fn object_cells(object: &TiledObject, number: u32, map: &str, kind: &str) -> Result<Cells, String> {
    let TiledShape::Box { centre, size, degrees, .. } = object.shape else {
        return Err(format!("draw this {kind} as a rectangle or a point"));
    };
    let name = object.name.split_whitespace().collect::<Vec<_>>().join("_");
    let id = if kind == "door" && !name.is_empty() { name } else { format!("{kind}_{number}") };
    let numbers = [("x", centre.x), ("z", centre.y), ("width", size.x), ("depth", size.y), ("angle", degrees % 360.0)];
    let words = [("map", map.to_owned()), ("id", id), ("kind", kind.to_owned())];
    Ok(numbers.map(|(column, number)| (column, number.to_string())).into_iter().chain(words).collect())
}

fn spawn_cells(object: &TiledObject, number: u32, all: &[TiledObject]) -> Result<Cells, String> {
    let TiledShape::Box { centre, size, degrees: 0.0, is_round } = object.shape else {
        return Err("draw this spawn as a point, a circle or a rectangle that is not rotated".to_owned());
    };
    let mut cells = vec![("id", number.to_string()), ("x", centre.x.to_string()), ("z", centre.y.to_string())];
    if is_round {
        cells.push(("radius", (size.min_element() / 2.0).to_string()));
    } else if size != glam::Vec2::ZERO {
        cells.extend([("width", size.x.to_string()), ("depth", size.y.to_string())]);
    }
    if let Some((_, route)) =
        object.properties.iter().find(|(name, route)| squash(name) == "route" && !route.is_empty())
    {
        let mut named = all.iter().filter(|other| other.name == *route || other.id.to_string() == *route);
        let points =
            named.find_map(|other| if let TiledShape::Points(points) = &other.shape { Some(points) } else { None });
        let points =
            points.ok_or_else(|| format!("its route {} is no polyline or polygon of this map", quoted(route)))?;
        cells.push(("route", points.iter().map(|point| format!("{} {};", point.x, point.y)).collect()));
    }
    Ok(cells)
}

/// A map's spawns once for each zone on it, with the ids `ZONE.OBJECT`.
pub(crate) fn spawns_by_zone(map_spawns: &[(String, Sheet)], tables: &Tables) -> Vec<Sheet> {
    let copy = |zone: &ZoneRow, sheet: &Sheet| {
        let mut sheet = sheet.clone();
        for row in &mut sheet.rows {
            (row.cells[0], row.cells[1]) = (format!("{}.{}", zone.id, row.cells[0]), zone.id.to_string());
        }
        sheet
    };
    let of_zone = |(zone, _): (ZoneRow, _)| {
        map_spawns.iter().find(|(map, _)| zone.map == **map).map(|(_, sheet)| copy(&zone, sheet))
    };
    tables.typed::<ZoneRow>().filter_map(of_zone).collect()
}
