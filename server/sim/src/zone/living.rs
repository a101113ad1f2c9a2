//! A zone's variables, clock and spawn rows and its players' standing, from outside.

use std::sync::Arc;

use aggrod_content::{Content, Key, Millis, Variable};

use super::{OpenError, Zone, ZoneOptions};
use crate::body::zone_state;
use crate::messages::{EntityId, NEVER, PlayerId, Standing};
use crate::population::rows::{self, Hindrance};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clock {
    /// From 1.
    pub day: u64,
    pub hour: f64,
    pub is_night: bool,
    /// With none, it stands still.
    pub day_length: Option<Millis>,
}

impl Zone {
    pub fn clock(&self) -> Clock {
        let (scene, hours) = (self.scene(), self.scene().hours());
        Clock {
            day: ((hours / 24.0) as u64).saturating_add(1),
            hour: hours % 24.0,
            is_night: scene.is_night(),
            day_length: scene.zone.day_length,
        }
    }

    pub fn difficulty(&self) -> Option<Key> {
        self.scene().difficulty()
    }

    /// Each with its value, a flag's being 1 or 0.
    pub fn zone_variables(&self) -> impl Iterator<Item = (Variable, f64)> {
        self.content().zone_variables.iter().map(|&variable| (variable, self.scene().variable(None, variable.name)))
    }

    /// For one that asks only about the zone.
    #[doc(hidden)]
    pub fn evaluate_alone(&self, formula: &aggrod_content::Formula) -> f64 {
        self.scene().value_of(formula, None, None)
    }

    /// As content and operators have left it.
    pub fn standing(&self, player: PlayerId) -> Standing {
        self.state.reputes.get(&player).map(|repute| repute.at(self.now())).unwrap_or_default()
    }

    /// Whether someone exists only for some players.
    #[doc(hidden)]
    pub fn is_private(&self, id: EntityId) -> bool {
        self.state.bodies.get(id).is_some_and(|body| self.scene().privacy_of(body).is_some())
    }

    /// Whether two exist for one another. Someone who is gone does for all.
    #[doc(hidden)]
    pub fn meets(&self, one: EntityId, other: EntityId) -> bool {
        let bodies = &self.state.bodies;
        bodies.get(one).zip(bodies.get(other)).is_none_or(|(one, other)| self.scene().meets(one, other))
    }

    /// Each row of spawns that brings no monsters just now, and why.
    pub fn idle_spawns(&self) -> impl Iterator<Item = (Key, String)> {
        let spawns = self.definition().spawns.iter();
        spawns.filter_map(|spawn| Some((spawn.id, rows::hindrance(self.scene(), spawn)?.to_string())))
    }

    /// A zone to take another's place, as when its map has changed. It has that one's difficulty, variables, clock and
    /// switches, and its places roll their monsters as they did there. The caller gives it the respawn timers.
    pub fn open_after(
        old: &Zone,
        stopped_ms: u64,
        content: Arc<Content>,
        options: ZoneOptions,
    ) -> Result<Zone, OpenError> {
        let (was, id) = (&old.state, old.definition().id);
        Zone::open_with(content, &id, ZoneOptions { seed: was.seed, difficulty: was.difficulty, ..options }, |world| {
            world.state.zone_variables.clone_from(&was.zone_variables);
            if let Some((before, hosting)) = was.hosting.as_ref().zip(world.state.hosting.as_mut()) {
                hosting.killed = before.killed.keys().map(|&id| (id, world.now)).collect();
            }
            if was.clock.is_some() || old.definition().day_length.is_some() {
                zone_state::set_clock(world, old.scene().hours() + old.scene().hours_in(stopped_ms));
            }
            for (&player, repute) in &was.reputes {
                let left =
                    |until: u64| if until == NEVER { NEVER } else { world.now + until.saturating_sub(old.now()) };
                let tags = repute.tags.iter().map(|(&tag, &until)| (tag, left(until))).collect();
                world.state.reputes.insert(player, crate::store::Repute { tags, ..repute.clone() });
            }
            for before in &was.slots {
                let Some(row) = world.zone.spawn_number(&before.spawn) else { continue };
                let (spawn, off) = (&world.zone.spawns[row as usize], &mut world.state.off_spawns);
                _ = if was.off_spawns.contains(&spawn.id) { off.insert(spawn.id) } else { off.remove(&spawn.id) };
                let Some(at) = world.state.slots_of(row).nth(before.ordinal as usize) else { continue };
                let (slot, is_alive) =
                    (&mut world.state.slots[at], before.occupant.is_some_and(|id| was.bodies.living(id).is_some()));
                slot.lives = before.lives.saturating_sub(is_alive.into());
                if !is_alive && !before.is_waiting && rows::returns_with_master(spawn) {
                    slot.due_at = NEVER;
                }
            }
        })
    }

    /// For a zone that was just opened and given its timers: takes away those who would not have returned without a monster
    /// that is still dead.
    pub fn withhold_linked(&mut self) {
        let world = &mut self.world();
        loop {
            let linked = world.zone.spawns.iter().zip(0..).filter(|(spawn, _)| spawn.master.is_some());
            let bereft =
                linked.filter(|(spawn, _)| matches!(rows::hindrance(world.scene(), spawn), Some(Hindrance::Link(_))));
            let ids: Vec<_> = bereft.flat_map(|(_, row)| world.state.living_of(row)).map(|body| body.id).collect();
            if ids.is_empty() {
                return;
            }
            ids.into_iter().for_each(|id| rows::withhold(world, id));
        }
    }

    /// For a zone that was just restored: sets a variable as a kill since then has.
    #[doc(hidden)]
    pub fn restore_variable(&mut self, name: &str, value: f64) {
        zone_state::set_variable(&mut self.world(), name, value);
    }
}
