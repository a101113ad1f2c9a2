//! From bytes to a starting zone and ticks.

use std::io::{self, Read, Write};
use std::sync::Arc;

use aggrod_content::{Cells, Content, ContentHash, Sheets};
use aggrod_sim::internals::Event;
use aggrod_sim::{Input, RestoreError, Zone};
use flate2::write::DeflateDecoder;

use crate::entry::{Digest, ENTRY_BYTES_MAX, Entry, FORMAT, MAGIC, PACKED_ALONE, Recorded, digest};
use crate::format_1;

/// Over 300 years at the highest rate.
const TICK_MAX: u64 = 1 << 40;

#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("this is no recording")]
    Foreign,
    #[error("the recording has format {0}, and this version reads formats up to {FORMAT}")]
    Format(u16),
    #[error("the recording ends, or is damaged, before its first tick")]
    NoStart,
    #[error("the entry that ends at byte {0} makes no sense")]
    Nonsense(u64),
    #[error("the recording's content is refused: {0}")]
    Content(String),
    #[error("the other content lacks the zone, or has another map for it")]
    OtherMap,
    #[error(transparent)]
    Zone(#[from] RestoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) struct Tick {
    pub tick: u64,
    pub inputs: Vec<Input>,
    pub outcome: Outcome,
}

/// What a recording says came of a tick.
pub(crate) enum Outcome {
    Events {
        events: Vec<Event>,
        state: Option<Digest>,
    },
    /// From format 1.
    Hash(Digest),
    /// From format 1, where the hash is one that only release 1 can check.
    Unknown,
}

/// Takes no more than one entry can hold, however far its bytes unpack.
#[derive(Default)]
struct EntryBytes(Vec<u8>);

impl Write for EntryBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > ENTRY_BYTES_MAX {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) struct Reader<R> {
    source: R,
    pub format: u16,
    unpacker: DeflateDecoder<EntryBytes>,
    /// The end of the last whole entry.
    pub offset: u64,
    /// Bytes follow that are no whole entry.
    pub is_torn: bool,
    contents: Vec<Arc<Content>>,
    last_tick: u64,
}

impl<R: Read> Reader<R> {
    /// With the simulator that made it, and the zone as it starts.
    pub fn open(mut source: R, known: &[Arc<Content>]) -> Result<(Reader<R>, u32, Zone), RecordingError> {
        let format = match take(&mut source, 8)?.strip_prefix(MAGIC) {
            Some(&[low, high]) => u16::from_le_bytes([low, high]),
            _ => return Err(RecordingError::Foreign),
        };
        if !(1..=FORMAT).contains(&format) {
            return Err(RecordingError::Format(format));
        }
        let unpacker = DeflateDecoder::new(EntryBytes::default());
        let mut reader =
            Reader { source, format, unpacker, offset: 8, is_torn: false, contents: known.to_vec(), last_tick: 0 };
        let Some((Entry::Start { simulator, epoch, zone }, _)) = reader.entry()? else {
            return Err(RecordingError::NoStart);
        };
        let zone = Zone::restore(&zone, &reader.contents, epoch)?;
        reader.last_tick = zone.current_tick();
        Ok((reader, simulator, zone))
    }

    pub fn tick(&mut self) -> Result<Option<Tick>, RecordingError> {
        let Some((entry, old_hash)) = self.entry()? else { return Ok(None) };
        let nonsense = || RecordingError::Nonsense(self.offset);
        let Entry::Tick { tick, inputs, events, state } = entry else { return Err(nonsense()) };
        if tick <= std::mem::replace(&mut self.last_tick, tick) || tick > TICK_MAX {
            return Err(nonsense());
        }
        let input = |recorded| match recorded {
            Recorded::Input(input) => Some(input),
            Recorded::Content(hash) => {
                self.contents.iter().find(|known| known.hash == hash).cloned().map(Input::Content)
            }
        };
        let inputs = inputs.into_iter().map(input).collect::<Option<_>>().ok_or_else(nonsense)?;
        let outcome = if self.format == 1 {
            old_hash.map_or(Outcome::Unknown, Outcome::Hash)
        } else {
            Outcome::Events { events, state }
        };
        Ok(Some(Tick { tick, inputs, outcome }))
    }

    /// The next that is not content, with the hash that a tick of format 1 may have.
    fn entry(&mut self) -> Result<Option<(Entry, Option<Digest>)>, RecordingError> {
        loop {
            let head = take(&mut self.source, 12)?;
            let Some((length, checksum)) = head.split_first_chunk() else {
                self.is_torn = !head.is_empty();
                return Ok(None);
            };
            let length = u32::from_le_bytes(*length);
            let bytes = take(&mut self.source, length & !PACKED_ALONE)?;
            if digest(&bytes) != checksum {
                self.is_torn = true;
                return Ok(None);
            }
            self.offset += (head.len() + bytes.len()) as u64;
            let entry = match (self.format, length & PACKED_ALONE) {
                (1, _) => format_1::read(&bytes),
                (_, 0) => unpack(&mut self.unpacker, &bytes).map(|entry| (entry, None)),
                _ => unpack(&mut DeflateDecoder::new(EntryBytes::default()), &bytes).map(|entry| (entry, None)),
            };
            match entry.ok_or(RecordingError::Nonsense(self.offset))? {
                (Entry::Content { hash, cells }, _) => self.add_content(hash, cells)?,
                entry => return Ok(Some(entry)),
            }
        }
    }

    fn add_content(&mut self, hash: ContentHash, cells: Cells) -> Result<(), RecordingError> {
        if self.contents.iter().any(|known| known.hash == hash) {
            return Ok(());
        }
        let mut sheets = Sheets::from_cells(cells);
        sheets.keep_hash(hash);
        if let Some(earlier) = self.contents.last() {
            sheets.reuse_maps_of(earlier);
        }
        let report = aggrod_content::check(sheets);
        let why = || report.errors.first().map(ToString::to_string).unwrap_or_default();
        self.contents.push(Arc::new(report.content.ok_or_else(|| RecordingError::Content(why()))?));
        Ok(())
    }
}

/// The zone with which a recording starts. Content that is `known` is not compiled again.
pub fn first_zone(source: impl Read, known: &[Arc<Content>]) -> Result<Zone, RecordingError> {
    Reader::open(source, known).map(|(.., zone)| zone)
}

fn unpack(unpacker: &mut DeflateDecoder<EntryBytes>, packed: &[u8]) -> Option<Entry> {
    unpacker.write_all(packed).and_then(|()| unpacker.flush()).ok()?;
    rmp_serde::from_slice(&std::mem::take(&mut unpacker.get_mut().0)).ok()
}

/// It allocates only for bytes that are really there.
fn take(source: &mut impl Read, count: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(count.into()).read_to_end(&mut bytes).map(|_| bytes)
}
