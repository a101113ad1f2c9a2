//! The verbs that change a player's standing.

use aggrod_content::NUMBER_MAX;
use aggrod_content::internals::Pick;
use aggrod_content::internals::verbs::{AddStanding, Enlist, Tag, Untag};

use super::{Attempt, Behaviour, Start, Started};
use crate::messages::{Decision, EntityId, NEVER, Standing, Value, Word};
use crate::population::standing;
use crate::senses::Mind;
use crate::store::Repute;
use crate::words::{Blocker, picks};
use crate::world::{Ids, World};

fn players(attempt: &Attempt, pick: Pick) -> Ids {
    let (scene, mut players) = (attempt.reading.mind.scene, Ids::new());
    let picked = picks::all(attempt.reading, pick, &|_| true);
    for player in picked.iter().filter(|one| one.marker.is_none()).filter_map(|one| scene.person_of(one.body)) {
        players.extend((!players.contains(&player.id)).then_some(player.id));
    }
    players
}

fn check(attempt: &Attempt, pick: Pick) -> Result<EntityId, Blocker> {
    players(attempt, pick).first().copied().ok_or(Blocker::NoPlayer(pick))
}

/// Announces it for each player, which is how a host or a backend learns of it.
fn change(
    world: &mut World,
    start: &Start,
    pick: Pick,
    values: &[(&str, Value)],
    change: impl Fn(&mut Repute),
) -> Started {
    let players = start.read(world, |attempt| players(&attempt, pick));
    for &player in &players {
        let word =
            Word::new(start.call.word.name, Some(player), values.iter().map(|&(name, value)| (name.into(), value)));
        _ = Start { target: player, ..*start }.announce(world, Decision::Word(word));
    }
    players.iter().for_each(|&player| standing::change(world, player, &change));
    Started::of(!players.is_empty())
}

impl Behaviour for Tag {
    fn check(&self, _: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check(attempt, self.target)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        let time = self.duration.as_ref().map(|duration| start.time(world, duration));
        let (until, duration) =
            (time.map_or(NEVER, |time| world.now + time), time.map(|time| Value::seconds(time.0.into())));
        let values: Vec<_> =
            [("tag", Value::Name(self.tag))].into_iter().chain(duration.map(|value| ("duration", value))).collect();
        change(world, start, self.target, &values, |repute| {
            if repute.tags.len() < Standing::ITEMS_MAX || repute.tags.contains_key(&self.tag) {
                let end = repute.tags.entry(self.tag).or_default();
                *end = until.max(*end);
            }
        })
    }
}

impl Behaviour for Untag {
    fn check(&self, _: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check(attempt, self.target)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        change(world, start, self.target, &[("tag", Value::Name(self.tag))], |repute| _ = repute.tags.remove(&self.tag))
    }
}

impl Behaviour for AddStanding {
    fn check(&self, _: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check(attempt, self.target)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        let amount = start.number(world, &self.amount);
        change(
            world,
            start,
            self.target,
            &[("standing", Value::Name(self.standing)), ("amount", Value::Number(amount))],
            |repute| {
                if repute.numbers.len() < Standing::ITEMS_MAX || repute.numbers.contains_key(&self.standing) {
                    let number = repute.numbers.entry(self.standing).or_default();
                    *number = (*number + amount).clamp(-NUMBER_MAX, NUMBER_MAX);
                }
            },
        )
    }
}

impl Behaviour for Enlist {
    fn check(&self, _: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        check(attempt, self.target)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        change(world, start, self.target, &[("faction", Value::Name(self.faction))], |repute| {
            repute.faction = Some(self.faction)
        })
    }
}
