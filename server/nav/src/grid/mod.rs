//! A flat level of square cells.

mod clearing;
mod fitting;
mod jumps;
mod line;
mod polygons;
mod search;

use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use smallvec::SmallVec;

use crate::geometry::lift;
use crate::layout::Cell;
use crate::map::{BuildError, Ground};
use crate::object::{Area, Objects};
use crate::regions::{Gate, NO_DOOR, Passage, Regions};
use polygons::Polygons;

/// A cell in one byte: the [`Gate`] of plain floor, or one of these.
type Code = u8;
const SAFE: Code = 253;
const GAP: Code = 254;
const WALL: Code = 255;

#[derive(Debug)]
pub(crate) struct Grid {
    width: i32,
    depth: i32,
    codes: Vec<Code>,
    /// For the low corner of each cell: half the side of a square around it that is all plain floor.
    clearings: Vec<u8>,
    /// Holds `None` where the grid has too many corners.
    router: OnceLock<Option<Polygons>>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.width == other.width && self.codes == other.codes
    }
}

fn gate_of(code: Code) -> Option<Gate> {
    match code {
        GAP | WALL => None,
        SAFE => Some(NO_DOOR),
        gate => Some(gate),
    }
}

fn centre(x: i32, z: i32) -> Vec3 {
    Vec3::new(x as f32 + 0.5, 0.0, z as f32 + 0.5)
}

impl Grid {
    pub fn new(width: usize, cells: &[Cell], objects: &Objects) -> Result<Grid, BuildError> {
        let code = |cell: &Cell| match cell {
            Cell::Floor => NO_DOOR,
            Cell::Safe => SAFE,
            Cell::Gap => GAP,
            Cell::Wall => WALL,
        };
        let (depth, codes) = ((cells.len() / width) as i32, cells.iter().map(code).collect());
        let mut grid = Grid { width: width as i32, depth, codes, clearings: Vec::new(), router: OnceLock::new() };
        for area in &objects.safe_areas {
            grid.paint(&grid.floor_under(area), SAFE);
        }
        for (number, door) in objects.doors.iter().enumerate() {
            let cells = grid.floor_under(&door.area);
            let mut beside = cells.iter().flat_map(|&(x, z)| (0..9).map(move |at| (x + at % 3 - 1, z + at / 3 - 1)));
            if beside.any(|(x, z)| gate_of(grid.code(x, z)).is_some_and(|gate| gate != NO_DOOR)) {
                return Err(BuildError::doors_touch(number));
            }
            grid.paint(&cells, number as Gate + 1);
        }
        Ok(grid.with_clearings())
    }

    fn floor_under(&self, area: &Area) -> Vec<(i32, i32)> {
        self.cells_under(area).filter(|&(x, z)| gate_of(self.code(x, z)).is_some()).collect()
    }

    /// The cells whose centres an area covers. It counts as at least a cell thick, so that a thin door leaves no hole.
    fn cells_under(&self, area: &Area) -> impl Iterator<Item = (i32, i32)> {
        const SLACK_METRES: f32 = 0.001;
        let area = area.with_footprint(|size| size.max(Vec2::ONE));
        let low = area.corners().into_iter().fold(Vec2::MAX, Vec2::min).max(Vec2::ZERO);
        let high = area.corners().into_iter().fold(Vec2::MIN, Vec2::max).min(self.bounds().1);
        let cells =
            (low.y as i32..=high.y as i32).flat_map(move |z| (low.x as i32..=high.x as i32).map(move |x| (x, z)));
        cells.filter(move |&(x, z)| area.distance(centre(x, z).with_y(area.base().y)) <= SLACK_METRES)
    }

    fn paint(&mut self, cells: &[(i32, i32)], code: Code) {
        cells.iter().for_each(|&(x, z)| self.codes[(z * self.width + x) as usize] = code);
    }

    /// A diagonal step needs both cells beside it free, so four neighbours decide what is connected.
    pub fn regions(&self) -> Regions {
        let neighbours = |at: usize| {
            let (x, z) = (at as i32 % self.width, at as i32 / self.width);
            [(x - 1, z), (x + 1, z), (x, z - 1), (x, z + 1)].into_iter().filter_map(|(x, z)| self.offset(x, z))
        };
        Regions::find(self.codes.len(), |at| gate_of(self.codes[at]), neighbours)
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        (Vec2::ZERO, Vec2::new(self.width as f32, self.depth as f32))
    }

    pub fn ground(&self) -> Ground {
        let cell = |code: &Code| match *code {
            WALL => Cell::Wall,
            GAP => Cell::Gap,
            SAFE => Cell::Safe,
            _ => Cell::Floor,
        };
        Ground::Grid { width: self.width as usize, cells: self.codes.iter().map(cell).collect() }
    }

    #[inline]
    pub fn piece_at(&self, point: Vec3) -> Option<usize> {
        // NaN fails both comparisons.
        if point.x >= 0.0 && point.z >= 0.0 { self.offset(point.x as i32, point.z as i32) } else { None }
    }

    pub fn is_safe(&self, point: Vec3) -> bool {
        self.piece_at(point).is_some_and(|at| self.codes[at] == SAFE)
    }

    pub fn footing(&self, point: Vec3, passage: &Passage) -> Option<Vec3> {
        self.piece_at(point).filter(|&at| is_passable(self.codes[at], passage)).map(|_| point.with_y(0.0))
    }

    pub fn floors_at(&self, point: Vec2) -> SmallVec<[Vec3; 2]> {
        SmallVec::from_slice(&[lift(point, 0.0)])
    }

    /// Looks in ever wider squares, until no cell outside them could be nearer.
    pub fn nearest(&self, point: Vec3, radius: f32, admits: impl Fn(Gate) -> bool) -> Option<Vec3> {
        let fits = |code| gate_of(code).is_some_and(&admits);
        if fits(self.codes[self.piece_at(point)?]) {
            return Some(point.with_y(0.0));
        }
        let (x, z) = (point.x as i32, point.z as i32);
        let distance = |place: &Vec3| place.xz().distance(point.xz());
        [2.0, 8.0, radius].into_iter().find_map(|reach| {
            let span = -(reach as i32) - 1..=reach as i32 + 1;
            let cells = span.clone().flat_map(|dz| span.clone().map(move |dx| (x + dx, z + dz)));
            let places = cells.filter(|&(x, z)| fits(self.code(x, z))).map(|(x, z)| centre(x, z));
            places.filter(|place| distance(place) <= reach).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// Everything outside the grid is wall.
    fn code(&self, x: i32, z: i32) -> Code {
        self.offset(x, z).map_or(WALL, |offset| self.codes[offset])
    }

    #[inline]
    fn offset(&self, x: i32, z: i32) -> Option<usize> {
        ((x as u32) < self.width as u32 && (z as u32) < self.depth as u32).then(|| (z * self.width + x) as usize)
    }
}

fn is_passable(code: Code, passage: &Passage) -> bool {
    code == NO_DOOR || gate_of(code).is_some_and(|gate| passage.admits(gate))
}
