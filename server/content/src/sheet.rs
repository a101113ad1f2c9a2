//! What every source of content gives: untyped cells that know their place.

use crate::problem::Problem;
use crate::schema::Table;

/// All the sheets of one source.
#[derive(Debug, Default)]
pub struct Sheets {
    pub(crate) sheets: Vec<Sheet>,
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

    /// Keeps only the sheets for which `keep` holds.
    pub fn retain(&mut self, keep: impl FnMut(&Sheet) -> bool) {
        self.sheets.retain(keep);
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
