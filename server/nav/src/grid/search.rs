//! Paths around the walls of a grid.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::polygons::{MARGIN, Polygons};
use super::{Grid, is_passable};
use crate::geometry::{Path, lift};
use crate::paths::Search;
use crate::regions::Passage;

impl Grid {
    pub fn prepare(&self) {
        self.router();
    }

    fn router(&self) -> Option<&Polygons> {
        self.router.get_or_init(|| self.tiling().map(Polygons::new)).as_ref()
    }

    pub fn shortest(&self, from: Vec3, to: Vec3, passage: &Passage) -> Search {
        let Some(polygons) = self.router() else { return Search::default() };
        let [start, goal] = [from, to].map(|point| polygons.end(self.off_the_walls(point, passage), passage));
        let (corners, work) = polygons.router.shortest(&start, &goal, passage);
        let path = corners.and_then(|corners| {
            let mut path = Path::with_capacity(corners.len() + 3);
            path.push(from);
            path.extend([start.point].into_iter().chain(corners).map(|corner| lift(corner, 0.0)));
            path.push(to);
            self.trim_ends(path, passage)
        });
        Search { path, work, link: None }
    }

    /// Someone who stands hard against a wall is outside the polygons, and starts from a step away.
    fn off_the_walls(&self, point: Vec3, passage: &Passage) -> Vec2 {
        let (point, corner) = (point.xz(), Vec2::new(point.x as i32 as f32, point.z as i32 as f32));
        let is_inside = is_passable(self.patch_around(point), passage);
        if is_inside { point } else { point.max(corner + MARGIN).min(corner + (1.0 - MARGIN)) }
    }

    /// Drops those steps where they can be done without, and holds the rest against the cells.
    fn trim_ends(&self, mut path: Path, passage: &Passage) -> Option<Path> {
        for from_end in [false, true] {
            let step = if from_end { path.len() - 2 } else { 1 };
            let (before, at, after) = (path[step - 1], path[step], path[step + 1]);
            if at == before || at == after || self.is_clear(before, after, passage) {
                path.remove(step);
            }
        }
        path.windows(2).all(|leg| self.is_clear(leg[0], leg[1], passage)).then_some(path)
    }

    /// Points on a short way, ending at the goal; and the work that it took. One that is too long to search by cells
    /// goes from polygon to polygon.
    pub fn steps(&self, from: Vec3, to: Vec3, passage: &Passage, work_max: u32) -> (Option<Vec<Vec3>>, u32) {
        let (steps, spent) = self.cell_steps(from, to, passage, work_max);
        let Some(polygons) = self.router().filter(|_| steps.is_none()) else { return (steps, spent) };
        let [start, goal] = [from, to].map(|point| polygons.end(self.off_the_walls(point, passage), passage));
        let (crossings, work) = polygons.router.crossings(&start, &goal, passage);
        let steps = |crossings: Vec<(Vec2, u32)>| {
            let points =
                [start.point].into_iter().chain(crossings.into_iter().map(|(point, _)| point)).chain([goal.point]);
            points.map(|point| lift(point, 0.0)).chain([to]).collect()
        };
        (crossings.map(steps), spent + work)
    }
}
