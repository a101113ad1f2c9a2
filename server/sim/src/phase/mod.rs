//! The phases of a tick, in their order. Publishing comes after, in `zone::view`.

mod commands;
mod inputs;
mod steering;
mod think;
mod timers;
mod travel;

pub(crate) use inputs::inputs;
pub(crate) use think::think;
pub(crate) use timers::timers;
pub(crate) use travel::travel;

use crate::world::World;
use crate::{hosted, referee};

/// This tick's requests go to whichever side of the port the zone has.
pub(crate) fn resolve(world: &mut World) {
    if world.state.is_hosted() { hosted::hand_over(world) } else { referee::resolve(world) }
}
