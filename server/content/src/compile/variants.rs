//! Types as the `overrides` of a spawn row or of a difficulty change them.

use std::collections::BTreeMap;

use super::monsters::Compiler;
use crate::content::variant_key;
use crate::overrides::Override;
use crate::parse::{Row, TypedRow};
use crate::problem::{Place, Problems};
use crate::tables::{DifficultyRow, MonsterRow, PoolRow, SpawnRow};
use crate::{Key, Monster, Tables};

const DIFFICULTIES_MAX: usize = 16;
const VARIANTS_MAX: usize = 100_000;

/// The `overrides` of one row.
pub(super) struct Changes<'a> {
    name: Key,
    pub list: Vec<Override>,
    place: &'a Place,
}

impl<'a> Changes<'a> {
    pub fn read(
        name: Key,
        texts: &[String],
        place: &'a Place,
        tables: &Tables,
        problems: &mut Problems,
    ) -> Changes<'a> {
        let list: Vec<Override> = texts.iter().filter_map(|text| text.parse().ok()).collect();
        for (table, id) in list.iter().flat_map(Override::references) {
            tables.require(table, &id, place, "overrides", problems);
        }
        Changes { name, list, place }
    }
}

pub(super) fn changes_of(row: &SpawnRow) -> Option<Key> {
    (!row.overrides.is_empty()).then(|| row.overrides.join("; ").into())
}

/// The types that a row can bring.
pub(crate) fn types_of<'a>(
    row: &SpawnRow,
    pools: &'a BTreeMap<Key, Vec<PoolRow>>,
) -> impl Iterator<Item = Key> + use<'a> {
    let pool = row.pool.and_then(|id| pools.get(&id));
    [row.monster].into_iter().chain(pool.into_iter().flatten().map(|entry| entry.monster))
}

pub(super) fn compile(
    tables: &Tables,
    pools: &BTreeMap<Key, Vec<PoolRow>>,
    compiler: &mut Compiler,
    problems: &mut Problems,
) -> Vec<Monster> {
    let mut difficulties = Vec::new();
    for (row, place) in tables.typed::<DifficultyRow>() {
        if difficulties.len() == DIFFICULTIES_MAX {
            problems.error(place.problem("id", format!("there can be at most {DIFFICULTIES_MAX} difficulties")));
        }
        difficulties.push(Changes::read(row.id, &row.overrides, place, tables, problems));
    }
    let mut of_spawns = BTreeMap::new();
    for (row, place) in tables.typed::<SpawnRow>() {
        for (name, id) in changes_of(&row).into_iter().flat_map(|name| types_of(&row, pools).map(move |id| (name, id)))
        {
            of_spawns.entry((id, name)).or_insert_with(|| Changes::read(name, &row.overrides, place, tables, problems));
        }
    }
    // What is wrong with a type would be found again in each of its variants.
    if problems.error_count() > 0 {
        return Vec::new();
    }
    let levels = || [None].into_iter().chain(difficulties.iter().filter(|own| !own.list.is_empty()).map(Some));
    let plain = tables.ids(MonsterRow::NAME).map(|id| (Key::from(id), None));
    let mut variants = Vec::new();
    for (id, own) in plain.chain(of_spawns.iter().map(|(&(id, _), own)| (id, Some(own)))) {
        for (difficulty, blamed) in levels().filter_map(|difficulty| Some((difficulty, difficulty.or(own)?.place))) {
            if variants.len() == VARIANTS_MAX {
                problems.error(
                    blamed.problem(
                        "overrides",
                        format!("overrides and difficulties can make at most {VARIANTS_MAX} types"),
                    ),
                );
                return Vec::new();
            }
            let Some(cells) = tables.monster(&id) else { continue };
            let Some(row) = changed(cells, own.into_iter().chain(difficulty).flat_map(|changes| &changes.list)) else {
                continue;
            };
            let (key, mut found) =
                (variant_key(id, own.map(|own| own.name), difficulty.map(|own| own.name)), Problems::default());
            variants.push(compiler.one(key.into(), (row, cells), &mut found));
            problems.used.extend(found.used.drain());
            for error in found.finish().0 {
                let column = error.column.unwrap_or_default();
                problems.error(
                    blamed
                        .problem("overrides", format!("this leaves {id} with a fault in {column}: {}", error.message)),
                );
            }
        }
    }
    variants.sort_by_key(|variant| variant.key);
    variants
}

pub(super) fn changed<'a>(row: &Row, changes: impl Iterator<Item = &'a Override>) -> Option<MonsterRow> {
    let (table, mut values, mut own) = (MonsterRow::TABLE, row.values.clone(), row.written);
    for change in changes {
        (values[change.at], own) = (change.applied_to(&values[change.at]), own | 1 << change.at);
        // A blank `melee_damage` goes on following `damage`.
        let follows =
            |&at: &usize| table.model_of(at) == Some(change.at) && own >> at & 1 == 0 && row.source_of(at).is_none();
        for at in (0..values.len()).filter(follows) {
            values[at] = values[change.at].clone();
        }
    }
    MonsterRow::from_values(&values)
}
