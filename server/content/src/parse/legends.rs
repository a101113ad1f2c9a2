//! Rows of types and descriptions, which many studios keep under the header for their own tools.

use crate::cell;
use crate::schema::{Column, Kind};

const TYPES: &str = "int integer long short byte uint ulong int32 int64 uint32 i32 u32 f32 float double number num decimal \
    string str text varchar bool boolean enum list array map ref id key vector2 vector3 datetime";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Legend {
    Types,
    /// It has words in so many columns that take a number or a flag, and no such column has a value.
    Words(usize),
}

/// Such as `int`, `float?` or `list<string>`.
fn is_type(cell: &str) -> bool {
    let word = cell.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    TYPES.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// `cells` are the filled ones of a row.
pub(super) fn legend_of(cells: &[(&Column, &str)]) -> Option<Legend> {
    let is_typed = |column: &Column| {
        matches!(column.kind, Kind::Whole { .. } | Kind::Number { .. } | Kind::Share { .. } | Kind::Flag)
    };
    let typed = || cells.iter().filter(|(column, _)| is_typed(column));
    let is_value = |&(column, text): &(&Column, &str)| {
        text.starts_with(|c: char| c.is_numeric() || "-+.#".contains(c))
            || cell::read(column, text, Default::default()).is_ok()
    };
    match cells.iter().filter(|(_, text)| is_type(text)).count() {
        _ if typed().any(is_value) => None,
        // A studio has types of its own too.
        types if types >= 2 && 2 * types > cells.len() => Some(Legend::Types),
        _ => Some(Legend::Words(typed().count())).filter(|&words| words != Legend::Words(0)),
    }
}
