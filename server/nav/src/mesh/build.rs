//! From a level's triangles to a mesh: by baking them, or by taking them as the floor that they are.

use std::sync::{Arc, OnceLock};

use glam::{Vec2, Vec3Swizzles};
use parry3d::shape::TriMesh;

use super::bake::{self, Baked, Job};
use super::slab::Slab;
use super::{BakeOptions, Mesh, ON_FLOOR_METRES, axes, keeper, navmesh, tiles, walls};
use crate::buckets::Buckets;
use crate::geometry::{extent, lift};
use crate::layout::Geometry;
use crate::map::BuildError;
use crate::object::{Area, Objects};
use crate::terrain::{Footprint, Surface};

/// Geometry with more triangles is not suspected of being a navmesh.
const SUSPECT_TRIANGLES_MAX: usize = 100_000;
/// With no walls and so many corners that jut into it, it is.
const SUSPECT_CORNERS_MIN: usize = 4;
const NAVMESH_HINT: &str = "this has no walls, and looks like a finished navmesh; set the option `navmesh` to yes, or it is \
    shrunk again and its doorways may close. Its edges block sight unless `navmesh` is no";

fn fail(message: impl ToString) -> BuildError {
    BuildError::new(None, message.to_string())
}

impl Mesh {
    /// A navmesh's own links are added to `objects`.
    pub fn new(mut geometry: Geometry, objects: &mut Objects, options: &BakeOptions) -> Result<Mesh, BuildError> {
        axes::to_metres(&mut geometry, options).map_err(fail)?;
        geometry.is_navmesh |= options.is_navmesh == Some(true);
        objects.links.append(&mut geometry.links);
        let is_suspect = options.is_navmesh.is_none()
            && geometry.triangles.len() <= SUSPECT_TRIANGLES_MAX
            && axes::has_no_walls(&geometry, options);
        let whole = ((geometry.is_navmesh && geometry.sight.is_none()) || is_suspect)
            .then(|| navmesh::floor(&geometry, geometry.triangles.iter().chain(&geometry.water), &[], options).ok())
            .flatten()
            .filter(|whole| geometry.is_navmesh || walls::jutting_corners(&whole.tiling) >= SUSPECT_CORNERS_MIN);
        let blocker = geometry.sight.as_deref().unwrap_or(&geometry);
        let (mut vertices, mut triangles) = (blocker.vertices.clone(), blocker.triangles.clone());
        if let Some(whole) = whole.as_ref().filter(|_| geometry.sight.is_none()) {
            walls::raise(whole, options, &mut vertices, &mut triangles);
        }
        let solid = TriMesh::new(vertices, triangles).map_err(|_| fail("every area of the navmesh is left out"))?;
        let mut doubts = axes::doubts(&geometry, &solid, options);
        let floor = match geometry.is_navmesh {
            true => taken(&geometry, objects, options),
            false => baked(&geometry, objects, options, None),
        };
        let floor = floor.map_err(|error| match doubts.first().filter(|_| error.door.is_none()) {
            Some(doubt) => fail(format!("{error}; {doubt}")),
            None => error,
        })?;
        doubts.extend((whole.is_some() && !geometry.is_navmesh).then(|| NAVMESH_HINT.to_owned()));
        let bounds = bounds_of(&geometry);
        Ok(Mesh { doubts, ..Mesh::of(floor, *options, geometry.into(), solid.into(), bounds) })
    }

