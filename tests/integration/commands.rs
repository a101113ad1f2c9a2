use serde_json::json;

use crate::support::*;

#[test]
fn new_writes_a_clean_world_and_overwrites_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("my world").display().to_string();
    run(&["new", &folder]).with_code(0);
    let report = run(&["check", &folder, "--json"]).with_code(0).json();
    assert_eq!(report, run(&["check", "config/world", "--json"]).json());
    assert_eq!((&report["errors"], &report["warnings"]), (&json!([]), &json!([])));
    assert_says(&run(&["new", &folder]).with_code(1).stderr, "not empty");
}

#[test]
fn check_counts_and_places_its_errors() {
    let world = World::arena();
    let counts = run(&["check", world.path(), "--json"]).with_code(0).json()["counts"].clone();
    assert_eq!(counts, json!({ "monsters": 6, "rules": 4, "zones": 2, "spawned": 7 }));

    world.replace("spawns.csv", "cub,arena,wolf", "cub,arena,wolff");
    let report = run(&["check", world.path(), "--json"]).with_code(1).json();
    let message = "\"wolff\" is not in monsters; did you mean \"wolf\"?";
    assert_eq!(
        report["errors"],
        json!([{ "file": "spawns.csv", "sheet": null, "row": 5, "cell": "C5", "column": "monster", "message": message }])
    );
    assert!(report["hash"].is_null());
}

#[test]
fn wrong_usage_has_its_own_exit_status() {
    for args in [
        &["dance"][..],
        &["check"],
        &["bench", "nothing"],
        &["bots", "--duration", "soon"],
        &["token"],
        &["bots", "--players", "0"],
    ] {
        run(args).with_code(2);
    }
}

#[test]
fn every_scenario_passes() {
    let report = run(&["test", "tests/scenarios"]);
    let failures: Vec<_> = report.stdout.lines().filter(|line| !line.starts_with("ok ")).collect();
    assert_eq!(report.code, Some(0), "{}{}", report.stderr, failures.join("\n"));
    assert!(report.stdout.lines().count() > 250);
}

#[test]
fn the_documented_scenario_passes_and_can_fail() {
    let page = std::fs::read_to_string("docs/scenarios.md").unwrap().replace("\r\n", "\n");
    let example = page.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = World::arena();
    folder.write("good.yaml", example);
    folder.write("bad.yml", &example.replace("hp_below: 30%", "hp_below: 20%"));
    let report = run(&["test", folder.path(), "--json"]).with_code(1).json();
    assert_eq!((&report["passed"], &report["failed"]), (&1.into(), &1.into()));
    let text = run(&["test", folder.path()]).stdout;
    for words in [
        "3.00 s     A hit target=M",
        "3.10 s FAILED line 20: expected at least 1 of `M flee",
        "M flee: HP 34% is above 20%",
    ] {
        assert_says(&text, words);
    }
}

#[test]
fn every_recipe_of_the_cookbook_passes_with_no_warning() {
    let (page, folder) = (std::fs::read_to_string("docs/cookbook.md").unwrap().replace("\r\n", "\n"), World::arena());
    let recipes: Vec<_> = page.split("\n## ").skip(1).collect();
    for (number, recipe) in recipes.iter().enumerate() {
        folder.write(&format!("{number}.yaml"), recipe.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap());
    }
    let report = run(&["test", folder.path(), "--json"]).with_code(0);
    assert!(recipes.len() > 15 && report.json()["passed"] == recipes.len(), "{report:?}");
    assert!(
        report.json()["scenarios"].as_array().unwrap().iter().all(|own| own["warnings"] == serde_json::json!([])),
        "{report:?}"
    );
}

#[test]
fn a_scenario_can_use_a_content_folder() {
    let world = World::arena();
    let scenario = "seconds: 2\nmap: A.M......\nspawns: {M: {monster: witch}}\nplayers: {A: {class: hero}}\n\
        steps: [{at: 1, who: A, do: attack, target: M}]\nexpect: [{state: {who: imp, count: 2}, at: 2}]\n";
    world.write("witch.yaml", scenario);
    run(&["test", world.path(), "--content", world.path()]).with_code(0);
    assert_says(&run(&["test", world.path()]).with_code(1).stdout, "\"witch\" is not in monsters");
    assert_says(&run(&["test", "migrations"]).with_code(1).stderr, "holds no .yaml");
}

