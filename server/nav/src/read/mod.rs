//! The readers of level files. Each takes text, and names the line and column of a fault.

mod moving_ai;
mod obj;
mod text;
mod tiled;
mod tmx;

pub use moving_ai::{Query, read_queries};
pub use tiled::{TiledMap, TiledObject, TiledShape};

use crate::layout::{Cell, Layout, SIDE_CELLS_MAX, Shape};

/// What is wrong with a file, and where. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct MapError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

fn fault(line: usize, column: usize, message: impl Into<String>) -> MapError {
    MapError { line, column, message: message.into() }
}

/// The words of a line, each with its column.
fn words(line: &str) -> impl Iterator<Item = (&str, usize)> {
    line.split_whitespace().map(move |word| (word, word.as_ptr() as usize - line.as_ptr() as usize + 1))
}

/// A file's own text for a message: quoted, escaped and cut short.
fn shown(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

fn side_of(text: &str, line: usize, column: usize) -> Result<usize, MapError> {
    let side = text.parse().ok().filter(|side| (1..=SIDE_CELLS_MAX).contains(side));
    let message = || format!("a map can be 1 to {SIDE_CELLS_MAX} cells wide and deep, and this says {}", shown(text));
    side.ok_or_else(|| fault(line, column, message()))
}

impl Layout {
    /// Reads a grid: text in our own legend, or a Moving AI map, which starts with `type`.
    pub fn from_grid(text: &str) -> Result<Layout, MapError> {
        if text.trim_start().starts_with("type") { moving_ai::read(text) } else { text::read(text) }
    }

    /// Reads Wavefront OBJ geometry with y up.
    pub fn from_obj(text: &str) -> Result<Layout, MapError> {
        obj::read(text)
    }

    /// A grid as text in our own legend, or `None` for geometry.
    pub fn to_text(&self) -> Option<String> {
        let Shape::Cells { width, cells } = &self.0 else { return None };
        Some(text::write(*width, cells))
    }
}

fn grid_of(width: usize, cells: Vec<Cell>) -> Result<Layout, MapError> {
    let has_floor = cells.iter().any(|cell| cell.is_walkable());
    if has_floor { Ok(Layout(Shape::Cells { width, cells })) } else { Err(fault(1, 1, "the map has no floor")) }
}
