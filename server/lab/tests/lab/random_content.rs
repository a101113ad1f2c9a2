//! Soaks content that is made at random from the schema, so that a new column or word is covered as it is added.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use aggrod_content::Type;
use aggrod_content::internals::{
    EffectKind, Landmark, Measure, On, Operand, Parameter, Pick, Takes, VERBS, is_column_since_release_1,
};
use aggrod_content::schema::{Blank, Column, Kind, Table};
use aggrod_content::tables::*;
use aggrod_content::{Action, Condition, Sheet, SheetRow, Sheets, Target};
use aggrod_lab::soak::{Options, soak};
use aggrod_sim::internals::{Decision, Dice};
use strum::VariantNames;

use crate::*;

const SIDE: u32 = 30;
/// How many rows are tried. Those that `check` refuses are dropped.
const ROWS: [(&Table, u32); 23] = [
    (ZoneVariableRow::TABLE, 1),
    (MovementRow::TABLE, 4),
    (TerrainRow::TABLE, 8),
    (DifficultyRow::TABLE, 1),
    (Settings::TABLE, 1),
    (ResourceRow::TABLE, 2),
    (MarkerRow::TABLE, 8),
    (PickRow::TABLE, 12),
    (EncounterRow::TABLE, 2),
    (FactionRow::TABLE, 2),
    (AssetRow::TABLE, 2),
    (StatusRow::TABLE, 60),
    (LineRow::TABLE, 2),
    (SkillRow::TABLE, 60),
    (GraphRow::TABLE, 12),
    (PatternRow::TABLE, 6),
    (MonsterRow::TABLE, 8),
    (RuleRow::TABLE, 150),
    (PoolRow::TABLE, 4),
    (ClassRow::TABLE, 4),
    (TeamRow::TABLE, 2),
    (SpawnRow::TABLE, 10),
    (ZoneRow::TABLE, 0),
];

/// Left blank at first, as a row that is filled at random would seldom have the arguments of its verb, and
/// effects name rows that come later.
const LATE_COLUMNS: [&str; 7] = ["arguments", "variables", "effects", "on_start", "on_pulse", "on_end", "on_remove"];
const RULES_WITH_ARGUMENTS: u32 = 110;

/// A floor, and over a part of it a deck at the top of a ramp. A wall stands on each.
const TWO_FLOORS: &str = "v 0 0 0\nv 0 0 30\nv 30 0 30\nv 30 0 0\nf -4 -3 -2 -1\n\
    v 2 4 14\nv 2 4 28\nv 18 4 28\nv 18 4 14\nf -4 -3 -2 -1\nv 18 4 24\nv 18 4 28\nv 27 0 28\nv 27 0 24\nf -4 -3 -2 -1\n\
    v 10 0 0\nv 10 0 12\nv 10 3 12\nv 10 3 0\nf -4 -3 -2 -1\nv 9 4 17\nv 9 4 28\nv 9 7 28\nv 9 7 17\nf -4 -3 -2 -1\n";
/// Door `a` shuts in the entry's corner of either kind of map.
const OBJECTS: [[&str; 9]; 4] = [
    ["yard", "a", "door", "4.5", "0", "8.5", "12", "1", "yes"],
    ["yard", "b", "door", "20.5", "0", "12.5", "1", "14", "no"],
    ["yard", "c", "cover", "12.5", "0", "5.5", "", "", ""],
    ["yard", "d", "safe", "26", "0", "3", "4", "4", ""],
];

struct Author {
    dice: Dice,
    map: String,
    /// Takes the place of `map` at the end, since baking it for every check would be slow.
    geometry: &'static str,
    rows: Vec<(&'static Table, Vec<String>)>,
    is_directed: bool,
    has_companion: bool,
}

impl Author {
    fn pick(&mut self, words: &[&str]) -> String {
        words.get(self.dice.below(words.len() as u32) as usize).map_or(String::new(), |&word| word.to_owned())
    }

    fn reference(&mut self, name: &str) -> String {
        let built_in: &[&str] = if name == "factions" { &["monsters", "monsters", "players"] } else { &[] };
        let ids: Vec<_> = self
            .rows
            .iter()
            .filter(|(table, _)| table.name == name)
            .map(|(table, cells)| cells[table.key_columns - 1].clone())
            .collect();
        self.pick(&ids.iter().map(String::as_str).chain(built_in.iter().copied()).collect::<Vec<_>>())
    }

