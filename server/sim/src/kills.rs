//! Kills and respawn timers: what must outlast a crash, and bringing a restored zone up to date with them.

use std::cmp::Reverse;

use aggrod_content::Key;
use smallvec::SmallVec;

use crate::state::{NEVER, Role, Slot};
use crate::world::World;
use crate::{EntityId, PlayerId, Removal, Time, Zone, population};

/// The death of a monster that is no summon or pet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kill {
    pub entity: EntityId,
    pub monster: Key,
    /// Who dealt the last blow, or whose pet or companion did.
    pub credit: Option<PlayerId>,
    pub timer: Option<Timer>,
    listed: SmallVec<[PlayerId; 4]>,
}

impl Kill {
    /// The players on its aggro list.
    pub fn listed(&self) -> &[PlayerId] {
        &self.listed
    }
}

/// When one place of a spawn row is filled again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub spawn: Key,
    pub ordinal: u32,
    /// How many the place has held, on which the next one's rolls depend.
    pub lives: u32,
    pub due_at: Time,
}

fn timer_of(slot: &Slot) -> Option<Timer> {
    (slot.due_at != NEVER).then_some(Timer {
        spawn: slot.spawn,
        ordinal: slot.ordinal,
        lives: slot.lives,
        due_at: slot.due_at,
    })
}

/// Once its respawn is rolled, and while it still has its aggro list.
pub(crate) fn note(world: &mut World, entity: EntityId, credit: Option<EntityId>) {
    let (state, brain) = (&*world.state, &world.state.brains[entity]);
    let player = |id| match state.bodies.get(id).filter(|body| !body.is_pet())?.role {
        Role::Player(player) => Some(player),
        _ => None,
    };
    world.output.kills.push(Kill {
        entity,
        monster: state.bodies[entity].kind,
        credit: credit.and_then(player),
        timer: brain.slot.and_then(|slot| timer_of(&state.slots[slot as usize])),
        listed: brain.fight.aggro.iter().filter_map(|entry| player(entry.id)).collect(),
    });
}

pub(crate) fn run_timers_on(world: &mut World, ms: u64) {
    for (slot, number) in world.state.slots.iter_mut().zip(0..).filter(|(slot, _)| slot.due_at != NEVER) {
        slot.due_at = slot.due_at.saturating_sub(ms).max(world.now);
        world.index.respawns.push(Reverse((slot.due_at, number)));
    }
}

impl Zone {
    /// Those of the last tick.
    pub fn kills(&self) -> &[Kill] {
        &self.output.kills
    }

    /// Those that are running.
    pub fn timers(&self) -> impl Iterator<Item = Timer> {
        self.state.slots.iter().filter_map(timer_of)
    }

    /// For a zone that was just opened or restored: takes away a monster that is known to have died since. No rule of
    /// its fires, and it is no kill.
    pub fn strike_out(&mut self, id: EntityId) {
        if self.state.bodies.get(id).is_some_and(|body| !body.is_player()) {
            let world = &mut self.world();
            population::roll_respawn(world, id, world.now);
            population::remove(world, id, Removal::Corpse);
        }
    }

    /// For a zone that was just opened or restored: empties a place until then. It does nothing if there is no such place.
    pub fn set_timer(&mut self, timer: Timer) {
        let rows = &self.definition().spawns;
        let Ok(row) = rows.binary_search_by(|row| row.id.as_str().cmp(&timer.spawn)) else { return };
        let place = |slot: &Slot| (slot.row as usize, slot.ordinal);
        let Ok(slot) = self.state.slots.binary_search_by_key(&(row, timer.ordinal), place) else { return };
        self.state.slots[slot].occupant.into_iter().for_each(|id| self.strike_out(id));
        self.state.slots[slot].lives = timer.lives;
        population::book_respawn(&mut self.world(), slot as u32, timer.due_at);
    }
}
