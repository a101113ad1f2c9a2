use std::path::{Path, PathBuf};

use aggrod_lab::recording::{Piece, Writer};
use aggrod_sim::{Input, Zone, ZoneOptions};
use nix::sys::signal::Signal;
use serde_json::json;

use crate::support::*;

fn recordings(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.as_ref().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|ending| ending == "aggrec"));
    files.sort();
    files
}

fn replay(file: &Path, more: &[&str]) -> Output {
    run(&[&["replay", file.to_str().unwrap()], more].concat())
}

/// Ada hits the hare until it flees, and the thief is then given more HP.
async fn record(world: &World, more: &[&str]) -> (Vec<PathBuf>, u64) {
    let folder = format!("{}/recordings", world.path());
    let mut server =
        Server::start(&[&["--content", world.path(), "--zones", "arena", "--record", &folder], more].concat());
    let mut ada = Player::join(&server, "ada").await;
    let [hare, thief] = ["hare", "thief"].map(|kind| ada.find(kind).unwrap());
    ada.hit(hare, 3).await;
    let is_flight = |event: &&aggrod_proto::v1::Event| format!("{event:?}").contains("Flee(");
    let fled_at = ada.events.iter().find(is_flight).unwrap().tick;
    world.replace("monsters.csv", "thief,100", "thief,300");
    ada.until(|ada| ada.world.get(thief).unwrap().entity.hp == 300).await;
    server.process.signal(Signal::SIGTERM);
    assert!(server.process.wait(PATIENCE).success());
    (recordings(folder), fled_at)
}

#[tokio::test]
async fn a_recording_replays_stops_to_explain_and_shows_what_other_content_would_do() {
    let world = World::arena();
    let (files, fled_at) = record(&world, &[]).await;
    let report = replay(&files[0], &["--json"]).with_code(0).json();
    assert!(
        files.len() == 1
            && report["matches"] == true
            && report["last_tick"].as_u64() > Some(fled_at)
            && report["torn_at"].is_null(),
        "{report}"
    );
    let why_at = |tick: u64| replay(&files[0], &["--until", &tick.to_string(), "--why", "hare"]).with_code(0).stdout;
    assert_says(&why_at(fled_at - 1), "fighting, HP ");
    assert!(!why_at(fled_at - 1).contains("flees for"));
    assert_says(&why_at(fled_at), "flees for");

    assert_says(&replay(&files[0], &["--content", world.path()]).with_code(0).stdout, "No decision differs");
    world.replace("rules.csv", "70%", "60%");
    let difference =
        replay(&files[0], &["--content", world.path(), "--json"]).with_code(0).json()["difference"].clone();
    assert_eq!(
        (&difference["tick"], &difference["name"], &difference["other"]),
        (&json!(fled_at), &json!("hare"), &json!(null))
    );
    assert_says(difference["recorded"].as_str().unwrap(), "HP 70% is at or below 70%");
    world.replace("maps/arena.txt", "#", ".");
    assert_says(&replay(&files[0], &["--content", world.path()]).with_code(1).stderr, "another map");
}

#[tokio::test]
async fn recordings_rotate_and_the_oldest_are_deleted() {
    let world = World::arena();
    std::fs::create_dir(format!("{}/recordings", world.path())).unwrap();
    ["old.aggrec", "notes.txt"]
        .iter()
        .for_each(|name| world.write(&format!("recordings/{name}"), &"x".repeat(2 << 20)));
    let (files, _) = record(&world, &["--record-rotate", "1", "--record-keep", "1"]).await;
    let reports: Vec<_> = files.iter().map(|file| replay(file, &["--json"]).with_code(0).json()).collect();
    assert!(reports.len() > 1 && Path::new(world.path()).join("recordings/notes.txt").exists());
    assert!(
        reports.windows(2).all(|pair| pair[1]["first_tick"] == pair[0]["last_tick"].as_u64().unwrap() + 1),
        "{reports:?}"
    );
}

