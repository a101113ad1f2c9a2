//! What verbs take: their parameters as declared, and their arguments as compiled.

use super::{Destination, Pick};
use crate::formula::Facts;
use crate::schema::{Blank, Column, Kind};
use crate::{Formula, Key, Order, SkillIndex, Style, Temperament};

/// In a row of `rules`, an argument stands in the column of its name or in `arguments`. In a graph, the first stands
/// after the verb's own key, and the others beside it.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub about: &'static str,
    pub takes: Takes,
    pub blank: Blank,
}

#[derive(Clone, Copy, Debug)]
pub enum Takes {
    /// An id, a reference or a choice.
    Name(Kind),
    /// One or more references.
    Names(Kind),
    /// A number of this kind, a range of two, or a formula.
    Amount(Kind),
    /// The same, with no limits.
    Formula,
    /// A formula that is yes or no.
    Condition,
    Skill(SkillUse),
    Door,
    /// A marker, or a set.
    Marker,
    /// Anyone whom the verb's skill can be used on.
    Target,
    Enemy,
    /// Anyone, or any markers.
    Anything,
    /// The name of a pick from memory.
    Memory,
    Destination,
    /// Formulas, each under the name of a variable.
    Assignments,
    /// Formulas, each under a name that its reader knows.
    Values,
}

/// What a verb needs of its skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillUse {
    Any,
    Heal,
    Buff,
    Debuff,
}

impl Parameter {
    pub(super) const fn of(takes: Takes) -> Parameter {
        Parameter { name: "", about: "", takes, blank: Blank::Nothing }
    }

    pub(super) const fn name(column: Column) -> Parameter {
        Parameter::of(Takes::Name(column.kind))
    }

    pub(super) const fn amount(column: Column) -> Parameter {
        Parameter::of(Takes::Amount(column.kind))
    }

    pub(super) const fn required(self) -> Parameter {
        Parameter { blank: Blank::Error, ..self }
    }

    pub(super) const fn or(self, default: &'static str) -> Parameter {
        Parameter { blank: Blank::Default(default), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Fixed(f64),
    /// The least and the most.
    Range(f64, f64),
    Formula(Formula),
}

/// A number that may be known only when its verb starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub number: Number,
    /// A formula's value is brought within these.
    pub(crate) limits: (f64, f64),
    pub(crate) is_whole: bool,
    /// Its place among the verb's parameters, so that two ranges of one verb roll apart.
    pub(crate) place: u32,
}

impl Amount {
    /// `roll` is given its place among the parameters, and gives a number from 0 to 1, which is left out.
    #[inline]
    pub fn value(&self, facts: &impl Facts, roll: impl FnOnce(u32) -> f64) -> f64 {
        let value = match self.number {
            Number::Fixed(number) => return number,
            Number::Range(least, most) => least + (most - least + f64::from(self.is_whole)) * roll(self.place),
            Number::Formula(ref formula) => formula.value(facts).clamp(self.limits.0, self.limits.1),
        };
        if self.is_whole { value.floor() } else { value }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Number::Formula(formula) = &self.number { Some(formula) } else { None }
    }

    pub fn most(&self) -> f64 {
        match self.number {
            Number::Fixed(most) | Number::Range(_, most) => most,
            Number::Formula(_) => self.limits.1,
        }
    }
}

/// That go with one signal, question or answer.
pub const VALUES_MAX: usize = 16;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub variable: Key,
    pub value: Formula,
}

impl Assignment {
    pub fn is_of_zone(&self) -> bool {
        self.variable.starts_with(crate::formula::ZONE_PREFIX)
    }
}

#[derive(Clone, Debug)]
pub enum Argument {
    Blank,
    Name(Key),
    Names(Vec<Key>),
    Amount(Amount),
    Skill(SkillIndex),
    Pick(Pick),
    Destination(Destination),
    Assignments(Vec<Assignment>),
}

/// From an argument to the field of a verb.
pub(super) trait FromArgument: Sized {
    fn from_argument(argument: &Argument) -> Option<Self>;
}

macro_rules! from_argument {
    ($($type:ty: $variant:ident),+) => {$(
        impl FromArgument for $type {
            fn from_argument(argument: &Argument) -> Option<Self> {
                if let Argument::$variant(inner) = argument { Some(Clone::clone(inner)) } else { None }
            }
        }
    )+};
}

from_argument!(
    Key: Name, Vec<Key>: Names, Amount: Amount, SkillIndex: Skill, Pick: Pick, Destination: Destination,
    Vec<Assignment>: Assignments
);

macro_rules! from_name {
    ($($type:ty),+) => {$(
        impl FromArgument for $type {
            fn from_argument(argument: &Argument) -> Option<Self> {
                Key::from_argument(argument)?.parse().ok()
            }
        }
    )+};
}

from_name!(Order, Style, Temperament);

impl<T: FromArgument> FromArgument for Option<T> {
    fn from_argument(argument: &Argument) -> Option<Self> {
        if matches!(argument, Argument::Blank) { Some(None) } else { T::from_argument(argument).map(Some) }
    }
}
