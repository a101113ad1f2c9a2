//! Where a trial is fought: on an open field, or where a spawn row lives.

use std::sync::Arc;

use aggrod_content::schema::Table;
use aggrod_content::tables::{MapRow, MonsterRow, SpawnRow, TerrainRow, ZoneRow};
use aggrod_content::{Content, Key, Sheet, SheetRow, Sheets};
use glam::Vec3;

use super::{Options, roster};
use crate::scenario::one_of;
use crate::ungated;

const FIELD: &str = "trial";
pub(crate) const FIELD_METRES: usize = 120;
/// The party sets out from this far off, or as far as there is room.
const APPROACH_METRES: f32 = 15.0;

pub(super) struct Stage {
    pub content: Arc<Content>,
    pub zone: Key,
    /// The rows whose first monsters the party has come to kill, each with its type.
    pub quarry: Vec<(Key, Key)>,
    pub party: roster::Party,
    /// It is no zone of the content.
    pub is_on_field: bool,
    pub start: Vec3,
}

impl Stage {
    pub fn set(content: &Arc<Content>, options: &Options) -> Result<Stage, String> {
        let party = roster::party(options.party.as_deref(), options.skill, content)?;
        let content = &with_stand_ins(content, &party)?;
        let row = options.monsters.trim().strip_prefix("spawn:").map(str::trim);
        let mut spawns = content.zones.iter().flat_map(|zone| &zone.spawns);
        let content = match row {
            Some(row) if spawns.any(|spawn| spawn.id == row && ungated::is_gated(content, spawn)) => {
                without_gates(content, row)?
            }
            Some(_) => content.clone(),
            None => field(content, &options.monsters)?,
        };
        let rows = || content.zones.iter().flat_map(|zone| zone.spawns.iter().map(move |spawn| (zone, spawn)));
        row.map_or(Ok(()), |row| one_of("spawn", row, rows().map(|(_, spawn)| spawn.id.as_str())))?;
        let chosen: Vec<_> = rows().filter(|(_, spawn)| row.is_none_or(|row| spawn.id == row)).collect();
        let &(zone, first) = chosen.first().ok_or("there is nobody to fight")?;
        let players = content.factions.iter().find(|faction| faction.id == aggrod_content::tables::PLAYERS_FACTION);
        let is_ally = |id: &str| {
            content
                .monster_index(id)
                .zip(players)
                .is_some_and(|(at, players)| players.allies.contains(&content.monsters[at].faction))
        };
        if let Some((_, ally)) = chosen.iter().find(|(_, spawn)| is_ally(&spawn.monster)) {
            return Err(format!("{} is the players' ally, so they cannot fight it", ally.monster));
        }
        let quarry = chosen.iter().map(|(_, spawn)| (spawn.id, spawn.monster)).collect();
        Ok(Stage {
            zone: zone.id,
            quarry,
            party,
            is_on_field: row.is_none(),
            start: start_for(zone, first.centre),
            content: content.clone(),
        })
    }
}

/// On the way from the zone's entry, as players would come, and with no door between.
fn start_for(zone: &aggrod_content::Zone, centre: Vec3) -> Vec3 {
    let map = &zone.level;
    map.prepare();
    let towards_entry = map.find_path(centre, zone.entry, u32::MAX).path.unwrap_or_default();
    let mut left = APPROACH_METRES;
    for leg in towards_entry.windows(2) {
        let length = leg[0].distance(leg[1]);
        if length >= left {
            return map.footing(leg[0].lerp(leg[1], left / length)).unwrap_or(leg[0]);
        }
        left -= length;
    }
    let ends = aggrod_nav::DIRECTIONS.map(|direction| map.advance(centre, centre + direction * APPROACH_METRES));
    let farthest = ends.into_iter().max_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
    towards_entry.last().copied().or(farthest).unwrap_or(centre)
}

/// The same content with one zone in place of its own, in whose middle the monsters stand together.
fn field(content: &Content, monsters: &str) -> Result<Arc<Content>, String> {
    let monsters = roster::monsters(monsters, content)?;
    let (middle, mut sheets) = ((FIELD_METRES / 2).to_string(), Sheets::of(&content.tables));
    sheets.clear_stage(None);
    sheets.push(MapRow::sheet(FIELD, FIELD, &(".".repeat(FIELD_METRES) + "\n").repeat(FIELD_METRES), ""));
    let mut add = |table: &'static Table, cells: &[(&str, &str)]| {
        let (header, row): (Vec<_>, Vec<_>) = cells.iter().copied().unzip();
        sheets.push(Sheet::new(table, FIELD, SheetRow::new(None, header), vec![SheetRow::new(None, row)]));
    };
    add(ZoneRow::TABLE, &[("id", FIELD), ("entry_x", "1"), ("entry_z", &middle)]);
    // A swimmer would have nowhere to be.
    let side = FIELD_METRES.to_string();
    add(
        TerrainRow::TABLE,
        &[
            ("map", FIELD),
            ("id", FIELD),
            ("kind", "water"),
            ("x", &middle),
            ("z", &middle),
            ("width", &side),
            ("depth", &side),
        ],
    );
    let radius = (monsters.iter().map(|&(_, count)| count).sum::<u32>() as f32 - 1.0).sqrt().ceil().to_string();
    for (number, (monster, count)) in monsters.into_iter().enumerate() {
        let place = [("zone", FIELD), ("x", &middle), ("z", &middle), ("radius", &radius), ("regen_time", "720h")];
        let (id, count) = (number.to_string(), count.to_string());
        let is_private = content.monster_index(monster).is_some_and(|at| content.monsters[at].exists_for.is_some());
        let overrides = if is_private { "exists_for = yes" } else { "" };
        add(
            SpawnRow::TABLE,
            &[&[("id", &*id), ("monster", monster), ("count", &count), ("overrides", overrides)], &place[..]].concat(),
        );
    }
    checked(sheets)
}

fn with_stand_ins(content: &Arc<Content>, party: &roster::Party) -> Result<Arc<Content>, String> {
    if party.stand_ins.is_empty() {
        return Ok(content.clone());
    }
    let mut sheets = Sheets::of(&content.tables);
    sheets.reuse_maps_of(content);
    for stand_in in &party.stand_ins {
        let (header, row): (Vec<_>, Vec<_>) = stand_in.cells.iter().cloned().unzip();
        sheets.push(Sheet::new(MonsterRow::TABLE, FIELD, SheetRow::new(None, header), vec![SheetRow::new(None, row)]));
    }
    checked(sheets).map_err(|why| format!("a member cannot run that graph: {why}"))
}

/// Every other row stays as it is.
fn without_gates(content: &Content, row: &str) -> Result<Arc<Content>, String> {
    let mut cells = Sheets::of(&content.tables).into_cells();
    for ((table, _, own), (.., ungated)) in cells.iter_mut().zip(ungated::cells(content, false)) {
        own.iter_mut()
            .zip(ungated)
            .filter(|(own, _)| table == SpawnRow::TABLE.name && own[0] == row)
            .for_each(|(own, ungated)| *own = ungated);
    }
    let mut sheets = Sheets::from_cells(cells);
    sheets.reuse_maps_of(content);
    checked(sheets)
}

fn checked(sheets: Sheets) -> Result<Arc<Content>, String> {
    let report = aggrod_content::check(sheets);
    report
        .content
        .map(Arc::new)
        .ok_or_else(|| report.errors.iter().map(|error| error.message.as_str()).collect::<Vec<_>>().join("; "))
}
