//! Excel's present form, read as a stream.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::Book;
use super::cells::{Cells, Format, damaged};
use crate::sheet::UNCALCULATED_CELL;

pub(super) fn open(bytes: &[u8]) -> Result<Xlsx<Cursor<&[u8]>>, String> {
    Xlsx::new(Cursor::new(bytes)).map_err(|error| error.to_string())
}

impl Book for Xlsx<Cursor<&[u8]>> {
    fn tabs(&mut self) -> Vec<String> {
        let sheets = self.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let mut tabs: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
        tabs.retain(|tab| {
            !self.worksheet_cells_reader(tab).is_ok_and(|mut reader| {
                let mut cells = std::iter::from_fn(|| reader.next_cell().transpose());
                cells.all(|cell| cell.is_ok_and(|cell| *cell.get_value() == DataRef::Empty))
            })
        });
        tabs
    }

    fn read(&mut self, tab: &str, cells: &mut Cells) -> Result<(), String> {
        let mut reader = self.worksheet_cells_reader(tab).map_err(damaged)?;
        let codes = reader.styles().iter().map(|style| style.number_format.as_ref());
        let formats: Vec<_> = codes.map(|own| Format::of(own.map_or("", |own| &own.format_code))).collect();
        let (mut has_gaps, plain) = (false, Format::default());
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            has_gaps |= *cell.get_value() == DataRef::Empty;
            cells.put(
                cell.get_position(),
                formats.get(style).unwrap_or(&plain).text_of(&cell.get_value().clone().into()),
            )?;
        }
        drop(reader);
        if has_gaps {
            let mut reader = self.worksheet_cells_reader(tab).map_err(damaged)?;
            while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
                if cell.formula.is_some() && cell.value == DataRef::Empty {
                    cells.put(cell.pos, UNCALCULATED_CELL.to_owned())?;
                }
            }
        }
        cells.merge(&self.merge_cells_by_sheet_name(tab).map_err(damaged)?)
    }
}
