//! An apostrophe before text in a CSV file, where a spreadsheet would take that text for a formula, number or date.

use std::borrow::Cow;

/// Spreadsheets show a longer whole number with an exponent.
const PLAIN_DIGITS_MAX: usize = 11;

fn is_at_risk(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_plain_number =
        text.len() <= PLAIN_DIGITS_MAX && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let looks_like_number = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "-/.,:%eE".contains(c));
    text.starts_with(['=', '+', '-', '@'])
        || (looks_like_number && !is_plain_number)
        || ["true", "false"].contains(&text)
}

pub(crate) fn add(text: &str) -> Cow<'_, str> {
    if is_at_risk(text) { format!("'{text}").into() } else { text.into() }
}

pub(crate) fn remove(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_at_risk(text)).unwrap_or(cell)
}
