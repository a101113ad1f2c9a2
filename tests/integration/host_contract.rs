//! The parts of the host's protocol that go beyond plain facts, through a real server.

use aggrod_proto::v1::*;
use tonic::Code;

use crate::support::*;

const ADA: u64 = 7;
const BOSS: u64 = u64::MAX - 1;

fn spawning(zone: &str) -> Hello {
    Hello { zone: zone.into(), host_spawns: true, ..stepped(1) }
}

fn serve(world: &World, flags: &[&str]) -> Server {
    Server::start(&[&["--content", world.path(), "--hosted", "*"], flags].concat())
}

#[tokio::test]
async fn a_host_reads_the_tables_and_is_told_of_new_ones() {
    let (world, hello) = (World::arena(), |table: &str| Hello { tables: vec![table.into()], ..stepped(1) });
    let server = serve(&world, &[]);
    let refusal = Host::try_attach(&server, hello("monster"), None).await.unwrap_err();
    assert_eq!(refusal.code(), Code::InvalidArgument);
    assert_says(refusal.message(), "monsters");

    let mut host = Host::attach(&server, hello("monsters")).await;
    let of_hare = |content: &ContentVersion| {
        let [table] = &content.tables[..] else { panic!() };
        ["id", "hp", "speed", "detection"]
            .map(|name| table.rows[0].cells[table.columns.iter().position(|own| own == name).unwrap()].clone())
    };
    let first = host.last.content.clone().unwrap();
    assert_eq!(
        (&first.hash, of_hare(&first)),
        (&host.welcome.content_hash, ["hare", "100", "4", "0%"].map(String::from))
    );
    assert_eq!(host.tick(Vec::new()).await.content, None);
    world.replace("monsters.csv", "hare,100", "hare,120");
    let start = std::time::Instant::now();
    while host.tick(Vec::new()).await.content.is_none() {
        assert!(start.elapsed() < PATIENCE);
    }
    assert_eq!(of_hare(host.last.content.as_ref().unwrap())[1], "120");
}

#[tokio::test]
async fn aggro_lists_are_pushed_as_they_change() {
    let server = serve(&World::arena(), &[]);
    let mut host = Host::attach(&server, Hello { with_aggro_lists: true, ..spawning("arena") }).await;
    host.sync(vec![player_actor(ADA), player_actor(8), monster_actor(BOSS, of_type("imp"))]).await;
    let mut lists = Vec::new();
    let reset = fact::Kind::Reset(fact::Reset { monster_id: BOSS });
    for facts in [vec![hit_fact(ADA, BOSS, 5, 95)], vec![], vec![hit_fact(8, BOSS, 9, 86)], vec![reset], vec![]] {
        let list =
            |list: &AggroList| (list.monster_id, list.entries.iter().map(|own| (own.entity_id, own.threat)).collect());
        lists.push(host.tick(facts).await.aggro_lists.iter().map(list).collect::<Vec<(_, Vec<_>)>>());
    }
    let one = |entries: &[(u64, f64)]| vec![(BOSS, entries.to_vec())];
    assert_eq!(lists, [one(&[(ADA, 5.0)]), vec![], one(&[(8, 9.0), (ADA, 5.0)]), one(&[]), vec![]]);
}

#[tokio::test]
async fn mistakes_come_back_with_a_text_and_a_warning_is_not_repeated_at_once() {
    let server = serve(&World::arena(), &[]);
    let mut host = Host::attach(&server, spawning("arena")).await;
    host.sync(vec![player_actor(ADA), monster_actor(BOSS, of_type("imp"))]).await;
    let fall =
        || fact::Kind::Move(fact::Move { id: ADA, position: Some(Vec3 { x: -9.0, y: 0.0, z: 1.0 }), walking: false });
    let enter = |id, monster| fact::Kind::Enter(monster_actor(id, monster));
    let facts = vec![
        fall(),
        enter(BOSS, of_type("wolf")),
        enter(1, actor::Monster { overrides: vec!["sped = 3".into()], ..of_type("imp") }),
        enter(2, actor::Monster { mind: vec![2; 40], ..of_type("imp") }),
        fact::Kind::Vitals(fact::Vitals { id: BOSS, hp: Some(40), max_hp: 0 }),
    ];
    let response = host.tick(facts).await;
    let warnings: Vec<_> =
        response.warnings.iter().map(|own| (own.index, own.entity_id, own.kind(), &*own.detail)).collect();
    assert_eq!(
        warnings[2..],
        [
            (0, ADA, WarningKind::OffTheFloor, "[-9.0, 0.0, 1.0] is off the floor, so [0.0, 0.0, 1.0] was taken"),
            (1, BOSS, WarningKind::OtherType, "it is of the type imp here, and keeps that"),
        ]
    );
    assert_eq!(response.ignored.iter().map(|own| own.index).collect::<Vec<_>>(), [2, 3]);
    assert_eq!((warnings[0].0, warnings[0].2), (2, WarningKind::Ignored));
    assert_says(warnings[0].3, "speed");
    assert_eq!(warnings[1], (3, 0, WarningKind::Ignored, "the mind is damaged"));
    assert_eq!(server.why("imp")["hp"], 40);
    assert_eq!(host.tick(vec![fall()]).await.warnings, []);
    host.idle(100).await;
    assert_eq!(host.tick(vec![fall()]).await.warnings.len(), 1);
}

