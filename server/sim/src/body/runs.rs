//! Changes to a monster's variables, and to its graphs from outside them.

use aggrod_content::internals::Footing;
use aggrod_content::{Key, NUMBER_MAX, Type};

use super::{aggro, encounters, movement, seats};
use crate::messages::{EntityId, Mode};
use crate::senses::Mind;
use crate::store::{Graphs, Occurrence};
use crate::world::World;

pub(crate) fn of<'w>(world: &'w mut World, id: EntityId) -> Option<&'w mut Graphs> {
    world.state.brains[id].graphs.as_deref_mut()
}

/// Starts the errand of a rule, in this same thought.
pub(crate) fn call(world: &mut World, id: EntityId, number: usize, event: Option<Occurrence>) {
    if let Some(run) = of(world, id).map(|graphs| &mut graphs.runs[number]) {
        (run.is_called, run.ticked_at, run.event) = (true, None, event.map(Box::new));
    }
}

/// Ends the walk of whoever had the body: a task, or the monster's own style.
pub(crate) fn free_body(world: &mut World, id: EntityId) {
    seats::release(world, id);
    let is_led = Mind::of(world.scene(), id).is_led_by_graph();
    if let Some(graphs) = of(world, id) {
        (graphs.mover, graphs.footing) = (None, if is_led { graphs.footing } else { Footing::Free });
    }
    let body = &world.state.bodies[id];
    // A flight or a charge is no task's walk.
    if matches!(body.mode, Mode::Idle | Mode::Fighting) && body.swing.is_none() && body.landing().is_none() {
        movement::stop(world, id);
        aggro::release_place(world, id);
        world.state.fights[id].is_backing_off = false;
    }
}

/// For a reset or a death, which have stopped the body already.
pub(crate) fn restart(world: &mut World, id: EntityId) {
    if world.state.bodies[id].is_player() {
        return;
    }
    let transitions = of(world, id).map(|graphs| std::mem::take(&mut graphs.transitions));
    start_afresh(world, id);
    if let Some((graphs, transitions)) = of(world, id).zip(transitions) {
        graphs.transitions = transitions;
    }
}

pub(crate) fn start_afresh(world: &mut World, id: EntityId) {
    seats::release_all(world, id);
    if let Some(extras) = world.state.bodies[id].extras.as_mut().and_then(|extras| extras.hosted.as_mut()) {
        extras.questions.clear();
    }
    let kind = world.kind_of(id);
    world.state.brains[id].graphs = Graphs::fresh(kind);
    world.state.variables[id] = kind.variables.iter().map(|variable| variable.start).collect();
}

/// Nothing happens unless it is a living monster with that variable, and the value is a number.
pub(crate) fn set_variable(world: &mut World, id: EntityId, name: &str, value: f64) {
    if world.state.bodies.get(id).is_some_and(|body| body.is_alive() && !body.is_player()) && !value.is_nan() {
        if let Some(variable) = world.kind_of(id).variables.iter().find(|variable| variable.name == name) {
            let value = if variable.kind == Type::Flag { (value != 0.0).into() } else { value };
            store(world, id, variable.name, value.clamp(-NUMBER_MAX, NUMBER_MAX) + 0.0);
        }
        world.wake(id);
    }
}

pub(crate) fn store(world: &mut World, id: EntityId, name: Key, value: f64) {
    store_own(world, id, name, value);
    encounters::share_variable(world, id, name, value);
}

pub(crate) fn store_own(world: &mut World, id: EntityId, name: Key, value: f64) {
    if let Some(at) = world.kind_of(id).variables.iter().position(|variable| variable.name == name) {
        world.state.variables[id][at] = value;
    }
}
