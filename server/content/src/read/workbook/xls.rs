//! Excel 97. `calamine` gives the values but not their formats, without which 30% would be 0.3.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsOptions};

use super::Book;
use super::cells::{Cells, Format, Formats, damaged};
use crate::read::grid::CELLS_MAX;

/// Kinds of record, as in Microsoft's [MS-XLS].
const FORMULA: u16 = 0x06;
const EOF: u16 = 0x0a;
const BOUND_SHEET: u16 = 0x85;
const MUL_RK: u16 = 0xbd;
const XF: u16 = 0xe0;
const NUMBER: u16 = 0x203;
const RK: u16 = 0x27e;
const FORMAT: u16 = 0x41e;

pub(super) struct OldBook<'a> {
    values: Xls<Cursor<&'a [u8]>>,
    stream: Vec<u8>,
}

pub(super) fn open(bytes: &[u8]) -> Result<OldBook<'_>, String> {
    let advice =
        |error: &dyn std::fmt::Display| format!("it has a password, is damaged, or is older than Excel 97 ({error})");
    let (mut stream, mut options) = (Vec::new(), XlsOptions::default());
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| advice(&error))?;
    file.open_stream("Workbook")
        .and_then(|own| own.take(bytes.len() as u64).read_to_end(&mut stream))
        .map_err(|error| advice(&error))?;
    options.max_cells = CELLS_MAX;
    // The library trusts some lengths in a damaged file.
    let values = std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options));
    Ok(OldBook {
        values: values.map_err(|_| advice(&"a record is cut short"))?.map_err(|error| advice(&error))?,
        stream,
    })
}

fn short(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// Those of the workbook or of one sheet, from its start.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (short(rest, 0).filter(|&kind| kind != EOF)?, short(rest, 2)?);
        Some((kind, &rest.split_off(..4 + usize::from(length))?[4..]))
    })
}

fn format_in(record: &[u8]) -> Option<(u16, Format)> {
    let (is_wide, bytes) = (record.get(4)? & 1 == 1, &record[5..]);
    let code = match is_wide {
        true => encoding_rs::UTF_16LE.decode_without_bom_handling(bytes).0,
        false => encoding_rs::mem::decode_latin1(bytes),
    };
    Some((short(record, 0)?, Format::of(&code)))
}

impl OldBook<'_> {
    fn formats(&self, sheet: usize) -> Option<Formats> {
        let of_kind = |wanted| records(&self.stream).filter(move |&(kind, _)| kind == wanted).map(|(_, record)| record);
        let written: BTreeMap<_, _> = of_kind(FORMAT).filter_map(format_in).collect();
        let numbers = of_kind(XF).map(|record| short(record, 2).unwrap_or(0));
        let styles: Vec<_> =
            numbers.map(|number| written.get(&number).cloned().unwrap_or(Format::built_in(number))).collect();
        let (start, mut formats) =
            (u32::from_le_bytes(*of_kind(BOUND_SHEET).nth(sheet)?.first_chunk()?), Formats::new());
        for (kind, record) in records(self.stream.get(start as usize..)?) {
            let count = match kind {
                NUMBER | RK | FORMULA => 1,
                MUL_RK => record.len().saturating_sub(6) / 6,
                _ => 0,
            };
            for at in 0..count {
                let format =
                    styles.get(usize::from(short(record, 4 + 6 * at)?)).filter(|&own| *own != Format::default());
                let place = (short(record, 0)?.into(), u32::from(short(record, 2)?) + at as u32);
                formats.extend(format.map(|format| (place, format.clone())));
            }
        }
        Some(formats)
    }
}

impl Book for OldBook<'_> {
    fn tabs(&mut self) -> Vec<String> {
        super::tabs_with_cells(&mut self.values)
    }

    fn read(&mut self, tab: &str, cells: &mut Cells) -> Result<(), String> {
        let formats = self.values.sheet_names().iter().position(|own| own == tab).and_then(|sheet| self.formats(sheet));
        cells.put_all(
            &self.values.worksheet_range(tab).map_err(damaged)?,
            &formats.ok_or_else(|| damaged("a record is cut short"))?,
        )?;
        cells.merge(&self.values.merge_cells_by_sheet_name(tab).map_err(damaged)?)
    }
}
