//! A level as its file gives it.

use std::collections::BTreeSet;

use glam::Vec3;

use crate::terrain::Link;

/// The most cells along either side of a grid.
pub const SIDE_CELLS_MAX: usize = 4096;

/// What one square metre of a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    Floor,
    /// Blocks walking and sight.
    Wall,
    /// Water or a pit: it can be seen and shot over, but not walked.
    Gap,
    /// Floor on which nobody can be a monster's target.
    Safe,
}

impl Cell {
    pub fn is_walkable(self) -> bool {
        matches!(self, Cell::Floor | Cell::Safe)
    }
}

/// The cells or triangles of a level, read and within the limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout(pub(crate) Shape);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Cells { width: usize, cells: Vec<Cell> },
    Triangles(Geometry),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Geometry {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    /// Each name with the first triangle that has it: a material, or an area type of Detour.
    pub areas: Vec<(usize, String)>,
    /// Its file says that it is a finished navmesh. The rest is only for one of those.
    pub is_navmesh: bool,
    pub links: Vec<Link>,
    /// Floor for those who swim or fly.
    pub water: Vec<[u32; 3]>,
    pub sight: Option<Box<Geometry>>,
}

impl Geometry {
    pub fn corners(&self, triangle: &[u32; 3]) -> [Vec3; 3] {
        triangle.map(|corner| self.vertices[corner as usize])
    }

    /// The triangles from here on have this name.
    pub fn start_area(&mut self, name: &str) {
        if self.areas.last().map_or("", |(_, last)| last) != name {
            self.areas.push((self.triangles.len(), name.to_owned()));
        }
    }

    pub fn area_of(&self, triangle: usize) -> &str {
        let after = self.areas.partition_point(|&(first, _)| first <= triangle);
        after.checked_sub(1).map_or("", |at| &self.areas[at].1)
    }
}

impl Layout {
    /// Whether its file says that it is a finished navmesh, as one of Detour does.
    pub fn is_navmesh(&self) -> bool {
        matches!(&self.0, Shape::Triangles(geometry) if geometry.is_navmesh)
    }

    /// The materials of its faces, or the area types of a navmesh.
    pub fn area_names(&self) -> BTreeSet<&str> {
        let Shape::Triangles(geometry) = &self.0 else { return BTreeSet::new() };
        geometry.areas.iter().map(|(_, name)| &**name).filter(|name| !name.is_empty()).collect()
    }

    /// For a finished navmesh: leaves out some areas, and keeps others for those who swim or fly.
    pub fn set_areas(&mut self, is_blocked: impl Fn(&str) -> bool, is_water: impl Fn(&str) -> bool) {
        let Shape::Triangles(geometry) = &mut self.0 else { return };
        for (number, triangle) in std::mem::take(&mut geometry.triangles).into_iter().enumerate() {
            match geometry.area_of(number) {
                area if is_blocked(area) => {}
                area if is_water(area) => geometry.water.push(triangle),
                _ => geometry.triangles.push(triangle),
            }
        }
        geometry.areas.clear();
    }

    /// For a finished navmesh: this geometry blocks sight in place of its edges.
    pub fn set_sight(&mut self, sight: Layout) {
        if let (Shape::Triangles(own), Shape::Triangles(sight)) = (&mut self.0, sight.0) {
            own.sight = Some(sight.into());
        }
    }
}
