//! Dense columns, each with one row for every entity. An entity has the same row in all of them.
//!
//! Nothing outside this module knows how a column is held, and no stored format depends on it.

use std::ops::{Index, IndexMut};

use glam::Vec3;

use super::{Body, Brain, Dice, Fight, History, State, Variables};
use crate::messages::{ENTITIES_MAX, EntityId, NEVER, Role};

#[derive(Debug)]
pub struct Column<T>(Vec<T>);

impl<T> Default for Column<T> {
    fn default() -> Column<T> {
        Column(Vec::new())
    }
}

impl<T> Column<T> {
    fn put(&mut self, row: usize, item: T) {
        if let Some(old) = self.0.get_mut(row) {
            *old = item;
            return;
        }
        // Doubling would leave half of a large zone's memory unused once the first player joins.
        if self.0.len() == self.0.capacity() {
            self.0.reserve_exact(self.0.len() / 8 + 16);
        }
        self.0.push(item);
    }
}

/// For an id that is known to be present. [`Column::get`] checks one.
impl<T> Index<EntityId> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: EntityId) -> &T {
        &self.0[id.index()]
    }
}

impl<T> IndexMut<EntityId> for Column<T> {
    #[inline]
    fn index_mut(&mut self, id: EntityId) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// The bodies also say which rows are in use.
impl Column<Body> {
    pub fn get(&self, id: EntityId) -> Option<&Body> {
        self.0.get(id.index()).filter(|body| body.id == id && body.is_present)
    }

    /// Someone who can be hurt, helped or moved, as neither a corpse nor a director can.
    pub fn living(&self, id: EntityId) -> Option<&Body> {
        self.get(id).filter(|body| body.is_alive() && !body.is_bodiless)
    }

    /// The most that there have been at once.
    pub fn room(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Body> {
        self.0.iter().filter(|body| body.is_present)
    }

    /// Whatever is in the id's row, found without reading it.
    pub(crate) fn place_of(&self, id: EntityId) -> Option<&Body> {
        self.0.get(id.index())
    }

    pub(crate) fn at(&self, row: usize) -> &Body {
        &self.0[row]
    }

    pub(crate) fn at_mut(&mut self, row: usize) -> &mut Body {
        &mut self.0[row]
    }
}

/// One entity's row of every column. A player has a brain and a fight too, of which it uses little.
pub(crate) struct Row {
    pub body: Body,
    pub brain: Brain,
    pub fight: Fight,
    pub dice: Dice,
    pub variables: Variables,
    pub history: History,
}

impl Row {
    /// Its maker has yet to give it a kind and HP.
    pub fn blank(id: EntityId, role: Role, position: Vec3, dice: Dice) -> Row {
        let (brain, (fight, variables, history)) =
            (Brain { expires_at: NEVER, ..Brain::default() }, Default::default());
        Row { body: Body::blank(id, role, position), brain, fight, dice, variables, history }
    }
}

impl State {
    /// Returns `None` when the zone is full.
    pub(crate) fn insert(&mut self, role: Role, position: Vec3, dice: Dice) -> Option<EntityId> {
        let row = self.free_rows.pop().map_or(self.bodies.room(), |row| row as usize);
        if row >= ENTITIES_MAX {
            return None;
        }
        let id = EntityId::issue(self.epoch, row, self.bodies.0.get(row).map(|body| body.id));
        self.put(Row::blank(id, role, position, dice));
        Some(id)
    }

    /// In the row that its id names, which is an old one or the next.
    pub(crate) fn put(&mut self, Row { body, brain, fight, dice, variables, history }: Row) {
        let row = body.id.index();
        self.bodies.put(row, body);
        self.brains.put(row, brain);
        self.fights.put(row, fight);
        self.dice.put(row, dice);
        self.variables.put(row, variables);
        self.histories.put(row, history);
    }

    /// Lets the next newcomer have the row of someone who has been removed.
    pub(crate) fn release(&mut self, id: EntityId) {
        self.free_rows.push(id.index() as u32);
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.bodies.0.reserve_exact(more);
        self.brains.0.reserve_exact(more);
        self.fights.0.reserve_exact(more);
        self.dice.0.reserve_exact(more);
        self.variables.0.reserve_exact(more);
        self.histories.0.reserve_exact(more);
    }
}
