//! Between a row's values and the cells of one sheet, in that sheet's own order, units and notation.

use glam::Vec3;

use super::{Action, Outcome};
use crate::numbers::{Notation, units_for};
use crate::parse::defaults_of;
use crate::schema::{Column, Kind, Table, Value};
use crate::sheet::SHOWN_UNIT;
use crate::{Row, Sheet, cell, guard, heading, quoted};

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// In its column's own unit.
    Number(f64),
    /// An empty one is a blank cell.
    Word(String),
    Points(Vec<Vec3>),
}

fn place_of(table: &Table, column: &str) -> Option<usize> {
    table.columns.iter().position(|known| known.name == column)
}

pub(super) fn text_in(table: &Table, row: &Row, column: &str) -> String {
    place_of(table, column).map(|at| row.values[at].to_string()).unwrap_or_default()
}

/// Those that a map can show.
pub(super) fn fields_of(table: &'static Table, row: &Row) -> Vec<(&'static str, Field)> {
    let point = |value: &Value| {
        let numbers: Vec<f32> = value.to_string().split(' ').filter_map(|number| number.parse().ok()).collect();
        Some(Vec3::from_array(numbers.try_into().ok()?))
    };
    let field = |column: &Column, value: &Value| match (column.kind, value) {
        (Kind::Point, Value::List(points)) if column.name == "route" => {
            Some(Field::Points(points.iter().filter_map(point).collect()))
        }
        (Kind::Whole { .. } | Kind::Number { .. }, _) => value.as_number().map(Field::Number),
        (Kind::Id | Kind::Reference(_) | Kind::Choice(_), Value::Text(word)) => Some(Field::Word(word.clone())),
        (_, Value::Flag(true)) => Some(Field::Word("yes".to_owned())),
        _ => None,
    };
    table
        .columns
        .iter()
        .zip(&row.values)
        .filter_map(|(column, value)| Some((column.name, field(column, value)?)))
        .collect()
}

/// Without those that the row has already, or that a new row would have by default.
pub(super) fn checked(
    table: &'static Table,
    given: &[(String, Field)],
    old: Option<&Row>,
) -> Result<Vec<(&'static str, Field)>, String> {
    let (defaults, mut fields) = (defaults_of(table), Vec::new());
    for (name, field) in given {
        let at = place_of(table, name).filter(|_| !["id", "zone", "map"].contains(&name.as_str()));
        let at = at.ok_or_else(|| format!("{} has no column {} that can be edited here", table.name, quoted(name)))?;
        let (column, text) = (&table.columns[at], field.text());
        let value = match &*text {
            "" => defaults[at].clone(),
            text => cell::read(column, text, Notation::default()).map_err(|why| format!("{name}: {why}"))?,
        };
        if value != old.map_or(&defaults, |row| &row.values)[at] {
            fields.push((at, (column.name, field.clone())));
        }
    }
    fields.sort_by_key(|&(at, _)| at);
    Ok(fields.into_iter().map(|(_, field)| field).collect())
}

/// To a centimetre. With three decimals it could also be taken for thousands.
fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

impl Field {
    fn text(&self) -> String {
        let point = |point: &Vec3| match point.to_array().map(|number| rounded(number.into())) {
            [x, 0.0, z] => format!("{x} {z}"),
            [x, y, z] => format!("{x} {y} {z}"),
        };
        match self {
            Field::Number(number) => rounded(*number).to_string(),
            Field::Word(word) => word.clone(),
            Field::Points(points) => points.iter().map(point).collect::<Vec<_>>().join("; "),
        }
    }
}

/// What an edit writes into a sheet.
pub(super) struct Cells<'a> {
    pub sheet: &'a Sheet,
    /// Each with its place in the row.
    texts: Vec<(usize, String)>,
    /// Of the columns that the sheet lacks. They go after its widest row.
    pub new_headings: Vec<(usize, String)>,
}

