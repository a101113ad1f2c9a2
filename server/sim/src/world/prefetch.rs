//! Hints to the processor of what a loop will soon need. A large zone does not fit in the cache, and would spend most of
//! a tick waiting for one line of memory after another. None of this changes what happens.

use prefetch_index::prefetch_index;

use super::World;
use crate::messages::EntityId;
use crate::store::Body;

/// How many entities ahead a loop asks: for what an id leads to, for what that leads to, and for two steps further.
pub(crate) const FAR: usize = 24;
pub(crate) const NEAR: usize = 12;
pub(crate) const NEXT: usize = 6;
pub(crate) const LAST: usize = 3;

fn line<T>(field: &T) {
    prefetch_index(std::slice::from_ref(field), 0);
}

/// Whether it is there and due, where it is, and its swing.
pub(crate) fn head(body: &Body) {
    line(&body.id);
    line(&body.max_hp);
    line(&body.role);
}

pub(crate) fn body(body: &Body) {
    head(body);
    line(&body.attacked_at);
    line(&body.statuses);
    line(&body.listed_by);
}

pub(crate) fn route(body: &Body) {
    line(&body.id);
    line(&body.role);
    line(&body.route);
    line(&body.statuses);
    line(&body.listed_by);
}

/// What the landing or the end of its swing writes.
pub(crate) fn swinger(world: &World, id: EntityId) {
    line(&world.state.brains[id].link);
    line(&world.state.fights[id].active_at);
    line(&world.state.fights[id].effort.landed_at);
}

/// All that a thought reads of the thinker and its target.
pub(crate) fn thinker(world: &World, id: EntityId) {
    let (own, brain, fight) = (&world.state.bodies[id], &world.state.brains[id], &world.state.fights[id]);
    body(own);
    line(&brain.kind);
    line(&brain.link);
    line(&brain.ties);
    line(&fight.aggro);
    line(&fight.perceived_at);
    line(&fight.kite_ready_at);
    line(&fight.effort.tether);
    if let Some(target) = own.target.and_then(|target| world.state.bodies.place_of(target)) {
        body(target);
    }
}

/// What its fight and its brain point to.
pub(crate) fn thinkers_heap(world: &World, own: &Body) {
    // Asking the list itself for its length would wait for it.
    if !world.kind_of(own.id).ai.rules.is_empty() {
        [0, 1, 2, 3].into_iter().for_each(|at| prefetch_index(&world.state.fights[own.id].rules, at));
    }
    if let Some(graphs) = &world.state.brains[own.id].graphs {
        line(&graphs.runs);
        line(&graphs.mover);
        line(&graphs.body_taken_at);
        line(&graphs.plan_awaited_at);
        line(&graphs.footing);
    }
}

pub(crate) fn runs(world: &World, id: EntityId) {
    if let Some(graphs) = &world.state.brains[id].graphs {
        prefetch_index(&graphs.runs, 0);
        prefetch_index(&graphs.runs, 1);
    }
}
