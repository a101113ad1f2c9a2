//! One zone with its clients: inbox, tick, frames.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_content::Content;
use aggrod_proto::v1::{self as pb, Pace};
use aggrod_sim::{Batch, EntityId, Input, OpenError, PlayerId, Refusal, Role, Update, Zone, ZoneOptions};
use tonic::Status;

use super::client::Client;
use super::clock::Clock;
use super::decision_log::log_decisions;
use super::handle::{Definition, INBOX_MAX};
use super::load::Load;
use super::lookout::Lookout;
use super::{Message, Observer, ZoneHandle};
use crate::wire::{self, Encoder, Picture};

/// Even a zone with nothing due looks up after this many ticks.
const PARKED_TICKS_MAX: u64 = 100_000;
const PARKED_IN_PAUSE: Duration = Duration::from_secs(3600);
/// How often a paused zone sees to its clients.
const PAUSE_BEAT: Duration = Duration::from_millis(500);
pub const STEPS_MAX: u32 = 1000;
pub(super) const USUAL_PACE: Pace = Pace { paused: false, speed: 1.0 };

pub(super) struct Next {
    pub tick_at: Instant,
    /// Until then nothing will happen, unless a message comes.
    pub parked_until: Option<Instant>,
}

pub struct Runner {
    pub zone: Zone,
    pub(super) handle: Arc<ZoneHandle>,
    clock: Clock,
    opened_at: Instant,
    /// The start of this step.
    now: Instant,
    pace: Pace,
    /// Ticks to run although it is paused.
    steps_left: u32,
    beat_at: Instant,
    /// How many of the waiting commands had come by the last beat of a pause.
    stale_commands: usize,
    load: Load,
    lookout: Lookout,
    ticks_per_frame: u32,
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
        let now = Instant::now();
        Runner {
            clock: Clock::new(now, zone.current_tick(), zone.tick_rate().into()),
            opened_at: now,
            now,
            pace: USUAL_PACE,
            steps_left: 0,
            beat_at: now,
            stale_commands: 0,
            load: Load::default(),
            lookout: Lookout::default(),
            zone,
            handle,
            ticks_per_frame,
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

    pub fn is_paused(&self) -> bool {
        self.pace.paused
    }

    pub fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.steps_left) = (pace, 0);
        let ticks_per_second = f64::from(self.zone.tick_rate()) * f64::from(pace.speed);
        self.clock.restart(self.now, self.zone.current_tick(), ticks_per_second);
        self.report();
    }

    /// Pauses, if need be, and gives the tick at which the zone will stand.
    pub fn add_steps(&mut self, ticks: u32) -> u64 {
        let steps = (self.steps_left + ticks).min(STEPS_MAX);
        self.set_pace(Pace { paused: true, ..self.pace });
        self.steps_left = steps;
        self.zone.current_tick() + u64::from(steps)
    }

    /// Has the zone take new content at its next tick, unless it must start again for that.
    pub fn take_content(&mut self, content: Arc<Content>) -> bool {
        let is_accepted = self.zone.accepts(&content);
        if is_accepted {
            *self.handle.definition.lock() = Definition::of(content.clone(), self.handle.id());
            self.inputs.retain(|input| !matches!(input, Input::Content(_)));
            self.inputs.push(Input::Content(content));
        }
        is_accepted
    }

    /// Puts a new zone in this one's place. Its players stay, with a new life where they stood if there is still floor.
    pub fn start_again(&mut self, content: Arc<Content>, mut options: ZoneOptions) -> Result<(), OpenError> {
        options.tick = self.zone.current_tick();
        let old = std::mem::replace(&mut self.zone, Zone::open(content.clone(), self.handle.id(), options)?);
        *self.handle.definition.lock() = Definition::of(content, self.handle.id());
        self.handle.status.lock().epoch = options.epoch;
        self.inputs.retain(|input| matches!(input, Input::Command { .. }));
        self.inputs.splice(..0, self.clients.values_mut().map(|client| Input::Join(client.rejoin(&old))));
        self.batch.clear();
        self.lookout = Lookout::default();
        Ok(())
    }

    pub fn look(&mut self) -> Arc<Picture> {
        self.lookout.look(&self.zone, self.handle.status(), self.now)
    }

    /// Runs the next tick if it is due, and then answers questions. Returns `None` once the zone is closed.
    pub(super) fn step(&mut self, now: Instant) -> Option<Next> {
        if !self.handle.is_running() {
            return None;
        }
        self.now = now;
        match self.steps_left.checked_sub(1) {
            _ if !self.pace.paused => self.run_on(),
            Some(left) => {
                self.steps_left = left;
                self.tick();
            }
            None => self.stand_still(),
        }
        self.handle.take_questions().into_iter().for_each(|answer| answer(self));
        Some(self.next())
    }

    fn next(&self) -> Next {
        if self.pace.paused {
            let rest = if self.clients.is_empty() { PARKED_IN_PAUSE } else { PAUSE_BEAT };
            return Next { tick_at: self.now, parked_until: (self.steps_left == 0).then(|| self.now + rest) };
        }
        let (next, quiet) = (self.zone.current_tick() + 1, if self.is_empty() { self.zone.quiet_ticks() } else { 0 });
        let parked_until = (quiet > 0).then(|| self.clock.due(next + quiet.min(PARKED_TICKS_MAX)));
        Next { tick_at: self.clock.due(next), parked_until }
    }

    fn is_empty(&self) -> bool {
        self.clients.is_empty() && self.inputs.is_empty()
    }

    fn run_on(&mut self) {
        let last_due = self.clock.last_due(self.now);
        if self.is_empty() {
            let missed = last_due.saturating_sub(self.zone.current_tick() + 1);
            self.zone.skip(u32::try_from(missed).unwrap_or(u32::MAX));
        }
        if last_due > self.zone.current_tick() {
            self.clock.note_start(self.zone.current_tick() + 1, self.now);
            self.tick();
        }
    }

    fn tick(&mut self) {
        let start = Instant::now();
        self.read_inbox();
        self.zone.tick(&self.inputs);
        if self.inputs.iter().any(|input| matches!(input, Input::Content(_))) {
            // A class's speed and skills are in the snapshot.
            self.clients.values_mut().for_each(Client::send_snapshot_next);
        }
        self.inputs.clear();
        self.route_replies();
        log_decisions(&self.zone);
        self.observer.iter().for_each(|observe| observe(&self.zone));
        self.lookout.note_tick(&self.zone, self.now);
        self.batch.extend(self.zone.events());
        // At any speed, about as many frames go out in a real second.
        let ticks_per_frame = (self.ticks_per_frame as f32 * self.pace.speed).round().max(1.0) as u64;
        let is_last_step = self.pace.paused && self.steps_left == 0;
        if self.clients.is_empty() || is_last_step || self.zone.current_tick().is_multiple_of(ticks_per_frame) {
            self.send_frames();
        }
        self.load.add(self.now, start.elapsed());
        self.stale_commands = 0;
        self.report();
    }

    /// In a pause, clients still get heartbeats, and a result for each intent that no step comes for.
    fn stand_still(&mut self) {
        if self.inputs.len() < INBOX_MAX {
            self.read_inbox();
        }
        if self.now < self.beat_at {
            return;
        }
        self.beat_at = self.now + PAUSE_BEAT;
        let mut stale = std::mem::take(&mut self.stale_commands);
        self.inputs.retain(|input| {
            let Input::Command { player, sequence, .. } = input else { return true };
            let Some(left) = stale.checked_sub(1) else {
                self.stale_commands += 1;
                return true;
            };
            stale = left;
            self.clients.get(player).inspect(|client| client.outbox.refuse(*sequence, pb::Refusal::Paused));
            false
        });
        self.send_frames();
        self.report();
    }

    fn report(&self) {
        let mut status = self.handle.status.lock();
        (status.tick, status.players) = (self.zone.current_tick(), self.clients.len() as u32);
        (status.late_ticks, status.lost_ms) = (self.clock.late_ticks, self.clock.lost.as_millis() as u64);
        [status.tick_ms_mean, status.tick_ms_max] =
            [self.load.mean, self.load.max].map(|time| time.as_secs_f32() * 1e3);
        status.pace = Some(self.pace);
    }

    fn read_inbox(&mut self) {
        let mut messages = std::mem::take(&mut self.messages);
        self.handle.take_messages(&mut messages);
        for message in messages.drain(..) {
            match message {
                Message::Join { joiner, session, outbox } => {
                    let client = Client::new(joiner.clone(), session, outbox, self.zone.current_tick() + 1);
                    if self.clients.insert(joiner.player, client).is_some() {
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

    /// A stream that has ended is noticed here and not by a message, which a full inbox could refuse.
    fn send_frames(&mut self) {
        self.encoder.begin(&self.batch, (self.pace != USUAL_PACE).then_some(self.pace));
        let real_ms = self.now.saturating_duration_since(self.opened_at).as_millis() as u64;
        self.clients.retain(|&player, client| {
            client.send_frame(real_ms, &self.zone, &mut self.batch, &mut self.update, &mut self.encoder);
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
