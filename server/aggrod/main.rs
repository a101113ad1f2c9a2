//! The `aggrod` command.

mod auth;
mod bakes;
mod cli;
mod commands;
mod drawing;
mod environment;
mod heap;
mod logging;
mod memory;
mod metrics;
mod output;
mod refusal;
mod rpc;
mod runtime;
mod server;
mod settings;
mod sources;
mod store;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    // SAFETY: no other thread has started yet.
    #[expect(unsafe_code, reason = "the environment cannot be changed without it")]
    unsafe {
        store::forget_system_roots()
    };
    bakes::install();
    let cli = cli::Cli::parse();
    let as_json = cli.json;
    output::finish(cli.run(), as_json)
}
