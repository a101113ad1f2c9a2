//! One module to a command: its arguments, and what it does.

pub mod bench;
pub mod bots;
pub mod check;
pub mod demo;
pub mod door;
pub mod graph;
pub mod new;
pub mod path;
pub mod publish;
mod remote;
pub mod serve;
pub mod set;
pub mod soak;
pub mod status;
pub mod test;
pub mod token;
pub mod why;
