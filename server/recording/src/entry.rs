//! What a recording is made of. Variants and fields are stored by their names, so those never change, and a new field
//! needs `#[serde(default)]`.

use aggrod_content::{Cells, ContentHash};
use aggrod_sim::internals::Event;
use aggrod_sim::{Input, Zone};
use serde::{Deserialize, Serialize};

pub(crate) const MAGIC: &[u8; 6] = b"aggrec";
/// Raised in each release that stores something new.
pub(crate) const FORMAT: u16 = 2;
/// Of one entry, unpacked.
pub(crate) const ENTRY_BYTES_MAX: usize = 512 << 20;

/// In an entry's length: it has a deflate stream of its own.
pub(crate) const PACKED_ALONE: u32 = 1 << 31;

pub(crate) type Digest = [u8; 8];

#[derive(Serialize, Deserialize)]
pub(crate) enum Entry {
    /// The tables as cells of text. It comes before any entry that names it.
    Content { hash: ContentHash, cells: Cells },
    /// `zone` is a checkpoint.
    Start { simulator: u32, epoch: u64, zone: Vec<u8> },
    /// Ticks that are left out were quiet. Not every tick has a hash of the `state` after it.
    Tick { tick: u64, inputs: Vec<Recorded>, events: Vec<Event>, state: Option<Digest> },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Recorded {
    Input(Input),
    Content(ContentHash),
}

pub(crate) fn digest(bytes: &[u8]) -> Digest {
    let mut digest = Digest::default();
    blake3::Hasher::new().update(bytes).finalize_xof().fill(&mut digest);
    digest
}

pub(crate) fn state_digest(zone: &Zone) -> Digest {
    digest(zone.state_hash().as_bytes())
}
