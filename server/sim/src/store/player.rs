use aggrod_content::Key;

use super::Pin;
use crate::messages::{EntityId, Stats, Time};

#[derive(Clone, Debug)]
pub struct Player {
    pub name: std::sync::Arc<str>,
    pub class: Pin,
    pub stats: Stats,
    /// The present life.
    pub body: EntityId,
    pub lives: u32,
    pub revive_at: Time,
    /// Path searches use up time, and one is refused while this lies ahead.
    pub searches_paid_until: Time,
    /// When each skill that has been used is ready again.
    pub cooldowns: Vec<(Key, Time)>,
}
