//! The one way from a monster to whoever rules on what it does. The built-in `referee` and a `host` are its two sides,
//! and what either rules comes back through `facts`.

mod host;
mod moves;
mod requests;
mod transcript;

pub(crate) use host::{forget, host_id, note_killed, send_request};
pub(crate) use moves::{Doer, arrival_metres, ask_stop, halt, movement_of, note_failed_move, set_off, spawn, teleport};
pub(crate) use requests::{
    PATIENCE, ask_landing, ask_restore, ask_use, ask_word, deliver_answers, tell, withdraw_requests,
};
pub(crate) use transcript::{transcribe, transcribe_input};
