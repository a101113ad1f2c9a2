use aggrod_content::tables::ALL_TABLES;
use aggrod_proto::v1::decision::Kind;
use aggrod_proto::v1::{Cause, Decision};

use crate::support::*;

macro_rules! kind {
    ($variant:ident) => {
        |kind| if let Kind::$variant(details) = kind { Some(details.clone()) } else { None }
    };
}

fn publish(db: &Database, args: &[&str]) -> Output {
    finish(aggrod(&["publish", "--json", "--database-url", &db.url]).args(args))
}

fn why(decision: &Decision) -> (Cause, f32, f32) {
    decision.reason.as_ref().map(|reason| (reason.cause(), reason.value, reason.limit)).unwrap_or_default()
}

#[tokio::test]
async fn a_client_sees_each_of_the_five_decisions_for_its_cause() {
    let (db, world) = (Database::start(), World::arena());
    assert_eq!(publish(&db, &[world.path()]).with_code(0).json()["release"], 1);
    drop(world);
    let server = Server::start(&["--database-url", &db.url]);
    let mut ada = Player::join(&server, "ada").await;
    let [hare, thief, wolf, witch, ogre] =
        ["hare", "thief", "wolf", "witch", "ogre"].map(|kind| ada.find(kind).unwrap());

    ada.hit(wolf, 1).await;
    let (call, decision) = ada.decided(wolf, kind!(HelpCall)).unwrap();
    assert_eq!((call.helpers, why(&decision)), (1, (Cause::HpBelow, 90.0, 90.0)));
    let cub = ada.world.all().find(|seen| seen.entity.kind == "wolf" && seen.entity.id != wolf).unwrap().entity.id;
    ada.until(|ada| ada.decided(cub, kind!(Chase)).is_some()).await;
    let reason = ada.decided(cub, kind!(Chase)).unwrap().1.reason.unwrap();
    assert_eq!((reason.cause(), reason.other_id), (Cause::HelpCalled, wolf));

    assert!(ada.decided(witch, kind!(Summon)).is_none() && ada.find("imp").is_none());
    ada.hit(witch, 1).await;
    let (summon, decision) = ada.decided(witch, kind!(Summon)).unwrap();
    assert_eq!((summon.monster.as_str(), summon.count, why(&decision).0), ("imp", 2, Cause::OnEngage));
    assert_eq!(ada.world.all().filter(|seen| seen.entity.owner_id == witch).count(), 2);

    ada.hit(thief, 1).await;
    assert!(ada.decided(thief, kind!(Beg)).is_none());
    ada.hit(thief, 1).await;
    let (plea, decision) = ada.decided(thief, kind!(Beg)).unwrap();
    assert_eq!((plea.duration_ms, why(&decision)), (5000, (Cause::HpBelow, 80.0, 80.0)));
    assert_eq!(decision.line.map(|line| (line.id, line.text)), Some(("7".into(), "Spare me!".into())));

    ada.hit(hare, 2).await;
    assert!(ada.decided(hare, kind!(Flee)).is_none());
    ada.hit(hare, 1).await;
    let (flight, decision) = ada.decided(hare, kind!(Flee)).unwrap();
    assert_eq!((flight.duration_ms, why(&decision)), (7000, (Cause::HpBelow, 70.0, 70.0)));
    assert_eq!(decision.reason.unwrap().rule, "flee");

    assert!(ada.decided(ogre, kind!(Chase)).is_none());
    ada.act(move_to(10.5, 20.5, false)).await;
    ada.until(|ada| ada.decided(ogre, kind!(Chase)).is_some()).await;
    let (chase, decision) = ada.decided(ogre, kind!(Chase)).unwrap();
    let (cause, distance, sight) = why(&decision);
    assert_eq!((chase.target_id, cause, sight), (ada.id(), Cause::Noticed, 3.0));
    assert!((2.0..=3.0).contains(&distance));
}

