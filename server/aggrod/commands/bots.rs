use std::sync::Arc;
use std::time::Duration;

use aggrod_bots::{Minter, Options, PLAYERS_MAX, Profile};
use strum::VariantNames;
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
    #[arg(long, default_value = "30s", value_parser = super::shared::duration)]
    duration: Duration,
    /// Play in this zone only [default: spread over all]
    #[arg(long)]
    zone: Option<String>,
    /// How bots behave: roam, one-spot, reconnect, stalled, flood or cheat. With a share, as in stalled=10%, the rest roam
    #[arg(long = "profile", value_name = "NAME[=SHARE]", value_delimiter = ',', value_parser = profile)]
    profiles: Vec<(Profile, f64)>,
    /// Fail if more bots than this have an error
    #[arg(long, default_value_t = 0)]
    max_errors: u32,
    /// Fail if the fair bots' 99th percentile of latency is above this, such as 150ms
    #[arg(long, value_parser = humantime::parse_duration, value_name = "TIME")]
    max_p99: Option<Duration>,
    #[command(flatten)]
    target: Target,
}

fn profile(text: &str) -> Result<(Profile, f64), String> {
    let (name, share) = text.split_once('=').unwrap_or((text, "100%"));
    let profile = name.parse().map_err(|_| format!("there are: {}", Profile::VARIANTS.join(", ")))?;
    let percent = share
        .strip_suffix('%')
        .and_then(|percent| percent.parse::<f64>().ok())
        .filter(|percent| (0.0..=100.0).contains(percent));
    percent
        .map(|percent| (profile, percent / 100.0))
        .ok_or_else(|| "a share is from 0% to 100%, with the sign".to_owned())
}

fn failures(report: &aggrod_bots::Report, max_errors: u32, max_p99: Option<Duration>) -> Vec<String> {
    let errors = (report.errors > max_errors)
        .then(|| format!("{} bots had an error, and the most is {max_errors}", report.errors));
    let latency = max_p99.and_then(|limit| match report.latency_ms.p99 {
        0.0 => Some("no fair bot had a result, so there is no latency to hold to --max-p99".to_owned()),
        p99 => (p99 > limit.as_secs_f64() * 1e3).then(|| format!("p99 is {p99:.0} ms, and the most is {limit:?}")),
    });
    errors.into_iter().chain(latency).collect()
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    anyhow::ensure!(
        args.profiles.iter().map(|(_, share)| share).sum::<f64>() < 1.0001,
        "the profiles' shares add up to more than 100%"
    );
    let mut options = Options::new(args.target.url(), args.players);
    options.dialler = args.target.dialler()?;
    options.profiles = args.profiles;
    (options.zone, options.minter) = (args.zone, minter(args.target.auth.load()?));
    options.interrupt = stop_on_signal()?;
    let stop = options.interrupt.child_token();
    let bar = progress_bar(args.duration.as_secs(), "s");
    let timer = tokio::spawn(count_down(args.duration, bar.clone(), stop.clone()));
    let report = aggrod_bots::run(&options, stop).await;
    timer.abort();
    bar.finish_and_clear();
    let report = report?;

    let list = |counts: Vec<String>| if counts.is_empty() { "none".to_owned() } else { counts.join(", ") };
    let latency = report.latency_ms;
    let mut lines = vec![
        format!("Connected   {} of {}, and {} times again", report.connected, args.players, report.reconnects),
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
    ];
    lines.extend(
        (report.outages > 0).then(|| {
            format!("Outages     {}, the longest of {:.1} s", report.outages, report.outage_ms_max as f64 / 1e3)
        }),
    );
    lines.push(format!("Errors      {}", report.errors));
    lines.extend(report.error_messages.iter().map(|(message, count)| format!("  {count:5} × {message}")));
    let (failures, mut json) = (failures(&report, args.max_errors, args.max_p99), serde_json::to_value(report)?);
    lines.extend(failures.iter().map(|failure| format!("FAILED: {failure}")));
    json["failures"] = failures.clone().into();
    Ok(Report { is_good: failures.is_empty(), text: lines.join("\n"), json })
}

pub(super) async fn count_down(duration: Duration, bar: indicatif::ProgressBar, stop: CancellationToken) {
    let start = Instant::now();
    while let Some(left) = duration.checked_sub(start.elapsed()) {
        bar.set_position(start.elapsed().as_secs());
        tokio::time::sleep(left.min(Duration::from_secs(1))).await;
    }
    stop.cancel();
}

/// A token is checked whenever a stream opens, which for some profiles is all through the run.
pub(super) fn minter(key: Option<Key>) -> Minter {
    Arc::new(move |join| {
        let mut claims = Claims::new(Role::Player, &join.player, Duration::from_secs(7 * 86_400));
        [claims.zone, claims.class] =
            [&join.zone, &join.player_class].map(|id| Some(id.clone()).filter(|id| !id.is_empty()));
        key.as_ref()?.sign(&claims).ok()
    })
}
