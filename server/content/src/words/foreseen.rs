//! What a planner expects of each verb, with no `effects` written.

use super::{Amount, Assignment, Call, Destination, Measure, Pick, Question, Subject, Verb};
use crate::Skill;

#[derive(Clone, Copy, Debug)]
pub enum Foreseen<'a> {
    /// To within a distance.
    Walk(&'a Destination, Option<&'a Amount>),
    Blink(&'a Destination),
    /// Each to a distance from its target.
    Chase(Option<&'a Amount>),
    BackOff(Option<&'a Amount>),
    /// For a time.
    Occupy(crate::Key, Option<&'a Amount>),
    Stand(Option<&'a Amount>),
    /// One basic attack.
    Strike,
    Cast {
        at: Option<&'a Destination>,
        towards: Option<&'a Destination>,
    },
    Set(&'a [Assignment]),
    Phase(&'a Amount),
    Nothing,
}

/// What a verb does to the answer to one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alteration {
    BecomesTrue,
    Adds(f64),
    /// The HP of its target, by what it heals less what it takes.
    Health,
    Phase,
}

impl Call {
    #[inline]
    pub fn foreseen(&self) -> Foreseen<'_> {
        match &self.verb {
            Verb::MoveTo(own) => Foreseen::Walk(&own.to, own.within.as_ref()),
            Verb::Blink(own) => Foreseen::Blink(&own.to),
            Verb::Chase(own) => Foreseen::Chase(own.distance.as_ref()),
            Verb::Fight(_) => Foreseen::Chase(None),
            Verb::BackOff(own) => Foreseen::BackOff(own.distance.as_ref()),
            Verb::Occupy(own) => Foreseen::Occupy(own.thing, own.duration.as_ref()),
            Verb::Stand(own) => Foreseen::Stand(own.duration.as_ref()),
            Verb::Attack(_) => Foreseen::Strike,
            Verb::Skill(own) => Foreseen::Cast { at: own.at.as_ref(), towards: own.towards.as_ref() },
            Verb::Trigger(own) => Foreseen::Cast { at: own.at.as_ref(), towards: own.towards.as_ref() },
            Verb::Set(own) => Foreseen::Set(&own.values),
            Verb::SetPhase(own) => Foreseen::Phase(&own.phase),
            _ if self.skill.is_some() => Foreseen::Cast { at: None, towards: None },
            _ => Foreseen::Nothing,
        }
    }

    pub(crate) fn is_at_chosen(&self) -> bool {
        self.places().any(|place| matches!(place.base(), Destination::Landmark(super::Landmark::Chosen)))
    }

    /// `skill` is its own, if it has one.
    #[inline]
    pub fn alters(&self, skill: Option<&Skill>, question: &Question) -> Option<Alteration> {
        let is_of = |pick: Pick| question.subject == Subject::Picked(pick);
        let (is_of_target, is_of_self) = (self.target.is_some_and(is_of), is_of(Pick::Itself));
        let is_its_status =
            skill.and_then(|skill| skill.applies.as_ref()).is_some_and(|status| Some(status.id) == question.name);
        match (question.measure, self.foreseen()) {
            (Measure::Phase, Foreseen::Phase(_)) if is_of_self => Some(Alteration::Phase),
            (Measure::Hp | Measure::HpPoints, Foreseen::Strike) if is_of(Pick::Current) => Some(Alteration::Health),
            (Measure::Hp | Measure::HpPoints, _)
                if is_of_target && skill.is_some_and(|skill| skill.heal > 0 || skill.does_damage()) =>
            {
                Some(Alteration::Health)
            }
            (Measure::HasStatus, _) if is_of_target && is_its_status => Some(Alteration::BecomesTrue),
            (Measure::Stacks, _) if is_of_target && is_its_status => Some(Alteration::Adds(1.0)),
            (Measure::Resource, _) if is_of_self => skill?
                .prices
                .iter()
                .find(|(id, _)| Some(*id) == question.name)
                .map(|&(_, price)| Alteration::Adds(-f64::from(price))),
            _ => None,
        }
    }
}

impl Foreseen<'_> {
    pub(crate) fn moves(self) -> bool {
        !matches!(self, Foreseen::Stand(_) | Foreseen::Set(_) | Foreseen::Phase(_) | Foreseen::Nothing)
    }
}

impl Measure {
    /// Whether a planner works it out from where it imagines everyone.
    #[inline]
    pub fn is_of_position(self) -> bool {
        use Measure::*;
        matches!(
            self,
            X | Y
                | Z
                | Distance
                | DistanceTo
                | InMelee
                | InArea
                | Facing
                | HomeDistance
                | EnemyDistance
                | TargetBeyond
                | TargetInRange
        )
    }

    pub(crate) fn is_tally(self) -> bool {
        matches!(self, Measure::ExpectedTime | Measure::ExpectedHits | Measure::ExpectedDamage)
    }
}

impl Question {
    #[inline]
    pub fn about_itself(measure: Measure, name: crate::Key) -> Question {
        Question { text: name, subject: Subject::ITSELF, measure, number: 0.0, name: Some(name), counted: None }
    }

    /// However each is spelt.
    #[inline]
    pub fn asks_the_same_as(&self, other: &Question) -> bool {
        self.measure == other.measure && *self == Question { text: self.text, ..*other }
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = Pick> + use<> {
        let subject = if let Subject::Picked(pick) = self.subject { Some(pick) } else { None };
        subject.into_iter().chain(self.counted)
    }
}
