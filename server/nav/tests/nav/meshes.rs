use std::fmt::Write;
use std::sync::LazyLock;

use aggrod_nav::{Ground, Spread, length_of};
use proptest::prelude::*;

use crate::*;

const STOREY: f32 = 4.0;

#[derive(Default)]
struct Model(String);

impl Model {
    fn face(&mut self, corners: [[f32; 3]; 4]) {
        corners.iter().for_each(|[x, y, z]| writeln!(self.0, "v {x} {y} {z}").unwrap());
        self.0.push_str("f -4 -3 -2 -1\n");
    }

    /// It slopes along x, from the first height to the second.
    fn floor(&mut self, [x0, x1]: [f32; 2], [z0, z1]: [f32; 2], [y0, y1]: [f32; 2]) {
        self.face([[x0, y0, z0], [x0, y0, z1], [x1, y1, z1], [x1, y1, z0]]);
    }

    fn wall(&mut self, [x0, x1]: [f32; 2], [z0, z1]: [f32; 2], y: f32) {
        self.face([[x0, y, z0], [x1, y, z1], [x1, y + 3.0, z1], [x0, y + 3.0, z0]]);
    }

    fn bake(&self, objects: Objects) -> Result<Map, String> {
        Map::new(Layout::from_obj(&self.0).unwrap(), objects, &BakeOptions::default()).map_err(|error| error.message)
    }
}

/// Three storeys of one plan, so that every corner has others right above it: a room from -10 to 10 each way, with a
/// wall along x 0 that leaves a way round at z over 6. A ramp outside leads from each room's east side to the west
/// side of the next. The door is in the middle storey's way round.
static TOWER: LazyLock<Map> = LazyLock::new(|| {
    let mut model = Model::default();
    for y in [0.0, STOREY, 2.0 * STOREY] {
        model.floor([-10.0, 10.0], [-10.0, 10.0], [y, y]);
        model.wall([0.0, 0.0], [-14.0, 6.0], y - 0.01);
        model.floor([7.0, 10.0], [-19.0, -10.0], [y, y]);
        model.floor([-10.0, -7.0], [-19.0, -10.0], [y, y]);
        if y < 2.0 * STOREY {
            model.floor([-7.0, 7.0], [-19.0, -16.0], [y + STOREY, y]);
        }
    }
    model.bake(doors(&[(Vec3::new(0.0, STOREY, 8.0), 0.2, 4.0)])).unwrap()
});

fn tower(is_open: bool) -> Map {
    let mut map = TOWER.clone();
    map.set_doors(|_| is_open);
    map
}

fn on(storey: u8, x: f32, z: f32) -> Vec3 {
    tower(true).footing(Vec3::new(x, f32::from(storey) * STOREY, z)).unwrap()
}

/// Whether the tower has floor here, by its plan alone.
fn is_on_tower(point: Vec3) -> bool {
    let is_ramp = point.z < -16.0 && point.x.abs() < 7.0;
    let height = if is_ramp { (7.0 - point.x) / 14.0 * STOREY } else { 0.0 };
    let off = (point.y - height + STOREY / 2.0).rem_euclid(STOREY) - STOREY / 2.0;
    let is_floor = is_ramp || point.z > -10.0 || point.x.abs() >= 7.0;
    let is_in_wall = !is_ramp && point.x.abs() < 0.15 && point.z < 6.0;
    is_floor && !is_in_wall && off.abs() < 0.3 && point.x.abs() < 10.0 && (-19.0..10.0).contains(&point.z)
}

#[test]
fn a_floor_blocks_sight_and_a_straight_walk() {
    let (map, below, above) = (tower(true), on(0, -5.0, 0.0), on(1, -5.0, 1.0));
    assert!((below.y).abs() < 0.1 && (above.y - STOREY).abs() < 0.1);
    assert!(!map.sees(below, above) && !map.is_clear(below, above) && map.connects(below, above));
    assert!(map.sees(below, on(0, -5.0, 9.0)) && !map.sees(below, on(0, 5.0, 0.0)));
    assert!(!map.is_walkable(below.midpoint(above)));
}

