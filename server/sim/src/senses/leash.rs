//! Whom a monster's chase rule lets it fight.

use aggrod_content::{Millis, Order};
use glam::Vec3;

use super::Mind;
use crate::messages::{Cause, Detail, Mode, Reason, Role};
use crate::store::Body;

/// No pet fights farther from its owner than this, and one that has fallen so far behind is teleported.
pub(crate) const PET_LEASH_METRES: f32 = 40.0;

/// The chase rule ends no fight so soon after a push, or a pull from far off.
pub(crate) const GRACE_TIME: Millis = Millis(1800);
/// A tether is this much longer than the gap that it excuses, as the way may bend.
pub(crate) const TETHER_SLACK_METRES: f32 = 5.0;

/// After a fight that came to nothing, it starts no other for this long, whatever happens.
const PAUSE_TIME: Millis = Millis(1000);

impl<'a> Mind<'a> {
    /// The player whose pet it is.
    pub fn master(&self) -> Option<&'a Body> {
        self.body.owner.filter(|_| self.body.role == Role::Pet).map(|owner| self.other(owner))
    }

    /// The middle and radius of the ground on which it fights, if that has a limit.
    pub fn territory(&self) -> Option<(Vec3, f32)> {
        match (self.master(), self.kind.home_range_limit) {
            (Some(master), limit) => Some((master.position, limit.unwrap_or(f32::MAX).min(PET_LEASH_METRES))),
            (None, limit) => limit
                .filter(|_| self.arena().is_none())
                .map(|limit| (self.brain.home, limit.max(self.reach_of_owner()))),
        }
    }

    /// An add that appears far off must be able to come to its owner's fight.
    fn reach_of_owner(&self) -> f32 {
        let Some(owner) = self.body.owner else { return 0.0 };
        let brain = &self.scene.state.brains[owner];
        let limit = self.scene.catalog.monster(brain.kind).home_range_limit.or(self.kind.home_range_limit);
        self.brain.home.distance(brain.home) + limit.unwrap_or(0.0)
    }

    /// Why its chase rule forbids this enemy, if it does. One is allowed who can be hit from within its territory.
    pub fn breach_by(&self, enemy: &Body, distance: f32) -> Option<Reason> {
        if self.brain.order().is_some_and(|standing| standing.order == Order::Attack) {
            return None;
        }
        if let Some(arena) = self.arena() {
            let is_outside = !self.scene.is_in_area(arena, enemy.position);
            return is_outside.then(|| Reason::of(Cause::TargetTooFar).about(enemy.id).with(Detail::OutsideArena));
        }
        let tether = if self.body.target == Some(enemy.id) { self.fight.effort.tether } else { 0.0 };
        if let Some(limit) = self.kind.target_distance_limit.filter(|limit| distance > limit.max(tether)) {
            return Some(Reason::comparing(Cause::TargetTooFar, distance, limit).about(enemy.id));
        }
        let (centre, limit) = self.territory()?;
        let away = centre.distance(enemy.position);
        // A pet turns back as soon as it is outside, so its enemy must be inside.
        let is_out = away > limit && (self.body.role == Role::Pet || away > limit + self.range_to(enemy));
        is_out.then(|| Reason::comparing(Cause::TooFarFromHome, away, limit).about(enemy.id).with(Detail::BeyondLeash))
    }

    /// Why a pet may not fight at all just now.
    pub fn pet_recall(&self) -> Option<Reason> {
        let (master, (_, limit)) = self.master().zip(self.territory())?;
        let distance = self.distance_to(master.position);
        match master.is_in_safe_area {
            true => Some(Reason::of(Cause::NobodyInReach).about(master.id).with(Detail::OwnerIsSafe)),
            false => (distance > limit)
                .then(|| Reason::comparing(Cause::TooFarFromHome, distance, limit).with(Detail::FarFromOwner)),
        }
    }

    /// Whether its chase rule ends no fight just now.
    pub fn is_leash_suspended(&self) -> bool {
        self.scene.now < self.fight.leash_from || self.body.is_pinned() || self.body.held_by().is_some()
    }

    /// Whether it is itself the cause if its target gets farther away.
    pub fn is_giving_ground(&self) -> bool {
        let body = self.body;
        let is_busy =
            body.swing.is_some_and(|swing| !self.scene.catalog.skill(swing.skill).is_basic || body.route.is_none());
        is_busy || self.fight.is_backing_off || body.mode != Mode::Fighting
    }

    /// Whether a fight has come to nothing lately, and nothing has happened since to make one with this enemy any better.
    pub fn shuns(&self, enemy: &Body) -> bool {
        let (scene, until) = (self.scene, self.brain.shuns_until);
        if scene.now >= until {
            return false;
        }
        let since = until.saturating_sub(scene.settings.truce_time.0.into());
        let is_new = enemy.is_player() && scene.state.brains[enemy.id].fade_until > since;
        let is_news_for_pet =
            self.master().is_some_and(|master| master.has_moved_since(since) || enemy.attacked_at >= since);
        let has_door_moved = || scene.state.doors.iter().any(|door| door.changed_at.is_some_and(|time| time >= since));
        scene.now < since + PAUSE_TIME
            || !(is_new || enemy.has_moved_since(since) || is_news_for_pet || has_door_moved())
    }
}
