//! Where an attacker stands beside its target, so that it and the others neither stack nor jostle.

use aggrod_nav::DIRECTIONS;
use glam::{Vec2, Vec3, Vec3Swizzles};
use smallvec::SmallVec;

use crate::senses::Mind;
use crate::store::{Body, Claim};

/// The outer ring lies at this share of its reach: nearer while the target moves, so that a step does not escape it.
const STANDING_SHARE: f32 = 0.9;
const PASSING_SHARE: f32 = 0.6;
/// Rings lie a body and this much apart.
const RING_GAP_METRES: f32 = 0.05;
const ARMS_LENGTH_METRES: f32 = 1.5;
const RINGS_MAX: usize = 3;
/// Beyond so many attackers, the rest come from their own side and overlap.
const CLAIMS_MAX: usize = 32;
/// The twelve directions, as turns from the one that faces the attacker.
const TURNS: [usize; 12] = [0, 1, 11, 2, 10, 3, 9, 4, 8, 5, 7, 6];
/// Where no place is free, the least crowded is sought at these shares of the outer ring.
const SQUEEZE_SHARES: [f32; 4] = [1.05, 0.8, 0.55, 0.3];

/// A place to stand, and the claim that keeps others off it.
pub(super) fn beside(mind: &Mind, target: &Body) -> (Vec3, Option<Claim>) {
    let (reach, stands) =
        (mind.body.range_to(target, mind.attack_range().min(mind.kind.reach)), !target.is_on_the_move());
    let outer = target.bulk() + (reach - target.bulk()) * if stands { STANDING_SHARE } else { PASSING_SHARE };
    // It does not step back from someone who has come up to it, as their own reach may be shorter.
    let near = mind.distance_to(target.position).max(mind.body.radius + target.radius).min(outer);
    let bearing = (mind.body.position - target.position).with_y(0.0).normalize_or_zero();
    let has_room = target.claims.len() < CLAIMS_MAX;
    let rivals = if has_room { Rivals::around(mind, target, reach) } else { Rivals(SmallVec::new()) };
    let facing = DIRECTIONS.map(|direction| direction.dot(bearing));
    let nearest = (0..DIRECTIONS.len()).max_by(|&a, &b| facing[a].total_cmp(&facing[b])).unwrap_or(0);
    let ring = Ring { mind, target, rivals: &rivals, reach, outer, bearing, nearest };
    // Where a crowd needs the room, a step back to arm's length takes it out of nobody's reach.
    let has_been_approached =
        near < outer && (target.listed_by.len() == 1 || outer > target.bulk() + ARMS_LENGTH_METRES);
    let close_by = || has_been_approached.then(|| Ring { outer: near, ..ring }.free_place())?;
    match has_room.then(|| close_by().or_else(|| ring.choose(stands))).flatten() {
        Some(place) => {
            (place, Some(Claim { by: mind.body.id, offset: (place - target.position).xz(), radius: mind.body.radius }))
        }
        None => {
            let place = mind.scene.map.advance(target.position, target.position + bearing * near);
            (if ring.is_in_reach(place) { place } else { target.position }, None)
        }
    }
}

#[derive(Clone, Copy)]
struct Ring<'a> {
    mind: &'a Mind<'a>,
    target: &'a Body,
    rivals: &'a Rivals,
    reach: f32,
    outer: f32,
    bearing: Vec3,
    /// The one of `DIRECTIONS` that is nearest its bearing.
    nearest: usize,
}

