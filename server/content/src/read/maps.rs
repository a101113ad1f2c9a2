//! From the file of a level to rows: one of `maps` and, for a Tiled map, those that its objects stand for.

use std::io;
use std::path::Path;

use aggrod_nav::MapError;

use super::text::Decoder;
use super::{extension_of, read_bounded};
use crate::problem::Problem;
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::tables::MapRow;

pub(super) const EXTENSIONS: [&str; 4] = ["txt", "map", "tmx", "obj"];
/// Levels in forms that are not read. Other files beside the maps are taken for their tilesets, images and materials.
pub(super) const FOREIGN_EXTENSIONS: [&str; 6] = ["tmj", "fbx", "gltf", "glb", "dae", "blend"];
pub(super) const ADVICE: &str = "a map is text (.txt), Moving AI (.map), Tiled (.tmx) or Wavefront (.obj)";

impl Sheets {
    /// Adds a level's file as the map `id`, with its objects and terrain but not its spawns and markers.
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
        "tmx" => text(bytes).and_then(|text| super::tiled::add(sheets, name, id, &text)),
        _ => Err(Problem::in_file(name, format!("the name does not say what this file is; {ADVICE}"))),
    };
    if let Err(problem) = added {
        sheets.fail(MapRow::TABLE, problem);
    }
}

pub(crate) fn problem_in(file: &str, error: MapError) -> Problem {
    Problem::in_file(file, error.message).at_row(error.line).at_column(error.column.to_string())
}
