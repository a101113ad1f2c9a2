//! What a program registers to say when a `scripted` rule is due.

use aggrod_content::{Key, Millis};

use super::inspect::describe;
use super::{Entity, Zone};
use crate::messages::{AggroEntry, EntityId, Time};
use crate::senses::Mind;

/// What a hook may know: the monster that asks, and the world around it.
pub struct Situation<'a>(&'a Mind<'a>);

impl Situation<'_> {
    pub fn monster(&self) -> Entity<'_> {
        describe(self.0.scene, self.0.body)
    }

    pub fn entity(&self, id: EntityId) -> Option<Entity<'_>> {
        self.0.scene.state.bodies.get(id).map(|body| describe(self.0.scene, body))
    }

    /// In the order in which they were listed.
    pub fn aggro(&self) -> &[AggroEntry] {
        &self.0.fight.aggro
    }

    /// Those that are alive.
    pub fn summons(&self) -> &[EntityId] {
        &self.0.body.summons
    }

    /// A flag is 1 or 0.
    pub fn variable(&self, name: &str) -> Option<f64> {
        self.0.variable(Key::from_existing(name)?)
    }

    pub fn fight_time(&self) -> Millis {
        Millis(self.0.fight_ms().try_into().unwrap_or(u32::MAX))
    }

    pub fn now(&self) -> Time {
        self.0.scene.now
    }
}

impl Zone {
    /// Registers the hook that `scripted:ID` names. It is asked at each thought of a monster in a fight, and `true`
    /// makes the rule due.
    ///
    /// It must depend on the [`Situation`] alone, or the zone is no longer deterministic. Hooks are not saved, so
    /// register them again after [`Zone::restore`].
    pub fn set_hook(&mut self, id: &str, hook: impl Fn(&Situation) -> bool + Send + Sync + 'static) {
        self.hooks.set(id.into(), move |scene, monster| hook(&Situation(&Mind::of(scene, monster))));
    }
}
