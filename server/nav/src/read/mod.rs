//! The readers of level files. Each names the place of a fault: in a text, its line and column.

mod detour;
mod gltf;
mod moving_ai;
mod obj;
mod text;
mod tiled;

pub use moving_ai::{Query, read_queries};
pub use tiled::{TiledMap, TiledObject, TiledShape};

use crate::layout::{Cell, Geometry, Layout, SIDE_CELLS_MAX, Shape};

const TRIANGLES_MAX: usize = 2_000_000;
const VERTICES_MAX: usize = 3 * TRIANGLES_MAX;
const LINKS_MAX: usize = 4096;

/// Gives a file that a level refers to, by its path from the level's own folder.
pub type Beside<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

fn within_limits(geometry: &Geometry) -> Result<(), String> {
    if geometry.triangles.len() > TRIANGLES_MAX || geometry.vertices.len() > VERTICES_MAX {
        return Err(format!("geometry can have at most {TRIANGLES_MAX} triangles and {VERTICES_MAX} vertices"));
    }
    if geometry.links.len() > LINKS_MAX { Err(format!("a navmesh can have at most {LINKS_MAX} links")) } else { Ok(()) }
}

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

    /// Reads Wavefront OBJ geometry.
    pub fn from_obj(text: &str) -> Result<Layout, MapError> {
        obj::read(text)
    }

    /// Reads glTF 2 or GLB geometry: every mesh of its scene, where its nodes put it.
    pub fn from_gltf(bytes: &[u8], beside: Beside) -> Result<Layout, String> {
        gltf::read(bytes, beside).map(|geometry| Layout(Shape::Triangles(geometry)))
    }

    /// Reads a finished navmesh of Detour: a set of tiles as RecastDemo saves it, or one tile.
    pub fn from_detour(bytes: &[u8]) -> Result<Layout, String> {
        detour::read(bytes).map(|geometry| Layout(Shape::Triangles(geometry)))
    }

    /// Whether a file starts as those of Detour do.
    pub fn is_detour(bytes: &[u8]) -> bool {
        detour::starts(bytes)
    }

    /// Whether this OBJ text was written for a navmesh of Detour.
    #[doc(hidden)]
    pub fn is_obj_of_navmesh(text: &str) -> bool {
        text.starts_with(obj::NAVMESH_LINE)
    }

    /// Geometry as OBJ text that reads back the same, or `None` for a grid.
    pub fn to_obj(&self) -> Option<String> {
        let Shape::Triangles(geometry) = &self.0 else { return None };
        Some(obj::write(geometry))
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
