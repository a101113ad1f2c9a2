//! One module to a command: its arguments, and what it does.

pub mod bench;
pub mod bots;
pub mod check;
pub mod demo;
pub mod diff;
pub mod door;
pub mod export;
pub mod graph;
pub mod import;
pub mod instance;
pub mod kills;
pub mod migrate;
pub mod new;
pub mod path;
pub mod publish;
pub mod releases;
mod remote;
pub mod replay;
pub mod rollback;
pub mod serve;
pub mod set;
pub mod soak;
pub mod status;
pub mod test;
pub mod token;
pub mod trial;
pub mod why;
