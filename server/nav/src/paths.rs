//! Ways around walls: by a search, or along a path that someone else has found.

use glam::Vec3;

use crate::geometry::{Path, length_of, nearest_on_segment};
use crate::map::{Map, ask};
use crate::terrain::LinkKind;

/// A trail is worth joining when the steps on and off it are together within this share of the way along it,
const DETOUR_SHARE: f32 = 0.1;
/// or within this distance.
const DETOUR_METRES: f32 = 2.0;

/// The result of a path search.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    pub path: Option<Path>,
    /// For a caller that keeps a budget: the same for the same search anywhere, and one for each cell or polygon
    /// visited. It is 0 where no search was needed.
    pub work: u32,
    /// The path is a link of this kind, and no walk.
    #[doc(hidden)]
    pub link: Option<LinkKind>,
}

impl Map {
    /// The shortest path at any angle that keeps a little way from the walls.
    ///
    /// Where that takes too many steps, it is the shortest way from cell to cell, pulled straight. On a mesh, and after `work_max`,
    /// it is a way from polygon to polygon. A grid with too many corners has no polygons, so only there does a search give up.
    pub fn find_path(&self, from: Vec3, to: Vec3, work_max: u32) -> Search {
        match self.course() {
            Some(course) if self.connects(from, to) && self.direct(from, to).is_none() => {
                self.cheapest(course, from, to, work_max)
            }
            _ => self.walk(from, to, work_max),
        }
    }

    /// The [straight](Map::straight) walk, if no other can be cheaper.
    #[doc(hidden)]
    #[inline]
    pub fn direct(&self, from: Vec3, to: Vec3) -> Option<Path> {
        self.straight(from, to).filter(|path| self.course().is_none_or(|course| course.toll(path) == 0.0))
    }

    pub(crate) fn walk(&self, from: Vec3, to: Vec3, work_max: u32) -> Search {
        let straight = self.straight(from, to);
        if straight.is_some() || !self.adjoins(from, to) {
            return Search { path: straight, ..Search::default() };
        }
        let shortest = ask!(self, shortest(from, to, &self.passage));
        if shortest.path.is_some() {
            return shortest;
        }

        let (steps, work) = ask!(self, steps(from, to, &self.passage, work_max));
        Search {
            path: steps.and_then(|steps| self.pull_straight(from, &steps)),
            work: shortest.work + work,
            link: None,
        }
    }

    /// A path that borrows from `trail`, a path found since the doors last changed, and so needs no search.
    /// There is one only where both ends are near the trail, which keeps it near the shortest.
    pub fn join(&self, from: Vec3, to: Vec3, trail: &[Vec3]) -> Option<Path> {
        let (first, on) = nearest_leg(trail, from)?;
        let (legs, off) = nearest_leg(&trail[first..], to)?;
        let mut way: Path = [on].into_iter().chain(trail[first + 1..][..legs].iter().copied()).chain([off]).collect();
        if from.distance(on) + to.distance(off) > DETOUR_METRES.max(length_of(&way) * DETOUR_SHARE) {
            return None;
        }
        for end in [to, from] {
            way.reverse();
            way = self.lead_in(end, &way)?;
        }
        Some(way)
    }

    /// From `from` straight to a point of `way`, passing over as many as it can, and then along the rest.
    fn lead_in(&self, from: Vec3, way: &[Vec3]) -> Option<Path> {
        let passed = way[1..].iter().take_while(|&&point| self.is_clear(from, point)).count();
        let mut path = self.straight(from, way[passed])?;
        path.extend_from_slice(&way[passed + 1..]);
        Some(path)
    }

    /// Keeps only the steps at which the way on is no longer a clear line. Each step is clear from the one before.
    fn pull_straight(&self, from: Vec3, mut steps: &[Vec3]) -> Option<Path> {
        let mut path = Path::from_slice(&[from]);
        while let Some(later) = steps.get(1..) {
            let anchor = path[path.len() - 1];
            let passed = later.iter().take_while(|&&step| self.is_clear(anchor, step)).count();
            path.extend_from_slice(&self.straight(anchor, steps[passed])?[1..]);
            steps = &later[passed..];
        }
        Some(path)
    }
}

/// The number of the leg that passes nearest to `point`, and where it does.
fn nearest_leg(path: &[Vec3], point: Vec3) -> Option<(usize, Vec3)> {
    let passing = path.windows(2).map(|leg| nearest_on_segment(leg[0], leg[1], point)).enumerate();
    passing.min_by(|a, b| a.1.distance_squared(point).total_cmp(&b.1.distance_squared(point)))
}