#[test]
fn a_path_turns_at_the_same_corner_on_every_storey() {
    let path = tower(true).find_path(on(0, -5.0, 0.0), on(2, 5.0, 0.0), 0).path.unwrap();
    assert_eq!(footsteps(&path).find(|&point| !is_on_tower(point)), None);
    // Round the bare corners it is 137.5 m, and each turn keeps a walker's radius from its corner.
    assert!((137.5..149.0).contains(&length_of(&path)), "{}", length_of(&path));
}

#[test]
fn a_door_closes_its_own_storey_only() {
    let map = tower(false);
    let across = |storey| (on(storey, -3.0, 8.0), on(storey, 3.0, 8.0));
    let is_open = |(from, to)| [map.is_clear(from, to), map.sees(from, to), map.connects(from, to)];
    assert_eq!([0, 1, 2].map(across).map(is_open), [[true; 3], [false; 3], [true; 3]]);
    assert_eq!(map.footing(on(1, 0.0, 8.0)), None);
    let beside = map.nearest_beside_doors(on(1, 0.1, 8.0)).unwrap();
    assert!(map.is_walkable(beside) && beside.distance(on(1, 0.5, 8.0)) < 0.3, "{beside}");
}

#[test]
fn whatever_can_be_walked_at_a_closed_door_has_a_footing() {
    let (map, middle) = (tower(false), on(1, 0.0, 8.0));
    let mut points = (0..1000).map(|mm| middle + Vec3::X * mm as f32 / 1000.0);
    assert!(!map.is_walkable(middle) && map.is_walkable(middle + Vec3::X));
    assert_eq!(points.find(|&point| map.is_walkable(point) != map.footing(point).is_some()), None);
}

#[test]
fn a_walk_stops_short_of_a_wall_and_of_a_ledge() {
    let (map, from) = (tower(true), on(1, -5.0, 0.0));
    assert!((-0.8..-0.3).contains(&map.advance(from, at(5.0, 0.0)).x));
    let ledge = map.advance(from, at(-50.0, 0.0));
    assert!((-9.7..-9.2).contains(&ledge.x) && (ledge.y - STOREY).abs() < 0.1, "{ledge}");
}

#[test]
fn places_are_scattered_over_one_storey() {
    let mut turn = 0.0_f32;
    let roll = || {
        turn += 1.0;
        (turn * turn * 0.618).fract()
    };
    let heights: Vec<_> =
        tower(true).scatter(on(1, -5.0, 0.0), Spread::Radius(9.0), roll).map(|place| place.y).collect();
    assert!(heights.len() > 10 && heights.iter().all(|y| (y - STOREY).abs() < 0.1));
}

#[test]
fn points_that_are_no_numbers_or_far_away_get_no_answer() {
    let (map, good) = (tower(true), on(0, -5.0, 0.0));
    for bad in [f32::NAN, f32::INFINITY, -1e30, 1e9].into_iter().flat_map(|bad| [good.with_x(bad), Vec3::splat(bad)]) {
        assert!(!map.is_walkable(bad) && !map.is_clear(good, bad) && !map.is_clear(bad, good), "{bad}");
        assert_eq!((map.footing(bad), map.nearest_walkable(bad)), (None, None));
        assert!(map.is_walkable(map.advance(good, bad)) && map.find_path(good, bad, 0).path.is_none());
        assert_eq!(map.sees(good, bad), map.sees(bad, good));
    }
}

#[test]
fn a_low_step_is_walked_and_a_high_one_is_not() {
    let connects = |rise: f32| {
        let mut model = Model::default();
        model.floor([0.0, 5.0], [0.0, 5.0], [0.0, 0.0]);
        model.floor([5.0, 10.0], [0.0, 5.0], [rise, rise]);
        model.bake(Objects::default()).unwrap().connects(at(2.0, 2.0), Vec3::new(8.0, rise, 2.0))
    };
    assert_eq!((connects(0.8), connects(1.1)), (true, false));
}

