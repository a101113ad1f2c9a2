use aggrod_proto::v1::*;
use prost::Message;
use tonic::Code;

use crate::support::*;

fn arena() -> Server {
    Server::start(&["--content", World::arena().path()])
}

#[tokio::test]
async fn a_client_sees_only_what_is_near_and_walks_around_walls() {
    let server = arena();
    let (mut ada, mut bob) = (Player::join(&server, "ada").await, Player::join(&server, "bob").await);
    let carol = Player::try_join(&server, JoinRequest { zone: "other".into(), ..named("carol") }, None).await.unwrap();
    assert_eq!(carol.world.entities.len(), 1, "another zone holds none of them");
    assert!(ada.find("hare").is_some() && ada.find("imp").is_none());

    assert_eq!(ada.act(move_to(60.5, 10.5, true)).await, Refusal::Unspecified);
    assert!(ada.world.me().unwrap().entity.route.as_ref().unwrap().points.len() > 2);
    let ada_id = ada.id();
    tokio::join!(
        ada.until(|ada| ada.find("imp").is_some() && ada.find("hare").is_none()),
        bob.until(|bob| bob.world.get(ada_id).is_none()),
    );
    let last = bob.events.iter().rfind(|event| event.entity_id == ada_id).unwrap();
    assert_eq!(last.kind, Some(event::Kind::Removed(Removed { why: Removal::OutOfView.into() })));
    assert!(bob.find("imp").is_none());
}

#[tokio::test]
async fn a_server_stream_with_plain_calls_plays_too() {
    let server = arena();
    let mut client = client(&server).await;
    let mut stream = client.join(named("ada")).await.unwrap().into_inner();
    let mut next =
        async || tokio::time::timeout(PATIENCE, stream.message()).await.unwrap().unwrap().unwrap().frame.unwrap();
    let first = next().await;
    let snapshot = first.snapshot.clone().unwrap();
    assert_eq!((snapshot.zone.as_str(), snapshot.tick_rate, snapshot.attack.unwrap().range), ("arena", 20, 8.0));
    let heartbeat = next().await;
    assert_eq!((heartbeat.tick - first.tick, heartbeat.events.len()), (20, 0), "a quiet zone sends a frame a second");

    let mut world = aggrod_bots::Replica::default();
    world.apply(first.clone()).unwrap();
    let hare = world.all().find(|seen| seen.entity.kind == "hare").unwrap().entity.id;
    let intents = vec![Intent { actor_id: snapshot.entity_id, action: Some(attack(hare)), ..Intent::default() }];
    client.send(SendRequest { session: snapshot.session.clone(), intents, ack_tick: 0 }).await.unwrap();
    let result = loop {
        if let Some(result) = next().await.results.pop() {
            break result;
        }
    };
    assert_eq!((result.sequence, result.refusal(), result.tick > first.tick), (0, Refusal::Unspecified, true));

    let ask = |entity_id| GetMonsterRequest { session: snapshot.session.clone(), entity_id };
    let answer = client.get_monster(ask(hare)).await.unwrap().into_inner();
    let stance = answer.monster.unwrap().stance.unwrap();
    assert_eq!((stance.mode(), stance.target_id), (Mode::Fighting, snapshot.entity_id));
    assert_eq!(
        answer.aggro,
        [AggroEntry { entity_id: snapshot.entity_id, name: "ada".into(), threat: 10.0, can_be_hit: true }]
    );

    let far = run(&["why", "imp", "--target", &server.url, "--json"]).with_code(0).json();
    for id in [far["monsters"][0]["id"].as_str().unwrap().parse().unwrap(), snapshot.entity_id, 0] {
        assert_eq!(client.get_monster(ask(id)).await.unwrap_err().code(), Code::NotFound);
    }
    let stranger = SendRequest { session: "0".repeat(32), ..SendRequest::default() };
    assert_eq!(client.send(stranger).await.unwrap_err().code(), Code::NotFound);
}

#[tokio::test]
async fn zones_and_maps_can_be_asked_for() {
    let server = arena();
    let mut client = client(&server).await;
    let listing = client.list_zones(ListZonesRequest {}).await.unwrap().into_inner();
    assert_eq!(listing.zones.iter().map(|zone| &zone.id).collect::<Vec<_>>(), ["arena", "other"]);
    assert_eq!(listing.player_classes, ["hero", "slow"]);

    let map = client.get_map(map_of("arena")).await.unwrap().into_inner();
    let get_map_response::Level::Grid(grid) = map.level.unwrap() else { panic!("the arena is a grid") };
    assert_eq!((grid.width, grid.depth, &grid.cells[19..22], grid.cells[25 * 80 + 20]), (80, 30, &[0, 1, 0][..], 0));
    let error = client.get_map(map_of("arnea")).await.unwrap_err();
    assert_says(error.message(), "did you mean \"arena\"?");
}

