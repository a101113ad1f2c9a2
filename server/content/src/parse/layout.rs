//! From the rows of one sheet to typed rows.

use std::borrow::Cow;

use super::bases::BASE;
use super::legends::{Legend, legend_of};
use super::{Row, defaults_of};
use crate::numbers::{Notation, split_unit, units_for};
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::schema::{Blank, Column, Kind, Value, squash};
use crate::sheet::{DATE_CELL, SHOWN_UNIT, Sheet, SheetRow, UNCALCULATED_CELL};
use crate::write::INHERITED_HEADING;
use crate::{cell, heading};

const FORMULA_ERRORS: [&str; 11] =
    ["#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "#DATA!"];
/// A bare factor up to this was probably meant as a percentage.
const FACTOR_PERCENT_MAX: i64 = 999;
const LEGEND_ROWS_MAX: usize = 4;
const NOTES_HEADINGS: [&str; 12] =
    ["note", "notes", "comment", "comments", "memo", "remarks", "비고", "메모", "備考", "メモ", "备注", "備註"];

/// Why a cell that starts with `#` is no comment, if it is not.
fn fault_of(cell: &str) -> Option<String> {
    match cell {
        DATE_CELL => {
            Some("the spreadsheet has made a date or time of this; format the cell as text, and type it again".into())
        }
        UNCALCULATED_CELL => {
            Some("this formula has no saved value; open the workbook in a spreadsheet, and save it".into())
        }
        _ => FORMULA_ERRORS.contains(&cell).then(|| format!("the spreadsheet shows the error {cell} here")),
    }
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'))
}

/// It stands for a blank.
pub(crate) fn is_dash(cell: &str) -> bool {
    matches!(cell, "-" | "–" | "—" | "－")
}

/// Where each column of a table stands in one sheet.
pub(super) struct Layout<'a> {
    sheet: &'a Sheet,
    place: Place,
    sources: Vec<Option<usize>>,
    /// From each column's heading.
    units: Vec<Option<String>>,
    notes: Vec<usize>,
    notation: Notation,
    defaults: Vec<Value>,
    /// How many rows at its top are no data.
    legends: usize,
    /// A cross then means no, and is no tick.
    has_rings: bool,
}

