use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use aggrod_proto::v1::ExplainMonstersRequest;
use aggrod_recording::{Difference, Options, Replay, Tape, Timeline};
use aggrod_sim::Zone;
use aggrod_sim::internals::{Event, EventKind};
use aggrod_wire as wire;
use anyhow::{Context, anyhow, ensure};
use serde_json::{Value, json};

use super::why;
use crate::output::{Report, progress_bar};
use crate::rpc::{self, Showing, Subject};
use crate::server::Viewer;
use crate::sources::{Database, Reading, Version};

/// Run a recording again, and check that each tick comes out as it did
#[derive(clap::Args)]
pub struct Args {
    /// One that `serve --record` has written
    file: PathBuf,
    /// Stop after this tick
    #[arg(long, value_name = "TICK")]
    until: Option<u64>,
    /// Explain these monsters where it stops: an id, or a type's id or name
    #[arg(long, value_name = "MONSTER")]
    why: Option<String>,
    /// Run it on this content too, and stop at the first decision that differs: a path, a release's number, `latest` or `draft`
    #[arg(long)]
    content: Option<Version>,
    /// Write the events, as they were recorded, to this file: a JSON object on each line
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    #[command(flatten)]
    viewer: Viewer,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args, as_json: bool) -> anyhow::Result<Report> {
    if args.viewer.is_wanted() {
        ensure!(
            args.why.is_none() && args.content.is_none() && args.events.is_none(),
            "--listen goes with no other option but --until"
        );
        let mut showing =
            guarded(|| open(&args.file)).with_context(|| format!("cannot open {}", args.file.display()))?;
        showing.opening_tick = args.until.unwrap_or(showing.opening_tick);
        let report =
            Report::good(showing.remarks.join("\n"), json!({ "zone": showing.zone(), "remarks": showing.remarks }));
        return args.viewer.show(showing, report, as_json).await;
    }
    let mut options = Options { until: args.until, other: None };
    if let Some(version) = &args.content {
        options.other = Some(version.load(args.reading, &args.database).await?.1);
    }
    let replay = play(&args, &options).with_context(|| format!("cannot replay {}", args.file.display()))?;
    let (zone, matches) = (&replay.zone, replay.first_mismatch.is_none());
    let (id, first, last) = (zone.definition().id, replay.start_tick + 1, zone.current_tick());
    ensure!(args.until.is_none_or(|until| until >= replay.start_tick), "the recording starts at tick {first}");
    let mut lines = vec![format!("{id}: ran {} ticks, from {first} to {last}.", replay.ticks)];
    lines.push(match (replay.first_mismatch, replay.unchecked_ticks) {
        (Some(tick), _) => format!("It first differs from the recording at tick {tick}."),
        (None, 0) => "Every tick comes out as recorded.".to_owned(),
        (None, unchecked) => {
            format!("{unchecked} ticks cannot be compared, as only release 1 can check their hashes. No other differs.")
        }
    });
    if replay.simulator != aggrod_sim::VERSION {
        lines.push(format!(
            "It was made by version {} of the simulator and this is {}, so monsters may act differently.",
            replay.simulator,
            aggrod_sim::VERSION
        ));
    }
    lines.extend(
        replay
            .torn_at
            .map(|byte| format!("The file is cut short or damaged at byte {byte}, and was replayed up to there.")),
    );
    let mut json = json!({
        "zone": id, "ticks": replay.ticks, "matches": matches, "first_tick": first, "last_tick": last,
        "first_mismatch": replay.first_mismatch, "torn_at": replay.torn_at,
        "same_simulator": replay.simulator == aggrod_sim::VERSION, "state_hash": zone.state_hash(),
        "unchecked_ticks": replay.unchecked_ticks, "events_hash": replay.events_hash,
    });
    if let Some(other) = &replay.other {
        let (text, difference) = replay
            .difference
            .as_ref()
            .map_or(("No decision differs on the other content.".to_owned(), Value::Null), |found| {
                describe(found, zone, other)
            });
        lines.push(text);
        json["difference"] = difference;
    }
    if let Some(query) = args.why {
        let request = ExplainMonstersRequest { query, ..Default::default() };
        let minds = rpc::explain(replay.other.as_ref().unwrap_or(zone), &request).monsters;
        ensure!(!minds.is_empty(), "at tick {last}, no monster has the id, type or name {:?}", request.query);
        lines.push("\n".to_owned() + &minds.iter().map(|mind| why::as_text(&id, mind)).collect::<String>());
        json["monsters"] = minds.iter().map(|mind| why::as_json(&id, mind)).collect();
    }
    Ok(Report { is_good: matches, text: lines.join("\n"), json })
}

