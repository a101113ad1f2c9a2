//! From level geometry to the polygons that can be walked, by `rerecast`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::{UVec2, UVec3, Vec2, Vec3, Vec3Swizzles};
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, ConvexVolume, DetailNavmesh, HeightfieldBuilder,
    PolygonNavmesh, TriMesh,
};
use smallvec::SmallVec;

use super::axes::normal;
use super::patches;
use crate::geometry::around;
use crate::layout::Geometry;
use crate::object::{Area, Door};
use crate::regions::NO_DOOR;
use crate::tiling::{Tile, Tiling};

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
    /// In the file. Its z then becomes y.
    pub is_z_up: bool,
    /// The level is mirrored, so that it is not its own mirror image here.
    pub is_left_handed: bool,
    /// Faces that point down are floor too.
    pub is_two_sided: bool,
    /// The geometry is the floor itself, and is not baked. With `None` it is baked, and gets a doubt if it looks like one.
    pub is_navmesh: Option<bool>,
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
            is_z_up: false,
            is_left_handed: false,
            is_two_sided: false,
            is_navmesh: None,
        }
    }
}

pub(super) struct Baked {
    pub tiling: Tiling,
    /// For each tile, the triangles that give its heights.
    pub surfaces: Vec<Vec<[Vec3; 3]>>,
}

/// All that a floor is baked from.
pub(super) struct Job<'a> {
    pub geometry: &'a Geometry,
    pub doorways: &'a [Area],
    pub options: &'a BakeOptions,
    /// There is no floor but at the bases of these.
    pub only: Option<&'a [Area]>,
}

/// The floor in one box.
#[derive(Default)]
pub(super) struct Piece {
    /// Each by its column and row of voxels from within the border, and its height.
    pub points: Vec<(UVec2, f32)>,
    pub tiles: Vec<Tile>,
    pub surfaces: Vec<Vec<[Vec3; 3]>>,
}

/// The outer `border` columns of the box are only looked at, so that its floor fits that of the next.
pub(super) fn bake(
    job: &Job,
    triangles: impl Iterator<Item = u32>,
    bounds: Aabb3d,
    border: u16,
) -> Result<Piece, String> {
    let facing_up = |number: u32| {
        let [a, b, c] = job.geometry.corners(&job.geometry.triangles[number as usize]);
        if job.options.is_two_sided && normal([a, b, c]).y < 0.0 { [a, c, b] } else { [a, b, c] }
    };
    let corners = triangles.flat_map(facing_up);
    let vertices: Vec<_> =
        corners.map(|vertex| off_row_border(vertex, bounds.min.z, job.options.voxel).into()).collect();
    let indices: Vec<_> = (0..vertices.len() as u32 / 3).map(|number| UVec3::new(0, 1, 2) + 3 * number).collect();
    let mut geometry = TriMesh { vertices, area_types: vec![AreaType::NOT_WALKABLE; indices.len()], indices };
    geometry.mark_walkable_triangles(job.options.slope_degrees.to_radians());
    // The library asserts things of its own results that odd geometry can make untrue.
    let piece =
        catch_unwind(AssertUnwindSafe(|| polygons(&voxels(geometry, bounds, job, border)?, job.options, border)));
    piece.unwrap_or_else(|_| Err("the baker failed".into())).map_err(|cause| {
        let Vec3 { x, z, .. } = bounds.min;
        format!("the geometry from x {x:.0}, z {z:.0} cannot be baked ({cause}); try another `voxel`")
    })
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

fn voxels(geometry: TriMesh, bounds: Aabb3d, job: &Job, border: u16) -> Fallible<CompactHeightfield> {
    let Job { doorways, options, only, .. } = *job;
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
    patches::drop_islands(&mut field, (ISLAND_SQUARE_METRES_MIN / (cell_size * cell_size)) as usize, border);
    for (doorway, gate) in doorways.iter().zip(1..) {
        let (vertices, (min_y, max_y)) = (doorway.corners().to_vec(), doorway.heights());
        field.mark_convex_poly_area(&ConvexVolume { vertices, min_y, max_y, area: AreaType(gate) });
    }
    patches::cut(&mut field, border)?;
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

fn polygons(field: &CompactHeightfield, options: &BakeOptions, border: u16) -> Fallible<Piece> {
    let mut contours = field.build_contours(EDGE_ERROR, EDGE_LENGTH_MAX, BuildContoursFlags::DEFAULT);
    let is_within =
        |at: glam::U16Vec3| at.x.min(at.z) >= border && at.x + border <= field.width && at.z + border <= field.height;
    contours.contours.retain(|contour| contour.raw_vertices.iter().all(|&(at, _)| is_within(at)));
    if contours.contours.is_empty() {
        return Ok(Piece::default());
    }
    let mesh = contours.into_polygon_mesh(CORNERS_PER_POLYGON_MAX)?;
    let detail = DetailNavmesh::new(&mesh, field, options.voxel * HEIGHT_SAMPLE_SPACING, field.cell_height)?;
    let surface = |part: &rerecast::SubMesh| {
        let triangles = &detail.triangles[part.base_triangle_index as usize..][..part.triangle_count as usize];
        let vertex = |at: u8| detail.vertices[part.base_vertex_index as usize + at as usize];
        // Sampling rounds each height up, and the detail mesh adds a voxel more.
        triangles.iter().map(|triangle| triangle.map(|at| vertex(at) - Vec3::Y * 2.0 * field.cell_height)).collect()
    };
    let point = |vertex: &glam::U16Vec3| {
        (vertex.xz().as_uvec2() - u32::from(border), mesh.aabb.min.y + f32::from(vertex.y) * mesh.cell_height)
    };
    let points = mesh.vertices.iter().map(point).collect();
    Ok(Piece { points, tiles: tiles_of(&mesh), surfaces: detail.meshes.iter().map(surface).collect() })
}

fn tiles_of(mesh: &PolygonNavmesh) -> Vec<Tile> {
    let points: Vec<Vec2> = mesh.vertices.iter().map(|vertex| vertex.xz().as_vec2()).collect();
    let tile = |(corners, area): (SmallVec<[u32; 6]>, &AreaType)| {
        let mut tile = Tile { corners, gate: if *area == AreaType::DEFAULT_WALKABLE { NO_DOOR } else { area.0 } };
        let offset = |corner: u32| points[corner as usize] - points[tile.corners[0] as usize];
        if around(&tile.corners).map(|(from, to)| offset(from).perp_dot(offset(to))).sum::<f32>() < 0.0 {
            tile.corners.reverse();
        }
        tile
    };
    mesh.polygons().map(|corners| corners.map(u32::from).collect()).zip(&mesh.areas).map(tile).collect()
}
