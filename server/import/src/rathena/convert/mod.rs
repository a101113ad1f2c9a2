//! From what the readers have found to rows of content.

mod actions;
mod casts;
mod classes;
mod conditions;
mod effects;
mod modes;
mod monsters;
mod rules;
mod skill_use;
mod zones;

use std::collections::BTreeSet;

pub(super) use monsters::monsters;
pub(super) use rules::rules;
pub(super) use zones::zones;

use super::mob_skills::Uses;
use super::mobs::Mobs;
use super::skills::{Chat, Skills};

#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub mobs: &'a Mobs,
    pub skills: &'a Skills,
    pub chat: &'a Chat,
    /// The ids of the types that some row summons as slaves.
    pub slaves: &'a BTreeSet<String>,
}

pub(super) fn slaves(uses: &Uses, mobs: &Mobs, skills: &Skills) -> BTreeSet<String> {
    let summons = uses.values().flatten().filter(|row| skills[&row.skill].name() == "NPC_SUMMONSLAVE");
    summons.flat_map(|row| row.values.iter().map_while(|id| mobs.get(id))).map(|mob| mob.id.clone()).collect()
}
