//! What the inspector does through the admin service.

use aggrod_bots::authorised;
use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::*;
use tonic::Code;
use tonic::transport::Channel;

use crate::support::*;

type Admin = AdminServiceClient<Channel>;

async fn arena(args: &[&str]) -> (Server, Admin) {
    let server = Server::start(&[&["--content", World::arena().path()], args].concat());
    let admin = Admin::connect(server.url.clone()).await.unwrap();
    (server, admin)
}

fn zone() -> String {
    "arena".to_owned()
}

async fn look_until(admin: &mut Admin, holds: impl Fn(&LookResponse) -> bool) -> LookResponse {
    let look = async {
        loop {
            let look = admin.look(LookRequest { zone: zone(), since_tick: 0 }).await.unwrap().into_inner();
            if holds(&look) {
                return look;
            }
        }
    };
    tokio::time::timeout(PATIENCE, look).await.unwrap()
}

fn all<'a>(look: &'a LookResponse, kind: &str) -> Vec<&'a Marker> {
    look.markers.iter().filter(|marker| look.kinds[marker.kind as usize].id == kind).collect()
}

#[tokio::test]
async fn a_look_shows_everyone_and_wakes_nobody() {
    let (server, mut admin) = arena(&[]).await;
    let look = look_until(&mut admin, |look| look.status.as_ref().unwrap().tick > 10).await;
    assert!(look.markers.len() == 7 && look.markers.iter().all(|marker| marker.asleep));
    assert_eq!(all(&look, "imp")[0].path, [70.5, 0.0, 10.5]);

    let mut ada = Player::join(&server, "ada").await;
    ada.hit(ada.find("hare").unwrap(), 3).await;
    let look = look_until(&mut admin, |look| all(look, "hare")[0].hp == 70).await;
    assert!(!all(&look, "hare")[0].asleep && all(&look, "hero")[0].id == ada.id());
}

#[tokio::test]
async fn orders_spawn_hurt_reset_and_switch_off() {
    let (server, mut admin) = arena(&[]).await;
    let mut ada = Player::join(&server, "ada").await;
    let hare = ada.find("hare").unwrap();
    ada.hit(hare, 1).await;
    look_until(&mut admin, |_| true).await;
    admin.set_hp(SetHpRequest { zone: zone(), entity_id: hare, hp: 25 }).await.unwrap();
    let has = |look: &LookResponse, words| look.happenings.iter().any(|happening| happening.text.contains(words));
    look_until(&mut admin, |look| has(look, "HP 25% is at or below 70%")).await;

    admin.reset_monster(ResetMonsterRequest { zone: zone(), entity_id: hare }).await.unwrap();
    look_until(&mut admin, |look| has(look, "goes home: it was told to") && all(look, "hare")[0].hp == 100).await;

    let position = Some(Vec3 { x: 60.0, y: 0.0, z: 20.0 });
    admin.spawn(SpawnRequest { zone: zone(), monster: "witch".into(), position, count: 3 }).await.unwrap();
    look_until(&mut admin, |look| all(look, "witch").len() == 4).await;

    for (on, hares, off_spawns) in [(false, 0, 1), (true, 1, 0)] {
        admin.switch_spawn(SwitchSpawnRequest { zone: zone(), spawn: "hare".into(), on }).await.unwrap();
        look_until(&mut admin, |look| all(look, "hare").len() == hares && look.off_spawns.len() == off_spawns).await;
    }
}

