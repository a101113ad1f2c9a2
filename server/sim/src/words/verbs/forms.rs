//! The verbs with which a monster changes what it is, or ends its part.

use aggrod_content::internals::verbs::{
    Become, Leave, ResumeAttacks, ResumeChasing, SetFaction, SetMaxHp, SetStyle, SetTemperament, StopAttacks,
    StopChasing, Win,
};

use super::{Attempt, Behaviour, Start, Started};
use crate::body::{aggro, encounters, movement, swing};
use crate::messages::{Decision, EntityId, Mode, Value};
use crate::population::{self, forms};
use crate::senses::Mind;
use crate::store::{Encounter, Restraints, Stage};
use crate::words::{Blocker, unless};
use crate::world::World;

impl Behaviour for Become {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        world.state.bodies[id].extras_mut().next_type = Some(self.monster);
        world.state.brains[id].restraints.insert(Restraints::CHANGING);
        world.wake(id);
        start.announce_word(world, [("monster", Value::Name(self.monster))])
    }
}

impl Behaviour for SetFaction {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let started = start.announce_word(world, [("faction", Value::Name(self.faction))]);
        world.state.bodies[id].extras_mut().has_changed_sides = true;
        forms::take_side(world, id, world.catalog.side_of(self.faction));
        started
    }
}

impl Behaviour for SetStyle {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        world.state.brains[id].style = Some(self.style);
        aggro::release_place(world, id);
        start.announce_word(world, [("style", Value::Name(<&str>::from(self.style).into()))])
    }
}

impl Behaviour for SetTemperament {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        world.state.brains[id].temperament = Some(self.temperament);
        start.announce_word(world, [("temperament", Value::Name(<&str>::from(self.temperament).into()))])
    }
}

impl Behaviour for SetMaxHp {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let word = forms::ask_max_hp(world, id, start.number(world, &self.hp) as u32);
        start.announce(world, Decision::Word(word))
    }
}

macro_rules! restrains {
    ($($verb:ty: $restraint:ident = $is_on:literal),+) => {$(
        impl Behaviour for $verb {
            fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
                restrain(world, id, Restraints::$restraint, $is_on);
                start.announce_word(world, [])
            }
        }
    )+};
}

restrains!(StopAttacks: NO_ATTACKS = true, ResumeAttacks: NO_ATTACKS = false, StopChasing: NO_CHASE = true, ResumeChasing: NO_CHASE = false);

fn restrain(world: &mut World, id: EntityId, restraint: Restraints, is_on: bool) {
    world.state.brains[id].restraints.set(restraint, is_on);
    if is_on && restraint == Restraints::NO_ATTACKS {
        swing::cancel_wind_up(world, id, |_, skill| skill.is_basic && skill.is_hostile);
    } else if is_on && world.state.bodies[id].mode == Mode::Fighting && world.state.fights[id].anchor.is_some() {
        movement::stop(world, id);
        aggro::release_place(world, id);
    }
}

impl Behaviour for Leave {
    /// It goes at its next decision, as its graph may be in the middle of a tick.
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let is_in_fight = encounters::of(world, id).is_some_and(|encounter| encounter.stage == Stage::Running);
        if !(is_in_fight && population::encounters::note_fallen(world, id)) {
            population::roll_respawn(world, id, world.now);
        }
        // In the next tick its encounter can still speak through it.
        world.state.brains[id].expires_at = world.now + 1;
        world.wake_at(id, world.now + 1);
        start.announce_word(world, [])
    }
}

impl Behaviour for Win {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        let is_under_way = |encounter: &Encounter| encounter.stage == Stage::Running || !encounter.raid.is_empty();
        unless(!mind.encounter().is_some_and(is_under_way), Blocker::NoEncounter).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        if let Some(encounter) = encounters::of(world, id) {
            (encounter.is_granted, encounter.review_at) = (true, Some(0));
        }
        start.announce_word(world, [("encounter", Value::Name(world.state.bodies[id].encounter().unwrap_or_default()))])
    }
}
