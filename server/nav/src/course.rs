//! Paths that take links, and go round rough ground where that is cheaper.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use glam::Vec3;

use crate::geometry::{Path, length_of, lift};
use crate::map::Map;
use crate::object::Area;
use crate::paths::Search;
use crate::terrain::{Link, LinkKind, Surface};

/// A link is taken from this near to its start, and its ends may lie this far from the floor.
const LINK_START_METRES: f32 = 1.0;
const LINK_SLACK_METRES: f32 = 3.0;
/// What a link costs beyond its length, so that a walk that is as short wins.
const LINK_COST_METRES: f32 = 1.0;
/// A way round rough ground passes its corners at half of this.
const DETOUR_METRES: f32 = 1.0;
/// With more work than this, a plain walk will do if there is one.
const DETOUR_WORK_MAX: u32 = 5000;
/// So many places are weighed for one unit of work.
const GUESSES_PER_WORK: usize = 8;

/// What one way of moving makes of a map's terrain.
#[derive(Debug, Default)]
pub(crate) struct Course {
    /// The ends of links, and the corners of rough ground.
    places: Vec<Vec3>,
    /// Each from one of `places` to another.
    hops: Vec<(usize, usize, LinkKind)>,
    rough: Vec<(Area, f32)>,
}

impl Course {
    /// `map` has every door open.
    pub fn new(map: &Map, links: &[LinkKind], minds_rough_ground: bool) -> Course {
        let mut course = Course::default();
        let settle =
            |point: Vec3| map.nearest_beside_doors(point).filter(|place| place.distance(point) <= LINK_SLACK_METRES);
        for &Link { from, to, kind } in map.objects().links.iter().filter(|link| links.contains(&link.kind)) {
            let (Some(from), Some(to), at) = (settle(from), settle(to), course.places.len()) else { continue };
            course.places.extend([from, to]);
            course.hops.push((at, at + 1, kind));
            course.hops.extend((kind != LinkKind::Drop).then_some((at + 1, at, kind)));
        }
        for patch in map.objects().patches.iter().filter(|_| minds_rough_ground) {
            let Surface::Rough(cost) = patch.surface else { continue };
            let corners = patch.area.with_footprint(|size| size + DETOUR_METRES).corners();
            course.places.extend(corners.into_iter().filter_map(|at| map.footing(lift(at, patch.area.base().y))));
            course.rough.push((patch.area, cost));
        }
        course
    }

    pub fn is_empty(&self) -> bool {
        self.hops.is_empty() && self.rough.is_empty()
    }

    /// Each pair of groups of which the second can be reached from the first by links.
    pub fn passes(&self, group_of: impl Fn(Vec3) -> u32) -> BTreeSet<(u32, u32)> {
        let steps: BTreeSet<_> =
            self.hops.iter().map(|&(from, to, _)| (group_of(self.places[from]), group_of(self.places[to]))).collect();
        let (mut passes, mut open) = (BTreeSet::new(), Vec::from_iter(steps.iter().copied()));
        while let Some((first, last)) = open.pop() {
            if passes.insert((first, last)) {
                open.extend(steps.range((last, 0)..=(last, u32::MAX)).map(|&(_, next)| (first, next)));
            }
        }
        passes
    }

    /// What rough ground adds to the length of a walk.
    pub fn toll(&self, path: &[Vec3]) -> f32 {
        let of_leg = |leg: &[Vec3]| {
            let shares = self.rough.iter().map(|(area, cost)| area.share_crossed(leg[0], leg[1]) * (cost - 1.0));
            shares.sum::<f32>() * leg[0].distance(leg[1])
        };
        path.windows(2).map(of_leg).sum()
    }
}

/// A last stretch by which a place might be reached.
struct Leg {
    from: usize,
    to: usize,
    /// Of the whole way there.
    cost: f32,
    by: By,
}

enum By {
    /// It is searched only if it could still be a part of the cheapest way.
    Guess,
    Walk(Path),
    Link(LinkKind),
}

impl Map {
    /// The cheapest way as far as its first link or, at the start of that, the link itself.
    pub(crate) fn cheapest(&self, course: &Course, from: Vec3, to: Vec3, work_max: u32) -> Search {
        let places = [&course.places[..], &[from, to]].concat();
        let (start, goal) = (course.places.len(), course.places.len() + 1);
        let groups: Vec<_> = places.iter().map(|&place| self.group(place)).collect();
        let work_limit = if groups[start] == groups[goal] { work_max.min(DETOUR_WORK_MAX) } else { work_max };
        let mut legs = vec![Leg { from: start, to: start, cost: 0.0, by: By::Walk(Path::new()) }];
        // The bits of a positive number are in its order.
        let rank = |leg: &Leg, number| Reverse(((leg.cost + places[leg.to].distance(to)).to_bits(), number));
        let (mut open, mut best) = (BinaryHeap::from([rank(&legs[0], 0)]), vec![None::<usize>; places.len()]);
        let mut work = 0;
        while let Some(Reverse((_, number))) = open.pop().filter(|_| work <= work_limit) {
            let Leg { from: last, to: here, cost, .. } = legs[number];
            if best[here].is_some() {
                continue;
            }
            if let By::Guess = legs[number].by {
                let search = self.walk(places[last], places[here], work_max);
                work += search.work + 1;
                if let Some((path, before)) = search.path.zip(best[last]) {
                    let cost = legs[before].cost + length_of(&path) + course.toll(&path);
                    legs[number] = Leg { from: last, to: here, cost, by: By::Walk(path) };
                    open.push(rank(&legs[number], number));
                }
                continue;
            }
            best[here] = Some(number);
            if here == goal {
                return Search { work, ..first_part(&legs, &best, &places) };
            }
            let walks =
                (0..places.len()).filter(|&next| groups[next] == groups[here]).map(|next| (next, By::Guess, 0.0));
            let hops = course.hops.iter().filter(|hop| hop.0 == here);
            for (next, by, extra) in walks.chain(hops.map(|&(_, next, kind)| (next, By::Link(kind), LINK_COST_METRES)))
            {
                if best[next].is_none() {
                    let leg =
                        Leg { from: here, to: next, cost: cost + places[here].distance(places[next]) + extra, by };
                    open.push(rank(&leg, legs.len()));
                    legs.push(leg);
                }
            }
            work += places.len().div_ceil(GUESSES_PER_WORK) as u32;
        }
        let plain = self.walk(from, to, work_max);
        Search { work: work + plain.work, ..plain }
    }
}

/// The last two of `places` are the start and the goal.
fn first_part(legs: &[Leg], best: &[Option<usize>], places: &[Vec3]) -> Search {
    let start = places.len() - 2;
    let back = |place: usize| best[place].filter(|_| place != start).map(|number| &legs[number]);
    let way: Vec<_> = std::iter::successors(back(start + 1), |leg| back(leg.from)).collect();
    let mut path = Path::from_slice(&[places[start]]);
    for leg in way.into_iter().rev() {
        match leg.by {
            By::Walk(ref walk) => path.extend_from_slice(&walk[1..]),
            By::Link(kind) if length_of(&path) <= LINK_START_METRES => {
                return Search {
                    path: Some(Path::from_buf([places[start], places[leg.to]])),
                    link: Some(kind),
                    work: 0,
                };
            }
            By::Link(_) | By::Guess => break,
        }
    }
    Search { path: Some(path), link: None, work: 0 }
}
