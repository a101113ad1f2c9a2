//! What a trial's report says, in sections that the terminal and the page both show.

use std::collections::BTreeSet;

use aggrod_lab::trial::{Ending, Fight, SkillLevel, Spread, Summary};

use super::Side;

const BINS_MAX: f64 = 12.0;
const BIN_SECONDS: [f64; 12] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0];

pub(super) struct Section {
    pub title: &'static str,
    /// Its cells are counts, which say little without their bars.
    pub is_histogram: bool,
    /// Each with a cell for each version.
    pub rows: Vec<(String, Vec<Cell>)>,
}

#[derive(Default)]
pub(super) struct Cell {
    pub text: String,
    /// For a bar. All of a section share one scale.
    pub size: Option<f64>,
}

impl Section {
    pub fn largest(&self) -> f64 {
        self.rows.iter().flat_map(|(_, cells)| cells).filter_map(|cell| cell.size).fold(f64::MIN_POSITIVE, f64::max)
    }
}

fn plain(text: impl Into<String>) -> Cell {
    Cell { text: text.into(), size: None }
}

fn sized(size: f64, text: String) -> Cell {
    Cell { text, size: Some(size) }
}

/// The first has the outcome. One with no rows is left out.
pub(super) fn sections(sides: &[Side], seconds_max: u32) -> Vec<Section> {
    let section = |title, rows| Section { title, is_histogram: false, rows };
    let harm = listed(sides, |summary| {
        let cell = |harm: &aggrod_lab::trial::SkillHarm| {
            let deaths = if harm.deaths > 0.0 { format!(", {:.2} deaths", harm.deaths) } else { String::new() };
            (
                format!("{} {}", harm.monster, harm.skill),
                sized(harm.damage, format!("{:.0} in {:.1} hits{deaths}", harm.damage, harm.hits)),
            )
        };
        summary.damage_by_skill.iter().map(cell).collect()
    });
    let phases = listed(sides, |summary| {
        let cell = |time: &aggrod_lab::trial::PhaseTime| {
            let text = format!("{:.1} s, in {:.1}%", time.seconds, time.share_of_fights * 100.0);
            (format!("{} {}", time.monster, time.phase), sized(time.seconds, text))
        };
        summary.phases.iter().map(cell).collect()
    });
    let resets = listed(sides, |summary| {
        let cell = |reset: &aggrod_lab::trial::ResetReason| {
            (reset.reason.to_owned(), sized(reset.per_fight, format!("{:.2} a fight", reset.per_fight)))
        };
        summary.reset_reasons.iter().map(cell).collect()
    });
    let rules = listed(sides, |summary| {
        let cell = |rule: &aggrod_lab::trial::RuleUse| {
            let text = format!("{:.2} a fight, in {:.1}%", rule.per_fight, rule.share_of_fights * 100.0);
            (
                format!("{} {}", rule.monster, rule.rule),
                if rule.per_fight == 0.0 { plain("never") } else { sized(rule.per_fight, text) },
            )
        };
        summary.rules.iter().map(cell).collect()
    });
    let all = [
        section("Outcome", outcome(sides, seconds_max)),
        Section { is_histogram: true, ..section("Time to kill", time_to_kill(sides)) },
        Section { is_histogram: true, ..section("Boss HP at a wipe", boss_hp(sides)) },
        section("Damage to the party in a fight", harm),
        section("Time in each phase", phases),
        section("Reasons for resets", resets),
        section("Rules and graphs fired", rules),
    ];
    all.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

/// In the order of the first version that has each row.
fn listed(sides: &[Side], cells_of: impl Fn(&Summary) -> Vec<(String, Cell)>) -> Vec<(String, Vec<Cell>)> {
    let (mut all, mut seen): (Vec<_>, _) =
        (sides.iter().map(|(_, trial)| cells_of(&trial.summary)).collect(), BTreeSet::new());
    let labels: Vec<_> =
        all.iter().flatten().map(|(label, _)| label.clone()).filter(|label| seen.insert(label.clone())).collect();
    let row = |label: String| {
        let take = |own: &mut Vec<(String, Cell)>| {
            own.iter_mut().find(|(other, _)| *other == label).map_or(plain("-"), |(_, cell)| std::mem::take(cell))
        };
        let cells = all.iter_mut().map(take).collect();
        (label, cells)
    };
    labels.into_iter().map(row).collect()
}

fn outcome(sides: &[Side], seconds_max: u32) -> Vec<(String, Vec<Cell>)> {
    let spread = |spread: Option<Spread>, show: fn(Spread) -> String| plain(spread.map_or("-".to_owned(), show));
    let seeds = |fights: &[Fight]| {
        let lost =
            fights.iter().filter(|fight| fight.ending != Ending::Win).take(5).map(|fight| fight.seed.to_string());
        Some(lost.collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty()).unwrap_or("-".to_owned())
    };
    let mut rows = listed(sides, |summary| {
        let share = |count: usize| {
            sized(count as f64, format!("{:.1}% ({count})", 100.0 * count as f64 / summary.fights as f64))
        };
        let hint = if summary.skill == SkillLevel::Plain { ": no footwork; see --skill" } else { "" };
        let rows = [
            ("Fights", plain(summary.fights.to_string())),
            ("Party plays", plain(format!("{}{hint}", summary.skill))),
            ("Party wins", share(summary.wins)),
            ("Party is wiped out", share(summary.wipes)),
            (&format!("Stalemate after {seconds_max} s"), share(summary.stalemates)),
            (
                "Time to kill (10% to 90%)",
                spread(summary.time_to_kill, |time| format!("{:.1} s ({:.1} to {:.1})", time.p50, time.p10, time.p90)),
            ),
            (
                "Boss HP at a wipe (10% to 90%)",
                spread(summary.boss_hp_at_wipe, |hp| format!("{:.0}% ({:.0} to {:.0})", hp.p50, hp.p10, hp.p90)),
            ),
            ("Pull size", spread(summary.pull_size, |size| format!("{:.1} (at most {})", size.mean, size.max))),
            ("Player deaths a fight", plain(format!("{:.2}", summary.player_deaths))),
            ("Resets a fight", plain(format!("{:.2}", summary.resets))),
        ];
        rows.map(|(label, cell)| (label.to_owned(), cell)).into()
    });
    rows.push((
        "First seeds with no win".to_owned(),
        sides.iter().map(|(_, trial)| plain(seeds(&trial.fights))).collect(),
    ));
    rows
}

fn time_to_kill(sides: &[Side]) -> Vec<(String, Vec<Cell>)> {
    let ends = sides.iter().filter_map(|(_, trial)| trial.summary.time_to_kill).map(|time| (time.min, time.max));
    let Some((least, most)) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return Vec::new() };
    let step = BIN_SECONDS.into_iter().find(|step| (most - least) / step < BINS_MAX).unwrap_or(600.0);
    histogram(sides, step, " s", |fight| (fight.ending == Ending::Win).then_some(fight.seconds))
}

