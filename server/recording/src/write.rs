//! A zone's thread makes pieces, and another can encode and write them.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;

use aggrod_content::{Content, ContentHash, Sheets};
use aggrod_sim::{Input, Zone};
use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::entry::{ENTRY_BYTES_MAX, Entry, FORMAT, MAGIC, PACKED_ALONE, Recorded, digest, state_digest};

/// Hashing the state costs more for each entity than a tick does, so a larger zone is hashed less often.
const ENTITIES_HASHED_PER_TICK: u64 = 500;

const CONTENTS_KEPT: usize = 4;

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

    pub fn is_tick(&self) -> bool {
        matches!(self.entry, Entry::Tick { .. })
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

/// The last few content versions, each packed once for all the files that hold it.
#[derive(Default)]
pub struct PackedContents(VecDeque<(ContentHash, Vec<u8>)>);

impl PackedContents {
    /// As it stands in a file.
    fn of(&mut self, content: &Content) -> io::Result<&[u8]> {
        if let Some(at) = self.0.iter().position(|(hash, _)| *hash == content.hash) {
            return Ok(&self.0[at].1);
        }
        let entry = Entry::Content { hash: content.hash, cells: Sheets::of(&content.tables).into_cells() };
        let framed = frame(&entry, &mut new_packer(), PACKED_ALONE)?;
        self.0.truncate(CONTENTS_KEPT - 1);
        self.0.push_front((content.hash, framed));
        Ok(&self.0[0].1)
    }
}

fn new_packer() -> DeflateEncoder<Vec<u8>> {
    DeflateEncoder::new(Vec::new(), Compression::new(3))
}

fn frame(entry: &Entry, packer: &mut DeflateEncoder<Vec<u8>>, mark: u32) -> io::Result<Vec<u8>> {
    let bytes = rmp_serde::to_vec_named(entry).map_err(io::Error::other)?;
    if bytes.len() > ENTRY_BYTES_MAX {
        return Err(io::Error::other(format!("an entry has more than {} MiB", ENTRY_BYTES_MAX >> 20)));
    }
    packer.write_all(&bytes)?;
    packer.flush()?;
    let packed = std::mem::take(packer.get_mut());
    let length = u32::try_from(packed.len()).map_err(io::Error::other)? | mark;
    Ok([&length.to_le_bytes()[..], &digest(&packed), &packed].concat())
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
        Ok(Writer { out, packer: new_packer(), contents: Vec::new() })
    }

    pub fn write(&mut self, piece: &Piece, packed: &mut PackedContents) -> io::Result<()> {
        for content in &piece.contents {
            if !self.contents.contains(&content.hash) {
                self.out.write_all(packed.of(content)?)?;
                self.contents.push(content.hash);
            }
        }
        self.out.write_all(&frame(&piece.entry, &mut self.packer, 0)?)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
