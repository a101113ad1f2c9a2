//! Whom a player sees. Each cell's occupants are copied side by side once a frame, for all who look at them.

use std::ops::Range;

use glam::Vec3;

use super::LINGER;
use crate::EntityId;
use crate::state::{Body, Role};
use crate::world::Scene;

/// In a full view, one who is known counts as this much nearer, so that two on the edge do not take turns.
const KNOWN_SHARE: f32 = 0.7;
/// And another player as this much farther, so that a crowd does not hide the monsters.
const OTHER_PLAYER_WEIGHT: f32 = 3.0;
/// In a rank, for those who do not concern the player.
const OTHERS: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
struct Figure {
    id: EntityId,
    target: EntityId,
    /// Of a pet.
    owner: EntityId,
    position: Vec3,
    weight: f32,
}

#[derive(Debug, Default)]
pub(super) struct Crowd {
    /// Those who are not hidden, of the cells that somebody has looked at.
    figures: Vec<Figure>,
    /// For each cell, the frame in which it was copied, and to where.
    cells: Vec<(u64, Range<u32>)>,
    frame: u64,
    /// For each slot, who was known there and has not been chosen again.
    dropped: Vec<EntityId>,
    /// Room for one choice: places in `figures`, and then ranks. The lowest is seen first.
    near: Vec<u32>,
    ranks: Vec<(u32, EntityId)>,
}

impl Crowd {
    pub fn forget(&mut self) {
        self.figures.clear();
        self.frame += 1;
    }

    /// Adds the newcomers to `entered`. [`Crowd::has_dropped`] must then be asked of each of `known`.
    pub fn choose(&mut self, scene: Scene, eye: &Body, known: &[EntityId], entered: &mut Vec<EntityId>) {
        let near = self.gather(scene, eye.position);
        let slots = known.iter().map(|id| id.index() + 1).max().unwrap_or(0);
        self.dropped.resize(self.dropped.len().max(slots), EntityId::NOBODY);
        known.iter().for_each(|&id| self.dropped[id.index()] = id);
        self.rank(near, eye, scene.settings.view_range);
        let limit = scene.settings.view_limit as usize;
        if self.ranks.len() > limit {
            self.ranks
                .select_nth_unstable_by_key(limit, |&(rank, id)| (u128::from(rank) << 64) | u128::from(id.to_bits()));
            self.ranks.truncate(limit);
        }
        for &(_, id) in &self.ranks {
            match self.dropped.get_mut(id.index()).filter(|known| **known == id) {
                Some(known) => *known = EntityId::NOBODY,
                None => entered.push(id),
            }
        }
    }

    pub fn has_dropped(&mut self, id: EntityId) -> bool {
        std::mem::replace(&mut self.dropped[id.index()], EntityId::NOBODY) == id
    }

    /// Puts those who may stay in view at the start of `near`, and gives their number.
    fn gather(&mut self, scene: Scene, centre: Vec3) -> usize {
        let (grid, range, mut count) = (&scene.index.grid, scene.settings.view_range * LINGER, 0);
        self.cells.resize(self.cells.len().max(grid.cell_count()), (u64::MAX, 0..0));
        for cell in grid.cells_near(centre, range) {
            if self.cells[cell].0 != self.frame {
                let start = self.figures.len() as u32;
                grid.visit_cell(cell, |index| self.figures.extend(Figure::of(scene.state.bodies.at(index))));
                self.cells[cell] = (self.frame, start..self.figures.len() as u32);
                self.near.resize(self.near.len().max(self.figures.len()), 0);
            }
            for at in self.cells[cell].1.clone() {
                // With no branch, as the processor could not foresee it.
                self.near[count] = at;
                count += usize::from(self.figures[at as usize].position.distance_squared(centre) <= range * range);
            }
        }
        count
    }

    /// The player comes first, then those who concern them, and then the rest by distance.
    fn rank(&mut self, near: usize, eye: &Body, range: f32) {
        let eye_target = eye.target.unwrap_or(EntityId::NOBODY);
        self.ranks.clear();
        self.ranks.resize(near + 1, (0, eye.id));
        let mut count = 1;
        for &at in &self.near[..near] {
            let Figure { id, target, owner, position, weight } = self.figures[at as usize];
            let (is_known, squared) =
                (self.dropped.get(id.index()) == Some(&id), position.distance_squared(eye.position));
            let weight = weight * [1.0, KNOWN_SHARE][usize::from(is_known)];
            let concerns = (target == eye.id) | (eye_target == id) | (owner == eye.id);
            // The bits of a positive number are in its order.
            self.ranks[count] = (((squared * weight * weight).to_bits() + 1) | (OTHERS * u32::from(!concerns)), id);
            count += usize::from((is_known | (squared <= range * range)) & (id != eye.id));
        }
        self.ranks.truncate(count);
    }
}

impl Figure {
    fn of(body: &Body) -> Option<Figure> {
        let owner = body.owner.filter(|_| matches!(body.role, Role::Pet | Role::Player(_)));
        (!body.is_hidden()).then(|| Figure {
            id: body.id,
            target: body.target.unwrap_or(EntityId::NOBODY),
            owner: owner.unwrap_or(EntityId::NOBODY),
            position: body.position,
            weight: if body.is_player() { OTHER_PLAYER_WEIGHT } else { 1.0 },
        })
    }
}
