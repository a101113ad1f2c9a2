//! How far a calm monster notices someone: its cone, its `notice_range`, and their stealth.

use aggrod_content::Share;

use super::Mind;
use crate::messages::Mode;
use crate::store::{Body, Sides};

impl Mind<'_> {
    /// The sides on which it may have enemies.
    pub fn enemy_sides(&self) -> Sides {
        let of_faction = self.scene.catalog.enemies_of(self.body.side);
        if self.kind.ai.hostile_to.is_some() { of_faction | self.scene.player_sides() } else { of_faction }
    }

    /// For someone on one of those.
    pub fn is_enemy(&self, other: &Body) -> bool {
        self.kind.ai.hostile_to.is_none() || self.scene.is_enemy(self.body, other)
    }

    /// The share of a distance that someone's stealth leaves it.
    pub fn keenness_for(&self, other: &Body) -> f32 {
        let stealth = if self.scene.catalog.has_stealth { self.scene.stealth_of(other) } else { Share(0) };
        1.0 - Share(stealth.0.saturating_sub(self.kind.detection.0)).fraction()
    }

    /// `most` is how far it would notice anyone.
    pub fn notice_range(&self, other: &Body, most: f32) -> f32 {
        let range =
            self.kind.ai.notice_range.as_ref().map(|range| self.scene.value_of(range, Some(self.body), Some(other)));
        range.map_or(most, |range| (range as f32).clamp(0.0, most)) * self.keenness_for(other)
    }

    pub fn has_in_cone(&self, other: &Body) -> bool {
        self.kind.sight_arc >= 360.0 || self.scene.bearing_from(self.body, other.position) <= self.kind.sight_arc / 2.0
    }

    /// For someone within `most`, if nothing is between them. In a fight it misses nobody.
    #[inline]
    pub fn makes_out(&self, other: &Body, most: f32) -> bool {
        let is_within = |range: f32| range >= most || (range > 0.0 && self.distance_to(other.position) <= range);
        !(self.kind.ai.has_keen_senses || self.scene.catalog.has_stealth)
            || self.body.mode != Mode::Idle
            || (is_within(self.notice_range(other, most)) && self.has_in_cone(other))
    }
}
