//! A designer's commands that need no server.

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

fn hash_of(path: &str) -> serde_json::Value {
    run(&["check", path, "--json"]).with_code(0).json()["hash"].clone()
}

#[test]
fn the_sample_is_the_same_as_a_workbook_and_after_an_export() {
    let folder = TempDir::new().unwrap();
    let [book, csv] = ["book", "csv"].map(|name| format!("{}/{name}", folder.path().display()));
    run(&["new", &book, "--xlsx"]).with_code(0);
    run(&["export", &csv, "--from", &book]).with_code(0);
    for path in [&book, &format!("{book}/world.xlsx"), &csv] {
        assert_eq!(hash_of(path), hash_of("config/world"));
    }
    assert_says(&std::fs::read_to_string(format!("{csv}/monsters.csv")).unwrap(), "Kill it first");
    assert_says(&run(&["check", &book]).stdout, "monsters 99, rules 90");
}

/// openpyxl is another program than the ones that aggrod reads and writes with.
#[test]
fn a_workbook_saved_by_another_program_reads_right() {
    let (folder, edited) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (folder, edited) = (folder.path().to_str().unwrap(), edited.path().to_str().unwrap());
    run(&["new", folder, "--xlsx"]).with_code(0);
    let python = std::env::var("AGGROD_TEST_PYTHON").expect("tests/run names a Python that has openpyxl");
    let edit = |what| {
        finish(std::process::Command::new(&python).args([
            "tests/edit_workbook.py",
            &format!("{folder}/world.xlsx"),
            what,
        ]))
    };
    edit("korean").with_code(0);
    run(&["export", edited, "--from", folder]).with_code(0);
    let changes = run(&["diff", "config/world", edited, "--json"]).with_code(0).json()["changes"].clone();
    let fields: Vec<_> =
        changes.as_array().unwrap().iter().map(|change| (&change["key"][0], &change["fields"][0]["to"])).collect();
    assert_eq!(json!(fields), json!([["moss_hare", "이끼 토끼"], ["moss_hare", "35%"]]));

    edit("formula").with_code(0);
    assert_says(
        &run(&["check", folder]).with_code(1).stdout,
        "sheet monsters, cell D2 (hp): this formula has no saved value",
    );
}

#[test]
fn a_trial_shows_two_versions_side_by_side_and_writes_each_fight() {
    let (old, new) = (World::arena(), World::arena());
    new.replace("monsters.csv", "thief,100", "thief,300");
    let csv = format!("{}/fights", new.path());
    let args = ["trial", old.path(), "thief", "--against", new.path(), "--fights", "20", "--party", "2 hero"];
    let report = run(&[&args[..], &["--json", "--csv", &csv]].concat()).with_code(0).json();
    assert_eq!(
        (&report["fights"], &report["win_rate"], &report["rules"][0]["per_fight"]),
        (&json!(20), &json!(1.0), &json!(1.0))
    );
    assert!(report["against"]["time_to_kill"]["min"].as_f64() > report["time_to_kill"]["max"].as_f64());
    let table = format!("{}/rules.csv", new.path());
    assert_says(&run(&[&args[..], &["--csv", &table]].concat()).with_code(1).stderr, "left as it is");
    assert_eq!(std::fs::read_to_string(csv).unwrap().lines().filter(|line| line.contains(",win,")).count(), 40);
    assert_says(&run(&args).with_code(0).stdout, "█");
    for (monsters, party, words) in [
        ("theif", "hero", "did you mean \"thief\""),
        ("wolf", "hero hp=0", "from 1"),
        ("500 wolf", "hero", "at most 200"),
    ] {
        assert_says(&run(&["trial", old.path(), monsters, "--party", party]).with_code(1).stderr, words);
    }
}
