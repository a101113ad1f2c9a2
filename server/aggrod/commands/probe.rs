use std::path::{Component, Path, PathBuf};

use aggrod_lab::probe::{Exploit, Options, Probe};
use anyhow::{Context, anyhow};
use serde_json::json;

use crate::output::{Report, progress_bar};
use crate::server::Viewer;
use crate::sources::Reading;

/// Look for ways to beat monsters unfairly, in their own zones
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook
    path: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Only this monster type
    #[arg(long)]
    monster: Option<String>,
    /// Only this zone
    #[arg(long)]
    zone: Option<String>,
    /// Only this tactic, such as kite or door_dance
    #[arg(long)]
    tactic: Option<String>,
    /// Tries of each tactic on each monster, each with other distances and timings
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// The first seed. Each further try has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to write a scenario for each exploit. It is made only if there is one
    #[arg(long, value_name = "DIR", default_value = "exploits")]
    out: PathBuf,
    #[command(flatten)]
    viewer: Viewer,
}

pub async fn run(args: Args, as_json: bool) -> anyhow::Result<Report> {
    let Args { path, reading, monster, zone, tactic, seeds, seed, out, viewer } = args;
    let threads = std::thread::available_parallelism().map_or(1, Into::into);
    let options = Options { monster, zone, tactic, seeds, first_seed: seed, threads };
    let probe = Probe::new(&*reading.load(&path)?, options).map_err(|error| anyhow!(error))?;
    let bar = progress_bar(probe.tries(), "tries");
    let outcome = probe.run(|| bar.inc(1));
    bar.finish_and_clear();

    let (mut text, mut exploits, mut first) = (String::new(), Vec::new(), None);
    for note in &outcome.notes {
        text += &format!("choice: {}\n", note.sentence);
    }
    for exploit in &outcome.exploits {
        let file = write(exploit, &path, &out).with_context(|| format!("cannot write into {}", out.display()))?;
        text += &format!("EXPLOIT: {}\n  aggrod test {}\n", exploit.sentence, file.display());
        let mut entry = json!(exploit);
        entry["scenario"] = json!(file.display().to_string());
        exploits.push(entry);
        first.get_or_insert(file);
    }
    let tried: u64 = outcome.tried.values().sum();
    text += &format!("Tries: {tried}, of {} tactics. Exploits: {}.", outcome.tried.len(), exploits.len());
    let json =
        json!({ "tried": tried, "tried_by_tactic": outcome.tried, "exploits": exploits, "choices": outcome.notes });
    let report = Report { is_good: outcome.exploits.is_empty(), text, json };
    match first.filter(|_| viewer.is_wanted()).map(|file| super::test::showing_of(&file, None)).transpose()?.flatten() {
        Some(showing) => viewer.show(showing, report, as_json).await,
        None => Ok(report),
    }
}

fn write(exploit: &Exploit, content: &Path, out: &Path) -> std::io::Result<PathBuf> {
    std::fs::create_dir_all(out)?;
    let file = out.join(format!("{}-{}.yaml", exploit.fault, exploit.monster));
    let way = way_between(&out.canonicalize()?, &content.canonicalize()?);
    std::fs::write(&file, exploit.scenario(&way.to_string_lossy())).map(|()| file)
}

/// Relative, so that a scenario can be kept beside its content.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    if shared == 0 {
        to.to_owned()
    } else {
        [Component::CurDir].into_iter().chain(up).chain(to.components().skip(shared)).collect()
    }
}
