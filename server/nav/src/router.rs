//! Shortest any-angle paths over a tiling, by `polyanya`. Each door is a layer, which a search can be told to avoid.

use std::collections::BTreeMap;

use glam::Vec2;
use polyanya::{Coords, Layer, Polygon, Vertex};

use crate::regions::Passage;
use crate::tiling::Tiling;

/// `polyanya` names a polygon by its layer, shifted this far, and its place in that layer.
const LAYER_SHIFT: u32 = 24;
/// What setting up a search costs, in the units of [`crate::Search::work`].
const SETUP_WORK: u32 = 8;

/// One end of a search. Where floors lie above one another, the tile says which is meant.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub point: Vec2,
    pub tile: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Router {
    mesh: polyanya::Mesh,
    /// What `polyanya` calls each tile.
    names: Vec<u32>,
}

impl Router {
    pub fn new(tiling: &Tiling) -> Router {
        let layer_count = tiling.tiles.iter().map(|tile| tile.gate as usize + 1).max().unwrap_or(1);
        let mut layers = vec![Layer::default(); layer_count];
        let mut names = Vec::new();
        for tile in &tiling.tiles {
            let polygons = &mut layers[tile.gate as usize].polygons;
            names.push(u32::from(tile.gate) << LAYER_SHIFT | polygons.len() as u32);
            polygons.push(Polygon::EMPTY);
        }
        let vertices = vertices_of(tiling, &names);
        // A point on the edge of a door is a vertex of both layers.
        let mut copies = BTreeMap::new();
        for (tile, number) in tiling.tiles.iter().zip(0..) {
            let layer = &mut layers[tile.gate as usize];
            let copy = |&corner: &u32| {
                *copies.entry((tile.gate, corner)).or_insert_with(|| {
                    layer.vertices.push(vertices[corner as usize].clone());
                    layer.vertices.len() as u32 - 1
                })
            };
            let corners = tile.corners.iter().map(copy).collect();
            let is_dead_end = tiling.edges(number).filter(|(_, across)| across.is_some()).count() <= 1;
            layer.polygons[(names[number as usize] % (1 << LAYER_SHIFT)) as usize] = Polygon::new(corners, is_dead_end);
        }
        layers.iter_mut().for_each(Layer::bake_polygon_finder);
        // A second step would look around a point with the platform's sine and cosine.
        Router { mesh: polyanya::Mesh { layers, search_delta: 0.0, search_steps: 1 }, names }
    }

    /// The corners after the start, ending at the goal, and the work done.
    pub fn search(&self, from: End, to: End, passage: &Passage) -> (Option<Vec<Vec2>>, u32) {
        let closed = passage.closed_gates().collect();
        let ends = self.coords(from).zip(self.coords(to));
        let path = ends.and_then(|(from, to)| self.mesh.path_on_layers(from, to, closed));
        // The library does not count its steps. They grow with the square of the polygons crossed, up to all of them.
        let all = self.names.len() as u32;
        let crossed = path.as_ref().map_or(all, |path| path.polygons().len() as u32);
        let work = SETUP_WORK + crossed + (crossed.saturating_mul(crossed) / 2).min(2 * all);
        (path.map(|path| path.path), work)
    }

    fn coords(&self, end: End) -> Option<Coords> {
        let Some(tile) = end.tile else { return Some(end.point.into()) };
        let name = self.names[tile as usize];
        let floors = self.mesh.get_closest_points(Coords::on_layer(end.point, (name >> LAYER_SHIFT) as u8));
        floors.into_iter().find(|floor| floor.polygon() == name)
    }
}

fn vertices_of(tiling: &Tiling, names: &[u32]) -> Vec<Vertex> {
    let mut stacked = BTreeMap::<[u32; 2], u32>::new();
    let vertex = |(&point, tiles): (&Vec2, &smallvec::SmallVec<[u32; 4]>)| {
        let below = stacked.entry(point.to_array().map(f32::to_bits)).or_default();
        *below += 1;
        Vertex::new(set_apart(point, *below - 1), tiles.iter().map(|&tile| names[tile as usize]).collect())
    };
    let mut vertices: Vec<_> = tiling.points.iter().zip(&tiling.tiles_at).map(vertex).collect();
    let edges = (0..tiling.tiles.len() as u32).flat_map(|tile| tiling.edges(tile));
    for corner in edges.filter(|(_, across)| across.is_none()).flat_map(|(ends, _)| ends) {
        vertices[corner as usize].is_corner = true;
    }
    vertices
}

/// `polyanya` knows a corner by its x and z alone, and would not turn on one floor where it has turned on another.
fn set_apart(point: Vec2, corners_below: u32) -> Vec2 {
    let step = point.x.abs().max(32.0) * 4.0 * f32::EPSILON;
    point + Vec2::X * step * corners_below as f32
}
