use aggrod_nav::length_of;
use pathfinding::directed::dijkstra::dijkstra;
use proptest::prelude::*;

use crate::*;

const HAIRPIN: &str = ".....\n####.\n.....\n";

#[test]
fn a_gap_blocks_walking_but_not_sight() {
    let map = grid(".~.\n.#.\n");
    assert!(map.sees(at(0.5, 0.5), at(2.5, 0.5)));
    assert!(!map.is_clear(at(0.5, 0.5), at(2.5, 0.5)));
    assert!(!map.sees(at(0.5, 1.5), at(2.5, 1.5)));
    assert!(!map.connects(at(0.5, 0.5), at(2.5, 0.5)));
}

#[test]
fn nothing_slips_between_walls_that_touch_at_a_corner() {
    let map = grid(".#\n#.\n");
    assert!(!map.sees(at(0.5, 0.5), at(1.5, 1.5)));
    assert_eq!(map.find_path(at(0.5, 0.5), at(1.5, 1.5), u32::MAX).path, None);
}

#[test]
fn a_path_turns_a_quarter_metre_from_the_wall() {
    let path = grid(HAIRPIN).find_path(at(0.5, 0.5), at(0.5, 2.5), 0).path.unwrap();
    assert_eq!(path[..], [at(0.5, 0.5), at(4.25, 0.75), at(4.25, 2.25), at(0.5, 2.5)]);
}

#[test]
fn a_clear_line_and_a_place_that_is_cut_off_need_no_search() {
    let map = grid("...#.\n.#.#.\n...#.\n");
    let work = |x, z| map.find_path(at(0.5, 0.5), at(x, z), u32::MAX).work;
    assert_eq!((work(2.5, 0.5), work(4.5, 0.5)), (0, 0));
    assert!(work(2.5, 2.5) > 0);
}

#[test]
fn a_grid_with_too_many_corners_is_searched_by_cells_and_within_the_limit() {
    let row = |z: usize| if z % 2 == 1 { ".#".repeat(150) + ".\n" } else { ".".repeat(301) + "\n" };
    let map = grid(&(0..301).map(row).collect::<String>());
    let (from, to) = (at(0.5, 0.5), at(200.5, 120.5));
    assert_eq!(map.find_path(from, to, 100).path, None);
    let path = map.find_path(from, to, u32::MAX).path.unwrap();
    assert!(footsteps(&path).all(|point| point.x % 2.0 < 1.0 || point.z % 2.0 < 1.0));
    assert!(path.last() == Some(&to) && length_of(&path) <= 320.0);
}

#[test]
fn a_long_way_round_through_a_forest_takes_bounded_work() {
    const SIDE: usize = 700;
    let is_tree = |x: usize, z: usize| x % 11 == z / 11 * 7 % 11 && z % 11 == x / 11 * 5 % 11;
    let is_free = |x: usize, z: usize| if z == SIDE / 2 { x > SIDE - 4 } else { !is_tree(x, z) };
    let row = |z| (0..SIDE).map(move |x| if is_free(x, z) { '.' } else { '#' }).chain(['\n']);
    let map = grid(&(0..SIDE).flat_map(row).collect::<String>());
    let [from, to] = [346.5, 353.5].map(|z| map.nearest_walkable(at(20.5, z)).unwrap());
    let search = map.find_path(from, to, 0);
    let path = search.path.unwrap();
    assert!((30_000..60_000).contains(&search.work), "{}", search.work);
    assert!(footsteps(&path).all(|point| is_free(point.x as usize, point.z as usize)));
    assert!(length_of(&path) < 1.1 * 2.0 * 677.0, "{}", length_of(&path));
}

#[test]
fn a_trail_is_joined_only_from_near_it() {
    let map = grid(&[".".repeat(30), ".".repeat(30), "#".repeat(28) + "..", ".".repeat(30), ".".repeat(30)].join("\n"));
    let trail = map.find_path(at(10.5, 1.5), at(10.5, 3.5), 0).path.unwrap();
    let (from, to) = (at(12.5, 0.5), at(11.0, 4.0));
    assert_eq!(map.join(from, to, &trail), map.find_path(from, to, 0).path);
    assert_eq!(map.join(at(0.5, 0.5), to, &trail), None);
    // The trail passes close by, but on the other side of the wall.
    assert_eq!(map.join(at(9.5, 1.9), at(10.5, 3.5), &trail[1..]), None);
}

