//! One row of a CSV file changed, with every other byte left as it is.

use std::ops::Range;

use csv::QuoteStyle;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::cells::Cells;
use super::{Action, EditError};
use crate::Sheet;
use crate::read::{Decoder, csv as table_file};
use crate::schema::Table;

pub(super) struct CsvFile {
    /// With its own line ends.
    text: String,
    encoding: &'static Encoding,
    mark: Vec<u8>,
    separator: u8,
}

struct Record {
    /// As a spreadsheet counts.
    number: usize,
    /// Without its line end.
    span: Range<usize>,
    cells: Vec<String>,
}

pub(super) fn line_of(cells: &[String], separator: u8, style: QuoteStyle) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(style).from_writer(Vec::new());
    // Memory takes any write.
    _ = writer.write_record(cells);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).trim_end_matches('\n').to_owned()
}

impl CsvFile {
    /// As Excel opens it on any Windows.
    pub fn blank() -> CsvFile {
        CsvFile { text: String::new(), encoding: UTF_8, mark: "\u{feff}".into(), separator: b',' }
    }

    /// `sheet` is what the bytes were taken to hold.
    pub fn open(bytes: &[u8], sheet: &Sheet, decoder: &Decoder) -> Result<CsvFile, EditError> {
        let (encoding, mark, _) = decoder.encoding_of(bytes);
        let text = encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
        let file = CsvFile { text, encoding, mark: bytes[..mark].to_vec(), separator: sheet.separator.unwrap_or(b',') };
        if file.to_bytes().ok().as_deref() != Some(bytes) {
            return Err(format!(
                "{} has characters that would not be saved as they are; save it as UTF-8",
                sheet.origin
            )
            .into());
        }
        let rows = |sheet: &Sheet| sheet.rows.iter().map(|row| (row.number, row.cells.clone())).collect::<Vec<_>>();
        let is_same = file.sheet(sheet.table, &sheet.origin).is_ok_and(|own| rows(&own) == rows(sheet));
        is_same.then_some(file).ok_or_else(|| EditError::Changed(format!("{} has just changed", sheet.origin)))
    }

    fn plain_text(&self) -> String {
        self.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn sheet(&self, table: &'static Table, name: &str) -> Result<Sheet, String> {
        table_file::read(table, name, &self.plain_text()).map_err(|problem| problem.to_string())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        let units = self.text.encode_utf16();
        let body: Vec<u8> = match self.encoding.encode(&self.text) {
            // The library writes no UTF-16.
            _ if self.encoding == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
            _ if self.encoding == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
            (_, _, true) => {
                return Err(format!("{} cannot hold that text; save the file as UTF-8", self.encoding.name()));
            }
            (bytes, ..) => bytes.into_owned(),
        };
        Ok([&self.mark[..], &body].concat())
    }

    fn records(&self) -> Vec<Record> {
        let (plain, mut reader) = (self.plain_text(), table_file::reader_of(&self.text, self.separator));
        let record = |row: crate::SheetRow| {
            let (mut cells, from) = (csv::StringRecord::new(), reader.position().byte() as usize);
            reader.read_record(&mut cells).ok()?;
            let whole = &self.text[from..reader.position().byte() as usize];
            let end = from + whole.trim_end_matches(['\r', '\n']).len();
            let span = end - whole.trim_matches(['\r', '\n']).len()..end;
            Some(Record { number: row.number?, span, cells: cells.iter().map(str::to_owned).collect() })
        };
        table_file::records(&plain, self.separator).map_while(record).collect()
    }

    /// `number` is that of the row or, for a new one, of the row before it. Gives the number that it has then.
    pub fn edit(&mut self, action: Action, number: Option<usize>, cells: &Cells) -> Result<usize, String> {
        let records = self.records();
        let find = |number: Option<usize>| records.iter().find(|record| Some(record.number) == number);
        let none = Record { number: 1, span: 0..0, cells: Vec::new() };
        let (header, row) =
            (find(cells.sheet.header.number).unwrap_or(&none), find(number).or(records.last()).unwrap_or(&none));
        let after_header = &self.text[header.span.end..];
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| after_header.starts_with(end)).unwrap_or("\r\n");
        let style =
            match self.text[row.span.clone()].split(char::from(self.separator)).all(|cell| cell.starts_with('"')) {
                _ if !table_file::has_quoting(&self.text, self.separator) => QuoteStyle::Never,
                true => QuoteStyle::Always,
                false => QuoteStyle::Necessary,
            };
        let mut own = if action == Action::Add { vec![String::new(); header.cells.len()] } else { row.cells.clone() };
        cells.write_into(&mut own);
        let line = line_of(&own, self.separator, style);
        match action {
            Action::Change => self.text.replace_range(row.span.clone(), &line),
            Action::Add => self.text.insert_str(row.span.end, &format!("{line_end}{line}")),
            Action::Remove => {
                let before = &self.text[..row.span.start];
                let start = before.strip_suffix("\r\n").or(before.strip_suffix(['\r', '\n'])).unwrap_or(before).len();
                self.text.replace_range(start..row.span.end, "")
            }
        }
        if action != Action::Remove && !cells.new_headings.is_empty() {
            let mut headings = header.cells.clone();
            cells.widen(&mut headings);
            self.text.replace_range(header.span.clone(), &line_of(&headings, self.separator, style));
        }
        self.text.extend(records.is_empty().then_some(line_end));
        Ok(row.number + usize::from(action == Action::Add))
    }
}