#[tokio::test]
async fn a_bad_join_is_refused() {
    let server = Server::start(&["--players-max", "1"]);
    for (join, code) in [
        (named(""), Code::InvalidArgument),
        (named("a\nb"), Code::InvalidArgument),
        (named(&"a".repeat(65)), Code::InvalidArgument),
        (named(&"a".repeat(100_000)), Code::OutOfRange),
        (JoinRequest { zone: "nowhere".into(), ..named("ada") }, Code::NotFound),
        (JoinRequest { player_class: "god".into(), ..named("ada") }, Code::NotFound),
    ] {
        assert_eq!(Player::try_join(&server, join, None).await.unwrap_err().code(), code);
    }
    let _ada = Player::join(&server, "ada").await;
    assert_says(Player::try_join(&server, named("bob"), None).await.unwrap_err().message(), "the server is full");
}

#[tokio::test]
async fn a_player_who_joins_again_goes_on_with_the_same_fight_until_they_leave() {
    let server = Server::start(&["--content", World::arena().path(), "--reconnect-grace", "3600"]);
    let (mut ada, mut bob) = (Player::join(&server, "ada").await, Player::join(&server, "bob").await);
    let (life, hare) = (ada.id(), ada.find("hare").unwrap());
    ada.hit(hare, 1).await;
    ada.until(|ada| ada.world.me().unwrap().entity.hp < 100_000).await;
    let second = Player::join(&server, "ada").await;
    assert_eq!((ada.ending().await.code(), second.id()), (Code::Aborted, life));
    drop(second);
    while server.status()["zones"][0]["players"] != 1 {
        bob.frame().await;
    }
    let third = Player::join(&server, "ada").await;
    let me = third.world.me().unwrap().entity;
    assert!(me.id == life && me.hp < 100_000 && me.stance.unwrap().in_combat, "{me:?}");

    let leave = Intent { action: Some(intent::Action::Leave(intent::Leave {})), ..Intent::default() };
    third.requests.send(PlayRequest { intents: vec![leave], ..PlayRequest::default() }).unwrap();
    let goes_home = |kind: &decision::Kind| matches!(kind, decision::Kind::GoHome(_)).then_some(());
    bob.until(|bob| bob.decided(hare, goes_home).is_some()).await;
    assert_eq!(bob.decided(hare, goes_home).unwrap().1.reason.unwrap().cause(), Cause::NobodyLeft);
}

#[tokio::test]
async fn a_client_that_stops_acknowledging_gets_snapshots_and_is_then_dropped() {
    let server = Server::start(&["--content", World::arena().path(), "--reconnect-grace", "1"]);
    let (mut ada, mut bob) = (Player::join(&server, "ada").await, Player::join(&server, "bob").await);
    ada.acknowledges = false;
    let ada_id = ada.id();
    let stalled = async {
        let mut snapshots = 0;
        loop {
            match ada.try_frame().await {
                Ok(frame) => snapshots += u32::from(frame.snapshot.is_some()),
                Err(status) => return (snapshots, status.code()),
            }
        }
    };
    let (outcome, ()) = tokio::join!(stalled, bob.until(|bob| bob.world.get(ada_id).is_none()));
    assert_eq!(outcome, (2, Code::ResourceExhausted));
}

#[tokio::test]
async fn a_player_who_dies_gets_a_new_life_and_a_snapshot() {
    let world = World::arena();
    world.write("settings.csv", "fade_in,revive_time\n0,0.5\n");
    world.replace("monsters.csv", "hare,100,1,", "hare,100,200000,");
    let server = Server::start(&["--content", world.path()]);
    let mut ada = Player::join(&server, "ada").await;
    let first_life = ada.id();
    ada.act(attack(ada.find("hare").unwrap())).await;
    ada.until(|ada| ada.id() != first_life).await;
    assert!(
        ada.events
            .iter()
            .any(|event| event.entity_id == first_life && matches!(event.kind, Some(event::Kind::Died(_))))
    );
    assert_eq!(ada.world.me().unwrap().entity.hp, 100_000);
    let stale = Intent { actor_id: first_life, action: Some(move_to(5.0, 5.0, false)), ..Intent::default() };
    assert_eq!(ada.intend(stale).await, Refusal::NotYourEntity);
}

