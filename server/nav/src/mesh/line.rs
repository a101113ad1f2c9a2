//! Walking without turning, from polygon to polygon.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Mesh;
use crate::geometry::Path;
use crate::regions::Passage;

/// A line may pass this far outside the polygons, so that one along an edge or through a corner gets by.
const SLACK_METRES: f32 = 0.005;
/// A walk that is blocked ends this far short of the edge.
const STOP_METRES: f32 = 0.05;
/// A path's height is held against the floor's at this spacing, and may differ from it by the tolerance.
const HEIGHT_SPACING_METRES: f32 = 0.5;
const HEIGHT_TOLERANCE_METRES: f32 = 0.15;

/// The part of a line that lies on one tile, in shares of the line.
#[derive(Clone, Copy)]
struct Stretch {
    tile: usize,
    enters: f32,
    leaves: f32,
}

impl Mesh {
    pub fn is_clear(&self, from: Vec3, to: Vec3, passage: &Passage) -> bool {
        self.stretches(from, to.xz(), passage)
            .last()
            .is_some_and(|last| last.leaves == 1.0 && self.is_level_with(last.tile, to))
    }

    pub fn straight(&self, from: Vec3, to: Vec3, passage: &Passage) -> Option<Path> {
        let mut path = Path::from_slice(&[from]);
        let tile = self.extend(&mut path, to.xz(), passage)?;
        *path.last_mut()? = to;
        self.is_level_with(tile, to).then_some(path)
    }

    pub fn advance(&self, from: Vec3, to: Vec3, passage: &Passage) -> Vec3 {
        let stretches = || self.stretches(from, to.xz(), passage);
        let Some(last) = stretches().last() else { return from };
        if last.leaves == 1.0 {
            return self.slabs[last.tile].lift(to.xz());
        }
        let share = last.leaves - STOP_METRES / from.xz().distance(to.xz());
        let stop = stretches().find(|stretch| stretch.leaves >= share).filter(|_| share > 0.0);
        let place = stop.map(|stop| self.slabs[stop.tile].lift(from.xz().lerp(to.xz(), share)));
        place.filter(|&place| self.is_clear(from, place, passage)).unwrap_or(from)
    }

    /// Continues a path without turning to the floor at `to`, and returns the tile there. It adds a point only where
    /// no one slope stays within the tolerance of every height since the last.
    pub(super) fn extend(&self, path: &mut Path, to: Vec2, passage: &Passage) -> Option<usize> {
        let from = *path.last()?;
        let (length, mut previous, mut end) = (from.xz().distance(to), from, None);
        let (mut anchor, mut slopes) = (from, (f32::MIN, f32::MAX));
        for stretch in self.stretches(from, to, passage) {
            let samples = ((stretch.leaves - stretch.enters) * length / HEIGHT_SPACING_METRES) as u32 + 1;
            for sample in 1..=samples {
                let share = stretch.enters + (stretch.leaves - stretch.enters) * sample as f32 / samples as f32;
                let point = self.slabs[stretch.tile].lift(from.xz().lerp(to, share));
                let slope =
                    |anchor: Vec3, rise: f32| (point.y + rise - anchor.y) / point.xz().distance(anchor.xz()).max(1e-3);
                if !(slopes.0..=slopes.1).contains(&slope(anchor, 0.0)) {
                    path.push(previous);
                    (anchor, slopes) = (previous, (f32::MIN, f32::MAX));
                }
                slopes.0 = slopes.0.max(slope(anchor, -HEIGHT_TOLERANCE_METRES));
                slopes.1 = slopes.1.min(slope(anchor, HEIGHT_TOLERANCE_METRES));
                previous = point;
            }
            end = (stretch.leaves == 1.0).then_some(stretch.tile);
        }
        path.push(self.slabs[end?].lift(to));
        end
    }

    /// The tiles under a line, in order, as far as it can be walked.
    fn stretches(&self, from: Vec3, to: Vec2, passage: &Passage) -> impl Iterator<Item = Stretch> {
        // Shares of a line to somewhere far outside every level would be too coarse to mean anything.
        let is_sane = to.abs().cmple(Vec2::splat(4.0 * super::COORDINATE_METRES_MAX)).all();
        let first = self.piece_at(from).filter(|&tile| is_sane && passage.admits(self.gate(tile)));
        let from = first.map_or(to, |tile| self.slabs[tile].clamp(from.xz()));
        let clip = move |tile: usize| {
            let (enters, leaves) = self.slabs[tile].clip(from, to - from, SLACK_METRES);
            // Whoever stands a hair outside the floor can still be reached.
            let holds_end = self.slabs[tile].overhang(to) <= super::ON_FLOOR_METRES && enters <= leaves.min(1.0);
            Stretch { tile, enters, leaves: if holds_end { 1.0 } else { leaves.min(1.0) } }
        };
        let onward = move |here: &Stretch| {
            let corners = self.tiling.tiles[here.tile].corners.iter().filter(|_| here.leaves < 1.0);
            let touching =
                corners.flat_map(|&corner| &self.tiling.tiles_at[corner as usize]).map(|&tile| tile as usize);
            let open = touching.filter(|&tile| passage.admits(self.gate(tile))).map(clip);
            let continuing = open.filter(|next| next.enters <= here.leaves && next.leaves > here.leaves);
            continuing.max_by(|a, b| a.leaves.total_cmp(&b.leaves)).map(|next| Stretch { enters: here.leaves, ..next })
        };
        std::iter::successors(
            first.map(clip).map(|first| Stretch { enters: 0.0, leaves: first.leaves.max(0.0), ..first }),
            onward,
        )
    }
}
