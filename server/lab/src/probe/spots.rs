//! Finding the places that a tactic needs, around one monster.

use aggrod_content::Level;
use aggrod_nav::{DIRECTIONS, Map, length_of};
use aggrod_sim::internals::Dice;
use glam::Vec3;

use super::tactics::Post;

const SAMPLES: u32 = 300;
const SEARCH_WORK_MAX: u32 = 50_000;
/// How far it looks for a ledge, a door or safe floor.
const NEARBY_METRES: f32 = 28.0;
const DISTANT_METRES: f32 = 90.0;

pub(super) struct Surroundings<'a> {
    pub level: &'a Level,
    pub monster: Vec3,
    pub home_range: Option<f32>,
    pub dice: &'a mut Dice,
}

impl Surroundings<'_> {
    /// A post and its refuge. `first` is where the first player stands.
    pub fn find(&mut self, post: Post, distance: f32, first: Option<Vec3>) -> Option<(Vec3, Vec3)> {
        let (map, monster): (&Map, _) = (self.level, self.monster);
        let both = |point| (point, point);
        match post {
            Post::Open => self.open(distance).map(both),
            Post::Far => {
                let reachable =
                    self.samples(monster, DISTANT_METRES).into_iter().filter(|&point| map.connects(monster, point));
                let farthest = reachable.max_by(|a, b| a.distance(monster).total_cmp(&b.distance(monster)));
                self.open(distance).map(|post| (post, farthest.unwrap_or(post)))
            }
            Post::Opposite => {
                let end = map.advance(monster, monster + (monster - first?).normalize_or_zero() * distance);
                (end.distance(monster) > distance / 2.0 && !map.is_safe(end)).then_some(both(end))
            }
            Post::Ledge => {
                let points = self.samples(monster, NEARBY_METRES / 2.0);
                let is_cut_off = |&point: &Vec3| {
                    map.sees(point, monster)
                        && !map.is_safe(point)
                        && self.way_to(point) > 2.0 * point.distance(monster) + 5.0
                };
                let ledge = points.into_iter().find(is_cut_off)?;
                let beside = self
                    .samples(ledge, 6.0)
                    .into_iter()
                    .find(|&point| map.is_clear(point, monster) && map.connects(point, ledge));
                Some((beside.unwrap_or(ledge), ledge))
            }
            Post::BehindDoor => {
                self.doors().first()?;
                let [open, closed] = [true, false].map(|is_open| {
                    let mut map = map.clone();
                    map.set_doors(|_| is_open);
                    map
                });
                let is_behind = |&point: &Vec3| {
                    open.sees(point, monster)
                        && open.connects(point, monster)
                        && !map.is_safe(point)
                        && !map.is_in_doorway(point)
                };
                // Best is a place that the doors cut off, with a gap to shoot through.
                let points =
                    self.samples(monster, NEARBY_METRES / 2.0).into_iter().chain(self.samples(monster, NEARBY_METRES));
                let points = points.chain(
                    DIRECTIONS
                        .iter()
                        .flat_map(|&way| (2..8).filter_map(move |metres| map.footing(monster + way * metres as f32))),
                );
                points
                    .filter(is_behind)
                    .max_by_key(|&point| (!closed.connects(point, monster), closed.sees(point, monster)))
                    .map(both)
            }
            Post::SafeEdge => {
                let safe = self
                    .samples(monster, NEARBY_METRES)
                    .into_iter()
                    .filter(|&point| map.is_safe(point) && map.connects(point, monster));
                let safe = safe.min_by(|a, b| a.distance(monster).total_cmp(&b.distance(monster)))?;
                let way = map.find_path(safe, monster, SEARCH_WORK_MAX).path?;
                let steps = way.windows(2).flat_map(|leg| {
                    (0..=leg[0].distance(leg[1]) as u32).map(|metres| leg[0].move_towards(leg[1], metres as f32))
                });
                let steps: Vec<_> = steps.collect();
                steps.windows(2).find(|pair| !map.is_safe(pair[1])).map(|pair| (pair[1], pair[0]))
            }
            Post::LeashEdge => {
                let range = self.home_range?;
                let is_on_edge = |point: &Vec3| {
                    (range - 3.0..range).contains(&point.distance(monster)) && map.connects(*point, monster)
                };
                let inside = self.samples(monster, range).into_iter().find(is_on_edge)?;
                let outside = map.advance(inside, inside + (inside - monster).normalize_or_zero() * 7.0);
                (outside.distance(monster) > range).then_some((inside, outside))
            }
        }
    }

    /// Those that players can move, nearest first.
    pub fn doors(&self) -> Vec<usize> {
        let distance = |door: &usize| self.level.objects().doors[*door].area.distance(self.monster);
        let mut doors: Vec<_> = (0..self.level.doors.len())
            .filter(|door| !self.level.doors[*door].locked && distance(door) < NEARBY_METRES)
            .collect();
        doors.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        doors
    }

    /// As near to the distance as there is room for, in a straight line.
    pub fn open(&mut self, distance: f32) -> Option<Vec3> {
        let (map, monster, first) = (self.level, self.monster, self.dice.below(DIRECTIONS.len() as u32) as usize);
        let ends = DIRECTIONS
            .iter()
            .cycle()
            .skip(first)
            .take(DIRECTIONS.len())
            .map(|&way| map.advance(monster, monster + way * distance));
        let ends = ends.filter(|&end| !map.is_safe(end) && !map.is_in_doorway(end) && end.distance(monster) > 1.0);
        ends.max_by_key(|end| end.distance(monster).round() as u32)
    }

    /// Walkable points on any storey.
    fn samples(&mut self, centre: Vec3, radius: f32) -> Vec<Vec3> {
        let (map, dice) = (self.level, &mut *self.dice);
        let mut offset = |reach: f32| (dice.below(2001) as f32 / 1000.0 - 1.0) * reach;
        let points =
            (0..SAMPLES).filter_map(|_| map.footing(centre + Vec3::new(offset(radius), offset(6.0), offset(radius))));
        points.filter(|point| point.distance(centre) <= radius).collect()
    }

    /// In metres, and very many if there is none.
    fn way_to(&self, point: Vec3) -> f32 {
        let search = self
            .level
            .connects(self.monster, point)
            .then(|| self.level.find_path(self.monster, point, SEARCH_WORK_MAX));
        search.and_then(|search| search.path).map_or(f32::MAX, |path| length_of(&path))
    }
}
