//! What stands in a level besides its floors and walls.

use glam::{Vec2, Vec3, Vec3Swizzles};
use parry3d::bounding_volume::Aabb;

use crate::geometry::lift;
use crate::terrain::{Link, Patch};

/// The most doors in one map.
pub const DOORS_MAX: usize = 250;
/// An area takes in floor that lies this far under its base, so that its height need not be exact.
const SINK_METRES: f32 = 0.5;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Objects {
    /// A door is known by its place in this list.
    pub doors: Vec<Door>,
    pub safe_areas: Vec<Area>,
    /// Places to stand that a designer has marked as cover.
    pub cover: Vec<Vec3>,
    #[doc(hidden)]
    pub patches: Vec<Patch>,
    #[doc(hidden)]
    pub links: Vec<Link>,
}

/// While closed it blocks walking and sight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    pub area: Area,
    pub starts_open: bool,
}

impl Door {
    pub fn new(area: Area, starts_open: bool) -> Door {
        Door { area, starts_open }
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    base: Vec3,
    size: Vec3,
    degrees: f32,
    /// The direction of its width.
    along: Vec2,
}

impl Area {
    /// `base` is the middle of its bottom. At 0 degrees its width lies along x, and at 90 along z.
    pub fn new(base: Vec3, size: Vec3, degrees: f32) -> Area {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        Area { base, size, degrees, along: Vec2::new(cos, sin) }
    }

    pub fn base(&self) -> Vec3 {
        self.base
    }

    /// Width, height and depth.
    pub fn size(&self) -> Vec3 {
        self.size
    }

    pub fn degrees(&self) -> f32 {
        self.degrees
    }

    /// The corners of its bottom in x and z.
    pub fn corners(&self) -> [Vec2; 4] {
        let half = self.size.xz() / 2.0;
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, z)| self.base.xz() + self.along.rotate(half * Vec2::new(x, z)))
    }

    /// How far a point is from the box: 0 inside it.
    pub fn distance(&self, point: Vec3) -> f32 {
        let (local, bounds) = (self.local(point), self.bounds());
        local.distance(local.max(bounds.mins).min(bounds.maxs))
    }

    /// How much of a line lies inside, from 0 to 1.
    pub(crate) fn share_crossed(&self, from: Vec3, to: Vec3) -> f32 {
        let (from, to) = (self.local(from), self.local(to));
        let span = self.bounds().clip_line_parameters(from, to - from);
        span.map_or(0.0, |(enters, leaves)| (leaves.min(1.0) - enters.max(0.0)).max(0.0))
    }

    pub(crate) fn is_crossed(&self, from: Vec3, to: Vec3) -> bool {
        let (from, to) = (self.local(from), self.local(to));
        let span = self.bounds().clip_line_parameters(from, to - from);
        span.is_some_and(|(enters, leaves)| enters <= 1.0 && leaves >= 0.0)
    }

    pub(crate) fn meets(&self, other: &Area) -> bool {
        let span = |area: &Area, axis: Vec2| {
            area.corners()
                .into_iter()
                .map(|corner| corner.dot(axis))
                .fold((f32::MAX, f32::MIN), |all, at| (all.0.min(at), all.1.max(at)))
        };
        let overlap = |a: (f32, f32), b: (f32, f32)| a.0 <= b.1 && b.0 <= a.1;
        let axes = [self.along, self.along.perp(), other.along, other.along.perp()];
        overlap(self.heights(), other.heights())
            && axes.into_iter().all(|axis| overlap(span(self, axis), span(other, axis)))
    }

    /// The lowest and highest floor that it takes in.
    pub(crate) fn heights(&self) -> (f32, f32) {
        (self.base.y - SINK_METRES, self.base.y + self.size.y)
    }

    pub(crate) fn with_footprint(&self, change: impl Fn(Vec2) -> Vec2) -> Area {
        Area { size: lift(change(self.size.xz()), self.size.y), ..*self }
    }

    fn local(&self, point: Vec3) -> Vec3 {
        let offset = point - self.base;
        Vec3::new(offset.xz().dot(self.along), offset.y, offset.xz().dot(self.along.perp()))
    }

    fn bounds(&self) -> Aabb {
        let half = self.size.xz() / 2.0;
        Aabb::new(lift(-half, -SINK_METRES), lift(half, self.size.y))
    }
}
