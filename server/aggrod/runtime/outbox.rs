//! Between a zone and one stream. The zone never waits on it, and can take back what has not been read.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use aggrod_proto::v1 as pb;
use aggrod_sim::Time;
use bytes::Bytes;
use parking_lot::Mutex;
use tokio_stream::Stream;
use tokio_util::sync::CancellationToken;

use super::ending::{Ending, EndingKind};

/// A client with more than this waiting counts as behind, however recent the frames.
const QUEUED_BYTES_MAX: usize = 8 << 20;
/// A client with more refusals than this between two frames is flooding.
const REFUSALS_MAX: usize = 1024;

pub(super) struct Queued {
    pub made_at: Time,
    pub frame: Bytes,
    /// Those in the frame, to be sent again if it is taken back.
    pub results: Vec<pb::IntentResult>,
}

#[derive(Default)]
struct Shared {
    frames: VecDeque<Queued>,
    /// Of intents that never reached the zone.
    refusals: Vec<pb::IntentResult>,
    acknowledged: u64,
    closed: Option<Ending>,
    /// The player is not coming back.
    has_left: bool,
    reader: Option<Waker>,
}

/// What a client has asked to be sent, or spared.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub with_threat: bool,
    pub without_reasons: bool,
}

/// How a stream stands.
pub(super) struct Backlog {
    pub is_closed: bool,
    pub acknowledged: u64,
    /// When the oldest waiting frame was made.
    pub oldest: Option<Time>,
    pub is_overfull: bool,
}

#[derive(Default)]
pub struct Outbox {
    pub(super) wishes: Wishes,
    shared: Mutex<Shared>,
    ending: CancellationToken,
}

impl Outbox {
    pub fn new(wishes: Wishes) -> Outbox {
        Outbox { wishes, ..Outbox::default() }
    }

    /// Ends the stream with the first reason given. Frames that are still waiting are dropped.
    pub fn close(&self, reason: Ending) {
        self.change(|shared| {
            shared.frames.clear();
            shared.closed.get_or_insert(reason);
        });
        self.ending.cancel();
    }

    /// Ends the stream, and leaves the player no time to come back.
    pub fn leave(&self, reason: Ending) {
        self.shared.lock().has_left = true;
        self.close(reason);
    }

    pub(super) fn has_left(&self) -> bool {
        self.shared.lock().has_left
    }

    pub fn is_closed(&self) -> bool {
        self.shared.lock().closed.is_some()
    }

    pub async fn ended(&self) {
        self.ending.cancelled().await;
    }

    pub fn reason(&self) -> Option<Ending> {
        self.shared.lock().closed.clone()
    }

    pub fn acknowledge(&self, tick: u64) {
        let mut shared = self.shared.lock();
        shared.acknowledged = shared.acknowledged.max(tick);
    }

    pub fn refuse(&self, sequence: u32, refusal: pb::Refusal) {
        let mut shared = self.shared.lock();
        if shared.refusals.len() < REFUSALS_MAX {
            return shared.refusals.push(pb::IntentResult { sequence, refusal: refusal.into(), tick: 0 });
        }
        drop(shared);
        self.close(Ending::overloaded("the client sends far more intents than it may"));
    }

    pub(super) fn push(&self, frame: Queued) {
        self.change(|shared| shared.frames.push_back(frame));
    }

    /// Drops the waiting frames, and returns the results that they held.
    pub(super) fn take_back(&self) -> Vec<pb::IntentResult> {
        self.shared.lock().frames.drain(..).flat_map(|queued| queued.results).collect()
    }

    /// Also moves its refusals to `results`, so that a frame takes the lock only for this and to be pushed.
    pub(super) fn review(&self, results: Option<&mut Vec<pb::IntentResult>>) -> Backlog {
        let mut shared = self.shared.lock();
        if let Some(results) = results {
            results.append(&mut shared.refusals);
        }
        Backlog {
            is_closed: shared.closed.is_some(),
            acknowledged: shared.acknowledged,
            oldest: shared.frames.front().map(|queued| queued.made_at),
            is_overfull: shared.frames.iter().map(|queued| queued.frame.len()).sum::<usize>() > QUEUED_BYTES_MAX,
        }
    }

    fn change(&self, change: impl FnOnce(&mut Shared)) {
        let mut shared = self.shared.lock();
        change(&mut shared);
        let reader = shared.reader.take();
        drop(shared);
        if let Some(reader) = reader {
            reader.wake();
        }
    }
}

/// The reading end. It is dropped when the call ends in any way.
pub struct Frames {
    outbox: Arc<Outbox>,
    has_ended: bool,
}

impl Frames {
    pub fn new(outbox: Arc<Outbox>) -> Frames {
        Frames { outbox, has_ended: false }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.outbox.close(Ending::new(EndingKind::Cancelled, "the client has gone"));
    }
}

impl Stream for Frames {
    type Item = Result<Bytes, Ending>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let frames = self.get_mut();
        let mut shared = frames.outbox.shared.lock();
        if let Some(reason) = &shared.closed {
            let is_told = std::mem::replace(&mut frames.has_ended, true) || reason.kind == EndingKind::Left;
            return Poll::Ready((!is_told).then(|| Err(reason.clone())));
        }
        match shared.frames.pop_front() {
            Some(Queued { frame, .. }) => Poll::Ready(Some(Ok(frame))),
            None => {
                shared.reader = Some(context.waker().clone());
                Poll::Pending
            }
        }
    }
}
