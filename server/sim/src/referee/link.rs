//! A brain's end of the line to the referee. It keeps one request open at most, and backs off when answers fail.

use aggrod_content::Millis;
use serde::{Deserialize, Serialize};

use super::{Ask, Request};
use crate::catalog::Pin;
use crate::state::NEVER;
use crate::world::World;
use crate::{EntityId, Time};

/// How long a monster waits for an answer, or after a refusal. Each failure in a row doubles it, twice at most.
const PATIENCE: Millis = Millis(1000);
const DOUBLINGS_MAX: u8 = 2;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Link {
    quiet_until: Time,
    last_request: u64,
    /// Requests since the last one that was done.
    undone: u8,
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

pub(crate) fn ask_use(world: &mut World, id: EntityId, skill: Pin, target: EntityId) {
    let is_last_act = !world.state.bodies[id].is_alive();
    let spot = (world.catalog.skill(skill).telegraph && !is_last_act).then(|| world.state.brains[id].marked_spot);
    ask(world, id, Ask::Use { skill, target, spot, is_last_act });
}

pub(crate) fn ask_restore(world: &mut World, id: EntityId) {
    world.state.brains[id].link.wants_restore = true;
    ask(world, id, Ask::Restore);
}

/// A late blow from a fight that is over must not land.
pub(crate) fn withdraw_requests(world: &mut World, id: EntityId) {
    world.state.desk.requests.retain(|request| request.source != id);
}

fn ask(world: &mut World, source: EntityId, ask: Ask) {
    let (desk, link) = (&mut world.state.desk, &mut world.state.brains[source].link);
    // A player waits for no answer.
    let id = if world.state.bodies[source].is_player() { 0 } else { desk.next_id() };
    desk.requests.push_back(Request { id, source, made_at: world.now, ask });
    link.last_request = id;
    link.quiet_until = world.now + Millis(PATIENCE.0 << link.undone.min(DOUBLINGS_MAX));
    link.undone = link.undone.saturating_add(1);
}

pub(crate) fn deliver_answers(world: &mut World) {
    let state = &mut *world.state;
    for answer in state.desk.answers.drain(..) {
        if state.bodies.get(answer.to).is_some() {
            let link = &mut state.brains[answer.to].link;
            // Even a late answer shows that the referee is there.
            link.undone = 0;
            if link.is_latest(answer.request) {
                link.quiet_until = 0;
            }
        }
    }
}
