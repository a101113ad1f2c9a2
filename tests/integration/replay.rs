use std::path::{Path, PathBuf};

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

/// Changes an entry of a recording, and mends its checksum.
fn forge(bytes: &mut [u8], number: usize, change: fn(&mut [u8])) {
    let length_at = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    let start = (0..number).fold(8, |at, _| at + 12 + length_at(at));
    let entry = start + 12..start + 12 + length_at(start);
    change(&mut bytes[entry.clone()]);
    let checksum = blake3::hash(&bytes[entry]);
    bytes[start + 4..start + 12].copy_from_slice(&checksum.as_bytes()[..8]);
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
async fn a_recording_that_is_torn_altered_or_of_another_version_says_so() {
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
    assert_says(
        &after(&|bytes| forge(bytes, 5, |tick| tick[tick.len() - 1] ^= 1), &[]).with_code(1).stdout,
        "The hash first differs",
    );
    assert_says(&after(&|bytes| forge(bytes, 1, |start| start[1] = 99), &[]).with_code(0).stdout, "hashes may differ");
    assert_says(&after(&|bytes| bytes[6] = 9, &[]).with_code(1).stderr, "has format 9");
    assert_says(&after(&|bytes| bytes.truncate(100), &[]).with_code(1).stderr, "before its first tick");
    assert_says(&after(&|bytes| bytes.reverse(), &[]).with_code(1).stderr, "no recording");
}

/// Each starts with a checkpoint from the middle of fights, so this holds both formats. The long tests run it in release.
#[test]
fn golden_recordings_open_and_those_of_this_simulator_match() {
    let reports: Vec<_> = recordings("tests/golden").iter().map(|file| replay(file, &["--json"]).json()).collect();
    for report in &reports {
        assert!(report["ticks"].as_u64() > Some(50), "{report}");
        assert!(report["matches"] == true || report["same_simulator"] == false, "raise aggrod_sim::VERSION: {report}");
    }
    assert!(reports.iter().any(|report| report["same_simulator"] == true), "run tests/golden/add");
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