#[tokio::test]
async fn health_and_reflection_answer() {
    use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};
    use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
    use tonic_reflection::pb::v1::{ServerReflectionRequest, server_reflection_client::ServerReflectionClient};

    let server = Server::start(&["--key", KEY]);
    let channel = tonic::transport::Endpoint::from_shared(server.url.clone()).unwrap().connect().await.unwrap();
    let health = HealthClient::new(channel.clone())
        .check(HealthCheckRequest { service: "aggrod.v1.PlayerService".into() })
        .await;
    assert_eq!(health.unwrap().into_inner().status(), ServingStatus::Serving);

    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(MessageRequest::ListServices(String::new())),
    };
    let answers = ServerReflectionClient::new(channel).server_reflection_info(tokio_stream::once(request)).await;
    let services = format!("{:?}", answers.unwrap().into_inner().message().await);
    ["aggrod.v1.PlayerService", "aggrod.v1.AdminService", "grpc.health.v1.Health"]
        .iter()
        .for_each(|name| assert_says(&services, name));
}

#[test]
fn pages_and_grpc_web_share_the_port() {
    let server = arena();
    for page in ["GET /", "GET /healthz", "GET /readyz"] {
        assert_says(&server.http(page, "", b""), "HTTP/1.1 200 OK");
    }
    assert_says(&server.http("GET /nothing", "", b""), "HTTP/1.1 404");
    let message = map_of("arena").encode_to_vec();
    let body = [&[0, 0, 0, 0, message.len() as u8], &message[..]].concat();
    let answer =
        server.http("POST /aggrod.v1.PlayerService/GetMap", "Content-Type: application/grpc-web+proto\r\n", &body);
    assert!(answer.len() > 80 * 30);
    assert_says(&answer, "grpc-status:0");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_never_reads_is_dropped_and_frees_its_place() {
    let server = Server::start(&["--players-max", "1"]);
    let endpoint = tonic::transport::Endpoint::from_shared(server.url.clone()).unwrap().initial_stream_window_size(100);
    let mut frozen = player_service_client::PlayerServiceClient::new(endpoint.connect().await.unwrap());
    let _unread = frozen.join(named("ada")).await.unwrap();
    tokio::task::block_in_place(|| server.log_with("keeps falling"));
    Player::join(&server, "bob").await;
}

#[tokio::test]
async fn an_aggro_list_names_nobody_who_is_hidden() {
    let world = World::arena();
    world.write("statuses.csv", "id,effect,duration\nunseen,hidden,600\n");
    world.write("skills.csv", "id,aim,status,cooldown\nvanish,self,unseen,1\n");
    world.write("classes.csv", "id,hp,range,skills\nhero,1000,8,vanish\n");
    let server = Server::start(&["--content", world.path()]);
    let (mut ada, mut bob) = (Player::join(&server, "ada").await, Player::join(&server, "bob").await);
    let (witch, ada_id) = (ada.find("witch").unwrap(), ada.id());
    tokio::join!(ada.hit(witch, 1), bob.hit(witch, 1));
    ada.act(intent::Action::UseSkill(intent::UseSkill { skill: "vanish".into(), target_id: 0 })).await;
    bob.until(|bob| bob.world.get(ada_id).is_none()).await;
    for (asker, names) in [(&bob, ["", "bob"]), (&ada, ["ada", "bob"])] {
        let request = GetMonsterRequest { session: asker.world.snapshot.session.clone(), entity_id: witch };
        let aggro = client(&server).await.get_monster(request).await.unwrap().into_inner().aggro;
        let mut listed: Vec<_> = aggro.into_iter().map(|entry| entry.name).collect();
        listed.sort();
        assert_eq!(listed, names);
    }
}

#[test]
fn a_page_of_an_allowed_site_may_play_and_do_no_more() {
    let server = Server::start(&["--allow-origins", "https://Game.example/"]);
    let from = |origin: &str, call: &str| {
        let headers = format!(
            "Origin: {origin}\r\nContent-Type: application/grpc-web+proto\r\nAccess-Control-Request-Method: POST\r\nAccess-Control-Request-Headers: authorization\r\n"
        );
        server.http(call, &headers, &[0; 5])
    };
    let (allowed, list) =
        ("access-control-allow-origin: https://game.example\r\n", "/aggrod.v1.PlayerService/ListZones");
    let preflight = from("https://game.example", &format!("OPTIONS {list}"));
    [allowed, "access-control-allow-headers: authorization"].iter().for_each(|words| assert_says(&preflight, words));
    let answer = from("https://game.example", &format!("POST {list}"));
    [allowed, "expose-headers: grpc-status", "hollow_mill"].iter().for_each(|words| assert_says(&answer, words));
    assert_says(&from("https://other.example", &format!("POST {list}")), "403");
    assert_says(&from("https://game.example", "POST /aggrod.v1.AdminService/GetStatus"), "403");
    for (origins, complaint) in [("*", "needs a key"), ("game.example", "is no origin")] {
        assert_says(&run(&["serve", "--allow-origins", origins]).with_code(1).stderr, complaint);
    }
}
