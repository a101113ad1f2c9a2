//! Recordings: a zone's starting state, its content, and the inputs and events of each tick, in one file.
//! `docs/replay.md` has the format.
// This is the interface of release 1, over `aggrod_recording`, which is free to change.

use std::io::{self, Read, Write};
use std::sync::Arc;

use aggrod_content::Content;
use aggrod_recording as inner;
use aggrod_sim::{Event, Input, RestoreError, Zone};

pub const EXTENSION: &str = inner::EXTENSION;

pub struct Piece(inner::Piece);

impl Piece {
    /// The first of a recording, from between two ticks.
    pub fn start(zone: &Zone) -> Piece {
        Piece(inner::Piece::start(zone))
    }

    /// The tick that the zone has just run, with these inputs.
    pub fn tick(zone: &Zone, inputs: &[Input]) -> Piece {
        Piece(inner::Piece::tick(zone, inputs))
    }

    /// About what it takes in memory, without its content.
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

pub struct Writer<W>(inner::Writer<W>);

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> io::Result<Writer<W>> {
        inner::Writer::new(out).map(Writer)
    }

    pub fn write(&mut self, piece: &Piece) -> io::Result<()> {
        self.0.write(&piece.0, &mut inner::PackedContents::default())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The last tick to run.
    pub until: Option<u64>,
    /// It takes the place of every version in the recording, and the replay stops at the first decision that differs.
    pub other: Option<Arc<Content>>,
}

#[derive(Debug)]
#[non_exhaustive]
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
    /// The byte at which the file is cut short or damaged.
    pub torn_at: Option<u64>,
    pub difference: Option<Difference>,
}

/// What one monster decided in each, if anything that an [`Event`] can say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    pub recorded: Option<Event>,
    pub other: Option<Event>,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("{}", inner::RecordingError::Foreign)]
    Foreign,
    #[error("{}", inner::RecordingError::Format(*.0))]
    Format(u16),
    #[error("{}", inner::RecordingError::NoStart)]
    NoStart,
    #[error("{}", inner::RecordingError::Nonsense(*.0))]
    Nonsense(u64),
    #[error("{}", inner::RecordingError::Content(.0.clone()))]
    Content(String),
    #[error("{}", inner::RecordingError::OtherMap)]
    OtherMap,
    #[error(transparent)]
    Zone(#[from] RestoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn replay(source: impl Read, options: &Options) -> Result<Replay, RecordingError> {
    let options = inner::Options { until: options.until, other: options.other.clone() };
    let inner::Replay { zone, other, simulator, start_tick, ticks, first_mismatch, torn_at, difference, .. } =
        inner::replay(source, &options, |_| Ok(())).map_err(error_of)?;
    let difference = difference.map(|inner::Difference { recorded, other }| Difference {
        recorded: recorded.as_ref().and_then(Event::of),
        other: other.as_ref().and_then(Event::of),
    });
    Ok(Replay { zone, other, simulator, start_tick, ticks, first_mismatch, torn_at, difference })
}

fn error_of(error: inner::RecordingError) -> RecordingError {
    match error {
        inner::RecordingError::Foreign => RecordingError::Foreign,
        inner::RecordingError::Format(format) => RecordingError::Format(format),
        inner::RecordingError::NoStart => RecordingError::NoStart,
        inner::RecordingError::Nonsense(offset) => RecordingError::Nonsense(offset),
        inner::RecordingError::Content(why) => RecordingError::Content(why),
        inner::RecordingError::OtherMap => RecordingError::OtherMap,
        inner::RecordingError::Zone(error) => RecordingError::Zone(error),
        inner::RecordingError::Io(error) => RecordingError::Io(error),
    }
}
