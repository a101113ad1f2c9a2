//! Rust functions that say when a `scripted` rule is due.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use aggrod_content::Key;

use super::Scene;
use crate::messages::EntityId;

type Hook = Arc<dyn Fn(Scene, EntityId) -> bool + Send + Sync>;

#[derive(Default)]
pub(crate) struct Hooks(BTreeMap<Key, Hook>);

impl fmt::Debug for Hooks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}

impl Hooks {
    pub fn set(&mut self, id: Key, hook: impl Fn(Scene, EntityId) -> bool + Send + Sync + 'static) {
        self.0.insert(id, Arc::new(hook));
    }

    /// One that nobody has registered says no.
    pub fn says_yes(&self, id: Key, scene: Scene, monster: EntityId) -> bool {
        self.0.get(&id).is_some_and(|hook| hook(scene, monster))
    }

    pub fn has(&self, id: Key) -> bool {
        self.0.contains_key(&id)
    }
}
