//! The verb that asks a host.

use aggrod_content::internals::verbs::Ask;

use super::{Attempt, Behaviour, Start, Started};
use crate::body::questions;
use crate::messages::{Decision, EntityId, Value, Word};
use crate::senses::Mind;
use crate::words::{Blocker, picks, unless};
use crate::world::World;

impl Behaviour for Ask {
    fn check(&self, mind: &Mind, attempt: &Attempt) -> Result<EntityId, Blocker> {
        unless(!questions::has_room(mind.body), Blocker::TooManyQuestions)?;
        let subject = |pick| {
            picks::all(attempt.reading, pick, &|_| true).first().map(|one| one.body.id).ok_or(Blocker::NoTarget(pick))
        };
        self.target.map_or(Ok(mind.body.id), subject)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let (subject, values) = (self.target.map(|_| start.target), start.values(world, &self.values));
        questions::ask(world, id, self.question, subject, values, start.time(world, &self.duration));
        let word = Word::new(Ask::WORD.name, subject, [("question".into(), Value::Name(self.question))]);
        start.announce(world, Decision::Word(word))
    }
}
