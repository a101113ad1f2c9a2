//! The one interface to every kind of level.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::course::Course;
use crate::geometry::Path;
use crate::grid::Grid;
use crate::layout::{Cell, Layout, Shape};
use crate::mesh::{BakeOptions, Mesh};
use crate::object::{DOORS_MAX, Objects};
use crate::regions::{NO_DOOR, NO_REGION, Passage, Regions};
use crate::terrain::{Footprint, LinkKind};

/// How far [`Map::nearest_walkable`] looks.
const NEAREST_METRES_MAX: f32 = 64.0;

/// A level, and which of its doors are open. A clone shares the level and has doors of its own.
#[derive(Clone, Debug)]
pub struct Map {
    pub(crate) level: Arc<Level>,
    pub(crate) passage: Passage,
    pub(crate) way: Option<Box<Way>>,
}

/// Of a map for another way of moving than a player's.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    /// Sight and safety are the same for all.
    plain: Map,
    course: Arc<Course>,
    /// From [`Course::passes`].
    passes: BTreeSet<(u32, u32)>,
}

#[derive(Debug)]
pub(crate) struct Level {
    pub floor: Floor,
    regions: Regions,
    objects: Objects,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Floor {
    Grid(Box<Grid>),
    Mesh(Box<Mesh>),
}

/// Puts one question to whichever kind of floor a map has.
macro_rules! ask {
    ($map:expr, $question:ident($($argument:expr),*)) => {
        match &$map.level.floor {
            $crate::map::Floor::Grid(grid) => grid.$question($($argument),*),
            $crate::map::Floor::Mesh(mesh) => mesh.$question($($argument),*),
        }
    };
}
pub(crate) use ask;

/// What a level is made of, for those who draw it.
#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// Row by row from z = 0. A cell in a door is floor.
    Grid { width: usize, cells: Vec<Cell> },
    /// Triangles, counter-clockwise from above or outside: the floor that can be walked, and all that blocks sight.
    Mesh { floor: Vec<[Vec3; 3]>, solid: Vec<[Vec3; 3]> },
}

/// Why a layout and its objects make no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct BuildError {
    /// The door at fault, if one is.
    pub door: Option<usize>,
    pub message: String,
}

impl BuildError {
    pub(crate) fn new(door: Option<usize>, message: impl Into<String>) -> BuildError {
        BuildError { door, message: message.into() }
    }

    pub(crate) fn doors_touch(door: usize) -> BuildError {
        BuildError::new(
            Some(door),
            "this door touches another, or leaves no room to stand between; make them one, or part them",
        )
    }
}

/// Maps are equal when their levels are, whichever doors are open.
impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        self.level.floor == other.level.floor && self.objects() == other.objects()
    }
}

impl Map {
    /// This is quick for a grid. Geometry is baked here, as `options` say, since only that shows where its floor is.
    pub fn new(layout: Layout, mut objects: Objects, options: &BakeOptions) -> Result<Map, BuildError> {
        if objects.doors.len() > DOORS_MAX {
            return Err(BuildError::new(Some(DOORS_MAX), format!("a map can have at most {DOORS_MAX} doors")));
        }
        let floor = match layout.0 {
            Shape::Cells { width, cells } => Floor::Grid(Grid::new(width, &cells, &objects)?.into()),
            Shape::Triangles(geometry) => Floor::Mesh(Mesh::new(geometry, &mut objects, options)?.into()),
        };
        let map = Map::of(floor, objects);
        match (0..map.open_doors().len()).find(|&door| !map.level.regions.has_gate(door as u8 + 1)) {
            Some(door) => Err(BuildError::new(Some(door), "this door stands on no floor")),
            None => Ok(map),
        }
    }

    fn of(floor: Floor, objects: Objects) -> Map {
        let regions = match &floor {
            Floor::Grid(grid) => grid.regions(),
            Floor::Mesh(mesh) => mesh.regions(),
        };
        let passage = Passage::new(&regions, objects.doors.iter().map(|door| door.starts_open).collect());
        Map { level: Arc::new(Level { floor, regions, objects }), passage, way: None }
    }

