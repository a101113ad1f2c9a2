//! Timers, pages, pruning, and rows that the database refuses.

use aggrod_proto::v1::*;
use serde_json::json;
use tonic::Code;

use crate::support::ledger::*;
use crate::support::*;

async fn living(server: &Server, zone: &str) -> Vec<u64> {
    let request = ExplainMonstersRequest { zone: zone.into(), query: "boss".into(), limit: 100, ..Default::default() };
    let minds = admin(server).await.explain_monsters(request).await.unwrap().into_inner().monsters;
    minds.into_iter().filter_map(|mind| mind.monster).filter(|boss| boss.hp > 0).map(|boss| boss.id).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_timer_outlasts_its_row() {
    for between in ["nothing", "a restart", "a restart with no checkpoint"] {
        let db = Database::start();
        db.run(&["publish", &harmful("farm")]).with_code(0);
        let mut server = serve(&db, &[]);
        for entity_id in living(&server, "a").await.split_off(1) {
            admin(&server).await.set_hp(SetHpRequest { zone: "a".into(), entity_id, hp: 0 }).await.unwrap();
        }
        db.until("SELECT count(*) = 39 FROM kills").await;
        db.run(&["publish", &harmful("farm_norow")]).with_code(0);
        while !living(&server, "a").await.is_empty() {}
        if between != "nothing" {
            server.stop();
            if between != "a restart" {
                db.execute("DELETE FROM checkpoints").await.unwrap();
            }
            server = serve(&db, &[]);
        }
        db.run(&["rollback"]).with_code(0);
        while living(&server, "a").await.is_empty() {}
        assert_eq!(living(&server, "a").await.len(), 1, "after {between}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn pages_are_cut_by_bytes() {
    let (db, _world) = published();
    let raid = "INSERT INTO zone_owners VALUES ('arena'); INSERT INTO kills SELECT 'arena', n, n, NULL, 'hare', NULL,
        ARRAY(SELECT md5(player::text) FROM generate_series(1, 1000) AS player), now() FROM generate_series(1, 210) AS n";
    db.execute(raid).await.unwrap();
    let kills = read(&serve(&db, &[]), after(0)).await.unwrap().kills;
    assert!(
        kills.len() == 210 && kills.iter().zip(1..).all(|(kill, n)| kill.sequence == n && kill.listed.len() == 1000)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn old_kills_are_pruned_past_a_running_timer_and_in_zones_that_are_closed() {
    let (db, world) = published();
    world.replace("zones.csv", "other,", "retired,arena,10.5,10.5\nother,");
    world.replace(
        "spawns.csv",
        "far,",
        "a,retired,hare,5,5,3600\nb,retired,imp,6,5,3600\nc,retired,ogre,7,5,3600\nfar,",
    );
    publish(&db, &world);
    let server = serve(&db, &[]);
    run(&["instance", "open", "arena", "ada", "--target", &server.url]).with_code(0);
    for zone in ["arena", "arena~1", "retired"] {
        for kind in ["ogre", "hare", "imp"] {
            slay_in(&server, zone, kind).await;
        }
    }
    db.until("SELECT count(*) = 9 FROM kills").await;
    run(&["instance", "close", "arena~1", "--target", &server.url]).with_code(0);
    publish(&db, &World::with_long_timers());
    server.log_with("closed, as the content no longer has it");
    let of_retired =
        |server: &Server| run(&["kills", "--zone", "retired", "--json", "--target", &server.url]).with_code(0).json();
    assert_eq!(of_retired(&server)["kills"].as_array().unwrap().len(), 3);
    assert_says(&run(&["kills", "--zone", "arina", "--target", &server.url]).with_code(1).stderr, "arena");
    server.stop();

    let age = "DELETE FROM checkpoints WHERE last_kill < 3; UPDATE kills SET killed_at = now() - interval '8 days';
        UPDATE kills SET respawn_at = killed_at WHERE (zone, monster) <> ('arena', 'ogre') AND zone <> 'arena~1'";
    db.execute(age).await.unwrap();
    let server = serve(&db, &[]);
    let left = "SELECT string_agg(concat(zone, ' ', sequence), ', ' ORDER BY zone, sequence) FROM kills";
    db.until(&format!("({left}) = 'arena 1, arena 3, arena~1 3, retired 3'")).await;
    assert_eq!(read(&server, after(1)).await.unwrap_err().code(), Code::OutOfRange);
    assert_eq!(ledger(&server).iter().map(|kill| &kill["sequence"]).collect::<Vec<_>>(), [3, 3, 3]);
    assert_eq!(db.run(&["ledger", "--json"]).json(), json!({ "gaps": [] }));
    server.stop();
    db.execute("DELETE FROM checkpoints").await.unwrap();
    assert!(!is_alive(&serve(&db, &[]), "ogre"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_kill_from_a_clock_that_was_ahead_keeps_only_its_own_wait() {
    let (db, _world) = published();
    let server = serve(&db, &[]);
    confirm_kills(&db, &server, &["hare", "thief"]).await;
    drop(server);
    let ahead =
        "DELETE FROM checkpoints; UPDATE kills SET killed_at = killed_at + interval '1 year', respawn_at = killed_at
        + interval '1 year' + CASE monster WHEN 'hare' THEN interval '1 second' ELSE interval '1 hour' END";
    db.execute(ahead).await.unwrap();
    let timer =
        "SELECT respawn_at::text FROM kills WHERE monster = 'thief' AND respawn_at < now() + interval '61 minutes'";
    let mut timers = Vec::new();
    for _ in 0..2 {
        let server = serve(&db, &[]);
        wait_for("the hare", PATIENCE, || is_alive(&server, "hare").then_some(()));
        assert!(!is_alive(&server, "thief"));
        timers.extend(db.column(timer).await);
    }
    assert!(timers.len() == 2 && timers[0] == timers[1], "a restart starts no timer again: {timers:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_kill_that_the_database_refuses_holds_up_no_other_and_is_written_when_it_can_be() {
    let (db, _world) = published();
    db.execute("ALTER TABLE kills ADD CONSTRAINT no_thief CHECK (monster <> 'thief')").await.unwrap();
    let server = serve(&db, &[]);
    slay(&server, "thief").await;
    confirm_kills(&db, &server, &["hare", "ogre"]).await;
    assert_says(&server.log_with("the database refuses a kill"), "no_thief");
    server.until_metric("aggrod_kills_refused", |count| count == 1.0);
    db.until("SELECT max(last_kill) = 2 FROM checkpoints").await;

    db.execute("ALTER TABLE kills DROP CONSTRAINT no_thief").await.unwrap();
    db.until("SELECT count(*) = 3 FROM kills").await;
    let kills = read(&server, after(0)).await.unwrap().kills;
    assert_eq!(
        kills.iter().map(|kill| (kill.sequence, &*kill.monster)).collect::<Vec<_>>(),
        [(1, "hare"), (2, "ogre"), (3, "thief")]
    );
    server.stop();
}
