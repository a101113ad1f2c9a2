//! Content's own questions to a host. With no host, each runs out.

use aggrod_content::internals::On;
use aggrod_content::{Key, Millis};

use super::triggers;
use crate::messages::EntityId;
use crate::messages::host::Ask;
use crate::port;
use crate::store::{Body, Occurrence, Question};
use crate::world::World;

/// Of one monster. Closed ones make room.
const QUESTIONS_MAX: usize = 32;

pub(crate) fn of(body: &Body) -> &[Question] {
    body.host_extras().map_or(&[], |extras| &extras.questions)
}

pub(crate) fn has_room(body: &Body) -> bool {
    of(body).iter().filter(|question| question.is_open()).count() < QUESTIONS_MAX
}

pub(crate) fn ask(
    world: &mut World,
    id: EntityId,
    name: Key,
    subject: Option<EntityId>,
    values: Vec<(Key, f64)>,
    deadline: Millis,
) {
    let request = world.state.requests.next_id();
    let questions = &mut world.state.bodies[id].host_extras_mut().questions;
    if let Some(oldest) = questions.iter().position(|own| !own.is_open()).filter(|_| questions.len() >= QUESTIONS_MAX) {
        questions.remove(oldest);
    }
    questions.push(Question { id: request, name, subject, until: world.now + deadline, outcome: None });
    let subject = subject.and_then(|subject| port::host_id(world, subject));
    port::send_request(world, request, id, Ask::Question { name, subject, values, deadline });
}

/// Closes each open one that `is_meant`.
pub(crate) fn close(
    world: &mut World,
    id: EntityId,
    is_meant: impl Fn(&Question) -> bool,
    is_yes: bool,
    values: &[(Key, f64)],
) {
    while let Some(at) = of(&world.state.bodies[id]).iter().position(|own| own.is_open() && is_meant(own)) {
        let question = &mut world.state.bodies[id].host_extras_mut().questions[at];
        let on = if is_yes { On::Answered } else { On::Unanswered };
        let event = Occurrence { source: question.subject, ..Occurrence::of(on.with(question.name)) }.carrying(values);
        question.outcome = Some(event.clone());
        triggers::wake_for(world, id, event);
    }
}

pub(crate) fn expire(world: &mut World, id: EntityId) {
    let now = world.now;
    close(world, id, |question| question.until <= now, false, &[]);
}
