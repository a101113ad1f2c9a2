//! One fight of a trial, told from its start to its end.

use aggrod_content::Content;
use aggrod_lab::trial::{self, Options};
use aggrod_recording::Timeline;
use aggrod_sim::Zone;
use aggrod_sim::internals::{Event, EventKind};
use aggrod_wire::{name_of, told};
use anyhow::Context;
use serde::Serialize;

use crate::rpc::{Showing, Subject};

/// Of the text. The inspector has all.
const LINES_MAX: usize = 2000;

#[derive(Serialize)]
pub(super) struct Line {
    /// Since the zone opened, as the inspector counts.
    seconds: f64,
    who: String,
    text: String,
}

pub(super) struct Story {
    pub lines: Vec<Line>,
    pub showing: Showing,
}

impl Story {
    pub fn of(content: &std::sync::Arc<Content>, options: &Options, seed: u64) -> anyhow::Result<Story> {
        let (fight, tape, is_on_field) = trial::tape(content, options, seed)?;
        let (tape, mut lines) = (tape.context("the fight has no tape")?, Vec::new());
        let timeline = Timeline::of(tape, 0, |zone| {
            let blows = zone.all_events().iter().filter_map(|event| blow(zone, event));
            lines.extend(blows.chain(told(zone)).map(|(who, text)| Line {
                seconds: zone.now() as f64 / 1000.0,
                who,
                text,
            }));
        })?;
        let title = format!("Fight {seed} against {}", options.monsters);
        let mut showing = Showing::new(title, if is_on_field { Subject::Field } else { Subject::Zone }, timeline)?;
        showing.remarks.push(format!(
            "A {} after {:.1} s. Deaths in the party: {}.",
            fight.ending, fight.seconds, fight.player_deaths
        ));
        Ok(Story { lines, showing })
    }

    pub fn text(&self) -> String {
        let line = |Line { seconds, who, text }: &Line| format!("{seconds:8.2} s  {who} {text}\n");
        let more = self.lines.len().checked_sub(LINES_MAX + 1).map(|more| format!("  and {} more\n", more + 1));
        let lines: String = self.lines.iter().take(LINES_MAX).map(line).chain(more).collect();
        format!("\n{}\n{lines}{}\n", self.showing.title, self.showing.remarks.join(" "))
    }
}

/// On a player, by a skill other than a basic attack.
fn blow(zone: &Zone, event: &Event) -> Option<(String, String)> {
    let EventKind::Hit { skill, damage: damage @ 1.., hp, .. } = event.kind else { return None };
    let is_told = zone.monster_type(event.entity).is_none() && (hp == 0 || skill != "attack");
    is_told.then(|| (name_of(zone, event.entity), format!("takes {damage} from {skill}, and has {hp} HP left")))
}
