//! Floor cut into convex polygons, seen from above. Grids and meshes both become this for path searches.

use glam::Vec2;
use smallvec::SmallVec;

use crate::geometry::around;
use crate::regions::Gate;

#[derive(Debug)]
pub(crate) struct Tile {
    /// Places in [`Tiling::points`], with the inside to the left of each edge.
    pub corners: SmallVec<[u32; 6]>,
    pub gate: Gate,
}

#[derive(Debug)]
pub(crate) struct Tiling {
    pub points: Vec<Vec2>,
    pub tiles: Vec<Tile>,
    /// The tiles that meet at each point.
    pub tiles_at: Vec<SmallVec<[u32; 4]>>,
}

impl Tiling {
    pub fn new(points: Vec<Vec2>, tiles: Vec<Tile>) -> Tiling {
        let mut tiles_at = vec![SmallVec::new(); points.len()];
        for (tile, number) in tiles.iter().zip(0..) {
            tile.corners.iter().for_each(|&corner| tiles_at[corner as usize].push(number));
        }
        Tiling { points, tiles, tiles_at }
    }

    /// Each edge of a tile, with the tile on its other side.
    pub fn edges(&self, tile: u32) -> impl Iterator<Item = ([u32; 2], Option<u32>)> {
        around(&self.tiles[tile as usize].corners).map(move |(from, to)| {
            let is_across = |other: &u32| *other != tile && self.tiles_at[to as usize].contains(other);
            ([from, to], self.tiles_at[from as usize].iter().copied().find(is_across))
        })
    }

    pub fn outline(&self, tile: u32) -> SmallVec<[Vec2; 6]> {
        self.tiles[tile as usize].corners.iter().map(|&corner| self.points[corner as usize]).collect()
    }
}