impl<'a> Cells<'a> {
    pub fn new(sheet: &'a Sheet, fields: &[(&'static str, Field)]) -> Cells<'a> {
        let (table, mut cells) = (sheet.table, Cells { sheet, texts: Vec::new(), new_headings: Vec::new() });
        let width = sheet.rows.iter().chain([&sheet.header]).map(|row| row.cells.len()).max().unwrap_or(0);
        let has_decimal_comma = has_decimal_comma(sheet);
        for (name, field) in fields {
            let mut headings =
                sheet.header.cells.iter().enumerate().filter_map(|(at, text)| Some((at, heading::read(table, text)?)));
            let own = headings.find(|(_, heading)| table.columns[heading.column].name == *name);
            let text = match field {
                Field::Number(number) => {
                    let text = in_unit(
                        *number,
                        own.as_ref().map(|(_, own)| (&table.columns[own.column], own.remark.as_deref())),
                    );
                    if has_decimal_comma { text.replace('.', ",") } else { text }
                }
                _ => guard::add(&field.text()).into_owned(),
            };
            let at = own.map_or(width + cells.new_headings.len(), |(at, _)| at);
            cells.new_headings.extend((at >= width).then(|| (at, (*name).to_owned())));
            cells.texts.push((at, text));
        }
        cells
    }

    pub fn write_into(&self, row: &mut Vec<String>) {
        put(row, &self.texts);
    }

    pub fn widen(&self, header: &mut Vec<String>) {
        put(header, &self.new_headings);
    }

    /// `number` is that of the row or, for a new one, of the row before it.
    pub fn for_workbook(&self, id: &str, action: Action, number: Option<usize>) -> (String, Outcome) {
        let sheet = format!("{}, sheet {}", self.sheet.origin, self.sheet.tab.as_deref().unwrap_or_default());
        let old = self.sheet.rows.iter().find(|row| action == Action::Change && row.number == number);
        let as_typed = |cell: &String| match cell.split(SHOWN_UNIT).next().unwrap_or_default() {
            number if number.parse::<f64>().is_ok() => number.to_owned(),
            text => guard::add(text).into_owned(),
        };
        let (mut row, mut header) =
            (old.iter().flat_map(|row| &row.cells).map(as_typed).collect(), self.sheet.header.cells.clone());
        self.write_into(&mut row);
        self.widen(&mut header);
        let (number, line) = (number.unwrap_or(0), |cells: &[String]| {
            super::csv_file::line_of(cells, b'\t', csv::QuoteStyle::Necessary)
        });
        let (what, rows) = match (action, self.new_headings.is_empty()) {
            (Action::Remove, _) => {
                return (format!("to remove {id}, delete row {number} of {sheet}"), Outcome::ToPaste(String::new()));
            }
            (_, true) => ("this".to_owned(), line(&row)),
            (_, false) => (
                "the first line over the header, which gains a column, and the second".to_owned(),
                line(&header) + "\n" + &line(&row),
            ),
        };
        let place = if action == Action::Add { "into an empty row".to_owned() } else { format!("over row {number}") };
        (format!("for {id}, paste {what} {place} of {sheet}"), Outcome::ToPaste(rows))
    }
}

fn put(row: &mut Vec<String>, texts: &[(usize, String)]) {
    for (at, text) in texts {
        row.resize(row.len().max(at + 1), String::new());
        row[*at].clone_from(text);
    }
}

/// `heading` is the column, with what stands in its brackets.
fn in_unit(number: f64, heading: Option<(&Column, Option<&str>)>) -> String {
    let Some((&Column { kind: Kind::Number { unit, .. }, .. }, Some(remark))) = heading else {
        return rounded(number).to_string();
    };
    match units_for(unit).find(|&(name, _)| name == remark) {
        Some((_, scale)) if scale > 1.0 => format!("{} {unit}", rounded(number)),
        other => rounded(rounded(number) / other.map_or(1.0, |(_, scale)| scale)).to_string(),
    }
}

fn has_decimal_comma(sheet: &Sheet) -> bool {
    let mut notation = Notation::default();
    sheet
        .rows
        .iter()
        .flat_map(|row| ["x", "z"].map(|column| sheet.cell(row, column)))
        .for_each(|cell| notation.learn_from(cell));
    !notation.has_decimal_point && (notation.has_decimal_comma || sheet.separator == Some(b';'))
}
