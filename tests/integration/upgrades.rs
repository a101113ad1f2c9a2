//! What an earlier release has stored opens whole, and what a later one has stored is left alone.

use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::{Pace, SetPaceRequest};
use nix::sys::signal::Signal;
use serde_json::Value;

use crate::support::*;

/// With what release 1 printed after restoring it.
async fn database_of_release_1() -> (Database, Value) {
    let db = Database::start();
    db.execute(include_str!("../golden/v-1-database.sql")).await.unwrap();
    (db, serde_json::from_str(include_str!("../golden/v-1-database.json")).unwrap())
}

fn serve(db: &Database, more: &[&str]) -> Server {
    Server::start(&[&["--database-url", &db.url, "--keep-kills", "36500", "--checkpoint-every", "1"], more].concat())
}

fn on(db: &Database, args: &[&str]) -> Output {
    run(&[args, &["--json", "--database-url", &db.url]].concat())
}

fn why(server: &Server, zone: &str, query: &str) -> Value {
    run(&["why", query, "--zone", zone, "--json", "--target", &server.url]).json()
}

/// Later versions may add keys.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(keys), _) => {
            keys.iter().for_each(|(key, old)| assert_keeps(old, &new[key], &format!("{path}.{key}")))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .for_each(|(at, (old, new))| assert_keeps(old, new, &format!("{path}[{at}]"))),
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[tokio::test]
async fn the_database_of_release_1_restores_each_fight_variable_and_kill() {
    let (db, printed) = database_of_release_1().await;
    for is_migrated in [false, true] {
        if is_migrated {
            on(&db, &["migrate"]).with_code(0);
        }
        assert_keeps(&printed["releases"], &on(&db, &["releases"]).with_code(0).json(), "releases");
        let server = serve(&db, &[]);
        for (zone, kills) in printed["kills"].as_object().unwrap() {
            assert_keeps(kills, &run(&["kills", "--zone", zone, "--json", "--target", &server.url]).json(), zone);
        }
        for asked in printed["why"].as_array().unwrap() {
            let [zone, query] = ["zone", "query"].map(|key| asked[key].as_str().unwrap());
            assert_keeps(&asked["output"], &why(&server, zone, query), query);
        }
    }
}

#[tokio::test]
async fn its_timers_run_on_and_its_fights_go_on_into_new_checkpoints() {
    // The boars have a day to wait.
    for (hours_since, boars) in [(23, 0), (25, 2)] {
        let (db, _) = database_of_release_1().await;
        let shift = format!("now() - interval '{hours_since} hours' - timestamptz '2026-12-30 02:26:00Z'");
        let travel = format!(
            "UPDATE checkpoints SET taken_at = taken_at + ({shift});
            UPDATE kills SET killed_at = killed_at + ({shift}), respawn_at = respawn_at + ({shift})"
        );
        db.execute(&travel).await.unwrap();
        let mut server = serve(&db, &[]);
        for zone in ["keep", "meadow"] {
            let (mut admin, pace) = (
                AdminServiceClient::connect(server.url.clone()).await.unwrap(),
                Some(Pace { paused: false, speed: 1.0 }),
            );
            admin.set_pace(SetPaceRequest { zone: zone.into(), pace }).await.unwrap();
        }
        db.until("SELECT count(DISTINCT zone) = 2 FROM checkpoints WHERE get_byte(state, 0) > 1").await;
        server.process.signal(Signal::SIGTERM);
        assert!(server.process.wait(PATIENCE).success());

        let server = serve(&db, &[]);
        assert_eq!(why(&server, "meadow", "boar")["matches"].as_u64().unwrap_or(0), boars);
        let lich = &why(&server, "keep", "lich")["monsters"][0];
        assert!(lich["mode"] == "fighting" && lich["max_hp"] == 3_000_000, "{lich}");
        assert!(lich["variables"]["energy"].as_f64() >= Some(65.0) && lich["variables"]["level"] == 3.0, "{lich}");
    }
}

#[tokio::test]
async fn its_releases_read_to_the_hashes_that_they_had() {
    let ((db, printed), folder) = (database_of_release_1().await, World::arena());
    for release in printed["releases"]["releases"].as_array().unwrap() {
        let (number, out) = (release["release"].to_string(), format!("{}/{}", folder.path(), release["release"]));
        on(&db, &["export", &out, "--from", &number]).with_code(0);
        assert_eq!(run(&["check", &out, "--json"]).with_code(0).json()["hash"], release["hash"], "release {number}");
    }
}

