//! From what the readers have found to rows of content.

mod conditions;
mod effects;
mod monsters;
mod rules;
mod statuses;
mod zones;

pub(super) use monsters::monsters;
pub(super) use rules::rules;
pub(super) use zones::zones;

use super::mobs::Mobs;
use super::skills::{Chat, Skills};

#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub mobs: &'a Mobs,
    pub skills: &'a Skills,
    pub chat: &'a Chat,
}
