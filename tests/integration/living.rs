//! Zone state, standing, difficulties and bases, through the real binary.

use aggrod_proto::v1::*;
use serde_json::{Value, json};

use crate::support::ledger::*;
use crate::support::*;

/// A chief with a linked guard, a raider who comes when the chief has died, a ghost, and a watchman.
fn world() -> World {
    let world = World::arena();
    for (name, text) in [
        ("settings.csv", "fade_in,corpse_time,host_tags\n0,0.1,wanted; seer\n"),
        ("zones.csv", "id,map,entry_x,entry_z,day_length\narena,arena,10.5,10.5,86400\n"),
        ("zone_variables.csv", "id,start\nslain,0\nalarm,no\n"),
        ("difficulties.csv", "id,overrides\nheroic,hp *= 3\n"),
        ("factions.csv", "id\nwatch\n"),
        (
            "monsters.csv",
            "id,base,hp,damage,wander,faction,temperament,sight,hostile_to,exists_for\n\
             guard,,10,1,0,,,,,\nchief,guard,20,,,,,,,\nraider,guard,,,,,,,,\nghost,guard,,,,,,,,it.tag:seer\n\
             watchman,guard,1000,,,watch,aggressive,9,it.tag:wanted,\n",
        ),
        ("rules.csv", "monster,action,conditions,arguments\nchief,set,on_death,zone.slain = zone.slain + 1\n"),
        (
            "spawns.csv",
            "id,zone,monster,x,z,regen_time,link,condition\nchief,arena,chief,12.5,10.5,3600,,\nguard,arena,guard,8.5,10.5,0,chief,\n\
             raider,arena,raider,10.5,14.5,0,,zone.slain > 0\nghost,arena,ghost,10.5,8.5,0,,\nwatchman,arena,watchman,14.5,14.5,0,,\n",
        ),
    ] {
        world.write(name, text);
    }
    world
}

fn ask(server: &Server, args: &[&str]) -> Output {
    finish(aggrod(args).args(["--target", &server.url]))
}

fn state(server: &Server) -> Value {
    ask(server, &["zone", "arena", "--json"]).with_code(0).json()
}

