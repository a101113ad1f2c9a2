//! Changing the rows that have a place on a map, in the designer's own files.

mod cells;
mod csv_file;
mod rewrite;

use std::collections::BTreeMap;

use cells::Cells;
pub use cells::Field;
use csv_file::CsvFile;
pub use rewrite::Rewrite;

use crate::read::read_bounded;
use crate::schema::Table;
use crate::tables::{MapObjectRow, MarkerRow, SpawnRow, TerrainRow, ZoneRow};
use crate::{Content, Files, Report, Row, Sheet, SheetRow, quoted};

const TABLES: [&Table; 4] = [SpawnRow::TABLE, MarkerRow::TABLE, MapObjectRow::TABLE, TerrainRow::TABLE];

#[derive(Debug)]
pub enum EditError {
    /// A file is no longer as the user saw it.
    Changed(String),
    Refused(String),
}

impl From<String> for EditError {
    fn from(why: String) -> EditError {
        EditError::Refused(why)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Change,
    Add,
    Remove,
}

pub struct Edit {
    pub table: String,
    pub id: String,
    pub action: Action,
    /// By the names of their columns.
    pub cells: Vec<(String, Field)>,
}

pub enum Outcome {
    Written(Rewrite),
    /// The table is in a workbook. With tabs between cells, and empty for a row that is to go.
    ToPaste(String),
}

pub struct Placed {
    pub table: &'static str,
    pub id: String,
    pub file: String,
    pub row: usize,
    pub cells: Vec<(&'static str, Field)>,
    pub is_in_workbook: bool,
    pub why_fixed: Option<String>,
}

/// The files as they are at one moment.
pub struct Survey {
    files: Files,
    content: Content,
    /// Those of the tables that can be edited.
    sheets: Vec<Sheet>,
    /// Of their files, by name.
    bytes: BTreeMap<String, Vec<u8>>,
}

impl Survey {
    /// `earlier` spares it from building the maps again.
    pub fn of(files: &Files, earlier: &Content) -> Result<Survey, EditError> {
        let mut all = files.read();
        all.reuse_maps_of(earlier);
        let is_editable =
            |sheet: &&Sheet| sheet.has_letters && TABLES.iter().any(|table| table.name == sheet.table.name);
        let sheets: Vec<_> = all.sheets.iter().filter(is_editable).cloned().collect();
        let content = sound(crate::check(all), "the files have a mistake, which must be mended first")?;
        let own = files
            .list()
            .unwrap_or_default()
            .into_iter()
            .filter(|(name, _)| sheets.iter().any(|sheet| sheet.origin == *name));
        let bytes = own.filter_map(|(name, path)| Some((name, read_bounded(&path).ok()?))).collect();
        Ok(Survey { files: files.clone(), content, sheets, bytes })
    }

    pub fn version(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        self.bytes
            .iter()
            .for_each(|(name, bytes)| _ = hasher.update(name.as_bytes()).update(blake3::hash(bytes).as_bytes()));
        hasher.finalize().to_string()
    }

    pub fn placed(&self, zone: &str) -> impl Iterator<Item = Placed> {
        let rows = TABLES.into_iter().flat_map(move |table| self.rows_in(table, zone).map(move |row| (table, row)));
        rows.map(|(table, row)| Placed {
            table: table.name,
            id: cells::text_in(table, row, "id"),
            file: row.place.file.to_string(),
            row: row.place.row.unwrap_or(0),
            cells: cells::fields_of(table, row),
            is_in_workbook: row.place.sheet.is_some(),
            why_fixed: self.sheet_of(table, row).err(),
        })
    }

