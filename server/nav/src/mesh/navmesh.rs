//! A finished navmesh as floor. Nothing is shrunk or simplified: its triangles are only joined up.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use smallvec::SmallVec;

use super::BakeOptions;
use super::bake::Baked;
use crate::buckets::Buckets;
use crate::geometry::{around, extent, lift};
use crate::layout::Geometry;
use crate::object::Area;
use crate::regions::{Gate, NO_DOOR};
use crate::tiling::{Tile, Tiling};

/// Vertices that are this near, seen from above, are one if a walker can step between them.
const WELD_METRES: f32 = 0.005;
/// A vertex that is this near to an open edge lies on it.
const SEAM_METRES: f32 = 0.012;
const STEP_METRES_MIN: f32 = 0.05;
/// Taking out a sliver can bare another seam.
const SEAM_ROUNDS_MAX: usize = 4;
/// Vertices held against edges.
const SEAM_WORK_MAX: usize = 200_000_000;
const CORNERS_MAX: usize = 8;

/// The inside is to the left of each edge. Where two meet at a step, each keeps its own heights.
#[derive(Clone, Copy)]
struct Face {
    corners: [(u32, f32); 3],
    gate: Gate,
}

impl Face {
    fn edges(&self) -> [[u32; 2]; 3] {
        [0, 1, 2].map(|at| [self.corners[at].0, self.corners[(at + 1) % 3].0])
    }
}

struct Net {
    points: Vec<Vec3>,
    faces: Vec<Face>,
    step: f32,
}

pub(super) fn floor<'a>(
    geometry: &Geometry,
    triangles: impl Iterator<Item = &'a [u32; 3]>,
    doorways: &[Area],
    options: &BakeOptions,
) -> Result<Baked, String> {
    let step = options.step_height.clamp(STEP_METRES_MIN, options.walker_height / 2.0);
    let (mut net, mut known) = (Net { points: Vec::new(), faces: Vec::new(), step }, BTreeMap::new());
    for mut triangle in triangles.map(|triangle| geometry.corners(triangle)) {
        if turn(triangle.map(|corner| corner.xz())) < 0.0 {
            triangle.swap(1, 2);
        }
        for (outline, gate) in cut_at_doors(triangle, doorways) {
            let corners: SmallVec<[_; 4]> = outline.iter().map(|&at| (net.weld(at, &mut known), at.y)).collect();
            (2..corners.len()).for_each(|at| net.add(Face { corners: [0, at - 1, at].map(|at| corners[at]), gate }));
        }
    }
    for _ in 0..SEAM_ROUNDS_MAX {
        net.drop_doubles();
        if !net.close_seams()? {
            break;
        }
    }
    if net.faces.is_empty() {
        return Err("the navmesh has no floor; y must be up, and units metres".to_owned());
    }
    Ok(net.merged())
}

/// Positive to the left. Doubles hold it exactly enough that its sign can be trusted.
fn turn([a, b, c]: [Vec2; 3]) -> f64 {
    (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - b.as_dvec2())
}

type Outline = SmallVec<[Vec3; 4]>;

fn cut_at_doors(triangle: [Vec3; 3], doorways: &[Area]) -> SmallVec<[(Outline, Gate); 1]> {
    let mut pieces: SmallVec<[_; 1]> = [(Outline::from_slice(&triangle), NO_DOOR)].into();
    let (low, high) = extent(triangle);
    for (doorway, gate) in doorways.iter().zip(1..) {
        let (base, (bottom, top)) = (doorway.base().xz(), doorway.heights());
        if base.clamp(low.xz(), high.xz()).distance(base) > doorway.size().xz().length() / 2.0 {
            continue;
        }
        for (outline, own) in std::mem::take(&mut pieces) {
            let (mut inside, mut outside) = (outline.clone(), Vec::new());
            for (from, to) in around(&doorway.corners()) {
                outside.push((left_of(&inside, to, from), own));
                inside = left_of(&inside, from, to);
            }
            let height = inside.iter().map(|corner| corner.y).sum::<f32>() / inside.len() as f32;
            match inside.len() >= 3 && (bottom..=top).contains(&height) {
                true => pieces.extend(outside.into_iter().chain([(inside, gate)])),
                false => pieces.push((outline, own)),
            }
        }
    }
    pieces
}

