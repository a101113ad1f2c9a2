//! Formulas, read off a real monster.

use aggrod_content::internals::{Facts, Measure, On, Operator, Question, Subject, Term, Trigger};
use aggrod_content::{Formula, Key};
use glam::Vec3;

use super::imagined::Imagined;
use super::{measures, picks};
use crate::messages::{Cause, Reason};
use crate::senses::Mind;
use crate::store::Occurrence;
use crate::words::measures::Measured;
use crate::words::picks::Picked;

#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub mind: &'a Mind<'a>,
    /// What has just happened.
    pub events: &'a [Occurrence],
    /// The one that `event` means.
    pub event: Option<&'a Occurrence>,
    /// Who `it` is.
    pub candidate: Option<Picked<'a>>,
    /// What a planner supposes in place of what is so.
    pub imagined: Option<&'a Imagined<'a>>,
}

impl Facts for Reading<'_> {
    fn variable(&self, name: Key) -> f64 {
        self.imagined
            .and_then(|imagined| imagined.variable(name))
            .or_else(|| self.mind.variable(name))
            .unwrap_or_else(|| self.mind.scene.variable(None, name))
    }

    fn measure(&self, question: &Question) -> f64 {
        self.ask(question).value
    }

    fn has_happened(&self, trigger: Trigger) -> bool {
        self.events.iter().any(|event| event.trigger == trigger)
    }
}

impl<'a> Reading<'a> {
    pub fn of(mind: &'a Mind<'a>) -> Reading<'a> {
        Reading { mind, events: &[], event: None, candidate: None, imagined: None }
    }

    pub fn about(self, candidate: Picked<'a>) -> Reading<'a> {
        Reading { candidate: Some(candidate), ..self }
    }

    pub fn position(&self) -> Vec3 {
        self.position_of(Picked::of(self.mind.body))
    }

    pub fn position_of(&self, one: Picked) -> Vec3 {
        self.imagined
            .filter(|_| one.marker.is_none())
            .map_or(one.position(), |imagined| imagined.position_of(self.mind, one.body))
    }

    /// A flag is 1 or 0.
    pub fn value(&self, formula: &Formula) -> f64 {
        formula.value(self)
    }

    pub fn holds(&self, formula: &Formula) -> bool {
        self.value(formula) != 0.0
    }

    pub fn ask(&self, question: &Question) -> Measured {
        let subject = match question.subject {
            _ if let Some(value) = self.imagined.and_then(|imagined| imagined.changed(question)) => {
                return measures::number(value);
            }
            _ if let (Measure::Count, Some(pick)) = (question.measure, question.counted) => {
                return measures::count(picks::candidates(*self, pick, &|_| true).len());
            }
            _ if question.measure == Measure::Amount => {
                return measures::number(self.event.map_or(0.0, |event| event.amount));
            }
            _ if let (Measure::Value, Some(name)) = (question.measure, question.name) => {
                return measures::number(self.event.map_or(0.0, |event| event.value(&name)));
            }
            Subject::Picked(pick) => picks::subject(*self, pick),
            Subject::Candidate => self.candidate,
        };
        match question.counted.zip(subject) {
            Some((pick, one)) => {
                let other = picks::subject(*self, pick);
                measures::number(other.map_or(measures::FAR_METRES, |other| {
                    self.position_of(one).distance(self.position_of(other)).into()
                }))
            }
            None if let Some(value) = self.imagined.and_then(|imagined| imagined.measure(self, subject?, question)) => {
                measures::number(value)
            }
            None => measures::measure(self.mind, subject, question),
        }
    }

    /// The part of a formula that settles whether it holds.
    pub fn reason(&self, formula: &Formula) -> Reason {
        self.reason_of(&formula.term)
    }

    fn reason_of(&self, term: &Term) -> Reason {
        let plain = Reason::of(Cause::Holds);
        match term {
            Term::Measure(question) => match self.ask(question) {
                Measured { value: 0.0, .. } => plain,
                measured => measured.reason(question),
            },
            Term::Event(trigger) if let Some(event) = self.events.iter().find(|event| event.trigger == *trigger) => {
                reason_of_event(event)
            }
            Term::Apply(operator @ (Operator::And | Operator::Or), terms) => {
                let settles = |at: usize| operator.is_settled_by(terms[at].value(self));
                self.reason_of(&terms[usize::from(!settles(0) && settles(1))])
            }
            Term::Apply(operator, terms) if operator.compares() => {
                Reason::comparing(Cause::Compared, terms[0].value(self) as f32, terms[1].value(self) as f32)
            }
            Term::Number(_) | Term::Flag(_) | Term::Variable(_) | Term::Event(_) | Term::Apply(..) => plain,
        }
    }
}

pub(crate) fn reason_of_event(event: &Occurrence) -> Reason {
    Reason::of(match event.trigger.on {
        On::Spawn => Cause::OnSpawn,
        On::Engage => Cause::OnEngage,
        On::Kill => Cause::OnKill,
        On::Reset => Cause::OnReset,
        On::Death => Cause::OnDeath,
        On::Signal => Cause::Signal,
        On::HitBy => Cause::HitBy,
        On::HitFromRange => Cause::HitFromRange,
        On::HitInMelee => Cause::HitInMelee,
        On::After => Cause::After,
        On::Scripted => Cause::Scripted,
        // A newer one has no cause of its own, and says what it is.
        on => {
            debug_assert!(on.says.is_some());
            return Reason {
                word: Some(on.name.into()),
                other: event.source,
                ..Reason::comparing(Cause::Holds, event.amount as f32, 0.0)
            };
        }
    })
}
