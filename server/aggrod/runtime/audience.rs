//! A zone's players: those with a stream, and those who may yet come back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::v1::{self as pb, Pace};
use aggrod_sim::internals::EventBatch;
use aggrod_sim::{EntityId, Input, Joiner, PlayerId, Refusal, Time, Zone};
use aggrod_wire as wire;
use parking_lot::Mutex;

use super::client::{Client, Desk};
use super::ending::Ending;
use super::loan::{Length, Loan, Workers};
use super::outbox::Outbox;

/// A large audience is sent its frames in shifts, on different ticks, which halves the longest tick and the wait behind
/// others' frames.
pub(super) const SHIFTS: usize = 2;
/// A second shift gathers and encodes everything again, so it opens only beyond so many clients.
const FIRST_SHIFT_CLIENTS: usize = 100;
/// A shift's frames are built in parts, on as many threads. Each part has at least so many clients, if there are several.
const PART_CLIENTS_MIN: usize = 64;

struct Seat {
    outbox: Arc<Outbox>,
    shift: usize,
    client: Arc<Mutex<Client>>,
}

#[derive(Default)]
struct Shift {
    clients: usize,
    /// What has happened since their last frame.
    batch: Arc<EventBatch>,
    /// The batch has gone into frames, which may still be being built.
    is_sent: bool,
    parts: Vec<Loan<Desk>>,
}

impl Shift {
    fn call_in(&mut self) -> &mut EventBatch {
        self.parts.iter().for_each(|part| part.call_in(|_| ()));
        let batch = Arc::get_mut(&mut self.batch).expect("its loans are in");
        if std::mem::take(&mut self.is_sent) {
            batch.clear();
        }
        batch
    }
}

#[derive(Default)]
pub(super) struct Audience {
    zone_id: &'static str,
    clients: BTreeMap<PlayerId, Seat>,
    /// Those with no stream, and the game time at which each leaves.
    lingering: BTreeMap<PlayerId, Time>,
    shifts: [Shift; SHIFTS],
    workers: Workers,
}

impl Audience {
    /// The players of a restored zone have all lost their streams.
    pub fn of(id: &'static str, zone: &Zone, grace: Duration, workers: Workers) -> Audience {
        let players = zone.players().filter(|_| zone.terms().is_none());
        Audience {
            zone_id: id,
            workers,
            lingering: players.map(|player| (player, zone.now() + grace.as_millis() as Time)).collect(),
            ..Audience::default()
        }
    }

    pub fn streams(&self) -> usize {
        self.clients.len()
    }

    pub fn is_empty(&self) -> bool {
        self.clients.is_empty() && self.lingering.is_empty()
    }

    pub fn knows(&self, player: PlayerId, id: EntityId) -> bool {
        self.clients.get(&player).is_some_and(|seat| seat.client.lock().knows(id))
    }

    pub fn is_current(&self, player: PlayerId, outbox: &Arc<Outbox>) -> bool {
        self.clients.get(&player).is_some_and(|seat| Arc::ptr_eq(&seat.outbox, outbox))
    }

    pub fn admit(
        &mut self,
        joiner: Joiner,
        session: String,
        outbox: Arc<Outbox>,
        zone: &Zone,
        inputs: &mut Vec<Input>,
    ) {
        let player = joiner.player;
        self.lingering.remove(&player);
        let old = self.clients.remove(&player).inspect(|old| self.shifts[old.shift].clients -= 1);
        let client = Client::new(self.zone_id, joiner.clone(), session, outbox.clone(), zone.current_tick() + 1);
        let shift = usize::from(self.shifts[0].clients >= FIRST_SHIFT_CLIENTS.max(self.shifts[1].clients + 1));
        self.shifts[shift].clients += 1;
        self.clients.insert(player, Seat { outbox, shift, client: Arc::new(client.into()) });
        // Their results would go to the new stream.
        inputs.retain(|input| !matches!(input, Input::Command { player: sender, .. } if *sender == player));
        inputs.extend(old.filter(|old| old.outbox.has_left()).map(|_| Input::Leave(player)));
        inputs.push(Input::Join(joiner));
    }

