use std::path::PathBuf;

use aggrod_import::rathena::{self, Mode};
use anyhow::anyhow;
use clap::ValueEnum;

use super::export::{ensure_empty, write_folder};
use crate::output::{Report, progress_bar};

const REPORT: &str = "import-report.txt";
/// On the terminal. The report's file has them all.
const WARNINGS_SHOWN_MAX: usize = 10;

/// Convert another server's monsters, skills, spawns and maps into content
#[derive(clap::Args)]
pub struct Args {
    /// Which server it is
    server: Server,
    /// The server's folder, which holds db and npc
    dir: PathBuf,
    /// Which of its two sets of data
    #[arg(long)]
    mode: Era,
    /// A folder that is new or empty
    #[arg(long)]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Server {
    Rathena,
}

#[derive(Clone, Copy, ValueEnum)]
enum Era {
    PreRe,
    Re,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    ensure_empty(&args.out)?;
    let mode = match (args.server, args.mode) {
        (Server::Rathena, Era::PreRe) => Mode::PreRenewal,
        (Server::Rathena, Era::Re) => Mode::Renewal,
    };
    let bar = progress_bar(rathena::STEPS, "steps");
    let import = rathena::import(&args.dir, mode, |step| {
        bar.inc((!bar.message().is_empty()).into());
        bar.set_message(step);
    });
    bar.finish_and_clear();
    let aggrod_import::Import { content, report, .. } = import?;
    let tables = content.tables.to_csv_files().map_err(|error| anyhow!(error))?;
    let maps = content.tables.to_map_and_graph_files();
    write_folder(&args.out, [tables, maps, vec![(REPORT.to_owned(), in_full(&report).into_bytes())]].concat())?;

    let mut text: String =
        report.warnings.iter().take(WARNINGS_SHOWN_MAX).map(|note| format!("warning: {note}\n")).collect();
    let (out, file) = (args.out.display(), args.out.join(REPORT));
    text += &format!("{}Wrote {out}. {} lists all that was skipped or simplified.", summary(&report), file.display());
    let mut json = serde_json::to_value(&report)?;
    json["hash"] = content.hash.to_string().into();
    Ok(Report::good(text, json))
}

fn summary(report: &aggrod_import::Report) -> String {
    let aggrod_import::Report {
        monsters,
        zones,
        spawned,
        rules_imported,
        rules_modelled,
        rules_named,
        rules_skipped,
        rules_differing,
        rules_differing_out_of_scope,
        ..
    } = report;
    format!(
        "{monsters} monsters, and {spawned} spawned on {zones} maps.\n\
         Skill rows: {rules_imported} are rules, {rules_modelled} with an effect and {rules_named} as named casts; {rules_skipped} are skipped.\n\
         {rules_differing} differ materially from the source, {rules_differing_out_of_scope} of them only in what aggrod has no notion of.\n\
         Other lines skipped: {}. Warnings: {}.\n",
        report.skipped.len() - rules_skipped,
        report.warnings.len(),
    )
}

fn in_full(report: &aggrod_import::Report) -> String {
    fn section(title: &str, lines: impl Iterator<Item = impl std::fmt::Display>) -> String {
        format!("\n{title}\n{}", lines.map(|line| format!("  {line}\n")).collect::<String>())
    }
    let differences = report
        .differences
        .iter()
        .flat_map(|(skill, causes)| causes.iter().map(move |(cause, count)| format!("{skill} {count}: {cause}")));
    [
        summary(report),
        section("Warnings", report.warnings.iter()),
        section("Rows that differ materially, by skill and cause", differences),
        section("Simplified", report.simplified.iter().map(|(what, count)| format!("{count} {what}"))),
        section(
            "Named casts, and the rows of each",
            report.named_casts.iter().map(|(skill, count)| format!("{skill} {count}")),
        ),
        section("Skipped", report.skipped.iter()),
    ]
    .concat()
}
