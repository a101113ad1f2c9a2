//! A YAML database: a file with its imports, in which a later entry with the same `Id` overrides field by field.

use std::collections::{BTreeMap, BTreeSet};

use super::Mode;
use super::folder::{Folder, IMPORT_DEPTH_MAX};
use super::yaml::Node;
use crate::report::{ImportError, Note, Origin, Report};

pub(super) struct Entry {
    /// Of its first version.
    pub origin: Origin,
    /// Oldest first.
    pub versions: Vec<Node>,
}

impl Entry {
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.versions.iter().rev().find_map(|version| version.get(key))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.text().filter(|text| !text.is_empty())
    }

    pub fn number(&self, key: &str, default: i64) -> i64 {
        self.get(key).and_then(Node::number).unwrap_or(default)
    }
}

pub(super) struct Form {
    pub file: &'static str,
    /// Its header's `Type`.
    pub kind: &'static str,
    /// What a new entry must have.
    pub required: &'static [&'static str],
    pub numbers: &'static [&'static str],
}

struct Loader<'a> {
    folder: &'a Folder,
    form: &'a Form,
    report: &'a mut Report,
    entries: BTreeMap<i64, Entry>,
    loaded: BTreeSet<String>,
}

/// From the file in `db` or, in a folder that lacks it, from those that it would import. `None` if there is none at all.
pub(super) fn load(
    folder: &Folder,
    form: &Form,
    report: &mut Report,
) -> Result<Option<BTreeMap<i64, Entry>>, ImportError> {
    let top = format!("db/{}", form.file);
    let mut files = if folder.has(&top) {
        vec![top]
    } else {
        vec![folder.of_mode("db", form.file), format!("db/import/{}", form.file)]
    };
    files.retain(|file| folder.has(file));
    let mut loader = Loader { folder, form, report, entries: BTreeMap::new(), loaded: BTreeSet::new() };
    files.iter().try_for_each(|file| loader.load(file, 0))?;
    Ok((!files.is_empty()).then_some(loader.entries))
}

impl Loader<'_> {
    fn load(&mut self, file: &str, depth: usize) -> Result<(), ImportError> {
        let name: std::sync::Arc<str> = file.into();
        let at = |line| Origin { file: name.clone(), line };
        self.loaded.insert(file.to_owned());
        let root = Node::read(&self.folder.text(file)?).map_err(|(line, cause)| ImportError(at(line).note(cause)))?;
        let Some(root) =
            root.filter(|root| root.get("Header").and_then(|header| header.text_of("Type")) == Some(self.form.kind))
        else {
            return Err(ImportError(Note::in_file(file, format!("it has no Header with the Type {}", self.form.kind))));
        };
        if root.get("Header").and_then(|header| header.get("Clear")).is_some_and(Node::is_true) {
            self.entries.clear();
        }
        for node in root.get("Body").map_or(&[][..], Node::items) {
            if let Err((line, cause)) = self.add(node, at(node.line)) {
                self.report.skipped.push(at(line).note(cause));
            }
        }
        let mode = if self.folder.mode == Mode::Renewal { "Renewal" } else { "Prerenewal" };
        for import in root.get("Footer").and_then(|footer| footer.get("Imports")).map_or(&[][..], Node::items) {
            let applies = import.text_of("Mode").is_none_or(|own| own == mode) && import.get("Generator").is_none();
            let fault = match import.text_of("Path").filter(|_| applies) {
                Some(path) if !self.folder.has(path) => format!("it imports {path}, which is missing"),
                Some(path) if self.loaded.contains(path) || depth == IMPORT_DEPTH_MAX => {
                    format!("{path} is imported again, or too deep")
                }
                Some(path) => {
                    self.load(path, depth + 1)?;
                    continue;
                }
                None => continue,
            };
            self.report.warnings.push(at(import.line).note(fault));
        }
        Ok(())
    }

    fn add(&mut self, node: &Node, origin: Origin) -> Result<(), (usize, String)> {
        let id = node
            .get("Id")
            .and_then(Node::number)
            .ok_or((node.line, "the entry has no Id that is a number".to_owned()))?;
        for (key, value) in node.entries().filter(|(key, _)| self.form.numbers.contains(key)) {
            value.number().ok_or((value.line, format!("{key} of {id} is no whole number")))?;
        }
        let is_lacking = |key: &&&str| node.text_of(key).is_none_or(str::is_empty);
        if let Some(key) = self.form.required.iter().find(is_lacking).filter(|_| !self.entries.contains_key(&id)) {
            return Err((node.line, format!("{id} is new, and has no {key}")));
        }
        self.entries.entry(id).or_insert(Entry { origin, versions: Vec::new() }).versions.push(node.clone());
        Ok(())
    }
}
