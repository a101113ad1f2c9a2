//! A level in three dimensions: geometry that blocks sight, and the polygons that can be walked.

mod axes;
mod bake;
mod build;
mod keeper;
mod line;
mod navmesh;
mod patches;
mod search;
mod slab;
mod tiles;
mod walls;

use std::fmt;
use std::sync::{Arc, OnceLock};

use glam::{Vec2, Vec3, Vec3Swizzles};
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;
use smallvec::SmallVec;

pub use bake::BakeOptions;
pub use keeper::{BakeKeeper, keep_bakes_with};

use slab::Slab;

use crate::buckets::Buckets;
use crate::layout::Geometry;
use crate::map::Ground;
use crate::object::Area;
use crate::regions::{Gate, Passage, Regions};
use crate::router::Router;
use crate::tiling::Tiling;

/// A point this far beyond a polygon is still on it. Paths run along the very edges, and positions are rounded.
const ON_FLOOR_METRES: f32 = 0.02;
/// Sight lines run at this share of a walker's height.
const EYE_SHARE: f32 = 0.75;
/// As for the coordinates in content.
const COORDINATE_METRES_MAX: f32 = 10_000.0;

pub(crate) struct Mesh {
    options: BakeOptions,
    /// In metres, with y up.
    source: Arc<Geometry>,
    solid: Arc<TriMesh>,
    bounds: (Vec2, Vec2),
    pub doubts: Vec<String>,
    pub bake_key: Option<String>,
    tiling: Tiling,
    /// One for each tile.
    slabs: Vec<Slab>,
    buckets: Buckets,
    router: OnceLock<Router>,
}

impl fmt::Debug for Mesh {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Mesh({} polygons)", self.slabs.len())
    }
}

impl PartialEq for Mesh {
    fn eq(&self, other: &Mesh) -> bool {
        self.options == other.options && self.source == other.source
    }
}

impl Mesh {
    pub fn regions(&self) -> Regions {
        let neighbours = |tile: usize| self.tiling.edges(tile as u32).filter_map(|(_, across)| Some(across? as usize));
        Regions::find(self.slabs.len(), |tile| Some(self.gate(tile)), neighbours)
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        self.bounds
    }

    pub fn is_navmesh(&self) -> bool {
        self.source.is_navmesh
    }

    pub fn ground(&self) -> Ground {
        let floor = self.slabs.iter().flat_map(|slab| slab.surface.iter().copied()).collect();
        Ground::Mesh {
            floor,
            solid: self.solid.triangles().map(|triangle| [triangle.a, triangle.b, triangle.c]).collect(),
        }
    }

    /// The tile that someone at `point` stands on. On the edge of a door, that is the floor beside it.
    pub fn piece_at(&self, point: Vec3) -> Option<usize> {
        let under = self.buckets.at(point.xz()).filter(|_| point.is_finite()).filter_map(|tile| {
            let overhang = self.slabs[tile].overhang(point.xz());
            (overhang <= ON_FLOOR_METRES && self.is_level_with(tile, point)).then_some((
                self.gate(tile),
                overhang,
                tile,
            ))
        });
        under.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., tile)| tile)
    }

    pub fn footing(&self, point: Vec3, passage: &Passage) -> Option<Vec3> {
        // A closed door is not left out here, or a point in it would fall to the floor below.
        let (tile, place) =
            self.nearest_tile(point, self.options.walker_radius + 2.0 * self.options.voxel, |_| true)?;
        // At the very edge of a door, the floor beside it counts.
        let beside = || self.piece_at(point).filter(|&tile| passage.admits(self.gate(tile)));
        let own = passage.admits(self.gate(tile)).then_some(place);
        own.or_else(|| Some(self.slabs[beside()?].lift(point.xz())))
    }

    pub fn floors_at(&self, point: Vec2) -> SmallVec<[Vec3; 2]> {
        let slabs = self.buckets.at(point).map(|tile| &self.slabs[tile]);
        slabs.filter(|slab| slab.overhang(point) <= 0.0).map(|slab| slab.lift(point)).collect()
    }

    /// Looks ever wider, until no polygon farther out could be nearer.
    pub fn nearest(&self, point: Vec3, radius: f32, admits: impl Fn(Gate) -> bool) -> Option<Vec3> {
        [1.0, 8.0, radius].into_iter().find_map(|reach| {
            let (_, place) = self.nearest_tile(point, reach, &admits)?;
            (place.distance(point) <= reach).then_some(place)
        })
    }

    /// Among the floor within `reach` in x and z, at any height.
    fn nearest_tile(&self, point: Vec3, reach: f32, admits: impl Fn(Gate) -> bool) -> Option<(usize, Vec3)> {
        let tiles = self.buckets.near(point.xz(), reach).filter(|&tile| point.is_finite() && admits(self.gate(tile)));
        let places = tiles.filter(|&tile| self.slabs[tile].overhang(point.xz()) <= reach).filter_map(|tile| {
            let place = self.slabs[tile].clamp(point.xz());
            (place.distance(point.xz()) <= reach).then(|| (tile, self.slabs[tile].lift(place)))
        });
        // On a slope, a point beside the given one can be nearer than the floor right under it.
        let distance = |place: Vec3| place.xz().distance(point.xz()) * 2.0 + (place.y - point.y).abs();
        places.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }

    pub fn sees<'a>(&self, from: Vec3, to: Vec3, mut closed_doors: impl Iterator<Item = &'a Area>) -> bool {
        // One order of the two ends gives one rounding, so sight is mutual.
        let ends = if from.to_array() <= to.to_array() { [from, to] } else { [to, from] };
        let [from, to] = ends.map(|end| end + Vec3::Y * self.options.walker_height * EYE_SHARE);
        (to - from).is_finite()
            && (from == to
                || !(closed_doors.any(|door| door.is_crossed(from, to))
                    || self.solid.intersects_local_ray(&Ray::new(from, to - from), 1.0)))
    }

    fn gate(&self, tile: usize) -> Gate {
        self.tiling.tiles[tile].gate
    }

    /// Floors lie at least a walker's height apart, so half of that tells them apart.
    fn is_level_with(&self, tile: usize, point: Vec3) -> bool {
        (self.slabs[tile].lift(point.xz()).y - point.y).abs() <= self.options.walker_height / 2.0
    }
}
