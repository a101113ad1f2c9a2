//! `aggrod probe`, as a designer uses it.

use tempfile::TempDir;

use crate::support::*;

#[test]
fn the_sample_has_no_exploit() {
    let out = TempDir::new().unwrap();
    let folder = out.path().join("exploits");
    // A few seeds at a time, as one process is waited for only so long.
    let (runs, seeds) = if is_long() { (20, 5) } else { (1, 1) };
    for first in (0..runs).map(|run| (run * seeds).to_string()) {
        let (seeds, out) = (seeds.to_string(), folder.to_str().unwrap());
        let args = ["probe", "config/world", "--seed", &first, "--seeds", &seeds, "--out", out, "--json"];
        let report = run(&args).with_code(0).json();
        assert!(
            report["tried"].as_u64() > Some(400) && report["tried_by_tactic"]["door_dance"].as_u64() > Some(0),
            "{report}"
        );
    }
    assert!(!folder.exists());
}

#[test]
fn a_choice_of_content_is_told_and_is_no_exploit() {
    let told = run(&["probe", "config/world", "--monster", "hedge_shaman", "--seeds", "2"]).with_code(0).stdout;
    assert_says(&told, "choice: hedge_shaman is slower than every class, so it can be kited.");
}

/// With an hour's patience, a monster stays under a ledge until it is dead.
#[test]
fn an_exploit_comes_with_a_scenario_that_fails_until_the_content_is_mended() {
    let (world, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let write = |name: &str, text: &str| std::fs::write(world.path().join(name), text).unwrap();
    std::fs::create_dir(world.path().join("maps")).unwrap();
    write("maps/pit.txt", &"........~~~~........\n".repeat(12));
    write("zones.csv", "id,entry_x,entry_z\npit,1,1\n");
    write("classes.csv", "id,hp\nhero,100\n");
    write("spawns.csv", "id,zone,monster,x,z\nden,pit,ogre,5,5\n");
    write("monsters.csv", "id,hp,wander\nogre,100,0\n");
    write("rules.csv", "monster,action,conditions\n");
    let (world, out) = (world.path().to_str().unwrap(), out.path().to_str().unwrap());
    run(&["probe", world, "--tactic", "ledge", "--out", out]).with_code(0);

    write("settings.csv", "unreachable_time\n3600\n");
    let report = run(&["probe", world, "--tactic", "ledge", "--out", out, "--json"]).with_code(1).json();
    let exploit = &report["exploits"][0];
    assert_eq!((&exploit["fault"], &exploit["monster"]), (&"free_kill".into(), &"ogre".into()), "{report}");
    let scenario = exploit["scenario"].as_str().unwrap();
    assert_says(&run(&["test", scenario]).with_code(1).stdout, "Against ledge, ogre in pit");

    std::fs::write(scenario, std::fs::read_to_string(scenario).unwrap().replace("unreachable_time: 3600", "")).unwrap();
    run(&["test", scenario]).with_code(0);
}

#[test]
fn a_name_that_is_not_known_is_refused_with_those_that_are() {
    assert_says(&run(&["probe", "config/world", "--tactic", "kyte"]).with_code(1).stderr, "kite");
    assert_says(&run(&["probe", "config/world", "--monster", "grey_howlr"]).with_code(1).stderr, "grey_howler");
}
