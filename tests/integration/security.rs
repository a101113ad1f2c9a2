use aggrod_bots::authorised;
use aggrod_proto::v1::*;
use serde_json::json;
use tonic::Code;

use crate::support::*;

/// As a game's own backend would mint one.
fn foreign_token(claims: &serde_json::Value, key: &str) -> String {
    jsonwebtoken::encode(&Default::default(), claims, &jsonwebtoken::EncodingKey::from_secret(key.as_bytes()).unwrap())
        .unwrap()
}

fn keyed_arena() -> Server {
    Server::start(&["--content", World::arena().path(), "--key", KEY, "--log-level", "debug"])
}

#[test]
fn with_no_key_only_loopback_is_allowed() {
    for address in ["0.0.0.0:0", "[::]:0"] {
        for command in ["serve", "demo"] {
            assert_says(&run(&[command, "--listen", address]).with_code(1).stderr, "Set AGGROD_KEY");
        }
    }
    assert_says(&run(&["serve", "--key", "short"]).with_code(1).stderr, "needs 32");
    assert_says(&run(&["token", "--player", "ada"]).with_code(1).stderr, "AGGROD_KEY");
}

#[tokio::test]
async fn a_token_decides_name_zone_class_and_stats() {
    let server = keyed_arena();
    let token = token(&["--player", "ada", "--zone", "other", "--class", "slow", "--hp", "77", "--level", "9"]);
    let ada = Player::try_join(&server, JoinRequest::default(), Some(&token)).await.unwrap();
    let me = ada.world.me().unwrap().entity;
    assert_eq!((&*me.name, &*me.kind, me.max_hp, me.level, &*ada.world.snapshot.zone), ("ada", "slow", 77, 9, "other"));
    for join in [
        named("bob"),
        JoinRequest { zone: "arena".into(), ..named("ada") },
        JoinRequest { player_class: "hero".into(), ..named("ada") },
    ] {
        assert_eq!(Player::try_join(&server, join, Some(&token)).await.unwrap_err().code(), Code::PermissionDenied);
    }
    let log = server.log_with("joined");
    assert!(
        log.contains("ada") && [KEY, &token, &ada.world.snapshot.session].iter().all(|secret| !log.contains(secret))
    );
}

#[tokio::test]
async fn a_bad_token_is_refused() {
    let server = keyed_arena();
    let now = jsonwebtoken::get_current_timestamp();
    let good = json!({ "role": "player", "sub": "ada", "exp": now as f64 + 600.5, "aud": "game", "guild": "any", "damage": 3 });
    Player::try_join(&server, named("ada"), Some(&foreign_token(&good, KEY))).await.unwrap();
    // The header says {"alg":"none"}.
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", foreign_token(&good, KEY).split('.').nth(1).unwrap());
    for (token, complaint) in [
        (None, "authorization: Bearer"),
        (Some("nonsense".to_owned()), "not valid"),
        (Some(unsigned), "not valid"),
        (Some(foreign_token(&good, "another-key-that-is-long-enough-too")), "not signed with"),
        (Some(foreign_token(&json!({ "role": "player", "sub": "ada", "exp": now - 60 }), KEY)), "expired"),
        (
            Some(foreign_token(&json!({ "role": "player", "sub": "ada", "exp": now + 900, "nbf": now + 600 }), KEY)),
            "not valid yet",
        ),
        (Some(foreign_token(&json!({ "role": "player", "sub": "ada" }), KEY)), "exp"),
    ] {
        let error = Player::try_join(&server, named("ada"), token.as_deref()).await.unwrap_err();
        assert_eq!(error.code(), Code::Unauthenticated);
        assert_says(error.message(), complaint);
    }
}

