//! The classes and skills that a probe's players bring, as a game's own classes may be kept by its host.

use std::sync::Arc;

use aggrod_content::schema::Table;
use aggrod_content::tables::{ClassRow, MonsterRow, SkillRow, StatusRow, ZoneRow};
use aggrod_content::{Content, Sheet, SheetRow, Sheets};

/// Before the id of each row.
pub(super) const PREFIX: &str = "probe_";
/// More than any monster takes in one try.
const PLAYER_HP: u32 = 2_000_000_000;
/// Metres a second.
const PACES: [u8; 8] = [1, 2, 3, 4, 5, 6, 8, 12];
pub(super) const RANGE_METRES: f32 = 35.0;

pub(super) type Row = (&'static Table, Vec<(&'static str, String)>);

/// With no limit, as fast as the content's fastest class.
pub(super) fn class(speed_max: Option<f32>) -> String {
    let pace = |most| PACES.into_iter().rfind(|&pace| f32::from(pace) <= most).unwrap_or(PACES[0]);
    speed_max.map_or(format!("{PREFIX}runner"), |most| format!("{PREFIX}at_{}", pace(most)))
}

pub(super) fn rows(content: &Content) -> Vec<Row> {
    let row = |table, id: &str, cells: &[(&'static str, &str)]| {
        let cells = cells.iter().map(|&(name, text)| (name, text.to_owned()));
        (table, [("id", format!("{PREFIX}{id}"))].into_iter().chain(cells).collect())
    };
    let statuses = [
        ("hide", "self", "hidden", "4", ""),
        ("poison", "enemy", "damage_over_time", "60", "1"),
        ("renew", "ally", "heal_over_time", "60", "1000"),
        ("root", "enemy", "root", "3", ""),
        ("stun", "enemy", "stun", "3", ""),
        ("fear", "enemy", "fear", "3", ""),
    ];
    let (mut rows, range, pet) = (Vec::new(), RANGE_METRES.to_string(), format!("{PREFIX}hound"));
    for (id, aim, effect, duration, amount) in statuses {
        rows.push(row(StatusRow::TABLE, id, &[("effect", effect), ("duration", duration), ("amount", amount)]));
        rows.push(row(SkillRow::TABLE, id, &[("aim", aim), ("range", &range), ("status", &format!("{PREFIX}{id}"))]));
    }
    let hp = PLAYER_HP.to_string();
    rows.push(row(SkillRow::TABLE, "pet", &[("aim", "self"), ("pet", &pet)]));
    rows.push(row(
        MonsterRow::TABLE,
        "hound",
        &[("hp", &hp), ("speed", "7"), ("damage", "1"), ("style", "ranged_switch")],
    ));
    let skills = statuses.map(|(id, ..)| id).into_iter().chain(["pet"]).map(|id| format!("{PREFIX}{id}"));
    let skills = skills.collect::<Vec<_>>().join("; ");
    let fastest = content.classes.iter().map(|class| class.speed).fold(1.0, f32::max);
    for (id, speed) in
        PACES.map(|pace| (format!("at_{pace}"), f32::from(pace))).into_iter().chain([("runner".to_owned(), fastest)])
    {
        rows.push(row(ClassRow::TABLE, &id, &[("hp", &hp), ("speed", &speed.to_string()), ("skills", &skills)]));
    }
    rows
}

/// The same content with the kit, and with no director to send others into the fight.
pub(super) fn add_to(content: &Content, rows: &[Row]) -> Result<Arc<Content>, String> {
    let mut cells = crate::ungated::cells(content, true);
    for (_, header, zones) in cells.iter_mut().filter(|(table, ..)| table == ZoneRow::TABLE.name) {
        if let Some(at) = header.iter().position(|column| column == "director") {
            zones.iter_mut().for_each(|zone| zone[at].clear());
        }
    }
    let mut sheets = Sheets::from_cells(cells);
    sheets.reuse_maps_of(content);
    for (table, row) in rows {
        let (header, row): (Vec<_>, Vec<_>) = row.iter().cloned().unzip();
        sheets.push(Sheet::new(
            table,
            "the probe's own rows",
            SheetRow::new(None, header),
            vec![SheetRow::new(None, row)],
        ));
    }
    let report = aggrod_content::check(sheets);
    report
        .content
        .map(Arc::new)
        .ok_or_else(|| report.errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
}