    /// This level with the floor that a footprint has on it. Geometry is baked again for that.
    #[doc(hidden)]
    pub fn fitted(&self, footprint: Footprint) -> Result<Map, BuildError> {
        let floor = match &self.level.floor {
            _ if footprint == Footprint::PLAIN => return Ok(self.clone()),
            Floor::Grid(grid) => Floor::Grid(grid.fitted(footprint, self.objects()).into()),
            Floor::Mesh(mesh) => Floor::Mesh(mesh.fitted(footprint, self.objects())?.into()),
        };
        Ok(Map::of(floor, self.objects().clone()))
    }

    /// The map of those who move on a [fitted](Map::fitted) floor of this one, and take these links. All its doors are open.
    #[doc(hidden)]
    pub fn for_way(&self, mut floor: Map, links: &[LinkKind], minds_rough_ground: bool) -> Map {
        floor.set_doors(|_| true);
        let course = Course::new(&floor, links, minds_rough_ground).into();
        floor.way = Some(Way { plain: self.clone(), course, passes: BTreeSet::new() }.into());
        floor.set_doors(|_| true);
        floor
    }

    #[inline]
    fn plain(&self) -> &Map {
        self.way.as_ref().map_or(self, |way| &way.plain)
    }

    #[inline]
    pub(crate) fn course(&self) -> Option<&Course> {
        self.way.as_ref().map(|way| &*way.course).filter(|course| !course.is_empty())
    }

    /// What seems to be wrong with its geometry or its options.
    pub fn doubts(&self) -> &[String] {
        if let Floor::Mesh(mesh) = &self.level.floor { &mesh.doubts } else { &[] }
    }

    /// Whether its floor is a finished navmesh, and was not baked here.
    pub fn is_navmesh(&self) -> bool {
        matches!(&self.level.floor, Floor::Mesh(mesh) if mesh.is_navmesh())
    }

    /// For a floor that is slow to bake: what a [`crate::BakeKeeper`] knows it by.
    #[doc(hidden)]
    pub fn bake_key(&self) -> Option<&str> {
        if let Floor::Mesh(mesh) = &self.level.floor { mesh.bake_key.as_deref() } else { None }
    }

    /// That floor, as a keeper holds it.
    #[doc(hidden)]
    pub fn baked_floor(&self) -> Vec<u8> {
        if let Floor::Mesh(mesh) = &self.level.floor { mesh.packed() } else { Vec::new() }
    }

    /// Builds what path searches need, once for all clones. Otherwise the first search does.
    pub fn prepare(&self) {
        ask!(self, prepare());
    }

