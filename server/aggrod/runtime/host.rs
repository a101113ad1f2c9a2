//! A hosted zone's session with its host: the batches that wait, their sequence, and when the zone may tick.

use std::time::{Duration, Instant};

use aggrod_proto::v1 as pb;
use aggrod_sim::{Input, Zone};
use aggrod_wire::{Exchange, Translation};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use super::clock::Beat;
use super::ending::{Ending, EndingKind};

/// A host that sends nothing for this long is away.
const SILENCE_MAX: Duration = Duration::from_secs(2);
/// With so many ticks unread, the zone waits for its host.
pub const RESPONSES_WAITING_MAX: usize = 64;

pub struct HostBatch {
    pub facts: Translation,
    /// Its share of what may wait, which is given back once it is applied.
    pub room: OwnedSemaphorePermit,
}

/// The zone's end of a host's stream.
pub struct HostLink {
    pub hello: pb::Hello,
    pub exchange: Exchange,
    pub batches: mpsc::UnboundedReceiver<HostBatch>,
    pub responses: mpsc::Sender<Result<pb::AttachResponse, Ending>>,
}

struct Attached {
    link: HostLink,
    heard_at: Option<Instant>,
}

#[derive(Default)]
pub(super) struct HostSession {
    host: Option<Attached>,
    /// The run that last had a batch taken, and that batch's sequence.
    last: Option<(u64, u64)>,
    /// Taken, and to be applied by the next tick.
    taken: Vec<HostBatch>,
    /// Monsters that were taken out lately, each with its tick. With their response, their minds would be lost.
    taken_out: Vec<(u64, pb::Actor)>,
}

impl Attached {
    /// One place is kept for the status that ends the stream.
    fn has_room(&self) -> bool {
        self.link.responses.capacity() > 1
    }

    fn send(&self, response: pb::AttachResponse) {
        _ = self.link.responses.try_send(Ok(response));
    }
}

impl HostSession {
    pub fn attach(&mut self, mut link: HostLink, zone: &Zone) {
        self.end(Ending::new(EndingKind::Replaced, "another host has attached to the zone"));
        self.last = self.last.filter(|&(run, _)| run == link.hello.run_id);
        if self.last.is_none() {
            self.taken_out.clear();
        }
        let (welcome, taken) = (link.exchange.welcome(zone, self.last.is_some()), self.taken_out.iter());
        let host = Attached { link, heard_at: None };
        host.send(pb::AttachResponse {
            sequence: self.sequence(),
            taken: taken.map(|(_, actor)| actor.clone()).collect(),
            ..welcome
        });
        self.host = Some(host);
    }

    pub fn end(&mut self, reason: Ending) {
        if let Some(host) = self.host.take() {
            _ = host.link.responses.try_send(Err(reason.clone()));
        }
    }

    fn sequence(&self) -> u64 {
        self.last.map_or(0, |(_, sequence)| sequence)
    }

    pub fn is_present(&self, now: Instant) -> bool {
        let is_heard = |host: &Attached| host.heard_at.is_some_and(|time| now < time + SILENCE_MAX);
        self.host.as_ref().is_some_and(|host| host.has_room() && (host.link.hello.host_clock || is_heard(host)))
    }

    /// Whether a batch waits that could be taken now.
    pub fn has_work(&self) -> bool {
        self.host.as_ref().is_some_and(|host| host.has_room() && !host.link.batches.is_empty())
    }

    /// Whether it must be looked at again soon, since nothing says when a host has read on.
    pub fn is_blocked(&self) -> bool {
        self.host.as_ref().is_some_and(|host| !host.has_room())
    }

    /// Takes the batches for the next tick.
    pub fn listen(&mut self, zone: &Zone, now: Instant) -> Beat {
        self.host.take_if(|host| host.link.responses.is_closed());
        while let Some(host) = self.host.as_mut().filter(|host| host.has_room()) {
            let (run, is_stepped) = (host.link.hello.run_id, host.link.hello.host_clock);
            let batch = match host.link.batches.try_recv() {
                Ok(batch) => batch,
                Err(TryRecvError::Empty) => break,
                // It has closed its side, and is owed a tick for what it has sent.
                Err(TryRecvError::Disconnected) if !self.taken.is_empty() && !is_stepped => return Beat::Once,
                Err(TryRecvError::Disconnected) => {
                    self.host = None;
                    break;
                }
            };
            host.heard_at = Some(now);
            match self.last.map(|(_, last)| last) {
                Some(last) if batch.facts.sequence <= last && is_stepped => {
                    host.send(pb::AttachResponse {
                        tick: zone.current_tick(),
                        sequence: last,
                        duplicate: true,
                        ..Default::default()
                    });
                }
                Some(last) if batch.facts.sequence <= last => {}
                Some(last) if batch.facts.sequence - last > 1 => {
                    self.end(Ending::new(
                        EndingKind::OutOfOrder,
                        format!("batch {} came after batch {last}", batch.facts.sequence),
                    ));
                }
                _ => {
                    self.last = Some((run, batch.facts.sequence));
                    self.taken.push(batch);
                    if is_stepped {
                        return Beat::Once;
                    }
                }
            }
        }
        let is_on_our_clock = self.host.as_ref().is_some_and(|host| !host.link.hello.host_clock);
        if is_on_our_clock && self.is_present(now) { Beat::Clock } else { Beat::Still }
    }

    pub fn give_inputs(&mut self, zone: &Zone, inputs: &mut Vec<Input>) {
        let batches = self.taken.drain(..).map(|HostBatch { facts, room }| {
            drop(room);
            facts
        });
        let own = match &mut self.host {
            Some(host) => host.link.exchange.inputs(zone, batches),
            None => batches.flat_map(|batch| batch.inputs).collect(),
        };
        inputs.splice(..0, own);
    }

    pub fn report(&mut self, zone: &Zone) {
        let (sequence, tick) = (self.sequence(), zone.current_tick());
        self.taken_out.retain(|&(then, _)| tick < then + RESPONSES_WAITING_MAX as u64);
        self.taken_out.extend(aggrod_wire::taken(zone).map(|actor| (tick, actor)));
        if let Some(host) = &mut self.host {
            let report = host.link.exchange.report(zone, sequence);
            host.send(report);
        }
    }
}