    /// Mostly of an everyday size, and now and then at a limit.
    fn number(&mut self, min: f64, max: f64, usual_max: f64) -> f64 {
        match self.dice.below(30) {
            0 => min,
            1 => max,
            _ => (f64::from(self.dice.below(1000)) / 1000.0 * usual_max).clamp(min, max),
        }
    }

    fn condition(&mut self) -> String {
        let form = self.pick(&Condition::WORDS.map(|(form, _)| form));
        let Some((word, value)) = form.split_once(':') else { return form };
        let value = match value {
            "SHARE" => format!("{}%", self.dice.below(101)),
            "SKILL" => self.reference("skills"),
            "ID" if word == "scripted" => self.reference("graphs"),
            "ID" => self.reference("statuses"),
            "NAME" => self.pick(&["a", "b"]),
            _ => self.dice.below(4).to_string(),
        };
        format!("{}{word}:{value}", self.pick(&["", "", "", "not "]))
    }

    fn value(&mut self, column: &Column) -> String {
        match (column.name, column.kind) {
            ("action", _) => self.pick(Action::VARIANTS),
            ("target", _) => self.pick(Target::VARIANTS),
            ("zone" | "map", _) => "yard".to_owned(),
            ("start", Kind::Text) => "1".to_owned(),
            ("slots", _) => self.dice.below(3).to_string(),
            ("pause", _) => self.dice.below(4).to_string(),
            ("link", _) => self.reference("spawns"),
            ("off", _) => self.pick(&["no", "no", "yes"]),
            ("overrides", _) => self.pick(&["hp *= 2", "level += 3", "sight = 6", "name = Odd"]),
            ("without", _) => self.pick(&["graph", "movement"]),
            ("notice_range", _) => self.pick(&["8 + level - it.level", "it.hp / 10", "zone.hour"]),
            ("hostile_to" | "exists_for", _) => {
                self.pick(&["it.tag:a", "not it.tag:b", "it.standing:a < 2", "zone.night"])
            }
            ("condition", _) => self.pick(&["zone.night", "not zone.night", "zone.alarm < 3", "zone.players > 2"]),
            ("stay_awake", _) => self.pick(&["no"; 20].into_iter().chain(["yes"]).collect::<Vec<_>>()),
            ("count" | "summons_per_zone" | "placed_per_zone", _) => (1 + self.dice.below(6)).to_string(),
            ("x" | "z", _) => self.dice.below(SIDE).to_string(),
            ("fsm", _) => self.dice.below(3).to_string(),
            ("source", Kind::Document) => {
                let ids = |name: &str| {
                    let rows = self.rows.iter().filter(|(table, _)| table.name == name);
                    rows.map(|(_, cells)| cells[0].clone()).collect::<Vec<_>>()
                };
                let (skills, lines) = (ids("skills"), ids("lines"));
                random_graphs::graph(&mut self.dice, &skills, &["minion".to_owned()], &lines)
            }
            ("filter", _) => {
                self.pick(&["it.in_melee", "not it.is_target", "it.hp < 80%", "it.behind", "it.number > 1"])
            }
            ("rank", _) => self.pick(&["it.distance", "it.hp_points", "it.bearing", "it.threat"]),
            ("costs", _) => format!("{} = {}", self.reference("resources"), self.dice.below(9)),
            ("arena", _) => self.reference("markers"),
            ("size", _) => (5 + self.dice.below(40)).to_string(),
            ("y", _) => self.pick(&["0", "4"]),
            (_, Kind::Point) => format!("{} {}", self.dice.below(SIDE), self.dice.below(SIDE)),
            (_, Kind::Id | Kind::Text) => self.pick(&["a", "b"]),
            (_, Kind::Reference(table)) => self.reference(table),
            (_, Kind::Whole { min, max }) => {
                self.number(min as f64, max as f64, if column.name == "hp" { 400.0 } else { 30.0 }).round().to_string()
            }
            (_, Kind::Number { min, max, .. }) => {
                self.number(min, max, if column.name.starts_with("delay") { 1.0 } else { 12.0 }).to_string()
            }
            (_, Kind::Share { max }) => format!("{}%", self.dice.below((max as u32 / 100).min(200) + 1)),
            (_, Kind::Flag) => self.pick(&["yes", "no"]),
            (_, Kind::Choice(choices)) => self.pick(choices),
            (_, Kind::Word("condition", _)) => self.condition(),
            (_, Kind::Word("motion", _)) => self.pick(&["01_walk", "05_run", "20_stab", "40_defend", "41_hurt"]),
            (_, Kind::Word(..)) => {
                self.pick(&["lowest_level", "lowest_hp", "nearest", "sitting", "character", "summon"])
            }
            other => panic!("no values are made for {other:?}"),
        }
    }

