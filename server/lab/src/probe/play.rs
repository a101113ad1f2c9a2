//! Playing one try, and playing it again with fewer steps.

use std::sync::Arc;

use aggrod_content::Content;
use aggrod_sim::internals::Dice;
use aggrod_sim::{Time, Zone, ZoneOptions};

use super::cheater::Cheater;
use super::judge::{Finding, Judge};
use super::script::{Quarry, Script, Someone, Step};
use super::tactics::Part;

const PLAYING_MS: Time = 50_000;
/// Then the players stand, to see whether the fight ends.
const STANDING_MS: Time = 50_000;
/// The pull waits for the end of the fade-in, but no longer than this.
const FADE_IN_MS_MAX: Time = 10_000;
const REPLAYS_MAX: usize = 150;

pub(super) struct Try {
    pub script: Script,
    pub finding: Option<Finding>,
    pub note: Option<String>,
}

/// As a scenario opens its own, so that the monsters roll the same in both.
pub(super) fn open(content: &Arc<Content>, quarry: &Quarry) -> Option<Zone> {
    Zone::open_part(content.clone(), &quarry.zone, ZoneOptions::default(), |row| quarry.rows.contains(&row)).ok()
}

fn next_time(zone: &Zone) -> Time {
    (zone.current_tick() + 1) * 1000 / Time::from(zone.tick_rate())
}

/// `None` if the tactic cannot be played here.
pub(super) fn play(content: &Arc<Content>, quarry: &Quarry, parts: &[Part], dice: &mut Dice) -> Option<Try> {
    let (mut zone, mut cheaters) = (open(content, quarry)?, Vec::new());
    for part in parts {
        cheaters.push(Cheater::cast(part, &cheaters, quarry, &zone, dice)?);
    }
    let players = cheaters.iter().map(|cheater| (cheater.start, cheater.class.clone())).collect();
    let (mut script, mut judge) = (Script { players, steps: Vec::new() }, Judge::new(&zone, quarry));
    let pull_at = Time::from(zone.definition().tuning.fade_in.0).min(FADE_IN_MS_MAX).next_multiple_of(500) + 500;
    let (prey, mut inputs) = (Someone::Monster(*quarry.slots(&zone).first()?).find(&zone)?, script.opening(&zone));
    loop {
        zone.tick(&inputs);
        let (finding, at, done) = (judge.look(&zone), next_time(&zone), script.steps.len());
        let (is_playing, mode) = (at < pull_at + PLAYING_MS, zone.state().bodies.living(prey).map(|body| body.mode));
        let is_over =
            at > pull_at + PLAYING_MS + STANDING_MS || mode.is_none_or(|mode| !is_playing && !mode.is_engaged());
        if finding.is_some() || is_over {
            return Some(Try { script, finding, note: judge.note });
        }
        for (who, cheater) in cheaters.iter_mut().enumerate().filter(|_| at >= pull_at && is_playing) {
            let mut acts = Vec::new();
            cheater.act(&zone, at - pull_at, &mut acts);
            script.steps.extend(acts.into_iter().map(|act| Step { at, who, act }));
        }
        inputs = script.steps[done..].iter().filter_map(|step| step.input(&zone)).collect();
    }
}

fn replay(content: &Arc<Content>, quarry: &Quarry, script: &Script, until: Time) -> Option<Finding> {
    let mut zone = open(content, quarry)?;
    let (mut judge, mut steps) = (Judge::new(&zone, quarry), script.steps.iter().peekable());
    let mut inputs = script.opening(&zone);
    while zone.now() < until {
        zone.tick(&inputs);
        if let Some(finding) = judge.look(&zone) {
            return Some(finding);
        }
        let due = std::iter::from_fn(|| steps.next_if(|step| step.at <= next_time(&zone)));
        inputs = due.filter_map(|step| step.input(&zone)).collect();
    }
    None
}

/// Takes out ever smaller runs of steps, for as long as the same fault is still found.
pub(super) fn reduce(
    content: &Arc<Content>,
    quarry: &Quarry,
    mut script: Script,
    mut finding: Finding,
) -> (Script, Finding) {
    let (mut run, mut replays) = (script.steps.len().div_ceil(2), 0);
    while run > 0 {
        let mut start = 0;
        while start < script.steps.len() && replays < REPLAYS_MAX {
            let mut shorter = script.clone();
            shorter.steps.drain(start..script.steps.len().min(start + run));
            replays += 1;
            match replay(content, quarry, &shorter, finding.span.1)
                .filter(|again| (again.fault, again.monster) == (finding.fault, finding.monster))
            {
                Some(again) => (script, finding) = (shorter, again),
                None => start += run,
            }
        }
        run /= 2;
    }
    script.steps.retain(|step| step.at <= finding.span.1);
    (script, finding)
}
