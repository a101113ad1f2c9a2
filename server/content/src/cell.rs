//! From the text of one cell to a typed value.

use std::borrow::Cow;

use aggrod_nav::Layout;
use glam::Vec3;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::numbers::{self, Notation};
use crate::problem::{did_you_mean, quoted};
use crate::schema::{Column, Kind, METRES_MAX, Value, squash};
use crate::{Key, Millis, Share};

const ID_CHARS_MAX: usize = 64;
const TEXT_CHARS_MAX: usize = 500;
const LIST_ITEMS_MAX: usize = 256;
/// They mean yes, beside a cross for no.
pub(crate) const RINGS: [&str; 4] = ["o", "○", "◯", "〇"];

/// Full-width digits, letters and signs become the usual ones.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().map(|c| if c == '−' { '-' } else { c }).collect() }
}

/// Types a cell that is not blank.
pub(crate) fn read(column: &Column, text: &str, notation: Notation) -> Result<Value, String> {
    if column.is_speech() {
        return read_text(&text.replace('\n', " "))
            .and_then(|_| text.split('\n').map(read_text).collect::<Result<Vec<_>, _>>())
            .map(|lines| Value::Text(lines.join("\n")));
    }
    if !column.is_list {
        return read_in(notation, column.kind, text);
    }
    let text = plain(text);
    // A point may hold commas of its own.
    let separators: &[char] = match column.kind {
        Kind::Point => &[';', '|', '\n'],
        // Between conditions a bar would be meant as `or`, and in a name as itself.
        Kind::Word("condition" | "change", _) => &[';', ',', '、', '\n'],
        _ => &[';', ',', '、', '|', '\n'],
    };
    // So may the brackets of a formula.
    let mut depth = 0_i32;
    // And a name in a change, unless another change follows.
    let (is_change, mut rest) = (matches!(column.kind, Kind::Word("change", _)), &*text);
    let is_separator = |c: char| {
        rest = &rest[c.len_utf8()..];
        depth += i32::from(c == '(') - i32::from(c == ')');
        let is_in_name = || is_change && !rest.split(separators).next().is_some_and(|next| next.contains('='));
        separators.contains(&c) && (c != ',' || (depth <= 0 && !is_in_name()))
    };
    let items: Vec<_> = text.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect();
    let is_split_number = |pair: &[&str]| pair[0].contains(':') && pair[1].parse::<u32>().is_ok();
    if let Some(pair) = items.windows(2).find(|pair| is_split_number(pair)) {
        return Err(format!("in a list a comma ends an item, so write {}", quoted(&pair.join("."))));
    }
    if items.is_empty() || items.len() > LIST_ITEMS_MAX {
        return Err(format!("a list holds 1 to {LIST_ITEMS_MAX} items, and this has {}", items.len()));
    }
    items.into_iter().map(|item| read_in(notation, column.kind, item)).collect::<Result<_, _>>().map(Value::List)
}

pub(crate) fn read_one(kind: Kind, text: &str) -> Result<Value, String> {
    read_in(Notation::default(), kind, text)
}

fn read_in(notation: Notation, kind: Kind, text: &str) -> Result<Value, String> {
    let text = &*if matches!(kind, Kind::Text | Kind::Grid | Kind::Document) { text.into() } else { plain(text) };
    match kind {
        Kind::Id | Kind::Reference(_) => read_id(text).map(Value::Text),
        Kind::Text => read_text(text).map(Value::Text),
        Kind::Whole { min, max } => read_whole(&notation.respell(text, true)?, min, max).map(Value::Whole),
        Kind::Number { min, max, unit } => {
            read_number(&notation.respell(text, false)?, min, max, unit).map(Value::Number)
        }
        Kind::Share { max } => read_share(&notation.respell(text, !text.ends_with('%'))?, max).map(Value::Whole),
        Kind::Flag => read_flag(text).map(Value::Flag),
        Kind::Choice(choices) => read_choice(text, choices).map(|choice| Value::Text(choice.to_owned())),
        Kind::Word(_, spell) => spell(text).map(Value::Text),
        Kind::Point => {
            read_point(text, notation).map(|point| Value::Text(format!("{} {} {}", point.x, point.y, point.z)))
        }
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
    // A script that takes a column of ids for numbers writes them so.
    let whole =
        text.strip_suffix(".0").filter(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()));
    Ok(whole.unwrap_or(text).to_owned())
}

