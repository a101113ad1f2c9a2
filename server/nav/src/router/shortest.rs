//! Shortest paths at any angle, after the Polyanya algorithm of Cui, Harabor and Grastien.
//!
//! It is A* over beams. A beam is all the straight lines from one root that cross one edge, and splits as it crosses
//! each tile. A corner that it lights becomes a root in turn, whose beams light only the shadow behind that corner.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, Vec2};

use super::cone::Cone;
use super::{Bend, End, Router};
use crate::regions::Passage;

/// A search through open ground with many small obstacles can take millions of steps, so it stops after this many.
const STEPS_MAX: u32 = 30_000;

#[derive(Clone, Copy)]
struct Root {
    at: DVec2,
    length: f64,
    parent: Option<u32>,
}

#[derive(Clone, Copy)]
enum Lead {
    Beam {
        root: u32,
        cone: Cone,
        tile: u32,
    },
    /// With no cone, it looks every way.
    Corner {
        root: Root,
        point: u32,
        cone: Option<Cone>,
    },
    Goal {
        root: u32,
    },
}

struct Search<'a> {
    router: &'a Router,
    passage: &'a Passage,
    goal: &'a End,
    roots: Vec<Root>,
    leads: Vec<Lead>,
    /// The bits of the least length that a path by each lead can have, which order as the lengths do. Of two as good, the
    /// newer is nearer to the goal.
    open: BinaryHeap<(Reverse<u64>, u32)>,
    /// The shortest way so far to each point, or 0.
    best: Vec<f64>,
    steps: u32,
}

impl Router {
    /// The corners after the start, ending at the goal; and the tiles crossed, some many times.
    pub fn shortest(&self, from: &End, to: &End, passage: &Passage) -> (Option<Vec<Vec2>>, u32) {
        let mut search = Search {
            router: self,
            passage,
            goal: to,
            roots: Vec::with_capacity(16),
            leads: Vec::with_capacity(64),
            open: BinaryHeap::with_capacity(32),
            best: vec![0.0; self.points.len()],
            steps: 0,
        };
        search.look_from(Root { at: from.point.as_dvec2(), length: 0.0, parent: None }, &from.tiles, None);
        (search.run().map(|root| search.corners_to(root)), search.steps)
    }
}

impl Search<'_> {
    /// Gives the root from which the goal is seen.
    fn run(&mut self) -> Option<u32> {
        while self.steps < STEPS_MAX {
            match self.leads[self.open.pop()?.1 as usize] {
                Lead::Goal { root } => return Some(root),
                Lead::Beam { root, cone, tile } => self.cross(root, Some(cone), tile),
                Lead::Corner { root, point, cone } if root.length == self.best[point as usize] => {
                    self.look_from(root, &self.router.points[point as usize].tiles, cone);
                }
                Lead::Corner { .. } => {}
            }
        }
        None
    }

    fn look_from(&mut self, root: Root, tiles: &[u32], cone: Option<Cone>) {
        self.roots.push(root);
        for &tile in tiles.iter().filter(|&&tile| self.router.admits(tile, self.passage)) {
            self.cross(self.roots.len() as u32 - 1, cone, tile);
        }
    }

    fn cross(&mut self, number: u32, cone: Option<Cone>, tile: u32) {
        let (router, root) = (self.router, self.roots[number as usize]);
        let (goal, is_lit) = (self.goal.point.as_dvec2() - root.at, |way| cone.is_none_or(|cone| cone.holds(way)));
        self.steps += 1;
        if self.goal.tiles.contains(&tile) && is_lit(goal) {
            self.push(root.length + goal.length(), Lead::Goal { root: number });
        }
        for &(ends, across) in &router.tiles[tile as usize].edges {
            let ways = ends.map(|end| router.at(end) - root.at);
            if is_lit(ways[0]) {
                self.light(number, ends[0], ways[0]);
            }
            let is_of_use = |next: &u32| !router.tiles[*next as usize].is_dead_end || self.goal.tiles.contains(next);
            let Some(tile) = across.filter(|&next| is_of_use(&next) && router.admits(next, self.passage)) else {
                continue;
            };
            // The edge by which the beam came in faces the other way, and so has no cone.
            let beam =
                Cone::between(ways[0], ways[1]).and_then(|edge| cone.map_or(Some(edge), |cone| edge.within(cone)));
            if let Some(cone) = beam {
                self.push(root.length + cone.length_through(ways, goal), Lead::Beam { root: number, cone, tile });
            }
        }
    }

    fn light(&mut self, from: u32, point: u32, way: DVec2) {
        let (corner, bend) = (&self.router.points[point as usize], self.router.bend(point, self.passage));
        if matches!(bend, Bend::Never) || way == DVec2::ZERO {
            return;
        }
        let (length, best) = (self.roots[from as usize].length + way.length(), &mut self.best[point as usize]);
        if *best != 0.0 && *best <= length {
            return;
        }
        *best = length;
        let cone = match bend {
            Bend::Around(faces) => Cone::around(way, faces.map(|end| self.router.at(end) - corner.at)).map(Some),
            _ => Some(None),
        };
        if let Some(cone) = cone {
            let lead = Lead::Corner { root: Root { at: corner.at, length, parent: Some(from) }, point, cone };
            self.push(length + corner.at.distance(self.goal.point.as_dvec2()), lead);
        }
    }

    fn push(&mut self, length: f64, lead: Lead) {
        self.open.push((Reverse(length.to_bits()), self.leads.len() as u32));
        self.leads.push(lead);
    }

    /// A corner that the path passes without turning is left out.
    fn corners_to(&self, last: u32) -> Vec<Vec2> {
        let (mut corners, mut root) = (vec![self.goal.point], self.roots[last as usize]);
        while let Some(parent) = root.parent.map(|parent| self.roots[parent as usize]) {
            let (way_in, way_on) = (root.at - parent.at, corners[corners.len() - 1].as_dvec2() - root.at);
            corners.extend((way_in.perp_dot(way_on) != 0.0 || way_in.dot(way_on) < 0.0).then_some(root.at.as_vec2()));
            root = parent;
        }
        corners.reverse();
        corners
    }
}