#[tokio::test]
async fn roles_and_sessions_are_kept_apart() {
    let server = keyed_arena();
    let elsewhere = token(&["--player", "ada", "--zone", "other"]);
    let [ada_token, bob_token, admin_token] =
        [["--player", "ada"], ["--player", "bob"], ["--role", "admin"]].map(|args| token(&args));
    let ada = Player::try_join(&server, JoinRequest::default(), Some(&ada_token)).await.unwrap();
    let mut client = client(&server).await;
    let send = SendRequest { session: ada.world.snapshot.session.clone(), ..SendRequest::default() };
    let ask = GetMonsterRequest { session: send.session.clone(), entity_id: ada.find("hare").unwrap() };
    for (token, code) in [
        (None, Code::Unauthenticated),
        (Some(&*bob_token), Code::PermissionDenied),
        (Some(&*admin_token), Code::PermissionDenied),
        (Some(&*elsewhere), Code::PermissionDenied),
    ] {
        assert_eq!(client.send(authorised(send.clone(), token).unwrap()).await.unwrap_err().code(), code);
        assert_eq!(client.get_monster(authorised(ask.clone(), token).unwrap()).await.unwrap_err().code(), code);
    }
    let expired = foreign_token(&json!({ "role": "player", "sub": "ada", "exp": 1 }), KEY);
    for token in [&ada_token, &expired] {
        client.send(authorised(send.clone(), Some(token)).unwrap()).await.unwrap();
    }
    assert_eq!(client.list_zones(ListZonesRequest {}).await.unwrap_err().code(), Code::Unauthenticated);
    assert_eq!(client.get_map(map_of("arena")).await.unwrap_err().code(), Code::Unauthenticated);

    for command in [&["status"][..], &["why", "--zone", "arena"]] {
        let call = |args: &[&str]| finish(aggrod(command).args(["--target", &server.url]).args(args));
        assert_says(&call(&[]).with_code(1).stderr, "Unauthenticated");
        assert_says(&call(&["--token", &ada_token]).with_code(1).stderr, "role admin");
        call(&["--token", &admin_token]).with_code(0);
        call(&["--key", KEY]).with_code(0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn keys_rotate_with_no_restart() {
    const NEW: &str = "the-next-key-which-is-long-enough-too";
    let world = World::arena();
    world.write("key", KEY);
    let server = Server::start(&["--content", world.path(), "--key-file", &format!("{}/key", world.path())]);
    let mut ada = Player::try_join(&server, named("ada"), Some(&token(&["--player", "ada"]))).await.unwrap();
    let accepted = || [KEY, NEW].map(|key| run(&["status", "--target", &server.url, "--key", key]).code == Some(0));
    assert_eq!(accepted(), [true, false]);
    for (keys, wanted) in [(format!("{NEW}\r\n{KEY}\r\n"), [true, true]), (NEW.to_owned(), [false, true])] {
        world.write("key", &keys);
        while accepted() != wanted {
            ada.frame().await;
        }
    }
    world.write("key", "short");
    server.log_with("keeping the keys in use");
    assert_eq!(accepted(), [false, true]);
}

#[test]
fn the_port_speaks_tls_and_takes_a_renewed_certificate() {
    let world = World::arena();
    let [certificate, key, first] = ["cert.pem", "key.pem", "first.pem"].map(|name| format!("{}/{name}", world.path()));
    let renew = || {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        world.write("cert.pem", &made.cert.pem());
        world.write("key.pem", &made.signing_key.serialize_pem());
    };
    renew();
    std::fs::copy(&certificate, &first).unwrap();
    let server = Server::start(&["--content", world.path(), "--tls-cert", &certificate, "--tls-key", &key]);
    let https = format!("https://{}", server.address);
    run(&["bots", "--players", "2", "--duration", "1s", "--target", &https, "--ca-file", &first]).with_code(0);
    run(&["status", "--target", &https]).with_code(1);
    assert_says(&run(&["status", "--target", &server.url]).with_code(1).stderr, "begins with https://");
    run(&["status", "--target", &server.url]).with_code(1);
    renew();
    wait_for("the new certificate", PATIENCE, || {
        run(&["status", "--target", &https, "--ca-file", &certificate]).code.filter(|&code| code == 0)
    });
    for (args, complaint) in [
        (&["--tls-cert", &first][..], "needs both"),
        (&["--tls-cert", &first, "--tls-key", &key], "does not go with"),
        (&["--tls-cert", &key, "--tls-key", &key], "holds no certificate"),
    ] {
        assert_says(&run(&[&["serve", "--listen", "127.0.0.1:0"], args].concat()).with_code(1).stderr, complaint);
    }
}
