//! From level geometry to the polygons that can be walked, by `rerecast`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::{UVec3, Vec2, Vec3, Vec3Swizzles};
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, ConvexVolume, DetailNavmesh, HeightfieldBuilder,
    PolygonNavmesh, TriMesh,
};
use smallvec::SmallVec;

use super::patches;
use crate::geometry::around;
use crate::object::{Area, Door};
use crate::regions::NO_DOOR;
use crate::tiling::{Tile, Tiling};

const VOXEL_COLUMNS_MAX: f32 = (1 << 23) as f32;
const VOXELS_PER_SIDE_MAX: f32 = 30_000.0;
/// The columns under all the triangles together, which is what baking takes time for.
const VOXEL_VISITS_MAX: f32 = 4e8;
const CORNERS_PER_POLYGON_MAX: u16 = 8;
/// An island smaller than this, such as the top of a post, is no floor.
const ISLAND_SQUARE_METRES_MIN: f32 = 1.5;
/// In voxels: how far an edge may stray from the floor's own, how long it may be, and how often heights are sampled.
const EDGE_ERROR: f32 = 1.1;
const EDGE_LENGTH_MAX: u16 = 60;
const HEIGHT_SAMPLE_SPACING: f32 = 4.0;

/// How geometry becomes floor. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BakeOptions {
    /// Metres to a unit of the file.
    pub scale: f32,
    /// The width of the boxes that the level is sampled in. They are half as high.
    pub voxel: f32,
    /// The floor stops this far from walls and ledges.
    pub walker_radius: f32,
    /// Floor under a lower ceiling cannot be walked.
    pub walker_height: f32,
    pub step_height: f32,
    pub slope_degrees: f32,
}

impl Default for BakeOptions {
    fn default() -> BakeOptions {
        BakeOptions {
            scale: 1.0,
            voxel: 0.2,
            walker_radius: 0.4,
            walker_height: 1.8,
            step_height: 0.9,
            slope_degrees: 45.0,
        }
    }
}

pub(super) struct Baked {
    pub tiling: Tiling,
    /// For each tile, the triangles that give its heights.
    pub surfaces: Vec<Vec<[Vec3; 3]>>,
}

pub(super) fn bake(
    vertices: &[Vec3],
    triangles: &[[u32; 3]],
    doors: &[Door],
    options: &BakeOptions,
    only: Option<&[Area]>,
) -> Result<Baked, String> {
    let bounds = bounds_within_limits(vertices, triangles, options)?;
    let mut geometry = TriMesh {
        vertices: vertices.iter().map(|&vertex| off_row_border(vertex, bounds.min.z, options.voxel).into()).collect(),
        indices: triangles.iter().copied().map(UVec3::from_array).collect(),
        area_types: vec![AreaType::NOT_WALKABLE; triangles.len()],
    };
    geometry.mark_walkable_triangles(options.slope_degrees.to_radians());
    // The library asserts things of its own results that odd geometry can make untrue.
    let baked = catch_unwind(AssertUnwindSafe(|| polygons(&voxels(geometry, bounds, doors, options, only)?, options)));
    let baked = baked.unwrap_or_else(|_| Err("the baker failed".into()));
    match baked.map_err(|cause| format!("the geometry cannot be baked ({cause}); try another `voxel`"))? {
        baked if baked.tiling.tiles.is_empty() => {
            Err("the geometry has no floor; y must be up, faces counter-clockwise from above, and units metres".into())
        }
        baked => Ok(baked),
    }
}

