//! Maps through the command line and the protocol.

use aggrod_proto::v1::get_map_response::Level;
use aggrod_proto::v1::intent::{Action, MoveTo, UseDoor};
use aggrod_proto::v1::*;
use serde_json::json;

use crate::support::*;

const OSSUARY: [&str; 4] = ["path", "config/world", "--zone", "the_ossuary"];

fn path_in_ossuary(args: &[&str]) -> Output {
    finish(aggrod(&OSSUARY).args(args))
}

fn use_door(door: &str, open: bool) -> Action {
    Action::UseDoor(UseDoor { door: door.into(), open })
}

/// The arena, with a closed door in its wall near the entry, and a locked one.
fn arena_with_doors() -> World {
    let world = World::arena();
    let row = |z| format!("{}{}{}\n", ".".repeat(20), if z == 10 || z == 13 { '.' } else { '#' }, ".".repeat(59));
    world.write("maps/arena.txt", &(0..30).map(row).collect::<String>());
    world.write(
        "map_objects.csv",
        "map,id,kind,x,z,locked\narena,gate,door,20.5,10.5,\narena,vault,door,20.5,13.5,yes\n",
    );
    world
}

#[test]
fn path_gives_points_or_null_and_says_why() {
    let world = World::arena();
    let map = format!("{}/maps/arena.txt", world.path());
    let path =
        |to: &str, json: &[&str]| finish(aggrod(&["path", &map, "--from", "15.75,22.25", "--to", to]).args(json));
    let points = [[15.75, 0.0, 22.25], [19.75, 0.0, 25.25], [21.25, 0.0, 25.25], [24.25, 0.0, 21.25]];
    assert_eq!(path("24.25,21.25", &["--json"]).json()["paths"], json!([{ "length": 11.5, "points": points }]));
    assert_eq!(path("20.9,3.5", &["--json"]).with_code(0).json()["paths"], json!([null]));
    assert_says(&path("20.9,3.5", &[]).stdout, "nobody can stand at the goal; the nearest floor is at 21.50,0.00,3.50");
    path("here", &[]).with_code(2);

    world.write("maps/arena.txt", "...\n..");
    assert_says(&path("1,1", &[]).with_code(1).stderr, "arena.txt, row 2, column 3: this row has 2 cells");
}

#[test]
fn path_climbs_to_another_floor_and_minds_doors() {
    let climb = path_in_ossuary(&["--from", "37,0,14", "--to", "37,4.5,14", "--open", "crypt_door", "--json"]).json();
    let heights: Vec<_> = points_of(&climb["paths"][0]).iter().map(|point| point[1]).collect();
    assert!(climb["paths"][0]["length"].as_f64().unwrap() > 40.0);
    assert!(heights[0].abs() < 0.1 && (heights[heights.len() - 1] - 4.5).abs() < 0.1, "{heights:?}");
    assert_says(&path_in_ossuary(&["--from", "37,0,14", "--to", "37,4.5,14"]).stdout, "a closed door is in the way");
    assert_says(&path_in_ossuary(&["--open", "crypt_dor"]).with_code(1).stderr, "did you mean \"crypt_door\"?");
}

#[test]
fn geometry_is_baked_as_asked() {
    let bake = |options| run(&["path", "config/world/maps/the_ossuary.obj", "--bake", options]);
    assert_says(&bake("scale=2,voxel=0.4").with_code(0).stdout, "x -1.2 to 81.2");
    assert_says(&bake("voxl=0.4").with_code(1).stderr, "did you mean \"voxel\"?");
}

#[test]
fn a_drawing_shows_the_path() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |name: &str, query: &[&str]| {
        let file = folder.path().join(name);
        finish(aggrod(&OSSUARY).args(query).arg("--draw").arg(&file)).with_code(0);
        std::fs::read(file).unwrap()
    };
    let query = ["--from", "3.5,14", "--to", "37,4.5,14"];
    let [bare, with_path] =
        [&[][..], &query].map(|query| tiny_skia::Pixmap::decode_png(&draw("a.PNG", query)).unwrap());
    let changed = bare.pixels().iter().zip(with_path.pixels()).filter(|(a, b)| a != b).count();
    assert!((1000..bare.pixels().len() / 20).contains(&changed), "{changed}");

    let [bare, with_path] = [&[][..], &query].map(|query| String::from_utf8(draw("a.svg", query)).unwrap());
    assert!(with_path.starts_with("<svg ") && with_path.trim_end().ends_with("</svg>") && with_path.len() > bare.len());
    assert_says(&path_in_ossuary(&["--draw", "a.jpg"]).with_code(2).stderr, ".svg or .png");
}

