//! How long the inspector waits for a jump in a timeline.

use std::time::Instant;

use aggrod_lab::bench::{self, Workload};
use aggrod_proto::v1::RecallRequest;
use aggrod_recording::Timeline;
use prost::Message;
use serde_json::json;

use crate::output::Report;
use crate::rpc::{Showing, Subject};

/// Of `war`, which makes it 1,000 monsters.
const SCALE: f64 = 0.1;
const SECONDS: u32 = 600;
const SEEKS: u64 = 200;
/// A prime, so that the jumps go both ways and fall anywhere between two keyframes.
const STRIDE_TICKS: u64 = 7919;

pub(super) fn run(scale: f64) -> anyhow::Result<Report> {
    let (tape, start) = (bench::tape(Workload::War, SCALE * scale, SECONDS)?, Instant::now());
    let timeline = Timeline::of(tape, 0, |_| {})?;
    let (ticks, entity_id) = (timeline.last_tick(), timeline.lanes.busiest().map_or(0, |id| id.to_bits()));
    let showing = Showing::new(String::new(), Subject::Zone, timeline)?;
    let open_seconds = start.elapsed().as_secs_f64();
    let seek = |number: u64| {
        let (request, start) =
            (RecallRequest { tick: number * STRIDE_TICKS % ticks, entity_id, ..Default::default() }, Instant::now());
        std::hint::black_box(showing.recall(&request)?.encode_to_vec());
        anyhow::Ok(start.elapsed().as_secs_f64() * 1e3)
    };
    let mut times = (1..=SEEKS).map(seek).collect::<anyhow::Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    let (p50, max) = (times[times.len() / 2], times[times.len() - 1]);
    let text = format!(
        "rewind: {SECONDS} s of war\nOpening           {open_seconds:.1} s\nA seek p50, max   {p50:.0}, {max:.0} ms"
    );
    Ok(Report::good(text, json!({ "open_seconds": open_seconds, "seek_ms": { "p50": p50, "max": max } })))
}