impl Ring<'_> {
    /// On the outer ring: straight towards the target from where it is, or else the nearest that is free.
    fn free_place(&self) -> Option<Vec3> {
        let on_ring = |direction: Vec3| self.place_if_free(direction * self.outer);
        self.bearing
            .try_normalize()
            .and_then(on_ring)
            .or_else(|| (0..TURNS.len()).find_map(|turn| on_ring(self.direction(turn))))
    }

    /// The free place nearest its own side, outer ring first. In a tight spot, the one with most room.
    fn choose(&self, stands: bool) -> Option<Vec3> {
        let radius = self.mind.body.radius;
        let rings = (0..if stands { RINGS_MAX } else { 1 })
            .map(|ring| self.outer - ring as f32 * (2.0 * radius + RING_GAP_METRES));
        let free = rings.filter(|&ring| ring == self.outer || ring >= radius + self.target.radius).find_map(|ring| {
            // Straight behind its own side comes last on an inner ring, as in a corridor one there takes the room of two.
            let first = usize::from(ring < self.outer);
            (first..first + TURNS.len()).find_map(|turn| self.place_if_free(self.direction(turn) * ring))
        });
        if free.is_some() || !stands {
            return free;
        }
        // Half a turn further on lies between any two who stand on the ring.
        let between = |direction: Vec3| {
            let turned = Vec2::new(0.965_925_8, 0.258_819_04).rotate(direction.xz());
            [direction, Vec3::new(turned.x, 0.0, turned.y)]
        };
        let directions = (0..TURNS.len()).flat_map(|turn| between(self.direction(turn)));
        let mut best: Option<(f32, Vec3)> = None;
        for offset in directions.flat_map(|direction| SQUEEZE_SHARES.map(|share| direction * (self.outer * share))) {
            let room = self.rivals.gap_at(offset).min(offset.length() - self.target.radius) - radius;
            if best.is_none_or(|(most, _)| room > most) {
                best = self.place_at(offset).map(|place| (room, place)).or(best);
            }
        }
        best.map(|(_, place)| place)
    }

    fn direction(&self, turn: usize) -> Vec3 {
        DIRECTIONS[(self.nearest + TURNS[turn % TURNS.len()]) % DIRECTIONS.len()]
    }

    fn place_if_free(&self, offset: Vec3) -> Option<Vec3> {
        (self.rivals.gap_at(offset) >= self.mind.body.radius).then(|| self.place_at(offset))?
    }

    fn place_at(&self, offset: Vec3) -> Option<Vec3> {
        let wanted = self.target.position + offset;
        let place = self.mind.scene.map.advance(self.target.position, wanted);
        let is_barred = self.mind.body.is_pet() && self.mind.scene.map.is_safe(place);
        (place.xz() == wanted.xz() && self.is_in_reach(place) && !is_barred).then_some(place)
    }

    /// On a slope, a place can be too far above or below.
    fn is_in_reach(&self, place: Vec3) -> bool {
        place.distance(self.target.position) <= self.reach * 0.98
    }
}

/// The places that are taken around a target, four at a time, as the processor measures four for the price of one.
struct Rivals(SmallVec<[Four; 8]>);

#[derive(Clone, Copy)]
struct Four {
    x: [f32; 4],
    z: [f32; 4],
    radius: [f32; 4],
}

impl Rivals {
    /// The claims on a target and, if it stands, on its allies who stand close by.
    fn around(mind: &Mind, target: &Body, reach: f32) -> Rivals {
        let mut rivals = Rivals(SmallVec::new());
        rivals.add(&target.claims, Vec2::ZERO);
        if !target.is_on_the_move() {
            mind.scene.visit(1 << target.side, target.position, 2.0 * (reach + mind.body.radius), |other| {
                if other.id != target.id && !other.is_on_the_move() {
                    rivals.add(&other.claims, (other.position - target.position).xz());
                }
            });
        }
        rivals
    }

    fn add(&mut self, claims: &[Claim], shift: Vec2) {
        for some in claims.chunks(4) {
            let four: [Claim; 4] = std::array::from_fn(|at| some[at.min(some.len() - 1)]);
            let (x, z) = (four.map(|claim| claim.offset.x + shift.x), four.map(|claim| claim.offset.y + shift.y));
            self.0.push(Four { x, z, radius: four.map(|claim| claim.radius) });
        }
    }

    /// From this offset to the edge of the nearest.
    fn gap_at(&self, offset: Vec3) -> f32 {
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let mut gaps = [f32::MAX; 4];
        for four in &self.0 {
            for (at, gap) in gaps.iter_mut().enumerate() {
                let (x, z) = (four.x[at] - offset.x, four.z[at] - offset.z);
                *gap = lesser(*gap, (x * x + z * z).sqrt() - four.radius[at]);
            }
        }
        lesser(lesser(gaps[0], gaps[1]), lesser(gaps[2], gaps[3]))
    }
}
