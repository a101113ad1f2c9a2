//! Casts as others see them: that one has begun, breaking it off, and locking its school.

use aggrod_content::internals::On;
use aggrod_content::{Key, Millis};

use super::{swing, triggers};
use crate::messages::host::Fact;
use crate::messages::{EntityId, EventKind, Mode, Value, Word};
use crate::port;
use crate::store::Occurrence;
use crate::world::{Ids, World};

const LOCKS_MAX: usize = 16;

/// With no time, a player has broken theirs off.
pub(crate) fn begin(world: &mut World, id: EntityId, target: Option<EntityId>, time: Millis) {
    if world.state.bodies[id].is_player() {
        port::transcribe(world, |names| {
            Some(Fact::Casting { id: names.of(id)?, target: target.and_then(|target| names.of(target)), time })
        });
        world.state.bodies[id].extras_mut().casting_until = world.now + time;
    }
    if time == Millis(0) {
        return;
    }
    let event = |on| Occurrence::of(on).from(id).with(time.seconds().into());
    if world.catalog.awaits(On::EnemyCasts) {
        Ids::from_slice(&world.state.bodies[id].listed_by)
            .into_iter()
            .for_each(|lister| triggers::raise(world, lister, event(On::EnemyCasts)));
    }
    let (side, target) = (world.state.bodies[id].side, target.filter(|_| world.catalog.awaits(On::CastAt)));
    if let Some(body) = target.and_then(|target| world.state.bodies.living(target))
        && !(body.is_player() || body.mode == Mode::Returning || world.catalog.are_allies(side, body.side))
    {
        triggers::wake_for(world, body.id, event(On::CastAt));
    }
}

pub(crate) fn interrupt(world: &mut World, id: EntityId) {
    let body = &world.state.bodies[id];
    let is_news = !body.is_player() && world.scene().is_casting(body);
    swing::cancel(world, id);
    if is_news {
        triggers::raise(world, id, Occurrence::of(On::Interrupted));
    }
    world.wake(id);
}

pub(crate) fn lock(world: &mut World, id: EntityId, school: Key, time: Millis) {
    port::transcribe(world, |names| Some(Fact::Lock { id: names.of(id)?, school, time }));
    let (now, locks) = (world.now, &mut world.state.bodies[id].extras_mut().locks);
    locks.retain(|&(own, until)| own != school && until > now);
    locks.truncate(LOCKS_MAX - 1);
    locks.push((school, now + time));
    world.emit(
        id,
        EventKind::Word(Word::of(
            "lock",
            [("school", Value::Name(school)), ("duration", Value::seconds(time.0.into()))],
        )),
    );
    world.cancel_sleep(id);
}
