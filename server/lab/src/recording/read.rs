//! From bytes to a starting zone and ticks.

use std::io::{self, Read};
use std::sync::Arc;

use aggrod_content::{Content, ContentHash, Sheets};
use aggrod_sim::{Input, RestoreError, Zone};
use flate2::read::DeflateDecoder;

use super::{Digest, Entry, FORMAT, MAGIC, Recorded, digest};

const CONTENT_BYTES_MAX: u64 = 512 << 20;
/// Over 300 years at the highest rate.
const TICK_MAX: u64 = 1 << 40;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("this is no recording")]
    Foreign,
    #[error("the recording has format {0}, and this version reads format {FORMAT}")]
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

pub(super) struct Tick {
    pub tick: u64,
    pub inputs: Vec<Input>,
    pub covers_state: bool,
    pub hash: Digest,
}

pub(super) struct Reader<R> {
    source: R,
    /// The end of the last whole entry.
    pub offset: u64,
    /// Bytes follow that are no whole entry.
    pub is_torn: bool,
    contents: Vec<Arc<Content>>,
    last_tick: u64,
}

impl<R: Read> Reader<R> {
    /// With the simulator that made it, and the zone as it starts.
    pub fn open(source: R) -> Result<(Reader<R>, u32, Zone), RecordingError> {
        let mut reader = Reader { source, offset: 8, is_torn: false, contents: Vec::new(), last_tick: 0 };
        match reader.take(8)?.strip_prefix(MAGIC) {
            Some(&[low, high]) if [low, high] == FORMAT.to_le_bytes() => {}
            Some(&[low, high]) => return Err(RecordingError::Format(u16::from_le_bytes([low, high]))),
            _ => return Err(RecordingError::Foreign),
        }
        let Some(Entry::Start { simulator, epoch, zone }) = reader.entry()? else {
            return Err(RecordingError::NoStart);
        };
        let zone = Zone::restore(&zone, &reader.contents, epoch)?;
        reader.last_tick = zone.current_tick();
        Ok((reader, simulator, zone))
    }

    pub fn tick(&mut self) -> Result<Option<Tick>, RecordingError> {
        let Some(entry) = self.entry()? else { return Ok(None) };
        let nonsense = || RecordingError::Nonsense(self.offset);
        let Entry::Tick { tick, inputs, covers_state, hash } = entry else { return Err(nonsense()) };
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
        Ok(Some(Tick { tick, inputs, covers_state, hash }))
    }

    /// It allocates only for bytes that are really there.
    fn take(&mut self, count: u32) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(count.into()).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// The next that is not content.
    fn entry(&mut self) -> Result<Option<Entry>, RecordingError> {
        loop {
            let head = self.take(12)?;
            let Some((length, checksum)) = head.split_first_chunk() else {
                self.is_torn = !head.is_empty();
                return Ok(None);
            };
            let bytes = self.take(u32::from_le_bytes(*length))?;
            if digest(&bytes) != checksum {
                self.is_torn = true;
                return Ok(None);
            }
            self.offset += (head.len() + bytes.len()) as u64;
            match postcard::from_bytes(&bytes).map_err(|_| RecordingError::Nonsense(self.offset))? {
                Entry::Content { hash, cells } => self.add_content(hash, &cells)?,
                entry => return Ok(Some(entry)),
            }
        }
    }

    fn add_content(&mut self, hash: ContentHash, deflated: &[u8]) -> Result<(), RecordingError> {
        let mut bytes = Vec::new();
        let read = DeflateDecoder::new(deflated).take(CONTENT_BYTES_MAX).read_to_end(&mut bytes);
        let cells =
            read.ok().and_then(|_| postcard::from_bytes(&bytes).ok()).ok_or(RecordingError::Nonsense(self.offset))?;
        let mut sheets = Sheets::from_cells(cells);
        self.contents.last().into_iter().for_each(|earlier| sheets.reuse_maps_of(earlier));
        let report = aggrod_content::check(sheets);
        let why = || report.errors.first().map_or("it has another hash than it had".to_owned(), ToString::to_string);
        let content =
            report.content.filter(|content| content.hash == hash).ok_or_else(|| RecordingError::Content(why()))?;
        self.contents.push(Arc::new(content));
        Ok(())
    }
}
