//! A scenario as it is written.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};

use aggrod_sim::TICK_RATES;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_saphyr::Spanned;

use super::Mistake;

const FILE_BYTES_MAX: u64 = 1 << 20;
const SECONDS_MAX: f64 = 86_400.0;
const SEEDS_MAX: u64 = 10_000;
/// Over all seeds and tick rates together.
const TICKS_MAX: f64 = 20e6;

pub(super) type Fields = BTreeMap<String, Cell>;
type Rows = Vec<Spanned<Fields>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scenario {
    #[serde(default)]
    pub about: String,
    pub seconds: f64,
    #[serde(default = "one")]
    pub seeds: u64,
    #[serde(default = "usual_tick_rate")]
    pub tick_rates: Vec<u32>,
    pub content: Option<PathBuf>,
    pub zone: Option<String>,
    pub map: Option<Spanned<String>>,
    pub field: Option<[u16; 2]>,
    pub level: Option<Spanned<String>>,
    /// For a `level` that is a file.
    #[serde(default)]
    pub map_options: Fields,
    #[serde(default)]
    pub objects: BTreeMap<String, Spanned<Fields>>,
    pub settings: Option<Spanned<Fields>>,
    #[serde(default)]
    pub stay_awake: bool,
    #[serde(default)]
    pub monsters: Rows,
    #[serde(default)]
    pub rules: Rows,
    #[serde(default)]
    pub skills: Rows,
    #[serde(default)]
    pub statuses: Rows,
    #[serde(default)]
    pub lines: Rows,
    #[serde(default)]
    pub assets: Rows,
    #[serde(default)]
    pub factions: Rows,
    #[serde(default)]
    pub classes: Rows,
    #[serde(default)]
    pub patterns: Rows,
    #[serde(default)]
    pub hooks: Rows,
    #[serde(default)]
    pub teams: Rows,
    #[serde(default)]
    pub picks: Rows,
    #[serde(default)]
    pub resources: Rows,
    #[serde(default)]
    pub encounters: Rows,
    #[serde(default)]
    pub translations: Rows,
    #[serde(default)]
    pub zone_variables: Rows,
    #[serde(default)]
    pub pools: Rows,
    #[serde(default)]
    pub difficulties: Rows,
    #[serde(default)]
    pub movements: Rows,
    #[serde(default)]
    pub terrain: BTreeMap<String, Spanned<Fields>>,
    pub clock: Option<Clock>,
    pub difficulty: Option<String>,
    #[serde(default)]
    pub markers: BTreeMap<String, Spanned<Fields>>,
    pub director: Option<String>,
    /// Content reads these from the text, so that its errors name this file's lines.
    #[serde(default)]
    graphs: BTreeMap<String, Spanned<IgnoredAny>>,
    #[serde(skip)]
    text: String,
    #[serde(default)]
    pub spawns: BTreeMap<String, Spanned<Fields>>,
    #[serde(default)]
    pub players: BTreeMap<String, Spanned<Player>>,
    #[serde(default)]
    pub steps: Vec<Spanned<Step>>,
    #[serde(default)]
    pub expect: Vec<Spanned<Expectation>>,
}

fn one() -> u64 {
    1
}