    /// Gives what it has done, or what the user must do.
    pub fn carry_out(&self, zone: &str, version: &str, edit: &Edit) -> Result<(String, Outcome), EditError> {
        if version != self.version() {
            return Err(EditError::Changed("the files have changed meanwhile, so nothing is written".to_owned()));
        }
        let table = TABLES.into_iter().find(|table| table.name == edit.table);
        let table = table.ok_or_else(|| format!("{} is no table that has places", quoted(&edit.table)))?;
        let (id, owner) = (crate::cell::read_id(&edit.id)?, self.owner_of(table, zone));
        let old = self.rows_in(table, zone).find(|row| cells::text_in(table, row, "id") == id);
        let mut fields = cells::checked(table, &edit.cells, old)?;
        let (sheet, number) = match (edit.action, old) {
            (Action::Add, None) => {
                fields.splice(..0, [("id", Field::Word(id.clone())), (owner.0, Field::Word(owner.1.to_owned()))]);
                self.place_for_new(table, zone)
            }
            (Action::Add, Some(_)) => return Err(format!("{} has a row {id} already", table.name).into()),
            (_, Some(row)) => (self.sheet_of(table, row)?.clone(), row.place.row),
            (_, None) => return Err(format!("{} has no row {id} in this zone", table.name).into()),
        };
        let cells = Cells::new(&sheet, &fields);
        if sheet.separator.is_none() {
            return Ok(cells.for_workbook(&id, edit.action, number));
        }
        let mut all = self.files.read();
        let before = self.bytes.get(&sheet.origin);
        let mut file =
            before.map_or_else(|| Ok(CsvFile::blank()), |bytes| CsvFile::open(bytes, &sheet, &all.decoder))?;
        let number = file.edit(edit.action, number, &cells)?;
        let after = file.to_bytes()?;
        all.sheets.retain(|other| other.origin != sheet.origin);
        all.push(file.sheet(table, &sheet.origin)?);
        all.reuse_maps_of(&self.content);
        sound(crate::check(all), "nothing is written, as the content would have a mistake")?;
        let rewrite = Rewrite::carry_out(&self.files.path, &sheet.origin, before.cloned(), after)?;
        let done = match edit.action {
            Action::Change => "changed",
            Action::Add => "added",
            Action::Remove => "removed",
        };
        Ok((format!("{done} {id} in {}, row {number}", sheet.origin), Outcome::Written(rewrite)))
    }

    /// The column that says whose a row is, with what it has for this zone.
    fn owner_of<'a>(&self, table: &Table, zone: &'a str) -> (&'static str, &'a str) {
        let map = self.content.zones.iter().find(|known| known.id == zone).map_or("", |zone| zone.map.as_str());
        if table.position("zone").is_some() { ("zone", zone) } else { ("map", map) }
    }

    fn rows_in(&self, table: &'static Table, zone: &str) -> impl Iterator<Item = &Row> {
        let (column, owner) = self.owner_of(table, zone);
        self.content.tables.rows(table.name).filter(move |row| cells::text_in(table, row, column) == owner)
    }

    fn sheet_of(&self, table: &Table, row: &Row) -> Result<&Sheet, String> {
        let is_its = |sheet: &&Sheet| {
            (sheet.table.name, &*sheet.origin, sheet.tab.as_deref())
                == (table.name, &*row.place.file, row.place.sheet.as_deref())
        };
        self.sheets.iter().find(is_its).ok_or_else(|| format!("it is drawn in {}, so move it there", row.place.file))
    }

    /// The sheet, which may be a new one, and the row after which it goes: the zone's last, or else that of the sheet.
    fn place_for_new(&self, table: &'static Table, zone: &str) -> (Sheet, Option<usize>) {
        let neighbours =
            self.rows_in(table, zone).filter_map(|row| Some((self.sheet_of(table, row).ok()?, row.place.row)));
        if let Some((sheet, number)) = neighbours.max_by_key(|&(sheet, number)| (&sheet.origin, number)) {
            return (sheet.clone(), number);
        }
        let own =
            self.content.tables.rows(ZoneRow::TABLE.name).find(|row| cells::text_in(ZoneRow::TABLE, row, "id") == zone);
        let own = own.map(|row| row.place.clone()).unwrap_or_default();
        let folder_of = |file: &str| file[..file.rfind('/').map_or(0, |at| at + 1)].to_owned();
        let is_beside =
            |sheet: &&Sheet| sheet.table.name == table.name && folder_of(&sheet.origin) == folder_of(&own.file);
        let new = || {
            let blank = |origin: String| Sheet::new(table, origin, SheetRow::new(Some(1), [""; 0]), Vec::new());
            match own.sheet {
                Some(_) => Sheet { tab: Some(table.name.to_owned()), ..blank(own.file.to_string()) },
                None => Sheet { separator: Some(b','), ..blank(format!("{}{}.csv", folder_of(&own.file), table.name)) },
            }
        };
        (self.sheets.iter().find(is_beside).cloned().unwrap_or_else(new), None)
    }
}

fn sound(report: Report, otherwise: &str) -> Result<Content, String> {
    let first = report.errors.first().map(ToString::to_string).unwrap_or_default();
    report.content.ok_or_else(|| format!("{otherwise}: {first}"))
}
