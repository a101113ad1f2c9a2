//! The references of tables and of graphs, written from their schemas so that they cannot go stale.

use strum::{EnumMessage, VariantArray};

use crate::Condition;
use crate::formula::Measure;
use crate::graph::forms::{self, Field, Form, Shape};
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
    let one = kind_in_words(column.kind);
    if column.is_list { format!("list: {one}") } else { one }
}

fn kind_in_words(kind: Kind) -> String {
    match kind {
        Kind::Id => "id".to_owned(),
        Kind::Reference(table) => format!("id in [{table}](#{table})"),
        Kind::Text | Kind::Grid | Kind::Document => "text".to_owned(),
        Kind::Whole { min, max } => format!("whole number, {min} to {max}"),
        Kind::Number { min, max, unit } => format!("{min} to {max} {unit}").trim_end().to_owned(),
        Kind::Share { max } => format!("share, up to {}%", max / 100),
        Kind::Flag => "yes or no".to_owned(),
        Kind::Choice(choices) => format!("`{}`", choices.join("`, `")),
        Kind::Word(name, _) => name.to_owned(),
        Kind::Point => "point".to_owned(),
    }
}

fn blank(column: &Column) -> String {
    match column.blank {
        Blank::Error => "required".to_owned(),
        Blank::Nothing => String::new(),
        Blank::Default(text) => text.to_owned(),
        Blank::SameAs(other) => format!("its `{other}`"),
    }
}

/// Every key of a graph, and every measure, as Markdown.
pub fn graph_reference() -> String {
    const HEADER: &str = "| Key | Holds | Meaning |\n|---|---|---|";
    let keys = |title: &str, fields: &[Field]| {
        format!("\n## {title}\n\n{HEADER}\n{}", fields.iter().map(|field| key_row("", field)).collect::<String>())
    };
    let nodes = |title: &str, forms: &[Form]| {
        let rows = forms.iter().flat_map(|Form(own, others)| {
            [key_row("", own)].into_iter().chain(others.iter().map(|field| key_row("↳ ", field)))
        });
        format!("\n## {title}\n\n{HEADER}\n{}", rows.collect::<String>())
    };
    let measure = |measure: &Measure| {
        format!("| `{measure}` | {} |\n", measure.get_documentation().unwrap_or_default().trim().replace('\n', " "))
    };
    [
        "# The keys of a graph\n\nThis page is generated from the schema. [Behaviour graphs](graphs.md) says how they work \
         together. A key marked ↳ goes beside the one above it. A node whose value is not required can be its key alone.\n"
            .to_owned(),
        keys("A file", forms::FILE),
        nodes("Structure", forms::STRUCTURE),
        nodes("Actions", forms::ACTIONS),
        nodes("Tasks", forms::TASKS),
        keys("Beside any node", &[forms::DECORATORS, &[forms::WEIGHT, forms::SCORE]].concat()),
        keys("A service", forms::SERVICE),
        keys("A response curve", forms::RESPONSE),
        keys("A state", forms::STATE),
        keys("A transition", forms::TRANSITION),
        "\n## Measures\n\n| In a formula | Is |\n|---|---|\n".to_owned(),
        Measure::VARIANTS.iter().map(measure).collect(),
    ]
    .concat()
}

fn key_row(mark: &str, field: &Field) -> String {
    let holds = match field.shape {
        Shape::Nothing => "nothing",
        Shape::Cell(_) | Shape::Rule(_) => {
            &field.shape.kind().map(kind_in_words).unwrap_or_default().replace("](#", "](tables.md#")
        }
        Shape::Formula => "formula",
        Shape::Node => "node",
        Shape::Nodes => "list of nodes",
        Shape::Span => "seconds, or `[least, most]`",
        Shape::Times => "1 to 10000, or `forever`",
        Shape::Goal => "word or point",
        Shape::Score => "score",
        Shape::Values => "values by name",
        Shape::States => "states by name",
        Shape::List(_) => "list",
    };
    format!(
        "| {mark}`{}` | {holds}{} | {} |\n",
        field.name,
        if field.is_required { "; required" } else { "" },
        field.about
    )
}
