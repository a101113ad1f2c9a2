//! Straight lines: for sight and for walking.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Code, GAP, Grid, is_passable};
use crate::geometry::Path;
use crate::regions::{NO_DOOR, Passage};

/// A line keeps this far from whatever blocks it, so that rounding cannot carry a walker into a corner.
const CLEARANCE: f32 = 0.01;
/// `advance` halves its doubt this many times.
const ADVANCE_STEPS: u32 = 6;

impl Grid {
    #[inline]
    pub fn sees(&self, from: Vec3, to: Vec3, passage: &Passage) -> bool {
        self.share_clearing(from, to) || self.line_is_all(from, to, |code| is_passable(code, passage) || code == GAP)
    }

    #[inline]
    pub fn is_clear(&self, from: Vec3, to: Vec3, passage: &Passage) -> bool {
        self.share_clearing(from, to) || self.line_is_all(from, to, |code| is_passable(code, passage))
    }

    pub fn straight(&self, from: Vec3, to: Vec3, passage: &Passage) -> Option<Path> {
        self.is_clear(from, to, passage).then(|| Path::from_buf([from, to]))
    }

    pub fn advance(&self, from: Vec3, to: Vec3, passage: &Passage) -> Vec3 {
        let (mut clear, mut blocked) = (from, to.with_y(0.0));
        if self.is_clear(from, blocked, passage) {
            return blocked;
        }
        for _ in 0..ADVANCE_STEPS {
            let middle = clear.midpoint(blocked);
            if self.is_clear(from, middle, passage) { clear = middle } else { blocked = middle }
        }
        clear
    }

    /// Whether a small box inside the grid surely holds nothing else. It reads a row of cells as one number.
    fn is_plain_floor(&self, low: Vec2, high: Vec2) -> bool {
        const SIDE: usize = size_of::<u128>();
        const _: () = assert!(NO_DOOR == 0);
        let (x, z) = (low.x as i32 as usize, low.y as i32 as usize);
        let (columns, rows) = (high.x as i32 as usize + 1 - x, high.y as i32 as usize + 1 - z);
        if columns.max(rows) > SIDE {
            return false;
        }
        let mask = u128::MAX >> (8 * (SIDE - columns));
        let row = |z: usize| self.codes[z * self.width as usize + x..].first_chunk::<SIDE>();
        (z..z + rows).all(|z| row(z).is_some_and(|&codes| u128::from_le_bytes(codes) & mask == 0))
    }

    /// Sweeps the line one column of cells at a time.
    #[inline(never)]
    fn line_is_all(&self, from: Vec3, to: Vec3, passes: impl Fn(Code) -> bool) -> bool {
        if self.piece_at(from).is_none() || self.piece_at(to).is_none() {
            return false;
        }
        let (from, to) = (inside_own_cell(from), inside_own_cell(to));
        if self.is_plain_floor(from.min(to), from.max(to)) {
            return true;
        }
        let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
        let run = right.x - left.x;
        let slope = (run > CLEARANCE).then(|| (right.y - left.y) / run);
        (left.x as i32..=right.x as i32).all(|x| {
            let (enters, leaves) = slope.map_or((left.y, right.y), |slope| {
                let z_at = |x: f32| left.y + (x.max(left.x).min(right.x) - left.x) * slope;
                (z_at(x as f32 - CLEARANCE), z_at(x as f32 + 1.0 + CLEARANCE))
            });
            let (low, high) = (enters.min(leaves) - CLEARANCE, enters.max(leaves) + CLEARANCE);
            (low as i32..=high as i32).all(|z| passes(self.code(x, z)))
        })
    }
}

/// Someone who stands hard against a wall must still be able to leave it.
fn inside_own_cell(point: Vec3) -> Vec2 {
    let corner = Vec2::new(point.x as i32 as f32, point.z as i32 as f32);
    let margin = CLEARANCE * 1.1;
    point.xz().max(corner + margin).min(corner + (1.0 - margin))
}
