//! Where a monster expects someone to be.

use glam::Vec3;

use super::Mind;
use crate::messages::Mode;
use crate::store::Body;

/// A host's player whom it has not reported for this long is taken to stand.
const STRIDE_LIFE_MS: u64 = 1000;

impl Mind<'_> {
    /// Metres a second, and for how many seconds it keeps that up at most.
    fn course_of(&self, other: &Body) -> Option<(Vec3, f32)> {
        if other.is_player() {
            let stride = other.stride.as_ref().filter(|_| other.is_on_the_move())?;
            return (self.scene.now <= stride.at + STRIDE_LIFE_MS).then_some((stride.velocity, f32::MAX));
        }
        let route = other.route.as_ref()?;
        // Two who each made for where the other will be would circle for ever.
        let is_coming = other.target == Some(self.body.id) && other.mode == Mode::Fighting;
        let is_coming = is_coming && !self.scene.state.fights[other.id].is_backing_off;
        let heading = (route.points_ahead()[0] - other.position).try_normalize().filter(|_| !is_coming)?;
        Some((heading * route.speed, route.metres_left(other.position) / route.speed))
    }

    /// Zero for someone who stands.
    pub fn velocity_of(&self, other: &Body) -> Vec3 {
        self.course_of(other).map_or(Vec3::ZERO, |(velocity, _)| velocity)
    }

    /// If they keep going, up to the first wall.
    pub fn foresee(&self, other: &Body, seconds: f32) -> Vec3 {
        let Some((velocity, lasts)) = self.course_of(other) else { return other.position };
        self.scene.map_of(other).advance(other.position, other.position + velocity * seconds.min(lasts))
    }

    /// Metres a second, as statuses leave it.
    pub fn top_speed(&self) -> f32 {
        self.kind.speed * self.body.pace()
    }
}
