//! Requests that wait for the end of the tick, and their answers.

use aggrod_content::Millis;
use glam::Vec3;

use crate::messages::{EntityId, Word};
use crate::store::{Budget, Landing, Pending, Pin, Wanted};
use crate::world::World;

/// How long a monster waits for an answer, or after a refusal. Each failure in a row doubles it, twice at most.
pub(crate) const PATIENCE: Millis = Millis(1000);
const DOUBLINGS_MAX: u8 = 2;
/// Effects can cast skills that have effects, so the queue could grow without end.
const UNANSWERED_MAX: usize = 100_000;

pub(crate) fn ask_use(world: &mut World, id: EntityId, skill: Pin, target: EntityId, spot: Option<Vec3>) {
    let is_last_act = !world.state.bodies[id].is_alive();
    ask(world, id, Wanted::Use { skill, target, spot, is_last_act });
}

pub(crate) fn ask_restore(world: &mut World, id: EntityId) {
    world.state.brains[id].link.wants_restore = true;
    ask(world, id, Wanted::Restore);
}

pub(crate) fn ask_word(world: &mut World, id: EntityId, word: Word) {
    ask(world, id, Wanted::Word(word));
}

/// The user of the skill waits for the answer.
pub(crate) fn ask_landing(world: &mut World, landing: Landing) {
    ask(world, landing.caster.id, Wanted::Land(landing.into()));
}

/// For what needs no answer.
pub(crate) fn tell(world: &mut World, source: EntityId, ask: Wanted) {
    if world.state.requests.waiting.len() < UNANSWERED_MAX {
        world.state.requests.waiting.push_back(Pending { id: 0, source, made_at: world.now, ask });
    } else if world.state.bodies.get(source).is_some() {
        world.hold_up(source, Budget::Areas);
    }
}

/// A late blow from a fight that is over must not land. A new maximum HP, or the like, still holds.
pub(crate) fn withdraw_requests(world: &mut World, id: EntityId) {
    world
        .state
        .requests
        .waiting
        .retain(|request| request.source != id || (request.id == 0 && matches!(request.ask, Wanted::Word(_))));
}

#[inline(always)]
fn ask(world: &mut World, source: EntityId, ask: Wanted) {
    let (requests, link) = (&mut world.state.requests, &mut world.state.brains[source].link);
    // A player waits for no answer.
    let id = if world.state.bodies[source].is_player() { 0 } else { requests.next_id() };
    requests.waiting.push_back(Pending { id, source, made_at: world.now, ask });
    link.last_request = id;
    link.quiet_until = world.now + Millis(PATIENCE.0 << link.undone.min(DOUBLINGS_MAX));
    link.undone = link.undone.saturating_add(1);
}

pub(crate) fn deliver_answers(world: &mut World) {
    let state = &mut *world.state;
    for answer in state.requests.answers.drain(..) {
        if state.bodies.get(answer.to).is_some() {
            let brain = &mut state.brains[answer.to];
            brain.is_area_late = false;
            let link = &mut brain.link;
            // Even a late answer shows that the referee is there.
            link.undone = 0;
            if link.is_latest(answer.request) {
                link.quiet_until = 0;
            }
        }
    }
}
