use std::path::PathBuf;

use aggrod_content::Content;
use serde::Serialize;
use serde_json::json;

use crate::output::Report;
use crate::sources::Reading;

/// Validate content, and list every problem with its place
#[derive(clap::Args)]
pub struct Args {
    /// A content folder or workbook
    path: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Default, Serialize)]
struct Counts {
    monsters: usize,
    rules: usize,
    zones: usize,
    spawned: u64,
}

impl Counts {
    fn of(content: &Content) -> Counts {
        let spawns = content.zones.iter().flat_map(|zone| &zone.spawns);
        Counts {
            monsters: content.monsters.len(),
            rules: content.tables.rows("rules").count(),
            zones: content.zones.len(),
            spawned: spawns.map(|spawn| u64::from(spawn.count)).sum(),
        }
    }
}

pub fn run(args: &Args) -> Report {
    let report = aggrod_content::check(args.reading.files(&args.path).read());
    let counts = report.content.as_ref().map(Counts::of).unwrap_or_default();
    let hash = report.content.as_ref().map(|content| content.hash.to_string());
    let mut text: String = report.errors.iter().map(|error| format!("error: {error}\n")).collect();
    text.extend(report.warnings.iter().map(|warning| format!("warning: {warning}\n")));
    let rows: Vec<_> = report.rows.iter().map(|(table, count)| format!("{table} {count}")).collect();
    text.extend((!rows.is_empty()).then(|| format!("Rows: {}.\n", rows.join(", "))));
    let rows: std::collections::BTreeMap<_, _> = report.rows.into_iter().collect();
    let Counts { monsters, rules, zones, spawned } = counts;
    text += &match &hash {
        Some(hash) => {
            format!("Good: {monsters} monsters, {rules} rules, {zones} zones, {spawned} spawned.\nHash: {hash}")
        }
        None => format!("Errors: {}. Warnings: {}.", report.errors.len(), report.warnings.len()),
    };
    let json =
        json!({ "errors": report.errors, "warnings": report.warnings, "hash": hash, "counts": counts, "rows": rows });
    Report { is_good: hash.is_some(), text, json }
}
