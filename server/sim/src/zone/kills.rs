//! A zone's kills and respawn timers, and bringing a restored zone up to date with them.

use super::Zone;
use crate::messages::{EntityId, Kill, Removal, Timer};
use crate::population;
use crate::population::kills;
use crate::store::{Slot, Stage};

impl Zone {
    /// Those of the last tick.
    pub fn kills(&self) -> &[Kill] {
        &self.output.kills
    }

    /// Those that are running.
    pub fn timers(&self) -> impl Iterator<Item = Timer> {
        let strays = self.state.stray_timers.iter().copied().filter(|timer| timer.due_at > self.now());
        self.state.slots.iter().filter_map(kills::timer_of).chain(strays)
    }

    /// For a zone that was just opened or restored: takes away a monster that is known to have died since. No rule of
    /// its fires, and it is no kill.
    pub fn remove_killed(&mut self, id: EntityId) {
        if self.state.bodies.get(id).is_some_and(|body| !body.is_player()) {
            let world = &mut self.world();
            population::roll_respawn(world, id, world.now);
            population::remove(world, id, Removal::Corpse);
        }
    }

    /// For a zone that was just opened or restored: empties a place until then. If there is no such place, the timer
    /// runs on in case later content has one.
    pub fn set_timer(&mut self, timer: Timer) {
        let rows = &self.definition().spawns;
        let row = rows.binary_search_by(|row| row.id.as_str().cmp(&timer.spawn)).ok();
        let place = |slot: &Slot| (slot.row as usize, slot.ordinal);
        let Some(slot) = row.and_then(|row| self.state.slots.binary_search_by_key(&(row, timer.ordinal), place).ok())
        else {
            self.state.stray_timers.retain(|old| (old.spawn, old.ordinal) != (timer.spawn, timer.ordinal));
            return self.state.stray_timers.push(timer);
        };
        // Its encounter was won after the checkpoint, and must not be won again.
        if let Some(name) = rows[self.state.slots[slot].row as usize].encounter {
            population::encounters::end(&mut self.world(), name, Stage::Won);
        }
        if let Some(occupant) = self.state.slots[slot].occupant {
            self.remove_killed(occupant);
        }
        self.state.slots[slot].lives = timer.lives;
        population::schedule_respawn(&mut self.world(), slot as u32, timer.due_at);
    }
}
