//! A scenario's map, and the places on it.

use std::collections::BTreeMap;
use std::path::Path;

use aggrod_content::Sheets;
use aggrod_content::tables::MapRow;
use aggrod_nav::SIDE_CELLS_MAX;
use glam::Vec3;

use super::Mistake;
use super::file::{Cell, Scenario};
use super::stage::{ZONE, line_of, one_of};

/// The marker at which players revive.
const ENTRY: char = '@';

pub(super) struct Ground {
    /// The map's id.
    pub map: String,
    pub zone: String,
    /// The letters and digits drawn on it.
    markers: BTreeMap<char, Vec3>,
    first_floor: Option<Vec3>,
}

fn centre(x: usize, z: usize) -> Vec3 {
    Vec3::new(x as f32 + 0.5, 0.0, z as f32 + 0.5)
}

impl Ground {
    /// Leaves the scenario's map as the only one in `sheets`.
    pub fn lay(scenario: &Scenario, folder: &Path, sheets: &mut Sheets) -> Result<Ground, Mistake> {
        let mut ground =
            Ground { map: ZONE.to_owned(), zone: ZONE.to_owned(), markers: BTreeMap::new(), first_floor: None };
        if let Some(zone) = &scenario.zone {
            let has_map = scenario.map.is_some() || scenario.field.is_some() || scenario.level.is_some();
            if has_map
                || scenario.settings.is_some()
                || scenario.director.is_some()
                || scenario.stay_awake
                || scenario.clock.is_some()
            {
                return Err(Mistake("a `zone` has its own map, settings, clock and director".to_owned()));
            }
            let unknown = |known: Vec<String>| one_of("zone", zone, known.iter().map(String::as_str)).err();
            let map = sheets.keep_zone(zone).map_err(|known| Mistake(unknown(known).unwrap_or_default()))?;
            return Ok(Ground { map, zone: zone.clone(), ..ground });
        }
        let level = scenario.level.as_ref().map(|level| level.value.as_str());
        let id_in_content = level.filter(|level| Path::new(level).extension().is_none());
        sheets.clear_stage(id_in_content);
        let grid = match (&scenario.map, scenario.field, level) {
            (Some(map), None, None) => {
                ground.read_markers(map.value.trim()).map_err(|error| Mistake::at(line_of(map), error))?
            }
            (None, Some([width, depth]), None) if usize::from(width.max(depth)) <= SIDE_CELLS_MAX => {
                (".".repeat(width.into()) + "\n").repeat(depth.into())
            }
            (None, None, Some(level)) => {
                match id_in_content {
                    Some(id) => id.clone_into(&mut ground.map),
                    None => {
                        let options: Vec<_> = scenario
                            .map_options
                            .iter()
                            .map(|(column, cell)| (column.clone(), cell.to_string()))
                            .collect();
                        sheets.add_map_file_with(&folder.join(level), ZONE, &options, folder)
                    }
                }
                return Ok(ground);
            }
            _ => {
                return Err(Mistake(format!(
                    "give one of a `map`, a `level`, a `zone`, or a `field` of up to {SIDE_CELLS_MAX} m a side"
                )));
            }
        };
        ground.first_floor = grid.lines().enumerate().find_map(|(z, row)| Some(centre(row.find(['.', '+'])?, z)));
        sheets.push(MapRow::sheet("map", ZONE, &grid, ""));
        Ok(ground)
    }

    /// Returns the map with floor in their place.
    fn read_markers(&mut self, map: &str) -> Result<String, String> {
        let is_marker = |symbol: char| symbol.is_alphanumeric() || symbol == ENTRY;
        for (z, row) in map.lines().enumerate() {
            for (x, symbol) in row.chars().enumerate().filter(|&(_, symbol)| is_marker(symbol)) {
                if self.markers.insert(symbol, centre(x, z)).is_some() {
                    return Err(format!("{symbol} is drawn on the map twice"));
                }
            }
        }
        Ok(map.replace(is_marker, "."))
    }

    /// The marker for it, or the first floor of a drawn map, or where the first player or spawn of a level is.
    pub fn entry(&self, scenario: &Scenario) -> Result<Vec3, Mistake> {
        let players = scenario.players.values().filter_map(|player| player.value.at.as_ref());
        let mut given = players.chain(scenario.spawns.values().filter_map(|spawn| spawn.value.get("at")));
        let entry =
            self.markers.get(&ENTRY).copied().or(self.first_floor).or_else(|| given.find_map(|at| self.place(at).ok()));
        let entry = entry.or(scenario.level.is_none().then_some(Vec3::ZERO));
        entry.ok_or_else(|| Mistake("on a `level`, each player and spawn needs an `at`".to_owned()))
    }

    /// A marker, `[x, z]` or `[x, y, z]`.
    pub fn place(&self, cell: &Cell) -> Result<Vec3, String> {
        if let Cell::Many(numbers) = cell {
            match numbers.iter().map(|number| Ok(number.number()? as f32)).collect::<Result<Vec<_>, String>>()?[..] {
                [x, z] => return Ok(Vec3::new(x, 0.0, z)),
                [x, y, z] => return Ok(Vec3::new(x, y, z)),
                _ => {}
            }
        }
        let marker = cell.to_string().parse::<char>().ok().and_then(|marker| self.markers.get(&marker));
        marker.copied().ok_or_else(|| format!("{cell} is neither drawn on the map nor a point [x, z] or [x, y, z]"))
    }

    /// Text with a space in it is a point as a table has it, and goes through as it is.
    pub fn point_text(&self, cell: &Cell) -> Result<Cell, String> {
        if cell.text().is_ok_and(|text| text.contains(' ')) {
            return Ok(cell.clone());
        }
        self.place(cell).map(|point| Cell::One(format!("{} {} {}", point.x, point.y, point.z)))
    }
}
