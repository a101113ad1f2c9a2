use aggrod_proto::v1::*;
use tonic::Code;

use crate::support::*;

/// Any 64 bits will do.
const ADA: u64 = 0xF130_0000_0000_0007;

fn hosted_arena() -> Server {
    Server::start(&["--content", World::arena().path(), "--hosted", "arena"])
}

/// Ada has hit the monster of this kind for 10, which has left it with 91.
async fn fight(server: &Server, hello: Hello, kind: &str) -> (Host, Entity) {
    let mut host = Host::attach(server, hello).await;
    let monster = of_kind(&host.sync(vec![player_actor(ADA)]).await, kind)[0].clone();
    host.tick(vec![hit_fact(ADA, monster.id, 10, 91)]).await;
    (host, monster)
}

fn decisions(host: &Host, id: u64) -> impl Iterator<Item = &decision::Kind> {
    host.events.iter().filter(move |event| event.entity_id == id).filter_map(|event| match &event.kind {
        Some(event::Kind::Decision(decision)) => decision.kind.as_ref(),
        _ => None,
    })
}

#[tokio::test]
async fn the_host_owns_hp_and_the_clock_and_hears_of_everything_by_its_own_ids() {
    let server = hosted_arena();
    let (mut host, hare) = fight(&server, Hello { with_positions: true, ..stepped(1) }, "hare").await;
    assert_eq!(
        decisions(&host, hare.id).collect::<Vec<_>>(),
        [&decision::Kind::Chase(decision::Chase { target_id: ADA })]
    );
    assert_eq!((host.last.tick, host.last.positions[0].entity_id, &*hare.spawn), (2, hare.id, "hare"));
    host.idle(20).await;
    let blow = ask::Use { skill: "attack".into(), target_id: ADA, damage: 1, ..Default::default() };
    assert_eq!((host.asks[0].monster_id, &host.asks[0].kind), (hare.id, &Some(ask::Kind::Use(blow))));
    let everyone = host.sync(vec![Actor { hp: 0, max_hp: 0, ..player_actor(ADA) }]).await;
    assert_eq!(["paladin", "hare"].map(|kind| of_kind(&everyone, kind)[0].hp), [500, 91]);

    host.tick(vec![hit_fact(ADA, hare.id, 1, 70)]).await;
    assert!(decisions(&host, hare.id).any(|kind| matches!(kind, decision::Kind::Flee(_))));
    let died = host.tick(vec![hit_fact(ADA, hare.id, 1, 0)]).await.events.last().unwrap().kind.clone();
    assert!(matches!(died, Some(event::Kind::Died(Died { killer_id: ADA, credit_id: ADA, .. }))), "{died:?}");
    assert!(
        host.events.iter().all(|event| !matches!(event.kind, Some(event::Kind::Hit(_) | event::Kind::Appeared(_))))
    );
    assert_eq!((host.last.tick, &server.status()["zones"][0]["tick"]), (host.sequence, &host.sequence.into()));
}

#[tokio::test]
async fn a_batch_that_is_sent_again_is_harmless_and_a_gap_ends_the_stream() {
    let server = hosted_arena();
    let (mut host, hare) = fight(&server, stepped(1), "hare").await;
    host.sequence -= 1;
    let again = host.tick(vec![hit_fact(ADA, hare.id, 10, 91)]).await;
    assert_eq!(
        (again.duplicate, again.tick, &server.why(&hare.id.to_string())["aggro"][0]["threat"]),
        (true, 2, &10.0.into())
    );
    host.sequence += 1;
    host.send(Vec::new(), None);
    assert_eq!(host.read().await.unwrap_err().message(), "batch 4 came after batch 2");
}

#[tokio::test]
async fn a_fight_outlasts_a_reconnection_and_a_new_host() {
    let server = hosted_arena();
    let (host, witch) = fight(&server, stepped(1), "witch").await;
    let is_summon =
        |event: &&Event| matches!(&event.kind, Some(event::Kind::Appeared(imp)) if imp.owner_id == witch.id);
    assert_eq!(host.events.iter().filter(is_summon).count(), 2);
    drop(host);
    let mut old = Host::attach(&server, stepped(1)).await;
    assert_eq!((old.welcome.resumed, old.last.sequence, old.last.tick), (true, 2, 2));

    let mut new = Host::attach(&server, stepped(2)).await;
    assert_eq!((old.read().await.unwrap_err().code(), new.welcome.resumed), (Code::Aborted, false));
    let everyone = new.sync(vec![player_actor(ADA)]).await;
    let mind = server.why(&witch.id.to_string());
    assert_eq!(
        (&mind["hp"], &mind["mode"], &mind["aggro"][0]["threat"]),
        (&91.into(), &"fighting".into(), &10.0.into())
    );
    assert_eq!(of_kind(&everyone, "imp").len(), 3);

    assert!(of_kind(&new.sync(Vec::new()).await, "paladin").is_empty());
    assert!(new.asks.iter().any(|ask| ask.kind == Some(ask::Kind::Restore(ask::Restore { max_hp: 100 }))));
}

