//! A compiled row of `rules`: `on EVENT if FORMULA do VERB(arguments)`, and how often.

use crate::formula::Term;
use crate::words::{Call, On, Question, Reads, Trigger, VerbWord};
use crate::{Fires, Formula, Key, Millis, Share, SkillIndex};

/// No rule fires twice in one thought, which bounds every chain of rules.
pub(crate) const COOLDOWN_MIN: Millis = Millis(100);

#[derive(Clone, Debug)]
pub struct Rule {
    /// What a checkpoint calls it: its name or, for an entry of the `skills` column, `skills:` and that entry's number.
    pub key: Key,
    pub name: Key,
    /// As the row names it.
    pub verb: &'static VerbWord,
    /// What happens as it fires. For a pattern, or a verb that has steps, that is `run`.
    pub call: Call,
    pub fires: Fires,
    pub threshold: Option<Share>,
    pub trigger: Option<Trigger>,
    /// All must hold. The short forms come first.
    pub conditions: Vec<Condition>,
    pub pattern: Option<u32>,
    pub chance: Share,
    /// The least and the most.
    pub first_delay: (Millis, Millis),
    /// The least and the most.
    pub cooldown: (Millis, Millis),
    pub cooldown_group: Option<Key>,
    /// The skill that stands for its `cast_time`.
    pub wind_up: Option<SkillIndex>,
    pub uses: Option<u32>,
    pub priority: i32,
}

impl Rule {
    /// Whether it fires once for each event, however close they come. Any other answers all that wait with one firing.
    pub fn counts_each_event(&self) -> bool {
        self.trigger.is_some() && self.cooldown.1 == COOLDOWN_MIN && !self.verb.is_bodily() && self.wind_up.is_none()
    }

    pub fn is_on(&self, on: On) -> bool {
        self.trigger.is_some_and(|trigger| trigger.on == on)
    }
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub formula: Formula,
    /// It is one word such as `phase:2`, with or without `not`, and `why` has a sentence of its own for it.
    pub is_short: bool,
    pub reads: Reads,
}

impl Condition {
    pub(crate) fn new(formula: Formula, is_short: bool) -> Condition {
        Condition { reads: formula.reads(), formula, is_short }
    }

    /// The one measure of a short form, and whether that must hold or fail.
    pub fn as_short(&self) -> Option<(&Question, bool)> {
        match &*self.formula.term {
            _ if !self.is_short => None,
            Term::Measure(question) => Some((question, true)),
            Term::Apply(_, terms) if let [Term::Measure(question)] = &terms[..] => Some((question, false)),
            _ => None,
        }
    }
}
