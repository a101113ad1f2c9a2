//! From typed rows to [`Content`], checking what no single cell can show.
//!
//! It carries on past errors so that all are found. The result is used only if there was none.

mod adapted;
mod calls;
mod duties;
mod effects;
mod encounters;
mod factions;
mod graphs;
pub(crate) mod levels;
mod monsters;
mod picks;
mod places;
mod routes;
mod rules;
mod skills;
mod spawning;
mod teamwork;
mod terrain;
mod variants;
mod zone_state;
mod zones;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use adapted::Adapted;
pub(crate) use variants::types_of;

use crate::content::StatusEffects;
use crate::parse::TypedRow;
use crate::problem::{Problem, Problems};
use crate::tables::{ClassRow, DifficultyRow, PickRow, PoolRow, ResourceRow, StatusRow, TranslationRow, ZoneRow};
use crate::{Content, ContentHash, Key, Level, Monster, Tables};

pub(crate) fn compile(
    tables: Tables,
    stored_hash: Option<ContentHash>,
    known_levels: &[Arc<Level>],
    problems: &mut Problems,
) -> Content {
    for table in [ZoneRow::NAME, ClassRow::NAME].into_iter().filter(|table| tables.is_empty(table)) {
        problems.error(Problem::in_file(table, "this table is missing or empty, and it needs at least one row"));
    }
    let factions = factions::compile(&tables, problems);
    let (Vocabulary { mut skills, names, graphs }, status_effects) = Vocabulary::compile(&tables, problems);
    let roster = duties::Roster::new(&tables, &graphs, problems);
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    tables.typed::<PoolRow>().for_each(|(row, _)| pools.entry(row.pool).or_default().push(row));
    let mut compiler = monsters::Compiler::new(&tables, &names, &roster, &mut skills);
    let monsters = compiler.all(problems);
    let variants = variants::compile(&tables, &pools, &mut compiler, problems);
    teamwork::check_companions(&tables, &factions, problems);
    let classes = skills::compile_classes(&tables, &mut skills, problems);
    let parts = zones::Parts {
        tables: &tables,
        names: &names,
        skills: &skills,
        monsters: &monsters,
        variants: &variants,
        pools: &pools,
    };
    let zones = zones::compile(&parts, &levels::compile(&tables, known_levels, problems), problems);
    let graphs = graphs.by_id.into_values().collect();
    let statuses = by_id(&tables, |row: &StatusRow| row.id).into_values().collect();
    let has_stealth = tables.typed::<StatusRow>().any(|(status, _)| status.stealth.0 > 0);
    let hash = stored_hash.unwrap_or_else(|| tables.hash());
    let (picks, resources) = (names.picks, by_id(&tables, |row: &ResourceRow| row.id));
    let mut translations = BTreeMap::<_, Vec<_>>::new();
    tables.typed::<TranslationRow>().for_each(|(row, _)| translations.entry(row.line).or_default().push(row));
    let awaited =
        monsters.iter().chain(&variants).flat_map(Monster::triggers).fold(0, |bits, trigger| bits | trigger.on.bit());
    Content {
        zone_variables: names.zone_variables,
        difficulties: tables.ids(DifficultyRow::NAME).map(Key::from).collect(),
        has_private_types: monsters.iter().chain(&variants).any(|monster| monster.exists_for.is_some()),
        has_stealth,
        pools,
        variants,
        adapted: Adapted::default(),
        picks,
        resources,
        status_effects,
        translations,
        awaited,
        hash,
        factions,
        statuses,
        skills: skills.list,
        monsters,
        graphs,
        classes,
        zones,
        tables,
    }
}

/// What a type of monster can name.
struct Vocabulary {
    skills: skills::Skills,
    names: calls::Names,
    graphs: graphs::Graphs,
}

impl Vocabulary {
    fn compile(tables: &Tables, problems: &mut Problems) -> (Vocabulary, BTreeMap<Key, StatusEffects>) {
        let mut skills = skills::Skills::compile(tables, problems);
        let mut names = calls::Names::of(tables, problems);
        let status_effects = effects::compile(tables, &names, &mut skills, problems);
        if !tables.is_empty(PickRow::NAME) {
            names.picks = picks::compile(
                tables,
                &[duties::all_variables(tables), names.zone_variables.clone()].concat(),
                problems,
            );
        }
        let graphs = graphs::compile(tables, &names, &skills, problems);
        (Vocabulary { skills, names, graphs }, status_effects)
    }
}

fn by_id<T: TypedRow>(tables: &Tables, id_of: impl Fn(&T) -> Key) -> BTreeMap<Key, T> {
    tables.typed::<T>().map(|(row, _)| (id_of(&row), row)).collect()
}
