//! Runs a monster's graphs. The interpreter says which task is next, `decide` what that task wants, and `act` does it.

mod host;
mod tasks;

use aggrod_content::internals::Footing;
use aggrod_content::{Duty, Key, NUMBER_MAX, Trigger, Type};
use aggrod_graph::Status;
use host::Steering;

use super::decide::Intent;
use super::{Mind, act, aggro, record, triggers};
use crate::state::{Graphs, Mode};
use crate::world::World;
use crate::{Cause, Decision, EntityId, Reason, movement};

fn of<'w>(world: &'w mut World, id: EntityId) -> Option<&'w mut Graphs> {
    world.state.brains[id].graphs.as_deref_mut()
}

/// Gives one of its graphs its tick of this thought or, if that graph's time is over, stops it.
pub(super) fn run(world: &mut World, id: EntityId, number: usize) {
    let ((duty, graph), now) = (&world.kind_of(id).graphs[number], world.now);
    let is_wanted = Mind::of(world.scene(), id).wants_graph(number);
    let Some(run) = of(world, id).map(|graphs| &mut graphs.runs[number]) else { return };
    run.ticked_at = Some(now);
    let (mut place, events) = (std::mem::take(&mut run.place), std::mem::take(&mut run.events));
    let mut host = Steering { world, id, run: number as u32, events: &events, events_read: 0, gives_up: None };
    let mut status = Status::Running;
    match duty {
        _ if !is_wanted => {
            graph.nodes.abort(&mut place, &mut host);
            place.clear();
        }
        Duty::Main => graph.nodes.repeat(&mut place, &mut host),
        _ => status = graph.nodes.tick(&mut place, &mut host),
    }
    let gives_up = host.gives_up;
    if world.kind_of(id).asks_about_states
        && let Some(graphs) = of(world, id)
    {
        // Only now is it known which inner machines have been aborted.
        graphs.states.retain(|&(run, _)| run as usize != number);
        graphs.states.extend(
            graph.nodes.active(&place).iter().filter_map(|step| Some((number as u32, step.state?.0.label.text))),
        );
    }
    if let Some(run) = of(world, id).map(|graphs| &mut graphs.runs[number]) {
        (run.place, run.is_called) = (place, run.is_called && status == Status::Running);
    }
    match (gives_up, duty, status) {
        (Some(reason), ..) => _ = act::act(world, id, Intent::GiveUp(reason)),
        (_, Duty::Script, Status::Success) => triggers::raise(world, id, Trigger::Scripted(graph.id)),
        (_, Duty::Errand, Status::Success | Status::Failure) => {
            let decision = Decision::Finish { graph: graph.id, has_succeeded: status == Status::Success };
            record(world, id, decision, Reason::of(Cause::NodeEnded).at(&graph.nodes.root().label), None);
        }
        _ => {}
    }
}

/// Starts the errand of a rule, in this same thought.
pub(super) fn call(world: &mut World, id: EntityId, number: usize) {
    if let Some(run) = of(world, id).map(|graphs| &mut graphs.runs[number]) {
        (run.is_called, run.ticked_at) = (true, None);
    }
}

/// Ends the walk of whoever had the body: a task, or the monster's own style.
pub(super) fn free_body(world: &mut World, id: EntityId) {
    let is_led = Mind::of(world.scene(), id).is_led_by_graph();
    if let Some(graphs) = of(world, id) {
        (graphs.mover, graphs.footing) = (None, if is_led { graphs.footing } else { Footing::Free });
    }
    let body = &world.state.bodies[id];
    // A flight or a charge is no task's walk.
    if matches!(body.mode, Mode::Idle | Mode::Fighting) && body.swing.is_none() {
        movement::stop(world, id);
        aggro::release_place(world, id);
        world.state.brains[id].fight.is_backing_off = false;
    }
}

/// For a reset or a death, which have stopped the body already.
pub(crate) fn restart(world: &mut World, id: EntityId) {
    let Some(old) = world.state.brains[id].graphs.take() else { return };
    world.state.brains[id].graphs = Graphs::fresh(world.kind_of(id));
    of(world, id).into_iter().for_each(|graphs| graphs.transitions.clone_from(&old.transitions));
}

/// Keeps an event for the next tick of each graph that asks about it.
pub(super) fn hear(world: &mut World, id: EntityId, event: Trigger) {
    for (number, (_, graph)) in world.kind_of(id).graphs.iter().enumerate() {
        let is_heard = graph.events.contains(&event) && Mind::of(world.scene(), id).wants_graph(number);
        if let Some(run) = of(world, id).map(|graphs| &mut graphs.runs[number]).filter(|_| is_heard) {
            run.events.extend((!run.events.contains(&event)).then_some(event));
        }
    }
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

fn store(world: &mut World, id: EntityId, name: Key, value: f64) {
    let at = world.kind_of(id).variables.iter().position(|variable| variable.name == name);
    if let Some((graphs, at)) = of(world, id).zip(at) {
        graphs.variables[at] = value;
    }
}