    fn row(&mut self, table: &'static Table, number: u32) -> Vec<String> {
        let cell = |column: &Column| match column.name {
            name if LATE_COLUMNS.contains(&name) => String::new(),
            "id" if table.name == "settings" => "default".to_owned(),
            "id" if table.name == "zone_variables" => "alarm".to_owned(),
            // Or hardly a monster would be in every player's fight.
            "exists_for" | "hostile_to" | "condition" | "link" | "base" if self.dice.below(3) > 0 => String::new(),
            "id" | "name" => format!("{}{number}", table.name),
            // Or summons that summon would make a run take minutes.
            "summons_per_zone" => self.pick(&["3", "60"]),
            "skills" if table.name == "classes" => {
                (0..8).map(|_| self.reference("skills")).collect::<Vec<_>>().join(";")
            }
            // Or hardly a skill would be a plain one.
            name if table.name == "skills"
                && is_column_since_release_1(&format!("skills.{name}"))
                && self.dice.below(4) > 0 =>
            {
                String::new()
            }
            _ if column.blank != Blank::Error && self.dice.below(2) == 0 => String::new(),
            _ => (0..1 + self.dice.below(1 + u32::from(column.is_list)))
                .map(|_| self.value(column))
                .collect::<Vec<_>>()
                .join(";"),
        };
        table.columns.iter().map(cell).collect()
    }

    /// A number, a range or a formula.
    fn amount(&mut self) -> String {
        self.pick(&["1", "4", "2..5", "1..12", "listed + 1", "hp / 20", "target.distance", "rage"])
    }

    fn someone(&mut self) -> String {
        if self.dice.below(2) == 0 { self.reference("picks") } else { self.pick(Pick::NAMES) }
    }

    fn place(&mut self) -> String {
        match self.dice.below(9) {
            0 => self.pick(&[Landmark::NAMES, &["20 5", "last_seen(target)", "last_seen(remembered)"]].concat()),
            1 => self.reference("markers"),
            2 => format!("inside({})", self.reference("markers")),
            3 => format!("offset({}, 1..6, 0..360)", self.someone()),
            4 => format!("around({}, 5)", self.someone()),
            5 => format!("predicted({}, 2)", self.someone()),
            _ => self.someone(),
        }
    }

    fn operand(&mut self, operand: Option<Operand>) -> String {
        match operand.map(|operand| (operand.shown, operand.kind)) {
            None => String::new(),
            Some((_, Kind::Reference(table))) => format!(":{}", self.reference(table)),
            Some(("MARKER", _)) => format!(":{}", self.reference("markers")),
            Some(("SPAWN", _)) => format!(":{}", self.reference("spawns")),
            Some(("PICK", _)) => format!(":{}", self.someone()),
            Some((_, Kind::Id)) => format!(":{}", self.pick(&["a", "b", "wave"])),
            Some(_) => ":3".to_owned(),
        }
    }

    fn effect(&mut self, is_lasting: bool) -> String {
        let kinds: Vec<_> = EffectKind::ALL.iter().filter(|kind| kind.qualities.is_empty() != is_lasting).collect();
        let kind = kinds[self.dice.below(kinds.len() as u32) as usize];
        let value = |parameter: &Parameter| match parameter.takes {
            Takes::Name(Kind::Reference(table)) => self.reference(table),
            _ => self.pick(&["1", "4", "2..30", "stacks * 3", "hits", "it.hp / 10"]),
        };
        let mut arguments: Vec<_> = kind.parameters.iter().map(value).collect();
        let common = self.pick(&["", "", "", "on = self", "if = it.hp > 50%", "chance = 50%"]);
        arguments.extend((!is_lasting && !common.is_empty()).then_some(common));
        format!("{kind}({})", arguments.join(", "))
    }

    fn add_effects(&mut self) {
        for number in 0..self.rows.len() {
            for (at, column) in self.rows[number].0.columns.iter().enumerate() {
                let is_lasting = (self.rows[number].0.name, column.name) == ("statuses", "effects");
                if matches!(column.kind, Kind::Word("effect", _)) && self.dice.below(4) == 0 {
                    self.rows[number].1[at] =
                        (0..1 + self.dice.below(2)).map(|_| self.effect(is_lasting)).collect::<Vec<_>>().join(";");
                }
            }
        }
        self.mend();
    }

