//! Floors that are slow to bake, as bytes that the program can keep. A key is a hash of all that a floor is baked from.

use std::sync::OnceLock;

use glam::{Vec2, Vec3};
use smallvec::SmallVec;

use super::bake::{Baked, Job};
use crate::regions::Gate;
use crate::tiling::{Tile, Tiling};

/// Raise this whenever the baker's results or their bytes change.
const VERSION: u32 = 1;

pub trait BakeKeeper: Send + Sync {
    fn find(&self, key: &str) -> Option<Vec<u8>>;

    fn keep(&self, key: &str, floor: &[u8]);

    /// Called with 0 as a bake starts, and from any thread after each piece.
    fn report(&self, done: usize, pieces: usize);
}

static KEEPER: OnceLock<&'static dyn BakeKeeper> = OnceLock::new();

/// For the whole process. It changes no result, only how long a map takes to build.
pub fn keep_bakes_with(keeper: &'static dyn BakeKeeper) {
    _ = KEEPER.set(keeper);
}

pub(super) fn key_of(job: &Job) -> String {
    let mut hasher = blake3::Hasher::new();
    hasher.update(format!("{VERSION} {:?} {:?} {:?}", job.options, job.doorways, job.only).as_bytes());
    hasher.update(&postcard::to_stdvec(&(&job.geometry.vertices, &job.geometry.triangles)).unwrap_or_default());
    hasher.finalize().to_string()
}

pub(super) fn report(done: usize, pieces: usize) {
    KEEPER.get().into_iter().for_each(|keeper| keeper.report(done, pieces));
}

pub(super) fn keep(key: &str, floor: &Baked) {
    if let Some(keeper) = KEEPER.get() {
        keeper.keep(key, &pack(&floor.tiling, floor.surfaces.iter().map(Vec::as_slice)));
    }
}

/// `None` too for bytes that are damaged.
pub(super) fn find(key: &str) -> Option<Baked> {
    type Polygon = (SmallVec<[u32; 6]>, Gate, Vec<[Vec3; 3]>);
    let bytes = KEEPER.get()?.find(key)?;
    let (_, body) = bytes.split_first_chunk().filter(|(hash, body)| blake3::hash(body) == **hash)?;
    let (points, polygons): (Vec<Vec2>, Vec<Polygon>) = postcard::from_bytes(body).ok()?;
    let is_sound =
        |(corners, ..): &Polygon| corners.len() >= 3 && corners.iter().all(|&at| (at as usize) < points.len());
    polygons.iter().all(is_sound).then_some(())?;
    let (tiles, surfaces) =
        polygons.into_iter().map(|(corners, gate, surface)| (Tile { corners, gate }, surface)).unzip();
    Some(Baked { tiling: Tiling::new(points, tiles), surfaces })
}

pub(super) fn pack<'a>(tiling: &Tiling, surfaces: impl Iterator<Item = &'a [[Vec3; 3]]>) -> Vec<u8> {
    let polygons: Vec<_> =
        tiling.tiles.iter().zip(surfaces).map(|(tile, surface)| (&tile.corners, tile.gate, surface)).collect();
    let body = postcard::to_stdvec(&(&tiling.points, polygons)).unwrap_or_default();
    [blake3::hash(&body).as_bytes(), &body[..]].concat()
}
