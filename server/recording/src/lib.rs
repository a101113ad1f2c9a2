//! Recordings: a zone's starting state, its content, and the inputs and events of each tick, in one file.
//! `docs/replay.md` has the format.
//!
//! This crate is for aggrod's own programs, and any release may change it. Others use `aggrod_lab::recording`.
#![doc(hidden)]

mod digest;
mod entry;
mod format_1;
mod lanes;
mod read;
mod replay;
mod tape;
mod timeline;
mod write;

pub use digest::EventDigest;
pub use lanes::{Lane, Stretch};
pub use read::{RecordingError, first_zone};
pub use replay::{Difference, Options, Replay, replay};
pub use tape::{Provenance, Tape};
pub use timeline::Timeline;
pub use write::{PackedContents, Piece, Writer};

pub const EXTENSION: &str = "aggrec";
