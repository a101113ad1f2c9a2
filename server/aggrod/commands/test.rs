use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use aggrod_content::Files;
use aggrod_lab::scenario::{self, Taped};
use aggrod_recording::Timeline;
use anyhow::{Context, ensure};
use serde_json::json;

use crate::output::Report;
use crate::rpc::{Showing, Subject};
use crate::server::Viewer;
use crate::sources::Reading;

const FOLDER_DEPTH_MAX: usize = 16;

/// Run scenario files
#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders to search for them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// A content folder or workbook whose monsters the scenarios can use
    #[arg(long)]
    content: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Print the timeline of scenarios that pass too
    #[arg(long)]
    timeline: bool,
    #[command(flatten)]
    viewer: Viewer,
}

pub async fn run(args: Args, as_json: bool) -> anyhow::Result<Report> {
    let content = args.content.as_deref().map(|path| args.reading.files(path));
    let (report, chosen) = run_all(&args, content.as_ref())?;
    match chosen
        .filter(|_| args.viewer.is_wanted())
        .map(|file| showing_of(&file, content.as_ref()))
        .transpose()?
        .flatten()
    {
        Some(showing) => args.viewer.show(showing, report, as_json).await,
        None => Ok(report),
    }
}

/// `None` for a file with a mistake, which has no run to show.
pub(super) fn showing_of(file: &Path, content: Option<&Files>) -> anyhow::Result<Option<Showing>> {
    let (verdict, Some(Taped { tape, failed_at_tick })) = scenario::tape_file(file, content) else { return Ok(None) };
    let title = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut showing = Showing::new(title, Subject::Scenario, Timeline::of(tape, 0, |_| {})?)?;
    showing.remarks.extend([verdict.about].into_iter().filter(|about| !about.is_empty()).chain(verdict.failures));
    showing.opening_tick = failed_at_tick.unwrap_or(1);
    Ok(Some(showing))
}

/// With the first file that fails, or else the first.
fn run_all(args: &Args, content: Option<&Files>) -> anyhow::Result<(Report, Option<PathBuf>)> {
    let mut files = Vec::new();
    for path in &args.paths {
        let before = files.len();
        find_scenarios(path, 0, &mut files).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(files.len() > before, "{} holds no .yaml or .yml file", path.display());
    }
    let (mut text, mut scenarios, mut failed) = (String::new(), Vec::new(), 0);
    let (mut warned, mut first_failed) = (BTreeSet::new(), None);
    for file in &files {
        let verdict = scenario::run_file(file, content);
        let has_passed = verdict.failures.is_empty();
        failed += usize::from(!has_passed);
        first_failed = first_failed.or((!has_passed).then_some(file));
        text += &format!("{} {}\n", if has_passed { "ok    " } else { "FAILED" }, file.display());
        if !has_passed || args.timeline {
            let parts = [&verdict.about].into_iter().chain(&verdict.failures).chain([&verdict.timeline]);
            text.extend(parts.flat_map(|part| part.lines()).map(|line| format!("  {line}\n")));
        }
        // Those of shared content are the same for each scenario.
        let news = verdict.warnings.iter().filter(|&warning| warned.insert(warning.clone()));
        text.extend(news.map(|warning| format!("  warning: {warning}\n")));
        let file = file.display().to_string();
        scenarios.push(json!({
            "file": file, "about": verdict.about, "passed": has_passed, "failures": verdict.failures,
            "events_hash": verdict.events_hash, "warnings": verdict.warnings,
        }));
    }
    let passed = files.len() - failed;
    text += &format!("{passed} passed, {failed} failed");
    let json = json!({ "passed": passed, "failed": failed, "scenarios": scenarios });
    Ok((Report { is_good: failed == 0, text, json }, first_failed.or(files.first()).cloned()))
}

fn find_scenarios(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    ensure!(depth <= FOLDER_DEPTH_MAX, "folders nest more than {FOLDER_DEPTH_MAX} deep");
    if !path.metadata()?.is_dir() {
        let is_yaml =
            |ending: &std::ffi::OsStr| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml");
        files.extend((depth == 0 || path.extension().is_some_and(is_yaml)).then(|| path.to_owned()));
        return Ok(());
    }
    let mut entries = path.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(std::fs::DirEntry::file_name);
    entries.iter().try_for_each(|entry| find_scenarios(&entry.path(), depth + 1, files))
}
