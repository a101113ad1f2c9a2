//! A first pass over a Tiled file. The `tiled` crate names no line, inflates without limit and trusts a layer to be
//! whole, so this finds those faults before it does.

use std::collections::BTreeMap;
use std::io::{self, Read};

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use super::{MapError, fault, shown, side_of};

const DEPTH_MAX: usize = 32;
/// In all layers together.
const TILES_MAX: usize = 1 << 26;
const OBJECTS_MAX: usize = 100_000;

/// Gives the line of each object by its id, and the offset at which the map's own tag ends.
pub(super) fn survey(text: &str) -> Result<(BTreeMap<u32, usize>, usize), MapError> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut survey = Survey { line: 1, ..Survey::default() };
    let (mut depth, mut inside_map) = (0, 0);
    loop {
        let start = reader.buffer_position();
        let event =
            reader.read_event().map_err(|error| survey.fault(format!("this is not XML, or is cut short: {error}")))?;
        match &event {
            Event::Start(_) if depth == DEPTH_MAX => {
                return Err(survey.fault(format!("this nests over {DEPTH_MAX} deep")));
            }
            Event::Start(element) | Event::Empty(element) => survey.enter(element)?,
            Event::Text(data) => survey.read_data(&String::from_utf8_lossy(data))?,
            Event::CData(data) => survey.read_data(&String::from_utf8_lossy(data))?,
            Event::End(element) if element.name().as_ref() == b"layer" && !survey.has_data => {
                return Err(survey
                    .fault("this layer has no tiles; save it as CSV or Base64 (Map Properties, Tile Layer Format)"));
            }
            Event::Eof if depth > 0 => return Err(survey.fault("the file ends before the map does")),
            Event::Eof if survey.size.is_none() => return Err(fault(1, 1, "this is no Tiled map: it has no <map>")),
            Event::Eof => return Ok((survey.object_lines, inside_map)),
            _ => {}
        }
        if depth == 0 && matches!(event, Event::Start(_)) {
            inside_map = reader.buffer_position();
        }
        depth = (depth + usize::from(matches!(event, Event::Start(_))))
            .saturating_sub(matches!(event, Event::End(_)).into());
        let passed = text.as_bytes().get(start..reader.buffer_position()).unwrap_or_default();
        survey.line += passed.iter().filter(|&&byte| byte == b'\n').count();
    }
}

#[derive(Default)]
struct Survey {
    line: usize,
    size: Option<(usize, usize)>,
    tiles: usize,
    objects: usize,
    /// The encoding and compression of the data that comes next.
    format: Option<(String, String)>,
    has_data: bool,
    object_lines: BTreeMap<u32, usize>,
}

impl Survey {
    fn fault(&self, message: impl Into<String>) -> MapError {
        fault(self.line, 1, message)
    }

    fn enter(&mut self, element: &BytesStart) -> Result<(), MapError> {
        let attribute = |name: &str| {
            let found = element.try_get_attribute(name).ok().flatten();
            found.map_or(String::new(), |attribute| String::from_utf8_lossy(&attribute.value).into_owned())
        };
        let line = self.line;
        let size =
            || Ok::<_, MapError>((side_of(&attribute("width"), line, 1)?, side_of(&attribute("height"), line, 1)?));
        match element.name().as_ref() {
            b"map" if attribute("infinite") == "1" => {
                return Err(self.fault("an infinite map has no size; untick Infinite in Map Properties"));
            }
            b"map" => self.size = Some(size()?),
            b"layer" if Some(size()?) != self.size => return Err(self.fault("this layer is not the size of the map")),
            b"layer" => (self.has_data, self.tiles) = (false, self.tiles + size().map(|(width, depth)| width * depth)?),
            b"data" if !attribute("encoding").is_empty() => {
                self.format = Some((attribute("encoding"), attribute("compression")))
            }
            b"object" if !attribute("template").is_empty() => {
                return Err(self.fault("templates are not read; export with Detach templates ticked in Preferences"));
            }
            b"property" => {
                let value = attribute("value");
                let fits = match &*attribute("type") {
                    "int" => value.parse::<i32>().is_ok(),
                    "object" => value.parse::<u32>().is_ok(),
                    "float" => value.parse::<f32>().is_ok(),
                    "bool" => value.parse::<bool>().is_ok(),
                    _ => true,
                };
                if !fits {
                    return Err(self.fault(format!("{} is no {}", shown(&value), attribute("type"))));
                }
            }
            b"object" => {
                let mut numbers = ["x", "y", "width", "height", "rotation"].map(&attribute).into_iter();
                if let Some(text) = numbers.find(|text| !text.is_empty() && !text.parse().is_ok_and(f32::is_finite)) {
                    return Err(self.fault(format!("{} is not a number", shown(&text))));
                }
                self.objects += 1;
                self.object_lines.extend(attribute("id").parse().ok().map(|id| (id, line)));
            }
            _ => {}
        }
        if self.tiles > TILES_MAX || self.objects > OBJECTS_MAX {
            return Err(
                self.fault(format!("a map can have {TILES_MAX} tiles in all its layers, and {OBJECTS_MAX} objects"))
            );
        }
        Ok(())
    }

    fn read_data(&mut self, data: &str) -> Result<(), MapError> {
        let Some(((encoding, compression), (width, depth))) = self.format.take().zip(self.size) else { return Ok(()) };
        self.has_data = true;
        let (tiles, lines) = match encoding.as_str() {
            "csv" => (self.count_csv(data, width)?, data.trim_end().lines().count().saturating_sub(1)),
            _ => (self.count_packed(data, &compression, width * depth)?, 0),
        };
        if tiles != width * depth {
            let count = if tiles > width * depth { "more".to_owned() } else { tiles.to_string() };
            return Err(fault(
                self.line + lines,
                1,
                format!("a layer needs {width} by {depth} tiles, and this has {count}"),
            ));
        }
        Ok(())
    }

    fn count_csv(&self, data: &str, width: usize) -> Result<usize, MapError> {
        let rows = || data.lines().map(str::trim).zip(self.line..).filter(|(row, _)| !row.is_empty());
        let (mut tiles, is_in_rows) = (0, rows().nth(1).is_some());
        for (row, line) in rows() {
            let (mut length, mut column) = (0, 1);
            for tile in row.strip_suffix(',').unwrap_or(row).split(',') {
                tile.trim().parse::<u32>().map_err(|_| fault(line, column, format!("{} is no tile", shown(tile))))?;
                (length, column) = (length + 1, column + tile.len() + 1);
            }
            if is_in_rows && length != width {
                return Err(fault(
                    line,
                    row.len() + 1,
                    format!("this row has {length} tiles, but the map is {width} wide"),
                ));
            }
            tiles += length;
        }
        Ok(tiles)
    }

    /// Stops soon after `expected`.
    fn count_packed(&self, data: &str, compression: &str, expected: usize) -> Result<usize, MapError> {
        let damaged = |error: &dyn std::fmt::Display| self.fault(format!("this layer's data is damaged: {error}"));
        let packed = base64::engine::general_purpose::STANDARD.decode(data.trim()).map_err(|error| damaged(&error))?;
        let bytes: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            other => return Err(self.fault(format!("{} is not read; save layers as CSV, zlib or gzip", shown(other)))),
        };
        let length =
            io::copy(&mut bytes.take(expected as u64 * 4 + 4), &mut io::sink()).map_err(|error| damaged(&error))?;
        Ok(length as usize / 4)
    }
}
