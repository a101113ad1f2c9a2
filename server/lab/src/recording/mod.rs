//! Recordings: a zone's starting state, its content and the inputs of each tick, in one file. `docs/replay.md` has the format.

mod read;
mod replay;
mod write;

use aggrod_content::ContentHash;
use aggrod_sim::{Input, Zone};
pub use read::RecordingError;
pub use replay::{Difference, Options, Replay, replay};
use serde::{Deserialize, Serialize};
pub use write::{Piece, Writer};

pub const EXTENSION: &str = "aggrec";
const MAGIC: &[u8; 6] = b"aggrec";
const FORMAT: u16 = 1;
/// Hashing the state costs about as much for each entity as a tick does, so a larger zone is hashed less often.
const ENTITIES_HASHED_PER_TICK: u64 = 500;

type Digest = [u8; 8];

/// Variants are stored by their place, so a new one goes at the end.
#[derive(Serialize, Deserialize)]
enum Entry {
    /// The tables as cells of text, deflated. It comes before any entry that names it.
    Content {
        hash: ContentHash,
        cells: Vec<u8>,
    },
    Start {
        simulator: u32,
        epoch: u64,
        zone: Vec<u8>,
    },
    /// Ticks that are left out were quiet.
    Tick {
        tick: u64,
        inputs: Vec<Recorded>,
        covers_state: bool,
        hash: Digest,
    },
}

#[derive(Serialize, Deserialize)]
enum Recorded {
    Input(Input),
    Content(ContentHash),
}

fn digest(bytes: &[u8]) -> Digest {
    let mut digest = Digest::default();
    blake3::Hasher::new().update(bytes).finalize_xof().fill(&mut digest);
    digest
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serialises into a vector")
}

fn hash_of_tick(zone: &Zone, covers_state: bool) -> Digest {
    digest(&encode(&(zone.events(), covers_state.then(|| zone.state_hash()))))
}
