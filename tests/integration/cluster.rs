//! Several nodes on one database.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;

use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::*;
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tonic::Code;

use crate::support::*;

const BOTS: u64 = 12;

/// Notes the server of every kill and checkpoint beside the zone's owner: as the row arrives, since a clash of keys could
/// hide it later, and as it commits. It takes no lock, so only the servers' own fence keeps the two the same.
const WITNESS: &str = "CREATE TABLE witnessed (zone text, writer text, owner text);
    CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO witnessed SELECT zone, current_setting('application_name'), 'aggrod ' || owner FROM zone_owners WHERE zone = NEW.zone;
        RETURN NEW; END $$;
    CREATE TRIGGER arrival BEFORE INSERT ON kills FOR EACH ROW EXECUTE FUNCTION witness();
    CREATE TRIGGER arrival BEFORE INSERT ON checkpoints FOR EACH ROW EXECUTE FUNCTION witness();
    CREATE CONSTRAINT TRIGGER witness AFTER INSERT ON kills INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION witness();
    CREATE CONSTRAINT TRIGGER witness AFTER INSERT ON checkpoints INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION witness()";

/// A game's backend, with all that has been confirmed to it.
#[derive(Default)]
struct Backend(BTreeMap<String, Vec<Kill>>);

impl Backend {
    async fn read(&mut self, node: &Server) {
        let after = self.0.iter().map(|(zone, kills)| KillCursor {
            zone: zone.clone(),
            sequence: kills.len() as u64,
            killed_at_ms: 0,
        });
        let request = StreamKillsRequest { zone: String::new(), after: after.collect(), ..Default::default() };
        let mut admin = AdminServiceClient::connect(node.url.clone()).await.unwrap();
        let mut pages = admin.stream_kills(request).await.unwrap().into_inner();
        while let Some(page) = pages.message().await.unwrap() {
            page.kills.into_iter().for_each(|kill| self.0.entry(kill.zone.clone()).or_default().push(kill));
        }
    }

