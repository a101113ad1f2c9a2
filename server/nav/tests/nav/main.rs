#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

mod doors;
mod grids;
mod meshes;
mod places;
mod readers;
mod studio_forms;

use aggrod_nav::{Area, BakeOptions, Door, Layout, Map, Objects};
use glam::Vec3;

fn at(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 0.0, z)
}

fn grid(text: &str) -> Map {
    grid_with(text, Objects::default())
}

fn grid_with(text: &str, objects: Objects) -> Map {
    Map::new(Layout::from_grid(text).unwrap(), objects, &BakeOptions::default()).unwrap()
}

/// Closed doors, each from the middle of its bottom, its width and its depth.
fn doors(boxes: &[(Vec3, f32, f32)]) -> Objects {
    let mut objects = Objects::default();
    let door =
        |&(base, width, depth): &(Vec3, f32, f32)| Door::new(Area::new(base, Vec3::new(width, 2.5, depth), 0.0), false);
    objects.doors = boxes.iter().map(door).collect();
    objects
}

/// Points every 2 cm or less along a path.
fn footsteps(path: &[Vec3]) -> impl Iterator<Item = Vec3> {
    path.windows(2).flat_map(|leg| {
        let steps = (leg[0].distance(leg[1]) * 50.0) as u32 + 1;
        (0..=steps).map(move |step| leg[0].lerp(leg[1], step as f32 / steps as f32))
    })
}
