//! Small facts about points and lines.

use glam::{Vec2, Vec3};
use smallvec::SmallVec;

/// The points of a walk from its start to its end, so at least two. Between them it is straight, in height too.
pub type Path = SmallVec<[Vec3; 2]>;

const COS_30: f32 = 0.866_025_4;

/// Twelve unit vectors on the ground, in order around the circle.
pub const DIRECTIONS: [Vec3; 12] = [
    Vec3::new(1.0, 0.0, 0.0),
    Vec3::new(COS_30, 0.0, 0.5),
    Vec3::new(0.5, 0.0, COS_30),
    Vec3::new(0.0, 0.0, 1.0),
    Vec3::new(-0.5, 0.0, COS_30),
    Vec3::new(-COS_30, 0.0, 0.5),
    Vec3::new(-1.0, 0.0, 0.0),
    Vec3::new(-COS_30, 0.0, -0.5),
    Vec3::new(-0.5, 0.0, -COS_30),
    Vec3::new(0.0, 0.0, -1.0),
    Vec3::new(0.5, 0.0, -COS_30),
    Vec3::new(COS_30, 0.0, -0.5),
];

pub fn length_of(points: &[Vec3]) -> f32 {
    points.windows(2).map(|leg| f64::from(leg[0].distance(leg[1]))).sum::<f64>() as f32
}

pub fn nearest_on_segment(from: Vec3, to: Vec3, point: Vec3) -> Vec3 {
    let way = to - from;
    if way == Vec3::ZERO { from } else { from + way * ((point - from).dot(way) / way.length_squared()).clamp(0.0, 1.0) }
}

/// A point of the ground plane at a height.
pub(crate) fn lift(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// The lowest and the highest of each coordinate.
pub(crate) fn extent(points: impl IntoIterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.into_iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

/// Each item with the next, and the last with the first.
pub(crate) fn around<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    items.iter().copied().zip(items.iter().copied().cycle().skip(1))
}
