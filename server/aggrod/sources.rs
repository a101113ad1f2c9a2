//! Content from a folder or from the built-in world.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use aggrod_content::{Content, Problem, Report};

#[derive(rust_embed::Embed)]
#[folder = "config/world"]
struct World;

/// The sample world, as paths inside its folder and their bytes.
pub fn built_in_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    World::iter().filter_map(|name| Some((name.to_string(), World::get(&name)?.data.into_owned())))
}

pub fn built_in() -> anyhow::Result<Arc<Content>> {
    accept(aggrod_content::check(aggrod_content::read_files(built_in_files())))
}

pub fn folder(path: &Path) -> anyhow::Result<Arc<Content>> {
    accept(aggrod_content::check(aggrod_content::read_folder(path)))
}

/// A text file that is no part of any content.
pub fn text(path: &Path) -> anyhow::Result<String> {
    aggrod_content::read_text(path).map_err(|problem| anyhow::anyhow!("{problem}"))
}

/// Logs the warnings, and fails with every error.
pub fn accept(report: Report) -> anyhow::Result<Arc<Content>> {
    report.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    Ok(Arc::new(report.content.ok_or(BadContent(report.errors))?))
}

#[derive(Debug)]
pub struct BadContent(pub Vec<Problem>);

impl fmt::Display for BadContent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the content has {} error{}", self.0.len(), if self.0.len() == 1 { "" } else { "s" })?;
        self.0.iter().try_for_each(|problem| write!(out, "\n  {problem}"))
    }
}

impl std::error::Error for BadContent {}
