//! What CSV files and workbooks share: limits, and finding the header among the first rows.

use crate::heading;
use crate::problem::Problem;
use crate::schema::Table;
use crate::sheet::SheetRow;

pub(super) const COLUMNS_MAX: usize = 256;
/// In one file, up to the last filled cell of each row.
pub(super) const CELLS_MAX: usize = 16_000_000;
const TEXT_BYTES_MAX: usize = 128 << 20;
/// A title or notes may stand above the header, in this many rows at most.
pub(super) const HEADER_ROW_MAX: usize = 20;

/// Counts what a file has turned out to hold.
#[derive(Default)]
pub(super) struct Tally {
    cells: usize,
    bytes: usize,
}

impl Tally {
    /// `width` is that of the row once it has the new cells.
    pub fn add(&mut self, width: usize, cells: usize, bytes: usize) -> Result<(), String> {
        (self.cells, self.bytes) = (self.cells + cells, self.bytes + bytes);
        match () {
            () if width > COLUMNS_MAX => Err(format!("a table can have at most {COLUMNS_MAX} columns")),
            () if self.cells > CELLS_MAX => Err(format!("a file can have at most {CELLS_MAX} cells")),
            () if self.bytes > TEXT_BYTES_MAX => {
                Err(format!("a file can hold at most {} MiB of text", TEXT_BYTES_MAX >> 20))
            }
            () => Ok(()),
        }
    }
}

/// The row that names most columns: how many, and its place. The first wins a tie.
pub(super) fn find_header<'a>(table: &Table, rows: impl Iterator<Item = &'a SheetRow>) -> Option<(usize, usize)> {
    let known =
        |row: &SheetRow| row.cells.iter().take(COLUMNS_MAX).filter(|cell| heading::read(table, cell).is_some()).count();
    let rows = rows.take(HEADER_ROW_MAX).map(known).zip(0..).filter(|&(known, _)| known > 0);
    rows.min_by_key(|&(known, _)| std::cmp::Reverse(known))
}

pub(super) fn no_header(table: &Table, place: Problem) -> Problem {
    let example: Vec<_> = table.columns.iter().take(3).map(|column| column.name).collect();
    let message = format!("found no header row, such as {:?}, in the first {HEADER_ROW_MAX}", example.join(","));
    Problem { message, ..place }
}
