//! A zone for each map that has spawns, and the settings that they share.

use std::collections::BTreeMap;

use aggrod_content::tables::{Settings, SpawnRow, ZoneRow};

use crate::draft::{Draft, Row, id_from, list, seconds, text_from};
use crate::rathena::maps::{Grid, Maps};
use crate::rathena::mobs::{Mob, Mobs};
use crate::rathena::npc::Spawn;
use crate::rathena::numbers::any_base;
use crate::report::{ImportError, Note, Report};

const DELAY_MS_MAX: i64 = 15 * 86_400_000;
const SETTINGS: [(&str, &str); 11] = [
    ("view_range", "20"),
    ("fade_in", "0"),
    ("corpse_time", "1"),
    ("dodge_rate", "0%"),
    ("block_rate", "0%"),
    ("ally_range", "8"),
    ("repeat_share", "100%"),
    ("summons_per_owner", "30"),
    ("summons_per_zone", "2000"),
    ("hits_extend_leash", "yes"),
    ("notes", "Near to how the source server behaves"),
];

struct Zone {
    id: String,
    entry: [i64; 2],
    rows: usize,
}

pub(in crate::rathena) fn zones(
    spawns: &[Spawn],
    maps: &Maps,
    mobs: &Mobs,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<(), ImportError> {
    draft.add(Settings::TABLE, SETTINGS.into());
    let by_name: BTreeMap<_, _> =
        mobs.values().filter_map(|mob| Some((mob.entry.text("AegisName")?.to_ascii_lowercase(), mob))).collect();
    let mut zones = BTreeMap::new();
    for spawn in spawns {
        let mob = by_name.get(&spawn.mob.to_ascii_lowercase()).copied().or_else(|| mobs.get(&any_base(&spawn.mob)?));
        let cause = match (mob, maps.get(&spawn.map)) {
            (None, _) => format!("there is no monster {:?}", spawn.mob),
            (_, None) => format!("no map cache has {:?}", spawn.map),
            (_, Some(grid)) if spawn.centre.is_some_and(|centre| !grid.holds(centre)) => {
                format!("the point is off the map, which is {} by {} cells", grid.width, grid.depth)
            }
            (Some(mob), Some(grid)) => match zones.entry(&spawn.map).or_insert_with(|| open(&spawn.map, grid, draft)) {
                Some(zone) => {
                    add_spawn(spawn, mob, (zone, grid), draft, report);
                    continue;
                }
                None => format!("the map {:?} has no floor", spawn.map),
            },
        };
        report.skipped.push(spawn.origin.note(cause));
    }
    report.zones = zones.values().flatten().count();
    let first_fault =
        report.skipped.last().map_or(String::new(), |note| format!("; the last that was skipped: {note}"));
    match report.zones {
        0 => Err(ImportError(Note::in_file(
            "npc",
            format!("the listed files have no spawn that can be used{first_fault}"),
        ))),
        _ => Ok(()),
    }
}

fn middle(cell: i64) -> f64 {
    cell as f64 + 0.5
}

/// The source has no entry to a map but its warps, so players get one where there is most room.
fn open(map: &str, grid: &Grid, draft: &mut Draft) -> Option<Zone> {
    let entry = grid.heart()?;
    let row =
        Row::default().with("name", text_from(map)).with("entry_x", middle(entry[0])).with("entry_z", middle(entry[1]));
    let id = draft.add_once(ZoneRow::TABLE, &id_from(map), row.with("entry_radius", 10));
    draft.add_map(&id, &grid.text());
    Some(Zone { id, entry, rows: 0 })
}

fn add_spawn(spawn: &Spawn, mob: &Mob, (zone, grid): (&mut Zone, &Grid), draft: &mut Draft, report: &mut Report) {
    zone.rows += 1;
    report.spawned += spawn.amount as u64;
    let name = spawn.name.as_deref().filter(|&name| Some(name) != mob.entry.text("Name"));
    let name = name.map(|name| format!("name = {}", text_from(name).replace(';', ",")));
    let overrides: Vec<_> =
        name.into_iter().chain(spawn.level.map(|level| format!("level = {}", level.min(10_000)))).collect();
    let spread = [spawn.spread[0].min(grid.width as i64), spawn.spread[1].min(grid.depth as i64)];
    let centre = spawn.centre.and_then(|centre| floor_within(grid, centre, spread));
    let ([x, z], has_area) = (centre.unwrap_or(zone.entry), centre.is_some() && spread != [1, 1]);
    let (delay, variance) = (spawn.delay_ms.min(DELAY_MS_MAX), spawn.variance_ms.min(DELAY_MS_MAX));
    let row = Row::default()
        .with("id", format!("{}.{:03}", zone.id, zone.rows))
        .with("zone", &zone.id)
        .with("monster", &mob.id)
        .with("count", spawn.amount)
        .with("x", middle(x))
        .with("z", middle(z))
        .with_some("width", has_area.then_some(2 * spread[0] - 1))
        .with_some("depth", has_area.then_some(2 * spread[1] - 1))
        .with_some("anywhere", centre.is_none().then_some("yes"))
        .with("regen_time", seconds(delay + variance / 2))
        .with("regen_spread", seconds(variance / 2))
        .with_some("overrides", list(&overrides))
        .with("notes", &spawn.origin);
    draft.add(SpawnRow::TABLE, row);
}

/// The floor of an area that is nearest its centre. The server uses the whole map for an area that has none.
fn floor_within(grid: &Grid, [x, y]: [i64; 2], [across, along]: [i64; 2]) -> Option<[i64; 2]> {
    let cells =
        (1 - along..along).flat_map(|dy| (1 - across..across).map(move |dx| (dx * dx + dy * dy, [x + dx, y + dy])));
    let nearest = || cells.filter(|&(_, cell)| grid.is_floor(cell)).min().map(|(_, cell)| cell);
    grid.is_floor([x, y]).then_some([x, y]).or_else(nearest)
}
