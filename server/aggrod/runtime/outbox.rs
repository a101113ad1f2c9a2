//! Between a zone and one stream. The zone never waits on it, and can take back what has not been read.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use aggrod_proto::server::EncodedFrame;
use aggrod_proto::v1 as pb;
use aggrod_sim::Time;
use bytes::Bytes;
use parking_lot::Mutex;
use tokio_stream::Stream;
use tonic::Status;

/// A client with more than this waiting counts as behind, however recent the frames.
const QUEUED_BYTES_MAX: usize = 8 << 20;
/// A client with more refusals than this between two frames is flooding.
const REFUSALS_MAX: usize = 1024;

#[derive(Default)]
struct Shared {
    frames: VecDeque<(Time, Bytes)>,
    /// Of intents that never reached the zone.
    refusals: Vec<pb::IntentResult>,
    acknowledged: u64,
    closed: Option<Status>,
    reader: Option<Waker>,
}

#[derive(Default)]
pub struct Outbox(Mutex<Shared>);

impl Outbox {
    /// Ends the stream with the first reason given. Frames that are still waiting are dropped.
    pub fn close(&self, reason: Status) {
        self.change(|shared| {
            shared.frames.clear();
            shared.closed.get_or_insert(reason);
        });
    }

    pub fn is_closed(&self) -> bool {
        self.0.lock().closed.is_some()
    }

    pub fn reason(&self) -> Option<Status> {
        self.0.lock().closed.clone()
    }

    pub fn acknowledge(&self, tick: u64) {
        let mut shared = self.0.lock();
        shared.acknowledged = shared.acknowledged.max(tick);
    }

    pub fn refuse(&self, sequence: u32, refusal: pb::Refusal) {
        let mut shared = self.0.lock();
        if shared.refusals.len() < REFUSALS_MAX {
            return shared.refusals.push(pb::IntentResult { sequence, refusal: refusal.into() });
        }
        drop(shared);
        self.close(Status::resource_exhausted("the client sends far more intents than it may"));
    }

    pub(super) fn push(&self, now: Time, frame: Bytes) {
        self.change(|shared| shared.frames.push_back((now, frame)));
    }

    pub(super) fn clear(&self) {
        self.0.lock().frames.clear();
    }

    pub(super) fn take_refusals(&self, results: &mut Vec<pb::IntentResult>) {
        results.append(&mut self.0.lock().refusals);
    }

    pub(super) fn acknowledged(&self) -> u64 {
        self.0.lock().acknowledged
    }

    /// When the oldest waiting frame was made.
    pub(super) fn oldest(&self) -> Option<Time> {
        self.0.lock().frames.front().map(|(time, _)| *time)
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.0.lock().frames.iter().map(|(_, frame)| frame.len()).sum::<usize>() > QUEUED_BYTES_MAX
    }

    fn change(&self, change: impl FnOnce(&mut Shared)) {
        let mut shared = self.0.lock();
        change(&mut shared);
        let reader = shared.reader.take();
        drop(shared);
        reader.into_iter().for_each(Waker::wake);
    }
}

/// The reading end. `G` is dropped with it, when the call ends in any way.
pub struct Frames<G> {
    outbox: Arc<Outbox>,
    has_ended: bool,
    _guard: G,
}

impl<G> Frames<G> {
    pub fn new(outbox: Arc<Outbox>, guard: G) -> Frames<G> {
        Frames { outbox, has_ended: false, _guard: guard }
    }
}

impl<G: Unpin> Stream for Frames<G> {
    type Item = Result<EncodedFrame, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let frames = self.get_mut();
        let mut shared = frames.outbox.0.lock();
        if let Some(reason) = &shared.closed {
            return Poll::Ready((!std::mem::replace(&mut frames.has_ended, true)).then(|| Err(reason.clone())));
        }
        match shared.frames.pop_front() {
            Some((_, frame)) => Poll::Ready(Some(Ok(EncodedFrame { frame }))),
            None => {
                shared.reader = Some(context.waker().clone());
                Poll::Pending
            }
        }
    }
}
