mod figures;
mod page;
mod sheet;
mod story;
mod text;

use std::path::PathBuf;

use aggrod_lab::trial::{self, Options, SkillLevel, Trial};
use anyhow::Context;
use serde_json::json;
use story::Story;

use crate::output::{Report, progress_bar};
use crate::server::Viewer;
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
    /// How well the party plays: careless, plain, average or skilled
    #[arg(long, default_value = "plain", value_parser = skill_level, value_name = "LEVEL")]
    skill: SkillLevel,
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
    /// Write the report to this file too, as one page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also tell the fight with this seed from start to end. With --listen, open it in the inspector
    #[arg(long, value_name = "SEED")]
    timeline: Option<u64>,
    #[command(flatten)]
    viewer: Viewer,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

/// A trial, and what its version of the content is called.
type Side = (String, Trial);

fn skill_level(text: &str) -> Result<SkillLevel, String> {
    text.parse().map_err(|_| "it is careless, plain, average or skilled".to_owned())
}

pub async fn run(args: Args, as_json: bool) -> anyhow::Result<Report> {
    anyhow::ensure!(
        args.timeline.is_some() || !args.viewer.is_wanted(),
        "say which fight to open, with --timeline SEED"
    );
    let mut options = Options::new(&args.monsters);
    (options.party, options.skill, options.fights) = (args.party, args.skill, args.fights);
    (options.seed, options.seconds_max) = (args.seed, args.seconds);
    options.threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (mut sides, mut story) = (Vec::new(), None);
    for version in [args.content].into_iter().chain(args.against) {
        let (name, content) = version.load(args.reading, &args.database).await?;
        let bar = progress_bar(args.fights, "fights");
        let trial = trial::run(&content, &options, || bar.inc(1));
        bar.finish_and_clear();
        sides.push((name.clone(), trial.with_context(|| format!("in {name}"))?));
        if let Some(seed) = args.timeline.filter(|_| story.is_none()) {
            story = Some(Story::of(&content, &options, seed)?);
        }
    }
    if let Some(path) = &args.html {
        page::write(path, &sides, &options).with_context(|| format!("cannot write {}", path.display()))?;
    }
    if let Some(path) = &args.csv {
        sheet::write(path, &sides).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut json = json!(sides[0].1.summary);
    if let Some((_, other)) = sides.get(1) {
        json["against"] = json!(other.summary);
    }
    let mut report = Report::good(text::describe(&sides, args.seconds), json);
    let Some(story) = story else { return Ok(report) };
    report.json["timeline"] = json!(story.lines);
    match args.viewer.is_wanted() {
        true => args.viewer.show(story.showing, report, as_json).await,
        false => Ok(Report { text: report.text + &story.text(), ..report }),
    }
}
