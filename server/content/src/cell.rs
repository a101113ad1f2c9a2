//! From the text of one cell to a typed value.

use std::fmt;

use aggrod_nav::Layout;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::Key;
use crate::problem::{did_you_mean, quoted};
use crate::schema::{Column, Kind, METRES_MAX, Value, squash};

const ID_CHARS_MAX: usize = 64;
const TEXT_CHARS_MAX: usize = 500;
const LIST_ITEMS_MAX: usize = 256;

/// A length of time. Content gives it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    pub fn from_seconds(seconds: f64) -> Millis {
        Millis((seconds * 1000.0).round() as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

impl std::ops::Add<Millis> for u64 {
    type Output = u64;

    fn add(self, length: Millis) -> u64 {
        self + u64::from(length.0)
    }
}

/// A proportion in ten-thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Share(pub u32);

impl Share {
    pub const ALL: Share = Share(10_000);

    pub fn fraction(self) -> f32 {
        self.0 as f32 / 10_000.0
    }

    pub fn percent(self) -> f32 {
        self.0 as f32 / 100.0
    }

    /// This share of `amount`, rounded down.
    pub fn of(self, amount: u32) -> u32 {
        u32::try_from(u64::from(amount) * u64::from(self.0) / 10_000).unwrap_or(u32::MAX)
    }

    /// Whether `part` is at or below this share of `whole`, compared without rounding.
    pub fn covers(self, part: u32, whole: u32) -> bool {
        u64::from(part) * 10_000 <= u64::from(self.0) * u64::from(whole)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}%", f64::from(self.0) / 100.0)
    }
}

/// Types a cell that is not blank.
pub(crate) fn read(column: &Column, text: &str) -> Result<Value, String> {
    if !column.is_list {
        return read_one(column.kind, text);
    }
    // A point may hold commas of its own.
    let separators: &[char] = if matches!(column.kind, Kind::Point) { &[';', '\n'] } else { &[';', ',', '\n'] };
    // So may the brackets of a formula.
    let mut depth = 0_i32;
    let is_separator = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        separators.contains(&c) && (depth <= 0 || c != ',')
    };
    let items: Vec<_> = text.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect();
    if items.is_empty() || items.len() > LIST_ITEMS_MAX {
        return Err(format!("a list holds 1 to {LIST_ITEMS_MAX} items, and this has {}", items.len()));
    }
    items.into_iter().map(|item| read_one(column.kind, item)).collect::<Result<_, _>>().map(Value::List)
}

pub(crate) fn read_one(kind: Kind, text: &str) -> Result<Value, String> {
    match kind {
        Kind::Id | Kind::Reference(_) => read_id(text).map(Value::Text),
        Kind::Text => read_text(text).map(Value::Text),
        Kind::Whole { min, max } => read_whole(text, min, max).map(Value::Whole),
        Kind::Number { min, max, unit } => read_number(text, min, max, unit).map(Value::Number),
        Kind::Share { max } => read_share(text, max).map(Value::Whole),
        Kind::Flag => read_flag(text).map(Value::Flag),
        Kind::Choice(choices) => read_choice(text, choices).map(|choice| Value::Text(choice.to_owned())),
        Kind::Word(_, spell) => spell(text).map(Value::Text),
        Kind::Point => read_point(text).map(|point| Value::Text(format!("{} {} {}", point.x, point.y, point.z))),
        // The map reader names the line and column of a fault, so the compiler reports those.
        Kind::Grid => {
            Ok(Value::Text(Layout::from_grid(text).ok().and_then(|grid| grid.to_text()).unwrap_or(text.into())))
        }
        Kind::Document => Ok(Value::Text(text.to_owned())),
    }
}

pub(crate) fn read_id(text: &str) -> Result<String, String> {
    let allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | '@');
    if text.is_empty() || text.chars().count() > ID_CHARS_MAX || !text.chars().all(allowed) {
        return Err(format!("{} is no id: use up to {ID_CHARS_MAX} letters, digits and _ - . @", quoted(text)));
    }
    Ok(text.to_owned())
}

fn read_text(text: &str) -> Result<String, String> {
    if text.chars().count() > TEXT_CHARS_MAX {
        return Err(format!("a text can be at most {TEXT_CHARS_MAX} characters long"));
    }
    if text.contains(char::is_control) {
        return Err(format!("{} holds a line break or a control character; is a quote left open?", quoted(text)));
    }
    Ok(text.to_owned())
}