impl<'a> Layout<'a> {
    pub fn of(sheet: &'a Sheet, problems: &mut Problems) -> Layout<'a> {
        let (table, headings) = (sheet.table, &sheet.header.cells);
        let name = |text: &String| {
            heading::read(table, text).map_or(text.clone(), |found| table.columns[found.column].name.into())
        };
        let columns = headings.iter().filter(|_| sheet.has_letters).map(name).collect();
        let place = Place {
            file: sheet.origin.as_str().into(),
            sheet: sheet.tab.as_deref().map(Into::into),
            row: sheet.header.number,
            columns,
        };
        let (sources, units) = (vec![None; table.columns.len()], vec![None; table.columns.len()]);
        let notation = Notation { has_semicolons: sheet.separator == Some(b';'), ..Notation::default() };
        let mut layout = Layout {
            sheet,
            place,
            sources,
            units,
            notes: Vec::new(),
            notation,
            defaults: defaults_of(table),
            legends: 0,
            has_rings: false,
        };
        for (source, text) in headings.iter().enumerate() {
            if let Err(message) = layout.take_heading(source, text) {
                problems.error(layout.place.problem_at(Some(source), text, message));
            }
        }
        for (column, source) in table.columns.iter().zip(&layout.sources) {
            if source.is_none()
                && column.blank == Blank::Error
                && (layout.base_column().is_none() || column.name == "id")
            {
                problems.error(layout.place.problem(column.name, "this column is missing"));
            }
        }
        layout.legends = if sheet.has_letters { layout.count_legends(problems) } else { 0 };
        let is_ring = |cell: &String| cell.len() <= 3 && cell::RINGS.contains(&&*cell::plain(cell).to_lowercase());
        layout.has_rings = sheet.rows.iter().any(|row| row.cells.iter().any(is_ring));
        layout.notation = layout.learn_notation();
        layout
    }

    fn take_heading(&mut self, source: usize, text: &str) -> Result<(), String> {
        let (table, squashed) = (self.sheet.table, squash(text));
        match heading::read(table, text) {
            Some(found) if self.sources[found.column].is_some() => return Err("this column is here twice".to_owned()),
            Some(found) => {
                self.sources[found.column] = Some(source);
                self.units[found.column] = heading::unit_of(&table.columns[found.column], found.remark)?;
            }
            None if squashed.is_empty() => {}
            // An export works this out again each time.
            None if squashed == squash(INHERITED_HEADING) => {}
            None if NOTES_HEADINGS.contains(&&*squashed) || (squashed.starts_with('#') && fault_of(text).is_none()) => {
                self.notes.push(source)
            }
            None => {
                let hint = did_you_mean(text, table.columns.iter().map(|column| column.name));
                let hint = if hint.is_empty() { "; for notes, start the heading with #".to_owned() } else { hint };
                return Err(format!("{} has no such column{hint}", table.name));
            }
        }
        Ok(())
    }

    fn count_legends(&self, problems: &mut Problems) -> usize {
        let legend = |row: &SheetRow| {
            let columns = self.sheet.table.columns.iter().zip(&self.sources);
            let cells = columns.filter_map(|(column, &source)| Some((column, trim(row.cells.get(source?)?))));
            legend_of(&cells.filter(|(_, cell)| !cell.is_empty() && !is_dash(cell)).collect::<Vec<_>>())
        };
        let top: Vec<_> = self.rows().take(LEGEND_ROWS_MAX).map_while(|row| Some((row, legend(row)?))).collect();
        let has_types = top.iter().any(|&(_, legend)| legend == Legend::Types);
        // One word in a column of numbers is more likely a slip.
        let top: Vec<_> = top.into_iter().take_while(|&(_, legend)| has_types || legend != Legend::Words(1)).collect();
        for (row, _) in top.iter().filter(|_| !has_types) {
            let message = "this row is taken for descriptions, and skipped; to have no warning, start it with #";
            problems.warn(
                Place { row: row.number, ..self.place.clone() }.problem(self.sheet.table.columns[0].name, message),
            );
        }
        top.len()
    }

    fn learn_notation(&self) -> Notation {
        let mut notation = self.notation;
        let columns = self.sheet.table.columns.iter().zip(&self.sources);
        let numeric: Vec<_> = columns.filter_map(|(column, source)| source.filter(|_| is_numeric(column))).collect();
        let cells = self.rows().flat_map(|row| numeric.iter().filter_map(|&at| row.cells.get(at)));
        cells.for_each(|text| notation.learn_from(&cell::plain(text)));
        // A workbook's own numbers come with a point.
        Notation { has_decimal_point: notation.has_decimal_point || self.sheet.tab.is_some(), ..notation }
    }

    fn base_column(&self) -> Option<usize> {
        self.sources[self.sheet.table.position(BASE)?]
    }

    pub fn lacks_key(&self) -> bool {
        self.sources[0].is_none()
    }

    /// All but those that are blank, comments, legends, the header again, or hold nothing but notes.
    pub fn rows(&self) -> impl Iterator<Item = &'a SheetRow> {
        let rows = self.sheet.rows.iter().filter(|row| {
            let mut filled = row.cells.iter().map(|cell| trim(cell)).enumerate().filter(|(_, cell)| !cell.is_empty());
            let is_comment = |(at, cell): (usize, &str)| {
                // Where the first column is a text or a note, that may well start with the sign.
                let is_free_text =
                    self.notes.contains(&at) || self.kind_at(at).is_some_and(|kind| matches!(kind, Kind::Text));
                let is_alone = row.cells.iter().filter(|cell| !trim(cell).is_empty()).count() == 1;
                let is_mark = self.notes.contains(&at) && (cell.starts_with("##") || ["#", "＃", "//"].contains(&cell));
                is_mark || (cell.starts_with(['#', '＃']) && fault_of(cell).is_none() && (!is_free_text || is_alone))
            };
            row.cells != self.sheet.header.cells
                && !filled.clone().next().is_some_and(is_comment)
                && filled.any(|(at, cell)| !(self.notes.contains(&at) || (is_dash(cell) && self.sheet.has_letters)))
        });
        rows.skip(self.legends)
    }

    fn is_blank(&self, cell: &str) -> bool {
        trim(cell).is_empty() || (self.sheet.has_letters && is_dash(trim(cell)))
    }

    fn kind_at(&self, source: usize) -> Option<Kind> {
        self.sources.iter().position(|&known| known == Some(source)).map(|at| self.sheet.table.columns[at].kind)
    }

