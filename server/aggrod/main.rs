//! The `aggrod` command.

mod auth;
mod cli;
mod commands;
mod drawing;
mod logging;
mod metrics;
mod output;
mod rpc;
mod runtime;
mod server;
mod settings;
mod sources;
mod store;
mod wire;

use std::alloc::System;
use std::process::ExitCode;

use clap::Parser;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

/// Counts heap bytes, which `bench` reports.
#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    let as_json = cli.json;
    output::finish(cli.run(), as_json)
}
