//! Fixed workloads that run the simulator on one thread, in virtual time.

mod hunters;
mod planners;
mod runners;
mod waits;
mod workloads;

use std::time::{Duration, Instant};

use aggrod_sim::internals::{Decision, EventKind, Work};
use aggrod_sim::{Input, Joiner, PlayerId, Zone, ZoneOptions};
use cpu_time::ThreadTime;
use serde::Serialize;

use aggrod_recording::{EventDigest, Tape};
pub use workloads::{OwnTypes, SCALES, Workload};

const WARM_UP_SECONDS: u32 = 15;
const MEASURED_SECONDS: u32 = 20;
/// As a server has by default.
const CHECKPOINT_SECONDS: u32 = 5;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Figures {
    pub monsters: u32,
    pub players: u32,
    pub cpu_ms_per_sim_second: f64,
    /// A checkpoint is made between two ticks. What it takes beyond that gap is added to the tick that it holds up.
    pub tick_ms: TickTimes,
    /// The mean time to encode one, which a server spends on another thread.
    pub checkpoint_ms: f64,
    /// The mean of one count a second.
    pub monsters_fighting: f64,
    pub monster_attacks_per_s: f64,
    pub kills_per_s: f64,
    /// Plans made and predictions acted on.
    pub plans_per_s: f64,
    pub searches_per_s: f64,
    pub thoughts_per_s: f64,
    /// Those who were measured against a radius.
    pub neighbours_per_s: f64,
    pub allocations_per_s: f64,
    /// The longest that any monster waited for a path, warm-up included.
    pub path_wait_ms_max: u64,
    /// The zone's heap at the end, less that of the same zone with players alone.
    pub bytes_per_monster: f64,
    pub state_hash: String,
    /// Of every event, warm-up included.
    pub events_hash: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct TickTimes {
    pub p50: f64,
    pub p99: f64,
    pub max: f64,
}

#[derive(Debug, thiserror::Error)]
#[error("the workload cannot be built: {0}")]
pub struct BenchError(String);

/// A workload's content, which has one zone.
pub fn content(workload: Workload, scale: f64) -> Result<std::sync::Arc<aggrod_content::Content>, BenchError> {
    workload.plan(scale)?.content(true)
}

/// What the allocator has counted. The counts may wrap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heap {
    pub bytes_in_use: usize,
    pub allocations: usize,
}

/// `watch` is called after each measured tick, and is not timed.
pub fn run(
    workload: Workload,
    scale: f64,
    heap: impl Fn() -> Heap,
    watch: impl FnMut(&Zone),
) -> Result<Figures, BenchError> {
    run_with(workload, scale, None, heap, watch)
}

/// A workload for so many seconds, as a tape.
#[doc(hidden)]
pub fn tape(workload: Workload, scale: f64, seconds: u32) -> Result<Tape, BenchError> {
    let plan = workload.plan(scale)?;
    let mut zone = open(plan.content(true)?)?;
    let (mut tape, mut script, mut inputs) = (Tape::begin(&zone), script_of(&plan), joins(plan.players));
    for _ in 0..seconds * zone.tick_rate() {
        zone.tick(&inputs);
        tape.add(zone.current_tick(), std::mem::replace(&mut inputs, script.choose(&zone).to_vec()));
    }
    Ok(tape)
}

fn open(content: std::sync::Arc<aggrod_content::Content>) -> Result<Zone, BenchError> {
    Zone::open(content, workloads::ZONE, ZoneOptions::default()).map_err(|error| BenchError(error.to_string()))
}

