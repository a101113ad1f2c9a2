//! Content as files: tables in CSV files or workbooks, a file in `maps` to a level, and one in `graphs` to a graph.
//! Each of these may be in a subfolder, whose name means nothing.

mod csv;
mod grid;
pub(crate) mod maps;
mod text;
pub(crate) mod tiled;
#[cfg(feature = "workbooks")]
mod workbook;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use text::Decoder;
pub use text::Encoding;

use crate::problem::{Problem, did_you_mean};
use crate::schema::{Table, squash};
use crate::sheet::Sheets;
use crate::tables::{ALL_TABLES, GraphRow, MapRow};

const FOLDER_DEPTH_MAX: usize = 8;
const FILES_MAX: usize = 100_000;
const FILE_BYTES_MAX: u64 = 64 << 20;
pub(crate) const MAPS_FOLDER: &str = "maps/";
pub(crate) const GRAPHS_FOLDER: &str = "graphs/";
const WORKBOOK_EXTENSIONS: [&str; 2] = ["xlsx", "xlsm"];
const FOREIGN_EXTENSIONS: [&str; 4] = ["xls", "xlsb", "ods", "numbers"];

/// Content on a disk: a folder, or one workbook with any `maps` and `graphs` folders beside it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Files {
    pub path: PathBuf,
    /// Of the text files that are not Unicode. Without it, that is guessed.
    pub encoding: Option<Encoding>,
}

impl Files {
    pub fn at(path: impl Into<PathBuf>) -> Files {
        Files { path: path.into(), encoding: None }
    }

    /// What cannot be read becomes a problem that [`crate::check`] reports.
    pub fn read(&self) -> Sheets {
        let files: io::Result<Vec<_>> =
            self.list().map(|files| files.into_iter().map(|(name, path)| (name, read_bounded(&path))).collect());
        let has_failed =
            |(_, bytes): &(_, io::Result<_>)| bytes.as_ref().is_err_and(|error| error.raw_os_error().is_some());
        let lacks_a_file = files.as_ref().map_or(true, |files| files.iter().any(has_failed));
        let sheets = match files {
            Ok(files) => read_all(files, self.encoding, !self.path.is_dir()),
            Err(error) => {
                let (mut sheets, message) = (Sheets::default(), format!("cannot read this as content: {error}"));
                sheets.fail_all(Problem::in_file(self.path.display().to_string(), message));
                sheets
            }
        };
        Sheets { lacks_a_file, ..sheets }
    }

    /// Every file that may be part of it: its name within the content, and its path.
    pub fn list(&self) -> io::Result<Vec<(String, PathBuf)>> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let (folder, mut files) = match self.path.metadata()?.is_dir() {
            true => return files_in(&self.path, ""),
            false if Use::of(&name) == Use::Workbook => {
                (self.path.parent().unwrap_or(&self.path), vec![(name.into_owned(), self.path.clone())])
            }
            false => return Err(io::Error::other("give a folder of tables, or an .xlsx workbook")),
        };
        for inner in [MAPS_FOLDER, GRAPHS_FOLDER].into_iter().filter(|inner| folder.join(inner).is_dir()) {
            files.extend(files_in(&folder.join(inner), inner)?);
        }
        Ok(files)
    }
}

/// Reads content that is already in memory, as pairs of a path inside the folder and its bytes.
pub fn read_files(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Vec<u8>>)>) -> Sheets {
    read_all(files.into_iter().map(|(name, bytes)| (name.as_ref().to_owned(), Ok(bytes.into()))).collect(), None, false)
}

/// Reads a text file under the same limit as content, and with the same patience for how it was saved.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    Decoder::default().decode(&path.display().to_string(), read_bounded(path), &mut Vec::new())
}

