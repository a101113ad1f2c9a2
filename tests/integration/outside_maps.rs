//! Maps of real games. They are not ours to ship, so these tests are ignored unless `AGGROD_TEST_DATA` holds them.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::support::*;

/// Whether a line so much as touches the cell at `corner`, by clipping it to the cell's four sides.
fn touches(from: DVec2, to: DVec2, corner: DVec2) -> bool {
    let (first, second) = ((corner - from) / (to - from), (corner + 1.0 - from) / (to - from));
    first.min(second).max_element().max(0.0) <= first.max(second).min_element().min(1.0)
}

#[test]
#[ignore = "needs the Moving AI maps"]
fn every_moving_ai_query_is_found_within_its_published_length_and_touches_no_wall() {
    for name in ["arena", "den520d", "Aftershock", "AR0011SR", "battleground", "Cauldron"] {
        let [map, scen] = ["map", "map.scen"].map(|extension| outside(&format!("movingai/{name}.{extension}")));
        let [map_text, queries] = [&map, &scen].map(|file| std::fs::read_to_string(file).unwrap());
        let rows: Vec<_> = map_text.lines().skip(4).map(str::as_bytes).collect();
        let queries: Vec<_> = queries.lines().skip(1).filter(|line| !line.trim().is_empty()).collect();
        let answer = run(&["path", &map, "--scen", &scen, "--json"]).with_code(0).json();
        let paths = answer["paths"].as_array().unwrap();
        assert!(paths.len() == queries.len() && paths.len() > 100);
        for (query, path) in queries.into_iter().zip(paths) {
            assert!(!path.is_null(), "{query}");
            let numbers: Vec<f64> = query.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
            let points: Vec<_> = points_of(path).into_iter().map(|point| point.xz()).collect();
            let ends = [&numbers[0..2], &numbers[2..4]].map(|cell| DVec2::from_slice(cell) + 0.5);
            assert_eq!([points[0], points[points.len() - 1]], ends);
            // Some lengths are published with two decimals.
            assert!(points.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f64>() <= numbers[4] + 0.005, "{query}");
            for leg in points.windows(2) {
                let (low, high) = (leg[0].min(leg[1]).as_uvec2(), leg[0].max(leg[1]).as_uvec2());
                let cells = (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| (x, z)));
                let mut walls = cells.filter(|&(x, z)| !b".GS".contains(&rows[z as usize][x as usize]));
                assert_eq!(
                    walls.find(|&(x, z)| touches(leg[0], leg[1], DVec2::new(x.into(), z.into()))),
                    None,
                    "{query}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs The Mana World's maps"]
fn tiled_maps_have_their_walkable_counts_and_spawns() {
    for (name, walkable) in [("001-1", 4736), ("007-1", 3766)] {
        let file = outside(&format!("tiled/maps/{name}.tmx"));
        assert_eq!(run(&["path", &file, "--json"]).with_code(0).json()["map"]["walkable_cells"], walkable);

        let (world, text) = (World::arena(), std::fs::read_to_string(file).unwrap());
        let values = |property: &str| -> Vec<u32> {
            let name = format!("name=\"{property}\"");
            let after = text.split(&name).skip(1).map(|rest| rest.split("value=\"").nth(1).unwrap());
            after.map(|value| value.split('"').next().unwrap().parse().unwrap()).collect()
        };
        let kinds: std::collections::BTreeSet<_> =
            values("monster_id").into_iter().map(|id| format!("{id},10\n")).collect();
        world.write("maps/town.tmx", &text);
        world.write("monsters.csv", &format!("id,hp\n{}", String::from_iter(kinds)));
        world.write("zones.csv", "id,entry_x,entry_z\ntown,60,60\n");
        world.write("rules.csv", "monster,action\n");
        world.write("spawns.csv", "id,zone,monster,x,z\n");
        let spawned = run(&["check", world.path(), "--json"]).with_code(0).json()["counts"]["spawned"].clone();
        assert!(spawned == values("max_beings").iter().sum::<u32>() && spawned != 0);
        run(&["soak", world.path(), "--seconds", "30"]).with_code(0);
    }
}

/// The triangles of an OBJ file whose faces are convex.
fn triangles_of(text: &str) -> Vec<[DVec3; 3]> {
    let statements = |kind| text.lines().filter_map(move |line| line.strip_prefix(kind)).map(str::split_whitespace);
    let vertices: Vec<_> = statements("v ")
        .map(|words| DVec3::from_slice(&words.map(|word| word.parse().unwrap()).collect::<Vec<_>>()))
        .collect();
    let corner = |word: &str| vertices[word.split('/').next().unwrap().parse::<usize>().unwrap() - 1];
    let faces = statements("f ").map(|words| words.map(corner).collect::<Vec<_>>());
    faces.flat_map(|face| (2..face.len()).map(move |at| [face[0], face[at - 1], face[at]])).collect()
}

fn is_hit([a, b, c]: [DVec3; 3], from: DVec3, to: DVec3) -> bool {
    let [u, v, share] = (glam::DMat3::from_cols(b - a, c - a, from - to).inverse() * (from - a)).to_array();
    u >= 0.0 && v >= 0.0 && u + v <= 1.0 && (0.0..=1.0).contains(&share)
}

const BELOW: &str = "42,-2,17";
const ABOVE: &str = "42,7.7,17";

#[test]
#[ignore = "needs Recast's nav_test.obj"]
fn a_path_between_floors_stays_on_the_geometry_and_goes_through_none_of_it() {
    let file = outside("recast/nav_test.obj");
    let triangles = triangles_of(&std::fs::read_to_string(&file).unwrap());
    let is_blocked = |from, to| triangles.iter().any(|&triangle| is_hit(triangle, from, to));
    let points =
        points_of(&run(&["path", &file, "--from", BELOW, "--to", ABOVE, "--json"]).with_code(0).json()["paths"][0]);
    assert!(is_blocked(points[0] + DVec3::Y, points[points.len() - 1] + DVec3::Y), "a floor lies between the two");
    for leg in points.windows(2) {
        assert!(!is_blocked(leg[0] + DVec3::Y, leg[1] + DVec3::Y), "{leg:?}");
        for foot in (0..20).map(|step| leg[0].lerp(leg[1], f64::from(step) / 20.0)) {
            assert!(is_blocked(foot + DVec3::Y * 0.6, foot - DVec3::Y * 0.6), "{foot} is in the air");
        }
    }
}

#[test]
#[ignore = "needs Recast's nav_test.obj"]
fn a_monster_notices_nobody_through_a_floor_and_chases_its_attacker_up_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = format!(
        "seconds: 40\nlevel: {:?}\nsettings: {{fade_in: 0}}\n\
         monsters: [{{id: orc, hp: 100, temperament: aggressive, sight: 15, wander: 0, chase: to_the_end}}]\n\
         spawns: {{M: {{monster: orc, at: [{BELOW}]}}}}\nplayers: {{A: {{at: [{ABOVE}]}}}}\n\
         steps: [{{at: 5, who: A, do: hit, target: M, amount: 1}}]\nexpect:\n\
         - {{state: {{who: M, mode: idle, distance: [0, 11], to: A}}, by: 4.9}}\n\
         - {{happens: {{who: M, event: hit, target: A}}, from: 8}}\n\
         - {{state: {{who: M, distance: [0, 1.5], to: A}}, at: 40}}\n\
         - {{never: {{event: teleported}}}}\n",
        outside("recast/nav_test.obj")
    );
    std::fs::write(folder.path().join("floors.yaml"), scenario).unwrap();
    finish(aggrod(&["test"]).arg(folder.path())).with_code(0);
}

fn level(name: &str, options: &[(&str, &str)]) -> std::sync::Arc<aggrod_content::Level> {
    let options: Vec<_> = options.iter().map(|&(column, value)| (column.to_owned(), value.to_owned())).collect();
    aggrod_content::read_level(outside(name).as_ref(), &options).unwrap()
}

#[test]
#[ignore = "needs the Moving AI maps"]
fn long_paths_are_no_longer_under_the_limit_that_a_monster_has() {
    let map = level("movingai/Cauldron.map", &[]);
    let queries = aggrod_nav::read_queries(&std::fs::read_to_string(outside("movingai/Cauldron.map.scen")).unwrap());
    for query in queries.unwrap().iter().rev().step_by(5) {
        let path = map.find_path(query.from, query.to, 250_000).path.unwrap();
        assert!(aggrod_nav::length_of(&path) <= query.length + 0.005, "{query:?}");
    }
}

/// The groups of triangles that share edges, by their exact vertices or, with `slack`, by touching.
fn islands(triangles: &[[DVec3; 3]], slack: f64) -> Vec<usize> {
    let shares = |one: &[DVec3; 3], other: &[DVec3; 3]| {
        let is_shared = |a: &&DVec3| other.iter().any(|b| a.xz().distance(b.xz()) <= slack && (a.y - b.y).abs() < 0.5);
        one.iter().filter(is_shared).count() >= 2
    };
    let mut groups: Vec<_> = (0..triangles.len()).collect();
    for (one, other) in (0..triangles.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let (old, new) = (groups[one], groups[other]);
        if old != new && shares(&triangles[one], &triangles[other]) {
            groups.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
    }
    groups
}

#[test]
#[ignore = "needs finished navmeshes"]
fn on_a_finished_navmesh_what_its_polygons_join_has_a_path_that_stays_on_them() {
    for name in [
        "detour/dungeon_all_tiles_navmesh.bin",
        "detour/dungeon_all_tiles_navmesh_32bit.bin",
        "three-pathfinding/level.nav.obj",
        "three-pathfinding/level.nav.glb",
    ] {
        let text = match aggrod_nav::Layout::from_detour(&std::fs::read(outside(name)).unwrap()) {
            Ok(layout) => layout.to_obj().unwrap(),
            Err(_) => std::fs::read_to_string(outside("three-pathfinding/level.nav.obj")).unwrap(),
        };
        let (map, mut triangles) = (level(name, &[("navmesh", "yes")]), triangles_of(&text));
        triangles.retain(|[a, b, c]| (b - a).xz().perp_dot((c - a).xz()).abs() > 1e-5);
        let (groups, middles) =
            (islands(&triangles, 1e-4), Vec::from_iter(triangles.iter().map(|[a, b, c]| (a + b + c) / 3.0)));
        let is_on_it = |point: DVec3| {
            let around = [(0.0, 0.0), (0.02, 0.01), (-0.02, -0.01), (-0.01, 0.02), (0.01, -0.02)];
            let mut spots = around.into_iter().map(|(x, z)| point + DVec3::new(x, 0.0, z));
            spots.any(|spot| triangles.iter().any(|&own| is_hit(own, spot + DVec3::Y * 0.6, spot - DVec3::Y * 0.6)))
        };
        let pairs = (0..middles.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let joined: Vec<_> = pairs.filter(|&(one, other)| groups[one] == groups[other]).collect();
        assert!(joined.len() > 10_000, "{name}: {}", joined.len());
        for (number, (one, other)) in joined.into_iter().enumerate() {
            let [from, to] = [one, other].map(|at| middles[at].as_vec3());
            let path = map.find_path(from, to, u32::MAX).path.unwrap_or_else(|| panic!("{name}: {from} to {to}"));
            for leg in path.windows(2).filter(|_| number % 997 == 0) {
                let mut feet = (0..5).map(|step| leg[0].lerp(leg[1], step as f32 / 5.0).as_dvec3());
                assert_eq!(feet.find(|&foot| !is_on_it(foot)), None, "{name}: {from} to {to}");
            }
        }
    }
}

#[test]
#[ignore = "needs three-pathfinding's level"]
fn a_level_bakes_alike_from_glb_and_obj() {
    let [glb, obj] = ["glb", "obj"].map(|form| level(&format!("three-pathfinding/level.{form}"), &[]).ground());
    assert!(glb == obj);
}

#[test]
#[ignore = "needs the town of Reldens"]
fn a_towns_walls_are_its_collision_layers() {
    let town: serde_json::Value =
        serde_json::from_slice(&std::fs::read(outside("reldens/reldens-town.json")).unwrap()).unwrap();
    let layers = || {
        town["layers"].as_array().unwrap().iter().filter(|layer| layer["name"].as_str().unwrap().contains("collisions"))
    };
    let aggrod_nav::Ground::Grid { width: 48, cells } = level("reldens/reldens-town.json", &[]).ground() else {
        panic!()
    };
    assert_eq!((layers().count(), cells.len()), (5, 48 * 28));
    for (at, cell) in cells.iter().enumerate() {
        assert_eq!(cell.is_walkable(), layers().all(|layer| layer["data"][at] == 0), "{at}");
    }
}

#[tokio::test]
#[ignore = "needs outside levels"]
async fn a_fight_runs_on_each_kind_of_level_through_postgres() {
    let db = Database::start();
    for (name, options) in [
        ("detour/dungeon_all_tiles_navmesh.bin", ""),
        ("three-pathfinding/level.nav.glb", "yes"),
        ("three-pathfinding/level.glb", ""),
        ("reldens/reldens-town.json", ""),
    ] {
        let (world, map) = (World::arena(), level(name, &[("navmesh", options)]));
        let middle = map.bounds().0.midpoint(map.bounds().1);
        let entry = map.nearest_walkable(glam::Vec3::new(middle.x, 0.0, middle.y)).unwrap();
        let glam::Vec3 { x, y, z } = entry;
        std::fs::copy(outside(name), format!("{}/maps/own.{}", world.path(), name.rsplit('.').next().unwrap()))
            .unwrap();
        world.write("map_options.csv", &format!("map,navmesh\nown,{options}\n"));
        world.write("zones.csv", &format!("id,map,entry_x,entry_y,entry_z\narena,own,{x},{y},{z}\n"));
        world.write("monsters.csv", "id,hp,temperament,sight\nrat,50,aggressive,15\n");
        world.write("rules.csv", "monster,action\n");
        world.write("spawns.csv", &format!("id,zone,monster,x,y,z,radius,count\nrats,arena,rat,{x},{y},{z},4,3\n"));
        db.run(&["publish", world.path()]).with_code(0);
        let server = ledger::serve(&db, &[]);
        let mut ada = Player::join(&server, "ada").await;
        ada.until(|ada| ada.world.me().is_some_and(|me| me.entity.hp < me.entity.max_hp)).await;
        server.stop();
        db.execute("DELETE FROM checkpoints").await.unwrap();
    }
}
