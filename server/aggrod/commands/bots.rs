use std::sync::Arc;
use std::time::Duration;

use aggrod_bots::{Minter, Options, PLAYERS_MAX};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::remote::Target;
use crate::auth::{Claims, Key, Role};
use crate::output::{Report, progress_bar};
use crate::server::stop_on_signal;

/// Load a server with players over the real protocol, and report what they saw
#[derive(clap::Args)]
pub struct Args {
    /// How many, each with a connection of its own
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=i64::from(PLAYERS_MAX)))]
    players: u32,
    /// How long they play
    #[arg(long, default_value = "30s", value_parser = crate::cli::duration)]
    duration: Duration,
    /// Play in this zone only [default: spread over all]
    #[arg(long)]
    zone: Option<String>,
    #[command(flatten)]
    target: Target,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let mut options = Options::new(args.target.url()?, args.players);
    (options.zone, options.minter) = (args.zone, minter(args.target.auth.load()?));
    let stop = stop_on_signal()?;
    let bar = progress_bar(args.duration.as_secs(), "s");
    let timer = tokio::spawn(count_down(args.duration, bar.clone(), stop.clone()));
    let report = aggrod_bots::run(&options, stop).await;
    timer.abort();
    bar.finish_and_clear();
    let report = report?;

    let list = |counts: Vec<String>| if counts.is_empty() { "none".to_owned() } else { counts.join(", ") };
    let latency = report.latency_ms;
    let mut lines = vec![
        format!("Connected   {} of {}", report.connected, args.players),
        format!(
            "Frames      {}, and {:.0} bytes a second for each bot",
            report.frames,
            report.bytes as f64 / args.duration.as_secs_f64() / f64::from(args.players)
        ),
        format!("Intents     {}", report.intents),
        format!("Refused     {}", list(report.refusals.iter().map(|(why, count)| format!("{why} {count}")).collect())),
        format!(
            "Decisions   {}",
            list(report.decisions.iter().map(|(kind, count)| format!("{kind} {count}")).collect())
        ),
        format!(
            "Latency     p50 {:.0} ms, p90 {:.0} ms, p99 {:.0} ms, max {:.0} ms",
            latency.p50, latency.p90, latency.p99, latency.max
        ),
        format!("Errors      {}", report.errors),
    ];
    lines.extend(report.error_messages.iter().map(|(message, count)| format!("  {count:5} × {message}")));
    Ok(Report { is_good: report.errors == 0, text: lines.join("\n"), json: serde_json::to_value(report)? })
}

pub(super) async fn count_down(duration: Duration, bar: indicatif::ProgressBar, stop: CancellationToken) {
    let start = Instant::now();
    while let Some(left) = duration.checked_sub(start.elapsed()) {
        bar.set_position(start.elapsed().as_secs());
        tokio::time::sleep(left.min(Duration::from_secs(1))).await;
    }
    stop.cancel();
}

/// A token is checked when a stream opens, so it need not last the run.
pub(super) fn minter(key: Option<Key>) -> Minter {
    Arc::new(move |join| {
        let mut claims = Claims::new(Role::Player, &join.player, Duration::from_secs(3600));
        [claims.zone, claims.class] =
            [&join.zone, &join.player_class].map(|id| Some(id.clone()).filter(|id| !id.is_empty()));
        key.as_ref()?.sign(&claims).ok()
    })
}
