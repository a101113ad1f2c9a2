//! The player service over WebSocket.

use std::net::TcpStream;

use aggrod_proto::v1::*;
use prost::Message as _;
use serde_json::{Value, json};
use tonic::Code;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::support::*;

struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// Or the HTTP status that refuses it.
    fn open_from(server: &Server, origin: Option<&str>) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/ws", server.address).into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| (axum::http::header::ORIGIN, origin.parse().unwrap())));
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    fn open(server: &Server) -> Socket {
        Socket::open_from(server, None).unwrap()
    }

    fn playing(server: &Server, name: &str, token: &str) -> Socket {
        let mut socket = Socket::open(server);
        socket.send(json!({ "token": token, "play": { "join": { "player": name } } }));
        socket
    }

    fn send(&mut self, request: Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The next message that has something at this JSON pointer.
    fn until(&mut self, pointer: &str) -> Value {
        let start = std::time::Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "no message has {pointer}");
            if let Message::Text(text) = self.0.read().unwrap() {
                let response: Value = serde_json::from_str(&text).unwrap();
                if response.pointer(pointer).is_some() {
                    return response;
                }
            }
        }
    }

    /// Its last status, after which it must close.
    fn ending(&mut self) -> (Code, String) {
        let status = self.until("/status")["status"].take();
        assert!(self.0.read().unwrap().is_close());
        (Code::from(status["code"].as_i64().unwrap_or(0) as i32), status["message"].as_str().unwrap().to_owned())
    }
}

fn keyed(flags: &[&str]) -> Server {
    Server::start(&[&["--content", World::arena().path(), "--key", KEY], flags].concat())
}

#[test]
fn a_player_steers_asks_and_leaves_in_json() {
    let server = keyed(&[]);
    let mut ada = Socket::playing(&server, "ada", &token(&["--player", "ada"]));
    let first = ada.until("/frame/snapshot")["frame"].take();
    let hare = first["events"].as_array().unwrap().iter().find(|event| event["appeared"]["kind"] == "hare").unwrap();

    ada.send(json!({ "play": { "intents": [{ "sequence": 7, "steer": { "x": -3 } }], "ackTick": first["tick"] } }));
    let frame = ada.until("/frame/results")["frame"].take();
    let route = &frame["events"].as_array().unwrap().iter().find(|event| event["moved"].is_object()).unwrap()["moved"];
    assert_eq!(frame["results"], json!([{ "sequence": 7, "tick": route["startTick"] }]));
    assert_eq!((route["points"][1]["x"].as_f64() < Some(10.0), &route["points"][1]["z"]), (true, &json!(10.5)));

    let session = &first["snapshot"]["session"];
    ada.send(json!({ "callId": 1, "getMonster": { "session": session, "entityId": hare["entityId"] } }));
    assert_eq!(ada.until("/callId")["getMonster"]["monster"]["kind"], "hare");
    ada.send(json!({ "call_id": 2, "list_zones": {} }));
    assert_eq!(ada.until("/callId")["listZones"]["zones"][0]["id"], "arena");
    ada.send(json!({ "callId": 3, "streamMap": { "zone": "arena" } }));
    assert!(ada.until("/callId")["streamMap"]["part"].is_object());
    assert_eq!(ada.until("/status"), json!({ "callId": 3, "status": {} }));
    ada.send(json!({ "callId": 4, "streamMap": { "zone": "arenna" } }));
    assert_eq!(ada.until("/callId")["status"]["code"], Code::NotFound as i32);

    ada.send(json!({ "play": { "intents": [{ "leave": {} }] } }));
    assert_eq!(ada.ending().0, Code::Ok);
}

#[test]
fn binary_messages_are_answered_in_binary() {
    let server = Server::start(&["--content", World::arena().path()]);
    let mut ada = Socket::open(&server);
    let call = socket_request::Call::Play(PlayRequest { join: Some(named("ada")), ..Default::default() });
    ada.0.send(Message::binary(SocketRequest { call: Some(call), ..Default::default() }.encode_to_vec())).unwrap();
    let mut next = || SocketResponse::decode(ada.0.read().unwrap().into_data()).unwrap().answer.unwrap();
    assert!(
        matches!(next(), socket_response::Answer::Frame(frame) if frame.snapshot.as_ref().unwrap().zone == "arena")
    );
    server.stop();
    let status = std::iter::repeat_with(next).find_map(|answer| match answer {
        socket_response::Answer::Status(status) => Some(status),
        _ => None,
    });
    assert_eq!(status.unwrap().code, Code::Unavailable as u32);
}

#[test]
fn tokens_and_messages_at_fault_end_the_socket_with_the_cause() {
    let (server, good) = (keyed(&[]), token(&["--player", "ada"]));
    for (name, token, code) in [
        ("ada", "", Code::Unauthenticated),
        ("ada", "non\nsense", Code::Unauthenticated),
        ("ada", &token(&["--role", "host"]), Code::PermissionDenied),
        ("bob", &good, Code::PermissionDenied),
    ] {
        assert_eq!(Socket::playing(&server, name, token).ending().0, code);
    }
    for (text, complaint) in [
        (r#"{"play": {"ackTick": "soon"}}"#.to_owned(), "invalid"),
        ("{} {}".to_owned(), "trailing"),
        ("{}".to_owned(), "no call"),
        (r#"{"listZones": {}}"#.to_owned(), "call_id"),
        (r#"{"play": {"join": {}}}"#.to_owned(), "only the first"),
        (" ".repeat(65 << 10), "too long"),
    ] {
        let mut ada = Socket::playing(&server, "ada", &good);
        ada.until("/frame");
        ada.0.send(Message::text(text)).unwrap();
        assert_says(ada.until("/status")["status"]["message"].as_str().unwrap(), complaint);
    }
    let mut ada = Socket::playing(&server, "ada", &good);
    (0..2000).for_each(|_| ada.send(json!({ "play": {} })));
    assert_says(&ada.ending().1, "far more messages");
}

#[test]
fn only_pages_of_allowed_sites_may_open_one() {
    let flags = ["--allow-origins", "https://game.example"];
    for server in [keyed(&flags), Server::start(&flags)] {
        let refusal = |origin: &str| Socket::open_from(&server, Some(origin)).err();
        assert_eq!(
            ["https://game.example", &server.url, "https://other.example", "null"].map(refusal),
            [None, None, Some(403), Some(403)]
        );
    }
}

#[test]
fn a_socket_counts_as_a_connection_and_must_show_a_token_in_time() {
    let server = keyed(&["--connections-max", "1", "--auth-timeout", "1"]);
    let mut silent = Socket::open(&server);
    let hung_up = std::iter::repeat_with(|| silent.0.read()).find_map(Result::err).unwrap();
    assert!(matches!(hung_up, tungstenite::Error::Protocol(_)), "{hung_up}");

    let mut ada = wait_for("room", PATIENCE, || {
        let mut ada = Socket::playing(&server, "ada", &token(&["--player", "ada"]));
        ada.until("").get("frame").map(|_| ada)
    });
    let refusal = Socket::playing(&server, "bob", &token(&["--player", "bob"])).ending();
    assert_eq!(refusal, (Code::ResourceExhausted, "the server has as many connections as it takes".to_owned()));
    // Past the time by which she had to show her token.
    while ada.until("/frame")["frame"]["tick"].as_str().unwrap().parse::<u32>().unwrap() < 200 {}
}
