//! The five kinds of expectation.

use aggrod_sim::Time;
use serde_saphyr::Spanned;

use super::Mistake;
use super::file::{self, Cell, Range, Scenario};
use super::pattern::Pattern;
use super::play::Run;
use super::stage::{Stage, line_of};
use super::states::State;
use super::timeline::Entry;

#[derive(Debug)]
pub(super) enum Kind {
    /// `never` is this with a count of zero.
    Count(Pattern, Range),
    Order(Vec<Pattern>, Option<Range>),
    State(State),
    /// Matches of the first for each match of the second or, with none, the share of seeds that have a match.
    Rate(Pattern, Option<Pattern>, Range),
}

#[derive(Debug)]
pub(super) struct Expectation {
    pub line: u64,
    pub from: Time,
    pub by: Time,
    pub kind: Kind,
}

impl Expectation {
    pub fn read(item: &Spanned<file::Expectation>, scenario: &Scenario, stage: &Stage) -> Result<Expectation, Mistake> {
        let (line, given) = (line_of(item), &item.value);
        let read = || {
            let kind = read_kind(given, stage)?;
            let (from, by) = match (given.at, given.from, given.by) {
                (Some(at), None, None) => (at, at),
                (None, from, by) => (from.unwrap_or(0.0), by.unwrap_or(scenario.seconds)),
                _ => return Err("give either `at`, or `from` and `by`".to_owned()),
            };
            if from > by {
                return Err("`from` is later than `by`".to_owned());
            }
            Ok(Expectation { line, from: scenario.time(from)?, by: scenario.time(by)?, kind })
        };
        read().map_err(|error| Mistake::at(line, error))
    }

    /// What is wrong, if anything. `tally` carries a rate from seed to seed, and is judged after the last.
    pub fn judge(&self, run: &Run, number: usize, tally: &mut (usize, usize), is_last_seed: bool) -> Option<String> {
        let entries = || run.timeline.iter().filter(|entry| (self.from..=self.by).contains(&entry.time));
        let count = |pattern: &Pattern| entries().filter(|entry| pattern.matches(entry, &run.cast)).count();
        let found = match &self.kind {
            Kind::Count(pattern, times) => Some(count(pattern))
                .filter(|&n| !times.holds(n as f64))
                .map(|n| if n == 1 { "it happened once".to_owned() } else { format!("it happened {n} times") }),
            Kind::Order(patterns, gap) => order_fault(patterns, *gap, entries(), run),
            Kind::State(_) => run.state_faults[number].clone(),
            Kind::Rate(pattern, per, range) => {
                let (hits, tries) = per.as_ref().map_or((count(pattern).min(1), 1), |per| (count(pattern), count(per)));
                *tally = (tally.0 + hits, tally.1 + tries);
                let rate = tally.0 as f64 / tally.1 as f64;
                (is_last_seed && !range.holds(rate))
                    .then(|| format!("the rate was {:.1}%, {} in {}", rate * 100.0, tally.0, tally.1))
            }
        };
        found.map(|found| format!("expected {self}, but {found}"))
    }

    pub fn speaks_of(&self, event: &str) -> bool {
        match &self.kind {
            Kind::Count(pattern, _) | Kind::Rate(pattern, ..) => pattern.event == event,
            Kind::Order(patterns, _) => patterns.iter().any(|pattern| pattern.event == event),
            Kind::State(state) => ["move", "stop"].contains(&event) && state.is_about_places(),
        }
    }
}

fn read_kind(given: &file::Expectation, stage: &Stage) -> Result<Kind, String> {
    let pattern = |fields| Pattern::read(fields, stage);
    let range = |cell: &Option<Cell>| cell.as_ref().map(Cell::range).transpose();
    let (kind, takes): (_, &[&str]) = match (&given.happens, &given.never, &given.order, &given.state, &given.rate) {
        (Some(event), None, None, None, None) => {
            (Kind::Count(pattern(event)?, range(&given.times)?.unwrap_or(Range(1.0, f64::INFINITY))), &["times", "at"])
        }
        (None, Some(event), None, None, None) => (Kind::Count(pattern(event)?, Range(0.0, 0.0)), &[]),
        (None, None, Some(events), None, None) if events.len() >= 2 => {
            (Kind::Order(events.iter().map(pattern).collect::<Result<_, _>>()?, range(&given.gap)?), &["gap"])
        }
        (None, None, None, Some(state), None) => (Kind::State(State::read(state, stage)?), &["at"]),
        (None, None, None, None, Some(event)) => {
            let per = given.per.as_ref().map(pattern).transpose()?;
            (Kind::Rate(pattern(event)?, per, range(&given.is)?.ok_or("a rate needs `is`")?), &["per", "is"])
        }
        _ => {
            return Err(
                "an expectation is one of `happens`, `never`, `order` (of two or more), `state` and `rate`".to_owned()
            );
        }
    };
    let keys = [
        ("times", given.times.is_some()),
        ("gap", given.gap.is_some()),
        ("per", given.per.is_some()),
        ("is", given.is.is_some()),
        ("at", given.at.is_some()),
    ];
    match keys.iter().find(|(key, is_given)| *is_given && !takes.contains(key)) {
        Some((key, _)) => Err(format!("this kind of expectation takes no `{key}`")),
        None => Ok(kind),
    }
}

/// Each pattern takes the first match after that of the one before.
fn order_fault<'a>(
    patterns: &[Pattern],
    gap: Option<Range>,
    mut entries: impl Iterator<Item = &'a Entry>,
    run: &Run,
) -> Option<String> {
    let mut last: Option<Time> = None;
    patterns.iter().find_map(|pattern| {
        let Some(entry) = entries.find(|entry| pattern.matches(entry, &run.cast)) else {
            return Some(format!("there was no `{pattern}` after {} s", last.unwrap_or(0) as f64 / 1000.0));
        };
        let waited = last.replace(entry.time).map(|last| (entry.time - last) as f64 / 1000.0);
        gap.zip(waited)
            .filter(|(gap, waited)| !gap.holds(*waited))
            .map(|(_, waited)| format!("`{pattern}` came after {waited} s"))
    })
}

impl std::fmt::Display for Expectation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.kind {
            Kind::Count(pattern, Range(_, 0.0)) => write!(out, "no `{pattern}`")?,
            Kind::Count(pattern, times) => write!(out, "{times} of `{pattern}`")?,
            Kind::Order(patterns, gap) => {
                let list: Vec<_> = patterns.iter().map(|pattern| format!("`{pattern}`")).collect();
                write!(
                    out,
                    "{}{}",
                    list.join(", then "),
                    gap.map_or(String::new(), |gap| format!(", {gap} s apart,"))
                )?;
            }
            Kind::State(state) => write!(out, "`{}`", state.text)?,
            Kind::Rate(pattern, None, range) => write!(out, "`{pattern}` in {}% of the seeds", range.in_percent())?,
            Kind::Rate(pattern, Some(per), range) => write!(out, "`{pattern}` for {}% of `{per}`", range.in_percent())?,
        }
        let (from, by) = (self.from as f64 / 1000.0, self.by as f64 / 1000.0);
        if from == by { write!(out, " at {from} s") } else { write!(out, " from {from} to {by} s") }
    }
}
