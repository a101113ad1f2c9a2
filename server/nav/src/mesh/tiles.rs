//! Baking a large level in square pieces, on all cores, and joining those. Only pieces with geometry cost anything.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{UVec2, Vec3, Vec3Swizzles};
use rerecast::Aabb3d;
use smallvec::SmallVec;

use super::bake::{self, Baked, Job, Piece};
use super::keeper;
use super::patches::SQUARE_COLUMNS;
use super::slab::surface_at;
use crate::geometry::{around, extent, lift};
use crate::tiling::Tiling;

const SIDE_COLUMNS: u32 = 10 * SQUARE_COLUMNS as u32;
/// Beyond a walker's radius, so that no piece takes its own edge for a ledge.
const BORDER_COLUMNS: u16 = 5;
const PIECES_MAX: f32 = 2500.0;
const HEIGHT_VOXELS_MAX: f32 = 30_000.0;
/// The columns under all the triangles together, which is what baking takes time for.
const VOXEL_VISITS_MAX: f32 = 4e9;

/// With its key, if it has several pieces and so is worth keeping.
pub(super) fn bake(job: &Job) -> Result<(Baked, Option<String>), String> {
    let (geometry, voxel) = (job.geometry, job.options.voxel);
    if geometry.triangles.is_empty() {
        return Ok((join(job, Vec3::ZERO, Vec::new()), None));
    }
    let (low, high) = extent(geometry.triangles.iter().flat_map(|triangle| geometry.corners(triangle)));
    // Geometry on the very edge of the bounds would be lost.
    let bounds = Aabb3d { min: low - voxel, max: high + voxel };
    let too_much = |growth: f32| {
        let (Vec3 { x, y, z }, enough) = (high - low, voxel * growth * 1.02 + 0.005);
        format!(
            "the geometry is {x:.0} by {z:.0} m and {y:.0} m high, which is too much for a `voxel` of {voxel} m; set it to \
             {enough:.2} or more, or `scale` if the units are not metres"
        )
    };
    let extents = geometry.triangles.iter().map(|triangle| extent(geometry.corners(triangle)));
    let visits = extents.clone().map(|(low, high)| f64::from(((high - low).xz() / voxel + 1.0).element_product()));
    let growth =
        libm::sqrtf(visits.sum::<f64>() as f32 / VOXEL_VISITS_MAX).max((high - low).y / voxel / HEIGHT_VOXELS_MAX);
    if growth > 1.0 {
        return Err(too_much(growth));
    }
    if (bounds.max - bounds.min).xz().max_element() / voxel <= SIDE_COLUMNS as f32 {
        let piece = bake::bake(job, 0..geometry.triangles.len() as u32, bounds, 0)?;
        return Ok((join(job, bounds.min, vec![(UVec2::ZERO, piece)]), None));
    }
    let key = keeper::key_of(job);
    if let Some(floor) = keeper::find(&key) {
        return Ok((floor, Some(key)));
    }
    let border = libm::ceilf(job.options.walker_radius / voxel) as u16 + BORDER_COLUMNS;
    let mut squares = BTreeMap::<[u32; 2], Vec<u32>>::new();
    for ((low, high), triangle) in extents.zip(0..) {
        let square = |at: Vec3, more: f32| (((at - bounds.min).xz() / voxel + more).as_uvec2()) / SIDE_COLUMNS;
        let (first, last) = (square(low, -f32::from(border)), square(high, border.into()));
        for square in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| [x, z])) {
            squares.entry(square).or_default().push(triangle);
        }
    }
    if squares.len() as f32 > PIECES_MAX {
        return Err(too_much(libm::sqrtf(squares.len() as f32 / PIECES_MAX) * 1.03));
    }
    let floor = join(job, bounds.min, bake_all(job, bounds, border, &Vec::from_iter(squares))?);
    keeper::keep(&key, &floor);
    Ok((floor, Some(key)))
}

