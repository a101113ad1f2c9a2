//! The shortest way from cell to cell, by the jump point search of Harabor and Grastien. No step cuts a corner.

use std::cell::Cell;

use glam::{IVec2, Vec3};
use pathfinding::directed::astar::astar;
use smallvec::SmallVec;

use super::{Grid, centre, is_passable};
use crate::regions::Passage;

const STRAIGHT_COST: u64 = 1_000_000;
const DIAGONAL_COST: u64 = 1_414_214;
/// Looking along so many cells takes about as long as crossing one polygon.
const CELLS_PER_WORK: u64 = 32;

struct Search<'a> {
    grid: &'a Grid,
    passage: &'a Passage,
    goal: IVec2,
    cells: Cell<u64>,
}

impl Grid {
    pub(super) fn cell_steps(
        &self,
        from: Vec3,
        to: Vec3,
        passage: &Passage,
        work_max: u32,
    ) -> (Option<Vec<Vec3>>, u32) {
        let [start, goal] = [from, to].map(|point| IVec2::new(point.x as i32, point.z as i32));
        let search = Search { grid: self, passage, goal, cells: Cell::new(0) };
        let work = || u32::try_from(search.cells.get() / CELLS_PER_WORK).unwrap_or(u32::MAX);
        let onward = |&(cell, way): &(IVec2, IVec2)| {
            let ways = if work() < work_max { search.ways_on(cell, way) } else { SmallVec::new() };
            search.spend(CELLS_PER_WORK * u64::from(!ways.is_empty()));
            let jumps = ways.into_iter().filter_map(|way| Some((search.jump(cell, way)?, way)));
            jumps.map(|next| (next, distance(cell, next.0))).collect::<SmallVec<[_; 8]>>()
        };
        let found = astar(&(start, IVec2::ZERO), onward, |&(cell, _)| distance(cell, goal), |&(cell, _)| cell == goal);
        (
            found.map(|(jumps, _)| jumps.into_iter().map(|(cell, _)| centre(cell.x, cell.y)).chain([to]).collect()),
            work(),
        )
    }
}

impl Search<'_> {
    fn spend(&self, cells: u64) {
        self.cells.set(self.cells.get() + cells);
    }

    fn is_free(&self, cell: IVec2) -> bool {
        is_passable(self.grid.code(cell.x, cell.y), self.passage)
    }

    /// Whether a wall on this side has just ended, for one who goes straight.
    fn opens(&self, cell: IVec2, way: IVec2, side: IVec2) -> bool {
        self.is_free(cell + side) && !self.is_free(cell + side - way)
    }

    /// Any other neighbour is as near without passing this cell.
    fn ways_on(&self, cell: IVec2, way: IVec2) -> SmallVec<[IVec2; 8]> {
        match way.abs().element_sum() {
            0 => (0..9).filter(|&at| at != 4).map(|at| IVec2::new(at % 3 - 1, at / 3 - 1)).collect(),
            1 => {
                let sides = [way.perp(), -way.perp()].into_iter().filter(|&side| self.opens(cell, way, side));
                sides.flat_map(|side| [side, side + way]).chain([way]).collect()
            }
            _ => [way.with_y(0), way.with_x(0), way].into_iter().collect(),
        }
    }

    /// The first cell this way at which a shortest path could turn.
    fn jump(&self, mut cell: IVec2, way: IVec2) -> Option<IVec2> {
        let (parts, is_diagonal) = ([way.with_y(0), way.with_x(0)], way.abs().element_sum() == 2);
        while self.is_free(cell + way) && (!is_diagonal || parts.iter().all(|&part| self.is_free(cell + part))) {
            cell += way;
            self.spend(1);
            let may_turn = match is_diagonal {
                true => parts.iter().any(|&part| self.jump(cell, part).is_some()),
                false => self.opens(cell, way, way.perp()) || self.opens(cell, way, -way.perp()),
            };
            if may_turn || cell == self.goal {
                return Some(cell);
            }
        }
        None
    }
}

fn distance(a: IVec2, b: IVec2) -> u64 {
    let apart = (a - b).abs();
    apart.max_element() as u64 * STRAIGHT_COST + apart.min_element() as u64 * (DIAGONAL_COST - STRAIGHT_COST)
}
