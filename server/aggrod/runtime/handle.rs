//! The way in to a zone from any thread.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::ending::Ending;
use super::inbox::{Inbox, Message};
use super::info::ZoneInfo;
use super::runner::Runner;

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
        self.inbox.ask(Box::new(move |runner| _ = reply.send(question(runner))))?;
        answer.await.map_err(|_| Ending::unavailable("the zone has stopped"))
    }

    pub(super) fn close(&self, reason: Ending) {
        self.inbox.close(reason);
    }
}
