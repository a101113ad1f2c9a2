//! The rows that the objects of a Tiled map stand for.

use std::collections::BTreeMap;

use aggrod_nav::{Beside, Layout, TiledMap, TiledObject, TiledShape};

use super::maps::problem_in;
use crate::problem::{Problem, did_you_mean, quoted};
use crate::schema::{Table, squash};
use crate::sheet::{Sheet, SheetRow, Sheets};
use crate::tables::{MapObjectRow, MapRow, MarkerRow, SpawnRow, TerrainRow, ZoneRow};
use crate::{Key, Tables};

/// What The Mana World's maps call two columns of `spawns`.
const ALIASES: [(&str, &str); 2] = [("monsterid", "monster"), ("maxbeings", "count")];

/// Another of their properties, which is no slip for `depth`.
const THEIR_OWN: &str = "death";

type Cells = Vec<(&'static str, String)>;

pub(super) fn add(sheets: &mut Sheets, name: &str, id: &str, text: &str, beside: Beside) -> Result<(), Problem> {
    let walls = sheets.option_of(id, "walls").split([';', ',', '|', '\n']).map(|name| name.trim().to_owned());
    let walls: Vec<_> = walls.filter(|name| !name.is_empty()).collect();
    let map = TiledMap::read_with(text, beside, &walls).map_err(|error| problem_in(name, error))?;
    sheets.notes.extend(map.notes.iter().map(|note| Problem::in_file(name, note)));
    sheets.warnings.extend(map.warnings.iter().map(|warning| problem_in(name, warning.clone())));
    let mut doors = BTreeMap::<&str, usize>::new();
    map.objects
        .iter()
        .filter(|own| squash(&own.class) == "door")
        .for_each(|door| *doors.entry(&door.name).or_default() += 1);
    sheets.push(MapRow::sheet(name, id, &Layout::to_text(&map.layout).unwrap_or_default(), ""));
    let (mut objects, mut spawns) = (empty_sheet(MapObjectRow::TABLE, name), empty_sheet(SpawnRow::TABLE, name));
    let (mut terrain, mut markers) = (empty_sheet(TerrainRow::TABLE, name), empty_sheet(MarkerRow::TABLE, name));
    for (object, place) in map.objects.iter().zip(1..) {
        // Old files give their objects no ids.
        let number = if object.id == 0 { place } else { object.id };
        let class = squash(&object.class);
        let optional = match &*class {
            "water" | "rough" | "jump" | "drop" | "climb" => {
                Some((&mut terrain, terrain_cells(object, number, id, &class).map(|cells| vec![cells])))
            }
            "marker" | "route" => Some((&mut markers, marker_cells(object, number, &map.objects))),
            _ => None,
        };
        match optional {
            Some((sheet, Ok(rows))) => {
                sheet.rows.extend(rows.into_iter().map(|cells| row_of(sheet.table, object, cells)))
            }
            // A game may have uses of its own for these words.
            Some((_, Err(why))) => {
                sheets.warnings.push(Problem::in_file(name, format!("this is left out; {why}")).at_row(object.line))
            }
            None => {}
        }
        let (sheet, cells) = match &*class {
            "spawn" if let Some(message) = as_an_entry(object) => {
                sheets.warnings.push(Problem::in_file(name, message).at_row(object.line));
                continue;
            }
            "door" if doors.get(&*object.name) > Some(&1) && !object.name.is_empty() => {
                let mut door = object.clone();
                door.name = format!("{}_{number}", object.name);
                (&mut objects, object_cells(&door, number, id, "door"))
            }
            "spawn" => (&mut spawns, spawn_cells(object, number, &map.objects)),
            "door" => (&mut objects, object_cells(object, number, id, "door")),
            "safe" | "safearea" => (&mut objects, object_cells(object, number, id, "safe")),
            "cover" => (&mut objects, object_cells(object, number, id, "cover")),
            _ => continue,
        };
        sheets
            .warnings
            .extend(slips_in(object, sheet.table).map(|slip| Problem::in_file(name, slip).at_row(object.line)));
        match cells {
            Ok(cells) => sheet.rows.push(row_of(sheet.table, object, cells)),
            Err(message) => sheets.errors.push(Problem::in_file(name, message).at_row(object.line)),
        }
    }
    sheets.push(objects);
    sheets.push(terrain);
    sheets.map_spawns.extend([spawns, markers].map(|sheet| (id.to_owned(), sheet)));
    Ok(())
}

/// Many games have the class `spawn` for where their players start.
fn as_an_entry(object: &TiledObject) -> Option<String> {
    let (name, has_monster) =
        (squash(&object.name), object.properties.keys().any(|name| squash(name).starts_with("monster")));
    let is_for_players =
        ["player", "start", "spawn", "entry", "point"].iter().filter(|word| name.contains(*word)).count() > 1;
    let TiledShape::Box { centre, .. } = object.shape else { return None };
    (is_for_players && !has_monster).then(|| {
        format!(
            "{} is left out, as the class spawn is for monsters; for players to start here, give the zone entry_x {} and entry_z {}",
            quoted(&object.name),
            centre.x,
            centre.y
        )
    })
}

/// Properties that are nearly the name of a column.
fn slips_in(object: &TiledObject, table: &Table) -> impl Iterator<Item = String> {
    let is_unknown = |name: &&String| {
        table.position(&squash(name)).is_none() && ALIASES.iter().all(|(alias, _)| *alias != squash(name))
    };
    object.properties.keys().filter(|name| *name != THEIR_OWN).filter(is_unknown).filter_map(|name| {
        let hint = did_you_mean(name, table.columns.iter().map(|column| column.name));
        (!hint.is_empty())
            .then(|| format!("the property {} is no column of {}, and is skipped{hint}", quoted(name), table.name))
    })
}

fn empty_sheet(table: &'static Table, origin: &str) -> Sheet {
    Sheet::new(table, origin, SheetRow::new(None, table.columns.iter().map(|column| column.name)), Vec::new())
}

/// A property named as a column fills it, unless `cells` do. Any other property is the game's own.
fn row_of(table: &Table, object: &TiledObject, cells: Cells) -> SheetRow {
    let mut row = vec![String::new(); table.columns.len()];
    let name = (table.name == SpawnRow::TABLE.name).then_some(("monster", &object.name));
    let properties = object.properties.iter().map(|(name, value)| (name.as_str(), value));
    for (name, value) in name.into_iter().chain(properties).chain(cells.iter().map(|(name, value)| (*name, value))) {
        let name = squash(name);
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(&*name, |(_, column)| column);
        if let Some(at) = table.position(name) {
            row[at].clone_from(value);
        }
    }
    SheetRow::new(Some(object.line), row)
}

fn object_cells(object: &TiledObject, number: u32, map: &str, kind: &str) -> Result<Cells, String> {
    let TiledShape::Box { centre, size, degrees, .. } = object.shape else {
        return Err(format!("draw this {kind} as a rectangle or a point"));
    };
    let name = object.name.split_whitespace().collect::<Vec<_>>().join("_");
    let id = if kind == "door" && !name.is_empty() { name } else { format!("{kind}_{number}") };
    let numbers = [("x", centre.x), ("z", centre.y), ("width", size.x), ("depth", size.y), ("angle", degrees % 360.0)];
    let words = [("map", map.to_owned()), ("id", id), ("kind", kind.to_owned())];
    Ok(numbers.map(|(column, number)| (column, number.to_string())).into_iter().chain(words).collect())
}

fn terrain_cells(object: &TiledObject, number: u32, map: &str, kind: &str) -> Result<Cells, String> {
    match (&object.shape, matches!(kind, "water" | "rough")) {
        (TiledShape::Box { size, .. }, true) if size.min_element() >= 0.1 => object_cells(object, number, map, kind),
        (_, true) => Err(format!("draw this {kind} as a rectangle")),
        (TiledShape::Points(points), false) if let [from, to] = points[..] => {
            let words = [("map", map.to_owned()), ("id", format!("{kind}_{number}")), ("kind", kind.to_owned())];
            let ends =
                [("x", from.x.to_string()), ("z", from.y.to_string()), ("ends_at", format!("{} {}", to.x, to.y))];
            Ok([words, ends].concat())
        }
        (_, false) => Err(format!("draw this {kind} as a line of two points")),
    }
}

/// A line gives a set, with a marker for each point. A property such as `pause_2` is for that point alone.
fn marker_cells(object: &TiledObject, number: u32, all: &[TiledObject]) -> Result<Vec<Cells>, String> {
    let name = object.name.split_whitespace().collect::<Vec<_>>().join("_");
    let is_unique = all.iter().filter(|other| other.name == object.name && other.class == object.class).count() == 1;
    let name = crate::cell::read_id(&name).ok();
    let id = name.clone().filter(|_| is_unique).unwrap_or(format!("marker_{number}"));
    let at = |point: glam::Vec2| [("x", point.x.to_string()), ("z", point.y.to_string())];
    match object.shape {
        TiledShape::Points(ref points) => {
            let of_point = |(&point, order): (_, u32)| {
                let own = ["pause", "facing"]
                    .into_iter()
                    .filter_map(|column| Some((column, object.properties.get(&format!("{column}_{order}"))?.clone())));
                let names = [("id", format!("{id}_{order}")), ("set", id.clone()), ("order", order.to_string())];
                at(point).into_iter().chain(names).chain(own).collect()
            };
            Ok(points.iter().zip(1..).map(of_point).collect())
        }
        TiledShape::Box { centre, size, degrees, is_round } => {
            let mut cells: Cells = at(centre).into_iter().chain([("id", id)]).collect();
            // Namesakes, such as the beds of an inn, make a set.
            cells.extend(name.filter(|_| !is_unique).map(|name| ("set", name)));
            cells.extend((degrees != 0.0).then(|| ("facing", (degrees % 360.0).to_string())));
            if is_round {
                cells.push(("size", (size.min_element() / 2.0).to_string()));
            } else if size.min_element() >= 0.1 {
                cells.extend([
                    ("shape", "box".to_owned()),
                    ("size", size.x.to_string()),
                    ("width", size.y.to_string()),
                ]);
            }
            Ok(vec![cells])
        }
    }
}

fn spawn_cells(object: &TiledObject, number: u32, all: &[TiledObject]) -> Result<Cells, String> {
    let TiledShape::Box { centre, size, degrees: 0.0, is_round } = object.shape else {
        return Err("draw this spawn as a point, a circle or a rectangle that is not rotated".to_owned());
    };
    let mut cells = vec![("id", number.to_string()), ("x", centre.x.to_string()), ("z", centre.y.to_string())];
    if is_round {
        cells.push(("radius", (size.min_element() / 2.0).to_string()));
    } else if size != glam::Vec2::ZERO {
        cells.extend([("width", size.x.to_string()), ("depth", size.y.to_string())]);
    }
    if let Some((_, route)) =
        object.properties.iter().find(|(name, route)| squash(name) == "route" && !route.is_empty())
    {
        let mut named = all.iter().filter(|other| other.name == *route || other.id.to_string() == *route);
        let points =
            named.find_map(|other| if let TiledShape::Points(points) = &other.shape { Some(points) } else { None });
        let points =
            points.ok_or_else(|| format!("its route {} is no polyline or polygon of this map", quoted(route)))?;
        cells.push(("route", points.iter().map(|point| format!("{} {};", point.x, point.y)).collect()));
    }
    Ok(cells)
}

/// A map's spawns and markers once for each zone on it. Spawns get the ids `ZONE.OBJECT`.
pub(crate) fn rows_by_zone(map_rows: &[(String, Sheet)], tables: &Tables) -> Vec<Sheet> {
    let copy = |zone: Key, sheet: &Sheet| {
        let mut copy = sheet.clone();
        let [id, zone_at, link] = ["id", "zone", "link"].map(|column| sheet.table.position(column));
        for row in &mut copy.rows {
            let is_object = |&at: &usize| sheet.rows.iter().any(|other| other.cells[0] == row.cells[at]);
            for at in link.and(id).into_iter().chain(link.filter(is_object)).collect::<Vec<_>>() {
                row.cells[at] = format!("{zone}.{}", row.cells[at]);
            }
            zone_at.into_iter().for_each(|at| row.cells[at] = zone.to_string());
        }
        copy
    };
    let of_zone = |(zone, _): (ZoneRow, _)| {
        map_rows.iter().filter(move |(map, _)| zone.map == **map).map(move |(_, sheet)| copy(zone.id, sheet))
    };
    tables.typed::<ZoneRow>().flat_map(of_zone).collect()
}
