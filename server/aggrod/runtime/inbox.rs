//! What waits for a zone's next step.

use std::sync::Arc;

use aggrod_sim::{Input, Joiner, PlayerId};
use parking_lot::{Mutex, MutexGuard};

use super::ending::Ending;
use super::outbox::Outbox;
use super::pool::Pool;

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

/// Answered between ticks, and in a pause, by the zone's runner `R`.
pub(super) type Question<R> = Box<dyn FnOnce(&mut R) + Send>;

struct Waiting<R> {
    messages: Vec<Message>,
    questions: Vec<Question<R>>,
    /// The zone waits for a distant deadline, so a message must wake it.
    is_parked: bool,
    /// Something has come by another way since the zone last woke.
    is_nudged: bool,
    closed: Option<Ending>,
}

pub(super) struct Inbox<R> {
    /// Tells this start of the zone from any other, in the pool.
    pub number: u64,
    waiting: Mutex<Waiting<R>>,
    pool: Arc<Pool>,
}

impl<R> Inbox<R> {
    pub fn new(pool: Arc<Pool>) -> Inbox<R> {
        let waiting =
            Waiting { messages: Vec::new(), questions: Vec::new(), is_parked: false, is_nudged: false, closed: None };
        Inbox { number: pool.next_number(), waiting: waiting.into(), pool }
    }

    pub fn send(&self, message: Message) -> Result<(), Ending> {
        self.put(|waiting| (waiting.messages.len() < INBOX_MAX).then(|| waiting.messages.push(message)))
    }

    pub fn ask(&self, question: Question<R>) -> Result<(), Ending> {
        self.put(|waiting| (waiting.questions.len() < QUESTIONS_MAX).then(|| waiting.questions.push(question)))
    }

    pub fn nudge(&self) {
        let mut waiting = self.waiting.lock();
        waiting.is_nudged = true;
        self.wake(waiting);
    }

    /// Returns whether the zone is to go on.
    pub fn wake_up(&self) -> bool {
        let mut waiting = self.waiting.lock();
        waiting.is_nudged = false;
        waiting.closed.is_none()
    }

    /// `add` gives `None` if there is no room.
    fn put(&self, add: impl FnOnce(&mut Waiting<R>) -> Option<()>) -> Result<(), Ending> {
        let mut waiting = self.waiting.lock();
        if let Some(reason) = &waiting.closed {
            return Err(reason.clone());
        }
        add(&mut waiting).ok_or_else(|| Ending::overloaded("the zone is overloaded; try again"))?;
        self.wake(waiting);
        Ok(())
    }

    /// The zone ends at its next step, and its streams end with this reason.
    pub fn close(&self, reason: Ending) {
        let mut waiting = self.waiting.lock();
        for message in waiting.messages.drain(..) {
            if let Message::Join { outbox, .. } = message {
                outbox.close(reason.clone());
            }
        }
        waiting.questions.clear();
        waiting.closed.get_or_insert(reason);
        self.wake(waiting);
    }

    fn wake(&self, mut waiting: MutexGuard<'_, Waiting<R>>) {
        let was_parked = std::mem::take(&mut waiting.is_parked);
        // The pool locks an inbox while it holds its own lock, so the two must never be taken the other way round.
        drop(waiting);
        if was_parked {
            self.pool.hurry(self.number);
        }
    }

    pub fn running_since(&self) -> Option<std::time::Instant> {
        self.pool.running_since(self.number)
    }

    pub fn closed(&self) -> Option<Ending> {
        self.waiting.lock().closed.clone()
    }

    /// Swaps the waiting messages with an empty list, so that neither side allocates.
    pub fn take_messages(&self, empty: &mut Vec<Message>) {
        std::mem::swap(&mut self.waiting.lock().messages, empty);
    }

    pub fn take_questions(&self) -> Vec<Question<R>> {
        let mut waiting = self.waiting.lock();
        waiting.is_parked = false;
        std::mem::take(&mut waiting.questions)
    }

    /// Fails if there is something to see to. In a pause, messages can wait.
    pub fn try_park(&self, is_paused: bool) -> bool {
        let mut waiting = self.waiting.lock();
        waiting.is_parked = (is_paused || waiting.messages.is_empty())
            && waiting.questions.is_empty()
            && !waiting.is_nudged
            && waiting.closed.is_none();
        waiting.is_parked
    }
}
