//! Questions whose answer is a place. Each lays out candidates, drops those that will not do, and scores the rest.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::geometry::{DIRECTIONS, lift};
use crate::map::{Map, ask};

/// A retreat that gains less than this is no way out.
const RETREAT_GAIN_MIN: f32 = 1.0;
/// The rings of candidates, as shares of a query's radius.
const RINGS: [f32; 3] = [0.95, 0.65, 0.35];
/// Low cover is something that cannot be walked, this near and towards the threat.
const SHELTER_METRES: f32 = 1.5;
/// A vantage is also sought on a lattice of whole metres, with at most this many steps from the target to its edge.
const LATTICE_STEPS_MAX: f32 = 12.0;
const PLACEMENT_TRIES: u32 = 64;
const WIDE_METRES: f32 = 1000.0;
/// Floor that is this much higher or lower, with no straight way there, is another storey.
const STOREY_METRES: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cover {
    pub position: Vec3,
    /// The threat can see someone who stands here, so they must crouch.
    pub is_low: bool,
    /// It is one of [`crate::Objects::cover`].
    pub is_marked: bool,
}

/// How far from a centre something may be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spread {
    Radius(f32),
    /// The whole extent in x and z.
    Rectangle(Vec2),
    /// On any floor, whether or not it can be walked to.
    Anywhere,
}

impl Map {
    /// Where to run from `danger`, up to `length` away, or `None` when cornered. A place scores its distance from the
    /// danger plus `bonus`. It looks round one corner only where no straight run will do.
    pub fn retreat(&self, from: Vec3, danger: Vec3, length: f32, bonus: impl Fn(Vec3) -> f32) -> Option<Vec3> {
        let runs = |start: Vec3, length: f32| {
            let away = (start - danger).with_y(0.0).normalize_or_zero();
            // Sideways will do, but not past the danger.
            let directions = DIRECTIONS.into_iter().filter(move |direction| direction.dot(away) > -0.1);
            directions.map(move |direction| self.advance(start, start + direction * length))
        };
        let enough = from.distance(danger) + RETREAT_GAIN_MIN;
        let score = |place: Vec3| (place.distance(danger) >= enough).then(|| place.distance(danger) + bonus(place));
        let round_a_corner = || runs(from, length).flat_map(|corner| runs(corner, length - corner.distance(from)));
        best(runs(from, length), score).or_else(|| best(round_a_corner(), score))
    }

    /// The nearest place that can be walked to, and from which `target` is in sight and within `range`.
    pub fn vantage(&self, from: Vec3, target: Vec3, range: f32) -> Option<Vec3> {
        let mut places: Vec<_> = self.within(from, target, range).collect();
        places.sort_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        places.into_iter().find(|&place| self.sees(place, target))
    }

    /// Whether there is a [`Map::vantage`], which is quicker to tell.
    pub fn has_vantage(&self, from: Vec3, target: Vec3, range: f32) -> bool {
        self.within(from, target, range).any(|place| self.sees(place, target))
    }

    /// Places within `range` of `target` that can be walked to. The lattice finds narrow ones, and other floors.
    fn within(&self, from: Vec3, target: Vec3, range: f32) -> impl Iterator<Item = Vec3> {
        let rise = target.y - from.y;
        let level_range = libm::sqrtf((range * range - rise * rise).max(0.0));
        let (spacing, middle) = (libm::ceilf(range / LATTICE_STEPS_MAX), target.xz().floor() + 0.5);
        let steps = (range / spacing) as i32;
        let lattice = (-steps..=steps).flat_map(move |z| (-steps..=steps).map(move |x| Vec2::new(x as f32, z as f32)));
        let floors = lattice.flat_map(move |offset| ask!(self, floors_at(middle + offset * spacing)));
        // A walker stops as soon as its target is in range, so it must not aim for the very edge.
        let floors = floors.filter(move |&place| place.distance(target) <= range * 0.99 && self.connects(from, place));
        let rings = self.rings(from, target.with_y(from.y), level_range);
        // A large body has no room in a corner, and must come as near to that as it can.
        let edge = std::iter::once_with(move || {
            Some(self.advance(self.way.as_ref().and_then(|_| self.nearest_walkable(target))?, target))
        });
        let edge = edge.flatten().filter(move |&place| self.connects(from, place));
        rings.chain(edge).filter(move |place| place.distance(target) <= range).chain(floors)
    }

