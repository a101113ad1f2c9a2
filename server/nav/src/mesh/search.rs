//! Paths over the polygons of a mesh.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Mesh;
use crate::geometry::Path;
use crate::paths::Search;
use crate::regions::Passage;
use crate::router::{End, Router};

/// A search starts and ends this far inside its polygon, so that it is not on an edge.
const END_DEPTH_METRES: f32 = 0.01;

impl Mesh {
    pub fn prepare(&self) {
        self.router();
    }

    fn router(&self) -> &Router {
        self.router.get_or_init(|| Router::new(&self.tiling))
    }

    fn ends(&self, from: Vec3, to: Vec3) -> Option<(End, End)> {
        let end = |point: Vec3| {
            let tile = self.piece_at(point)?;
            Some(End { point: self.slabs[tile].inside(point.xz(), END_DEPTH_METRES), tiles: [tile as u32][..].into() })
        };
        end(from).zip(end(to))
    }

    pub fn shortest(&self, from: Vec3, to: Vec3, passage: &Passage) -> Search {
        let Some((start, goal)) = self.ends(from, to) else { return Search::default() };
        let (corners, work) = self.router().shortest(&start, &goal, passage);
        Search {
            path: corners.and_then(|corners| self.lay_on_floor(from, start.point, &corners, to, passage)),
            work,
            link: None,
        }
    }

    /// Gives heights to a path seen from above, which also holds it against the polygons.
    fn lay_on_floor(&self, from: Vec3, start: Vec2, corners: &[Vec2], to: Vec3, passage: &Passage) -> Option<Path> {
        let (&goal, corners) = corners.split_last()?;
        let mut path = Path::from_slice(&[from]);
        for (number, &next) in corners.iter().chain([&to.xz()]).enumerate() {
            let length = path.len();
            if self.extend(&mut path, next, passage).is_some() {
                continue;
            }
            // The search ran between points a hair from the real ends, and that hair can matter.
            path.truncate(length);
            let hairs = [(number == 0).then_some(start), (number == corners.len()).then_some(goal)];
            for step in hairs.into_iter().flatten().chain([next]) {
                self.extend(&mut path, step, passage)?;
            }
        }
        let end = std::mem::replace(path.last_mut()?, to);
        ((end.y - to.y).abs() <= self.options.walker_height / 2.0).then_some(path)
    }

    /// The middles of the edges on a short way, then the goal; and the polygons visited. They are too few to need a limit.
    pub fn steps(&self, from: Vec3, to: Vec3, passage: &Passage, _work_max: u32) -> (Option<Vec<Vec3>>, u32) {
        let Some((start, goal)) = self.ends(from, to) else { return (None, 0) };
        let (crossings, work) = self.router().crossings(&start, &goal, passage);
        let lift = |(point, tile): (Vec2, u32)| self.slabs[tile as usize].lift(point);
        (crossings.map(|crossings| crossings.into_iter().map(lift).chain([to]).collect()), work)
    }
}
