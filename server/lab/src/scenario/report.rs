//! A run as text: the timeline, with each expectation beside the moment by which it was due.

use super::play::{Run, Script};

/// Of events and steps. Expectations are always shown.
const LINES_MAX: usize = 300;
const STANDINGS_MAX: usize = 40;

pub(super) fn timeline(script: &Script, run: &Run, faults: &[Option<String>]) -> String {
    // Walking drowns out everything else, so it is shown only where an expectation speaks of it.
    let is_shown =
        |event: &str| !["move", "stop"].contains(&event) || script.expected.iter().any(|item| item.speaks_of(event));
    let steps = run.steps_taken.iter().map(|&(time, step)| (time, format!("  > {}", script.steps[step].describe())));
    let events = run.timeline.iter().filter(|entry| is_shown(entry.event));
    let mut lines: Vec<_> =
        steps.chain(events.map(|entry| (entry.time, format!("    {}", entry.describe(&run.cast))))).collect();
    lines.sort_by_key(|(time, _)| *time);
    if let Some(&(time, _)) = lines.get(LINES_MAX) {
        let left_out = lines.drain(LINES_MAX..).count();
        lines.push((time, format!("    and {left_out} more")));
    }
    lines.extend(script.expected.iter().zip(faults).map(|(item, fault)| match fault {
        Some(fault) => (item.by, format!("FAILED line {}: {fault}", item.line)),
        None => (item.by, format!("ok  line {}: {item}", item.line)),
    }));
    lines.sort_by_key(|(time, _)| *time);

    let mut text = format!("Timeline of seed {} at {} Hz:\n", script.seed, script.tick_rate);
    text.extend(lines.iter().map(|(time, line)| format!("{:8.2} s {line}\n", *time as f64 / 1000.0)));
    if let Some((time, standings)) = run.standings.as_ref().filter(|(_, standings)| !standings.is_empty()) {
        text += &format!("Why nothing more was happening at {} s:\n", *time as f64 / 1000.0);
        text.extend(standings.iter().take(STANDINGS_MAX).map(|line| format!("  {line}\n")));
    }
    text
}