    /// Until every bot is in, and every zone has confirmed new kills.
    async fn see_play(&mut self, cluster: &Cluster, counts: &[usize]) -> BTreeMap<String, usize> {
        let (homes, node) = (cluster.settled(counts), &cluster.nodes[0]);
        let playing = || {
            node.status()["zones"].as_array().unwrap().iter().map(|zone| zone["players"].as_u64().unwrap()).sum::<u64>()
        };
        wait_for("every bot", PATIENCE, || (playing() == BOTS).then_some(()));
        self.read(node).await;
        for zone in homes.keys() {
            let wanted = self.0.get(zone).map_or(0, Vec::len) + 3;
            cluster.db.until(&format!("SELECT max(sequence) >= {wanted} FROM kills WHERE zone = '{zone}'")).await;
        }
        self.read(node).await;
        homes
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn three_nodes_survive_a_kill_a_freeze_a_database_restart_and_a_rolling_restart() {
    let (mut cluster, mut backend) =
        (Cluster::start(&battlefield(), 0, &["--checkpoint-every", "1"]), Backend::default());
    cluster.db.execute(WITNESS).await.unwrap();
    (0..3).for_each(|_| cluster.add(&[]));
    let report = tempfile::NamedTempFile::new().unwrap();
    cluster.settled(&[2, 2, 2]);
    let mut command = aggrod(&["bots", "--json", "--duration", "1h", "--players", &BOTS.to_string()]);
    command.args(["--target", &cluster.nodes[0].url]).stdout(report.reopen().unwrap()).stderr(Stdio::null());
    let mut bots = Process(command.spawn().unwrap());
    backend.see_play(&cluster, &[2, 2, 2]).await;

    // The one node that the bots were told of.
    drop(cluster.nodes.remove(0));
    backend.see_play(&cluster, &[3, 3]).await;
    cluster.add(&[]);
    backend.see_play(&cluster, &[2, 2, 2]).await;

    // It is frozen with kills to write and its connections cut, so it sends them again after the takeover.
    let (frozen, mut stall) = (cluster.nodes.remove(0), PgConnection::connect(&cluster.db.url).await.unwrap());
    sqlx::raw_sql("BEGIN; LOCK kills IN SHARE MODE").execute(&mut stall).await.unwrap();
    let waiting = |zone: &Value| zone["address"] != *frozen.url || zone["kills_waiting"].as_u64() >= Some(2);
    wait_for("unconfirmed kills", PATIENCE, || {
        frozen.status()["zones"].as_array().unwrap().iter().all(waiting).then_some(())
    });
    frozen.process.signal(Signal::SIGSTOP);
    let cut = format!(
        "SELECT pg_terminate_backend(pid, 10000) FROM (SELECT pid FROM pg_stat_activity
        JOIN nodes ON application_name = 'aggrod ' || owner WHERE address = '{}' OFFSET 0) AS own",
        frozen.url
    );
    cluster.db.execute(&cut).await.unwrap();
    drop(stall);
    backend.see_play(&cluster, &[3, 3]).await;
    frozen.process.signal(Signal::SIGCONT);
    wait_for("it to give up", PATIENCE, || (frozen.metric("aggrod_zones_lost_total") == 2.0).then_some(()));
    let log = frozen.log_with("another server has taken the zone");
    assert!(
        log.lines().any(|line| line.contains("unconfirmed_kills=") && !line.contains("unconfirmed_kills=0")),
        "{log}"
    );
    cluster.nodes.push(frozen);
    backend.see_play(&cluster, &[2, 2, 2]).await;

    // For longer than a lease, after which no zone may have moved.
    let leases = "SELECT concat_ws(' ', zone, address, epoch) FROM leases ORDER BY zone";
    let before = cluster.db.column(leases).await;
    cluster.db.stop();
    tokio::time::sleep(std::time::Duration::from_secs(lease() + 1)).await;
    assert!(cluster.nodes.iter().all(|node| node.http("GET /readyz", "", b"").contains("200 OK")));
    cluster.db.start_again();
    backend.see_play(&cluster, &[2, 2, 2]).await;
    cluster
        .db
        .until(&format!(
            "SELECT min(renewed_at) > pg_postmaster_start_time() + interval '{} s' FROM nodes",
            lease() + 1
        ))
        .await;
    assert_eq!(cluster.db.column(leases).await, before);

    for _ in 0..3 {
        cluster.stop(0);
        cluster.add(&[]);
        backend.see_play(&cluster, &[2, 2, 2]).await;
    }

    bots.signal(Signal::SIGINT);
    let has_passed = bots.wait(PATIENCE).success();
    let report: Value = serde_json::from_slice(&std::fs::read(&report).unwrap()).unwrap();
    assert!(has_passed && report["connected"] == BOTS && report["outages"].as_u64() >= Some(BOTS), "{report}");
    let tally = "SELECT concat(count(DISTINCT writer), ' writers, ', count(*) FILTER (WHERE writer <> owner), ' stale') FROM witnessed";
    assert_eq!(cluster.db.column(tally).await, ["7 writers, 0 stale"]);
    let mut whole = Backend::default();
    whole.read(&cluster.nodes[0]).await;
    for (zone, kills) in &whole.0 {
        assert!(
            kills.starts_with(&backend.0[zone])
                && kills.iter().zip(1..).all(|(kill, sequence)| kill.sequence == sequence)
        );
        assert_eq!(
            kills.iter().map(|kill| kill.entity_id).collect::<BTreeSet<_>>().len(),
            kills.len(),
            "no life died twice"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_fight_moves_whole_when_its_node_stops_and_when_a_new_one_takes_its_share() {
    let mut cluster = Cluster::start(&World::arena(), 1, &["--checkpoint-every", "3600"]);
    let mut players = Vec::new();
    for zone in ["arena", "other"] {
        for name in ["ada", "bob"].into_iter().take(1 + usize::from(zone == "other")) {
            players.push(cluster.join(zone, &format!("{name} in {zone}")).await.unwrap());
        }
    }
    let mut ada = players.remove(0);
    let (life, thief) = (ada.id(), ada.find("thief").unwrap());
    let others = players.into_iter().map(|mut player| tokio::spawn(async move { player.ending().await }));
    let others: Vec<_> = others.collect();
    ada.hit(thief, 1).await;

    // The zone with fewer players is the one to go.
    cluster.add(&[]);
    assert_eq!(ada.ending().await.message(), "the zone is moving to another node; join again");
    let mut ada = cluster.join("arena", "ada in arena").await.unwrap();
    assert_eq!(cluster.settled(&[1, 1])["arena"], 1);
    assert!(others.iter().all(|stream| !stream.is_finished()));
    let lingers = || cluster.nodes[0].http("GET /metrics", "", b"").contains("standing_still{zone=\"arena\"}");
    wait_for("the old node to drop the zone's gauges", PATIENCE, || (!lingers()).then_some(()));
    ada.hit(thief, 1).await;

    cluster.stop(1);
    assert_eq!(cluster.db.column("SELECT count(*)::text FROM nodes").await, ["1"], "its leases need not run out");
    let ada = cluster.join("arena", "ada in arena").await.unwrap();
    let mind = cluster.nodes[0].why("thief");
    assert_eq!((ada.id(), &mind["hp"], &mind["aggro"][0]["threat"]), (life, &json!(80), &json!(20.0)));
}

#[tokio::test(flavor = "multi_thread")]
async fn any_node_says_where_a_zone_is_and_the_commands_follow() {
    let cluster = Cluster::start(&World::arena(), 2, &[]);
    let home = cluster.settled(&[1, 1])["arena"];
    let (home, away) = (&cluster.nodes[home], &cluster.nodes[1 - home]);
    let listing = client(away).await.list_zones(ListZonesRequest {}).await.unwrap().into_inner();
    let found: Vec<_> = listing.zones.iter().map(|zone| (&*zone.id, &zone.address)).collect();
    assert_eq!((found, listing.nodes.len()), (vec![("arena", &home.url), ("other", &away.url)], 2));

    let hello =
        AttachRequest { kind: Some(attach_request::Kind::Hello(Hello { zone: "arena".into(), ..Hello::default() })) };
    let mut host = host_service_client::HostServiceClient::connect(away.url.clone()).await.unwrap();
    for refusal in [
        Player::try_join(away, named("ada"), None).await.unwrap_err(),
        client(away).await.get_map(map_of("arena")).await.unwrap_err(),
        host.attach(tokio_stream::once(hello)).await.unwrap_err(),
    ] {
        assert_eq!((refusal.code(), aggrod_proto::redirection(&refusal)), (Code::Unavailable, Some(&*home.url)));
    }
    let typo = client(away).await.get_map(map_of("arina")).await.unwrap_err();
    assert!(typo.code() == Code::NotFound && typo.message().contains("arena"), "{typo}");
    assert_eq!(
        run(&["why", "thief", "--json", "--target", &away.url]).with_code(0).json()["monsters"][0]["zone"],
        "arena"
    );

    let _ada = Player::join(home, "ada").await;
    let node = wait_for("its report", PATIENCE, || {
        away.status()["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| node["players"] == 1 && node["load"].as_f64() > Some(0.0))
            .cloned()
    });
    assert_eq!((&node["address"], &node["zones"], &node["release"]), (&json!(home.url), &json!(1), &json!(1)));
    assert_says(&run(&["status", "--target", &away.url]).stdout, "ZONES CAPACITY PLAYERS  LOAD RELEASE");
}

#[tokio::test(flavor = "multi_thread")]
async fn nodes_keep_within_their_capacity_and_take_the_zones_of_a_new_release() {
    let world = battlefield();
    let mut cluster = Cluster::start(&world, 0, &[]);
    cluster.add(&["--capacity", "2"]);
    wait_for("two zones", PATIENCE, || (cluster.nodes[0].metric("aggrod_zones{kind=\"zone\"}") == 2.0).then_some(()));
    assert_eq!(cluster.nodes[0].metric("aggrod_cluster_zones{state=\"unowned\"}"), 4.0);
    assert_says(&run(&["status", "--target", &cluster.nodes[0].url]).stdout, "no node has claimed it");
    let status = cluster.nodes[0].status();
    let unowned = status["zones"].as_array().unwrap().iter().find(|zone| zone["address"].is_null()).unwrap();
    let asked = run(&["why", "hare", "--zone", unowned["name"].as_str().unwrap(), "--target", &cluster.nodes[0].url]);
    assert_says(&asked.stderr, "no node has room for the zone");
    cluster.add(&["--capacity", "6"]);
    world.replace("zones.csv", "z5,", "new,arena,10.5,10.5\nnewer,arena,10.5,10.5\nz5,");
    run(&["publish", world.path(), "--database-url", &cluster.db.url]).with_code(0);
    assert_eq!(cluster.settled(&[2, 6])["new"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_froze_in_the_middle_of_a_write_does_not_keep_its_zone() {
    let mut cluster = Cluster::start(&World::arena(), 2, &[]);
    let frozen = cluster.nodes.remove(cluster.settled(&[1, 1])["arena"]);
    let name = &cluster.db.column("SELECT 'aggrod ' || owner FROM leases WHERE zone = 'arena'").await[0];
    let mut write = PgConnection::connect(&cluster.db.url).await.unwrap();
    let begin =
        format!("SET application_name = '{name}'; BEGIN; SELECT FROM zone_owners WHERE zone = 'arena' FOR SHARE");
    sqlx::raw_sql(AssertSqlSafe(begin)).execute(&mut write).await.unwrap();
    frozen.process.signal(Signal::SIGSTOP);
    cluster.settled(&[2]);
    assert!(sqlx::raw_sql("COMMIT").execute(&mut write).await.is_err());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_zone_that_comes_back_to_a_node_is_not_run_from_its_memory() {
    let cluster = Cluster::start(&World::arena(), 1, &["--checkpoint-every", "3600"]);
    let mut ada = cluster.join("arena", "ada").await.unwrap();
    // As if another had had it and given it back, while a kill was on its way.
    let mut others = PgConnection::connect(&cluster.db.url).await.unwrap();
    sqlx::raw_sql("BEGIN; UPDATE zone_owners SET lease = lease + 2 WHERE zone = 'arena'")
        .execute(&mut others)
        .await
        .unwrap();
    ada.hit(ada.find("hare").unwrap(), 10).await;
    cluster
        .db
        .until("SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'WITH new%'")
        .await;
    sqlx::raw_sql("COMMIT").execute(&mut others).await.unwrap();
    assert_eq!(ada.ending().await.message(), "another server has taken the zone");
    assert!(cluster.join("arena", "ada").await.unwrap().find("hare").is_some());
    assert_eq!(cluster.db.column("SELECT count(*)::text FROM kills").await, ["0"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_nodes_zones_pass_for_running_with_neither_its_successor_nor_bots() {
    let mut cluster = Cluster::start(&World::arena(), 1, &[]);
    let address = cluster.nodes[0].url.clone();
    let mut command = aggrod(&["bots", "--duration", "1h", "--players", "1", "--target", &address]);
    let mut bots = Process(command.stdout(Stdio::null()).spawn().unwrap());
    cluster.db.until("SELECT count(*) > 0 FROM nodes WHERE position('arena' IN report) > 0").await;
    wait_for("the bot", PATIENCE, || (cluster.nodes[0].status()["nodes"][0]["players"] == 1).then_some(()));
    cluster.nodes.clear();
    cluster.db.execute("UPDATE nodes SET expires_at = now() + interval '1 hour'").await.unwrap();

    cluster.add(&["--advertise", &address]);
    assert_eq!(cluster.nodes[0].status()["zones"][0]["why_still"], "it is between nodes");
    bots.signal(Signal::SIGTERM);
    assert_eq!(bots.wait(PATIENCE / 2).code(), Some(1));
}

#[test]
fn settings_that_make_no_cluster_are_refused() {
    let db = ["--database-url", "postgres://127.0.0.1:0/unused"];
    for (flags, words) in [
        (vec![], "a cluster needs a database"),
        ([&db[..], &["--zones", "arena"]].concat(), "leave out --zones"),
        ([&db[..], &["--listen", "0.0.0.0:0", "--key", KEY]].concat(), "--advertise"),
        ([&db[..], &["--advertise", "node-1:50051"]].concat(), "is no address to advertise"),
        ([&db[..], &["--advertise", "http://node-1/zones"]].concat(), "is no address to advertise"),
        ([&db[..], &["--lease", "1"]].concat(), "outside 2 to 300"),
    ] {
        assert_says(&finish(aggrod(&["serve", "--cluster"]).args(flags)).with_code(1).stderr, words);
    }
}

#[test]
fn migrate_makes_the_tables_and_publishes_nothing() {
    let db = Database::start();
    for _ in 0..2 {
        assert_eq!(
            run(&["migrate", "--json", "--database-url", &db.url]).with_code(0).json(),
            json!({ "release": null })
        );
    }
    assert_eq!(run(&["migrate", "--log-level", "info", "--database-url", &db.url]).with_code(0).stderr, "");
    assert_says(&run(&["releases", "--database-url", &db.url]).with_code(0).stdout, "Nothing is published");
}

#[tokio::test(flavor = "multi_thread")]
async fn in_an_outage_a_node_tells_its_own_figures_and_why_it_keeps_its_content() {
    let mut cluster = Cluster::start(&World::arena(), 1, &[]);
    cluster.settled(&[2]);
    cluster.db.stop();
    let (node, _ada) = (&cluster.nodes[0], cluster.join("arena", "ada").await.unwrap());
    wait_for("the player to count", PATIENCE, || (node.status()["nodes"][0]["players"] == 1).then_some(()));
    let fault = wait_for("a fault", PATIENCE, || node.status()["content_fault"].as_str().map(str::to_owned));
    assert!(fault.starts_with("cannot look for newer content"), "{fault}");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_busy_zones_on_one_node_are_parted() {
    let world = battlefield();
    world.write("spawns.csv", "id,zone,monster,x,z\n");
    let mut cluster = Cluster::start(&world, 0, &["--balance-after", "2", "--balance-above", "0"]);
    (0..2).for_each(|_| cluster.add(&[]));
    let homes = cluster.settled(&[3, 3]);
    let busy: Vec<_> = homes.iter().filter(|&(_, &node)| node == 0).map(|(zone, _)| zone).take(2).collect();
    // No zone is empty, so the one that has just moved is the lightest until its players are back.
    let bots = |zone: &String| {
        let players = if busy.contains(&zone) { "60" } else { "1" };
        let mut command = aggrod(&["bots", "--duration", "1h", "--players", players, "--zone", zone]);
        Process(command.args(["--target", &cluster.nodes[0].url]).stderr(Stdio::null()).spawn().unwrap())
    };
    let _bots: Vec<_> = homes.keys().map(bots).collect();
    wait_for("the busy zones to part", PATIENCE, || {
        let homes = cluster.settled(&[3, 3]);
        (homes[busy[0]] != homes[busy[1]]).then_some(())
    });
}
