//! One convex polygon of a mesh, with its heights.

use glam::{Vec2, Vec3, Vec3Swizzles};
use smallvec::SmallVec;

use crate::geometry::{around, lift, nearest_on_segment};

#[derive(Debug)]
pub(super) struct Slab {
    outline: SmallVec<[Vec2; 6]>,
    /// A point on each line that bounds it, and the unit vector that points out.
    sides: SmallVec<[(Vec2, Vec2); 6]>,
    pub surface: Vec<[Vec3; 3]>,
}

impl Slab {
    pub fn new(outline: SmallVec<[Vec2; 6]>, surface: Vec<[Vec3; 3]>) -> Slab {
        let edges: SmallVec<[_; 6]> =
            around(&outline).map(|(from, to)| (from, (to - from).normalize_or_zero())).collect();
        let mut sides: SmallVec<_> = edges.iter().map(|&(from, way)| (from, -way.perp())).collect();
        // A sharp tip is bounded too, or a small tolerance on its two sides would reach far beyond it.
        let tips = around(&edges).filter(|(into, out)| into.1.dot(out.1) < -0.5);
        sides.extend(tips.map(|(into, out)| (out.0, (into.1 - out.1).normalize_or_zero())));
        Slab { outline, sides, surface }
    }

    /// The lowest and the highest x and z.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        self.outline.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &corner| (low.min(corner), high.max(corner)))
    }

    pub fn centre(&self) -> Vec2 {
        self.outline[0]
            + self.outline.iter().map(|&corner| corner - self.outline[0]).sum::<Vec2>() / self.outline.len() as f32
    }

    /// How far a point lies beyond its farthest side. It is negative inside.
    pub fn overhang(&self, point: Vec2) -> f32 {
        self.sides.iter().map(|&(on, out)| (point - on).dot(out)).fold(f32::MIN, f32::max)
    }

    /// The nearest point within it.
    pub fn clamp(&self, point: Vec2) -> Vec2 {
        if self.overhang(point) <= 0.0 {
            return point;
        }
        let on_edges =
            around(&self.outline).map(|(a, b)| nearest_on_segment(lift(a, 0.0), lift(b, 0.0), lift(point, 0.0)).xz());
        on_edges.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point))).unwrap_or(point)
    }

    /// A point that is `depth` inside it, near to the given one.
    pub fn inside(&self, point: Vec2, depth: f32) -> Vec2 {
        if self.overhang(point) <= -depth { point } else { self.clamp(point).move_towards(self.centre(), depth) }
    }

    /// The shares of the line from `from` along `way` at which it enters and leaves, if the sides were `slack` farther out.
    pub fn clip(&self, from: Vec2, way: Vec2, slack: f32) -> (f32, f32) {
        self.sides.iter().fold((f32::MIN, f32::MAX), |(enters, leaves), &(on, out)| {
            let (room, closing) = (slack - (from - on).dot(out), way.dot(out));
            match closing {
                _ if closing > 0.0 => (enters, leaves.min(room / closing)),
                _ if closing < 0.0 => (enters.max(room / closing), leaves),
                _ if room < 0.0 => (f32::MAX, f32::MIN),
                _ => (enters, leaves),
            }
        })
    }

    /// The point of its surface over or under `point`.
    pub fn lift(&self, point: Vec2) -> Vec3 {
        surface_at(&self.surface, point)
    }
}

pub(super) fn surface_at(surface: &[[Vec3; 3]], point: Vec2) -> Vec3 {
    let (mut best_fit, mut height) = (f32::MIN, surface.first().map_or(0.0, |triangle| triangle[0].y));
    for triangle in surface {
        let [a, b, c] = triangle.map(|corner| corner.xz() - point);
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let weights = areas / areas.element_sum();
        if weights.is_finite() && weights.min_element() > best_fit {
            best_fit = weights.min_element();
            let weights = weights.max(Vec3::ZERO);
            height = weights.dot(Vec3::from_array(triangle.map(|corner| corner.y))) / weights.element_sum();
        }
        if best_fit >= 0.0 {
            break;
        }
    }
    lift(point, height)
}
