//! Errors and warnings, each with its place.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::Key;

/// No more errors than this are listed, nor more warnings.
const PROBLEMS_MAX: usize = 1000;

/// One thing that is wrong with content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file, or the table in a database.
    pub file: String,
    /// In a workbook.
    pub sheet: Option<String>,
    /// As a spreadsheet counts: the header is row 1.
    pub row: Option<usize>,
    pub column: Option<String>,
    /// As a spreadsheet calls it, such as `C5`.
    pub cell: Option<String>,
    pub message: String,
    /// It is in a text, whose rows are called lines.
    #[serde(skip)]
    pub(crate) is_in_text: bool,
}

impl Problem {
    pub fn in_file(file: impl Into<String>, message: impl Into<String>) -> Problem {
        Problem {
            file: file.into(),
            sheet: None,
            row: None,
            column: None,
            cell: None,
            message: message.into(),
            is_in_text: false,
        }
    }

    pub(crate) fn at_row(self, row: usize) -> Problem {
        Problem { row: Some(row), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Problem {
        Problem { is_in_text: true, ..self.at_row(line) }
    }

    pub(crate) fn at_column(self, column: impl Into<String>) -> Problem {
        Problem { column: Some(column.into()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.file.escape_debug())?;
        if let Some(sheet) = &self.sheet {
            write!(out, ", sheet {}", sheet.escape_debug())?;
            if let Some((cell, column)) = self.cell.as_ref().zip(self.column.as_ref()) {
                return write!(out, ", cell {cell} ({}): {}", column.escape_debug(), self.message);
            }
        }
        if let Some(row) = self.row {
            write!(out, ", {} {row}", if self.is_in_text { "line" } else { "row" })?;
        }
        if let Some(column) = &self.column {
            write!(out, ", column {}", column.escape_debug())?;
        }
        write!(out, ": {}", self.message)
    }
}

/// Where a row came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    pub file: Arc<str>,
    pub sheet: Option<Arc<str>>,
    pub row: Option<usize>,
    /// The names or headings of its source's columns from A on, where that has letters.
    pub columns: Arc<[String]>,
}

impl Place {
    pub fn problem(&self, column: &str, message: impl Into<String>) -> Problem {
        self.problem_at(self.columns.iter().position(|known| known == column), column, message)
    }

    /// `at` counts the source's columns from 0.
    pub fn problem_at(&self, at: Option<usize>, column: &str, message: impl Into<String>) -> Problem {
        let letters = at.filter(|_| !self.columns.is_empty()).map(letters_of);
        let (sheet, cell) = (
            self.sheet.as_deref().map(str::to_owned),
            letters.zip(self.row).map(|(letters, row)| format!("{letters}{row}")),
        );
        Problem { sheet, row: self.row, cell, ..Problem::in_file(&*self.file, message).at_column(column) }
    }
}

/// What a spreadsheet calls the column that is at this place, counting from 0.
fn letters_of(at: usize) -> String {
    (at / 26).checked_sub(1).map_or(String::new(), letters_of) + &char::from(b'A' + (at % 26) as u8).to_string()
}

#[derive(Debug, Default)]
pub(crate) struct Problems {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The rows that something refers to, by table and id. Any other is worth a warning.
    pub used: HashSet<(Key, Key)>,
}

impl Problems {
    pub fn error(&mut self, problem: Problem) {
        push_bounded(&mut self.errors, problem);
    }

    pub fn warn(&mut self, problem: Problem) {
        push_bounded(&mut self.warnings, problem);
    }

    pub fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// Whether further errors go unlisted, so that costly hints can be skipped.
    pub fn is_full(&self) -> bool {
        self.errors.len() > PROBLEMS_MAX
    }

    /// Errors and warnings, in the order of their places.
    pub fn finish(mut self) -> (Vec<Problem>, Vec<Problem>) {
        for list in [&mut self.errors, &mut self.warnings] {
            // A fault in a rule is found once for each type that inherits it.
            let mut seen = HashSet::new();
            list.retain(|problem| seen.insert(problem.to_string()));
            let listed = list.len().min(PROBLEMS_MAX);
            list[..listed].sort_by(|a, b| (&a.file, &a.sheet, a.row).cmp(&(&b.file, &b.sheet, b.row)));
        }
        (self.errors, self.warnings)
    }
}

fn push_bounded(list: &mut Vec<Problem>, problem: Problem) {
    if list.len() < PROBLEMS_MAX {
        list.push(problem);
    } else if list.len() == PROBLEMS_MAX {
        list.push(Problem::in_file(problem.file, format!("there are more; only {PROBLEMS_MAX} are listed")));
    }
}

/// `; did you mean "x"?` when one of `known` is close to `given`, and nothing otherwise.
pub fn did_you_mean<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = given.to_lowercase().chars().take(64).collect();
    known
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(&given, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, name)| format!("; did you mean {name:?}?"))
}

/// Users' text for a message: quoted, escaped and cut short.
pub fn quoted(text: &str) -> String {
    const SHOWN_CHARS_MAX: usize = 60;
    let shown: String = text.chars().take(SHOWN_CHARS_MAX).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
