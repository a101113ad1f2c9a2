//! The reference of tables and columns, written from the schema so that it cannot go stale.

use crate::Condition;
use crate::schema::{Blank, Column, Kind, Table};
use crate::tables::TABLES;

/// Every table, column and condition, as Markdown.
pub fn reference() -> String {
    let tables: String = TABLES.into_iter().map(table_section).collect();
    let conditions: String = Condition::WORDS.iter().map(|(form, about)| format!("| `{form}` | {about} |\n")).collect();
    format!(
        "# Tables and columns\n\nThis page is generated from the schema. [Content](content.md) says how to write a \
         cell, and [Behaviour](behaviour.md) what monsters make of it.\n{tables}\n## Conditions\n\n\
         For the `conditions` column of `rules`.\n\n| Condition | Holds when |\n|---|---|\n{conditions}"
    )
}

fn table_section(table: &Table) -> String {
    let row = |column: &Column| {
        format!("| `{}` | {} | {} | {} |\n", column.name, holds(column), blank(column), column.about.trim())
    };
    let rows: String = table.columns.iter().map(row).collect();
    let header = "| Column | Holds | If blank | Meaning |\n|---|---|---|---|";
    format!("\n## {}\n\n{}\n\n{header}\n{rows}", table.name, table.about.trim())
}

fn holds(column: &Column) -> String {
    let one = match column.kind {
        Kind::Id => "id".to_owned(),
        Kind::Reference(table) => format!("id in [{table}](#{table})"),
        Kind::Text | Kind::Grid | Kind::Geometry => "text".to_owned(),
        Kind::Whole { min, max } => format!("whole number, {min} to {max}"),
        Kind::Number { min, max, unit } => format!("{min} to {max} {unit}").trim_end().to_owned(),
        Kind::Share { max } => format!("share, up to {}%", max / 100),
        Kind::Flag => "yes or no".to_owned(),
        Kind::Choice(choices) => format!("`{}`", choices.join("`, `")),
        Kind::Word(name, _) => name.to_owned(),
        Kind::Point => "point".to_owned(),
    };
    if column.is_list { format!("list: {one}") } else { one }
}

fn blank(column: &Column) -> String {
    match column.blank {
        Blank::Error => "required".to_owned(),
        Blank::Nothing => String::new(),
        Blank::Default(text) => text.to_owned(),
        Blank::SameAs(other) => format!("its `{other}`"),
    }
}
