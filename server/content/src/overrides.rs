//! A change to one column of a monster, such as `hp *= 2`.

use std::fmt;
use std::str::FromStr;

use crate::cell;
use crate::problem::{did_you_mean, quoted};
use crate::schema::{Column, Kind, Value, squash};
use crate::tables::MonsterRow;

const FACTOR_MAX: f64 = 1e6;

pub(crate) struct Override {
    /// Its place in `monsters`.
    pub at: usize,
    change: Change,
}

enum Change {
    Set(Value),
    Scale(f64),
    Add(f64),
    Append(Vec<Value>),
}

fn limits_of(column: &Column) -> Option<(f64, f64)> {
    match column.kind {
        Kind::Whole { min, max } => Some((min as f64, max as f64)),
        Kind::Number { min, max, .. } => Some((min, max)),
        Kind::Share { max } => Some((0.0, max as f64)),
        _ => None,
    }
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Override, String> {
        let (left, value) = text.split_once('=').map_or(("", ""), |(left, value)| (left.trim(), value.trim()));
        let name = left.trim_end_matches(['*', '+', '-']);
        let is_name = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | ' '));
        if name.is_empty() || !is_name || value.is_empty() {
            return Err(format!("{} is not of the form hp = 50, hp *= 2 or level += 1", quoted(text)));
        }
        let table = MonsterRow::TABLE;
        let at = table.position(&squash(name)).ok_or_else(|| {
            let hint = did_you_mean(name, table.columns.iter().map(|column| column.name));
            format!("monsters has no column {}{hint}", quoted(name.trim()))
        })?;
        let column = &table.columns[at];
        let cell =
            || cell::read(column, value, Default::default()).map_err(|why| format!("for {}, {why}", column.name));
        let number = |least: f64| {
            let (digits, scale) = match (value.strip_suffix('%'), column.kind) {
                (Some(digits), _) if least == 0.0 => (digits, 0.01),
                (Some(digits), Kind::Share { .. }) => (digits, 100.0),
                (None, Kind::Share { .. }) if least < 0.0 => {
                    return Err(format!("{} is a share, so write {value}%", column.name));
                }
                _ => (value, 1.0),
            };
            let number = digits.trim().parse::<f64>().ok().map(|number| number * scale);
            let number = number.filter(|number| (least..=FACTOR_MAX).contains(number));
            number.ok_or_else(|| format!("{} is no number from {least} to {FACTOR_MAX}", quoted(value)))
        };
        let change = match (&left[name.len()..], limits_of(column)) {
            _ if ["id", "base", "without"].contains(&column.name) => {
                return Err(format!("{} cannot be changed", column.name));
            }
            ("", _) => Change::Set(cell()?),
            ("*", Some(_)) => Change::Scale(number(0.0)?),
            ("+", Some(_)) => Change::Add(number(-FACTOR_MAX)?),
            ("-", Some(_)) => Change::Add(-number(-FACTOR_MAX)?),
            ("+", None) if column.is_list => Change::Append(items_of(&cell()?)),
            _ => return Err(format!("{} is no number, so it can only be set with =", column.name)),
        };
        Ok(Override { at, change })
    }
}

fn items_of(value: &Value) -> Vec<Value> {
    match value {
        Value::List(items) => items.clone(),
        Value::Blank => Vec::new(),
        one => vec![one.clone()],
    }
}

fn listed(items: &[Value]) -> String {
    items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Override {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = self.column();
        match &self.change {
            // A semicolon would end the change.
            Change::Set(Value::List(items)) => write!(out, "{} = {}", column.name, listed(items)),
            Change::Set(value) => write!(out, "{} = {}", column.name, crate::write::text_of(column, value)),
            Change::Scale(factor) => write!(out, "{} *= {factor}", column.name),
            Change::Add(number) if matches!(column.kind, Kind::Share { .. }) => {
                write!(out, "{} += {}%", column.name, number / 100.0)
            }
            Change::Add(number) => write!(out, "{} += {number}", column.name),
            Change::Append(items) => write!(out, "{} += {}", column.name, listed(items)),
        }
    }
}

impl Override {
    pub fn column(&self) -> &'static Column {
        &MonsterRow::TABLE.columns[self.at]
    }

    /// The rows that it names, each with its table.
    pub fn references(&self) -> Vec<(&'static str, String)> {
        let (Kind::Reference(table), ids) = (self.column().kind, &self.change) else { return Vec::new() };
        let ids = match ids {
            Change::Set(value) => items_of(value),
            Change::Append(items) => items.clone(),
            Change::Scale(_) | Change::Add(_) => Vec::new(),
        };
        ids.iter().map(|id| (table, id.to_string())).collect()
    }

    /// A result is kept within the column's limits, and a blank that is scaled or added to stays blank.
    pub fn applied_to(&self, old: &Value) -> Value {
        let number = match (&self.change, old.as_number()) {
            (Change::Set(value), _) => return value.clone(),
            (Change::Append(items), _) => return Value::List([items_of(old), items.clone()].concat()),
            (_, None) => return Value::Blank,
            (Change::Scale(factor), Some(old)) => old * factor,
            (Change::Add(number), Some(old)) => old + number,
        };
        let number = limits_of(self.column()).map_or(number, |(least, most)| number.clamp(least, most));
        if matches!(old, Value::Whole(_)) { Value::Whole(number.round() as i64) } else { Value::Number(number) }
    }
}
