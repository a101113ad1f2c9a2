//! Private copies of zones.

use std::collections::BTreeSet;

use aggrod_bots::authorised;
use aggrod_proto::v1::*;
use serde_json::Value;
use tonic::Code;

use crate::support::*;

fn instance(server: &Server, args: &[&str]) -> Output {
    finish(aggrod(&["instance"]).args(args).args(["--json", "--target", &server.url]))
}

fn open(server: &Server, args: &[&str]) -> String {
    instance(server, &[&["open", "arena"], args].concat()).with_code(0).json()["zone"].as_str().unwrap().to_owned()
}

async fn join(server: &Server, zone: &str, name: &str) -> Result<Player, tonic::Status> {
    Player::try_join(server, JoinRequest { zone: zone.to_owned(), ..named(name) }, None).await
}

fn hp_of(player: &Player, kind: &str) -> Option<u32> {
    Some(player.world.get(player.find(kind)?)?.entity.hp)
}

fn zones(server: &Server) -> Vec<Value> {
    server.status()["zones"].as_array().unwrap().iter().map(|zone| zone["name"].clone()).collect()
}

fn with_long_timers() -> World {
    let world = World::arena();
    world.write("rules.csv", "monster,action\n");
    world.replace("spawns.csv", "\n", ",3600\n");
    world.replace("spawns.csv", "x,z,3600", "x,z,regen_time");
    world
}