#[test]
fn a_stair_that_winds_over_itself_is_climbed_step_by_step() {
    for (radius, turns) in [(2.5, 3), (3.0, 2), (4.0, 3), (5.5, 2)] {
        let (mut model, steps) = (Model::default(), 20 * turns);
        let point = |step: f32, out: f32, y: f32| {
            let (sin, cos) = libm::sincosf(step * std::f32::consts::TAU / 20.0);
            [out * cos, y, out * sin]
        };
        for step in (0..steps).map(|step| step as f32) {
            model.face(
                [(0.0, 0.4), (1.0, 0.4), (1.0, radius), (0.0, radius)]
                    .map(|(on, out)| point(step + on, out, step * 0.18)),
            );
        }
        let map = model.bake(Objects::default()).unwrap();
        let [foot, top] =
            [2.0, steps as f32 - 3.0].map(|step| map.footing(point(step + 0.5, radius * 0.6, step * 0.18).into()));
        let path = map.find_path(foot.unwrap(), top.unwrap(), 0).path.unwrap();
        assert!(path.windows(2).all(|leg| leg[1].y > leg[0].y - 0.25), "{radius}: {path:?}");
        assert!(
            path[path.len() - 1].y > turns as f32 * 3.6 - 1.0 && footsteps(&path).all(|step| map.is_walkable(step))
        );
    }
}

#[test]
fn faces_that_end_on_the_borders_of_voxels_leave_no_false_wall() {
    let mut model = Model::default();
    model.floor([-15.0, 15.0], [-15.0, 15.0], [0.0, 0.0]);
    model.face([[-1.0, 6.75, -0.6], [-1.0, 6.75, -1.0], [-1.0, 7.0, -1.0], [-1.0, 7.0, -0.6]]);
    assert!(model.bake(Objects::default()).unwrap().is_clear(at(0.0, -3.0), at(0.0, 3.0)));
}

#[test]
fn the_floor_follows_wide_rough_ground() {
    let height = |x: f32, z: f32| 2.0 * libm::sinf(x / 6.0) * libm::cosf(z / 7.0) + 0.3 * libm::sinf(x / 1.5 + z / 2.0);
    let mut model = Model::default();
    for (x, z) in (0..80 * 80).map(|at| ((at % 80) as f32, (at / 80) as f32)) {
        model.face([(x, z), (x, z + 1.0), (x + 1.0, z + 1.0), (x + 1.0, z)].map(|(x, z)| [x, height(x, z), z]));
    }
    let map = model.bake(Objects::default()).unwrap();
    for (x, z) in (0..39 * 39).map(|at| ((at % 39 + 1) as f32 * 2.0, (at / 39 + 1) as f32 * 2.0)) {
        assert!((map.footing(at(x, z)).unwrap().y - height(x, z)).abs() < 0.35, "{x} {z}");
    }
}

#[test]
fn doors_that_would_share_floor_are_refused() {
    let mut model = Model::default();
    model.floor([0.0, 10.0], [0.0, 10.0], [0.0, 0.0]);
    let pair = |z| model.bake(doors(&[(at(5.0, 2.0), 0.2, 2.0), (at(5.0, z), 0.2, 2.0)]));
    assert!(pair(4.0).unwrap_err().contains("touches another") && pair(5.0).is_ok());
}

#[test]
fn geometry_that_cannot_be_baked_gets_advice() {
    let error = |x: [f32; 2], z: [f32; 2]| {
        let mut model = Model::default();
        model.floor(x, z, [0.0, 0.0]);
        model.bake(Objects::default()).unwrap_err()
    };
    assert!(error([9.0, 0.0], [0.0, 9.0]).contains("no floor; y must be up"));
    assert!(error([0.0, 6000.0], [0.0, 6000.0]).contains("6000 by 6000 m and 0 m high, which is too much"));
    assert!(error([0.0, 30_000.0], [0.0, 1.0]).contains("over 10000 m from 0"));
}

proptest! {
    #[test]
    fn paths_keep_to_the_floor_and_are_as_long_either_way(ends in any::<[(prop::sample::Index, u8, u8); 2]>(), is_open: bool) {
        let map = tower(is_open);
        let Ground::Mesh { floor, .. } = map.ground() else { panic!() };
        // Corners and edges are the hard cases, so the shares are coarse.
        let [from, to] = ends.map(|(triangle, along, across)| {
            let [a, b, c] = *triangle.get(&floor);
            a.lerp(b, f32::from(along % 5) / 4.0).lerp(c, f32::from(across % 5) / 4.0)
        });
        let (there, back) = (map.find_path(from, to, 0).path, map.find_path(to, from, 0).path);
        prop_assert_eq!((there.is_some(), back.is_some()), (map.connects(from, to), map.connects(from, to)));
        prop_assert!(there.is_some() || !is_open);
        if let Some((there, back)) = there.zip(back) {
            prop_assert_eq!(footsteps(&there).find(|&point| !is_on_tower(point) || !map.is_walkable(point)), None);
            prop_assert!((length_of(&there) - length_of(&back)).abs() < 0.1, "{there:?} {back:?}");
        }
    }
}

