//! Which column a heading names. It may end in the column's unit, in brackets.

use crate::schema::{Column, Kind, Table, squash};

pub(crate) struct Heading {
    /// Its place in the table.
    pub column: usize,
    /// What stands in its brackets.
    pub remark: Option<String>,
}

pub(crate) fn read(table: &Table, text: &str) -> Option<Heading> {
    let text = squash(text);
    let bracketed = text.strip_suffix([')', ']']).and_then(|text| text.split_once(['(', '[']));
    let bracketed = bracketed.or(text.strip_suffix('%').map(|name| (name, "%")));
    let (name, remark) = bracketed.map_or((&*text, None), |(name, remark)| (name, Some(remark.to_owned())));
    table.position(name).map(|column| Heading { column, remark })
}

/// Such as `reach (m)`.
pub(crate) fn write(column: &Column) -> String {
    match column.kind {
        Kind::Number { unit, .. } if !unit.is_empty() => format!("{} ({unit})", column.name),
        _ => column.name.to_owned(),
    }
}

/// The unit that a remark gives to each bare number under it. Where a column has a unit, a remark must be one, or
/// `duration (frames)` would be read as seconds.
pub(crate) fn unit_of(column: &Column, remark: Option<String>) -> Result<Option<String>, String> {
    match (column.kind, remark) {
        (Kind::Share { .. }, Some(remark)) if remark == "%" => Ok(Some(remark)),
        (Kind::Share { .. }, Some(_)) => Err("in brackets, this heading can have only %".to_owned()),
        (Kind::Number { unit, .. }, Some(remark)) if !unit.is_empty() || remark == "%" => {
            let is_known = crate::numbers::units_for(unit).any(|(name, _)| name == remark);
            is_known.then_some(Some(remark)).ok_or(format!("this column is in {unit}, and its brackets say otherwise"))
        }
        _ => Ok(None),
    }
}
