//! Types that a host has changed as it entered a monster. Each is compiled when it is first needed, and its content keeps it.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};

use super::variants::{Changes, changed};
use super::{Vocabulary, duties, monsters};
use crate::content::variant_key;
use crate::overrides::Override;
use crate::problem::{Place, Problems, quoted};
use crate::tables::DifficultyRow;
use crate::{Content, Key, Monster, Skill, SkillIndex};

/// Those that have failed count too, as their names are never freed.
const TYPES_MAX: usize = 10_000;
const OVERRIDES_MAX: usize = 32;
const TEXT_BYTES_MAX: usize = 4096;

/// The lists only grow, so what a zone has borrowed stays valid.
#[derive(Default)]
pub(crate) struct Adapted {
    pub monsters: AssertUnwindSafe<boxcar::Vec<Monster>>,
    pub skills: AssertUnwindSafe<boxcar::Vec<Skill>>,
    register: Mutex<Register>,
}

#[derive(Default)]
struct Register {
    vocabulary: Option<Vocabulary>,
    types: BTreeMap<String, Result<usize, String>>,
    skills: BTreeMap<Key, SkillIndex>,
}

impl std::fmt::Debug for Adapted {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} adapted types", self.monsters.count())
    }
}

impl Content {
    /// Overrides as one text, spelt as a spawn row's are.
    #[doc(hidden)]
    pub fn spell_overrides(texts: &[String]) -> Result<String, String> {
        if texts.len() > OVERRIDES_MAX || texts.iter().map(String::len).sum::<usize>() > TEXT_BYTES_MAX {
            return Err(format!("there can be at most {OVERRIDES_MAX} overrides, of {TEXT_BYTES_MAX} bytes in all"));
        }
        let items = texts.iter().flat_map(|text| text.split(';')).filter(|item| !item.trim().is_empty());
        let spelt = items.map(|item| item.parse::<Override>().map(|change| change.to_string()));
        Ok(spelt.collect::<Result<Vec<_>, _>>()?.join("; "))
    }

    /// The place of a type with these overrides and then those of a difficulty, or what is wrong with it.
    #[doc(hidden)]
    pub fn adapt(&self, id: &str, overrides: &str, difficulty: Option<&str>) -> Result<usize, String> {
        let key = format!("{id}/{}/{overrides}", difficulty.unwrap_or_default());
        if let Some(index) = self.index_of_key(&key) {
            return Ok(index);
        }
        let register = &mut *self.adapted.register.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = register.types.get(&key) {
            return known.clone();
        }
        if register.types.len() == TYPES_MAX {
            return Err(format!("hosts can make at most {TYPES_MAX} types from one version of the content"));
        }
        let made = self.compile_adapted(register, id, overrides.into(), difficulty.map(Key::from));
        register.types.insert(key, made.clone());
        made
    }

    /// As [`Content::index_of_key`], for a checkpoint, whose zone may have run in another process.
    #[doc(hidden)]
    pub fn find_or_adapt(&self, key: &str) -> Option<usize> {
        self.index_of_key(key).or_else(|| {
            let [id, difficulty, overrides] = key.splitn(3, '/').collect::<Vec<_>>()[..] else { return None };
            self.adapt(id, overrides, Some(difficulty).filter(|name| !name.is_empty())).ok()
        })
    }

    /// A basic attack or wind-up of such a type, by its key. That has the type's key after its first colon.
    #[doc(hidden)]
    pub fn adapted_skill(&self, key: Key) -> Option<SkillIndex> {
        let known = || self.adapted.register.lock().unwrap_or_else(PoisonError::into_inner).skills.get(&key).copied();
        let (_, owner) = key.split_once(':')?;
        let owners = [Some(owner), owner.rsplit_once(':').map(|(owner, _)| owner)];
        known()
            .or_else(|| owners.into_iter().flatten().find_map(|owner| self.find_or_adapt(owner).and_then(|_| known())))
    }

    fn compile_adapted(
        &self,
        register: &mut Register,
        id: &str,
        overrides: Key,
        difficulty: Option<Key>,
    ) -> Result<usize, String> {
        let (tables, place, mut problems) = (&self.tables, Place::default(), Problems::default());
        let cells = tables.monster(id).ok_or_else(|| format!("there is no monster {}", quoted(id)))?;
        let own: Vec<_> = overrides.split(';').map(str::to_owned).collect();
        own.iter().try_for_each(|text| text.parse::<Override>().map(drop))?;
        let of_difficulty = tables.typed::<DifficultyRow>().find(|(row, _)| Some(row.id) == difficulty);
        let texts = [own, of_difficulty.map(|(row, _)| row.overrides).unwrap_or_default()].concat();
        let changes = Changes::read(overrides, &texts, &place, tables, &mut problems);
        let row = changed(cells, changes.list.iter()).ok_or("this leaves a column with no value")?;

        let Vocabulary { skills, names, graphs } =
            register.vocabulary.get_or_insert_with(|| Vocabulary::compile(tables, &mut Problems::default()).0);
        let (rows, first_skill) = (skills.list.len(), self.skills.len() + self.adapted.skills.count());
        skills.passed_over = first_skill - rows;
        let roster = duties::Roster::new(tables, graphs, &mut Problems::default());
        let key = variant_key(id.into(), Some(overrides), difficulty).into();
        let monster = monsters::Compiler::new(tables, names, &roster, skills).one(key, (row, cells), &mut problems);
        let own_skills = skills.list.split_off(rows);
        if let Some(error) = problems.finish().0.into_iter().next() {
            return Err(format!("{}: {}", error.column.unwrap_or_default(), error.message));
        }
        self.check_needs(&monster)?;
        for (skill, index) in own_skills.into_iter().zip(first_skill as SkillIndex..) {
            register.skills.insert(skill.key, index);
            self.adapted.skills.push(skill);
        }
        Ok(self.monsters.len() + self.variants.len() + self.adapted.monsters.push(monster))
    }

    /// A zone does some work only if a type of its content needs it, and cannot begin with that later.
    fn check_needs(&self, monster: &Monster) -> Result<(), String> {
        match monster.triggers().find(|trigger| self.awaited & trigger.on.bit() == 0) {
            Some(trigger) => Err(format!("it waits for {}, so some row of monsters must too", trigger.on)),
            None if monster.exists_for.is_some() && !self.has_private_types => {
                Err("it has an exists_for, so some row of monsters must too".to_owned())
            }
            None => Ok(()),
        }
    }
}
