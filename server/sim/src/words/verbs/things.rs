//! The verbs that change the level.

use aggrod_content::Key;
use aggrod_content::internals::On;
use aggrod_content::internals::verbs::{CloseDoor, OpenDoor};

use super::{Attempt, Behaviour, Start, Started};
use crate::body::doors;
use crate::messages::{Decision, EntityId};
use crate::senses::Mind;
use crate::words::Blocker;
use crate::world::World;

impl Behaviour for OpenDoor {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_door(mind, self.door)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        move_door(world, id, self.door, true, start)
    }
}

impl Behaviour for CloseDoor {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_door(mind, self.door)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        move_door(world, id, self.door, false, start)
    }
}

fn check_door(mind: &Mind, door: Key) -> Result<EntityId, Blocker> {
    mind.scene.zone.level.door_number(&door).map(|_| mind.body.id).ok_or(Blocker::NoDoor(door))
}

fn move_door(world: &mut World, id: EntityId, door: Key, is_open: bool, start: &Start) -> Started {
    let started =
        start.announce(world, if is_open { Decision::OpenDoor { door } } else { Decision::CloseDoor { door } });
    let is_part_of_fight = world.state.bodies[id].mode.is_engaged() && start.trigger != Some(On::Reset.into());
    match world.zone.level.door_number(&door) {
        Some(door) if is_part_of_fight => doors::hold(world, door, is_open, Some(id)),
        Some(door) => doors::set(world, door, is_open),
        None => {}
    }
    started
}
