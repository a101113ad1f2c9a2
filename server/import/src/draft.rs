//! Content in the making: rows of text, which then go through the same checks as a designer's.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::schema::Table;
use aggrod_content::tables::MapRow;
use aggrod_content::{Content, Sheet, SheetRow, Sheets};

use crate::report::{ImportError, Note};

const ID_CHARS_MAX: usize = 40;
const TEXT_CHARS_MAX: usize = 200;

/// Cells by column. A column that is left out is blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Row(BTreeMap<&'static str, String>);

impl Row {
    pub fn with(mut self, column: &'static str, value: impl ToString) -> Row {
        self.0.insert(column, value.to_string());
        self
    }

    pub fn with_some(self, column: &'static str, value: Option<impl ToString>) -> Row {
        value.into_iter().fold(self, |row, value| row.with(column, value))
    }
}

impl<const N: usize> From<[(&'static str, &str); N]> for Row {
    fn from(cells: [(&'static str, &str); N]) -> Row {
        cells.into_iter().fold(Row::default(), |row, (column, value)| row.with(column, value))
    }
}

#[derive(Default)]
pub(crate) struct Draft {
    tables: BTreeMap<&'static str, (&'static Table, Vec<Row>)>,
    sheets: Sheets,
    /// For each table and stem of an id, the rows that have it.
    variants: BTreeMap<(&'static str, String), Vec<Row>>,
}

impl Draft {
    pub fn add(&mut self, table: &'static Table, row: Row) {
        self.tables.entry(table.name).or_insert((table, Vec::new())).1.push(row);
    }

    /// Gives the id of such a row, which is added unless it is there. Rows that differ get `stem`, `stem-2` and so on.
    pub fn add_once(&mut self, table: &'static Table, stem: &str, row: Row) -> String {
        let known = self.variants.entry((table.name, stem.to_owned())).or_default();
        let at = known.iter().position(|other| *other == row).unwrap_or(known.len());
        let id = if at == 0 { stem.to_owned() } else { format!("{stem}-{}", at + 1) };
        if at == known.len() {
            known.push(row.clone());
            self.add(table, row.with("id", &id));
        }
        id
    }

    pub fn add_map(&mut self, id: &str, grid: &str) {
        self.sheets.push(MapRow::sheet(id, id, grid, ""));
    }

    pub fn check(mut self) -> Result<Content, ImportError> {
        for (table, rows) in self.tables.into_values() {
            let header: BTreeSet<_> = rows.iter().flat_map(|row| row.0.keys().copied()).collect();
            let cells = |(mut row, number): (Row, usize)| {
                SheetRow::new(Some(number), header.iter().map(|column| row.0.remove(column).unwrap_or_default()))
            };
            let rows = rows.into_iter().zip(2..).map(cells).collect();
            self.sheets.push(Sheet::new(table, table.name, SheetRow::new(None, header), rows));
        }
        let report = aggrod_content::check(self.sheets);
        let errors = report.errors.iter().take(10).map(ToString::to_string).collect::<Vec<_>>().join("; ");
        report.content.ok_or_else(|| ImportError(Note::in_file("the converted content", errors)))
    }
}

/// In lower case, with `_` for whatever an id cannot hold.
pub(crate) fn id_from(name: &str) -> String {
    let keep = |c: char| if c.is_ascii_alphanumeric() || matches!(c, '-' | '@') { c.to_ascii_lowercase() } else { '_' };
    name.chars().take(ID_CHARS_MAX).map(keep).collect()
}

pub(crate) fn text_from(text: &str) -> String {
    text.chars().take(TEXT_CHARS_MAX).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// For a cell that holds a list.
pub(crate) fn list(items: &[String]) -> Option<String> {
    (!items.is_empty()).then(|| items.join("; "))
}

pub(crate) fn seconds(ms: i64) -> f64 {
    ms as f64 / 1000.0
}
