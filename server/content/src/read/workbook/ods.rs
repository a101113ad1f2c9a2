//! OpenDocument. `calamine` gives the values, and a pass before it finds how they are shown and whether they are too many.

use std::collections::BTreeMap;
use std::io::{BufReader, Cursor};

use calamine::{Dimensions, Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::Book;
use super::cells::{Cells, Format, Formats, damaged};
use crate::read::grid::{CELLS_MAX, Tally};

pub(super) const CONTENT: &str = "content.xml";

#[derive(Default)]
struct Looks {
    formats: Formats,
    merged: Vec<Dimensions>,
}

pub(super) struct OpenBook<'a> {
    values: Ods<Cursor<&'a [u8]>>,
    looks: BTreeMap<String, Looks>,
}

pub(super) fn open(bytes: &[u8]) -> Result<OpenBook<'_>, String> {
    let looks = survey(bytes).map_err(|error| error.to_string())?;
    Ok(OpenBook { values: Ods::new(Cursor::new(bytes)).map_err(|error| error.to_string())?, looks })
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let value =
        tag.try_get_attribute(name).ok().flatten().and_then(|own| Some(own.unescape_value().ok()?.into_owned()));
    value.unwrap_or_default()
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).parse().unwrap_or(1).max(1)
}

/// The file holds each number as it is shown, too.
fn format_of(kind: &str, shown: &str) -> Format {
    let unit = shown.rsplit(|c: char| c.is_ascii_digit()).next().filter(|_| kind == "float").unwrap_or_default();
    Format {
        is_percent: kind == "percentage",
        hides_seconds: kind == "time" && shown.matches(':').count() < 2,
        unit: unit.into(),
    }
}

fn survey(bytes: &[u8]) -> Result<BTreeMap<String, Looks>, Box<dyn std::error::Error>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(CONTENT)?));
    reader.expand_empty_elements(true);
    let (mut all, mut tab, mut looks) = (BTreeMap::new(), String::new(), Looks::default());
    let (mut buffer, mut tally, mut kind, mut shown) = (Vec::new(), Tally::default(), String::new(), String::new());
    // A cell can stand for many alike. These are the rows and columns of the present one.
    let (mut rows, mut columns, mut extent, mut area) = (0..0_u32, 0..0_u32, (0_u64, 0_u64), 0_u64);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => match tag.name().as_ref() {
                b"table:table" => (tab, rows, extent) = (attribute(&tag, "table:name"), 0..0, (0, 0)),
                b"table:table-row" => {
                    (rows, columns) =
                        (rows.end..rows.end.saturating_add(count(&tag, "table:number-rows-repeated")), 0..0)
                }
                b"table:table-cell" | b"table:covered-table-cell" => {
                    columns = columns.end..columns.end.saturating_add(count(&tag, "table:number-columns-repeated"));
                    (kind, shown) = (attribute(&tag, "office:value-type"), String::new());
                    let [down, across] =
                        ["rows", "columns"].map(|way| count(&tag, &format!("table:number-{way}-spanned")) - 1);
                    let (start, end) = (
                        (rows.start, columns.start),
                        (rows.start.saturating_add(down), columns.start.saturating_add(across)),
                    );
                    looks.merged.extend((start != end).then_some(Dimensions { start, end }));
                }
                _ => {}
            },
            Event::Text(text) => shown += &text.unescape()?,
            Event::End(tag) if tag.name().as_ref().ends_with(b"table-cell") && !kind.is_empty() => {
                extent = (rows.end.into(), extent.1.max(columns.end.into()));
                let cells = rows.len().saturating_mul(columns.len()).min(CELLS_MAX + 1);
                let place = |why| format!("sheet {tab:?}, row {}: {why}", rows.start.saturating_add(1));
                tally.add(0, cells, cells * shown.len()).map_err(place)?;
                if area.saturating_add(extent.0 * extent.1) > CELLS_MAX as u64 {
                    return Err(place(format!("a file can have at most {CELLS_MAX} cells")).into());
                }
                let format = Some(format_of(&kind, &shown)).filter(|format| *format != Format::default());
                for (row, format) in format.iter().flat_map(|format| rows.clone().map(move |row| (row, format))) {
                    looks.formats.extend(columns.clone().map(|column| ((row, column), format.clone())));
                }
            }
            Event::End(tag) if tag.name().as_ref() == b"table:table" => {
                area += extent.0 * extent.1;
                all.insert(std::mem::take(&mut tab), std::mem::take(&mut looks));
            }
            Event::Eof => return Ok(all),
            _ => {}
        }
    }
}

impl Book for OpenBook<'_> {
    fn tabs(&mut self) -> Vec<String> {
        super::tabs_with_cells(&mut self.values)
    }

    fn read(&mut self, tab: &str, cells: &mut Cells) -> Result<(), String> {
        let looks = self.looks.remove(tab).unwrap_or_default();
        cells.put_all(&self.values.worksheet_range(tab).map_err(damaged)?, &looks.formats)?;
        cells.merge(&looks.merged)
    }
}
