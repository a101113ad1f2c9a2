use std::path::PathBuf;

use anyhow::anyhow;
use serde_json::json;

use super::export::{as_workbook_folder, write_folder};
use crate::output::Report;
use crate::sources;

/// Write the sample content, to start from
#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
    /// Write the tables as one workbook, with drop-downs and units, in place of CSV files
    #[arg(long)]
    xlsx: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let schema = ("graphs/schema.json".to_owned(), aggrod_content::graph_schema().into_bytes());
    // With the mark, Excel saves the file as UTF-8 again, whatever is typed into it.
    let marked = |(name, bytes): (String, Vec<u8>)| {
        let mark = if name.ends_with(".csv") { "\u{feff}" } else { "" };
        (name, [mark.as_bytes(), &bytes].concat())
    };
    let files = match args.xlsx {
        true => as_workbook_folder(&sources::built_in()?.tables).map_err(|error| anyhow!(error))?,
        false => sources::built_in_files().map(marked).chain([schema]).collect(),
    };
    let (names, dir) = (write_folder(&args.dir, files)?, args.dir.display());
    let text =
        format!("Wrote {} files to {dir}. Next:\n  aggrod check {dir}\n  aggrod serve --content {dir}", names.len());
    Ok(Report::good(text, json!({ "files": names })))
}
