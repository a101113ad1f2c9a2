//! Converts other servers' monster data into ordinary content. `docs/importing.md` says what becomes of what.

mod draft;
pub mod rathena;
mod report;

pub use report::{Import, ImportError, Note, Report};
