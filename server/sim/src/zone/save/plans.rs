//! Plans, into a checkpoint and out of it.

use aggrod_content::internals::{Planner, Planning};
use aggrod_content::{Key, Monster};
use aggrod_graph::plan::Set;
use aggrod_graph::plan::tasks::Item;

use crate::format::{pb, point};
use crate::store::{Basis, Booking, Plan, TaskId};

pub(super) fn capture(plan: &Plan, node: pb::Task, mut name: impl FnMut(Key) -> u32) -> pb::Plan {
    let Plan {
        node: _,
        ref items,
        done,
        goal,
        chosen,
        ref bookings,
        basis: Basis { inputs, blocked },
        stamp,
        failed,
        failed_until,
    } = *plan;
    let item = |item: &Item| match *item {
        Item::Step(step) => 2 * u32::from(step),
        Item::Method(method) => 2 * u32::from(method) + 1,
    };
    let booking =
        |&Booking { item, marker, slot }: &Booking| pb::plan::Booking { item: item as u32, marker: name(marker), slot };
    let [failed, inputs, blocked] = [failed, inputs, blocked].map(|set| set.0.to_le_bytes().to_vec());
    let (items, bookings) = (items.iter().map(item).collect(), bookings.iter().map(booking).collect());
    pb::Plan {
        node: Some(node),
        items,
        done: done as u32,
        goal: goal as u32,
        chosen: chosen.map(point),
        bookings,
        failed,
        failed_until,
        inputs,
        blocked,
        stamp,
    }
}

/// `None` unless it fits its planner.
pub(super) fn restore(
    saved: pb::Plan,
    node: TaskId,
    kind: &Monster,
    name: impl Fn(u32) -> Option<Key>,
) -> Option<Plan> {
    let (planner, _) = kind.graphs[node.run as usize].1.nodes.nodes().nth(node.node as usize)?.planner::<Planner>()?;
    let (methods, goals) = match &planner.planning {
        Planning::Tasks { methods, .. } => (methods.len(), 1),
        Planning::Goals { goals, .. } => (0, goals.len()),
        Planning::Prediction(_) => (0, 1),
    };
    let item = |&item: &u32| match (item % 2, item as usize / 2) {
        (0, step) => (step < planner.steps.len()).then_some(Item::Step(step as u8)),
        (_, method) => (method < methods).then_some(Item::Method(method as u8)),
    };
    let booking = |booking: &pb::plan::Booking| {
        Some(Booking { item: booking.item as usize, marker: name(booking.marker)?, slot: booking.slot })
    };
    let set = |bytes: &[u8]| Some(Set(u128::from_le_bytes(bytes.try_into().ok()?)));
    Some(Plan {
        node,
        items: saved.items.iter().map(item).collect::<Option<_>>()?,
        done: Some(saved.done as usize).filter(|&done| done <= saved.items.len())?,
        goal: Some(saved.goal as usize).filter(|&goal| goal < goals)?,
        chosen: saved.chosen.map(super::restore::point),
        bookings: saved.bookings.iter().map(booking).collect::<Option<_>>()?,
        basis: Basis { inputs: set(&saved.inputs)?, blocked: set(&saved.blocked)? },
        stamp: saved.stamp,
        failed: set(&saved.failed)?,
        failed_until: saved.failed_until,
    })
}
