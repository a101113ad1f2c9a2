//! Spending a tick's budgets. Content can ask for work without end, and a tick must still end on time.
//!
//! Work that has begun is finished, so a budget is overdrawn by one signal, area or thought at most.

use strum::EnumCount;

use super::World;
use crate::messages::EntityId;
use crate::store::Budget;

/// So far in this tick.
#[derive(Debug, Default)]
pub(crate) struct Spending {
    spent: [u64; Budget::COUNT],
    /// The grid's count of neighbours as thinking began.
    neighbours_before: u64,
    /// How often each budget has held a monster up.
    pub waits: [u32; Budget::COUNT],
}

impl World<'_> {
    pub fn start_counting_neighbours(&mut self) {
        self.output.spending.neighbours_before = self.index.grid.scanned();
    }

    pub fn spend(&mut self, budget: Budget, amount: usize) {
        self.output.spending.spent[budget as usize] += amount as u64;
    }

    #[inline]
    pub fn has_spent(&self, budget: Budget) -> bool {
        let spent = match budget {
            Budget::Neighbours => self.index.grid.scanned() - self.output.spending.neighbours_before,
            _ => self.output.spending.spent[budget as usize],
        };
        spent >= budget.allowance(self.state.slots.len())
    }

    /// Whoever has waited longest goes first in the next tick. An area waits among the referee's requests.
    pub fn hold_up(&mut self, id: EntityId, budget: Budget) {
        let brain = &mut self.state.brains[id];
        if budget == Budget::Areas {
            brain.is_area_late = true;
        } else if brain.held_up_by.is_none() {
            brain.held_up_by = Some(budget);
            self.state.budget_queue.push_back(id);
        }
        self.output.spending.waits[budget as usize] += 1;
    }
}