#[tokio::test]
async fn after_a_fresh_start_the_host_s_wounded_boss_takes_the_new_one_s_place() {
    let (_, thief) = fight(&hosted_arena(), stepped(1), "thief").await;
    let server = hosted_arena();
    let mut host = Host::attach(&server, stepped(1)).await;
    let kind =
        Some(actor::Kind::Monster(actor::Monster { r#type: thief.kind, spawn: thief.spawn, ..Default::default() }));
    let wounded = Actor { id: thief.id, kind, position: thief.position, hp: 91, max_hp: 100, ..Actor::default() };
    host.sync(vec![wounded, player_actor(ADA)]).await;
    host.idle(400).await;
    let add = fact::Threat { monster_id: thief.id, enemy_id: ADA, change: Some(fact::threat::Change::Add(10.0)) };
    host.tick(vec![fact::Kind::Threat(add)]).await;
    let all = run(&["why", "thief", "--target", &server.url, "--json"]).json();
    let (count, mind) = (&all["matches"], &all["monsters"][0]);
    assert_eq!(
        (count, &mind["hp"], &mind["mode"], &mind["host_id"]),
        (&1.into(), &91.into(), &"fighting".into(), &thief.id.to_string().into())
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn on_its_own_clock_a_zone_ticks_until_its_host_falls_silent() {
    let server = hosted_arena();
    let is_attached = || server.status()["zones"][0]["host_attached"] == true;
    wait_for("the zone", PATIENCE, || (server.status()["zones"][0]["host_attached"] == false).then_some(()));
    let (mut host, hare) = fight(&server, Hello { host_clock: false, ..stepped(1) }, "hare").await;
    while host.asks.is_empty() {
        host.read().await.unwrap();
    }
    assert_eq!((host.last.sequence, host.last.tick > 4), (2, true));
    wait_for("the standstill", PATIENCE, || (!is_attached()).then_some(()));
    let tick = server.status()["zones"][0]["tick"].as_u64().unwrap();
    assert_eq!(server.why(&hare.id.to_string())["mode"], "fighting");
    host.sync(vec![player_actor(ADA)]).await;
    assert_eq!(host.last.tick, tick + 1);
}

#[tokio::test]
async fn a_fact_at_fault_is_named_and_the_rest_apply() {
    let server = hosted_arena();
    let (mut host, hare) = fight(&server, stepped(1), "hare").await;
    let step = |x| fact::Kind::Move(fact::Move { id: ADA, position: Some(Vec3 { x, y: 0.0, z: 1.0 }), walking: true });
    let status = |id: &str, effect: &str| {
        let status = Affliction { id: id.into(), effect: effect.into(), ..Default::default() };
        fact::Kind::StatusStart(fact::StatusStart { target_id: hare.id, status: Some(status) })
    };
    let cases = [
        (fact::Kind::Hit(fact::Hit { target_id: hare.id, ..Default::default() }), Flaw::Malformed),
        (hit_fact(ADA, 99, 1, 1), Flaw::UnknownId),
        (status("frozen", ""), Flaw::UnknownName),
        (fact::Kind::Reset(fact::Reset { monster_id: ADA }), Flaw::WrongKind),
        (step(f32::NAN), Flaw::BadNumber),
        (step(1e9), Flaw::OffTheMap),
    ];
    let facts = cases.iter().map(|(fact, _)| fact.clone()).chain([status("frozen", "stun")]).collect();
    let found: Vec<_> =
        host.tick(facts).await.ignored.iter().map(|fault| (fault.sequence, fault.index, fault.flaw())).collect();
    assert_eq!(found, cases.iter().zip(0..).map(|((_, flaw), index)| (3, index, *flaw)).collect::<Vec<_>>());
    host.idle(100).await;
    assert_eq!(host.asks, [], "it is stunned until the host says otherwise");
    host.send(vec![step(1.0); 100_001], None);
    assert_eq!(host.read().await.unwrap_err().code(), Code::OutOfRange);
}

#[tokio::test]
async fn hosted_and_standalone_zones_keep_to_their_own_callers() {
    let server = hosted_arena();
    let attach = async |hello| Host::try_attach(&server, hello, None).await.unwrap_err();
    assert_says(attach(Hello { zone: "other".into(), ..stepped(1) }).await.message(), "--hosted other");
    assert_eq!(attach(stepped(0)).await.code(), Code::InvalidArgument);
    let join = JoinRequest { zone: "arena".into(), ..named("ada") };
    assert_eq!(Player::try_join(&server, join, None).await.unwrap_err().code(), Code::FailedPrecondition);
    assert_eq!(Player::join(&server, "ada").await.world.snapshot.zone, "other");
    let mut admin = admin_service_client::AdminServiceClient::connect(server.url.clone()).await.unwrap();
    assert_says(
        admin.set_hp(SetHpRequest { zone: "arena".into(), ..Default::default() }).await.unwrap_err().message(),
        "its host's affair",
    );
}

#[test]
fn the_hosted_benchmark_runs() {
    let figures = run(&["bench", "hosted", "--scale", "0.01", "--json"]).with_code(0).json();
    assert!(figures["facts"] == 100 && figures["bytes_out"].as_u64() > Some(10), "{figures}");
}
