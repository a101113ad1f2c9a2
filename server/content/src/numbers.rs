//! Numbers as people write them: with a decimal comma, thousands set off, and a unit.

use std::borrow::Cow;

use crate::problem::quoted;

/// The words for each unit, and what they multiply a number by.
const SECONDS: [(&str, f64); 5] = [
    ("s sec secs second seconds 초 秒 秒钟", 1.0),
    ("ms msec 毫秒", 0.001),
    ("min mins minute minutes 분 分 分钟 分鐘", 60.0),
    ("h hr hrs hour hours 시간 時間 小时 小時", 3600.0),
    ("day days 일 日 天", 86_400.0),
];
const METRES: [(&str, f64); 3] = [("m metre metres meter meters 미터 米", 1.0), ("cm", 0.01), ("km", 1000.0)];
const SPACERS: [char; 3] = [' ', '\'', '’'];

/// What may follow a number in a column of this unit, and what that multiplies it by.
pub(crate) fn units_for(unit: &'static str) -> impl Iterator<Item = (&'static str, f64)> {
    let others: &[_] = match unit {
        "s" => &SECONDS,
        "m" => &METRES,
        "" => &[("%", 0.01), ("x", 1.0), ("°", 1.0)],
        _ => &[],
    };
    others.iter().flat_map(|&(words, scale)| words.split(' ').map(move |word| (word, scale))).chain([(unit, 1.0)])
}

/// Rounded to the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3 from any source.
pub(crate) fn as_shown(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) }
}

/// The seconds in a time such as `0:05:00`, or `None` for any other text.
pub(crate) fn read_clock(text: &str) -> Option<Result<f64, String>> {
    let parts = text.split(':').map(|part| part.parse::<f64>().ok().filter(|part| *part >= 0.0 && part.is_finite()));
    match parts.collect::<Option<Vec<_>>>()?[..] {
        [hours, minutes, seconds] if minutes < 60.0 && seconds < 60.0 => {
            Some(Ok(hours * 3600.0 + minutes * 60.0 + seconds))
        }
        [_, _] => Some(Err(format!("{} could be hours or minutes; write 0:{text} or {text}:00", quoted(text)))),
        _ => None,
    }
}

/// The number and what follows it.
pub(crate) fn split_unit(text: &str) -> (&str, &str) {
    let (number, unit) =
        text.split_at(text.rfind(|c: char| c.is_ascii_digit() || c == '.').map_or(text.len(), |at| at + 1));
    (number, unit.trim_start())
}

/// What a sheet's other numbers say about one such as `1,500`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Notation {
    pub has_decimal_point: bool,
    pub has_decimal_comma: bool,
    /// Spreadsheets separate cells so where the comma is decimal.
    pub has_semicolons: bool,
}

/// Whether these are digits with their thousands set off by `mark`.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.trim_start_matches(['-', '+']).split(mark);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let leads = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0'));
    leads && digits.contains(mark) && groups.all(|group| group.len() == 3 && is_digits(group))
}

impl Notation {
    pub fn learn_from(&mut self, cell: &str) {
        let number = split_unit(cell.trim()).0;
        match number.chars().rfind(|c| matches!(c, '.' | ',')).filter(|&mark| !is_grouped(number, mark)) {
            Some('.') => self.has_decimal_point = true,
            Some(_) => self.has_decimal_comma = true,
            None => {}
        }
    }

    /// With a decimal point and nothing between its thousands. What is no number comes back as it is.
    pub fn respell(self, text: &str, is_whole: bool) -> Result<Cow<'_, str>, String> {
        let (number, unit) = split_unit(text);
        let Some(last) = number.chars().rfind(|c| matches!(c, '.' | ',') || SPACERS.contains(c)) else {
            return Ok(text.into());
        };
        let is_decimal = match is_grouped(number, last) {
            true if number.matches(last).count() > 1 || SPACERS.contains(&last) => false,
            true => self.is_decimal(last, is_whole, number.ends_with("000")).ok_or_else(|| {
                let (small, large) = (number.replace(last, "."), number.replace(last, ""));
                let small = small.trim_end_matches('0').trim_end_matches('.');
                format!(
                    "{} could be {small} or {large}; write it with no thousands separator, and not with three decimals",
                    quoted(text)
                )
            })?,
            false => true,
        };
        let (whole, fraction) = number.rsplit_once(last).filter(|_| is_decimal).unwrap_or((number, ""));
        let mark = ['.', ',']
            .into_iter()
            .chain(SPACERS)
            .find(|&mark| is_grouped(whole, mark) && !(is_decimal && mark == last));
        let whole = mark.map_or(whole.into(), |mark| whole.replace(mark, ""));
        Ok(match is_decimal {
            true if SPACERS.contains(&last) => text.into(),
            true => format!("{whole}.{fraction}{unit}").into(),
            false => format!("{whole}{unit}").into(),
        })
    }

    /// For one mark with three digits after it. `None` where it could be either.
    fn is_decimal(self, mark: char, is_whole: bool, is_round: bool) -> Option<bool> {
        match (self.has_decimal_point, self.has_decimal_comma, mark) {
            (true, false, '.') | (false, true, ',') => (!is_whole || !is_round).then_some(true),
            (true, false, _) | (false, true, _) => is_whole.then_some(false),
            (true, true, '.') => (!is_whole).then_some(true),
            (false, false, '.') if !self.has_semicolons => (!is_whole || !is_round).then_some(true),
            (false, false, ',') if is_whole && !(self.has_semicolons && is_round) => Some(false),
            _ => None,
        }
    }
}
