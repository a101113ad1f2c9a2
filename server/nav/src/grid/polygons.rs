//! From cells to a few large convex polygons that keep clear of the walls.
//!
//! Each line between cells is widened into a strip, which cuts the grid into patches: cells' middles, strips, and the
//! squares where strips cross. A patch is floor only if every cell that it touches is. The outline of that floor is
//! triangulated, and triangles are then merged while they stay convex.

use glam::Vec2;
use spade::handles::DirectedEdgeHandle;
use spade::{CdtEdge, ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::{Code, Grid, WALL, gate_of};
use crate::buckets::Buckets;
use crate::geometry::around;
use crate::regions::Passage;
use crate::router::{End, Router};
use crate::tiling::{Tile, Tiling};

/// How far a path keeps from walls: half the width of a strip. Binary fractions keep every corner exact.
pub(super) const MARGIN: f32 = 0.25;
/// Beyond this, polygons would take seconds to make, and be little fewer than the cells.
const CORNERS_MAX: usize = 60_000;

type Corner = Point2<f64>;
type Triangles = ConstrainedDelaunayTriangulation<Corner>;
type Edge<'a> = DirectedEdgeHandle<'a, Corner, (), CdtEdge<()>, ()>;

#[derive(Debug)]
pub(super) struct Polygons {
    pub router: Router,
    tiling: Tiling,
    buckets: Buckets,
}

impl Polygons {
    pub fn new(tiling: Tiling) -> Polygons {
        let bounds = |tile| {
            tiling.outline(tile).into_iter().fold((Vec2::MAX, Vec2::MIN), |all, at| (all.0.min(at), all.1.max(at)))
        };
        let bounds: Vec<_> = (0..tiling.tiles.len() as u32).map(bounds).collect();
        Polygons { router: Router::new(&tiling), buckets: Buckets::new(&bounds, 0.0), tiling }
    }

    pub fn end(&self, point: Vec2, passage: &Passage) -> End {
        let way_to = |corner: u32| self.tiling.points[corner as usize].as_dvec2() - point.as_dvec2();
        let holds = |tile: &Tile| {
            passage.admits(tile.gate) && around(&tile.corners).all(|(a, b)| way_to(a).perp_dot(way_to(b)) >= 0.0)
        };
        let tiles = self.buckets.at(point).filter(|&tile| holds(&self.tiling.tiles[tile]));
        End { point, tiles: tiles.map(|tile| tile as u32).collect() }
    }
}

impl Grid {
    /// `None` where there are too many corners.
    pub(super) fn tiling(&self) -> Option<Tiling> {
        let (corners, walls) = self.outline()?;
        let triangles = triangulate(&corners, &walls)?;
        let code_of = |edge: Edge| {
            let centre = edge.face().as_inner().map(|face| face.center());
            centre.map_or(WALL, |centre| self.patch(patch_at(centre.x), patch_at(centre.y)))
        };
        let edges: Vec<Edge> = triangles.directed_edges().collect();
        let mut next = merge(&edges, |edge| code_of(edge) != WALL);
        let mut tiles = Vec::new();
        for &first in &edges {
            let mut tile = Tile { corners: Default::default(), gate: code_of(first) };
            let mut at = first.index();
            while let Some(following) = next[at].take() {
                tile.corners.push(edges[at].from().index() as u32);
                at = following;
            }
            tiles.extend((!tile.corners.is_empty()).then_some(tile));
        }
        let points =
            triangles.vertices().map(|vertex| Vec2::new(vertex.position().x as f32, vertex.position().y as f32));
        Some(Tiling::new(points.collect(), tiles))
    }

    /// What the patch around a point is: its gate, or `WALL`.
    pub(super) fn patch_around(&self, point: Vec2) -> Code {
        self.patch(patch_at(point.x.into()), patch_at(point.y.into()))
    }

    /// Even numbers are strips, and odd ones the middles of cells.
    fn patch(&self, column: i32, row: i32) -> Code {
        let code = |x, z| gate_of(self.code(x, z)).unwrap_or(WALL);
        let (left, right, top, bottom) = ((column - 1) >> 1, column >> 1, (row - 1) >> 1, row >> 1);
        code(left, top).max(code(right, top)).max(code(left, bottom)).max(code(right, bottom))
    }

    /// The points at which a border between unlike patches turns or branches, and the straight runs between them.
    fn outline(&self) -> Option<(Vec<Corner>, Vec<[usize; 2]>)> {
        let columns = 2 * self.width + 1;
        let (mut corners, mut walls) = (Vec::new(), Vec::new());
        let mut upper = vec![WALL; columns as usize];
        let mut from_above = vec![None; columns as usize];
        for row in 1..=2 * self.depth {
            let lower: Vec<Code> = (0..columns).map(|column| self.patch(column, row)).collect();
            let mut from_left = None;
            for column in 1..columns as usize {
                let (a, b, c, d) = (upper[column - 1], upper[column], lower[column - 1], lower[column]);
                if (a == b && c == d) || (a == c && b == d) {
                    continue;
                }
                let corner = corners.len();
                corners.push(Point2::new(patch_start(column as i32), patch_start(row)));
                walls.extend([from_left, from_above[column]].into_iter().flatten().map(|start| [start, corner]));
                (from_left, from_above[column]) = ((b != d).then_some(corner), (c != d).then_some(corner));
            }
            if corners.len() > CORNERS_MAX {
                return None;
            }
            upper = lower;
        }
        Some((corners, walls))
    }
}

/// `spade`'s bulk loader takes some points in hash order, which would let equally short paths differ from run to run.
fn triangulate(corners: &[Corner], walls: &[[usize; 2]]) -> Option<Triangles> {
    let (mut triangles, mut handles) = (Triangles::new(), vec![None; corners.len()]);
    // From coarse to fine, since points added row by row would make long thin triangles, only to undo them.
    for stride in [343, 49, 7, 1] {
        for (corner, handle) in corners.iter().zip(&mut handles).step_by(stride).filter(|(_, handle)| handle.is_none())
        {
            *handle = Some(triangles.insert(*corner).ok()?);
        }
    }
    for &[from, to] in walls {
        triangles.try_add_constraint(handles[from]?, handles[to]?);
    }
    Some(triangles)
}

fn patch_start(patch: i32) -> f64 {
    f64::from(patch >> 1) + f64::from(if patch % 2 == 1 { MARGIN } else { -MARGIN })
}

fn patch_at(coordinate: f64) -> i32 {
    let within = coordinate.fract() as f32;
    2 * coordinate as i32 + i32::from(within >= MARGIN) + i32::from(within > 1.0 - MARGIN)
}

/// Takes away inner edges, longest first, wherever the polygon stays convex. Gives the edge that follows each one left.
fn merge(edges: &[Edge], is_floor: impl Fn(Edge) -> bool) -> Vec<Option<usize>> {
    let mut next: Vec<_> = edges.iter().map(|&edge| is_floor(edge).then(|| edge.next().index())).collect();
    let mut previous: Vec<_> = edges.iter().map(|edge| edge.prev().index()).collect();
    let is_inner = |edge: &&Edge| edge.index() < edge.rev().index() && !edge.is_constraint_edge();
    let mut inner: Vec<_> = edges.iter().filter(is_inner).collect();
    inner.sort_by(|a, b| b.length_2().total_cmp(&a.length_2()));
    for edge in inner {
        let (one, other) = (edge.index(), edge.rev().index());
        let Some((after_one, after_other)) = next[one].zip(next[other]) else { continue };
        let joints = [(previous[one], after_other), (previous[other], after_one)];
        if joints.iter().all(|&(into, out)| edges[into].side_query(edges[out].to().position()).is_on_left_side()) {
            (next[one], next[other]) = (None, None);
            joints.into_iter().for_each(|(into, out)| (next[into], previous[out]) = (Some(out), into));
        }
    }
    next
}
