//! A trial for the terminal, with a column for each version.

use super::Side;
use super::figures::{self, Cell};

const COLUMN_CHARS: usize = 34;
const BAR_CHARS: f64 = 20.0;

pub(super) fn describe(sides: &[Side], seconds_max: u32) -> String {
    let mut lines = vec![(String::new(), sides.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>())];
    for (number, section) in figures::sections(sides, seconds_max).iter().enumerate() {
        let (indent, largest) = (if number == 0 { "" } else { "  " }, section.largest());
        lines.extend(
            [String::new(), section.title.to_owned()]
                .into_iter()
                .filter(|_| number > 0)
                .map(|title| (title, Vec::new())),
        );
        let shown = |Cell { text, size }: &Cell| match size.filter(|_| section.is_histogram) {
            Some(size) => format!("{} {text}", "█".repeat((size * BAR_CHARS / largest).ceil() as usize)),
            None => text.clone(),
        };
        lines.extend(
            section.rows.iter().map(|(label, cells)| (format!("{indent}{label}"), cells.iter().map(shown).collect())),
        );
    }
    let width = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let text = |(label, cells): &(String, Vec<String>)| {
        let cells: String = cells.iter().map(|cell| format!("  {cell:COLUMN_CHARS$}")).collect();
        format!("{label:width$}{cells}").trim_end().to_owned() + "\n"
    };
    lines.iter().map(text).collect()
}
