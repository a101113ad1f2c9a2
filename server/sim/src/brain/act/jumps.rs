//! Teleports by a monster's own choice: its own, and its summons'.

use aggrod_content::Rule;

use super::modes;
use crate::brain::record;
use crate::world::{Ids, World};
use crate::{Cause, Decision, EntityId, Reason, movement, swing};

/// It keeps its wounds, and is at home where it lands.
pub(super) fn teleport(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let (map, body) = (&world.index.map, &mut world.state.bodies[id]);
    let to =
        body.dice.scatter(map, body.position, aggrod_nav::Spread::Radius(rule.radius)).find(|&spot| !map.is_safe(spot));
    record(world, id, Decision::Teleport, reason, rule.line);
    if world.state.bodies[id].mode.is_engaged() {
        modes::stand_down(world, id, Reason::of(Cause::Teleported));
    }
    if let Some(to) = to {
        swing::cancel(world, id);
        movement::teleport(world, id, to);
        world.state.brains[id].home = to;
    }
}

pub(super) fn recall(world: &mut World, id: EntityId, rule: &Rule, reason: Reason) {
    let (bodies, centre) = (&world.state.bodies, world.state.bodies[id].position);
    let strays: Ids = bodies[id]
        .summons
        .iter()
        .copied()
        .filter(|&summon| bodies[summon].position.distance(centre) > rule.radius)
        .collect();
    record(world, id, Decision::Recall { count: strays.len() as u32 }, reason, rule.line);
    for summon in strays {
        let to = world.state.bodies[id].dice.place_near(&world.index.map, centre, rule.radius);
        swing::cancel(world, summon);
        movement::teleport(world, summon, world.index.map.advance(centre, to));
    }
}
