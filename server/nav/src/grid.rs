//! The cells of a level, and which of them are connected.

use glam::{Vec2, Vec3};

/// What one square metre of a level is.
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

const NO_REGION: u32 = 0;

/// A level. It never changes, so zones share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub(crate) width: i32,
    pub(crate) depth: i32,
    cells: Vec<Cell>,
    /// Cells with the same number can reach each other, which makes reachability a look-up.
    regions: Vec<u32>,
}

impl Map {
    pub(crate) fn from_cells(width: usize, cells: Vec<Cell>) -> Map {
        let depth = cells.len() / width;
        let mut map = Map { width: width as i32, depth: depth as i32, regions: vec![NO_REGION; cells.len()], cells };
        map.label_regions();
        map
    }

    /// The extent in x and z.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.depth as f32)
    }

    /// Every cell, row by row from z = 0.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.offset_of(point).is_some()
    }

    pub fn is_walkable(&self, point: Vec3) -> bool {
        self.offset_of(point).is_some_and(|offset| self.cells[offset].is_walkable())
    }

    pub fn is_safe(&self, point: Vec3) -> bool {
        self.offset_of(point).is_some_and(|offset| self.cells[offset] == Cell::Safe)
    }

    /// Whether some path leads from one point to the other.
    pub fn connects(&self, from: Vec3, to: Vec3) -> bool {
        let region = |point| self.offset_of(point).map_or(NO_REGION, |offset| self.regions[offset]);
        region(from) != NO_REGION && region(from) == region(to)
    }

    /// The point on the ground under or over `point`.
    pub fn ground(&self, point: Vec3) -> Vec3 {
        Vec3::new(point.x, 0.0, point.z)
    }

    /// Everything outside the map is wall.
    pub(crate) fn cell(&self, x: i32, z: i32) -> Cell {
        self.offset(x, z).map_or(Cell::Wall, |offset| self.cells[offset])
    }

    fn offset(&self, x: i32, z: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.depth).contains(&z)).then(|| (z * self.width + x) as usize)
    }

    fn offset_of(&self, point: Vec3) -> Option<usize> {
        // NaN fails both comparisons.
        if point.x >= 0.0 && point.z >= 0.0 { self.offset(point.x as i32, point.z as i32) } else { None }
    }

    /// A diagonal step needs both cells beside it free, so four neighbours decide what is connected.
    fn label_regions(&mut self) {
        let mut region = NO_REGION;
        let mut open = Vec::new();
        for start in 0..self.cells.len() {
            if self.regions[start] != NO_REGION || !self.cells[start].is_walkable() {
                continue;
            }
            region += 1;
            self.regions[start] = region;
            open.push(start as i32);
            while let Some(at) = open.pop() {
                let (x, z) = (at % self.width, at / self.width);
                for (x, z) in [(x - 1, z), (x + 1, z), (x, z - 1), (x, z + 1)] {
                    let Some(next) = self.offset(x, z) else { continue };
                    if self.regions[next] == NO_REGION && self.cells[next].is_walkable() {
                        self.regions[next] = region;
                        open.push(next as i32);
                    }
                }
            }
        }
    }
}

pub(crate) fn centre(x: i32, z: i32) -> Vec3 {
    Vec3::new(x as f32 + 0.5, 0.0, z as f32 + 0.5)
}