#[tokio::test]
async fn a_release_keeps_the_hash_that_it_was_published_with() {
    let ((db, world), hash) = ((Database::start(), World::arena()), "ab".repeat(32));
    on(&db, &["publish", world.path()]).with_code(0);
    behind_the_guards(&db, &format!("UPDATE releases SET hash = '{hash}' WHERE release = 1")).await;
    assert_eq!(serve(&db, &[]).status()["hash"], *hash);
    world.replace("monsters.csv", ",100,", ",200,");
    on(&db, &["publish", world.path(), "--discard-draft"]).with_code(0);
    assert_eq!(on(&db, &["rollback"]).with_code(0).json()["hash"], *hash);
}

/// As another version of the program would have written it.
async fn behind_the_guards(db: &Database, sql: &str) {
    db.execute(&format!("SET session_replication_role = replica; {sql}")).await.unwrap();
}

/// The zone `keep` as a later version has left it: the lich's release, or the newest checkpoint, is too new.
async fn too_new(db: &Database, case: &str) {
    let sql = match case {
        "format 9" => {
            let body = [9, 1, 2, 3];
            let state = format!("09010203{}", blake3::hash(&body));
            format!("INSERT INTO checkpoints SELECT 'keep', 1, 1000000, now(), 2, decode('{state}', 'hex')")
        }
        "monsters.wings" => {
            "UPDATE releases SET columns_in_use = '{monsters.hp,monsters.wings}' WHERE release = 3".to_owned()
        }
        _ => "UPDATE rules SET action = 'dance' WHERE release = 3 AND name = 'gloat'".to_owned(),
    };
    on(db, &["migrate"]).with_code(0);
    behind_the_guards(db, &sql).await;
}

#[tokio::test]
async fn a_zone_that_is_too_new_is_given_up_with_nothing_lost() {
    for (case, flags) in
        [("format 9", &[][..]), ("dance", &[]), ("monsters.wings", &["--cluster"]), ("format 9", &["--cluster"])]
    {
        let (db, _) = database_of_release_1().await;
        too_new(&db, case).await;
        let stored = "SELECT md5(state) FROM checkpoints WHERE zone = 'keep' UNION SELECT kills::text FROM kills WHERE zone = 'keep' ORDER BY 1";
        let owner = "SELECT owner::text FROM zone_owners WHERE zone = 'keep'";
        let (before, old_owner) = (db.column(stored).await, db.column(owner).await);
        let mut server = serve(&db, flags);
        let is_about_keep = |line: &&str| line.contains("giving the zone up") && line.contains("keep");
        let said =
            wait_for("the log", PATIENCE, || server.log_with("giving").lines().find(is_about_keep).map(str::to_owned));
        assert_says(&said, case);
        if case == "format 9" {
            wait_for("the other zones", PATIENCE, || why(&server, "road", "squire")["matches"].as_u64());
            assert_eq!(server.metric("aggrod_zones_given_up"), 1.0);
        }
        wait_for("its status", PATIENCE, || {
            let zones = server.status()["zones"].as_array()?.clone();
            zones
                .into_iter()
                .find(|zone| zone["name"] == "keep" && zone["why_still"].to_string().contains("given up: "))
        });
        assert_says(
            &why(&server, "keep", "lich").to_string(),
            if flags.is_empty() { "run a newer aggrod" } else { "error" },
        );
        // A lone server has not taken it from its owner, and a node has left it free for another.
        let is_held = db.column("SELECT zone FROM zone_owners JOIN nodes USING (owner) WHERE zone = 'keep'").await;
        assert!(is_held.is_empty() && (db.column(owner).await == old_owner) == flags.is_empty(), "{case}");
        server.process.signal(Signal::SIGTERM);
        assert!(server.process.wait(PATIENCE).success());
        assert_eq!(db.column(stored).await, before, "{case}");
    }
}

#[tokio::test]
async fn a_release_with_an_unknown_column_is_never_run() {
    let (db, world) = (Database::start(), World::arena());
    on(&db, &["publish", world.path()]).with_code(0);
    let used = db.column("SELECT unnest(columns_in_use) FROM releases WHERE release = 1").await;
    assert!(used.contains(&"monsters.hp".to_owned()) && !used.contains(&"rules.arguments".to_owned()), "{used:?}");
    let server = serve(&db, &[]);
    let newer = "INSERT INTO releases (release, hash, published_at, published_by, columns_in_use)
        VALUES (2, repeat('a', 64), now(), 'someone', '{monsters.wings}')";
    behind_the_guards(&db, newer).await;
    let complaint = "release 2 uses monsters.wings, which this version lacks";
    server.log_with(complaint);
    assert!(server.status()["release"] == 1 && server.why("hare")["hp"] == 100);
    assert_says(&run(&["serve", "--listen", "127.0.0.1:0", "--database-url", &db.url]).with_code(1).stderr, complaint);
    db.execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1").await.unwrap();
    assert_says(&on(&db, &["diff", "1", "draft"]).with_code(1).stdout, "migration 999");
}

