//! One zone with its clients: inbox, tick, frames.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use aggrod_sim::{Batch, Decision, EntityId, EventKind, Input, PlayerId, Refusal, Role, Update, Zone};
use tonic::Status;

use super::client::Client;
use super::clock::Clock;
use super::{Message, Observer, ZoneHandle};
use crate::wire::{self, Encoder};

/// Even a zone with nothing due looks up after this many ticks.
const PARKED_TICKS_MAX: u64 = 100_000;

pub(super) struct Next {
    pub tick_at: Instant,
    /// Until then nothing will happen, unless a message comes.
    pub parked_until: Option<Instant>,
}

pub struct Runner {
    pub zone: Zone,
    pub(super) handle: Arc<ZoneHandle>,
    clock: Clock,
    ticks_per_frame: u64,
    observer: Option<Observer>,
    clients: BTreeMap<PlayerId, Client>,
    messages: Vec<Message>,
    inputs: Vec<Input>,
    batch: Batch,
    update: Update,
    encoder: Encoder,
}

impl Runner {
    pub(super) fn new(zone: Zone, handle: Arc<ZoneHandle>, ticks_per_frame: u32, observer: Option<Observer>) -> Runner {
        Runner {
            clock: Clock::new(Instant::now(), zone.tick_rate()),
            zone,
            handle,
            ticks_per_frame: ticks_per_frame.into(),
            observer,
            clients: BTreeMap::new(),
            messages: Vec::new(),
            inputs: Vec::new(),
            batch: Batch::default(),
            update: Update::default(),
            encoder: Encoder::default(),
        }
    }

    /// Whether this player has been told of the entity, and it has not hidden since.
    pub fn is_in_view(&self, player: PlayerId, id: EntityId) -> bool {
        self.clients.get(&player).is_some_and(|client| client.knows(id))
            && self.zone.entity(id).is_some_and(|entity| !entity.is_hidden || entity.role == Role::Player(player))
    }

    /// Runs the next tick if it is due. Returns `None` once the zone is closed.
    pub(super) fn step(&mut self, now: Instant) -> Option<Next> {
        if !self.handle.is_running() {
            return None;
        }
        if self.is_empty() {
            let missed = self.clock.last_due(now).saturating_sub(self.zone.current_tick() + 1);
            self.zone.skip(u32::try_from(missed).unwrap_or(u32::MAX));
        }
        if self.clock.last_due(now) > self.zone.current_tick() {
            self.clock.note_start(self.zone.current_tick() + 1, now);
            self.tick();
        }
        let (next, quiet) = (self.zone.current_tick() + 1, if self.is_empty() { self.zone.quiet_ticks() } else { 0 });
        let parked_until = (quiet > 0).then(|| self.clock.due(next + quiet.min(PARKED_TICKS_MAX)));
        Some(Next { tick_at: self.clock.due(next), parked_until })
    }

    fn is_empty(&self) -> bool {
        self.clients.is_empty() && self.inputs.is_empty()
    }

    fn tick(&mut self) {
        self.read_inbox();
        self.zone.tick(&self.inputs);
        self.inputs.clear();
        self.route_replies();
        self.log_decisions();
        self.observer.iter().for_each(|observe| observe(&self.zone));
        self.batch.extend(self.zone.events());
        if self.clients.is_empty() || self.zone.current_tick().is_multiple_of(self.ticks_per_frame) {
            self.send_frames();
        }
        let mut status = self.handle.status.lock();
        (status.tick, status.players) = (self.zone.current_tick(), self.clients.len() as u32);
        (status.late_ticks, status.lost_ms) = (self.clock.late_ticks, self.clock.lost.as_millis() as u64);
    }

    fn read_inbox(&mut self) {
        let mut messages = std::mem::take(&mut self.messages);
        self.handle.take(&mut messages);
        for message in messages.drain(..) {
            match message {
                Message::Join { joiner, session, outbox } => {
                    if self.clients.insert(joiner.player, Client::new(joiner.player, session, outbox)).is_some() {
                        // Their results would go to the new stream.
                        self.inputs.retain(
                            |input| !matches!(input, Input::Command { player, .. } if *player == joiner.player),
                        );
                    }
                    self.inputs.push(Input::Join(joiner));
                }
                Message::Command { player, outbox, input } => {
                    let is_current =
                        self.clients.get(&player).is_some_and(|client| Arc::ptr_eq(&client.outbox, &outbox));
                    self.inputs.extend(is_current.then_some(input));
                }
                Message::Orders(inputs) => self.inputs.extend(inputs),
                Message::Question(answer) => answer(self),
            }
        }
        self.messages = messages;
    }

    fn route_replies(&mut self) {
        for reply in self.zone.replies() {
            let Some(client) = self.clients.get_mut(&reply.player) else { continue };
            match (reply.sequence, reply.refusal) {
                (Some(sequence), refusal) => client.add_result(wire::result(sequence, refusal)),
                (None, Some(Refusal::UnknownClass)) => {
                    client.outbox.close(Status::not_found("the class no longer exists"))
                }
                (None, Some(_)) => client.outbox.close(Status::resource_exhausted("the zone is full")),
                (None, None) => {}
            }
        }
    }

    fn log_decisions(&self) {
        if !tracing::enabled!(tracing::Level::DEBUG) {
            return;
        }
        let name_of = |id| wire::name_of(&self.zone, id);
        for event in self.zone.events() {
            if let EventKind::Decided { decision, reason, .. } = event.kind
                && decision != Decision::Wait
            {
                let (zone, tick, id) = (self.handle.id(), event.tick, event.entity.to_bits());
                tracing::debug!(
                    zone,
                    tick,
                    id,
                    monster = name_of(event.entity),
                    decision = decision.name(),
                    reason = reason.describe(name_of),
                    "decided"
                );
            }
        }
    }

    /// A stream that has ended is noticed here and not by a message, which a full inbox could refuse.
    fn send_frames(&mut self) {
        self.encoder.begin(&self.batch);
        self.clients.retain(|&player, client| {
            client.send_frame(&self.zone, &mut self.batch, &mut self.update, &mut self.encoder);
            let has_ended = client.outbox.is_closed();
            self.inputs.extend(has_ended.then_some(Input::Leave(player)));
            !has_ended
        });
        self.batch.clear();
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let reason = self.handle.closed().unwrap_or_else(|| Status::unavailable("the zone has stopped"));
        self.clients.values().for_each(|client| client.outbox.close(reason.clone()));
    }
}
