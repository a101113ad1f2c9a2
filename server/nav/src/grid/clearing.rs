//! How much plain floor lies around each corner of a cell. Most lines are short and in the open, where that says enough.

use glam::{Vec3, Vec3Swizzles};

use super::Grid;
use crate::regions::NO_DOOR;

/// Adding this leaves no bits for a fraction, and so rounds a coordinate. A cast takes six times the instructions.
const ROUNDER: f32 = (3 << 22) as f32;

impl Grid {
    /// For a grid whose cells are final.
    pub(super) fn with_clearings(mut self) -> Grid {
        let (width, depth) = (self.width as usize, self.depth as usize);
        let mut clearings = vec![0u8; self.codes.len()];
        let inner = (1..depth - 1).flat_map(|z| (1..width - 1).map(move |x| z * width + x));
        let open = inner.filter(|at| [0, 1, width, width + 1].iter().all(|step| self.codes[at - step] == NO_DOOR));
        let steps = [1, width - 1, width, width + 1];
        for at in open.clone() {
            clearings[at] = steps.iter().fold(u8::MAX, |least, step| least.min(clearings[at - step].saturating_add(1)));
        }
        for at in open.rev() {
            clearings[at] =
                steps.iter().fold(clearings[at], |least, step| least.min(clearings[at + step].saturating_add(1)));
        }
        self.clearings = clearings;
        self
    }

    /// Whether both points surely lie in one square of plain floor.
    #[inline]
    pub fn share_clearing(&self, from: Vec3, to: Vec3) -> bool {
        let rounded = (from.xz() + to.xz()) * 0.5 + ROUNDER;
        let [x, z] = rounded.to_array().map(|sum| sum.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32);
        let Some(at) = self.offset(x, z) else { return false };
        let corner = rounded - ROUNDER;
        (from.xz() - corner).abs().max((to.xz() - corner).abs()).max_element() < f32::from(self.clearings[at])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::layout::Cell;
    use crate::object::Objects;

    const SIDE: usize = 12;

    /// Many lie just on a border between cells.
    fn any_point() -> impl Strategy<Value = Vec3> {
        let metres = || prop_oneof![(-4..52).prop_map(|quarters| quarters as f32 / 4.0), -1.0..13.0f32];
        (metres(), metres()).prop_map(|(x, z)| Vec3::new(x, 0.0, z))
    }

    fn grid_with(walls: &[usize]) -> Grid {
        let cell = |at| if walls.contains(&at) { Cell::Wall } else { Cell::Floor };
        Grid::new(SIDE, &Vec::from_iter((0..SIDE * SIDE).map(cell)), &Objects::default()).unwrap()
    }

    proptest! {
        #[test]
        fn a_shared_clearing_is_all_floor(
            walls in prop::collection::vec(0..SIDE * SIDE, 0..5),
            lines in prop::collection::vec((any_point(), any_point()), 200),
        ) {
            let grid = grid_with(&walls);
            for (from, to) in lines.into_iter().filter(|&(from, to)| grid.share_clearing(from, to)) {
                let (low, high) = (from.min(to).floor().as_ivec3(), from.max(to).floor().as_ivec3());
                let is_floor = (low.x..=high.x).all(|x| (low.z..=high.z).all(|z| grid.code(x, z) == NO_DOOR));
                prop_assert!(is_floor, "{from} to {to}");
            }
        }
    }

    #[test]
    fn open_floor_is_one_clearing_and_what_is_no_number_is_in_none() {
        let (grid, middle) = (grid_with(&[]), Vec3::new(6.0, 0.0, 6.0));
        assert!(grid.share_clearing(middle - 4.0, middle + 4.0));
        for odd in [f32::NAN, f32::INFINITY, -f32::MAX] {
            assert!(
                !grid.share_clearing(middle, middle.with_x(odd)) && !grid.share_clearing(middle.with_z(odd), middle)
            );
        }
    }
}
