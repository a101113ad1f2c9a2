//! Content back into files. A cell that says only what a blank would is left blank.

#[cfg(feature = "workbooks")]
mod workbook;

use crate::inherited::Inherited;
use crate::parse::{Row, Tables, defaults_of};
use crate::read::{GRAPHS_FOLDER, MAPS_FOLDER};
use crate::schema::{Column, Kind, Table, Value};
use crate::tables::{ALL_TABLES, GraphRow, MapRow, MonsterRow};
use crate::{Share, graph_schema, guard, heading};

const NOTES_HEADING: &str = "notes";
pub(crate) const INHERITED_HEADING: &str = "# inherited";

/// A path inside a content folder, and its bytes.
pub type File = (String, Vec<u8>);

impl Tables {
    /// A file for each table that has rows, other than maps and graphs, as Excel opens it on any Windows.
    pub fn to_csv_files(&self) -> Result<Vec<File>, String> {
        let tables =
            ALL_TABLES.iter().copied().filter(|table| !holds_files(table) && self.rows(table.name).next().is_some());
        tables
            .map(|table| Ok((format!("{}.csv", table.name), self.to_csv(table).map_err(|error| error.to_string())?)))
            .collect()
    }

    /// The folders `maps` and `graphs`, with the JSON Schema of a graph.
    pub fn to_map_and_graph_files(&self) -> Vec<File> {
        let maps = self.typed::<MapRow>().map(|(map, _)| match map.grid {
            Some(grid) => (format!("{MAPS_FOLDER}{}.txt", map.id), grid),
            None => (format!("{MAPS_FOLDER}{}.obj", map.id), map.geometry.unwrap_or_default()),
        });
        let graphs =
            self.typed::<GraphRow>().map(|(graph, _)| (format!("{GRAPHS_FOLDER}{}.yaml", graph.id), graph.source));
        let files = maps.chain(graphs).chain([(format!("{GRAPHS_FOLDER}schema.json"), graph_schema())]);
        files.map(|(name, text)| (name, format!("{}\n", text.trim_end()).into_bytes())).collect()
    }

    fn to_csv(&self, table: &Table) -> csv::Result<Vec<u8>> {
        // Without the mark, Excel reads the machine's own code page.
        let (mut bytes, defaults) = (Vec::from("\u{feff}"), defaults_of(table));
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
        writer.write_record(
            table.columns.iter().map(heading::write).chain(self.last_headings(table).map(str::to_owned)),
        )?;
        let last_count = self.last_headings(table).count();
        for row in self.rows(table.name) {
            let cell = |at: usize| match &row.values[at] {
                _ if is_implied(table, &defaults, row, at) => String::new(),
                value @ (Value::Text(_) | Value::List(_)) => guard::add(&value.to_string()).into_owned(),
                value => text_of(&table.columns[at], value),
            };
            let last = [guard::add(row.notes.trim()).into_owned(), self.inheritance_of(table, row)];
            let last = last.into_iter().take(last_count);
            writer.write_record((0..table.columns.len()).map(cell).chain(last))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }

    fn last_headings(&self, table: &Table) -> impl Iterator<Item = &'static str> {
        let has_heirs = table.name == MonsterRow::TABLE.name && self.rows(table.name).any(|row| row.legacy.is_some());
        [NOTES_HEADING].into_iter().chain(has_heirs.then_some(INHERITED_HEADING))
    }

    /// For people to read, such as "from wolf: hp 80, rule howl".
    fn inheritance_of(&self, table: &Table, row: &Row) -> String {
        let all = if table.name == MonsterRow::TABLE.name { self.inherited_by(row) } else { Vec::new() };
        let of_base = |items: &[Inherited]| {
            format!("from {}: {}", items[0].from, items.iter().map(Inherited::to_string).collect::<Vec<_>>().join(", "))
        };
        all.chunk_by(|a, b| a.from == b.from).map(of_base).collect::<Vec<_>>().join("; ")
    }
}

pub(crate) fn holds_files(table: &Table) -> bool {
    table.columns.iter().any(|column| matches!(column.kind, Kind::Document))
}

pub(crate) fn is_implied(table: &Table, defaults: &[Value], row: &Row, column: usize) -> bool {
    let implied = table.model_of(column).map_or(&defaults[column], |other| &row.values[other]);
    if row.legacy.is_some() {
        row.follows_base(column)
    } else {
        column >= table.key_columns && row.values[column] == *implied
    }
}

/// As a designer would write it.
pub(crate) fn text_of(column: &Column, value: &Value) -> String {
    match (column.kind, value) {
        (Kind::Share { .. }, &Value::Whole(share)) => Share(share as u32).to_string(),
        _ => value.to_string(),
    }
}
