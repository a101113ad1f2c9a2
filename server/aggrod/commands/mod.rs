pub mod bench;
pub mod check;
pub mod new;
pub mod soak;
pub mod test;

use crate::cli::Command;
use crate::output::Report;

pub fn run(command: Command, _: bool) -> anyhow::Result<Report> {
    match command {
        Command::New(args) => new::run(&args),
        Command::Check(args) => Ok(check::run(&args)),
        Command::Test(args) => test::run(&args),
        Command::Soak(args) => soak::run(&args),
        Command::Bench(args) => bench::run(&args),
    }
}
