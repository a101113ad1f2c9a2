//! What several commands need.

use std::time::Duration;

use crate::output::Report;

const DURATION_MAX: Duration = Duration::from_secs(10 * 365 * 86_400);

/// Reads `30s`, `2h`, `1m 30s`, or a bare number of seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let duration = text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text));
    let duration = duration.map_err(|error| format!("{error}; write a time such as 30s or 2h"))?;
    if duration.is_zero() || duration > DURATION_MAX {
        Err("give more than nothing and less than 10 years".to_owned())
    } else {
        Ok(duration)
    }
}

pub fn block_on(command: impl Future<Output = anyhow::Result<Report>>) -> anyhow::Result<Report> {
    let runtime = tokio::runtime::Runtime::new()?;
    let report = runtime.block_on(command);
    // Dropping it would wait for a name look-up that hangs.
    runtime.shutdown_background();
    report
}
