//! From typed rows to [`Content`], checking what no single cell can show.
//!
//! It carries on past errors so that all are found. The result is used only if there was none.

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
mod rules;
mod skills;
mod teamwork;
mod zones;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::parse::TypedRow;
use crate::problem::{Problem, Problems};
use crate::tables::{ClassRow, PickRow, ResourceRow, StatusRow, TranslationRow, ZoneRow};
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
    let mut skills = skills::Skills::compile(&tables, problems);
    let mut names = calls::Names::of(&tables);
    let status_effects = effects::compile(&tables, &names, &mut skills, problems);
    if !tables.is_empty(PickRow::NAME) {
        names.picks = picks::compile(&tables, &duties::all_variables(&tables), problems);
    }
    let graphs = graphs::compile(&tables, &names, &skills, problems);
    let roster = duties::Roster::new(&tables, &graphs, problems);
    let monsters = monsters::compile(&tables, &names, &roster, &mut skills, problems);
    teamwork::check_companions(&tables, &factions, problems);
    let classes = skills::compile_classes(&tables, &mut skills, problems);
    let zones = zones::compile(&tables, &levels::compile(&tables, known_levels, problems), &monsters, problems);
    let graphs = graphs.by_id.into_values().collect();
    let statuses = by_id(&tables, |row: &StatusRow| row.id).into_values().collect();
    let hash = stored_hash.unwrap_or_else(|| tables.hash());
    let (picks, resources) = (names.picks, by_id(&tables, |row: &ResourceRow| row.id));
    let mut translations = BTreeMap::<_, Vec<_>>::new();
    tables.typed::<TranslationRow>().for_each(|(row, _)| translations.entry(row.line).or_default().push(row));
    let awaited = monsters.iter().flat_map(Monster::triggers).fold(0, |bits, trigger| bits | trigger.on.bit());
    Content {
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

fn by_id<T: TypedRow>(tables: &Tables, id_of: impl Fn(&T) -> Key) -> BTreeMap<Key, T> {
    tables.typed::<T>().map(|(row, _)| (id_of(&row), row)).collect()
}