/// Two floors cross the seams at x 96 and z 96, with pillars and a door on those.
#[test]
fn a_level_that_is_baked_in_pieces_has_no_seam() {
    let mut model = Model::default();
    model.floor([0.0, 1.0], [0.0, 1.0], [0.0, 0.0]);
    model.floor([80.0, 110.0], [80.0, 110.0], [0.0, 3.0]);
    model.floor([90.0, 100.0], [85.0, 105.0], [8.0, 8.0]);
    [(94.3, 88.0), (95.5, 101.0), (86.0, 95.7)]
        .into_iter()
        .for_each(|(x, z)| model.wall([x, x + 1.7], [z, z + 0.9], 0.5));
    let map = model.bake(doors(&[(Vec3::new(95.8, 1.5, 82.0), 0.2, 2.0)])).unwrap();
    let lattice = |step: usize| (0..50).step_by(step).map(|at| 82.0 + at as f32 * 0.53);
    let spots = |step| lattice(step).flat_map(move |x| lattice(step).map(move |z| Vec3::new(x, (x - 80.0) / 10.0, z)));
    let floor: Vec<_> = spots(5).chain([Vec3::new(95.8, 1.6, 95.8)]).filter_map(|spot| map.footing(spot)).collect();
    assert!(floor.len() > 90 && spots(1).filter(|&spot| map.is_walkable(spot)).count() > 2400);
    for (&from, &to) in floor.iter().flat_map(|from| floor.iter().map(move |to| (from, to))) {
        let length = aggrod_nav::length_of(&map.find_path(from, to, u32::MAX).path.unwrap());
        assert!(length <= from.distance(to) + 3.0, "{from} to {to}: {length}");
    }
    let [west, east] = [91.0, 99.0].map(|x| Vec3::new(x, 8.0, x + 1.0));
    assert!(map.is_clear(west, east) && !map.connects(west, floor[0]) && map.is_in_doorway(Vec3::new(95.8, 1.6, 82.0)));
}

proptest! {
    /// Strips side by side, each cut up in its own way, so that every seam has T-junctions and no vertex is shared.
    #[test]
    fn a_navmesh_is_joined_at_every_seam_and_cut_by_a_door(
        cuts in prop::collection::vec(prop::collection::btree_set(1..40_u8, 0..5), 4),
        degrees in 0.0..360_f32,
        is_flipped: bool,
    ) {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let place = |x: f32, z: f32| Vec3::new(300.0 + x * cos - z * sin, x / 10.0, x * sin + z * cos);
        let mut model = Model::default();
        for (cuts, x) in cuts.iter().zip([0.0, 3.0, 6.0, 9.0]) {
            let ends: Vec<_> = [0].iter().chain(cuts).chain(&[40]).map(|&cut| f32::from(cut) / 4.0).collect();
            for pair in ends.windows(2) {
                let mut face = [(x, pair[0]), (x, pair[1]), (x + 3.0, pair[1]), (x + 3.0, pair[0])].map(|(x, z)| place(x, z).to_array());
                face.swap(0, if is_flipped { 2 } else { 0 });
                model.face(face);
            }
        }
        let (mut options, mut objects) = (BakeOptions::default(), Objects::default());
        options.is_navmesh = Some(true);
        objects.doors.push(Door::new(Area::new(place(7.3, 5.0), Vec3::new(0.2, 2.0, 11.0), degrees), true));
        let mut map = Map::new(Layout::from_obj(&model.0).unwrap(), objects, &options).unwrap();
        for (from, to) in [(place(0.1, 0.1), place(11.9, 9.9)), (place(0.1, 9.0), place(11.0, 0.2))] {
            let path = map.find_path(from, to, u32::MAX).path.unwrap();
            prop_assert!(aggrod_nav::length_of(&path) <= from.distance(to) + 0.05 && map.sees(from, to));
        }
        map.set_doors(|_| false);
        prop_assert!(!map.connects(place(1.0, 5.0), place(11.0, 5.0)) && map.connects(place(1.0, 1.0), place(6.5, 9.0)));
    }
}
