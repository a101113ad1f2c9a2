//! The verbs that concern the monster alone.

use aggrod_content::internals::Pick;
use aggrod_content::internals::verbs::{
    Die, DropThreat, Emote, Face, FindCover, Fixate, GiveUp, Part, Remember, Run, Say, Set, SetPhase, StandDown,
    Suspect,
};
use aggrod_content::{Effect, Millis};

use super::{Attempt, Behaviour, Start, Started, unless_casting};
use crate::body::{aggro, facing, modes, record, runs, suspicion, ties, zone_state};
use crate::messages::{Decision, EntityId, Value, Word};
use crate::port;
use crate::senses::Mind;
use crate::store::{Body, Hold, Memory};
use crate::tactics::escort;
use crate::words::picks::{self, Picked};
use crate::words::{Blocker, places, unless};
use crate::world::{Ids, World, direction_to};

impl Behaviour for Say {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        let named = |pick| {
            picks::all(attempt.reading, pick, &|_| true).first().map(|one| one.body.id).ok_or(Blocker::NoTarget(pick))
        };
        self.target.map_or(Ok(mind.body.id), named)
    }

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
            if !assignment.is_of_zone() {
                runs::store(world, id, assignment.variable, value);
                continue;
            }
            let was = world.state.zone_variables.get(&assignment.variable).copied();
            if let Some(value) =
                zone_state::set_variable(world, &assignment.variable, value).filter(|&value| Some(value) != was)
            {
                let values = [("variable", Value::Name(assignment.variable)), ("value", Value::Number(value))];
                record(world, id, Decision::Word(Word::of(Set::WORD.name, values)), start.reason, None);
            }
        }
        Started::Done
    }
}

impl Behaviour for Run {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        let Some(errand) = attempt.call.errand else { return Err(Blocker::StillRunning) };
        let has_had_tick = mind.brain.graphs.as_ref().is_some_and(|graphs| graphs.runs[errand].ticked_at.is_some());
        unless(mind.wants_graph(errand), if has_had_tick { Blocker::StillRunning } else { Blocker::JustStarted })?;
        Ok(mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(errand) = start.call.errand else { return Started::Failed };
        runs::call(world, id, errand, start.event.cloned());
        start.announce(world, Decision::Run { graph: world.kind_of(id).graphs[errand].1.id })
    }
}

impl Behaviour for Fixate {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        // Anyone else, it would turn from again at once.
        let is_fit = |enemy: &Body| {
            mind.fight.entry(enemy.id).is_some_and(|entry| {
                entry.reach.can_be_hit()
                    && mind.breach_by(enemy, entry.distance).is_none()
                    && !(enemy.has(Effect::Sleep) && mind.has_enemy_awake())
            })
        };
        let enemy = picks::target(attempt.reading, self.target, &is_fit).filter(|enemy| is_fit(enemy));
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
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless_casting(mind)?;
        unless(!mind.brain.link.may_ask(mind.scene.now), Blocker::AwaitingReferee)?;
        // With nobody to pick it still dies, and nobody gets the kill.
        Ok(self.target.and_then(|pick| picks::target(attempt.reading, pick, &|_| true)).unwrap_or(mind.body).id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let word = Word::new(Die::WORD.name, Some(start.target).filter(|&killer| killer != id), []);
        port::ask_word(world, id, word.clone());
        start.announce(world, Decision::Word(word))
    }
}

impl Behaviour for Face {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(places::spots(attempt, &self.to).is_empty(), Blocker::NoPlace).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(spot) = start.read(world, |attempt| places::spots(&attempt, &self.to).first().copied()) else {
            return Started::Failed;
        };
        let heading = direction_to(world.state.bodies[id].position, spot.position).unwrap_or(spot.direction);
        facing::hold(world, id, heading, Millis(0), world.now + start.time(world, &self.duration));
        start.announce_word(world, [("to", Value::Point(spot.position))])
    }
}

impl Behaviour for Suspect {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(!suspicion::can_be_aroused(mind.body), Blocker::InFight)?;
        unless(places::spots(attempt, &self.to).is_empty(), Blocker::NoPlace).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let Some(spot) = start.read(world, |attempt| places::spots(&attempt, &self.to).first().copied()) else {
            return Started::Failed;
        };
        suspicion::arouse(world, id, spot.position, None, false);
        start.announce(world, suspicion::word_for(spot.position))
    }
}

impl Behaviour for DropThreat {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let percent = start.number(world, &self.percent);
        let picked = |pick| {
            start.read(world, |attempt| {
                picks::all(attempt.reading, pick, &|_| true).iter().map(|one| one.body.id).collect()
            })
        };
        let (meant, mut count): (Option<Ids>, _) = (self.target.map(picked), 0.0);
        for entry in world.state.fights[id]
            .aggro
            .iter_mut()
            .filter(|entry| meant.as_ref().is_none_or(|meant| meant.contains(&entry.id)))
        {
            (entry.threat, count) = (entry.threat * (1.0 - percent / 100.0), count + 1.0);
        }
        start.announce_word(world, [("percent", Value::Number(percent)), ("count", Value::Number(count))])
    }
}

impl Behaviour for Remember {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let name = self.memory.unwrap_or(Pick::Remembered.name.into());
        let memory = |one: &Picked| {
            let (entity, marker) = (one.marker.is_none().then_some(one.body.id), one.marker.map(|marker| marker.id));
            Memory { name, entity, marker, last_seen: one.position() }
        };
        let new: Vec<_> = start
            .read(world, |attempt| picks::all(attempt.reading, self.target, &|_| true).iter().map(memory).collect());
        let memories = &mut world.state.bodies[id].extras_mut().memories;
        memories.retain(|old| old.name != name);
        memories.extend(&new);
        let Some(first) = new.first() else { return Started::Failed };
        start.announce(
            world,
            Decision::Word(Word::new(Remember::WORD.name, first.entity, [("memory".into(), Value::Name(name))])),
        )
    }
}
