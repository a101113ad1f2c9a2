//! The shapes of areas, on the ground.

use glam::Vec2;

use crate::choices::Shape;

/// An area that has grown is no larger than this.
const SIZE_MAX: f32 = 500.0;

/// In x and z, for degrees from x towards z.
pub fn direction_of(degrees: f32) -> Vec2 {
    let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
    Vec2::new(cosine as f32, sine as f32)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub shape: Shape,
    /// Its radius or length.
    pub size: f32,
    pub inner_radius: f32,
    /// In degrees.
    pub arc: f32,
    pub width: f32,
}

impl Outline {
    /// Whether it starts at its user and points away, as opposed to lying around its target.
    pub fn is_directed(&self) -> bool {
        matches!(self.shape, Shape::Cone | Shape::Line)
    }

    pub fn grown(self, metres: f32) -> Outline {
        let grow = |length: f32| if length > 0.0 { (length + metres).clamp(0.0, SIZE_MAX) } else { 0.0 };
        Outline { size: grow(self.size), inner_radius: grow(self.inner_radius), ..self }
    }

    /// No part of it is farther from its origin.
    pub fn reach(&self) -> f32 {
        if matches!(self.shape, Shape::Line | Shape::Box) { self.size + self.width / 2.0 } else { self.size }
    }

    /// Whether it touches a disc of radius `margin` at this offset from its origin.
    pub fn contains(&self, direction: Vec2, offset: Vec2, margin: f32) -> bool {
        let (ahead, aside, distance) = (offset.dot(direction), offset.perp_dot(direction).abs(), offset.length());
        let is_in_band = distance <= self.size + margin && distance >= self.inner_radius - margin;
        let is_across = aside <= self.width / 2.0 + margin;
        match self.shape {
            Shape::Circle | Shape::Ring => is_in_band,
            Shape::Cone => {
                let (edge, point) = (direction_of(self.arc / 2.0), Vec2::new(ahead, aside));
                is_in_band && (ahead >= distance * edge.x || point.distance(edge * point.dot(edge).max(0.0)) <= margin)
            }
            Shape::Line => is_across && (-margin..=self.size + margin).contains(&ahead),
            Shape::Box => is_across && ahead.abs() <= self.size / 2.0 + margin,
        }
    }

    /// The offset of a point in it. Two even rolls from 0 to 1 give every point the same chance.
    pub fn point(&self, direction: Vec2, [along, across]: [f32; 2]) -> Vec2 {
        let radius = (self.inner_radius * self.inner_radius * (1.0 - along) + self.size * self.size * along).sqrt();
        direction.rotate(match self.shape {
            Shape::Circle | Shape::Ring => direction_of(across * 360.0) * radius,
            Shape::Cone => direction_of((across - 0.5) * self.arc) * radius,
            Shape::Line => Vec2::new(along * self.size, (across - 0.5) * self.width),
            Shape::Box => Vec2::new((along - 0.5) * self.size, (across - 0.5) * self.width),
        })
    }

    /// The column at fault, and why.
    pub(crate) fn fault(&self) -> Option<(&'static str, &'static str)> {
        match self.shape {
            Shape::Ring if self.inner_radius == 0.0 => Some(("inner_radius", "a ring needs a value here")),
            Shape::Circle | Shape::Line | Shape::Box if self.inner_radius > 0.0 => {
                Some(("inner_radius", "only a ring or a cone has a hole"))
            }
            Shape::Circle => None,
            _ if self.size == 0.0 => Some(("shape", "this needs a radius or a length")),
            _ => {
                (self.inner_radius >= self.size).then_some(("inner_radius", "the hole must be smaller than the whole"))
            }
        }
    }
}