/// Where a triangle ends exactly between two rows of voxels, the library fills the next row with stale vertices, which
/// puts walls where there are none. Levels built on a grid are full of such triangles.
fn off_row_border(vertex: Vec3, first_row: f32, voxel: f32) -> Vec3 {
    const CLEARANCE_VOXELS: f32 = 0.03;
    let rows = (vertex.z - first_row) / voxel;
    let border = libm::roundf(rows);
    if (rows - border).abs() < CLEARANCE_VOXELS {
        vertex.with_z(first_row + (border - CLEARANCE_VOXELS) * voxel)
    } else {
        vertex
    }
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn bounds_within_limits(vertices: &[Vec3], triangles: &[[u32; 3]], options: &BakeOptions) -> Result<Aabb3d, String> {
    let extent = |corners: &mut dyn Iterator<Item = &u32>| {
        let points = corners.map(|&corner| vertices[corner as usize]);
        points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
    };
    let (low, high) = extent(&mut triangles.iter().flatten());
    let columns_in = |size: Vec3| (size.xz() / options.voxel + 1.0).element_product();
    let visits = triangles
        .iter()
        .map(|triangle| extent(&mut triangle.iter()))
        .map(|(low, high)| f64::from(columns_in(high - low)));
    let size = high - low;
    let growth = [
        libm::sqrtf(columns_in(size) / VOXEL_COLUMNS_MAX),
        libm::sqrtf(visits.sum::<f64>() as f32 / VOXEL_VISITS_MAX),
        size.max_element() / options.voxel / VOXELS_PER_SIDE_MAX,
    ];
    match growth.into_iter().fold(0.0, f32::max) {
        growth if growth > 1.0 => Err(format!(
            "the geometry is {:.0} by {:.0} m and {:.0} m high, which is too much for a `voxel` of {} m; set it to {:.2} \
             or more, or `scale` if the units are not metres",
            size.x,
            size.z,
            size.y,
            options.voxel,
            options.voxel * growth * 1.02 + 0.005,
        )),
        // Geometry on the very edge of the bounds would be lost.
        _ => Ok(Aabb3d { min: low - options.voxel, max: high + options.voxel }),
    }
}

fn voxels(
    geometry: TriMesh,
    bounds: Aabb3d,
    doors: &[Door],
    options: &BakeOptions,
    only: Option<&[Area]>,
) -> Fallible<CompactHeightfield> {
    let (cell_size, cell_height) = (options.voxel, options.voxel / 2.0);
    // The hair keeps a length that is a whole number of voxels from being rounded the wrong way.
    let covering = |metres: f32, voxel: f32| libm::ceilf(metres / voxel - 0.001) as u16;
    let (height, climb) =
        (covering(options.walker_height, cell_height), (options.step_height / cell_height + 0.001) as u16);
    let mut field = HeightfieldBuilder { aabb: bounds, cell_size, cell_height }.build()?;
    field.populate_from_trimesh(geometry, height, climb)?;
    let mut field = field.into_compact(height, climb)?;
    field.erode_walkable_area(covering(options.walker_radius, cell_size));
    if let Some(areas) = only {
        keep_only(&mut field, areas);
    }
    patches::drop_islands(&mut field, (ISLAND_SQUARE_METRES_MIN / (cell_size * cell_size)) as usize);
    for (door, gate) in doors.iter().zip(1..) {
        let vertices = doorway(door, options).corners().to_vec();
        let (min_y, max_y) = door.area.heights();
        field.mark_convex_poly_area(&ConvexVolume { vertices, min_y, max_y, area: AreaType(gate) });
    }
    patches::cut(&mut field)?;
    Ok(field)
}

fn keep_only(field: &mut CompactHeightfield, areas: &[Area]) {
    const KEPT: AreaType = AreaType(1);
    let slack = 3.0 * field.cell_height;
    for area in areas {
        let (min_y, max_y) = (area.base().y - slack, area.base().y + slack);
        field.mark_convex_poly_area(&ConvexVolume { vertices: area.corners().to_vec(), min_y, max_y, area: KEPT });
    }
    for area in &mut field.areas {
        *area = if *area == KEPT { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
    }
}

/// Like a wall, a closed door keeps walkers off by their radius. It is also too thick to be stepped over.
pub(super) fn doorway(door: &Door, options: &BakeOptions) -> Area {
    door.area.with_footprint(|size| size + 2.0 * options.walker_radius.max(options.voxel * 2.0))
}

fn polygons(field: &CompactHeightfield, options: &BakeOptions) -> Fallible<Baked> {
    let contours = field.build_contours(EDGE_ERROR, EDGE_LENGTH_MAX, BuildContoursFlags::DEFAULT);
    let mesh = contours.into_polygon_mesh(CORNERS_PER_POLYGON_MAX)?;
    let detail = DetailNavmesh::new(&mesh, field, options.voxel * HEIGHT_SAMPLE_SPACING, field.cell_height)?;
    let surface = |part: &rerecast::SubMesh| {
        let triangles = &detail.triangles[part.base_triangle_index as usize..][..part.triangle_count as usize];
        let vertex = |at: u8| detail.vertices[part.base_vertex_index as usize + at as usize];
        // Sampling rounds each height up, and the detail mesh adds a voxel more.
        triangles.iter().map(|triangle| triangle.map(|at| vertex(at) - Vec3::Y * 2.0 * field.cell_height)).collect()
    };
    Ok(Baked { tiling: tiling_of(&mesh), surfaces: detail.meshes.iter().map(surface).collect() })
}

fn tiling_of(mesh: &PolygonNavmesh) -> Tiling {
    let point = |vertex: &glam::U16Vec3| mesh.aabb.min.xz() + vertex.xz().as_vec2() * mesh.cell_size;
    let points: Vec<Vec2> = mesh.vertices.iter().map(point).collect();
    let tile = |(corners, area): (SmallVec<[u32; 6]>, &AreaType)| {
        let mut tile = Tile { corners, gate: if *area == AreaType::DEFAULT_WALKABLE { NO_DOOR } else { area.0 } };
        let offset = |corner: u32| points[corner as usize] - points[tile.corners[0] as usize];
        if around(&tile.corners).map(|(from, to)| offset(from).perp_dot(offset(to))).sum::<f32>() < 0.0 {
            tile.corners.reverse();
        }
        tile
    };
    let tiles = mesh.polygons().map(|corners| corners.map(u32::from).collect()).zip(&mesh.areas).map(tile).collect();
    Tiling::new(points, tiles)
}
