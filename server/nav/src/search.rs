//! Paths around walls: A* over the cells, then pulled straight.

use glam::Vec3;
use pathfinding::directed::astar::astar;

use crate::grid::{Map, centre};

const STRAIGHT_COST: u32 = 100;
const DIAGONAL_COST: u32 = 141;

type Node = (i32, i32);

/// The result of a path search.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// The corners after the start, ending at the goal. Empty where there is no path.
    pub points: Vec<Vec3>,
    /// Cells visited, for a caller that keeps a budget.
    pub work: u32,
}

impl Map {
    /// Gives up after visiting `work_max` cells.
    pub fn find_path(&self, from: Vec3, to: Vec3, work_max: u32) -> Search {
        if !self.connects(from, to) {
            return Search::default();
        }
        let goal = (to.x as i32, to.z as i32);
        let mut work = 0;
        let found = astar(
            &(from.x as i32, from.z as i32),
            |&node| {
                work += 1;
                self.steps_from(node).take(if work < work_max { usize::MAX } else { 0 })
            },
            |&node| octile_distance(node, goal),
            |&node| node == goal,
        );
        let points = found.map(|(cells, _)| self.pull_straight(from, &cells, to)).unwrap_or_default();
        Search { points, work }
    }

    fn steps_from(&self, (x, z): Node) -> impl Iterator<Item = (Node, u32)> + use<'_> {
        let free = |x, z| self.cell(x, z).is_walkable();
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .filter(move |&(dx, dz)| free(x + dx, z + dz) && free(x + dx, z) && free(x, z + dz))
            .map(move |(dx, dz)| ((x + dx, z + dz), if dx != 0 && dz != 0 { DIAGONAL_COST } else { STRAIGHT_COST }))
    }

    /// Keeps only the points at which the way on is no longer a clear line.
    fn pull_straight(&self, from: Vec3, cells: &[Node], to: Vec3) -> Vec<Vec3> {
        let mut corners = Vec::new();
        let (mut anchor, mut previous) = (from, from);
        for next in cells.iter().map(|&(x, z)| centre(x, z)).chain([to]) {
            if !self.is_clear(anchor, next) {
                corners.push(previous);
                anchor = previous;
            }
            previous = next;
        }
        corners.push(to);
        corners
    }
}

fn octile_distance(a: Node, b: Node) -> u32 {
    let (dx, dz) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    dx.max(dz) * STRAIGHT_COST + dx.min(dz) * (DIAGONAL_COST - STRAIGHT_COST)
}