fn left_of(outline: &[Vec3], from: Vec2, to: Vec2) -> Outline {
    let (side, mut kept) = (|point: Vec3| turn([from, to, point.xz()]), Outline::new());
    for (a, b) in around(outline) {
        kept.extend((side(a) >= 0.0).then_some(a));
        kept.extend((side(a) * side(b) < 0.0).then(|| a.lerp(b, (side(a) / (side(a) - side(b))) as f32)));
    }
    kept
}

impl Net {
    fn at(&self, point: u32) -> Vec2 {
        self.points[point as usize].xz()
    }

    /// `known` has each point by its cell and its height.
    fn weld(&mut self, point: Vec3, known: &mut BTreeMap<[i32; 3], u32>) -> u32 {
        let cell = (point.xz() / WELD_METRES).floor().as_ivec2();
        let key = |IVec2 { x, y }, height: f32| [x, y, (height / STEP_METRES_MIN) as i32];
        let cells = [0, -1, 1].into_iter().flat_map(|x| [0, -1, 1].map(|z| cell + IVec2::new(x, z)));
        let near = cells.flat_map(|cell| known.range(key(cell, point.y - self.step)..=key(cell, point.y + self.step)));
        let is_same = |&other: &u32| {
            let apart = (self.points[other as usize] - point).abs();
            apart.xz().max_element() <= WELD_METRES && apart.y <= self.step
        };
        near.map(|(_, &other)| other).find(is_same).unwrap_or_else(|| {
            self.points.push(point);
            known.insert(key(cell, point.y), self.points.len() as u32 - 1);
            self.points.len() as u32 - 1
        })
    }

    /// Unless it has no area.
    fn add(&mut self, face: Face) {
        if turn(face.corners.map(|(point, _)| self.at(point))) > 0.0 {
            self.faces.push(face);
        }
    }

    /// Some exporters write each face once for each of its sides.
    fn drop_doubles(&mut self) {
        let key = |face: &Face| {
            let mut points = face.corners.map(|(point, _)| point);
            points.sort_unstable();
            points
        };
        self.faces.sort_by_key(key);
        self.faces.dedup_by_key(|face| key(face));
    }

    fn faces_by_edge(&self) -> BTreeMap<[u32; 2], usize> {
        self.faces.iter().enumerate().flat_map(|(number, face)| face.edges().map(|edge| (edge, number))).collect()
    }

