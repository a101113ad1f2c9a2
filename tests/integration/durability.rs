//! What outlasts a crash, an outage and a takeover.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;
use std::time::{Duration, Instant};

use aggrod_proto::v1::*;
use nix::sys::signal::Signal;
use serde_json::json;
use tonic::Code;

use crate::support::ledger::*;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_fight_goes_on_after_a_crash_or_a_stop_under_new_content_and_another_tick_rate() {
    for signal in [Signal::SIGKILL, Signal::SIGTERM] {
        let (db, world) = published();
        let period = if signal == Signal::SIGKILL { "1" } else { "3600" };
        let mut server = Server::start(&["--database-url", &db.url, "--checkpoint-every", period]);
        let mut ada = Player::join(&server, "ada").await;
        let (life, thief) = (ada.id(), ada.find("thief").unwrap());
        ada.hit(thief, 3).await;
        if signal == Signal::SIGKILL {
            db.until(&format!("SELECT max(tick) >= {} FROM checkpoints WHERE zone = 'arena'", ada.world.tick)).await;
        }
        server.process.signal(signal);
        assert_eq!(server.process.wait(PATIENCE).success(), signal == Signal::SIGTERM);

        world.replace("monsters.csv", ",100,", ",200,");
        publish(&db, &world);
        let server = serve(&db, &["--tick-rate", "30"]);
        assert_says(&run(&["why", "thief", "--target", &server.url]).stdout, "fighting, HP 70 of 100, phase 2");
        assert_says(&run(&["status", "--target", &server.url]).stdout, "waits for its players");
        let mut ada = Player::join(&server, "ada").await;
        ada.hit(thief, 1).await;
        let (mind, hare) = (server.why("thief"), ada.world.get(ada.find("hare").unwrap()).unwrap().entity);
        assert_eq!(
            (ada.id(), &mind["target"], &mind["aggro"][0]["threat"]),
            (life, &json!(life.to_string()), &json!(40.0))
        );
        assert_eq!((hare.max_hp, ada.world.snapshot.tick_rate), (200, 30));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_boss_stays_dead_through_crashes_and_its_timer_runs_on_meanwhile() {
    let (db, _world) = published();
    let server = Server::start(&["--database-url", &db.url, "--checkpoint-every", "3600"]);
    let (mut kills, mut ada) = (follow(&server, 0).await, Player::join(&server, "ada").await);
    let thief = ada.find("thief").unwrap();
    ada.hit(thief, 10).await;
    let kill = kills.message().await.unwrap().unwrap().kills.remove(0);
    assert_eq!(
        (kill.sequence, kill.entity_id, &*kill.spawn, &*kill.credit, &kill.listed[..]),
        (1, thief, "thief", "ada", &["ada".to_owned()][..])
    );
    assert!((3_000_000..4_200_000).contains(&(kill.respawn_at_ms - kill.killed_at_ms)), "{kill:?}");
    drop(server);

    // First with no checkpoint, and then with one.
    for _ in 0..2 {
        let server = serve(&db, &[]);
        db.until("SELECT count(*) > 0 FROM checkpoints WHERE zone = 'arena'").await;
        assert_eq!((is_alive(&server, "thief"), is_alive(&server, "hare"), ledger(&server).len()), (false, true, 1));
    }
    db.execute("UPDATE checkpoints SET taken_at = taken_at - interval '2 hours'").await.unwrap();
    let server = serve(&db, &[]);
    wait_for("the thief", PATIENCE, || is_alive(&server, "thief").then_some(()));
}

#[tokio::test(flavor = "multi_thread")]
async fn crashes_under_load_lose_and_double_no_confirmed_kill_and_no_timer() {
    let (db, world) = (Database::start(), World::arena());
    world.write("settings.csv", "fade_in,corpse_time\n0,0.1\n");
    world.write("rules.csv", "monster,action\n");
    world.write("monsters.csv", "id,hp,damage,wander\nimp,10,1,0\nogre,10,1,0\n");
    let rows = (0..30).map(|n| {
        format!(
            "s{n},arena,{},12,10,4,{}\n",
            if n < 5 { "ogre" } else { "imp" },
            [3600, 6, 0][usize::from(n >= 5) + usize::from(n >= 12)]
        )
    });
    world.write("spawns.csv", &("id,zone,monster,x,z,radius,regen_time\n".to_owned() + &rows.collect::<String>()));
    publish(&db, &world);
    let (mut seen, mut dice) = (Vec::<Kill>::new(), aggrod_sim::internals::Dice::new(0, "crashes", [0, 0]));
    for _ in 0..if is_long() { 20 } else { 5 } {
        let server = serve(&db, &["--reconnect-grace", "1"]);
        let look =
            admin(&server).await.look(LookRequest { zone: "arena".into(), since_tick: 0 }).await.unwrap().into_inner();
        assert!(
            look.markers.iter().all(|marker| marker.hp == 0 || seen.iter().all(|kill| kill.entity_id != marker.id))
        );
        let bots = ["bots", "--players", "8", "--zone", "arena", "--duration", "1h", "--target", &server.url];
        let _bots = Process(aggrod(&bots).stdout(Stdio::null()).spawn().unwrap());
        let (mut kills, wanted) = (follow(&server, seen.len() as u64).await, seen.len() + 1 + dice.below(50) as usize);
        while seen.len() < wanted {
            seen.extend(tokio::time::timeout(PATIENCE, kills.message()).await.unwrap().unwrap().unwrap().kills);
        }
        // This waits for nothing: it spreads the crash over the writer's cycle.
        tokio::time::sleep(Duration::from_millis(dice.below(200).into())).await;
    }
    let all = ledger(&serve(&db, &[]));
    assert!(all.iter().zip(1..).all(|(kill, sequence)| kill["sequence"] == sequence));
    assert!(
        all.len() >= seen.len()
            && seen.iter().zip(&all).all(|(seen, kept)| kept["id"].as_str().unwrap().parse() == Ok(seen.entity_id))
    );
    assert_eq!(
        all.iter().map(|kill| kill["id"].as_str()).collect::<BTreeSet<_>>().len(),
        all.len(),
        "no life died twice"
    );
    let (mut due, mut long_timers) = (BTreeMap::new(), 0);
    for kill in &seen {
        // A tick that is late makes up a quarter of a second at most, on each side of a restore.
        let was_due = due.insert(&kill.spawn, kill.respawn_at_ms).unwrap_or(0);
        assert!(kill.killed_at_ms + 500 >= was_due, "{kill:?} came back before {was_due}");
        long_timers += u32::from(kill.monster == "ogre");
    }
    assert!(long_timers > 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn play_outlasts_the_database_until_too_many_kills_wait_and_all_catches_up() {
    let (mut db, _world) = published();
    let server = serve(&db, &["--kills-waiting-max", "2"]);
    let mut ada = Player::join(&server, "ada").await;
    db.stop();
    let stopped_at = Instant::now();
    ada.hit(ada.find("hare").unwrap(), 10).await;
    while server.status()["database_fault"].is_null() || (is_long() && stopped_at.elapsed().as_secs() < 30) {
        assert!(ada.frame().await.pace.is_none());
    }
    assert_says(&run(&["status", "--target", &server.url]).stdout, "1 kills wait for the database");
    assert_says(&server.http("GET /readyz", "", b""), "200 OK");
    assert_eq!(server.metric("aggrod_database_up"), 0.0);

    slay(&server, "thief").await;
    while ada.frame().await.pace.is_none() {}
    assert_eq!(server.status()["zones"][0]["why_still"], "too many kills wait for the database");
    let starting = tokio::task::spawn_blocking(move || (db.start_again(), db).1);
    while ada.frame().await.pace.is_some() {}
    let db = starting.await.unwrap();
    assert_eq!(ledger(&server).iter().map(|kill| &kill["monster"]).collect::<Vec<_>>(), ["hare", "thief"]);
    db.until("SELECT max(last_kill) = 2 FROM checkpoints").await;
    wait_for("the all-clear", PATIENCE, || (server.metric("aggrod_database_up") == 1.0).then_some(()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_checkpoint_gives_way_to_the_one_before_and_that_to_a_fresh_start() {
    let (db, _world) = published();
    let server = serve(&db, &[]);
    let witch = server.why("witch")["id"].clone();
    for (kind, count) in [("hare", 1), ("thief", 2), ("ogre", 3), ("imp", 4)] {
        slay(&server, kind).await;
        db.until(&format!("SELECT max(last_kill) = {count} FROM checkpoints")).await;
    }
    drop(server);
    assert_eq!(db.column("SELECT count(*)::text FROM checkpoints WHERE zone = 'arena'").await, ["3"]);
    for (damage, is_same_witch) in
        [("set_byte(state, 99, get_byte(state, 99) # 1) WHERE last_kill = 4", true), ("'' WHERE zone = 'arena'", false)]
    {
        db.execute(&format!("UPDATE checkpoints SET state = {damage}")).await.unwrap();
        let server = Server::start(&["--database-url", &db.url, "--checkpoint-every", "3600"]);
        server.log_with("passing over a checkpoint for the one before: the saved zone is damaged");
        assert!(["hare", "thief", "ogre", "imp"].iter().all(|kind| !is_alive(&server, kind)));
        assert_eq!(server.why("witch")["id"] == witch, is_same_witch);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_has_lost_a_zone_commits_nothing_more_and_stops_it() {
    let (db, _world) = published();
    let old = serve(&db, &[]);
    let (mut ada, mut orders) = (Player::join(&old, "ada").await, admin(&old).await);
    let entity_id = ada.find("hare").unwrap();
    // A takeover that is slow to commit, while the old owner has a kill to write.
    let mut takeover = <sqlx::PgConnection as sqlx::Connection>::connect(&db.url).await.unwrap();
    sqlx::raw_sql("BEGIN; UPDATE zone_owners SET owner = 0, epoch = 2 WHERE zone = 'arena'")
        .execute(&mut takeover)
        .await
        .unwrap();
    orders.set_hp(SetHpRequest { zone: "arena".into(), entity_id, hp: 0 }).await.unwrap();
    db.until("SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'WITH new%'")
        .await;
    sqlx::raw_sql("COMMIT").execute(&mut takeover).await.unwrap();
    assert_eq!(ada.ending().await.message(), "another server has taken the zone");
    assert_eq!((ledger(&old).len(), old.status()["zones"].as_array().unwrap().len()), (0, 1));

    let new = serve(&db, &[]);
    wait_for("the old server to see it", PATIENCE, || (old.status()["zones"] == json!([])).then_some(()));
    assert!(is_alive(&new, "hare"));
}

#[tokio::test(flavor = "multi_thread")]
async fn old_kills_are_pruned_and_a_reader_who_has_missed_them_is_told() {
    let (db, _world) = published();
    let mut server = serve(&db, &[]);
    for kind in ["hare", "thief", "ogre", "imp"] {
        slay(&server, kind).await;
    }
    db.until("SELECT count(*) = 4 FROM kills").await;
    server.process.signal(Signal::SIGTERM);
    server.process.wait(PATIENCE);
    let age = "DELETE FROM checkpoints WHERE last_kill < 4; UPDATE kills SET killed_at = now() - interval '8 days';
        UPDATE kills SET respawn_at = killed_at WHERE sequence <> 3";
    db.execute(age).await.unwrap();
    let server = serve(&db, &[]);
    db.until("SELECT array_agg(sequence ORDER BY sequence) = '{3,4}' FROM kills").await;
    let missed = follow(&server, 1).await.message().await.unwrap_err();
    assert_eq!(
        (missed.code(), missed.message()),
        (Code::OutOfRange, "the kills of arena from 2 to 2 have been pruned")
    );
    assert_eq!(follow(&server, 2).await.message().await.unwrap().unwrap().kills.len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hosted_fight_is_restored_under_the_host_s_ids() {
    let (db, _world) = published();
    let mut server = serve(&db, &["--hosted", "arena"]);
    let mut host = Host::attach(&server, stepped(1)).await;
    let thief = of_kind(&host.sync(vec![player_actor(7)]).await, "thief")[0].id;
    host.tick(vec![hit_fact(7, thief, 10, 90)]).await;
    server.process.signal(Signal::SIGTERM);
    assert_eq!(
        (host.read().await.unwrap_err().code(), server.process.wait(PATIENCE).success()),
        (Code::Unavailable, true)
    );

    let server = serve(&db, &["--hosted", "arena"]);
    let mut host = Host::attach(&server, stepped(1)).await;
    let restored = of_kind(&host.sync(vec![player_actor(7)]).await, "thief")[0].clone();
    assert_eq!(
        (host.welcome.resumed, restored.id, restored.hp, restored.stance.unwrap().target_id),
        (false, thief, 90, 7)
    );
    host.tick(vec![hit_fact(7, thief, 90, 0)]).await;
    let kill = follow(&server, 0).await.message().await.unwrap().unwrap().kills.remove(0);
    assert_eq!((kill.host_id, &*kill.credit), (thief, "7"));
}

#[test]
fn a_server_on_files_warns_that_it_leaves_the_database_unused() {
    let world = World::arena();
    let mut serve = aggrod(&["serve", "--listen", "127.0.0.1:0", "--content", world.path()]);
    Server::spawn(serve.env("DATABASE_URL", "postgres:///unused")).log_with("nothing outlasts a restart");
}
