//! What a monster holds of one planner: its plan, and what would make it plan again.

use aggrod_content::Key;
use aggrod_graph::plan::Set;
use aggrod_graph::plan::tasks::Item;
use glam::Vec3;

use super::TaskId;
use crate::messages::Time;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The planner's node.
    pub node: TaskId,
    /// Empty with no plan.
    pub items: Vec<Item>,
    /// How many of those are done.
    pub done: usize,
    /// Of a planner that has goals.
    pub goal: usize,
    /// Of a prediction.
    pub chosen: Option<Vec3>,
    pub bookings: Vec<Booking>,
    pub basis: Basis,
    /// A hash of the values of its basis when it last planned. With none, it must plan.
    pub stamp: Option<u64>,
    /// Steps that are left out until `failed_until`.
    pub failed: Set,
    pub failed_until: Time,
}

/// What a search has looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Basis {
    /// Of the planner's inputs.
    pub inputs: Set,
    /// The steps that something other than a condition has kept from starting.
    pub blocked: Set,
}

/// A slot of a thing that a step of a plan is to use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Booking {
    /// That step's place in the plan.
    pub item: usize,
    pub marker: Key,
    pub slot: u32,
}

impl Plan {
    pub fn of(node: TaskId) -> Plan {
        let (items, bookings, basis, failed) = Default::default();
        Plan { node, items, done: 0, goal: 0, chosen: None, bookings, basis, stamp: None, failed, failed_until: 0 }
    }

    /// The one that is under way, or next.
    pub fn step(&self) -> Option<usize> {
        self.items[self.done..]
            .iter()
            .find_map(|item| if let Item::Step(step) = *item { Some(step.into()) } else { None })
    }

    pub fn failed_at(&self, now: Time) -> Set {
        if now < self.failed_until { self.failed } else { Set::EMPTY }
    }
}