fn chases(events: &[Event]) -> usize {
    let is_chase = |event: &&Event| {
        matches!(&event.kind, Some(event::Kind::Decision(Decision { kind: Some(decision::Kind::Chase(_)), .. })))
    };
    events.iter().filter(is_chase).count()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_raid_and_a_link_outlast_crashes_with_or_without_a_checkpoint() {
    let db = Database::start();
    publish(&db, &world());
    let server = Server::start(&["--database-url", &db.url, "--checkpoint-every", "3600"]);
    let mut ada = Player::join(&server, "ada").await;
    assert_eq!(state(&server)["idle_spawns"], json!({"raider": "zone.slain > 0 does not hold"}));
    ada.hit(ada.find("chief").unwrap(), 2).await;
    ada.hit(ada.find("guard").unwrap(), 1).await;
    ada.until(|ada| ada.find("raider").is_some()).await;
    db.until("SELECT count(*) = 2 FROM kills").await;
    drop(server);

    for _ in 0..2 {
        let server = serve(&db, &[]);
        let mut ada = Player::join(&server, "ada").await;
        let tick = ada.world.tick;
        ada.until(|ada| ada.find("raider").is_some() && ada.world.tick > tick + 50).await;
        assert_eq!((is_alive(&server, "guard"), &state(&server)["variables"]["zone.slain"]), (false, &json!(1.0)));
        assert_says(&ask(&server, &["zone", "arena"]).stdout, "guard brings nobody, as it is linked to chief");
        db.until("SELECT count(*) > 0 FROM checkpoints").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn what_an_operator_sets_reaches_clients_and_the_clock_runs_on_while_the_server_is_down() {
    let db = Database::start();
    publish(&db, &world());
    let server = serve(&db, &[]);
    let mut ada = Player::join(&server, "ada").await;
    for (wrong, words) in [("alarn=yes", "alarm"), ("alarm=3", "yes or no"), ("hour=99", "24")] {
        assert_says(&ask(&server, &["zone", "arena", "slain=7", wrong]).with_code(1).stderr, words);
    }
    ask(&server, &["zone", "arena", "alarm=yes", "hour=21"]).with_code(0);
    while ada.frame().await.clock.is_none_or(|clock| clock.hour < 21.0) {}
    server.stop();

    db.execute("UPDATE checkpoints SET taken_at = taken_at - interval '5 hours'").await.unwrap();
    let server = serve(&db, &["--reconnect-grace", "1"]);
    let state = wait_for("the next day", PATIENCE, || Some(state(&server)).filter(|state| state["day"] == 2));
    assert_eq!(state["variables"], json!({"zone.alarm": true, "zone.slain": 0.0}));
    assert_eq!(state["hour"].as_f64().unwrap().floor(), 2.0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_gives_standing_and_a_private_monster_is_in_no_other_stream() {
    let world = world();
    let server = Server::start(&["--content", world.path(), "--key", KEY]);
    let join = async |name, more: &[&str]| {
        let token = token(&[&["--player", name], more].concat());
        Player::try_join(&server, JoinRequest::default(), Some(&token)).await.unwrap()
    };
    let (mut ada, mut bob) = (join("ada", &["--tag", "seer", "--standing", "fame=3"]).await, join("bob", &[]).await);
    let ghost = ada.find("ghost").unwrap();
    assert_eq!(bob.act(attack(ghost)).await, Refusal::UnknownTarget);
    ada.hit(ghost, 1).await;
    while bob.world.tick < ada.world.tick + 20 {
        let frame = format!("{:?}", bob.frame().await);
        assert!(!frame.contains(&format!(": {ghost},")) && !frame.contains("ghost"), "{frame}");
    }

    let admin = token(&["--role", "admin"]);
    let change =
        |more: &[&str]| ask(&server, &[&["standing", "arena", "ada", "--json", "--token", &admin], more].concat());
    assert_eq!(
        change(&["--untag", "seer", "--tag", "wanted"]).with_code(0).json(),
        json!({"faction": "players", "tags": ["wanted"], "numbers": {"fame": 3.0}})
    );
    while ada.frame().await.standing.is_none_or(|own| own.standing.unwrap().tags != ["wanted"]) {}
    let watchman = ada.find("watchman").unwrap();
    let target =
        |kind: &decision::Kind| if let decision::Kind::Chase(chase) = kind { Some(chase.target_id) } else { None };
    ada.until(|ada| ada.find("ghost").is_none() && ada.decided(watchman, target).is_some()).await;
    assert_eq!(ada.decided(watchman, target).unwrap().0, ada.id());
    assert_says(&change(&["--faction", "wach"]).with_code(1).stderr, "watch");
}

#[tokio::test]
async fn a_host_gives_standing_and_sets_variables() {
    let world = world();
    let server = Server::start(&["--content", world.path(), "--hosted", "arena"]);
    let mut host = Host::attach(&server, stepped(1)).await;
    host.tick(vec![fact::Kind::Enter(player_actor(7))]).await;
    let mut run = async |facts| {
        host.send_facts(facts, None);
        host.read().await.unwrap();
        host.idle(10).await;
        chases(&host.events)
    };
    let tagged = |tags: &[&str]| {
        let standing = Some(Standing { tags: tags.iter().map(|&tag| tag.into()).collect(), ..Standing::default() });
        Fact { set_standing: Some(fact::SetStanding { player_id: 7, standing }.into()), ..Fact::default() }
    };
    assert_eq!((run(Vec::new()).await, run(vec![tagged(&["wanted"])]).await), (0, 1));
    assert_eq!(server.why("watchman")["mode"], "fighting");
    let set_zone_variable = Some(fact::SetZoneVariable { name: "zone.slain".into(), value: 1.0 }.into());
    run(vec![tagged(&[]), Fact { set_zone_variable, ..Fact::default() }]).await;
    assert_ne!(server.why("watchman")["mode"], "fighting");
    assert!(is_alive(&server, "raider"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_instance_keeps_its_difficulty_through_a_restart() {
    let db = Database::start();
    publish(&db, &world());
    let hp_in = async |server: &Server, zone: &str| {
        let ada = Player::try_join(server, JoinRequest { zone: zone.into(), ..named("ada") }, None).await.unwrap();
        ada.world.get(ada.find("chief").unwrap()).unwrap().entity.max_hp
    };
    let server = serve(&db, &[]);
    let open = |difficulty| ask(&server, &["instance", "open", "arena", "ada", "--difficulty", difficulty]);
    assert_says(&open("heroik").with_code(1).stderr, "heroic");
    open("heroic").with_code(0);
    assert_eq!((hp_in(&server, "arena").await, hp_in(&server, "arena~1").await), (20, 60));
    drop(server);
    db.execute("DELETE FROM checkpoints").await.unwrap();
    let server = serve(&db, &[]);
    wait_for("the instance", PATIENCE, || (server.status()["zones"].as_array().unwrap().len() == 2).then_some(()));
    assert_eq!(hp_in(&server, "arena~1").await, 60);
}

#[tokio::test]
async fn diff_export_and_why_show_what_is_inherited() {
    let (db, old, new) = (Database::start(), world(), world());
    new.replace("monsters.csv", "guard,,10,1,", "guard,,10,4,");
    let diff = run(&["diff", old.path(), new.path()]).stdout;
    assert_says(&diff, "damage: 1 -> 4 (from guard)");

    publish(&db, &new);
    let out = format!("{}/exported", old.path());
    db.run(&["export", &out]).with_code(0);
    let table = std::fs::read_to_string(format!("{out}/monsters.csv")).unwrap();
    assert_says(table.lines().find(|line| line.starts_with("chief")).unwrap(), "from guard: kin guard, damage 4");
    let hash_of = |path: &str| run(&["check", path, "--json"]).with_code(0).json()["hash"].clone();
    assert_eq!(hash_of(&out), hash_of(new.path()));
    assert_says(&ask(&serve(&db, &[]), &["why", "chief"]).stdout, "it inherits from guard: ");
}
