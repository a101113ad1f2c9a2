//! The C interface, called as C would. `tests/cpp` runs a whole host on it.
#![allow(unsafe_code, clippy::unwrap_used)]

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use aggrod_c::AggrodStatus::*;
use aggrod_c::*;
use aggrod_proto::v1::*;
use prost::Message;
use tempfile::TempDir;

const NOTHING: AggrodBytes = AggrodBytes { data: null(), size: 0 };

fn path(path: &std::path::Path) -> CString {
    CString::new(path.to_str().unwrap()).unwrap()
}

fn failure(status: AggrodStatus) -> (AggrodStatus, &'static str) {
    (status, unsafe { CStr::from_ptr(aggrod_last_error()) }.to_str().unwrap().to_owned().leak())
}

fn load(hp: &str, map: &str) -> (AggrodStatus, *mut AggrodContent) {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    for (name, text) in [
        ("zones.csv", "id,entry_x,entry_z\nyard,0.5,0.5\n"),
        ("classes.csv", "id,hp\nhero,100\n"),
        ("monsters.csv", &format!("id,hp\norc,{hp}\n")),
        ("maps/yard.txt", map),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut content = null_mut();
    (unsafe { aggrod_content_load(path(folder.path()).as_ptr(), &mut content) }, content)
}

fn hello(zone: &str) -> AggrodBytes {
    AggrodBytes::of(
        Hello { zone: zone.into(), tables: vec!["monsters".into()], ..Hello::default() }.encode_to_vec().leak(),
    )
}

fn bytes(given: AggrodBytes) -> Vec<u8> {
    unsafe { std::slice::from_raw_parts(given.data, given.size) }.to_vec()
}

fn tick(zone: *mut AggrodZone, facts: Vec<fact::Kind>) -> AttachResponse {
    let facts = facts.into_iter().map(|kind| Fact { kind: Some(kind), ..Fact::default() }).collect();
    let (batch, mut response) = (Batch { facts, ..Batch::default() }.encode_to_vec(), NOTHING);
    assert_eq!(unsafe { aggrod_zone_tick(zone, AggrodBytes::of(&batch), &mut response) }, AggrodOk);
    AttachResponse::decode(&*bytes(response)).unwrap()
}

/// The player 1 has just hit the orc 2. The zone has outlived its content's handle.
fn fight() -> *mut AggrodZone {
    let (content, mut zone) = (load("50", "....\n").1, null_mut());
    assert_eq!(unsafe { aggrod_zone_open(content, hello("yard"), null(), &mut zone, null_mut()) }, AggrodOk);
    unsafe { aggrod_content_free(content) };
    let enter = |id, kind| {
        fact::Kind::Enter(Actor { id, kind: Some(kind), position: Some(Vec3::default()), ..Actor::default() })
    };
    let orc = actor::Kind::Monster(actor::Monster { r#type: "orc".into(), ..Default::default() });
    let hit = fact::Hit { source_id: 1, target_id: 2, damage: 9, hp: Some(41), ..Default::default() };
    assert_eq!(
        tick(zone, vec![enter(1, actor::Kind::Player(Default::default())), enter(2, orc), fact::Kind::Hit(hit)])
            .ignored,
        []
    );
    zone
}

#[test]
fn each_failure_has_a_status_and_a_text() {
    let ((status, broken), content) = (load("many", "....\n"), || load("50", "....\n").1);
    assert!(broken.is_null() && matches!(failure(status), (AggrodBadContent, text) if text.contains("column hp")));
    let (zone, mut new, mut out) = (fight(), null_mut(), NOTHING);
    let options = |tick_rate, difficulty: &'static CStr| AggrodOptions {
        seed: 0,
        epoch: 0,
        tick_rate,
        difficulty: difficulty.as_ptr(),
    };
    let garbage = AggrodBytes::of(&[0xff; 9]);
    let failures = unsafe {
        [
            (failure(aggrod_content_load(null(), &mut null_mut())), AggrodBadArgument, "path is null"),
            (
                failure(aggrod_zone_open(content(), hello("hall"), null(), &mut new, null_mut())),
                AggrodNotFound,
                "no zone",
            ),
            (
                failure(aggrod_zone_open(content(), garbage, null(), &mut new, null_mut())),
                AggrodBadArgument,
                "no Hello",
            ),
            (
                failure(aggrod_zone_open(content(), hello("yard"), &options(0, c"hard"), &mut new, null_mut())),
                AggrodNotFound,
                "hard",
            ),
            (failure(aggrod_zone_tick(null_mut(), NOTHING, &mut out)), AggrodBadArgument, "zone is null"),
            (failure(aggrod_zone_tick(zone, NOTHING, null_mut())), AggrodBadArgument, "response is null"),
            (
                failure(aggrod_zone_tick(zone, AggrodBytes { data: null(), size: 3 }, &mut out)),
                AggrodBadArgument,
                "batch is null",
            ),
            (failure(aggrod_zone_tick(zone, garbage, &mut out)), AggrodBadArgument, "no Batch"),
            (failure(aggrod_zone_explain(zone, 1, &mut out)), AggrodNotFound, "no monster 1"),
            (failure(aggrod_zone_take_content(zone, load("50", "..#.\n").1)), AggrodMapChanged, "another map"),
            (
                failure(aggrod_zone_restore(content(), hello("yard"), garbage, &mut new, null_mut())),
                AggrodBadSave,
                "no saved zone",
            ),
            (failure(aggrod_zone_start_recording(zone, c"no/such/folder".as_ptr())), AggrodIoError, "no/such/folder"),
        ]
    };
    for ((status, text), wanted, words) in failures {
        assert!(status == wanted && text.contains(words), "{status:?} {text}");
    }
    assert_eq!((new, tick(zone, Vec::new()).tick), (null_mut(), 2), "none of them has run a tick");
}

#[test]
fn a_save_opens_under_edited_tables_and_its_fight_goes_on() {
    let (zone, mut saved, mut restored, mut explained) = (fight(), NOTHING, null_mut(), NOTHING);
    unsafe {
        assert_eq!(aggrod_zone_save(zone, &mut saved), AggrodOk);
        assert_eq!(
            aggrod_zone_restore(load("70", "....\n").1, hello("yard"), saved, &mut restored, null_mut()),
            AggrodOk
        );
        aggrod_zone_free(zone);
    }
    let table = &tick(restored, Vec::new()).content.unwrap().tables[0];
    assert_eq!(table.rows[0].cells[table.columns.iter().position(|name| name == "hp").unwrap()], "70");
    assert_eq!(unsafe { aggrod_zone_explain(restored, 2, &mut explained) }, AggrodOk);
    let mind = Explanation::decode(&*bytes(explained)).unwrap();
    assert_eq!((mind.monster.unwrap().hp, mind.aggro[0].entity_id, mind.aggro[0].threat), (41, 1, 9.0));
}

#[test]
fn a_recording_replays_with_its_change_of_content() {
    let (zone, folder) = (fight(), TempDir::new().unwrap());
    let file = folder.path().join("fight.aggrec");
    assert_eq!(unsafe { aggrod_zone_start_recording(zone, path(&file).as_ptr()) }, AggrodOk);
    assert_eq!(unsafe { aggrod_zone_take_content(zone, load("70", "....\n").1) }, AggrodOk);
    let asks: usize = (0..50).map(|_| tick(zone, Vec::new()).asks.len()).sum();
    unsafe { aggrod_zone_free(zone) };
    let replay = aggrod_recording::replay(std::fs::File::open(file).unwrap(), &Default::default(), |_| Ok(())).unwrap();
    assert_eq!((replay.ticks, replay.first_mismatch, replay.torn_at, asks > 0), (50, None, None, true));
    assert_eq!(replay.zone.content().monsters[0].hp, 70);
}
