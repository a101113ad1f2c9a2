//! `mob_skill_db.txt`: which monster uses which skill, and when.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::folder::Folder;
use super::mobs::{Mob, Mobs, bits};
use super::numbers::{any_base, decimal};
use super::skills::Skills;
use crate::report::{ImportError, Note, Origin, Report};

const FILE: &str = "mob_skill_db.txt";
const COLUMNS: usize = 19;
const ROWS_PER_MOB_MAX: usize = 50;
const DELAY_MS_MAX: i64 = 86_400_000;

#[derive(Clone, Debug)]
pub(super) struct SkillUse {
    pub origin: Origin,
    pub state: String,
    pub skill: i64,
    pub level: i64,
    /// In ten-thousandths, for each time that the server looks.
    pub rate: i64,
    pub cast_ms: i64,
    pub delay_ms: i64,
    pub is_cancelable: bool,
    pub target: String,
    pub condition: String,
    /// A number, or the name of a status.
    pub argument: String,
    pub values: [i64; 5],
    pub emotion: Option<i64>,
    pub chat: i64,
}

/// By monster, in the order in which they are tried.
pub(super) type Uses = BTreeMap<i64, Vec<SkillUse>>;

pub(super) fn read(folder: &Folder, mobs: &Mobs, skills: &Skills, report: &mut Report) -> Result<Uses, ImportError> {
    let (own, mut uses) = (folder.of_mode("db", FILE), Uses::new());
    if !folder.has(&own) {
        report.warnings.push(Note::in_file(&own, "it is missing, so monsters have no skills from it"));
    }
    for file in [own, format!("db/import/{FILE}")].into_iter().filter(|file| folder.has(file)) {
        let (text, file): (_, Arc<str>) = (folder.text(&file)?, file.into());
        let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default().trim()).zip(1..);
        for (text, line) in lines.filter(|(text, _)| !text.is_empty()) {
            let origin = Origin { file: file.clone(), line };
            if let Err(cause) = add(text, &origin, &mut uses, mobs, skills) {
                report.rules_skipped += 1;
                report.skipped.push(origin.note(cause));
            }
        }
    }
    spread_shared_rows(&mut uses, mobs);
    for extra in uses.values_mut().flat_map(|own| own.split_off(own.len().min(ROWS_PER_MOB_MAX))) {
        report.rules_skipped += 1;
        report.skipped.push(extra.origin.note(format!("the monster has {ROWS_PER_MOB_MAX} skill rows already")));
    }
    Ok(uses)
}

fn add(text: &str, origin: &Origin, uses: &mut Uses, mobs: &Mobs, skills: &Skills) -> Result<(), String> {
    let cells: Vec<_> = text.split(',').map(str::trim).collect();
    if cells.len() != COLUMNS {
        return Err(format!("the row has {} columns, and needs {COLUMNS}", cells.len()));
    }
    let (number, word) = (|at: usize| decimal(cells[at]).unwrap_or(0), |at: usize| cells[at].to_ascii_lowercase());
    let (mob, skill) = (number(0), number(3));
    if !mobs.contains_key(&mob) && !(-3..0).contains(&mob) {
        return Err(format!("there is no monster {mob}"));
    }
    if word(1) == "clear" {
        uses.remove(&mob);
        return Ok(());
    }
    if !skills.contains_key(&skill) {
        return Err(format!("there is no skill {skill}"));
    }
    uses.entry(mob).or_default().push(SkillUse {
        origin: origin.clone(),
        state: word(2),
        skill,
        level: number(4).clamp(1, 100),
        // The server takes 0 as its least rate.
        rate: number(5).clamp(1, 10_000),
        cast_ms: number(6).clamp(0, 60_000),
        delay_ms: if number(7) < 0 { DELAY_MS_MAX } else { number(7).min(DELAY_MS_MAX) },
        is_cancelable: word(8) == "yes" || number(8) != 0,
        target: word(9),
        condition: word(10),
        argument: word(11),
        values: std::array::from_fn(|at| any_base(cells[12 + at]).unwrap_or(0)),
        emotion: decimal(cells[17]).filter(|&emotion| emotion >= 0),
        chat: number(18),
    });
    Ok(())
}

/// The rows of -1 are for all who are immune to statuses, those of -2 for the rest, and those of -3 for everyone.
fn spread_shared_rows(uses: &mut Uses, mobs: &Mobs) {
    for shared in [-1, -2, -3] {
        let Some(rows) = uses.remove(&shared) else { continue };
        let is_meant = |mob: &Mob| shared == -3 || mob.is(bits::STATUS_IMMUNE) == (shared == -1);
        for (&id, _) in mobs.iter().filter(|(_, mob)| is_meant(mob)) {
            uses.entry(id).or_default().extend(rows.iter().take(ROWS_PER_MOB_MAX + 1).cloned());
        }
    }
}
