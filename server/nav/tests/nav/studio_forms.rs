//! Tiled in all its forms, glTF and Detour.

use aggrod_nav::{TiledMap, TiledShape};
use base64::Engine;
use glam::Vec2;
use proptest::prelude::*;

use crate::*;

fn json(layers: &str, more: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 10, "tileheight": 10, {more}
        "tilesets": [{{"firstgid": 1, "source": "sets/a.tsj"}}], "layers": [{layers}]}}"#
    )
}

fn beside(path: &str) -> Option<Vec<u8>> {
    let text = match path {
        "sets/a.tsj" | "things/../sets/a.tsj" => {
            r#"{"type": "tileset", "tilewidth": 10, "tileheight": 10, "tiles": [
                {"id": 1, "properties": [{"name": "collides", "type": "bool", "value": true}]},
                {"id": 2, "objectgroup": {"type": "objectgroup", "objects": [{"x": 0, "y": 0, "width": 10, "height": 2}]}},
                {"id": 3, "type": "spawn", "properties": [{"name": "count", "type": "int", "value": 5}, {"name": "radius", "value": "2"}]},
                {"id": 4, "imagewidth": 30, "imageheight": 20, "objectgroup": {"objects": [{"x": 20, "y": 0, "width": 10, "height": 10}]}}]}"#
        }
        "things/rat.tx" => {
            r#"<template><tileset firstgid="7" source="../sets/a.tsj"/><object name="rat" gid="10" width="10" height="10">
               <properties><property name="count" value="3"/></properties></object></template>"#
        }
        _ => return None,
    };
    Some(text.into())
}

