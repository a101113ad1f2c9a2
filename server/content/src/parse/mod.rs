//! The one parser: from the sheets of any source to typed rows with good keys and references.

mod bases;
mod languages;
mod layout;
mod legends;

use std::collections::{BTreeMap, BTreeSet};

use layout::Layout;
pub(crate) use layout::is_dash;

use crate::cell;
use crate::content::ContentHash;
use crate::problem::{Place, Problem, Problems, did_you_mean, quoted};
use crate::schema::{Blank, Column, Kind, Table, Value};
use crate::sheet::{Sheet, Sheets};
use crate::tables::{ALL_TABLES, BUILT_IN_FACTIONS, FactionRow};

const ROWS_PER_TABLE_MAX: usize = 1_000_000;
/// A hint compares an id with every other, so in a large table only the first errors get one.
const HINT_WORK_MAX: usize = 500_000;

/// One typed row, with defaults filled in. Its values are in the order of the table's columns.
#[derive(Clone, Debug)]
pub struct Row {
    pub values: Vec<Value>,
    /// What stood in its columns for notes. They are no part of the content, and are only written out again.
    pub(crate) notes: String,
    pub(crate) place: Place,
    /// A row with a bad cell still holds its key, so that references to it bring no second error.
    is_sound: bool,
    /// The columns that were not blank.
    pub(crate) written: bases::Columns,
    pub(crate) legacy: Option<Box<bases::Legacy>>,
}

impl Row {
    pub(crate) fn typed<T: TypedRow>(&self) -> Option<T> {
        self.is_sound.then(|| T::from_values(&self.values))?
    }
}

pub(crate) trait TypedRow: Sized {
    const NAME: &'static str;

    fn from_values(values: &[Value]) -> Option<Self>;
}

/// Every table's rows, in the order of their keys: the order of rows in a source never matters.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    rows: BTreeMap<&'static str, BTreeMap<Vec<String>, Row>>,
    unreadable: BTreeSet<&'static str>,
    is_stage_cleared: bool,
}

impl Tables {
    pub fn rows(&self, table: &str) -> impl Iterator<Item = &Row> {
        self.rows.get(table).into_iter().flat_map(BTreeMap::values)
    }

    /// Each row's cells as a file would have them, with nothing left to a default or a base.
    #[doc(hidden)]
    pub fn filled_rows(&self, table: &'static Table) -> impl Iterator<Item = Vec<String>> {
        let text = |(column, value)| crate::write::text_of(column, value);
        self.rows(table.name).map(move |row| table.columns.iter().zip(&row.values).map(text).collect())
    }

    pub(crate) fn typed<T: TypedRow>(&self) -> impl Iterator<Item = (T, &Place)> {
        self.typed_with_cells().map(|(typed, row)| (typed, &row.place))
    }

    pub(crate) fn typed_with_cells<T: TypedRow>(&self) -> impl Iterator<Item = (T, &Row)> {
        self.rows(T::NAME).filter_map(|row| Some((row.typed()?, row)))
    }

    /// Each column, as `table.column`, in which a row has something other than the default. A version that lacks one of
    /// them cannot run this content.
    #[doc(hidden)]
    pub fn columns_in_use(&self) -> Vec<String> {
        let of_table = |table: &'static Table| {
            let defaults = defaults_of(table);
            let is_used = move |&at: &usize| self.rows(table.name).any(|row| row.values[at] != defaults[at]);
            (0..table.columns.len()).filter(is_used).map(|at| format!("{}.{}", table.name, table.columns[at].name))
        };
        ALL_TABLES.iter().copied().flat_map(of_table).collect()
    }

    /// Whether the zones that its monsters were made for are left out, with their markers, or cannot be read.
    pub(crate) fn has_no_stage(&self) -> bool {
        self.is_stage_cleared || self.unreadable.contains(crate::tables::MarkerRow::NAME)
    }

    /// Whether a table was read and found to have no row.
    pub(crate) fn is_empty(&self, table: &str) -> bool {
        !self.unreadable.contains(table) && self.rows(table).next().is_none()
    }

    /// For a table whose key is one column.
    pub(crate) fn has(&self, table: &str, id: &str) -> bool {
        self.rows.get(table).is_some_and(|rows| rows.contains_key(&[id.to_owned()][..]))
    }

    pub(crate) fn ids(&self, table: &str) -> impl Iterator<Item = &str> {
        self.rows.get(table).into_iter().flat_map(BTreeMap::keys).map(|key| key[0].as_str())
    }

    pub(crate) fn keyed(&self, table: &str) -> Option<&BTreeMap<Vec<String>, Row>> {
        self.rows.get(table)
    }

    /// Reports `id` unless it names a row of `table`, which then counts as used.
    pub(crate) fn require(&self, table: &str, id: &str, place: &Place, column: &str, problems: &mut Problems) {
        problems.used.insert((table.into(), id.into()));
        self.look_up(table, id, place, column, problems);
    }

    fn look_up(&self, table: &str, id: &str, place: &Place, column: &str, problems: &mut Problems) {
        let built_in: &[&str] = if table == FactionRow::NAME { &BUILT_IN_FACTIONS } else { &[] };
        if built_in.contains(&id) || self.has(table, id) || self.unreadable.contains(table) || problems.is_full() {
            return;
        }
        let is_cheap = problems.error_count() * self.keyed(table).map_or(0, BTreeMap::len) < HINT_WORK_MAX;
        let hint =
            if is_cheap { did_you_mean(id, self.ids(table).chain(built_in.iter().copied())) } else { String::new() };
        problems.error(place.problem(column, format!("{} is not in {table}{hint}", quoted(id))));
    }

    /// Covers only cells that differ from their default, so that a new column leaves old hashes as they are.
    pub(crate) fn hash(&self) -> ContentHash {
        let mut hasher = blake3::Hasher::new();
        for &table in ALL_TABLES {
            let defaults = defaults_of(table);
            for row in self.rows(table.name) {
                hasher.update(table.name.as_bytes());
                let cells = table.columns.iter().zip(&row.values).zip(&defaults);
                for ((column, value), _) in cells.filter(|((_, value), default)| value != default) {
                    hasher.update(format!("\0{}={value}", column.name).as_bytes());
                }
                hasher.update(b"\0\0");
            }
        }
        ContentHash(*hasher.finalize().as_bytes())
    }
}

