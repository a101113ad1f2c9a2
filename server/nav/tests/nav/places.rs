use aggrod_nav::Spread;
use glam::Vec2;

use crate::*;

/// Spreads evenly from 0 to 1, without a pattern in pairs.
fn dice() -> impl FnMut() -> f32 {
    let mut state = 1_u32;
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 24) as f32
    }
}

#[test]
fn there_is_no_retreat_from_a_dead_end() {
    let map = grid("#######\n#......\n#######\n");
    assert_eq!(map.retreat(at(1.5, 1.5), at(3.0, 1.5), 8.0, |_| 0.0), None);
    assert!(map.retreat(at(3.0, 1.5), at(1.5, 1.5), 8.0, |_| 0.0).is_some_and(|place| place.x > 6.0));
}

#[test]
fn a_bonus_steers_a_retreat() {
    let map = grid(&(".".repeat(30) + "\n").repeat(30));
    let retreat = |liking: f32| map.retreat(at(15.0, 15.0), at(13.0, 15.0), 8.0, |place| liking * place.z).unwrap();
    assert_eq!((retreat(0.0), retreat(5.0)), (at(23.0, 15.0), at(15.0, 23.0)));
}

#[test]
fn a_vantage_is_across_a_gap_but_not_across_a_wall() {
    let (from, target) = (at(0.5, 1.5), at(11.5, 1.5));
    let moat = grid(&"........~~~.\n".repeat(3));
    let place = moat.vantage(from, target, 6.0).unwrap();
    assert!(place.x < 8.0 && place.distance(target) <= 6.0);
    assert!(!moat.has_vantage(from, target, 3.0));
    assert!(!grid(&"........~#~.\n".repeat(3)).has_vantage(from, target, 6.0));
}

#[test]
fn cover_is_out_of_the_threats_sight_or_marked_behind_something_low() {
    let (from, threat) = (at(5.5, 0.5), at(0.5, 3.5));
    let yard = |block: &str| [".", ".", block, block, block, ".", "."].map(|at| format!("......{at}.....\n")).concat();
    let walled = grid(&yard("#"));
    let cover = walled.cover(from, threat, 6.0).unwrap();
    assert!(!cover.is_low && !cover.is_marked && !walled.sees(threat, cover.position));
    assert_eq!(grid(&yard("~")).cover(from, threat, 6.0), None);

    let mut objects = Objects::default();
    objects.cover = vec![at(5.5, 3.5), at(7.5, 3.5)];
    let cover = grid_with(&yard("~"), objects).cover(from, threat, 6.0).unwrap();
    assert_eq!((cover.position, cover.is_low, cover.is_marked), (at(7.5, 3.5), true, true));
}

#[test]
fn scattered_places_are_in_the_area_and_on_this_side_of_a_wall() {
    let (map, centre) = (grid(&"........#...\n".repeat(12)), at(7.0, 6.0));
    let round: Vec<_> = map.scatter(centre, Spread::Radius(4.0), dice()).collect();
    assert!(round.len() > 20 && round.iter().all(|place| place.x < 8.0 && place.distance(centre) <= 4.0));
    let strip: Vec<_> = map.scatter(centre, Spread::Rectangle(Vec2::new(12.0, 1.0)), dice()).collect();
    assert!(strip.iter().all(|place| (place.z - 6.0).abs() <= 0.5) && strip.iter().any(|place| place.x < 2.5));
}

#[test]
fn a_place_out_of_sight_is_unseen_or_else_the_farthest() {
    let (map, watchers) = (grid(".........\n....#....\n.........\n"), [at(0.5, 1.5)]);
    let choose = |places: &[Vec3], range| map.out_of_sight(places.iter().copied(), &watchers, range);
    let (near, far, behind) = (at(2.5, 1.5), at(3.5, 0.5), at(5.5, 1.5));
    assert_eq!(choose(&[near, far, behind], 20.0), Some(behind));
    assert_eq!(choose(&[far, near], 20.0), Some(far));
    assert_eq!(choose(&[near, far], 1.0), Some(near));
}
