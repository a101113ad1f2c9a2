//! What every source of content gives: untyped cells that know their place.

use std::sync::Arc;

use crate::parse::TypedRow;
use crate::problem::Problem;
use crate::schema::{Table, Value};
use crate::tables::{ALL_TABLES, MapObjectRow, MapOptions, MapRow, MarkerRow, SpawnRow, TerrainRow, ZoneRow};
use crate::{Content, ContentHash, Level, Tables, heading};

/// What stands for a workbook's cell that has no text or number.
pub(crate) const DATE_CELL: &str = "#DATE!";
pub(crate) const UNCALCULATED_CELL: &str = "#UNCALCULATED!";

/// Stands between a number and the word that its cell's format shows after it.
pub(crate) const SHOWN_UNIT: char = '\u{1f}';

pub type Cells = Vec<(String, Vec<String>, Vec<Vec<String>>)>;

/// All the sheets of one source.
#[derive(Debug, Default)]
pub struct Sheets {
    pub(crate) sheets: Vec<Sheet>,
    /// The spawns drawn in each map, which every zone on that map gets.
    pub(crate) map_spawns: Vec<(String, Sheet)>,
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) notes: Vec<Problem>,
    /// Tables that could not be read. References to them go unchecked, or one fault would bring hundreds of errors.
    pub(crate) unreadable: Vec<&'static str>,
    pub(crate) known_levels: Vec<Arc<Level>>,
    pub(crate) stored_hash: Option<ContentHash>,
    pub(crate) lacks_a_file: bool,
    pub(crate) is_stage_cleared: bool,
    /// How its text files were read.
    pub(crate) decoder: crate::read::Decoder,
}

impl Sheets {
    /// Adds a sheet. Several sheets of one table are read as one table.
    pub fn push(&mut self, sheet: Sheet) {
        self.sheets.push(sheet);
    }

