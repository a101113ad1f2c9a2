//! The verbs that concern the monster alone.

use aggrod_content::Effect;
use aggrod_content::internals::verbs::{
    Die, Emote, FindCover, Fixate, GiveUp, Part, Run, Say, Set, SetPhase, StandDown,
};

use super::{Attempt, Behaviour, Start, Started, unless_casting};
use crate::body::{aggro, modes, runs, ties};
use crate::messages::{Decision, EntityId, Word};
use crate::port;
use crate::senses::Mind;
use crate::store::{Body, Hold};
use crate::tactics::escort;
use crate::words::{Blocker, picks, unless};
use crate::world::World;

impl Behaviour for Say {
    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        start.announce(world, Decision::Say)
    }
}

impl Behaviour for Emote {
    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        start.announce(world, Decision::Emote)
    }
}

impl Behaviour for SetPhase {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let phase = start.number(world, &self.phase) as u32;
        world.state.fights[id].phases_on = phase - 1;
        start.announce(world, Decision::SetPhase { phase })
    }
}

impl Behaviour for Set {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        for assignment in &self.values {
            let value = start.read(world, |attempt| attempt.reading.value(&assignment.value));
            runs::store(world, id, assignment.variable, value);
        }
        Started::Done
    }
}

impl Behaviour for Run {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(attempt.call.errand.is_none_or(|errand| mind.wants_graph(errand)), Blocker::StillRunning)?;
        Ok(mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(errand) = start.call.errand else { return Started::Failed };
        runs::call(world, id, errand);
        start.announce(world, Decision::Run { graph: world.kind_of(id).graphs[errand].1.id })
    }
}

impl Behaviour for Fixate {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        // Anyone else, it would turn from again at once.
        let is_fit = |enemy: &Body| {
            mind.fight.entry(enemy.id).is_some_and(|entry| {
                entry.reach.can_be_hit()
                    && mind.breach_by(enemy, entry.distance).is_none()
                    && !(enemy.has(Effect::Sleep) && mind.has_enemy_awake())
            })
        };
        let enemy = picks::target(mind, self.target, &is_fit).filter(|enemy| is_fit(enemy));
        enemy.map(|enemy| enemy.id).ok_or(Blocker::NoTarget(self.target))
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (on, until) = (start.target, world.now + start.time(world, &self.duration));
        world.state.fights[id].hold = Some(Hold { on, until, is_fixation: true }.into());
        if world.state.bodies[id].target != Some(on) {
            aggro::set_target(world, id, on, start.reason);
        }
        Started::Done
    }
}

impl Behaviour for FindCover {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let shelter = escort::find_cover(&Mind::of(world.scene(), id), start.metres(world, &self.radius));
        // Only a graph, or a rule's `move_to`, can take it there.
        if let Some(graphs) = runs::of(world, id) {
            graphs.shelter = shelter;
        }
        Started::of(shelter.is_some())
    }
}

impl Behaviour for StandDown {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        if world.state.bodies[id].mode.is_engaged() {
            modes::stand_down(world, id, start.reason);
        }
        Started::Done
    }
}

impl Behaviour for GiveUp {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        unless(!mind.body.mode.is_engaged(), Blocker::NotFighting).map(|()| mind.body.id)
    }

    fn start(&self, _: &mut World, _: EntityId, _: &Start) -> Started {
        Started::GivesUp
    }
}

impl Behaviour for Part {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        ties::part(world, id, start.reason);
        Started::Done
    }
}

impl Behaviour for Die {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        unless_casting(mind)?;
        unless(!mind.brain.link.may_ask(mind.scene.now), Blocker::AwaitingReferee)?;
        // With nobody to pick it still dies, and nobody gets the kill.
        Ok(self.target.and_then(|pick| picks::target(mind, pick, &|_| true)).unwrap_or(mind.body).id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let word = Word::new(Die::WORD.name, Some(start.target).filter(|&killer| killer != id), []);
        port::ask_word(world, id, word.clone());
        start.announce(world, Decision::Word(word))
    }
}
