//! Content as a workbook to edit: units in the headings, drop-downs, and each column's meaning beside its cells.

use rust_xlsxwriter::{
    DataValidation, DataValidationErrorStyle, DocProperties, ExcelDateTime, Format, Formula, Workbook, Worksheet,
    XlsxError,
};

use super::{holds_files, is_implied};
use crate::heading;
use crate::parse::{Tables, defaults_of};
use crate::schema::{Blank, Column, Kind, Table, Value};
use crate::tables::{ALL_TABLES, MonsterRow, RuleRow, SkillRow, SpawnRow};

/// Excel's own limits.
const LAST_ROW: u32 = 1_048_575;
const HELP_CHARS_MAX: usize = 255;
const LIST_CHARS_MAX: usize = 255;
/// Holds the drop-downs that are longer than that. Its name marks it as no table.
const LISTS_SHEET: &str = "#lists";
const WIDTHS: (usize, usize) = (9, 40);

impl Tables {
    /// A sheet for each table. Without `with_files` it leaves out maps and graphs, which are easier to edit as files.
    pub fn to_workbook(&self, with_files: bool) -> Result<Vec<u8>, String> {
        let (mut book, mut tables) = (Workbook::new(), ALL_TABLES.to_vec());
        // With the time of day in it, no two exports would be the same bytes.
        let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(|error| error.to_string())?;
        book.set_properties(&DocProperties::new().set_creation_datetime(&created));
        let first = [MonsterRow::TABLE, RuleRow::TABLE, SkillRow::TABLE, SpawnRow::TABLE];
        tables.retain(|table| with_files || !holds_files(table));
        tables.sort_by_key(|table| {
            (first.iter().position(|own| own.name == table.name).unwrap_or(first.len()), holds_files(table))
        });
        for table in tables {
            let sheet = book.add_worksheet();
            let written =
                if holds_files(table) { self.write_lines(sheet, table) } else { self.write_rows(sheet, table) };
            let written = written.and_then(|()| self.write_header(sheet, table));
            written.map_err(|error| format!("{} does not fit a sheet: {error}", table.name))?;
        }
        write_long_lists(book.add_worksheet()).map_err(|error| error.to_string())?;
        book.save_to_buffer().map_err(|error| error.to_string())
    }

    fn write_header(&self, sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
        let bold = Format::new().set_bold().set_background_color(0xE3E8F0);
        sheet.set_name(table.name)?.set_freeze_panes(1, table.key_columns as u16)?;
        for (column, at) in table.columns.iter().zip(0..) {
            let title = heading::write(column);
            let cells = self.rows(table.name).map(|row| row.values[usize::from(at)].to_string().chars().count());
            let width = cells.fold(title.len(), usize::max).clamp(WIDTHS.0, WIDTHS.1) + 2;
            sheet.write_string_with_format(0, at, title, &bold)?.set_column_width(at, width as f64)?;
            sheet.set_column_format(at, &format_of(column))?.add_data_validation(
                1,
                at,
                LAST_ROW,
                at,
                &help_for(column)?,
            )?;
        }
        for (heading, at) in self.last_headings(table).zip(table.columns.len() as u16..) {
            sheet.write_string_with_format(0, at, heading, &bold)?.set_column_width(at, WIDTHS.1 as f64)?;
        }
        Ok(())
    }

    fn write_rows(&self, sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
        let (defaults, formats) = (defaults_of(table), table.columns.iter().map(format_of).collect::<Vec<_>>());
        let fine_percent = Format::new().set_num_format("0.00%");
        for (row, number) in self.rows(table.name).zip(1..) {
            for at in (0..table.columns.len()).filter(|&at| !is_implied(table, &defaults, row, at)) {
                let (place, format) = (at as u16, &formats[at]);
                match (table.columns[at].kind, &row.values[at]) {
                    (Kind::Share { .. }, &Value::Whole(share)) => {
                        let format = if share % 100 == 0 { format } else { &fine_percent };
                        sheet.write_number_with_format(number, place, share as f64 / 10_000.0, format)?
                    }
                    (_, &Value::Whole(whole)) => sheet.write_number(number, place, whole as f64)?,
                    (_, &Value::Number(value)) => sheet.write_number(number, place, value)?,
                    (_, value) => sheet.write_string_with_format(number, place, value.to_string(), format)?,
                };
            }
            sheet.write_row(
                number,
                table.columns.len() as u16,
                [row.notes.clone(), self.inheritance_of(table, row)],
            )?;
        }
        Ok(())
    }

    /// A cell is too small for a map or graph, so each of its lines is a row.
    fn write_lines(&self, sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
        let (mut number, format) = (0, Format::new().set_num_format("@").set_font_name("Consolas"));
        for row in self.rows(table.name) {
            for (value, at) in row.values.iter().zip(0..).skip(1) {
                for line in value.to_string().lines() {
                    number += 1;
                    sheet
                        .write_string(number, 0, row.values[0].to_string())?
                        .write_string_with_format(number, at, line, &format)?;
                }
            }
        }
        Ok(())
    }
}

fn long_lists() -> impl Iterator<Item = &'static [&'static str]> {
    ALL_TABLES.iter().copied().flat_map(|table| table.columns).filter_map(|column| match column.kind {
        Kind::Choice(choices) if choices.join(",").len() > LIST_CHARS_MAX => Some(choices),
        _ => None,
    })
}

fn write_long_lists(sheet: &mut Worksheet) -> Result<(), XlsxError> {
    sheet.set_name(LISTS_SHEET)?.set_hidden(true);
    long_lists().zip(0..).try_for_each(|(list, at)| sheet.write_column(0, at, list.iter().copied()).map(drop))
}

/// In a text column, what is typed stays as it is, even `007` or `=A1`.
fn format_of(column: &Column) -> Format {
    match column.kind {
        Kind::Share { .. } => Format::new().set_num_format("0%"),
        Kind::Whole { .. } | Kind::Number { .. } => Format::new(),
        _ => Format::new().set_num_format("@"),
    }
}

fn help_for(column: &Column) -> Result<DataValidation, XlsxError> {
    let help = DataValidation::new();
    let help = match column.kind {
        Kind::Choice(choices) => match long_lists().position(|list| list == choices) {
            Some(at) => {
                let letter = rust_xlsxwriter::column_number_to_name(at as u16);
                help.allow_list_formula(Formula::new(format!(
                    "='{LISTS_SHEET}'!${letter}$1:${letter}${}",
                    choices.len()
                )))
            }
            None => help.allow_list_strings(choices)?,
        },
        Kind::Flag => help.allow_list_strings(&["yes", "no"])?,
        Kind::Reference(table) if Table::named(table).is_some_and(|table| !holds_files(table)) => {
            help.allow_list_formula(Formula::new(format!("={table}!$A$2:$A$50000")))
        }
        _ => help.allow_any_value(),
    };
    let blank = match column.blank {
        Blank::Error => "Required. ".to_owned(),
        Blank::Nothing => String::new(),
        Blank::Default(text) => format!("Blank: {text}. "),
        Blank::SameAs(other) => format!("Blank: its {other}. "),
    };
    let list = if column.is_list { "A list, with semicolons. " } else { "" };
    let text: String =
        format!("{blank}{list}{}", column.about.trim()).replace('`', "").chars().take(HELP_CHARS_MAX).collect();
    // A drop-down only offers: a list holds several values, and a row may be named before it is written.
    let help = help.set_error_style(DataValidationErrorStyle::Warning).show_error_message(!column.is_list);
    help.set_input_title(column.name)?.set_input_message(text)
}