    /// The rows of content that has been read already, to be read again with others.
    pub fn of(tables: &Tables) -> Sheets {
        let sheet = |table: &'static Table| {
            let rows = tables.rows(table.name).map(|row| SheetRow::new(None, row.own_values().map(Value::to_string)));
            Sheet::new(
                table,
                table.name,
                SheetRow::new(None, table.columns.iter().map(|column| column.name)),
                rows.collect(),
            )
        };
        Sheets { sheets: ALL_TABLES.iter().copied().map(sheet).collect(), ..Sheets::default() }
    }

    /// Each sheet's table, its header and its rows, as plain text to store.
    pub fn into_cells(self) -> Cells {
        let cells = |sheet: Sheet| {
            (sheet.table.name.to_owned(), sheet.header.cells, sheet.rows.into_iter().map(|row| row.cells).collect())
        };
        self.sheets.into_iter().map(cells).collect()
    }

    pub fn from_cells(cells: Cells) -> Sheets {
        let mut sheets = Sheets::default();
        for (name, header, rows) in cells {
            let rows = rows.into_iter().map(|cells| SheetRow { number: None, cells }).collect();
            match Table::named(&name) {
                Some(table) => sheets.push(Sheet::new(table, name, SheetRow::new(None, header), rows)),
                None => sheets.errors.push(Problem::in_file(name, "this version has no such table")),
            }
        }
        sheets
    }

    /// Spares [`crate::check`] from building again each map that is the same in `earlier`, which can take seconds.
    pub fn reuse_maps_of(&mut self, earlier: &Content) {
        self.known_levels.extend(earlier.zones.iter().map(|zone| zone.level.clone()));
    }

    /// For content that was stored with its hash. It keeps that hash, whatever this version would work out.
    #[doc(hidden)]
    pub fn keep_hash(&mut self, hash: ContentHash) {
        self.stored_hash = Some(hash);
    }

    /// Whether a file could not be opened or read, as while another program has it locked. A new try may work.
    #[doc(hidden)]
    pub fn lacks_a_file(&self) -> bool {
        self.lacks_a_file
    }

    /// `other` takes the place of all zones and maps, and of each table that it has. Its classes are added, as monsters name theirs.
    #[doc(hidden)]
    pub fn restage(&mut self, other: Sheets) {
        self.clear_stage(None);
        let classes = crate::tables::ClassRow::NAME;
        let ids = |sheets: &Sheets| sheets.pairs(classes, ["id"; 2]).map(|[id, _]| id.to_owned()).collect::<Vec<_>>();
        let (own, taken) = (ids(self), ids(&other));
        let kept: Vec<_> = own.iter().filter(|id| !taken.contains(id)).map(|id| Some(id.as_str())).collect();
        self.keep_rows(classes, "id", &kept);
        let is_replaced = |name| name != classes && other.sheets.iter().any(|new| new.table.name == name);
        self.sheets.retain(|sheet| !is_replaced(sheet.table.name));
        self.sheets.extend(other.sheets);
    }

    /// Drops every zone, spawn and marker, and every map but `kept`, so that a test can set a stage of its own.
    pub fn clear_stage(&mut self, kept: Option<&str>) {
        self.map_spawns.clear();
        self.is_stage_cleared = true;
        self.sheets.retain(|sheet| ![ZoneRow::NAME, SpawnRow::NAME, MarkerRow::NAME].contains(&sheet.table.name));
        self.keep_map(kept);
    }

    /// Drops every other zone with what is in it, and every other map. Gives its map, or else the ids that there are.
    #[doc(hidden)]
    pub fn keep_zone(&mut self, id: &str) -> Result<String, Vec<String>> {
        let rows = || self.pairs(ZoneRow::NAME, ["id", "map"]);
        let map = match rows().find(|[own, _]| *own == id) {
            Some([_, map]) => if map.is_empty() { id } else { map }.to_owned(),
            None => return Err(rows().map(|[own, _]| own.to_owned()).collect()),
        };
        self.is_stage_cleared = true;
        self.map_spawns.retain(|(own, _)| *own == map);
        for (table, column) in [(ZoneRow::NAME, "id"), (SpawnRow::NAME, "zone"), (MarkerRow::NAME, "zone")] {
            self.keep_rows(table, column, &[Some(id)]);
        }
        self.keep_map(Some(&map));
        Ok(map)
    }

    fn keep_map(&mut self, kept: Option<&str>) {
        let sight = kept.map(|map| self.option_of(map, "sight").to_owned());
        self.keep_rows(MapRow::NAME, "id", &[kept, sight.as_deref()]);
        for table in [MapOptions::NAME, MapObjectRow::NAME, TerrainRow::NAME] {
            self.keep_rows(table, "map", &[kept]);
        }
    }

    /// Each row's cells in two columns, before anything is checked.
    pub(crate) fn pairs<'a>(&'a self, table: &'a str, columns: [&'a str; 2]) -> impl Iterator<Item = [&'a str; 2]> {
        let sheets = self.sheets.iter().filter(move |sheet| sheet.table.name == table);
        sheets.flat_map(move |sheet| sheet.rows.iter().map(move |row| columns.map(|column| sheet.cell(row, column))))
    }

    pub(crate) fn option_of<'a>(&'a self, map: &str, column: &'a str) -> &'a str {
        self.pairs(MapOptions::NAME, ["map", column]).find(|[own, _]| *own == map).map_or("", |[_, cell]| cell)
    }

    fn keep_rows(&mut self, table: &str, column: &str, values: &[Option<&str>]) {
        for sheet in self.sheets.iter_mut().filter(|sheet| sheet.table.name == table) {
            let mut rows = std::mem::take(&mut sheet.rows);
            rows.retain(|row| values.contains(&Some(sheet.cell(row, column))));
            sheet.rows = rows;
        }
    }

    pub(crate) fn fail_all(&mut self, problem: Problem) {
        self.errors.push(problem);
        self.unreadable.extend(ALL_TABLES.iter().copied().map(|table| table.name));
    }

    pub(crate) fn fail(&mut self, table: &Table, problem: Problem) {
        self.errors.push(problem);
        self.unreadable.push(table.name);
    }
}

/// Rows of one table under one header.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    pub table: &'static Table,
    /// What problems name as their file.
    pub origin: String,
    pub header: SheetRow,
    pub rows: Vec<SheetRow>,
    /// Its name in a workbook.
    pub(crate) tab: Option<String>,
    /// Its users see letters over its columns.
    pub(crate) has_letters: bool,
    /// Between the cells of a CSV file.
    pub(crate) separator: Option<u8>,
}

impl Sheet {
    pub(crate) fn cell<'a>(&self, row: &'a SheetRow, column: &str) -> &'a str {
        let is_it = |heading: &String| {
            heading::read(self.table, heading).is_some_and(|found| self.table.columns[found.column].name == column)
        };
        let cell = self.header.cells.iter().position(is_it).and_then(|at| row.cells.get(at));
        cell.map(|cell| cell.trim())
            .filter(|cell| !(self.has_letters && crate::parse::is_dash(cell)))
            .unwrap_or_default()
    }

    pub fn new(table: &'static Table, origin: impl Into<String>, header: SheetRow, rows: Vec<SheetRow>) -> Sheet {
        Sheet { table, origin: origin.into(), header, rows, tab: None, has_letters: false, separator: None }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetRow {
    /// The number that a user finds the row by, where the source has one.
    pub number: Option<usize>,
    pub cells: Vec<String>,
}

impl SheetRow {
    pub fn new(number: Option<usize>, cells: impl IntoIterator<Item = impl Into<String>>) -> SheetRow {
        SheetRow { number, cells: cells.into_iter().map(Into::into).collect() }
    }
}