    /// For the zone that takes the place of `old`. Those with no stream are not carried over.
    pub fn rejoin(&mut self, old: &Zone) -> Vec<Input> {
        self.lingering.clear();
        self.shifts.iter_mut().for_each(|shift| shift.call_in().clear());
        self.clients.values().map(|seat| Input::Join(seat.client.lock().rejoin(old))).collect()
    }

    pub fn send_snapshots_next(&mut self) {
        self.clients.values().for_each(|seat| seat.client.lock().send_snapshot_next());
    }

    pub fn refuse(&self, player: PlayerId, sequence: u32, refusal: pb::Refusal) {
        self.clients.get(&player).inspect(|seat| seat.outbox.refuse(sequence, refusal));
    }

    pub fn note_tick(&mut self, zone: &Zone) {
        for reply in zone.replies() {
            let Some(seat) = self.clients.get(&reply.player) else { continue };
            match (reply.sequence, reply.refusal) {
                (Some(sequence), refusal) => {
                    seat.client.lock().add_result(wire::result(sequence, refusal, zone.current_tick()))
                }
                (None, Some(Refusal::UnknownClass)) => {
                    seat.outbox.close(Ending::not_found("the class no longer exists"))
                }
                (None, Some(_)) => seat.outbox.close(Ending::overloaded("the zone is full")),
                (None, None) => {}
            }
        }
        for shift in self.shifts.iter_mut().filter(|shift| shift.clients > 0) {
            shift.call_in().extend(zone.all_events());
        }
    }

    /// Once this returns, no frame is being built.
    pub fn call_in(&mut self) {
        self.shifts.iter_mut().for_each(|shift| _ = shift.call_in());
    }

    /// A stream that has ended is noticed here and not by a message, which a full inbox could refuse.
    pub fn send_frames(
        &mut self,
        shift: usize,
        zone: &Arc<Zone>,
        real_ms: Time,
        pace: Option<Pace>,
        grace: Duration,
        inputs: &mut Vec<Input>,
    ) {
        self.start_frames(shift, zone, real_ms, pace);
        for (player, seat) in self.clients.extract_if(.., |_, seat| seat.shift == shift && seat.outbox.is_closed()) {
            let stay_ms = if seat.outbox.has_left() { 0 } else { grace.as_millis() as Time };
            self.lingering.insert(player, zone.now() + stay_ms);
            self.shifts[shift].clients -= 1;
        }
        let gone = self.lingering.extract_if(.., |_, until| *until <= zone.now());
        inputs.extend(gone.map(|(player, _)| Input::Leave(player)));
    }

    fn start_frames(&mut self, number: usize, zone: &Arc<Zone>, real_ms: Time, pace: Option<Pace>) {
        let shift = &mut self.shifts[number];
        shift.call_in();
        shift.is_sent = true;
        let depth_of = |player| zone.body_of(player).map_or(0.0, |id| zone.state().bodies[id].position.z);
        let seats = self.clients.iter().filter(|(_, seat)| seat.shift == number);
        let mut clients: Vec<_> = seats.map(|(&player, seat)| (depth_of(player), seat.client.clone())).collect();
        // Neighbours see the same, so each part copies and encodes only its own strip of the map.
        clients.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let count = (clients.len() / PART_CLIENTS_MIN).clamp(1, self.workers.count());
        shift.parts.resize_with(count, Loan::default);
        for (part, own) in shift.parts.iter().zip(clients.chunks(clients.len().div_ceil(count).max(1))) {
            let (zone, batch, own) = (zone.clone(), shift.batch.clone(), own.to_vec());
            part.start(&self.workers, Length::Short, move |desk| {
                desk.begin(&batch, pace);
                own.iter().for_each(|(_, client)| client.lock().send_frame(real_ms, &zone, &batch, desk));
            });
        }
    }

    pub fn close(&self, reason: &Ending) {
        self.clients.values().for_each(|seat| seat.outbox.close(reason.clone()));
    }
}
