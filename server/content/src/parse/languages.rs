//! A column of `lines` for each language, as translators like to have it.

use super::TypedRow;
use crate::heading;
use crate::sheet::{Sheet, SheetRow};
use crate::tables::{LineRow, TranslationRow};

/// Makes each column such as `text_de` a sheet of `translations`.
pub(super) fn split(mut sheet: Sheet) -> Vec<Sheet> {
    let is_id = |heading: &String| heading::read(sheet.table, heading).is_some_and(|found| found.column == 0);
    let Some(ids) = sheet.header.cells.iter().position(is_id).filter(|_| sheet.table.name == LineRow::NAME) else {
        return vec![sheet];
    };
    let mut sheets = Vec::new();
    for at in 0..sheet.header.cells.len() {
        let Some(language) = language_of(&sheet.header.cells[at]) else { continue };
        // A heading that starts so is for notes, and the other columns keep their letters.
        sheet.header.cells[at].insert(0, '#');
        let row = |row: &mut SheetRow| {
            let text = Some(std::mem::take(row.cells.get_mut(at)?)).filter(|text| !text.trim().is_empty())?;
            Some(SheetRow::new(row.number, [row.cells.get(ids)?.clone(), language.clone(), text]))
        };
        let (rows, header) = (
            sheet.rows.iter_mut().filter_map(row).collect(),
            SheetRow::new(sheet.header.number, ["line", "language", "text"]),
        );
        sheets.push(Sheet { tab: sheet.tab.clone(), ..Sheet::new(TranslationRow::TABLE, &sheet.origin, header, rows) });
    }
    sheets.push(sheet);
    sheets
}

/// As in `de` or `pt-BR`, however the heading is capitalised.
fn language_of(heading: &str) -> Option<String> {
    let (name, language) = heading.trim().split_once(['_', ':', ' '])?;
    let (language, is_tag) = (language.trim(), |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let (first, rest) = language.split_at(language.find(['-', '_']).unwrap_or(language.len()));
    let is_language = matches!(first.len(), 2..=3) && language.chars().all(is_tag);
    (name.eq_ignore_ascii_case("text") && is_language).then(|| first.to_ascii_lowercase() + rest)
}
