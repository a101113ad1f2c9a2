use std::path::PathBuf;

use aggrod_content::{Content, Problem};
use serde::Serialize;
use serde_json::json;

use crate::memory::{Estimate, in_mib};
use crate::output::Report;
use crate::sources::Reading;

const LARGE_ZONE_BYTES: u64 = 512 << 20;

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

fn warn_of_large_zones(estimate: &Estimate) -> impl Iterator<Item = Problem> {
    estimate.zones.iter().filter(|(_, bytes)| **bytes > LARGE_ZONE_BYTES).map(|(zone, &bytes)| {
        let mib = in_mib(bytes);
        Problem::in_file(
            "spawns",
            format!(
                "the zone {zone} will take about {mib} MiB of memory; a server with too little refuses the release"
            ),
        )
    })
}

pub fn run(args: &Args) -> Report {
    let mut report = aggrod_content::check(args.reading.files(&args.path).read());
    let estimate = report.content.as_ref().map(Estimate::of);
    report.warnings.extend(estimate.iter().flat_map(warn_of_large_zones));
    let total = estimate.as_ref().map(|estimate| estimate.for_zones(estimate.zones.keys().copied()));
    let memory = estimate.map(|estimate| json!({ "total": total, "maps": estimate.shared, "zones": estimate.zones }));
    let counts = report.content.as_ref().map(Counts::of).unwrap_or_default();
    let hash = report.content.as_ref().map(|content| content.hash.to_string());
    let mut text: String = report.errors.iter().map(|error| format!("error: {error}\n")).collect();
    text.extend(report.warnings.iter().map(|warning| format!("warning: {warning}\n")));
    text.extend(report.notes.iter().map(|note| format!("note: {note}\n")));
    let rows: Vec<_> = report.rows.iter().map(|(table, count)| format!("{table} {count}")).collect();
    text.extend((!rows.is_empty()).then(|| format!("Rows: {}.\n", rows.join(", "))));
    let rows: std::collections::BTreeMap<_, _> = report.rows.into_iter().collect();
    let Counts { monsters, rules, zones, spawned } = counts;
    text += &match &hash {
        Some(hash) => {
            let mib = in_mib(total.unwrap_or(0));
            format!(
                "Memory: about {mib} MiB for all zones.\nGood: {monsters} monsters, {rules} rules, {zones} zones, {spawned} spawned.\nHash: {hash}"
            )
        }
        None => format!("Errors: {}. Warnings: {}.", report.errors.len(), report.warnings.len()),
    };
    let json = json!({ "errors": report.errors, "warnings": report.warnings, "notes": report.notes, "hash": hash, "counts": counts, "rows": rows, "memory": memory });
    Report { is_good: hash.is_some(), text, json }
}
