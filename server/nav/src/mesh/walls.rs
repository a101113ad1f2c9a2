//! The edges of a navmesh, as the walls that they stand for.

use glam::{Vec2, Vec3};

use super::BakeOptions;
use super::bake::Baked;
use super::slab::surface_at;
use crate::geometry::lift;
use crate::tiling::Tiling;

/// A wall stands this far beyond its edge, since paths run along the very edge.
const SETBACK_METRES: f32 = 0.15;
/// Of a walker's height: over its eyes, and under those of one on the floor above.
const HEIGHT_SHARE: f32 = 1.5;

/// Each with its tile.
fn open_edges(tiling: &Tiling) -> impl Iterator<Item = ([usize; 2], usize)> {
    (0..tiling.tiles.len()).flat_map(move |tile| {
        let open = tiling.edges(tile as u32).filter(|(_, across)| across.is_none());
        open.map(move |(ends, _)| (ends.map(|end| end as usize), tile))
    })
}

/// For each point, the sums of the directions of the open edges that come to it and that leave it.
fn directions(tiling: &Tiling) -> Vec<[Vec2; 2]> {
    let mut all = vec![[Vec2::ZERO; 2]; tiling.points.len()];
    for ([from, to], _) in open_edges(tiling) {
        let way = (tiling.points[to] - tiling.points[from]).normalize_or_zero();
        all[to][0] += way;
        all[from][1] += way;
    }
    all
}

pub(super) fn jutting_corners(tiling: &Tiling) -> usize {
    directions(tiling).iter().filter(|[into, out]| into.perp_dot(*out) < -0.2).count()
}

pub(super) fn raise(floor: &Baked, options: &BakeOptions, vertices: &mut Vec<Vec3>, triangles: &mut Vec<[u32; 3]>) {
    let directions = directions(&floor.tiling);
    for (ends, tile) in open_edges(&floor.tiling) {
        let feet = ends.map(|end| {
            let (point, [into, out]) = (floor.tiling.points[end], directions[end]);
            let back = -(into + out).perp().normalize_or_zero() * SETBACK_METRES;
            lift(point + back, surface_at(&floor.surfaces[tile], point).y)
        });
        let first = vertices.len() as u32;
        vertices.extend(feet.into_iter().chain(feet.map(|foot| foot + Vec3::Y * options.walker_height * HEIGHT_SHARE)));
        triangles.extend([[first, first + 1, first + 3], [first, first + 3, first + 2]]);
    }
}
