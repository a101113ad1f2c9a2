//! The way in to a zone from any thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use aggrod_content::Content;
use aggrod_proto::v1::{Hosting, ZoneStatus};
use aggrod_sim::{Input, Joiner, PlayerId};
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use super::pool::Pool;
use super::runner::{Runner, USUAL_PACE};
use super::{Instance, Opening, Outbox, Vault, template_of};

/// Messages that can wait for one tick.
pub(super) const INBOX_MAX: usize = 65_536;
/// Questions cost more than intents, so fewer can wait.
const QUESTIONS_MAX: usize = 256;

pub enum Message {
    Join {
        joiner: Joiner,
        session: String,
        outbox: Arc<Outbox>,
    },
    /// `outbox` says which of a player's streams it came from.
    Command {
        player: PlayerId,
        outbox: Arc<Outbox>,
        input: Input,
    },
    /// From an operator, all for one tick.
    Orders(Vec<Input>),
}

/// Answered between ticks, and in a pause.
pub(super) type Question = Box<dyn FnOnce(&mut Runner) + Send>;

#[derive(Default)]
struct Inbox {
    messages: Vec<Message>,
    questions: Vec<Question>,
    /// The zone waits for a distant deadline, so a message must wake it.
    is_parked: bool,
    /// Something has come by another way since the zone last woke.
    is_nudged: bool,
    closed: Option<Status>,
}

/// A zone's row, map and settings, with the content that they are part of.
#[derive(Clone)]
pub struct Definition {
    pub content: Arc<Content>,
    index: usize,
}

impl Definition {
    pub(super) fn of(content: Arc<Content>, id: &str) -> Definition {
        Definition { index: content.zones.iter().position(|known| known.id == template_of(id)).unwrap_or(0), content }
    }
}

impl std::ops::Deref for Definition {
    type Target = aggrod_content::Zone;

    fn deref(&self) -> &Self::Target {
        &self.content.zones[self.index]
    }
}

pub struct ZoneHandle {
    id: &'static str,
    pub is_hosted: bool,
    pub instance: Option<Instance>,
    /// It has no player, not even one who may come back, and no host.
    pub(super) is_vacant: AtomicBool,
    /// Cancelled once it has taken its last checkpoint.
    pub(super) ending: CancellationToken,
    vault: Arc<Vault>,
    pub(super) definition: Mutex<Definition>,
    /// Tells this start of the zone from any other, in the pool.
    pub(super) number: u64,
    pub(super) status: Mutex<ZoneStatus>,
    inbox: Mutex<Inbox>,
    pool: Arc<Pool>,
}

impl ZoneHandle {
    pub(super) fn new(Opening { id, instance, zone, content, vault, .. }: &Opening, pool: Arc<Pool>) -> ZoneHandle {
        let status = ZoneStatus {
            id: (*id).to_owned(),
            epoch: zone.epoch(),
            pace: Some(USUAL_PACE),
            hosting: if zone.terms().is_some() { Hosting::Away } else { Hosting::Unspecified }.into(),
            instance_of: instance.as_ref().map(|instance| instance.template.to_string()).unwrap_or_default(),
            ..ZoneStatus::default()
        };
        let definition = Definition::of(content.clone(), id).into();
        ZoneHandle {
            id,
            is_hosted: zone.terms().is_some(),
            instance: instance.clone(),
            is_vacant: false.into(),
            ending: CancellationToken::new(),
            vault: vault.clone(),
            definition,
            number: pool.next_number(),
            status: status.into(),
            inbox: Mutex::default(),
            pool,
        }
    }

    pub fn definition(&self) -> Definition {
        self.definition.lock().clone()
    }

    /// The newest that the zone has been given.
    pub fn content(&self) -> Arc<Content> {
        self.definition().content
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn status(&self) -> ZoneStatus {
        ZoneStatus { kills_waiting: self.vault.kills_waiting() as u32, ..self.status.lock().clone() }
    }

    pub fn is_running(&self) -> bool {
        self.inbox.lock().closed.is_none()
    }

    pub fn is_vacant(&self) -> bool {
        self.is_vacant.load(Ordering::Relaxed)
    }

    pub async fn ended(&self) {
        self.ending.cancelled().await;
    }

    pub fn send(&self, message: Message) -> Result<(), Status> {
        self.put(|inbox| (inbox.messages.len() < INBOX_MAX).then(|| inbox.messages.push(message)))
    }

    /// Has the zone look up from its host's stream.
    pub fn nudge(&self) {
        let mut inbox = self.inbox.lock();
        inbox.is_nudged = true;
        self.wake(inbox);
    }

    /// Returns whether the zone is to go on.
    pub(super) fn wake_up(&self) -> bool {
        let mut inbox = self.inbox.lock();
        inbox.is_nudged = false;
        inbox.closed.is_none()
    }

    pub async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Runner) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let (reply, answer) = oneshot::channel();
        let question: Question = Box::new(move |runner| _ = reply.send(question(runner)));
        self.put(|inbox| (inbox.questions.len() < QUESTIONS_MAX).then(|| inbox.questions.push(question)))?;
        answer.await.map_err(|_| Status::unavailable("the zone has stopped"))
    }

    /// `add` gives `None` if there is no room.
    fn put(&self, add: impl FnOnce(&mut Inbox) -> Option<()>) -> Result<(), Status> {
        let mut inbox = self.inbox.lock();
        if let Some(reason) = &inbox.closed {
            return Err(reason.clone());
        }
        add(&mut inbox).ok_or_else(|| Status::resource_exhausted("the zone is overloaded; try again"))?;
        self.wake(inbox);
        Ok(())
    }

    /// The zone ends at its next step, and its streams end with this reason.
    pub(super) fn close(&self, reason: Status) {
        let mut inbox = self.inbox.lock();
        for message in inbox.messages.drain(..) {
            if let Message::Join { outbox, .. } = message {
                outbox.close(reason.clone());
            }
        }
        inbox.questions.clear();
        inbox.closed.get_or_insert(reason);
        self.wake(inbox);
    }

    fn wake(&self, mut inbox: parking_lot::MutexGuard<'_, Inbox>) {
        let was_parked = std::mem::take(&mut inbox.is_parked);
        // The pool locks an inbox while it holds its own lock, so the two must never be taken the other way round.
        drop(inbox);
        if was_parked {
            self.pool.hurry(self.number);
        }
    }

    pub(super) fn closed(&self) -> Option<Status> {
        self.inbox.lock().closed.clone()
    }

    /// Swaps the waiting messages with an empty list, so that neither side allocates.
    pub(super) fn take_messages(&self, empty: &mut Vec<Message>) {
        std::mem::swap(&mut self.inbox.lock().messages, empty);
    }

    pub(super) fn take_questions(&self) -> Vec<Question> {
        let mut inbox = self.inbox.lock();
        inbox.is_parked = false;
        std::mem::take(&mut inbox.questions)
    }

    /// Fails if there is something to see to. In a pause, messages can wait.
    pub(super) fn try_park(&self, is_paused: bool) -> bool {
        let mut inbox = self.inbox.lock();
        inbox.is_parked = (is_paused || inbox.messages.is_empty())
            && inbox.questions.is_empty()
            && !inbox.is_nudged
            && inbox.closed.is_none();
        inbox.is_parked
    }
}