    /// The lowest and the highest x and z.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        ask!(self, bounds())
    }

    pub fn objects(&self) -> &Objects {
        &self.level.objects
    }

    /// A grid has no heights.
    #[doc(hidden)]
    pub fn is_grid(&self) -> bool {
        matches!(self.level.floor, Floor::Grid(_))
    }

    pub fn ground(&self) -> Ground {
        ask!(self, ground())
    }

    /// Whether each door is open.
    pub fn open_doors(&self) -> &[bool] {
        self.plain().passage.open_doors()
    }

    /// Opens each door for whose number `is_open` holds, and closes the others.
    pub fn set_doors(&mut self, is_open: impl Fn(usize) -> bool) {
        self.set_doors_for_opener(is_open, |_| false);
    }

    /// The same for one who walks through each closed door that it `can_open`, although that blocks its sight.
    #[doc(hidden)]
    pub fn set_doors_for_opener(&mut self, is_open: impl Fn(usize) -> bool, can_open: impl Fn(usize) -> bool) {
        let doors = 0..self.objects().doors.len();
        self.passage =
            Passage::new(&self.level.regions, doors.clone().map(|door| is_open(door) || can_open(door)).collect());
        if let Some(mut way) = self.way.take() {
            way.plain.passage = Passage::new(&way.plain.level.regions, doors.map(is_open).collect());
            way.passes = way.course.passes(|place| self.group(place));
            self.way = Some(way);
        }
    }

    #[inline]
    pub fn is_walkable(&self, point: Vec3) -> bool {
        self.share_clearing(point, point) || self.group(point) != NO_REGION
    }

    #[inline]
    pub fn is_safe(&self, point: Vec3) -> bool {
        match &self.plain().level.floor {
            Floor::Grid(grid) => grid.is_safe(point),
            Floor::Mesh(_) => self.objects().safe_areas.iter().any(|area| area.distance(point) == 0.0),
        }
    }

    /// Whether a door, open or closed, stands on this point.
    pub fn is_in_doorway(&self, point: Vec3) -> bool {
        !self.objects().doors.is_empty() && self.level.regions.gate(self.region(point)) != NO_DOOR
    }

    /// The number of that door.
    #[doc(hidden)]
    pub fn door_at(&self, point: Vec3) -> Option<usize> {
        usize::from(self.level.regions.gate(self.region(point))).checked_sub(1)
    }

    /// Whether some path leads from one point to the other. This needs no search.
    #[inline]
    pub fn connects(&self, from: Vec3, to: Vec3) -> bool {
        self.share_clearing(from, to) || self.groups_connect(self.group(from), self.group(to))
    }

    #[inline]
    fn share_clearing(&self, from: Vec3, to: Vec3) -> bool {
        matches!(&self.level.floor, Floor::Grid(grid) if grid.share_clearing(from, to))
    }

    fn groups_connect(&self, from: u32, to: u32) -> bool {
        from != NO_REGION && (from == to || self.way.as_ref().is_some_and(|way| way.passes.contains(&(from, to))))
    }

    /// Whether one does that takes no link.
    #[inline]
    pub(crate) fn adjoins(&self, from: Vec3, to: Vec3) -> bool {
        self.is_walkable(from) && self.group(from) == self.group(to)
    }

    #[inline]
    pub(crate) fn group(&self, point: Vec3) -> u32 {
        self.passage.group(self.region(point))
    }

    /// Whether no wall, floor or closed door stands between two who stand at these points. It is the same both ways.
    #[inline]
    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        let plain = self.plain();
        match &plain.level.floor {
            Floor::Grid(grid) => grid.sees(from, to, &plain.passage),
            Floor::Mesh(mesh) => {
                let closed = self.objects().doors.iter().zip(self.open_doors()).filter(|(_, is_open)| !**is_open);
                mesh.sees(from, to, closed.map(|(door, _)| &door.area))
            }
        }
    }

    /// Whether one can walk from one point to the other without turning.
    #[inline]
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        ask!(self, is_clear(from, to, &self.passage))
    }

    /// That walk, with a point wherever the slope changes.
    pub fn straight(&self, from: Vec3, to: Vec3) -> Option<Path> {
        ask!(self, straight(from, to, &self.passage))
    }

    /// Where a walk without turning towards the x and z of `to` ends: there, or short of what blocks the way.
    pub fn advance(&self, from: Vec3, to: Vec3) -> Vec3 {
        ask!(self, advance(from, to, &self.passage))
    }

    /// Where someone stands who is meant to be at `point`: on the floor nearest in height, and on a mesh also up to a
    /// body's width aside, since its floor stops short of the walls.
    pub fn footing(&self, point: Vec3) -> Option<Vec3> {
        ask!(self, footing(point, &self.passage))
    }

    /// The nearest point that can be walked, within 64 m. On a grid that is the point itself or the centre of a cell.
    pub fn nearest_walkable(&self, point: Vec3) -> Option<Vec3> {
        ask!(self, nearest(point, NEAREST_METRES_MAX, |gate| self.passage.admits(gate)))
    }

    /// The nearest point that can be walked whichever doors are closed.
    pub fn nearest_beside_doors(&self, point: Vec3) -> Option<Vec3> {
        ask!(self, nearest(point, NEAREST_METRES_MAX, |gate| gate == NO_DOOR))
    }

    fn region(&self, point: Vec3) -> u32 {
        ask!(self, piece_at(point)).map_or(NO_REGION, |piece| self.level.regions.of_piece[piece])
    }
}
