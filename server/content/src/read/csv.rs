//! One table as delimited text.

use super::grid::{COLUMNS_MAX, HEADER_ROW_MAX, Tally, find_header, no_header};
use crate::guard;
use crate::problem::Problem;
use crate::schema::Table;
use crate::sheet::{Sheet, SheetRow};

pub(crate) fn read(table: &'static Table, name: &str, text: &str) -> Result<Sheet, Problem> {
    // The separator is the one under which a row names most columns.
    let candidates = [b',', b';', b'\t', b'|'].into_iter().filter_map(|separator| {
        let first: Vec<_> = records(text, separator).take(HEADER_ROW_MAX).collect();
        find_header(table, first.iter()).map(|(known, at)| (known, separator, at))
    });
    let best = candidates.min_by_key(|&(known, ..)| std::cmp::Reverse(known));
    let (_, separator, at) = best.ok_or_else(|| no_header(table, Problem::in_file(name, "")))?;
    // The parser would drop such quotes. Only between tabs, as Google Sheets writes them, are they plain text.
    if let Some(line) = stray_quotes(text, separator).filter(|_| separator != b'\t') {
        let message = "a cell goes on after its closing quote; put it all in quotes, and double those inside";
        return Err(Problem::in_file(name, message).at_row(line));
    }
    let (mut rows, mut tally) = (Vec::new(), Tally::default());
    for row in records(text, separator).skip(at) {
        let counted = tally.add(row.cells.len(), row.cells.len().max(1), 0);
        counted.map_err(|message| Problem { row: row.number, ..Problem::in_file(name, message) })?;
        rows.push(row);
    }
    // An open quote swallows the rest of the file, line end and all. In a notes column nothing else would show that.
    let swallows = |cell: &String| cell.contains('\n') && text.ends_with(&format!("\"{}", cell.replace('"', "\"\"")));
    if let Some(row) = rows.last().filter(|row| row.cells.last().is_some_and(swallows)) {
        return Err(Problem { row: row.number, ..Problem::in_file(name, "a quote is opened here and never closed") });
    }
    let header = rows.remove(0);
    Ok(Sheet { has_letters: true, separator: Some(separator), ..Sheet::new(table, name, header, rows) })
}

/// The first line with a cell such as `"Run" he said`.
fn stray_quotes(text: &str, separator: u8) -> Option<usize> {
    let is_stray = |cell: &str| {
        let is_opened = cell.starts_with('"') && !cell.starts_with("\"\"");
        is_opened && !cell.trim_end().ends_with('"') && cell.matches('"').count().is_multiple_of(2)
    };
    text.lines().position(|line| line.split(char::from(separator)).any(is_stray)).map(|at| at + 1)
}

pub(crate) fn has_quoting(text: &str, separator: u8) -> bool {
    separator != b'\t' || stray_quotes(text, separator).is_none()
}

pub(crate) fn reader_of(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.quoting(has_quoting(text, separator)).has_headers(false).flexible(true).delimiter(separator);
    builder.from_reader(text.as_bytes())
}

/// Numbers rows as a spreadsheet does: an empty line is a row, and a line break inside quotes is not. A row ends at
/// its last filled cell, or one past the limit.
pub(crate) fn records(text: &str, separator: u8) -> impl Iterator<Item = SheetRow> {
    let (reader, mut number) = (reader_of(text, separator), 0);
    // The text is UTF-8 in memory and rows may be of any length, so no record can fail.
    reader.into_records().flatten().map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        let width = record.len() - record.iter().rev().take_while(|cell| cell.is_empty()).count();
        SheetRow::new(Some(number), record.iter().take(width.min(COLUMNS_MAX + 1)).map(guard::remove))
    })
}
