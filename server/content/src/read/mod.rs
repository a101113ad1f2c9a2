//! Content as files: tables in CSV files or workbooks, a file in `maps` to a level, and one in `graphs` to a graph.
//! Each of these may be in a subfolder, whose name means nothing.

pub(crate) mod csv;
mod grid;
pub(crate) mod maps;
mod text;
pub(crate) mod tiled;
mod uses;
#[cfg(feature = "workbooks")]
mod workbook;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aggrod_nav::Layout;
pub(crate) use text::Decoder;
pub use text::Encoding;
use uses::{PART_FORMS, Use, extension_of};

use crate::problem::{Problem, did_you_mean};
use crate::schema::{Table, squash};
use crate::sheet::Sheets;
use crate::tables::{ALL_TABLES, GraphRow, MapRow};

const FOLDER_DEPTH_MAX: usize = 8;
const FILES_MAX: usize = 100_000;
const FILE_BYTES_MAX: u64 = 64 << 20;
pub(crate) const MAPS_FOLDER: &str = "maps/";
pub(crate) const GRAPHS_FOLDER: &str = "graphs/";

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
        let load = |(name, path): (String, PathBuf)| {
            let is_read = !matches!(Use::of(&name), Use::Foreign | Use::Stray(_));
            (name, if is_read { read_bounded(&path) } else { Ok(Vec::new()) })
        };
        let files: io::Result<Vec<_>> = self.list().map(|files| files.into_iter().map(load).collect());
        let has_failed =
            |(_, bytes): &(_, io::Result<_>)| bytes.as_ref().is_err_and(|error| error.raw_os_error().is_some());
        let lacks_a_file = files.as_ref().map_or(true, |files| files.iter().any(has_failed));
        let sheets = match files {
            Ok(files) if self.path.is_dir() => read_all(files, self.encoding, false, Some(&self.path)),
            Ok(files) => read_all(files, self.encoding, true, self.path.parent()),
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
            false => return Err(io::Error::other("give a folder of tables, or a workbook")),
        };
        for inner in [MAPS_FOLDER, GRAPHS_FOLDER].into_iter().filter(|inner| folder.join(inner).is_dir()) {
            files.extend(files_in(&folder.join(inner), inner)?);
        }
        Ok(files)
    }
}

/// Reads content that is already in memory, as pairs of a path inside the folder and its bytes.
pub fn read_files(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Vec<u8>>)>) -> Sheets {
    read_all(
        files.into_iter().map(|(name, bytes)| (name.as_ref().to_owned(), Ok(bytes.into()))).collect(),
        None,
        false,
        None,
    )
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

pub(crate) fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(FILE_BYTES_MAX + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_BYTES_MAX {
        return Err(io::Error::other(format!("it is larger than {} MiB", FILE_BYTES_MAX >> 20)));
    }
    Ok(bytes)
}

/// A workbook that stands alone and holds its own maps or graphs takes none from the folders beside it. A map can refer to files
/// outside the content by their path from `folder`.
fn read_all(
    files: Vec<(String, io::Result<Vec<u8>>)>,
    encoding: Option<Encoding>,
    is_one_workbook: bool,
    folder: Option<&Path>,
) -> Sheets {
    let texts = files.iter().filter(|(name, _)| matches!(Use::of(name), Use::Table(_) | Use::Graph(_)));
    let decoder = Decoder::new(encoding, texts.filter_map(|(_, bytes)| bytes.as_deref().ok()));
    let names: BTreeSet<_> = files.iter().map(|(name, _)| name.clone()).collect();
    let (mut sheets, mut own, mut maps, mut parts) =
        (Sheets { decoder, ..Sheets::default() }, Vec::new(), Vec::new(), BTreeMap::new());
    for (name, bytes) in files {
        let not_read = |advice: &str| Problem::in_file(&name, format!("this file is not read; {advice}"));
        let newer_copy = || {
            let copy = format!("{}.xlsx", name.rsplit_once('.').filter(|(_, form)| ["xls", "ods"].contains(form))?.0);
            names.contains(&copy).then_some(copy)
        };
        match Use::of(&name) {
            Use::Map(id) if !own.contains(&MapRow::TABLE.name) => {
                let is_part_too = PART_FORMS.contains(&&*extension_of(&name)) && folder.is_none();
                parts.extend(bytes.as_ref().ok().filter(|_| is_part_too).map(|bytes| (name.clone(), bytes.clone())));
                maps.push((name.clone(), id.to_owned(), bytes));
            }
            Use::Part | Use::Text => match bytes {
                Ok(bytes) if looks_like_a_map(&name, &bytes) => {
                    sheets.warnings.push(not_read("a map belongs in a folder called maps"))
                }
                bytes => parts.extend(bytes.ok().map(|bytes| (name, bytes))),
            },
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
            Use::Workbook if let Some(copy) = newer_copy() => {
                sheets.warnings.push(not_read(&format!("{copy} is read in its place")))
            }
            Use::Workbook => {
                #[cfg(feature = "workbooks")]
                workbook::add(&mut sheets, &name, bytes);
                #[cfg(not(feature = "workbooks"))]
                sheets.fail_all(Problem::in_file(&name, "this program was built without the feature `workbooks`"));
                own.extend(sheets.sheets.iter().map(|sheet| sheet.table.name).filter(|_| is_one_workbook));
            }
            Use::Foreign => {
                let list = if table_in(&name).is_some() { &mut sheets.errors } else { &mut sheets.warnings };
                list.push(not_read("save it as an Excel workbook (.xlsx)"))
            }
            Use::Stray(advice) => sheets.warnings.push(not_read(advice)),
            _ => {}
        }
    }
    maps::add_all(&mut sheets, maps, &parts, folder);
    sheets
}

/// For a file whose name does not say.
fn looks_like_a_map(name: &str, bytes: &[u8]) -> bool {
    let text = || String::from_utf8_lossy(bytes);
    match &*extension_of(name) {
        "txt" => Layout::from_grid(text().trim_start_matches('\u{feff}')).is_ok(),
        "json" => text().contains("\"tilelayer\""),
        _ => Layout::is_detour(bytes),
    }
}

/// For a name such as `rules (1)`, which a second download or a copied sheet gets.
fn table_in(title: &str) -> Option<&'static Table> {
    title.split(|c: char| !c.is_alphanumeric() && c != '_').find_map(Table::named).filter(|_| !title.starts_with('#'))
}

fn is_for_notes(title: &str) -> bool {
    title.starts_with('#') || ["note", "notes", "readme"].contains(&&*squash(title))
}

/// The table that a file or sheet is named after. If there is none, that is reported at `place`, unless it is for notes.
fn table_called(title: &str, place: Problem, sheets: &mut Sheets) -> Option<&'static Table> {
    let table = Table::named(title);
    if table.is_none() && !is_for_notes(title) {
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
