//! Runs a monster's graphs. The interpreter says which task is next, and its verb does the rest.

mod host;
mod plans;
mod tasks;

use aggrod_content::Duty;
use aggrod_content::internals::On;
use aggrod_graph::Status;
use smallvec::SmallVec;

pub(crate) use self::tasks::IN_MODE;
use super::{Choice, reset, rules};
use crate::body::{record, runs, triggers};
use crate::brain::graphs::host::GraphHost;
use crate::brain::reset::Wish;
use crate::messages::{Cause, Decision, EntityId, Mode, Reason};
use crate::senses::Mind;
use crate::store::{Budget, Occurrence, Run};
use crate::tactics::{Flow, Intent};
use crate::world::World;

/// Each graph has one tick in a thought. When all have had it, a body that no task wants is let go.
pub(super) fn next(mind: &Mind) -> Option<Choice> {
    let (graphs, now) = (mind.brain.graphs.as_deref()?, Some(mind.scene.now));
    let is_due = |(number, run): (usize, &Run)| {
        if mind.wants_graph(number) { run.ticked_at != now } else { run.place.is_running() }
    };
    // What it was doing before its graph took over must end too.
    let is_astir = mind.is_led_by_graph() && mind.body.route.is_some() && mind.body.swing.is_none();
    let is_left = graphs.mover.is_some() || (is_astir && matches!(mind.body.mode, Mode::Idle | Mode::Fighting));
    let release = (is_left && graphs.body_taken_at != now).then_some(Choice::Act(Intent::FreeBody));
    graphs.runs.iter().enumerate().position(is_due).map(Choice::RunGraph).or(release)
}

/// The budget, if any, that keeps this graph from having a tick.
pub(super) fn spent_budget(world: &World, id: EntityId, number: usize) -> Option<Budget> {
    let signals = || world.kind_of(id).graphs[number].1.calls.iter().any(|call| rules::is_signal(call));
    match world.has_spent(Budget::GraphSteps) {
        true => Some(Budget::GraphSteps),
        false => (world.has_spent(Budget::Signals) && signals()).then_some(Budget::Signals),
    }
}

/// Gives one of its graphs its tick of this thought or, if that graph's time is over, stops it.
pub(super) fn run(world: &mut World, id: EntityId, number: usize) -> Flow {
    let ((duty, graph), now) = (&world.kind_of(id).graphs[number], world.now);
    let is_wanted = Mind::of(world.scene(), id).wants_graph(number);
    let Some(run) = runs::of(world, id).map(|graphs| &mut graphs.runs[number]) else { return Flow::Again };
    run.ticked_at = Some(now);
    let (mut place, mut events, event) = (std::mem::take(&mut run.place), Vec::<Occurrence>::new(), run.event.take());
    // One tick takes one event of each kind, so that three hits count three.
    run.events.retain(|event| {
        let is_repeat = events.iter().any(|taken| taken.trigger == event.trigger);
        events.extend((!is_repeat).then(|| event.clone()));
        is_repeat && is_wanted
    });
    if !run.events.is_empty() {
        run.ticked_at = None;
    }
    let is_steady = is_wanted && events.is_empty() && world.state.bodies[id].route.is_none();
    let before: Option<SmallVec<[u64; 16]>> = is_steady.then(|| SmallVec::from_slice(place.words()));
    let mut host = GraphHost {
        is_steady,
        world,
        id,
        run: number as u32,
        events: &events,
        event,
        events_read: 0,
        plans_made: 0,
        gives_up: None,
    };
    let mut status = Status::Running;
    match duty {
        _ if !is_wanted => {
            graph.nodes.abort(&mut place, &mut host);
            place.clear();
        }
        Duty::Main => graph.nodes.repeat(&mut place, &mut host),
        _ => status = graph.nodes.tick(&mut place, &mut host),
    }
    let GraphHost { gives_up, event, is_steady, .. } = host;
    let is_steady = is_steady && status == Status::Running && before.as_deref() == Some(place.words());
    if world.kind_of(id).asks_about_states
        && let Some(graphs) = runs::of(world, id)
    {
        // Only now is it known which inner machines have been aborted.
        graphs.states.retain(|&(run, _)| run as usize != number);
        graphs.states.extend(
            graph.nodes.active(&place).iter().filter_map(|step| Some((number as u32, step.state?.0.label.text))),
        );
    }
    if let Some(run) = runs::of(world, id).map(|graphs| &mut graphs.runs[number]) {
        (run.place, run.is_called) = (place, run.is_called && status == Status::Running);
        run.event = event;
        if *duty == Duty::Errand && !run.is_called {
            (run.events, run.event, run.ticked_at) = (Vec::new(), None, Some(now));
        }
    }
    match (gives_up, duty, status) {
        (Some(reason), ..) => reset::give_up(world, id, reason, Wish::OfContent),
        (_, Duty::Script, Status::Success) => triggers::raise(world, id, Occurrence::of(On::Scripted.with(graph.id))),
        (_, Duty::Errand, Status::Success | Status::Failure) => {
            let decision = Decision::Finish { graph: graph.id, has_succeeded: status == Status::Success };
            record(world, id, decision, Reason::of(Cause::NodeEnded).at(&graph.nodes.root().label), None);
        }
        _ => {}
    }
    if is_steady { Flow::Unchanged } else { Flow::Again }
}
