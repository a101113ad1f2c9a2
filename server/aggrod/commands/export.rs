use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use aggrod_content::{Content, Tables};
use anyhow::{Context, anyhow, ensure};
use serde_json::json;

use crate::output::Report;
use crate::sources::{Database, Reading, Version};

const WORKBOOK: &str = "world.xlsx";

type File = (String, Vec<u8>);

/// Write content out, as CSV files or a workbook
#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty, or a new .xlsx file, which then holds the maps and graphs too
    out: PathBuf,
    /// A release's number, `latest`, `draft`, or a content folder or workbook
    #[arg(long, default_value = "latest")]
    from: Version,
    /// In a folder, write the tables as one workbook in place of CSV files
    #[arg(long)]
    xlsx: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let (name, content) = args.from.load(args.reading, &args.database).await?;
    let tables = &content.tables;
    let files = match (is_workbook(&args.out), args.xlsx) {
        (true, _) => tables.to_workbook(true).map(|bytes| vec![(WORKBOOK.to_owned(), bytes)]),
        (_, true) => as_workbook_folder(tables),
        _ => tables.to_csv_files().map(|files| [files, tables.to_map_and_graph_files()].concat()),
    };
    let files = files.map_err(|error| anyhow!(error))?;
    ensure_reads_back(&files, &content)?;
    let names = match is_workbook(&args.out) {
        true => write_new(&args.out, &files[0].1).map(|()| vec![args.out.display().to_string()])?,
        false => write_folder(&args.out, files)?,
    };
    let text = format!("Wrote {name} to {}.\nHash: {}", args.out.display(), content.hash);
    Ok(Report::good(text, json!({ "files": names, "hash": content.hash.to_string() })))
}

pub fn is_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"))
}

pub fn as_workbook_folder(tables: &Tables) -> Result<Vec<File>, String> {
    Ok([vec![(WORKBOOK.to_owned(), tables.to_workbook(false)?)], tables.to_map_and_graph_files()].concat())
}

/// Content can be too large for a form, or hold a text that it cannot keep.
fn ensure_reads_back(files: &[File], content: &Content) -> anyhow::Result<()> {
    let mut sheets = aggrod_content::read_files(files.iter().map(|(name, bytes)| (name, &bytes[..])));
    sheets.reuse_maps_of(content);
    let report = aggrod_content::check(sheets);
    let change = report.content.and_then(|copy| content.tables.changes_to(&copy.tables).into_iter().next());
    let change = change.map(|change| format!("{} {} would change", change.table, change.key.join(" ")));
    let fault = report.errors.first().map(ToString::to_string).or(change);
    fault.map_or(Ok(()), |fault| Err(anyhow!("nothing was written, as it would not read back the same: {fault}")))
}

/// Gives the files' names.
pub fn write_folder(dir: &Path, files: Vec<File>) -> anyhow::Result<Vec<String>> {
    ensure_empty(dir)?;
    files.into_iter().map(|(name, bytes)| write_new(&dir.join(&name), &bytes).map(|()| name)).collect()
}

pub fn ensure_empty(dir: &Path) -> anyhow::Result<()> {
    let is_empty = fs::read_dir(dir).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty, "{} is not empty, and nothing is overwritten; give a new folder", dir.display());
    Ok(())
}

fn write_new(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::File::create_new(path)?.write_all(bytes));
    written.with_context(|| format!("cannot write {} as a new file", path.display()))
}
