//! Reserving the slots of things. Only this module does, so each body and the index stay in step.

use aggrod_content::internals::{Marker, On};

use super::triggers;
use crate::index::SlotKey;
use crate::messages::{EntityId, EventKind};
use crate::store::{Occurrence, Plan, Seat};
use crate::world::World;

pub(crate) fn reserve(world: &mut World, id: EntityId, seat: Seat) {
    release(world, id);
    world.index.seats.insert(SlotKey::of(seat.marker, seat.slot), id);
    world.state.bodies[id].extras_mut().seat = Some(seat);
}

pub(crate) fn release(world: &mut World, id: EntityId) {
    if let Some(seat) = world.state.bodies[id].extras.as_mut().and_then(|extras| extras.seat.take()) {
        world.index.seats.remove(&SlotKey::of(seat.marker, seat.slot));
        if seat.since.is_some() {
            world.emit(id, EventKind::Renewed);
        }
    }
}

/// Changes one of its plans, or all, and with them the slots that it counts on.
pub(crate) fn change_plans(world: &mut World, id: EntityId, change: impl FnOnce(&mut Vec<Plan>)) {
    let Some(graphs) = &mut world.state.brains[id].graphs else { return };
    let slots =
        |plan: &Plan| plan.bookings.iter().map(|booking| SlotKey::of(booking.marker, booking.slot)).collect::<Vec<_>>();
    graphs.plans.iter().flat_map(slots).for_each(|slot| _ = world.index.bookings.remove(&slot));
    change(&mut graphs.plans);
    world.index.bookings.extend(graphs.plans.iter().flat_map(slots).map(|slot| (slot, id)));
}

/// For a stun, a reset or a death.
pub(crate) fn release_all(world: &mut World, id: EntityId) {
    release(world, id);
    change_plans(world, id, Vec::clear);
}

/// Raises an event under the marker's id, and under its set.
pub(crate) fn tell_of(world: &mut World, id: EntityId, on: On, marker: &Marker) {
    for name in marker.set.into_iter().chain([marker.id]) {
        triggers::raise(world, id, Occurrence::of(on.with(name)).with(marker.number.into()));
    }
}