#[tokio::test]
async fn a_threshold_changed_in_the_database_takes_effect_once_published() {
    let (db, world) = (Database::start(), World::arena());
    publish(&db, &[world.path()]).with_code(0);
    let start_and_hit_once = async || {
        let server = Server::start(&["--database-url", &db.url, "--checkpoint-every", "3600"]);
        let mut ada = Player::join(&server, "ada").await;
        let hare = ada.find("hare").unwrap();
        ada.hit(hare, 1).await;
        let flight = ada.decided(hare, kind!(Flee)).map(|(_, decision)| why(&decision));
        (server.greeting["release"].as_u64().unwrap(), ada.frame().await.epoch, flight, hare)
    };
    db.execute("UPDATE rules SET hp_below = 9500 WHERE release = 0 AND monster = 'hare'").await.unwrap();
    let (release, epoch, flight, old_hare) = start_and_hit_once().await;
    assert_eq!((release, epoch, flight), (1, 1, None), "the draft is not what a server runs");

    assert_eq!(publish(&db, &[]).with_code(0).json()["release"], 2);
    assert_eq!(publish(&db, &[world.path(), "--if-empty"]).with_code(0).json()["changed"], false);
    let (release, epoch, flight, new_hare) = start_and_hit_once().await;
    assert_eq!((release, epoch, flight), (2, 2, Some((Cause::HpBelow, 90.0, 95.0))));
    assert_ne!(old_hare, new_hare, "no id is issued twice");
}

#[tokio::test]
async fn the_sample_world_is_the_same_from_every_source() {
    let db = Database::start();
    let hash = run(&["check", "config/world", "--json"]).with_code(0).json()["hash"].clone();
    assert_eq!(publish(&db, &["config/world"]).with_code(0).json()["hash"], hash);
    let from_database = Server::spawn(aggrod(&["serve", "--listen", "127.0.0.1:0"]).env("DATABASE_URL", &db.url));
    assert_eq!((&from_database.greeting["release"], &from_database.greeting["hash"]), (&1.into(), &hash));
    assert_eq!(Server::start(&[]).greeting["hash"], hash);

    let again = publish(&db, &[]).with_code(0).json();
    assert_eq!((&again["release"], &again["changed"]), (&1.into(), &false.into()));
}

#[tokio::test]
async fn the_tables_match_the_schema_and_guard_themselves() {
    let (db, world) = (Database::start(), World::arena());
    world.replace("lines.csv", "Spare me!", "\"'); DROP TABLE lines; -- 살려 줘 \\ \"\"\"");
    publish(&db, &[world.path()]).with_code(0);
    assert_eq!(db.column("SELECT text FROM lines WHERE release = 1").await, ["'); DROP TABLE lines; -- 살려 줘 \\ \""]);
    for &table in ALL_TABLES {
        let query = format!(
            "SELECT column_name::text FROM information_schema.columns WHERE table_name = '{}' AND table_schema = 'public' ORDER BY 1",
            table.name
        );
        let mut names: Vec<_> = table.columns.iter().map(|column| column.name).chain(["release"]).collect();
        names.sort_unstable();
        assert_eq!(db.column(&query).await, names);
        for statement in
            [format!("INSERT INTO {} (release) VALUES (1)", table.name), format!("TRUNCATE {} CASCADE", table.name)]
        {
            assert_says(&db.execute(&statement).await.unwrap_err(), "release 1 is published");
        }
    }
    for (statement, complaint) in [
        ("UPDATE monsters SET hp = 0 WHERE release = 0", "monsters_hp_check"),
        ("UPDATE monsters SET speed = 'NaN' WHERE release = 0", "monsters_speed_check"),
        ("UPDATE rules SET hp_below = 10001 WHERE release = 0", "rules_hp_below_check"),
        ("UPDATE rules SET fires = 'never' WHERE release = 0", "rules_fires_check"),
        ("UPDATE spawns SET monster = 'nobody' WHERE release = 0", "foreign key"),
        ("UPDATE monsters SET hp = 5", "release 1 is published"),
        ("DELETE FROM spawns WHERE release = 1", "release 1 is published"),
        ("INSERT INTO lines VALUES (1, 'new', 'text')", "release 1 is published"),
        ("UPDATE releases SET published_at = NULL", "release 1 is published"),
        ("TRUNCATE spawns", "release 1 is published"),
    ] {
        assert_says(&db.execute(statement).await.unwrap_err(), complaint);
    }
    // The database does not know the words, so that a new one needs no migration.
    db.execute("UPDATE rules SET action = 'dance' WHERE release = 0").await.unwrap();
    assert_says(&publish(&db, &[]).with_code(1).stdout, "dance");
}

