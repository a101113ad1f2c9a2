//! The verbs with which a monster stops fighting for a while.

use aggrod_content::internals::verbs::{Beg, Flee, Hide};
use aggrod_content::internals::{Amount, Pick};
use aggrod_content::{Effect, Millis};

use super::{Attempt, Behaviour, Start, Started, unless_casting};
use crate::body::{aggro, modes, record};
use crate::messages::{Cause, Decision, EntityId, Mode, Reason};
use crate::senses::Mind;
use crate::tactics::{flight, moves};
use crate::words::blocker::DANGER_METRES;
use crate::words::{Blocker, unless};
use crate::world::World;

impl Behaviour for Flee {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check_flight(mind, attempt)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(to) = flight::escape(&Mind::of(world.scene(), id)) else {
            let reason = Reason { cause: Cause::Cornered, word: None, value: 0.0, limit: 0.0, ..start.reason };
            record(world, id, Decision::FightOn, reason, None);
            return Started::Failed;
        };
        let duration = take_flight(world, id, start, &self.duration);
        let started = start.announce(world, Decision::Flee { to, duration });
        moves::run(world, start.agent, to);
        started
    }

    fn stop(&self, world: &mut World, id: EntityId, reason: Reason) {
        break_off(world, id, reason);
    }

    fn is_hopeless(&self, mind: &Mind) -> bool {
        flight::escape(mind).is_none()
    }
}

impl Behaviour for Hide {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check_flight(mind, attempt)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let to = flight::escape(&Mind::of(world.scene(), id)).unwrap_or(world.state.bodies[id].position);
        let duration = take_flight(world, id, start, &self.duration);
        let started = start.announce(world, Decision::Hide { duration });
        world.state.bodies[id].is_concealed = true;
        aggro::lose_sight_of(world, id);
        moves::run(world, start.agent, to);
        started
    }

    fn stop(&self, world: &mut World, id: EntityId, reason: Reason) {
        break_off(world, id, reason);
    }
}

impl Behaviour for Beg {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_enemies(mind)?;
        unless(mind.fight.has_begged, Blocker::HasBegged)?;
        unless_casting(mind).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let duration = start.time(world, &self.duration);
        modes::enter(world, id, Mode::Begging, world.now + duration);
        world.state.fights[id].has_begged = true;
        start.announce(world, Decision::Beg { duration })
    }

    fn stop(&self, world: &mut World, id: EntityId, reason: Reason) {
        break_off(world, id, reason);
    }
}

fn check_enemies(mind: &Mind) -> Result<(), Blocker> {
    unless(!mind.body.mode.is_engaged(), Blocker::NotFighting)?;
    unless(mind.fight.aggro.is_empty(), Blocker::NoTarget(Pick::Current))
}

fn check_flight(mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
    check_enemies(mind)?;
    unless(mind.body.mode != Mode::Fighting, Blocker::In(mind.body.mode))?;
    unless(mind.body.has(Effect::Root), Blocker::Under(Effect::Root))?;
    let is_safe = mind.fight.aggro.iter().all(|enemy| enemy.distance > DANGER_METRES);
    unless(attempt.is_repeat && is_safe, Blocker::NoDanger)?;
    unless_casting(mind).map(|()| mind.body.id)
}

/// Returns how long it lasts.
fn take_flight(world: &mut World, id: EntityId, start: &Start, duration: &Amount) -> Millis {
    let duration = start.time(world, duration);
    modes::enter(world, id, Mode::Fleeing, world.now + duration);
    // It gets as long to come back as it ran, or its own flight would trip its chase rule.
    world.state.fights[id].leash_from = world.now + duration + duration;
    duration
}

fn break_off(world: &mut World, id: EntityId, reason: Reason) {
    if matches!(world.state.bodies[id].mode, Mode::Fleeing | Mode::Begging) {
        modes::fight_on(world, id, reason);
    }
}