fn play(args: &Args, options: &Options) -> anyhow::Result<Replay> {
    let file = File::open(&args.file)?;
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let mut out = args.events.as_ref().map(create).transpose()?.map(BufWriter::new);
    let write = |events: &[Event]| {
        let Some(out) = &mut out else { return Ok(()) };
        events.iter().try_for_each(|event| writeln!(out, "{}", json!(event)))
    };
    let bar = progress_bar(file.metadata()?.len(), "bytes");
    let replay = guarded(|| Ok(aggrod_recording::replay(BufReader::new(bar.wrap_read(file)), options, write)?));
    bar.finish_and_clear();
    out.as_mut().map(Write::flush).transpose()?;
    replay
}

/// Checksums catch damage. A state that was forged, with its checksum, can still break the simulator's assumptions.
fn guarded<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!("the simulator has failed on it"))?
}

fn open(path: &Path) -> anyhow::Result<Showing> {
    let (tape, provenance) = Tape::read(BufReader::new(File::open(path)?))?;
    let (first_tick, mut counts, mut drift) = (tape.start.tick, provenance.event_counts.iter().peekable(), None);
    let bar = progress_bar(tape.last_tick - first_tick, "ticks");
    let timeline = Timeline::of(tape, first_tick, |zone| {
        bar.set_position(zone.current_tick() - first_tick);
        while let Some(&(tick, count)) = counts.next_if(|&&(tick, _)| tick <= zone.current_tick()) {
            let now = if tick == zone.current_tick() { zone.all_events().len() } else { 0 };
            drift = drift.or((now != count).then_some(tick));
        }
    });
    bar.finish_and_clear();
    let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut showing = Showing::new(title, Subject::Zone, timeline?)?;
    let is_other = provenance.simulator != aggrod_sim::VERSION;
    showing.remarks.extend(
        [
            is_other.then(|| {
                "Another version of the simulator has made it, so monsters may act differently here.".to_owned()
            }),
            drift.map(|tick| {
                format!("From tick {tick} on, this is not as it was recorded. `aggrod replay --events` gives what was.")
            }),
            provenance
                .torn_at
                .map(|byte| format!("The file is cut short or damaged at byte {byte}, and is shown up to there.")),
            provenance.is_too_long.then(|| "It is too long, and only its start is shown.".to_owned()),
        ]
        .into_iter()
        .flatten(),
    );
    Ok(showing)
}

fn describe(difference: &Difference, recorded: &Zone, other: &Zone) -> (String, Value) {
    let words = |event: &Option<Event>, zone| {
        let name_of = |id| wire::name_of(zone, id);
        let EventKind::Decided { decision, reason, .. } = &event.as_ref()?.kind else { return None };
        Some(format!("{}: {}", decision.describe(name_of), reason.describe(name_of)))
    };
    let Some((event, zone)) =
        difference.recorded.as_ref().zip(Some(recorded)).or(difference.other.as_ref().zip(Some(other)))
    else {
        return Default::default();
    };
    let (tick, id, name) = (zone.current_tick(), event.entity.to_string(), wire::name_of(zone, event.entity));
    let (was, would) = (words(&difference.recorded, recorded), words(&difference.other, other));
    let [as_recorded, on_other] = [&was, &would].map(|words| words.as_deref().unwrap_or("decides nothing"));
    let text = format!(
        "The first decision that differs is {name}'s (id {id}), at tick {tick}:\n  as recorded:       {as_recorded}\n  on other content:  {on_other}"
    );
    (text, json!({ "tick": tick, "id": id, "name": name, "recorded": was, "other": would }))
}
