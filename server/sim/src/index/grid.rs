//! Who is near a point.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::store::{Side, Sides};

const CELL_METRES: f32 = 8.0;
/// More than rounding can move a point.
const ROUNDING_METRES: f32 = 0.05;
const END: u32 = u32::MAX;
/// Added to a side, it gives the layer of its alarmed.
const ALARMED: u8 = Sides::BITS as u8;

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    position: Vec2,
    next: u32,
    previous: u32,
}

/// A set of layers, two for each side: those who have no part in a fight, and those who have.
#[derive(Clone, Copy)]
pub(crate) struct Layers(u128);

impl Layers {
    pub fn of(sides: Sides) -> Layers {
        Layers(u128::from(sides) | Layers::alarmed(sides).0)
    }

    pub fn alarmed(sides: Sides) -> Layers {
        Layers(u128::from(sides) << ALARMED)
    }
}

/// A linked list for each cell and layer, so that a monster looking for enemies passes over no friend, and one looking
/// for kin in trouble over none that is calm.
#[derive(Debug)]
pub(crate) struct Grid {
    origin: Vec2,
    columns: usize,
    rows: usize,
    heads: Vec<Vec<u32>>,
    layers_used: u128,
    links: Vec<Link>,
    /// Of each link.
    layers: Vec<u8>,
    /// How many have been measured against a radius, for whoever counts work.
    visits: AtomicU64,
    /// The part of them that is the same after a rebuild, and so may decide what a tick does.
    scanned: AtomicU64,
}

impl Grid {
    pub fn new((origin, end): (Vec2, Vec2)) -> Grid {
        let size = end - origin;
        let (columns, rows) = ((size.x / CELL_METRES) as usize + 1, (size.y / CELL_METRES) as usize + 1);
        Grid {
            origin,
            columns,
            rows,
            heads: Vec::new(),
            layers_used: 0,
            links: Vec::new(),
            layers: Vec::new(),
            visits: AtomicU64::new(0),
            scanned: AtomicU64::new(0),
        }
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
        if self.links.len() <= index {
            self.links.resize(index + 1, Link::default());
            self.layers.resize(index + 1, 0);
        }
        self.link(index, side, position.xz());
    }

    fn link(&mut self, index: usize, layer: u8, position: Vec2) {
        if self.layers_used & (1 << layer) == 0 {
            self.layers_used |= 1 << layer;
            self.heads.resize(self.heads.len().max(layer as usize + 1), Vec::new());
            self.heads[layer as usize] = vec![END; self.columns * self.rows];
        }
        let cell = self.cell(position);
        let next = std::mem::replace(&mut self.heads[layer as usize][cell], index as u32);
        (self.links[index], self.layers[index]) = (Link { position, next, previous: END }, layer);
        if next != END {
            self.links[next as usize].previous = index as u32;
        }
    }

    pub fn remove(&mut self, index: usize) {
        let link = self.links[index];
        let cell = self.cell(link.position);
        match link.previous {
            END => self.heads[self.layers[index] as usize][cell] = link.next,
            previous => self.links[previous as usize].next = link.next,
        }
        if link.next != END {
            self.links[link.next as usize].previous = link.previous;
        }
    }

    pub fn relocate(&mut self, index: usize, position: Vec3) {
        if self.cell(self.links[index].position) == self.cell(position.xz()) {
            self.links[index].position = position.xz();
        } else {
            self.remove(index);
            self.link(index, self.layers[index], position.xz());
        }
    }

    /// Whoever has a target or an attacker must be alarmed.
    pub fn set_alarmed(&mut self, index: usize, is_alarmed: bool) {
        self.remove(index);
        self.link(
            index,
            self.layers[index] % ALARMED + if is_alarmed { ALARMED } else { 0 },
            self.links[index].position,
        );
    }

    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    /// For each row that a circle touches, the cells that it touches there.
    pub fn rows_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = Range<usize>> {
        let (centre, radius) = (centre.xz(), radius + ROUNDING_METRES);
        let [top, middle, bottom] = [-radius, 0.0, radius].map(|z| self.column_and_row(centre + Vec2::Y * z).1);
        (top..bottom + 1).map(move |row| {
            let near_edge = self.origin.y + (row + usize::from(row < middle)) as f32 * CELL_METRES;
            let gap = if row == middle { 0.0 } else { near_edge - centre.y };
            let half = (radius * radius - gap * gap).max(0.0).sqrt();
            let [left, right] = [-half, half].map(|x| self.column_and_row(centre + Vec2::X * x).0);
            row * self.columns + left..row * self.columns + right + 1
        })
    }

    /// Visits everyone in a cell, of every layer.
    pub fn visit_cell(&self, cell: usize, mut each: impl FnMut(usize)) {
        let mut layers = self.layers_used;
        while layers != 0 {
            let mut at = self.heads[layers.trailing_zeros() as usize][cell];
            layers &= layers - 1;
            while let Some(link) = self.links.get(at as usize) {
                each(at as usize);
                at = link.next;
            }
        }
    }

    pub fn visits(&self) -> u64 {
        self.visits.load(Relaxed)
    }

    /// For candidates that were found without it.
    pub fn count_as_scanned(&self, count: usize) {
        self.scanned.store(self.scanned() + count as u64, Relaxed);
    }

    pub fn scanned(&self) -> u64 {
        self.scanned.load(Relaxed)
    }

    /// Visits everyone in `layers` within `radius` of `centre` on the ground plane, in no set order, with the square of that distance.
    pub fn visit(&self, layers: Layers, centre: Vec3, radius: f32, mut each: impl FnMut(usize, f32)) {
        let (before, mut count) = (self.scanned(), 0);
        self.any(layers, centre, radius, |index, squared| {
            each(index, squared);
            count += 1;
            false
        });
        // Who counts as alarmed, and what `each` scans in its turn, can differ after a rebuild.
        self.scanned.store(before + if layers.0 as Sides == 0 { 0 } else { count }, Relaxed);
    }

    /// The same, but it stops at the first who `fits`.
    pub fn any(&self, layers: Layers, centre: Vec3, radius: f32, mut fits: impl FnMut(usize, f32) -> bool) -> bool {
        let centre = centre.xz();
        let ((left, top), (right, bottom)) =
            (self.column_and_row(centre - radius), self.column_and_row(centre + radius));
        let (mut layers, mut visits) = (layers.0 & self.layers_used, 0);
        while layers != 0 {
            let heads = &self.heads[layers.trailing_zeros() as usize];
            layers &= layers - 1;
            for row in top..bottom + 1 {
                for &head in &heads[row * self.columns + left..row * self.columns + right + 1] {
                    let mut at = head;
                    while let Some(link) = self.links.get(at as usize) {
                        let squared = link.position.distance_squared(centre);
                        if squared <= radius * radius && fits(at as usize, squared) {
                            self.visits.store(self.visits() + visits + 1, Relaxed);
                            return true;
                        }
                        (at, visits) = (link.next, visits + 1);
                    }
                }
            }
        }
        self.visits.store(self.visits() + visits, Relaxed);
        false
    }
}
