//! A zone's thread makes pieces, and another can encode and write them.

use std::io::{self, Write};
use std::sync::Arc;

use aggrod_content::{Content, ContentHash, Sheets};
use aggrod_sim::{Input, Zone};
use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::entry::{ENTRY_BYTES_MAX, Entry, FORMAT, MAGIC, Recorded, digest, state_digest};

/// Hashing the state costs more for each entity than a tick does, so a larger zone is hashed less often.
const ENTITIES_HASHED_PER_TICK: u64 = 500;

pub struct Piece {
    contents: Vec<Arc<Content>>,
    entry: Entry,
}

impl Piece {
    /// The first of a recording, from between two ticks.
    pub fn start(zone: &Zone) -> Piece {
        let entry = Entry::Start { simulator: aggrod_sim::VERSION, epoch: zone.epoch(), zone: zone.save() };
        Piece { contents: zone.content_versions().to_vec(), entry }
    }

    /// The tick that the zone has just run, with these inputs.
    pub fn tick(zone: &Zone, inputs: &[Input]) -> Piece {
        let mut contents = Vec::new();
        let record = |input: &Input| match input {
            Input::Content(content) => {
                contents.push(content.clone());
                Recorded::Content(content.hash)
            }
            _ => Recorded::Input(input.clone()),
        };
        let (tick, inputs) = (zone.current_tick(), inputs.iter().map(record).collect());
        let covers_state = tick.is_multiple_of(zone.state().bodies.room() as u64 / ENTITIES_HASHED_PER_TICK + 1);
        let (events, state) = (zone.all_events().to_vec(), covers_state.then(|| state_digest(zone)));
        Piece { entry: Entry::Tick { tick, inputs, events, state }, contents }
    }

    /// About what it takes in memory, without its content.
    pub fn bytes(&self) -> usize {
        match &self.entry {
            Entry::Content { .. } => 0,
            Entry::Start { zone, .. } => zone.len(),
            Entry::Tick { inputs, events, .. } => size_of_val(&inputs[..]) + size_of_val(&events[..]),
        }
    }
}

pub struct Writer<W> {
    out: W,
    /// One stream for the whole file, as each tick says much the same as the last.
    packer: DeflateEncoder<Vec<u8>>,
    contents: Vec<ContentHash>,
}

impl<W: Write> Writer<W> {
    pub fn new(mut out: W) -> io::Result<Writer<W>> {
        out.write_all(&[&MAGIC[..], &FORMAT.to_le_bytes()].concat())?;
        Ok(Writer { out, packer: DeflateEncoder::new(Vec::new(), Compression::new(3)), contents: Vec::new() })
    }

    pub fn write(&mut self, piece: &Piece) -> io::Result<()> {
        for content in &piece.contents {
            if !self.contents.contains(&content.hash) {
                self.write_entry(&Entry::Content {
                    hash: content.hash,
                    cells: Sheets::of(&content.tables).into_cells(),
                })?;
                self.contents.push(content.hash);
            }
        }
        self.write_entry(&piece.entry)
    }

    fn write_entry(&mut self, entry: &Entry) -> io::Result<()> {
        let bytes = rmp_serde::to_vec_named(entry).map_err(io::Error::other)?;
        if bytes.len() > ENTRY_BYTES_MAX {
            return Err(io::Error::other(format!("an entry has more than {} MiB", ENTRY_BYTES_MAX >> 20)));
        }
        self.packer.write_all(&bytes)?;
        self.packer.flush()?;
        let packed = std::mem::take(self.packer.get_mut());
        let length = u32::try_from(packed.len()).map_err(io::Error::other)?;
        [&length.to_le_bytes()[..], &digest(&packed), &packed]
            .into_iter()
            .try_for_each(|bytes| self.out.write_all(bytes))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
