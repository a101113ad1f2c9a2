//! The `aggrod` command.

mod cli;
mod commands;
mod output;
mod sources;

use std::alloc::System;
use std::process::ExitCode;

use clap::Parser;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

/// Counts heap bytes, which `bench` reports.
#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    output::finish(commands::run(cli.command, cli.json), cli.json)
}
