//! Scenarios: tests of monsters that are themselves data. `docs/scenarios.md` describes the format.

mod cast;
#[doc(hidden)]
pub mod draft;
mod expect;
mod file;
mod ground;
mod pattern;
mod play;
mod report;
mod stage;
mod states;
mod steps;
mod timeline;
pub(crate) mod writing;

use std::path::Path;

use aggrod_content::{Files, Sheets};
pub(crate) use stage::one_of;

use serde::Serialize;

use aggrod_recording::{EventDigest, Tape};
use expect::Expectation;
use file::Scenario;
use stage::Stage;

/// The result of one scenario file.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub about: String,
    /// Empty exactly when it passed.
    pub failures: Vec<String>,
    /// What `check` would warn of, but for rows that are unused.
    pub warnings: Vec<String>,
    /// Of the events of all its runs.
    pub events_hash: String,
    /// What happened beside what was expected: in the run that failed, or else in the first.
    #[serde(skip)]
    pub timeline: String,
    /// Of the expectations that failed.
    #[serde(skip)]
    unmet_lines: Vec<u64>,
}

/// A mistake in a scenario file, as opposed to an expectation that did not hold.
#[derive(Clone, Debug)]
struct Mistake(String);

impl Mistake {
    fn at(line: u64, message: impl std::fmt::Display) -> Mistake {
        Mistake(format!("line {line}: {message}"))
    }
}

/// The run that a verdict tells of.
#[doc(hidden)]
pub struct Taped {
    pub tape: Tape,
    pub failed_at_tick: Option<u64>,
}

/// Runs a scenario on top of a content folder, unless it names one of its own.
pub fn run_file(path: &Path, content: Option<&Files>) -> Verdict {
    play_file(path, content, None)
}

#[doc(hidden)]
pub fn tape_file(path: &Path, content: Option<&Files>) -> (Verdict, Option<Taped>) {
    let mut taped = None;
    (play_file(path, content, Some(&mut taped)), taped)
}

/// `folder` is where the scenario's own `content` and `level` paths start from.
pub fn run_text(text: &str, folder: &Path, content: Option<&Files>) -> Verdict {
    play_text(text, folder, content, None)
}

fn play_file(path: &Path, content: Option<&Files>, taped: Option<&mut Option<Taped>>) -> Verdict {
    match file::read_text(path) {
        Ok(text) => play_text(&text, path.parent().unwrap_or(Path::new(".")), content, taped),
        Err(mistake) => Verdict::of_mistake(mistake),
    }
}

fn play_text(text: &str, folder: &Path, content: Option<&Files>, taped: Option<&mut Option<Taped>>) -> Verdict {
    let run = || {
        let scenario = Scenario::parse(text)?;
        let own_content = scenario.content.as_ref().map(|path| Files::at(folder.join(path)));
        let sheets = own_content.as_ref().or(content).map_or_else(Sheets::default, Files::read);
        judge(&scenario, &Stage::build(&scenario, folder, sheets)?, taped)
    };
    run().unwrap_or_else(Verdict::of_mistake)
}

impl Verdict {
    fn of_mistake(mistake: Mistake) -> Verdict {
        Verdict { failures: vec![mistake.0], ..Verdict::default() }
    }
}

fn judge(scenario: &Scenario, stage: &Stage, mut taped: Option<&mut Option<Taped>>) -> Result<Verdict, Mistake> {
    let steps =
        scenario.steps.iter().map(|step| steps::Step::read(step, scenario, stage)).collect::<Result<Vec<_>, _>>()?;
    let expected = scenario.expect.iter().map(|item| Expectation::read(item, scenario, stage));
    let expected = expected.collect::<Result<Vec<_>, _>>()?;
    let (mut verdict, mut digest) = (
        Verdict { about: scenario.about.clone(), warnings: stage.warnings.clone(), ..Verdict::default() },
        EventDigest::default(),
    );
    for &tick_rate in &scenario.tick_rates {
        let mut rates = vec![(0, 0); expected.len()];
        for seed in 0..scenario.seeds {
            let script = play::Script {
                stage,
                steps: &steps,
                expected: &expected,
                seconds: scenario.seconds,
                seed,
                tick_rate,
                is_taped: taped.is_some(),
            };
            let mut run = script.play(&mut digest)?;
            verdict.events_hash = digest.finish();
            let is_last = seed + 1 == scenario.seeds;
            let judge_one = |(at, item): (usize, &Expectation)| item.judge(&run, at, &mut rates[at], is_last);
            let faults: Vec<_> = expected.iter().enumerate().map(judge_one).collect();
            let located = expected
                .iter()
                .zip(&faults)
                .filter_map(|(item, fault)| Some(format!("line {}: {}", item.line, fault.as_ref()?)));
            verdict.failures = run.faults.iter().cloned().chain(located).collect();
            if !verdict.failures.is_empty() || verdict.timeline.is_empty() {
                verdict.timeline = report::timeline(&script, &run, &faults);
                let unmet = || expected.iter().zip(&faults).filter(|(_, fault)| fault.is_some()).map(|(item, _)| item);
                verdict.unmet_lines = unmet().map(|item| item.line).collect();
                let failed_at = unmet().map(|item| item.by).chain(run.failed_at).min();
                let failed_at_tick = failed_at.map(|time| (time * u64::from(tick_rate)).div_ceil(1000));
                if let Some(taped) = &mut taped {
                    **taped = run.tape.take().map(|tape| Taped { tape, failed_at_tick });
                }
            }
            if !verdict.failures.is_empty() {
                return Ok(verdict);
            }
        }
    }
    Ok(verdict)
}
