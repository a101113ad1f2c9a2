//! The verbs that bring or reach others: summons, calls for help and signals.

use aggrod_content::internals::On;
use aggrod_content::internals::verbs::{CallHelp, Dismiss, Signal, Summon};

use super::{Attempt, Behaviour, Start, Started};
use crate::body::{record, triggers};
use crate::messages::{Decision, EntityId, EventKind, Mode, Removal, Value, Word};
use crate::population;
use crate::senses::Mind;
use crate::store::{Body, Budget, HelpCall, Occurrence};
use crate::words::{Blocker, places, unless};
use crate::world::{Ids, Scene, World};

/// Each signal is an event for clients, so one that nobody hears costs as much as so many receivers.
const SIGNAL_COST: usize = 10;

/// Those that count against its limit.
fn own_summons(scene: Scene, body: &Body) -> u32 {
    body.summons.iter().filter(|&&id| !population::is_unclaimed(&scene.state.bodies[id], scene.now)).count() as u32
}

impl Behaviour for Summon {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(self.at.as_ref().is_some_and(|at| places::ground(attempt, at).is_none()), Blocker::NoPlace)?;
        let (body, settings) = (mind.body, mind.scene.settings);
        let has_its_fill = body.is_alive() && own_summons(mind.scene, body) >= settings.summons_per_owner;
        unless(u32::from(mind.brain.depth) >= settings.summon_depth, Blocker::SummonLimit("summon_depth"))?;
        unless(has_its_fill, Blocker::SummonLimit("summons_per_owner"))?;
        unless(mind.scene.state.summons_alive >= settings.summons_per_zone, Blocker::SummonLimit("summons_per_zone"))?;
        Ok(body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (wanted, radius) = (start.number(world, &self.count) as u32, start.metres(world, &self.radius));
        let stay = self.duration.as_ref().map(|duration| start.time(world, duration));
        let (version, body, settings) = (world.state.brains[id].kind.version, &world.state.bodies[id], world.settings);
        let own_room = settings.summons_per_owner.saturating_sub(if body.is_alive() {
            own_summons(world.scene(), body)
        } else {
            0
        });
        let count = wanted.min(own_room).min(settings.summons_per_zone.saturating_sub(world.state.summons_alive));
        let spots = self.at.iter().flat_map(|at| start.read(world, |attempt| places::spots(&attempt, at)));
        let centres: Vec<_> = spots.filter_map(|spot| world.map_of(id).nearest_walkable(spot.position)).collect();
        let (mut centres, own) = (centres.into_iter().cycle(), body.position);
        // With too few for every type, which come is left to chance.
        let kinds = self.summon.len() as u32;
        let first = if count < kinds && kinds > 1 { world.state.dice[id].below(kinds) } else { 0 };
        for turn in 0..count.max(1).min(kinds) {
            let (monster, count) = (self.summon[((first + turn) % kinds) as usize], (count - turn).div_ceil(kinds));
            let Some(kind) = world.catalog.find_monster(version, monster) else { continue };
            let claimed = population::claim(world, id, monster, count);
            if claimed > 0 && claimed == count {
                continue;
            }
            let count = count - claimed;
            record(
                world,
                id,
                Decision::Summon { monster, count },
                start.reason,
                start.line(world).filter(|_| turn == 0),
            );
            (0..count).for_each(|_| population::summon(world, id, kind, centres.next().unwrap_or(own), radius, stay));
        }
        Started::Done
    }
}

fn dismissed(verb: &Dismiss, mind: &Mind) -> Ids {
    mind.body.summons.iter().copied().filter(|&id| verb.summon.is_none_or(|kind| mind.other(id).kind == kind)).collect()
}

impl Behaviour for Dismiss {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        unless(dismissed(self, mind).is_empty(), Blocker::NoSummons).map(|()| mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let summons = dismissed(self, &Mind::of(world.scene(), id));
        let started = start.announce_word(world, [("count", Value::Number(summons.len() as f64))]);
        summons.into_iter().for_each(|summon| population::remove(world, summon, Removal::Dismissed));
        started
    }
}

impl Behaviour for CallHelp {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        unless(mind.fight.aggro.is_empty(), Blocker::NotFighting)?;
        unless(mind.fight.is_helper && !mind.scene.settings.helpers_call_on, Blocker::IsHelper)?;
        Ok(mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (mind, radius) = (Mind::of(world.scene(), id), start.metres(world, &self.radius));
        let Some(enemy) = mind.body.target.or(mind.fight.aggro.first().map(|entry| entry.id)) else {
            return start.announce(world, Decision::HelpCall { helpers: 0, radius });
        };
        let scene = mind.scene;
        let can_help = |kin: &Body| {
            let brain = &scene.state.brains[kin.id];
            let is_free = kin.mode == Mode::Idle && brain.call.is_none() && brain.may_start_fight(scene.now);
            is_free && mind.is_kin(kin) && mind.sees(kin) && Mind::of(scene, kin.id).would_pursue(mind.other(enemy))
        };
        let mut helpers = scene.gather(scene.catalog.allies_of(mind.body.side), mind.body.position, radius, can_help);
        helpers.truncate(start.number(world, &self.count) as usize);
        let call = HelpCall { caller: id, enemy, join_at: world.now + start.time(world, &self.duration) };
        for &helper in &helpers {
            world.state.brains[helper].call = Some(call.into());
            world.wake_at(helper, call.join_at);
        }
        start.announce(world, Decision::HelpCall { helpers: helpers.len() as u32, radius })
    }
}

impl Behaviour for Signal {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (body, radius) = (&world.state.bodies[id], start.metres(world, &self.radius));
        let listens =
            |ally: &Body| ally.id != id && !ally.is_player() && !matches!(ally.mode, Mode::Dead | Mode::Returning);
        let mut hearers = world.scene().gather(world.catalog.allies_of(body.side), body.position, radius, |ally| {
            listens(ally) && world.scene().meets(body, ally)
        });
        let directors = world.state.directors.iter().map(|&director| &world.state.bodies[director]);
        let near =
            directors.filter(|director| listens(director) && director.position.distance(body.position) <= radius);
        hearers.extend(near.map(|director| director.id));
        world.spend(Budget::Signals, SIGNAL_COST + hearers.len());
        let values = start.values(world, &self.values);
        let signal = Occurrence::of(On::Signal.with(self.signal)).from(id).carrying(&values);
        hearers.into_iter().for_each(|ally| triggers::wake_for(world, ally, signal.clone()));
        let started = start.announce(world, Decision::Signal { name: self.signal });
        // The decision is of release 1, and has no room for them.
        if !values.is_empty() {
            let values = values.into_iter().map(|(name, value)| (name, Value::Number(value)));
            world.emit(id, EventKind::Word(Word::new("signal_values", None, values)));
        }
        started
    }
}
