//! Bars such as mana. Each is held as it was at its last change, so one that fills costs nothing in a tick.

use aggrod_content::tables::ResourceRow;
use aggrod_content::{Key, Skill};

use super::encounters;
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Resource};
use crate::port;
use crate::world::World;

/// Gives it these and no others. One that it has already, or shares with its encounter, keeps its value.
pub(crate) fn equip(world: &mut World, id: EntityId, wanted: &[Key]) {
    if wanted.is_empty() && world.state.bodies[id].extras.is_none() {
        return;
    }
    let bar = |&name: &Key| {
        let row = world.catalog.find(|content| content.resources.get(&name))?;
        let mut holders = [id].into_iter().chain(encounters::sharers(world, id, |row| row.resources.contains(&name)));
        let held = holders.find_map(|holder| world.state.bodies[holder].resource(name, world.now));
        let value = held.unwrap_or(row.start.of(row.maximum).into()).min(row.maximum.into());
        Some((Resource { id: name, value, maximum: row.maximum, regen: regen_of(world, id, row) }, world.now))
    };
    world.state.bodies[id].extras_mut().resources = wanted.iter().filter_map(bar).collect();
}

fn regen_of(world: &World, id: EntityId, row: &ResourceRow) -> f32 {
    let body = &world.state.bodies[id];
    if row.regen_when_calm || body.is_player() || body.mode.is_engaged() { row.regen } else { 0.0 }
}

/// For a monster whose fight has begun or ended.
pub(crate) fn follow_mode(world: &mut World, id: EntityId) {
    let Some(extras) = &world.state.bodies[id].extras else { return };
    for (at, bar) in extras.resources_at(world.now).enumerate().collect::<Vec<_>>() {
        let row = world.catalog.find(|content| content.resources.get(&bar.id));
        if let Some(regen) = row.map(|row| regen_of(world, id, row)).filter(|&regen| regen != bar.regen) {
            world.state.bodies[id].extras_mut().resources[at].0.regen = regen;
            set_own(world, id, bar.id, bar.value);
        }
    }
}

/// For a reset.
pub(crate) fn refill(world: &mut World, id: EntityId) {
    for &name in &world.kind_of(id).resources {
        if let Some(row) = world.catalog.find(|content| content.resources.get(&name)) {
            set_own(world, id, name, row.start.of(row.maximum).into());
        }
    }
}

pub(crate) fn pay(world: &mut World, id: EntityId, skill: &Skill) {
    for &(name, price) in &skill.prices {
        // A hosted zone pays for its monsters itself.
        let is_told = world.state.bodies[id].is_player();
        add(world, id, name, -f64::from(price), is_told);
    }
}

/// Nothing happens to someone who lacks the bar. `is_ruling` is true for what a host would have to report.
pub(crate) fn add(world: &mut World, id: EntityId, resource: Key, amount: f64, is_ruling: bool) {
    let Some(value) = world.state.bodies[id].resource(resource, world.now).map(|value| value + amount) else { return };
    port::transcribe(world, |names| Some(Fact::Resource { id: names.of(id).filter(|_| is_ruling)?, resource, value }));
    set(world, id, resource, value);
}

pub(crate) fn set(world: &mut World, id: EntityId, name: Key, value: f64) {
    for holder in [id].into_iter().chain(encounters::sharers(world, id, |row| row.resources.contains(&name))) {
        set_own(world, holder, name, value);
    }
}

fn set_own(world: &mut World, id: EntityId, name: Key, value: f64) {
    let mut bars = world.state.bodies[id].extras.iter_mut().flat_map(|extras| &mut extras.resources);
    if let Some((bar, since)) = bars.find(|(bar, _)| bar.id == name) {
        (bar.value, *since) = (value.clamp(0.0, bar.maximum.into()), world.now);
        let event = EventKind::Resource(*bar);
        world.emit(id, event);
        world.cancel_sleep(id);
    }
}
