//! From a scenario's map and rows to ordinary content, through the same checks as any other.

use std::path::Path;
use std::sync::Arc;

use aggrod_content::schema::Table;
use aggrod_content::tables::*;
use aggrod_content::{Content, Key, Problem, Sheet, SheetRow, Sheets, did_you_mean};
use aggrod_nav::Map;
use aggrod_sim::{Joiner, PlayerId, Standing};
use glam::Vec3;
use serde_saphyr::Spanned;

use super::Mistake;
use super::file::{self, Cell, Fields, Player, Scenario};
use super::ground::Ground;

pub(super) const ZONE: &str = "scenario";
/// The class of a player who names none.
const PLAIN_CLASS: &str = "player";

pub(super) struct Stage {
    pub content: Arc<Content>,
    /// Each player, and whether they are there from the start.
    pub players: Vec<(Joiner, bool)>,
    pub warnings: Vec<String>,
    pub difficulty: Option<Key>,
    ground: Ground,
}

impl Stage {
    /// `folder` is where the scenario's file is, and `sheets` what it runs on top of.
    pub fn build(scenario: &Scenario, folder: &Path, mut sheets: Sheets) -> Result<Stage, Mistake> {
        let ground = Ground::lay(scenario, folder, &mut sheets)?;
        add_rows(&mut sheets, scenario);
        if scenario.zone.is_none() {
            add_zone(&mut sheets, scenario, &ground)?;
        }
        let placed = [
            (SpawnRow::TABLE, &scenario.spawns, ("zone", ground.zone.clone())),
            (MarkerRow::TABLE, &scenario.markers, ("zone", ground.zone.clone())),
            (MapObjectRow::TABLE, &scenario.objects, ("map", ground.map.clone())),
            (TerrainRow::TABLE, &scenario.terrain, ("map", ground.map.clone())),
        ];
        for (table, rows, owner) in placed {
            for (name, row) in rows {
                let fields = placed_row(name, &row.value, owner.clone(), &ground);
                sheets.push(sheet(
                    table,
                    Some(line_of(row)),
                    &fields.map_err(|error| Mistake::at(line_of(row), error))?,
                ));
            }
        }
        let report = aggrod_content::check(sheets);
        let text = |problem: &Problem| match problem.file.contains('.') {
            true => problem.to_string(),
            false => problem.to_string().replacen(", row ", ", line ", 1),
        };
        let errors = || report.errors.iter().map(text).collect::<Vec<_>>();
        // One scenario uses little of the content that it runs on, and what has no line is made up here.
        let is_of_use = |warning: &&Problem| !warning.message.starts_with("unused") && warning.row.is_some();
        let warnings = report.warnings.iter().filter(is_of_use).map(text).collect();
        let content = Arc::new(report.content.ok_or_else(|| Mistake(errors().join("\n")))?);
        if let Some(id) = &scenario.difficulty {
            one_of("difficulty", id, content.difficulties.iter().map(Key::as_str)).map_err(Mistake)?;
        }
        let mut stage = Stage {
            content,
            players: Vec::new(),
            warnings,
            difficulty: scenario.difficulty.as_deref().map(Key::from),
            ground,
        };
        for ((name, player), number) in scenario.players.iter().zip(1..) {
            let joiner =
                stage.joiner(name, &player.value, number).map_err(|error| Mistake::at(line_of(player), error))?;
            stage.players.push((joiner, !player.value.absent));
        }
        Ok(stage)
    }

    fn joiner(&self, name: &str, player: &Player, number: u64) -> Result<Joiner, String> {
        let class = player.class.as_deref().unwrap_or(PLAIN_CLASS);
        one_of("class", class, self.content.classes.iter().map(|class| class.id.as_str()))?;
        let position = self.place(player.at.as_ref().unwrap_or(&Cell::One(name.to_owned())))?;
        if self.zone().level.footing(position).is_none() {
            return Err(format!("{name} would stand where nobody can"));
        }
        let mut joiner = Joiner::new(PlayerId(number), name, class);
        joiner.position = Some(position);
        (joiner.stats.level, joiner.stats.hp, joiner.stats.damage) = (player.level, player.hp, player.damage);
        joiner.standing = player.standing.as_ref().map(|given| self.standing(given)).transpose()?.unwrap_or_default();
        Ok(joiner)
    }

