//! An .xlsx workbook, with a sheet to a table.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxError};

use super::grid::{Tally, find_header, no_header};
use super::table_called;
use crate::heading;
use crate::problem::Problem;
use crate::sheet::{DATE_CELL, Sheet, SheetRow, Sheets, UNCALCULATED_CELL};
use crate::write::holds_files;

const UNPACKED_BYTES_MAX: u64 = 256 << 20;
const PARTS_MAX: usize = 10_000;
/// How a workbook of Excel 97 starts, and one that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn add(sheets: &mut Sheets, name: &str, bytes: io::Result<Vec<u8>>) {
    let added = bytes.map_err(|error| error.to_string()).and_then(|bytes| {
        check_size(&bytes)?;
        add_book(sheets, name, &mut Book::new(Cursor::new(&bytes)).map_err(|error| error.to_string())?);
        Ok(())
    });
    if let Err(cause) = added {
        sheets.fail_all(Problem::in_file(name, format!("cannot read this as a workbook: {cause}")));
    }
}

/// An archive can lie about its size, so it is unpacked once to nowhere.
fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err("it has a password, or is in the old .xls form; save it as a plain .xlsx".to_owned());
    }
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
    Ok(())
}

fn add_book(sheets: &mut Sheets, name: &str, book: &mut Book) {
    let mut tally = Tally::default();
    let tabs = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for tab in tabs.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let place = || Problem { sheet: Some(tab.clone()), ..Problem::in_file(name, "") };
        if is_empty(book, &tab) {
            continue;
        }
        let Some(table) = table_called(&tab, place(), sheets) else { continue };
        let sheet =
            rows_of(book, &tab, &mut tally).map_err(|message| Problem { message, ..place() }).and_then(|mut rows| {
                let (_, at) = find_header(table, rows.iter()).ok_or_else(|| no_header(table, place()))?;
                let header = rows.drain(..=at).next_back().ok_or_else(place)?;
                Ok(Sheet { tab: Some(tab.clone()), has_letters: true, ..Sheet::new(table, name, header, rows) })
            });
        match sheet {
            Ok(sheet) if holds_files(table) => add_files(sheets, sheet),
            Ok(sheet) => sheets.push(sheet),
            Err(problem) => sheets.fail(table, problem),
        }
    }
}

fn is_empty(book: &mut Book, tab: &str) -> bool {
    book.worksheet_cells_reader(tab).is_ok_and(|mut reader| {
        let mut cells = std::iter::from_fn(|| reader.next_cell().transpose());
        cells.all(|cell| cell.is_ok_and(|cell| *cell.get_value() == DataRef::Empty))
    })
}

/// Those that have anything in them, in order.
fn rows_of(book: &mut Book, tab: &str, tally: &mut Tally) -> Result<Vec<SheetRow>, String> {
    let damaged = |error: XlsxError| format!("this sheet is damaged: {error}");
    let mut rows = std::collections::BTreeMap::<u32, Vec<String>>::new();
    let mut put = |rows: &mut std::collections::BTreeMap<u32, Vec<String>>, (row, column): (u32, u32), text: String| {
        let (cells, width) = (rows.entry(row).or_default(), column as usize + 1);
        tally.add(width, width.saturating_sub(cells.len()).max(1), text.len())?;
        cells.resize(cells.len().max(width), String::new());
        cells[column as usize] = text;
        Ok::<(), String>(())
    };
    let mut reader = book.worksheet_cells_reader(tab).map_err(damaged)?;
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let percents: Vec<_> = formats.map(|format| format.is_some_and(|format| is_percent(&format.format_code))).collect();
    let mut has_gaps = false;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        has_gaps |= *cell.get_value() == DataRef::Empty;
        if let Some(text) = text_of(cell.get_value(), percents.get(style) == Some(&true)) {
            put(&mut rows, cell.get_position(), text)?;
        }
    }
    drop(reader);
    if has_gaps {
        let mut reader = book.worksheet_cells_reader(tab).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                put(&mut rows, cell.pos, UNCALCULATED_CELL.to_owned())?;
            }
        }
    }
    // Merged cells show one value for all, and hold it only in the first.
    let width = rows.values().map(Vec::len).max().unwrap_or(0) as u32;
    for area in book.merge_cells_by_sheet_name(tab).map_err(damaged)? {
        let first = rows.get(&area.start.0).and_then(|cells| cells.get(area.start.1 as usize));
        let Some(text) = first.filter(|text| !text.is_empty()).cloned() else { continue };
        // Words that are merged across columns are a title or a note.
        let end = if text.starts_with(|c: char| c.is_ascii_digit()) { area.end.1.min(width - 1) } else { area.start.1 };
        for row in rows.range(area.start.0..=area.end.0.max(area.start.0)).map(|(&row, _)| row).collect::<Vec<_>>() {
            (area.start.1..=end).try_for_each(|column| put(&mut rows, (row, column), text.clone()))?;
        }
    }
    Ok(rows.into_iter().map(|(row, cells)| SheetRow { number: Some(row as usize + 1), cells }).collect())
}

/// A sign in quotes or after a backslash is only shown, and scales nothing.
fn is_percent(format: &str) -> bool {
    format.replace("\\%", "").split('"').step_by(2).any(|unquoted| unquoted.contains('%'))
}

fn text_of(value: &DataRef, is_percent: bool) -> Option<String> {
    let text = match *value {
        DataRef::Empty => return None,
        DataRef::Int(number) => number_text(number as f64, is_percent),
        DataRef::Float(number) => number_text(number, is_percent),
        DataRef::String(ref text) => text.clone(),
        DataRef::SharedString(text) => text.to_owned(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::Error(ref error) => error.to_string(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE_CELL.to_owned(),
    };
    Some(text).filter(|text| !text.is_empty())
}

fn number_text(number: f64, is_percent: bool) -> String {
    let text = crate::numbers::as_shown(if is_percent { number * 100.0 } else { number }).to_string();
    if is_percent { text + "%" } else { text }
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
