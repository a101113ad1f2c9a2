mod sheet;
mod text;

use std::path::PathBuf;

use aggrod_lab::trial::{self, Options, Trial};
use anyhow::Context;
use serde_json::json;

use crate::output::{Report, progress_bar};
use crate::sources::{Database, Reading, Version};

/// Fight monsters many times offline, and report how it goes
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook, a release's number, `latest` or `draft`
    content: Version,
    /// Such as `wolf` or "3 wolf, alpha" on an open field, or `spawn:den` where it lives, among its neighbours
    monsters: String,
    /// Such as "warden, 2 rogue hp=300 damage=20" [default: one of the first class]
    #[arg(long)]
    party: Option<String>,
    /// Another version of the content, to run with the same seeds and show beside it
    #[arg(long, value_name = "CONTENT")]
    against: Option<Version>,
    /// For each version
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    fights: u64,
    /// A fight that lasts this many seconds is a stalemate
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Of the first fight; each further one has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write a row for each fight to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

/// A trial, and what its version of the content is called.
type Side = (String, Trial);

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let mut options = Options::new(&args.monsters);
    (options.party, options.fights) = (args.party, args.fights);
    (options.seed, options.seconds_max) = (args.seed, args.seconds);
    options.threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut sides = Vec::new();
    for version in [args.content].into_iter().chain(args.against) {
        let (name, content) = version.load(args.reading, &args.database).await?;
        let bar = progress_bar(args.fights, "fights");
        let trial = trial::run(&content, &options, || bar.inc(1));
        bar.finish_and_clear();
        sides.push((name.clone(), trial.with_context(|| format!("in {name}"))?));
    }
    if let Some(path) = &args.csv {
        sheet::write(path, &sides).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut json = json!(sides[0].1.summary);
    if let Some((_, other)) = sides.get(1) {
        json["against"] = json!(other.summary);
    }
    Ok(Report::good(text::describe(&sides, args.seconds), json))
}
