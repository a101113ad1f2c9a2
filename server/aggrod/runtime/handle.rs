//! The way in to a zone from any thread.

use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use aggrod_proto::v1::ZoneStatus;
use tokio::sync::oneshot;

use super::ending::Ending;
use super::inbox::{Inbox, Message};
use super::info::ZoneInfo;
use super::runner::Runner;

/// A zone whose tick has run for this long is stuck.
const STUCK_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Taken,
    /// The zone will look at it after the tick that it is in.
    Pending,
    /// The zone must start again for it.
    Declined,
}

pub struct ZoneHandle {
    info: Arc<ZoneInfo>,
    inbox: Arc<Inbox<Runner>>,
}

impl std::ops::Deref for ZoneHandle {
    type Target = ZoneInfo;

    fn deref(&self) -> &ZoneInfo {
        &self.info
    }
}

impl ZoneHandle {
    pub(super) fn of(runner: &Runner) -> ZoneHandle {
        ZoneHandle { info: runner.info.clone(), inbox: runner.inbox.clone() }
    }

    pub fn is_running(&self) -> bool {
        self.inbox.closed().is_none()
    }

    /// How long its present tick has run, or zero between ticks.
    pub fn tick_age(&self) -> Duration {
        self.inbox.running_since().map_or(Duration::ZERO, |began| began.elapsed())
    }

    pub fn is_stuck(&self) -> bool {
        self.tick_age() >= STUCK_AFTER
    }

    pub fn status(&self) -> ZoneStatus {
        let (mut status, age) = (self.reported_status(), self.tick_age());
        if age >= STUCK_AFTER {
            status.why_still = format!("its tick has been running for {} s", age.as_secs());
        }
        status
    }

    /// It waits for nothing, so ask again while the answer is pending.
    pub fn offer(&self, content: &Arc<Content>) -> Offer {
        let mut offered = self.offered.lock();
        *offered = None;
        if self.content().hash == content.hash {
            return Offer::Taken;
        }
        if *self.declined.lock() == Some(content.hash) {
            return Offer::Declined;
        }
        *offered = Some(content.clone());
        drop(offered);
        self.nudge();
        Offer::Pending
    }

    /// A thread cannot be stopped. So the zone counts as ended, and nothing that its tick may yet do is kept.
    pub fn abandon(&self) {
        self.close(Ending::unavailable("the zone's tick does not end, so it is restarting; join again"));
        self.ending.cancel();
    }

    /// For a zone that has been told to close. It is abandoned if it is stuck, or has not ended by then.
    pub async fn ends_by(&self, deadline: tokio::time::Instant) -> bool {
        let deadline = if self.is_stuck() { tokio::time::Instant::now() } else { deadline };
        let is_on_time = tokio::time::timeout_at(deadline, self.ended()).await.is_ok();
        let has_ended = is_on_time && !self.is_stuck();
        self.abandon();
        has_ended
    }

    /// Why it has ended, once it has.
    pub async fn reason_for_ending(&self) -> Ending {
        self.ended().await;
        self.inbox.closed().unwrap_or_else(|| Ending::unavailable("the zone has stopped"))
    }

    pub fn send(&self, message: Message) -> Result<(), Ending> {
        self.inbox.send(message)
    }

    /// Has the zone look up from its host's stream.
    pub fn nudge(&self) {
        self.inbox.nudge();
    }

    pub async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Runner) -> T + Send + 'static,
    ) -> Result<T, Ending> {
        let (reply, answer) = oneshot::channel();
        // A caller who has given up must not be obeyed later.
        self.inbox.ask(Box::new(move |runner| _ = (!reply.is_closed()).then(|| reply.send(question(runner)))))?;
        answer.await.map_err(|_| Ending::unavailable("the zone has stopped"))
    }

    pub(super) fn close(&self, reason: Ending) {
        self.inbox.close(reason);
    }
}