    /// Water and gaps become floor for those whom they carry.
    pub fn fitted(&self, footprint: Footprint, objects: &Objects) -> Result<Mesh, BuildError> {
        let (source, mut options) = (&*self.source, self.options);
        let carrying = objects.patches.iter().filter(|patch| footprint.is_carried_by(patch.surface));
        let areas: Vec<_> = carrying.map(|patch| patch.area).collect();
        let mut geometry = Geometry { vertices: source.vertices.clone(), ..Geometry::default() };
        let has_land = footprint.is_on_land() || !source.is_navmesh;
        geometry.triangles.extend(source.triangles.iter().filter(|_| has_land));
        geometry.triangles.extend(source.water.iter().filter(|_| footprint.is_carried_by(Surface::Water)));
        for area in &areas {
            let first = geometry.vertices.len() as u32;
            geometry.vertices.extend(area.corners().map(|corner| lift(corner, area.base().y)));
            geometry.triangles.extend([[first, first + 2, first + 1], [first, first + 3, first + 2]]);
        }
        let more_room = (footprint.width / 2.0 - options.walker_radius).max(0.0);
        options.walker_radius = options.walker_radius.max(footprint.width / 2.0);
        let floor = if !source.is_navmesh {
            baked(&geometry, objects, &options, (!footprint.is_on_land()).then_some(&areas))?
        } else if more_room == 0.0 && areas.is_empty() {
            taken(&geometry, objects, &options)?
        } else {
            // A navmesh already keeps the usual walker off the walls, and all of it is floor.
            let rest = BakeOptions { walker_radius: more_room, slope_degrees: 85.0, is_two_sided: true, ..options };
            baked(&geometry, objects, &rest, None)?
        };
        Ok(Mesh::of(floor, options, self.source.clone(), self.solid.clone(), bounds_of(&geometry)))
    }

    fn of(
        floor: Floor,
        options: BakeOptions,
        source: Arc<Geometry>,
        solid: Arc<TriMesh>,
        bounds: (Vec2, Vec2),
    ) -> Mesh {
        let (Baked { tiling, surfaces }, bake_key) = floor;
        let slabs: Vec<_> =
            surfaces.into_iter().zip(0..).map(|(surface, tile)| Slab::new(tiling.outline(tile), surface)).collect();
        let buckets = Buckets::new(&slabs.iter().map(Slab::bounds).collect::<Vec<_>>(), ON_FLOOR_METRES);
        let (doubts, router) = (Vec::new(), OnceLock::new());
        Mesh { options, source, solid, bounds, doubts, bake_key, tiling, slabs, buckets, router }
    }

    pub fn packed(&self) -> Vec<u8> {
        keeper::pack(&self.tiling, self.slabs.iter().map(|slab| &slab.surface[..]))
    }
}

/// With its key, if it is one to keep.
type Floor = (Baked, Option<String>);

fn bounds_of(geometry: &Geometry) -> (Vec2, Vec2) {
    let corners = geometry.triangles.iter().chain(&geometry.water).flat_map(|triangle| geometry.corners(triangle));
    let (low, high) = extent(corners);
    (low.xz(), high.xz())
}

/// A piece of floor lies in one door at most.
fn doorways(objects: &Objects, options: &BakeOptions) -> Result<Vec<Area>, BuildError> {
    let all: Vec<_> = objects.doors.iter().map(|door| bake::doorway(door, options)).collect();
    let touching = (0..all.len()).find(|&at| all[..at].iter().any(|other| other.meets(&all[at])));
    touching.map_or(Ok(all), |door| Err(BuildError::doors_touch(door)))
}

fn taken(geometry: &Geometry, objects: &Objects, options: &BakeOptions) -> Result<Floor, BuildError> {
    Ok((
        navmesh::floor(geometry, geometry.triangles.iter(), &doorways(objects, options)?, options).map_err(fail)?,
        None,
    ))
}

/// With `only`, there is no floor but at the bases of those.
fn baked(
    geometry: &Geometry,
    objects: &Objects,
    options: &BakeOptions,
    only: Option<&[Area]>,
) -> Result<Floor, BuildError> {
    let job = Job { geometry, doorways: &doorways(objects, options)?, options, only };
    let floor = tiles::bake(&job).map_err(fail)?;
    if floor.0.tiling.tiles.is_empty() {
        return Err(fail(
            "the geometry has no floor; y must be up, faces counter-clockwise from above, and units metres",
        ));
    }
    Ok(floor)
}
