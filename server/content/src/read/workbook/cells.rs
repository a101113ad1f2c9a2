//! A sheet's cells as the text that their user sees, whatever the form of the workbook.

use std::collections::BTreeMap;

use calamine::{Data, Dimensions, Range};

use crate::numbers::as_shown;
use crate::read::grid::Tally;
use crate::sheet::{DATE_CELL, SHOWN_UNIT, SheetRow};

const DAY_SECONDS: f64 = 86_400.0;
const UNIT_CHARS_MAX: usize = 20;

/// What a cell's format makes of its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Format {
    pub is_percent: bool,
    /// Someone who types 5:00 for five minutes gets five hours, in a format with no seconds.
    pub hides_seconds: bool,
    pub unit: String,
}

impl Format {
    /// From a code such as `0.0" min"`.
    pub fn of(code: &str) -> Format {
        let (mut format, mut codes, mut chars) = (Format::default(), String::new(), code.chars());
        while let Some(c) = chars.next().filter(|&c| c != ';') {
            match c {
                '"' => format.unit.extend(chars.by_ref().take_while(|&c| c != '"')),
                '\\' => format.unit.extend(chars.next()),
                '_' | '*' => _ = chars.next(),
                '[' => codes.extend(chars.by_ref().take_while(|&c| c != ']').filter(|c| "hms".contains(*c))),
                '0' | '#' | '?' => format.unit.clear(),
                c if c.is_ascii() => codes.push(c.to_ascii_lowercase()),
                c => format.unit.push(c),
            }
        }
        Format { is_percent: codes.contains('%'), hides_seconds: codes.contains('h') && !codes.contains('s'), ..format }
    }

    /// Those that Excel knows by their number, and does not write out.
    pub fn built_in(number: u16) -> Format {
        Format { is_percent: matches!(number, 9 | 10), hides_seconds: matches!(number, 18 | 20), unit: String::new() }
    }

    pub fn text_of(&self, value: &Data) -> String {
        match *value {
            Data::Empty => String::new(),
            Data::Int(number) => self.number(number as f64),
            Data::Float(number) => self.number(number),
            Data::String(ref text) => text.replace("\r\n", "\n"),
            Data::Bool(flag) => flag.to_string(),
            Data::Error(ref error) => error.to_string(),
            Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
                self.clock(time.as_f64() * DAY_SECONDS)
            }
            Data::DurationIso(ref text) if let Some(seconds) = seconds_in(text) => self.clock(seconds),
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE_CELL.to_owned(),
        }
    }

    fn number(&self, number: f64) -> String {
        let unit = self.unit.trim().trim_end_matches('.');
        match () {
            () if self.is_percent => format!("{}%", as_shown(number * 100.0)),
            () if unit.contains(char::is_alphabetic) => {
                format!("{}{SHOWN_UNIT}{}", as_shown(number), String::from_iter(unit.chars().take(UNIT_CHARS_MAX)))
            }
            () => as_shown(number).to_string(),
        }
    }

    fn clock(&self, seconds: f64) -> String {
        let millis = (seconds * 1000.0).round() as i64;
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, (millis % 60_000) as f64 / 1000.0);
        if self.hides_seconds { format!("{hours}:{minutes:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
    }
}

/// Of a text such as `PT0H05M00S`.
fn seconds_in(text: &str) -> Option<f64> {
    let parts = text.strip_prefix("PT")?.split_inclusive(['H', 'M', 'S']);
    let units = [('H', 3600.0), ('M', 60.0), ('S', 1.0)];
    parts
        .map(|part| units.iter().find_map(|&(unit, size)| Some(part.strip_suffix(unit)?.parse::<f64>().ok()? * size)))
        .sum()
}

/// Those that are not plain, by row and column.
pub(super) type Formats = BTreeMap<(u32, u32), Format>;

pub(super) struct Cells<'a> {
    rows: BTreeMap<u32, Vec<String>>,
    tally: &'a mut Tally,
}

impl<'a> Cells<'a> {
    pub fn new(tally: &'a mut Tally) -> Cells<'a> {
        Cells { rows: BTreeMap::new(), tally }
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<(), String> {
        if !text.is_empty() {
            let (cells, width) = (self.rows.entry(row).or_default(), column as usize + 1);
            self.tally.add(width, width.saturating_sub(cells.len()).max(1), text.len())?;
            cells.resize(cells.len().max(width), String::new());
            cells[column as usize] = text;
        }
        Ok(())
    }

    pub fn put_all(&mut self, range: &Range<Data>, formats: &Formats) -> Result<(), String> {
        let ((top, left), plain) = (range.start().unwrap_or_default(), Format::default());
        range.used_cells().try_for_each(|(row, column, value)| {
            let at = (top + row as u32, left + column as u32);
            self.put(at, formats.get(&at).unwrap_or(&plain).text_of(value))
        })
    }

    /// Merged cells show one value for all, and hold it only in the first.
    pub fn merge(&mut self, areas: &[Dimensions]) -> Result<(), String> {
        let width = self.rows.values().map(Vec::len).max().unwrap_or(0) as u32;
        for area in areas {
            let first = self.rows.get(&area.start.0).and_then(|cells| cells.get(area.start.1 as usize));
            let Some(text) = first.filter(|text| !text.is_empty()).cloned() else { continue };
            // Words that are merged across columns are a title or a note.
            let end =
                if text.starts_with(|c: char| c.is_ascii_digit()) { area.end.1.min(width - 1) } else { area.start.1 };
            for row in
                self.rows.range(area.start.0..=area.end.0.max(area.start.0)).map(|(&row, _)| row).collect::<Vec<_>>()
            {
                (area.start.1..=end).try_for_each(|column| self.put((row, column), text.clone()))?;
            }
        }
        Ok(())
    }

    /// Those that have anything in them, in order.
    pub fn into_rows(self) -> Vec<SheetRow> {
        self.rows.into_iter().map(|(row, cells)| SheetRow { number: Some(row as usize + 1), cells }).collect()
    }
}

pub(super) fn damaged(error: impl std::fmt::Display) -> String {
    format!("this sheet is damaged: {error}")
}
