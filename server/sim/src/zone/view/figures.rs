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
    /// The parts of the list that the last look covers.
    runs: Vec<Range<usize>>,
}

impl Figures {
    pub fn forget(&mut self) {
        self.list.clear();
        self.private.clear();
        self.frame += 1;
    }

    pub fn look(&mut self, scene: Scene, centre: Vec3, radius: f32) {
        let grid = &scene.index.grid;
        self.strips.resize(grid.cell_count().div_ceil(STRIP_CELLS), Strip::default());
        self.runs.clear();
        for cells in grid.rows_near(centre, radius) {
            for strip in cells.start / STRIP_CELLS..cells.end.div_ceil(STRIP_CELLS) {
                if self.strips[strip].copied_in != Some(self.frame) {
                    self.copy(scene, strip);
                }
                let start_of = |cell: usize| {
                    self.strips[strip].starts[cell.saturating_sub(strip * STRIP_CELLS).min(STRIP_CELLS)] as usize
                };
                self.runs.push(start_of(cells.start)..start_of(cells.end));
            }
        }
    }

    pub fn veil_from(&mut self, scene: Scene, eye: &Body) {
        for &at in &self.private {
            let body = &scene.state.bodies[self.list[at].id];
            self.list[at].is_veiled = !scene.may_stay_in_view(eye, body);
        }
    }

    /// Everyone within the radius of the last look, and some beyond.
    pub fn near(&self) -> impl Iterator<Item = &[Figure]> {
        self.runs.iter().map(|run| &self.list[run.clone()])
    }

    /// It finds at least those who are [near](Figures::near).
    pub fn find(&mut self, id: EntityId) -> Option<&mut Figure> {
        self.list.get_mut(*self.places.get(id.index())? as usize).filter(|figure| figure.id == id)
    }

    fn copy(&mut self, scene: Scene, strip: usize) {
        let (grid, Strip { copied_in, starts }) = (&scene.index.grid, &mut self.strips[strip]);
        *copied_in = Some(self.frame);
        starts[0] = self.list.len() as u32;
        for (cell, end) in (strip * STRIP_CELLS..).zip(&mut starts[1..]) {
            if cell < grid.cell_count() {
                grid.visit_cell(cell, |slot| {
                    self.places.resize(self.places.len().max(slot + 1), 0);
                    self.places[slot] = self.list.len() as u32;
                    let body = scene.state.bodies.at(slot);
                    if let Some(figure) = Figure::of(body) {
                        self.private.extend(scene.privacy_of(body).map(|_| self.list.len()));
                        self.list.push(figure);
                    }
                });
            }
            *end = self.list.len() as u32;
        }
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
            known_in: 0,
            is_veiled: false,
        })
    }
}
