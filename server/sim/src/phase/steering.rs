//! The way that a player takes who holds a direction.

use aggrod_nav::{Map, Path};
use glam::Vec3;

/// Along a wall, the held direction is tried again after each such step.
const STEP_METRES: f32 = 0.5;
const STEPS_MAX: usize = 32;
/// The directions to slide in. They include the axes, so that a slide along a grid's wall is straight.
const HEADINGS: u8 = 24;
/// One who meets a wall within about 15 degrees of head-on stands still.
const SLIDE_COSINE_MIN: f32 = 0.25;
/// A shorter leg is not worth a route.
const LEG_METRES_MIN: f32 = 0.02;

/// Up to `metres` from `from` in the direction `way`, and how many questions the map was asked for that.
pub(super) fn trace(map: &Map, from: Vec3, way: Vec3, metres: f32, may_slide: bool) -> (Path, u32) {
    let mut walk = Walk { map, path: Path::from_iter([from]), heading: Vec3::ZERO, metres_left: metres, work: 0 };
    walk.go(way, metres, LEG_METRES_MIN);
    if may_slide && walk.metres_left >= STEP_METRES {
        let slides = slides_for(way);
        for _ in 0..STEPS_MAX {
            let has_gone = walk.go(way, walk.metres_left, STEP_METRES)
                || slides.iter().any(|&slide| walk.go(slide, STEP_METRES, STEP_METRES - LEG_METRES_MIN));
            if !has_gone || walk.metres_left < STEP_METRES {
                break;
            }
        }
    }
    (walk.path, walk.work)
}

/// The nearest to `way` first.
fn slides_for(way: Vec3) -> Vec<Vec3> {
    let heading = |number: u8| {
        let turned = glam::Vec2::from_angle(std::f32::consts::TAU * f32::from(number) / f32::from(HEADINGS));
        (Vec3::new(turned.x, 0.0, turned.y) * 1e4).round() / 1e4
    };
    let mut slides: Vec<_> = (0..HEADINGS).map(heading).filter(|slide| slide.dot(way) >= SLIDE_COSINE_MIN).collect();
    slides.sort_by(|a, b| b.dot(way).total_cmp(&a.dot(way)));
    slides
}

struct Walk<'a> {
    map: &'a Map,
    path: Path,
    heading: Vec3,
    metres_left: f32,
    work: u32,
}

impl Walk<'_> {
    /// Adds a leg of up to `metres`, unless it would be under `metres_min`.
    fn go(&mut self, heading: Vec3, metres: f32, metres_min: f32) -> bool {
        let from = self.path[self.path.len() - 1];
        let to = self.map.advance(from, from + heading * metres);
        self.work += 1;
        let Some(leg) = (from.distance(to) >= metres_min).then(|| self.map.straight(from, to)).flatten() else {
            return false;
        };
        if heading == self.heading && self.path[self.path.len() - 2].y == from.y && leg[1].y == from.y {
            self.path.pop();
        }
        self.path.extend(leg.into_iter().skip(1));
        (self.heading, self.metres_left) = (heading, self.metres_left - from.distance(to));
        true
    }
}