fn read_finite(digits: &str, cell: &str) -> Result<f64, String> {
    match digits.trim().parse::<f64>() {
        // Adding zero turns -0 into 0, so that both hash alike.
        Ok(number) if number.is_finite() => Ok(number + 0.0),
        _ if digits.contains(',') => {
            Err(format!("{} is not a number: use a decimal point, and no thousands separator", quoted(cell)))
        }
        _ => Err(format!("{} is not a number", quoted(cell))),
    }
}

fn within(number: f64, min: f64, max: f64, cell: &str) -> Result<f64, String> {
    if (min..=max).contains(&number) { Ok(number) } else { Err(format!("{} is outside {min} to {max}", quoted(cell))) }
}

fn read_whole(text: &str, min: i64, max: i64) -> Result<i64, String> {
    let number = within(read_finite(text, text)?, min as f64, max as f64, text)?;
    if number.fract() != 0.0 {
        return Err(format!("{} is not a whole number", quoted(text)));
    }
    // Where thousands are set off by points, 1.000 is a thousand.
    if number != 0.0 && text.ends_with(".000") {
        return Err(format!("{} could be {number} or {number}000; write it without a point", quoted(text)));
    }
    Ok(number as i64)
}

fn read_number(text: &str, min: f64, max: f64, unit: &str) -> Result<f64, String> {
    within(read_finite(text.strip_suffix(unit).unwrap_or(text), text)?, min, max, text)
}

fn read_share(text: &str, max: i64) -> Result<i64, String> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let share = read_finite(digits, text)? * scale;
    if !(0.0..=max as f64).contains(&share) {
        return Err(format!("{} is outside 0 to {max} (0% to {}%)", quoted(text), max / 100));
    }
    if (share - share.round()).abs() > 1e-6 {
        return Err(format!("{} is not in whole ten-thousandths: for 30%, write 30% or 3000", quoted(text)));
    }
    Ok(share.round() as i64)
}

fn read_flag(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" | "1" => Ok(true),
        "no" | "n" | "false" | "off" | "0" => Ok(false),
        _ => Err(format!("{} is neither yes nor no", quoted(text))),
    }
}

pub(crate) fn read_choice(text: &str, choices: &[&'static str]) -> Result<&'static str, String> {
    let squashed = squash(text);
    choices.iter().copied().find(|choice| squash(choice) == squashed).ok_or_else(|| {
        format!("{} is not one of {}{}", quoted(text), choices.join(", "), did_you_mean(text, choices.iter().copied()))
    })
}

fn read_point(text: &str) -> Result<Vec3, String> {
    let parts = text.split_whitespace().map(|part| part.trim_end_matches(','));
    let numbers: Result<Vec<_>, _> = parts.map(|part| read_number(part, -METRES_MAX, METRES_MAX, "")).collect();
    match numbers.as_deref() {
        Ok(&[x, z]) => Ok(Vec3::new(x as f32, 0.0, z as f32)),
        Ok(&[x, y, z]) => Ok(Vec3::new(x as f32, y as f32, z as f32)),
        _ => Err(format!("{} is no point: write \"x z\" or \"x y z\", with spaces between", quoted(text))),
    }
}

/// From a typed cell to the field of a row.
pub(crate) trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! from_value {
    ($($type:ty: $variant:ident($inner:ident) => $field:expr;)+) => {$(
        impl $crate::cell::FromValue for $type {
            fn from_value(value: &$crate::schema::Value) -> Option<Self> {
                if let $crate::schema::Value::$variant($inner) = value { $field } else { None }
            }
        }
    )+};
}
pub(crate) use from_value;

from_value! {
    bool: Flag(flag) => Some(*flag);
    u32: Whole(whole) => u32::try_from(*whole).ok();
    i32: Whole(whole) => i32::try_from(*whole).ok();
    Share: Whole(whole) => u32::try_from(*whole).ok().map(Share);
    f32: Number(number) => Some(*number as f32);
    f64: Number(number) => Some(*number);
    Millis: Number(seconds) => Some(Millis::from_seconds(*seconds));
    Key: Text(text) => Some(Key::from(text));
    String: Text(text) => Some(text.clone());
    Vec3: Text(text) => read_point(text).ok();
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if *value == Value::Blank { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::List(items) => items.iter().map(T::from_value).collect(),
            Value::Blank => Some(Vec::new()),
            _ => None,
        }
    }
}
