//! Everyone with a route moves to where it puts them at this tick.

use crate::body::{facing, movement};
use crate::hosted;
use crate::world::{World, prefetch};

pub(crate) fn travel(world: &mut World) {
    // A word at a time, because a step can stop others from walking.
    for word in 0..world.index.walkers.as_slice().len() {
        walkers_in(world, word + 1).for_each(|index| prefetch::route(world.state.bodies.at(index)));
        walkers_in(world, word).for_each(|index| step(world, index));
    }
}

fn walkers_in(world: &World, word: usize) -> impl Iterator<Item = usize> + use<> {
    let bits = world.index.walkers.as_slice().get(word).copied().unwrap_or(0);
    let rests = std::iter::successors(Some(bits), |&bits| Some(bits & bits.wrapping_sub(1)));
    rests.take_while(|&bits| bits != 0).map(move |bits| word * usize::BITS as usize + bits.trailing_zeros() as usize)
}

fn step(world: &mut World, index: usize) {
    if world.state.terms().host_moves {
        return hosted::check_progress(world, world.state.bodies.at(index).id);
    }
    let body = world.state.bodies.at_mut(index);
    let Some(route) = &mut body.route else { return };
    let (position, has_arrived) = route.advance(world.state.tick, world.state.tick_rate);
    let id = body.id;
    if has_arrived {
        facing::keep(world, id);
        world.state.bodies[id].route = None;
        world.index.walkers.remove(index);
        movement::end_crossing(world, id);
    }
    // Rounding can put a point a hair inside a wall that the route only brushes.
    if world.map_of(id).is_walkable(position) || world.state.bodies[id].landing().is_some() {
        movement::place(world, id, position);
    }
}
