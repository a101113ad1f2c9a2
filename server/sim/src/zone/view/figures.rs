//! What a view needs to know of those near it. They are copied side by side once a frame, for all who look at them.

use std::ops::Range;

use glam::Vec3;

use crate::messages::{EntityId, Role};
use crate::store::Body;
use crate::world::Scene;

/// Cells are copied so many at a time, so that a look passes over a few long runs and not many short ones.
const STRIP_CELLS: usize = 8;
/// In a full view another player counts as this much farther, so that a crowd does not hide the monsters.
const OTHER_PLAYER_WEIGHT: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub id: EntityId,
    pub target: EntityId,
    /// Of a pet.
    pub owner: EntityId,
    pub position: Vec3,
    pub weight: f32,
    /// The number of the last look by a view that has it already.
    pub known_in: u64,
    /// It does not exist for whoever looked last.
    pub is_veiled: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Strip {
    copied_in: Option<u64>,
    /// Where each cell starts in the list, and where the last ends.
    starts: [u32; STRIP_CELLS + 1],
}

#[derive(Debug, Default)]
pub(super) struct Figures {
    /// Those who are not hidden, of the strips that somebody has looked at.
    list: Vec<Figure>,
    /// For each entity's slot, where it was last put in the list.
    places: Vec<u32>,
    strips: Vec<Strip>,
    frame: u64,
    /// The places in the list of those who exist only for some.
    private: Vec<usize>,
    /// For each entity's slot the last of the `ties` to it, if that is of this frame.
    last_ties: Vec<u32>,
    ties: Vec<Tie>,
}

/// A figure's target or owner.
#[derive(Clone, Copy, Debug)]
struct Tie {
    to: usize,
    /// In the list.
    from: u32,
    /// The one before it to the same slot.
    earlier: Option<u32>,
}

impl Figures {
    pub fn forget(&mut self) {
        self.list.clear();
        self.private.clear();
        self.ties.clear();
        self.frame += 1;
    }

    /// Copies everyone within the radius, and some beyond.
    pub fn look(&mut self, scene: Scene, centre: Vec3, radius: f32) {
        let grid = &scene.index.grid;
        self.strips.resize(grid.cell_count().div_ceil(STRIP_CELLS), Strip::default());
        for strip in grid.rows_near(centre, radius).flat_map(|cells| strips_of(&cells)) {
            if self.strips[strip].copied_in != Some(self.frame) {
                self.copy(scene, strip);
            }
        }
    }

    pub fn veil_from(&mut self, scene: Scene, eye: &Body) {
        for &at in &self.private {
            let body = &scene.state.bodies[self.list[at].id];
            self.list[at].is_veiled = !scene.may_stay_in_view(eye, body);
        }
    }

    /// Everyone within a radius that a look has covered, and some beyond.
    pub fn near(&self, scene: Scene, centre: Vec3, radius: f32, mut each: impl FnMut(&[Figure])) {
        for cells in scene.index.grid.rows_near(centre, radius) {
            for strip in strips_of(&cells) {
                let start_of = |cell: usize| {
                    self.strips[strip].starts[cell.saturating_sub(strip * STRIP_CELLS).min(STRIP_CELLS)] as usize
                };
                each(&self.list[start_of(cells.start)..start_of(cells.end)]);
            }
        }
    }

    /// At least those whose target or owner this is, of all who have been looked at.
    pub fn tied_to(&self, id: EntityId) -> impl Iterator<Item = &Figure> {
        let ties = std::iter::successors(self.last_tie(id.index()), |&at| self.ties[at as usize].earlier);
        ties.map(|at| &self.list[self.ties[at as usize].from as usize])
    }

    fn last_tie(&self, slot: usize) -> Option<u32> {
        self.last_ties.get(slot).copied().filter(|&at| self.ties.get(at as usize).is_some_and(|tie| tie.to == slot))
    }

    /// It finds at least those who have been looked at.
    pub fn find(&mut self, id: EntityId) -> Option<&mut Figure> {
        self.list.get_mut(*self.places.get(id.index())? as usize).filter(|figure| figure.id == id)
    }

    fn copy(&mut self, scene: Scene, strip: usize) {
        let (grid, mut starts) = (&scene.index.grid, [self.list.len() as u32; STRIP_CELLS + 1]);
        for (cell, end) in (strip * STRIP_CELLS..).zip(&mut starts[1..]) {
            if cell < grid.cell_count() {
                grid.visit_cell(cell, |slot| self.add(scene, scene.state.bodies.at(slot)));
            }
            *end = self.list.len() as u32;
        }
        self.strips[strip] = Strip { copied_in: Some(self.frame), starts };
    }

    fn add(&mut self, scene: Scene, body: &Body) {
        let (room, place) = (scene.state.bodies.room(), self.list.len() as u32);
        if self.places.len() < room {
            self.places.resize(room, 0);
            self.last_ties.resize(room, 0);
        }
        self.places[body.id.index()] = place;
        let Some(figure) = Figure::of(body) else { return };
        self.private.extend(scene.privacy_of(body).map(|_| self.list.len()));
        self.list.push(figure);
        for to in [figure.target, figure.owner].into_iter().filter(|&id| id != EntityId::NOBODY).map(EntityId::index) {
            let earlier = self.last_tie(to);
            if let Some(last) = self.last_ties.get_mut(to) {
                *last = self.ties.len() as u32;
                self.ties.push(Tie { to, from: place, earlier });
            }
        }
    }
}

fn strips_of(cells: &Range<usize>) -> Range<usize> {
    cells.start / STRIP_CELLS..cells.end.div_ceil(STRIP_CELLS)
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
            known_in: 0,
            is_veiled: false,
        })
    }
}
