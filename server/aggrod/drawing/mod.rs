//! A map and its paths, seen from above: x to the right and z downwards.

mod picture;

use aggrod_nav::{Area, Cell, Ground, Map, Path};
use glam::{Vec2, Vec3, Vec3Swizzles};

pub use picture::Format;
use picture::{Colour, Picture, Shape};

const WALL: Colour = [52, 56, 66, 255];
const FLOOR: Colour = [238, 234, 222, 255];
/// Floors shade from `FLOOR` to this as they rise.
const HIGH_FLOOR: Colour = [176, 140, 92, 255];
const GAP: Colour = [132, 176, 214, 255];
const SAFE: Colour = [96, 190, 120, 110];
const CLOSED_DOOR: Colour = [142, 68, 173, 255];
const OPEN_DOOR: Colour = [142, 68, 173, 90];
const COVER: Colour = [230, 160, 30, 255];
const PATH: Colour = [214, 48, 49, 255];
const START: Colour = [0, 140, 70, 255];
const GOAL: Colour = [9, 100, 210, 255];
/// Floors within this height of each other are drawn as one.
const BAND_METRES: f32 = 0.5;

/// Floors and objects higher than `below` are left out.
pub fn draw<'a>(map: &Map, ground: &Ground, paths: impl Iterator<Item = &'a Path>, below: f32) -> Picture {
    let mut picture = Picture::new(map.bounds(), WALL);
    match ground {
        Ground::Grid { width, cells } => draw_cells(&mut picture, *width, cells),
        Ground::Mesh { floor, .. } => draw_floors(&mut picture, floor, below),
    }
    let objects = map.objects();
    let safe_areas =
        objects.safe_areas.iter().filter(|_| matches!(ground, Ground::Mesh { .. })).map(|area| (area, SAFE));
    let doors = objects.doors.iter().zip(map.open_doors());
    let doors = doors.map(|(door, &is_open)| (&door.area, if is_open { OPEN_DOOR } else { CLOSED_DOOR }));
    for (area, colour) in safe_areas.chain(doors).filter(|(area, _)| area.base().y <= below) {
        // On a grid it counts as a cell at least, and on a mesh it must still be seen.
        let least = if matches!(ground, Ground::Grid { .. }) { 1.0 } else { 0.2 };
        let area = Area::new(area.base(), area.size().max(Vec3::splat(least)), area.degrees());
        picture.add(Shape::Polygons(vec![area.corners().to_vec()]), colour);
        picture.add(Shape::Line(area.corners().into_iter().cycle().take(5).collect()), colour);
    }
    objects.cover.iter().filter(|spot| spot.y <= below).for_each(|spot| picture.add(Shape::Dot(spot.xz()), COVER));
    for path in paths {
        picture.add(Shape::Line(path.iter().map(|point| point.xz()).collect()), PATH);
        picture.add(Shape::Dot(path[0].xz()), START);
        picture.add(Shape::Dot(path[path.len() - 1].xz()), GOAL);
    }
    picture
}

/// A run of like cells in a row is one rectangle.
fn draw_cells(picture: &mut Picture, width: usize, cells: &[Cell]) {
    let runs_of = |fits: fn(Cell) -> bool| {
        let mut rectangles = Vec::new();
        for (z, row) in cells.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| fits(*a) == fits(*b)) {
                let corners = [(x, z), (x + run.len(), z), (x + run.len(), z + 1), (x, z + 1)];
                rectangles.extend(fits(run[0]).then(|| corners.map(|(x, z)| Vec2::new(x as f32, z as f32)).to_vec()));
                x += run.len();
            }
        }
        Shape::Polygons(rectangles)
    };
    picture.add(runs_of(Cell::is_walkable), FLOOR);
    picture.add(runs_of(|cell| cell == Cell::Gap), GAP);
    picture.add(runs_of(|cell| cell == Cell::Safe), SAFE);
}

/// From the lowest up, and a little translucent, so that a floor shows through the one above it.
fn draw_floors(picture: &mut Picture, floor: &[[Vec3; 3]], below: f32) {
    let height = |triangle: &[Vec3; 3]| triangle.iter().map(|corner| corner.y).sum::<f32>() / 3.0;
    let band = |triangle: &[Vec3; 3]| (height(triangle) / BAND_METRES).round();
    let mut triangles: Vec<_> = floor.iter().filter(|triangle| height(triangle) <= below).collect();
    triangles.sort_by(|a, b| band(a).total_cmp(&band(b)));
    let Some((lowest, highest)) = triangles.first().zip(triangles.last()).map(|(a, b)| (band(a), band(b))) else {
        return;
    };
    for triangles in triangles.chunk_by(|a, b| band(a) == band(b)) {
        let share = (band(triangles[0]) - lowest) / (highest - lowest).max(1.0);
        let mix = |at: usize| (f32::from(FLOOR[at]) + (f32::from(HIGH_FLOOR[at]) - f32::from(FLOOR[at])) * share) as u8;
        let outlines = triangles.iter().map(|triangle| triangle.map(|corner| corner.xz()).to_vec());
        picture
            .add(Shape::Polygons(outlines.collect()), [mix(0), mix(1), mix(2), if share == 0.0 { 255 } else { 200 }]);
    }
}
