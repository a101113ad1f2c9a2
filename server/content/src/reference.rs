//! The references of tables, graphs and words, written from their declarations so that they cannot go stale.

use crate::graph::forms::{self, Field, Form, Shape};
use crate::schema::{Blank, Column, Kind, Table};
use crate::tables::ALL_TABLES;
use crate::words::{
    Absent, EffectKind, Landmark, Measure, On, Operand, PLACE_FORMS, Parameter, Pick, SHORT_FORMS, Span, Takes, Traits,
    Unit, VERBS, Verb, VerbWord,
};

/// Every table and column, as Markdown.
pub fn reference() -> String {
    let tables: String = ALL_TABLES.iter().copied().map(table_section).collect();
    format!(
        "# Tables and columns\n\nThis page is generated from the schema. [Content](content.md) says how to write a \
         cell, and [Behaviour](behaviour.md) what monsters make of it.\n{tables}"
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
        Kind::Choice(Verb::NAMES) => "verb".to_owned(),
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

/// Every key of a graph, as Markdown.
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

    [
        "# The keys of a graph\n\nThis page is generated from the schema. [Behaviour graphs](graphs.md) says how they work \
         together. A key marked ↳ goes beside the one above it. A node whose value is not required can be its key alone.\n"
            .to_owned(),
        keys("A file", forms::FILE),
        nodes("Structure", forms::STRUCTURE),
"\n## Verbs\n\nEvery [verb](words.md#verbs) but `run` is a node. Its first argument stands after its own key, and the others beside \
         it, as in `{summon: imp, count: 2}`. `line` can go beside those that announce a decision.\n".to_owned(),
        keys("Beside any node", &[forms::DECORATORS, forms::FOR_PARENTS].concat()),
        keys("A service", forms::SERVICE),
        keys("A response curve", forms::RESPONSE),
        keys("A state", forms::STATE),
        keys("A transition", forms::TRANSITION),
keys("A method", forms::METHOD),
keys("A goal", forms::GOAL),

    ]
    .concat()
}

fn key_row(mark: &str, field: &Field) -> String {
    let holds = match field.shape {
        Shape::Nothing => "nothing",
        Shape::Cell(_) | Shape::Argument(_) => {
            &field.shape.kind().map(kind_in_words).unwrap_or_default().replace("](#", "](tables.md#")
        }
        Shape::Formula => "formula",
        Shape::Node => "node",
        Shape::Nodes => "list of nodes",
        Shape::Span => "seconds, or `[least, most]`",
        Shape::Times => "1 to 10000, or `forever`",
        Shape::Score => "score",
        Shape::Values => "values by name",
        Shape::States => "states by name",
        Shape::Tasks => "lists of methods, by name",
        Shape::Places => "list of places",
        Shape::List(_) => "list",
    };
    format!(
        "| {mark}`{}` | {holds}{} | {} |\n",
        field.name,
        if field.is_required { "; required" } else { "" },
        field.about
    )
}

/// Every event, measure, pick and verb, as Markdown.
pub fn word_reference() -> String {
    let event = |on: &On| {
        let alias = on.alias.map_or(String::new(), |alias| format!(", `{alias}`"));
        let only = if on.reaches_graphs { "" } else { " For rules only." };
        format!("| `{}`{alias} | {}{only} |\n", spelling(on.name, on.operand), on.about.trim())
    };
    let measures = |has_subject: bool| -> String {
        Measure::ALL.iter().filter(|measure| measure.absent.is_some() == has_subject).map(measure_row).collect()
    };
    let short_form = |&(name, pick, measure): &(&str, Pick, Measure)| {
        format!("| `{}` | `{pick}.{}` |\n", spelling(name, measure.operand), spelling(measure.name, measure.operand))
    };
    let plain = |name: &str, about: &str| format!("| `{name}` | {} |\n", about.trim());
    let effect = |kind: &EffectKind| {
        let names: Vec<_> = kind.parameters.iter().map(|parameter| parameter.name).collect();
        let form = if names.is_empty() { kind.to_string() } else { format!("{kind}({})", names.join(", ")) };
        plain(&form, &format!("{}{}", if kind.qualities.is_empty() { "" } else { "Lasting." }, kind.about))
    };
    let sections: [(&str, String); 8] = [
        ("events", On::ALL.iter().map(event).collect()),
        ("measures of anyone", measures(true)),
        ("measures of itself", measures(false)),
        ("short forms", SHORT_FORMS.iter().map(short_form).collect()),
        ("picks", Pick::ALL.iter().map(|pick| plain(pick.name, pick.about)).collect()),
        (
            "places",
            Landmark::ALL
                .iter()
                .map(|place| plain(place.name, place.about))
                .chain(PLACE_FORMS.map(|(form, about)| plain(form, about)))
                .collect(),
        ),
        ("effects", EffectKind::ALL.iter().map(effect).collect()),
        ("verbs", VERBS.iter().map(|verb| verb_rows(verb)).collect()),
    ];
    let page = include_str!("words/page.md").replace("\r\n", "\n");
    sections.into_iter().fold(page, |page, (name, rows)| page.replace(&format!("{{{name}}}\n"), &rows))
}

fn spelling(name: &str, operand: Option<Operand>) -> String {
    operand.map_or(name.to_owned(), |operand| format!("{name}:{}", operand.shown))
}

fn measure_row(measure: &Measure) -> String {
    let unit = match measure.unit {
        Unit::Flag => "yes or no",
        Unit::Count => "number",
        Unit::Percent => "percent",
        Unit::Metres => "metres",
        Unit::Seconds => "seconds",
        Unit::Degrees => "degrees",
    };
    let absent = match measure.absent {
        None => String::new(),
        Some(Absent::Own) => " its own |".to_owned(),
        Some(Absent::Number(_)) if measure.unit == Unit::Flag => " no |".to_owned(),
        Some(Absent::Number(number)) => format!(" {number} |"),
    };
    format!("| `{}` | {unit} |{absent} {} |\n", spelling(measure.name, measure.operand), measure.about.trim())
}

fn verb_rows(verb: &VerbWord) -> String {
    let span = match verb.span {
        Span::Instant if verb.is(Traits::AWAITS_ANSWER) => "no time, or in a graph until its answer",
        Span::Instant => "no time",
        Span::Swing => "its wind-up and recovery",
        Span::Mode => "its duration",
        Span::Steps | Span::Endless => "steps",
    };
    let moments = [(Traits::AT_RESET, " Can follow `on_reset`."), (Traits::AT_DEATH, " Can follow `on_death`.")];
    let moments: String = moments.into_iter().filter(|&(moment, _)| verb.is(moment)).map(|(_, words)| words).collect();
    let parameters: String = verb.parameters.iter().map(parameter_row).collect();
    format!("| **`{}`** | {span} | {}{moments} |\n{parameters}", verb.name, verb.about.trim())
}

fn parameter_row(parameter: &Parameter) -> String {
    let holds = match parameter.takes {
        Takes::Name(kind) | Takes::Amount(kind) => kind_in_words(kind),
        Takes::Names(kind) => format!("list: {}", kind_in_words(kind)),
        Takes::Formula => "number".to_owned(),
        Takes::Skill(_) => kind_in_words(Kind::Reference("skills")),
        Takes::Door | Takes::Marker => "id".to_owned(),
        Takes::Condition => "formula".to_owned(),
        Takes::Target | Takes::Enemy | Takes::Anything | Takes::Memory => "pick".to_owned(),
        Takes::Destination => "place".to_owned(),
        Takes::Assignments | Takes::Values => "formulas by name".to_owned(),
    };
    let (required, blank) = match parameter.blank {
        Blank::Error => ("; required", String::new()),
        Blank::Default(text) => ("", format!(" Blank: {text}.")),
        Blank::Nothing | Blank::SameAs(_) => ("", String::new()),
    };
    let holds = holds.replace("](#", "](tables.md#");
    format!("| ↳ `{}` | {holds}{required} | {}{blank} |\n", parameter.name, parameter.about.trim())
}
