//! A file's units and axes, and the signs that they are not what its options say.

use glam::Vec3;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;

use super::{BakeOptions, COORDINATE_METRES_MAX};
use crate::geometry::extent;
use crate::layout::Geometry;

/// Less than this of floor that faces down is not worth a word.
const FLIPPED_SQUARE_METRES_MIN: f32 = 4.0;
/// Of the faces that point down, about so many are looked at.
const SAMPLES_MAX: usize = 2000;
/// A level on its side has so many times more that faces along z than up, and is as many times higher than deep.
const ON_SIDE_RATIO: f32 = 1.5;

pub(super) fn to_metres(geometry: &mut Geometry, options: &BakeOptions) -> Result<(), String> {
    let turn = |Vec3 { x, y, z }| match (options.is_z_up, options.is_left_handed) {
        (false, false) => Vec3::new(x, y, z),
        (false, true) => Vec3::new(0.0 - x, y, z),
        (true, false) => Vec3::new(x, z, 0.0 - y),
        (true, true) => Vec3::new(x, z, y),
    };
    let ends = geometry.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
    for point in geometry.vertices.iter_mut().chain(ends) {
        *point = turn(*point) * options.scale;
        if !point.abs().cmple(Vec3::splat(COORDINATE_METRES_MAX)).all() {
            let advice = "move the level, or set `scale` if the units are not metres";
            return Err(format!("the vertex {point} is over {COORDINATE_METRES_MAX} m from 0; {advice}"));
        }
    }
    // A mirror turns each face over.
    if options.is_left_handed {
        geometry.triangles.iter_mut().chain(&mut geometry.water).for_each(|triangle| triangle.swap(1, 2));
    }
    geometry.sight.as_deref_mut().map_or(Ok(()), |sight| to_metres(sight, options))
}

/// Its length is the triangle's area.
pub(super) fn normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a) / 2.0
}

fn is_level(normal: Vec3, options: &BakeOptions) -> bool {
    normal.y.abs() > normal.length() * libm::cosf(options.slope_degrees.to_radians())
}

/// A navmesh has a few steep slivers at steps, and nothing upright.
pub(super) fn has_no_walls(geometry: &Geometry, options: &BakeOptions) -> bool {
    let normals = || geometry.triangles.iter().map(|triangle| normal(geometry.corners(triangle)));
    let steep: f32 = normals().filter(|&normal| !is_level(normal, options)).map(Vec3::length).sum();
    steep <= 0.05 * normals().map(Vec3::length).sum::<f32>()
        && normals().filter(|normal| normal.y.abs() < 0.05 * normal.length()).map(Vec3::length).sum::<f32>() < 1.0
}

pub(super) fn doubts(geometry: &Geometry, solid: &TriMesh, options: &BakeOptions) -> Vec<String> {
    let faces = || geometry.triangles.iter().map(|triangle| geometry.corners(triangle));
    let facing: Vec3 = faces().map(|face| normal(face).abs()).sum();
    let (low, high) = extent(faces().flatten());
    if facing.z > (ON_SIDE_RATIO * facing.y).max(facing.x) && high.y - low.y > ON_SIDE_RATIO * (high.z - low.z) {
        let other = if options.is_z_up { "y" } else { "z" };
        return vec![format!(
            "the level seems to lie on its side; if {other} is up in its file, set the option `up` to {other}"
        )];
    }
    if options.is_two_sided || geometry.is_navmesh {
        return Vec::new();
    }
    // A ceiling has something under it, and the underside of a slab something over it.
    let down: Vec<_> = faces().filter(|&face| normal(face).y < 0.0 && is_level(normal(face), options)).collect();
    let (stride, middle) = (down.len() / SAMPLES_MAX + 1, |[a, b, c]: [Vec3; 3]| (a + b + c) / 3.0);
    let meets = |from: Vec3, way: Vec3| solid.intersects_local_ray(&Ray::new(from + way * 0.01, way), f32::MAX);
    let is_alone = |face: &[Vec3; 3]| !meets(middle(*face), Vec3::Y) && !meets(middle(*face), -Vec3::Y);
    let alone: Vec<_> = down.into_iter().step_by(stride).filter(is_alone).collect();
    let area = alone.iter().map(|&face| normal(face).length()).sum::<f32>() * stride as f32;
    let doubt = alone.first().filter(|_| area >= FLIPPED_SQUARE_METRES_MIN).map(|&face| {
        let Vec3 { x, y, z } = middle(face);
        format!(
            "about {area:.0} square metres face down and are no floor, such as at {x:.1} {y:.1} {z:.1}; turn those faces over, \
             or set the option `two_sided` to yes"
        )
    });
    doubt.into_iter().collect()
}