    pub fn standing(&self, given: &file::Standing) -> Result<Standing, String> {
        given
            .faction
            .iter()
            .try_for_each(|id| one_of("faction", id, self.content.factions.iter().map(|known| known.id.as_str())))?;
        let mut standing = Standing::default();
        (standing.faction, standing.tags) =
            (given.faction.as_deref().map(Key::from), given.tags.iter().map(|tag| tag.as_str().into()).collect());
        standing.numbers = given.numbers.iter().map(|(name, &number)| (name.into(), number)).collect();
        standing
            .is_sound()
            .then_some(standing)
            .ok_or(format!("a standing has up to {} tags and finite numbers", Standing::ITEMS_MAX))
    }

    pub fn zone(&self) -> &aggrod_content::Zone {
        &self.content.zones[0]
    }

    pub fn place(&self, cell: &Cell) -> Result<Vec3, String> {
        let marker = self.zone().markers.iter().find(|marker| cell.text() == Ok(marker.id.as_str()));
        marker.map_or_else(|| self.ground.place(cell), |marker| Ok(marker.position))
    }

    /// Whether someone can stand at a point, as long as no door is closed on it.
    pub fn has_room_at(&self, point: Vec3) -> bool {
        let mut map = Map::clone(&self.zone().level);
        map.set_doors(|_| true);
        map.footing(point).is_some()
    }

    pub fn player(&self, name: &str) -> Result<&Joiner, String> {
        one_of("player", name, self.players.iter().map(|(joiner, _)| joiner.name.as_str()))?;
        self.players.iter().map(|(joiner, _)| joiner).find(|joiner| joiner.name == name).ok_or_else(String::new)
    }

    /// A name that could match nobody would let `never` pass by a typo.
    pub fn check_name(&self, name: &str) -> Result<(), String> {
        let spawns = self.zone().spawns.iter().map(|spawn| spawn.id.as_str());
        let kinds = self.content.monsters.iter().map(|monster| monster.id.as_str());
        let known =
            spawns.chain(kinds).chain(self.players.iter().map(|(joiner, _)| joiner.name.as_str())).chain(["none"]);
        one_of("spawn, player or monster", name, known.clone())
            .or_else(|_| one_of("spawn, player or monster", super::cast::stem(name), known))
    }
}

pub(crate) fn one_of<'a>(
    what: &str,
    given: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Result<(), String> {
    if known.clone().into_iter().any(|name| name == given) {
        return Ok(());
    }
    let hint = Some(did_you_mean(given, known.clone())).filter(|hint| !hint.is_empty());
    let hint = hint.unwrap_or_else(|| {
        const LISTED_MAX: usize = 60;
        let all: Vec<_> = known.into_iter().collect();
        let more = all.len().checked_sub(LISTED_MAX).filter(|&more| more > 0).map(|more| format!(", and {more} more"));
        format!("; there are: {}{}", all[..all.len().min(LISTED_MAX)].join(", "), more.unwrap_or_default())
    });
    Err(format!("there is no {what} {given:?}{hint}"))
}

pub(super) fn line_of<T>(item: &Spanned<T>) -> u64 {
    item.referenced.line()
}

fn sheet(table: &'static Table, line: Option<u64>, fields: &Fields) -> Sheet {
    let number = line.map(|line| line as usize);
    let is_list = |name: &str| table.columns.iter().any(|column| column.name == name && column.is_list);
    let cells = fields.iter().map(|(name, cell)| cell.joined(if is_list(name) { "; " } else { " " }));
    Sheet::new(table, table.name, SheetRow::new(number, fields.keys()), vec![SheetRow::new(number, cells)])
}

fn fields<const N: usize>(cells: [(&str, String); N]) -> Fields {
    cells.into_iter().map(|(name, text)| (name.to_owned(), Cell::One(text))).collect()
}

