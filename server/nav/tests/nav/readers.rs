use std::io::Write;

use aggrod_nav::{Ground, SIDE_CELLS_MAX, TiledMap, TiledShape, read_queries};
use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::Vec2;
use proptest::prelude::*;

use crate::*;

const MOVING_AI: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const QUERIES: &str = "version 1\n0\tmy map.map\t4\t2\t0\t0\t2\t0\t2.00\n";
const OBJ: &str =
    "mtllib gone.mtl\nv 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0 # a corner\nvn 0 1 0\nf 1//1 2//1 \\\n 3//1 -1/7/1\n";
const CSV: &str = "<data encoding=\"csv\">\n0,7,0,\n0,0,2147483655\n</data>";

fn tmx(data: &str, rest: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"32\" \
         tileheight=\"16\">\n<tileset firstgid=\"1\" source=\"../gone.tsx\"/>\n\
         <layer name=\"Collision\" width=\"3\" height=\"2\">\n{data}\n</layer>\n{rest}\n</map>\n"
    )
}

fn packed(tiles: &[u32], compression: &str) -> String {
    let plain: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut bytes = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
        "gzip" => GzEncoder::new(&mut bytes, Compression::fast()).write_all(&plain).unwrap(),
        _ => bytes = plain,
    }
    let attribute = if compression.is_empty() { String::new() } else { format!(" compression=\"{compression}\"") };
    let text = base64::engine::general_purpose::STANDARD.encode(bytes);
    format!("<data encoding=\"base64\"{attribute}>\n  {text}\n</data>")
}

#[track_caller]
fn assert_fault<T: std::fmt::Debug>(result: Result<T, aggrod_nav::MapError>, start: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.starts_with(start), "wanted {start:?}, got {error:?}");
}

#[test]
fn line_endings_and_blank_edges_do_not_matter() {
    assert_eq!(Layout::from_grid("\r\n.#~+ \r\n....\r\n\r\n").unwrap().to_text().unwrap(), ".#~+\n....\n");
    assert_eq!(Layout::from_grid(&MOVING_AI.replace('\n', "\r\n")).unwrap().to_text().unwrap(), "...#\n##~.\n");
}

#[test]
fn a_bad_grid_names_the_place() {
    for (text, fault) in [
        ("...\n..\n", "line 2, column 3: this row has 2 cells, but the first has 3"),
        ("...\n.x.\n", "line 2, column 2: 'x' is no cell"),
        ("", "line 1, column 1: the map has no floor"),
        (&".".repeat(SIDE_CELLS_MAX + 1), "line 1, column 1: a map can be at most 4096"),
        (&".\n".repeat(SIDE_CELLS_MAX + 1), "line 4097, column 1: a map can be at most 4096"),
        (&MOVING_AI.replace("OTW.\n", ""), "line 6, column 1: the file ends after 1 rows, but the header says 2"),
        (&MOVING_AI.replace("W.", ""), "line 6, column 3: this row has 2 cells, but the header says 4"),
        (&format!("{MOVING_AI}....\n"), "line 7, column 1: there are more rows"),
        (&MOVING_AI.replace('4', "4000000000"), "line 3, column 7: a map can be 1 to 4096"),
        ("type octile\nheight 2\n", "line 3, column 1: the file ends inside its header"),
    ] {
        assert_fault(Layout::from_grid(text), fault);
    }
}

#[test]
fn queries_run_between_the_centres_of_cells() {
    let query = read_queries(QUERIES).unwrap()[0];
    assert_eq!((query.from, query.to, query.length), (at(0.5, 0.5), at(2.5, 0.5), 2.0));
    assert_fault(read_queries("version 1\n0 a.map 4 2 0 0 2\n"), "line 2, column 18: a query is bucket");
    assert_fault(read_queries("0 a.map 4 2 0 -1 2 0 2\n"), "line 1, column 15: \"-1\" is no cell's number");
}

