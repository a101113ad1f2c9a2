//! A trial for the terminal, with a column for each version.

use std::collections::BTreeSet;

use aggrod_lab::trial::{Ending, Spread, Summary};

use super::Side;

const COLUMN_CHARS: usize = 28;
const BAR_CHARS: usize = 20;
const BINS_MAX: f64 = 12.0;
const BIN_SECONDS: [f64; 12] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0];

type Line = (String, Vec<String>);

pub(super) fn describe(sides: &[Side], seconds_max: u32) -> String {
    let heading = |title: &str| [(String::new(), Vec::new()), (title.to_owned(), Vec::new())];
    let mut lines = vec![(String::new(), sides.iter().map(|(name, _)| name.clone()).collect())];
    lines.extend(figures(sides, seconds_max));
    for (title, part) in [("Time to kill", histogram(sides)), ("Rules and graphs fired", rules(sides))] {
        lines.extend(heading(title).into_iter().filter(|_| !part.is_empty()));
        lines.extend(part);
    }
    let width = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let text = |(label, cells): &Line| {
        let cells: String = cells.iter().map(|cell| format!("  {cell:COLUMN_CHARS$}")).collect();
        format!("{label:width$}{cells}").trim_end().to_owned() + "\n"
    };
    lines.iter().map(text).collect()
}

fn line(sides: &[Side], label: impl Into<String>, cell: impl Fn(&Summary) -> String) -> Line {
    (label.into(), sides.iter().map(|(_, trial)| cell(&trial.summary)).collect())
}

fn figures(sides: &[Side], seconds_max: u32) -> [Line; 8] {
    let share =
        |count: usize, summary: &Summary| format!("{:.1}% ({count})", 100.0 * count as f64 / summary.fights as f64);
    let spread = |spread: Option<Spread>, show: fn(Spread) -> String| spread.map_or("-".to_owned(), show);
    [
        line(sides, "Fights", |summary| summary.fights.to_string()),
        line(sides, "Party wins", |summary| share(summary.wins, summary)),
        line(sides, "Party is wiped out", |summary| share(summary.wipes, summary)),
        line(sides, format!("Stalemate after {seconds_max} s"), |summary| share(summary.stalemates, summary)),
        line(sides, "Time to kill (10% to 90%)", |summary| {
            spread(summary.time_to_kill, |time| format!("{:.1} s ({:.1} to {:.1})", time.p50, time.p10, time.p90))
        }),
        line(sides, "Pull size", |summary| {
            spread(summary.pull_size, |size| format!("{:.1} (at most {})", size.mean, size.max))
        }),
        line(sides, "Player deaths a fight", |summary| format!("{:.2}", summary.player_deaths)),
        line(sides, "Resets a fight", |summary| format!("{:.2}", summary.resets)),
    ]
}

/// Both versions share its bins and its scale.
fn histogram(sides: &[Side]) -> Vec<Line> {
    let ends = sides.iter().filter_map(|(_, trial)| trial.summary.time_to_kill).map(|time| (time.min, time.max));
    let Some((least, most)) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return Vec::new() };
    let step = BIN_SECONDS.into_iter().find(|step| (most - least) / step < BINS_MAX).unwrap_or(600.0);
    let bin_of = |seconds: f64| (seconds / step + 1e-9) as usize;
    let counts = |bin| {
        let wins = |(_, trial): &Side| {
            trial.fights.iter().filter(|fight| fight.ending == Ending::Win && bin_of(fight.seconds) == bin).count()
        };
        (bin, sides.iter().map(wins).collect::<Vec<_>>())
    };
    let bins: Vec<_> = (bin_of(least)..=bin_of(most)).map(counts).collect();
    let tallest = bins.iter().flat_map(|(_, counts)| counts).copied().max().unwrap_or(1);
    let bar = |&count: &usize| {
        if count == 0 {
            String::new()
        } else {
            format!("{} {count}", "█".repeat((count * BAR_CHARS).div_ceil(tallest)))
        }
    };
    let decimals = usize::from(step < 1.0);
    let label = |bin: usize| format!("  {:.decimals$} to {:.decimals$} s", bin as f64 * step, (bin + 1) as f64 * step);
    bins.iter().map(|(bin, counts)| (label(*bin), counts.iter().map(bar).collect())).collect()
}

fn rules(sides: &[Side]) -> Vec<Line> {
    let all: BTreeSet<_> =
        sides.iter().flat_map(|(_, trial)| &trial.summary.rules).map(|rule| (rule.monster, &rule.rule)).collect();
    let of_rule = |(monster, name): (aggrod_content::Key, &String)| {
        line(sides, format!("  {monster} {name}"), |summary| {
            match summary.rules.iter().find(|rule| (rule.monster, &rule.rule) == (monster, name)) {
                None => "-".to_owned(),
                Some(rule) if rule.per_fight == 0.0 => "never".to_owned(),
                Some(rule) => format!("{:.2} a fight, in {:.1}%", rule.per_fight, rule.share_of_fights * 100.0),
            }
        })
    };
    all.into_iter().map(of_rule).collect()
}
