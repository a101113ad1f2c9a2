//! Running a recording again, alone or beside a copy on other content.

use std::io::{self, Read};
use std::sync::Arc;

use aggrod_content::Content;
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_sim::{Input, Zone};

use crate::entry::state_digest;
use crate::read::{Outcome, Reader};
use crate::{EventDigest, RecordingError, format_1};

/// Between two recorded ticks, a zone that is not quiet after all runs at most so many.
const GAP_TICKS_MAX: u32 = 200_000;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The last tick to run.
    pub until: Option<u64>,
    /// It takes the place of every version in the recording, and the replay stops at the first decision that differs.
    pub other: Option<Arc<Content>>,
}

#[derive(Debug)]
pub struct Replay {
    /// As the replay has left it.
    pub zone: Zone,
    /// The same on the other content.
    pub other: Option<Zone>,
    /// The [`aggrod_sim::VERSION`] that made the recording.
    pub simulator: u32,
    /// The tick after which it starts.
    pub start_tick: u64,
    /// How many recorded ticks were run.
    pub ticks: u64,
    pub first_mismatch: Option<u64>,
    /// How many of those ticks the recording has nothing for that this version can compare.
    pub unchecked_ticks: u64,
    /// Of the events that the replay has given.
    pub events_hash: String,
    /// The byte at which the file is cut short or damaged.
    pub torn_at: Option<u64>,
    pub difference: Option<Difference>,
}

/// What one monster decided in each, if anything.
#[derive(Clone, Debug)]
pub struct Difference {
    pub recorded: Option<Event>,
    pub other: Option<Event>,
}

/// `watch` is given the events of each recorded tick as they were recorded or, in format 1, as they come out now.
pub fn replay(
    source: impl Read,
    options: &Options,
    mut watch: impl FnMut(&[Event]) -> io::Result<()>,
) -> Result<Replay, RecordingError> {
    let (mut reader, simulator, zone) = Reader::open(source, &[])?;
    let beside = |content| {
        let mut copy = Zone::restore(&zone.save(), zone.content_versions(), zone.epoch())?;
        if copy.substitute(content) { Ok(copy) } else { Err(RecordingError::OtherMap) }
    };
    let (other, start_tick, until) =
        (options.other.as_ref().map(beside).transpose()?, zone.current_tick(), options.until.unwrap_or(u64::MAX));
    let mut replay = Replay {
        zone,
        other,
        simulator,
        start_tick,
        ticks: 0,
        first_mismatch: None,
        unchecked_ticks: 0,
        events_hash: String::new(),
        torn_at: None,
        difference: None,
    };
    let mut digest = EventDigest::default();
    while replay.zone.current_tick() < until && replay.difference.is_none() {
        let Some(next) = reader.tick()? else { break };
        if !replay.pass_time(until.min(next.tick - 1)) {
            return Err(RecordingError::Nonsense(reader.offset));
        }
        if next.tick <= until && replay.difference.is_none() {
            replay.run(&next.inputs);
            replay.ticks += 1;
            digest.add(&replay.zone);
            match replay.matches(&next.outcome) {
                Some(true) => {}
                Some(false) => _ = replay.first_mismatch.get_or_insert(next.tick),
                None => replay.unchecked_ticks += 1,
            }
            watch(if let Outcome::Events { events, .. } = &next.outcome { events } else { replay.zone.all_events() })?;
        }
    }
    (replay.torn_at, replay.events_hash) = (reader.is_torn.then_some(reader.offset), digest.finish());
    Ok(replay)
}

impl Replay {
    /// Whether the last tick has come out as recorded, if that can be told.
    fn matches(&self, recorded: &Outcome) -> Option<bool> {
        match recorded {
            Outcome::Events { events, state } => {
                // Another simulator may keep other things, and still do the same.
                let state = state.filter(|_| self.simulator == aggrod_sim::VERSION);
                Some(events == self.zone.all_events() && state.is_none_or(|state| state == state_digest(&self.zone)))
            }
            Outcome::Hash(hash) => Some(*hash == format_1::hash_of_events(&self.zone)),
            Outcome::Unknown => None,
        }
    }

    /// Returns false if that takes more work than any true gap could.
    fn pass_time(&mut self, to: u64) -> bool {
        for _ in 0..GAP_TICKS_MAX {
            let left = to.saturating_sub(self.zone.current_tick());
            if left == 0 || self.difference.is_some() {
                return true;
            }
            let quiet = [&self.zone].into_iter().chain(&self.other).map(Zone::quiet_ticks).fold(left, u64::min);
            match quiet.try_into().unwrap_or(u32::MAX) {
                0 => self.run(&[]),
                quiet => [&mut self.zone].into_iter().chain(&mut self.other).for_each(|zone| _ = zone.skip(quiet)),
            }
        }
        false
    }

    fn run(&mut self, inputs: &[Input]) {
        self.zone.tick(inputs);
        if let Some(other) = &mut self.other {
            other.tick(&inputs.iter().filter(|input| !matches!(input, Input::Content(_))).cloned().collect::<Vec<_>>());
            self.difference = first_difference(&self.zone, other);
        }
    }
}

/// The same decision for another reason is no difference, and nor is a wait.
fn first_difference(recorded: &Zone, other: &Zone) -> Option<Difference> {
    let decision = |event: &Event| match &event.kind {
        EventKind::Decided { decision, .. } if *decision != Decision::Wait => Some((event.entity, decision.clone())),
        _ => None,
    };
    let only_in = |one: &Zone, not: &Zone| -> Vec<Event> {
        let others: Vec<_> = not.all_events().iter().filter_map(decision).collect();
        one.all_events()
            .iter()
            .filter(|event| decision(event).is_some_and(|made| !others.contains(&made)))
            .cloned()
            .collect()
    };
    let [recorded, other] = [only_in(recorded, other), only_in(other, recorded)];
    let monster = recorded.first().or(other.first())?.entity;
    let [recorded, other] = [recorded, other].map(|events| events.into_iter().find(|event| event.entity == monster));
    Some(Difference { recorded, other })
}