#[test]
fn points_that_are_no_numbers_or_off_the_map_are_not_walkable() {
    let map = grid("..\n..\n");
    for bad in [f32::NAN, f32::INFINITY, -0.5, 2.0, 1e30] {
        assert!(!map.is_walkable(at(bad, 0.5)) && !map.is_clear(at(0.5, 0.5), at(0.5, bad)), "{bad}");
        assert_eq!(map.find_path(at(0.5, 0.5), at(bad, 0.5), u32::MAX).path, None);
    }
}

#[test]
fn a_blocked_point_moves_to_the_nearest_floor() {
    assert_eq!(grid(".###.\n").nearest_walkable(at(3.2, 0.5)), Some(at(4.5, 0.5)));
    assert_eq!(grid(&format!(".{}\n", "#".repeat(80))).nearest_walkable(at(70.5, 0.5)), None);
}

const SIDE: usize = 16;

/// The length of the shortest walk between two cells by steps to eight neighbours.
fn by_steps(is_free: impl Fn(i32, i32) -> bool, from: Vec3, to: Vec3) -> Option<f32> {
    let steps = |&(x, z): &(i32, i32)| {
        let all = (0..9).map(|at| (at % 3 - 1, at / 3 - 1));
        let free =
            all.filter(|(dx, dz)| is_free(x + dx, z + dz) && is_free(x + dx, z) && is_free(x, z + dz) && is_free(x, z));
        free.map(|(dx, dz)| ((x + dx, z + dz), if dx * dz == 0 { 1000 } else { 1415 })).collect::<Vec<_>>()
    };
    let found = dijkstra(&(from.x as i32, from.z as i32), steps, |&cell| cell == (to.x as i32, to.z as i32));
    found.filter(|_| is_free(to.x as i32, to.z as i32)).map(|(_, millimetres)| millimetres as f32 / 1000.0)
}

proptest! {
    #[test]
    fn a_path_exists_where_steps_find_one_and_is_no_longer(
        walls in prop::collection::vec(prop::bool::weighted(0.25), SIDE * SIDE),
        ends in prop::collection::vec(prop::array::uniform4(0.0_f32..SIDE as f32), 8),
        door in (0..SIDE, 0..SIDE, any::<bool>()),
    ) {
        let (mut walls, (door_x, door_z, is_open)) = (walls, door);
        walls[door_z * SIDE + door_x] = false;
        let rows = walls.chunks(SIDE).map(|row| row.iter().map(|&wall| if wall { '#' } else { '.' }).collect());
        let door = doors(&[(at(door_x as f32 + 0.5, door_z as f32 + 0.5), 1.0, 1.0)]);
        let mut map = grid_with(&rows.collect::<Vec<String>>().join("\n"), door);
        map.set_doors(|_| is_open);
        walls[door_z * SIDE + door_x] = !is_open;
        let is_free = |x: i32, z: i32| x.min(z) >= 0 && x.max(z) < SIDE as i32 && !walls[z as usize * SIDE + x as usize];
        for [a, b, c, d] in ends {
            let (from, to) = (at(a, b), at(c, d));
            let (path, steps) = (map.find_path(from, to, u32::MAX).path, by_steps(is_free, from, to));
            prop_assert_eq!((map.connects(from, to), path.is_some()), (steps.is_some(), steps.is_some()));
            prop_assert_eq!(map.sees(from, to), map.sees(to, from));
            let Some((path, steps)) = path.zip(steps) else { continue };
            prop_assert_eq!((path[0], path[path.len() - 1]), (from, to));
            prop_assert_eq!(footsteps(&path).find(|point| !is_free(point.x as i32, point.z as i32)), None);
            let off_centre = |point: Vec3| point.distance((point.floor() + 0.5).with_y(0.0));
            prop_assert!(length_of(&path) <= steps + off_centre(from) + off_centre(to) + 0.001);
        }
    }
}