    fn argument(&mut self, parameter: &Parameter) -> String {
        let value = match parameter.takes {
            Takes::Name(Kind::Reference(table)) | Takes::Names(Kind::Reference(table)) => self.reference(table),
            Takes::Name(Kind::Choice(choices)) => self.pick(choices),
            Takes::Name(_) if parameter.name == "spawn" => self.reference("spawns"),
            Takes::Marker => self.reference("markers"),
            Takes::Condition => self.pick(&["zone.night", "hp < 50%"]),
            Takes::Assignments if self.dice.below(2) == 0 => return "zone.alarm = 5 - zone.alarm".to_owned(),
            Takes::Name(_) | Takes::Names(_) | Takes::Door => self.pick(&["a", "b"]),
            Takes::Amount(_) | Takes::Formula => self.amount(),
            Takes::Skill(_) => self.reference("skills"),
            Takes::Target | Takes::Enemy | Takes::Anything => self.someone(),
            Takes::Memory => "remembered".to_owned(),
            Takes::Destination => self.place(),
            Takes::Values => return "values.amount = rage + event.value:amount / 2".to_owned(),
            Takes::Assignments => return "rage = rage + 1 - floor(rage / 9) * 9".to_owned(),
        };
        format!("{} = {value}", parameter.name)
    }

    /// Rules with any verb, and with any measure about anyone.
    fn add_rules_with_arguments(&mut self) {
        for (table, cells) in self.rows.iter_mut().filter(|(table, _)| table.name == "monsters") {
            cells[table.columns.iter().position(|column| column.name == "variables").unwrap()] = "rage = 1".to_owned();
        }
        for number in 0..RULES_WITH_ARGUMENTS {
            let verb = VERBS[self.dice.below(VERBS.len() as u32) as usize];
            let measure = Measure::ALL[self.dice.below(Measure::ALL.len() as u32) as usize];
            let subject = if measure.absent.is_some() { self.someone() } else { "self".to_owned() };
            let test = if measure.kind() == Type::Flag { " or roll < 20" } else { " >= 1" };
            let cell = |column: &Column| match column.name {
                "monster" => self.reference("monsters"),
                "name" => format!("any{number}"),
                "action" => verb.name.to_owned(),
                "conditions" if self.dice.below(5) == 0 => self.condition(),
                "conditions" if self.dice.below(3) == 0 => {
                    let event = On::ALL[self.dice.below(On::ALL.len() as u32) as usize];
                    format!("{}{}", event.name, self.operand(event.operand))
                }
                "conditions" if measure.name.starts_with("zone.") => {
                    format!("{measure}{}{test}", self.operand(measure.operand))
                }
                "conditions" => format!("{subject}.{measure}{}{test}", self.operand(measure.operand)),
                "arguments" => {
                    // A skill takes a target or a place, and not both.
                    let left_out = self.pick(&["target", "at"]);
                    let given = verb.parameters.iter().filter(|own| own.blank == Blank::Error || own.name != left_out);
                    given.map(|parameter| self.argument(parameter)).collect::<Vec<_>>().join(";")
                }
                "fires" => self.pick(&["", "", "always"]),
                "cooldown" => self.pick(&["", "0.5", "4", "20"]),
                "line" if self.dice.below(4) == 0 => self.reference("lines"),
                _ => String::new(),
            };
            let row = RuleRow::TABLE.columns.iter().map(cell).collect();
            self.rows.push((RuleRow::TABLE, row));
        }
        self.mend();
    }

