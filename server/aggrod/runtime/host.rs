//! A hosted zone's session with its host: the batches that wait, their sequence, and when the zone may tick.

use std::time::{Duration, Instant};

use aggrod_proto::v1 as pb;
use aggrod_sim::host::{Fact, Terms};
use aggrod_sim::{Input, Zone};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use super::clock::Beat;
use super::ending::{Ending, EndingKind};
use crate::wire::{self, Reporter, Translation};

/// A host that sends nothing for this long is away.
const SILENCE_MAX: Duration = Duration::from_secs(2);
const IGNORED_MAX: usize = 100;

pub struct HostBatch {
    pub sequence: u64,
    pub has_sync: bool,
    pub facts: Translation,
    /// Its share of what may wait, which is given back once it is applied.
    pub room: OwnedSemaphorePermit,
}

/// The zone's end of a host's stream.
pub struct HostLink {
    pub hello: pb::Hello,
    pub batches: mpsc::UnboundedReceiver<HostBatch>,
    pub responses: mpsc::Sender<Result<pb::AttachResponse, Ending>>,
}

struct Attached {
    link: HostLink,
    reporter: Reporter,
    heard_at: Option<Instant>,
}

#[derive(Default)]
pub(super) struct HostSession {
    host: Option<Attached>,
    /// The run that last had a batch taken, and that batch's sequence.
    last: Option<(u64, u64)>,
    /// Taken, and to be applied by the next tick.
    taken: Vec<HostBatch>,
    /// For each of the host's inputs to this tick, its batch and its place there.
    origins: Vec<(u64, u32)>,
    ignored: Vec<pb::Ignored>,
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
    pub fn attach(&mut self, link: HostLink, zone: &Zone) {
        self.end(Ending::new(EndingKind::Replaced, "another host has attached to the zone"));
        self.last = self.last.filter(|&(run, _)| run == link.hello.run_id);
        let welcome = pb::Welcome {
            resumed: self.last.is_some(),
            epoch: zone.epoch(),
            tick_rate: zone.tick_rate(),
            content_hash: zone.content().hash.to_string(),
        };
        let host = Attached { reporter: Reporter::new(link.hello.with_positions), link, heard_at: None };
        host.send(pb::AttachResponse { welcome: Some(welcome), ..self.header(zone) });
        self.host = Some(host);
    }

    pub fn end(&mut self, reason: Ending) {
        if let Some(host) = self.host.take() {
            _ = host.link.responses.try_send(Err(reason.clone()));
        }
    }

    fn header(&self, zone: &Zone) -> pb::AttachResponse {
        let sequence = self.last.map_or(0, |(_, sequence)| sequence);
        pb::AttachResponse { tick: zone.current_tick(), sequence, ..Default::default() }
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
                Some(last) if batch.sequence <= last && is_stepped => {
                    host.send(pb::AttachResponse {
                        tick: zone.current_tick(),
                        sequence: last,
                        duplicate: true,
                        ..Default::default()
                    });
                }
                Some(last) if batch.sequence <= last => {}
                Some(last) if batch.sequence - last > 1 => {
                    self.end(Ending::new(
                        EndingKind::OutOfOrder,
                        format!("batch {} came after batch {last}", batch.sequence),
                    ));
                }
                _ => {
                    host.reporter.owes_snapshot |= batch.has_sync;
                    self.last = Some((run, batch.sequence));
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

    /// Puts the host's inputs before any others, as rulings count only at the start.
    pub fn give_inputs(&mut self, zone: &Zone, inputs: &mut Vec<Input>) {
        let hello = self.host.as_ref().map(|host| &host.link.hello);
        let terms = hello
            .map(|hello| Terms::new(hello.host_moves, hello.host_spawns))
            .filter(|&terms| zone.terms() != Some(terms));
        let others = std::mem::take(inputs);
        inputs.extend(terms.map(|terms| Input::Fact(Fact::Terms(terms))));
        self.origins.clear();
        self.origins.resize(inputs.len(), (0, 0));
        for HostBatch { sequence, facts, room, .. } in self.taken.drain(..) {
            self.origins.extend(facts.places.into_iter().map(|place| (sequence, place)));
            self.ignored.extend(facts.ignored);
            inputs.extend(facts.inputs);
            drop(room);
        }
        inputs.extend(others);
    }

    pub fn report(&mut self, zone: &Zone) {
        let (header, mut ignored) = (self.header(zone), std::mem::take(&mut self.ignored));
        let Some(host) = &mut self.host else { return };
        ignored.extend(zone.ignored().iter().take(IGNORED_MAX).map(|fault| {
            let (sequence, index) = self.origins.get(fault.input).copied().unwrap_or_default();
            pb::Ignored {
                sequence,
                index,
                entity_id: fault.id.map_or(0, Into::into),
                flaw: wire::flaw(fault.flaw).into(),
            }
        }));
        ignored.sort_by_key(|fault| (fault.sequence, fault.index));
        ignored.truncate(IGNORED_MAX);
        let report = host.reporter.report(zone);
        host.send(pb::AttachResponse { sequence: header.sequence, ignored, ..report });
    }
}