#[doc(hidden)]
pub fn run_with(
    workload: Workload,
    scale: f64,
    own: Option<OwnTypes>,
    heap: impl Fn() -> Heap,
    watch: impl FnMut(&Zone),
) -> Result<Figures, BenchError> {
    let heap_in_use = || heap().bytes_in_use;
    let mut plan = workload.plan(scale)?;
    plan.own = own.filter(|own| !own.types.is_empty());
    // Dropping a zone shows what it held. Its content is kept, as it is shared by all zones.
    let heap_of = |zone: Zone| {
        let (_content, before) = (zone.content().clone(), heap_in_use());
        drop(zone);
        before.wrapping_sub(heap_in_use())
    };
    let mut zone = open(plan.content(true)?)?;
    let tally = measure(&mut zone, &plan, &heap, watch);
    let (state_hash, held) = (zone.state_hash(), heap_of(zone));
    let mut bare = open(plan.content(false)?)?;
    bare.tick(&joins(plan.players));

    let per_second = |count: u64| count as f64 / f64::from(MEASURED_SECONDS);
    let percentile =
        |share: f64| tally.ticks[((tally.ticks.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3;
    Ok(Figures {
        monsters: plan.monsters,
        players: plan.players,
        cpu_ms_per_sim_second: tally.cpu.as_secs_f64() * 1e3 / f64::from(MEASURED_SECONDS),
        tick_ms: TickTimes { p50: percentile(0.5), p99: percentile(0.99), max: percentile(1.0) },
        checkpoint_ms: tally.saving.as_secs_f64() * 1e3 / f64::from(MEASURED_SECONDS / CHECKPOINT_SECONDS),
        monsters_fighting: per_second(tally.fighting),
        monster_attacks_per_s: per_second(tally.attacks),
        kills_per_s: per_second(tally.kills),
        plans_per_s: per_second(tally.plans),
        searches_per_s: per_second(tally.work.searches),
        thoughts_per_s: per_second(tally.work.thoughts),
        neighbours_per_s: per_second(tally.work.neighbours),
        allocations_per_s: per_second(tally.allocations),
        path_wait_ms_max: tally.waits.longest_ms,
        bytes_per_monster: held.saturating_sub(heap_of(bare)) as f64 / f64::from(plan.monsters),
        state_hash,
        events_hash: tally.digest.finish(),
    })
}

#[derive(Default)]
struct Tally {
    cpu: Duration,
    saving: Duration,
    /// Shortest first.
    ticks: Vec<Duration>,
    fighting: u64,
    attacks: u64,
    kills: u64,
    plans: u64,
    work: Work,
    allocations: u64,
    waits: waits::Waits,
    digest: EventDigest,
}

/// What the players do once they have joined.
trait Script {
    fn choose(&mut self, zone: &Zone) -> &[Input];
}

fn script_of(plan: &workloads::Plan) -> Box<dyn Script> {
    match plan.workload {
        Workload::Train => Box::<runners::Runners>::default(),
        workload => Box::new(hunters::Hunters::new(plan.players, workload == Workload::War)),
    }
}

fn joins(players: u32) -> Vec<Input> {
    (0..players).map(|player| Input::Join(Joiner::new(PlayerId(player.into()), "bot", workloads::CLASS))).collect()
}

fn measure(zone: &mut Zone, plan: &workloads::Plan, heap: impl Fn() -> Heap, mut watch: impl FnMut(&Zone)) -> Tally {
    let (mut tally, rate, is_train) = (Tally::default(), zone.tick_rate(), plan.workload == Workload::Train);
    let (mut script, mut delay) = (script_of(plan), Duration::ZERO);
    zone.tick(&joins(plan.players));
    for tick in 2..=(WARM_UP_SECONDS + MEASURED_SECONDS) * rate {
        let (inputs, before, allocations) = (script.choose(zone), zone.work(), heap().allocations);
        let (cpu, wall) = (ThreadTime::now(), Instant::now());
        zone.tick(inputs);
        let (wall, cpu) = (wall.elapsed(), cpu.elapsed());
        let (work, allocations) = (zone.work(), heap().allocations.wrapping_sub(allocations));
        tally.waits.note(zone, is_train);
        tally.digest.add(zone);
        if tick <= WARM_UP_SECONDS * rate {
            continue;
        }
        tally.cpu += cpu;
        tally.work.searches += work.searches - before.searches;
        tally.work.thoughts += work.thoughts - before.thoughts;
        tally.work.neighbours += work.neighbours - before.neighbours;
        tally.allocations += allocations as u64;
        watch(zone);
        let taken = delay + wall;
        tally.ticks.push(taken);
        let start = Instant::now();
        let saving = (tick % (CHECKPOINT_SECONDS * rate) == 1).then(|| zone.save()).map(|_| start.elapsed());
        tally.saving += saving.unwrap_or_default();
        // The ticks after it are late too, until the zone has caught up.
        delay = match saving.is_some() || !delay.is_zero() {
            true => (taken + saving.unwrap_or_default()).saturating_sub(Duration::from_secs(1) / rate),
            false => Duration::ZERO,
        };
        let bodies = &zone.state().bodies;
        for event in zone.all_events() {
            match &event.kind {
                // An attack counts when the referee rules on it, not when it is begun.
                EventKind::Hit { .. } => tally.attacks += u64::from(bodies[event.entity].is_player()),
                EventKind::Died { .. } => tally.kills += 1,
                EventKind::Decided { decision: Decision::Word(word), .. } => {
                    tally.plans += u64::from(matches!(&*word.name, "plan" | "predict"))
                }
                _ => {}
            }
        }
        if tick % rate == 0 {
            tally.fighting += bodies.iter().filter(|body| body.mode.is_engaged()).count() as u64;
        }
    }
    tally.ticks.sort();
    tally
}