    fn check(&self) -> aggrod_content::Report {
        let mut sheets = Sheets::default();
        let is_hard = self.is_directed && self.rows.iter().any(|(table, _)| table.name == "difficulties");
        let difficulty = if is_hard { "difficulties0" } else { "" };
        sheets.push(MapRow::sheet("map", "yard", &self.map, self.geometry));
        let header = SheetRow::new(None, ["map", "id", "kind", "x", "y", "z", "width", "depth", "open"]);
        sheets.push(Sheet::new(
            MapObjectRow::TABLE,
            "objects",
            header,
            OBJECTS.map(|row| SheetRow::new(None, row)).into(),
        ));
        sheets.push(Sheet::new(
            ZoneRow::TABLE,
            "zones",
            SheetRow::new(None, ["id", "entry_x", "entry_z", "director", "day_length", "difficulty"]),
            vec![SheetRow::new(None, ["yard", "5", "5", if self.is_directed { "fate" } else { "" }, "60", difficulty])],
        ));
        sheets.push(Sheet::new(
            ClassRow::TABLE,
            "classes",
            SheetRow::new(None, ["id", "hp"]),
            vec![SheetRow::new(None, ["hero", "500"])],
        ));
        // Graphs summon it, as they are made before the monsters are.
        let fixed = vec![SheetRow::new(None, ["minion", "20", ""]), SheetRow::new(None, ["fate", "1", "fate"])];
        sheets.push(Sheet::new(MonsterRow::TABLE, "fixed", SheetRow::new(None, ["id", "hp", "graph"]), fixed));
        // Random rows would seldom make a companion.
        let friend = [
            (
                MonsterRow::TABLE,
                ["id", "hp", "faction", "recruitable", "wander"],
                ["squire", "900", "players", "yes", "0"],
            ),
            (SpawnRow::TABLE, ["id", "zone", "monster", "x", "z"], ["squire", "yard", "squire", "5", "5"]),
        ];
        for (table, header, row) in friend.into_iter().filter(|_| self.has_companion) {
            sheets.push(Sheet::new(table, "friend", SheetRow::new(None, header), vec![SheetRow::new(None, row)]));
        }
        let [header, row] =
            [["zone", "id", "x", "z", "slots"], ["yard", "bench", "5", "5", "2"]].map(|row| SheetRow::new(None, row));

        sheets.push(Sheet::new(MarkerRow::TABLE, "bench", header, vec![row]));
        sheets.push(GraphRow::sheet("fate", "fate", random_graphs::DIRECTOR));
        for (table, _) in ROWS {
            let own = self.rows.iter().enumerate().filter(|(_, (other, _))| other.name == table.name);
            let rows = own.map(|(number, (_, cells))| SheetRow::new(Some(number), cells)).collect();
            sheets.push(Sheet::new(
                table,
                table.name,
                SheetRow::new(None, table.columns.iter().map(|column| column.name)),
                rows,
            ));
        }
        aggrod_content::check(sheets)
    }

    /// Blanks each cell that `check` complains of or, where it is blank already, drops the row.
    fn mend(&mut self) -> Content {
        loop {
            let report = self.check();
            if let Some(content) = report.content {
                return content;
            }
            // An error in a graph names a line of its text, and not its row. It can only be about a skill that was dropped.
            if let Some(error) = report.errors.iter().find(|error| error.file == "graphs") {
                let (dropped, _) = error.message.split_once(" is not in skills").unwrap_or_else(|| panic!("{error}"));
                let cells = SkillRow::TABLE.columns.iter().map(|column| match column.name {
                    "id" => dropped.trim_matches('"').to_owned(),
                    "damage" => "1".to_owned(),
                    _ => String::new(),
                });
                self.rows.push((SkillRow::TABLE, cells.collect()));
                continue;
            }
            let mut doomed = Vec::new();
            for error in &report.errors {
                let (number, name) = error.row.zip(error.column.as_ref()).unwrap_or_else(|| panic!("{error}"));
                let (table, cells) = &mut self.rows[number];
                let at = table.columns.iter().position(|column| column.name == name).unwrap();
                doomed.extend(std::mem::take(&mut cells[at]).is_empty().then_some(number));
            }
            let mut numbers = 0..;
            self.rows.retain(|_| !doomed.contains(&numbers.next().unwrap()));
        }
    }
}

fn random_content(map_seed: u64, seed: u64) -> Arc<Content> {
    let mut author = Author {
        dice: Dice::new(map_seed, "map", [0, 0]),
        map: String::new(),
        geometry: "",
        rows: Vec::new(),
        is_directed: seed % 7 < 3,
        has_companion: seed % 4 == 2,
    };
    let cells = [[".", ".", ".", "."], [".", ".", ".", "."], [".", ".", ".", "."], ["#", "#", "~", "+"]].concat();
    author.map = (0..SIDE).map(|_| (0..SIDE).map(|_| author.pick(&cells)).collect::<String>() + "\n").collect();
    author.dice = Dice::new(seed, "tables", [0, 0]);
    for (table, count) in ROWS {
        for number in 0..count {
            let row = author.row(table, number);
            author.rows.push((table, row));
        }
        author.mend();
        if table.name == "monsters" {
            // Pets need monsters, and monsters need skills, so this one comes late.
            let pet = author.reference("monsters");
            let cell = |column: &Column| match column.name {
                "id" => "call".to_owned(),
                "aim" => "self".to_owned(),
                "pet" => pet.clone(),
                _ => String::new(),
            };
            author.rows.push((SkillRow::TABLE, SkillRow::TABLE.columns.iter().map(cell).collect()));
        }
    }
    author.add_effects();
    author.add_rules_with_arguments();
    if map_seed % 3 == 1 {
        (author.map, author.geometry) = (String::new(), TWO_FLOORS);
    }
    Arc::new(author.mend())
}

fn options(seed: u64) -> Options {
    let mut options = Options::default();
    (options.seed, options.seconds, options.players) = (seed, 90, 5);
    options.tick_rate = [10, 20, 20, 33][(seed % 4) as usize];
    options.unreliable_referee = seed.is_multiple_of(3);
    options.reloads =
        if seed.is_multiple_of(5) { vec![random_content(seed, seed), random_content(seed, !seed)] } else { Vec::new() };
    options
}

/// The seeds are fixed, so that the quick run cannot fail by chance. `AGGROD_TEST_SEED` gives another series.
#[test]
fn random_content_keeps_the_invariants_and_neither_dozing_nor_restoring_changes_it() {
    let cases = if std::env::var_os("AGGROD_TEST_LONG").is_some() { 1500 } else { 20 };
    let first = std::env::var("AGGROD_TEST_SEED").map_or(0, |series| series.parse::<u64>().unwrap()) * 1_000_000;
    let (next, failed) = (AtomicU64::new(first), Mutex::new(Vec::new()));
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&seed| seed < first + cases);
        for seed in seeds.filter(|&seed| std::panic::catch_unwind(|| soak_three_ways(seed)).is_err()) {
            failed.lock().unwrap().push(seed);
        }
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(work)));
    assert_eq!(failed.into_inner().unwrap(), [0; 0], "these seeds have failed");
}

