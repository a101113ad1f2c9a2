//! Requests on their way out to a host.

use crate::messages::host::{Ask, HostId, Request};
use crate::messages::{EntityId, Time};
use crate::store::{OpenRequest, RequestKind, issued};
use crate::world::World;

/// A later answer changes nothing.
const ANSWER_TIME_MS: Time = 60_000;

/// Also for someone who has left in this tick.
pub(crate) fn host_id(world: &World, id: EntityId) -> Option<HostId> {
    world.state.hosting.as_ref()?.id_of(&world.state.bodies, id).or_else(|| world.output.departed.get(&id).copied())
}

/// For someone who is about to be removed. This tick's events still speak of them.
pub(crate) fn forget(world: &mut World, id: EntityId) {
    let (Some(own), Some(hosting)) = (host_id(world, id), &mut world.state.hosting) else { return };
    hosting.movements.remove(&id);
    hosting.old_decisions.remove(&id);
    hosting.ids.remove(&id).and_then(|own| hosting.entities.remove(&own));
    world.output.departed.insert(id, own);
}

pub(crate) fn note_killed(world: &mut World, id: EntityId) {
    if let (Some(own), Some(hosting)) = (host_id(world, id), &mut world.state.hosting) {
        hosting.note_killed(own, world.now);
    }
}

pub(crate) fn send_request(world: &mut World, request: u64, by: EntityId, ask: Ask) {
    if request == 0 {
        let monster = host_id(world, by).unwrap_or(issued(by));
        return world.output.requests.push(Request { id: 0, monster, ask, motive: None });
    }
    let (Some(monster), Some(hosting)) = (host_id(world, by), &mut world.state.hosting) else { return };
    while hosting.open.first_key_value().is_some_and(|(_, open)| open.made_at + ANSWER_TIME_MS < world.now) {
        hosting.open.pop_first();
    }
    let about = match ask {
        Ask::Use { .. } => Some(RequestKind::Use),
        Ask::Restore { .. } => Some(RequestKind::Restore),
        Ask::Walk { .. } => Some(RequestKind::Walk),
        Ask::Word(_) => Some(RequestKind::Word),
        Ask::Question { .. } => Some(RequestKind::Question),
        Ask::Spawn { .. } | Ask::Stop | Ask::Teleport { .. } => None,
    };
    if about == Some(RequestKind::Walk) {
        hosting.open.remove(&std::mem::replace(&mut hosting.movements.entry(by).or_default().request, request));
    }
    let target =
        if let Ask::Use { target: Some(target), .. } = ask { hosting.find(&world.state.bodies, target) } else { None };
    hosting.open.extend(about.map(|about| (request, OpenRequest { by, about, target, made_at: world.now })));
    world.output.requests.push(Request { id: request, monster, ask, motive: None });
}

/// For what goes out at once, and does not wait for the end of the tick as a blow does.
pub(super) fn ask_host(world: &mut World, by: EntityId, ask: Ask) {
    let request = world.state.requests.next_id();
    send_request(world, request, by, ask);
}
