//! A suspicious monster's walk to its clue, and back.

use glam::Vec3;

use super::Intent;
use crate::senses::Mind;
use crate::store::{SearchStage, Suspicion};

/// This near to its clue, or to its home, counts as there.
pub(crate) const THERE_METRES: f32 = 1.0;

/// Or a few thrown stones would lead it across the map, or down a ledge. One that occupies a thing only looks.
pub(crate) fn is_worth_a_walk(mind: &Mind, clue: Vec3) -> bool {
    let (centre, limit) = mind.territory().unwrap_or((mind.brain.home, mind.kind.home_range));
    centre.distance(clue) <= limit && mind.scene.map.connects(clue, mind.brain.home) && mind.body.seat().is_none()
}

pub(crate) fn look_into(mind: &Mind, suspicion: Suspicion) -> Option<Intent> {
    let route = mind.body.route.as_ref();
    let to = match suspicion.stage {
        SearchStage::Staring | SearchStage::LookingAround => return route.map(|_| Intent::Stop),
        SearchStage::Approaching if !is_worth_a_walk(mind, suspicion.clue) => return None,
        SearchStage::Approaching => suspicion.clue,
        SearchStage::GoingBack => mind.brain.home,
    };
    let is_on_course = route.is_some_and(|route| route.end().distance(to) <= THERE_METRES);
    (!is_on_course && !mind.brain.is_queued_for_path && mind.has_way_to(to)).then_some(Intent::Stroll { to })
}
