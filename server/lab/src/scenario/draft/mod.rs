//! A stretch of a timeline as a scenario: who stood where, what the players did, and what the monsters did about it.
//!
//! The scenario sets the fight up again from the tables, and holds no checkpoint, so that it can be read and changed. Its
//! rolls differ, so it is played once, and keeps only the expectations that hold.

mod roll;
mod script;

use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;

use aggrod_content::Sheets;
use aggrod_recording::Timeline;
use aggrod_sim::Zone;
use roll::Roll;
use script::Script;

use super::file::Scenario;
use super::stage::Stage;
use super::writing::{quoted, surroundings};
use super::{Verdict, judge};
use crate::trial::FIELD_METRES;

const SECONDS_MAX: u64 = 300;

pub struct Draft {
    pub text: String,
    /// For its file.
    pub name: String,
    pub expectations: u32,
    /// How many more did not hold.
    pub left_out: u32,
}

/// `is_on_field` is for a trial's open field, which is no map of the content.
pub fn draft(timeline: &Timeline, ticks: RangeInclusive<u64>, is_on_field: bool) -> Result<Draft, String> {
    let (from, to) = (timeline.first_tick().max(*ticks.start()), timeline.last_tick().min(*ticks.end()));
    let start = || timeline.seek(from, None).map_err(|error| error.to_string());
    let play = |watch: &mut dyn FnMut(&Zone)| {
        timeline.play(&mut start()?, to, |zone| {
            watch(zone);
            ControlFlow::Continue(())
        });
        Ok::<_, String>(())
    };
    let zone = start()?;
    if !(1..=SECONDS_MAX * u64::from(zone.tick_rate())).contains(&to.saturating_sub(from)) {
        return Err(format!("choose a stretch of up to {SECONDS_MAX} s"));
    }
    let mut roll = Roll::begin(&zone);
    play(&mut |zone| roll.note_tick(zone))?;
    roll.close(&zone)?;
    let mut script = Script::begin(&zone, &roll);
    play(&mut |zone| script.note_tick(zone))?;

    let ground = match is_on_field {
        true => format!("field: [{FIELD_METRES}, {FIELD_METRES}]"),
        false => format!("level: {}", quoted(&zone.definition().map)),
    };
    let setting = format!(
        "# Run it with: aggrod test FILE --content FOLDER\nabout: {}\nseconds: {}\ntick_rates: [{}]\n{ground}\n{}{}{}expect:\n",
        quoted(&format!("A fight with {} goes as it once did.", roll.chief())),
        script.seconds(to),
        zone.tick_rate(),
        surroundings(&zone, &[("fade_in", "0")]),
        roll.text(&zone),
        script.steps_text(),
    );
    let expected = script.expectations(to);
    let text_without = |unmet: &[u64]| {
        let line = |(item, number): (&String, u64)| match unmet.contains(&number) {
            true => format!("  # This did not hold when the fight was played again: {item}\n"),
            false => format!("  - {item}\n"),
        };
        setting.clone() + &expected.iter().zip(setting.lines().count() as u64 + 1..).map(line).collect::<String>()
    };
    let unmet = if expected.is_empty() { Vec::new() } else { run(&text_without(&[]), &zone).unmet_lines };
    if unmet.len() == expected.len() {
        return Err(
            "the monsters do nothing in this stretch that happens again; choose a longer one, from the pull".to_owned()
        );
    }
    let (text, left_out) = (text_without(&unmet), unmet.len() as u32);
    match run(&text, &zone).failures.first() {
        Some(failure) => Err(format!("the fight cannot be played again as a scenario: {failure}")),
        None => {
            Ok(Draft { text, name: roll.chief().to_string(), expectations: expected.len() as u32 - left_out, left_out })
        }
    }
}

fn run(text: &str, zone: &Zone) -> Verdict {
    let mut sheets = Sheets::of(&zone.content().tables);
    sheets.reuse_maps_of(zone.content());
    let run = |scenario: Scenario| judge(&scenario, &Stage::build(&scenario, Path::new("."), sheets)?, None);
    Scenario::parse(text).and_then(run).unwrap_or_else(Verdict::of_mistake)
}
