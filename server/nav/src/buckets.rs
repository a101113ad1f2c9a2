//! Which polygons lie near a point, seen from above.

use glam::{UVec2, Vec2};
use smallvec::SmallVec;

/// There are about this many buckets to each polygon.
const BUCKETS_PER_POLYGON: f32 = 8.0;

#[derive(Debug)]
pub(crate) struct Buckets {
    origin: Vec2,
    side: f32,
    last: UVec2,
    polygons: Vec<SmallVec<[u32; 4]>>,
}

impl Buckets {
    /// `bounds` holds each polygon's lowest and highest corner. A polygon is listed up to `margin` beyond them.
    pub fn new(bounds: &[(Vec2, Vec2)], margin: f32) -> Buckets {
        let (origin, end) = bounds.iter().fold((Vec2::MAX, Vec2::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        let side = libm::sqrtf((end - origin).element_product() / (bounds.len() as f32 * BUCKETS_PER_POLYGON)).max(1.0);
        let last = ((end - origin) / side).as_uvec2();
        let mut buckets =
            Buckets { origin, side, last, polygons: vec![SmallVec::new(); (last + 1).element_product() as usize] };
        for (&(low, high), polygon) in bounds.iter().zip(0..) {
            buckets.covering(low - margin, high + margin).for_each(|bucket| buckets.polygons[bucket].push(polygon));
        }
        buckets
    }

    pub fn at(&self, point: Vec2) -> impl Iterator<Item = usize> {
        self.near(point, 0.0)
    }

    /// A polygon may come more than once.
    pub fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        self.covering(point - reach, point + reach)
            .flat_map(|bucket| &self.polygons[bucket])
            .map(|&polygon| polygon as usize)
    }

    fn covering(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = usize> + use<> {
        // The cast clamps at zero.
        let [low, high] = [low, high].map(|point| ((point - self.origin) / self.side).as_uvec2().min(self.last));
        let columns = self.last.x + 1;
        (low.y..=high.y).flat_map(move |row| (low.x..=high.x).map(move |column| (row * columns + column) as usize))
    }
}
