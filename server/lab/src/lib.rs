//! Drives the simulator offline, in virtual time: scenarios, soak runs and benchmarks.

pub mod bench;
mod invariants;
pub mod scenario;
pub mod soak;

pub use invariants::{Checker, Violation};