fn read_text(text: &str) -> Result<String, String> {
    if text.chars().count() > TEXT_CHARS_MAX {
        return Err(format!("a text can be at most {TEXT_CHARS_MAX} characters long"));
    }
    if text.contains(char::is_control) {
        return Err(format!("{} holds a line break or a control character; is a quote left open?", quoted(text)));
    }
    // A Mac may save letters in parts. Other text is left alone, as joining would also replace some old ideographs.
    let is_in_parts = text.contains(|c| is_combining_mark(c) || ('\u{1161}'..='\u{11c2}').contains(&c));
    Ok(if is_in_parts { text.nfc().collect() } else { text.to_owned() })
}

fn read_finite(digits: &str, cell: &str) -> Result<f64, String> {
    match digits.trim().parse::<f64>() {
        // Adding zero turns -0 into 0, so that both hash alike.
        Ok(number) if number.is_finite() => Ok(number + 0.0),

        _ => Err(format!("{} is not a number", quoted(cell))),
    }
}

fn within(number: f64, min: f64, max: f64, cell: &str) -> Result<f64, String> {
    if (min..=max).contains(&number) { Ok(number) } else { Err(format!("{} is outside {min} to {max}", quoted(cell))) }
}

fn read_whole(text: &str, min: i64, max: i64) -> Result<i64, String> {
    let number = within(read_finite(text, text)?, min as f64, max as f64, text)?;
    if number.fract() != 0.0 {
        return Err(format!("{} is not a whole number; if a formula gives it, use ROUND", quoted(text)));
    }
    if text.contains(['e', 'E']) && text.contains('.') {
        return Err(format!("{} has lost digits in a spreadsheet; format the cell as a plain number", quoted(text)));
    }
    Ok(number as i64)
}

fn read_number(text: &str, min: f64, max: f64, unit: &'static str) -> Result<f64, String> {
    if let Some(seconds) = numbers::read_clock(text).filter(|_| unit == "s") {
        return within(numbers::as_shown(seconds?), min, max, text);
    }
    let (digits, given) = numbers::split_unit(text);
    let number = read_finite(digits, text)?;
    let scale = numbers::units_for(unit).chain([("", 1.0)]).find(|(name, _)| name.eq_ignore_ascii_case(given));
    let (_, scale) = scale.ok_or_else(|| {
        format!("{} is not a number{}{unit}", quoted(text), if unit.is_empty() { "" } else { " in " })
    })?;
    within(numbers::as_shown(number * scale), min, max, text)
}

fn read_share(text: &str, max: i64) -> Result<i64, String> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let share = read_finite(digits, text)? * scale;
    if !(0.0..=max as f64).contains(&share) {
        return Err(format!("{} is outside 0 to {max} (0% to {}%)", quoted(text), max / 100));
    }
    // A percentage, such as a formula's third, is rounded. A bare fraction was meant as something else.
    if scale == 1.0 && (share - share.round()).abs() > 1e-6 {
        return Err(format!("{} is not in whole ten-thousandths: for 30%, write 30% or 3000", quoted(text)));
    }
    Ok(share.round() as i64)
}

fn read_flag(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" | "1" | "예" | "はい" | "是" | "wahr" | "vrai" => Ok(true),
        ring if RINGS.contains(&ring) || ["✓", "✔", "√"].contains(&ring) => Ok(true),
        "x" | "×" | "✕" | "✗" | "✘" => Ok(false),
        "no" | "n" | "false" | "off" | "0" | "아니요" | "아니오" | "いいえ" | "否" | "falsch" | "faux" => {
            Ok(false)
        }
        _ => Err(format!("{} is neither yes nor no", quoted(text))),
    }
}

pub(crate) fn read_choice(text: &str, choices: &[&'static str]) -> Result<&'static str, String> {
    let squashed = squash(text);
    choices.iter().copied().find(|choice| squash(choice) == squashed).ok_or_else(|| {
        const SHOWN_MAX: usize = 20;
        let (shown, more) = (&choices[..choices.len().min(SHOWN_MAX)], choices.len().saturating_sub(SHOWN_MAX));
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        format!(
            "{} is not one of {}{more}{}",
            quoted(text),
            shown.join(", "),
            did_you_mean(text, choices.iter().copied())
        )
    })
}

fn read_point(text: &str, notation: Notation) -> Result<Vec3, String> {
    let parts = text.split_whitespace().map(|part| part.trim_end_matches(','));
    let numbers: Result<Vec<_>, _> =
        parts.map(|part| read_number(&notation.respell(part, false)?, -METRES_MAX, METRES_MAX, "m")).collect();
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
    Vec3: Text(text) => read_point(text, Notation::default()).ok();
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