#[test]
fn rare_cases_that_random_content_reaches_stay_right() {
    // A monster holds a door that is open already, after the last with a map of its own has gone.
    soak_three_ways(11671071900232854915);
    // An owner recalls a summon that dozes, in a tick in which that would have had a thought.
    soak_three_ways(9927724000686849612);
    // A rule's event comes again during its cast time, and must not end its cooldown.
    soak_three_ways(12000810869602811820);
    // A player stands within a hair of a closed door, and a hosted zone must leave them there.
    soak_three_ways(952);
    // A monster becomes a type that has no ground nearby, and in the second is then pushed.
    soak_three_ways(1008);
    soak_three_ways(182);
    // Several are due back at once, some of them sooner than was first rolled.
    soak_three_ways(1057);
}

fn soak_three_ways(seed: u64) {
    let (content, mut options) = (random_content(seed, seed), options(seed));
    let straight = soak(&content, "yard", &options, || {}).unwrap();
    assert_eq!(straight.violations.first().map(ToString::to_string), None, "seed {seed}");
    let mut wakeful = options.clone();
    wakeful.keeps_thinking = true;
    let wakeful = soak(&content, "yard", &wakeful, || {}).unwrap();
    assert_eq!(wakeful.events_hash, straight.events_hash, "seed {seed}: dozing has changed an event");
    options.restore_every = Some(7 + u64::from(Dice::new(seed, "restores", [0, 0]).below(60)));
    let restored = soak(&content, "yard", &options, || {}).unwrap();
    assert_eq!(restored.violations, [], "seed {seed}");
    assert_eq!((restored.state_hash, restored.events_hash), (straight.state_hash, straight.events_hash), "seed {seed}");
}

#[test]
fn random_content_reaches_every_decision() {
    let mut missing = Decision::BUILT_IN.iter().map(|&(name, _)| name).collect::<Vec<_>>();
    missing.extend(VERBS.iter().filter(|verb| verb.says.is_some()).map(|verb| verb.name));
    for seed in 1..=60 {
        let outcome = soak(&random_content(seed, seed), "yard", &options(seed), || {}).unwrap();
        missing.retain(|decision| !outcome.decisions.contains_key(decision));
        if missing.is_empty() {
            return;
        }
    }
    panic!("never decided: {missing:?}");
}
