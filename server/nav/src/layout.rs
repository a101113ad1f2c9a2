//! A level as its file gives it.

use glam::Vec3;

/// The most cells along either side of a grid.
pub const SIDE_CELLS_MAX: usize = 4096;

/// What one square metre of a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    Floor,
    /// Blocks walking and sight.
    Wall,
    /// Water or a pit: it can be seen and shot over, but not walked.
    Gap,
    /// Floor on which nobody can be a monster's target.
    Safe,
}

impl Cell {
    pub fn is_walkable(self) -> bool {
        matches!(self, Cell::Floor | Cell::Safe)
    }
}

/// The cells or triangles of a level, read and within the limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout(pub(crate) Shape);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Cells { width: usize, cells: Vec<Cell> },
    Triangles { vertices: Vec<Vec3>, triangles: Vec<[u32; 3]> },
}
