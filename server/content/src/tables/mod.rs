//! Every table and column. A table is the same in a CSV file and in Postgres.

mod combat;
mod encounters;
mod graphs;
mod living;
mod maps;
mod monsters;
mod settings;
mod world;

pub use combat::{AssetRow, ClassRow, SkillRow, StatusRow};
pub use encounters::{EncounterRow, MarkerRow, PickRow, ResourceRow, TranslationRow};
pub(crate) use graphs::fsm;
pub use graphs::{GraphRow, HookRow, PatternRow};
pub use living::{DifficultyRow, MovementRow, PoolRow, TerrainRow, ZoneVariableRow};
pub use maps::{MapObjectRow, MapOptions, MapRow};
#[doc(hidden)]
pub use monsters::RuleCells;
pub(crate) use monsters::split_named;
pub use monsters::{FactionRow, LineRow, MonsterRow};
pub use settings::Settings;
pub use world::{SpawnRow, TeamRow, ZoneRow};

use crate::schema::Table;
pub use crate::v1::RuleRow;

/// Every table.
pub const ALL_TABLES: &[&Table] = &{
    let (mut all, mut at) = ([Settings::TABLE; TABLES.len() + NEWER.len()], 0);
    while at < all.len() {
        all[at] = if at < TABLES.len() { TABLES[at] } else { NEWER[at - TABLES.len()] };
        at += 1;
    }
    all
};

const NEWER: &[&Table] = &[
    PickRow::TABLE,
    MarkerRow::TABLE,
    ResourceRow::TABLE,
    EncounterRow::TABLE,
    TranslationRow::TABLE,
    ZoneVariableRow::TABLE,
    PoolRow::TABLE,
    DifficultyRow::TABLE,
    MovementRow::TABLE,
    TerrainRow::TABLE,
];

/// The tables of release 1. [`ALL_TABLES`] has the newer ones too.
pub const TABLES: [&Table; 18] = [
    Settings::TABLE,
    FactionRow::TABLE,
    AssetRow::TABLE,
    StatusRow::TABLE,
    SkillRow::TABLE,
    LineRow::TABLE,
    GraphRow::TABLE,
    PatternRow::TABLE,
    HookRow::TABLE,
    MonsterRow::TABLE,
    RuleCells::TABLE,
    ClassRow::TABLE,
    MapRow::TABLE,
    MapOptions::TABLE,
    MapObjectRow::TABLE,
    TeamRow::TABLE,
    ZoneRow::TABLE,
    SpawnRow::TABLE,
];

pub const PLAYERS_FACTION: &str = "players";
pub const MONSTERS_FACTION: &str = "monsters";
pub(crate) const BUILT_IN_FACTIONS: [&str; 2] = [PLAYERS_FACTION, MONSTERS_FACTION];
