//! One stream as its zone sees it, and what happens when it does not keep up.

use std::collections::VecDeque;
use std::sync::Arc;

use aggrod_proto::v1 as pb;
use aggrod_sim::internals::{Crowd, EventBatch};
use aggrod_sim::{EntityId, Joiner, Time, Update, View, Zone};
use aggrod_wire::Encoder;

use super::ending::Ending;
use super::outbox::{Backlog, Outbox, Queued};
use super::threat_meter::ThreatMeter;
use crate::metrics::METRICS;

const HEARTBEAT_MS: Time = 1000;
/// A client that is this far behind gets a fresh snapshot in place of what it has missed.
const BEHIND_MS_MAX: Time = 2000;
/// It is dropped when it falls behind this often, each time within `FORGIVEN_AFTER_MS` of the last.
const LAPSES_MAX: u32 = 3;
const FORGIVEN_AFTER_MS: Time = 30_000;

/// What the frames that one thread builds have in common.
#[derive(Default)]
pub(super) struct Desk {
    crowd: Crowd,
    update: Update,
    encoder: Encoder,
}

impl Desk {
    pub fn begin(&mut self, batch: &EventBatch, pace: Option<pb::Pace>) {
        self.crowd.forget();
        self.encoder.begin(batch, pace);
    }
}

pub(super) struct Client {
    outbox: Arc<Outbox>,
    zone_id: &'static str,
    joiner: Joiner,
    session: String,
    /// The tick that lets it in, which a pause puts off.
    joins_at: u64,
    view: View,
    threat: ThreatMeter,
    results: Vec<pb::IntentResult>,
    sent_at: Time,
    /// The tick and time of each frame that it has not acknowledged. Transport buffers hide a stalled reader for
    /// minutes, so the length of the outbox alone would not show one.
    unacknowledged: VecDeque<(u64, Time)>,
    lapses: u32,
    lapsed_at: Time,
}

impl Client {
    pub fn new(zone_id: &'static str, joiner: Joiner, session: String, outbox: Arc<Outbox>, joins_at: u64) -> Client {
        let (view, results, unacknowledged) = (View::new(joiner.player), Vec::new(), VecDeque::new());
        Client {
            outbox,
            zone_id,
            joiner,
            session,
            joins_at,
            view,
            threat: ThreatMeter::default(),
            results,
            sent_at: 0,
            unacknowledged,
            lapses: 0,
            lapsed_at: 0,
        }
    }

    /// For the zone that takes the place of `old`.
    pub fn rejoin(&mut self, old: &Zone) -> Joiner {
        let mut joiner = self.joiner.clone();
        joiner.position = old.body_of(joiner.player).and_then(|id| old.entity(id)).map(|me| me.position);
        (self.view, self.joins_at) = (View::new(joiner.player), old.current_tick() + 1);
        joiner
    }

    pub fn send_snapshot_next(&mut self) {
        self.view.start_over();
    }

    pub fn knows(&self, id: EntityId) -> bool {
        self.view.known().contains(&id)
    }

    pub fn add_result(&mut self, result: pb::IntentResult) {
        self.results.push(result);
    }

    /// `now` is real time, which goes on in a pause.
    pub fn send_frame(&mut self, now: Time, zone: &Zone, batch: &EventBatch, desk: &mut Desk) {
        let (Desk { crowd, update, encoder }, wishes) = (desk, self.outbox.wishes);
        let eye = zone.body_of(self.joiner.player).filter(|_| self.joins_at <= zone.current_tick());
        // Until it is in, its refusals stay where a flood of them is noticed.
        let backlog = self.outbox.review(eye.map(|_| &mut self.results));
        let is_kept = !backlog.is_closed && (!self.is_behind(&backlog, now) || self.start_over(now));
        let Some(eye) = eye.filter(|_| is_kept) else { return };
        self.view.update_from(zone, batch, crowd, update);
        if update.is_snapshot {
            self.threat = ThreatMeter::default();
        }
        let threat =
            wishes.with_threat.then(|| self.threat.news(zone, self.joiner.player, self.view.known(), now)).flatten();
        if update.is_empty() && threat.is_none() && self.results.is_empty() && now < self.sent_at + HEARTBEAT_MS {
            return;
        }
        let snapshot = update.is_snapshot.then(|| Encoder::snapshot(self.zone_id, zone, eye, &self.session));
        let results = std::mem::take(&mut self.results);
        for refusal in
            results.iter().map(pb::IntentResult::refusal).filter(|&refusal| refusal != pb::Refusal::Unspecified)
        {
            METRICS
                .intents_refused
                .get_or_create(&[("reason", refusal.as_str_name().trim_start_matches("REFUSAL_"))])
                .inc();
        }
        let own = pb::Frame { snapshot, threat, results: results.clone(), ..pb::Frame::default() };
        self.outbox.push(Queued {
            made_at: now,
            frame: encoder.frame(zone, batch, update, own, !wishes.without_reasons),
            results,
        });
        self.sent_at = now;
        if backlog.acknowledged > 0 {
            self.unacknowledged.push_back((zone.current_tick(), now));
        }
    }

    /// One that has never acknowledged anything is judged by its outbox alone.
    fn is_behind(&mut self, backlog: &Backlog, now: Time) -> bool {
        self.unacknowledged.retain(|&(tick, _)| tick > backlog.acknowledged);
        let oldest = self.unacknowledged.front().map(|&(_, time)| time).into_iter().chain(backlog.oldest).min();
        oldest.is_some_and(|oldest| now > oldest + BEHIND_MS_MAX) || backlog.is_overfull
    }

    /// Gives whether it is kept.
    fn start_over(&mut self, now: Time) -> bool {
        self.lapses = if now > self.lapsed_at + FORGIVEN_AFTER_MS { 1 } else { self.lapses + 1 };
        self.lapsed_at = now;
        if self.lapses >= LAPSES_MAX {
            self.outbox.close(Ending::overloaded("the client keeps falling more than 2 s behind"));
            return false;
        }
        METRICS.resyncs.inc();
        self.results.splice(..0, self.outbox.take_back());
        self.unacknowledged.clear();
        self.view.start_over();
        true
    }
}
