//! Publishing, comparing and rolling back, with a server that follows.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

fn on(db: &Database, args: &[&str]) -> Output {
    finish(aggrod(args).env("DATABASE_URL", &db.url).env("USER", "designer"))
}

fn ask(db: &Database, args: &[&str]) -> Value {
    on(db, &[args, &["--json"]].concat()).with_code(0).json()
}

fn wait_for_release(server: &Server, release: u32) {
    wait_for("a release", PATIENCE, || (server.status()["release"] == release).then_some(()));
}

#[tokio::test]
async fn releases_are_listed_compared_and_rolled_back() {
    let (db, world) = (Database::start(), World::arena());
    assert_says(&on(&db, &["releases"]).with_code(0).stdout, "Nothing is published");
    let first = ask(&db, &["publish", world.path(), "-m", "The start"])["hash"].clone();
    assert_says(&on(&db, &["rollback"]).with_code(1).stderr, "no earlier release");
    world.replace("rules.csv", "70%", "75%");
    assert_says(&on(&db, &["diff", world.path()]).with_code(0).stdout, "~ rules hare flee\n    hp_below: 70% -> 75%");
    ask(&db, &["publish", world.path(), "--author", "balance", "--after", "1"]);
    world.replace("rules.csv", "75%", "80%");
    assert_says(&on(&db, &["publish", world.path(), "--after", "1"]).with_code(1).stderr, "is 2, by balance");
    ask(&db, &["publish", world.path()]);
    assert_eq!(
        ask(&db, &["diff", "1", "3"])["changes"][0]["fields"],
        json!([{"column": "hp_below", "from": "70%", "to": "80%"}])
    );

    assert_eq!(ask(&db, &["rollback"])["restores"], 2);
    assert_eq!(ask(&db, &["diff"])["changes"], json!([]), "the draft follows");
    db.execute("UPDATE monsters SET hp = 7 WHERE release = 0 AND id = 'imp'").await.unwrap();
    let further = ask(&db, &["rollback", "-m", "Too timid"]);
    assert_eq!((&further["release"], &further["restores"], &further["hash"]), (&json!(5), &json!(1), &first));
    assert_says(&on(&db, &["diff"]).stdout, "hp: 100 -> 7");

    let releases = ask(&db, &["releases"])["releases"].clone();
    assert_eq!(
        (&releases[0]["message"], &releases[0]["author"], &releases[3]["author"]),
        (&json!("Too timid"), &json!("designer"), &json!("balance"))
    );
    assert!(humantime::parse_rfc3339(releases[4]["published_at"].as_str().unwrap()).is_ok());
    for args in [&["rollback", "9"][..], &["diff", "9"]] {
        assert_says(&on(&db, args).with_code(1).stderr, "no release 9; the latest is 5");
    }

    let out = format!("{}/out/old.xlsx", world.path());
    ask(&db, &["export", &out, "--from", "1"]);
    assert_eq!(ask(&db, &["check", &out])["hash"], first);
    assert_says(&on(&db, &["export", &out]).with_code(1).stderr, "as a new file");
}

#[test]
fn publishes_at_once_each_make_a_whole_release() {
    let db = Database::start();
    let worlds = ["61%", "62%", "63%", "64%"].map(|share| {
        let world = World::arena();
        world.replace("rules.csv", "70%", share);
        world
    });
    let published: Vec<_> = std::thread::scope(|scope| {
        let publishers = worlds.each_ref().map(|world| scope.spawn(|| ask(&db, &["publish", world.path()])));
        publishers.map(|publisher| publisher.join().unwrap()["release"].to_string()).into()
    });
    for (world, release) in worlds.iter().zip(&published) {
        assert_eq!(ask(&db, &["diff", release, world.path()])["changes"], json!([]));
    }
    assert_eq!(ask(&db, &["releases"])["release"], 4);
}

#[tokio::test]
async fn a_server_follows_releases_under_fighting_bots_and_drops_nobody() {
    let (db, world) = (Database::start(), World::arena());
    world.replace("spawns.csv", "x,z\n", "x,z,count,regen_time\npack,other,wolf,14.5,10.5,30,0\n");
    ask(&db, &["publish", world.path()]);
    let server = Server::start(&["--database-url", &db.url]);
    let bots = ["bots", "--json", "--players", "8", "--zone", "other", "--duration", "1h", "--target", &server.url];
    let mut bots = Process(aggrod(&bots).stdout(Stdio::piped()).spawn().unwrap());
    let mut ada = Player::join(&server, "ada").await;
    let (thief, hare) = (ada.find("thief").unwrap(), ada.find("hare").unwrap());
    ada.hit(thief, 1).await;
    wait_for("the bots", PATIENCE, || (server.status()["zones"][1]["players"] == 8).then_some(()));
    let why = || run(&["why", "--zone", "other", "--target", &server.url]).stdout;
    wait_for("their fight", PATIENCE, || why().contains("fighting").then_some(()));
    let max_hp = |ada: &Player, id| ada.world.get(id).unwrap().entity.max_hp;
    // On a thread, so that the stream is read meanwhile.
    let meanwhile = |args: &'static [&'static str]| {
        let mut command = aggrod(args);
        command.env("DATABASE_URL", &db.url).current_dir(world.path());
        std::thread::spawn(move || finish(&mut command).with_code(0))
    };

    world.replace("monsters.csv", ",100,", ",200,");
    let publishing = meanwhile(&["publish", "."]);
    ada.until(|ada| max_hp(ada, hare) == 200).await;
    assert_eq!(max_hp(&ada, thief), 100, "it is in a fight");
    publishing.join().unwrap();

    // The server's connection is cut, and it hears of the rollback from nobody.
    db.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'aggrod'")
        .await
        .unwrap();
    let rolling_back = meanwhile(&["rollback"]);
    ada.until(|ada| max_hp(ada, hare) == 100).await;
    rolling_back.join().unwrap();
    wait_for_release(&server, 3);

    bots.signal(nix::sys::signal::Signal::SIGINT);
    let report: Value = serde_json::from_reader(bots.0.stdout.take().unwrap()).unwrap();
    assert_eq!((&report["connected"], &report["errors"]), (&json!(8), &json!(0)), "{report}");
    assert!(report["decisions"]["chase"].as_u64().unwrap() > 0);
}

#[tokio::test]
async fn a_release_that_this_version_cannot_run_changes_nothing() {
    let (db, world) = (Database::start(), World::arena());
    ask(&db, &["publish", world.path()]);
    let server = Server::start(&["--database-url", &db.url]);
    db.execute("INSERT INTO releases VALUES (2, 'none', now(), 'a script')").await.unwrap();
    server.log_with("keeping the content in use");
    let status = server.status();
    assert_eq!(status["release"], 1);
    assert_says(status["content_fault"].as_str().unwrap(), "missing or empty");
    ask(&db, &["rollback"]);
    wait_for_release(&server, 3);
    assert_eq!(server.status()["content_fault"], Value::Null);
}
