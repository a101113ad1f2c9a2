use aggrod_nav::Spread;
use glam::{Vec2, Vec3};

use crate::*;

/// Two floors of 10 by 10 m, one 4 m over the other, with no way between.
const FLOORS: &str =
    "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4\nv 0 4 0\nv 0 4 10\nv 10 4 10\nv 10 4 0\nf 5 6 7 8\n";
const DOOR: (&str, &str) = ("map_objects.csv", "map,id,kind,x,z\nyard,gate,door,4.5,0.5\n");
const DOORWAY: (&str, &str) = ("maps/yard.txt", ".......\n....#..\n");

fn report(files: &[(&str, &str)]) -> Report {
    check(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>())
}

fn problems(files: &[(&str, &str)]) -> Vec<String> {
    let report = report(files);
    report.errors.iter().chain(&report.warnings).map(ToString::to_string).collect()
}

/// The zone `yard` on a map of 8 by 2 tiles of 10 pixels, whose objects start on line 6.
fn tiled(objects: &str) -> Report {
    let map = format!(
        "<map version=\"1.10\" orientation=\"orthogonal\" width=\"8\" height=\"2\" tilewidth=\"10\" tileheight=\"10\">\n\
         <tileset firstgid=\"1\" source=\"a.tsx\"/><layer name=\"Collision\" width=\"8\" height=\"2\"><data encoding=\"csv\">\n\
         0,0,0,0,0,0,0,0,\n0,0,0,0,1,0,0,0\n</data></layer><objectgroup>\n{objects}</objectgroup></map>"
    );
    report(&[
        ("zones.csv", "id,map,entry_x,entry_z\nyard,town,1,1\n"),
        ("maps/town.tmx", &map),
        ("maps/a.tsx", "<tileset/>"),
        ("spawns.csv", "id,zone,monster,x,z\n"),
    ])
}

#[test]
fn the_objects_of_a_tiled_map_give_spawns_routes_doors_safe_areas_and_cover() {
    let report = tiled(
        r#"<object id="1" name="rat" type="spawn" x="10" y="0" width="20" height="10"><properties>
           <property name="Count" type="int" value="3"/><property name="route" type="object" value="2"/>
           <property name="loot" value="cheese"/></properties></object>
           <object id="2" x="5" y="5"><polyline points="0,0 60,10"/></object>
           <object id="3" name="east gate" class="Door" x="40" y="0" width="10" height="10"/>
           <object id="4" type="safe_area" x="70" y="0" width="10" height="20"/>
           <object id="5" type="cover" x="55" y="15"><point/></object>
           <object id="6" type="warp" x="0" y="0"/>"#,
    );
    assert_eq!((&report.errors[..], &report.warnings[..]), (&[][..], &[][..]));
    let content = report.content.unwrap();
    let (level, spawn) = (&content.zones[0].level, &content.zones[0].spawns[0]);
    assert_eq!((spawn.id.as_str(), spawn.monster.as_str(), spawn.count), ("yard.1", "rat", 3));
    assert_eq!((spawn.centre, spawn.spread), (Vec3::new(2.0, 0.0, 0.5), Spread::Rectangle(Vec2::new(2.0, 1.0))));
    assert_eq!(spawn.waypoints, [Vec3::new(0.5, 0.0, 0.5), Vec3::new(6.5, 0.0, 1.5)]);
    assert!(level.door_number("east_gate") == Some(0) && !level.is_walkable(Vec3::new(4.5, 0.0, 0.5)));
    assert!(level.is_safe(Vec3::new(7.5, 0.0, 1.5)) && !level.is_safe(Vec3::new(6.5, 0.0, 1.5)));
    assert_eq!(level.objects().cover, [Vec3::new(5.5, 0.0, 1.5)]);
}

#[test]
fn the_objects_of_a_tiled_map_give_terrain_markers_patrols_and_links() {
    let report = tiled(
        r#"<object id="1" name="rat" type="spawn" x="10" y="5"><properties><property name="patrol" value="beat"/></properties></object>
           <object id="2" name="beat" type="route" x="5" y="5"><polyline points="0,0 60,0"/>
           <properties><property name="pause_2" value="4"/></properties></object>
           <object id="3" name="rat" type="spawn" x="20" y="5"><properties><property name="link" type="object" value="1"/>
           <property name="condition" value="zone.alive:yard.1 > 0"/></properties></object>
           <object id="4" type="Rough" x="50" y="0" width="20" height="10"><properties><property name="cost" value="9"/></properties></object>
           <object id="5" type="jump" x="35" y="15"><polyline points="0,0 20,0"/></object>
           <object id="6" name="bed" type="marker" x="65" y="15"><properties><property name="slots" value="2"/></properties></object>
           <object id="7" type="water" x="0" y="0"><polygon points="0,0 9,9 0,9"/></object>"#,
    );
    assert_eq!(report.errors, []);
    let warnings: Vec<_> = report.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["maps/town.tmx, row 14: this is left out; draw this water as a rectangle"]);
    let content = report.content.unwrap();
    let (zone, objects) = (&content.zones[0], content.zones[0].level.objects());
    assert_eq!(zone.spawns[0].waypoints, [Vec3::new(0.5, 0.0, 0.5), Vec3::new(6.5, 0.0, 0.5)]);
    assert_eq!(zone.spawns[1].link.unwrap(), "yard.1");
    let markers: Vec<_> = zone.markers.iter().map(|marker| (marker.id.as_str(), marker.slots)).collect();
    assert_eq!(markers, [("bed", 2), ("beat_1", 0), ("beat_2", 0)]);
    assert_eq!(zone.spawns[0].stops.iter().map(|stop| stop.pause.0).collect::<Vec<_>>(), [0, 4000]);
    assert_eq!(
        (objects.patches[0].surface, objects.links[0].to),
        (aggrod_nav::Surface::Rough(9.0), Vec3::new(5.5, 0.0, 1.5))
    );
}

