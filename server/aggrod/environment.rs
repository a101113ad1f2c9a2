//! Variables, and small files such as keys and settings.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

const SMALL_FILE_BYTES_MAX: u64 = 1 << 20;

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn read_small_file(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(SMALL_FILE_BYTES_MAX + 1).read_to_string(&mut text));
    let bytes = read.with_context(|| format!("cannot read {} as UTF-8 text", path.display()))?;
    ensure!(bytes as u64 <= SMALL_FILE_BYTES_MAX, "{} is larger than 1 MiB", path.display());
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
