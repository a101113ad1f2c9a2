//! What all the bots have seen.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use aggrod_proto::v1::{Decision, Event, Refusal, decision};
use foldhash::HashMap;
use hdrhistogram::Histogram;
use serde::Serialize;

/// Always in the report, even at zero.
const MAIN_DECISIONS: [&str; 5] = ["chase", "flee", "beg", "summon", "help_call"];
/// When it remembers more decisions than this, it forgets the older half.
const REMEMBERED_MAX: usize = 200_000;
const ERROR_KINDS_MAX: usize = 20;

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Bots that got a first frame.
    pub connected: u32,
    /// Joins after a bot's first.
    pub reconnects: u64,
    /// In a cluster, how often a bot lost its zone and found it again, and the longest time that one had no frame.
    pub outages: u64,
    pub outage_ms_max: u64,
    /// Bots that could not connect, lost their stream, or saw it break the contract.
    pub errors: u32,
    pub error_messages: BTreeMap<String, u32>,
    /// Each decision once, however many bots saw it.
    pub decisions: BTreeMap<&'static str, u64>,
    pub frames: u64,
    /// Of all frames, as protobuf.
    pub bytes: u64,
    pub intents: u64,
    /// A refusal is the server doing its job, and no error.
    pub refusals: BTreeMap<String, u64>,
    pub latency_ms: Latency,
}

/// From when an intent was due to be sent, to the frame with its result, for the bots that play fair.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Latency {
    pub p50: f64,
    pub p90: f64,
    pub p99: f64,
    pub max: f64,
}

pub(crate) struct Tally {
    report: Report,
    latency_us: Histogram<u64>,
    /// For each zone, monster and kind of decision: the last tick that was counted, and the frame count then.
    counted: HashMap<(usize, u64, &'static str), (u64, u64)>,
}

pub(crate) fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tally {
    pub fn new() -> Tally {
        let report = Report { decisions: MAIN_DECISIONS.map(|kind| (kind, 0)).into(), ..Report::default() };
        Tally {
            report,
            latency_us: Histogram::new(3).expect("3 significant figures are allowed"),
            counted: HashMap::default(),
        }
    }

    pub fn count_error(&mut self, message: String) {
        self.report.errors += 1;
        let messages = &mut self.report.error_messages;
        let is_listed = messages.len() < ERROR_KINDS_MAX || messages.contains_key(&message);
        *messages.entry(if is_listed { message } else { "others".to_owned() }).or_default() += 1;
    }

    pub fn count_join(&mut self, is_first: bool, outage: Option<Duration>) {
        self.report.outages += u64::from(outage.is_some());
        self.report.outage_ms_max = self.report.outage_ms_max.max(outage.unwrap_or_default().as_millis() as u64);
        self.report.connected += u32::from(is_first);
        self.report.reconnects += u64::from(!is_first);
    }

    pub fn count_frame(&mut self, bytes: usize) {
        self.report.frames += 1;
        self.report.bytes += bytes as u64;
    }

    pub fn count_decision(&mut self, zone: usize, event: &Event, decision: &Decision) {
        // Whatever a server calls its words, they take one line of the report.
        let Some(kind) = decision.kind.as_ref().map(name_of).or(decision.word.as_ref().map(|_| "other")) else {
            return;
        };
        let last = self.counted.entry((zone, event.entity_id, kind)).or_default();
        if event.tick > last.0 {
            *last = (event.tick, self.report.frames);
            *self.report.decisions.entry(kind).or_default() += 1;
        }
        if self.counted.len() > REMEMBERED_MAX {
            let oldest = self.counted.values().map(|&(_, frames)| frames).min().unwrap_or(0);
            self.counted.retain(|_, &mut (_, frames)| frames > oldest.midpoint(self.report.frames));
        }
    }

    pub fn count_result(&mut self, refusal: Refusal, latency: Option<Duration>) {
        self.report.intents += 1;
        // The histogram grows to fit, so recording cannot fail.
        _ = latency.map(|latency| self.latency_us.record(latency.as_micros() as u64));
        if refusal != Refusal::Unspecified {
            *self
                .report
                .refusals
                .entry(refusal.as_str_name().trim_start_matches("REFUSAL_").to_lowercase())
                .or_default() += 1;
        }
    }

    pub fn report(&self) -> Report {
        let [p50, p90, p99, max] =
            [0.5, 0.9, 0.99, 1.0].map(|share| self.latency_us.value_at_quantile(share) as f64 / 1000.0);
        Report { latency_ms: Latency { p50, p90, p99, max }, ..self.report.clone() }
    }
}

fn name_of(kind: &decision::Kind) -> &'static str {
    use decision::Kind::*;
    match kind {
        Chase(_) => "chase",
        Flee(_) => "flee",
        Beg(_) => "beg",
        Summon(_) => "summon",
        HelpCall(_) => "help_call",
        Hide(_) => "hide",
        Cast(_) => "cast",
        Say(_) => "say",
        Signal(_) => "signal",
        SetPhase(_) => "set_phase",
        BackOff(_) => "back_off",
        FightOn(_) => "fight_on",
        GoHome(_) => "go_home",
        Settle(_) => "settle",
        Wait(_) => "wait",
        Run(_) => "run",
        Finish(_) => "finish",
        Enter(_) => "enter",
        StandDown(_) => "stand_down",
        Follow(_) => "follow",
        Part(_) => "part",
        Emote(_) => "emote",
        Teleport(_) => "teleport",
        Recall(_) => "recall",
        Lead(_) => "lead",
        Place(_) => "place",
        Withdraw(_) => "withdraw",
        Order(_) => "order",

        MoveDoor(door) if door.open => "open_door",
        MoveDoor(_) => "close_door",
    }
}