#[tokio::test]
async fn a_signal_leads_to_a_question_and_a_refusal_says_why() {
    let world = World::arena();
    world.write(
        "rules.csv",
        "monster,name,action,conditions,target,arguments\n\
         imp,check,ask,signal:bribe,event,question = can_pay; values.gold = event.value:gold * 2\n\
         imp,take,set_phase,answered:can_pay,,phase = event.amount\n",
    );
    let server = serve(&world, &["--log-level", "debug", "--log-format", "json"]);
    let mut host = Host::attach(&server, spawning("arena")).await;
    let archer = actor::Monster { overrides: vec!["style = ranged".into()], ..of_type("imp") };
    host.sync(vec![player_actor(ADA), monster_actor(BOSS, archer)]).await;
    let bribe =
        fact::Signal { monster_id: BOSS, name: "bribe".into(), sender_id: ADA, values: [("gold".into(), 4.0)].into() };
    let Ask { id, question, motive, .. } = host.tick(vec![fact::Kind::Signal(bribe)]).await.asks[0].clone();
    let values = [("gold".into(), 8.0)].into();
    assert_eq!(question, Some(ask::Question { name: "can_pay".into(), subject_id: ADA, values, deadline_ms: 2000 }));
    assert_eq!(
        motive,
        Some(ask::Motive { tick: 2, decision: "ask".into(), rule: "check".into(), ..Default::default() })
    );
    assert_says(&server.why("imp")["notes"].to_string(), "for its host to answer can_pay");

    let reply = Some(Box::new(fact::Reply { ask_id: id, yes: true, values: [("amount".into(), 3.0)].into() }));
    let hit = Fact { kind: Some(hit_fact(ADA, BOSS, 1, 99)), ..Fact::default() };
    host.send_facts(vec![Fact { reply, ..Fact::default() }, hit], None);
    host.read().await.unwrap();
    while host.tick(Vec::new()).await.asks.is_empty() {}
    let (ask_id, obstacle) = (host.last.asks[0].id, Obstacle::NoSight.into());
    host.tick(vec![fact::Kind::Answer(fact::Answer { ask_id, verdict: Verdict::Refused.into(), obstacle })]).await;
    let mind = server.why("imp");
    assert_eq!(mind["phase"], 3);
    assert_says(&mind["decisions"].to_string(), "its host says that it has no sight of ada from 2 m");
    assert_says(&server.log_with("no sight"), &format!(r#""host_id":"{BOSS}""#));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_boss_is_handed_between_two_nodes_in_mid_fight_and_repeats_nothing() {
    let world = World::arena();
    world.write(
        "rules.csv",
        "monster,name,action,conditions,hp_below,summon,phase,emote,cooldown\n\
         witch,greet,emote,on_engage,,,,hiss,\nwitch,adds,summon,,80%,imp,,,\nwitch,second,set_phase,,70%,,2,,\n\
         witch,curse,emote,phase:2,,,,curse,10\nwitch,last,emote,,20%,,,wail,\n",
    );
    let cluster = Cluster::start(&world, 2, &["--hosted", "*"]);
    let homes = cluster.settled(&[1, 1]);
    let [old_node, new_node] = ["arena", "other"].map(|zone| &cluster.nodes[homes[zone]]);
    let (mut old, mut new) =
        (Host::attach(old_node, spawning("arena")).await, Host::attach(new_node, spawning("other")).await);
    old.sync(vec![player_actor(ADA), monster_actor(BOSS, of_type("witch"))]).await;
    old.tick(vec![hit_fact(ADA, BOSS, 40, 60)]).await;
    old.tick(vec![fact::Kind::Enter(Actor { owner_id: BOSS, ..monster_actor(20, of_type("imp")) })]).await;
    old.idle(118).await;
    assert_eq!(old.rules_fired(), ["adds", "second", "curse", "greet"]);

    // The response is lost, and comes again with the next welcome.
    old.send_facts(vec![Fact { take_out: Some(fact::TakeOut { monster_id: BOSS }.into()), ..Fact::default() }], None);
    let lost = old.read().await.unwrap().taken.clone();
    let taken = Host::attach(old_node, spawning("arena")).await.last.taken;
    assert_eq!((taken.iter().map(|actor| actor.id).collect::<Vec<_>>(), &taken), (vec![BOSS, 20], &lost));

    new.sync([taken, vec![player_actor(ADA)]].concat()).await;
    assert_eq!((&new.last.ignored[..], &new.last.warnings[..]), (&[][..], &[][..]));
    new.idle(75).await;
    assert_eq!(new.rules_fired(), [""; 0]);
    let mind = &run(&["why", "witch", "--zone", "other", "--target", &new_node.url, "--json"]).json()["monsters"][0];
    assert_eq!((&mind["hp"], &mind["phase"], &mind["aggro"][0]["threat"]), (&60.into(), &2.into(), &40.0.into()));
    new.idle(10).await;
    new.tick(vec![hit_fact(ADA, BOSS, 45, 15)]).await;
    assert_eq!(new.rules_fired(), ["curse", "last"]);
}
