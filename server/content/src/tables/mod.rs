//! Every table and column. A table is the same in a CSV file and in Postgres.

mod combat;
mod graphs;
mod maps;
mod monsters;
mod settings;
mod world;

pub use combat::{AssetRow, ClassRow, SkillRow, StatusRow};
pub(crate) use graphs::fsm;
pub use graphs::{GraphRow, HookRow, PatternRow};
pub use maps::{MapObjectRow, MapOptions, MapRow};
#[doc(hidden)]
pub use monsters::RuleCells;
pub(crate) use monsters::split_named;
pub use monsters::{FactionRow, LineRow, MonsterRow};
pub use settings::Settings;
pub use world::{SpawnRow, TeamRow, ZoneRow};

use crate::schema::Table;
pub use crate::v1::RuleRow;

/// All tables, each after those that it refers to, except that skills and monsters refer to each other.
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
