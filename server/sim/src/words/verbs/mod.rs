//! The doing of each verb. Rules and graphs both come through here.

mod casts;
mod directing;
mod fleeing;
mod forms;
mod jumps;
mod kin;
mod own;
mod questions;
mod standing;
mod steps;
mod things;

use aggrod_content::internals::{Amount, Assignment, Call, Pick, Traits, Trigger, View};
use aggrod_content::{Aim, Key, Line, Millis};
pub(crate) use casts::{check_caster, is_cast, stays_blocked};
use glam::Vec3;
pub(super) use steps::arrival_metres;
pub(crate) use steps::{cooldown_left, is_cooling_down, is_hopeless};
pub(super) use things::nearest_free;

use super::{Blocker, Reading, unless};
use crate::body::record;
use crate::messages::{Decision, EntityId, EventKind, Reason, Time, Value, Word};
use crate::senses::Mind;
use crate::store::Occurrence;
use crate::tactics::{Agent, Intent};
use crate::world::World;

/// A verb that a monster is thinking of starting, or is in the middle of.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub reading: Reading<'a>,
    pub call: &'a Call,
    /// It has been done before in this fight.
    pub is_repeat: bool,
    /// When it began. Its ranges keep their values from then on.
    pub since: Time,
}

impl<'a> Attempt<'a> {
    pub fn now(reading: Reading<'a>, call: &'a Call, is_repeat: bool) -> Attempt<'a> {
        Attempt { reading, call, is_repeat, since: reading.mind.scene.now }
    }

    pub fn check(&self) -> Result<EntityId, Blocker> {
        behaviour(self.call).check(self.reading.mind, self)
    }

    pub(super) fn number(&self, amount: &Amount) -> f64 {
        amount.value(&self.reading, |place| self.reading.mind.dice().steady(self.since, place))
    }

    pub(super) fn metres(&self, amount: &Amount) -> f32 {
        self.number(amount) as f32
    }
}

/// A verb that has passed its check, and starts now.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub agent: Agent,
    pub call: &'a Call,
    /// Whom the check has picked, or else the monster itself.
    pub target: EntityId,
    pub reason: Reason,
    /// What has just happened, for its formulas.
    pub events: &'a [Occurrence],
    /// The one that `event` means.
    pub event: Option<&'a Occurrence>,
    /// The event of its rule.
    pub trigger: Option<Trigger>,
}

impl Start<'_> {
    pub fn run(&self, world: &mut World) -> Started {
        if let Some(emote) = self.call.emote {
            world.emit(self.agent.id, EventKind::Emoted { emote });
        }
        if !self.call.lines.is_empty() && !self.call.word.is(Traits::SPEAKS) {
            _ = self.announce(world, Decision::Say);
        }
        behaviour(self.call).start(world, self.agent.id, self)
    }

    /// With its reason, and its line if it has one.
    fn announce(&self, world: &mut World, decision: Decision) -> Started {
        record(world, self.agent.id, decision, self.reason, self.line(world));
        Started::Done
    }

    /// A general word, whose name is that of its verb.
    fn announce_word<const N: usize>(&self, world: &mut World, values: [(&str, Value); N]) -> Started {
        self.announce(world, Decision::Word(Word::of(self.call.word.name, values)))
    }

    fn line(&self, world: &World) -> Option<Line> {
        let (id, lines) = (self.agent.id, &self.call.lines);
        let first = lines.first()?;
        let at = if lines.len() > 1 {
            world.state.dice[id].steady_stream(world.now, &first.id).below(lines.len() as u32)
        } else {
            0
        };
        let mut line = lines[at as usize];
        let mut others = world.catalog.content().translations.get(&line.id).into_iter().flatten();
        if line.text.contains("{name}") || others.any(|other| other.text.contains("{name}")) {
            let source =
                self.event.and_then(|event| event.source).filter(|&source| world.state.bodies.get(source).is_some());
            let named = Some(self.target).filter(|&target| target != id).or(source).or(world.state.bodies[id].target);
            line.named = named.unwrap_or(id).to_bits();
        }
        Some(line)
    }

    fn read<T>(&self, world: &World, read: impl FnOnce(Attempt) -> T) -> T {
        let mind = &Mind::of(world.scene(), self.agent.id);
        read(Attempt::now(Reading { events: self.events, event: self.event, ..Reading::of(mind) }, self.call, false))
    }

    fn number(&self, world: &World, amount: &Amount) -> f64 {
        self.read(world, |attempt| attempt.number(amount))
    }

    fn values(&self, world: &World, values: &[Assignment]) -> Vec<(Key, f64)> {
        self.read(world, |attempt| values.iter().map(|own| (own.variable, attempt.reading.value(&own.value))).collect())
    }

    fn metres(&self, world: &World, amount: &Amount) -> f32 {
        self.number(world, amount) as f32
    }

    fn time(&self, world: &World, amount: &Amount) -> Millis {
        Millis::from_seconds(self.number(world, amount))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub(crate) enum Started {
    Done,
    Failed,
    /// A reset fires rules and restarts graphs, so it is left to the caller.
    GivesUp,
}

impl Started {
    fn of(has_succeeded: bool) -> Started {
        if has_succeeded { Started::Done } else { Started::Failed }
    }
}

/// What a verb that has the body wants in this thought.
pub(crate) enum Step {
    /// It is over, with success or not.
    End(bool),
    Go(Option<Intent>),
    /// It is over when this attack is.
    Swing(Intent),
    /// It stands until then.
    Until(Time),
    BackOff(Vec3),
    /// It announces this with its task's reason, and then acts.
    Decide(Word, Intent),
    /// It can start, on this target.
    Start(EntityId),
}

/// What the arguments of a verb do.
pub(crate) trait Behaviour {
    /// Whom it would be used on, or why it cannot start now. Like all deciding, this only reads.
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        Ok(mind.body.id)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started;

    /// For a verb that needs the body. `memo` starts at 0, and is the verb's own until it ends. Checkpoints hold it.
    fn step(&self, mind: &Mind, attempt: &Attempt, _memo: &mut u64) -> Step {
        steps::towards_start(mind, attempt)
    }

    /// A graph has aborted it while it had the body.
    fn stop(&self, _: &mut World, _: EntityId, _: Reason) {}

    /// In a graph: whether it would fail at once, although its check might pass.
    fn is_hopeless(&self, _: &Mind) -> bool {
        false
    }

    /// In a graph: whether a calm monster starts a fight for it, as its temperament allows.
    fn seeks_enemy(&self, mind: &Mind, call: &Call) -> bool {
        call.word.is(Traits::ATTACKS)
            || call.skill.is_some_and(|skill| mind.skill(skill).aim == Aim::Enemy && call.target != Some(Pick::Itself))
    }
}

impl<V: Behaviour + 'static> View<V> for dyn Behaviour {
    fn view(verb: &V) -> &Self {
        verb
    }
}

pub(crate) fn behaviour(call: &Call) -> &(dyn Behaviour + 'static) {
    call.verb.view()
}

/// A skill may finish, but a basic attack can be broken off.
fn unless_casting(mind: &Mind) -> Result<(), Blocker> {
    unless(mind.body.swing.is_some_and(|swing| !mind.scene.catalog.skill(swing.skill).is_basic), Blocker::Busy)
}
