//! How a zone is keeping up, for `status` and for metrics.

use std::time::{Duration, Instant};

use aggrod_sim::internals::Budget;
use aggrod_sim::{Phase, Zone};
use strum::{EnumCount, VariantArray, VariantNames};

use super::clock::Clock;
use crate::metrics::{Labels, METRICS};

const WINDOW: Duration = Duration::from_secs(1);
/// What a tick takes beyond the simulator's own phases.
const OUTER_PHASES: [&str; 2] = ["publish", "record"];
const STATES: [&str; 3] = ["alive", "awake", "fighting"];
const QUEUES: [&str; 3] = ["inputs", "paths", "kills"];

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Simulator(Phase),
    Publish,
    /// Kills, checkpoints and recordings.
    Record,
}

pub(super) struct Meter {
    /// Over the last whole window in which there were ticks.
    pub mean: Duration,
    pub max: Duration,
    /// The share of that window that they took, or 0 if the zone has rested since.
    pub load: f32,

    zone: Labels<1>,
    lap_at: Instant,
    window: Window,
    /// Late ticks, lost time and searches as last published.
    totals: (u64, Duration, u64),
}

#[derive(Default)]
struct Window {
    start: Option<Instant>,
    ticks: u32,
    total: Duration,
    max: Duration,
    inputs_max: usize,
    waits: [u64; Budget::COUNT],
    phases: [Duration; Phase::VARIANTS.len() + OUTER_PHASES.len()],
}

impl Meter {
    pub fn new(zone: &'static str) -> Meter {
        let (zone, zero) = ([("zone", zone)], Duration::ZERO);
        Meter {
            mean: zero,
            max: zero,
            load: 0.0,

            zone,
            lap_at: Instant::now(),
            window: Window::default(),
            totals: (0, zero, 0),
        }
    }

    pub fn start(&mut self) -> Instant {
        self.lap_at = Instant::now();
        self.lap_at
    }

    /// The time since the last lap was spent on this.
    pub fn lap(&mut self, stage: Stage) {
        let at = match stage {
            Stage::Simulator(phase) => phase as usize,
            Stage::Publish => Phase::VARIANTS.len(),
            Stage::Record => Phase::VARIANTS.len() + 1,
        };
        let last = self.lap_at;
        let took = self.start() - last;
        self.window.phases[at] += took;
    }

    pub fn add_tick(&mut self, now: Instant, took: Duration, inputs: usize, zone: &Zone) {
        let window = &mut self.window;
        window.start.get_or_insert(now);
        (window.ticks, window.total, window.max) = (window.ticks + 1, window.total + took, window.max.max(took));
        window.inputs_max = window.inputs_max.max(inputs);
        for (waits, &budget) in window.waits.iter_mut().zip(Budget::VARIANTS) {
            *waits += u64::from(zone.waits_for(budget));
        }
        METRICS.tick_seconds.get_or_create(&self.zone).observe(took.as_secs_f64());
    }

    pub fn set_standing_still(&self, is_still: bool) {
        METRICS.standing_still.get_or_create(&self.zone).set(is_still.into());
    }

    /// Once a second, and whenever the zone is about to rest for longer.
    pub fn publish(&mut self, now: Instant, will_rest: bool, zone: &Zone, clock: &Clock, players: usize) {
        let Some(start) = self.window.start.filter(|&start| will_rest || now >= start + WINDOW) else { return };
        let (window, census, of_zone) = (std::mem::take(&mut self.window), zone.census(), self.zone);
        (self.mean, self.max) = (window.total / window.ticks, window.max);
        self.load = if will_rest { 0.0 } else { window.total.div_duration_f32(now - start) };
        for (&phase, time) in Phase::VARIANTS.iter().chain(&OUTER_PHASES).zip(window.phases) {
            METRICS.phase_seconds.get_or_create(&[of_zone[0], ("phase", phase)]).inc_by(time.as_secs_f64());
        }
        for (state, count) in STATES.into_iter().zip([census.monsters, census.awake, census.fighting]) {
            METRICS.monsters.get_or_create(&[of_zone[0], ("state", state)]).set(count.into());
        }
        for (queue, depth) in QUEUES.into_iter().zip([window.inputs_max, zone.state().path_queue.len()]) {
            METRICS.queue_depth.get_or_create(&[of_zone[0], ("queue", queue)]).set(depth as i64);
        }
        for (waits, &budget) in window.waits.into_iter().zip(Budget::VARIANTS).filter(|(waits, _)| *waits > 0) {
            METRICS.budget_waits.get_or_create(&[of_zone[0], ("budget", budget.into())]).inc_by(waits);
        }
        let (late, lost, searches) =
            std::mem::replace(&mut self.totals, (clock.late_ticks, clock.lost, zone.work().searches));
        let lost = (clock.lost - lost).as_secs_f64();
        METRICS.late_ticks.get_or_create(&of_zone).inc_by(clock.late_ticks - late);
        METRICS.lost_seconds.get_or_create(&of_zone).inc_by(lost);
        METRICS
            .time_dilation
            .get_or_create(&of_zone)
            .set((1.0 - lost / (now - start).max(WINDOW).as_secs_f64()).max(0.0));
        // The zone counts from 0 again when it takes new content.
        METRICS
            .path_searches
            .get_or_create(&of_zone)
            .inc_by(zone.work().searches.checked_sub(searches).unwrap_or(zone.work().searches));
        METRICS.players.get_or_create(&of_zone).set(players as i64);
    }
}

/// Or each instance that has ever run would stay in the metrics, and a zone that has moved would count twice.
pub fn forget_metrics_of(zone: &'static str) {
    let (zone, phases) = (("zone", zone), Phase::VARIANTS.iter().chain(&OUTER_PHASES));
    phases.for_each(|phase| _ = METRICS.phase_seconds.remove(&[zone, ("phase", phase)]));
    STATES.iter().for_each(|state| _ = METRICS.monsters.remove(&[zone, ("state", state)]));
    QUEUES.iter().for_each(|queue| _ = METRICS.queue_depth.remove(&[zone, ("queue", queue)]));
    Budget::VARIANTS.iter().for_each(|budget| _ = METRICS.budget_waits.remove(&[zone, ("budget", budget.into())]));
    _ = [&METRICS.late_ticks, &METRICS.path_searches, &METRICS.zone_panics].map(|family| family.remove(&[zone]));
    _ = [&METRICS.players, &METRICS.standing_still].map(|family| family.remove(&[zone]));
    _ = [&METRICS.time_dilation, &METRICS.tick_age_seconds].map(|family| family.remove(&[zone]));
    METRICS.tick_seconds.remove(&[zone]);
    METRICS.lost_seconds.remove(&[zone]);
}
