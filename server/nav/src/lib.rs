//! Maps, paths and sight lines. Navigation decides nothing: it only answers questions about a level.
//!
//! Positions are metres with y up. A grid lies in x and z at y = 0, one metre to a cell.

mod grid;
mod line;
mod places;
mod search;
mod text;

pub use grid::{Cell, Map};
pub use places::DIRECTIONS;
pub use search::Search;
pub use text::{MapError, SIDE_CELLS_MAX};
