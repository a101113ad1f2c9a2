//! How a player moves who does not want to be hit. Soaks and probes both use these.

use aggrod_content::internals::{Outline, Shape, direction_of};
use aggrod_nav::{DIRECTIONS, Map};
use aggrod_sim::internals::Body;
use aggrod_sim::{Area, Mark, Role, Time, Zone};
use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;

const RUN_METRES: f32 = 12.0;
const COVER_METRES: f32 = 6.0;
const PEEK_RANGE_METRES: f32 = 25.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manoeuvre {
    /// At its post.
    #[default]
    Stand,
    /// Keeps in melee.
    Follow,
    /// Never stops running, and turns before it leaves its distance from the post.
    Run,
    /// Round its post, at its distance.
    Circle,
    /// Runs whenever the monster is nearer than its distance.
    Kite,
    /// Out of sight and back, once in each period.
    Duck,
    /// From its post to its refuge and back, once in each period.
    Hop,
    /// To its refuge, for good.
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub manoeuvre: Manoeuvre,
    pub post: Vec3,
    pub refuge: Vec3,
    pub distance: f32,
    pub period_ms: Time,
}

impl Course {
    /// Where to head for, if not to stay. It is meant to be asked about twice a second.
    pub fn next(&self, map: &Map, me: Vec3, foe: &Body, elapsed_ms: Time) -> Option<Vec3> {
        // It is out in the open for a third of the time.
        let is_exposed = elapsed_ms % self.period_ms < self.period_ms / 3;
        let run = |radius: f32| {
            map.retreat(me, foe.position, RUN_METRES, |place| -3.0 * (place.distance(self.post) - radius).max(0.0))
        };
        let to = match self.manoeuvre {
            Manoeuvre::Stand => self.post,
            Manoeuvre::Follow => map.advance(foe.position, foe.position.move_towards(me, 1.0 + foe.bulk())),
            Manoeuvre::Run => run(self.distance)?,
            Manoeuvre::Kite => (me.distance(foe.position) < self.distance).then(|| run(2.0 * self.distance))??,
            Manoeuvre::Circle => {
                let facing = |at: &usize| DIRECTIONS[*at].dot(me - self.post);
                let nearest = (0..DIRECTIONS.len()).max_by(|a, b| facing(a).total_cmp(&facing(b)))?;
                map.advance(self.post, self.post + DIRECTIONS[(nearest + 3) % DIRECTIONS.len()] * self.distance)
            }
            Manoeuvre::Duck if is_exposed => map.vantage(me, foe.position, PEEK_RANGE_METRES)?,
            Manoeuvre::Duck => map.cover(me, foe.position, COVER_METRES)?.position,
            Manoeuvre::Hop if is_exposed => self.post,
            Manoeuvre::Hop | Manoeuvre::Leave => self.refuge,
        };
        (to.distance(me) > 0.3).then_some(to)
    }
}

/// The nearest point, in a straight line, that no monster's mark threatens. `None` where that is here, or nowhere.
pub(crate) fn way_out(zone: &Zone, from: Vec3) -> Option<Vec3> {
    const MARGIN_METRES: f32 = 0.6;
    const FARTHEST_METRES: u8 = 40;
    let is_of_player =
        |mark: &Mark| zone.entity(mark.source).is_some_and(|source| matches!(source.role, Role::Player(_)));
    // There is no running from one that follows.
    let threats: Vec<_> =
        zone.marks().filter(|mark| mark.is_hostile && mark.carrier.is_none() && !is_of_player(mark)).collect();
    let is_safe = |point: Vec3| {
        !threats.iter().any(|&Mark { area, growth, began_at, ends_at, .. }| {
            let Area { size, inner_radius, arc, width, .. } = area;
            let outline =
                Outline { shape: area.shape.parse().unwrap_or(Shape::Circle), size, inner_radius, arc, width };
            let grown = outline.grown(growth.max(0.0) * (ends_at - began_at) as f32 / 1000.0);
            grown.contains(direction_of(area.facing), (point - area.origin).xz(), MARGIN_METRES)
        })
    };
    let rings = (1..=2 * FARTHEST_METRES).flat_map(|halves| DIRECTIONS.map(|way| from + way * f32::from(halves) / 2.0));
    (!is_safe(from)).then(|| rings.map(|point| zone.map().advance(from, point)).find(|&point| is_safe(point)))?
}
