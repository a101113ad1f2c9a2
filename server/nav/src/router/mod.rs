//! Paths over a tiling, seen from above. Floors that lie above one another are told apart by which tiles adjoin.

mod cone;
mod shortest;

use glam::{DVec2, Vec2};
use pathfinding::directed::astar::astar;
use smallvec::SmallVec;

use crate::regions::{Gate, NO_DOOR, Passage};
use crate::tiling::Tiling;

/// One end of a search, and the tiles that it lies in or on the edge of.
pub(crate) struct End {
    pub point: Vec2,
    pub tiles: SmallVec<[u32; 2]>,
}

#[derive(Debug)]
pub(crate) struct Router {
    points: Vec<Point>,
    tiles: Vec<Tile>,
}

#[derive(Debug)]
struct Point {
    /// Doubles hold the differences and products of floats exactly, so no test of sides needs a tolerance.
    at: DVec2,
    /// Absent where it depends on a door.
    bend: Option<Bend>,
    tiles: SmallVec<[u32; 4]>,
}

/// Whether a shortest path can turn at a point.
#[derive(Clone, Copy, Debug)]
enum Bend {
    Never,
    /// Around a wall that juts out, and whose two faces lead to these points. It lies counter-clockwise of the first.
    Around([u32; 2]),
    /// Several walls meet here.
    AnyWay,
}

#[derive(Debug)]
struct Tile {
    /// Counter-clockwise: each edge's two points, and the tile on its other side.
    edges: SmallVec<[([u32; 2], Option<u32>); 4]>,
    gate: Gate,
    is_dead_end: bool,
}

impl Router {
    pub fn new(tiling: &Tiling) -> Router {
        let tile = |(tile, number): (&crate::tiling::Tile, u32)| {
            let edges: SmallVec<[_; 4]> = tiling.edges(number).collect();
            Tile {
                is_dead_end: edges.iter().filter(|(_, across)| across.is_some()).count() <= 1,
                edges,
                gate: tile.gate,
            }
        };
        let tiles: Vec<_> = tiling.tiles.iter().zip(0..).map(tile).collect();
        let point =
            |(at, tiles): (&Vec2, &SmallVec<[u32; 4]>)| Point { at: at.as_dvec2(), bend: None, tiles: tiles.clone() };
        let mut router = Router { points: tiling.points.iter().zip(&tiling.tiles_at).map(point).collect(), tiles };
        for point in 0..router.points.len() {
            if router.points[point].tiles.iter().all(|&tile| router.tiles[tile as usize].gate == NO_DOOR) {
                router.points[point].bend = Some(router.bend_among(point as u32, |_| true));
            }
        }
        router
    }

    fn bend(&self, point: u32, passage: &Passage) -> Bend {
        self.points[point as usize].bend.unwrap_or_else(|| self.bend_among(point, |tile| self.admits(tile, passage)))
    }

    fn bend_among(&self, point: u32, is_floor: impl Fn(u32) -> bool) -> Bend {
        let walls = |end: usize| -> SmallVec<[u32; 2]> {
            let floor = self.points[point as usize].tiles.iter().filter(|&&tile| is_floor(tile));
            let edges = floor.flat_map(|&tile| &self.tiles[tile as usize].edges);
            let walls = edges.filter(|(ends, across)| ends[end] == point && !across.is_some_and(&is_floor));
            walls.map(|(ends, _)| ends[1 - end]).collect()
        };
        match (&walls(1)[..], &walls(0)[..]) {
            ([], []) => Bend::Never,
            (&[back], &[on]) => {
                let [a, b] = [back, on].map(|end| self.at(end) - self.at(point));
                let juts = a.perp_dot(b) > 0.0 || (a.perp_dot(b) == 0.0 && a.dot(b) > 0.0);
                if juts { Bend::Around([back, on]) } else { Bend::Never }
            }
            _ => Bend::AnyWay,
        }
    }

    /// The middles of the edges on a short way, each with the tile before it; and the tiles visited, each at most once.
    pub fn crossings(&self, from: &End, to: &End, passage: &Passage) -> (Option<Vec<(Vec2, u32)>>, u32) {
        let Some(&start) = from.tiles.first() else { return (None, 0) };
        let middle = |ends: [u32; 2]| self.at(ends[0]).midpoint(self.at(ends[1]));
        let centre = |tile: u32| {
            let edges = &self.tiles[tile as usize].edges;
            edges.iter().map(|(ends, _)| self.at(ends[0])).sum::<DVec2>() / edges.len() as f64
        };
        let millimetres = |a: DVec2, b: DVec2| (a.distance(b) * 1000.0) as u64;
        let mut work = 0;
        let onward = |&tile: &u32| {
            work += 1;
            let (here, edges) = (centre(tile), self.tiles[tile as usize].edges.iter());
            let open = edges
                .filter_map(|&(ends, across)| Some((middle(ends), across.filter(|&next| self.admits(next, passage))?)));
            open.map(move |(middle, next)| (next, millimetres(here, middle) + millimetres(middle, centre(next)) + 2))
        };
        let found = astar(
            &start,
            onward,
            |&tile| millimetres(centre(tile), to.point.as_dvec2()),
            |tile| to.tiles.contains(tile),
        );
        let crossing = |pair: &[u32]| {
            let (ends, _) = self.tiles[pair[0] as usize].edges.iter().find(|(_, across)| *across == Some(pair[1]))?;
            Some((middle(*ends).as_vec2(), pair[0]))
        };
        (found.and_then(|(tiles, _)| tiles.windows(2).map(crossing).collect()), work)
    }

    fn at(&self, point: u32) -> DVec2 {
        self.points[point as usize].at
    }

    fn admits(&self, tile: u32, passage: &Passage) -> bool {
        passage.admits(self.tiles[tile as usize].gate)
    }
}
