//! What every source of content gives: untyped cells that know their place.

use crate::parse::TypedRow;
use crate::problem::Problem;
use crate::schema::{Table, squash};
use crate::tables::{MapObjectRow, MapOptions, MapRow, SpawnRow, ZoneRow};

/// All the sheets of one source.
#[derive(Debug, Default)]
pub struct Sheets {
    pub(crate) sheets: Vec<Sheet>,
    /// The spawns drawn in each map, which every zone on that map gets.
    pub(crate) map_spawns: Vec<(String, Sheet)>,
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
    /// Tables that could not be read. References to them go unchecked, or one fault would bring hundreds of errors.
    pub(crate) unreadable: Vec<&'static str>,
}

impl Sheets {
    /// Adds a sheet. Several sheets of one table are read as one table.
    pub fn push(&mut self, sheet: Sheet) {
        self.sheets.push(sheet);
    }

    /// Drops every zone and spawn, and every map but `kept`, so that a test can set a stage of its own.
    pub fn clear_stage(&mut self, kept: Option<&str>) {
        self.map_spawns.clear();
        self.sheets.retain(|sheet| ![ZoneRow::NAME, SpawnRow::NAME].contains(&sheet.table.name));
        let of_maps = [MapRow::NAME, MapOptions::NAME, MapObjectRow::NAME];
        for sheet in self.sheets.iter_mut().filter(|sheet| of_maps.contains(&sheet.table.name)) {
            // In each of these tables the first column names the map.
            let at = sheet.header.cells.iter().position(|heading| sheet.table.position(&squash(heading)) == Some(0));
            sheet
                .rows
                .retain(|row| kept.is_some() && at.and_then(|at| row.cells.get(at)).map(|map| map.trim()) == kept);
        }
    }

    pub(crate) fn fail(&mut self, table: &Table, problem: Problem) {
        self.errors.push(problem);
        self.unreadable.push(table.name);
    }
}

/// Rows of one table under one header.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    pub table: &'static Table,
    /// What problems name as their file.
    pub origin: String,
    pub header: SheetRow,
    pub rows: Vec<SheetRow>,
}

impl Sheet {
    pub fn new(table: &'static Table, origin: impl Into<String>, header: SheetRow, rows: Vec<SheetRow>) -> Sheet {
        Sheet { table, origin: origin.into(), header, rows }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetRow {
    /// The number that a user finds the row by, where the source has one.
    pub number: Option<usize>,
    pub cells: Vec<String>,
}

impl SheetRow {
    pub fn new(number: Option<usize>, cells: impl IntoIterator<Item = impl Into<String>>) -> SheetRow {
        SheetRow { number, cells: cells.into_iter().map(Into::into).collect() }
    }
}