/// Each with its first column and row, in the same order whichever thread has baked it.
fn bake_all(
    job: &Job,
    all: Aabb3d,
    border: u16,
    squares: &[([u32; 2], Vec<u32>)],
) -> Result<Vec<(UVec2, Piece)>, String> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let bake_next = || {
        let (square, triangles) = squares.get(next.fetch_add(1, Ordering::Relaxed))?;
        let first = UVec2::from_array(*square) * SIDE_COLUMNS;
        let place = |column: UVec2, more: f32| all.min.xz() + (column.as_vec2() + more) * job.options.voxel;
        let (min, max) = (place(first, -f32::from(border)), place(first + SIDE_COLUMNS, border.into()));
        let bounds = Aabb3d { min: lift(min, all.min.y), max: lift(max, all.max.y) };
        let piece = bake::bake(job, triangles.iter().copied(), bounds, border);
        if piece.is_err() {
            next.store(squares.len(), Ordering::Relaxed);
        }
        keeper::report(done.fetch_add(1, Ordering::Relaxed) + 1, squares.len());
        Some((first, piece))
    };
    keeper::report(0, squares.len());
    let mut pieces: Vec<_> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> =
            (0..cores).map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(bake_next)))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    pieces.sort_by_key(|(first, _)| first.to_array());
    pieces.into_iter().map(|(first, piece)| Ok((first, piece?))).collect()
}

/// Points lie on whole columns, so those on a seam are on one line exactly.
fn join(job: &Job, origin: Vec3, pieces: Vec<(UVec2, Piece)>) -> Baked {
    let (mut points, mut tiles, mut surfaces) = (Vec::<(UVec2, f32)>::new(), Vec::new(), Vec::new());
    let (has_seams, is_level) = (pieces.len() > 1, |a: f32, b: f32| (a - b).abs() <= job.options.walker_height / 2.0);
    let place = |column: UVec2| origin.xz() + column.as_vec2() * job.options.voxel;
    // For each axis: the points on the seams across it, by their seam and their place along that.
    let mut seams = [(); 2].map(|()| BTreeMap::<[u32; 2], SmallVec<[u32; 2]>>::new());
    let key = |column: UVec2, axis: usize| {
        (has_seams && column[axis].is_multiple_of(SIDE_COLUMNS)).then_some([column[axis], column[1 - axis]])
    };
    for (first, piece) in pieces {
        let first_own = points.len() as u32;
        let number = |(column, height): (UVec2, f32)| {
            let keys = || (0..2).filter_map(move |axis| Some((axis, key(first + column, axis)?)));
            let mut same = keys().flat_map(|(axis, key)| seams[axis].get(&key)).flatten().copied();
            let known = same.find(|&other| other < first_own && is_level(points[other as usize].1, height));
            drop(same);
            known.unwrap_or_else(|| {
                keys().for_each(|(axis, key)| seams[axis].entry(key).or_default().push(points.len() as u32));
                points.push((first + column, height));
                points.len() as u32 - 1
            })
        };
        let numbers: Vec<_> = piece.points.into_iter().map(number).collect();
        for mut tile in piece.tiles {
            tile.corners.iter_mut().for_each(|corner| *corner = numbers[*corner as usize]);
            tiles.push(tile);
        }
        surfaces.extend(piece.surfaces);
    }
    // Where the other side has a corner on an edge, this side gets it too.
    for (tile, surface) in tiles.iter_mut().zip(&surfaces) {
        let with_more = |(from, to): (u32, u32)| {
            let ends = |axis| key(points[from as usize].0, axis).zip(key(points[to as usize].0, axis));
            let seam = (0..2).find_map(|axis| Some((axis, ends(axis).filter(|(a, b)| a[0] == b[0] && a != b)?)));
            let mut corners = SmallVec::<[u32; 2]>::new();
            if let Some((axis, (a, b))) = seam {
                let between = seams[axis].range(a.min(b)..a.max(b)).filter(|&(&at, _)| at != a.min(b));
                let is_on_it = |&&point: &&u32| {
                    let (column, height) = points[point as usize];
                    is_level(surface_at(surface, place(column)).y, height)
                };
                corners.extend(between.filter_map(|(_, points)| points.iter().find(is_on_it).copied()));
                if a > b {
                    corners.reverse();
                }
            }
            [from].into_iter().chain(corners)
        };
        tile.corners = around(&tile.corners).flat_map(with_more).collect();
    }
    Baked { tiling: Tiling::new(points.into_iter().map(|(column, _)| place(column)).collect(), tiles), surfaces }
}
