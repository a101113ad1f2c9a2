//! Rust functions that say when a `scripted` rule is due.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use aggrod_content::{Key, Millis};

use crate::brain::Mind;
use crate::{AggroEntry, Entity, EntityId, Time, Zone};

type Hook = Arc<dyn Fn(&Situation) -> bool + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Hooks(BTreeMap<Key, Hook>);

impl fmt::Debug for Hooks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}

impl Hooks {
    /// `None` where nobody has registered it.
    pub fn ask(&self, id: Key, mind: &Mind) -> Option<bool> {
        self.0.get(&id).map(|hook| hook(&Situation(mind)))
    }

    pub fn has(&self, id: Key) -> bool {
        self.0.contains_key(&id)
    }
}

/// What a hook may know: the monster that asks, and the world around it.
pub struct Situation<'a>(&'a Mind<'a>);

impl Situation<'_> {
    pub fn monster(&self) -> Entity<'_> {
        self.0.scene.describe(self.0.body)
    }

    pub fn entity(&self, id: EntityId) -> Option<Entity<'_>> {
        self.0.scene.state.bodies.get(id).map(|body| self.0.scene.describe(body))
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
        self.0.variable(name)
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
        self.catalog.hooks.0.insert(id.into(), Arc::new(hook));
    }
}
