//! The content tables: one schema, its readers, validation, and the compiled read-only form.
//!
//! Every source gives [`Sheets`] of located cells, and [`check`] types, validates and compiles them.

mod cell;
mod choices;
mod compile;
mod content;
mod diff;
mod edit;
mod formula;
mod graph;
mod guard;
mod heading;
mod inherited;
mod lint;
mod measures;
mod numbers;
mod overrides;
mod parse;
mod problem;
mod read;
mod reference;
mod rule;
pub mod schema;
mod shape;
mod sheet;
pub mod tables;
mod v1;
mod way;
mod words;
mod write;

pub use choices::{
    Abort, Aim, ChaseRule, Curve, Delivery, Effect, Ending, Finish, Fires, Formation, Grouping, ObjectKind, Order,
    Position, Runs, Style, Temperament, ThreatEffect,
};
pub use content::{Class, Content, ContentHash, Faction, Level, Line, Monster, Skill, SkillIndex, Spawn, Zone};
pub use diff::{Change, ChangeKind, FieldChange};
pub use formula::{Formula, NUMBER_MAX, Type, Variable};
pub use graph::{Duty, Graph, graph_schema};
pub use measures::{Millis, Share};
pub use parse::{Row, Tables};
pub use problem::{Problem, did_you_mean, quoted};
pub use read::{Encoding, Files, read_files, read_text};
pub use reference::{graph_reference, reference};
pub use sheet::{Cells, Sheet, SheetRow, Sheets};
pub use v1::{Action, Condition, FirstTarget, Rule, Target, Test, Trigger};

/// What rules, graphs and formulas are made of, for the simulator. Any release may change it.
#[doc(hidden)]
pub mod internals {
    pub use crate::choices::{Credit, EffectSet, Flight, LinkBy, PatrolMode, Shape, TerrainKind};
    pub use crate::content::{Marker, StatusEffects, Stop, Weapons};
    pub use crate::formula::{Facts, Operator, Term, ZONE_HOUR, ZONE_PREFIX};
    pub use crate::graph::plan::{
        Goal, Imaginable, Method, PlanStep, Planner, Planning, Prediction, Slot, imagined_children,
    };
    pub use crate::graph::{Factor, Footing, Label, Manner, Node, Task, Words};
    pub use crate::inherited::Inherited;
    pub use crate::parse::defaults_of;
    pub use crate::reference::word_reference;
    pub use crate::rule::{Condition, Rule};
    pub use crate::shape::{Outline, direction_of};
    pub use crate::v1::{CONTENT_LEVEL, is_column_since_release_1};
    pub use crate::way::Way;
    pub use crate::words::*;

    pub mod edit {
        pub use crate::edit::{Action, Edit, EditError, Field, Outcome, Placed, Rewrite, Survey};
    }
}

/// An id or a text from content. It is interned, so it copies and compares like a number, and it is saved as text.
pub type Key = ustr::Ustr;

/// Everything that checking found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// How files were read, where nothing is wrong: which layers of a Tiled map are its walls, for one.
    pub notes: Vec<Problem>,
    /// Present exactly when there is no error.
    pub content: Option<Content>,
    /// How many rows were read of each table that has any, whatever is wrong with them.
    pub rows: Vec<(&'static str, usize)>,
}

/// Validates content and compiles it. It reports every problem, not only the first.
pub fn check(mut sheets: Sheets) -> Report {
    let (mut problems, known_levels) = (problem::Problems::default(), std::mem::take(&mut sheets.known_levels));
    let (stored_hash, notes) = (sheets.stored_hash, std::mem::take(&mut sheets.notes));
    let tables = parse::parse(sheets, &mut problems);
    let counts = tables::ALL_TABLES.iter().copied().map(|table| (table.name, tables.rows(table.name).count()));
    let rows = counts.filter(|&(_, count)| count > 0).collect();
    let content = compile::compile(tables, stored_hash, &known_levels, &mut problems);
    // A row with an error is left out of the content, and whatever it uses would seem unused.
    if problems.error_count() == 0 {
        lint::lint(&content, &mut problems);
    }
    let (errors, warnings) = problems.finish();
    Report { content: errors.is_empty().then_some(content), errors, warnings, notes, rows }
}

/// Reads one level's file on its own. `options` are columns of `map_options` and their values, where `sight` is a path.
pub fn read_level(path: &std::path::Path, options: &[(String, String)]) -> Result<std::sync::Arc<Level>, Vec<Problem>> {
    let (level, Report { errors, .. }) = check_level(path, options);
    level.ok_or(errors)
}

/// The same, with its warnings and notes in a report that has no content.
pub fn check_level(path: &std::path::Path, options: &[(String, String)]) -> (Option<std::sync::Arc<Level>>, Report) {
    let (mut sheets, mut problems) = (Sheets::default(), problem::Problems::default());
    sheets.add_map_file_with(path, "level", options, std::path::Path::new(""));
    let notes = std::mem::take(&mut sheets.notes);
    let mut levels = compile::levels::compile(&parse::parse(sheets, &mut problems), &[], &mut problems);
    let (errors, warnings) = problems.finish();
    let level = levels.remove(&Key::from("level")).filter(|_| errors.is_empty());
    (level, Report { errors, warnings, notes, content: None, rows: Vec::new() })
}
