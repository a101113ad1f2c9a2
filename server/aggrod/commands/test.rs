use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use aggrod_lab::scenario;
use anyhow::{Context, ensure};
use serde_json::json;

use crate::output::Report;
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
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let mut files = Vec::new();
    for path in &args.paths {
        let before = files.len();
        find_scenarios(path, 0, &mut files).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(files.len() > before, "{} holds no .yaml or .yml file", path.display());
    }
    let (mut text, mut scenarios, mut failed) = (String::new(), Vec::new(), 0);
    let mut warned = BTreeSet::new();
    for file in &files {
        let verdict = scenario::run_file(file, args.content.as_deref().map(|path| args.reading.files(path)).as_ref());
        let has_passed = verdict.failures.is_empty();
        failed += usize::from(!has_passed);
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
    Ok(Report {
        is_good: failed == 0,
        text,
        json: json!({ "passed": passed, "failed": failed, "scenarios": scenarios }),
    })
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
