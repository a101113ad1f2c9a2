//! Teleports by a monster's own choice: its own, and its summons'.

use aggrod_content::internals::verbs::{Blink, Recall, Teleport};
use aggrod_nav::Spread;

use super::{Attempt, Behaviour, Start, Started, unless_casting};
use crate::body::{modes, movement, swing};
use crate::messages::{Cause, Decision, EntityId, Reason, Value};
use crate::senses::{GRACE_TIME, Mind};
use crate::words::{Blocker, places, unless};
use crate::world::{Ids, World};

/// Farther than any map reaches from its middle.
const ANY_WAY_METRES: f32 = 10_000.0;

impl Behaviour for Teleport {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        unless_casting(mind).map(|()| mind.body.id)
    }

    /// It keeps its wounds, and is at home where it lands.
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let spread = Spread::Radius(self.radius.as_ref().map_or(ANY_WAY_METRES, |radius| start.metres(world, radius)));
        let (map, from) = (world.index.map_for(&world.kind_of(id).way), world.state.bodies[id].position);
        let to = world.state.dice[id].scatter(map, from, spread).find(|&spot| !map.is_safe(spot));
        let started = start.announce(world, Decision::Teleport);
        if world.state.bodies[id].mode.is_engaged() {
            modes::stand_down(world, id, Reason::of(Cause::Teleported));
        }
        if let Some(to) = to {
            swing::cancel(world, id);
            movement::teleport(world, id, to);
            world.state.brains[id].home = to;
        }
        started
    }
}

impl Behaviour for Blink {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(places::ground(attempt, &self.to).is_none(), Blocker::NoPlace).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(to) = start.read(world, |attempt| places::ground(&attempt, &self.to)) else { return Started::Failed };
        let started = start.announce_word(world, [("to", Value::Point(to))]);
        swing::cancel(world, id);
        movement::teleport(world, id, to);
        if world.state.bodies[id].mode.is_engaged() {
            // The gap is its own doing.
            let fight = &mut world.state.fights[id];
            fight.leash_from = fight.leash_from.max(world.now + GRACE_TIME);
        }
        started
    }
}

fn strays(mind: &Mind, radius: f32) -> Ids {
    mind.body.summons.iter().copied().filter(|&summon| mind.distance_to(mind.other(summon).position) > radius).collect()
}

impl Behaviour for Recall {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(strays(mind, attempt.metres(&self.radius)).is_empty(), Blocker::NoStrays).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (centre, radius) = (world.state.bodies[id].position, start.metres(world, &self.radius));
        let strays = strays(&Mind::of(world.scene(), id), radius);
        let started = start.announce(world, Decision::Recall { count: strays.len() as u32 });
        for summon in strays {
            let map = world.index.map_for(&world.kind_of(summon).way);
            let Some(centre) = Some(centre).filter(|&at| map.is_walkable(at)).or_else(|| map.nearest_walkable(centre))
            else {
                continue;
            };
            let to = map.advance(centre, world.state.dice[id].place_near(map, centre, radius));
            swing::cancel(world, summon);
            movement::teleport(world, summon, to);
        }
        started
    }
}