fn tiles(name: &str, data: &str) -> String {
    format!(r#"{{"type": "tilelayer", "name": "{name}", "width": 4, "height": 2, "data": [{data}]}}"#)
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"{{"type": "objectgroup", "name": "{name}", "objects": [{objects}]}}"#)
}

#[test]
fn walls_come_from_layers_objects_and_tiles() {
    let group =
        format!(r#"{{"type": "group", "name": "Colliders", "layers": [{}]}}"#, tiles("rocks", "1,0,0,0,0,0,0,0"));
    let fence = r#"{"x": 5, "y": 15, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]}"#;
    let triangle = r#"{"x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 0, "y": 22}]}"#;
    for (layers, names, grid) in [
        (tiles("house-collisions", "1,0,0,0,0,0,0,1"), "", "#...\n...#\n"),
        (group, "", "#...\n....\n"),
        (tiles("ground", "1,2,3,1,1,1,1,1"), "", ".##.\n....\n"),
        (tiles("trees", "0,0,0,0,5,0,0,0"), "", "..#.\n....\n"),
        (tiles("trees", "0,0,0,0,2147483653,0,0,0"), "", "#...\n....\n"),
        ([tiles("no collision", "1,1,1,1,1,1,1,1"), objects("Collision", fence)].join(","), "", "....\n###.\n"),
        (objects("Collision", triangle), "", "##..\n#...\n"),
        (objects("things", r#"{"type": "collision", "x": 11, "y": 0, "width": 2, "height": 20}"#), "", ".#..\n.#..\n"),
        ([tiles("Collision", "1,0,0,0,0,0,0,0"), tiles("Murs", "0,0,0,1,0,0,0,0")].join(","), "murs", "...#\n....\n"),
    ] {
        let names: Vec<_> = names.split_whitespace().map(str::to_owned).collect();
        let map = TiledMap::read_with(&json(&layers, ""), &beside, &names).unwrap();
        assert_eq!(map.layout.to_text().unwrap(), grid, "{layers}");
    }
}

#[test]
fn an_object_takes_from_its_template_and_then_its_tile() {
    let rats = objects("rats", "\n{\"id\": 9, \"template\": \"things/rat.tx\", \"x\": 10, \"y\": 20}");
    let text = json(&[tiles("Collision", "0,0,0,0,0,0,0,0"), rats].join(","), "");
    let rat = TiledMap::read_with(&text, &beside, &[]).unwrap().objects.remove(0);
    assert_eq!(
        (rat.line, &*rat.name, &*rat.class, &*rat.properties["count"], &*rat.properties["radius"]),
        (3, "rat", "spawn", "3", "2")
    );
    assert_eq!(rat.shape, TiledShape::Box { centre: Vec2::splat(1.5), size: Vec2::ONE, degrees: 0.0, is_round: false });
    let alone = TiledMap::read(&text).unwrap();
    assert!(alone.warnings[0].message.contains("things/rat.tx") && alone.notes[1].contains("sets/a.tsj"));
}

#[test]
fn an_infinite_map_is_moved_to_start_at_0_with_its_objects() {
    let chunks = r#"{"type": "tilelayer", "name": "Collision", "chunks": [
        {"x": -2, "y": 0, "width": 2, "height": 2, "data": [1,0,0,0]}, {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0,0,1,0]}]}"#;
    let text = json(&[chunks, &objects("o", r#"{"x": -5, "y": 5, "point": true}"#)].join(","), r#""infinite": true,"#);
    let xml = r#"<map orientation="orthogonal" infinite="1" tilewidth="10" tileheight="10"><layer name="Collision"><data encoding="csv">
        <chunk x="-2" y="0" width="2" height="2">1,0,0,0</chunk><chunk x="0" y="0" width="2" height="2">0,0,1,0</chunk></data></layer>
        <objectgroup><object x="-5" y="5"><point/></object></objectgroup></map>"#;
    for map in [&text, xml].map(|text| TiledMap::read(text).unwrap()) {
        assert_eq!((&*map.layout.to_text().unwrap(), &*map.notes[1]), ("#..\n..#\n", "the tile -2, 0 is at x 0, z 0"));
        assert!(matches!(map.objects[0].shape, TiledShape::Box { centre, .. } if centre == Vec2::new(1.5, 0.5)));
    }
}

/// A square of 1 m as a strip, in a mirrored node inside a turned one.
fn gltf() -> String {
    let corners = [[0_f32, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]];
    let data = base64::engine::general_purpose::STANDARD
        .encode(Vec::from_iter(corners.as_flattened().iter().flat_map(|own| own.to_le_bytes())));
    format!(
        r#"{{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"translation": [20, 3, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]}}, {{"name": "yard", "scale": [-10, 1, 6], "mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "mode": 5}}]}}],
        "accessors": [{{"bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 48}}], "buffers": [{{"byteLength": 48, "uri": "data:a/b;base64,{data}"}}]}}"#
    )
}

#[test]
fn gltf_nodes_place_their_meshes_and_a_fault_names_its_node() {
    let read = |text: &str| Layout::from_gltf(text.as_bytes(), &|_| None);
    let layout = Layout::from_obj(&read(&gltf()).unwrap().to_obj().unwrap()).unwrap();
    let map = Map::new(layout, Objects::default(), &BakeOptions::default()).unwrap();
    assert_eq!((map.bounds().0.round(), map.bounds().1.round()), (Vec2::new(20.0, 0.0), Vec2::new(26.0, 10.0)));
    assert!(map.is_clear(Vec3::new(21.0, 3.0, 1.0), Vec3::new(25.0, 3.0, 9.0)));
    for (old, new, words) in [
        (r#""count": 4"#, r#""count": 5"#, r#"node 1 ("yard"): accessor 0 runs past the end"#),
        (r#""count": 4"#, r#""count": 4000000000000"#, "a scene can have at most"),
        (r#""POSITION": 0"#, r#""POSITION": 9"#, "accessor 9 is missing"),
        (r#""mesh": 0"#, r#""children": [0]"#, "is its own ancestor"),
        ("data:a/b;base64,", "my%20level.bin", "beside this file"),
        (r#""scenes""#, r#""extensionsUsed": ["KHR_draco_mesh_compression"], "scenes""#, "no compression"),
    ] {
        let error = read(&gltf().replace(old, new)).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

const DETOUR: &[u8] = include_bytes!("../../../../tests/files/ford.bin");

#[test]
fn a_detour_file_is_refused_wherever_it_is_cut() {
    assert!(Layout::from_detour(DETOUR).is_ok() && Layout::from_detour(&DETOUR[48..]) == Layout::from_detour(DETOUR));
    (0..DETOUR.len()).for_each(|end| assert!(Layout::from_detour(&DETOUR[..end]).is_err(), "{end}"));
    assert_eq!(
        Layout::from_detour(&DETOUR[..200]).unwrap_err(),
        "tile 1 of 1, at byte 40: the file is cut short or damaged here"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]
    #[test]
    fn a_damaged_file_is_read_or_refused(
        file in 0..3_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0159-e\x00\x01\x7f\xff"[..])), 1..4),
    ) {
        let shapes = objects("Collision", r#"{"x": 1000, "y": 100, "rotation": 100, "polygon": [{"x": 100, "y": 0}, {"x": 3000, "y": 9}]}"#);
        let mut bytes = [DETOUR.to_vec(), gltf().into(), json(&[tiles("a", "1,2,3,4,5,0,0,0"), shapes].join(","), "").into()][file].clone();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        let layout = match file {
            0 => Layout::from_detour(&bytes),
            1 => Layout::from_gltf(&bytes, &beside),
            _ => TiledMap::read_with(&String::from_utf8_lossy(&bytes), &beside, &[]).map(|map| map.layout).map_err(|error| error.message),
        };
        let mut options = BakeOptions::default();
        options.is_navmesh = Some(true);
        let map = layout.and_then(|layout| Map::new(layout, Objects::default(), &options).map_err(|error| error.message));
        prop_assert!(map.map(|map| map.prepare()).err().is_none_or(|why| !why.is_empty()));
    }
}
