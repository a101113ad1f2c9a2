//! Limits on connections and calls, the metrics that count them, and bots that try them.

use std::io::{Read, Write};
use std::net::TcpStream;

use aggrod_bots::authorised;
use aggrod_proto::v1::*;
use tonic::Code;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_connection_that_shows_no_token_is_closed_and_one_that_has_stays() {
    let server = Server::start(&["--content", World::arena().path(), "--key", KEY, "--auth-timeout", "2"]);
    let mut ada = Player::try_join(&server, named("ada"), Some(&token(&["--player", "ada"]))).await.unwrap();
    let openings = ["", "POST /aggrod.v1.PlayerService/Send HTTP/1.1\r\nHost:", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"];
    let strangers = openings.map(|opening| {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        socket
            .set_read_timeout(Some(std::time::Duration::from_secs(15)))
            .and(socket.write_all(opening.as_bytes()))
            .unwrap();
        std::thread::spawn(move || socket.read_to_end(&mut Vec::new()))
    });
    while !strangers.iter().all(|stranger| stranger.is_finished()) {
        ada.frame().await;
    }
    strangers.into_iter().for_each(|stranger| _ = stranger.join().unwrap().unwrap());
    ada.hit(ada.find("hare").unwrap(), 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_connection_beyond_the_limit_is_told_so() {
    let server = Server::start(&["--connections-max", "1"]);
    let ada = Player::join(&server, "ada").await;
    let refusal = Player::try_join(&server, named("bob"), None).await.unwrap_err();
    assert_eq!(
        (refusal.code(), refusal.message()),
        (Code::ResourceExhausted, "the server has as many connections as it takes")
    );
    assert_eq!(server.metric("aggrod_calls_refused_total{code=\"RESOURCE_EXHAUSTED\"}"), 1.0);
    drop(ada);
    wait_for("room", PATIENCE, || run(&["status", "--target", &server.url]).code.filter(|&code| code == 0));
}

#[tokio::test]
async fn a_player_can_neither_ask_for_maps_nor_send_empty_messages_without_end() {
    let server = Server::start(&["--content", World::arena().path(), "--key", KEY]);
    let (token, mut client, mut maps) = (token(&["--player", "ada"]), client(&server).await, 0);
    let mut ada = Player::try_join(&server, named("ada"), Some(&token)).await.unwrap();
    let refusal = loop {
        match client.get_map(authorised(map_of("arena"), Some(&token)).unwrap()).await {
            Ok(_) if maps < 1000 => maps += 1,
            other => break other.unwrap_err(),
        }
    };
    assert_eq!((refusal.code(), maps >= 19), (Code::ResourceExhausted, true));
    (0..20_000).for_each(|_| _ = ada.requests.send(PlayRequest::default()));
    assert_says(ada.ending().await.message(), "far more messages");
}

#[test]
fn metrics_need_an_admin_token_or_their_own_port() {
    let server = Server::start(&["--key", KEY, "--metrics-listen", "127.0.0.1:0"]);
    let page = |args: &[&str]| server.http("GET /metrics", &format!("Authorization: Bearer {}\r\n", token(args)), b"");
    assert_says(&server.http("GET /metrics", "", b""), "401");
    assert_says(&page(&["--player", "ada"]), "401");
    assert_says(&page(&["--role", "admin"]), "aggrod_connections ");
    let scrape = || {
        let mut socket = TcpStream::connect(server.greeting["metrics_address"].as_str().unwrap()).unwrap();
        socket.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        std::io::read_to_string(socket).ok().filter(|text| text.contains("aggrod_connections 0\n"))
    };
    let text = wait_for("a scrape that does not count itself", PATIENCE, scrape);
    let docs = std::fs::read_to_string("docs/monitoring.md").unwrap();
    let names: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("# TYPE aggrod_")?.split(' ').next()).collect();
    assert!(names.len() > 8);
    names.iter().for_each(|name| assert_says(&docs, &format!("`{name}")));
}

#[test]
fn fair_bots_play_on_among_unfair_ones_and_metrics_count_both() {
    let server = Server::start(&[]);
    let bots =
        |more: &[&str]| run(&[&["bots", "--json", "--zone", "hollow_mill", "--target", &server.url], more].concat());
    let mix = "one-spot=20%,reconnect=20%,stalled=10%,flood=10%,cheat=10%";
    let report =
        bots(&["--players", "10", "--duration", "5s", "--profile", mix, "--max-p99", "1min"]).with_code(0).json();
    assert!(
        report["connected"] == 10
            && report["reconnects"].as_u64() >= Some(2)
            && report["refusals"]["not_a_number"].is_u64(),
        "{report}"
    );
    for series in [
        "resyncs_total",
        "intents_refused_total{reason=\"NOT_YOUR_ENTITY\"}",
        "path_searches_total{zone=\"hollow_mill\"}",
        "phase_seconds_total{zone=\"hollow_mill\",phase=\"think\"}",
        "monsters{zone=\"hollow_mill\",state=\"awake\"}",
        "tick_seconds_count{zone=\"hollow_mill\"}",
        "time_dilation{zone=\"hollow_mill\"}",
    ] {
        assert!(server.metric(&format!("aggrod_{series}")) > 0.0, "{series}");
    }
    server.log_with("sends far more");
    assert_says(
        bots(&["--duration", "1s", "--max-p99", "1us"]).with_code(1).json()["failures"][0].as_str().unwrap(),
        "p99 is",
    );
    bots(&["--profile", "flood=10"]).with_code(2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_server_lets_a_player_rejoin_and_gives_a_freed_seat_to_the_next() {
    let server = Server::start(&["--players-max", "1"]);
    let _first = Player::join(&server, "ada").await;
    let again = Player::join(&server, "ada").await;
    server.log_with("the same player has joined again");
    assert_eq!(Player::try_join(&server, named("bob"), None).await.unwrap_err().code(), Code::ResourceExhausted);
    drop(again);
    server.log_with("the client has gone");
    Player::join(&server, "bob").await;
}
