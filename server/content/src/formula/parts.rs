//! Taking a formula apart.

use std::fmt;

use super::{Operator, Term};
use crate::words::Measure;

impl Term {
    /// Itself, and every term within it.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Term> {
        let mut open = vec![self];
        std::iter::from_fn(move || {
            let term = open.pop()?;
            if let Term::Apply(_, terms) = term {
                open.extend(terms);
            }
            Some(term)
        })
    }

    /// What `and` joins.
    pub fn parts(&self) -> Vec<&Term> {
        match self {
            Term::Apply(Operator::And, terms) => terms.iter().flat_map(Term::parts).collect(),
            _ => vec![self],
        }
    }

    /// Whether it asks about `roll`.
    #[inline]
    pub fn is_luck(&self) -> bool {
        match self {
            Term::Measure(question) => question.measure == Measure::Roll,
            Term::Apply(_, terms) => terms.iter().any(Term::is_luck),
            Term::Number(_) | Term::Flag(_) | Term::Variable(_) | Term::Event(_) => false,
        }
    }
}

/// For a part of a formula. A whole one has its own text.
impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Operator::*;
        let inner = |term: &Term| match term {
            Term::Apply(Min | Max | Mod | Abs | Floor, _) => term.to_string(),
            Term::Apply(..) => format!("({term})"),
            _ => term.to_string(),
        };
        match self {
            Term::Number(number) => number.fmt(out),
            Term::Flag(flag) => out.write_str(if *flag { "yes" } else { "no" }),
            Term::Variable(name) => name.fmt(out),
            Term::Measure(question) => question.text.fmt(out),
            Term::Event(trigger) => trigger.fmt(out),
            Term::Apply(operator @ (Min | Max | Mod | Abs | Floor), terms) => {
                write!(out, "{operator}({})", terms.iter().map(Term::to_string).collect::<Vec<_>>().join(", "))
            }
            Term::Apply(Not, terms) => write!(out, "not {}", inner(&terms[0])),
            Term::Apply(operator, terms) => {
                out.write_str(&terms.iter().map(inner).collect::<Vec<_>>().join(&format!(" {operator} ")))
            }
        }
    }
}
