//! What monsters have asked of the referee.

use std::collections::VecDeque;

use glam::Vec3;

use super::{Landing, Payload, Pin};
use crate::messages::{Conduct, EntityId, NEVER, Time, Word};

/// Requests on their way to the referee, and answers on their way back.
#[derive(Debug, Default)]
pub(crate) struct RequestQueue {
    pub conduct: Conduct,
    pub last_id: u64,
    pub waiting: VecDeque<Pending>,
    pub answers: Vec<Answer>,
    /// Chargers that have yet to hit anyone.
    pub charges: Vec<(EntityId, Pin)>,
}

impl RequestQueue {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn note_done(&mut self, request: u64, to: EntityId) {
        self.answers.push(Answer { request, to });
    }

    pub fn is_clear(&self) -> bool {
        self.waiting.is_empty() && self.answers.is_empty() && self.charges.is_empty()
    }

    pub fn has_just_heard(&self, source: EntityId, now: Time) -> bool {
        self.waiting
            .iter()
            .rev()
            .take_while(|request| request.made_at == now)
            .any(|request| request.source == source && request.id != 0)
    }

    pub fn pins(&self) -> impl Iterator<Item = Pin> {
        let asked = self.waiting.iter().filter_map(|request| match request.ask {
            Wanted::Use { skill, .. } => Some(skill),
            Wanted::Land(ref landing) if let Payload::Skill { skill, .. } = landing.payload => Some(skill),
            Wanted::Restore | Wanted::Word(_) | Wanted::Land(_) => None,
        });
        asked.chain(self.charges.iter().map(|charge| charge.1))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pending {
    /// 0 where nobody waits for the answer.
    pub id: u64,
    pub source: EntityId,
    pub made_at: Time,
    pub ask: Wanted,
}

#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    /// `is_last_act` lets the skill of an on-death rule land although its user is dead. A telegraphed skill lands on
    /// its `spot`.
    Use {
        skill: Pin,
        target: EntityId,
        spot: Option<Vec3>,
        is_last_act: bool,
    },
    /// Full HP and no statuses, as go with a reset.
    Restore,
    /// A verb that only the referee can carry out.
    Word(Word),
    Land(Box<Landing>),
}

/// That a request was done. A refusal is to a brain as no answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    pub request: u64,
    pub to: EntityId,
}

/// A brain's end of the line to the referee. It keeps one request open at most, and backs off when answers fail.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub quiet_until: Time,
    pub last_request: u64,
    /// Requests since the last one that was done.
    pub undone: u8,
    /// A reset's healing is still owed.
    pub wants_restore: bool,
}

impl Link {
    pub fn may_ask(&self, now: Time) -> bool {
        now >= self.quiet_until
    }

    pub fn is_latest(&self, request: u64) -> bool {
        self.last_request == request
    }

    /// When to ask for a reset's healing again.
    pub fn retry_at(&self) -> Time {
        if self.wants_restore { self.quiet_until } else { NEVER }
    }
}