#[test]
fn soak_is_clean_and_repeats_exactly() {
    let all = run(&["soak", "config/world", "--json", "--seconds", "200", "--seed", "1"]).with_code(0).json();
    assert_eq!((&all["zones"], &all["violations"]), (&25.into(), &0.into()));
    let has_deaths =
        |zone: &serde_json::Value| ["monster_deaths", "player_deaths"].iter().any(|key| zone[key].as_u64() > Some(0));
    assert!(all["zone_details"].as_array().unwrap().iter().all(has_deaths), "{all}");
    let soak = |seed| {
        run(&["soak", "config/world", "--zone", "hollow_mill", "--json", "--seconds", "200", "--seed", seed])
            .with_code(0)
            .json()
    };
    let (first, again, other) = (soak("1"), soak("1"), soak("2"));
    assert_eq!(first, again);
    assert_ne!(first["state_hash"], other["state_hash"]);
}

#[test]
fn bench_does_the_work_that_it_times() {
    let bench = |workload| run(&["bench", workload, "--scale", "0.05", "--json"]).with_code(0).json();
    let (field, idle) = (bench("field"), bench("idle"));
    for (key, least) in [
        ("monsters_fighting", 300.0),
        ("monster_attacks_per_s", 200.0),
        ("kills_per_s", 3.0),
        ("bytes_per_monster", 100.0),
    ] {
        assert!(field[key].as_f64() > Some(least), "{key} in {field}");
    }
    assert!(field["cpu_ms_per_sim_second"].is_f64() && field["tick_ms"]["p99"].is_f64());
    assert_eq!(field["state_hash"], bench("field")["state_hash"]);
    assert_eq!(idle["monsters_fighting"], 0.0);
    let train = run(&["bench", "train", "--scale", "0.2", "--json"]).with_code(0).json();
    assert!(train["monsters_fighting"] == 200.0 && train["searches_per_s"].as_f64() > Some(0.0), "{train}");
    assert!(train["path_wait_ms_max"].as_u64().unwrap() <= 1000, "in game time: {train}");
    assert_says(&run(&["bench", "field", "--scale", "NaN"]).with_code(1).stderr, "outside");
}

/// These counts are the same on any machine. Each limit is about a quarter above what the run takes.
#[test]
fn a_fixed_run_does_no_more_work_than_it_did() {
    let field = run(&["bench", "field", "--scale", "0.05", "--frames", "--json"]).with_code(0).json();
    for (key, most) in [
        ("/thoughts_per_s", 1650.0),
        ("/neighbours_per_s", 12_500.0),
        ("/searches_per_s", 1.0),
        ("/allocations_per_s", 28.0),
        // At this scale, what a zone needs only once is shared among few.
        ("/bytes_per_monster", 1100.0),
        ("/frame/bytes", 1000.0),
    ] {
        let count = field.pointer(key).and_then(|count| count.as_f64()).unwrap();
        assert!(0.0 < count && count <= most, "{key} is {count}, and may be {most}");
    }
}

/// As above, for monsters with rules and graphs among players who move.
#[test]
fn a_fixed_war_does_no_more_work_than_it_did() {
    let war = run(&["bench", "war", "--scale", "0.05", "--json"]).with_code(0).json();
    assert!(
        war["monsters_fighting"].as_f64() > Some(400.0) && war["monster_attacks_per_s"].as_f64() > Some(275.0),
        "{war}"
    );
    for (key, most) in [
        ("thoughts_per_s", 3400.0),
        ("neighbours_per_s", 12_500.0),
        ("searches_per_s", 6.0),
        ("allocations_per_s", 150.0),
        ("bytes_per_monster", 1800.0),
        ("checkpoint_bytes", 130_000.0),
    ] {
        let count = war[key].as_f64().unwrap();
        assert!(0.0 < count && count <= most, "{key} is {count}, and may be {most}");
    }
}

#[test]
fn planners_doze_while_their_plans_hold() {
    let planners = run(&["bench", "planners", "--scale", "0.1", "--json"]).with_code(0).json();
    assert!(
        planners["plans_per_s"].as_f64() > Some(50.0) && planners["thoughts_per_s"].as_f64() < Some(800.0),
        "{planners}"
    );
}

#[test]
fn war_takes_a_user_s_own_types() {
    let war =
        |types| run(&["bench", "war", "--scale", "0.01", "--content", "config/world", "--types", types, "--json"]);
    let [howlers, hares] = ["grey_howler", "moss_hare"].map(|types| war(types).with_code(0).json());
    assert!(howlers["monster_attacks_per_s"].as_f64() > hares["monster_attacks_per_s"].as_f64(), "{howlers} {hares}");
    assert_says(&war("grey_howlr").with_code(1).stderr, "grey_howler");
}

#[test]
fn a_workload_can_be_written_out_to_serve() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    run(&["bench", "crowd", "--scale", "0.1", "--write", out]).with_code(0);
    assert_eq!(run(&["check", out, "--json"]).with_code(0).json()["counts"]["spawned"], 100);
}
