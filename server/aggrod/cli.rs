use clap::{Parser, Subcommand};

use crate::commands::*;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    New(new::Args),
    Check(check::Args),
    Test(test::Args),
    Soak(soak::Args),
    Bench(bench::Args),
}
