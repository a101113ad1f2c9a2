mod hosted;

use aggrod_lab::bench::{self, Workload};
use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use crate::output::Report;

/// Measure a fixed workload: the simulator on one thread in virtual time or, for `hosted`, a host's batches on loopback
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(Workload::VARIANTS.iter().chain(&["hosted"])))]
    workload: String,
    /// Multiplies monsters, players and area together
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    if cfg!(debug_assertions) {
        tracing::warn!("this is a debug build, so its times say little; build with --release");
    }
    let Ok(workload) = args.workload.parse::<Workload>() else { return crate::cli::block_on(hosted::run(args.scale)) };
    let heap_in_use = || {
        let stats = crate::HEAP.stats();
        stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated)
    };
    let figures = bench::run(workload, args.scale, heap_in_use)?;
    let text = [
        format!("{}: {} monsters, {} players", args.workload, figures.monsters, figures.players),
        format!("CPU per simulated second  {:.2} ms", figures.cpu_ms_per_sim_second),
        format!(
            "Tick p50, p99, max        {:.2}, {:.2}, {:.2} ms",
            figures.tick_ms.p50, figures.tick_ms.p99, figures.tick_ms.max
        ),
        format!("Monsters fighting         {:.0}", figures.monsters_fighting),
        format!("Monster attacks a second  {:.0}", figures.monster_attacks_per_s),
        format!("Kills a second            {:.1}", figures.kills_per_s),
        format!("Path searches a second    {:.0}", figures.searches_per_s),
        format!("Longest wait for a path   {} ms", figures.path_wait_ms_max),
        format!("Bytes per monster         {:.0}", figures.bytes_per_monster),
        format!("State hash                {}", figures.state_hash),
    ];
    Ok(Report::good(text.join("\n"), serde_json::to_value(figures)?))
}