#[tokio::test]
async fn a_bad_order_is_refused_with_its_cause() {
    let (_server, mut admin) = arena(&[]).await;
    let spawn = |monster: &str, x, count| SpawnRequest {
        zone: zone(),
        monster: monster.into(),
        position: Some(Vec3 { x, y: 0.0, z: 1.0 }),
        count,
    };
    let pace = |speed| SetPaceRequest { zone: zone(), pace: Some(Pace { paused: false, speed }) };
    for (error, words) in [
        (admin.spawn(spawn("wlof", 1.0, 1)).await.unwrap_err(), "did you mean \"wolf\"?"),
        (admin.spawn(spawn("wolf", f32::NAN, 1)).await.unwrap_err(), "walkable ground"),
        (admin.spawn(spawn("wolf", 1.0, 101)).await.unwrap_err(), "at most 100"),
        (admin.set_pace(pace(f32::NAN)).await.unwrap_err(), "from 0.1 to 10"),
        (admin.set_pace(pace(0.0)).await.unwrap_err(), "from 0.1 to 10"),
        (admin.step(StepRequest { zone: zone(), ticks: 1001 }).await.unwrap_err(), "at most 1000"),
        (admin.set_hp(SetHpRequest { zone: zone(), entity_id: 5, hp: 1 }).await.unwrap_err(), "nobody with that id"),
        (admin.switch_spawn(SwitchSpawnRequest { zone: zone(), ..Default::default() }).await.unwrap_err(), "no spawn"),
    ] {
        assert_says(error.message(), words);
    }
}

#[tokio::test]
async fn a_pause_holds_the_zone_and_keeps_its_clients() {
    let (server, mut admin) = arena(&[]).await;
    let mut ada = Player::join(&server, "ada").await;
    let tick = admin.step(StepRequest { zone: zone(), ticks: 3 }).await.unwrap().into_inner().tick;
    ada.until(|ada| ada.world.tick == tick).await;
    // Longer than a client may lag, had it been counted as lag.
    for _ in 0..3 {
        let frame = ada.frame().await;
        assert!(frame.tick == tick && frame.pace.unwrap().paused && frame.snapshot.is_none());
    }
    assert_eq!(ada.act(move_to(5.0, 5.0, false)).await, Refusal::Paused);
    assert_says(&run(&["status", "--target", &server.url]).stdout, "paused");

    admin.set_pace(SetPaceRequest { zone: zone(), pace: Some(Pace { paused: false, speed: 1.0 }) }).await.unwrap();
    assert_eq!(ada.act(move_to(5.0, 5.0, false)).await, Refusal::Unspecified);
    assert_eq!(ada.frame().await.pace, None);
}

#[tokio::test]
async fn an_admin_can_play_but_not_as_someone_else() {
    let (server, mut admin) = arena(&["--key", KEY]).await;
    let request = IssuePlayerTokenRequest { zone: zone(), player: "ada".into(), player_class: "slow".into() };
    assert_eq!(admin.issue_player_token(request.clone()).await.unwrap_err().code(), Code::Unauthenticated);
    let token = run(&["token", "--role", "admin", "--key", KEY]).stdout;
    let issued = admin.issue_player_token(authorised(request, Some(token.trim())).unwrap()).await.unwrap().into_inner();
    let player = Player::try_join(&server, JoinRequest::default(), Some(&issued.token)).await.unwrap();
    let me = player.world.me().unwrap().entity;
    assert_eq!((&*me.name, &*me.kind), ("ada (admin)", "slow"));
}

#[test]
fn with_no_key_no_other_site_is_answered() {
    let server = Server::start(&["--content", World::arena().path()]);
    let port = server.address.rsplit(':').next().unwrap();
    let call = |host: &str, origin: &str| {
        let headers = format!("Origin: {origin}\r\nContent-Type: application/grpc-web+proto\r\n");
        server.http_as(host, "POST /aggrod.v1.AdminService/GetStatus", &headers, &[0; 5])
    };
    for host in [server.address.clone(), format!("localhost:{port}"), format!("[::1]:{port}")] {
        assert_says(&call(&host, &format!("http://{host}")), "grpc-status:0");
    }
    for origin in ["http://other.test", "null", "http://127.0.0.1:1"] {
        assert_says(&call(&server.address, origin), "no other site's page");
    }
    for host in [format!("other.test:{port}"), format!("localhost.other.test:{port}")] {
        assert_says(&call(&host, &format!("http://{host}")), "403 Forbidden");
    }
    assert_says(&server.http("GET /", "", b""), "frame-ancestors 'none'");
    assert_says(&server.http("GET /../../Cargo.toml", "", b""), "404");
}
