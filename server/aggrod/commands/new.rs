use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::json;

use crate::output::Report;
use crate::sources;

/// Write the sample content, to start from
#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let dir = args.dir.display();
    let is_empty = fs::read_dir(&args.dir).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty, "{dir} is not empty, and nothing is overwritten; give a new folder");
    let mut files = Vec::new();
    let schema = ("graphs/schema.json".to_owned(), aggrod_content::graph_schema().into_bytes());
    for (name, bytes) in sources::built_in_files().chain([schema]) {
        let path = args.dir.join(&name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&args.dir)).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        files.push(name);
    }
    let text =
        format!("Wrote {} files to {dir}. Next:\n  aggrod check {dir}\n  aggrod serve --content {dir}", files.len());
    Ok(Report::good(text, json!({ "files": files })))
}
