//! A workbook, with a sheet to a table, or one table to itself.

mod cells;
mod ods;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};

use cells::Cells;

use super::grid::{Tally, find_header, no_header};
use super::uses::table_title;
use super::{is_for_notes, table_called};
use crate::heading;
use crate::problem::Problem;
use crate::schema::Table;
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::write::holds_files;

const UNPACKED_BYTES_MAX: u64 = 256 << 20;
const PARTS_MAX: usize = 10_000;
/// How a workbook of Excel 97 starts, and one that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

trait Book {
    /// The names of its sheets that have anything in them.
    fn tabs(&mut self) -> Vec<String>;

    fn read(&mut self, tab: &str, cells: &mut Cells) -> Result<(), String>;
}

fn tabs_with_cells<R: io::Read + io::Seek>(book: &mut impl calamine::Reader<R>) -> Vec<String> {
    let mut tabs = book.sheet_names();
    tabs.retain(|tab| !book.worksheet_range(tab).is_ok_and(|range| range.used_cells().next().is_none()));
    tabs
}

pub(super) fn add(sheets: &mut Sheets, name: &str, bytes: io::Result<Vec<u8>>) {
    let added = bytes.map_err(|error| error.to_string()).and_then(|bytes| {
        let mut book: Box<dyn Book> = match bytes.starts_with(COMPOUND_FILE) {
            true => Box::new(xls::open(&bytes)?),
            false if check_size(&bytes)?.index_for_name(ods::CONTENT).is_some() => Box::new(ods::open(&bytes)?),
            false => Box::new(xlsx::open(&bytes)?),
        };
        add_book(sheets, name, &mut *book);
        Ok(())
    });
    if let Err(cause) = added {
        sheets.fail_all(Problem::in_file(name, format!("cannot read this as a workbook: {cause}")));
    }
}

/// An archive can lie about its size, so it is unpacked once to nowhere.
fn check_size(bytes: &[u8]) -> Result<zip::ZipArchive<Cursor<&[u8]>>, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("it is cut short, damaged or no .xlsx file ({error})");
    let too_large = || format!("it can unpack to at most {} MiB, in {PARTS_MAX} parts", UNPACKED_BYTES_MAX >> 20);
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if archive.len() > PARTS_MAX || archive.decompressed_size().is_some_and(|size| size > UNPACKED_BYTES_MAX.into()) {
        return Err(too_large());
    }
    let mut left = UNPACKED_BYTES_MAX;
    for number in 0..archive.len() {
        let mut part = archive.by_index(number).map_err(|error| damaged(&error))?.take(left + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(|error| damaged(&error))?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(archive)
}

fn add_book(sheets: &mut Sheets, name: &str, book: &mut dyn Book) {
    let (mut tally, tabs) = (Tally::default(), book.tabs());
    let own = Table::named(table_title(name))
        .filter(|own| tabs.iter().all(|tab| Table::named(tab).is_none_or(|other| other.name != own.name)));
    for tab in &tabs {
        let place = || Problem { sheet: Some(tab.clone()), ..Problem::in_file(name, "") };
        let by_file = own.filter(|_| Table::named(tab).is_none() && !is_for_notes(tab));
        let Some(table) = by_file.or_else(|| table_called(tab, place(), sheets)) else { continue };
        let mut cells = Cells::new(&mut tally);
        if let Err(message) = book.read(tab, &mut cells) {
            sheets.fail(table, Problem { message, ..place() });
            continue;
        }
        let mut rows = cells.into_rows();
        let header = find_header(table, rows.iter()).and_then(|(_, at)| rows.drain(..=at).next_back());
        match header.map(|header| Sheet {
            tab: Some(tab.clone()),
            has_letters: true,
            ..Sheet::new(table, name, header, rows)
        }) {
            Some(sheet) if holds_files(table) => add_files(sheets, sheet),
            Some(sheet) => sheets.push(sheet),
            // One of several may be for working things out.
            None if by_file.is_some() && tabs.len() > 1 => sheets.warnings.push(no_header(table, place())),
            None => sheets.fail(table, no_header(table, place())),
        }
    }
}

/// A cell is too small for a map or graph, so each of its lines is a row.
fn add_files(sheets: &mut Sheets, sheet: Sheet) {
    let at = sheet
        .header
        .cells
        .iter()
        .position(|cell| heading::read(sheet.table, cell).is_some_and(|found| found.column == 0));
    let id_of = |row: &SheetRow| at.and_then(|at| row.cells.get(at)).cloned().unwrap_or_default();
    for lines in sheet.rows.chunk_by(|a, b| id_of(a) == id_of(b)) {
        let id = id_of(&lines[0]);
        let column = |column: usize| match at == Some(column) {
            true => id.clone(),
            false => lines
                .iter()
                .map(|line| line.cells.get(column).map_or("", String::as_str))
                .collect::<Vec<_>>()
                .join("\n"),
        };
        let row = SheetRow::new(None, (0..sheet.header.cells.len()).map(column));
        let origin = format!("{}, sheet {} ({id})", sheet.origin, sheet.table.name);
        sheets.push(Sheet::new(sheet.table, origin, sheet.header.clone(), vec![row]));
    }
}
