//! A map's layers, and the tiles in them.

use std::io::Read;

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use glam::{IVec2, Vec2};

use super::element::Element;
use crate::read::{MapError, fault, shown, side_of};

/// In all layers together.
const TILES_MAX: usize = 1 << 26;
/// How far from 0 a part of an infinite map can start.
const CHUNK_CELLS_MAX: f32 = 1e6;

pub(super) struct Layer<'a> {
    pub element: &'a Element,
    /// The groups that it is in.
    pub outer: Vec<&'a Element>,
    /// In pixels.
    pub offset: Vec2,
    pub chunks: Vec<Chunk>,
}

/// A rectangle of tiles, row by row. A finite layer is one.
pub(super) struct Chunk {
    first: IVec2,
    width: usize,
    tiles: Vec<u32>,
}

impl Layer<'_> {
    /// Each cell that has a tile, with that.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, u32)> {
        self.chunks.iter().flat_map(|chunk| {
            let painted = chunk.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0);
            painted.map(|(at, &tile)| {
                (chunk.first + IVec2::new((at % chunk.width) as i32, (at / chunk.width) as i32), tile)
            })
        })
    }
}

pub(super) fn size_of(element: &Element) -> Result<(usize, usize), MapError> {
    Ok((side_of(element.get("width"), element.line, 1)?, side_of(element.get("height"), element.line, 1)?))
}

/// Those in groups too, in order.
pub(super) fn read(map: &Element) -> Result<Vec<Layer<'_>>, MapError> {
    let (mut all, mut tiles) = (Vec::new(), 0);
    let mut open: Vec<_> = map.children.iter().rev().map(|element| (element, Vec::new(), Vec2::ZERO)).collect();
    while let Some((element, outer, offset)) = open.pop() {
        let offset = offset + Vec2::new(element.number("offsetx")?, element.number("offsety")?);
        match &*element.name {
            "group" => {
                let inner = element.children.iter().rev();
                open.extend(inner.map(|inner| (inner, [&outer[..], &[element]].concat(), offset)));
            }
            "layer" => all.push(Layer { element, outer, offset, chunks: chunks_of(map, element, &mut tiles)? }),
            "objectgroup" => all.push(Layer { element, outer, offset, chunks: Vec::new() }),
            _ => {}
        }
    }
    Ok(all)
}

fn chunks_of(map: &Element, layer: &Element, tiles: &mut usize) -> Result<Vec<Chunk>, MapError> {
    let data = layer.all("data").next().unwrap_or(layer);
    let mut chunk = |first, (width, depth): (usize, usize), own: &Element| {
        *tiles += width * depth;
        if *tiles > TILES_MAX {
            return Err(own.fault(format!("a map can have {TILES_MAX} tiles in all its layers")));
        }
        Ok(Chunk { first, width, tiles: decode(own, data, width, depth)? })
    };
    if !map.has("infinite") {
        let size = size_of(map)?;
        if size_of(layer)? != size {
            return Err(layer.fault("this layer is not the size of the map"));
        }
        return Ok(vec![chunk(IVec2::ZERO, size, data)?]);
    }
    let of_part = |own: &Element| match Vec2::new(own.number("x")?, own.number("y")?) {
        first if first.abs().max_element() > CHUNK_CELLS_MAX => Err(own.fault("this part lies too far out")),
        first => chunk(first.as_ivec2(), size_of(own)?, own),
    };
    data.all("chunk").map(of_part).collect()
}

/// `format` says how the tiles of `own` are written.
fn decode(own: &Element, format: &Element, width: usize, depth: usize) -> Result<Vec<u32>, MapError> {
    let (tiles, lines) = match format.get("encoding") {
        _ if own.text.trim().is_empty() => (own.numbers.clone(), 0),
        "csv" => (from_csv(own, width)?, own.text.trim_end().lines().count().saturating_sub(1)),
        _ => (unpack(own, format.get("compression"), width * depth)?, 0),
    };
    if tiles.len() != width * depth {
        let count = if tiles.len() > width * depth { "more".to_owned() } else { tiles.len().to_string() };
        return Err(fault(
            own.line + lines,
            1,
            format!("a layer needs {width} by {depth} tiles, and this has {count}"),
        ));
    }
    Ok(tiles)
}

fn from_csv(own: &Element, width: usize) -> Result<Vec<u32>, MapError> {
    let rows = || own.text.lines().map(str::trim).zip(own.line..).filter(|(row, _)| !row.is_empty());
    let (mut tiles, is_in_rows) = (Vec::new(), rows().nth(1).is_some());
    for (row, line) in rows() {
        let (before, mut column) = (tiles.len(), 1);
        for tile in row.strip_suffix(',').unwrap_or(row).split(',') {
            tiles.push(tile.trim().parse().map_err(|_| fault(line, column, format!("{} is no tile", shown(tile))))?);
            column += tile.len() + 1;
        }
        let length = tiles.len() - before;
        if is_in_rows && length != width {
            return Err(fault(
                line,
                row.len() + 1,
                format!("this row has {length} tiles, but the map is {width} wide"),
            ));
        }
    }
    Ok(tiles)
}

/// Stops soon after `expected`.
fn unpack(own: &Element, compression: &str, expected: usize) -> Result<Vec<u32>, MapError> {
    let damaged = |error: &dyn std::fmt::Display| own.fault(format!("this layer's data is damaged: {error}"));
    let packed = base64::engine::general_purpose::STANDARD.decode(own.text.trim()).map_err(|error| damaged(&error))?;
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        other => return Err(own.fault(format!("{} is not read; save layers as CSV, zlib or gzip", shown(other)))),
    };
    let mut bytes = Vec::new();
    source.take(expected as u64 * 4 + 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