fn boss_hp(sides: &[Side]) -> Vec<(String, Vec<Cell>)> {
    histogram(sides, 10.0, "%", |fight| (fight.ending == Ending::Wipe).then_some(fight.boss_hp.min(99.0)))
}

/// All versions share its bins.
fn histogram(sides: &[Side], step: f64, unit: &str, value_of: fn(&Fight) -> Option<f64>) -> Vec<(String, Vec<Cell>)> {
    let bins_of = |(_, trial): &Side| {
        trial.fights.iter().filter_map(value_of).map(|value| (value / step + 1e-9) as usize).collect()
    };
    let all: Vec<Vec<_>> = sides.iter().map(bins_of).collect();
    let Some((&first, &last)) = all.iter().flatten().min().zip(all.iter().flatten().max()) else { return Vec::new() };
    let decimals = usize::from(step < 1.0);
    let row = |bin: usize| {
        let cell = |own: &Vec<usize>| match own.iter().filter(|&&other| other == bin).count() {
            0 => Cell::default(),
            count => sized(count as f64, count.to_string()),
        };
        (
            format!("{:.decimals$} to {:.decimals$}{unit}", bin as f64 * step, (bin + 1) as f64 * step),
            all.iter().map(cell).collect(),
        )
    };
    (first..=last).map(row).collect()
}
