//! A folder of the rAthena server. The readers take its files as its own loaders do, and `convert` makes rows of them.

mod convert;
mod database;
mod facts;
mod folder;
mod maps;
mod mob_skills;
mod mobs;
mod npc;
mod numbers;
mod skills;
mod yaml;

use std::path::Path;

use folder::Folder;

use crate::draft::Draft;
use crate::{Import, ImportError, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    PreRenewal,
    Renewal,
}

/// How often [`import`] calls its `progress`.
pub const STEPS: u64 = 7;

/// `progress` is told of each step as it starts.
pub fn import(root: &Path, mode: Mode, mut progress: impl FnMut(&'static str)) -> Result<Import, ImportError> {
    let (folder, mut report, mut draft) = (Folder::new(root, mode), Report::default(), Draft::default());
    progress("reading monsters");
    let mobs = mobs::read(&folder, &mut report)?;
    progress("reading skills");
    let (skills, chat) = (skills::read(&folder, &mut report)?, skills::read_chat(&folder, &mut report)?);
    progress("reading skill rows");
    let rows = mob_skills::read(&folder, &mobs, &skills, &mut report)?;
    progress("reading spawns");
    let spawns = npc::read(&folder, &mut report)?;
    progress("reading maps");
    let maps = maps::read(&folder, spawns.iter().map(|spawn| spawn.map.as_str()).collect(), &mut report)?;
    progress("converting");
    convert::monsters(&mobs, &mut draft, &mut report);
    let slaves = convert::slaves(&rows, &mobs, &skills);
    let sources = convert::Sources { mobs: &mobs, skills: &skills, chat: &chat, slaves: &slaves };
    convert::rules(sources, &rows, &mut draft, &mut report);
    convert::zones(&spawns, &maps, &mobs, &mut draft, &mut report)?;
    progress("checking");
    report.skipped.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    Ok(Import { content: draft.check()?, report })
}