    /// Splits each open edge where another face has a vertex on it, and says whether there was one.
    fn close_seams(&mut self) -> Result<bool, String> {
        let by_edge = self.faces_by_edge();
        let open: Vec<_> = by_edge.iter().filter(|&(&[a, b], _)| !by_edge.contains_key(&[b, a])).collect();
        let mut ends: Vec<u32> = open.iter().flat_map(|(edge, _)| **edge).collect();
        ends.sort_unstable();
        ends.dedup();
        if ends.is_empty() {
            return Ok(false);
        }
        let buckets = Buckets::new(&ends.iter().map(|&end| (self.at(end), self.at(end))).collect::<Vec<_>>(), 0.0);
        let (mut splits, mut work) = (BTreeMap::new(), 0);
        for (&edge, &face) in open {
            let height = |end| self.faces[face].corners.iter().find(|own| own.0 == end).map_or(0.0, |own| own.1);
            let [from, to] = edge.map(|end| lift(self.at(end), height(end)));
            let way = (to - from).xz();
            let on_edge = |point: u32| {
                let at = self.points[point as usize];
                let share = (at - from).xz().dot(way) / way.length_squared();
                let foot = from.lerp(to, share);
                let is_on_it = foot.xz().distance(at.xz()) <= SEAM_METRES && (foot.y - at.y).abs() <= self.step;
                (is_on_it && share > 0.0 && share < 1.0 && !edge.contains(&point)).then_some((share, (point, foot.y)))
            };
            let near = buckets.near(from.xz() + way / 2.0, way.abs().max_element() / 2.0 + SEAM_METRES);
            let mut found: Vec<_> = near.inspect(|_| work += 1).filter_map(|at| on_edge(ends[at])).collect();
            if work > SEAM_WORK_MAX {
                return Err(
                    "the navmesh has too many long open edges to join; weld its vertices as you export it".into()
                );
            }
            found.sort_by(|a, b| a.0.total_cmp(&b.0));
            splits.extend((!found.is_empty()).then_some((edge, found)));
        }
        let (has_seams, mut waiting) = (!splits.is_empty(), std::mem::take(&mut self.faces));
        while let Some(face) = waiting.pop() {
            let Some((at, found)) =
                face.edges().iter().enumerate().find_map(|(at, edge)| Some((at, splits.remove(edge)?)))
            else {
                self.add(face);
                continue;
            };
            let [from, to, apex] = [0, 1, 2].map(|next| face.corners[(at + next) % 3]);
            let line: Vec<_> =
                [from].into_iter().chain(found.into_iter().map(|(_, corner)| corner)).chain([to]).collect();
            waiting.extend(line.windows(2).map(|pair| Face { corners: [pair[0], pair[1], apex], ..face }));
        }
        Ok(has_seams)
    }

    /// Takes away inner edges, longest first, wherever the polygon stays convex.
    fn merged(&self) -> Baked {
        let polygon = |face: &Face| {
            let tile = Tile { corners: face.corners.iter().map(|own| own.0).collect(), gate: face.gate };
            Some((tile, vec![[0, 2, 1].map(|at| lift(self.at(face.corners[at].0), face.corners[at].1))]))
        };
        let (mut polygons, mut by_edge) = (self.faces.iter().map(polygon).collect::<Vec<_>>(), self.faces_by_edge());
        let mut inner: Vec<_> =
            by_edge.keys().copied().filter(|&[a, b]| a < b && by_edge.contains_key(&[b, a])).collect();
        let length = |&[a, b]: &[u32; 2]| self.at(a).distance_squared(self.at(b));
        inner.sort_by(|a, b| length(b).total_cmp(&length(a)));
        for [a, b] in inner {
            let (one, other) = (by_edge[&[a, b]], by_edge[&[b, a]]);
            let (Some((first, _)), Some((second, _))) = (&polygons[one], &polygons[other]) else { continue };
            let from = |tile: &Tile, start: u32| -> SmallVec<[u32; 6]> {
                let at = tile.corners.iter().position(|&own| own == start).unwrap_or(0);
                tile.corners.iter().copied().cycle().skip(at).take(tile.corners.len() - 1).collect()
            };
            let corners: SmallVec<[u32; 6]> = from(first, b).into_iter().chain(from(second, a)).collect();
            let turns_left =
                |at: usize| turn([0, 1, 2].map(|next| self.at(corners[(at + next) % corners.len()]))) > 0.0;
            if one != other
                && first.gate == second.gate
                && corners.len() <= CORNERS_MAX
                && (0..corners.len()).all(turns_left)
            {
                by_edge.extend(around(&corners).map(|(from, to)| ([from, to], one)));
                if let (Some((_, more)), Some((tile, surface))) = (polygons[other].take(), &mut polygons[one]) {
                    tile.corners = corners;
                    surface.extend(more);
                }
            }
        }
        let (tiles, surfaces) = polygons.into_iter().flatten().unzip();
        Baked { tiling: Tiling::new(self.points.iter().map(|point| point.xz()).collect(), tiles), surfaces }
    }
}
