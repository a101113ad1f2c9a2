//! Content as files: one CSV file to a table, a file in `maps` to a level, and one in `graphs` to a graph.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::map_files;
use crate::problem::{Problem, did_you_mean};
use crate::schema::{Table, squash};
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::tables::{GraphRow, TABLES};

const FILE_BYTES_MAX: u64 = 64 << 20;
const COLUMNS_MAX: usize = 256;
/// A title or notes may stand above the header, in this many rows at most.
const HEADER_ROW_MAX: usize = 20;
const MAPS_FOLDER: &str = "maps/";
const GRAPHS_FOLDER: &str = "graphs/";

/// Reads a content folder. What cannot be read becomes a problem that `check` reports.
pub fn read_folder(folder: &Path) -> Sheets {
    let mut sheets = Sheets::default();
    match file_names(folder) {
        Ok(names) => {
            let inside = |inner: &'static str| {
                file_names(&folder.join(inner))
                    .unwrap_or_default()
                    .into_iter()
                    .map(move |name| format!("{inner}{name}"))
            };
            for name in names.into_iter().chain(inside(MAPS_FOLDER)).chain(inside(GRAPHS_FOLDER)) {
                add_file(&mut sheets, &name, || read_bounded(&folder.join(&name)));
            }
        }
        Err(error) => {
            let message = format!("cannot read this as a folder of CSV files: {error}");
            sheets.errors.push(Problem::in_file(folder.display().to_string(), message));
            sheets.unreadable.extend(TABLES.iter().map(|table| table.name));
        }
    }
    sheets
}

/// Reads content that is already in memory, as pairs of a path inside the folder and its bytes.
pub fn read_files(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Vec<u8>>)>) -> Sheets {
    let mut sheets = Sheets::default();
    for (name, bytes) in files {
        add_file(&mut sheets, name.as_ref(), || Ok(bytes.into()));
    }
    sheets
}

/// Reads a text file under the same limit as content, and with the same patience for how it was saved.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(&path.display().to_string(), read_bounded(path), "save it as UTF-8")
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    // Editors and Excel leave hidden and lock files beside the real ones.
    names.retain(|name| !name.starts_with(['.', '~']));
    names.sort();
    Ok(names)
}

pub(crate) fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(FILE_BYTES_MAX + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_BYTES_MAX {
        return Err(io::Error::other(format!("it is larger than {} MiB", FILE_BYTES_MAX >> 20)));
    }
    Ok(bytes)
}

fn add_file(sheets: &mut Sheets, name: &str, read: impl FnOnce() -> io::Result<Vec<u8>>) {
    let Some((stem, extension)) = name.rsplit_once('.') else { return };
    if let Some(id) = stem.strip_prefix(MAPS_FOLDER) {
        return map_files::add_from_folder(sheets, name, id, read);
    }
    if ["yaml", "yml"].contains(&&*extension.to_lowercase())
        && let Some(id) = stem.strip_prefix(GRAPHS_FOLDER)
    {
        return match decode(name, read(), "save it as UTF-8") {
            Ok(source) => sheets.push(GraphRow::sheet(name, id, &source)),
            Err(problem) => sheets.fail(GraphRow::TABLE, problem),
        };
    }
    if !extension.eq_ignore_ascii_case("csv") {
        return;
    }
    let Some(table) = Table::named(stem) else {
        // A near miss is surely a typo, and ignoring it would drop a whole table.
        let hint = did_you_mean(stem, TABLES.iter().map(|table| table.name));
        let list = if hint.is_empty() { &mut sheets.warnings } else { &mut sheets.errors };
        return list.push(Problem::in_file(name, format!("no table has this name, so the file is not read{hint}")));
    };
    match decode(name, read(), "save it as UTF-8 (in Excel: \"CSV UTF-8\")")
        .and_then(|text| read_csv(table, name, &text))
    {
        Ok(sheet) => sheets.push(sheet),
        Err(problem) => sheets.fail(table, problem),
    }
}

pub(crate) fn decode(name: &str, bytes: io::Result<Vec<u8>>, advice: &str) -> Result<String, Problem> {
    let bytes = bytes.map_err(|error| Problem::in_file(name, format!("cannot read the file: {error}")))?;
    if bytes.contains(&0) {
        return Err(Problem::in_file(name, format!("the file is UTF-16 or not text at all; {advice}")));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let row = good.iter().filter(|&&byte| byte == b'\n').count() + 1;
        Problem::in_file(name, format!("the text is not UTF-8; {advice}")).at_row(row)
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn read_csv(table: &'static Table, name: &str, text: &str) -> Result<Sheet, Problem> {
    // The header is the row that names most columns, under whichever separator makes it so.
    let known = |row: &SheetRow| row.cells.iter().filter(|cell| table.position(&squash(cell)).is_some()).count();
    let candidates = [b',', b';', b'\t', b'|'].into_iter().flat_map(|separator| {
        let rows = records(text, separator).take(HEADER_ROW_MAX).enumerate();
        rows.filter(|(_, row)| row.cells.len() <= COLUMNS_MAX).map(move |(index, row)| (known(&row), separator, index))
    });
    let best = candidates.filter(|(known, ..)| *known > 0).min_by_key(|(known, ..)| std::cmp::Reverse(*known));
    let mut rows = best.into_iter().flat_map(|(_, separator, index)| records(text, separator).skip(index));
    let Some(header) = rows.next() else {
        let example: Vec<_> = table.columns.iter().take(3).map(|column| column.name).collect();
        let message = format!("found no header row, such as {:?}, of {COLUMNS_MAX} columns at most", example.join(","));
        return Err(Problem::in_file(name, message));
    };
    let rows: Vec<_> = rows.collect();
    // An open quote swallows the rest of the file, line end and all. In a notes column nothing else would show that.
    let swallows = |cell: &String| cell.contains('\n') && text.ends_with(&format!("\"{}", cell.replace('"', "\"\"")));
    if let Some(row) = rows.last().filter(|row| row.cells.last().is_some_and(swallows)) {
        return Err(Problem { row: row.number, ..Problem::in_file(name, "a quote is opened here and never closed") });
    }
    Ok(Sheet::new(table, name, header, rows))
}

/// Numbers rows as a spreadsheet does: an empty line is a row, and a line break inside quotes is not.
fn records(text: &str, separator: u8) -> impl Iterator<Item = SheetRow> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut number = 0;
    // The text is UTF-8 in memory and rows may be of any length, so no record can fail.
    reader.into_records().flatten().map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        SheetRow::new(Some(number), &record)
    })
}
