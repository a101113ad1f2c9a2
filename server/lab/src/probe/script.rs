//! What the players did in one try, in a form that can be played again and written as a scenario.

use aggrod_content::Key;
use aggrod_sim::{Command, EntityId, Input, Joiner, PlayerId, Time, Zone};
use glam::Vec3;

/// The monsters that stay in the zone: one row of spawns, and the rest of its group.
#[derive(Clone, Debug)]
pub(super) struct Quarry {
    pub zone: Key,
    pub monster: Key,
    pub rows: Vec<Key>,
}

#[derive(Clone, Debug)]
pub(super) struct Script {
    /// Where each starts, and their class.
    pub players: Vec<(Vec3, String)>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub at: Time,
    pub who: usize,
    pub act: Act,
}

#[derive(Clone, Debug)]
pub(super) enum Act {
    Walk(Vec3),
    Hit(Someone, u32),
    Use(String, Someone),
    Door(Key, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Someone {
    Player(usize),
    /// By its place among the zone's slots.
    Monster(usize),
}

/// To a centimetre, so that it reads back the same from a scenario.
pub(super) fn rounded(point: Vec3) -> Vec3 {
    (point * 100.0).round() / 100.0
}

pub(super) fn player_id(player: usize) -> PlayerId {
    PlayerId(player as u64 + 1)
}

impl Someone {
    pub fn find(self, zone: &Zone) -> Option<EntityId> {
        match self {
            Someone::Player(player) => zone.body_of(player_id(player)),
            Someone::Monster(slot) => zone.state().slots[slot].occupant,
        }
    }

    /// As a scenario calls them.
    pub fn name(self, zone: &Zone) -> String {
        match self {
            Someone::Player(player) => char::from(b'A' + player as u8).to_string(),
            Someone::Monster(slot) => {
                let slot = &zone.state().slots[slot];
                let is_alone = zone.definition().spawns[slot.row as usize].count == 1;
                if is_alone { slot.spawn.to_string() } else { format!("{}.{}", slot.spawn, slot.ordinal + 1) }
            }
        }
    }
}

impl Quarry {
    /// The first is the one that the players come for.
    pub fn slots(&self, zone: &Zone) -> Vec<usize> {
        let slots = &zone.state().slots;
        self.rows.iter().flat_map(|&row| (0..slots.len()).filter(move |&slot| slots[slot].spawn == row)).collect()
    }
}

impl Script {
    /// For the first tick.
    pub fn opening(&self, zone: &Zone) -> Vec<Input> {
        let join = |(player, (at, class)): (usize, &(Vec3, String))| {
            let mut joiner = Joiner::new(player_id(player), Someone::Player(player).name(zone), class);
            joiner.position = Some(*at);
            Input::Join(joiner)
        };
        self.players.iter().enumerate().map(join).collect()
    }
}

impl Step {
    pub fn input(&self, zone: &Zone) -> Option<Input> {
        let player = player_id(self.who);
        let command = match &self.act {
            Act::Walk(to) => Command::Move { to: *to, find_path: true },
            Act::Use(skill, target) => Command::UseSkill { skill: skill.clone(), target: Some(target.find(zone)?) },
            Act::Hit(target, amount) => {
                return Some(Input::Damage {
                    source: zone.body_of(player),
                    target: target.find(zone)?,
                    amount: *amount,
                });
            }
            Act::Door(door, is_open) => return Some(Input::Door { door: door.to_string(), is_open: *is_open }),
        };
        Some(Input::Command { player, sequence: 0, actor: None, command })
    }
}
