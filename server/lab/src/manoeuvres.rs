//! How a player moves who does not want to be hit. Soaks and probes both use these.

use aggrod_nav::{DIRECTIONS, Map};
use aggrod_sim::Time;
use aggrod_sim::internals::Body;
use glam::Vec3;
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
