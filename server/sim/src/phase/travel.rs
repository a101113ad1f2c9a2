//! Everyone with a route moves to where it puts them at this tick.

use crate::host::legs;
use crate::movement;
use crate::world::World;

pub(crate) fn travel(world: &mut World) {
    const BITS: usize = usize::BITS as usize;
    // A word at a time, because a step can stop others from walking.
    for word in 0..world.index.walkers.as_slice().len() {
        let mut bits = world.index.walkers.as_slice()[word];
        while bits != 0 {
            step(world, word * BITS + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

fn step(world: &mut World, index: usize) {
    if world.terms().host_moves {
        return legs::check_progress(world, world.state.bodies.at(index).id);
    }
    let body = world.state.bodies.at_mut(index);
    let Some(route) = &mut body.route else { return };
    let (position, has_arrived) = route.advance(world.state.tick, world.state.tick_rate);
    let id = body.id;
    if has_arrived {
        body.route = None;
        world.index.walkers.remove(index);
    }
    // Rounding can put a point a hair inside a wall that the route only brushes.
    if world.index.map.is_walkable(position) {
        movement::place(world, id, position);
    }
}
