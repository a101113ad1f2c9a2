//! A skill row with all that bears on it, and what becomes of it.

use super::Sources;
use super::conditions::Moment;
use crate::draft::Row;
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::Mob;
use crate::rathena::skills::Skill;
use crate::report::Gap;

#[derive(Clone, Copy)]
pub(super) struct Use<'a> {
    pub sources: Sources<'a>,
    pub row: &'a SkillUse,
    /// All of its monster's.
    pub rows: &'a [SkillUse],
    pub skill: &'a Skill,
    pub mob: &'a Mob,
    pub moment: &'a Moment,
    /// Its rule's.
    pub name: &'a str,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// The cells of the rule that say what it does.
    pub cells: Row,
    /// Further rules, as one has only one action.
    pub sequels: Vec<Row>,
    pub is_only_a_name: bool,
    /// Whether it uses a skill, whose cooldown runs from the start of its cast.
    pub is_cast: bool,
    pub gap: Option<Gap>,
}

/// Why a row becomes no rule. Without a gap, the source would do nothing with it either.
pub(super) struct Skip {
    pub cause: String,
    pub gap: Option<Gap>,
}

impl Skip {
    pub fn unused(cause: impl Into<String>) -> Skip {
        Skip { cause: cause.into(), gap: None }
    }

    pub fn lacking(cause: impl Into<String>) -> Skip {
        Skip { cause: cause.into(), gap: Some(Gap::Lacks("there is no word for its state or condition")) }
    }
}

pub(super) fn act(action: &str) -> Row {
    Row::default().with("action", action)
}
