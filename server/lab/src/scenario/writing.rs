//! The parts of a scenario's text that set up a zone of the content again.

use aggrod_content::schema::{Table, Value};
use aggrod_content::tables::{MarkerRow, Settings, ZoneRow};
use aggrod_content::{Key, Row, Tables};
use aggrod_sim::{Time, Zone};
use glam::Vec3;

const CLOCK: [&str; 4] = ["day_length", "start_hour", "dawn", "dusk"];

/// As a YAML scalar.
pub(crate) fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_number = text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    if (is_plain && !text.eq_ignore_ascii_case("null")) || is_number {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

pub(crate) fn cells<'a>(cells: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let given = cells.into_iter().filter(|(_, text)| !text.is_empty());
    given.map(|(name, text)| format!("{name}: {}", quoted(&text))).collect::<Vec<_>>().join(", ")
}

/// What a row has other than defaults.
pub(crate) fn row_of(tables: &Tables, table: &'static Table, id: Key, left_out: &[&str]) -> String {
    row_with_key(tables, table, &[id], left_out)
}

fn row_with_key(tables: &Tables, table: &'static Table, key: &[Key], left_out: &[&str]) -> String {
    let has_key = |row: &&Row| key.iter().zip(&row.values).all(|(id, value)| value.to_string() == **id);
    let Some(row) = tables.rows(table.name).find(has_key) else { return String::new() };
    let values = table.columns.iter().zip(&row.values).zip(aggrod_content::internals::defaults_of(table));
    let given = values.filter(|((column, value), default)| {
        !left_out.contains(&column.name) && *value != default && **value != Value::Blank
    });
    cells(given.map(|((column, value), _)| (column.name, value.to_string())))
}

pub(crate) fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x}, {y}, {z}]")
}

pub(crate) fn seconds(time: Time) -> f64 {
    time as f64 / 1000.0
}

/// Its settings, clock, difficulty and markers. `changes` take the place of those settings.
pub(crate) fn surroundings(zone: &Zone, changes: &[(&str, &str)]) -> String {
    let (definition, tables) = (zone.definition(), &zone.content().tables);
    let left_out: Vec<_> = changes.iter().map(|&(column, _)| column).chain(["id"]).collect();
    let settings = [
        row_of(tables, Settings::TABLE, definition.tuning.id, &left_out),
        cells(changes.iter().map(|&(column, cell)| (column, cell.to_owned()))),
    ];
    let mut text = format!("stay_awake: {}\nsettings: {{{}}}\n", definition.stay_awake, joined(settings));
    let others: Vec<_> =
        ZoneRow::TABLE.columns.iter().map(|column| column.name).filter(|name| !CLOCK.contains(name)).collect();
    let clock = row_of(tables, ZoneRow::TABLE, definition.id, &others);
    text.extend((!clock.is_empty()).then(|| format!("clock: {{{clock}}}\n")));
    text.extend(zone.difficulty().map(|id| format!("difficulty: {}\n", quoted(&id))));
    text.extend((!definition.markers.is_empty()).then_some("markers:\n"));
    for marker in &definition.markers {
        let row = row_with_key(tables, MarkerRow::TABLE, &[definition.id, marker.id], &["id", "zone", "x", "y", "z"]);
        text +=
            &format!("  {}: {{{}}}\n", quoted(&marker.id), joined([row, format!("at: {}", point(marker.position))]));
    }
    text
}

pub(crate) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