fn add_rows(sheets: &mut Sheets, scenario: &Scenario) {
    let tables = [
        (MonsterRow::TABLE, &scenario.monsters),
        (RuleRow::TABLE, &scenario.rules),
        (SkillRow::TABLE, &scenario.skills),
        (StatusRow::TABLE, &scenario.statuses),
        (LineRow::TABLE, &scenario.lines),
        (AssetRow::TABLE, &scenario.assets),
        (FactionRow::TABLE, &scenario.factions),
        (ClassRow::TABLE, &scenario.classes),
        (PatternRow::TABLE, &scenario.patterns),
        (HookRow::TABLE, &scenario.hooks),
        (TeamRow::TABLE, &scenario.teams),
        (PickRow::TABLE, &scenario.picks),
        (ResourceRow::TABLE, &scenario.resources),
        (EncounterRow::TABLE, &scenario.encounters),
        (TranslationRow::TABLE, &scenario.translations),
        (ZoneVariableRow::TABLE, &scenario.zone_variables),
        (PoolRow::TABLE, &scenario.pools),
        (DifficultyRow::TABLE, &scenario.difficulties),
        (MovementRow::TABLE, &scenario.movements),
    ];
    scenario.graphs().for_each(|(id, source)| sheets.push(GraphRow::sheet("graphs", id, &source)));
    for (table, rows) in tables {
        rows.iter().for_each(|row| sheets.push(sheet(table, Some(line_of(row)), &row.value)));
    }
    if scenario.classes.is_empty() || scenario.players.values().any(|player| player.value.class.is_none()) {
        let resources = Cell::Many(scenario.resources.iter().filter_map(|row| row.value.get("id")).cloned().collect());
        let is_charge = |skill: &Fields| skill.get("delivery").is_some_and(|cell| cell.to_string() == "charge");
        let skills =
            scenario.skills.iter().filter(|skill| !is_charge(&skill.value)).filter_map(|skill| skill.value.get("id"));
        let skills = Cell::Many(skills.cloned().collect()).joined("; ");
        sheets.push(sheet(
            ClassRow::TABLE,
            None,
            &fields([
                ("id", PLAIN_CLASS.into()),
                ("hp", "1000".into()),
                ("skills", skills),
                ("resources", resources.joined("; ")),
            ]),
        ));
    }
}

fn add_zone(sheets: &mut Sheets, scenario: &Scenario, ground: &Ground) -> Result<(), Mistake> {
    let mut zone =
        fields([("id", ZONE.into()), ("map", ground.map.clone()), ("stay_awake", scenario.stay_awake.to_string())]);
    zone.extend(fields([("director", scenario.director.clone().unwrap_or_default())]));
    let entry = ground.entry(scenario)?;
    zone.extend(fields(
        [("entry_x", entry.x), ("entry_y", entry.y), ("entry_z", entry.z)].map(|(column, at)| (column, at.to_string())),
    ));
    if let Some(file::Clock { day_length, start_hour, dawn, dusk }) = &scenario.clock {
        let cells = [("day_length", day_length), ("start_hour", start_hour), ("dawn", dawn), ("dusk", dusk)];
        zone.extend(cells.into_iter().filter_map(|(column, cell)| Some((column.to_owned(), cell.clone()?))));
    }
    if let Some(settings) = &scenario.settings {
        let mut row = settings.value.clone();
        row.insert("id".to_owned(), Cell::One(ZONE.into()));
        sheets.push(sheet(Settings::TABLE, Some(line_of(settings)), &row));
        zone.insert("settings".to_owned(), Cell::One(ZONE.into()));
    }
    sheets.push(sheet(ZoneRow::TABLE, None, &zone));
    Ok(())
}

/// A row that has a place, such as one of `spawns`. `owner` is its column for the zone or map, with that cell.
fn placed_row(name: &str, given: &Fields, owner: (&str, String), ground: &Ground) -> Result<Fields, String> {
    let mut row = given.clone();
    let at = ground.place(&row.remove("at").unwrap_or(Cell::One(name.to_owned())))?;
    for (_, cell) in row.iter_mut().filter(|(column, _)| ["regen_position", "ends_at"].contains(&column.as_str())) {
        *cell = ground.point_text(cell)?;
    }
    if let Some(Cell::Many(points)) = row.get_mut("route") {
        *points = points.iter().map(|point| ground.point_text(point)).collect::<Result<_, _>>()?;
    }
    let derived =
        fields([("id", name.into()), owner, ("x", at.x.to_string()), ("y", at.y.to_string()), ("z", at.z.to_string())]);
    if let Some(column) = derived.keys().find(|&column| row.contains_key(column)) {
        return Err(format!("this takes no `{column}` here: its name is its id, and `at` gives its place"));
    }
    row.extend(derived);
    Ok(row)
}
