//! A hosted zone through a crash of either side.

use aggrod_proto::v1::*;

use crate::support::ledger::*;
use crate::support::*;

const ADA: u64 = 7;

/// It takes a checkpoint only as it stops, so a crash takes it back to its last clean stop.
fn hosted(db: &Database) -> Server {
    Server::start(&["--database-url", &db.url, "--hosted", "arena", "--checkpoint-every", "3600"])
}

async fn attached(server: &Server, hello: &Hello, actors: Vec<Actor>) -> (Host, Vec<Entity>) {
    let mut host = Host::attach(server, hello.clone()).await;
    let everyone = host.sync(actors).await;
    assert_eq!(host.last.ignored, []);
    (host, everyone)
}

#[tokio::test(flavor = "multi_thread")]
async fn summons_that_a_crash_has_rewound_do_not_come_twice() {
    for host_spawns in [false, true] {
        let ((db, world), hello) = (published(), Hello { host_spawns, ..stepped(1) });
        world.write(
            "rules.csv",
            "monster,name,action,hp_below,summon,count\nwitch,first,summon,80%,imp,2\nwitch,second,summon,40%,imp,2\n",
        );
        publish(&db, &world);
        let (server, witch) = (hosted(&db), |hp| Actor { hp, ..monster_actor(1, of_type("witch")) });
        let (mut host, _) = attached(&server, &hello, vec![player_actor(ADA), witch(100)]).await;
        host.tick(vec![hit_fact(ADA, 1, 10, 90)]).await;
        server.stop();

        let server = hosted(&db);
        let (mut host, _) = attached(&server, &hello, vec![player_actor(ADA), witch(90)]).await;
        host.tick(vec![hit_fact(ADA, 1, 20, 70)]).await;
        let asked = host.asks.iter().filter(|ask| matches!(ask.kind, Some(ask::Kind::Spawn(_)))).zip(20..);
        let entered: Vec<_> = asked.map(|(_, id)| Actor { owner_id: 1, ..monster_actor(id, of_type("imp")) }).collect();
        let everyone = host.sync([vec![player_actor(ADA), witch(70)], entered].concat()).await;
        let imps: Vec<_> = everyone.iter().filter(|entity| entity.owner_id == 1).map(as_actor).collect();
        assert_eq!((host.rules_fired(), imps.len()), (vec!["first"], 2));
        drop(server);

        let server = hosted(&db);
        let (mut host, _) = attached(&server, &hello, [vec![player_actor(ADA), witch(70)], imps].concat()).await;
        host.idle(20).await;
        assert_eq!(host.rules_fired(), [""; 0]);
        host.tick(vec![hit_fact(ADA, 1, 40, 30)]).await;
        assert_eq!(host.rules_fired(), ["second"], "the next wave is not taken for the last");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_kill_during_a_restart_is_credited_once_and_the_monster_stays_dead() {
    let (db, _world) = published();
    let server = hosted(&db);
    let (mut host, everyone) = attached(&server, &stepped(1), vec![player_actor(ADA)]).await;
    let [thief, hare, ogre] =
        ["thief", "hare", "ogre"].map(|kind| Actor { hp: 0, ..as_actor(of_kind(&everyone, kind)[0]) });
    host.tick(vec![hit_fact(ADA, thief.id, 10, 90)]).await;
    server.stop();

    // The ogre's kill is in the ledger, and in no checkpoint.
    let server = hosted(&db);
    let (mut host, _) = attached(&server, &stepped(1), vec![player_actor(ADA)]).await;
    host.tick(vec![hit_fact(ADA, ogre.id, 100, 0)]).await;
    db.until("SELECT count(*) = 1 FROM kills").await;
    drop(server);

    // Meanwhile Ada has finished the thief, and a newcomer has killed the hare and a monster of the host's own.
    let own = Actor { killer_id: 8, ..monster_actor(1, of_type("imp")) };
    let actors = vec![
        Actor { killer_id: ADA, ..ogre },
        thief,
        Actor { killer_id: 8, ..hare },
        own,
        player_actor(ADA),
        player_actor(8),
    ];
    let server = hosted(&db);
    let (mut host, _) = attached(&server, &stepped(1), actors.clone()).await;
    // Its corpses have faded by then, and the host still lists them.
    host.idle(600).await;
    let everyone = host.sync(actors.clone()).await;
    assert!(everyone.iter().all(|entity| entity.hp > 0 && !["thief", "hare", "ogre"].contains(&&*entity.kind)));
    host.tick(vec![hit_fact(ADA, of_kind(&everyone, "witch")[0].id, 100, 0)]).await;
    db.until("SELECT count(*) = 1 FROM kills WHERE monster = 'witch'").await;
    let kills = db.column("SELECT monster || ' ' || credit FROM kills ORDER BY sequence").await;
    assert_eq!(kills, ["ogre 7", "thief 7", "hare 8", "imp 8", "witch 7"]);
    assert_says(&run(&["kills", "--target", &server.url]).stdout, "(its host called it 1)");
    assert_eq!(ledger(&server)[3]["host_id"], "1");
}

#[tokio::test(flavor = "multi_thread")]
async fn with_no_checkpoint_the_ledger_still_keeps_a_corpse_from_counting_twice() {
    let ((db, _world), hello) = (published(), Hello { host_spawns: true, ..stepped(1) });
    let (server, imp) = (hosted(&db), |id| monster_actor(id, of_type("imp")));
    let (mut host, _) = attached(&server, &hello, vec![player_actor(ADA), imp(1), imp(2)]).await;
    host.tick(vec![hit_fact(ADA, 1, 100, 0)]).await;
    db.until("SELECT count(*) = 1 FROM kills").await;
    drop(server);

    let (server, corpse) = (hosted(&db), |id| Actor { killer_id: ADA, ..imp(id) });
    attached(&server, &hello, vec![player_actor(ADA), corpse(1), corpse(2)]).await;
    db.until("SELECT count(*) = 1 FROM kills WHERE host_id = 2").await;
    assert_eq!(db.column("SELECT host_id::text FROM kills ORDER BY sequence").await, ["1", "2"]);
}

#[tokio::test]
async fn a_host_that_has_restarted_is_asked_at_once_for_the_walks_under_way() {
    let server = Server::start(&["--content", World::arena().path(), "--hosted", "arena"]);
    let hello = |run| Hello { host_moves: true, host_spawns: true, ..stepped(run) };
    let ada = Actor { position: Some(Vec3 { x: 3.5, y: 0.0, z: 10.5 }), ..player_actor(ADA) };
    let actors = vec![ada, monster_actor(1, of_type("imp"))];
    let walks = |host: &Host| host.last.asks.iter().filter(|ask| matches!(ask.kind, Some(ask::Kind::Walk(_)))).count();
    let (mut host, _) = attached(&server, &hello(1), actors.clone()).await;
    host.tick(vec![hit_fact(ADA, 1, 1, 99)]).await;
    assert_eq!(walks(&host), 1);
    let (mut host, _) = attached(&server, &hello(2), actors.clone()).await;
    assert_eq!(walks(&host), 1);
    host.sync(actors).await;
    assert_eq!(walks(&host), 0, "a later sync of the same stream asks for nothing");
}