#[test]
fn a_concave_face_is_not_filled_in() {
    let obj = "v 0 0 0\nv 0 0 12\nv 4 0 12\nv 4 0 4\nv 12 0 4\nv 12 0 0\nf 3 4 5 6 1 2\n";
    let map = Map::new(Layout::from_obj(obj).unwrap(), Objects::default(), &BakeOptions::default()).unwrap();
    assert!(map.connects(at(2.0, 10.0), at(10.0, 2.0)) && !map.is_walkable(at(6.0, 6.0)));
}

#[test]
fn geometry_is_read_in_all_its_forms_and_scaled() {
    let mut options = BakeOptions::default();
    options.scale = 0.5;
    let map = Map::new(Layout::from_obj(OBJ).unwrap(), Objects::default(), &options).unwrap();
    assert_eq!(map.bounds(), (Vec2::ZERO, Vec2::splat(4.5)));
    assert!(matches!(map.ground(), Ground::Mesh { solid, .. } if solid.len() == 2));
}

#[test]
fn bad_geometry_names_the_place() {
    for (text, fault) in [
        ("v 0 0 0\nv 1 0", "line 2, column 6: a vertex needs x, y and z"),
        ("v 0 0,5,1 0\n", "line 1, column 5: \"0,5,1\" is not a number"),
        ("v 0 NaN 0\n", "line 1, column 5: \"NaN\" is not a number"),
        ("v 0 0 0\nf 1 1 2\n", "line 2, column 7: \"2\" is none of the 1 vertices so far"),
        ("v 0 0 0\nf 1 1\n", "line 2, column 1: a face needs 3 to 1000"),
        ("v 0 0 0\nv 0 0 1\n", "line 2, column 1: the file ends without a face"),
    ] {
        assert_fault(Layout::from_obj(text), fault);
    }
}

#[test]
fn every_layer_format_gives_the_same_cells() {
    let formats = ["", "zlib", "gzip"].map(|compression| packed(&[0, 7, 0, 0, 0, 7], compression));
    for data in formats.iter().map(String::as_str).chain([CSV]) {
        assert_eq!(TiledMap::read(&tmx(data, "")).unwrap().layout.to_text().unwrap(), ".#.\n..#\n", "{data}");
    }
    let without_tileset = tmx(CSV, "").replace("<tileset firstgid=\"1\" source=\"../gone.tsx\"/>", "");
    assert_eq!(TiledMap::read(&without_tileset).unwrap().layout.to_text().unwrap(), ".#.\n..#\n");
    let gaps = format!(
        "<group><layer name=\"gaps\" width=\"3\" height=\"2\">{}</layer></group>",
        packed(&[1, 1, 0, 0, 0, 0], "")
    );
    assert_eq!(TiledMap::read(&tmx(CSV, &gaps)).unwrap().layout.to_text().unwrap(), "~~.\n..#\n");
}

#[test]
fn objects_come_in_metres_with_their_lines() {
    let objects = "<group offsetx=\"32\"><objectgroup>\n\
        <object id=\"4\" type=\"spawn\" x=\"0\" y=\"16\" width=\"64\" height=\"16\">\
        <properties><property name=\"count\" type=\"int\" value=\"3\"/><property name=\"tint\" type=\"color\" value=\"\"/></properties></object>\n\
        <object id=\"5\" x=\"0\" y=\"8\"><polyline points=\"0,0 16,16\"/></object></objectgroup></group>";
    let objects = TiledMap::read(&tmx(CSV, objects)).unwrap().objects;
    let (centre, size) = (Vec2::new(2.0, 1.5), Vec2::new(2.0, 1.0));
    assert_eq!(objects[0].shape, TiledShape::Box { centre, size, degrees: 0.0, is_round: false });
    assert_eq!((objects[0].line, &*objects[0].class, &*objects[0].properties["count"]), (11, "spawn", "3"));
    assert_eq!(objects[1].shape, TiledShape::Points(vec![Vec2::new(1.0, 0.5), Vec2::new(1.5, 1.5)]));
}

