//! The command line.

use clap::{Parser, Subcommand};

use crate::commands::shared::block_on;
use crate::commands::*;
use crate::logging::Logging;
use crate::output::Report;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object on standard output
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
    #[command(flatten)]
    logging: Logging,
}

#[derive(Subcommand)]
enum Command {
    Demo(demo::Args),
    Serve(Box<serve::Args>),
    New(new::Args),
    Check(check::Args),
    Path(path::Args),
    Graph(graph::Args),
    Test(test::Args),
    Soak(soak::Args),
    Probe(probe::Args),
    Trial(trial::Args),
    Publish(publish::Args),
    Releases(releases::Args),
    Diff(diff::Args),
    Rollback(rollback::Args),
    Migrate(migrate::Args),
    Export(export::Args),
    Import(import::Args),
    Token(token::Args),
    Status(status::Args),
    Why(why::Args),
    Kills(kills::Args),
    Ledger(ledger::Args),
    Replay(replay::Args),
    Door(door::Args),
    Set(set::Args),
    Zone(zone::Args),
    Standing(standing::Args),
    Instance(instance::Args),
    Bots(bots::Args),
    Bench(bench::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<Report> {
        // `serve` starts its own logs, as its config file has a say in them.
        let _logs = (!matches!(self.command, Command::Serve(_))).then(|| self.logging.start("warn")).transpose()?;
        match self.command {
            Command::Demo(args) => block_on(demo::run(args, self.json)),
            Command::Serve(args) => block_on(serve::run(*args, self.logging, self.json)),
            Command::New(args) => new::run(&args),
            Command::Check(args) => Ok(check::run(&args)),
            Command::Path(args) => path::run(&args),
            Command::Graph(args) => graph::run(&args),
            Command::Test(args) => block_on(test::run(args, self.json)),
            Command::Soak(args) => soak::run(&args),
            Command::Probe(args) => block_on(probe::run(args, self.json)),
            Command::Publish(args) => block_on(publish::run(args)),
            Command::Trial(args) => block_on(trial::run(args, self.json)),
            Command::Releases(args) => block_on(releases::run(args)),
            Command::Diff(args) => block_on(diff::run(args)),
            Command::Rollback(args) => block_on(rollback::run(args)),
            Command::Export(args) => block_on(export::run(args)),
            Command::Import(args) => import::run(&args),
            Command::Token(args) => token::run(args),
            Command::Status(args) => block_on(status::run(args)),
            Command::Why(args) => block_on(why::run(args)),
            Command::Kills(args) => block_on(kills::run(args)),
            Command::Ledger(args) => block_on(ledger::run(args)),
            Command::Replay(args) => block_on(replay::run(args, self.json)),
            Command::Zone(args) => block_on(zone::run(args)),
            Command::Standing(args) => block_on(standing::run(args)),
            Command::Door(args) => block_on(door::run(args)),
            Command::Set(args) => block_on(set::run(args)),
            Command::Instance(args) => block_on(instance::run(args)),
            Command::Migrate(args) => block_on(migrate::run(args)),
            Command::Bots(args) => block_on(bots::run(args)),
            Command::Bench(args) => bench::run(&args),
        }
    }
}
