//! A database that goes back in time.

use aggrod_proto::v1::*;
use nix::sys::signal::Signal;
use serde_json::json;
use tonic::Code;

use crate::support::ledger::*;
use crate::support::*;

fn monsters(page: &StreamKillsResponse) -> Vec<&str> {
    page.kills.iter().map(|kill| &*kill.monster).collect()
}

fn with_gaps(sequence: u64) -> StreamKillsRequest {
    StreamKillsRequest { report_gaps: true, ..after(sequence) }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_running_server_writes_again_what_a_restore_has_lost() {
    for how in [Restore::Promoted, Restore::FilesOnly] {
        let (mut db, _world) = published();
        let server = serve(&db, &[]);
        confirm_kills(&db, &server, &["hare"]).await;
        db.back_up();
        confirm_kills(&db, &server, &["thief", "ogre"]).await;
        db.until("SELECT max(last_kill) = 3 FROM checkpoints").await;
        db.restore(how);
        let mut reader = follow(&server, 3).await;
        slay(&server, "imp").await;
        assert_eq!(monsters(&next_page(&mut reader).await.unwrap().unwrap()), ["imp"]);
        assert_eq!(monsters(&read(&server, after(0)).await.unwrap()), ["hare", "thief", "ogre", "imp"]);
        assert_says(&server.log_with("the database has gone back"), "put_back=2");
        assert_eq!(db.run(&["ledger", "--json"]).json(), json!({ "gaps": [] }));

        server.stop();
        assert_eq!(
            read(&serve(&db, &[]), with_gaps(4)).await.unwrap(),
            Default::default(),
            "it has vouched for the zone"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_whose_claim_was_rolled_back_keeps_its_zones_and_instances() {
    for was_served_before in [false, true] {
        let (mut db, _world) = published();
        if was_served_before {
            serve(&db, &[]).stop();
        }
        db.back_up();
        let server = serve(&db, &[]);
        run(&["instance", "open", "arena", "ada", "--idle", "1h", "--target", &server.url]).with_code(0);
        let mut ada = Player::join(&server, "ada").await;
        let thief = ada.find("thief").unwrap();
        ada.hit(thief, 3).await;
        slay_in(&server, "arena~1", "hare").await;
        confirm_kills(&db, &server, &["ogre"]).await;
        db.restore(Restore::Promoted);
        db.until("SELECT count(*) = 2 FROM kills").await;
        ada.hit(thief, 1).await;
        assert_eq!((server.metric("aggrod_zones_lost_total"), ledger(&server).len()), (0.0, 2));

        server.stop();
        let server = serve(&db, &[]);
        assert!(server.why("thief")["hp"] == 60 && !is_alive(&server, "ogre"));
        assert_eq!(server.status()["zones"][1]["name"], "arena~1");
    }
}

/// The backup has the hare's kill, and a reader has seen two more.
async fn restored_with_no_server(how: Restore) -> (Database, World, Kill) {
    let (mut db, world) = published();
    let server = serve(&db, &[]);
    confirm_kills(&db, &server, &["hare"]).await;
    db.back_up();
    confirm_kills(&db, &server, &["thief", "ogre"]).await;
    let last = read(&server, after(2)).await.unwrap().kills.remove(0);
    drop(server);
    db.restore(how);
    (db, world, last)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restarted_server_gives_no_sequence_twice_and_every_reader_is_told() {
    for how in [Restore::Promoted, Restore::FilesOnly] {
        let (db, _world, _) = restored_with_no_server(how).await;
        if how == Restore::FilesOnly {
            assert_says(&db.run(&["ledger", "restored"]).with_code(0).stdout, "any kills of arena from 2 to");
        }
        let server = serve(&db, &[]);
        confirm_kills(&db, &server, &["thief", "ogre", "imp"]).await;
        for cursor in [1, 3] {
            let refusal = read(&server, after(cursor)).await.unwrap_err();
            assert_eq!(refusal.code(), Code::DataLoss);
            assert_says(refusal.message(), &format!("any kills of arena from {} to", cursor + 1));
            let told = read(&server, with_gaps(cursor)).await.unwrap();
            assert_eq!((monsters(&told), told.gaps.len()), (vec!["thief", "ogre", "imp"], 1));
            assert_eq!(
                (told.gaps[0].cause(), told.gaps[0].last + 1),
                (KillGapCause::MaybeLost, told.kills[0].sequence)
            );
        }
        let listed = run(&["kills", "--zone", "arena", "--after", "3", "--json", "--target", &server.url]).with_code(1);
        assert_eq!(listed.json()["gaps"][0]["cause"], "maybe_lost");

        assert_eq!(db.run(&["ledger", "accept", "--json"]).json()["gaps"][0]["accepted"], true);
        assert_eq!(monsters(&read(&server, after(3)).await.unwrap()), ["thief", "ogre", "imp"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restore_that_nothing_shows_is_found_out_by_its_readers() {
    let (db, _world, _) = restored_with_no_server(Restore::FilesOnly).await;
    let server = serve(&db, &[]);
    assert_says(read(&server, after(3)).await.unwrap_err().message(), "is at 3, but its ledger ends at 1");
    assert_eq!(db.run(&["ledger", "--json"]).json(), json!({ "gaps": [] }), "only a follower is believed");
    assert_eq!(next_page(&mut follow(&server, 3).await).await.unwrap_err().code(), Code::DataLoss);
    confirm_kills(&db, &server, &["thief", "ogre", "imp"]).await;
    assert_eq!(read(&server, after(3)).await.unwrap_err().code(), Code::DataLoss, "also once the ledger has passed it");

    // This reader comes too late for that, but its cursor has the kill's time.
    let (db, _world, last) = restored_with_no_server(Restore::FilesOnly).await;
    let server = serve(&db, &[]);
    confirm_kills(&db, &server, &["thief", "ogre", "imp"]).await;
    let mut request = after(3);
    request.after[0].killed_at_ms = last.killed_at_ms;
    assert_says(read(&server, request.clone()).await.unwrap_err().message(), "go on after 1");
    request.after[0].killed_at_ms = read(&server, after(2)).await.unwrap().kills[0].killed_at_ms;
    assert_eq!(monsters(&read(&server, request).await.unwrap()), ["imp"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dump_counts_as_a_restore_unless_the_operator_says_that_it_is_a_move() {
    for is_move in [false, true] {
        let (db, _world) = published();
        let server = serve(&db, &[]);
        confirm_kills(&db, &server, &["hare"]).await;
        server.stop();
        db.dump("dump");
        db.load("dump");
        if is_move {
            db.run(&["ledger", "moved"]).with_code(0);
        }
        let server = serve(&db, &[]);
        confirm_kills(&db, &server, &["thief"]).await;
        assert_eq!((ledger(&server)[1]["sequence"] == 2, is_alive(&server, "hare")), (is_move, false));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nodes_put_back_their_own_kills_and_those_that_a_dead_node_took_along_are_named() {
    for first_dies in [false, true] {
        let world = World::arena();
        world.replace("spawns.csv", "\n", ",0\n");
        world.replace("spawns.csv", "x,z,0", "x,z,regen_time");
        world.write("settings.csv", "fade_in,corpse_time\n0,0.1\n");
        let mut cluster = Cluster::start(&world, 1, &[]);
        cluster.settled(&[2]);
        confirm_kills(&cluster.db, &cluster.nodes[0], &["hare"]).await;
        cluster.db.back_up();
        confirm_kills(&cluster.db, &cluster.nodes[0], &["thief", "ogre"]).await;
        // Or the next owner would read them with the zone, and remember them too.
        cluster.db.until("SELECT max(respawn_at) < now() FROM kills").await;
        cluster.add(&[]);
        assert_eq!(cluster.settled(&[1, 1])["arena"], 1);
        confirm_kills(&cluster.db, &cluster.nodes[1], &["imp"]).await;
        if first_dies {
            cluster.nodes[0].process.signal(Signal::SIGKILL);
        }
        cluster.db.restore(Restore::Promoted);
        cluster.db.until("SELECT max(sequence) = 4 FROM kills").await;
        let told = read(&cluster.nodes[1], with_gaps(0)).await.unwrap();
        let gaps: Vec<_> = told.gaps.iter().map(|gap| (gap.first, gap.last, gap.cause())).collect();
        match first_dies {
            true => assert_eq!((monsters(&told), gaps), (vec!["hare", "imp"], vec![(2, 3, KillGapCause::Lost)])),
            false => assert_eq!((monsters(&told), gaps), (vec!["hare", "thief", "ogre", "imp"], vec![])),
        }
        assert_eq!(cluster.nodes[1].metric("aggrod_zones_lost_total"), 0.0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dump_that_is_older_than_the_lease_costs_a_cluster_no_node_and_no_kill() {
    let world = World::arena();
    world.write(
        "spawns.csv",
        "id,zone,monster,x,z,regen_time\nh,arena,hare,12,12,0\nt,arena,thief,13,13,0\no,arena,ogre,14,22,3600\n",
    );
    world.write("settings.csv", "fade_in,corpse_time\n0,0.1\n");
    let mut cluster = Cluster::start(&world, 1, &["--checkpoint-every", "600"]);
    cluster.settled(&[2]);
    cluster.db.dump("first");
    confirm_kills(&cluster.db, &cluster.nodes[0], &["hare", "thief", "ogre"]).await;
    cluster.db.until("SELECT max(respawn_at) < now() FROM kills WHERE monster <> 'ogre'").await;
    // The second node remembers the last kill, whose timer runs, and only the first the others.
    cluster.add(&[]);
    assert_eq!(cluster.settled(&[1, 1])["arena"], 1);
    cluster.db.dump("both");
    let lease = &cluster.db.column("SELECT (max(expires_at) + interval '1 second')::text FROM nodes").await[0];
    cluster.db.until(&format!("SELECT now() > '{lease}'")).await;

    for dump in ["both", "first"] {
        cluster.db.load(dump);
        cluster.db.until("SELECT count(*) = 3 FROM kills").await;
        cluster.db.until("SELECT count(*) = 2 FROM nodes WHERE expires_at > now()").await;
        assert_eq!(cluster.settled(&[1, 1])["arena"], 1);
        for node in &cluster.nodes {
            assert!(!node.log_with("").contains("lease has run out") && node.metric("aggrod_zones_lost_total") == 0.0);
        }
    }
    assert_eq!(cluster.db.run(&["ledger", "--json"]).json(), json!({ "gaps": [] }));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_zone_that_the_backup_has_never_heard_of_gives_no_sequence_twice() {
    let (db, _world) = published();
    serve(&db, &[]).stop();
    db.dump("dump");
    db.load("dump");
    let server = serve(&db, &[]);
    for (zone, is_accepted) in [("arena~1", false), ("arena~2", true)] {
        if is_accepted {
            db.run(&["ledger", "accept"]).with_code(0);
        }
        run(&["instance", "open", "arena", &zone[6..], "--idle", "1h", "--target", &server.url]).with_code(0);
        slay_in(&server, zone, "hare").await;
        db.until(&format!("SELECT min(sequence) > 1000000 FROM kills WHERE zone = '{zone}'")).await;
        let gaps = db.run(&["ledger", "--json"]).json()["gaps"].clone();
        assert_eq!(gaps.as_array().unwrap().iter().find(|gap| gap["zone"] == zone).unwrap()["accepted"], is_accepted);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_zone_that_a_restore_brings_back_keeps_its_timers() {
    let (db, world) = published();
    let server = serve(&db, &[]);
    db.dump("dump");
    confirm_kills(&db, &server, &["ogre"]).await;
    world.replace("zones.csv", "arena,arena,10.5,10.5\n", "");
    world.replace("spawns.csv", "arena,", "other,");
    db.run(&["publish", world.path()]).with_code(0);
    wait_for("the zone to go", PATIENCE, || (!server.status().to_string().contains("\"arena\"")).then_some(()));
    db.load("dump");
    wait_for("the zone", PATIENCE, || server.status().to_string().contains("\"arena\"").then_some(()));
    assert!(is_alive(&server, "hare") && !is_alive(&server, "ogre"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_takes_back_a_zone_that_it_has_lost_to_a_claim_in_a_backup() {
    let (db, _world) = published();
    db.dump("older");
    serve(&db, &[]).stop();
    let server = serve(&db, &[]);
    confirm_kills(&db, &server, &["hare"]).await;
    db.dump("newer");
    server.stop();
    db.load("older");
    let server = serve(&db, &[]);
    db.load("newer");
    server.log_with("another server has taken the zone");
    wait_for("the zone", PATIENCE, || server.status().to_string().contains("\"arena\"").then_some(()));
    confirm_kills(&db, &server, &["thief"]).await;
    assert!(!is_alive(&server, "hare"));
}
