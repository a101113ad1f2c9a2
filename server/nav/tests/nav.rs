use aggrod_nav::{Map, SIDE_CELLS_MAX};
use glam::Vec3;
use proptest::prelude::*;

fn at(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 0.0, z)
}

fn map(text: &str) -> Map {
    Map::from_text(text).expect("a good map")
}

#[test]
fn a_gap_blocks_walking_but_not_sight() {
    let map = map(".~.\n.#.\n");
    assert!(map.sees(at(0.5, 0.5), at(2.5, 0.5)));
    assert!(!map.is_clear(at(0.5, 0.5), at(2.5, 0.5)));
    assert!(!map.sees(at(0.5, 1.5), at(2.5, 1.5)));
    assert!(!map.connects(at(0.5, 0.5), at(2.5, 0.5)));
}

#[test]
fn nothing_slips_between_walls_that_touch_at_a_corner() {
    let map = map(".#\n#.\n");
    assert!(!map.sees(at(0.5, 0.5), at(1.5, 1.5)));
    assert!(map.find_path(at(0.5, 0.5), at(1.5, 1.5), u32::MAX).points.is_empty());
}

#[test]
fn a_path_turns_only_at_the_wall() {
    let map = map(".....\n####.\n.....\n");
    assert_eq!(map.find_path(at(0.5, 0.5), at(0.5, 2.5), u32::MAX).points, [at(4.5, 0.5), at(4.5, 2.5), at(0.5, 2.5)]);
}

#[test]
fn a_search_gives_up_at_its_limit() {
    assert!(map(".....\n####.\n.....\n").find_path(at(0.5, 0.5), at(0.5, 2.5), 5).points.is_empty());
}

#[test]
fn points_that_are_no_numbers_or_off_the_map_are_not_walkable() {
    let map = map("..\n..\n");
    for bad in [f32::NAN, f32::INFINITY, -0.5, 2.0, 1e30] {
        assert!(!map.is_walkable(at(bad, 0.5)) && !map.is_clear(at(0.5, 0.5), at(0.5, bad)), "{bad}");
    }
}

#[test]
fn a_blocked_point_moves_to_the_nearest_floor() {
    assert_eq!(map(".###.\n").nearest_walkable(at(3.2, 0.5)), Some(at(4.5, 0.5)));
}

#[test]
fn there_is_no_retreat_from_a_dead_end() {
    let map = map("#######\n#......\n#######\n");
    assert_eq!(map.retreat(at(1.5, 1.5), at(3.0, 1.5), 8.0, |_| 0.0), None);
    assert!(map.retreat(at(3.0, 1.5), at(1.5, 1.5), 8.0, |_| 0.0).is_some_and(|place| place.x > 6.0));
}

#[test]
fn a_bad_map_names_the_place() {
    let error = |text: &str| Map::from_text(text).expect_err("a bad map").to_string();
    assert_eq!(error("...\n..\n"), "line 2, column 3: this row has 2 cells, but the first has 3");
    assert!(error("...\n.x.\n").starts_with("line 2, column 2: 'x' is no cell"));
    assert!(error("").ends_with("no floor"));
    assert!(error(&".".repeat(SIDE_CELLS_MAX + 1)).contains("at most 4096"));
}

#[test]
fn line_endings_and_blank_edges_do_not_matter() {
    assert_eq!(map("\r\n.#~+ \r\n....\r\n\r\n").to_text(), ".#~+\n....\n");
}

proptest! {
    #[test]
    fn connected_points_have_a_path_that_stays_on_the_floor(
        walls in prop::collection::vec(prop::bool::weighted(0.25), 144),
        ends in prop::array::uniform4(0.0_f32..12.0),
    ) {
        let rows = walls.chunks(12).map(|row| row.iter().map(|&wall| if wall { '#' } else { '.' }).collect());
        let map = map(&rows.collect::<Vec<String>>().join("\n"));
        let (from, to) = (at(ends[0], ends[1]), at(ends[2], ends[3]));
        let points = map.find_path(from, to, u32::MAX).points;
        prop_assert_eq!(points.last(), map.connects(from, to).then_some(&to));
        prop_assert_eq!(map.sees(from, to), map.sees(to, from));
        let mut start = from;
        for end in points {
            for step in 0..=200 {
                let point = start.lerp(end, step as f32 / 200.0);
                prop_assert!(!walls[point.z as usize * 12 + point.x as usize], "{point} is in a wall");
            }
            start = end;
        }
    }
}