fn files_in(folder: &Path, prefix: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    // Editors and Excel leave hidden and lock files beside the real ones.
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '~']));
    entries.sort_by_cached_key(|entry| (entry.path().is_dir(), entry.file_name()));
    let mut files = Vec::new();
    for entry in entries {
        let (own, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        match path.is_dir() {
            true if own.starts_with('#') || own == "__MACOSX" => {}
            // A link may lead back up.
            true if prefix.matches('/').count() >= FOLDER_DEPTH_MAX => {
                return Err(io::Error::other(format!("{prefix}{own} is over {FOLDER_DEPTH_MAX} folders deep")));
            }
            true => files.extend(files_in(&path, &format!("{prefix}{own}/"))?),
            false => {
                files.extend(Some((format!("{prefix}{own}"), path)).filter(|(name, _)| Use::of(name) != Use::Nothing))
            }
        }
        if files.len() > FILES_MAX {
            return Err(io::Error::other(format!("it has over {FILES_MAX} files")));
        }
    }
    Ok(files)
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(FILE_BYTES_MAX + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_BYTES_MAX {
        return Err(io::Error::other(format!("it is larger than {} MiB", FILE_BYTES_MAX >> 20)));
    }
    Ok(bytes)
}

fn extension_of(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What a file is for, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use<'a> {
    Map(&'a str),
    Graph(&'a str),
    Table(&'a str),
    Workbook,
    /// A form that is not read, and what to do about that.
    Foreign(&'static str),
    Nothing,
}

impl Use<'_> {
    fn of(name: &str) -> Use<'_> {
        let (folders, file) = name.rsplit_once('/').unwrap_or(("", name));
        let is_in = |folder: &str| folders.split('/').any(|own| own.eq_ignore_ascii_case(folder.trim_end_matches('/')));
        let (stem, extension) = (file.rsplit_once('.').map_or(file, |(stem, _)| stem), &*extension_of(name));
        // Google Sheets calls a download "WORKBOOK - SHEET.csv".
        let title = stem.rsplit_once(" - ").map(|(_, sheet)| sheet).filter(|sheet| Table::named(sheet).is_some());
        match (is_in(MAPS_FOLDER).then_some(stem), is_in(GRAPHS_FOLDER).then_some(stem)) {
            (Some(id), _) if maps::EXTENSIONS.contains(&extension) => Use::Map(id),
            (Some(_), _) if maps::FOREIGN_EXTENSIONS.contains(&extension) => Use::Foreign(maps::ADVICE),
            (_, Some(id)) if ["yaml", "yml"].contains(&extension) => Use::Graph(id),
            (Some(_), _) | (_, Some(_)) if extension == "csv" && Table::named(stem).is_some() => {
                Use::Foreign("a table belongs outside the folders for maps and graphs")
            }
            (Some(_), _) | (_, Some(_)) => Use::Nothing,
            _ if WORKBOOK_EXTENSIONS.contains(&extension) => Use::Workbook,
            _ if FOREIGN_EXTENSIONS.contains(&extension) => Use::Foreign("save it as an Excel workbook (.xlsx)"),
            // Notepad adds its own ending to one that is typed.
            _ if ["csv", "tsv", "txt"].contains(&extension) && ["csv", "tsv"].contains(&&*extension_of(stem)) => {
                Use::of(stem)
            }
            _ if ["csv", "tsv"].contains(&extension) => Use::Table(title.unwrap_or(stem)),
            _ if extension == "txt" && Table::named(stem).is_some() => Use::Table(stem),
            _ => Use::Nothing,
        }
    }
}

/// A workbook that stands alone and holds its own maps or graphs takes none from the folders beside it.
fn read_all(files: Vec<(String, io::Result<Vec<u8>>)>, encoding: Option<Encoding>, is_one_workbook: bool) -> Sheets {
    let texts = files.iter().filter(|(name, _)| matches!(Use::of(name), Use::Table(_) | Use::Graph(_)));
    let decoder = Decoder::new(encoding, texts.filter_map(|(_, bytes)| bytes.as_deref().ok()));
    let (mut sheets, mut own) = (Sheets::default(), Vec::new());
    for (name, bytes) in files {
        match Use::of(&name) {
            Use::Map(id) if !own.contains(&MapRow::TABLE.name) => maps::add(&mut sheets, &name, id, bytes),
            Use::Graph(id) if !own.contains(&GraphRow::TABLE.name) => {
                match decoder.decode(&name, bytes, &mut sheets.warnings) {
                    Ok(source) => sheets.push(GraphRow::sheet(&name, id, &source)),
                    Err(problem) => sheets.fail(GraphRow::TABLE, problem),
                }
            }
            Use::Table(title) => {
                let Some(table) = table_called(title, Problem::in_file(&name, ""), &mut sheets) else { continue };
                match decoder.decode(&name, bytes, &mut sheets.warnings).and_then(|text| csv::read(table, &name, &text))
                {
                    Ok(sheet) => sheets.push(sheet),
                    Err(problem) => sheets.fail(table, problem),
                }
            }
            Use::Workbook => {
                #[cfg(feature = "workbooks")]
                workbook::add(&mut sheets, &name, bytes);
                #[cfg(not(feature = "workbooks"))]
                sheets.fail_all(Problem::in_file(&name, "this program was built without the feature `workbooks`"));
                own.extend(sheets.sheets.iter().map(|sheet| sheet.table.name).filter(|_| is_one_workbook));
            }
            Use::Foreign(advice) => {
                let list = if table_in(&name).is_some() && !name.contains(MAPS_FOLDER) && !name.contains(GRAPHS_FOLDER)
                {
                    &mut sheets.errors
                } else {
                    &mut sheets.warnings
                };
                list.push(Problem::in_file(&name, format!("this file is not read; {advice}")))
            }
            _ => {}
        }
    }
    sheets
}

/// For a name such as `rules (1)`, which a second download or a copied sheet gets.
fn table_in(title: &str) -> Option<&'static Table> {
    title.split(|c: char| !c.is_alphanumeric() && c != '_').find_map(Table::named).filter(|_| !title.starts_with('#'))
}

/// The table that a file or sheet is named after. If there is none, that is reported at `place`, unless it is for notes.
fn table_called(title: &str, place: Problem, sheets: &mut Sheets) -> Option<&'static Table> {
    let table = Table::named(title);
    if table.is_none() && !title.starts_with('#') && !["note", "notes", "readme"].contains(&&*squash(title)) {
        // A near miss is surely a typo, and ignoring it would drop a whole table.
        let copy =
            table_in(title).map(|table| format!("; call it {}, or start its name with # to skip it", table.name));
        let hint = copy.unwrap_or_else(|| did_you_mean(title, ALL_TABLES.iter().map(|table| table.name)));
        let list = if hint.is_empty() { &mut sheets.warnings } else { &mut sheets.errors };
        let hint = if hint.is_empty() { "; for notes, start its name with #" } else { &hint };
        list.push(Problem { message: format!("no table has this name, so it is not read{hint}"), ..place });
    }
    table
}