fn usual_tick_rate() -> Vec<u32> {
    vec![20]
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Player {
    pub at: Option<Cell>,
    pub class: Option<String>,
    pub level: Option<u32>,
    pub hp: Option<u32>,
    pub damage: Option<u32>,
    #[serde(default)]
    pub absent: bool,
    pub standing: Option<Standing>,
}

/// Columns of the scenario's own zone.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Clock {
    pub day_length: Option<Cell>,
    pub start_hour: Option<Cell>,
    pub dawn: Option<Cell>,
    pub dusk: Option<Cell>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Standing {
    pub faction: Option<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    pub numbers: BTreeMap<String, f64>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub at: Option<f64>,
    pub when: Option<Fields>,
    pub after: Option<f64>,
    pub emote: Option<String>,
    pub every: Option<f64>,
    pub until: Option<f64>,
    #[serde(rename = "do")]
    pub verb: String,
    pub who: Option<String>,
    pub target: Option<String>,
    pub to: Option<Cell>,
    pub skill: Option<String>,
    pub door: Option<String>,
    pub variable: Option<String>,
    pub value: Option<Cell>,
    pub amount: Option<u32>,
    pub delay: Option<f64>,
    pub refused: Option<String>,
    pub standing: Option<Standing>,
    pub question: Option<String>,
    pub values: Option<std::collections::BTreeMap<String, f64>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Expectation {
    pub happens: Option<Fields>,
    pub never: Option<Fields>,
    pub order: Option<Vec<Fields>>,
    pub state: Option<Fields>,
    pub rate: Option<Fields>,
    pub per: Option<Fields>,
    pub at: Option<f64>,
    pub from: Option<f64>,
    pub by: Option<f64>,
    pub times: Option<Cell>,
    pub gap: Option<Cell>,
    pub is: Option<Cell>,
}

pub(super) fn read_text(path: &Path) -> Result<String, Mistake> {
    let mut text = String::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(FILE_BYTES_MAX + 1).read_to_string(&mut text));
    match read {
        Ok(bytes) if bytes as u64 > FILE_BYTES_MAX => Err(Mistake("a scenario can be at most 1 MiB".to_owned())),
        Ok(_) => Ok(text),
        Err(error) => Err(Mistake(format!("cannot read the file as UTF-8 text: {error}"))),
    }
}

impl Scenario {
    pub fn parse(text: &str) -> Result<Scenario, Mistake> {
        // `N` and `Y` are good names for monsters.
        let options = serde_saphyr::options! { strict_booleans: true, leading_zero_numbers_as_strings: true };
        let scenario: Scenario =
            serde_saphyr::from_str_with_options(text, options).map_err(|error| Mistake(error.to_string()))?;
        let ticks = scenario.seconds
            * scenario.seeds as f64
            * scenario.tick_rates.iter().map(|&rate| f64::from(rate)).sum::<f64>();
        let mistake = if scenario.expect.is_empty() {
            "there is nothing under `expect`, so the scenario could not fail".to_owned()
        } else if !(0.1..=SECONDS_MAX).contains(&scenario.seconds) {
            format!("`seconds` is outside 0.1 to {SECONDS_MAX}")
        } else if !(1..=SEEDS_MAX).contains(&scenario.seeds) {
            format!("`seeds` is outside 1 to {SEEDS_MAX}")
        } else if scenario.tick_rates.is_empty() || !scenario.tick_rates.iter().all(|rate| TICK_RATES.contains(rate)) {
            format!("`tick_rates` needs one or more of {} to {}", TICK_RATES.start(), TICK_RATES.end())
        } else if ticks > TICKS_MAX {
            format!("`seconds`, `seeds` and `tick_rates` make {ticks} ticks, and the most is {TICKS_MAX}")
        } else {
            return Ok(Scenario { text: text.trim_start_matches('\u{feff}').to_owned(), ..scenario });
        };
        Err(Mistake(mistake))
    }

    /// Each graph's id and text, with blanks in place of all that comes before it.
    pub fn graphs(&self) -> impl Iterator<Item = (&str, String)> {
        self.graphs.iter().map(|(id, graph)| {
            let (row, column) = (graph.referenced.line() as usize, graph.referenced.column() as usize);
            let mut lines = self.text.lines().skip(row.saturating_sub(1));
            let first = lines.next().unwrap_or_default();
            let indent = |line: &str| line.len() - line.trim_start().len();
            // It may start on the line of its id, and then goes on further in than that.
            let least = indent(first) + usize::from(indent(first) + 1 < column);
            let rest = lines
                .take_while(|line| indent(line) >= least || line.trim().is_empty() || line.trim().starts_with('#'));
            let first = first.chars().zip(1..).map(|(c, at)| if at < column { ' ' } else { c }).collect::<String>();
            (
                id.as_str(),
                "\n".repeat(row.saturating_sub(1)) + &[&*first].into_iter().chain(rest).collect::<Vec<_>>().join("\n"),
            )
        })
    }

    /// A time that lies within the scenario, in milliseconds.
    pub fn time(&self, seconds: f64) -> Result<u64, String> {
        if !(0.0..=self.seconds).contains(&seconds) {
            return Err(format!("{seconds} s is outside the scenario's 0 to {} s", self.seconds));
        }
        Ok((seconds * 1000.0).round() as u64)
    }
}

/// A scalar as text, or a list.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cell {
    One(String),
    Many(Vec<Cell>),
}

impl Cell {
    pub fn text(&self) -> Result<&str, String> {
        match self {
            Cell::One(text) => Ok(text),
            Cell::Many(_) => Err(format!("{self} is a list, where one value is needed")),
        }
    }

    pub fn number(&self) -> Result<f64, String> {
        let text = self.text()?;
        let text = match text {
            "yes" | "true" => "1",
            "no" | "false" => "0",
            number => number,
        };
        let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 0.01));
        let number = digits.parse::<f64>().ok().filter(|number| number.is_finite());
        number.map(|number| number * scale).ok_or_else(|| format!("{text:?} is not a number"))
    }

    /// `[least, most]`, or one number.
    pub fn range(&self) -> Result<Range, String> {
        match self {
            Cell::One(_) => self.number().map(|number| Range(number, number)),
            Cell::Many(ends) => match ends.as_slice() {
                [least, most] if least.number()? <= most.number()? => Ok(Range(least.number()?, most.number()?)),
                _ => Err(format!("{self} is no range: write [least, most]")),
            },
        }
    }

    /// As a cell of a content table.
    pub fn joined(&self, separator: &str) -> String {
        match self {
            Cell::One(text) => text.clone(),
            Cell::Many(items) => items.iter().map(|item| item.joined(" ")).collect::<Vec<_>>().join(separator),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::One(text) => out.write_str(text),
            Cell::Many(_) => write!(out, "[{}]", self.joined(", ")),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Range(pub f64, pub f64);

impl Range {
    pub fn in_percent(self) -> Range {
        Range((self.0 * 1e6).round() / 1e4, (self.1 * 1e6).round() / 1e4)
    }

    /// Allows for the rounding of positions and of threat.
    pub fn holds(self, number: f64) -> bool {
        const SLACK: f64 = 1e-3;
        (self.0 - SLACK..=self.1 + SLACK).contains(&number)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Range(least, most) if least == most => write!(out, "{least}"),
            Range(least, f64::INFINITY) => write!(out, "at least {least}"),
            Range(least, most) => write!(out, "{least} to {most}"),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        deserializer.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

macro_rules! scalars_as_text {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<E>(self, value: $type) -> Result<Cell, E> {
            Ok(Cell::One(value.to_string()))
        }
    )+};
}

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value or a list")
    }

    scalars_as_text!(visit_str: &str, visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Cell, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Cell::Many)
    }
}
