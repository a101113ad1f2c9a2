//! What each file in a content folder is for, by its name.

use std::path::Path;

use super::{GRAPHS_FOLDER, MAPS_FOLDER, is_for_notes, table_in};
use crate::schema::Table;

pub(super) const FIRST_MAP_FORMS: [&str; 4] = ["txt", "map", "tmx", "obj"];
const NEWER_MAP_FORMS: [&str; 6] = ["tmj", "json", "gltf", "glb", "bin", "navmesh"];
const FOREIGN_MAP_FORMS: [&str; 14] =
    ["fbx", "dae", "blend", "stl", "ply", "3ds", "usd", "usdz", "ldtk", "umap", "tscn", "tres", "unity", "world"];
/// Tilesets, templates and buffers.
pub(super) const PART_FORMS: [&str; 8] = ["tsx", "tsj", "tx", "tj", "json", "xml", "bin", "glbin"];
pub(super) const MAP_ADVICE: &str = "a map is text (.txt), Moving AI (.map), Tiled (.tmx, .tmj, .json), Wavefront (.obj), glTF \
    (.gltf, .glb) or Detour (.bin, .navmesh)";
pub(super) const WORKBOOK_FORMS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];
const FOREIGN_WORKBOOK_FORMS: [&str; 2] = ["xlsb", "numbers"];
/// These look like a table only if they are named after one.
const FOREIGN_TABLE_FORMS: [&str; 13] =
    ["json", "yaml", "yml", "xml", "toml", "txt", "tab", "fods", "gsheet", "xltx", "ots", "cell", "et"];

pub(super) fn extension_of(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn stem_of(name: &str) -> &str {
    let file = name.rsplit('/').next().unwrap_or(name);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// A file's own name or, for one such as `spawns/forest.csv`, that of its folder.
pub(super) fn table_title(name: &str) -> &str {
    let (stem, folder) = (stem_of(name), name.rsplit('/').nth(1).filter(|folder| Table::named(folder).is_some()));
    folder.filter(|_| Table::named(stem).is_none() && !is_for_notes(stem)).unwrap_or(stem)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use<'a> {
    Map(&'a str),
    /// One that a map may refer to.
    Part,
    Graph(&'a str),
    Table(&'a str),
    Workbook,
    /// A workbook in a form that is not read.
    Foreign,
    /// It looks like a table or a map, and is not read. With what to do about that.
    Stray(&'static str),
    /// It is worth a word only if it holds a grid.
    Text,
    Nothing,
}

impl Use<'_> {
    pub fn of(name: &str) -> Use<'_> {
        let folders = name.rsplit_once('/').map_or("", |(folders, _)| folders);
        let is_in = |folder: &str| folders.split('/').any(|own| own.eq_ignore_ascii_case(folder.trim_end_matches('/')));
        let (stem, extension) = (stem_of(name), &*extension_of(name));
        let is = |forms: &[&str]| forms.contains(&extension);
        // Google Sheets calls a download "WORKBOOK - SHEET.csv".
        let title = stem.rsplit_once(" - ").map(|(_, sheet)| sheet).filter(|sheet| Table::named(sheet).is_some());
        let stray = |advice| if stem.starts_with('#') { Use::Nothing } else { Use::Stray(advice) };
        let is_table = is(&["csv", "tsv"]) || is(&WORKBOOK_FORMS) || is(&FOREIGN_WORKBOOK_FORMS);
        match (is_in(MAPS_FOLDER), is_in(GRAPHS_FOLDER)) {
            (true, _) if is(&FIRST_MAP_FORMS) || (is(&NEWER_MAP_FORMS) && !stem.starts_with('#')) => Use::Map(stem),
            (_, true) if is(&["yaml", "yml"]) => Use::Graph(stem),
            (true, _) | (_, true) if is_table => stray("a table belongs outside the folders for maps and graphs"),
            _ if is(&FOREIGN_MAP_FORMS) => stray(MAP_ADVICE),
            _ if is(&["map", "tmx", "tmj", "obj", "gltf", "glb", "navmesh"]) => {
                stray("a map belongs in a folder called maps")
            }
            (true, _) | (_, true) => {
                if is(&PART_FORMS) {
                    Use::Part
                } else {
                    Use::Nothing
                }
            }
            _ if is(&WORKBOOK_FORMS) && (is(&["xlsx", "xlsm"]) || !stem.starts_with('#')) => Use::Workbook,
            _ if is(&FOREIGN_WORKBOOK_FORMS) => Use::Foreign,
            // Notepad adds its own ending to one that is typed.
            _ if is(&["csv", "tsv", "txt"]) && ["csv", "tsv"].contains(&&*extension_of(stem)) => Use::of(stem),
            _ if is(&["csv", "tsv"]) => Use::Table(title.unwrap_or(table_title(name))),
            _ if extension == "txt" && Table::named(stem).is_some() => Use::Table(stem),
            _ if is(&FOREIGN_TABLE_FORMS)
                && (Table::named(stem).is_some() || (extension == "txt" && table_in(stem).is_some())) =>
            {
                stray("a table is a CSV file or a workbook, with just its name")
            }
            _ if is(&PART_FORMS) => Use::Part,
            _ if extension == "txt" && !stem.starts_with('#') => Use::Text,
            _ => Use::Nothing,
        }
    }
}
