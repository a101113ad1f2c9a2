//! A level in three dimensions: geometry that blocks sight, and the polygons baked from it that can be walked.

mod bake;
mod line;
mod patches;
mod search;
mod slab;

use std::fmt;
use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;
use smallvec::SmallVec;

pub use bake::BakeOptions;

use slab::Slab;

use crate::buckets::Buckets;
use crate::map::{BuildError, Ground};
use crate::object::{Area, Objects};
use crate::regions::{Gate, Passage, Regions};
use crate::router::Router;
use crate::terrain::Footprint;
use crate::tiling::Tiling;

/// A point this far beyond a polygon is still on it. Paths run along the very edges, and positions are rounded.
const ON_FLOOR_METRES: f32 = 0.02;
/// Sight lines run at this share of a walker's height.
const EYE_SHARE: f32 = 0.75;
/// As for the coordinates in content.
const COORDINATE_METRES_MAX: f32 = 10_000.0;

pub(crate) struct Mesh {
    options: BakeOptions,
    solid: TriMesh,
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
        self.options == other.options
            && self.solid.vertices() == other.solid.vertices()
            && self.solid.indices() == other.solid.indices()
    }
}

impl Mesh {
    pub fn new(
        mut vertices: Vec<Vec3>,
        triangles: Vec<[u32; 3]>,
        objects: &Objects,
        options: &BakeOptions,
    ) -> Result<Mesh, BuildError> {
        let fail = |message: String| BuildError::new(None, message);
        vertices.iter_mut().for_each(|vertex| *vertex *= options.scale);
        if let Some(far) = vertices.iter().find(|vertex| !vertex.abs().cmple(Vec3::splat(COORDINATE_METRES_MAX)).all())
        {
            let advice = "move the level, or set `scale` if the units are not metres";
            return Err(fail(format!("the vertex {far} is over {COORDINATE_METRES_MAX} m from 0; {advice}")));
        }
        Mesh::baked(vertices, triangles, objects, options, None)
    }

    /// Water and gaps become floor for those whom they carry. Nothing asks the result about sight.
    pub fn fitted(&self, footprint: Footprint, objects: &Objects) -> Result<Mesh, BuildError> {
        let (mut vertices, mut triangles) = (self.solid.vertices().to_vec(), self.solid.indices().to_vec());
        let carrying = objects.patches.iter().filter(|patch| footprint.is_carried_by(patch.surface));
        let areas: Vec<_> = carrying.map(|patch| patch.area).collect();
        for area in &areas {
            let first = vertices.len() as u32;
            vertices.extend(area.corners().map(|corner| crate::geometry::lift(corner, area.base().y)));
            triangles.extend([[first, first + 2, first + 1], [first, first + 3, first + 2]]);
        }
        let options =
            BakeOptions { walker_radius: self.options.walker_radius.max(footprint.width / 2.0), ..self.options };
        Mesh::baked(vertices, triangles, objects, &options, (!footprint.is_on_land()).then_some(&areas))
    }

    /// With `only`, there is no floor but at the bases of those.
    fn baked(
        vertices: Vec<Vec3>,
        triangles: Vec<[u32; 3]>,
        objects: &Objects,
        options: &BakeOptions,
        only: Option<&[Area]>,
    ) -> Result<Mesh, BuildError> {
        let fail = |message: String| BuildError::new(None, message);
        // A piece of floor lies in one door at most.
        let doorways: Vec<_> = objects.doors.iter().map(|door| bake::doorway(door, options)).collect();
        if let Some(door) =
            (0..doorways.len()).find(|&at| doorways[..at].iter().any(|other| other.meets(&doorways[at])))
        {
            return Err(BuildError::doors_touch(door));
        }
        let bake::Baked { tiling, surfaces } =
            bake::bake(&vertices, &triangles, &objects.doors, options, only).map_err(fail)?;
        let slabs: Vec<_> =
            surfaces.into_iter().zip(0..).map(|(surface, tile)| Slab::new(tiling.outline(tile), surface)).collect();
        let buckets = Buckets::new(&slabs.iter().map(Slab::bounds).collect::<Vec<_>>(), ON_FLOOR_METRES);
        let solid = TriMesh::new(vertices, triangles).map_err(|error| fail(error.to_string()))?;
        Ok(Mesh { options: *options, solid, tiling, slabs, buckets, router: OnceLock::new() })
    }

    pub fn regions(&self) -> Regions {
        let neighbours = |tile: usize| self.tiling.edges(tile as u32).filter_map(|(_, across)| Some(across? as usize));
        Regions::find(self.slabs.len(), |tile| Some(self.gate(tile)), neighbours)
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        let bounds = self.solid.local_aabb();
        (bounds.mins.xz(), bounds.maxs.xz())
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
        passage.admits(self.gate(tile)).then_some(place)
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
