//! Files by their path from the server's folder.

use std::path::{Path, PathBuf};

use super::Mode;
use crate::report::{ImportError, Note};

/// How deep one file may import another, which also ends a ring of imports.
pub(super) const IMPORT_DEPTH_MAX: usize = 16;

pub(super) struct Folder {
    root: PathBuf,
    pub mode: Mode,
}

impl Folder {
    pub fn new(root: &Path, mode: Mode) -> Folder {
        Folder { root: root.to_owned(), mode }
    }

    /// Such as `db/pre-re/mob_db.yml`.
    pub fn of_mode(&self, top: &str, name: &str) -> String {
        format!("{top}/{}/{name}", if self.mode == Mode::Renewal { "re" } else { "pre-re" })
    }

    /// Lists that were written on Windows have its slashes.
    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file.replace('\\', "/"))
    }

    pub fn has(&self, file: &str) -> bool {
        self.path(file).is_file()
    }

    pub fn text(&self, file: &str) -> Result<String, ImportError> {
        if !self.has(file) {
            return Err(self.missing(file));
        }
        aggrod_content::read_text(&self.path(file)).map_err(|problem| ImportError(Note::in_file(file, problem.message)))
    }

    pub fn missing(&self, file: &str) -> ImportError {
        ImportError(Note::in_file(file, format!("there is no such file in {}", self.root.display())))
    }
}
