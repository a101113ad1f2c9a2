//! What an import gives, and what it has to say.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use aggrod_content::Content;
use serde::Serialize;

#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// It has passed `check`.
    pub content: Content,
    pub report: Report,
}

#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub monsters: usize,
    pub zones: usize,
    pub spawned: u64,
    /// Skill rows that have become rules.
    pub rules_imported: usize,
    /// Of those, the ones whose effect the simulator carries out.
    pub rules_modelled: usize,
    /// The rest, which are casts with a name and no effect.
    pub rules_named: usize,
    pub rules_skipped: usize,
    /// Skill rows, imported or skipped, that differ materially from the source. `docs/importing.md` defines that.
    pub rules_differing: usize,
    /// Of those, the ones that lack only an effect on something that there is no notion of, such as defence.
    pub rules_differing_out_of_scope: usize,
    /// How many of each skill's rows differ, by cause. A row counts once.
    pub differences: BTreeMap<String, BTreeMap<&'static str, usize>>,
    /// The rows of each skill that is only a name.
    pub named_casts: BTreeMap<String, usize>,
    /// How many monsters or rules lose each thing that the vocabulary has no word for.
    pub simplified: BTreeMap<&'static str, usize>,
    pub skipped: Vec<Note>,
    pub warnings: Vec<Note>,
}

impl Report {
    pub(crate) fn simplify(&mut self, what: &'static str) {
        *self.simplified.entry(what).or_default() += 1;
    }

    pub(crate) fn differ(&mut self, skill: &str, gap: Gap) {
        let (Gap::Lacks(cause) | Gap::OutOfScope(cause)) = gap;
        self.rules_differing += 1;
        self.rules_differing_out_of_scope += usize::from(matches!(gap, Gap::OutOfScope(_)));
        *self.differences.entry(skill.to_owned()).or_default().entry(cause).or_default() += 1;
    }
}

/// Why a skill row differs materially. Of several, the least is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Lacks(&'static str),
    /// What it lacks acts only on something that the simulator has no notion of.
    OutOfScope(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// From the server's folder.
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Note {
    pub(crate) fn in_file(file: &str, cause: impl Into<String>) -> Note {
        Note { file: file.to_owned(), line: None, cause: cause.into() }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}, line {line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(pub(crate) Note);

/// Where something is written in the source.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub file: Arc<str>,
    pub line: usize,
}

impl Origin {
    pub fn note(&self, cause: impl Into<String>) -> Note {
        Note { line: Some(self.line), ..Note::in_file(&self.file, cause) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}
