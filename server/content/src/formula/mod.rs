//! Conditions and numbers with arithmetic, such as `lean + sway > 8 and not phase:2`.

mod names;
mod operator;
mod parse;
mod parts;

use std::fmt;
use std::sync::Arc;

pub use operator::Operator;
pub(crate) use parse::is_name;
use strum::Display;

use crate::Key;
use crate::problem::quoted;
use crate::words::{Measure, Pick, Question, Reads, Subject, Trigger};

/// No number is larger than this either way, so that none is ever infinite.
pub const NUMBER_MAX: f64 = 1e15;

/// What the name of a zone's variable or measure starts with.
pub const ZONE_PREFIX: &str = "zone.";
/// The one measure that can be set as a variable can.
pub const ZONE_HOUR: &str = "zone.hour";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Type {
    Number,
    /// Yes or no, which are held as 1 and 0.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable {
    pub name: Key,
    pub kind: Type,
    /// Its value at spawn and after a reset.
    pub start: f64,
}

impl Variable {
    /// From its name, and the text of its value at the start.
    pub(crate) fn declare(name: &str, start: &str) -> Result<Variable, String> {
        if !is_name(name) {
            return Err(format!("{} is taken or is no name; use letters, digits and _", quoted(name)));
        }
        let (sign, size) = start.strip_prefix('-').map_or((1.0, start), |size| (-1.0, size));
        let (kind, start) = match size.to_lowercase().parse::<Formula>().as_ref().map(|formula| &*formula.term) {
            Ok(Term::Number(size)) => (Type::Number, sign * size + 0.0),
            Ok(Term::Flag(flag)) if sign > 0.0 => (Type::Flag, f64::from(*flag)),
            _ => return Err(format!("{} is neither a number, yes nor no", quoted(start))),
        };
        Ok(Variable { name: name.into(), kind, start })
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formula {
    /// Its one spelling.
    pub text: Key,
    #[doc(hidden)]
    pub term: Arc<Term>,
    /// The most that it reads. A built-in one claims all, as the picks that it names may not be built yet.
    #[doc(hidden)]
    pub reads_at_most: Reads,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(f64),
    Flag(bool),
    Variable(Key),
    Measure(Question),
    Event(Trigger),
    Apply(Operator, Vec<Term>),
}

/// What a formula reads: a real monster, or one that is only imagined. A flag is 1 or 0.
pub trait Facts {
    fn variable(&self, name: Key) -> f64;

    fn measure(&self, question: &Question) -> f64;

    fn has_happened(&self, trigger: Trigger) -> bool;
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl Formula {
    /// A formula of a monster that has these variables, which win over built-in words of the same name. With it come
    /// doubts, which are worth a warning.
    #[doc(hidden)]
    pub fn read(
        text: &str,
        wanted: Option<Type>,
        variables: &[Variable],
        picks: &[Pick],
    ) -> Result<(Formula, Vec<String>), String> {
        let (formula, doubts) = Formula::read_about_someone(text, wanted, variables, picks)?;
        if formula.questions().any(|question| question.subject == Subject::Candidate) {
            return Err("`it` is whoever a pick is looking at, and this is no pick".to_owned());
        }
        Ok((formula, doubts))
    }

    /// The same for a pick or an effect, which can speak of `it`.
    pub(crate) fn read_about_someone(
        text: &str,
        wanted: Option<Type>,
        variables: &[Variable],
        picks: &[Pick],
    ) -> Result<(Formula, Vec<String>), String> {
        let is_declared = |name: &str| variables.iter().any(|variable| variable.name == name);
        let (mut formula, doubts) = parse::parse(text, &is_declared, &|name| Pick::find(name, picks))?;
        formula.reads_at_most = formula.reads();
        match formula.term.type_of(variables)? {
            found if wanted.is_none_or(|wanted| found == wanted) => Ok((formula, doubts)),
            Type::Number => {
                Err(format!("{formula} is a number and needs a value to compare with, as in {formula} >= 2"))
            }
            Type::Flag => Err(format!("{formula} is yes or no, and a number is needed")),
        }
    }

    /// For a text that this crate has written itself.
    pub(crate) fn built_in(text: &str) -> Formula {
        parse::parse(text, &|_| false, &|name| Pick::find(name, &[])).expect("a built-in formula is well formed").0
    }

    #[doc(hidden)]
    #[inline]
    pub fn value(&self, facts: &impl Facts) -> f64 {
        self.term.value(facts)
    }

    pub(crate) fn reads(&self) -> Reads {
        self.term.reads()
    }

    fn terms(&self) -> impl Iterator<Item = &Term> {
        self.term.all()
    }

    #[doc(hidden)]
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.terms().filter_map(|term| if let Term::Measure(question) = term { Some(question) } else { None })
    }

    #[doc(hidden)]
    pub fn triggers(&self) -> impl Iterator<Item = Trigger> {
        self.terms().filter_map(|term| if let Term::Event(trigger) = *term { Some(trigger) } else { None })
    }

    /// Those that it asks about with `in_state`.
    pub(crate) fn states(&self) -> impl Iterator<Item = Key> {
        self.questions().filter(|question| question.measure == Measure::InState).filter_map(|question| question.name)
    }

    /// Whether it is one number, with or without a sign.
    pub(crate) fn is_literal(&self) -> bool {
        !self.text.contains(' ') && self.terms().all(|term| matches!(term, Term::Number(_) | Term::Apply(..)))
    }
}

impl Term {
    pub(crate) fn reads(&self) -> Reads {
        let reads = |term: &Term| match term {
            Term::Number(_) | Term::Flag(_) | Term::Apply(..) => Reads::empty(),
            Term::Variable(name) if name.starts_with(ZONE_PREFIX) => Reads::OTHERS,
            Term::Variable(_) => Reads::SELF,
            Term::Measure(question) => question.reads(),
            Term::Event(trigger) => trigger.on.reads,
        };
        self.all().map(reads).collect()
    }

    pub fn value(&self, facts: &impl Facts) -> f64 {
        match self {
            Term::Number(number) => *number,
            Term::Flag(flag) => (*flag).into(),
            Term::Variable(name) => facts.variable(*name),
            Term::Measure(question) => facts.measure(question),
            Term::Event(trigger) => facts.has_happened(*trigger).into(),
            Term::Apply(operator, terms) => {
                let first = terms[0].value(facts);
                let second = terms.get(1).filter(|_| !operator.is_settled_by(first));
                operator.apply(first, second.map_or(0.0, |term| term.value(facts)))
            }
        }
    }

    fn type_of(&self, variables: &[Variable]) -> Result<Type, String> {
        let (operator, terms) = match self {
            Term::Flag(_) | Term::Event(_) => return Ok(Type::Flag),
            Term::Number(_) => return Ok(Type::Number),
            Term::Measure(question) => return Ok(question.measure.kind()),
            Term::Variable(name) => return names::variable(*name, variables).map(|variable| variable.kind),
            Term::Apply(operator, terms) => (*operator, terms),
        };
        let types = terms.iter().map(|term| term.type_of(variables)).collect::<Result<Vec<_>, _>>()?;
        let taken = match operator {
            Operator::Or | Operator::And | Operator::Not => Type::Flag,
            Operator::Equal | Operator::Unequal => types[0],
            _ => Type::Number,
        };
        match types.into_iter().find(|&given| given != taken) {
            Some(given) => Err(format!("`{operator}` needs a {taken} here, and has a {given}")),
            None => Ok(if operator.compares() { Type::Flag } else { taken }),
        }
    }
}