#[tokio::test(flavor = "multi_thread")]
async fn an_instance_is_apart_private_and_closes_when_it_is_empty() {
    let world = with_long_timers();
    let server = Server::start(&["--content", world.path(), "--reconnect-grace", "1", "--capacity", "4"]);
    let [kept, brief] = [["ada", "bob", "--idle=1h"], ["cy", "dee", "--idle=3s"]].map(|args| open(&server, &args));
    let mut cy = join(&server, &brief, "cy").await.unwrap();
    assert_eq!([&*kept, &*brief, &*cy.world.snapshot.zone], ["arena~1", "arena~2", "arena~2"]);
    assert_says(&instance(&server, &["open", "arena", "eve"]).with_code(1).stderr, "capacity");
    assert_eq!(join(&server, &kept, "eve").await.unwrap_err().code(), Code::PermissionDenied);

    cy.hit(cy.find("hare").unwrap(), 10).await;
    let mut ada = join(&server, &kept, "ada").await.unwrap();
    assert_eq!([hp_of(&ada, "hare"), hp_of(&Player::join(&server, "eve").await, "hare")], [Some(100); 2]);
    cy.until(|cy| cy.world.tick > 100).await;
    drop(cy);
    tokio::select! {
        _ = ada.ending() => panic!("an instance with a player in it has closed"),
        _ = async { while zones(&server).len() > 3 { tokio::time::sleep(std::time::Duration::from_millis(50)).await } } => {}
    }
    assert_eq!(join(&server, &brief, "cy").await.unwrap_err().code(), Code::NotFound);

    assert_eq!(open(&server, &["eve"]), brief);
    assert_eq!(join(&server, &brief, "cy").await.unwrap_err().code(), Code::PermissionDenied);
    assert_eq!(hp_of(&join(&server, &brief, "eve").await.unwrap(), "hare"), Some(100));
    instance(&server, &["close", &kept]).with_code(0);
    assert_eq!(ada.ending().await.message(), "an admin has closed the instance");
    for (args, words) in [
        (&["close", "arena"][..], "is no instance"),
        (&["open", "arina", "ada"], "arena"),
        (&["open", "arena~2", "ada"], "NotFound"),
        (&["open", "arena"], "name the players"),
        (&["open", "arena", "ada", "--idle", "2days"], "at most a day"),
    ] {
        assert_says(&instance(&server, args).with_code(1).stderr, words);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_instance_outlasts_a_crash_and_the_next_party_inherits_only_its_ledger() {
    let (db, world) = (Database::start(), with_long_timers());
    run(&["publish", world.path(), "--database-url", &db.url]).with_code(0);
    let serve = || Server::start(&["--database-url", &db.url, "--checkpoint-every", "1"]);
    for (name, kills) in [("ada", 1), ("bob", 2)] {
        let server = serve();
        assert_eq!((zones(&server).len(), open(&server, &[name])), (2, "arena~1".to_owned()));
        let mut player = join(&server, "arena~1", name).await.unwrap();
        assert_eq!([hp_of(&player, "hare"), hp_of(&player, "thief")], [Some(100); 2]);
        player.hit(player.find("hare").unwrap(), 10).await;
        player.hit(player.find("thief").unwrap(), 3).await;
        db.until(&format!("SELECT max(tick) >= {} FROM checkpoints WHERE zone = 'arena~1'", player.world.tick)).await;
        drop(server);

        let server = serve();
        assert_eq!(hp_of(&join(&server, "arena~1", name).await.unwrap(), "thief"), Some(70));
        instance(&server, &["close", "arena~1"]).with_code(0);
        let ledger = run(&["kills", "--json", "--zone", "arena~1", "--target", &server.url]).with_code(0).json();
        assert_eq!(
            (&ledger["kills"][kills - 1]["sequence"], &ledger["kills"][kills - 1]["credit"]),
            (&kills.into(), &name.into())
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn instances_spread_over_a_cluster_and_move_with_their_party_when_a_node_stops() {
    let mut cluster = Cluster::start(&with_long_timers(), 2, &[]);
    cluster.settled(&[1, 1]);
    let ids: BTreeSet<_> = std::thread::scope(|scope| {
        let all = cluster.nodes.iter().cycle().take(6).map(|node| scope.spawn(|| open(node, &["ada", "--idle=1h"])));
        all.collect::<Vec<_>>().into_iter().map(|opening| opening.join().unwrap()).collect()
    });
    assert_eq!(ids, (1..=6).map(|number| format!("arena~{number}")).collect());
    let homes = cluster.db.column("SELECT address FROM leases JOIN instances USING (zone) ORDER BY zone").await;
    assert_eq!(homes.iter().collect::<BTreeSet<_>>().len(), 2);
    let mut ada = cluster.join("arena~1", "ada").await.unwrap();
    ada.hit(ada.find("thief").unwrap(), 3).await;
    cluster.stop(usize::from(cluster.nodes[1].url == homes[0]));
    cluster.settled(&[8]);
    assert_eq!(hp_of(&cluster.join("arena~1", "ada").await.unwrap(), "thief"), Some(70));
    assert_eq!(cluster.join("arena~1", "eve").await.unwrap_err().code(), Code::PermissionDenied);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_neither_shows_nor_opens_another_party_s_instance() {
    let world = World::arena();
    let server = Server::start(&["--content", world.path(), "--key", KEY]);
    let for_one_zone = token(&["--role", "admin", "--zone", "arena"]);
    assert_says(
        &instance(&server, &["open", "arena", "ada", "--token", &for_one_zone]).with_code(1).stderr,
        "PermissionDenied",
    );
    let zone = open(&server, &["ada", "--key", KEY]);
    for (claims, sees, joins) in [
        (&["--player", "ada", "--zone", &zone][..], true, true),
        (&["--player", "ada"], false, true),
        (&["--player", "ada", "--zone", "arena"], false, false),
        (&["--player", "eve", "--zone", &zone], true, false),
        (&["--player", "eve (admin)"], false, false),
        (&["--player", "eve (admin)", "--zone", &zone], true, false),
    ] {
        let token = token(claims);
        let listing =
            client(&server).await.list_zones(authorised(ListZonesRequest {}, Some(&token)).unwrap()).await.unwrap();
        let joined = Player::try_join(&server, JoinRequest { zone: zone.clone(), ..named("") }, Some(&token)).await;
        assert_eq!((listing.into_inner().zones.len() == 3, joined.is_ok()), (sees, joins), "{claims:?}");
    }
}