/// A file of the arena, and what release 1 lacks to run it.
pub const OLD_AND_NEW_CONTENT: [(&str, &str, Option<&str>); 15] = [
    (
        "rules.csv",
        "monster,action,conditions\nhare,flee,hit_from_range; hp_below:30%; target_hp < 5 or not moving\n",
        None,
    ),
    ("rules.csv", "monster,action\nhare,die\n", Some("the action die")),
    ("rules.csv", "monster,action\nhare,give_up\n", Some("the action give_up")),
    ("rules.csv", "monster,action,conditions\nhare,flee,target.hp < 5\n", Some("the measure target.hp")),
    ("rules.csv", "monster,action,conditions\nhare,flee,level > 5\n", Some("the measure level")),
    ("rules.csv", "monster,action,arguments\nhare,flee,duration = 3\n", Some("the column rules.arguments")),
    ("settings.csv", "kiting_allowed\nno\n", Some("the column settings.kiting_allowed")),
    (
        "graphs/g.yaml",
        "variables: {level: 1}\ndo: {sequence: [{place: imp, count: level + 1}, {move_to: owner}, fight]}",
        None,
    ),
    ("graphs/g.yaml", "do: {sequence: [{wait: [1, 2]}, {if: signal:go, summon: imp, count: 2}]}", None),
    ("graphs/g.yaml", "do: die", Some("the verb die")),
    ("graphs/g.yaml", "do: {if: hp_points > 3, do: fight}", Some("the measure hp_points")),
    ("graphs/g.yaml", "do: {flee: 1..3}", Some("a range or a formula as the duration of flee")),
    ("graphs/g.yaml", "do: {summon: imp, count: listed}", Some("a range or a formula as the count of summon")),
    ("graphs/g.yaml", "do: {summon: [imp, ogre]}", Some("several types in one summon")),
    ("graphs/g.yaml", "variables: {hp: 1}\ndo: fight", Some("a variable called hp")),
];

pub fn arena_with(name: &str, text: &str) -> World {
    let world = World::arena();
    std::fs::create_dir(format!("{}/graphs", world.path())).unwrap();
    world.write(name, text);
    world
}

#[test]
fn content_knows_what_release_1_lacks_to_run_it() {
    for (name, text, lack) in OLD_AND_NEW_CONTENT {
        let report = aggrod_content::check(aggrod_content::Files::at(arena_with(name, text).path()).read());
        let found = report.content.unwrap_or_else(|| panic!("{text}: {:?}", report.errors)).newer_than(1);
        assert_eq!(found.as_deref().map(|found| found.split(" (").next().unwrap()), lack, "{text}");
    }
}

#[tokio::test]
async fn every_column_that_release_1_lacks_is_known_to_be_new() {
    let (db, _) = database_of_release_1().await;
    let old = db
        .column(
            "SELECT concat(table_name, '.', column_name) FROM information_schema.columns WHERE table_schema = 'public'",
        )
        .await;
    let all = aggrod_content::tables::ALL_TABLES
        .iter()
        .flat_map(|table| table.columns.iter().map(|column| format!("{}.{}", table.name, column.name)));
    for column in all {
        assert_eq!(aggrod_content::internals::is_column_since_release_1(&column), !old.contains(&column), "{column}");
    }
}

#[tokio::test]
async fn publish_refuses_what_a_live_node_cannot_run() {
    let (db, world) = (Database::start(), World::arena());
    on(&db, &["publish", world.path()]).with_code(0);
    let _new = serve(&db, &[]);
    db.execute("INSERT INTO nodes VALUES (7, 'http://old', 9, false, now(), now() + interval '1 hour', '')")
        .await
        .unwrap();
    world.write("rules.csv", "monster,action\nhare,die\n");
    let refused = on(&db, &["publish", world.path()]).with_code(1);
    assert_says(
        &refused.stderr,
        "the node http://old is of an older aggrod, which lacks the action die (monster hare)",
    );
    db.execute("UPDATE nodes SET expires_at = now()").await.unwrap();
    assert_eq!(on(&db, &["publish", world.path()]).with_code(0).json()["release"], 2);
}