#[tokio::test]
async fn a_recording_that_is_torn_or_of_another_version_says_so() {
    let world = World::arena();
    let file = record(&world, &[]).await.0.remove(0);
    let (whole, ticks) = (std::fs::read(&file).unwrap(), replay(&file, &["--json"]).json()["ticks"].as_u64().unwrap());
    let after = |change: &dyn Fn(&mut Vec<u8>), more: &[&str]| {
        let mut bytes = whole.clone();
        change(&mut bytes);
        std::fs::write(&file, bytes).unwrap();
        replay(&file, more)
    };
    let torn = after(&|bytes| _ = bytes.pop(), &["--json"]).with_code(0).json();
    assert!(torn["ticks"] == ticks - 1 && torn["matches"] == true && torn["torn_at"].is_u64(), "{torn}");
    assert_says(&after(&|bytes| bytes[6] = 9, &[]).with_code(1).stderr, "has format 9");
    assert_says(&after(&|bytes| bytes.truncate(100), &[]).with_code(1).stderr, "before its first tick");
    assert_says(&after(&|bytes| bytes.reverse(), &[]).with_code(1).stderr, "no recording");
}

#[test]
fn a_recording_keeps_its_events_where_a_replay_goes_another_way() {
    let world = World::arena();
    let content = aggrod_content::check(aggrod_content::Files::at(world.path()).read()).content.unwrap();
    let mut zone = Zone::open(content.into(), "arena", ZoneOptions::default()).unwrap();
    let [file, events] = ["forged.aggrec", "events.jsonl"].map(|name| Path::new(world.path()).join(name));
    let mut writer = Writer::new(std::fs::File::create(&file).unwrap()).unwrap();
    writer.write(&Piece::start(&zone)).unwrap();
    let hare = zone.entities().find(|entity| entity.kind == "hare").unwrap().id;
    for (dealt, recorded) in [(1, 1), (7, 2), (1, 1)] {
        let [dealt, recorded] = [dealt, recorded].map(|amount| [Input::Damage { source: None, target: hare, amount }]);
        zone.tick(&dealt);
        writer.write(&Piece::tick(&zone, &recorded)).unwrap();
    }
    let output = replay(&file, &["--events", events.to_str().unwrap()]).with_code(1);
    assert_says(&output.stdout, "It first differs from the recording at tick 2.");
    let events = std::fs::read_to_string(events).unwrap();
    let damage = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["kind"]["Hit"]["damage"].as_u64();
    assert_eq!(events.lines().filter_map(damage).collect::<Vec<_>>(), [1, 7, 1]);
}

/// Each starts with a checkpoint from the middle of fights, so this holds both formats. The long tests run it in release.
#[test]
fn golden_recordings_run_to_their_ends_and_those_of_this_simulator_match() {
    let list = std::fs::read_to_string("tests/golden/recordings.txt").unwrap();
    let rows: Vec<Vec<_>> =
        list.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect()).collect();
    let files: Vec<_> = rows.iter().map(|row| Path::new("tests/golden").join(row[0])).collect();
    assert_eq!(files, recordings("tests/golden"));
    let mut has_own = false;
    for (row, file) in rows.iter().zip(files) {
        let report = replay(&file, &["--json"]).json();
        assert_eq!([&report["ticks"], &report["last_tick"]].map(ToString::to_string), row[1..3], "{}", row[0]);
        assert!(report["torn_at"].is_null(), "{}: {report}", row[0]);
        assert!(report["matches"] == true || report["same_simulator"] == false, "raise aggrod_sim::VERSION: {report}");
        has_own |= report["same_simulator"] == true;
    }
    assert!(has_own, "run tests/golden/add");
}

#[test]
fn other_content_changes_nothing_in_fights_that_it_does_not_touch() {
    let folder = World::arena();
    let copy = format!("{}/sample", folder.path());
    run(&["new", &copy]).with_code(0);
    folder.write("sample/hooks.csv", "id\nspare\n");
    let latest = format!("-{}-", aggrod_sim::VERSION);
    for file in recordings("tests/golden").iter().filter(|file| file.to_str().unwrap().contains(&latest)) {
        assert_says(&replay(file, &["--content", &copy]).stdout, "No decision differs");
    }
}

#[tokio::test]
async fn new_content_starts_no_recording_in_a_zone_that_nobody_is_in() {
    let (world, folder) = (World::arena(), tempfile::TempDir::new().unwrap());
    let server = Server::start(&["--content", world.path(), "--record", folder.path().to_str().unwrap()]);
    let mut ada =
        Player::try_join(&server, aggrod_proto::v1::JoinRequest { zone: "other".into(), ..named("ada") }, None)
            .await
            .unwrap();
    world.replace("monsters.csv", "hare,100", "hare,777");
    wait_for("the save", PATIENCE, || (server.why("hare")["max_hp"] == 777).then_some(()));
    ada.frame().await;
    server.stop();
    let files = recordings(&folder);
    assert!(files.len() == 1 && replay(&files[0], &[]).with_code(0).stdout.contains("other"), "{files:?}");
}
