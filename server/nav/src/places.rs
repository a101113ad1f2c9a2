//! Questions whose answer is a place.

use glam::Vec3;

use crate::grid::{Map, centre};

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

/// How far `nearest_walkable` looks, in cells.
const NEAREST_CELLS_MAX: i32 = 64;
/// `advance` halves its doubt this many times.
const ADVANCE_STEPS: u32 = 6;
/// A retreat that gains less than this is no way out.
const RETREAT_GAIN_MIN: f32 = 1.0;

impl Map {
    /// `point` itself if it can be walked, or else the centre of the nearest cell that can, within 64 m.
    pub fn nearest_walkable(&self, point: Vec3) -> Option<Vec3> {
        let point = self.ground(point);
        if self.is_walkable(point) || !self.contains(point) {
            return self.contains(point).then_some(point);
        }
        let (x, z) = (point.x as i32, point.z as i32);
        let span = -NEAREST_CELLS_MAX..=NEAREST_CELLS_MAX;
        span.clone()
            .flat_map(|dz| span.clone().map(move |dx| (x + dx, z + dz)))
            .filter(|&(x, z)| self.cell(x, z).is_walkable())
            .map(|(x, z)| centre(x, z))
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    /// Where a straight walk from `from` towards `to` ends: at `to`, or short of what blocks the way.
    pub fn advance(&self, from: Vec3, to: Vec3) -> Vec3 {
        if self.is_clear(from, to) {
            return to;
        }
        let (mut clear, mut blocked) = (from, to);
        for _ in 0..ADVANCE_STEPS {
            let middle = clear.midpoint(blocked);
            if self.is_clear(from, middle) { clear = middle } else { blocked = middle }
        }
        clear
    }

    /// The best end of a straight run of up to `length` away from `danger`, or `None` when cornered.
    /// A place scores its distance from the danger plus `bonus`.
    pub fn retreat(&self, from: Vec3, danger: Vec3, length: f32, bonus: impl Fn(Vec3) -> f32) -> Option<Vec3> {
        let away = (from - danger).normalize_or_zero();
        let enough = from.distance(danger) + RETREAT_GAIN_MIN;
        DIRECTIONS
            .into_iter()
            // Sideways will do, but not past the danger.
            .filter(|direction| direction.dot(away) > -0.1)
            .map(|direction| self.advance(from, from + direction * length))
            .filter(|place| place.distance(danger) >= enough)
            .map(|place| (place, place.distance(danger) + bonus(place)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(place, _)| place)
    }
}