    pub fn read_row(&self, source: &SheetRow, problems: &mut Problems) -> Row {
        let (table, place) = (self.sheet.table, Place { row: source.number, ..self.place.clone() });
        let notes = self.notes.iter().filter_map(|&at| source.cells.get(at)).filter(|note| !note.is_empty());
        let notes = notes.map(String::as_str).collect::<Vec<_>>().join("; ").replace(SHOWN_UNIT, " ");
        let mut row = Row { values: self.defaults.clone(), notes, place, is_sound: true, written: 0, legacy: None };
        let has_base = self.base_column().and_then(|at| source.cells.get(at)).is_some_and(|cell| !self.is_blank(cell));
        self.refuse_cells_without_heading(source, &row.place, problems);
        for (at, column) in table.columns.iter().enumerate() {
            let text = self.sources[at].and_then(|index| source.cells.get(index)).map_or("", String::as_str);
            match self.read_cell(at, text, &row.place, problems) {
                Ok(Some(value)) => (row.values[at], row.written) = (value, row.written | 1 << at),
                Ok(None) => {}
                Err(_) if has_base && at >= table.key_columns && self.is_blank(text) => {}
                Err(message) => {
                    row.is_sound = false;
                    // A missing column is reported once, at the header.
                    if self.sources[at].is_some() || (self.base_column().is_some() && at >= table.key_columns) {
                        problems.error(row.place.problem(column.name, message));
                    }
                }
            }
        }
        for at in 0..table.columns.len() {
            if let Some(other) = table.model_of(at).filter(|_| row.values[at] == Value::Blank) {
                row.values[at] = row.values[other].clone();
            }
        }
        row
    }

    fn refuse_cells_without_heading(&self, source: &SheetRow, place: &Place, problems: &mut Problems) {
        let has_heading = |at: usize| self.sheet.header.cells.get(at).is_some_and(|cell| !trim(cell).is_empty());
        let mut cells = source.cells.iter().enumerate();
        if let Some((at, cell)) = cells.find(|&(at, cell)| !trim(cell).is_empty() && !has_heading(at)) {
            let advice =
                if self.sheet.tab.is_some() { "head its column `notes`" } else { "a cell with a comma needs quotes" };
            let message = format!("{} stands under no heading; {advice}", quoted(cell));
            problems.error(place.problem_at(Some(at), &(at + 1).to_string(), message));
        }
    }

    fn read_cell(
        &self,
        at: usize,
        text: &str,
        place: &Place,
        problems: &mut Problems,
    ) -> Result<Option<Value>, String> {
        let column = &self.sheet.table.columns[at];
        // A map or graph keeps its leading lines, so that a fault is reported at the right one.
        let text = if matches!(column.kind, Kind::Grid | Kind::Document) { text.trim_end() } else { trim(text) };
        if text.is_empty()
            || (self.is_blank(text) && !column.is_speech() && !matches!(column.kind, Kind::Grid | Kind::Document))
        {
            return if column.blank == Blank::Error { Err("this needs a value".to_owned()) } else { Ok(None) };
        }
        text.starts_with('#').then(|| fault_of(text)).flatten().map_or(Ok(()), Err)?;
        let text = &*match (text.split_once(SHOWN_UNIT).filter(|_| self.sheet.tab.is_some()), column.kind) {
            (Some((number, shown)), Kind::Number { unit, .. }) if !unit.is_empty() => {
                let is_known = units_for(unit).any(|(name, _)| name.eq_ignore_ascii_case(&cell::plain(shown)));
                if !is_known {
                    let message = format!(
                        "its format shows {}, which is no unit of this column, so it is read as {number}",
                        quoted(shown)
                    );
                    problems.warn(place.problem(column.name, message));
                }
                Cow::from([number, if is_known { shown } else { "" }].concat())
            }
            (shown, _) => shown.map_or(text, |(number, _)| number).into(),
        };
        if matches!(column.kind, Kind::Flag) && text.eq_ignore_ascii_case("x") && !self.has_rings {
            problems.warn(place.problem(column.name, "a cross is read as no; if it is a tick, write yes"));
        }
        let with_unit = self.units[at]
            .as_ref()
            .filter(|_| split_unit(&cell::plain(text)).1.is_empty() && !text.contains(':'))
            .map(|unit| format!("{text}{unit}"));
        let text = with_unit.as_deref().unwrap_or(text);
        let value = cell::read(column, text, self.notation)?;
        if let (Kind::Share { max }, &Value::Whole(share @ 1..)) = (column.kind, &value) {
            let percent = share as f64 / 100.0;
            let doubt = match text.ends_with(['%', '％']) {
                false if share <= (max / 100).min(FACTOR_PERCENT_MAX) => {
                    Some(format!("{share} ten-thousandths is {percent}%; for {share}%, write the sign"))
                }
                true if share < 100 && with_unit.is_some() => {
                    Some(format!("under this heading it is {percent}%; for {share}%, write {share}"))
                }
                _ => None,
            };
            if let Some(message) = doubt {
                problems.warn(place.problem(column.name, message));
            }
        }
        Ok(Some(value))
    }
}

fn is_numeric(column: &Column) -> bool {
    matches!(column.kind, Kind::Whole { .. } | Kind::Number { .. } | Kind::Share { .. })
}
