//! Logs go to standard error, as text or as one JSON object to a line.

use std::io::IsTerminal;

use anyhow::Context;
use serde::Deserialize;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

/// Further lines are dropped, so that a stalled reader of the log cannot stall a zone.
const LINES_WAITING_MAX: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
#[command(next_help_heading = "Output")]
pub struct Logging {
    /// How logs are written [default: text]
    #[arg(id = "log_format", long = "log-format", value_name = "FORMAT", env = "AGGROD_LOG_FORMAT", global = true)]
    format: Option<Format>,
    /// A level, or a filter such as info,aggrod=debug [default: info for serve, else warn]
    #[arg(id = "log_level", long = "log-level", value_name = "LEVEL", env = "AGGROD_LOG_LEVEL", global = true)]
    level: Option<String>,
}

impl Logging {
    pub fn or(self, other: Logging) -> Logging {
        Logging { format: self.format.or(other.format), level: self.level.or(other.level) }
    }

    /// Dropping the guard writes out what is still waiting.
    pub fn start(&self, default_level: &str) -> anyhow::Result<WorkerGuard> {
        let level = self.level.as_deref().unwrap_or(default_level);
        // The filter would take a misspelt level for the name of a module, and log nothing.
        for word in level.split(',').filter(|part| !part.contains('=')) {
            word.parse::<tracing::level_filters::LevelFilter>()
                .with_context(|| format!("the log level {word:?} is unknown"))?;
        }
        let filter = EnvFilter::try_new(level).with_context(|| format!("the log level {level:?} is no filter"))?;
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(LINES_WAITING_MAX).finish(std::io::stderr());
        let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).log_internal_errors(false);
        match self.format {
            Some(Format::Json) => logs.json().flatten_event(true).init(),
            _ => logs.with_ansi(std::io::stderr().is_terminal()).with_target(false).init(),
        }
        Ok(guard)
    }
}
