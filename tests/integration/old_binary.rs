//! Upgrading from release 1's own binary, and going back to it. `tests/long` builds that, and runs these.

use std::process::Command;

use serde_json::json;

use crate::support::ledger::*;
use crate::support::*;

fn old(args: &[&str]) -> Command {
    without_settings(&std::env::var("AGGROD_TEST_OLD_BIN").expect("tests/long sets AGGROD_TEST_OLD_BIN"), args)
}

fn home(cluster: &Cluster) -> &Server {
    let counts: &[usize] = if cluster.nodes.len() == 3 { &[0, 1, 1] } else { &[1, 1] };
    &cluster.nodes[cluster.settled(counts)["arena"]]
}

fn assert_keeps_kills(cluster: &Cluster, dead: &[&str]) {
    assert_eq!(read_now(home(cluster)), dead);
    assert!(dead.iter().all(|kind| !is_alive(home(cluster), kind)), "their timers run on");
}

fn read_now(server: &Server) -> Vec<String> {
    let kills = ledger(server);
    assert!(kills.iter().zip(1..).all(|(kill, sequence)| kill["sequence"] == sequence));
    kills.iter().map(|kill| kill["monster"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the binary of release 1"]
async fn a_rolling_upgrade_loses_no_fight_and_going_back_loses_no_kill_timer_or_checkpoint() {
    for migrates in [true, false] {
        let (db, world) = (Database::start(), World::with_long_timers());
        finish(&mut old(&["publish", world.path(), "--database-url", &db.url])).with_code(0);
        let mut cluster = Cluster::on(db, 0, &["--checkpoint-every", "3600", "--reconnect-grace", "600"]);
        (0..3).for_each(|_| cluster.add_as(old(&[]), &[]));
        confirm_kills(&cluster.db, home(&cluster), &["hare"]).await;
        if migrates {
            cluster.db.run(&["migrate"]).with_code(0);
        }
        let mut blows = 0;
        // The second step restarts a node that is new already, while older ones could claim its zones.
        for node in [0, 2, 0, 0] {
            let mut ada = cluster.join("arena", "ada").await.unwrap();
            ada.hit(ada.find("thief").unwrap(), 1).await;
            blows += 1;
            cluster.stop(node);
            home(&cluster);
            cluster.add(&[]);
            let thief = home(&cluster).why("thief");
            assert_eq!(
                (&thief["hp"], &thief["aggro"][0]["threat"]),
                (&json!(100 - 10 * blows), &json!(10.0 * f64::from(blows)))
            );
        }
        let _ada = cluster.join("arena", "ada").await.unwrap();
        confirm_kills(&cluster.db, home(&cluster), &["ogre"]).await;
        assert_keeps_kills(&cluster, &["hare", "ogre"]);

        (0..3).for_each(|_| cluster.stop(0));
        let newer = "SELECT md5(state) FROM checkpoints WHERE get_byte(state, 0) > 1 ORDER BY 1";
        let before = cluster.db.column(newer).await;
        (0..2).for_each(|_| cluster.add_as(old(&[]), &[]));
        assert_keeps_kills(&cluster, &["hare", "ogre"]);
        confirm_kills(&cluster.db, home(&cluster), &["imp"]).await;
        for _ in 0..4 {
            let _ada = cluster.join("arena", "ada").await.unwrap();
            cluster.stop(cluster.settled(&[1, 1])["arena"]);
            cluster.add_as(old(&[]), &[]);
            assert_keeps_kills(&cluster, &["hare", "ogre", "imp"]);
        }
        assert!(!before.is_empty() && cluster.db.column(newer).await == before);

        (0..2).for_each(|_| cluster.stop(0));
        (0..2).for_each(|_| cluster.add(&[]));
        let _ada = cluster.join("arena", "ada").await.unwrap();
        confirm_kills(&cluster.db, home(&cluster), &["witch"]).await;
        assert_keeps_kills(&cluster, &["hare", "ogre", "imp", "witch"]);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the binary of release 1"]
async fn publish_refuses_just_what_a_server_of_release_1_cannot_run() {
    for flags in [&[][..], &["--cluster"]] {
        let (db, _) = published();
        let server = Server::spawn(old(&["serve", "--listen", "127.0.0.1:0", "--database-url", &db.url]).args(flags));
        wait_for("its zones", PATIENCE, || is_alive(&server, "hare").then_some(()));
        let mut verdicts = Vec::new();
        for (name, text) in crate::upgrades::OLD_AND_NEW_CONTENT.iter().map(|&(name, text, _)| (name, text)) {
            let world = crate::upgrades::arena_with(name, text);
            let is_readable = finish(&mut old(&["check", world.path()])).code == Some(0);
            let published = db.run(&["publish", world.path()]);
            assert_eq!(published.code == Some(0), is_readable, "{text}: {}", published.stderr);
            assert!(
                is_readable || published.stderr.contains("is of an older aggrod, which lacks"),
                "{}",
                published.stderr
            );
            verdicts.push(is_readable);
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
        let world = crate::upgrades::arena_with("rules.csv", "monster,action\nhare,die\n");
        db.run(&["publish", world.path(), "--ignore-servers"]).with_code(0);
    }
}