    /// The best place within `radius` that shelters from `threat` and is no nearer to it: the nearest that is marked,
    /// or else the nearest.
    pub fn cover(&self, from: Vec3, threat: Vec3, radius: f32) -> Option<Cover> {
        let marked = self.objects().cover.iter().filter(|place| place.distance(from) <= radius);
        let marked = marked.filter_map(|&place| self.footing(place)).filter(|&place| self.connects(from, place));
        let candidates =
            marked.map(|place| (place, true)).chain(self.rings(from, from, radius).map(|place| (place, false)));
        let shelters = |(position, is_marked): (Vec3, bool)| {
            let is_low = self.sees(position, threat);

            // Water blocks a walk as a low wall does, so only a designer can tell that it is cover.
            let is_shelter = !is_low || (is_marked && self.is_screened(position, threat));
            is_shelter.then_some(Cover { position, is_low, is_marked })
        };
        let no_nearer = candidates.filter(|(place, _)| place.distance(threat) >= from.distance(threat));
        best(no_nearer.filter_map(shelters), |cover| {
            Some(if cover.is_marked { 2.0 * radius } else { 0.0 } - cover.position.distance(from))
        })
    }

    /// Whether something that cannot be walked stands just before `position`, on the side of `threat`.
    pub fn is_screened(&self, position: Vec3, threat: Vec3) -> bool {
        let front = position.move_towards(threat, SHELTER_METRES);
        self.advance(position, front).xz() != front.xz()
    }

    /// A few dozen places at random around `centre`, on its storey and in no doorway, that can be walked to from it.
    /// `roll` gives numbers from 0 to 1.
    pub fn scatter(&self, centre: Vec3, spread: Spread, mut roll: impl FnMut() -> f32) -> impl Iterator<Item = Vec3> {
        let (half, radius) = match spread {
            Spread::Radius(radius) => (Vec2::splat(radius), radius),
            Spread::Rectangle(size) => (size / 2.0, f32::INFINITY),
            Spread::Anywhere => (Vec2::INFINITY, f32::INFINITY),
        };
        let (low, high) = ((centre.xz() - half).max(self.bounds().0), (centre.xz() + half).min(self.bounds().1));
        // Most of a whole map can be rock.
        let tries = match half.max_element() {
            0.0 => 0,
            ..WIDE_METRES => PLACEMENT_TRIES,
            _ => 16 * PLACEMENT_TRIES,
        };
        let points = (0..tries).map(move |_| lift(low + (high - low) * Vec2::new(roll(), roll()), centre.y));
        points.filter_map(|point| self.footing(point)).filter(move |&place| {
            place.distance(centre) <= radius
                && (spread == Spread::Anywhere || self.adjoins(centre, place))
                && !self.is_in_doorway(place)
                && ((place.y - centre.y).abs() <= STOREY_METRES || self.is_clear(centre, place))
        })
    }

    /// The first of `places` that no watcher sees; failing that the one whose nearest onlooker is farthest.
    pub fn out_of_sight(&self, places: impl Iterator<Item = Vec3>, watchers: &[Vec3], range: f32) -> Option<Vec3> {
        let mut seen = Vec::new();
        for place in places {
            let onlookers =
                watchers.iter().filter(|watcher| watcher.distance(place) <= range && self.sees(**watcher, place));
            match onlookers.map(|watcher| watcher.distance(place)).reduce(f32::min) {
                Some(nearest) => seen.push((place, nearest)),
                None => return Some(place),
            }
        }
        best(seen.into_iter(), |(_, nearest)| Some(nearest)).map(|(place, _)| place)
    }

    /// Places on rings around `centre` that can be walked to from `from`.
    fn rings(&self, from: Vec3, centre: Vec3, radius: f32) -> impl Iterator<Item = Vec3> {
        let points = RINGS.into_iter().flat_map(move |share| DIRECTIONS.map(|way| centre + way * (radius * share)));
        points.filter_map(|point| self.footing(point)).filter(move |&place| self.connects(from, place))
    }
}

/// The candidate with the highest score. One with none is out.
fn best<T: Copy>(candidates: impl Iterator<Item = T>, score: impl Fn(T) -> Option<f32>) -> Option<T> {
    let scored = candidates.filter_map(|candidate| Some((candidate, score(candidate)?)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(candidate, _)| candidate)
}
