//! The kinds of work of which one tick does only so much.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Budget {
    /// Counts each monster that a signal reaches.
    Signals,
    /// Counts each one whom an area lands on.
    Areas,
    /// Counts each node that a graph enters.
    GraphSteps,
    /// Counts each one whom a thought measures against a radius.
    Neighbours,
    /// Counts each step that a planner tries.
    Planning,
}

impl Budget {
    /// For one tick of a zone whose spawns have so many places.
    pub fn allowance(self, places: usize) -> u64 {
        let (base, per_place) = match self {
            Budget::Signals => (20_000, 1),
            Budget::Areas => (5_000, 0),
            Budget::GraphSteps => (50_000, 20),
            Budget::Neighbours => (500_000, 20),
            Budget::Planning => (10_000, 1),
        };
        base + per_place * places as u64
    }

    /// For `why`.
    pub fn describe(self, places: usize) -> String {
        let (what, unit) = match self {
            Budget::Signals => ("its signal waits its turn", "receivers of signals"),
            Budget::Areas => ("its area lands late or not at all", "targets of areas"),
            Budget::GraphSteps => ("its graph waits its turn", "graph steps"),
            Budget::Neighbours => ("it waits its turn to think", "neighbours looked at"),
            Budget::Planning => ("it waits its turn to plan", "steps tried by planners"),
        };
        format!("{what}, as the zone has spent its budget of {} {unit} in a tick", self.allowance(places))
    }
}
