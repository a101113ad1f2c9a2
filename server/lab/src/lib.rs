//! Drives the simulator offline, in virtual time: scenarios, soak runs, probes, trials and benchmarks.

pub mod bench;
mod hosted;
mod invariants;
mod manoeuvres;
mod parallel;
#[doc(hidden)]
pub mod probe;
pub mod recording;
pub mod scenario;
pub mod soak;
pub mod trial;
mod ungated;

pub use invariants::{Checker, Violation};
