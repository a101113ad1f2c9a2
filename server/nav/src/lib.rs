//! Levels, paths, sight lines and places. Navigation decides nothing: it only answers questions about a level.
//!
//! A reader gives a [`Layout`], and [`Map::new`] makes it a [`Map`], which answers the same questions whatever the
//! level was made from. Positions are metres with y up. A grid lies in x and z at y = 0, one metre to a cell.

mod buckets;
mod course;
mod geometry;
mod grid;
mod layout;
mod map;
mod mesh;
mod object;
mod paths;
mod places;
mod read;
mod regions;
mod router;
mod terrain;
mod tiling;

pub use geometry::{DIRECTIONS, Path, length_of, nearest_on_segment};
pub use layout::{Cell, Layout, SIDE_CELLS_MAX};
pub use map::{BuildError, Ground, Map};
pub use mesh::BakeOptions;
#[doc(hidden)]
pub use mesh::{BakeKeeper, keep_bakes_with};
pub use object::{Area, DOORS_MAX, Door, Objects};
pub use paths::Search;
pub use places::{Cover, Spread};
pub use read::{Beside, MapError, Query, TiledMap, TiledObject, TiledShape, read_queries};
#[doc(hidden)]
pub use terrain::{Footprint, Link, LinkKind, Patch, Surface, TERRAIN_MAX};
