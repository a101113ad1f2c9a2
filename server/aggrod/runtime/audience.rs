//! A zone's players: those with a stream, and those who may yet come back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::v1::{self as pb, Pace};
use aggrod_sim::internals::EventBatch;
use aggrod_sim::{EntityId, Input, Joiner, PlayerId, Refusal, Time, Update, Zone};
use aggrod_wire::{self as wire, Encoder};

use super::client::Client;
use super::ending::Ending;
use super::outbox::Outbox;

/// A large audience is sent its frames in shifts, on different ticks, which halves the longest tick and the wait behind
/// others' frames.
pub(super) const SHIFTS: usize = 2;
/// A second shift gathers and encodes everything again, so it opens only beyond so many clients.
const FIRST_SHIFT_CLIENTS: usize = 100;

#[derive(Default)]
struct Shift {
    clients: usize,
    /// What has happened since their last frame.
    batch: EventBatch,
}

#[derive(Default)]
pub(super) struct Audience {
    zone_id: &'static str,
    clients: BTreeMap<PlayerId, Client>,
    /// Those with no stream, and the game time at which each leaves.
    lingering: BTreeMap<PlayerId, Time>,
    shifts: [Shift; SHIFTS],
    update: Update,
    encoder: Encoder,
}

impl Audience {
    /// The players of a restored zone have all lost their streams.
    pub fn of(id: &'static str, zone: &Zone, grace: Duration) -> Audience {
        let players = zone.players().filter(|_| zone.terms().is_none());
        Audience {
            zone_id: id,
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
        self.clients.get(&player).is_some_and(|client| client.knows(id))
    }

    pub fn is_current(&self, player: PlayerId, outbox: &Arc<Outbox>) -> bool {
        self.clients.get(&player).is_some_and(|client| Arc::ptr_eq(&client.outbox, outbox))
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
        let mut client = Client::new(self.zone_id, joiner.clone(), session, outbox, zone.current_tick() + 1);
        client.shift = usize::from(self.shifts[0].clients >= FIRST_SHIFT_CLIENTS.max(self.shifts[1].clients + 1));
        self.shifts[client.shift].clients += 1;
        self.clients.insert(player, client);
        // Their results would go to the new stream.
        inputs.retain(|input| !matches!(input, Input::Command { player: sender, .. } if *sender == player));
        inputs.extend(old.filter(|old| old.outbox.has_left()).map(|_| Input::Leave(player)));
        inputs.push(Input::Join(joiner));
    }

    /// For the zone that takes the place of `old`. Those with no stream are not carried over.
    pub fn rejoin(&mut self, old: &Zone) -> Vec<Input> {
        self.lingering.clear();
        self.shifts.iter_mut().for_each(|shift| shift.batch.clear());
        self.clients.values_mut().map(|client| Input::Join(client.rejoin(old))).collect()
    }

    pub fn send_snapshots_next(&mut self) {
        self.clients.values_mut().for_each(Client::send_snapshot_next);
    }

    pub fn refuse(&self, player: PlayerId, sequence: u32, refusal: pb::Refusal) {
        self.clients.get(&player).inspect(|client| client.outbox.refuse(sequence, refusal));
    }

    pub fn note_tick(&mut self, zone: &Zone) {
        for reply in zone.replies() {
            let Some(client) = self.clients.get_mut(&reply.player) else { continue };
            match (reply.sequence, reply.refusal) {
                (Some(sequence), refusal) => client.add_result(wire::result(sequence, refusal, zone.current_tick())),
                (None, Some(Refusal::UnknownClass)) => {
                    client.outbox.close(Ending::not_found("the class no longer exists"))
                }
                (None, Some(_)) => client.outbox.close(Ending::overloaded("the zone is full")),
                (None, None) => {}
            }
        }
        for shift in self.shifts.iter_mut().filter(|shift| shift.clients > 0) {
            shift.batch.extend(zone.all_events());
        }
    }

    /// A stream that has ended is noticed here and not by a message, which a full inbox could refuse.
    pub fn send_frames(
        &mut self,
        shift: usize,
        zone: &Zone,
        real_ms: Time,
        pace: Option<Pace>,
        grace: Duration,
        inputs: &mut Vec<Input>,
    ) {
        let Shift { clients, batch } = &mut self.shifts[shift];
        self.encoder.begin(batch, pace);
        self.clients.retain(|&player, client| {
            if client.shift != shift {
                return true;
            }
            client.send_frame(real_ms, zone, batch, &mut self.update, &mut self.encoder);
            let stay_ms = if client.outbox.has_left() { 0 } else { grace.as_millis() as Time };
            let has_ended = client.outbox.is_closed();
            self.lingering.extend(has_ended.then_some((player, zone.now() + stay_ms)));
            *clients -= usize::from(has_ended);
            !has_ended
        });
        batch.clear();
        let gone = self.lingering.extract_if(.., |_, until| *until <= zone.now());
        inputs.extend(gone.map(|(player, _)| Input::Leave(player)));
    }

    pub fn close(&self, reason: &Ending) {
        self.clients.values().for_each(|client| client.outbox.close(reason.clone()));
    }
}
