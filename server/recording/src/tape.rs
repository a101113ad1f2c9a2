//! A stretch of a zone's life in memory: its state at the start, and every input since.

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::Arc;

use aggrod_content::Content;
use aggrod_sim::internals::Leavers;
use aggrod_sim::{Input, RestoreError, Zone};

use crate::RecordingError;
use crate::read::{Outcome, Reader};

/// Of the inputs of a recording that is read.
const BYTES_MAX: usize = 2 << 30;

/// A zone between two ticks.
#[derive(Clone)]
pub struct Keyframe {
    pub tick: u64,
    state: Arc<[u8]>,
    contents: Vec<Arc<Content>>,
    epoch: u64,
    leavers: Leavers,
}

impl Keyframe {
    pub fn of(zone: &Zone) -> Keyframe {
        Keyframe::with(zone, zone.save().into())
    }

    fn with(zone: &Zone, state: Arc<[u8]>) -> Keyframe {
        let (contents, leavers) = (zone.content_versions().to_vec(), zone.leavers().clone());
        Keyframe { tick: zone.current_tick(), state, contents, epoch: zone.epoch(), leavers }
    }

    pub fn bytes(&self) -> usize {
        self.state.len()
    }

    pub fn open(&self) -> Result<Zone, RestoreError> {
        let mut zone = Zone::restore(&self.state, &self.contents, self.epoch)?;
        zone.set_leavers(self.leavers.clone());
        Ok(zone)
    }
}

/// A copy shares its bytes.
#[derive(Clone)]
pub struct Tape {
    pub start: Keyframe,
    /// Of the ticks that had any, in order.
    inputs: Vec<(u64, Arc<[Input]>)>,
    input_bytes: usize,
    pub last_tick: u64,
}

/// What a recording has beyond its tape.
pub struct Provenance {
    /// The [`aggrod_sim::VERSION`] that made it.
    pub simulator: u32,
    /// The byte at which the file is cut short or damaged.
    pub torn_at: Option<u64>,
    /// It goes on, and no more is read.
    pub is_too_long: bool,
    /// How many events each recorded tick had, in order.
    pub event_counts: Vec<(u64, usize)>,
}

impl Tape {
    pub fn begin(zone: &Zone) -> Tape {
        Tape::begin_at(zone, zone.save().into())
    }

    /// `state` is a checkpoint of the zone as it is now.
    pub fn begin_at(zone: &Zone, state: Arc<[u8]>) -> Tape {
        Tape { start: Keyframe::with(zone, state), inputs: Vec::new(), input_bytes: 0, last_tick: zone.current_tick() }
    }

    pub fn read(source: impl Read) -> Result<(Tape, Provenance), RecordingError> {
        let (mut reader, simulator, zone) = Reader::open(source, &[])?;
        let (mut tape, mut event_counts) = (Tape::begin(&zone), Vec::new());
        while tape.input_bytes < BYTES_MAX
            && let Some(next) = reader.tick()?
        {
            tape.add(next.tick, next.inputs);
            if let Outcome::Events { events, .. } = next.outcome {
                event_counts.push((next.tick, events.len()));
            }
        }
        let (torn_at, is_too_long) = (reader.is_torn.then_some(reader.offset), tape.input_bytes >= BYTES_MAX);
        Ok((tape, Provenance { simulator, torn_at, is_too_long, event_counts }))
    }

    /// The zone has run this tick, with these inputs.
    pub fn add(&mut self, tick: u64, inputs: impl IntoIterator<Item = Input>) {
        let mut inputs = inputs.into_iter().peekable();
        if inputs.peek().is_some() {
            let inputs: Arc<[Input]> = inputs.collect();
            self.input_bytes += size_of_val(&*inputs);
            self.inputs.push((tick, inputs));
        }
        self.last_tick = tick;
    }

    /// `next` begins where this one ends.
    pub fn append(&mut self, next: &Tape) {
        self.inputs.extend_from_slice(&next.inputs);
        (self.input_bytes, self.last_tick) = (self.input_bytes + next.input_bytes, next.last_tick);
    }

    /// About what they take in memory.
    pub fn input_bytes(&self) -> usize {
        self.input_bytes
    }

    /// Runs a zone of this tape on to a tick. `watch` is called after each tick that is not quiet, and can stop it there.
    pub fn play(&self, zone: &mut Zone, to: u64, mut watch: impl FnMut(&Zone) -> ControlFlow<()>) {
        let mut ahead = &self.inputs[self.inputs.partition_point(|&(tick, _)| tick <= zone.current_tick())..];
        let to = to.min(self.last_tick);
        while zone.current_tick() < to {
            // The last is run, so that its events are its own.
            let quiet = ahead.first().map_or(to, |&(tick, _)| tick.min(to)) - 1 - zone.current_tick();
            if quiet > 0 && zone.skip(quiet.try_into().unwrap_or(u32::MAX)) > 0 {
                continue;
            }
            match ahead.split_first() {
                Some(((tick, inputs), rest)) if *tick == zone.current_tick() + 1 => {
                    zone.tick(inputs);
                    ahead = rest;
                }
                _ => zone.tick(&[]),
            }
            if watch(zone).is_break() {
                return;
            }
        }
    }
}
