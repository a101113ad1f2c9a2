//! `skill_db.yml` and `mob_chat_db.yml`.

use std::collections::BTreeMap;

use super::database::{self, Entry, Form};
use super::folder::Folder;
use super::yaml::Node;
use crate::report::{ImportError, Note, Report};

const SKILLS: Form = Form { file: "skill_db.yml", kind: "SKILL_DB", required: &["Name"], numbers: &[] };
const CHAT: Form = Form { file: "mob_chat_db.yml", kind: "MOB_CHAT_DB", required: &["Dialog"], numbers: &[] };

pub(super) struct Skill(Entry);

pub(super) type Skills = BTreeMap<i64, Skill>;
pub(super) type Chat = BTreeMap<i64, String>;

pub(super) fn read(folder: &Folder, report: &mut Report) -> Result<Skills, ImportError> {
    let entries =
        database::load(folder, &SKILLS, report)?.ok_or_else(|| folder.missing(&folder.of_mode("db", SKILLS.file)))?;
    Ok(entries.into_iter().map(|(id, entry)| (id, Skill(entry))).collect())
}

pub(super) fn read_chat(folder: &Folder, report: &mut Report) -> Result<Chat, ImportError> {
    let entries = database::load(folder, &CHAT, report)?.unwrap_or_else(|| {
        report.warnings.push(Note::in_file(&format!("db/{}", CHAT.file), "it is missing, so no monster speaks"));
        BTreeMap::new()
    });
    Ok(entries.iter().filter_map(|(&id, entry)| Some((id, entry.text("Dialog")?.to_owned()))).collect())
}

impl Skill {
    pub fn name(&self) -> &str {
        self.0.text("Name").unwrap_or_default()
    }

    pub fn description(&self) -> &str {
        self.0.text("Description").unwrap_or_default()
    }

    pub fn is(&self, key: &str, word: &str) -> bool {
        self.0.text(key).is_some_and(|own| own.eq_ignore_ascii_case(word))
    }

    pub fn does_damage(&self) -> bool {
        ["Weapon", "Magic", "Misc"].iter().any(|kind| self.is("Type", kind)) && !self.has_flag("NoDamage")
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.0
            .versions
            .iter()
            .rev()
            .find_map(|version| version.get("DamageFlags")?.get(flag))
            .is_some_and(Node::is_true)
    }

    pub fn at(&self, level: i64, key: &str) -> i64 {
        value_at(self.0.get(key), level)
    }

    /// Of what it leaves on the ground.
    pub fn unit_at(&self, level: i64, key: &str) -> i64 {
        value_at(self.0.versions.iter().rev().find_map(|version| version.get("Unit")?.get(key)), level)
    }
}

/// One number for all levels, or a list by level, in which a level that is missing takes the one below.
fn value_at(node: Option<&Node>, level: i64) -> i64 {
    let pair = |item: &Node| {
        Some((item.get("Level")?.number()?, item.entries().find(|&(key, _)| key != "Level")?.1.number()?))
    };
    let listed: BTreeMap<_, _> = node.map_or(&[][..], Node::items).iter().filter_map(pair).collect();
    let at = |level| listed.range(..=level).next_back().map_or(0, |(_, &value)| value);
    match listed.last_key_value() {
        Some((&last, _)) if last < level => beyond(&(1..=last).map(at).collect::<Vec<_>>(), level as usize),
        Some(_) => at(level),
        None => node.and_then(Node::number).unwrap_or(0),
    }
}

/// Monsters use levels that no list has. A list that grows evenly, at each level or every few, goes on growing.
fn beyond(values: &[i64], level: usize) -> i64 {
    let extended = |period: usize| {
        let gain = values[period] - values[0];
        let is_even = values.iter().zip(&values[period..]).all(|(early, late)| late - early == gain);
        let value = values[(level - 1) % period] + gain * ((level - 1) / period) as i64;
        is_even.then_some(if gain < 0 { value.max(1) } else { value })
    };
    (1..=values.len() / 2).find_map(extended).or(values.last().copied()).unwrap_or(0)
}
