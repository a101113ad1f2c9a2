mod cluster;
mod database;
mod host;
pub mod ledger;
mod player;
mod process;
mod world;

pub use cluster::*;
pub use database::{Database, Restore};
pub use host::*;
pub use player::*;
pub use process::*;
pub use world::*;

/// No test waits longer than this for anything. It ends a test that would hang, and measures nothing.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);

pub const KEY: &str = "a-key-for-tests-that-is-long-enough";

pub fn is_long() -> bool {
    std::env::var_os("AGGROD_TEST_LONG").is_some()
}

/// Content that passes `check`, and once harmed a server.
pub fn harmful(name: &str) -> String {
    format!("{}/tests/harmful/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn outside(file: &str) -> String {
    format!("{}/{file}", std::env::var("AGGROD_TEST_DATA").expect("set AGGROD_TEST_DATA; see docs/testing.md"))
}