#[test]
fn an_object_takes_the_class_of_its_tile() {
    let tileset = r#"<tileset firstgid="9" name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1"><tile id="0" type="door"/></tileset>"#;
    let objects =
        format!(r#"{tileset}<objectgroup><object id="1" gid="9" x="0" y="16" width="32" height="16"/></objectgroup>"#);
    assert_eq!(TiledMap::read(&tmx(CSV, &objects)).unwrap().objects[0].class, "door");
}

#[test]
fn a_bad_tiled_map_names_the_place() {
    let good = tmx(CSV, "");
    for (text, fault) in [
        (good.replace("0,7,0,", "0,7,"), "line 6, column 5: this row has 2 tiles, but the map is 3 wide"),
        (good.replace("0,7,0,", "0,x,0,"), "line 6, column 3: \"x\" is no tile"),
        (good.replace("</map>", ""), "line 11, column 1: the file ends before the map does"),
        (good.replace("\"3\"", "\"99999\""), "line 2, column 1: a map can be 1 to 4096"),
        (good.replace("Collision", "Ground"), "line 1, column 1: nothing makes walls, among the layers [\"Ground\"]"),
        (good.replace("<map ", "<map infinite=\"1\" "), "line 2, column 1: this infinite map has no tile"),
        (tmx(&packed(&[0; 5], "zlib"), ""), "line 5, column 1: a layer needs 3 by 2 tiles, and this has 5"),
        (
            tmx(&packed(&vec![0; 1 << 20], "gzip"), ""),
            "line 5, column 1: a layer needs 3 by 2 tiles, and this has more",
        ),
        (tmx(&packed(&[0; 6], "zstd"), ""), "line 5, column 1: \"zstd\" is not read"),
        (tmx(CSV, &"<group>".repeat(10_000)), "line 10, column 1: this nests over 32 deep"),
        (tmx(CSV, "<objectgroup>\n<object x=\"a\"/></objectgroup>"), "line 11, column 1: \"a\" is not a number"),
        (
            tmx(CSV, "<properties><property type=\"int\" value=\"1.5\"/></properties>"),
            "line 10, column 1: \"1.5\" is no int",
        ),
        ("{}".to_owned(), "line 1, column 1: this is no Tiled map"),
    ] {
        assert_fault(TiledMap::read(&text), fault);
    }
}

#[test]
fn a_file_that_states_its_size_is_refused_wherever_it_is_cut() {
    let tiled = tmx(CSV, "");
    (0..tiled.rfind('>').unwrap()).for_each(|end| assert!(TiledMap::read(&tiled[..end]).is_err(), "{end}"));
    (0..MOVING_AI.trim_end().len()).for_each(|end| assert!(Layout::from_grid(&MOVING_AI[..end]).is_err(), "{end}"));
}

proptest! {
    #[test]
    fn a_damaged_file_is_read_or_refused_at_one_of_its_lines(
        file in 0..5_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[-0-9 \n,<>\"/\\\\.é]{0,3}"), 1..4),
    ) {
        let objects = "<objectgroup><object id=\"1\" x=\"1\" y=\"1\"><polygon points=\"0,0 1,1\"/></object></objectgroup>";
        let originals = [MOVING_AI.into(), QUERIES.into(), OBJ.into(), tmx(CSV, objects), tmx(&packed(&[0; 6], "zlib"), "")];
        let mut text: Vec<char> = originals[file].chars().collect();
        for (place, length, new) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), new.chars());
        }
        let text: String = text.into_iter().collect();
        let error = match file {
            0 => Layout::from_grid(&text).err(),
            1 => read_queries(&text).err(),
            2 => Layout::from_obj(&text).err(),
            _ => TiledMap::read(&text).err(),
        };
        prop_assert!(error.is_none_or(|error| (1..=text.lines().count() + 1).contains(&error.line)));
    }
}