#[tokio::test]
async fn a_map_of_2048_by_2048_cells_is_published_served_and_walked() {
    let (db, world) = (Database::start(), World::arena());
    let row = |z: usize| match z % 512 {
        256 if z % 1024 < 512 => "#".repeat(2046) + "..\n",
        256 => "..".to_owned() + &"#".repeat(2046) + "\n",
        _ => ".".repeat(2048) + "\n",
    };
    world.write("maps/arena.txt", &(0..2048).map(row).collect::<String>());
    run(&["publish", world.path(), "--database-url", &db.url]).with_code(0);
    let server = Server::start(&["--database-url", &db.url]);
    let mut client = client(&server).await.max_decoding_message_size(8 << 20);
    let Some(Level::Grid(grid)) = client.get_map(map_of("arena")).await.unwrap().into_inner().level else { panic!() };
    assert_eq!((grid.cells.len(), grid.cells.iter().filter(|&&cell| cell == 1).count()), (2048 * 2048, 4 * 2046));

    let mut ada = Player::join(&server, "ada").await;
    assert_eq!(ada.act(move_to(2000.5, 2047.5, true)).await, Refusal::Unspecified);
    let route = ada.world.me().unwrap().entity.route.clone().unwrap();
    assert_eq!(route.points.iter().filter(|point| point.x < 2.0 || point.x > 2046.0).count(), 8);
}

#[tokio::test]
async fn a_door_is_moved_by_a_player_beside_it_or_by_an_operator_and_everyone_is_told() {
    let server = Server::start(&["--content", arena_with_doors().path()]);
    let doors = client(&server).await.get_map(map_of("arena")).await.unwrap().into_inner().doors;
    assert_eq!(
        doors.iter().map(|door| (&*door.id, door.locked)).collect::<Vec<_>>(),
        [("gate", false), ("vault", true)]
    );
    let (mut ada, mut bob) = (Player::join(&server, "ada").await, Player::join(&server, "bob").await);
    assert_eq!(ada.act(move_to(30.5, 10.5, true)).await, Refusal::Blocked);
    assert_eq!(ada.act(use_door("gate", true)).await, Refusal::OutOfRange);
    assert_eq!(ada.act(use_door("hatch", true)).await, Refusal::UnknownDoor);

    ada.act(move_to(19.5, 12.0, false)).await;
    let has_arrived = |player: &Player| player.world.all().any(|seen| seen.position.x == 19.5);
    tokio::join!(ada.until(has_arrived), bob.until(has_arrived));
    assert_eq!(ada.act(use_door("vault", true)).await, Refusal::Locked);
    assert_eq!(ada.act(use_door("gate", true)).await, Refusal::Unspecified);
    bob.until(|bob| bob.world.doors["gate"]).await;
    assert_eq!(bob.act(move_to(30.5, 10.5, true)).await, Refusal::Unspecified);

    run(&["door", "open", "arena", "vault", "--target", &server.url]).with_code(0);
    ada.until(|ada| ada.world.doors["vault"]).await;
    assert!(Player::join(&server, "carol").await.world.doors.values().eq(&[true, true]));
    let elsewhere =
        Player::try_join(&server, JoinRequest { zone: "other".into(), ..named("dan") }, None).await.unwrap();
    assert!(elsewhere.world.doors.values().eq(&[false, false]), "each zone has its own doors");
    assert_says(
        &run(&["door", "open", "arena", "x", "--target", &server.url]).with_code(1).stderr,
        "among [gate, vault]",
    );
}

#[tokio::test]
async fn a_client_gets_a_mesh_and_routes_that_climb() {
    let server = Server::start(&[]);
    let mesh = async |with_solid| {
        let answer = client(&server).await.get_map(GetMapRequest { with_solid, ..map_of("the_ossuary") }).await;
        let Some(Level::Mesh(mesh)) = answer.unwrap().into_inner().level else { panic!("the ossuary is a mesh") };
        mesh
    };
    let (light, whole) = (mesh(false).await, mesh(true).await);
    assert!(light.solid.is_empty() && light.floor == whole.floor && whole.solid.len() > 900);
    let has_floor_at =
        |y: f32| light.floor.chunks(9).any(|corners| [1, 4, 7].iter().all(|&at| (corners[at] - y).abs() < 0.1));
    assert!(has_floor_at(0.0) && has_floor_at(4.5));

    let mut ada =
        Player::try_join(&server, JoinRequest { zone: "the_ossuary".into(), ..named("ada") }, None).await.unwrap();
    let upstairs = MoveTo { destination: Some(Vec3 { x: 37.0, y: 4.0, z: 14.0 }), find_path: true };
    assert_eq!(ada.act(Action::MoveTo(upstairs)).await, Refusal::Unspecified);
    let end = *ada.world.me().unwrap().entity.route.as_ref().unwrap().points.last().unwrap();
    assert!((end.y - 4.5).abs() < 0.1, "{end:?}");
}
