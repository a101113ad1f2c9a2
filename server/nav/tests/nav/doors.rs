use aggrod_nav::{DOORS_MAX, length_of};

use crate::*;

const TWO_WAYS: &str = "...#...\n.......\n...#...\n...#...\n.......\n";

fn two_doors() -> Map {
    grid_with(TWO_WAYS, doors(&[(at(3.5, 1.5), 0.1, 1.0), (at(3.5, 4.5), 0.1, 1.0)]))
}

#[test]
fn a_closed_door_blocks_walking_and_sight_and_a_path_takes_an_open_one() {
    let (mut map, from, to) = (two_doors(), at(0.5, 1.5), at(6.5, 1.5));
    let length = |map: &Map| map.find_path(from, to, 0).path.map(|path| length_of(&path).round());
    assert_eq!((length(&map), map.connects(from, to), map.sees(from, to)), (None, false, false));
    map.set_doors(|door| door == 1);
    assert_eq!((length(&map), map.connects(from, to), map.sees(from, to)), (Some(9.0), true, false));
    map.set_doors(|_| true);
    assert_eq!((length(&map), map.sees(from, to)), (Some(6.0), true));
}

#[test]
fn a_clone_has_doors_of_its_own() {
    let closed = two_doors();
    let mut open = closed.clone();
    open.set_doors(|_| true);
    assert!(open.is_walkable(at(3.5, 1.5)) && !closed.is_walkable(at(3.5, 1.5)));
}

#[test]
fn there_is_a_place_beside_a_doorway() {
    let mut map = two_doors();
    map.set_doors(|_| true);
    assert!(map.is_in_doorway(at(3.6, 1.5)) && !map.is_in_doorway(at(4.5, 1.5)));
    assert_eq!(map.nearest_beside_doors(at(3.6, 1.5)), Some(at(4.5, 1.5)));
}

#[test]
fn the_last_of_the_most_doors_works() {
    let row: Vec<_> = (0..DOORS_MAX).map(|door| (at(door as f32 * 2.0 + 1.5, 1.5), 1.0, 1.0)).collect();
    let floor = ".".repeat(2 * DOORS_MAX + 1);
    let mut map = grid_with(&format!("{floor}\n{}#\n{floor}\n", "#.".repeat(DOORS_MAX)), doors(&row));
    map.set_doors(|door| door == DOORS_MAX - 1);
    let path = map.find_path(at(400.5, 0.5), at(400.5, 2.5), 0).path.unwrap();
    assert_eq!(path[1..3], [at(499.25, 0.75), at(499.25, 2.25)]);
}

#[test]
fn a_door_that_cannot_work_is_refused_by_its_number() {
    let error = |boxes: &[_]| {
        let error = Map::new(Layout::from_grid(TWO_WAYS).unwrap(), doors(boxes), &BakeOptions::default()).unwrap_err();
        (error.door.unwrap(), error.message)
    };
    let door = |x, z| (at(x, z), 1.0, 1.0);
    assert_eq!(error(&[door(3.5, 1.5), door(3.5, 2.5)]), (1, "this door stands on no floor".into()));
    assert_eq!(error(&[door(-900.0, 1e4)]).1, "this door stands on no floor");
    assert!(error(&[door(3.5, 1.5), door(4.5, 2.5)]).1.contains("touches another"));
    assert_eq!(error(&[door(3.5, 1.5); DOORS_MAX + 1]), (250, "a map can have at most 250 doors".into()));
}