#[test]
fn a_mistake_in_a_tiled_object_is_placed_at_its_line() {
    let report = tiled(
        r#"<object id="1" name="ratt" type="spawn" x="10" y="5"/>
           <object id="2" type="door" x="0" y="0"><polygon points="0,0 9,9 0,9"/></object>
           <object id="3" name="rat" type="spawn" x="5" y="5"><properties><property name="route" value="beat"/></properties></object>"#,
    );
    assert_eq!(
        report.errors.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "maps/town.tmx, row 6, column monster: \"ratt\" is not in monsters; did you mean \"rat\"?",
            "maps/town.tmx, row 7: draw this door as a rectangle or a point",
            "maps/town.tmx, row 8: its route \"beat\" is no polyline or polygon of this map",
        ]
    );
}

#[test]
fn a_place_behind_a_wall_is_cut_off_but_one_behind_a_door_is_not() {
    let spawn = ("spawns.csv", "id,zone,monster,x,z\nnest,yard,rat,6,1\n");
    assert_eq!(
        problems(&[spawn]),
        ["spawns.csv, row 2, column x: this is cut off: no path leads here from the zone's entry"]
    );
    assert_eq!(problems(&[spawn, DOOR, DOORWAY]), [""; 0]);
}

#[test]
fn a_point_in_a_wall_or_doorway_moves_to_the_nearest_floor() {
    let spawn = ("spawns.csv", "id,zone,monster,x,z,route\nnest,yard,rat,4.4,0.5,1 1; 4.9 1.5\n");
    assert_eq!(
        problems(&[spawn, DOOR, DOORWAY]),
        [
            "spawns.csv, row 2, column x: x 4.4, z 0.5 is in a doorway; x 3.5, z 0.5 is used",
            "spawns.csv, row 2, column route: x 4.9, z 1.5 is blocked; x 5.5, z 1.5 is used",
        ]
    );
}

#[test]
fn a_spawns_height_picks_its_floor() {
    let files = [
        ("zones.csv", "id,map,entry_x,entry_z\nyard,tower,5,5\n"),
        ("maps/tower.obj", FLOORS),
        ("spawns.csv", "id,zone,monster,x,y,z\na,yard,rat,3,,3\nb,yard,rat,3,4.3,3\nc,yard,rat,3,1.5,3\n"),
    ];
    let content = report(&files).content.unwrap();
    assert_eq!(content.zones[0].spawns.iter().map(|spawn| spawn.centre.y.round()).collect::<Vec<_>>(), [0.0, 4.0, 0.0]);
    let problems = problems(&files);
    assert!(problems.len() == 2 && problems[0].starts_with("spawns.csv, row 3, column x: this is cut off"));
    assert!(problems[1].contains("row 4, column x: x 3, y 1.5, z 3 is not at the height of a floor"), "{problems:?}");
}

#[test]
fn objects_and_options_that_cannot_work_are_named() {
    let object = |cells: &str| format!("map,id,kind,x,z,locked\nyard,it,{cells}\n");
    for (file, text, words) in [
        ("map_objects.csv", &*object("door,4.5,0.5"), "map_objects.csv, row 2, column x: this door stands on no floor"),
        ("map_objects.csv", &object("cover,4.5,0.5"), "there is no floor here, so this does nothing"),
        ("map_objects.csv", &object("safe,1,1,yes"), "column locked: only a door uses a value here"),
        ("map_options.csv", "map,voxel\nyard,0.5\n", "these options are for geometry"),
        ("rules.csv", "monster,action,door\nrat,close_door,gate\n", "no map has a door \"gate\""),
        ("rules.csv", "monster,action\nrat,open_door\n", "column door: open_door needs a value"),
        ("maps/yard.map", "type octile\nheight 1\nwidth 1\nmap\n.\n", "\"yard\" is already in maps/yard."),
        ("maps/keep.fbx", "", "maps/keep.fbx: this file is not read; a map is text"),
        ("maps/keep.obj", "v 0 0 0\nf 1 2 3\n", "maps/keep.obj, row 2, column 5: \"2\" is none of the 1 vertices"),
    ] {
        let problems = problems(&[(file, text)]);
        assert!(problems.len() == 1 && problems[0].contains(words), "wanted {words:?}, got {problems:?}");
    }
}
