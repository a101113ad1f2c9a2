//! From the file of a level to rows: one of `maps` and, for a Tiled map, those that its objects stand for.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use aggrod_nav::{Beside, Layout, MapError, TiledMap};

use super::read_bounded;
use super::text::Decoder;
use super::uses::{FIRST_MAP_FORMS, MAP_ADVICE, PART_FORMS, extension_of};
use crate::parse::TypedRow;
use crate::problem::Problem;
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::tables::{MapOptions, MapRow, ZoneRow};

impl Sheets {
    /// Adds a level's file as the map `id`, with its objects and terrain but not its spawns and markers.
    pub fn add_map_file(&mut self, path: &Path, id: &str) {
        let spawns = self.map_spawns.len();
        let beside = |other: &str| part_on_disk(&path.parent()?.join(other));
        add(self, &path.display().to_string(), id, read_bounded(path), &beside);
        self.map_spawns.truncate(spawns);
    }

    /// The same, with columns of `map_options` and their values. That of `sight` is a path from `folder`.
    pub fn add_map_file_with(&mut self, path: &Path, id: &str, options: &[(String, String)], folder: &Path) {
        let (sight, mut cells) = (format!("{id}.sight"), vec![("map", id)]);
        for (column, value) in options {
            let is_sight = MapOptions::TABLE.position(column) == MapOptions::TABLE.position("sight");
            if is_sight {
                self.add_map_file(&folder.join(value), &sight);
            }
            cells.push((column, if is_sight { &sight } else { value }));
        }
        if !options.is_empty() {
            let (columns, values): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
            self.push(Sheet::new(
                MapOptions::TABLE,
                "options",
                SheetRow::new(None, columns),
                vec![SheetRow::new(None, values)],
            ));
        }
        self.add_map_file(path, id);
    }
}

impl MapRow {
    /// A sheet that holds one map. One of `grid` and `geometry` is empty.
    pub fn sheet(origin: &str, id: &str, grid: &str, geometry: &str) -> Sheet {
        let header = SheetRow::new(None, ["id", "grid", "geometry"]);
        Sheet::new(MapRow::TABLE, origin, header, vec![SheetRow::new(None, [id, grid, geometry])])
    }
}

/// A level can lead to no other kind of file than these.
fn part_on_disk(path: &Path) -> Option<Vec<u8>> {
    (PART_FORMS.contains(&&*extension_of(&path.to_string_lossy())) && path.is_file())
        .then(|| read_bounded(path).ok())?
}

/// Where a path leads from a file of the content, with no `..` in it unless it leaves the folder.
fn path_from(name: &str, other: &str) -> String {
    let mut path = Vec::new();
    for part in
        name.rsplit_once('/').into_iter().flat_map(|(folder, _)| folder.split('/')).chain(other.split(['/', '\\']))
    {
        match part {
            ".." if path.last().is_some_and(|&last| last != "..") => _ = path.pop(),
            "." => {}
            part => path.push(part),
        }
    }
    if Path::new(other).is_absolute() { other.to_owned() } else { path.join("/") }
}

/// Each map has its file's name, its id and its bytes. The tables must have been added, since their options apply.
///
/// Artists keep exports and data of their own beside a level, so a file in one of the newer forms is read only if it is asked for.
pub(super) fn add_all(
    sheets: &mut Sheets,
    maps: Vec<(String, String, io::Result<Vec<u8>>)>,
    parts: &BTreeMap<String, Vec<u8>>,
    folder: Option<&Path>,
) {
    let is_first_form = |name: &str| FIRST_MAP_FORMS.contains(&&*extension_of(name));
    let of_zones = sheets.pairs(ZoneRow::NAME, ["id", "map"]).map(|[id, map]| if map.is_empty() { id } else { map });
    let asked: BTreeSet<_> =
        of_zones.chain(sheets.pairs(MapOptions::NAME, ["map", "sight"]).flatten()).map(str::to_owned).collect();
    let (first, others): (Vec<_>, Vec<_>) = maps.into_iter().partition(|(name, ..)| is_first_form(name));
    let mut read = BTreeMap::new();
    for (name, id, bytes) in first.into_iter().chain(others) {
        let is_part = bytes.as_deref().is_ok_and(|bytes| match &*extension_of(&name) {
            "json" => TiledMap::is_part_of_one(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}')),
            "bin" => !Layout::is_detour(bytes),
            _ => false,
        });
        let why_not = match read.get(&id) {
            _ if is_part => continue,
            _ if is_first_form(&name) => None,
            Some(other) => Some(format!("the map {id} is {other}")),
            None => (!asked.contains(&id)).then(|| "no zone has it as its map".to_owned()),
        };
        if let Some(why) = why_not {
            sheets.warnings.push(Problem::in_file(name, format!("this file is not read; {why}")));
            continue;
        }
        let beside = |other: &str| {
            let path = path_from(&name, other);
            parts.get(&path).cloned().or_else(|| part_on_disk(&folder?.join(path)))
        };
        add(sheets, &name, &id, bytes, &beside);
        read.insert(id, name);
    }
}

fn add(sheets: &mut Sheets, name: &str, id: &str, bytes: io::Result<Vec<u8>>, beside: Beside) {
    let text = |bytes| Decoder::default().decode(name, bytes, &mut Vec::new());
    let mut add_geometry = |bytes: io::Result<Vec<u8>>, read: &dyn Fn(&[u8]) -> Result<Layout, String>| {
        let layout = bytes.map_err(|error| format!("cannot read the file: {error}")).and_then(|bytes| read(&bytes));
        let text = layout.map_err(|message| Problem::in_file(name, message))?.to_obj().unwrap_or_default();
        sheets.push(MapRow::sheet(name, id, "", &text));
        Ok(())
    };
    let added = match &*extension_of(name) {
        _ if bytes.as_deref().is_ok_and(Layout::is_detour) => add_geometry(bytes, &Layout::from_detour),
        "bin" | "navmesh" => add_geometry(bytes, &Layout::from_detour),
        "gltf" | "glb" => add_geometry(bytes, &|bytes| Layout::from_gltf(bytes, beside)),
        "txt" | "map" => text(bytes).map(|grid| sheets.push(MapRow::sheet(name, id, &grid, ""))),
        "obj" => text(bytes).map(|geometry| sheets.push(MapRow::sheet(name, id, "", &geometry))),
        "tmx" | "tmj" | "json" => text(bytes).and_then(|text| super::tiled::add(sheets, name, id, &text, beside)),
        _ => Err(Problem::in_file(name, format!("the name does not say what this file is; {MAP_ADVICE}"))),
    };
    if let Err(problem) = added {
        sheets.fail(MapRow::TABLE, problem);
    }
}

pub(crate) fn problem_in(file: &str, error: MapError) -> Problem {
    Problem::in_file(file, error.message).at_row(error.line).at_column(error.column.to_string())
}
