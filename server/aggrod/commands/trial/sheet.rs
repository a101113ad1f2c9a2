//! A trial's fights as CSV.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::path::Path;

use super::Side;

const COLUMNS: [&str; 7] = ["version", "seed", "ending", "seconds", "pull_size", "player_deaths", "resets"];

/// Every cell that holds an id or a path starts with a word of ours, so that no spreadsheet takes it for a formula.
pub(super) fn write(path: &Path, sides: &[Side]) -> anyhow::Result<()> {
    let rules = sides.iter().flat_map(|(_, trial)| &trial.summary.rules);
    let rules: BTreeSet<_> = rules.map(|rule| (rule.monster, rule.rule.clone())).collect();
    require_own(path, &format!("\u{feff}{}", COLUMNS.join(",")))?;
    let mut file = std::fs::File::create(path)?;
    file.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::Writer::from_writer(file);
    writer.write_record(
        COLUMNS
            .map(str::to_owned)
            .into_iter()
            .chain(rules.iter().map(|(monster, rule)| format!("fired {monster} {rule}"))),
    )?;
    for ((name, trial), letter) in sides.iter().zip('A'..) {
        for fight in &trial.fights {
            let words = [
                format!("{letter}: {name}"),
                fight.seed.to_string(),
                fight.ending.to_string(),
                fight.seconds.to_string(),
            ];
            let firings = rules.iter().map(|rule| fight.firings.get(rule).copied().unwrap_or(0));
            let counts = [fight.pull_size, fight.player_deaths, fight.resets].into_iter().chain(firings);
            writer.write_record(words.into_iter().chain(counts.map(|count| count.to_string())))?;
        }
    }
    Ok(writer.flush()?)
}

/// A slip in a path must not cost a designer one of their tables.
pub(super) fn require_own(path: &Path, own_start: &str) -> anyhow::Result<()> {
    let mut start = Vec::new();
    if path.is_file() {
        std::fs::File::open(path)?.take(own_start.len() as u64).read_to_end(&mut start)?;
    }
    anyhow::ensure!(
        start.is_empty() || start == own_start.as_bytes(),
        "it holds something other than a trial, and is left as it is"
    );
    Ok(())
}
