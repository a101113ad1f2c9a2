//! The names of those who have lately left, as past decisions still speak of them.

use std::collections::VecDeque;
use std::sync::Arc;

use aggrod_content::Key;

use crate::messages::EntityId;

/// Of monsters, and as many of players, so that a slaughter of the one does not push out the other.
const KEPT: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Leavers {
    monsters: VecDeque<(EntityId, Key)>,
    players: VecDeque<(EntityId, Arc<str>)>,
}

impl Leavers {
    pub(crate) fn add_monster(&mut self, id: EntityId, name: Key) {
        add(&mut self.monsters, (id, name));
    }

    pub(crate) fn add_player(&mut self, id: EntityId, name: Arc<str>) {
        add(&mut self.players, (id, name));
    }

    pub fn name_of(&self, id: EntityId) -> Option<&str> {
        let player = || self.players.iter().rfind(|(own, _)| *own == id).map(|(_, name)| &**name);
        self.monsters.iter().rfind(|(own, _)| *own == id).map(|(_, name)| name.as_str()).or_else(player)
    }
}

fn add<T>(kept: &mut VecDeque<T>, newest: T) {
    if kept.len() == KEPT {
        kept.pop_front();
    }
    kept.push_back(newest);
}