/// The row that a table's defaults make.
pub fn defaults_of(table: &Table) -> Vec<Value> {
    let default_of = |column: &Column| match column.blank {
        Blank::Default(text) => cell::read(column, text, Default::default()).ok(),
        _ => None,
    };
    table.columns.iter().map(|column| default_of(column).unwrap_or(Value::Blank)).collect()
}

pub(crate) fn parse(sheets: Sheets, problems: &mut Problems) -> Tables {
    sheets.errors.into_iter().for_each(|problem| problems.error(problem));
    sheets.warnings.into_iter().for_each(|problem| problems.warn(problem));
    let mut tables = Tables {
        unreadable: sheets.unreadable.into_iter().collect(),
        is_stage_cleared: sheets.is_stage_cleared,
        ..Tables::default()
    };
    for sheet in sheets.sheets.into_iter().flat_map(languages::split) {
        parse_sheet(&sheet, &mut tables, problems);
    }
    for sheet in crate::read::tiled::rows_by_zone(&sheets.map_spawns, &tables) {
        parse_sheet(&sheet, &mut tables, problems);
    }
    bases::inherit(&mut tables, problems);
    check_references(&tables, problems);
    ALL_TABLES.iter().copied().for_each(|table| warn_of_stray_words(table, &tables, problems));
    tables
}

fn parse_sheet(sheet: &Sheet, tables: &mut Tables, problems: &mut Problems) {
    let table = sheet.table;
    if sheet.rows.len() > ROWS_PER_TABLE_MAX {
        tables.unreadable.insert(table.name);
        return problems.error(Problem::in_file(&sheet.origin, format!("more than {ROWS_PER_TABLE_MAX} rows")));
    }
    let layout = Layout::of(sheet, problems);
    if layout.lacks_key() {
        tables.unreadable.insert(table.name);
    }
    let rows = tables.rows.entry(table.name).or_default();
    for source in layout.rows() {
        let row = layout.read_row(source, problems);
        let key: Vec<_> = row.values[..table.key_columns].iter().map(Value::to_string).collect();
        if let Some(first) = rows.get(&key) {
            problems.error(duplicate(table, &key, &first.place, &row.place));
        } else if key.iter().all(|part| !part.is_empty()) {
            rows.insert(key, row);
        }
    }
}

fn duplicate(table: &Table, key: &[String], first: &Place, second: &Place) -> Problem {
    let column = table.columns[table.key_columns - 1].name;
    let sheet = first.sheet.as_ref().map_or(String::new(), |sheet| format!(", sheet {sheet}"));
    let at = sheet + &first.row.map_or(String::new(), |row| format!(", row {row}"));
    let is_copy = first.file != second.file && second.file.contains('/') && table.columns.len() > 3;
    let hint = if is_copy { ", or start a folder's name with # to skip it" } else { "" };
    let message =
        format!("{} is already in {}{at}; give each its own {column}{hint}", quoted(&key.join(" ")), first.file);
    second.problem(column, message)
}

fn check_references(tables: &Tables, problems: &mut Problems) {
    for &table in ALL_TABLES {
        for row in tables.rows(table.name) {
            for (at, (column, value)) in
                table.columns.iter().zip(&row.values).enumerate().filter(|&(at, _)| !row.follows_base(at))
            {
                let target = match column.kind {
                    Kind::Reference(target) => target,
                    _ => continue,
                };
                let ids = if let Value::List(items) = value { items.as_slice() } else { std::slice::from_ref(value) };
                for id in ids.iter().filter(|id| **id != Value::Blank) {
                    // A rule does not use the monster that it belongs to.
                    let check = if at == 0 { Tables::look_up } else { Tables::require };
                    check(tables, target, &id.to_string(), &row.place, column.name, problems);
                }
            }
        }
    }
}

/// Words such as `kin` refer to no table, so a slip in one would silently make a new family.
fn warn_of_stray_words(table: &Table, tables: &Tables, problems: &mut Problems) {
    let free_words = table.columns.iter().enumerate().filter(|(_, column)| matches!(column.kind, Kind::Id));
    for (at, column) in free_words {
        let mut spellings = BTreeMap::new();
        for row in tables.rows(table.name) {
            let Value::Text(word) = &row.values[at] else { continue };
            let plain = word.trim_end_matches('.').to_lowercase();
            if at == 0 && ["total", "sum", "합계", "合計", "合计"].contains(&plain.as_str()) {
                problems.warn(
                    row.place.problem(column.name, "this is read as a row like any other; to skip it, start it with #"),
                );
            }
            let first = *spellings.entry(plain).or_insert(word);
            if first != word && at >= table.key_columns {
                problems
                    .warn(row.place.problem(column.name, format!("{word:?} and {first:?} count as different words")));
            }
        }
    }
}
