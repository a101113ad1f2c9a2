//! The cells that a swimmer, a flier or a large body can be on.

use std::sync::OnceLock;

use super::{Code, GAP, Grid, WALL, gate_of};
use crate::object::Objects;
use crate::regions::NO_DOOR;
use crate::terrain::Footprint;

impl Grid {
    pub fn fitted(&self, footprint: Footprint, objects: &Objects) -> Grid {
        let on_land = |&code: &Code| match gate_of(code) {
            Some(gate) if footprint.is_on_land() => gate,
            None if code == GAP && footprint.flies => NO_DOOR,
            _ => WALL,
        };
        let codes = self.codes.iter().map(on_land).collect();
        let mut grid = Grid { codes, clearings: Vec::new(), router: OnceLock::new(), ..*self };
        for patch in objects.patches.iter().filter(|patch| footprint.is_carried_by(patch.surface)) {
            for (x, z) in self.cells_under(&patch.area).filter(|&(x, z)| self.code(x, z) != WALL) {
                grid.paint(&[(x, z)], gate_of(self.code(x, z)).unwrap_or(NO_DOOR));
            }
        }
        let side = libm::ceilf(footprint.width) as i32;
        if side > 1 {
            // Or a door that it cannot pass would count as under it whenever it stood near.
            for door in
                objects.doors.iter().filter(|door| door.area.size().x.max(door.area.size().z) + 1.0 <= side as f32)
            {
                grid.paint(&self.floor_under(&door.area), WALL);
            }
            grid.keep_clear(-(side / 2)..=(side - 1) / 2, (1, 0));
            grid.keep_clear(-(side / 2)..=(side - 1) / 2, (0, 1));
            grid.part_doors();
        }
        grid.with_clearings()
    }

    /// Each cell becomes the worst of those along one axis that a body on it would cover.
    fn keep_clear(&mut self, span: std::ops::RangeInclusive<i32>, (dx, dz): (i32, i32)) {
        let worse = |a: Code, b: Code| if a == b || a.min(b) == NO_DOOR { a.max(b) } else { WALL };
        self.recode(|grid, x, z| span.clone().map(|at| grid.code(x + at * dx, z + at * dz)).fold(NO_DOOR, worse));
    }

    /// No two doors may touch.
    fn part_doors(&mut self) {
        self.recode(|grid, x, z| {
            let own = grid.code(x, z);
            let mut beside = (0..9).map(|at| grid.code(x + at % 3 - 1, z + at / 3 - 1));
            if own != NO_DOOR && beside.any(|other| other != NO_DOOR && other < own) { WALL } else { own }
        });
    }

    fn recode(&mut self, code_at: impl Fn(&Grid, i32, i32) -> Code) {
        self.codes = (0..self.width * self.depth).map(|at| code_at(self, at % self.width, at / self.width)).collect();
    }
}
