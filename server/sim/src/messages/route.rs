use aggrod_content::Key;
use aggrod_nav::{Path, length_of, nearest_on_segment};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A walk along a path at an even speed. The position at any tick follows from it, here and in a client alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// Metres a second.
    pub speed: f32,
    pub start_tick: u64,
    pub motion: Key,
    pub(crate) points: Path,
    /// The speed before slows and hastes.
    pub(crate) base_speed: f32,
    /// The leg that the walker is on, and how far along the path that starts.
    pub(crate) leg: u32,
    pub(crate) leg_start: f32,
    pub(crate) leg_length: f32,
}

impl Route {
    /// `points` holds at least the start and the end.
    pub(crate) fn new(points: Path, base_speed: f32, pace: f32, start_tick: u64, motion: Key) -> Route {
        let leg_length = points[0].distance(points[1]);
        Route { speed: base_speed * pace, start_tick, motion, points, base_speed, leg: 0, leg_start: 0.0, leg_length }
    }

    /// From where the walker was at `start_tick` to where it stops.
    pub fn points(&self) -> &[Vec3] {
        &self.points
    }

    #[doc(hidden)]
    pub fn end(&self) -> Vec3 {
        self.points[self.points.len() - 1]
    }

    /// Those that the walker has yet to come to.
    pub fn points_ahead(&self) -> &[Vec3] {
        &self.points[self.leg as usize + 1..]
    }

    /// What is left of it for a walker at `position`.
    pub(crate) fn rest_from(&self, position: Vec3) -> Path {
        [position].into_iter().chain(self.points_ahead().iter().copied()).collect()
    }

    pub(crate) fn metres_left(&self, position: Vec3) -> f32 {
        position.distance(self.points_ahead()[0]) + length_of(self.points_ahead())
    }

    /// Passes the legs that a walker who is moved from outside has left behind, and returns the end.
    pub(crate) fn catch_up(&mut self, position: Vec3) -> Vec3 {
        let off = |leg: usize| nearest_on_segment(self.points[leg], self.points[leg + 1], position).distance(position);
        let legs = (self.leg as usize..self.points.len() - 1).rev();
        self.leg = legs.min_by(|&a, &b| off(a).total_cmp(&off(b))).unwrap_or(0) as u32;
        self.end()
    }

    /// The position at `tick`, and whether that is the end.
    pub(crate) fn advance(&mut self, tick: u64, tick_rate: u32) -> (Vec3, bool) {
        let travelled = self.speed * (tick - self.start_tick) as f32 / tick_rate as f32;
        loop {
            let (from, to) = (self.points[self.leg as usize], self.points[self.leg as usize + 1]);
            if travelled < self.leg_start + self.leg_length {
                return (from + (to - from) * ((travelled - self.leg_start) / self.leg_length), false);
            }
            let Some(next) = self.points.get(self.leg as usize + 2) else { return (to, true) };
            self.leg += 1;
            self.leg_start += self.leg_length;
            self.leg_length = to.distance(*next);
        }
    }
}
