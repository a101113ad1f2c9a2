//! A suspicious monster's walk to its clue, and back.

use super::Intent;
use crate::senses::Mind;
use crate::store::{SearchStage, Suspicion};

/// This near to its clue, or to its home, counts as there.
pub(crate) const THERE_METRES: f32 = 1.0;

pub(crate) fn look_into(mind: &Mind, suspicion: Suspicion) -> Option<Intent> {
    let route = mind.body.route.as_ref();
    let to = match suspicion.stage {
        SearchStage::Staring | SearchStage::LookingAround => return route.map(|_| Intent::Stop),
        SearchStage::Approaching => suspicion.clue,
        SearchStage::GoingBack => mind.brain.home,
    };
    let is_on_course = route.is_some_and(|route| route.end().distance(to) <= THERE_METRES);
    (!is_on_course && !mind.brain.is_queued_for_path && mind.has_way_to(to)).then_some(Intent::Stroll { to })
}
