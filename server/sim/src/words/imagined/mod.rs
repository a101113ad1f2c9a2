//! A monster and its surroundings as a planner imagines them: what is so, with what its steps would have changed.

mod courses;
mod steps;
mod verbs;

use aggrod_content::Key;
use aggrod_content::internals::{Imaginable, Measure, Question, Slot};
pub(crate) use courses::Courses;
use glam::{Vec3, Vec3Swizzles};
pub(crate) use steps::{Hitch, Imagination, holds_with_luck};

use super::Reading;
use super::measures::{FAR_METRES, FRONT_DEGREES};
use super::picks::Picked;
use crate::messages::Reach;
use crate::senses::Mind;
use crate::store::Body;

#[derive(Clone, Copy)]
pub(crate) struct Imagined<'a> {
    imaginable: &'a Imaginable,
    state: &'a [f64],
    courses: &'a Courses,
    future: usize,
    /// In a prediction.
    roll: Option<f64>,
    pub chosen: Option<Vec3>,
}

/// Reads things as they are, but for the slots that the monster holds, which count as free.
pub(crate) fn as_a_planner<T>(real: &Reading, read: impl FnOnce(&Reading) -> T) -> T {
    let (imaginable, courses) = Default::default();
    let imagined =
        Imagined { imaginable: &imaginable, state: &[], courses: &courses, future: 0, roll: None, chosen: None };
    read(&Reading { imagined: Some(&imagined), ..*real })
}

impl Imagined<'_> {
    #[inline]
    pub(super) fn variable(&self, name: Key) -> Option<f64> {
        self.imaginable.variable(name).map(|at| self.state[at])
    }

    /// If it is one that steps can change.
    pub(super) fn changed(&self, question: &Question) -> Option<f64> {
        self.imaginable.measure(question).map(|at| self.state[at])
    }

    fn slot(&self, slot: Slot) -> Option<f64> {
        self.imaginable.slot(slot).map(|at| self.state[at])
    }

    pub(super) fn seconds(&self) -> f32 {
        self.slot(Slot::Seconds).unwrap_or(0.0) as f32
    }

    pub(super) fn position_of(&self, mind: &Mind, body: &Body) -> Vec3 {
        match self.imaginable.slot(Slot::X) {
            _ if body.id != mind.body.id => self.courses.position(self.future, body, self.seconds()),
            Some(at) => Vec3::from_array([0, 1, 2].map(|axis| self.state[at + axis] as f32)),
            None => body.position,
        }
    }

    /// `None` for one that is as it really is.
    pub(super) fn measure(&self, reading: &Reading, subject: Picked, question: &Question) -> Option<f64> {
        let mind = reading.mind;
        match question.measure {
            Measure::Roll => self.roll,
            Measure::ExpectedTime => self.slot(Slot::Seconds),
            Measure::ExpectedHits => self.slot(Slot::Hits),
            Measure::ExpectedDamage => self.slot(Slot::Damage),
            // A slot that it holds is one that it can plan with.
            Measure::FreeSlots => Some(mind.free_slots(question.name?).count() as f64),
            measure if measure.is_of_position() => {
                self.of_position(mind, subject, reading.position_of(subject), question)
            }
            _ => None,
        }
    }

    fn of_position(&self, mind: &Mind, subject: Picked, there: Vec3, question: &Question) -> Option<f64> {
        let here = self.position_of(mind, mind.body);
        let distance_to = |id| here.distance(self.position_of(mind, mind.other(id)));
        if here == mind.body.position && self.seconds() == 0.0 {
            return None;
        }
        Some(match question.measure {
            Measure::X => there.x.into(),
            Measure::Y => there.y.into(),
            Measure::Z => there.z.into(),
            Measure::Distance => here.distance(there).into(),
            Measure::InMelee => mind.is_in_melee(here.distance(there)).into(),
            Measure::InArea => mind.scene.is_in_area(question.name?, there).into(),
            Measure::Facing => {
                let (facing, way) = (mind.scene.facing_of(subject.body), (here - there).xz());
                (libm::atan2f(facing.perp_dot(way), facing.dot(way)).abs().to_degrees() <= FRONT_DEGREES).into()
            }
            Measure::HomeDistance => here.distance(mind.brain.home).into(),
            Measure::EnemyDistance => {
                let seen = mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen);
                seen.map(|entry| f64::from(distance_to(entry.id))).reduce(f64::min)?.min(FAR_METRES)
            }
            Measure::TargetBeyond => (f64::from(distance_to(mind.body.target?)) > question.number).into(),
            Measure::TargetInRange => {
                let target = mind.body.target?;
                (distance_to(target) <= mind.range_to(mind.other(target))).into()
            }
            _ => return None,
        })
    }
}
