//! A finding as the text of a scenario.

use aggrod_content::schema::{Table, Value};
use aggrod_content::tables::{ClassRow, MarkerRow, MonsterRow, Settings, SkillRow, SpawnRow, StatusRow, ZoneRow};
use aggrod_content::{Key, Row, Tables};
use aggrod_sim::{Time, Zone};
use glam::Vec3;

use super::judge::{Fault, Finding};
use super::kit;
use super::script::{Act, Quarry, Script, Someone, Step};

/// As a YAML scalar.
pub(super) fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_number = text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    if (is_plain && !text.eq_ignore_ascii_case("null")) || is_number {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

fn cells<'a>(cells: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let given = cells.into_iter().filter(|(_, text)| !text.is_empty());
    given.map(|(name, text)| format!("{name}: {}", quoted(&text))).collect::<Vec<_>>().join(", ")
}

/// What a row has other than defaults.
fn row_of(tables: &Tables, table: &'static Table, id: Key, left_out: &[&str]) -> String {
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

fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x}, {y}, {z}]")
}

fn seconds(time: Time) -> f64 {
    time as f64 / 1000.0
}

fn step(zone: &Zone, Step { at, who, act }: &Step) -> String {
    let (at, who, name) =
        (seconds(*at), Someone::Player(*who).name(zone), |target: &Someone| quoted(&target.name(zone)));
    let rest = match act {
        Act::Walk(to) => format!("who: {who}, do: walk, to: {}, refused: maybe", point(*to)),
        Act::Hit(target, amount) => format!("who: {who}, do: hit, target: {}, amount: {amount}", name(target)),
        Act::Use(skill, target) => {
            format!("who: {who}, do: use, skill: {skill}, target: {}, refused: maybe", name(target))
        }
        Act::Door(door, is_open) => format!("do: {}, door: {}", if *is_open { "open" } else { "close" }, quoted(door)),
    };
    format!("  - {{at: {at}, {rest}}}\n")
}

fn expectation(zone: &Zone, finding: &Finding) -> String {
    let (who, from, by) = (quoted(&finding.who.name(zone)), seconds(finding.span.0), seconds(finding.span.1));
    match finding.fault {
        Fault::MissesRunner => format!(
            "{{happens: {{who: {who}, event: hit, outcome: hit}}, times: [{}, 100000], from: {from}}}",
            finding.hits + 1
        ),
        Fault::EndlessFight => format!("{{happens: {{who: {who}, event: go_home}}, from: {from}, by: {by}}}"),
        Fault::UnearnedReset => format!("{{never: {{who: {who}, event: go_home}}, from: {from}}}"),
        Fault::PetFromSafety => format!("{{never: {{who: {}hound, event: hit}}, from: {from}}}", kit::PREFIX),
        Fault::FreeKill => format!("{{never: {{who: {who}, event: death}}}}"),
        Fault::Flapping | Fault::Stuck => "{never: {who: A, event: death}}  # What fails is an invariant.".to_owned(),
    }
}

/// All but its `about` and `content`.
pub(super) fn scenario(zone: &Zone, quarry: &Quarry, kit: &[kit::Row], script: &Script, finding: &Finding) -> String {
    let (definition, tables) = (zone.definition(), &zone.content().tables);
    let mut text = format!("seconds: {}\nlevel: {}\n", seconds(finding.span.1 + 100), quoted(&definition.map));
    text += &format!(
        "stay_awake: {}\nsettings: {{{}}}\n",
        definition.stay_awake,
        row_of(tables, Settings::TABLE, definition.tuning.id, &["id"])
    );
    let clock = row_of(
        tables,
        ZoneRow::TABLE,
        definition.id,
        &["id", "name", "map", "entry_x", "entry_y", "entry_z", "entry_radius", "settings", "stay_awake", "difficulty"],
    );
    text.extend((!clock.is_empty()).then(|| format!("clock: {{{clock}}}\n")));
    text.extend(definition.difficulty.map(|id| format!("difficulty: {}\n", quoted(&id))));
    let is_used = |table: &Table, id: &str| {
        table.name != ClassRow::TABLE.name || script.players.iter().any(|(_, class)| class == id)
    };
    for table in [StatusRow::TABLE, SkillRow::TABLE, MonsterRow::TABLE, ClassRow::TABLE] {
        text += &format!("{}:\n", table.name);
        text.extend(
            kit.iter()
                .filter(|(own, row)| own.name == table.name && is_used(own, &row[0].1))
                .map(|(_, row)| format!("  - {{{}}}\n", cells(row.iter().cloned()))),
        );
    }
    if !definition.markers.is_empty() {
        text += "markers:\n";
    }
    for marker in &definition.markers {
        let row = row_with_key(tables, MarkerRow::TABLE, &[definition.id, marker.id], &["id", "zone", "x", "y", "z"]);
        let row = if row.is_empty() { row } else { row + ", " };
        text += &format!("  {}: {{{row}at: {}}}\n", quoted(&marker.id), point(marker.position));
    }
    text += "spawns:\n";
    for spawn in definition.spawns.iter().filter(|spawn| quarry.rows.contains(&spawn.id)) {
        let row = row_of(tables, SpawnRow::TABLE, spawn.id, &["id", "zone", "x", "y", "z"]);
        text += &format!("  {}: {{{row}, at: {}}}\n", quoted(&spawn.id), point(spawn.centre));
    }
    text += "players:\n";
    for (player, (at, class)) in script.players.iter().enumerate() {
        text += &format!("  {}: {{class: {class}, at: {}}}\n", Someone::Player(player).name(zone), point(*at));
    }
    if !script.steps.is_empty() {
        text += "steps:\n";
        text.extend(script.steps.iter().map(|own| step(zone, own)));
    }
    text + &format!("expect:\n  - {}\n", expectation(zone, finding))
}
