//! Content that cannot be run.

use std::fmt;
use std::sync::Arc;

use aggrod_content::{Content, Problem, Report};

/// Logs the warnings, and fails with every error.
pub fn accept(report: Report) -> anyhow::Result<Arc<Content>> {
    const WARNINGS_LOGGED_MAX: usize = 10;
    report.warnings.iter().take(WARNINGS_LOGGED_MAX).for_each(|warning| tracing::warn!("{warning}"));
    if report.warnings.len() > WARNINGS_LOGGED_MAX {
        tracing::warn!("the content has {} warnings in all, which `aggrod check` lists", report.warnings.len());
    }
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

/// Something stored that only a newer version can read.
#[derive(Debug)]
pub struct TooNew(pub String);

impl fmt::Display for TooNew {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}; run a newer aggrod", self.0)
    }
}

impl std::error::Error for TooNew {}

/// Whether trying again would give the same, as opposed to the database being away.
pub fn is_final(error: &anyhow::Error) -> bool {
    error.is::<BadContent>() || error.is::<TooNew>() || error.is::<crate::memory::TooLarge>()
}
