mod frames;
mod game;
mod hosted;
mod rewind;

use aggrod_lab::bench::{self, OwnTypes, Workload};
use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use crate::output::Report;

/// Late in the measured time.
const CHECKPOINT_TICK: u64 = 650;

/// Measure a fixed workload: the simulator on one thread in virtual time or, for `hosted`, a host's batches on loopback, and for `rewind`, jumps in a timeline
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(Workload::VARIANTS.iter().chain(&["hosted", "rewind"])))]
    workload: String,
    /// Multiplies monsters, players and area together
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Also build every player's frames, apart from the simulator's time
    #[arg(long)]
    frames: bool,
    /// Write the workload's content to this new folder, to serve it, and measure nothing
    #[arg(long, value_name = "DIR", conflicts_with = "frames")]
    write: Option<std::path::PathBuf>,
    /// For `war`: a folder or workbook with your own monsters. Its zones, maps and settings are left out
    #[arg(long, value_name = "PATH", requires = "types", conflicts_with = "write")]
    content: Option<std::path::PathBuf>,
    /// Those of its types that take the spawn rows, in turn
    #[arg(long, value_delimiter = ',', requires = "content")]
    types: Vec<String>,
    #[command(flatten)]
    reading: crate::sources::Reading,
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    if cfg!(debug_assertions) {
        tracing::warn!("this is a debug build, so its times say little; build with --release");
    }
    let workload = args.workload.parse::<Workload>();
    anyhow::ensure!(args.content.is_none() || workload == Ok(Workload::War), "only `war` takes --content");
    if args.workload == "rewind" {
        return rewind::run(args.scale);
    }
    if let Some(dir) = &args.write {
        let tables = &bench::content(workload.unwrap_or(Workload::Field), args.scale)?.tables;
        let files = [tables.to_csv_files().map_err(anyhow::Error::msg)?, tables.to_map_and_graph_files()].concat();
        let names = super::export::write_folder(dir, files)?;
        return Ok(Report::good(format!("Wrote {}.", dir.display()), serde_json::json!({ "files": names })));
    }
    let Ok(workload) = workload else { return super::shared::block_on(hosted::run(args.scale)) };
    let mut viewers = args.frames.then(frames::Viewers::default);
    let own = args.content.as_ref().map(|path| OwnTypes { files: args.reading.files(path), types: args.types.clone() });
    let mut checkpoint = Vec::new();
    let figures = bench::run_with(workload, args.scale, own, crate::heap::of_this_thread, |zone| {
        if let Some(viewers) = &mut viewers {
            viewers.note_tick(zone);
        }
        if zone.current_tick() == CHECKPOINT_TICK {
            checkpoint = zone.save();
        }
    })?;
    let checkpoint_bytes = crate::store::packing::pack(&checkpoint)?.len();
    let frame = viewers.and_then(|viewers| viewers.figures());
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
        format!("Plans a second            {:.0}", figures.plans_per_s),
        format!("Path searches a second    {:.0}", figures.searches_per_s),
        format!(
            "Thoughts a second         {:.0}, or {:.1} a monster",
            figures.thoughts_per_s,
            figures.thoughts_per_s / f64::from(figures.monsters)
        ),
        format!("Longest wait for a path   {} ms", figures.path_wait_ms_max),
        format!("Bytes per monster         {:.0}", figures.bytes_per_monster),
        format!(
            "A checkpoint              {checkpoint_bytes} bytes ({} before compression), encoded in {:.1} ms",
            checkpoint.len(),
            figures.checkpoint_ms
        ),
        format!("State hash                {}", figures.state_hash),
    ];
    let more = frame
        .as_ref()
        .map(|frame| format!("A frame                   {:.0} bytes, built in {:.1} µs", frame.bytes, frame.build_us));
    let mut json = serde_json::to_value(figures)?;
    json["checkpoint_bytes"] = checkpoint_bytes.into();
    if let Some(frame) = frame {
        json["frame"] = serde_json::to_value(frame)?;
    }
    Ok(Report::good(text.into_iter().chain(more).collect::<Vec<_>>().join("\n"), json))
}
