//! Levels and spreadsheets as people save them, from `tests/files`.

use std::path::Path;

use aggrod_content::Content;
use glam::Vec3;
use serde_json::Value;

use crate::support::*;

fn file(name: &str) -> String {
    format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn content(name: &str) -> Content {
    let report = aggrod_content::check(aggrod_content::Files::at(file(name)).read());
    report.content.unwrap_or_else(|| panic!("{name}: {:#?}", report.errors))
}

fn regen_seconds(content: &Content) -> Vec<u32> {
    content.zones[0].spawns.iter().map(|spawn| spawn.regen_time.0 / 1000).collect()
}

fn path(name: &str, more: &[&str]) -> Output {
    run(&[&["path", &file(name)], more].concat())
}

fn length(name: &str, from: &str, to: &str, more: &[&str]) -> Value {
    path(name, &[&["--from", from, "--to", to, "--json"], more].concat()).with_code(0).json()["paths"][0]["length"]
        .clone()
}

#[test]
fn spreadsheets_read_as_their_users_see_them() {
    let counts = |name| run(&["check", &file(name), "--json"]).with_code(0).json();
    assert_eq!(counts("commented-row")["counts"]["spawned"], 3);
    assert_eq!(counts("subfolder")["counts"]["spawned"], 4);
    assert_eq!(counts("sheet1")["counts"]["rules"], 1);
    assert_eq!(counts("xls")["warnings"], Value::Array(Vec::new()));
    assert_eq!(content("luban").monsters.iter().map(|monster| monster.hp).collect::<Vec<_>>(), [100]);
    assert_eq!(regen_seconds(&content("format-unit")), [600, 900]);
    assert_eq!(regen_seconds(&content("clock-time")), [300, 8 * 3600]);
    assert_eq!(
        content("two-line-text").tables.rows("lines").next().unwrap().values[1].to_string(),
        "Who dares\nwake me?"
    );
}

/// LibreOffice has saved the first as the other two.
#[test]
fn formats_count_in_every_form_of_workbook() {
    let [first, others @ ..] = ["xlsx", "xls", "ods"].map(|form| {
        let read = |name: &str| std::fs::read(file(name)).unwrap();
        let rest = ["classes.csv", "monsters.csv", "zones.csv", "maps/field.txt"];
        let rest = rest.map(|name| (name.to_owned(), read(&format!("clock-time/{name}"))));
        let files = rest.into_iter().chain([(format!("world.{form}"), read(&format!("formats/formats.{form}")))]);
        let report = aggrod_content::check(aggrod_content::read_files(files));
        assert_eq!((report.errors, report.warnings), (vec![], vec![]), "{form}");
        report.content.unwrap()
    });
    assert_eq!(regen_seconds(&first), [600, 900, 300, 30 * 3600]);
    assert_eq!(others.map(|other| other.hash), [first.hash; 2]);
}

#[test]
fn tiled_maps_have_the_walls_and_objects_that_were_drawn() {
    for (name, source) in
        [("object-walls.tmx", r#"the layer "Collisions""#), ("tile-collides.tmx", r#"solid tiles in "World""#)]
    {
        assert_eq!(length(name, "1.5,2.5", "6.5,2.5", &[]), Value::Null);
        assert_says(&path(name, &[]).stdout, source);
    }
    assert_eq!(length("tile-collides.tmx", "1.5,2.5", "6.5,2.5", &["--bake", "walls=Collision"]), 5.0);
    for name in ["tile-properties.tmx", "tile-alignment.tmx"] {
        let world = World::arena();
        world.write("maps/vault.tmx", &std::fs::read_to_string(file(name)).unwrap());
        world.write("zones.csv", "id,map,entry_x,entry_z\narena,vault,0.5,0.5\n");
        world.write("spawns.csv", "id,zone,monster,x,z\n");
        world.write("rules.csv", "monster,action\n");
        world.write("monsters.csv", "id,hp\nrat,10\n");
        let content = aggrod_content::check(aggrod_content::Files::at(world.path()).read()).content.unwrap();
        let (door, spawn) = (&content.zones[0].level.doors[0], &content.zones[0].spawns[0]);
        assert_eq!(
            (door.locked, door.x, door.z, spawn.count, spawn.regen_time.0),
            (true, 4.5, 2.5, 5, 3_600_000),
            "{name}"
        );
    }
    for name in ["template.tmx", "no-tilecount.tmx"] {
        assert_eq!(length(name, "1.5,2.5", "6.5,2.5", &[]), 5.0);
    }
    assert_eq!(path("two-doors.tmx", &["--open", "Door_1,Door_2", "--json"]).with_code(0).json()["map"]["doors"], 2);
    assert_says(
        &run(&["check", &file("spawn-properties")]).stdout,
        r#""cuont" is no column of spawns, and is skipped; did you mean "count"?"#,
    );
    assert_says(&run(&["check", &file("player-spawn")]).with_code(0).stdout, "the class spawn is for monsters");

    let folder = tempfile::tempdir().unwrap();
    let picture = |more: &[&str], name: &str| {
        let out = folder.path().join(name);
        let drawn = path("point-door.tmx", &[&["--draw", out.to_str().unwrap()], more].concat()).with_code(0);
        assert_eq!(drawn.stderr, "");
        std::fs::read(out).unwrap()
    };
    assert_ne!(picture(&[], "closed.png"), picture(&["--open", "door_1"], "open.png"));
}

#[test]
fn a_finished_navmesh_is_taken_as_it_is() {
    for name in ["ready-navmesh.obj", "comma.obj"] {
        assert_eq!(length(name, "2,0,4", "14,0,4", &["--bake", "navmesh=yes"]), 12.0);
        assert_says(&path(name, &[]).stdout, "looks like a finished navmesh; set the option `navmesh` to yes");
    }
    run(&["test", &file("navmesh-sight.yaml")]).with_code(0);
    let sees = |options: &[(&str, &str)], to| {
        let options: Vec<_> = options.iter().map(|&(column, value)| (column.to_owned(), value.to_owned())).collect();
        aggrod_content::read_level(Path::new(&file("ready-navmesh.obj")), &options)
            .unwrap()
            .sees(Vec3::new(7.5, 0.0, 3.5), to)
    };
    let (through_the_door, behind_the_wall, yes) =
        (Vec3::new(14.0, 0.0, 3.5), Vec3::new(11.0, 0.0, 1.0), ("navmesh", "yes"));
    assert!(sees(&[yes], through_the_door) && !sees(&[yes], behind_the_wall));
    assert!(
        sees(&[yes, ("sight", &file("flipped-part.obj"))], behind_the_wall)
            && sees(&[("navmesh", "no")], behind_the_wall)
    );
}

/// Detour's own library has written it: land, water of the area type 1, land, and a link one way to an island.
#[test]
fn a_detour_file_has_its_links_and_area_types() {
    assert_eq!(length("ford.bin", "1,2", "11,2", &[]), 10.0);
    assert_says(&path("ford.bin", &["--from", "1,2", "--to", "17,2"]).stdout, "only a link joins the two");
    assert_says(&path("ford.bin", &["--from", "17,2", "--to", "1,2"]).stdout, "no floor joins the two");
    assert_eq!(length("ford.bin", "1,2", "11,2", &["--bake", "blocked_areas=1"]), Value::Null);
    assert_says(
        &path("ford.bin", &["--bake", "water_areas=7"]).with_code(1).stderr,
        r#"no area "7", among ["0", "1"]"#,
    );
    run(&["test", &file("ford.yaml")]).with_code(0);
}

#[test]
fn geometry_that_is_turned_gets_a_warning_that_names_its_option() {
    let area = |name, option| {
        let answer = path(name, &["--bake", option, "--json"]).with_code(0).json();
        assert_eq!(answer["warnings"], Value::Array(Vec::new()));
        answer["map"]["floor_square_metres"].as_u64().unwrap()
    };
    assert_says(&path("flipped-part.obj", &[]).stdout, "about 100 square metres face down");
    assert_says(&path("z-up.obj", &[]).stdout, "set the option `up` to z");
    assert!(area("flipped-part.obj", "two_sided=yes") > 160 && area("z-up.obj", "up=z") > 280);
    assert_eq!(length("ready-navmesh.obj", "-2,0,4", "-14,0,4", &["--bake", "navmesh=yes,handedness=left"]), 12.0);
}

#[tokio::test]
async fn a_large_level_is_baked_once_and_a_large_map_comes_in_parts() {
    use aggrod_proto::v1::get_map_response::Level;
    let (world, db, [cache, other]) =
        (World::arena(), Database::start(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    world.write("maps/road.obj", "v 0 0 0\nv 0 0 8\nv 250 0 8\nv 250 0 0\nf 1 2 3 4\n");
    world.write("maps/plain.txt", &format!("{}\n", ".".repeat(2100)).repeat(2100));
    world.write("zones.csv", "id,entry_x,entry_z\narena,10.5,10.5\nroad,2,4\nplain,2,2\n");
    let bakes = |args: &[&str], cache: &Path| {
        let output = finish(
            aggrod(args).env("AGGROD_LOG_LEVEL", "info").env("AGGROD_CACHE", cache).env("DATABASE_URL", &db.url),
        )
        .with_code(0);
        output.stderr.contains("baking a level in 3 pieces")
    };
    assert!(bakes(&["check", world.path()], cache.path()));
    assert!(!bakes(&["check", world.path()], cache.path()) && !bakes(&["publish", world.path()], cache.path()));
    assert!(!bakes(&["diff", "latest", "draft"], other.path()), "the release has it");

    let server = Server::spawn(aggrod(&["serve", "--database-url", &db.url]).env("AGGROD_CACHE", other.path()));
    assert_eq!(other.path().read_dir().unwrap().count(), 0);
    let mut client = client(&server).await;
    assert_eq!(client.get_map(map_of("plain")).await.unwrap_err().code(), tonic::Code::OutOfRange);
    let request = aggrod_proto::v1::StreamMapRequest { zone: "plain".into(), with_solid: false };
    let (mut parts, mut sizes) = (client.stream_map(request).await.unwrap().into_inner(), Vec::new());
    while let Some(Level::Grid(grid)) = parts.message().await.unwrap().and_then(|answer| answer.part?.level) {
        sizes.push((grid.width, grid.cells.len()));
    }
    assert_eq!((sizes[0], sizes.iter().map(|size| size.1).sum()), ((2100, 0), 2100 * 2100));

    db.execute("UPDATE bakes SET floor = floor || 'x'::bytea").await.unwrap();
    assert!(bakes(&["diff", "latest", "draft"], other.path()), "a damaged one is baked again");
}
