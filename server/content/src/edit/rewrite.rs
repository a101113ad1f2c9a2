//! Putting new bytes in a file's place, but only inside the content folder and only over the bytes that were expected.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::EditError;
use crate::read::read_bounded;

/// One that has been carried out.
pub struct Rewrite {
    folder: PathBuf,
    /// Within the folder.
    name: String,
    /// `None` for a file that is new.
    before: Option<Vec<u8>>,
    after: Vec<u8>,
}

impl Rewrite {
    pub(super) fn carry_out(
        folder: &Path,
        name: &str,
        before: Option<Vec<u8>>,
        after: Vec<u8>,
    ) -> Result<Rewrite, EditError> {
        let rewrite = Rewrite { folder: folder.to_owned(), name: name.to_owned(), before, after };
        rewrite.replace(rewrite.before.as_deref(), Some(&rewrite.after)).map(|()| rewrite)
    }

    pub fn undo(&self) -> Result<(), EditError> {
        self.replace(Some(&self.after), self.before.as_deref())
    }

    pub fn bytes(&self) -> usize {
        self.before.as_ref().map_or(0, Vec::len) + self.after.len()
    }

    fn replace(&self, expected: Option<&[u8]>, new: Option<&[u8]>) -> Result<(), EditError> {
        let failed = |error: io::Error| EditError::Refused(format!("cannot write {}: {error}", self.name));
        let path = self.real_path().map_err(failed)?;
        let (folder, name) = (path.parent().unwrap_or(&path), path.file_name().unwrap_or_default().to_string_lossy());
        // Whoever has it open would later save their own copy over the edit.
        if let Some(lock) =
            [format!("~${name}"), format!(".~lock.{name}#")].into_iter().find(|lock| folder.join(lock).exists())
        {
            return Err(format!("{} is open in a spreadsheet, as {lock} shows; close it first", self.name).into());
        }
        let draft = new.map(|bytes| draft_beside(&path, folder, bytes)).transpose().map_err(failed)?;
        let present = match read_bounded(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            bytes => Some(bytes.map_err(failed)?),
        };
        if present.as_deref() != expected {
            return Err(EditError::Changed(format!("{} has changed meanwhile, and is left as it is", self.name)));
        }
        draft
            .map_or_else(|| fs::remove_file(&path), |draft| draft.persist(&path).map(drop).map_err(|error| error.error))
            .map_err(failed)
    }

    /// With links followed.
    fn real_path(&self) -> io::Result<PathBuf> {
        let path = self.folder.join(&self.name);
        let real = match path.parent().zip(path.file_name()).filter(|_| path.symlink_metadata().is_err()) {
            Some((folder, name)) => folder.canonicalize()?.join(name),
            None => path.canonicalize()?,
        };
        let is_inside = real.starts_with(self.folder.canonicalize()?);
        is_inside.then_some(real).ok_or_else(|| io::Error::other("a link leads to it, outside the content folder"))
    }
}

/// It is hidden, so that it is not read as content.
fn draft_beside(path: &Path, folder: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let permissions = path.metadata().ok().map(|facts| facts.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only; check it out first"));
    }
    // The library's own files are for their owner alone.
    let mut draft = tempfile::Builder::new().prefix(".aggrod").make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.as_file().sync_all().map(|()| draft)
}
