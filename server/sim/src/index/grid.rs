//! Who is near a point.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::catalog::{Side, Sides};

const CELL_METRES: f32 = 8.0;
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    position: Vec2,
    next: u32,
    previous: u32,
}

/// A linked list for each cell and side, so that a monster looking for enemies passes over no friend.
#[derive(Debug)]
pub(crate) struct Grid {
    origin: Vec2,
    columns: usize,
    rows: usize,
    heads: Vec<Vec<u32>>,
    sides_used: Sides,
    links: Vec<Link>,
}

impl Grid {
    pub fn new((origin, end): (Vec2, Vec2)) -> Grid {
        let size = end - origin;
        let (columns, rows) = ((size.x / CELL_METRES) as usize + 1, (size.y / CELL_METRES) as usize + 1);
        Grid { origin, columns, rows, heads: Vec::new(), sides_used: 0, links: Vec::new() }
    }

    /// The casts clamp at zero.
    fn column_and_row(&self, point: Vec2) -> (usize, usize) {
        let cell = (point - self.origin) * (1.0 / CELL_METRES);
        ((cell.x as u32 as usize).min(self.columns - 1), (cell.y as u32 as usize).min(self.rows - 1))
    }

    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.column_and_row(point);
        row * self.columns + column
    }

    pub fn insert(&mut self, index: usize, side: Side, position: Vec3) {
        if self.sides_used & (1 << side) == 0 {
            self.sides_used |= 1 << side;
            self.heads.resize(self.heads.len().max(side as usize + 1), Vec::new());
            self.heads[side as usize] = vec![END; self.columns * self.rows];
        }
        if self.links.len() <= index {
            self.links.resize(index + 1, Link::default());
        }
        let cell = self.cell(position.xz());
        let next = std::mem::replace(&mut self.heads[side as usize][cell], index as u32);
        self.links[index] = Link { position: position.xz(), next, previous: END };
        if next != END {
            self.links[next as usize].previous = index as u32;
        }
    }

    pub fn remove(&mut self, index: usize, side: Side) {
        let link = self.links[index];
        let cell = self.cell(link.position);
        match link.previous {
            END => self.heads[side as usize][cell] = link.next,
            previous => self.links[previous as usize].next = link.next,
        }
        if link.next != END {
            self.links[link.next as usize].previous = link.previous;
        }
    }

    pub fn relocate(&mut self, index: usize, side: Side, position: Vec3) {
        if self.cell(self.links[index].position) == self.cell(position.xz()) {
            self.links[index].position = position.xz();
        } else {
            self.remove(index, side);
            self.insert(index, side, position);
        }
    }

    /// Visits everyone of `sides` within `radius` of `centre` on the ground plane, in no set order.
    pub fn visit(&self, sides: Sides, centre: Vec3, radius: f32, mut each: impl FnMut(usize)) {
        let centre = centre.xz();
        let ((left, top), (right, bottom)) =
            (self.column_and_row(centre - radius), self.column_and_row(centre + radius));
        let mut sides = sides & self.sides_used;
        while sides != 0 {
            let heads = &self.heads[sides.trailing_zeros() as usize];
            sides &= sides - 1;
            for row in top..=bottom {
                for &head in &heads[row * self.columns + left..=row * self.columns + right] {
                    let mut at = head;
                    while let Some(link) = self.links.get(at as usize) {
                        if link.position.distance_squared(centre) <= radius * radius {
                            each(at as usize);
                        }
                        at = link.next;
                    }
                }
            }
        }
    }
}
