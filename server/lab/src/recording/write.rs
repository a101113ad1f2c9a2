//! A zone's thread makes pieces, and another can write them.

use std::io::{self, Write};
use std::sync::Arc;

use aggrod_content::{Content, ContentHash, Sheets};
use aggrod_sim::{Input, Zone};
use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::{ENTITIES_HASHED_PER_TICK, Entry, FORMAT, MAGIC, Recorded, digest, encode, hash_of_tick};

pub struct Piece {
    contents: Vec<Arc<Content>>,
    entry: Vec<u8>,
}

impl Piece {
    /// The first of a recording, from between two ticks.
    pub fn start(zone: &Zone) -> Piece {
        let start = Entry::Start { simulator: aggrod_sim::VERSION, epoch: zone.epoch(), zone: zone.save() };
        Piece { contents: zone.content_versions().to_vec(), entry: encode(&start) }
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
        Piece {
            entry: encode(&Entry::Tick { tick, inputs, covers_state, hash: hash_of_tick(zone, covers_state) }),
            contents,
        }
    }

    /// Without its content.
    pub fn bytes(&self) -> usize {
        self.entry.len()
    }
}

pub struct Writer<W> {
    out: W,
    contents: Vec<ContentHash>,
}

impl<W: Write> Writer<W> {
    pub fn new(mut out: W) -> io::Result<Writer<W>> {
        out.write_all(&[&MAGIC[..], &FORMAT.to_le_bytes()].concat())?;
        Ok(Writer { out, contents: Vec::new() })
    }

    pub fn write(&mut self, piece: &Piece) -> io::Result<()> {
        for content in &piece.contents {
            if !self.contents.contains(&content.hash) {
                let mut cells = DeflateEncoder::new(Vec::new(), Compression::fast());
                cells.write_all(&encode(&Sheets::of(&content.tables).into_cells()))?;
                self.write_entry(&encode(&Entry::Content { hash: content.hash, cells: cells.finish()? }))?;
                self.contents.push(content.hash);
            }
        }
        self.write_entry(&piece.entry)
    }

    fn write_entry(&mut self, entry: &[u8]) -> io::Result<()> {
        let length = u32::try_from(entry.len()).map_err(io::Error::other)?;
        [&length.to_le_bytes()[..], &digest(entry), entry].into_iter().try_for_each(|bytes| self.out.write_all(bytes))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
