//! A whole real server's data. It is not ours to ship, so the test is ignored unless `AGGROD_TEST_DATA` holds it.

use crate::support::*;

#[test]
fn an_import_names_what_it_lacks_and_overwrites_nothing() {
    let world = World::arena();
    let import =
        |out: &str| run(&["import", "rathena", world.path(), "--mode", "re", "--out", out]).with_code(1).stderr;
    assert_says(&import(world.path()), "is not empty");
    assert_says(&import(&format!("{}/out", world.path())), "db/re/mob_db.yml: there is no such file");
}

#[test]
#[ignore = "needs rAthena's data"]
fn rathena_imports_whole_and_its_monsters_act_as_their_rows_say() {
    let (source, folder) = (outside("rathena"), tempfile::tempdir().unwrap());
    let out = folder.path().to_str().unwrap();
    let report = run(&["import", "rathena", &source, "--mode", "pre-re", "--out", out, "--json"]).with_code(0).json();
    let count = |key: &str| report[key].as_u64().unwrap();
    assert_eq!(["monsters", "spawned", "zones"].map(count), [1004, 37_949, 309]);
    assert_eq!(count("rules_imported") + count("rules_skipped"), 5494);
    assert!(count("rules_imported") * 100 >= 5494 * 95 && count("rules_modelled") * 100 >= 5494 * 90);
    assert_eq!(["rules_differing", "rules_differing_out_of_scope"].map(count), [817, 336]);
    assert_eq!(report["differences"]["cr_reflectshield"]["no status returns a hit"], 32);
    assert_eq!(report["skipped"].as_array().unwrap().len() as u64, count("rules_skipped"));
    assert_says(&run(&["test", "tests/imported", "--content", out]).with_code(0).stdout, "10 passed");
    if is_long() {
        assert_eq!(run(&["check", out, "--json"]).with_code(0).json()["hash"], report["hash"]);
        run(&["soak", out, "--seconds", "20"]).with_code(0);
        let db = Database::start();
        run(&["publish", out, "--database-url", &db.url]).with_code(0);
        let server = Server::start(&["--database-url", &db.url]);
        let bots = run(&["bots", "--json", "--target", &server.url, "--players", "500", "--duration", "20s"])
            .with_code(0)
            .json();
        assert_eq!((&bots["connected"], &bots["errors"]), (&500.into(), &0.into()));
        assert_eq!(server.status()["zones"].as_array().unwrap().len(), 309);
    }
}
