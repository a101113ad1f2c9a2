//! Drives the simulator offline, in virtual time: scenarios, soak runs, trials and benchmarks.

pub mod bench;
mod hosted;
mod invariants;
pub mod recording;
pub mod scenario;
pub mod soak;
pub mod trial;

pub use invariants::{Checker, Violation};