#[tokio::test]
async fn a_row_inserted_with_sql_gets_the_same_defaults_as_one_in_a_file() {
    let (db, world) = (Database::start(), World::arena());
    publish(&db, &[world.path()]).with_code(0);
    let rows = "INSERT INTO settings (id) VALUES ('plain'); INSERT INTO statuses (id, effect) VALUES ('dazed', 'stun');
        INSERT INTO skills (id) VALUES ('wave'); INSERT INTO monsters (id, hp) VALUES ('rat', 5);
        INSERT INTO rules (monster, name, action) VALUES ('rat', 'flee', 'flee'); INSERT INTO classes (id, hp) VALUES ('z', 1);
        INSERT INTO zones (id, map, entry_x, entry_z) VALUES ('z', 'arena', 1, 1);
        INSERT INTO spawns (id, zone, monster, x, z) VALUES ('rat', 'z', 'rat', 1, 1)";
    db.execute(rows).await.unwrap();
    world.write("settings.csv", "id,fade_in,view_range\ndefault,0,25\nplain,,\n");
    world.write("statuses.csv", "id,effect\ndazed,stun\n");
    world.write("skills.csv", "id\nwave\n");
    for (file, row) in [
        ("monsters", "rat,5"),
        ("rules", "rat,flee"),
        ("classes", "z,1"),
        ("zones", "z,arena,1,1"),
        ("spawns", "rat,z,rat,1,1"),
    ] {
        let path = format!("{}/{file}.csv", world.path());
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap() + row).unwrap();
    }
    assert_eq!(
        publish(&db, &[]).with_code(0).json()["hash"],
        run(&["check", world.path(), "--json"]).with_code(0).json()["hash"]
    );
}

#[tokio::test]
async fn a_bad_draft_is_neither_published_nor_lost() {
    let (db, world) = (Database::start(), World::arena());
    assert_says(&run(&["serve", "--database-url", &db.url]).with_code(1).stderr, "nothing is published");
    assert_says(&publish(&db, &[]).with_code(1).stderr, "the draft is empty");
    publish(&db, &[world.path()]).with_code(0);
    let edits = "UPDATE rules SET conditions = 'on_kil' WHERE release = 0 AND monster = 'witch';
        UPDATE monsters SET faction = 'playrs' WHERE release = 0 AND id = 'imp'";
    db.execute(edits).await.unwrap();

    let refusal = publish(&db, &[]).with_code(1);
    assert_eq!(refusal.json()["errors"].as_array().unwrap().len(), 2);
    assert_says(&refusal.stderr, "rules (witch, summon), column conditions");
    assert_says(
        &refusal.stderr,
        "monsters (imp), column faction: \"playrs\" is not in factions; did you mean \"players\"?",
    );
    assert_says(&publish(&db, &[world.path()]).with_code(1).stderr, "--discard-draft");
    assert_eq!(
        db.column("SELECT faction FROM monsters WHERE id = 'imp' ORDER BY release").await,
        ["playrs", "monsters"]
    );

    assert_eq!(publish(&db, &[world.path(), "--discard-draft"]).with_code(0).json()["release"], 1);
    assert_eq!(db.column("SELECT faction FROM monsters WHERE id = 'imp'").await, ["monsters", "monsters"]);
}

#[test]
fn an_unreachable_database_is_named_without_its_password() {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    for url in [format!("postgres://me:hunter2@127.0.0.1:{port}/db"), "mysql://me:hunter2@127.0.0.1/db".to_owned()] {
        let output = run(&["publish", "config/world", "--database-url", &url, "--json"]).with_code(1);
        assert!(
            output.stderr.to_lowercase().contains("postgres") && !format!("{output:?}").contains("hunter2"),
            "{output:?}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_error_from_postgres_names_no_line_of_its_source() {
    let (db, world) = (Database::start(), World::arena());
    run(&["migrate", "--database-url", &db.url]).with_code(0);
    db.execute("ALTER TABLE monsters RENAME TO gone").await.unwrap();
    let error = run(&["publish", world.path(), "--database-url", &db.url]).with_code(1).stderr;
    assert!(error.trim_end().ends_with("does not exist") && !error.contains("at line"), "{error}");
}
